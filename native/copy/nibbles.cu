#include "copy/nibbles.hpp"
#include "core/launch.cuh"

namespace baracuda::copy {
namespace {

constexpr int kThreads = 256;
constexpr int kBytesPerThread = 4;

__global__ __launch_bounds__(kThreads) void gather_nibbles(const __grid_constant__ Nibbles nibbles) {
  await_inputs();
  nibbles.write((int64_t{blockIdx.x} * kThreads + threadIdx.x) * kBytesPerThread, kBytesPerThread);
}

}  // namespace

Status execute(const Nibbles& nibbles, const Context& context) {
  const unsigned blocks = ceil_div(nibbles.view.numel, 2 * kBytesPerThread * kThreads);
  return launch(gather_nibbles, {blocks, kThreads}, nibbles, context);
}

}  // namespace baracuda::copy
