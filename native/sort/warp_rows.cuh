// Rows of up to 1024 elements in the shared memory of a warp, and their order.
#pragma once

#include "sort/row_order.cuh"
#include "sort/rows.hpp"

namespace baracuda::sort {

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

// i * reciprocal(n) >> 20 is i / n, for i below 1024.
inline uint32_t reciprocal(uint32_t n) { return ceil_div(1u << 20, n); }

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

// A group of `Lanes` lanes has a row, so a warp takes 32 / Lanes neighbouring rows. Warps share nothing, so there is no
// block barrier.
template <class Bits, int Lanes, int Items>
struct WarpRows {
  using Order = RowOrder<Bits, Lanes, Items>;
  static constexpr int kSlots = Order::kSlots, kRows = 32 / Lanes;
  static constexpr int kPitch = kSlots + Lanes % 32;  // spreads the groups over the banks

  const Rows& rows;
  uint32_t reciprocal;  // of the row length
  int64_t first_row;
  int row_count;
  Bits* elements;     // [kRows, kPitch]
  uint16_t* columns;  // [kRows, kSlots], by rank

  __device__ __forceinline__ WarpRows(const Rows& rows, uint32_t reciprocal)
      : rows(rows), reciprocal(reciprocal), first_row((int64_t{blockIdx.x} * kWarps + warp_id()) * kRows) {
    __shared__ Bits all_elements[kWarps][kRows * kPitch];
    __shared__ Columns all_columns[kWarps][32];
    row_count = max(min(int64_t{kRows}, rows.batch - first_row), int64_t{0});
    elements = all_elements[warp_id()];
    columns = reinterpret_cast<uint16_t*>(all_columns[warp_id()]);
  }

  __device__ __forceinline__ int64_t start() const { return first_row * int(rows.row_len); }

  // Groups past the end of the batch take its last row again.
  __device__ __forceinline__ int own_row() const { return min(int(lane_id()) / Lanes, row_count - 1); }

  template <class F>
  __device__ __forceinline__ void with_range(F f) const {
    const int length = rows.row_len, count = row_count * length;
    if (count == 32 * Items) return f(FlatRange<kSlots, Items, true>{});
    f(FlatRange<kSlots, Items, false>{length, opaque(count), reciprocal});
  }

  __device__ __forceinline__ void load() const {
    with_range([&](auto range) {
      const Bits* x = opaque_global(static_cast<const Bits*>(rows.x) + start());
      Bits loaded[Items];
#pragma unroll
      for (int e = 0; e < Items; ++e) loaded[e] = range.read(x, e);
#pragma unroll
      for (int e = 0; e < Items; ++e) elements[range.slot(e, kPitch)] = loaded[e];
    });
    __syncwarp();
  }

  // Fills `columns`.
  __device__ __forceinline__ void sort() const {
    uint32_t words[Items];
    Order(elements + own_row() * kPitch, rows.row_len, rows.format).sort(words);
    Columns sorted;
#pragma unroll
    for (int e = 0; e < Items; e += 2) {
      sorted.pairs[e / 2] = __byte_perm(words[e], words[e + 1], 0x5410) & Order::kColumnMask * 0x10001;
    }
    reinterpret_cast<Columns*>(columns)[lane_id()] = sorted;
    __syncwarp();
  }

 private:
  struct alignas(Items >= 8 ? 16 : 8) Columns {
    uint32_t pairs[Items / 2];
  };
};

// Calls `f(Bits{}, lanes, items, grid)` for the smallest network that holds a row. The two counts are integral
// constants.
template <class Bits, int Slots, class F>
Status with_network(const Rows& rows, F f) {
  if constexpr (Slots < kMaxShortRow) {
    if (rows.row_len > Slots) return with_network<Bits, 2 * Slots>(rows, f);
  }
  constexpr int kItems = items_per_lane<Bits>(Slots), kLanes = Slots / kItems;
  const Grid grid{unsigned(ceil_div(rows.batch, kWarps * 32 / kLanes)), 32 * kWarps};
  return f(Bits{}, std::integral_constant<int, kLanes>{}, std::integral_constant<int, kItems>{}, grid);
}

template <class F>
Status with_network(const Rows& rows, F f) {
  return with_unit<8>(rows.width, [&](auto unit) { return with_network<decltype(unit), 4>(rows, f); });
}

}  // namespace baracuda::sort
