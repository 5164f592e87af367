// The least and the greatest key of each column.
// Mapping: a block's busy threads are a whole number of rows, so each stays in one column.
#include "count/extremes.cuh"

#include "core/collectives.cuh"
#include "core/words.cuh"

namespace baracuda::count {
namespace {

constexpr uint32_t kThreads = 512;
template <class Bits>
constexpr int kItems = sizeof(Bits) == 8 ? 8 : 16;

struct Reset {
  Extremes* extremes;

  __device__ __forceinline__ void operator()(int64_t d) const { extremes[d] = {UINT64_MAX, 0}; }
};

struct Columns {
  const void* x;
  sort::KeyFormat format;
  uint64_t kept_bits;
  uint64_t floor;  // Lesser keys do not count for the least.
  int64_t numel;
  uint32_t dims;
  Extremes* extremes;
  Gate gate;
};

template <class Bits>
__global__ __launch_bounds__(kThreads, 3) void bound_columns(const __grid_constant__ Columns p) {
  using Word = WordOf<Bits>;
  auto* of_threads = reinterpret_cast<Word(*)[kThreads]>(dynamic_shared());
  const uint32_t busy = kThreads - kThreads % p.dims, batch = busy * kItems<Bits>;
  Word least = ~Word{0}, greatest = 0;
  const auto meet = [&](Bits bits) {
    const Word key = p.format.key(Bits(bits & p.kept_bits));
    least = min(least, key - Word(p.floor)), greatest = max(greatest, key);
  };
  await_inputs();
  if (p.gate.shut()) return;
  for (int64_t at = int64_t{blockIdx.x} * batch + threadIdx.x; at < p.numel && threadIdx.x < busy;
       at += int64_t{gridDim.x} * batch) {
    const Bits* x = static_cast<const Bits*>(p.x) + at;
    if (p.numel - at < batch) {
      for (uint32_t i = 0; i < p.numel - at; i += busy) meet(x[i]);
      break;
    }
    Bits loaded[kItems<Bits>];
#pragma unroll
    for (int e = 0; e < kItems<Bits>; ++e) loaded[e] = x[e * busy];
#pragma unroll
    for (Bits bits : loaded) meet(bits);
  }
  of_threads[0][threadIdx.x] = least, of_threads[1][threadIdx.x] = greatest;
  __syncthreads();
  for (uint32_t d = warp_id(); d < p.dims; d += kThreads / 32) {
    least = ~Word{0}, greatest = 0;
    for (uint32_t i = d + lane_id() * p.dims; i < busy; i += 32 * p.dims) {
      least = min(least, of_threads[0][i]), greatest = max(greatest, of_threads[1][i]);
    }
    least = warp_min(least), greatest = warp_max(greatest);
    if (lane_id()) continue;
    // A key that was under the floor has wrapped around.
    if (Word(least + p.floor) >= least) atomicMin(atomic(&p.extremes[d].least), least + p.floor);
    atomicMax(atomic(&p.extremes[d].greatest), greatest);
  }
}

Status widen(const Columns& p, int width, const Context& context) {
  if (!p.numel) return BARACUDA_SUCCESS;
  return with_unit<8>(width, [&](auto unit) {
    using Bits = decltype(unit);
    const unsigned blocks = std::min<int64_t>(ceil_div(p.numel, kThreads * kItems<Bits>), 3 * multiprocessors());
    return launch(bound_columns<Bits>, {blocks, kThreads, 2 * kThreads * 8}, p, context);
  });
}

Status bound(const Columns& p, int width, const Context& context) {
  BARACUDA_TRY(for_each(p.dims, Reset{p.extremes}, context));
  return widen(p, width, context);
}

}  // namespace

Status find_extremes(const void* x, const NumberFormat& format, int64_t count, int dims, Extremes* extremes,
                     const Context& context) {
  return bound({x, format.order, UINT64_MAX, 0, count * dims, uint32_t(dims), extremes}, format.width, context);
}

Status widen_extremes(const void* x, const sort::KeyFormat& format, int width, int64_t count, Extremes* extremes,
                      Gate gate, const Context& context) {
  return widen({x, format, UINT64_MAX, 0, count, 1, extremes, gate}, width, context);
}

Status find_magnitudes(const void* x, const NumberFormat& format, int64_t count, Extremes* extremes,
                       const Context& context) {
  const sort::KeyFormat& order = format.order;
  return bound({x, order, order.magnitude, order.flip + 1, count, 1, extremes}, format.width, context);
}

}  // namespace baracuda::count
