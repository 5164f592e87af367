#include "count/samples.hpp"

namespace baracuda::count {

size_t count_scratch_bytes(int64_t batch, int64_t row_len, int64_t bins) { return bins > 65536 ? 3 * row_len : 0; }

size_t weigh_scratch_bytes(int64_t batch, int64_t bins) { return batch * bins * 40 + 512; }

}  // namespace baracuda::count
