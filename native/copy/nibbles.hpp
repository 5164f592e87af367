// Copies of 4-bit elements into a dense destination.
#pragma once

#include "core/view.hpp"

namespace baracuda::copy {

struct Nibbles {
  const uint8_t* src;
  uint8_t* dst;
  int64_t offset;  // of coordinate 0 from src, in nibbles
  View view;       // rank 1 or more

  // Writes the `count` bytes of the destination from `first`, or those of them that exist.
  BARACUDA_HD void write(int64_t first, int64_t count) const {
    const int inner = view.rank - 1;
    const int64_t end = 2 * (first + count) < view.numel ? 2 * (first + count) : view.numel;
    int64_t at = 0, left_in_row = 0;
    unsigned low = 0;
    for (int64_t e = 2 * first; e < end; ++e, --left_in_row, at += view.stride[inner]) {
      if (!left_in_row) {
        at = offset;
        int64_t rest = e;
        for (int d = inner; d >= 0; rest /= view.extent[d--]) at += rest % view.extent[d] * view.stride[d];
        left_in_row = view.extent[inner] - e % view.extent[inner];
      }
      const unsigned nibble = src[at >> 1] >> 4 * (at & 1) & 15;
      if (e & 1) {
        dst[e >> 1] = low | nibble << 4;
      } else {
        low = nibble;
      }
    }
    if (end & 1 && 2 * first < end) dst[end >> 1] = low;
  }
};

// `from` counts nibbles and is not empty.
Status run_nibbles(const View& from, const void* src, int64_t offset, void* dst, const Context& context);

// Each library defines it.
Status execute(const Nibbles& nibbles, const Context& context);

}  // namespace baracuda::copy
