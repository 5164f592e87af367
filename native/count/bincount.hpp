// bincount: an integer is its own bin.
#pragma once

#include "count/tally.hpp"

namespace baracuda::count {

struct BincountProblem : Tally {};

Status describe_bincount(BincountProblem& problem, const Operands& operands, int64_t bins);

// For the typed symbols.
Status describe_dense_bincount(BincountProblem& problem, int32_t dtype, int64_t count, int32_t bins);

size_t workspace_size(const BincountProblem& problem);
size_t least_workspace_size(const BincountProblem& problem);

Status run(const BincountProblem& problem, bool report_negative, const void* x, const void* weights, void* y,
           const Context& context);

}  // namespace baracuda::count
