// The elements that are common in a stretch of a row, in a hash table that a sample fills.
#pragma once

#include "core/collectives.cuh"
#include "sort/sampler.cuh"

namespace baracuda::unique {

// For a block of kThreads, in dynamic shared memory.
class CommonTable {
 public:
  static constexpr uint32_t kThreads = 1024, kSamples = 8192, kSlots = 2 * kSamples, kBytes = 4 * kSlots;

  // Stands for a free slot, and so is never in the table. As a float it is NaN, and as an integer nothing special.
  static constexpr uint32_t kFree = 0x7fc5a3e1;

  // Takes kSamples of `count` elements, no fewer than that. Ends with a barrier.
  __device__ __forceinline__ CommonTable(const uint32_t* x, uint32_t count) {
    constexpr int kEach = kSamples / kThreads;
    const auto sampler = sort::Sampler::of_power_of_two(count, kSamples);
    uint32_t samples[kEach];
#pragma unroll
    for (int e = 0; e < kEach; ++e) samples[e] = x[sampler(e * kThreads + threadIdx.x)];
    for (uint32_t i = threadIdx.x; i < kSlots; i += kThreads) slots()[i] = kFree;
    __syncthreads();
#pragma unroll
    for (uint32_t bits : samples) {
      uint32_t slot = home(bits), found;
      while ((found = atomicCAS(slots() + slot, kFree, bits)) != kFree && found != bits) slot = (slot + 1) % kSlots;
    }
    __syncthreads();
  }

  // The element's slot, or kSlots.
  __device__ __forceinline__ uint32_t find(uint32_t bits) const {
    for (uint32_t slot = home(bits);; slot = (slot + 1) % kSlots) {
      if (slots()[slot] == kFree) return kSlots;
      if (slots()[slot] == bits) return slot;
    }
  }

  __device__ __forceinline__ static uint32_t* slots() { return reinterpret_cast<uint32_t*>(dynamic_shared()); }

 private:
  __device__ __forceinline__ static uint32_t home(uint32_t bits) {
    bits *= 0x9e3779b1;
    return __umulhi((bits ^ bits >> 15) * 0x85ebca77, kSlots);
  }
};

}  // namespace baracuda::unique
