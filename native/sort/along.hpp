// Operands whose shape is the input's on every axis but the one that an op acts along.
#pragma once

#include <algorithm>

#include "core/view.hpp"

namespace baracuda::sort {

// The rank, shape and axis of a problem that `describe` has accepted.
struct Along {
  int32_t rank;
  const int64_t* shape;
  int32_t axis;

  // Describes an operand that has `extent` on the axis, and puts that axis last. Rank 0 counts as the shape (1).
  Status describe(View& view, const char* name, int64_t extent, const int64_t* strides) const {
    int64_t resized[kMaxRank];
    std::copy_n(shape, rank, resized);
    resized[axis] = extent;
    BARACUDA_TRY(describe_view(view, name, std::max(rank, 1), resized, rank ? strides : nullptr));
    view = view.with_axis_last(axis);
    return BARACUDA_SUCCESS;
  }
};

}  // namespace baracuda::sort
