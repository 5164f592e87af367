#include "select/scratch.hpp"

namespace baracuda::select {

// The GPU's paths fit their work to this, by taking some rows at a time.
size_t scratch_bytes(int64_t batch, int64_t row_len, int64_t count, int width) {
  if (row_len <= sort::kMaxShortRow) return 0;
  int64_t bytes = kCpuScratchPerRank * count;
  if (row_len > sort::max_block_row(width) && (row_len > kMaxUnsharedRow || count > max_block_count(width) / 2)) {
    // The lists of sampling.cu, or the keys of chunks.cu.
    bytes = std::max(bytes, std::max(row_len, std::min(batch * row_len, int64_t{1} << 28)) * width / 4);
  }
  if (count > max_block_count(width)) {
    // The copy with its columns and its order, and the scratch of its sort.
    const int64_t results = std::max(count, std::min(batch * count, kMaxCompactedItems));
    bytes = std::max(bytes, results * (width + 8) + sort::part_bytes(results, count, width));
  }
  return bytes + 2 * kCpuScratch;
}

}  // namespace baracuda::select
