#include <algorithm>

#include "search/tables.hpp"
#include "sort/indices.hpp"

namespace baracuda::search {
namespace {

// Searches advance in step, with no branches, so that their loads overlap.
constexpr int kTogether = 16;

// `key_at` gives the key of each rank of the row's table.
template <class Bits, class KeyAt>
void search_row(const Tables t, int64_t row, KeyAt key_at) {
  const Bits* values = static_cast<const Bits*>(t.values);
  const bool right = t.answer == Answer::kRight, positions = right || t.answer == Answer::kLeft;
  for (int64_t first = row * t.queries, end = first + t.queries; first < end; first += kTogether) {
    const int count = std::min<int64_t>(kTogether, end - first);
    Bits keys[kTogether];
    int64_t ranks[kTogether] = {};
    // To be after an entry's ties is to be before the next key. The greatest key has no next, and is put right below.
    for (int i = 0; i < count; ++i) keys[i] = t.format.key(values[first + i]) + right;
    for (int64_t left = t.length; left; left /= 2) {
      for (int i = 0; i < count; ++i) ranks[i] += -int64_t(key_at(ranks[i] + left / 2) < keys[i]) & (left - left / 2);
    }
    for (int i = 0; i < count; ++i) {
      if (positions) {
        store_index(t.answers, t.answer_width, first + i, right && !keys[i] ? t.length : ranks[i]);
      } else {
        const bool found = t.length && key_at(std::min(ranks[i], t.length - 1)) == keys[i];
        static_cast<uint8_t*>(t.answers)[first + i] =
            (found & !t.format.is_nan(values[first + i])) == (t.answer == Answer::kFound);
      }
    }
  }
}

template <class Bits>
void search_rows(const Tables t) {
  for (int64_t row = 0; row < t.batch; ++row) {
    const Bits* entries = static_cast<const Bits*>(t.entries) + row * t.length;
    if (!t.sorter) {
      search_row<Bits>(t, row, [&](int64_t rank) { return t.format.key(entries[rank]); });
      continue;
    }
    search_row<Bits>(t, row, [&](int64_t rank) {
      const int64_t index = load_index(t.sorter, t.sorter_width, row * t.length + rank);
      const bool inside = index >= 0 && index < t.length;
      if (!inside) t.fault.report(BARACUDA_FAULT_INDEX, index);
      return t.format.key(entries[inside ? index : 0]);
    });
  }
}

}  // namespace

Status search_tables(const Tables& tables, void*, const Context&) {
  with_unit<8>(tables.width, [&](auto unit) { search_rows<decltype(unit)>(tables); });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::search
