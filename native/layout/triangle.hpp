#pragma once

#include "core/view.hpp"

namespace baracuda::triangle {

// The sign of j - i - diagonal in the cells that are kept.
enum class Side { triu = 1, tril = -1 };

struct Problem {
  int bits;  // per element
  Side side;
  int64_t diagonal;
  View x, y;
};

Status describe(Problem& problem, Side side, int32_t dtype, int32_t rank, const int64_t* shape, int64_t diagonal,
                const int64_t* stride_x, const int64_t* stride_y);

// For the inherited symbols.
Status describe_dense(Problem& problem, Side side, int32_t dtype, int32_t rank, const int32_t* shape, int32_t diagonal);
Status describe_strided(Problem& problem, Side side, int32_t dtype, int32_t rank, const int32_t* shape,
                        int32_t diagonal, const int64_t* stride_x, const int64_t* stride_y);

inline size_t workspace_size(const Problem&) { return 0; }

Status run(const Problem& problem, const void* x, void* y, const Context& context);

}  // namespace baracuda::triangle
