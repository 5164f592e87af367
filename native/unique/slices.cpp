#include "unique/slices.hpp"

#include <algorithm>

#include "copy/copy.hpp"
#include "unique/steps.hpp"

namespace baracuda::unique {

Slices::Slices(const Runs& runs, bool sorts, Workspace& workspace) : sorts_(sorts) {
  const int64_t n = runs.row_len, rows = n ? std::max<int64_t>(runs.batch, 1) : 1, pairs = ceil_div(rows, 2);
  const int index_width = runs.index_width;
  ranks_ = workspace.take(rows * n * index_width);
  keys_ = workspace.take_array<uint64_t>(pairs * n);
  firsts_ = workspace.take(n * index_width);
  total_ = workspace.take(index_width);
  scratch_ = sorts ? workspace.take(std::max(distinct_scratch_bytes(rows, n, runs.width, index_width, true),
                                             distinct_scratch_bytes(pairs, n, 8, index_width, true)))
                   : workspace.take_spare(runs_scratch_bytes(rows, n));
}

Status Slices::rank(const Runs& round, const Context& context) const {
  return sorts_ ? find_distinct(round, scratch_, context) : encode_runs(round, scratch_, context);
}

Status Slices::run(const Runs& runs, const NumberFormat& element, const Context& context) const {
  const int64_t n = runs.row_len;
  if (!n) return copy::fill(runs.totals, runs.totals != nullptr, runs.index_width, 0, context);
  Runs round{};
  round.x = runs.x, round.batch = runs.batch, round.row_len = n, round.inverse = ranks_;
  round.width = runs.width, round.index_width = runs.index_width, round.format = runs.format;
  while (round.batch != 1) {
    const int64_t pairs = std::max<int64_t>(ceil_div(round.batch, 2), 1);
    if (round.batch) BARACUDA_TRY(rank(round, context));
    BARACUDA_TRY(for_each(pairs * n, PairRanks{ranks_, keys_, round.batch, n, runs.index_width}, context));
    round.x = keys_, round.batch = pairs, round.width = 8;
    sort::key_format(BARACUDA_U64, round.format);
  }
  round.capacity = std::min(runs.capacity, n);
  round.counts = runs.counts, round.inverse = runs.inverse;
  round.firsts = runs.firsts ? runs.firsts : firsts_, round.totals = runs.totals ? runs.totals : total_;
  BARACUDA_TRY(rank(round, context));
  const GatherSlices gather{runs.x,        runs.values,    round.firsts, round.totals,    n,
                            runs.capacity, round.capacity, element,      runs.index_width};
  return for_each(runs.values ? runs.batch * round.capacity : 0, gather, context);
}

}  // namespace baracuda::unique
