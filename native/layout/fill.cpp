#include "layout/fill.hpp"

#include "copy/copy.hpp"
#include "layout/checks.hpp"

namespace baracuda::fill {

Status describe(Problem& problem, int32_t dtype, int32_t rank, const int64_t* shape, const int64_t* stride_y) {
  BARACUDA_TRY(describe_view(problem.y, "y", rank, shape, stride_y));
  return layout::describe_bits(problem.bits, dtype);
}

Status run(const Problem& problem, const void* value, void* y, const Context& context) {
  if (!problem.y.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(check_pointer("y", y, ceil_div(problem.bits, 8)));
  return copy::fill(problem.bits, problem.y, y, value, context);
}

Status describe(Counted& problem, int64_t numel, int32_t rank) {
  problem = {numel, rank};
  if (numel < 0) return refuse(BARACUDA_INVALID_PROBLEM, "numel is %ld, which is negative", numel);
  return check_rank(rank);
}

Status run(const Counted& counted, int32_t dtype, const int32_t* shape, const int64_t* stride_y, const void* value,
           void* y, const Context& context) {
  int64_t wide_shape[kMaxRank];
  BARACUDA_TRY(widen(wide_shape, "shape", counted.rank, shape));
  BARACUDA_TRY(check_per_axis("stride_y", counted.rank, stride_y));
  if (!counted.numel) return BARACUDA_SUCCESS;
  Problem problem;
  BARACUDA_TRY(describe(problem, dtype, counted.rank, wide_shape, stride_y));
  BARACUDA_TRY(layout::check_count("numel", counted.numel, problem.y));
  return run(problem, value, y, context);
}

}  // namespace baracuda::fill
