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
  if (!s.lengths) return;
#pragma unroll 1
  for (uint32_t i = wanted.count + threadIdx.x; i < s.count; i += blockDim.x) s.write_filler<Bits>(row * s.count + i);
}

struct Collected {
  uint32_t below, inside;
};

// collect() for any source and any bounds. Not inlined, so that the common case does not pay for its registers.
template <class Bits, class Source>
__device__ __noinline__ Collected collect_exactly(const Source source, uint32_t count, ItemOf<Bits> low,
                                                  ItemOf<Bits> high, uint32_t first, uint32_t last,
                                                  ItemOf<Bits> least) {
  using Sort = Sorter<Bits>;
  while (true) {
    auto span = gather(source, low, high, Sort::array(), Sort::capacity());
    if (!span.has(first) || !span.has(last)) {
      span = span.all(count);
    } else if (span.inside <= Sort::capacity()) {
      return {span.below, span.inside};
    }
    span.low = span.low > least ? span.low : least;
    span = bracket(source, span, first, last, max((Sort::capacity() - (last - first)) / 2, 1u), Sort::counters());
    low = span.low, high = span.high;
  }
}

// Leaves the wanted ranks, and perhaps their neighbours, in Sorter::array(). The source has `count` items at most, and
// `first` and `last` are ranks among them. The bounds are a guess. If they miss, or admit too many, an exact search
// replaces them. That is quicker with a `least` that no item is under.
template <class Bits, class Source>
__device__ __forceinline__ Collected collect(const Source& source, uint32_t count, ItemOf<Bits> low, ItemOf<Bits> high,
                                             uint32_t first, uint32_t last, ItemOf<Bits> least = 0) {
  using Sort = Sorter<Bits>;
  if constexpr (!std::is_same_v<Source, ListSource<Bits>>) {
    const auto span = sift(source, low, high, Sort::array(), Sort::capacity());
    if (span.inside <= Sort::capacity() && span.has(first) && span.has(last)) {
      const Sifted<Bits> sifted{source.row, Sort::array(), span.inside};
#pragma unroll 2
      for (uint32_t i = threadIdx.x; i < span.inside; i += blockDim.x) Sort::array().set(i, sifted[i]);
      __syncthreads();
      return {span.below, span.inside};
    }
  }
  return collect_exactly<Bits>(source, count, low, high, first, last, least);
}

// Writes `count` ranks from `first` on, from what collect() left.
template <class Bits>
__device__ __forceinline__ void write_ranks(const Row<Bits>& row, int64_t start, Collected collected, uint32_t first,
                                            uint32_t count) {
  using Item = ItemOf<Bits>;
  using Sort = Sorter<Bits>;
  constexpr uint32_t kMaxCounted = 160;  // Up to here, comparing every pair is the quickest sort.
  const ItemArray<Item> items = Sort::array();
  Span<Item> span{0, 0, collected.below, collected.inside};
  Held<Item, kHeldItems<Bits>> held;
  if (span.inside > kMaxCounted && (span.inside > 2 * count || 3 * count <= 2 * kMaxCounted)) {
    held.load(span.inside, [&](uint32_t i) { return items[i]; });
    held.find_range(span.low, span.high);
    span = bracket(held, span, first, first + count - 1, kMaxCounted / 6 + count / 8, Sort::counters());
    gather(held, span.low, span.high, items, Sort::capacity());
  }
  if (span.inside <= kMaxCounted) {
    for (uint32_t at = threadIdx.x; at < span.inside; at += blockDim.x) {
      const Item own[] = {items[at]};
      uint32_t ranks[] = {span.below - first};
#pragma unroll 8
      for (uint32_t i = 0; i < span.inside; ++i) ranks[0] = sort::count_less(ranks[0], items[i], own[0]);
      row.write(own, ranks, start, count);
    }
    return;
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
