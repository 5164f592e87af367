// Stands in for native/core/launch.cuh, so that g++ can compile the kernels and run them with no GPU.
// This checks index logic, barriers, alignment and the bounds of dynamic shared memory. It says nothing about
// memory ordering or speed.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "core/base.hpp"

#define __global__
#define __device__
#define __host__
#define __forceinline__ inline
#define __noinline__
#define __builtin_assume(condition)
#define __grid_constant__
#define __launch_bounds__(...)
#define __maxnreg__(registers)
#define __shared__ static

namespace baracuda {

using std::abs;
using std::max;
using std::min;

constexpr unsigned kWholeWarp = 0xffffffff;

// The dynamic shared memory that a block may have on every GPU from sm_80 on, beside 2 KB of static.
constexpr unsigned kMaxSharedBytes = 97 * 1024;

struct Grid {
  unsigned blocks;
  unsigned threads;
  unsigned shared_bytes = 0;
};

struct Index {
  unsigned x;
};
extern Index threadIdx, blockIdx, blockDim, gridDim;

void emulate(const Grid& grid, const std::function<void()>& thread);

template <class Parameters>
Status launch(void (*kernel)(Parameters), const Grid& grid, const Parameters& parameters, const Context&) {
  emulate(grid, [&] { kernel(parameters); });
  return BARACUDA_SUCCESS;
}

inline int multiprocessors() { return 132; }
inline unsigned most_shared_bytes() { return 225 * 1024; }

inline void await_inputs() {}
template <class T>
T opaque(T value) {
  return value;
}
template <class T>
T* opaque_global(T* pointer) {
  return pointer;
}
template <class T>
T* opaque_parameter(T* pointer) {
  return pointer;
}
template <class T>
uint32_t add_carry(uint32_t x, uint32_t y, T a, T b) {
  return x + y + (a + b < a);
}
char* dynamic_shared();

struct SharedCursor {
  SharedCursor(void* start, uint32_t step) : at(static_cast<uint32_t*>(start)), step(step) {}
  void put_if(uint32_t wanted, uint32_t first, uint32_t second) {
    if (wanted) at[0] = first, at[1] = second, at += 2 * step;
  }
  uint32_t* at;
  uint32_t step;
};

template <class T>
T load_ahead(const T* at) {
  return *at;
}

void queue_copy(void* shared, const void* global);
enum class Fetch : uint8_t { kExact, kLines, kThroughL1 };
template <Fetch How>
void start_copy_16(void* shared, const void* global) {
  queue_copy(shared, global);
}
void finish_copies();

bool __syncthreads_or(bool vote);
inline void __syncthreads() { __syncthreads_or(false); }

// Waits for the warp, and returns the value that each of its lanes gave.
const uint64_t* share_in_warp(uint64_t value);

inline void __syncwarp() { share_in_warp(0); }

inline unsigned __ballot_sync(unsigned, bool vote) {
  const uint64_t* votes = share_in_warp(vote);
  unsigned mask = 0;
  for (int lane = 0; lane < 32; ++lane) mask |= votes[lane] << lane;
  return mask;
}

inline bool __any_sync(unsigned lanes, bool vote) { return __ballot_sync(lanes, vote); }

template <class T>
T shuffle(T value, unsigned lane) {
  const uint64_t* values = share_in_warp(value);
  return lane < 32 ? T(values[lane]) : value;
}

inline bool __all_sync(unsigned lanes, bool vote) { return !__any_sync(lanes, !vote); }

template <class T>
T __shfl_sync(unsigned, T value, int lane) {
  return shuffle(value, lane % 32);
}

template <class T>
T __shfl_xor_sync(unsigned, T value, int mask) {
  return shuffle(value, threadIdx.x % 32 ^ mask);
}

template <class T>
T __shfl_up_sync(unsigned, T value, int delta) {
  return shuffle(value, threadIdx.x % 32 - delta);
}

template <class T>
T __shfl_down_sync(unsigned, T value, int delta) {
  return shuffle(value, threadIdx.x % 32 + delta);
}

inline uint32_t __reduce_add_sync(unsigned, uint32_t value) {
  const uint64_t* values = share_in_warp(value);
  return std::accumulate(values, values + 32, uint64_t{0});
}

inline uint32_t __reduce_min_sync(unsigned, uint32_t value) {
  const uint64_t* values = share_in_warp(value);
  return *std::min_element(values, values + 32);
}

// One fiber runs at a time, so these need no lock.
template <class T>
T atomicAdd(T* cell, std::common_type_t<T> value) {
  return std::exchange(*cell, *cell + value);
}
template <class T>
T atomicMin(T* cell, std::common_type_t<T> value) {
  return std::exchange(*cell, min(*cell, value));
}
template <class T>
T atomicMax(T* cell, std::common_type_t<T> value) {
  return std::exchange(*cell, max(*cell, value));
}
inline uint32_t atomicOr(uint32_t* cell, uint32_t value) { return std::exchange(*cell, *cell | value); }
inline uint32_t atomicCAS(uint32_t* cell, uint32_t expected, uint32_t value) {
  return std::exchange(*cell, *cell == expected ? value : *cell);
}

template <class T>
T __ldcs(const T* at) {
  return *at;
}

inline uint32_t __umulhi(uint32_t a, uint32_t b) { return uint64_t{a} * b >> 32; }

inline uint32_t __funnelshift_r(uint32_t low, uint32_t high, uint32_t shift) {
  return (uint64_t{high} << 32 | low) >> shift % 32;
}

inline uint32_t __byte_perm(uint32_t low, uint32_t high, uint32_t selector) {
  uint32_t result = 0;
  for (int b = 0; b < 4; ++b) result |= uint8_t((uint64_t{high} << 32 | low) >> 8 * (selector >> 4 * b & 7)) << 8 * b;
  return result;
}

inline int __clz(uint32_t bits) { return bits ? __builtin_clz(bits) : 32; }
inline int __clzll(uint64_t bits) { return bits ? __builtin_clzll(bits) : 64; }
inline int __ffs(uint32_t bits) { return __builtin_ffs(bits); }
inline int __popc(uint32_t bits) { return __builtin_popcount(bits); }

}  // namespace baracuda
