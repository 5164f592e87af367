#pragma once

#include "core/dtype.hpp"
#include "core/launch.cuh"

namespace baracuda {

// The first `length` elements of a row, as the aligned 16-byte vectors that cover them.
template <class Bits>
class Vectors {
 public:
  static constexpr uint32_t kEach = 16 / sizeof(Bits), kAll = (1u << kEach) - 1;
  using Word = WordOf<Bits>;
  union Vector {
    Bytes16 whole;
    Bits element[kEach];
    Word word[16 / sizeof(Word)];

    // An element in the top of a word, above anything.
    __device__ __forceinline__ Word on_top(int e) const {
      constexpr int kShared = sizeof(Word) / sizeof(Bits);
      return word[e / kShared] << 8 * sizeof(Bits) * (kShared - 1 - e % kShared);
    }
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
    uint32_t numbers[N], valid = ~0u, least = ~0u, greatest = 0;
#pragma unroll
    for (int i = 0; i < N; ++i)
      numbers[i] = which(i), least = min(least, numbers[i]), greatest = max(greatest, numbers[i]);
    if (least >= first_whole && greatest < end_whole) {
#pragma unroll
      for (int i = 0; i < N; ++i) vectors[i].whole = aligned[numbers[i]];
      return valid;
    }
    const auto is_whole = [&](int i) { return numbers[i] >= first_whole && numbers[i] < end_whole; };
#pragma unroll
    for (int i = 0; i < N; ++i) {
      vectors[i].whole = is_whole(i) ? aligned[numbers[i]] : Bytes16{};
    }
#pragma unroll
    for (int i = 0; i < N; ++i) {
      if (is_whole(i)) continue;
      const Edge edge = load_edge(x_, length_, int64_t{numbers[i]} * kEach - skew_, filler);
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

}  // namespace baracuda
