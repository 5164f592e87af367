// The CPU's row sort.
#pragma once

#include <functional>
#include <numeric>

#include "sort/rows.hpp"

namespace baracuda::sort {

// Each returns the columns of the `n` keys in stable order, and may use all the buffers that it is given.

template <class Bits>
const uint32_t* order_by_counting(const Bits* keys, uint32_t* columns, uint32_t n) {
  for (uint32_t i = 0; i < n; ++i) {
    uint32_t rank = 0;
    for (uint32_t j = 0; j < i; ++j) rank += keys[j] <= keys[i];
    for (uint32_t j = i + 1; j < n; ++j) rank += keys[j] < keys[i];
    columns[rank] = i;
  }
  return columns;
}

template <class Bits>
const uint32_t* order_by_comparing(const Bits* keys, uint32_t* columns, uint32_t n) {
  std::iota(columns, columns + n, 0);
  std::sort(columns, columns + n,
            [keys](uint32_t a, uint32_t b) { return std::pair(keys[a], a) < std::pair(keys[b], b); });
  return columns;
}

template <class Bits>
const uint32_t* order_by_radix(Bits* keys, Bits* other_keys, uint32_t* columns, uint32_t* other_columns, uint32_t n) {
  std::iota(columns, columns + n, 0);
  if (std::is_sorted(keys, keys + n)) return columns;
  if (std::adjacent_find(keys, keys + n, std::less_equal<>()) == keys + n) {  // strictly falling
    std::reverse(columns, columns + n);
    return columns;
  }
  for (unsigned shift = 0; shift < 8 * sizeof(Bits); shift += 8) {
    const auto digit = [shift](Bits key) { return uint8_t(key >> shift); };
    uint32_t next[256] = {};
    for (uint32_t i = 0; i < n; ++i) ++next[digit(keys[i])];
    if (next[digit(keys[0])] == n) continue;
    std::exclusive_scan(next, next + 256, next, uint32_t{0});
    for (uint32_t i = 0; i < n; ++i) {
      const uint32_t to = next[digit(keys[i])]++;
      other_keys[to] = keys[i];
      other_columns[to] = columns[i];
    }
    std::swap(keys, other_keys);
    std::swap(columns, other_columns);
  }
  return columns;
}

// Each buffer holds a row.
template <class Bits>
void sort_each_row(const Rows rows, Bits* keys, Bits* other_keys, uint32_t* columns, uint32_t* other_columns) {
  // Up to these lengths, comparisons cost less than a radix sort's 256 counters per byte.
  constexpr uint32_t kMaxCounted = sizeof(Bits) == 1 ? 16 : 48, kMaxCompared = sizeof(Bits) == 8 ? 160 : 0;
  const uint32_t n = rows.row_len;
  for (int64_t start = 0; start < rows.batch * n; start += n) {
    const Bits* x = static_cast<const Bits*>(rows.x) + start;
    std::transform(x, x + n, keys, [&](Bits bits) { return rows.format.key(bits); });
    const uint32_t* order = n <= kMaxCounted    ? order_by_counting(keys, columns, n)
                            : n <= kMaxCompared ? order_by_comparing(keys, columns, n)
                                                : order_by_radix(keys, other_keys, columns, other_columns, n);
    if (Bits* values = static_cast<Bits*>(rows.values)) {
      std::transform(order, order + n, values + start, [x](uint32_t column) { return x[column]; });
    }
    for (uint32_t i = 0; i < n && rows.indices; ++i) rows.write_index(start + i, order[i]);
  }
}

}  // namespace baracuda::sort
