// The counters of a counting sort in shared memory, for fewer than 2^16 items. Each thread has 4 * Vectors of them.
#pragma once

#include "core/collectives.cuh"

namespace baracuda::sort {

// What scan_counters leaves for each bin.
__device__ __forceinline__ uint32_t start_of(uint32_t bin) { return bin & 0xffff; }
__device__ __forceinline__ uint32_t size_of(uint32_t bin) { return bin >> 16; }

// The thread's vectors lie 32 apart, so a warp's counters are neighbours and its accesses have no bank conflicts.
template <int Vectors>
__device__ __forceinline__ Bytes16* own_counters(uint32_t* counters) {
  return reinterpret_cast<Bytes16*>(counters) + warp_id() * (32 * Vectors) + lane_id();
}

template <int Vectors>
__device__ __forceinline__ void clear_counters(uint32_t* counters) {
#pragma unroll
  for (int v = 0; v < Vectors; ++v) own_counters<Vectors>(counters)[32 * v] = {};
}

// Turns counts into starts and sizes, and returns the greatest of this thread's. A warp that is not `busy` has no
// counters. Contains one barrier.
template <int Vectors>
__device__ __forceinline__ uint32_t scan_counters(uint32_t* counters, bool busy) {
  using Packed = Unit<(Vectors > 2 ? 8 : 4)>;  // 16 bits for each vector, so that one scan serves them all
  constexpr Packed kOnes = Packed(0x0001000100010001);
  Bytes16* own = own_counters<Vectors>(counters);
  Bytes16 counts[Vectors] = {};
  Packed starts = 0;
  uint32_t total = 0, greatest = 0;
  if (busy) {
    Packed sums = 0;
#pragma unroll
    for (int v = 0; v < Vectors; ++v) {
      const uint32_t* c = (counts[v] = own[32 * v]).word;
      sums += Packed{c[0] + c[1] + c[2] + c[3]} << 16 * v;
      greatest = max(max(greatest, max(c[0], c[1])), max(c[2], c[3]));
    }
    starts = sum_before<32>(sums);
    const Packed through = __shfl_sync(kWholeWarp, starts + sums, 31) * kOnes;
    starts += through << 16;
    total = through >> (8 * sizeof(Packed) - 16);
  }
  const uint32_t before = sum_warps(total).before;
  if (busy) {
#pragma unroll
    for (int v = 0; v < Vectors; ++v) {
      if constexpr (Vectors > 2) counts[v] = own[32 * v];  // Holding so many would spill the caller's items.
      uint32_t start = before + uint16_t(starts >> 16 * v);
      Bytes16 bins;
#pragma unroll
      for (int i = 0; i < 4; ++i) bins.word[i] = start + (counts[v].word[i] << 16), start += counts[v].word[i];
      own[32 * v] = bins;
    }
  }
  return greatest;
}

}  // namespace baracuda::sort
