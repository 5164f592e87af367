// A quicker sort::gather for rows of which little is kept.
#pragma once

#include "select/rough_order.cuh"
#include "select/sources.cuh"

namespace baracuda::select {

// Per thread and batch: 16 elements, or 64 bytes of them.
template <class Bits>
constexpr int kSiftedVectors = std::min(int(sizeof(Bits)), 4);

// Copies to `to` the elements that are roughly within the bounds, if they fit. They are whole keys, and so neighbouring
// ranks, but ties with a bound are all taken. Each is left as its own bits above its column: see Sifted. Only `below`
// and `inside` of the result mean anything. It ends with a barrier.
template <class Bits, class VectorAt>
__device__ __forceinline__ Span<ItemOf<Bits>> sift(const RowSource<Bits, VectorAt>& source, ItemOf<Bits> low,
                                                   ItemOf<Bits> high, const ItemArray<ItemOf<Bits>>& to,
                                                   uint32_t capacity) {
  constexpr int kEach = Vectors<Bits>::kEach, kVectors = kSiftedVectors<Bits>, kCount = kVectors * kEach;
  __shared__ uint32_t count;
  if (threadIdx.x == 0) count = 0;
  const Vectors<Bits> vectors = source.vectors();
  const RoughOrder<Bits> order(source.row.rows.format);
  typename RoughOrder<Bits>::Word first, last;
  order.enclose(sort::key_of(low), sort::key_of(high), first, last);
  __syncthreads();
  uint32_t below = 0;
  Share{}.for_batches(source.count, kVectors, [&](uint32_t start) {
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
    uint32_t columns[kVectors];
#pragma unroll
    for (int i = 0; i < kVectors; ++i) columns[i] = opaque(vectors.column(which(i)));
    to.template append<kCount>(count, capacity, taken, [&](int e) {
      return sort::make_item<ItemOf<Bits>>(loaded[e / kEach].on_top(e % kEach), columns[e / kEach] + e % kEach);
    });
  });
  below = sum_warps(__reduce_add_sync(kWholeWarp, below)).total;
  return {0, 0, below, count};
}

// What sift() copied, as a source.
template <class Bits>
struct Sifted {
  using Item = ItemOf<Bits>;
  Row<Bits> row;
  ItemArray<Item> array;
  uint32_t length;

  __device__ __forceinline__ Item operator[](uint32_t i) const {
    const Item raw = array[i];
    return row.item(sort::key_of(raw) >> (4 * sizeof(Item) - 8 * sizeof(Bits)), sort::place_of(raw));
  }

  template <class F>
  __device__ __forceinline__ void visit(F f) const {
    visit_indexed<2>(*this, {}, f);
  }
};

}  // namespace baracuda::select
