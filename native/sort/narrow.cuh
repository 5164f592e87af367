// Exact selection by one block, from a source of any size.
//
// A source has `visit(f)`, which calls `f(items, valid)` until it has shown each of its items once. `items` is a
// thread's small array, `valid` has a bit for each that counts, and whole warps call together. A no_item() never
// counts.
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
  __device__ __forceinline__ bool has(uint32_t rank) const { return rank - below < inside; }
  __device__ __forceinline__ Span through(const Span& later) const {
    return {low, later.high, below, later.below + later.inside - below};
  }
};

// A span cut into equal cells, four for each thread of a block whose size is a power of two.
template <class Item>
class Cells {
 public:
  __device__ __forceinline__ explicit Cells(const Span<Item>& span) : span_(span) {
    bits_ = 33 - __clz(blockDim.x);
    skip_ = min(leading_zeros(span.high - span.low), kItemBits<Item> / 2 + 32 - bits_);
  }

  // Counts the source's items in each cell, and returns this thread's four. Contains barriers.
  template <class Source>
  __device__ __forceinline__ Bytes16 count(const Source& source, uint32_t* counters) const {
    clear_counters<1>(counters);
    __syncthreads();
    source.visit([&](const auto& items, uint32_t valid) {
#pragma unroll
      for (uint32_t e = 0; e < sizeof items / sizeof(Item); ++e) {
        const Item offset = items[e] - span_.low;
        if (valid >> e & 1 && offset <= span_.high - span_.low)
          atomicAdd(&counters[digits(offset, skip_) >> (32 - bits_)], 1);
      }
    });
    __syncthreads();
    return *own_counters<1>(counters);
  }

  // Replaces `of_first` by the cell of the rank `first`, if that is in the span, and the same for `last`. Contains
  // barriers.
  __device__ __forceinline__ void find(const Bytes16& counts, uint32_t first, uint32_t last, Span<Item>& of_first,
                                       Span<Item>& of_last) const {
    __shared__ Bytes16 found[2];
    const uint32_t* c = counts.word;
    const uint32_t sum = c[0] + c[1] + c[2] + c[3], before = span_.below + sum_threads(sum).before;
    const auto report = [&](uint32_t rank, Bytes16& to) {
      if (rank - before >= sum) return;
      uint32_t below = before;
#pragma unroll
      for (uint32_t i = 0; i < 4; below += c[i++]) {
        if (rank - below < c[i]) to = {4 * threadIdx.x + i, below, c[i]};
      }
    };
    report(first, found[0]);
    report(last, found[1]);
    __syncthreads();
    const auto cell = [&](const Bytes16& at) {
      const int shift = kItemBits<Item> - skip_ - bits_;
      const Item low = span_.low + (Item{at.word[0]} << shift), rest = (Item{1} << shift) - 1;
      return Span<Item>{low, span_.high - low < rest ? span_.high : low + rest, at.word[1], at.word[2]};
    };
    if (span_.has(first)) of_first = cell(found[0]);
    if (span_.has(last)) of_last = cell(found[1]);
  }

 private:
  Span<Item> span_;
  int bits_, skip_;
};

// Shrinks a span to the ranks from `first` to `last`, and fewer than `slack` more on each side. Each round reads the
// source once. `counters` is scratch, four for each thread.
template <class Item, class Source>
__device__ __forceinline__ Span<Item> bracket(const Source& source, const Span<Item>& span, uint32_t first,
                                              uint32_t last, uint32_t slack, uint32_t* counters) {
  Span<Item> lower = span, upper = span;
  while (true) {
    const bool loose_below = first - lower.below >= slack;
    if (!loose_below && upper.below + upper.inside - last <= slack) return lower.through(upper);
    const Cells<Item> cells(loose_below ? lower : upper);
    cells.find(cells.count(source, counters), loose_below ? first : UINT32_MAX, last, lower, upper);
  }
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
    to.template append<kCount>(inside, capacity, taken, [&](int e) { return items[e]; });
  });
  below = sum_warps(__reduce_add_sync(kWholeWarp, below)).total;
  const Span<Item> span{low, high, below, inside};
  __syncthreads();
  return span;
}

}  // namespace baracuda::sort
