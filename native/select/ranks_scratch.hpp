// The workspace for selecting one or two neighbouring ranks from each row.
#pragma once

#include "select/quantile_rows.hpp"
#include "select/rows.hpp"

namespace baracuda::select {

// Scratch that serves `count` ranks from any place in the row, the first included.
inline size_t any_rank_bytes(int64_t batch, int64_t row_len, int64_t count, int width) {
  return std::max(scratch_bytes({batch, row_len, count, width, true}),
                  scratch_bytes({batch, row_len, count, width, false}));
}

// Room for a Ranking's parts.
inline uint32_t* take_parts(int64_t row_len, Workspace& workspace) {
  return static_cast<uint32_t*>(workspace.take(row_len > sort::kMaxShortRow ? 4 * Ranking::kMaxParts : 0));
}

}  // namespace baracuda::select
