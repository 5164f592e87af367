// Launching kernels, and the few device operations that need inline PTX.
#pragma once

#include <cuda_runtime.h>

#include "core/base.hpp"

namespace baracuda {

constexpr unsigned kWholeWarp = 0xffffffff;

// The dynamic shared memory that a block may have on every GPU from sm_80 on, beside 2 KB of static.
constexpr unsigned kMaxSharedBytes = 97 * 1024;

struct Grid {
  unsigned blocks;
  unsigned threads;
  unsigned shared_bytes = 0;
};

// Success, or an internal error with CUDA's own words as the reason.
Status cuda_status(cudaError_t error);

// Of the current device. It is 1 if there is none, and the launch that follows says so.
int multiprocessors();

// The most dynamic shared memory that a block may have on the current device: kMaxSharedBytes or more.
unsigned most_shared_bytes();

Status launch_kernel(const void* kernel, const Grid& grid, const void* parameters, const Context& context);

// Every kernel takes one parameter struct, and must call await_inputs() before it touches global memory.
template <class Parameters>
Status launch(void (*kernel)(Parameters), const Grid& grid, const Parameters& parameters, const Context& context) {
  return launch_kernel(reinterpret_cast<const void*>(kernel), grid, &parameters, context);
}

// On the sm_90 path a kernel is scheduled while the one before it in the stream drains, which hides the
// launch gap and whatever the kernel does before this call. This waits until that one has finished and its
// writes are visible, then grants the next kernel the same early start.
__device__ __forceinline__ void await_inputs() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;\n\tgriddepcontrol.launch_dependents;" ::: "memory");
#endif
}

// Hides a value from the optimiser, so that what follows from it is worked out again where it is next needed
// rather than held in registers all the way there.
template <class T>
__device__ __forceinline__ T opaque(T value) {
  if constexpr (sizeof(T) == 8) asm volatile("" : "+l"(value));
  if constexpr (sizeof(T) == 4) asm volatile("" : "+r"(value));
  return value;
}

// The same for a pointer to global memory, whose arithmetic then stays outside the branches that use it.
template <class T>
__device__ __forceinline__ T* opaque_global(T* pointer) {
  asm("" : "+l"(pointer));
  __builtin_assume(__isGlobal(pointer));
  return pointer;
}

// The same for a pointer into a kernel's parameters, which are then read through L1. Constant memory would serve lanes
// that read different addresses in turn.
template <class T>
__device__ __forceinline__ T* opaque_parameter(T* pointer) {
  asm("" : "+l"(pointer));
  return pointer;
}

// x + y + the carry out of a + b. The compiler's own form of such a comparison takes half as many instructions again.
template <class T>
__device__ __forceinline__ uint32_t add_carry(uint32_t x, uint32_t y, T a, T b) {
  if constexpr (sizeof(T) == 4) {
    asm("{.reg .u32 t; add.cc.u32 t, %3, %4; addc.u32 %0, %1, %2;}" : "=r"(x) : "r"(x), "r"(y), "r"(a), "r"(b));
  } else if constexpr (sizeof(T) == 8) {
    asm("{.reg .u64 t; add.cc.u64 t, %3, %4; addc.u32 %0, %1, %2;}" : "=r"(x) : "r"(x), "r"(y), "l"(a), "l"(b));
  } else {
    x += y + (a + b < a);
  }
  return x;
}

__device__ __forceinline__ char* dynamic_shared() {
  extern __shared__ __align__(128) char storage[];
  return storage;
}

// Writes pairs of words to shared memory, `step` pairs apart. The compiler's own form moves each into a pair of
// registers first.
class SharedCursor {
 public:
  __device__ __forceinline__ SharedCursor(void* at, uint32_t step) : step_(8 * step) {
    at_ = __cvta_generic_to_shared(at);
  }

  __device__ __forceinline__ void put_if(uint32_t wanted, uint32_t first, uint32_t second) {
    asm volatile(
        "{.reg .pred p; setp.ne.u32 p, %1, 0;"
        "@p st.volatile.shared.u32 [%0], %2; @p st.volatile.shared.u32 [%0+4], %3; @p add.u32 %0, %0, %4;}"
        : "+r"(at_)
        : "r"(wanted), "r"(first), "r"(second), "r"(step_)
        : "memory");
  }

 private:
  uint32_t at_, step_;
};

// Loads 2 or 4 bytes, and has L2 fetch the 256 around them.
template <class T>
__device__ __forceinline__ T load_ahead(const T* at) {
  T bits;
  if constexpr (sizeof(T) == 2) asm volatile("ld.global.L2::256B.u16 %0, [%1];" : "=h"(bits) : "l"(at));
  if constexpr (sizeof(T) == 4) asm volatile("ld.global.L2::256B.u32 %0, [%1];" : "=r"(bits) : "l"(at));
  return bits;
}

// How much a copy asks for. kLines has L2 fetch the rest of the 128-byte line too. So does kThroughL1, which also
// spares a line that is not aligned from being split into several requests to L2.
enum class Fetch : uint8_t { kExact, kLines, kThroughL1 };

// Starts a copy of 16 aligned bytes from global to shared memory that holds no register while in flight.
template <Fetch How>
__device__ __forceinline__ void start_copy_16(void* shared, const void* global) {
  const auto to = static_cast<uint32_t>(__cvta_generic_to_shared(shared));
  if constexpr (How == Fetch::kThroughL1) {
    asm volatile("cp.async.ca.shared.global.L2::128B [%0], [%1], 16;" ::"r"(to), "l"(global) : "memory");
  } else if constexpr (How == Fetch::kLines) {
    asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16;" ::"r"(to), "l"(global) : "memory");
  } else {
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(to), "l"(global) : "memory");
  }
}

// Waits for this thread's copies.
__device__ __forceinline__ void finish_copies() { asm volatile("cp.async.wait_all;" ::: "memory"); }

}  // namespace baracuda
