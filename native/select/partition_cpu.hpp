// Quickselect and quicksort on distinct words. The partition has no branch on the data, which on random input
// makes these several times as fast as the standard library's. They hand over to those if the pivots are poor.
#pragma once

#include <algorithm>
#include <cstdint>

namespace baracuda::select {

constexpr int kMaxUnpartitioned = 8;

// Enough partitions for any but a contrived input, and few enough to keep the worst case O(n log n).
inline int partition_budget(uint64_t n) { return 2 * (64 - __builtin_clzll(n | 1)); }

// Puts a pivot in its sorted place, with the lesser words before it, and returns that place.
template <class Word>
Word* partition(Word* begin, Word* end) {
  const auto quarter = (end - begin) / 4;
  Word *a = begin + quarter, *b = a + quarter, *c = b + quarter;
  Word* median = (*a < *b) == (*b < *c) ? b : (*b < *a) == (*a < *c) ? a : c;
  const Word pivot = *median;
  *median = end[-1];
  Word* split = begin;
  for (Word* at = begin; at < end - 1; ++at) {
    const Word word = *at;
    *at = *split;
    *split = word;
    split += word < pivot;
  }
  end[-1] = *split;
  *split = pivot;
  return split;
}

template <class Word>
void sort_few(Word* begin, Word* end) {
  for (Word* next = begin + 1; next < end; ++next) {
    Word word = *next;
    for (Word* at = begin; at < next; ++at) {
      const Word other = *at;
      *at = word < other ? word : other;
      word = word < other ? other : word;
    }
    *next = word;
  }
}

// Does what std::nth_element does.
template <class Word>
void place_nth(Word* begin, Word* nth, Word* end) {
  for (int budget = partition_budget(end - begin); end - begin > kMaxUnpartitioned; --budget) {
    if (!budget) return std::nth_element(begin, nth, end);
    Word* split = partition(begin, end);
    if (split == nth) return;
    begin = split < nth ? split + 1 : begin;
    end = split < nth ? end : split;
  }
  sort_few(begin, end);
}

template <class Word>
void sort_words(Word* begin, Word* end, int budget) {
  while (end - begin > kMaxUnpartitioned) {
    if (!budget--) return std::sort(begin, end);
    Word* split = partition(begin, end);
    sort_words(begin, split, budget);
    begin = split + 1;
  }
  sort_few(begin, end);
}

}  // namespace baracuda::select
