// Words in memory that blocks share: clearing them, atomics of either width, and polling.
#pragma once

#include "core/dtype.hpp"
#include "core/for_each.cuh"
#include "core/indices.hpp"

namespace baracuda {

struct Clear {
  uint32_t* words;

  __device__ __forceinline__ void operator()(int64_t i) const { words[i] = 0; }
};

// Takes whole 4-byte words.
inline Status clear(void* memory, size_t bytes, const Context& context) {
  return for_each(bytes / 4, Clear{static_cast<uint32_t*>(memory)}, context);
}

// The block clears whole vectors of shared memory, enough for `count` words.
__device__ __forceinline__ void clear_shared(uint32_t* words, uint32_t count) {
  for (uint32_t i = threadIdx.x; i < ceil_div(count, 4); i += blockDim.x) reinterpret_cast<Bytes16*>(words)[i] = {};
}

// CUDA's atomics know uint64_t only by this name.
template <class T>
__device__ __forceinline__ auto* atomic(T* word) {
  return reinterpret_cast<std::conditional_t<sizeof(T) == 8, unsigned long long, uint32_t>*>(word);
}

// An access that another block's is seen by, or sees, while both run. It orders no other access.
template <class T>
__device__ __forceinline__ volatile T& live(T* word) {
  return *word;
}

// An array of indices or counts, whose width of 4 or 8 bytes is a run-time value.
struct Indices {
  void* array;
  int width;

  __device__ __forceinline__ explicit operator bool() const { return array; }
  __device__ __forceinline__ uint32_t* narrow() const { return static_cast<uint32_t*>(array); }
  __device__ __forceinline__ uint64_t* wide() const { return static_cast<uint64_t*>(array); }

  // Calls `f` with a pointer of the right type to the element `at`.
  template <class F>
  __device__ __forceinline__ void from(int64_t at, F f) const {
    width == 4 ? f(narrow() + at) : f(wide() + at);
  }

  __device__ __forceinline__ uint64_t operator[](int64_t at) const { return width == 4 ? narrow()[at] : wide()[at]; }
  __device__ __forceinline__ void set(int64_t at, uint64_t value) const { store_index(array, width, at, value); }

  __device__ __forceinline__ void add(int64_t at, int64_t value) const {
    if (width == 4) atomicAdd(narrow() + at, uint32_t(value));
    if (width != 4) atomicAdd(atomic(wide() + at), value);
  }

  __device__ __forceinline__ void lower_to(int64_t at, uint64_t value) const {
    if (width == 4) atomicMin(narrow() + at, uint32_t(value));
    if (width != 4) atomicMin(atomic(wide() + at), value);
  }
};

}  // namespace baracuda
