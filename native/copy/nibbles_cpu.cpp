#include "copy/nibbles.hpp"

namespace baracuda::copy {

Status execute(const Nibbles& nibbles, const Context&) {
  nibbles.write(0, ceil_div(nibbles.view.numel, 2));
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::copy
