// Numbering the marked cells of a row, in order and in one pass. A block takes a tile of 32 cells per thread.
#pragma once

#include "core/collectives.cuh"
#include "core/words.cuh"

namespace baracuda::unique {

constexpr uint32_t kWarpCells = 32 * 32;

// Tests the `count` cells from `x` on, or a whole tile of them, and returns a bit for each of this thread's 32
// neighbours. `test(cell)` is called on a warp's cells 32 at a time, in order, with all lanes.
template <class Bits, class Test>
__device__ __forceinline__ uint32_t mark(const Bits* x, uint32_t count, Test test) {
  constexpr int kAtOnce = sizeof(Bits) == 8 ? 16 : 32;
  const int left = count - warp_id() * kWarpCells, own = left - 32 * lane_id();
  if (left <= 0) return 0;
  x += warp_id() * kWarpCells + lane_id();
  uint32_t marks = 0;
#pragma unroll
  for (int first = 0; first < 32; first += kAtOnce) {
    Bits cells[kAtOnce];
    if (left >= kWarpCells) {
#pragma unroll
      for (int e = 0; e < kAtOnce; ++e) cells[e] = x[32 * (first + e)];
    } else {
#pragma unroll
      for (int e = 0; e < kAtOnce; ++e) cells[e] = 32 * (first + e) < left - int(lane_id()) ? x[32 * (first + e)] : 0;
    }
#pragma unroll
    for (int e = 0; e < kAtOnce; ++e) {
      const uint32_t word = __ballot_sync(kWholeWarp, test(cells[e]));
      if (lane_id() == first + e) marks = word;
    }
  }
  return own >= 32 ? marks : own > 0 ? marks & ((1u << own) - 1) : 0;
}

// A tile's marked cells, in dynamic shared memory.
class Marked {
 public:
  static unsigned bytes(unsigned threads) { return threads * (8 + 2 * 34); }

  // Takes what mark() gave. Contains barriers, and ends with one.
  __device__ __forceinline__ explicit Marked(uint32_t marks) {
    const Sums sums = sum_threads(__popc(marks));
    count = sums.total;
    words()[threadIdx.x] = marks, words()[blockDim.x + threadIdx.x] = sums.before;
    for (uint32_t i = sums.before; marks; marks &= marks - 1) entry(i++) = 32 * threadIdx.x + __ffs(marks) - 1;
    __syncthreads();
  }

  __device__ __forceinline__ uint32_t operator[](uint32_t i) const { return entry(i); }

  // How many cells are marked up to this one, and with it.
  __device__ __forceinline__ uint32_t through(uint32_t cell) const {
    return words()[blockDim.x + cell / 32] + __popc(words()[cell / 32] << (31 - cell % 32));
  }

  uint32_t count;

 private:
  __device__ __forceinline__ static uint32_t* words() { return reinterpret_cast<uint32_t*>(dynamic_shared()); }

  // The gaps spare a tile of all marks its bank conflicts.
  __device__ __forceinline__ static uint16_t& entry(uint32_t i) {
    return reinterpret_cast<uint16_t*>(words() + 2 * blockDim.x)[i + i / 32 * 2];
  }
};

// What came before a tile in its row.
struct Earlier {
  int64_t marks;
  int64_t last;  // the last marked cell
};

// Finds that from a word that each of the row's tiles publishes: first with its own number of marks, and then with the
// number through it. The words start as 0. A block waits only for earlier blocks, which have started before it.
// `last` is found only if wanted. Ends with a barrier.
__device__ __forceinline__ Earlier look_back(uint64_t* words, int64_t tile, const Marked& marked, bool wants_last) {
  constexpr uint64_t kOwn = uint64_t{1} << 62, kThrough = uint64_t{1} << 63, kSum = (uint64_t{1} << 46) - 1;
  constexpr int kWindows = 4;
  __shared__ Earlier found;
  if (warp_id() == 0) {
    const uint64_t own = kOwn | uint64_t{marked.count ? marked[marked.count - 1] + 1 : 0} << 46 | marked.count;
    if (lane_id() == 0) live(words + tile) = tile ? own : own | kThrough;
    Earlier earlier{0, 0};
    bool wants_sum = tile;
    wants_last &= wants_sum;
    for (int64_t nearest = tile - 1; wants_sum || wants_last; nearest -= 32 * kWindows) {
      const auto read = [&](int i) { return nearest < 32 * i + lane_id() ? kThrough : live(words + nearest - 32 * i - lane_id()); };
      uint64_t seen[kWindows];
#pragma unroll
      for (int i = 0; i < kWindows; ++i) seen[i] = read(i);
#pragma unroll
      for (int i = 0; i < kWindows; ++i) {
        if (!wants_sum && !wants_last) break;
        while (__any_sync(kWholeWarp, !seen[i])) {
#pragma unroll
          for (int j = i; j < kWindows; ++j) seen[j] = read(j);
        }
        const uint32_t cell = uint16_t(seen[i] >> 46), with_marks = __ballot_sync(kWholeWarp, cell);
        if (wants_last && with_marks) {
          const int lane = __ffs(with_marks) - 1;
          earlier.last = (nearest - 32 * i - lane) * (32 * blockDim.x) + __shfl_sync(kWholeWarp, cell, lane) - 1;
          wants_last = false;
        }
        if (!wants_sum) continue;
        const uint32_t lane = __ffs(__ballot_sync(kWholeWarp, seen[i] >= kThrough)) - 1;
        earlier.marks += __reduce_add_sync(kWholeWarp, lane_id() < lane ? uint32_t(seen[i]) : 0);
        if (lane >= 32) continue;
        earlier.marks += __shfl_sync(kWholeWarp, seen[i], lane) & kSum;
        if (lane_id() == 0) live(words + tile) = (own | kThrough) + earlier.marks;
        wants_sum = false;
      }
    }
    if (lane_id() == 0) found = earlier;
  }
  __syncthreads();
  return found;
}

}  // namespace baracuda::unique
