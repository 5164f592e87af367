// Selects from rows of up to 1024 elements, by sorting them or, for the first few ranks, by a threshold.
#include "select/kernels.cuh"
#include "sort/items.cuh"
#include "sort/warp_rows.cuh"

namespace baracuda::select {
namespace {

using sort::kWarps;
using sort::WarpRows;

constexpr int kSets = 4;  // per lane

struct ShortRows {
  Selection s;
  uint32_t row_reciprocal, count_reciprocal;
};

// Deals a row's columns into kSets * Lanes sets. The `needed`-th least of the sets' least keys has that many elements
// at or under it, and seldom many more, so only those are ranked. Fills the first `needed` of `warp.columns`, unless
// some row of the warp has too many candidates: ties do that.
template <class Bits, int Lanes, int Items>
__device__ __forceinline__ bool rank_first(const WarpRows<Bits, Lanes, Items>& warp, uint32_t needed) {
  // A narrow key has room for its column, and then nothing ties.
  constexpr bool kNarrow = sizeof(Bits) <= 2;
  using Item = std::conditional_t<kNarrow, uint32_t, sort::ItemOf<Bits>>;
  constexpr int kHalf = 4 * sizeof(Item), kCapacity = sizeof(Bits) == 8 ? 7 * Lanes / 2 : 5 * Lanes;
  __shared__ Item all_candidates[kWarps][32 / Lanes][kCapacity + 1];
  Item* candidates = all_candidates[warp_id()][lane_id() / Lanes];
  const Bits* row = warp.elements + warp.own_row() * warp.kPitch;
  const uint32_t lane = lane_id() % Lanes;
  const auto item = [&](uint32_t column) { return Item{warp.rows.format.key(row[column])} << kHalf | column; };

  const int columns = ceil_div(int(warp.rows.row_len - lane), Lanes);
  uint32_t words[Items], least[kSets];
#pragma unroll
  for (int e = 0; e < Items; ++e) {
    words[e] = item(e * Lanes + lane) >> (2 * kHalf - 32);
    if (e >= Items / 2 && e >= columns) words[e] = ~0u;
    least[e % kSets] = e < kSets ? words[e] : min(least[e % kSets], words[e]);
  }
  sort::sort_in_group<Lanes>(least);
  const uint32_t last = needed - 1, pair[] = {last & 1 ? least[1] : least[0], last & 1 ? least[3] : least[2]};
  const uint32_t threshold = __shfl_sync(kWholeWarp, last & 2 ? pair[1] : pair[0], lane_id() - lane + last / kSets);

  uint32_t taken = ~sort::above<Items>(threshold, [&](int e) { return words[e]; }) & ~0u >> (32 - columns);
  uint32_t at = sum_before<Lanes, uint32_t>(__popc(taken));
  const uint32_t count = __shfl_sync(kWholeWarp, at + __popc(taken), lane_id() | (Lanes - 1));
  if (__any_sync(kWholeWarp, count > kCapacity)) return false;
  for (; taken; taken &= taken - 1) candidates[at++] = item((__ffs(taken) - 1) * Lanes + lane);
  __syncwarp();

  uint16_t* ranked = warp.columns + lane_id() / Lanes * warp.kSlots;
  for (uint32_t i = lane; i < count; i += 2 * Lanes) {
    const Item one = candidates[i], other = candidates[i + Lanes < count ? i + Lanes : i];
    uint32_t under_one = 0, under_other = 0;
#pragma unroll 4
    for (uint32_t j = 0; j < count; ++j) {
      under_one = sort::count_less(under_one, candidates[j], one);
      under_other = sort::count_less(under_other, candidates[j], other);
    }
    ranked[under_one] = one, ranked[under_other] = other;
  }
  __syncwarp();
  return true;
}

template <class Bits, int Lanes, int Items>
__global__ __launch_bounds__(32 * kWarps, sort::blocks_per_sm<Bits>(Items)) void select_in_warp(
    const __grid_constant__ ShortRows p) {
  const Selection& s = p.s;
  await_inputs();
  const WarpRows<Bits, Lanes, Items> warp(s.rows, p.row_reciprocal);
  if (!warp.row_count) return;
  warp.load();
  if (s.lengths) {
    const int row = lane_id() / Lanes;
    if (row < warp.row_count) {
      for (uint32_t i = s.length_of(warp.first_row + row) + lane_id() % Lanes; i < s.rows.row_len; i += Lanes) {
        warp.elements[row * warp.kPitch + i] = s.rows.format.last<Bits>();
      }
    }
    __syncwarp();
  }
  bool ranked = false;
  if constexpr (Lanes * Items >= 64) {
    if (!s.firsts && s.first + s.count <= kSets / 2 * Lanes) ranked = rank_first(warp, s.first + s.count);
  }
  if (!ranked) warp.sort();

  const uint32_t count = s.count;
  for (uint32_t i = lane_id(); i < warp.row_count * count; i += 32) {
    const uint32_t row = i * p.count_reciprocal >> 20, rank = s.first_of(warp.first_row + row) + i - row * count;
    const int64_t at = warp.first_row * count + i;
    if (s.lengths && rank >= s.length_of(warp.first_row + row)) {
      s.write_filler<Bits>(at);
      continue;
    }
    const uint32_t column = warp.columns[row * warp.kSlots + rank];
    if (s.rows.values) static_cast<Bits*>(s.rows.values)[at] = warp.elements[row * warp.kPitch + column];
    if (s.rows.indices) s.rows.write_index(at, column);
  }
}

}  // namespace

Status select_short_rows(const Selection& s, const Context& context) {
  const ShortRows p{s, sort::reciprocal(s.rows.row_len), sort::reciprocal(s.count)};
  return sort::with_network(s.rows, [&](auto unit, auto lanes, auto items, const Grid& grid) {
    return launch(select_in_warp<decltype(unit), lanes(), items()>, grid, p, context);
  });
}

}  // namespace baracuda::select
