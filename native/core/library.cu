#include <atomic>

#include "core/launch.cuh"
#include "core/library.hpp"

namespace baracuda {
namespace {

// Compiled for the same targets as every other kernel, so its attributes stand for all of them.
__global__ void probe() {}

constexpr int kRememberedDevices = 64;
std::atomic<int32_t> arch_of_device[kRememberedDevices];

int device_attribute(cudaDeviceAttr attribute, int otherwise) {
  int device, value;
  const bool failed =
      cuda_status(cudaGetDevice(&device)) || cuda_status(cudaDeviceGetAttribute(&value, attribute, device));
  return failed ? otherwise : value;
}

}  // namespace

const char* architectures() { return BARACUDA_ARCHITECTURES; }

int32_t kernel_arch() {
  int device;
  if (cuda_status(cudaGetDevice(&device))) return -1;
  if (device < kRememberedDevices) {
    if (const int32_t arch = arch_of_device[device].load(std::memory_order_relaxed)) return arch;
  }
  cudaFuncAttributes attributes;
  if (cuda_status(cudaFuncGetAttributes(&attributes, probe))) return -1;
  if (device < kRememberedDevices) arch_of_device[device] = attributes.ptxVersion;
  return attributes.ptxVersion;
}

Status cuda_status(cudaError_t error) {
  if (error == cudaSuccess) return BARACUDA_SUCCESS;
  cudaGetLastError();  // The runtime is linked statically, so this clears no error of the caller's.
  return refuse(BARACUDA_INTERNAL_ERROR, "%s: %s", cudaGetErrorName(error), cudaGetErrorString(error));
}

int multiprocessors() { return device_attribute(cudaDevAttrMultiProcessorCount, 1); }

unsigned most_shared_bytes() {
  return device_attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin, kMaxSharedBytes + 2048) - 2048;
}

Status launch_kernel(const void* kernel, const Grid& grid, const void* parameters, const Context& context) {
  // Past 48 KB in all, a kernel must ask. It asks for the most, so that threads cannot undo each other's requests.
  if (grid.shared_bytes > 46 * 1024) {
    BARACUDA_TRY(
        cuda_status(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, most_shared_bytes())));
  }
  cudaLaunchAttribute early_start{};
  early_start.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  early_start.val.programmaticStreamSerializationAllowed = 1;

  cudaLaunchConfig_t config{};
  config.gridDim = grid.blocks;
  config.blockDim = grid.threads;
  config.dynamicSmemBytes = grid.shared_bytes;
  config.stream = static_cast<cudaStream_t>(context.stream);
  config.attrs = &early_start;
  // What counts is the code's architecture, not the device's: sm_80 code has no wait in await_inputs().
  config.numAttrs = context.allow_sm90a && kernel_arch() >= 90;
  void* arguments[] = {const_cast<void*>(parameters)};
  return cuda_status(cudaLaunchKernelExC(&config, kernel, arguments));
}

}  // namespace baracuda
