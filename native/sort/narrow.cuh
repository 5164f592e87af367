// Exact selection by one block, from a source of any size.
//
// A source has `visit(f)`, which calls `f(items, valid)` until it has shown each of its items once. `items` is a
// thread's small array, `valid` has a bit for each that counts, and whole warps call together. A no_item() never counts.
#pragma once

#include "sort/counters.cuh"
#include "sort/items.cuh"

namespace baracuda::sort {

// The items from `low` to `high`, both included, and how many items come before them.
template <class Item>
struct Span {
  Item low, high;
  uint32_t below, inside;

  __device__ __forceinline__ static Span all(uint32_t count) { return {0, no_item<Item>() - 1, 0, count}; }
  __device__ __forceinline__ bool has(uint32_t rank) const { return rank >= below && rank - below < inside; }
};

// Shrinks a span around one of its ranks until it has `slack` items or fewer, at least 1. Each round reads the source
// and takes a digit from a histogram in `counters`, four for each thread of a block whose size is a power of two.
template <class Item, class Source>
__device__ __forceinline__ Span<Item> narrow(const Source& source, Span<Item> span, uint32_t rank, uint32_t slack,
                                             uint32_t* counters) {
  __shared__ uint32_t found_digit, found_below, found_inside;
  const int digit_bits = 33 - __clz(blockDim.x);
  while (span.inside > slack) {
    const Item width = span.high - span.low;
    const int skip = min(leading_zeros(width), kItemBits<Item> / 2 + 32 - digit_bits);
    clear_counters<1>(counters);
    __syncthreads();
    source.visit([&](const auto& items, uint32_t valid) {
#pragma unroll
      for (uint32_t e = 0; e < sizeof items / sizeof(Item); ++e) {
        const Item offset = items[e] - span.low;
        if (valid >> e & 1 && offset <= width) atomicAdd(&counters[digits(offset, skip) >> (32 - digit_bits)], 1);
      }
    });
    __syncthreads();
    const Bytes16 counts = *own_counters<1>(counters);
    uint32_t below = span.below + sum_threads(counts.word[0] + counts.word[1] + counts.word[2] + counts.word[3]).before;
#pragma unroll
    for (int i = 0; i < 4; below += counts.word[i++]) {
      if (rank >= below && rank - below < counts.word[i]) {
        found_digit = 4 * threadIdx.x + i, found_below = below, found_inside = counts.word[i];
      }
    }
    __syncthreads();
    const Item step = Item{1} << (kItemBits<Item> - skip - digit_bits), low = span.low + step * found_digit;
    span = {low, span.high - low < step ? span.high : low + step - 1, found_below, found_inside};
  }
  return span;
}

// Shrinks a span to the ranks from `first` to `last`, and fewer than `slack` more on each side.
template <class Item, class Source>
__device__ __forceinline__ Span<Item> bracket(const Source& source, const Span<Item>& span, uint32_t first,
                                              uint32_t last, uint32_t slack, uint32_t* counters) {
  Span<Item> result = span;
#pragma unroll 1
  for (bool upper = first - span.below < slack;; upper = true) {
    const Span<Item> part = narrow(source, span, upper ? last : first, slack, counters);
    if (!upper) result.low = part.low, result.below = part.below;
    if (part.has(last)) return {result.low, part.high, result.below, part.below + part.inside - result.below};
  }
}

// A bit for each item that is not above the bound.
template <class Item, int N>
__device__ __forceinline__ uint32_t up_to(const Item (&items)[N], Item bound) {
  uint32_t bits = 0;
#pragma unroll
  for (int e = N - 1; e >= 0; --e) bits = minus_less(2 * bits + 1, bound, items[e]);
  return bits;
}

// Counts the source's items that lie below and inside the bounds, and copies those inside to `to`, in no order, if
// they fit. Begins and ends with a barrier.
template <class Item, class Source>
__device__ __forceinline__ Span<Item> gather(const Source& source, Item low, Item high, const ItemArray<Item>& to,
                                             uint32_t capacity) {
  __shared__ uint32_t inside;
  if (threadIdx.x == 0) inside = 0;
  __syncthreads();
  uint32_t below = 0;
  source.visit([&](const auto& items, uint32_t valid) {
    constexpr int kCount = sizeof items / sizeof(Item);
    uint32_t taken = up_to(items, high) & valid;
    if (low) {
      const uint32_t under = up_to(items, Item(low - 1));
      below += __popc(under & valid);
      taken &= ~under;
    }
    if (!__any_sync(kWholeWarp, taken)) return;
    const uint32_t count = __popc(taken);
    uint32_t at = sum_before<32>(count);
    at += __shfl_sync(kWholeWarp, lane_id() == 31 ? atomicAdd(&inside, at + count) : 0, 31);
    if (at + count > capacity) return;
#pragma unroll
    for (int e = 0; e < kCount; ++e) {
      if (taken >> e & 1) to.set(at++, items[e]);
    }
  });
  below = sum_warps(__reduce_add_sync(kWholeWarp, below)).total;
  const Span<Item> span{low, high, below, inside};
  __syncthreads();
  return span;
}

}  // namespace baracuda::sort
