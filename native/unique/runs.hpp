// Runs of equal elements in dense rows: the part of unique and unique_consecutive that each library implements.
#pragma once

#include "sort/keys.hpp"

namespace baracuda::unique {

// Each output may be null. Those of the shape [batch, capacity] get a row's first runs, and keep their other slots.
struct Runs {
  const void* x;  // [batch, row_len]. The zeros are equal, and NaN equals nothing.
  int64_t batch, row_len, capacity;
  int width, index_width;  // The second is that of all but x and `values`.
  sort::KeyFormat format;  // ascending
  void* values;            // [batch, capacity]: each run's first element
  void* counts;            // [batch, capacity]: its length
  void* firsts;            // [batch, capacity]: the column of its first element
  void* inverse;           // [batch, row_len]: the number of each column's run, even beyond the capacity
  void* totals;            // [batch]: the number of runs, even beyond the capacity

  // [batch, row_len], or null: the column that each element of x stands for, in `firsts` and `inverse`.
  const void* columns;

  Gate gate{};  // for a long row on a GPU
};

// Both take at least one row, and rows that may be empty. Scratch is aligned to 256 bytes.

// `scratch` is null, or has runs_scratch_bytes.
Status encode_runs(const Runs& runs, void* scratch, const Context& context);
size_t runs_scratch_bytes(int64_t batch, int64_t row_len);

// The runs of each row's stable sort, for rows of fewer than 2^32. It takes no `columns`. Without `firsts` and
// `inverse`, NaNs may be in another order, and +0 may stand for -0. `scratch` has distinct_scratch_bytes,
// where `positions` says whether there is one of those two.
Status find_distinct(const Runs& runs, void* scratch, const Context& context);
size_t distinct_scratch_bytes(int64_t batch, int64_t row_len, int width, int index_width, bool positions);

}  // namespace baracuda::unique
