// The sizes and thresholds of the kernels for runs and distinct values. They were chosen on an H100.
#pragma once

#include "core/base.hpp"

namespace baracuda::unique {

// Rows up to this length take a warp or less.
constexpr int64_t kMaxWarpRow = 192;

// Of a tile that looks back. Longer rows than one tile have a use for scratch.
constexpr uint32_t kTileThreads = 256, kTile = 32 * kTileThreads;

// A single row of this length is worth the launches that look for a faster way than sorting.
constexpr int64_t kMinRoutedRow = 1 << 21;
constexpr size_t kRouteBytes = 32;

// The most keys, from the least to the greatest, that are counted rather than sorted.
constexpr int64_t kMaxCountedRange = 1 << 24;

// Past this length, spread.cu would have too many buckets.
constexpr int64_t kMaxSpreadRow = 20 << 20;

}  // namespace baracuda::unique
