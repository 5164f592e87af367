// A Where for tally.cuh that counts in bytes, so that shared memory holds four times the bins.
#pragma once

#include "count/tally.cuh"

namespace baracuda::count {

// The atomic that overflows a byte shows that it did, and its thread then makes up for it in the results.
class InBytes {
 public:
  using Ledger = Counts;
  static int64_t capacity(unsigned bytes) { return bytes / 16 * 16; }
  static unsigned bytes(uint32_t bins) { return round_up(bins, 16); }

  __device__ __forceinline__ InBytes(const Counts& counts, const Share& share, void* memory)
      : results_(counts.results), share_(share), words_(static_cast<uint32_t*>(memory)) {
    clear_shared(words_, ceil_div(share.size, 4));
  }

  template <int N, class Place>
  __device__ __forceinline__ void add(const uint32_t (&bins)[N], Place) const {
    const uint32_t word = bins[0] / 4;
    if (__popc(__ballot_sync(kWholeWarp, word == __shfl_up_sync(kWholeWarp, word, 1))) > 16) return add_runs(bins);
    uint32_t before[N];
    bool full = false;
#pragma unroll
    for (int e = 0; e < N; ++e) {
      const uint32_t own = bins[e] - share_.first;
      before[e] = 0;
      if (own < share_.size) before[e] = atomicAdd(words_ + own / 4, 1u << own % 4 * 8);
    }
    // A byte is full only if its top bit is set, which few are.
#pragma unroll
    for (int e = 0; e < N; ++e) full |= before[e] & 0x80808080;
    if (!full) return;
#pragma unroll
    for (int e = 0; e < N; ++e) {
      const uint32_t own = bins[e] - share_.first;
      if (uint8_t(before[e] >> own % 4 * 8) == 255) carry(own, before[e]);
    }
  }

  __device__ __forceinline__ void flush() const {
#pragma unroll 4
    for (uint32_t i = threadIdx.x; i < share_.size; i += blockDim.x) {
      if (const uint32_t count = reinterpret_cast<const uint8_t*>(words_)[i]) add_result(i, count);
    }
  }

 private:
  __device__ __forceinline__ void add_result(uint32_t own, int count) const {
    if (own < share_.size) results_.add(share_.base + share_.first + own, count);
  }

  // Each byte that wrapped lost 256, and gave the next one 1.
  __device__ __forceinline__ void carry(uint32_t own, uint32_t before) const {
#pragma unroll 1
    while (uint8_t(before >> own % 4 * 8) == 255) {
      add_result(own, 256);
      if (++own % 4 == 0) break;
      add_result(own, -1);
    }
  }

  // Lanes would queue at one word, as in a sorted row. The first of each run of lanes adds for all, to the results.
  template <int N>
  __device__ __forceinline__ void add_runs(const uint32_t (&bins)[N]) const {
    uint32_t bin = kNoBin, count = 0;
#pragma unroll
    for (int e = 0; e < N; ++e) {
      const bool head = __shfl_up_sync(kWholeWarp, bins[e], 1) != bins[e] || !lane_id();
      const uint32_t later = __ballot_sync(kWholeWarp, head) >> lane_id() >> 1;
      if (!head) continue;
      if (bins[e] != bin) add_result(bin - share_.first, count), count = 0;
      bin = bins[e], count += later ? __ffs(later) : 32 - lane_id();
    }
    add_result(bin - share_.first, count);
  }

  const Indices& results_;
  Share share_;
  uint32_t* words_;
};

}  // namespace baracuda::count
