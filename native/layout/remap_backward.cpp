#include "layout/remap_backward.hpp"

#include <algorithm>
#include <functional>

#include "copy/copy.hpp"
#include "layout/checks.hpp"
#include "layout/sums.hpp"

namespace baracuda::remap {
namespace {

// Whether some cell of dx may have several terms. If none has, dx is a crop of dy with zeros around it.
bool has_sums(const Problem& p) {
  for (int d = 0; d < p.x.rank && p.mode != BARACUDA_PAD_CONSTANT && p.x.numel && p.y.numel; ++d) {
    if (p.low[d] > 0 || p.y.extent[d] - p.low[d] > p.x.extent[d]) return true;
  }
  return false;
}

sums::Job job_of(const Backward& problem) {
  const Problem& p = problem.forward;
  return {problem.dtype, p.mode, p.y, p.x, p.low};
}

}  // namespace

Status describe_pad(Backward& problem, int32_t dtype, int32_t mode, int32_t rank, const int64_t* input_shape,
                    const int64_t* output_shape, const int64_t* pad_low, const int64_t* stride_dy,
                    const int64_t* stride_dx) {
  problem.dtype = dtype;
  BARACUDA_TRY(
      describe_pad(problem.forward, dtype, mode, rank, input_shape, output_shape, pad_low, stride_dx, stride_dy));
  const bool summable = is_floating(dtype) ? bits_of(dtype) > 8 : layout::is_complex(dtype);
  if (summable || mode == BARACUDA_PAD_CONSTANT) return BARACUDA_SUCCESS;
  return refuse(BARACUDA_UNSUPPORTED, "dtype %d is not a floating or complex type of 16 bits or more", dtype);
}

Status describe_repeat_backward(Backward& problem, int32_t dtype, int32_t rank, const int64_t* input_shape,
                                const int64_t* repeats, const int64_t* stride_dy, const int64_t* stride_dx) {
  BARACUDA_TRY(check_per_axis("input_shape", rank, input_shape));
  BARACUDA_TRY(check_per_axis("repeats", rank, repeats));
  int64_t shape[kMaxRank], low[kMaxRank] = {};
  for (int d = 0; d < rank; ++d) {
    if (repeats[d] < 0) return refuse(BARACUDA_INVALID_PROBLEM, "repeats[%d] is %ld, which is negative", d, repeats[d]);
    if (__builtin_mul_overflow(input_shape[d], repeats[d], &shape[d])) shape[d] = INT64_MAX;
  }
  return describe_pad(problem, dtype, BARACUDA_PAD_CIRCULAR, rank, input_shape, shape, low, stride_dy, stride_dx);
}

Status describe_typed_pad(Backward& problem, int32_t dtype, int32_t mode, int64_t input_numel, int32_t rank,
                          const int32_t* input_shape, const int32_t* output_shape, const int32_t* pad_low,
                          const int64_t* stride_dy, const int64_t* stride_dx) {
  if (input_numel == 0) return BARACUDA_SUCCESS;  // A default View is empty.
  int64_t input[kMaxRank], output[kMaxRank], low[kMaxRank];
  BARACUDA_TRY(widen(input, "input_shape", rank, input_shape));
  BARACUDA_TRY(widen(output, "output_shape", rank, output_shape));
  BARACUDA_TRY(widen(low, "pad_low", rank, pad_low));
  BARACUDA_TRY(check_per_axis("stride_dy", rank, stride_dy));
  BARACUDA_TRY(check_per_axis("stride_dx", rank, stride_dx));
  BARACUDA_TRY(describe_pad(problem, dtype, mode, rank, input, output, low, stride_dy, stride_dx));
  return layout::check_count("input_numel", input_numel, problem.forward.x);
}

Status describe_typed_repeat(Backward& problem, int32_t dtype, int64_t input_numel, int32_t rank,
                             const int32_t* input_shape, const int32_t* repeats, const int64_t* stride_dy,
                             const int64_t* stride_dx) {
  if (input_numel == 0) return BARACUDA_SUCCESS;
  int64_t input[kMaxRank], wide[kMaxRank];
  BARACUDA_TRY(widen(input, "input_shape", rank, input_shape));
  BARACUDA_TRY(widen(wide, "repeats", rank, repeats));
  BARACUDA_TRY(check_per_axis("stride_dy", rank, stride_dy));
  BARACUDA_TRY(check_per_axis("stride_dx", rank, stride_dx));
  BARACUDA_TRY(describe_repeat_backward(problem, dtype, rank, input, wide, stride_dy, stride_dx));
  return layout::check_count("input_numel", input_numel, problem.forward.x);
}

size_t workspace_size(const Backward& problem) {
  Workspace workspace;
  if (has_sums(problem.forward)) job_of(problem).take_slabs(workspace);
  return workspace.preferred();
}

Status run(const Backward& problem, const void* dy, void* dx, const Context& context) {
  const Problem& p = problem.forward;
  if (!p.x.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(layout::check_operands(p.bits, {"dy", p.y, dy}, {"dx", p.x, dx}));
  if (has_sums(p)) return sums::execute(job_of(problem), dy, dx, context);
  int64_t low[kMaxRank];
  std::transform(p.low, p.low + p.x.rank, low, std::negate());
  copy::Copy crop = copy::Copy::of_bits(p.bits, p.y, dy, p.x, dx);
  crop.pad(BARACUDA_PAD_CONSTANT, low, nullptr);
  return copy::run(crop, context);
}

}  // namespace baracuda::remap
