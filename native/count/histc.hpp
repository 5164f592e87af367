// Equal bins by the formula of torch.histc, which the typed histogram symbols use too.
#pragma once

#include "count/tally.hpp"

namespace baracuda::count {

struct HistcProblem : Tally {
  bool measures;  // whether the ranges are taken from the data
  Range ranges[kMaxDims];
};

Status describe_histc(HistcProblem& problem, const Operands& operands, int32_t dims, const int64_t* bins,
                      int32_t source, const double* lo, const double* hi, bool allow_infinite);

// For the typed symbols.
Status describe_dense_histc(HistcProblem& problem, int32_t dtype, int64_t count, int32_t dims, const int32_t* bins,
                            const double* lo, const double* hi);

size_t workspace_size(const HistcProblem& problem);
size_t least_workspace_size(const HistcProblem& problem);

Status run(const HistcProblem& problem, const void* x, void* y, const Context& context);

}  // namespace baracuda::count
