#pragma once

#include <algorithm>

#include "core/for_each.hpp"
#include "core/launch.cuh"

namespace baracuda {

template <class Step>
struct Steps {
  Step step;
  int64_t count;
};

template <class Step>
__global__ __launch_bounds__(256) void take_steps(const __grid_constant__ Steps<Step> p) {
  await_inputs();
  for (int64_t i = blockIdx.x * blockDim.x + threadIdx.x; i < p.count; i += gridDim.x * blockDim.x) p.step(i);
}

template <class Step>
Status for_each(int64_t count, const Step& step, const Context& context) {
  if (!count) return BARACUDA_SUCCESS;
  const unsigned blocks = std::min<int64_t>(ceil_div(count, 256), 4096);
  return launch(take_steps<Step>, {blocks, 256}, Steps<Step>{step, count}, context);
}

}  // namespace baracuda
