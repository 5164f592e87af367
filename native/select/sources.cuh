// Items in memory, as sources: see sort/narrow.cuh. Each is read in batches, which blocks may share out.
#pragma once

#include "core/vectors.cuh"
#include "sort/narrow.cuh"

namespace baracuda::select {

using sort::Held;
using sort::ItemArray;
using sort::ItemOf;
using sort::Row;
using sort::Span;

// The share of a source's batches that one of several blocks takes.
struct Share {
  uint32_t part = 0, parts = 1;

  // Calls `f(first)` for each of this warp's batches of `count` things. A lane has `each`, 32 apart from its `first`.
  template <class F>
  __device__ __forceinline__ void for_batches(uint32_t count, uint32_t each, F f) const {
#pragma unroll 1
    for (uint32_t start = (part * blockDim.x + 32 * warp_id()) * each; start < count;
         start += parts * blockDim.x * each) {
      f(start + lane_id());
    }
  }
};

struct EveryVector {
  __device__ __forceinline__ uint32_t operator()(uint32_t i) const { return i; }
};

// The vectors `vector_at(i)` of a row, for i below `count`. From there on, that must be past the row.
template <class Bits, class VectorAt = EveryVector>
struct RowSource {
  using Item = ItemOf<Bits>;
  static constexpr int kEach = Vectors<Bits>::kEach, kVectors = std::max(8 / kEach, 1), kItems = kVectors * kEach;
  Row<Bits> row;
  uint32_t length, count;
  VectorAt vector_at;

  __device__ __forceinline__ static RowSource whole(const Row<Bits>& row, uint32_t length) {
    return {row, length, Vectors<Bits>(row.x(), length).count(), {}};
  }

  __device__ __forceinline__ Vectors<Bits> vectors() const { return {row.x(), length}; }
  __device__ __forceinline__ Item operator[](uint32_t i) const { return row.item(row.x()[i], i); }

  // Shows the vectors `which(i)`, for i below kVectors.
  template <class Which, class F>
  __device__ __forceinline__ void show(Which which, F f) const {
    typename Vectors<Bits>::Vector loaded[kVectors];
    const Vectors<Bits> all = vectors();
    const uint32_t valid = all.load(loaded, which);
    Item items[kItems];
#pragma unroll
    for (int e = 0; e < kItems; ++e) {
      items[e] = row.item(loaded[e / kEach].element[e % kEach], all.column(which(e / kEach)) + e % kEach);
    }
    f(items, valid);
  }

  template <class F>
  __device__ __forceinline__ void visit(F f) const {
    Share{}.for_batches(count, kVectors,
                        [&](uint32_t first) { show([&](int i) { return vector_at(first + 32 * i); }, f); });
  }
};

// Shows `source[i]` for i below its length.
template <int Items, class Source, class F>
__device__ __forceinline__ void visit_indexed(const Source& source, const Share& share, F f) {
  share.for_batches(source.length, Items, [&](uint32_t first) {
    typename Source::Item items[Items];
    uint32_t valid = 0;
#pragma unroll
    for (int e = 0; e < Items; ++e) {
      items[e] = source[min(first + 32 * e, source.length - 1)];
      valid |= uint32_t{first + 32 * e < source.length} << e;
    }
    f(items, valid);
  });
}

// Items in shared memory.
template <class ItemType>
struct ArraySource {
  using Item = ItemType;
  ItemArray<Item> array;
  uint32_t length;

  __device__ __forceinline__ Item operator[](uint32_t i) const { return array[i]; }

  template <class F>
  __device__ __forceinline__ void visit(F f) const {
    visit_indexed<2>(*this, {}, f);
  }
};

// The items that an earlier kernel kept.
template <class Bits>
struct ListSource {
  using Item = ItemOf<Bits>;
  static constexpr int kItems = 8;
  Bits* keys;
  uint32_t* places;
  uint32_t length;
  Share share;

  __device__ __forceinline__ Item operator[](uint32_t i) const { return sort::make_item<Item>(keys[i], places[i]); }

  template <class F>
  __device__ __forceinline__ void visit(F f) const {
    visit_indexed<kItems>(*this, share, f);
  }
};

}  // namespace baracuda::select
