// An array as the rows that a baracuda_scope makes of it.
#pragma once

#include "sort/along.hpp"
#include "sort/checks.hpp"

namespace baracuda::sort {

// SLICES has the geometry of ROWS: a row holds one element of each slice.
struct Scope {
  int32_t rank;
  const int64_t* shape;
  int32_t scope, axis;

  // Comes before the others. `last` is the last baracuda_scope that the op takes.
  Status measure(baracuda_scope last, int64_t& batch, int64_t& row_len) const {
    if (scope < BARACUDA_SCOPE_ROWS || scope > last) {
      return refuse(BARACUDA_INVALID_PROBLEM, "scope %d is not a baracuda_scope that this op takes", scope);
    }
    View x, one_per_row;
    BARACUDA_TRY(describe_view(x, "x", rank, shape, nullptr));
    if (!all()) BARACUDA_TRY(check_axis(axis, rank));
    BARACUDA_TRY(describe_per_row(one_per_row, "a column of x", 1, nullptr));
    batch = one_per_row.numel;
    row_len = all() || !rank ? x.numel : shape[axis];
    return BARACUDA_SUCCESS;
  }

  // An operand of the whole shape, with its axes in the order that makes it [batch, row_len].
  Status describe_whole(View& view, const char* name, const int64_t* strides) const {
    BARACUDA_TRY(describe_view(view, name, rank, shape, strides));
    if (!all()) view = view.with_axis_last(axis);
    return BARACUDA_SUCCESS;
  }

  // An operand that is [batch, extent].
  Status describe_per_row(View& view, const char* name, int64_t extent, const int64_t* strides) const {
    return all() ? describe_view(view, name, 1, &extent, strides)
                 : Along{rank, shape, axis}.describe(view, name, extent, strides);
  }

  bool all() const { return scope == BARACUDA_SCOPE_ALL; }
};

}  // namespace baracuda::sort
