// The two looks at an eighth of a row that spread.cuh takes: for its range and its ties, and then to count its cells.
#include "unique/spread.cuh"

namespace baracuda::unique {
namespace {

constexpr uint32_t kSampleThreads = 1024, kOneIn = 8;
constexpr int kEach = 16;

// Calls `f(keys)` on a thread's samples. A warp takes one of each kOneIn lines of 32, and a block some from all over.
template <class F>
__device__ __forceinline__ void for_samples(const uint32_t* x, uint32_t length, const sort::KeyFormat& format, F f) {
  for (uint32_t first = (warp_id() * gridDim.x + blockIdx.x) * kEach; first + kEach <= length / (32 * kOneIn);
       first += gridDim.x * kSampleThreads / 32 * kEach) {
    uint32_t keys[kEach];
#pragma unroll
    for (int e = 0; e < kEach; ++e) {
      keys[e] = x[((first + e) * kOneIn + __umulhi((first + e) * 0x9e3779b1, kOneIn)) * 32 + lane_id()];
    }
#pragma unroll
    for (uint32_t& key : keys) key = format.key(key);
    f(keys);
  }
}

Grid grid_for(int64_t length, unsigned shared_bytes) {
  const int64_t blocks = ceil_div(length, kOneIn * kEach * kSampleThreads);
  return {unsigned(std::min<int64_t>(blocks, multiprocessors())), kSampleThreads, shared_bytes};
}

struct Survey : Runs {
  Route* route;
  uint32_t most_bins;
};

__global__ __launch_bounds__(kSampleThreads) void survey_row(const __grid_constant__ Survey p) {
  uint32_t least = ~0u, greatest = 0, repeats = 0;
  await_inputs();
  for_samples(static_cast<const uint32_t*>(p.x), p.row_len, p.format, [&](const uint32_t (&keys)[kEach]) {
    bool repeat = false;
#pragma unroll
    for (int e = 0; e < kEach; ++e) {
      least = min(least, keys[e]), greatest = max(greatest, keys[e]);
#pragma unroll
      for (int i = 0; i < e; ++i) repeat |= keys[i] == keys[e];
    }
    repeats += repeat;
  });
  block_extremes(least, greatest);
  repeats = sum_warps(__reduce_add_sync(kWholeWarp, repeats)).total;
  if (threadIdx.x || least > greatest) return;
  atomicMin(atomic(&p.route->extremes.least), least), atomicMax(atomic(&p.route->extremes.greatest), greatest);
  if (repeats) atomicAdd(&p.route->repeats, repeats);
  if (greatest - least >= p.most_bins) p.route->measure = 0;
}

__global__ __launch_bounds__(kSampleThreads) void count_cells(const __grid_constant__ Spread p) {
  auto* cells = reinterpret_cast<uint32_t*>(dynamic_shared());
  clear_shared(cells, kCells);
  await_inputs();
  if (p.stopped()) return;
  const Cells grid(p.route->extremes);
  for_samples(p.elements(), p.length(), p.format, [&](const uint32_t (&keys)[kEach]) {
#pragma unroll
    for (uint32_t key : keys) atomicAdd(cells + grid.cell(key), 1);
  });
  __syncthreads();
  for (uint32_t i = threadIdx.x; i < kCells; i += blockDim.x) {
    if (cells[i]) atomicAdd(p.cells + i, cells[i]);
  }
}

}  // namespace

Status survey(const Runs& runs, Route* route, uint32_t most_bins, const Context& context) {
  return launch(survey_row, grid_for(runs.row_len, 0), Survey{runs, route, most_bins}, context);
}

Status sample_cells(const Spread& p, const Context& context) {
  return launch(count_cells, grid_for(p.row_len, 4 * kCells), p, context);
}

}  // namespace baracuda::unique
