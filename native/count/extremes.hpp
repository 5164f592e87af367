// The least and the greatest element of an array.
#pragma once

#include "core/view.hpp"
#include "sort/numbers.hpp"

namespace baracuda::count {

struct ExtremesProblem {
  NumberFormat format;
  View x;
};

Status describe_extremes(ExtremesProblem& problem, int32_t dtype, int32_t rank, const int64_t* shape,
                         const int64_t* strides);

size_t workspace_size(const ExtremesProblem& problem);
inline size_t least_workspace_size(const ExtremesProblem& problem) { return workspace_size(problem); }

Status run(const ExtremesProblem& problem, const void* x, void* y, const Context& context);

}  // namespace baracuda::count
