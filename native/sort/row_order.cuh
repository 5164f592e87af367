// Finds the stable order of a row with a network that sorts single words.
//
// A word is a prefix of the key above the element's column. An exchange then costs two instructions, where a
// (key, column) pair costs six or more, and the column breaks ties, so any network is stable. Keys of 8 and 16
// bits fit whole. For wider keys the prefix is the top bits of the key's distance from the row's least key, so
// the words are in the right order except inside runs of equal prefixes. Those runs are put right in two ways:
//
// 1. A few rounds of swapping neighbours by their full keys. That settles the pairs and triples that
//    ordinary data has.
// 2. Failing that, each word becomes (number of its run, next key bits that differ, column) and the network
//    runs again. A 32-bit key needs that once at most, and a 64-bit key four times.
#pragma once

#include "sort/keys.hpp"
#include "sort/network.cuh"

namespace baracuda::sort {

template <class Bits, int Lanes, int Items>
class RowOrder {
 public:
  static constexpr int kSlots = Lanes * Items;
  static constexpr uint32_t kColumnMask = kSlots - 1;

  // `row` is in shared memory, with `length` elements and room for kSlots. A group of several lanes or more
  // than 4 items takes only rows that fill more than half its slots.
  __device__ __forceinline__ RowOrder(const Bits* row, int length, const KeyFormat& format)
      : row_(row), format_(format), length_(length), lane_(threadIdx.x % Lanes) {}

  // Leaves the column of rank lane * Items + e in the low bits of words[e].
  __device__ __forceinline__ void sort(uint32_t (&words)[Items]) {
    const bool exact = make_words(words);
    while (true) {
      sort_in_group<Lanes>(words);
      if constexpr (kWholeKeys) {
        return;
      } else {
        if (!__any_sync(kWholeWarp, shares_prefix(words) && !exact)) return;
        ranks_ = opaque(length_ - lane_ * Items);
        Bits keys[Items];  // as distances from the least
#pragma unroll
        for (int e = 0; e < Items; ++e) {
          // An empty slot reads some cell of the row and gets the greatest key, with no branch.
          keys[e] = (format_.key(row_[words[e] & kColumnMask]) - least_) | (has_rank(e) ? 0 : Bits(-1));
        }
        if (settle(words, keys)) return;
        ranks_ = opaque(ranks_);
        refine(words, keys);
      }
    }
  }

 private:
  static constexpr bool kWholeKeys = sizeof(Bits) <= 2;
  static constexpr int kKeyBits = 8 * sizeof(Bits);
  static constexpr int kColumnBits = __builtin_ctz(kSlots);
  static constexpr uint32_t kEmpty = ~0u;  // An empty slot sorts after every element, NaN included.
  static constexpr int kSettleRounds = 3;

  __device__ __forceinline__ bool has_column(int e) const {
    return (kSlots > 4 && e < Items / 2) || e * Lanes < length_ - lane_;
  }
  __device__ __forceinline__ bool has_rank(int e) const { return e < ranks_; }

  __device__ __forceinline__ static int leading_zeros(Bits bits) {
    return sizeof(Bits) == 8 ? __clzll(bits | 1) : __clz(bits | 1);
  }

  // The 32 bits that follow the first `skip`.
  __device__ __forceinline__ uint32_t digits(Bits key, int skip) const { return (key << skip) >> (kKeyBits - 32); }

  // Returns whether the prefixes are the whole keys.
  __device__ __forceinline__ bool make_words(uint32_t (&words)[Items]) {
    Bits keys[Items];
#pragma unroll
    for (int e = 0; e < Items; ++e) keys[e] = format_.key(row_[e * Lanes + lane_]);
    int skip = 0;
    if constexpr (!kWholeKeys) {
      Bits least = keys[0], greatest = keys[0];
#pragma unroll
      for (int e = 1; e < Items; ++e) {
        const Bits key = has_column(e) ? keys[e] : keys[0];
        least = min(least, key);
        greatest = max(greatest, key);
      }
      least_ = reduce_group<Lanes>(least, [](Bits a, Bits b) { return min(a, b); });
      skip = leading_zeros(reduce_group<Lanes>(greatest, [](Bits a, Bits b) { return max(a, b); }) - least_);
    }
#pragma unroll
    for (int e = 0; e < Items; ++e) {
      uint32_t prefix;
      if constexpr (kWholeKeys) {
        prefix = uint32_t{keys[e]} << 16;
      } else {
        prefix = digits(keys[e] - least_, skip) & ~kColumnMask;
      }
      words[e] = has_column(e) ? prefix + e * Lanes + lane_ : kEmpty;
    }
    return kKeyBits - skip <= 32 - kColumnBits;
  }

  // The first item of the next lane, or `none` in the group's last.
  template <class T>
  __device__ __forceinline__ T next(T first, T none) const {
    if constexpr (Lanes == 1) return none;
    const T value = __shfl_down_sync(kWholeWarp, first, 1);
    return lane_ == Lanes - 1 ? none : value;
  }

  // The last item of the previous lane, or `none` in the group's first.
  template <class T>
  __device__ __forceinline__ T previous(T last, T none) const {
    if constexpr (Lanes == 1) return none;
    const T value = __shfl_up_sync(kWholeWarp, last, 1);
    return lane_ == 0 ? none : value;
  }

  __device__ __forceinline__ bool shares_prefix(const uint32_t (&words)[Items]) const {
    // Subtracting 1 takes equal words, which are empty slots, out of the minimum.
    uint32_t closest = (words[Items - 1] ^ next(words[0], words[Items - 1])) - 1;
#pragma unroll
    for (int e = 1; e < Items; ++e) closest = min(closest, (words[e - 1] ^ words[e]) - 1);
    return closest < kColumnMask;
  }

  // Swaps only neighbours that are strictly out of order, so ties stay in column order.
  // Returns whether every row of the warp is now sorted.
  __device__ __forceinline__ bool settle(uint32_t (&words)[Items], Bits (&keys)[Items]) const {
    const auto exchange = [&](int e) {
      const bool swap = keys[e] > keys[e + 1];
      const Bits key = keys[e];
      const uint32_t word = words[e];
      keys[e] = swap ? keys[e + 1] : key;
      keys[e + 1] = swap ? key : keys[e + 1];
      words[e] = swap ? words[e + 1] : word;
      words[e + 1] = swap ? word : words[e + 1];
    };
#pragma unroll 1
    for (int round = 0;; ++round) {
      bool unsorted = keys[Items - 1] > next(keys[0], Bits(-1));
#pragma unroll
      for (int e = 1; e < Items; ++e) unsorted |= keys[e - 1] > keys[e];
      if (!__any_sync(kWholeWarp, unsorted)) return true;
      if (round == kSettleRounds) return false;
#pragma unroll
      for (int e = 0; e < Items; e += 2) exchange(e);
#pragma unroll
      for (int e = 1; e < Items - 1; e += 2) exchange(e);
      const Bits key_after = next(keys[0], Bits(-1)), key_before = previous(keys[Items - 1], Bits(0));
      const uint32_t word_after = next(words[0], 0u), word_before = previous(words[Items - 1], 0u);
      if (key_before > keys[0]) keys[0] = key_before, words[0] = word_before;
      if (key_after < keys[Items - 1]) keys[Items - 1] = key_after, words[Items - 1] = word_after;
    }
  }

  __device__ __forceinline__ void refine(uint32_t (&words)[Items], const Bits (&keys)[Items]) const {
    uint32_t word_before = previous(words[Items - 1], words[0]);
    Bits key_before = previous(keys[Items - 1], keys[0]);
    uint32_t run_starts = 0;  // one bit per item
    Bits differing = 0;       // the bits in which two keys of some run differ
#pragma unroll
    for (int e = 0; e < Items; ++e) {
      const bool starts = (words[e] ^ word_before) > kColumnMask;
      run_starts |= uint32_t{starts} << e;
      differing |= (keys[e] ^ key_before) & (!starts & has_rank(e) ? Bits(-1) : 0);
      word_before = words[e];
      key_before = keys[e];
    }
    const int skip = leading_zeros(reduce_group<Lanes>(differing, [](Bits a, Bits b) { return a | b; }));
    uint32_t run = sum_before<Lanes, uint32_t>(__popc(run_starts));
#pragma unroll
    for (int e = 0; e < Items; ++e) {
      run += run_starts >> e & 1;
      const uint32_t prefix = __funnelshift_r(digits(keys[e], skip), run, kColumnBits) & ~kColumnMask;
      words[e] = has_rank(e) ? prefix | (words[e] & kColumnMask) : kEmpty;
    }
  }

  const Bits* row_;
  const KeyFormat& format_;
  int length_, lane_;
  int ranks_;  // from this lane's first to the end of the row
  Bits least_ = 0;
};

}  // namespace baracuda::sort
