#include <algorithm>

#include "search/table.hpp"

namespace baracuda::search {
namespace {

// Searches advance in step, with no branches, so that their loads overlap.
constexpr int kTogether = 16;

template <class Bits>
void search_row(const Tables t, int64_t row) {
  const Table<Bits> table(t, row);
  const Bits* values = static_cast<const Bits*>(t.values);
  for (int64_t first = row * t.queries, end = first + t.queries; first < end; first += kTogether) {
    const int count = std::min<int64_t>(kTogether, end - first);
    Bits keys[kTogether];
    int64_t ranks[kTogether] = {};
    for (int i = 0; i < count; ++i) keys[i] = table.sought(values[first + i]);
    for (int64_t left = t.length; left; left /= 2) {
      for (int i = 0; i < count; ++i) ranks[i] += -int64_t(table.key(ranks[i] + left / 2) < keys[i]) & (left - left / 2);
    }
    for (int i = 0; i < count; ++i) table.answer(first + i, keys[i], ranks[i]);
  }
}

}  // namespace

Status search_tables(const Tables& tables, void*, const Context&) {
  with_unit<8>(tables.width, [&](auto unit) {
    for (int64_t row = 0; row < tables.batch; ++row) search_row<decltype(unit)>(tables, row);
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::search
