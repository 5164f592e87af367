// Tiles whose items are in order of bucket: how a block writes one, and how a block reads a bucket from many.
// Unlike those of the sort, the items carry no column, and so a tile has twice as many.
#pragma once

#include "core/words.cuh"
#include "core/workspace.hpp"
#include "count/tuning.hpp"
#include "sort/counters.cuh"

namespace baracuda::count {

constexpr uint32_t kTileThreads = kTileCounters / 4;
constexpr int kTileItems = kTile / kTileThreads;

template <class T>
struct Tiles {
  uint32_t length, count;  // of a tile in the input, and of the tiles
  T* items;
  uint16_t* starts;  // for each tile, where each bucket's run starts, and where the last ends
  uint32_t* totals;  // of each bucket, which must start as 0

  // They fit divided_bytes.
  Tiles(const void* x, int64_t elements, Workspace& workspace)
      : length(address(x) % 16 ? kRaggedTile : kTile),
        count(ceil_div(elements, length)),
        items(workspace.take_array<T>(size_t{count} * kTile)),
        starts(workspace.take_array<uint16_t>(size_t{count} * kTileCounters)),
        totals(workspace.take_array<uint32_t>(kTileCounters)) {}
};

template <class T>
struct alignas(16) TileMemory {
  uint32_t counters[kTileCounters];
  T ordered[kTile];

  // Writes a tile from kTileItems `words` of each thread. Each is in `bucket_of(word)`, or if that is `buckets`, in
  // none, and is kept as `item_of(word)`. Returns the greatest total that this thread has raised. Begins with a barrier.
  template <class BucketOf, class ItemOf>
  __device__ __forceinline__ uint32_t write(const Tiles<T>& to, uint32_t tile, uint32_t buckets,
                                            uint32_t (&words)[kTileItems], BucketOf bucket_of, ItemOf item_of) {
    // A bucket has as many counters as there is room for, so that few lanes meet at one.
    const int log_copies = min(__clz(buckets) - __clz(kTileCounters - 1), 5);
    uint32_t* own = counters + (lane_id() & ((1 << log_copies) - 1));
    __syncthreads();
    sort::clear_counters<1>(counters);
    __syncthreads();
    uint32_t first = 0, differing = 0;
#pragma unroll
    for (int e = 0; e < kTileItems; ++e) {
      const uint32_t bucket = bucket_of(e, words[e]);
      atomicAdd(own + (bucket << log_copies), 1);
      first = e ? first : bucket, differing |= bucket ^ first;
    }
    __syncthreads();
    sort::scan_counters<1>(counters, true);
    __syncthreads();
    if (__any_sync(kWholeWarp, differing)) {
#pragma unroll
      for (int e = 0; e < kTileItems; ++e) {
        const uint32_t word = opaque(words[e]);
        ordered[sort::start_of(atomicAdd(own + (bucket_of(e, word) << log_copies), 1))] = item_of(word);
      }
    } else {
      // As in a sorted row. Each lane starts at another item, or all would write to one bank.
      T* run = ordered + sort::start_of(atomicAdd(own + (first << log_copies), kTileItems));
#pragma unroll
      for (int e = 0; e < kTileItems; ++e) run[(e + lane_id()) % kTileItems] = item_of(words[e]);
    }
    __syncthreads();
    const auto start = [&](uint32_t bucket) { return bucket ? sort::start_of(counters[(bucket << log_copies) - 1]) : 0; };
    auto* items = reinterpret_cast<Bytes16*>(to.items + size_t{tile} * kTile);
    const uint32_t vectors = ceil_div(start(buckets) * uint32_t{sizeof(T)}, 16);
#pragma unroll 4
    for (uint32_t i = threadIdx.x; i < vectors; i += kTileThreads) items[i] = reinterpret_cast<const Bytes16*>(ordered)[i];
    uint32_t greatest = 0;
#pragma unroll
    for (uint32_t i = 0; i < kTileCounters; i += kTileThreads) {
      const uint32_t b = i + threadIdx.x;
      if (b <= buckets) to.starts[tile * (buckets + 1) + b] = start(b);
      const uint32_t size = b < buckets ? start(b + 1) - start(b) : 0;
      if (size) greatest = max(greatest, atomicAdd(to.totals + b, size) + size);
    }
    return greatest;
  }
};

// One bucket's runs in up to Each * kTileThreads tiles, as the aligned vectors that cover them, numbered run after run.
template <class T, int Each>
class RunList {
 public:
  static constexpr uint32_t kEach = 16 / sizeof(T), kMaxRuns = Each * kTileThreads;
  union Vector {
    Bytes16 whole;
    T item[kEach];
  };

  struct Counts {
    uint32_t vectors;
    uint32_t earlier;  // this thread's share of the items of earlier buckets
  };

  // Lists the runs in the tiles `first`, `first + step` and so on. Ends with a barrier.
  __device__ __forceinline__ Counts find(const Tiles<T>& tiles, uint32_t buckets, uint32_t bucket, uint32_t first,
                                         uint32_t step) {
    uint32_t vectors[Each], sum = 0, earlier = 0;
#pragma unroll
    for (int i = 0; i < Each; ++i) {
      const uint32_t run = threadIdx.x * Each + i, tile = first + run * step;
      const uint16_t* at = tiles.starts + tile * (buckets + 1) + bucket;
      const uint32_t start = tile < tiles.count ? at[0] : 0, end = tile < tiles.count ? at[1] : 0;
      bounds_[run] = start | end << 16;
      sum += vectors[i] = start < end ? ceil_div(end, kEach) - start / kEach : 0;
      earlier += start;
    }
    Sums sums = sum_threads(sum);
#pragma unroll
    for (int i = 0; i < Each; ++i) before_[threadIdx.x * Each + i] = sums.before, sums.before += vectors[i];
    __syncthreads();
    return {sums.total, earlier};
  }

  // Loads the vectors `number`, `number + 32` and so on, of `count`. Returns a bit for each item that is the bucket's.
  template <int N>
  __device__ __forceinline__ uint32_t load(const Tiles<T>& tiles, uint32_t first, uint32_t step, uint32_t number,
                                           uint32_t count, Vector (&vectors)[N]) const {
    static_assert(N * kEach <= 32);
    uint32_t runs[N] = {}, valid = 0;
#pragma unroll
    for (uint32_t half = kMaxRuns / 2; half; half /= 2) {
#pragma unroll
      for (int i = 0; i < N; ++i) runs[i] += before_[runs[i] + half] <= number + 32 * i ? half : 0;
    }
#pragma unroll
    for (int i = 0; i < N; ++i) {
      const uint32_t start = bounds_[runs[i]] & 0xffff, end = bounds_[runs[i]] >> 16;
      const uint32_t at = (start / kEach + number + 32 * i - before_[runs[i]]) * kEach;
      vectors[i].whole = {};
      if (number + 32 * i >= count) continue;
      vectors[i].whole = *reinterpret_cast<const Bytes16*>(tiles.items + ((first + runs[i] * step) * kTile + at));
      valid |= ((1u << min(end - at, kEach)) - (1u << (max(start, at) - at))) << i * kEach;
    }
    return valid;
  }

 private:
  uint32_t before_[kMaxRuns];  // the vectors of the earlier runs
  uint32_t bounds_[kMaxRuns];  // its start, under its end
};

}  // namespace baracuda::count
