#include "unique/sorted.hpp"

namespace baracuda::unique {

size_t runs_scratch_bytes(int64_t batch, int64_t row_len) {
  return row_len > 8192 ? 8 * batch * (row_len / 4096 + 2) : 0;
}

size_t distinct_scratch_bytes(int64_t batch, int64_t row_len, int width, int index_width, bool positions) {
  Workspace workspace;
  Sorted(batch, row_len, width, index_width, positions, workspace);
  return workspace.needed();
}

}  // namespace baracuda::unique
