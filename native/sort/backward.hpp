// The backward of the sorts and selections: validation and staging. scatter.hpp has what the libraries implement.
#pragma once

#include "core/view.hpp"

namespace baracuda::sort {

struct BackwardProblem {
  int width, index_width;
  int64_t count, row_len;
  View dy, indices, dx;  // with the axis last; all are empty if dx is
};

Status describe_backward(BackwardProblem& problem, int32_t dtype, int32_t index_dtype, int32_t rank,
                         const int64_t* shape, int32_t axis, int64_t k, const int64_t* stride_dy,
                         const int64_t* stride_indices, const int64_t* stride_dx);

// For the inherited symbols.
Status describe_backward_rows(BackwardProblem& problem, int32_t dtype, int32_t batch, int32_t row_len, int32_t k);

size_t workspace_size(const BackwardProblem& problem);

Status run(const BackwardProblem& problem, const void* dy, const void* indices, void* dx, const Context& context);

}  // namespace baracuda::sort
