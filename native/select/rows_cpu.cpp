// The CPU's selection. A candidate is one word, its key above its column, so words are distinct and their order is
// the stable one. Each path reduces the row to candidates that fit the scratch, and quickselects among those.
#include <utility>

#include "select/partition_cpu.hpp"
#include "select/rows.hpp"

namespace baracuda::select {
namespace {

// Keys are worked out, and tested as a group, this many at a time.
constexpr uint32_t kBlock = 32;
constexpr int kDigitBits = 11;

struct NarrowWord {
  uint64_t bits;

  NarrowWord() = default;
  NarrowWord(uint32_t key, uint32_t column) : bits(uint64_t{key} << 32 | column) {}
  uint32_t key() const { return bits >> 32; }
  uint32_t column() const { return bits; }
  bool operator<(const NarrowWord& other) const { return bits < other.bits; }
};

struct WideWord {
  uint64_t high;
  uint32_t low;

  WideWord() = default;
  WideWord(uint64_t key, uint32_t column) : high(key), low(column) {}
  WideWord(const WideWord&) = default;
  // By parts: a 16-byte load stalls on the two stores that have just written it.
  WideWord& operator=(const WideWord& other) {
    high = other.high;
    low = other.low;
    return *this;
  }
  uint64_t key() const { return high; }
  uint32_t column() const { return low; }
  bool operator<(const WideWord& other) const { return whole() < other.whole(); }
  unsigned __int128 whole() const { return static_cast<unsigned __int128>(high) << 64 | low; }
};

template <class Bits>
using WordOf = std::conditional_t<sizeof(Bits) == 8, WideWord, NarrowWord>;

template <class Bits>
class RowSelector {
 public:
  using Word = WordOf<Bits>;

  // `words` has room for `capacity` and one more block.
  RowSelector(const Bits* x, uint32_t n, const sort::KeyFormat& format, Word* words, size_t capacity)
      : x_(x), n_(n), format_(format), words_(words), capacity_(capacity) {}

  // Returns the `k` least words, for k from 1 to n. Whenever the candidates have doubled they are cut back to k, and
  // only keys below the greatest of those are admitted afterwards.
  const Word* least(uint32_t k, bool sorted) const {
    const size_t limit = std::min(capacity_, size_t{2} * k + kBlock);
    size_t held = 0;
    Bits worst = Bits(-1);
    for (uint64_t start = 0; start < n_; start += kBlock) {
      held += gather(start, 0, worst, words_ + held);
      if (held < limit) continue;
      place_nth(words_, words_ + k - 1, words_ + held);
      held = k;
      worst = words_[k - 1].key();
      if (!worst--) break;
    }
    if (held > k) place_nth(words_, words_ + k - 1, words_ + held);
    if (sorted) sort_words(words_, words_ + k, partition_budget(k));
    return words_;
  }

  // Returns the words of `count` ranks from `first`, for a count of 1 or 2.
  const Word* ranked(uint32_t first, uint32_t count) const {
    Range range{0, 8 * sizeof(Bits), first, n_};
    while (range.members > capacity_ && range.bits) narrow(range);
    size_t held = 0;
    uint32_t rank = range.rank;
    for (uint64_t start = 0; start < n_ && held < capacity_; start += kBlock) {
      held += gather(start, range.low, range.span(), words_ + held);
      // Equal keys arrive in their final order, so those before the rank need not be kept.
      if (!range.bits && held <= rank) rank -= std::exchange(held, 0);
    }
    Word* found = words_ + rank;
    place_nth(words_, found, words_ + held);
    if (count == 2) {
      found[1] = rank + 1 < held ? *std::min_element(found + 1, words_ + held) : least_above(range.low + range.span());
    }
    return found;
  }

 private:
  // The keys that differ from `low` only in their lowest `bits`. The element wanted has `rank` among those `members`.
  struct Range {
    Bits low;
    int bits;
    uint32_t rank, members;

    Bits span() const { return bits ? Bits(-1) >> (8 * sizeof(Bits) - bits) : 0; }
  };

  // Writes each key of the block at `start`, less `low`. Returns how many, or 0 if none is then within `span`.
  uint32_t load(uint64_t start, Bits low, Bits span, Bits (&offsets)[kBlock]) const {
    const auto load_first = [&](uint32_t count) {
      Bits any = 0;
      for (uint32_t i = 0; i < count; ++i) {
        offsets[i] = format_.key(x_[start + i]) - low;
        any |= offsets[i] <= span;
      }
      return any ? count : 0;
    };
    return n_ - start >= kBlock ? load_first(kBlock) : load_first(n_ - start);
  }

  // Appends the words of one block whose keys are from `low` to `low + span`, and returns how many.
  uint32_t gather(uint64_t start, Bits low, Bits span, Word* to) const {
    Bits offsets[kBlock];
    const uint32_t count = load(start, low, span, offsets);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; ++i) {
      to[kept] = Word(offsets[i] + low, start + i);
      kept += offsets[i] <= span;
    }
    return kept;
  }

  // Settles one more digit of the key, from a histogram of the range.
  void narrow(Range& range) const {
    constexpr uint32_t kBins = 1 << kDigitBits;
    const int shift = std::max(range.bits - kDigitBits, 0);
    const Bits low = range.low, span = range.span();
    // Keys outside the range go to spare bins, one per place in the block, so that they do not wait on each other.
    uint32_t bins[kBins + kBlock] = {};
    for (uint64_t start = 0; start < n_; start += kBlock) {
      Bits offsets[kBlock];
      const uint32_t count = load(start, low, span, offsets);
      uint32_t digits[kBlock];
      for (uint32_t i = 0; i < count; ++i) digits[i] = offsets[i] <= span ? offsets[i] >> shift : kBins + i;
      for (uint32_t i = 0; i < count; ++i) ++bins[digits[i]];
    }
    uint32_t digit = 0;
    while (range.rank >= bins[digit]) range.rank -= bins[digit++];
    range.low += Bits(digit) << shift;
    range.bits = shift;
    range.members = bins[digit];
  }

  Word least_above(Bits bound) const {
    const Word none(Bits(-1), UINT32_MAX);
    Word best = none;
    for (uint32_t i = 0; i < n_; ++i) {
      const Bits key = format_.key(x_[i]);
      best = std::min(best, key > bound ? Word(key, i) : none);
    }
    return best;
  }

  const Bits* x_;
  uint32_t n_;
  sort::KeyFormat format_;
  Word* words_;
  size_t capacity_;
};

template <class Bits>
void select_each_row(const Selection selection, WordOf<Bits>* words, size_t capacity) {
  const sort::Rows& rows = selection.rows;
  for (int64_t row = 0; row < rows.batch; ++row) {
    const Bits* x = static_cast<const Bits*>(rows.x) + row * rows.row_len;
    const uint32_t n = selection.length_of(row), first = selection.first_of(row);
    const uint32_t found = std::min<int64_t>(selection.count, n);
    const RowSelector<Bits> selector(x, n, rows.format, words, capacity);
    const auto* chosen = !found  ? words
                         : first ? selector.ranked(first, found)
                                 : selector.least(found, selection.sorted);
    const int64_t start = row * selection.count;
    for (uint32_t j = 0; j < found; ++j) {
      if (rows.values) static_cast<Bits*>(rows.values)[start + j] = x[chosen[j].column()];
      if (rows.indices) rows.write_index(start + j, chosen[j].column());
    }
    for (int64_t j = found; j < selection.count; ++j) selection.write_filler<Bits>(start + j);
  }
}

}  // namespace

Status select_rows(const Selection& selection, void* scratch, const Context&) {
  with_unit<8>(selection.rows.width, [&](auto unit) {
    using Bits = decltype(unit);
    using Word = WordOf<Bits>;
    if (selection.rows.row_len <= sort::kMaxShortRow) {
      Word words[sort::kMaxShortRow + kBlock];
      select_each_row<Bits>(selection, words, sort::kMaxShortRow);
    } else {
      const size_t room = (kCpuScratch + kCpuScratchPerRank * selection.count) / sizeof(Word);
      select_each_row<Bits>(selection, static_cast<Word*>(scratch), room - kBlock);
    }
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::select
