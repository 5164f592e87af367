// Sorts rows of up to 1024 elements in one pass over memory.
#include "sort/warp_rows.cuh"

namespace baracuda::sort {
namespace {

struct ShortRows {
  Rows rows;
  uint32_t reciprocal;
};

template <class T, class Range, class Get, int Items>
__device__ __forceinline__ void write_items(void* array, int64_t start, const Range& range, const Get (&items)[Items]) {
  T* to = opaque_global(static_cast<T*>(array) + start + threadIdx.x % 32);
#pragma unroll
  for (int e = 0; e < Items; ++e) {
    if (range.has(e)) to[32 * e] = items[e];
  }
}

// Values are gathered from the row's copy in shared memory, so they are the input's own bits.
template <class Bits, int Lanes, int Items>
__global__ __launch_bounds__(32 * kWarps,
                             blocks_per_sm<Bits>(Items)) void sort_rows(const __grid_constant__ ShortRows p) {
  const Rows& rows = p.rows;
  await_inputs();
  const WarpRows<Bits, Lanes, Items> warp(rows, p.reciprocal);
  if (!warp.row_count) return;
  warp.load();
  warp.sort();
  warp.with_range([&](auto range) {
    uint32_t columns[Items];
#pragma unroll
    for (int e = 0; e < Items; ++e) columns[e] = warp.columns[range.slot(e, warp.kSlots)];
    if (rows.values) {
      Bits values[Items];
#pragma unroll
      for (int e = 0; e < Items; ++e) values[e] = warp.elements[range.row(e) * warp.kPitch + columns[e]];
      write_items<Bits>(rows.values, warp.start(), range, values);
    }
    if (!rows.indices) return;
    if (rows.index_width == 4) return write_items<uint32_t>(rows.indices, warp.start(), range, columns);
    write_items<uint64_t>(rows.indices, warp.start(), range, columns);
  });
}

}  // namespace

Status sort_short_rows(const Rows& rows, const Context& context) {
  return with_network(rows, [&](auto unit, auto lanes, auto items, const Grid& grid) {
    return launch(sort_rows<decltype(unit), lanes(), items()>, grid, {rows, reciprocal(rows.row_len)}, context);
  });
}

}  // namespace baracuda::sort
