#include "layout/write_slice.hpp"

#include <algorithm>

#include "copy/copy.hpp"
#include "layout/checks.hpp"

namespace baracuda::write_slice {

Status describe(Problem& problem, int32_t dtype, int32_t rank, const Geometry& source, const Geometry& dest,
                const int64_t* range_start) {
  View whole;
  BARACUDA_TRY(describe_view(problem.source, "source", rank, source.shape, source.strides));
  BARACUDA_TRY(describe_view(whole, "dest", rank, dest.shape, dest.strides));
  BARACUDA_TRY(check_offset("source_offset", source.offset));
  BARACUDA_TRY(check_offset("dest_offset", dest.offset));
  problem.source_offset = source.offset, problem.window_offset = dest.offset, problem.window = problem.source;
  for (int d = 0; d < rank; ++d) {
    const bool shared = problem.positioned && d == problem.rows.row_axis && whole.extent[d] == 1;
    const int64_t start = range_start ? range_start[d] : 0, extent = shared ? 1 : source.shape[d];
    if (start < 0 || start > whole.extent[d] - extent) {
      return refuse(BARACUDA_INVALID_PROBLEM, "a window of %ld from %ld leaves axis %d of dest, which has %ld", extent,
                    start, d, whole.extent[d]);
    }
    problem.window.stride[d] = shared ? 0 : whole.stride[d];
    problem.window_offset += start * whole.stride[d];
    if (problem.positioned && d == problem.rows.position_axis) problem.most = whole.extent[d] - extent - start;
  }
  return layout::describe_bits(problem.bits, dtype);
}

Status describe_at(Problem& problem, int32_t dtype, int32_t rank, const Geometry& source, const Geometry& dest,
                   const int64_t* range_start, const Rows& rows) {
  BARACUDA_TRY(check_rank(rank, 2));
  const auto [low, high] = std::minmax(rows.row_axis, rows.position_axis);
  if (low < 0 || low == high || high >= rank) {
    return refuse(BARACUDA_INVALID_PROBLEM, "row_axis %d and position_axis %d are not two axes at rank %d",
                  rows.row_axis, rows.position_axis, rank);
  }
  problem.positioned = true, problem.rows = rows;
  BARACUDA_TRY(describe(problem, dtype, rank, source, dest, range_start));
  View positions;
  BARACUDA_TRY(describe_view(positions, "positions", 1, source.shape + rows.row_axis, &rows.position_stride));
  problem.rows.position_stride = positions.stride[0];
  if (rows.index_dtype == BARACUDA_I32 || rows.index_dtype == BARACUDA_I64) return BARACUDA_SUCCESS;
  return refuse(BARACUDA_UNSUPPORTED, "index_dtype %d is not I32 or I64", rows.index_dtype);
}

Status describe_typed(Problem& problem, int32_t dtype, int64_t source_numel, int32_t rank, const int32_t* dest_shape,
                      const int32_t* source_shape, const int32_t* range_start) {
  BARACUDA_TRY(check_rank(rank, 1));
  if (source_numel == 0) return BARACUDA_SUCCESS;  // A default View is empty.
  int64_t dest[kMaxRank], source[kMaxRank], start[kMaxRank];
  BARACUDA_TRY(widen(dest, "dest_shape", rank, dest_shape));
  BARACUDA_TRY(widen(source, "source_shape", rank, source_shape));
  BARACUDA_TRY(widen(start, "range_start", rank, range_start));
  BARACUDA_TRY(describe(problem, dtype, rank, {source, nullptr, 0}, {dest, nullptr, 0}, start));
  return layout::check_count("source_numel", source_numel, problem.source);
}

Status run(const Problem& problem, const void* source, const void* positions, void* dest, const Context& context) {
  if (!problem.source.numel) return BARACUDA_SUCCESS;
  const int alignment = std::min(ceil_div(problem.bits, 8), 8);
  BARACUDA_TRY(check_pointer("source", source, alignment));
  BARACUDA_TRY(check_pointer("dest", dest, alignment));
  copy::Copy copy = copy::Copy::of_bits(problem.bits, problem.source, source, problem.window, dest,
                                        problem.source_offset, problem.window_offset);
  View reachable = problem.window;
  if (problem.positioned) {
    const int width = bits_of(problem.rows.index_dtype) / 8, axis = problem.rows.position_axis;
    BARACUDA_TRY(check_pointer("positions", positions, width));
    copy.tags = copy::Copy::Tags::kPositions;
    copy.view_axis(problem.rows.row_axis).tag = problem.rows.position_stride;
    copy.positions = {positions, width, problem.most, problem.window.stride[axis] * copy.width, {fault_word()}};
    reachable.extent[axis] += problem.most;
  }
  BARACUDA_TRY(layout::check_apart(problem.bits, {"source", problem.source, source, problem.source_offset},
                                   {"the window of dest", reachable, dest, problem.window_offset}));
  return copy::run(copy, context);
}

}  // namespace baracuda::write_slice
