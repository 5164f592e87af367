#include "layout/triangle.hpp"

#include <algorithm>

#include "copy/copy.hpp"
#include "layout/checks.hpp"

namespace baracuda::triangle {

Status describe(Problem& problem, Side side, int32_t dtype, int32_t rank, const int64_t* shape, int64_t diagonal,
                const int64_t* stride_x, const int64_t* stride_y) {
  BARACUDA_TRY(check_rank(rank, 2));
  BARACUDA_TRY(describe_view(problem.x, "x", rank, shape, stride_x));
  BARACUDA_TRY(describe_view(problem.y, "y", rank, shape, stride_y));
  problem.side = side, problem.diagonal = std::clamp(diagonal, -shape[rank - 2], shape[rank - 1]);
  return layout::describe_bits(problem.bits, dtype);
}

Status describe_dense(Problem& problem, Side side, int32_t dtype, int32_t rank, const int32_t* shape,
                      int32_t diagonal) {
  int64_t wide_shape[kMaxRank];
  BARACUDA_TRY(widen(wide_shape, "shape", rank, shape));
  return describe(problem, side, dtype, rank, wide_shape, diagonal, nullptr, nullptr);
}

Status describe_strided(Problem& problem, Side side, int32_t dtype, int32_t rank, const int32_t* shape,
                        int32_t diagonal, const int64_t* stride_x, const int64_t* stride_y) {
  int64_t wide_shape[kMaxRank];
  BARACUDA_TRY(widen(wide_shape, "shape", rank, shape));
  BARACUDA_TRY(check_per_axis("stride_x", rank, stride_x));
  BARACUDA_TRY(check_per_axis("stride_y", rank, stride_y));
  return describe(problem, side, dtype, rank, wide_shape, diagonal, stride_x, stride_y);
}

Status run(const Problem& problem, const void* x, void* y, const Context& context) {
  if (!problem.y.numel) return BARACUDA_SUCCESS;
  const int rank = problem.y.rank, sign = int(problem.side);
  const auto same_stride = [&](int d) {
    return problem.y.extent[d] == 1 || problem.x.stride[d] == problem.y.stride[d];
  };
  bool in_place = x == y;
  for (int d = 0; d < rank; ++d) in_place &= same_stride(d);
  BARACUDA_TRY(in_place ? check_pointer("y", y, ceil_div(problem.bits, 8))
                        : layout::check_operands(problem.bits, {"x", problem.x, x}, {"y", problem.y, y}));
  copy::Copy copy = copy::Copy::of_bits(problem.bits, problem.x, x, problem.y, y);
  copy.tags = copy::Copy::Tags::kMask, copy.tag = -sign * problem.diagonal;
  copy.view_axis(rank - 1).tag = sign, copy.view_axis(rank - 2).tag = -sign;
  return copy::run(copy, context);
}

}  // namespace baracuda::triangle
