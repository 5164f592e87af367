// Items in global memory, as sources: see sort/narrow.cuh. Each is read in batches, which blocks may share out.
#pragma once

#include "sort/narrow.cuh"

namespace baracuda::select {

using sort::Held;
using sort::ItemArray;
using sort::ItemOf;
using sort::Row;
using sort::Span;

// The first `length` elements of a row, as the aligned 16-byte vectors that cover them.
template <class Bits>
class Vectors {
 public:
  static constexpr uint32_t kEach = 16 / sizeof(Bits), kAll = (1u << kEach) - 1;
  union Vector {
    Bytes16 whole;
    Bits element[kEach];
  };

  __device__ __forceinline__ Vectors(const Bits* x, uint32_t length)
      : x_(x), length_(length), skew_(address(x) % 16 / sizeof(Bits)) {}

  BARACUDA_HD static uint32_t most(int64_t length) { return (length + 2 * kEach - 2) / kEach; }
  __device__ __forceinline__ uint32_t count() const { return ceil_div(uint64_t{length_} + skew_, kEach); }

  // Of a vector's first element. It wraps around for the cells before the row.
  __device__ __forceinline__ uint32_t column(uint32_t vector) const { return vector * kEach - skew_; }

  // Loads the vectors `which(i)`, with `filler` for the cells outside the row. For up to 32 elements, it returns a mask
  // whose clear bits are those cells.
  template <int N, class Which>
  __device__ __forceinline__ uint32_t load(Vector (&vectors)[N], Which which, Bits filler = 0) const {
    const uint32_t first_whole = skew_ != 0, end_whole = (uint64_t{length_} + skew_) / kEach;
    const auto* aligned = opaque_global(reinterpret_cast<const Bytes16*>(x_ - skew_));
    bool whole = true;
#pragma unroll
    for (int i = 0; i < N; ++i) {
      const bool inside = which(i) >= first_whole && which(i) < end_whole;
      if (inside) vectors[i].whole = aligned[which(i)];
      whole &= inside;
    }
    uint32_t valid = ~0u;
    if (whole) return valid;
#pragma unroll
    for (int i = 0; i < N; ++i) {
      if (which(i) >= first_whole && which(i) < end_whole) continue;
      const Edge edge = load_edge(x_, length_, int64_t{which(i)} * kEach - skew_, filler);
      vectors[i].whole = edge.bytes;
      valid &= ~(edge.missing << i * kEach % 32);
    }
    return valid;
  }

 private:
  struct Edge {
    Bytes16 bytes;
    uint32_t missing;
  };

  __device__ __forceinline__ static Edge load_edge(const Bits* x, uint32_t length, int64_t first, Bits filler) {
    const uint32_t from = first < 0 ? -first : 0, to = max(min(length - first, int64_t{kEach}), int64_t{0});
    Vector vector;
#pragma unroll
    for (uint32_t e = 0; e < kEach; ++e) vector.element[e] = e >= from && e < to ? x[first + e] : filler;
    return {vector.whole, kAll & ((~0u << to) | ~(~0u << from))};
  }

  const Bits* x_;
  uint32_t length_, skew_;
};

// A row, or some of its chunks.
template <class Bits>
struct RowSource {
  using Item = ItemOf<Bits>;
  static constexpr int kVectors = std::min(int(sizeof(Bits)), 4), kItems = kVectors * Vectors<Bits>::kEach;
  Row<Bits> row;
  uint32_t length;

  __device__ __forceinline__ Vectors<Bits> vectors() const { return {row.x(), length}; }
  __device__ __forceinline__ Item operator[](uint32_t i) const { return row.item(row.x()[i], i); }

  // Shows the vectors `which(i)`, for i below kVectors.
  template <class Which, class F>
  __device__ __forceinline__ void show(Which which, F f) const {
    constexpr int kEach = Vectors<Bits>::kEach;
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

  // Each warp takes kVectors neighbouring vectors per lane, and `vector_at` says where each of the `count` lies.
  template <class At, class F>
  __device__ __forceinline__ void visit_vectors(uint32_t count, At vector_at, uint32_t part, uint32_t parts, F f) const {
    for (uint32_t start = (part * blockDim.x + 32 * warp_id()) * kVectors; start < count;
         start += parts * blockDim.x * kVectors) {
      show([&](int i) { return vector_at(start + lane_id() + 32 * i); }, f);
    }
  }

  template <class F>
  __device__ __forceinline__ void visit(F f, uint32_t part = 0, uint32_t parts = 1) const {
    visit_vectors(vectors().count(), [](uint32_t vector) { return vector; }, part, parts, f);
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

  __device__ __forceinline__ Item operator[](uint32_t i) const { return sort::make_item<Item>(keys[i], places[i]); }

  template <class F>
  __device__ __forceinline__ void visit(F f, uint32_t part = 0, uint32_t parts = 1) const {
    for (uint32_t start = (part * blockDim.x + 32 * warp_id()) * kItems; start < length;
         start += parts * blockDim.x * kItems) {
      Item items[kItems];
#pragma unroll
      for (int e = 0; e < kItems; ++e) {
        const uint32_t i = start + lane_id() + 32 * e;
        items[e] = i < length ? (*this)[i] : sort::no_item<Item>();
      }
      f(items, ~0u);
    }
  }
};

// One block's batches of a source.
template <class Source>
struct Share {
  const Source& source;
  uint32_t part, parts;

  template <class F>
  __device__ __forceinline__ void visit(F f) const {
    source.visit(f, part, parts);
  }
};

}  // namespace baracuda::select
