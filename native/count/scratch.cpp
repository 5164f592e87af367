#include <algorithm>

#include "count/tuning.hpp"

namespace baracuda::count {

size_t count_scratch_bytes(int64_t, int64_t row_len, int64_t bins) {
  return is_divided(row_len, std::min(bins, kMaxDividedBins)) ? divided_bytes(std::min(row_len, kMaxDivided)) : 0;
}

// A 128-bit sum and an exponent for each bin, and a few words.
size_t weigh_scratch_bytes(int64_t batch, int64_t bins) { return batch * bins * 20 + 768; }

}  // namespace baracuda::count
