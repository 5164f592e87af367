// Sorting dense rows: the part of a sort that each library implements.
#pragma once

#include <algorithm>

#include "core/workspace.hpp"
#include "sort/keys.hpp"

namespace baracuda::sort {

// Rows up to this length need no workspace.
constexpr int64_t kMaxShortRow = 1024;

// Rows up to this length are sorted by one block of a GPU.
constexpr int64_t max_block_row(int width) { return width == 8 ? 4096 : 8192; }

struct Rows {
  const void* x;
  void* values;   // or null
  void* indices;  // or null
  int64_t batch, row_len;
  int width, index_width;
  KeyFormat format;
  Gate gate{};  // for a sort of long rows on a GPU

  // `count` rows from `first` on, where each has `kept` results.
  Rows part(int64_t first, int64_t count, int64_t kept) const {
    Rows rows = *this;
    rows.x = static_cast<const char*>(x) + first * row_len * width;
    if (values) rows.values = static_cast<char*>(values) + first * kept * width;
    if (indices) rows.indices = static_cast<char*>(indices) + first * kept * index_width;
    rows.batch = count;
    return rows;
  }

  BARACUDA_HD void write_index(int64_t at, uint32_t column) const {
    if (index_width == 4) {
      static_cast<uint32_t*>(indices)[at] = column;
    } else {
      static_cast<uint64_t*>(indices)[at] = column;
    }
  }
};

// Room to sort long rows, `part` elements at a time: 2.125 times one row's keys and columns, or 1.25 times the part's.
inline int64_t part_bytes(int64_t part, int64_t row_len, int width) {
  return std::max(row_len * 17, part * 10) * (width + 4) / 8;
}

// The same in both libraries, and never less for a greater problem. It is 0 for short rows. Otherwise it holds two
// copies of a row's keys and columns, and a batch that needs more is sorted some rows at a time.
inline size_t scratch_bytes(int64_t batch, int64_t row_len, int width) {
  constexpr int64_t kMaxPartElements = int64_t{1} << 26, kSpare = 256 * 1024;
  if (row_len <= kMaxShortRow || !batch) return 0;
  const int64_t part = row_len <= max_block_row(width) ? 0 : std::min(batch * row_len, kMaxPartElements);
  return part_bytes(part, row_len, width) + kSpare;
}

// Both take a problem that is not empty and has an output. `scratch` is aligned to 256 bytes.
Status sort_short_rows(const Rows& rows, const Context& context);
Status sort_long_rows(const Rows& rows, void* scratch, const Context& context);

// Rows of any length, even 0.
inline Status sort_rows(const Rows& rows, void* scratch, const Context& context) {
  if (!rows.row_len) return BARACUDA_SUCCESS;
  return rows.row_len <= kMaxShortRow ? sort_short_rows(rows, context) : sort_long_rows(rows, scratch, context);
}

}  // namespace baracuda::sort
