// Numbering the marked cells of a row, in order and in one pass. A block takes a tile at a time, and a thread up to 32
// neighbouring cells of it.
#pragma once

#include "core/collectives.cuh"
#include "core/words.cuh"

namespace baracuda::unique {

// A tile's marked cells, listed in shared memory.
class Marked {
 public:
  BARACUDA_HD static constexpr unsigned bytes(unsigned cells) { return cells / 32 * 68 + 16; }

  // Takes a bit for each of the thread's `each` cells. Contains one barrier, and another must follow.
  __device__ __forceinline__ Marked(uint32_t marks, uint32_t each, void* memory)
      : list_(static_cast<uint16_t*>(memory)) {
    const Sums sums = sum_threads(__popc(marks));
    count = sums.total, before = sums.before;
    uint32_t i = before;
    if (__any_sync(kWholeWarp, __popc(marks) > 10)) {
#pragma unroll
      for (uint32_t e = 0; e < 32; ++e) {
        if (marks >> e & 1) entry(i++) = each * threadIdx.x + e;
      }
    } else {
      for (; marks; marks &= marks - 1) entry(i++) = each * threadIdx.x + __ffs(marks) - 1;
    }
  }

  __device__ __forceinline__ uint32_t operator[](uint32_t i) const { return entry(i); }
  __device__ __forceinline__ uint32_t last() const { return count ? entry(count - 1) : 0; }

  // One thread gives the last a next, before that barrier.
  __device__ __forceinline__ void end_with(uint32_t cell) const { entry(count) = cell; }

  // Calls `store(i, load(cell, next cell))` for the first `end`, shared among the block.
  template <class Load, class Store>
  __device__ __forceinline__ void for_each(uint32_t end, Load load, Store store) const {
    constexpr uint32_t kEach = 4;
    const uint16_t *own = &entry(threadIdx.x), *next = &entry(threadIdx.x + 1);
    const uint32_t step = blockDim.x / 32 * 34;
    uint32_t i = threadIdx.x;
#pragma unroll 1
    for (; i + (kEach - 1) * blockDim.x < end; i += kEach * blockDim.x, own += kEach * step, next += kEach * step) {
      decltype(load(0, 0)) loaded[kEach];
#pragma unroll
      for (uint32_t e = 0; e < kEach; ++e) loaded[e] = load(own[e * step], next[e * step]);
#pragma unroll
      for (uint32_t e = 0; e < kEach; ++e) store(i + e * blockDim.x, loaded[e]);
    }
#pragma unroll 1
    for (; i < end; i += blockDim.x, own += step, next += step) store(i, load(*own, *next));
  }

  // Writes the lengths from each of the first `end` to the next.
  __device__ __forceinline__ void write_lengths(uint32_t end, const Indices& lengths, int64_t at) const {
    lengths.from(at, [&](auto* array) {
      auto* to = opaque_global(array);
      for_each(
          end, [](uint32_t cell, uint32_t next) { return next - cell; },
          [&](uint32_t i, uint32_t length) { to[i] = length; });
    });
  }

  uint32_t count;
  uint32_t before;  // this thread's cells

 private:
  // The gaps spare a tile of all marks its bank conflicts.
  __device__ __forceinline__ uint16_t& entry(uint32_t i) const { return list_[i + i / 32 * 2]; }

  uint16_t* list_;
};

// The low `count` bits, for any count.
__device__ __forceinline__ uint32_t first_bits(int count) { return count >= 32 ? ~0u : (1u << max(count, 0)) - 1; }

// Calls `store(i, load(i))` for each i below `count`, with several loads of each thread in flight.
template <int Each = 8, class Load, class Store>
__device__ __forceinline__ void move(uint32_t count, Load load, Store store) {
#pragma unroll 1
  for (uint32_t first = threadIdx.x; first < count; first += Each * blockDim.x) {
    decltype(load(0)) loaded[Each] = {};
#pragma unroll
    for (int e = 0; e < Each; ++e) {
      if (first + e * blockDim.x < count) loaded[e] = load(first + e * blockDim.x);
    }
#pragma unroll
    for (int e = 0; e < Each; ++e) {
      if (first + e * blockDim.x < count) store(first + e * blockDim.x, loaded[e]);
    }
  }
}

// A word for each block, through which it tells later ones of its marks. The words start as 0.
struct Board {
  uint64_t* words;

  // For cells below 2^31.
  __device__ __forceinline__ void post(uint32_t block, uint32_t count, uint32_t last_cell) const {
    live(words + block) = uint64_t{1} << 63 | uint64_t{last_cell} << 32 | count;
  }

  struct Total {
    uint64_t marks;
    uint32_t last_block, last_cell;  // of the last mark, if there is one, counted from the first block
  };

  // Waits for `count` earlier blocks from `first` on, and adds them up. Contains one barrier.
  __device__ __forceinline__ Total add_up(uint32_t first, uint32_t count) const {
    constexpr int kEach = 4;
    __shared__ uint64_t of_warps[2][32];
    uint64_t marks = 0, last = 0;
#pragma unroll 1
    for (uint32_t i = threadIdx.x; i < count; i += kEach * blockDim.x) {
      const auto block = [&](int e) { return i + e * blockDim.x; };
      uint64_t seen[kEach];
#pragma unroll
      for (int e = 0; e < kEach; ++e) seen[e] = block(e) < count ? live(words + first + block(e)) : uint64_t{1} << 63;
#pragma unroll
      for (int e = 0; e < kEach; ++e) {
        while (!seen[e]) seen[e] = live(words + first + block(e));
        marks += uint32_t(seen[e]);
        if (uint32_t(seen[e])) last = uint64_t{block(e)} << 32 | (seen[e] >> 32 & INT32_MAX);
      }
    }
    const auto warp_sum = [](uint64_t value) {
      return (uint64_t{__reduce_add_sync(kWholeWarp, uint32_t(value >> 24))} << 24) +
             __reduce_add_sync(kWholeWarp, uint32_t(value & 0xffffff));
    };
    marks = warp_sum(marks), last = warp_max(last);
    if (lane_id() == 0) of_warps[0][warp_id()] = marks, of_warps[1][warp_id()] = last;
    __syncthreads();
    const bool theirs = lane_id() < blockDim.x / 32;
    last = warp_max(theirs ? of_warps[1][lane_id()] : 0);
    return {warp_sum(theirs ? of_warps[0][lane_id()] : 0), uint32_t(last >> 32), uint32_t(last)};
  }
};

}  // namespace baracuda::unique
