// Selecting from dense rows: the part of topk, kthvalue and the quantiles that each library implements.
#pragma once

#include "sort/rows.hpp"

namespace baracuda::select {

// Ranks `first` to `first + count - 1` of each row's stable order. Either `first` is 0, or `count` is 1 or 2.
struct Selection {
  sort::Rows rows;  // `values` and `indices` are [batch, count], and either may be null.
  int64_t first, count;
  // If not null, each row's own `first`, and then `count` is 1 or 2. Ranks are always inside the row.
  const uint32_t* firsts = nullptr;
  // If not null, signed integers of `length_width` bytes, and then `firsts` is null. A rank that a
  // row does not reach gets the value `filler` and the index -1.
  const void* lengths = nullptr;
  int length_width = 0;
  uint64_t filler = 0;
  bool sorted = true;  // False allows any order that repeats, with the fillers last.

  BARACUDA_HD uint32_t first_of(int64_t row) const { return firsts ? firsts[row] : first; }

  // How many of the row's leading elements take part.
  BARACUDA_HD uint32_t length_of(int64_t row) const {
    if (!lengths) return rows.row_len;
    const int64_t length =
        length_width == 4 ? static_cast<const int32_t*>(lengths)[row] : static_cast<const int64_t*>(lengths)[row];
    return length < 0 ? 0 : length > rows.row_len ? rows.row_len : length;
  }

  template <class Bits>
  BARACUDA_HD void write_filler(int64_t at) const {
    if (rows.values) static_cast<Bits*>(rows.values)[at] = filler;
    if (rows.indices && rows.index_width == 4) static_cast<int32_t*>(rows.indices)[at] = -1;
    if (rows.indices && rows.index_width == 8) static_cast<int64_t*>(rows.indices)[at] = -1;
  }
};

// The same in both libraries, and never less for greater sizes. It is 0 for rows of up to sort::kMaxShortRow, and
// otherwise at least kCpuScratch + kCpuScratchPerRank * count.
size_t scratch_bytes(int64_t batch, int64_t row_len, int64_t count, int width);
constexpr size_t kCpuScratch = 256 * 1024, kCpuScratchPerRank = 24;

// Takes a selection that is not empty and has an output. `scratch` is aligned to 256 bytes.
Status select_rows(const Selection& selection, void* scratch, const Context& context);

}  // namespace baracuda::select
