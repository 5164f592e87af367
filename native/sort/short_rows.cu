// Sorts rows of up to 1024 elements in one pass over memory.
#include "sort/row_order.cuh"
#include "sort/rows.hpp"

namespace baracuda::sort {
namespace {

constexpr int kWarps = 4;

// Chosen on an H200, on batches of 16M elements. More items per lane mean fewer shuffles and fewer warps: 32
// beat 16 by a tenth on bf16 rows of 64 and 256 and tied on f32, and 8 lost to 16 by a tenth from 64 columns up.
template <class Bits>
constexpr int items_per_lane(int slots) {
  return std::min(slots, slots == 1024 || (sizeof(Bits) <= 2 && slots >= 64) ? 32 : 16);
}

// Caps the registers. What spills belongs to the rare further passes of row_order.cuh; with no cap, f32 rows of
// 1024 took 14% longer.
template <class Bits>
constexpr int blocks_per_sm(int items) {
  return items * sizeof(Bits) > 128 ? 3 : items * sizeof(Bits) > 64 || items > 16 ? 5 : 8;
}

struct ShortRows {
  Rows rows;
  uint32_t reciprocal;  // i * reciprocal >> 20 is i / row_len, for i below 1024
};

// A warp's rows, as the one flat range that they are in global memory. Item e of a lane is element
// lane + 32 * e, so accesses are coalesced at any row length and alignment. `Full` says that the rows fill all
// the warp's slots, which makes every offset a constant.
template <int Slots, int Items, bool Full>
struct FlatRange {
  static constexpr int kRows = 32 * Items / Slots;
  int length, count;
  uint32_t reciprocal;

  // A single row fills more than half its slots.
  __device__ static constexpr bool surely_has(int e) { return Full || (kRows == 1 && e < Items / 2); }
  __device__ bool has(int e) const { return surely_has(e) || 32 * e < count - int(threadIdx.x % 32); }

  // An item that the range does not have repeats its last element, so that reads need no branch.
  __device__ uint32_t element(int e) const {
    const int i = threadIdx.x % 32 + 32 * e;
    return surely_has(e) ? i : min(i, count - 1);
  }

  template <class T>
  __device__ T read(const T* from, int e) const {
    return surely_has(e) ? (from + threadIdx.x % 32)[32 * e] : from[element(e)];
  }

  __device__ uint32_t row(int e) const {
    if constexpr (Full) return threadIdx.x % 32 / Slots + 32 * e / Slots;
    return kRows == 1 ? 0 : element(e) * reciprocal >> 20;
  }

  // Where item e is when rows lie `pitch` apart.
  __device__ uint32_t slot(int e, int pitch) const { return element(e) + row(e) * (pitch - (Full ? Slots : length)); }
};

template <class T, class Range, class Get, int Items>
__device__ __forceinline__ void write_items(void* array, int64_t start, const Range& range, const Get (&items)[Items]) {
  T* to = opaque_global(static_cast<T*>(array) + start + threadIdx.x % 32);
#pragma unroll
  for (int e = 0; e < Items; ++e) {
    if (range.has(e)) to[32 * e] = items[e];
  }
}

// Mapping: a group of `Lanes` lanes per row, so a warp takes 32 / Lanes neighbouring rows. Warps share
//          nothing, so there is no block barrier.
// Values:  gathered from the row's copy in shared memory, so they are the input's own bits.
template <class Bits, int Lanes, int Items>
__global__ __launch_bounds__(32 * kWarps,
                             blocks_per_sm<Bits>(Items)) void sort_rows(const __grid_constant__ ShortRows p) {
  using Order = RowOrder<Bits, Lanes, Items>;
  constexpr int kSlots = Order::kSlots, kRows = 32 / Lanes;
  constexpr int kPitch = kSlots + Lanes % 32;  // spreads the groups over the banks
  struct alignas(Items >= 8 ? 16 : 8) Columns {
    uint32_t pairs[Items / 2];
  };
  __shared__ Bits all_elements[kWarps][kRows * kPitch];
  __shared__ Columns all_columns[kWarps][32];
  await_inputs();

  const Rows& rows = p.rows;
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32, length = rows.row_len;
  const int64_t first_row = (int64_t{blockIdx.x} * kWarps + warp) * kRows;
  if (first_row >= rows.batch) return;
  const int row_count = min(int64_t{kRows}, rows.batch - first_row);
  const int64_t start = first_row * length;
  Bits* elements = all_elements[warp];
  const auto with_range = [&](auto f) {
    const int count = row_count * length;
    if (count == 32 * Items) return f(FlatRange<kSlots, Items, true>{});
    f(FlatRange<kSlots, Items, false>{length, opaque(count), p.reciprocal});
  };

  with_range([&](auto range) {
    const Bits* x = opaque_global(static_cast<const Bits*>(rows.x) + start);
    Bits loaded[Items];
#pragma unroll
    for (int e = 0; e < Items; ++e) loaded[e] = range.read(x, e);
#pragma unroll
    for (int e = 0; e < Items; ++e) elements[range.slot(e, kPitch)] = loaded[e];
  });
  __syncwarp();

  // Groups past the end of the batch sort its last row again.
  uint32_t words[Items];
  Order(elements + min(lane / Lanes, row_count - 1) * kPitch, length, rows.format).sort(words);
  Columns sorted;
#pragma unroll
  for (int e = 0; e < Items; e += 2) {
    sorted.pairs[e / 2] = __byte_perm(words[e], words[e + 1], 0x5410) & Order::kColumnMask * 0x10001;
  }
  all_columns[warp][lane] = sorted;
  __syncwarp();

  with_range([&](auto range) {
    uint32_t columns[Items];
#pragma unroll
    for (int e = 0; e < Items; ++e)
      columns[e] = reinterpret_cast<const uint16_t*>(all_columns[warp])[range.slot(e, kSlots)];
    if (rows.values) {
      Bits values[Items];
#pragma unroll
      for (int e = 0; e < Items; ++e) values[e] = elements[range.row(e) * kPitch + columns[e]];
      write_items<Bits>(rows.values, start, range, values);
    }
    if (!rows.indices) return;
    if (rows.index_width == 4) return write_items<uint32_t>(rows.indices, start, range, columns);
    write_items<uint64_t>(rows.indices, start, range, columns);
  });
}

// Takes the smallest network that holds a row.
template <class Bits, int Slots = 4>
Status launch_smallest(const Rows& rows, const Context& context) {
  if constexpr (Slots < kMaxShortRow) {
    if (rows.row_len > Slots) return launch_smallest<Bits, 2 * Slots>(rows, context);
  }
  constexpr int kItems = items_per_lane<Bits>(Slots), kLanes = Slots / kItems;
  const unsigned blocks = ceil_div(rows.batch, kWarps * 32 / kLanes);
  const ShortRows p{rows, ceil_div(1u << 20, uint32_t(rows.row_len))};
  return launch(sort_rows<Bits, kLanes, kItems>, {blocks, 32 * kWarps}, p, context);
}

}  // namespace

Status sort_short_rows(const Rows& rows, const Context& context) {
  return with_unit<8>(rows.width, [&](auto unit) { return launch_smallest<decltype(unit)>(rows, context); });
}

}  // namespace baracuda::sort
