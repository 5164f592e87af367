#pragma once

#include "sort/items.cuh"

namespace baracuda::select {

// A map from elements to words that rise as their keys do, in three instructions where a key takes seven. It tells
// apart what keys do not: the two zeros, and NaNs. The negative NaNs, which come out lowest, wrap around to join the
// others. An element is given in the top of its word, and the bits under it may be anything.
template <class Bits>
class RoughOrder {
 public:
  using Word = sort::KeyOf<sort::ItemOf<Bits>>;

  __device__ __forceinline__ explicit RoughOrder(const sort::KeyFormat& format) : format_(format) {
    const Word descending = -Word(format.flip & 1);
    negatives_ = floating() ? ~Word{0} >> 1 : 0;
    direction_ = descending | 1;
    offset_ = Word(floating() ? format.largest + 1 : format.flip ^ descending) << kSpare ^ descending;
  }

  __device__ __forceinline__ Word operator()(Word bits) const { return flip_negatives(bits) * direction_ + offset_; }
  __device__ __forceinline__ Bits element(Word word) const {
    return flip_negatives((word - offset_) * direction_) >> kSpare;
  }

  // Every element with a word under `first` has a key under `low`, and the same above `last` and `high`.
  __device__ __forceinline__ void enclose(Word low, Word high, Word& first, Word& last) const {
    // The keys from `least` to `greatest` each stand for an element. Booleans have no such range.
    Word least = 0, greatest = Bits(-1);
    if (floating()) {
      const Word top = format_.key(Bits(format_.largest)),
                 bottom = format_.key(Bits(~format_.magnitude | format_.largest));
      least = min(top, bottom), greatest = max(top, bottom);
    } else if (!format_.largest) {
      least = ~Word{0}, greatest = 0;
    }
    const auto word_of = [&](Word key, Word toward_other_zero) {
      const Word bits = format_.element(Bits(min(max(key, least), greatest)));
      return ((*this)(bits << kSpare) >> kSpare) + (floating() && !bits ? toward_other_zero : 0);
    };
    first = low <= least ? 0 : word_of(low, ~Word{0}) << kSpare;
    last = high >= greatest ? ~Word{0} : ~(~word_of(high, 1) << kSpare);
  }

 private:
  static constexpr int kSpare = 8 * (sizeof(Word) - sizeof(Bits));

  __device__ __forceinline__ bool floating() const { return format_.magnitude != ~uint64_t{0}; }
  __device__ __forceinline__ Word flip_negatives(Word bits) const {
    return bits ^ (std::make_signed_t<Word>(bits) >> (8 * sizeof(Word) - 1) & negatives_);
  }

  const sort::KeyFormat& format_;
  Word negatives_, direction_, offset_;
};

}  // namespace baracuda::select
