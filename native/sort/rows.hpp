// Sorting dense rows: the part of a sort that each library implements.
#pragma once

#include <algorithm>

#include "core/workspace.hpp"
#include "sort/keys.hpp"

namespace baracuda::sort {

// Rows up to this length need no workspace.
constexpr int64_t kMaxShortRow = 1024;

struct Rows {
  const void* x;
  void* values;   // or null
  void* indices;  // or null
  int64_t batch, row_len;
  int width, index_width;
  KeyFormat format;

  BARACUDA_HD void write_index(int64_t at, uint32_t column) const {
    if (index_width == 4) {
      static_cast<uint32_t*>(indices)[at] = column;
    } else {
      static_cast<uint64_t*>(indices)[at] = column;
    }
  }
};

// The scratch of a radix sort of long rows: two buffers of keys, of 4 bytes or more, and two of columns. It holds at
// least one row, and takes a large batch a part at a time. Both libraries ask for the same size.
struct RadixScratch {
  static constexpr int64_t kMaxPartElements = int64_t{1} << 26;

  int64_t capacity = 0;  // in elements
  void* keys[2];
  uint32_t* columns[2];
  void* counters;
  size_t counter_bytes;

  RadixScratch(int64_t numel, int64_t row_len, int width, Workspace& workspace) {
    if (row_len <= kMaxShortRow || !numel) return;
    capacity = std::max(row_len, std::min(numel, kMaxPartElements));
    for (int side = 0; side < 2; ++side) {
      keys[side] = workspace.take(capacity * std::max(width, 4));
      columns[side] = static_cast<uint32_t*>(workspace.take(capacity * sizeof(uint32_t)));
    }
    // CUB keeps 256 counters per tile of a few thousand keys, and says how many only when it has a device.
    counter_bytes = capacity + 64 * 1024;
    counters = workspace.take(counter_bytes);
  }
};

// Both take a problem that is not empty and has an output.
Status sort_short_rows(const Rows& rows, const Context& context);
Status sort_long_rows(const Rows& rows, const RadixScratch& scratch, const Context& context);

}  // namespace baracuda::sort
