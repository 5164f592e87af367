#include "select/rows.hpp"

namespace baracuda::select {

size_t scratch_bytes(const Sizes& sizes) {
  return sizes.row_len <= sort::kMaxShortRow ? 0 : kCpuScratch + kCpuScratchPerRank * sizes.count;
}

}  // namespace baracuda::select
