// The limits of the GPU's selection that decide its scratch.
#pragma once

#include "select/rows.hpp"

namespace baracuda::select {

// The most ranks that one block selects from a row that does not fit it. The rest of its room is for the error of a
// sample.
constexpr int64_t max_block_count(int width) { return sort::max_block_row(width) * 5 / 8; }

// A row up to this length is selected from by one block alone, if the count allows.
constexpr int64_t kMaxUnsharedRow = 16384;

// Larger counts are copied out, in as many rows at a time as have this many between them.
constexpr int64_t kMaxCompactedItems = int64_t{1} << 25;

}  // namespace baracuda::select
