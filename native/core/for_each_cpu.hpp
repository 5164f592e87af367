#pragma once

#include "core/for_each.hpp"

namespace baracuda {

template <class Step>
Status for_each(int64_t count, const Step& step, const Context&) {
  for (int64_t i = 0; i < count; ++i) step(i);
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda
