// quantile and nanquantile: validation, staging, and the choice between selecting and sorting.
#pragma once

#include "select/quantile_rows.hpp"
#include "sort/sort.hpp"

namespace baracuda::select {

// The q of a call.
struct Quantiles {
  int64_t count;
  const double* on_host;  // If null, they are on the device, with this type and stride.
  int32_t dtype;
  int64_t stride;
};

struct QuantileProblem {
  Rule rule;
  Quantiles q;
  NumberFormat result;
  int64_t batch;
  View x;  // with the axis last
  View y;  // with q first, and without the axis
};

Status describe_quantile(QuantileProblem& problem, int32_t dtype, int32_t rank, const int64_t* shape, int32_t axis,
                         const Quantiles& q, int32_t interpolation, bool skip_nan, const int64_t* stride_x,
                         const int64_t* stride_y);

size_t workspace_size(const QuantileProblem& problem);

Status run(const QuantileProblem& problem, const void* x, const void* q, void* y, const Context& context);

}  // namespace baracuda::select
