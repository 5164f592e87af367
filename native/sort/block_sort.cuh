// Sorts the items that a block holds, in work that for ordinary data does not grow with their number.
//
// 1. A rising map sends the n items to n bins. It is linear between two bounds, or else piecewise linear: a coarse
//    histogram gives each cell of the range as many bins as it has items.
// 2. A counting sort puts the items in the order of their bins.
// 3. While any bin is crowded, such bins are divided in the same way, by the leading bits in which their items differ.
// 4. An item's rank is its bin's start plus the number of lesser items in the bin.
#pragma once

#include "sort/counters.cuh"
#include "sort/items.cuh"

namespace baracuda::sort {

constexpr uint32_t kCrowd = 32;  // Dividing a bin costs about as much as this many comparisons.

// For the crowded bin that starts in each stretch of kCrowd positions.
__device__ __forceinline__ uint32_t* bits_shared_in_crowds() {
  __shared__ uint32_t bits[max_block_row(1) / kCrowd];
  return bits;
}

template <class Item, int Items>
class BlockSort {
 public:
  BARACUDA_HD static uint32_t shared_bytes(uint32_t threads) {
    return 4 * threads * Items + ItemArray<Item>::kBytesEach * (threads * Items + kAlwaysCompared);
  }

  __device__ __forceinline__ static uint32_t capacity() { return blockDim.x * Items; }

  // The two parts of its dynamic shared memory. Between sorts, and barriers, they are the caller's to use.
  __device__ __forceinline__ static uint32_t* counters() { return reinterpret_cast<uint32_t*>(dynamic_shared()); }
  __device__ __forceinline__ static uint32_t* item_memory() { return counters() + capacity(); }
  __device__ __forceinline__ static ItemArray<Item> array() { return {item_memory(), capacity() + kAlwaysCompared}; }

  // Calls `emit(items, ranks)` on small arrays until it has shown each held item, and some no_item()s that rank at the
  // count or later. `even` says that the items are likely to be spread evenly from `low` to `high`.
  template <class Emit>
  __device__ __forceinline__ static void sort(Held<Item, Items>& held, Emit emit, bool even = false, Item low = 0,
                                              Item high = 0) {
    uint32_t bins[Items] = {};
    choose_bins(held, bins, even, low, high);
    if (distribute(held, bins)) thin_out(held.count);
    rank(held.count, emit);
  }

 private:
  static constexpr int kVectors = Items / 4;
  // Items of later bins are greater, so comparing with them does no harm. One bin in 270 has more items than this.
  static constexpr uint32_t kAlwaysCompared = 4;

  __device__ __forceinline__ static void choose_bins(const Held<Item, Items>& held, uint32_t (&bins)[Items], bool even,
                                                     Item low, Item high) {
    const bool busy = held.busy();
    uint32_t* cells = item_memory();
    if (busy) clear_counters<kVectors>(counters());
    if (even) {
      __syncthreads();
    } else {
      if (busy) clear_counters<1>(cells);
      held.find_range(low, high);
    }
    const int skip = leading_zeros(high - low);
    const uint32_t parts = even ? held.count : 4 * held.busy_threads();
    const uint32_t scale = (parts << 16) / ((digits(high - low, skip) >> 16) + 1);
    if (busy) {
#pragma unroll
      for (int e = 0; e < Items; ++e) bins[e] = digits(held.items[e] - low, skip);
      held.fill(bins, [](int) { return 0; });
    }
    if (!even) {
      if (busy) {
#pragma unroll
        for (int e = 0; e < Items; ++e) atomicAdd(&cells[__umulhi(bins[e], scale)], 1);
        // The filling went to cell 0, which spares a branch per item.
        if (threadIdx.x == 0) atomicAdd(cells, held.count - held.busy_threads() * Items);
      }
      __syncthreads();
      scan_counters<1>(cells, busy);
      __syncthreads();
    }
    if (!busy) return;
    if (even) {
#pragma unroll
      for (int e = 0; e < Items; ++e) bins[e] = __umulhi(bins[e], scale);
    } else {
#pragma unroll
      for (int e = 0; e < Items; ++e) {
        const uint64_t scaled = uint64_t{bins[e]} * scale;
        const uint32_t cell = cells[scaled >> 32];
        bins[e] = start_of(cell) + __umulhi(scaled, size_of(cell));
      }
    }
    held.fill(bins, [&](int e) { return held.position(e); });
  }

  // Takes each item's bin number, with the counters clear. Leaves the items in array() in order of bin, and the
  // start and size of each one's bin in counters(). Returns whether a bin is crowded.
  __device__ __forceinline__ static bool distribute(Held<Item, Items>& held, uint32_t (&bins)[Items]) {
    const bool busy = held.busy();
    const ItemArray<Item> items = array();
    if (busy) {
#pragma unroll
      for (int e = 0; e < Items; ++e) bins[e] += atomicAdd(&counters()[bins[e]], 1) << 16;
    }
    __syncthreads();
    const bool crowded = __syncthreads_or(scan_counters<kVectors>(counters(), busy) >= kCrowd);
    uint32_t positions[Items] = {};
    if (busy) {
#pragma unroll
      for (int e = 0; e < Items; ++e) {
        const uint32_t arrival = bins[e] >> 16;
        bins[e] = counters()[bins[e] & 0xffff];
        items.set(positions[e] = start_of(bins[e]) + arrival, held.items[e]);
      }
      if (threadIdx.x < kAlwaysCompared) items.set(held.busy_threads() * Items + threadIdx.x, no_item<Item>());
    }
    __syncthreads();
    if (busy) {
#pragma unroll
      for (int e = 0; e < Items; ++e) counters()[positions[e]] = bins[e];
    }
    __syncthreads();
    return crowded;
  }

  // A crowded bin gets a new bin for each of its positions. Its first differing bit parts them in two, so each round
  // gains at least that bit.
  __device__ __forceinline__ static void divide_crowded(Held<Item, Items>& held, uint32_t (&bins)[Items]) {
    uint32_t* shared_bits = bits_shared_in_crowds();
    const bool busy = held.busy();
#pragma unroll
    for (int e = 0; e < Items; ++e) held.items[e] = array()[held.position(e)], bins[e] = counters()[held.position(e)];
    for (uint32_t i = threadIdx.x; i < capacity() / kCrowd; i += blockDim.x) shared_bits[i] = kItemBits<Item>;
    __syncthreads();
    if (busy) {
      clear_counters<kVectors>(counters());
#pragma unroll
      for (int e = 0; e < Items; ++e) {
        const uint32_t start = start_of(bins[e]), same = leading_zeros(held.items[e] ^ array()[start]);
        const uint32_t own = size_of(bins[e]) >= kCrowd ? same : kItemBits<Item>;
        // A stretch of 32 positions meets two crowded bins at most.
        const uint32_t first_start = __shfl_sync(kWholeWarp, start, 0);
        const uint32_t of_first = __reduce_min_sync(kWholeWarp, start == first_start ? own : kItemBits<Item>);
        const uint32_t of_last = __reduce_min_sync(kWholeWarp, start == first_start ? kItemBits<Item> : own);
        const uint32_t least = lane_id() == 0 ? of_first : lane_id() == 31 ? of_last : kItemBits<Item>;
        if (least < kItemBits<Item>) atomicMin(&shared_bits[start / kCrowd], least);
      }
    }
    __syncthreads();
    if (!busy) return;
#pragma unroll
    for (int e = 0; e < Items; ++e) {
      const uint32_t start = start_of(bins[e]), size = size_of(bins[e]);
      bins[e] = start + (size >= kCrowd ? __umulhi(digits(held.items[e], shared_bits[start / kCrowd]), size & ~1u) : 0);
    }
  }

  // Not inlined, so that the common case does not pay for its registers.
  __device__ __noinline__ static void thin_out(uint32_t count) {
    Held<Item, Items> held;
    held.count = count;
    uint32_t bins[Items];
    do {
      divide_crowded(held, bins);
    } while (distribute(held, bins));
  }

  template <class Emit>
  __device__ __forceinline__ static void rank(uint32_t count, Emit emit) {
    constexpr int kEach = 4;
    const ItemArray<Item> all = array();
#pragma unroll 1
    for (uint32_t first = warp_id() * (32 * kEach); first < count; first += blockDim.x * kEach) {
      Item items[kEach];
      uint32_t bins[kEach], ranks[kEach];
#pragma unroll
      for (int e = 0; e < kEach; ++e) {
        items[e] = all[first + lane_id() + 32 * e], bins[e] = counters()[first + lane_id() + 32 * e];
        ranks[e] = start_of(bins[e]);
#pragma unroll
        for (uint32_t i = 0; i < kAlwaysCompared; ++i)
          ranks[e] = count_less(ranks[e], all[start_of(bins[e]) + i], items[e]);
      }
#pragma unroll
      for (int e = 0; e < kEach; ++e) {
#pragma unroll 1
        for (uint32_t i = kAlwaysCompared; i < size_of(bins[e]); i += 2) {
          ranks[e] = count_less(ranks[e], all[start_of(bins[e]) + i], items[e]);
          ranks[e] = count_less(ranks[e], all[start_of(bins[e]) + i + 1], items[e]);
        }
      }
      emit(items, ranks);
    }
  }
};

}  // namespace baracuda::sort
