// What the copy engine's kernels share, and their launchers.
#pragma once

#include "copy/walk.hpp"
#include "core/launch.cuh"

namespace baracuda::copy {

constexpr int kSector = 32;  // the bytes in which L2 keeps track of memory

// The addresses between the first and the last byte of the source. An aligned load may take in bytes that
// the view does not own, but never any outside this span, which may be outside the caller's allocation.
struct Span {
  uintptr_t begin, end;

  __device__ bool holds(const char* at, int bytes) const { return address(at) >= begin && address(at) + bytes <= end; }
};

Span source_span(const Copy& copy);

template <class T>
__device__ __forceinline__ T load(const void* at) {
  return *static_cast<const T*>(at);
}

template <class T>
__device__ __forceinline__ void store(void* at, T value) {
  *static_cast<T*>(at) = value;
}

// Joins the N elements `get(0)`, `get(1)`, ... into one value for a single store.
template <class T, int N, class Get>
__device__ __forceinline__ Unit<sizeof(T) * N> pack(Get get) {
  if constexpr (N == 1) {
    return get(0);
  } else {
    uint32_t word[4] = {};
#pragma unroll
    for (int w = 0; w < int(sizeof(T)) * N / 4; ++w) {
      if constexpr (sizeof(T) == 1) {
        word[w] = __byte_perm(__byte_perm(get(4 * w), get(4 * w + 1), 0x40),
                              __byte_perm(get(4 * w + 2), get(4 * w + 3), 0x40), 0x5410);
      } else if constexpr (sizeof(T) == 2) {
        word[w] = __byte_perm(get(2 * w), get(2 * w + 1), 0x5410);
      } else if constexpr (sizeof(T) == 4) {
        word[w] = get(w);
      } else if (w % 2 == 0) {
        const uint64_t element = get(w / 2);
        word[w] = uint32_t(element);
        word[w + 1] = uint32_t(element >> 32);
      }
    }
    if constexpr (sizeof(T) * N == 8) {
      return word[0] | uint64_t{word[1]} << 32;
    } else {
      return Bytes16{{word[0], word[1], word[2], word[3]}};
    }
  }
}

// All take a simplified copy of at most 2^30 elements.

// What the two that follow must look at.
Look look_for(const Copy& copy);

// Any copy but a masked one.
Status launch_elements(const Copy& copy, const Context& context);

// Copies of elements below 16 bytes whose destination rows are contiguous.
Status launch_vectors(const Copy& copy, const Context& context);

// Copies whose rows are aligned vectors on both sides, in opposite directions.
Status launch_reversed(const Copy& copy, const Context& context);

Status launch_masked(Copy copy, const Context& context);

struct TilePlan;
Status launch_tiles(const TilePlan& plan, const Context& context);

}  // namespace baracuda::copy
