// The sizes and thresholds of the kernels for runs and distinct values. They were chosen on an H100.
#pragma once

#include "core/base.hpp"

namespace baracuda::unique {

// Rows up to this length take a warp or less.
constexpr int64_t kMaxWarpRow = 192;

// Of a tile. Rows that are longer than one have a use for scratch.
constexpr uint32_t kTileThreads = 256;
constexpr int cells_per_thread(int width) { return width == 8 ? 16 : 32; }

// A row has no more parts than this, because each reads a word of every earlier one.
constexpr int64_t kMaxParts = 4096;

// A single row of this length is worth the launches that look for a faster way than sorting.
constexpr int64_t kMinRoutedRow = 1 << 21;
constexpr size_t kRouteBytes = 40;

// The most keys, from the least to the greatest, that are counted rather than sorted.
constexpr int64_t kMaxCountedRange = 1 << 24;

}  // namespace baracuda::unique
