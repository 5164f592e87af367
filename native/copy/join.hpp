// Copies between one view and the pieces that it is cut into along an axis.
#pragma once

#include "copy/copy.hpp"

namespace baracuda::copy {

struct Pieces {
  int bits;  // per element
  View whole;
  int axis;
  int64_t count;
  const int64_t* extents;  // on that axis
  const int64_t* strides;  // those of each piece in turn, or null if all are dense

  // Of a piece that has been checked.
  View piece(int64_t k) const {
    View view = window(k);
    if (!strides) return view.dense();
    for (int d = 0; d < view.rank; ++d) view.stride[d] = view.extent[d] > 1 ? strides[k * view.rank + d] : 0;
    return view;
  }

  // Its part of a whole that is not empty, but for where that starts.
  View window(int64_t k) const {
    View view = whole;
    view.extent[axis] = extents[k], view.numel = whole.numel / whole.extent[axis] * extents[k];
    return view;
  }

  // The copy of a piece that is not empty to the coordinates from `start` on.
  Copy inward(int64_t k, int64_t start, const void* src, void* dst) const {
    return Copy::of_bits(bits, piece(k), src, window(k), dst, 0, start * whole.stride[axis]);
  }

  // Calls `f(k, start)` for each piece that is not empty.
  template <class F>
  Status each(F f) const {
    for (int64_t k = 0, start = 0; k < count && whole.numel; start += extents[k++]) {
      if (extents[k]) BARACUDA_TRY(f(k, start));
    }
    return BARACUDA_SUCCESS;
  }
};

// Copies all the pieces to the whole. Each library defines it.
Status join(const Pieces& pieces, const void* const* src, void* dst, const Context& context);

}  // namespace baracuda::copy
