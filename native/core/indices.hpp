// Arrays of int32 or int64, where the width is a run-time value.
#pragma once

#include "core/base.hpp"

namespace baracuda {

BARACUDA_HD int64_t load_index(const void* array, int width, int64_t at) {
  return width == 4 ? static_cast<const int32_t*>(array)[at] : static_cast<const int64_t*>(array)[at];
}

BARACUDA_HD void store_index(void* array, int width, int64_t at, int64_t index) {
  if (width == 4) {
    static_cast<int32_t*>(array)[at] = index;
  } else {
    static_cast<int64_t*>(array)[at] = index;
  }
}

}  // namespace baracuda
