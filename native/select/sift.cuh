// A quicker sort::gather for rows of which little is kept.
#pragma once

#include "select/rough_order.cuh"
#include "select/sources.cuh"

namespace baracuda::select {

// Per thread and batch: 16 elements, or 64 bytes of them.
template <class Bits>
constexpr int kSiftedVectors = std::min(int(sizeof(Bits)), 4);

// The elements of a row at the columns `origin + listed[i]`, as a source.
template <class Bits, class Listed>
struct ColumnSource {
  using Item = ItemOf<Bits>;
  Row<Bits> row;
  const Listed* listed;
  uint32_t origin, length;

  __device__ __forceinline__ Item operator[](uint32_t i) const {
    const uint32_t column = origin + listed[i];
    return row.item(row.x()[column], column);
  }

  template <class F>
  __device__ __forceinline__ void visit(F f) const {
    visit_indexed<4>(*this, {}, f);
  }
};

// One pass lists the columns whose elements are roughly within the bounds, and only those become items. Returns false,
// having gathered nothing, if more than `capacity` are listed: ties with a bound all are. The list counts from `origin`.
template <class Bits, class VectorAt, class Listed>
__device__ __forceinline__ bool sift(const RowSource<Bits, VectorAt>& source, ItemOf<Bits> low, ItemOf<Bits> high,
                                     const ItemArray<ItemOf<Bits>>& to, Listed* listed, uint32_t capacity,
                                     Span<ItemOf<Bits>>& span, uint32_t origin = 0) {
  constexpr int kEach = Vectors<Bits>::kEach, kVectors = kSiftedVectors<Bits>, kCount = kVectors * kEach;
  __shared__ uint32_t count;
  if (threadIdx.x == 0) count = 0;
  const Vectors<Bits> vectors = source.vectors();
  const RoughOrder<Bits> order(source.row.rows.format);
  typename RoughOrder<Bits>::Word first, last;
  order.enclose(sort::key_of(low), sort::key_of(high), first, last);
  __syncthreads();
  uint32_t below = 0;
  source.share.for_batches(source.count, kVectors, [&](uint32_t start) {
    const auto which = [&](int i) { return source.vector_at(start + 32 * i); };
    typename Vectors<Bits>::Vector loaded[kVectors];
    const uint32_t valid = vectors.load(loaded, which) & ((1u << kCount) - 1);
    const auto word = [&](int e) { return order(loaded[e / kEach].on_top(e % kEach)); };
    uint32_t taken = ~sort::above<kCount>(last, word) & valid;
    if (first) {
      const uint32_t from_first = sort::above<kCount>(first - 1, word);
      below += __popc(~from_first & valid);
      taken &= from_first;
    }
    if (!taken) return;
    const uint32_t at = atomicAdd(&count, __popc(taken));
    if (at + __popc(taken) > capacity) return;
    for (Listed* next = listed + at; taken; taken &= taken - 1) {
      const uint32_t e = __ffs(taken) - 1;
      *next++ = which(e / kEach) * kEach + e % kEach - origin;
    }
  });
  below = sum_warps(__reduce_add_sync(kWholeWarp, below)).total;
  if (count > capacity) return false;
  span = gather(ColumnSource<Bits, Listed>{source.row, listed, vectors.column(0) + origin, count}, low, high, to, capacity);
  span.below += below;
  return true;
}

}  // namespace baracuda::select
