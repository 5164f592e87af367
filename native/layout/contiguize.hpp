#pragma once

#include "core/view.hpp"

namespace baracuda::contiguize {

struct Problem {
  int bits;  // per element
  int64_t source_offset;
  View source, dest;
};

Status describe(Problem& problem, int32_t dtype, int32_t rank, const int64_t* shape, const int64_t* source_strides,
                int64_t source_offset, const int64_t* dest_strides);

// For the inherited symbols.
Status describe_typed(Problem& problem, int32_t dtype, int32_t rank, const int32_t* shape,
                      const int64_t* source_strides, int64_t source_offset);

inline size_t workspace_size(const Problem&) { return 0; }

Status run(const Problem& problem, const void* source, void* dest, const Context& context);

}  // namespace baracuda::contiguize
