// Sums, scans and minima over a group of lanes or a block. Every thread of the warp or block must make each call.
#pragma once

#include "core/dtype.hpp"
#include "core/launch.cuh"

namespace baracuda {

__device__ __forceinline__ uint32_t lane_id() { return threadIdx.x % 32; }
__device__ __forceinline__ uint32_t warp_id() { return threadIdx.x / 32; }

// Combines one value per lane over a group of neighbouring lanes. Every lane gets the result.
template <int Lanes, class T, class Combine>
__device__ __forceinline__ T reduce_group(T value, Combine combine) {
#pragma unroll
  for (int apart = Lanes / 2; apart > 0; apart /= 2) value = combine(value, __shfl_xor_sync(kWholeWarp, value, apart));
  return value;
}

// The sum of the values of the group's earlier lanes.
template <int Lanes, class T>
__device__ __forceinline__ T sum_before(T value) {
  T sum = value;
#pragma unroll
  for (int apart = 1; apart < Lanes; apart *= 2) {
    const T earlier = __shfl_up_sync(kWholeWarp, sum, apart);
    if (int(threadIdx.x % Lanes) >= apart) sum += earlier;
  }
  return sum - value;
}

// For an unsigned integer of 32 bits or more.
template <class T>
__device__ __forceinline__ T warp_min(T value) {
  if constexpr (sizeof(T) == 4) {
    return __reduce_min_sync(kWholeWarp, value);
  } else {
    using Half = Unit<sizeof(T) / 2>;
    const Half upper = value >> 4 * sizeof(T), least = warp_min(upper);
    return T{least} << 4 * sizeof(T) | warp_min(upper == least ? Half(value) : Half(-1));
  }
}

template <class T>
__device__ __forceinline__ T warp_max(T value) {
  return ~warp_min(T(~value));
}

// The lanes before this one.
__device__ __forceinline__ uint32_t earlier_lanes() { return (1u << lane_id()) - 1; }

// The block-wide functions each contain one barrier, and need another between two calls of the same function.

template <class T>
__device__ __forceinline__ void block_extremes(T& least, T& greatest) {
  __shared__ T of_warps[2][32];
  const T low = warp_min(least), high = warp_min(T(~greatest));
  if (lane_id() == 0) of_warps[0][warp_id()] = low, of_warps[1][warp_id()] = high;
  __syncthreads();
  const uint32_t warp = min(lane_id(), blockDim.x / 32 - 1);
  least = warp_min(of_warps[0][warp]);
  greatest = ~warp_min(of_warps[1][warp]);
}

struct Sums {
  uint32_t before, total;
};

// Sums over warps. The value that counts is the last lane's.
__device__ __forceinline__ Sums sum_warps(uint32_t value) {
  __shared__ uint32_t of_warps[32];
  if (lane_id() == 31) of_warps[warp_id()] = value;
  __syncthreads();
  const uint32_t theirs = lane_id() < blockDim.x / 32 ? of_warps[lane_id()] : 0;
  return {__reduce_add_sync(kWholeWarp, lane_id() < warp_id() ? theirs : 0), __reduce_add_sync(kWholeWarp, theirs)};
}

// Sums over threads. It calls sum_warps.
__device__ __forceinline__ Sums sum_threads(uint32_t value) {
  const uint32_t before = sum_before<32>(value);
  const Sums warps = sum_warps(before + value);
  return {warps.before + before, warps.total};
}

}  // namespace baracuda
