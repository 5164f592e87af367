#include "layout/pad.hpp"

#include "copy/copy.hpp"
#include "core/dtype.hpp"

namespace baracuda::pad {

Status describe(Problem& problem, int32_t dtype, int32_t mode, int32_t rank, const int64_t* input_shape,
                const int64_t* output_shape, const int64_t* pad_low, const int64_t* stride_x, const int64_t* stride_y) {
  BARACUDA_TRY(describe_view(problem.x, "x", rank, input_shape, stride_x));
  BARACUDA_TRY(describe_view(problem.y, "y", rank, output_shape, stride_y));
  BARACUDA_TRY(check_per_axis("pad_low", rank, pad_low));
  for (int d = 0; d < rank; ++d) {
    if (pad_low[d] > kMaxCount || pad_low[d] < -kMaxCount) {
      return refuse(BARACUDA_INVALID_PROBLEM, "pad_low %ld on axis %d is beyond 2^56", pad_low[d], d);
    }
    problem.low[d] = pad_low[d];
  }
  if (mode < BARACUDA_PAD_CONSTANT || mode > BARACUDA_PAD_CIRCULAR) {
    return refuse(BARACUDA_INVALID_PROBLEM, "mode %d is not a baracuda_pad_mode", mode);
  }
  problem.mode = baracuda_pad_mode(mode);
  if (mode != BARACUDA_PAD_CONSTANT && problem.y.numel && !problem.x.numel) {
    return refuse(BARACUDA_INVALID_PROBLEM, "x is empty, so only the constant mode has anything to pad with");
  }
  problem.width = bits_of(dtype) / 8;
  if (!problem.width) return refuse(BARACUDA_UNSUPPORTED, "dtype %d is not a type of 8 bits or more", dtype);
  return BARACUDA_SUCCESS;
}

Status describe_typed(Problem& problem, int32_t dtype, int32_t mode, int64_t output_numel, int32_t rank,
                      const int32_t* input_shape, const int32_t* output_shape, const int32_t* pad_low,
                      const int64_t* stride_x, const int64_t* stride_y) {
  if (output_numel == 0) return BARACUDA_SUCCESS;  // A default View is empty.
  int64_t input[kMaxRank], output[kMaxRank], low[kMaxRank];
  BARACUDA_TRY(widen(input, "input_shape", rank, input_shape));
  BARACUDA_TRY(widen(output, "output_shape", rank, output_shape));
  BARACUDA_TRY(widen(low, "pad_low", rank, pad_low));
  BARACUDA_TRY(check_per_axis("stride_x", rank, stride_x));
  BARACUDA_TRY(check_per_axis("stride_y", rank, stride_y));
  BARACUDA_TRY(describe(problem, dtype, mode, rank, input, output, low, stride_x, stride_y));
  if (output_numel != problem.y.numel) {
    return refuse(BARACUDA_INVALID_PROBLEM, "output_numel is %ld but output_shape has %ld elements", output_numel,
                  problem.y.numel);
  }
  return BARACUDA_SUCCESS;
}

Status run(const Problem& problem, const void* value, const void* x, void* y, const Context& context) {
  if (!problem.y.numel) return BARACUDA_SUCCESS;
  if (problem.x.numel) BARACUDA_TRY(check_pointer("x", x, problem.width));
  BARACUDA_TRY(check_pointer("y", y, problem.width));
  copy::Copy copy(problem.width, problem.x, x, problem.y, y);
  copy.pad(problem.mode, problem.low, value);
  return copy::run(copy, context);
}

}  // namespace baracuda::pad
