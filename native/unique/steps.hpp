// Padding, and the steps between the rounds of slices.hpp.
#pragma once

#include "core/for_each.hpp"
#include "core/indices.hpp"
#include "sort/numbers.hpp"

namespace baracuda::unique {

// Fills the slots past each row's last run. A step has 16 of them, 32 apart.
struct PadSlots {
  void* slots;
  const void* totals;
  int64_t capacity, totals_stride;
  uint64_t fill;
  NumberFormat element;
  int index_width;

  BARACUDA_HD int64_t steps_per_row() const { return capacity < 32 ? capacity : ceil_div(capacity, 512) * 32; }

  BARACUDA_HD void operator()(int64_t i) const {
    const int64_t row = i / steps_per_row(), step = i % steps_per_row(), first = step / 32 * 512 + step % 32;
    const int64_t total = load_index(totals, index_width, row * totals_stride);
    for (int64_t slot = first; slot < first + 512 && slot < capacity && total < first + 512; slot += 32) {
      if (slot >= total) element.store(slots, row * capacity + slot, fill);
    }
  }
};

// Row j of the keys has row 2j of the ranks above row 2j + 1. A row that is not there counts as zeros.
struct PairRanks {
  const void* ranks;
  uint64_t* keys;
  int64_t rows, row_len;
  int index_width;

  BARACUDA_HD void operator()(int64_t i) const {
    const int64_t row = i / row_len * 2, column = i % row_len;
    keys[i] = rank(row, column) << 32 | rank(row + 1, column);
  }

  BARACUDA_HD uint64_t rank(int64_t row, int64_t column) const {
    return row < rows ? load_index(ranks, index_width, row * row_len + column) : 0;
  }
};

// Copies each run's first slice. It takes `slots` steps for each row of x.
struct GatherSlices {
  const void* x;
  void* values;
  const void *firsts, *total;
  int64_t row_len, capacity, slots;
  NumberFormat element;
  int index_width;

  BARACUDA_HD void operator()(int64_t i) const {
    const int64_t row = i / slots, slot = i % slots;
    if (slot >= load_index(total, index_width, 0)) return;
    element.store(values, row * capacity + slot,
                  element.load(x, row * row_len + load_index(firsts, index_width, slot)));
  }
};

}  // namespace baracuda::unique
