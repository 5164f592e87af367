#include "layout/concat.hpp"

#include <algorithm>

#include "layout/checks.hpp"

namespace baracuda::concat {
namespace {

Status check_dim(int32_t concat_dim, int32_t rank) {
  if (concat_dim >= 0 && concat_dim < rank) return BARACUDA_SUCCESS;
  return refuse(BARACUDA_INVALID_PROBLEM, "concat_dim %d is not an axis at rank %d", concat_dim, rank);
}

Status check_pointers(const Problem& problem, const void* const* pieces, const void* whole) {
  if (!pieces) return refuse(BARACUDA_INVALID_PROBLEM, "the array of the pieces' pointers is null");
  return problem.each([&](int64_t k, int64_t) {
    return layout::check_operands(problem.bits, {"a piece", problem.piece(k), pieces[k]},
                                  {"the joined tensor", problem.whole, whole});
  });
}

}  // namespace

Status describe(Problem& problem, int32_t dtype, int32_t rank, const int64_t* output_shape, int32_t concat_dim,
                int64_t count, const int64_t* extents, const int64_t* stride_x, const int64_t* stride_y) {
  BARACUDA_TRY(describe_view(problem.whole, "the joined tensor", rank, output_shape, stride_y));
  BARACUDA_TRY(check_dim(concat_dim, rank));
  if (count < 0) return refuse(BARACUDA_INVALID_PROBLEM, "count is %ld, which is negative", count);
  if (count && !extents) return refuse(BARACUDA_INVALID_PROBLEM, "extents is null for %ld pieces", count);
  problem.axis = concat_dim, problem.count = count, problem.extents = extents, problem.strides = stride_x;
  int64_t shape[kMaxRank], total = 0;
  std::copy_n(output_shape, rank, shape);
  for (int64_t k = 0; k < count && total <= kMaxCount; total += extents[k++]) {
    View piece;
    shape[concat_dim] = extents[k];
    BARACUDA_TRY(describe_view(piece, "a piece", rank, shape, stride_x ? stride_x + k * rank : nullptr));
  }
  if (total != output_shape[concat_dim]) {
    return refuse(BARACUDA_INVALID_PROBLEM, "the pieces' extents add up to %ld, but output_shape has %ld on axis %d",
                  total, output_shape[concat_dim], concat_dim);
  }
  return layout::describe_bits(problem.bits, dtype);
}

Status describe(Pair& pair, int32_t dtype, int64_t output_numel, int32_t rank, const int32_t* output_shape,
                int32_t concat_dim, int32_t split_offset, const int64_t* stride_a, const int64_t* stride_b,
                const int64_t* stride_y) {
  if (output_numel == 0) return BARACUDA_SUCCESS;  // A default View is empty.
  int64_t shape[kMaxRank];
  BARACUDA_TRY(widen(shape, "output_shape", rank, output_shape));
  BARACUDA_TRY(check_per_axis("stride_a", rank, stride_a));
  BARACUDA_TRY(check_per_axis("stride_b", rank, stride_b));
  BARACUDA_TRY(check_per_axis("the joined tensor's strides", rank, stride_y));
  BARACUDA_TRY(check_dim(concat_dim, rank));
  if (split_offset < 0 || split_offset > shape[concat_dim]) {
    return refuse(BARACUDA_INVALID_PROBLEM, "split_offset %d is outside 0 to %ld", split_offset, shape[concat_dim]);
  }
  pair.extents[0] = split_offset, pair.extents[1] = shape[concat_dim] - split_offset;
  std::copy_n(stride_b, rank, std::copy_n(stride_a, rank, pair.strides));
  BARACUDA_TRY(describe(pair.problem, dtype, rank, shape, concat_dim, 2, pair.extents, pair.strides, stride_y));
  return layout::check_count("output_numel", output_numel, pair.problem.whole);
}

Status run(const Problem& problem, const void* const* x, void* y, const Context& context) {
  if (!problem.whole.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(check_pointers(problem, x, y));
  return copy::join(problem, x, y, context);
}

Status run_backward(const Problem& problem, const void* dy, void* const* dx, const Context& context) {
  if (!problem.whole.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(check_pointers(problem, dx, dy));
  return problem.each([&](int64_t k, int64_t start) {
    const int64_t offset = start * problem.whole.stride[problem.axis];
    return copy::run(copy::Copy::of_bits(problem.bits, problem.window(k), dy, problem.piece(k), dx[k], offset),
                     context);
  });
}

}  // namespace baracuda::concat
