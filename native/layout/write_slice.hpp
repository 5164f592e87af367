#pragma once

#include "core/view.hpp"

namespace baracuda::write_slice {

// An operand as the caller gives it.
struct Geometry {
  const int64_t *shape, *strides;
  int64_t offset;
};

struct Rows {
  int32_t row_axis, position_axis, index_dtype;
  int64_t position_stride;
};

struct Problem {
  int bits;  // per element
  View source, window;
  int64_t source_offset, window_offset;
  bool positioned = false;
  Rows rows;
  int64_t most;  // the last position at which a window fits
};

Status describe(Problem& problem, int32_t dtype, int32_t rank, const Geometry& source, const Geometry& dest,
                const int64_t* range_start);

Status describe_at(Problem& problem, int32_t dtype, int32_t rank, const Geometry& source, const Geometry& dest,
                   const int64_t* range_start, const Rows& rows);

// For the inherited symbols.
Status describe_typed(Problem& problem, int32_t dtype, int64_t source_numel, int32_t rank, const int32_t* dest_shape,
                      const int32_t* source_shape, const int32_t* range_start);

inline size_t workspace_size(const Problem&) { return 0; }

Status run(const Problem& problem, const void* source, const void* positions, void* dest, const Context& context);

}  // namespace baracuda::write_slice
