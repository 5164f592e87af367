#pragma once

#include "core/view.hpp"

namespace baracuda::fill {

struct Problem {
  int bits;  // per element
  View y;
};

Status describe(Problem& problem, int32_t dtype, int32_t rank, const int64_t* shape, const int64_t* stride_y);

inline size_t workspace_size(const Problem&) { return 0; }

Status run(const Problem& problem, const void* value, void* y, const Context& context);

// For the inherited strided symbols, whose `_can_implement` is given no more than this.
struct Counted {
  int64_t numel;
  int32_t rank;
};

Status describe(Counted& problem, int64_t numel, int32_t rank);

Status run(const Counted& problem, int32_t dtype, const int32_t* shape, const int64_t* stride_y, const void* value,
           void* y, const Context& context);

}  // namespace baracuda::fill
