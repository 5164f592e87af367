// The last step of every selection from long rows: one block takes bounds on the wanted ranks, and writes them.
#pragma once

#include "select/kernels.cuh"
#include "select/sift.cuh"
#include "sort/block_sort.cuh"

namespace baracuda::select {

template <class Bits>
constexpr int kHeldItems = sort::max_block_row(sizeof(Bits)) / kMaxThreads;

template <class Bits>
using Sorter = sort::BlockSort<ItemOf<Bits>, kHeldItems<Bits>>;

// A block for each row that holds `items`, if it can, and has `least_threads` or more.
template <class Bits>
Grid finish_grid(int64_t batch, int64_t items, unsigned least_threads) {
  const unsigned threads = std::clamp(1u << ceil_log2(ceil_div(items, kHeldItems<Bits>)), least_threads, kMaxThreads);
  return {unsigned(batch), threads, Sorter<Bits>::shared_bytes(threads)};
}

// The ranks that one row of a selection has. The count is 0 if the row is too short for any.
struct Wanted {
  uint32_t length, first, count;

  __device__ __forceinline__ Wanted(const Selection& s, int64_t row)
      : length(s.length_of(row)), first(s.first_of(row)), count(min(uint32_t(s.count), length - min(first, length))) {}
  __device__ __forceinline__ uint32_t last() const { return first + count - 1; }
};

// Writes the ranks that a row does not reach.
template <class Bits>
__device__ __forceinline__ void write_fillers(const Selection& s, int64_t row, const Wanted& wanted) {
  for (uint32_t i = wanted.count + threadIdx.x; i < s.count; i += blockDim.x) s.write_filler<Bits>(row * s.count + i);
}

// Leaves the wanted ranks, and perhaps others, in Sorter::array(). The source has `count` items at most, and `first` and
// `last` are ranks among them. The bounds are a guess. If they miss, or admit too many, an exact search replaces them.
// That is quicker with a `least` that no item is under.
template <class Bits, class Source>
__device__ __forceinline__ Span<ItemOf<Bits>> collect(const Source& source, uint32_t count, ItemOf<Bits> low,
                                                      ItemOf<Bits> high, uint32_t first, uint32_t last,
                                                      ItemOf<Bits> least = 0) {
  using Sort = Sorter<Bits>;
  Span<ItemOf<Bits>> span;
  bool gathered = false;
  if constexpr (!std::is_same_v<Source, ListSource<Bits>>) {
    gathered = count > Sort::capacity() && sift(source, low, high, Sort::array(), Sort::counters(), Sort::capacity(), span);
  }
  for (;; gathered = false) {
    if (!gathered) span = gather(source, low, high, Sort::array(), Sort::capacity());
    if (!span.has(first) || !span.has(last)) {
      span = span.all(count);
    } else if (span.inside <= Sort::capacity()) {
      return span;
    }
    span.low = span.low > least ? span.low : least;
    span = bracket(source, span, first, last, max((Sort::capacity() - (last - first)) / 2, 1u), Sort::counters());
    low = span.low, high = span.high;
  }
}

// Writes `count` ranks from `first` on, given the span of items that collect() left.
template <class Bits>
__device__ __forceinline__ void write_ranks(const Row<Bits>& row, int64_t start, Span<ItemOf<Bits>> span, uint32_t first,
                                            uint32_t count) {
  using Item = ItemOf<Bits>;
  using Sort = Sorter<Bits>;
  constexpr uint32_t kMaxCounted = 160;  // Up to here, comparing every pair is the quickest sort.
  const ItemArray<Item> items = Sort::array();
  const uint32_t counted = min(kMaxCounted, blockDim.x);
  Held<Item, kHeldItems<Bits>> held;
  if (span.inside > counted && (span.inside > 2 * count || 3 * count <= 2 * counted)) {
    held.load(span.inside, [&](uint32_t i) { return items[i]; });
    held.find_range(span.low, span.high);
    span = bracket(held, span, first, first + count - 1, counted / 6 + count / 8, Sort::counters());
    gather(held, span.low, span.high, items, Sort::capacity());
  }
  if (span.inside <= counted) {
    if (threadIdx.x >= span.inside) return;
    const Item own[] = {items[threadIdx.x]};
    uint32_t ranks[] = {span.below - first};
#pragma unroll 8
    for (uint32_t i = 0; i < span.inside; ++i) ranks[0] = sort::count_less(ranks[0], items[i], own[0]);
    return row.write(own, ranks, start, count);
  }
  held.load(span.inside, [&](uint32_t i) { return items[i]; });
  __syncthreads();
  Sort::sort(held, [&](auto& sorted, auto& ranks) {
#pragma unroll
    for (uint32_t& rank : ranks) rank += span.below - first;
    row.write(sorted, ranks, start, count);
  });
}

}  // namespace baracuda::select
