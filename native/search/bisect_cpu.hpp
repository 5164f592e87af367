// Binary searches that advance in step, with no branches, so that their loads overlap.
#pragma once

#include <algorithm>
#include <cstdint>

namespace baracuda::search {

// The `Together` searches from `first` on, whose state fits the registers.
template <int Together, class Rank, class IsBefore>
void bisect_together(Rank* ranks, int first, int64_t length, IsBefore is_before) {
  int64_t found[Together] = {};
  for (int64_t left = length; left; left /= 2) {
    const int64_t half = left / 2, step = left - half;
    for (int i = 0; i < Together; ++i) found[i] += step & -int64_t(is_before(found[i] + half, first + i));
  }
  std::copy_n(found, Together, ranks + first);
}

// Sets each of `count` ranks to the number of leading entries, of `length`, for which `is_before(entry, i)` holds.
template <class Rank, class IsBefore>
void bisect(Rank* ranks, int count, int64_t length, IsBefore is_before) {
  int first = 0;
  for (; first + 8 <= count; first += 8) bisect_together<8>(ranks, first, length, is_before);
  for (; first < count; ++first) bisect_together<1>(ranks, first, length, is_before);
}

}  // namespace baracuda::search
