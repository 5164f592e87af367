// The ops that are one index map per axis: pad, flip, roll, permute and repeat.
#pragma once

#include "core/view.hpp"

namespace baracuda::remap {

// Coordinate c of `y` looks at coordinate c - low of `x`.
struct Problem {
  int bits;  // per element
  baracuda_pad_mode mode = BARACUDA_PAD_CONSTANT;
  View x, y;
  int64_t x_offset = 0;  // of coordinate 0, in elements
  int64_t low[kMaxRank] = {};
};

Status describe_pad(Problem& problem, int32_t dtype, int32_t mode, int32_t rank, const int64_t* input_shape,
                    const int64_t* output_shape, const int64_t* pad_low, const int64_t* stride_x,
                    const int64_t* stride_y);

// The others take the input's shape and one more number for each axis.
using Describe = Status(Problem& problem, int32_t dtype, int32_t rank, const int64_t* shape, const int64_t* per_axis,
                        const int64_t* stride_x, const int64_t* stride_y);
Describe describe_flip, describe_roll, describe_permute, describe_repeat;

// For the inherited symbols.
Status describe_typed(Problem& problem, Describe describe, int32_t dtype, int64_t count, int32_t rank,
                      const int32_t* shape, const char* name, const int32_t* per_axis, const int64_t* stride_x,
                      const int64_t* stride_y);
Status describe_typed_pad(Problem& problem, int32_t dtype, int32_t mode, int64_t output_numel, int32_t rank,
                          const int32_t* input_shape, const int32_t* output_shape, const int32_t* pad_low,
                          const int64_t* stride_x, const int64_t* stride_y);
Status describe_typed_crop(Problem& problem, int32_t dtype, int64_t input_numel, int32_t rank,
                           const int32_t* input_shape, const int32_t* pad_low, const int64_t* stride_dy,
                           const int64_t* stride_dx);

inline size_t workspace_size(const Problem&) { return 0; }

// `value` is for constant padding.
Status run(const Problem& problem, const void* value, const void* x, void* y, const Context& context);

}  // namespace baracuda::remap
