#pragma once

#include "core/workspace.hpp"
#include "sort/rows.hpp"
#include "unique/runs.hpp"

namespace baracuda::unique {

// The plain way to find_distinct: sort into scratch, then encode the runs.
struct Sorted {
  void *values, *columns, *of_sort, *of_runs;

  Sorted(int64_t batch, int64_t row_len, int width, int index_width, bool positions, Workspace& workspace)
      : values(workspace.take(batch * row_len * width)),
        columns(positions ? workspace.take(batch * row_len * index_width) : nullptr),
        of_sort(workspace.take(sort::scratch_bytes(batch, row_len, width))),
        of_runs(workspace.take(runs_scratch_bytes(batch, row_len))) {}

  Status run(Runs runs, const Context& context, Gate gate = {}) const {
    const sort::Rows rows{runs.x,     values,           columns,     runs.batch, runs.row_len,
                          runs.width, runs.index_width, runs.format, gate};
    BARACUDA_TRY(sort_rows(rows, of_sort, context));
    runs.x = values, runs.columns = columns, runs.gate = gate;
    return encode_runs(runs, of_runs, context);
  }
};

}  // namespace baracuda::unique
