// unique and unique_consecutive: validation and staging. runs.hpp has what the two libraries implement.
#pragma once

#include <array>

#include "core/view.hpp"
#include "sort/numbers.hpp"

namespace baracuda::unique {

// In the order of the symbols' parameters.
enum Result { kValues, kCounts, kFirsts, kInverse, kTotals, kSorted, kSortedIndices, kResults };

template <class T>
using PerResult = std::array<T, kResults>;

struct Request {
  int32_t dtype, index_dtype, outputs, rank;
  const int64_t* shape;
  int32_t scope, axis;
  int64_t capacity;
  bool pad;
  const void* fill;
};

struct Problem {
  NumberFormat format;
  int index_width;
  int64_t batch, row_len, capacity;  // With `slices`, the batch is the size of a slice.
  bool sorts, slices, pad;
  bool counts_optional = false;  // A null pointer then skips them.
  uint64_t fill;
  View x;
  PerResult<View> y;  // One that is not wanted is empty.
};

// `sorts` tells unique from unique_consecutive.
Status describe(Problem& problem, bool sorts, const Request& request, const int64_t* stride_x,
                const PerResult<const int64_t*>& stride_y);

// For the typed symbols.
Status describe_rows(Problem& problem, int32_t dtype, int32_t batch, int32_t row_len, int32_t capacity);

size_t workspace_size(const Problem& problem);
size_t least_workspace_size(const Problem& problem);

Status run(const Problem& problem, const void* x, PerResult<void*> y, const Context& context);

}  // namespace baracuda::unique
