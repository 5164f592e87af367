#pragma once

#include "core/view.hpp"

namespace baracuda::pad {

struct Problem {
  int width;  // bytes per element
  baracuda_pad_mode mode;
  View x, y;
  int64_t low[kMaxRank];
};

Status describe(Problem& problem, int32_t dtype, int32_t mode, int32_t rank, const int64_t* input_shape,
                const int64_t* output_shape, const int64_t* pad_low, const int64_t* stride_x, const int64_t* stride_y);

// For the inherited symbols.
Status describe_typed(Problem& problem, int32_t dtype, int32_t mode, int64_t output_numel, int32_t rank,
                      const int32_t* input_shape, const int32_t* output_shape, const int32_t* pad_low,
                      const int64_t* stride_x, const int64_t* stride_y);

inline size_t workspace_size(const Problem&) { return 0; }

Status run(const Problem& problem, const void* value, const void* x, void* y, const Context& context);

}  // namespace baracuda::pad
