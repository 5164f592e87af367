#include "search/bisect_cpu.hpp"
#include "search/table.hpp"

namespace baracuda::search {
namespace {

constexpr int kBlock = 64;

template <class Bits>
void search_row(const Tables t, int64_t row) {
  const Table<Bits> table(t, row);
  const Bits* values = static_cast<const Bits*>(t.values);
  for (int64_t first = row * t.queries, end = first + t.queries; first < end; first += kBlock) {
    const int count = std::min<int64_t>(kBlock, end - first);
    Bits keys[kBlock];
    int64_t ranks[kBlock];
    for (int i = 0; i < count; ++i) keys[i] = table.sought(values[first + i]);
    bisect(ranks, count, t.length, [&](int64_t rank, int i) { return table.key(rank) < keys[i]; });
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
