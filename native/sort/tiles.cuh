// Tiles whose items are in order of bucket, and how a block finds one bucket's items in them.
#pragma once

#include "sort/items.cuh"
#include "sort/tuning.hpp"

namespace baracuda::sort {

// A sequence of items, cut into tiles. In each, the items of one bucket are a run.
template <class Bits>
struct Tiles {
  using Item = ItemOf<Bits>;
  Bits* keys;
  uint16_t* columns;  // within the tile, if the tiles are stretches of a row
  uint32_t* places;   // otherwise
  uint16_t* starts;   // for each tile, where each bucket's run starts, and then the tile's size
  uint32_t buckets;

  // The tiles from one on, given the position of its first item.
  __device__ __forceinline__ Tiles from(int64_t tile, int64_t position) const {
    return {keys + position, columns ? columns + position : nullptr, places + position, starts + tile * (buckets + 1),
            buckets};
  }

  struct Run {
    uint32_t start, size;
  };

  __device__ __forceinline__ Run run(uint32_t tile, uint32_t bucket) const {
    const uint16_t* at = starts + size_t{tile} * (buckets + 1) + bucket;
    return {at[0], uint32_t(at[1] - at[0])};
  }

  // Loads the items at the positions listed.
  template <int Items>
  __device__ __forceinline__ void load(Held<Item, Items>& held, uint32_t count, int shift, const uint32_t* positions) const {
    const auto load_with = [&](const auto* marks, auto place) {
      struct Fetched {
        uint32_t mark;
        Bits key;
      };
      const Bits* from = opaque_global(keys);
      marks = opaque_global(marks);
      held.load(
          count, [&](uint32_t i) { return i = positions[i], Fetched{marks[i], from[i]}; },
          [&](Fetched f, uint32_t i) { return make_item<Item>(f.key, place(f.mark, i)); });
    };
    if (!columns) return load_with(places, [](uint32_t place, uint32_t) { return place; });
    // Each position is read again, rather than held while the loads are in flight.
    const volatile uint32_t* again = positions;
    load_with(columns, [&](uint32_t column, uint32_t i) { return ((again[i] & -kTile<Bits>) | column) << shift; });
  }
};

// How many items of a bucket were found, and how many items of earlier buckets lie in the same tiles.
struct Located {
  uint32_t count, before;
};

// Lists in `positions` where a bucket's items are: those in the tiles from `tile` to `end`, less the first `skip`,
// and `capacity` at most. With `to_end` it counts them all. `runs` is scratch, 8 bytes a thread. Ends with a barrier.
template <class Bits>
__device__ __forceinline__ Located locate(const Tiles<Bits>& tiles, uint32_t bucket, uint32_t tile, uint32_t end,
                                          uint32_t skip, uint32_t capacity, bool to_end, uint32_t* positions,
                                          uint64_t* runs) {
  uint32_t seen = 0, before = 0;
  for (; tile < end && (to_end || seen < skip + capacity); tile += blockDim.x) {
    const uint32_t own = tile + threadIdx.x, count = min(end - tile, blockDim.x);
    const auto run = own < end ? tiles.run(own, bucket) : typename Tiles<Bits>::Run{};
    const Sums sums = sum_threads(run.size);
    const uint32_t at = seen + sums.before;
    const uint32_t first = min(max(at, skip) - skip, capacity), last = min(max(at + run.size, skip) - skip, capacity);
    runs[threadIdx.x] = uint64_t{own * kTile<Bits> + run.start + skip - at} << 32 | last << 16 | first;
    seen += sums.total, before += run.start;
    // Fewer runs are longer ones, and get more threads each. Sorted rows have runs far longer, which all threads share.
    const int log_lanes = max(3, __clz(count - 1) - __clz(blockDim.x) - 1);
    const uint32_t longest = 16 << log_lanes;
    const auto list = [&](uint64_t entry, uint32_t from, uint32_t to, uint32_t step) {
#pragma unroll 1
      for (uint32_t i = uint16_t(entry) + from; i < min(uint32_t(entry) >> 16, uint16_t(entry) + to); i += step) {
        positions[i] = uint32_t(entry >> 32) + i;
      }
    };
    const bool any_long = __syncthreads_or(last - first > longest);
    for (uint32_t r = threadIdx.x >> log_lanes; r < count; r += blockDim.x >> log_lanes) {
      list(runs[r], threadIdx.x & ((1 << log_lanes) - 1), longest, 1 << log_lanes);
    }
    for (uint32_t r = 0; any_long && r < count; r += 32) {
      const uint32_t ends = runs[r + lane_id()];
      for (uint32_t left = __ballot_sync(kWholeWarp, (ends >> 16) - uint16_t(ends) > longest); left; left &= left - 1) {
        list(runs[r + __ffs(left) - 1], longest + threadIdx.x, capacity, blockDim.x);
      }
    }
  }
  return {seen - skip, sum_warps(__reduce_add_sync(kWholeWarp, before)).total};
}

// One bucket as a source: see narrow.cuh.
template <class Bits>
struct BucketSource {
  using Item = ItemOf<Bits>;
  Tiles<Bits> tiles;
  uint32_t bucket, tile_count;
  int shift;

  template <class F>
  __device__ __forceinline__ void visit(F f) const {
    for (uint32_t tile = warp_id(); tile < tile_count; tile += blockDim.x / 32) {
      const auto run = tiles.run(tile, bucket);
      for (uint32_t done = 0; done < run.size; done += 32) {
        const uint32_t first = tile * kTile<Bits>, i = first + run.start + min(done + lane_id(), run.size - 1);
        const uint32_t place = tiles.columns ? (first | tiles.columns[i]) << shift : tiles.places[i];
        const Item items[] = {make_item<Item>(tiles.keys[i], place)};
        f(items, done + lane_id() < run.size);
      }
    }
  }
};

}  // namespace baracuda::sort
