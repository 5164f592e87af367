#include "core/indices.hpp"
#include "unique/sorted.hpp"

namespace baracuda::unique {
namespace {

// Finding where a block's runs start needs no branch, which matters when their lengths are random.
constexpr int kBlock = 512;

template <class Bits>
void encode_row(const Runs r, int64_t row) {
  const int64_t begin = row * r.row_len, slots = row * r.capacity;
  const Bits* x = static_cast<const Bits*>(r.x) + begin;
  const auto column = [&](int64_t i) { return r.columns ? load_index(r.columns, r.index_width, begin + i) : i; };
  int64_t total = 0, start = 0;  // of the runs so far, and of the last of them
  const auto end_run = [&](int64_t end) {
    if (r.counts && total && total <= r.capacity) store_index(r.counts, r.index_width, slots + total - 1, end - start);
    start = end;
  };
  for (int64_t first = 0; first < r.row_len; first += kBlock) {
    const int count = std::min<int64_t>(kBlock, r.row_len - first);
    bool is_head[kBlock];
    is_head[0] = true;
    for (int i = !first; i < count; ++i) {
      is_head[i] = (r.format.key(x[first + i]) != r.format.key(x[first + i - 1])) | r.format.is_nan(x[first + i]);
    }
    int heads[kBlock], found = 0;
    for (int i = 0; i < count; ++i) heads[found] = i, found += is_head[i];
    for (int64_t i = 0, run = total - 1; i < count && r.inverse; ++i) {
      store_index(r.inverse, r.index_width, begin + column(first + i), run += is_head[i]);
    }
    for (int h = 0; h < found; ++h, ++total) {
      end_run(first + heads[h]);
      if (total >= r.capacity) continue;
      if (r.values) static_cast<Bits*>(r.values)[slots + total] = x[start];
      if (r.firsts) store_index(r.firsts, r.index_width, slots + total, column(start));
    }
  }
  end_run(r.row_len);
  if (r.totals) store_index(r.totals, r.index_width, row, total);
}

}  // namespace

Status encode_runs(const Runs& runs, void*, const Context&) {
  with_unit<8>(runs.width, [&](auto unit) {
    for (int64_t row = 0; row < runs.batch; ++row) encode_row<decltype(unit)>(runs, row);
  });
  return BARACUDA_SUCCESS;
}

Status find_distinct(const Runs& runs, void* scratch, const Context& context) {
  Workspace workspace(scratch);
  const Sorted sorted(runs.batch, runs.row_len, runs.width, runs.index_width, runs.firsts || runs.inverse, workspace);
  return sorted.run(runs, context);
}

}  // namespace baracuda::unique
