// What every search does at its two ends: reading a table, and giving an answer.
#pragma once

#include "core/indices.hpp"
#include "search/tables.hpp"

namespace baracuda::search {

// One row's table.
template <class Bits>
struct Table {
  const Tables& t;
  int64_t start;

  BARACUDA_HD Table(const Tables& tables, int64_t row) : t(tables), start(row * tables.length) {}

  BARACUDA_HD const Bits* entries() const { return static_cast<const Bits*>(t.entries) + start; }

  BARACUDA_HD Bits entry(int64_t rank) const {
    if (!t.sorter) return entries()[rank];
    const int64_t index = load_index(t.sorter, t.sorter_width, start + rank);
    const bool inside = index >= 0 && index < t.length;
    if (!inside) t.fault.report(BARACUDA_FAULT_INDEX, index);
    return entries()[inside ? index : 0];
  }

  BARACUDA_HD Bits key(int64_t rank) const { return t.format.key(entry(rank)); }

  // A search counts the keys below this. To be after an entry's ties is to be before the next key.
  BARACUDA_HD Bits sought(Bits value) const { return t.format.key(value) + (t.answer == Answer::kRight); }

  // The greatest key has no next.
  BARACUDA_HD bool wrapped(Bits sought) const { return t.answer == Answer::kRight && !sought; }

  // For kFound and kMissing, given the first entry that does not come before the value, or any if there is none.
  BARACUDA_HD uint8_t membership(Bits sought, Bits next) const {
    return ((t.format.key(next) == sought) & !t.format.is_nan(next)) == (t.answer == Answer::kFound);
  }

  BARACUDA_HD void answer(int64_t at, Bits sought, int64_t rank) const {
    if (t.answer > Answer::kRight) {
      static_cast<uint8_t*>(t.answers)[at] =
          t.length ? membership(sought, entry(rank < t.length ? rank : 0)) : t.answer == Answer::kMissing;
    } else {
      store_index(t.answers, t.answer_width, at, wrapped(sought) ? t.length : rank);
    }
  }
};

}  // namespace baracuda::search
