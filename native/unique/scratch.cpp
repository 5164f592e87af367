#include "unique/sorted.hpp"
#include "unique/tuning.hpp"

namespace baracuda::unique {

size_t runs_scratch_bytes(int64_t batch, int64_t row_len) {
  constexpr int64_t kShortestTile = kTileThreads * cells_per_thread(8);
  return row_len > kShortestTile ? 8 * batch * std::min(ceil_div(row_len, kShortestTile), kMaxParts) : 0;
}

size_t distinct_scratch_bytes(int64_t batch, int64_t row_len, int width, int index_width, bool positions) {
  Workspace workspace;
  Sorted(batch, row_len, width, index_width, positions, workspace);
  workspace.take(row_len >= kMinRoutedRow ? kRouteBytes : 0);
  return workspace.needed();
}

}  // namespace baracuda::unique
