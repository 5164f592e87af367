// The backwards of pad and repeat.
#pragma once

#include "layout/remap.hpp"

namespace baracuda::remap {

struct Backward {
  int32_t dtype;
  Problem forward;  // with dx for x, and dy for y
};

Status describe_pad(Backward& problem, int32_t dtype, int32_t mode, int32_t rank, const int64_t* input_shape,
                    const int64_t* output_shape, const int64_t* pad_low, const int64_t* stride_dy,
                    const int64_t* stride_dx);
Status describe_repeat_backward(Backward& problem, int32_t dtype, int32_t rank, const int64_t* input_shape,
                                const int64_t* repeats, const int64_t* stride_dy, const int64_t* stride_dx);

// For the inherited symbols, and those like them.
Status describe_typed_pad(Backward& problem, int32_t dtype, int32_t mode, int64_t input_numel, int32_t rank,
                          const int32_t* input_shape, const int32_t* output_shape, const int32_t* pad_low,
                          const int64_t* stride_dy, const int64_t* stride_dx);
Status describe_typed_repeat(Backward& problem, int32_t dtype, int64_t input_numel, int32_t rank,
                             const int32_t* input_shape, const int32_t* repeats, const int64_t* stride_dy,
                             const int64_t* stride_dx);

size_t workspace_size(const Backward& problem);
inline size_t least_workspace_size(const Backward&) { return 0; }

Status run(const Backward& problem, const void* dy, void* dx, const Context& context);

}  // namespace baracuda::remap
