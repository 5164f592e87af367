#include "layout/remap.hpp"

#include <algorithm>

#include "copy/copy.hpp"
#include "layout/checks.hpp"

namespace baracuda::remap {
namespace {

Status describe_views(Problem& problem, int32_t dtype, int32_t rank, const int64_t* input_shape,
                      const int64_t* output_shape, const int64_t* stride_x, const int64_t* stride_y) {
  BARACUDA_TRY(describe_view(problem.x, "x", rank, input_shape, stride_x));
  BARACUDA_TRY(describe_view(problem.y, "y", rank, output_shape, stride_y));
  return layout::describe_bits(problem.bits, dtype);
}

}  // namespace

Status describe_pad(Problem& problem, int32_t dtype, int32_t mode, int32_t rank, const int64_t* input_shape,
                    const int64_t* output_shape, const int64_t* pad_low, const int64_t* stride_x,
                    const int64_t* stride_y) {
  BARACUDA_TRY(describe_views(problem, dtype, rank, input_shape, output_shape, stride_x, stride_y));
  BARACUDA_TRY(check_per_axis("pad_low", rank, pad_low));
  for (int d = 0; d < rank; ++d) {
    if (pad_low[d] > kMaxCount || pad_low[d] < -kMaxCount) {
      return refuse(BARACUDA_INVALID_PROBLEM, "pad_low %ld on axis %d is beyond 2^56", pad_low[d], d);
    }
    problem.low[d] = pad_low[d];
  }
  if (mode < BARACUDA_PAD_CONSTANT || mode > BARACUDA_PAD_SYMMETRIC) {
    return refuse(BARACUDA_INVALID_PROBLEM, "mode %d is not a baracuda_pad_mode", mode);
  }
  problem.mode = baracuda_pad_mode(mode);
  if (mode != BARACUDA_PAD_CONSTANT && problem.y.numel && !problem.x.numel) {
    return refuse(BARACUDA_INVALID_PROBLEM, "x is empty, so only the constant mode has anything to pad with");
  }
  return BARACUDA_SUCCESS;
}

Status describe_flip(Problem& problem, int32_t dtype, int32_t rank, const int64_t* shape, const int64_t* flip_axes,
                     const int64_t* stride_x, const int64_t* stride_y) {
  BARACUDA_TRY(describe_views(problem, dtype, rank, shape, shape, stride_x, stride_y));
  BARACUDA_TRY(check_per_axis("flip_axes", rank, flip_axes));
  for (int d = 0; d < rank; ++d) {
    if (!flip_axes[d]) continue;
    problem.x_offset += (shape[d] - 1) * problem.x.stride[d];
    problem.x.stride[d] *= -1;
  }
  return BARACUDA_SUCCESS;
}

Status describe_roll(Problem& problem, int32_t dtype, int32_t rank, const int64_t* shape, const int64_t* shifts,
                     const int64_t* stride_x, const int64_t* stride_y) {
  BARACUDA_TRY(describe_views(problem, dtype, rank, shape, shape, stride_x, stride_y));
  BARACUDA_TRY(check_per_axis("shifts", rank, shifts));
  problem.mode = BARACUDA_PAD_CIRCULAR;
  for (int d = 0; d < rank && problem.y.numel; ++d) {
    // The kernels are quickest inside the source, so take the shorter way round.
    const int64_t shift = (shifts[d] % shape[d] + shape[d]) % shape[d];
    problem.low[d] = 2 * shift > shape[d] ? shift - shape[d] : shift;
  }
  return BARACUDA_SUCCESS;
}

Status describe_permute(Problem& problem, int32_t dtype, int32_t rank, const int64_t* input_shape, const int64_t* dims,
                        const int64_t* stride_x, const int64_t* stride_y) {
  View x;
  BARACUDA_TRY(describe_view(x, "x", rank, input_shape, stride_x));
  BARACUDA_TRY(check_per_axis("dims", rank, dims));
  int64_t shape[kMaxRank], strides[kMaxRank];
  for (int d = 0; d < rank; ++d) {
    if (dims[d] < 0 || dims[d] >= rank || std::find(dims, dims + d, dims[d]) < dims + d) {
      return refuse(BARACUDA_INVALID_PROBLEM, "dims[%d] is %ld, so dims is not a permutation of 0 to %d", d, dims[d],
                    rank - 1);
    }
    shape[d] = x.extent[dims[d]], strides[d] = x.stride[dims[d]];
  }
  return describe_views(problem, dtype, rank, shape, shape, strides, stride_y);
}

Status describe_repeat(Problem& problem, int32_t dtype, int32_t rank, const int64_t* input_shape,
                       const int64_t* output_shape, const int64_t* stride_x, const int64_t* stride_y) {
  BARACUDA_TRY(describe_views(problem, dtype, rank, input_shape, output_shape, stride_x, stride_y));
  problem.mode = BARACUDA_PAD_CIRCULAR;
  if (problem.x.numel || !problem.y.numel) return BARACUDA_SUCCESS;
  return refuse(BARACUDA_INVALID_PROBLEM, "x is empty, so there is nothing to repeat");
}

Status describe_typed(Problem& problem, Describe describe, int32_t dtype, int64_t count, int32_t rank,
                      const int32_t* shape, const char* name, const int32_t* per_axis, const int64_t* stride_x,
                      const int64_t* stride_y) {
  if (count == 0) return BARACUDA_SUCCESS;  // A default View is empty.
  int64_t wide_shape[kMaxRank], wide[kMaxRank];
  BARACUDA_TRY(widen(wide_shape, "the shape", rank, shape));
  BARACUDA_TRY(widen(wide, name, rank, per_axis));
  BARACUDA_TRY(check_per_axis("stride_x", rank, stride_x));
  BARACUDA_TRY(check_per_axis("stride_y", rank, stride_y));
  BARACUDA_TRY(describe(problem, dtype, rank, wide_shape, wide, stride_x, stride_y));
  return layout::check_count("numel", count, problem.y);
}

Status describe_typed_pad(Problem& problem, int32_t dtype, int32_t mode, int64_t output_numel, int32_t rank,
                          const int32_t* input_shape, const int32_t* output_shape, const int32_t* pad_low,
                          const int64_t* stride_x, const int64_t* stride_y) {
  if (output_numel == 0) return BARACUDA_SUCCESS;
  int64_t input[kMaxRank], output[kMaxRank], low[kMaxRank];
  BARACUDA_TRY(widen(input, "input_shape", rank, input_shape));
  BARACUDA_TRY(widen(output, "output_shape", rank, output_shape));
  BARACUDA_TRY(widen(low, "pad_low", rank, pad_low));
  BARACUDA_TRY(check_per_axis("stride_x", rank, stride_x));
  BARACUDA_TRY(check_per_axis("stride_y", rank, stride_y));
  BARACUDA_TRY(describe_pad(problem, dtype, mode, rank, input, output, low, stride_x, stride_y));
  return layout::check_count("output_numel", output_numel, problem.y);
}

Status describe_typed_crop(Problem& problem, int32_t dtype, int64_t input_numel, int32_t rank,
                           const int32_t* input_shape, const int32_t* pad_low, const int64_t* stride_dy,
                           const int64_t* stride_dx) {
  // The source is the part of `dy` that is read, which starts at pad_low or at 0.
  const auto crop = [](Problem& problem, int32_t dtype, int32_t rank, const int64_t* shape, const int64_t* pad_low,
                       const int64_t* stride_dy, const int64_t* stride_dx) {
    int64_t read[kMaxRank];
    __int128 offset = 0;
    for (int d = 0; d < rank; ++d) {
      problem.low[d] = std::max<int64_t>(-pad_low[d], 0), read[d] = std::max<int64_t>(shape[d] - problem.low[d], 0);
      offset += __int128{std::max<int64_t>(pad_low[d], 0)} * stride_dy[d];
    }
    problem.x_offset = std::clamp<__int128>(offset, INT64_MIN, INT64_MAX);
    BARACUDA_TRY(check_offset("the offset of pad_low", problem.x_offset));
    return describe_views(problem, dtype, rank, read, shape, stride_dy, stride_dx);
  };
  return describe_typed(problem, crop, dtype, input_numel, rank, input_shape, "pad_low", pad_low, stride_dy, stride_dx);
}

Status run(const Problem& problem, const void* value, const void* x, void* y, const Context& context) {
  if (!problem.y.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(layout::check_operands(problem.bits, {"x", problem.x, x, problem.x_offset}, {"y", problem.y, y}));
  copy::Copy copy = copy::Copy::of_bits(problem.bits, problem.x, x, problem.y, y, problem.x_offset);
  copy.pad(problem.mode, problem.low, value);
  return copy::run(copy, context);
}

}  // namespace baracuda::remap
