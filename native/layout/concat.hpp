#pragma once

#include "copy/join.hpp"

namespace baracuda::concat {

// It points to the caller's arrays.
struct Problem : copy::Pieces {};

Status describe(Problem& problem, int32_t dtype, int32_t rank, const int64_t* output_shape, int32_t concat_dim,
                int64_t count, const int64_t* extents, const int64_t* stride_x, const int64_t* stride_y);

inline size_t workspace_size(const Problem&) { return 0; }

Status run(const Problem& problem, const void* const* x, void* y, const Context& context);
Status run_backward(const Problem& problem, const void* dy, void* const* dx, const Context& context);

// For the inherited symbols.
struct Pair {
  Problem problem;
  int64_t extents[2], strides[2 * kMaxRank];
};

Status describe(Pair& pair, int32_t dtype, int64_t output_numel, int32_t rank, const int32_t* output_shape,
                int32_t concat_dim, int32_t split_offset, const int64_t* stride_a, const int64_t* stride_b,
                const int64_t* stride_y);

inline Status run(const Pair& pair, const void* a, const void* b, void* y, const Context& context) {
  const void* const x[] = {a, b};
  return run(pair.problem, x, y, context);
}

inline Status run_backward(const Pair& pair, const void* dy, void* da, void* db, const Context& context) {
  void* const dx[] = {da, db};
  return run_backward(pair.problem, dy, dx, context);
}

}  // namespace baracuda::concat
