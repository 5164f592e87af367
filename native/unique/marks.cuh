// Numbering the marked cells of a row, in order and in one pass. A block takes a tile at a time, and a thread up to 32
// neighbouring cells of it.
#pragma once

#include "core/collectives.cuh"
#include "core/words.cuh"

namespace baracuda::unique {

// A tile's marked cells, listed in shared memory.
class Marked {
 public:
  BARACUDA_HD static constexpr unsigned bytes(unsigned cells) { return cells / 32 * 68; }

  // Takes a bit for each of the thread's `each` cells. Contains one barrier, and another must follow.
  __device__ __forceinline__ Marked(uint32_t marks, uint32_t each, void* memory) : list_(static_cast<uint16_t*>(memory)) {
    const Sums sums = sum_threads(__popc(marks));
    count = sums.total, before = sums.before;
    for (uint32_t i = before; marks; marks &= marks - 1) entry(i++) = each * threadIdx.x + __ffs(marks) - 1;
  }

  __device__ __forceinline__ uint32_t operator[](uint32_t i) const { return entry(i); }
  __device__ __forceinline__ uint32_t last() const { return count ? entry(count - 1) : 0; }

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

// A word for each tile, through which blocks learn what came before theirs. The words start as 0. A block waits only
// for tiles that running blocks have taken, and whose words depend on no later tile.
struct Board {
  uint32_t* words;

  // For tiles of up to 2^14 cells.
  __device__ __forceinline__ void post(int64_t tile, uint32_t count, uint32_t last_cell) const {
    live(words + tile) = 1u << 31 | last_cell << 16 | count;
  }

  struct Total {
    uint64_t marks;
    uint32_t last_tile, last_cell;  // of the last mark, if there is one
  };

  // Adds up `count` tiles from `first` on. Contains one barrier, and needs another before the next call.
  __device__ __forceinline__ Total add_up(int64_t first, uint32_t count) const {
    constexpr int kEach = 3;
    __shared__ uint64_t of_warps[2][32];
    uint32_t marks = 0;
    uint64_t last = 0;
#pragma unroll 1
    for (uint32_t i = threadIdx.x; i < count; i += kEach * blockDim.x) {
      uint32_t seen[kEach] = {};
      for (bool missing = true; missing;) {
        missing = false;
#pragma unroll
        for (int e = 0; e < kEach; ++e) {
          if (!seen[e]) seen[e] = i + e * blockDim.x < count ? live(words + first + i + e * blockDim.x) : 1u << 31;
        }
#pragma unroll
        for (uint32_t word : seen) missing |= !word;
      }
#pragma unroll
      for (int e = 0; e < kEach; ++e) {
        marks += uint16_t(seen[e]);
        if (uint16_t(seen[e])) last = uint64_t{i + e * blockDim.x} << 32 | seen[e];
      }
    }
    const auto warp_sum = [](uint64_t value) {
      return (uint64_t{__reduce_add_sync(kWholeWarp, uint32_t(value >> 24))} << 24) + __reduce_add_sync(kWholeWarp, uint32_t(value & 0xffffff));
    };
    const uint64_t sum = warp_sum(marks);
    last = warp_max(last);
    if (lane_id() == 0) of_warps[0][warp_id()] = sum, of_warps[1][warp_id()] = last;
    __syncthreads();
    const bool theirs = lane_id() < blockDim.x / 32;
    last = warp_max(theirs ? of_warps[1][lane_id()] : 0);
    return {warp_sum(theirs ? of_warps[0][lane_id()] : 0), uint32_t(last >> 32), uint32_t(last) >> 16 & 0x7fff};
  }
};

}  // namespace baracuda::unique
