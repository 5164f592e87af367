// The copy engine's thresholds. The timings that chose them are from an H200, in microseconds.
#pragma once

#include <cstdint>

namespace baracuda::copy {

// Below this a copy is all latency, and tiles only add to it: 128x129 f32 transposes in 1.4, or 1.6 tiled, but
// 256x257 in 1.9 or 1.7.
constexpr int64_t kSmallElements = 32768;

// Rows of at least this many bytes need no tiles: those of whole sectors, and others, whose ends are ragged. Permuting
// ragged rows of 1021 bytes reaches 80% of copy speed without tiles and 58% with, but rows of 258 69% and 82%.
constexpr int64_t kAlignedRowBytes = 128;
constexpr int64_t kRaggedRowBytes = 448;

// Fewer elements than this do not fill a GPU at one per thread.
constexpr int64_t kLeastPairedElements = 1 << 19;

// With more axes than this, finding an element takes about as long as loading it.
constexpr int kFewAxes = 4;

// Where tiles do not pay, rows of at least this many bytes go by vectors rather than by elements.
constexpr int64_t kVectorRowBytes = 64;

// A masked or joined source of this many elements that is not in the destination's order is worth a launch of its own.
constexpr int64_t kLeastTurnedElements = 1 << 18;

constexpr unsigned kStitchThreads = 256;

// Segments that are shorter than this are looked up element by element.
constexpr int64_t kShortSegmentBytes = 6;

constexpr int kTileThreads = 256;
constexpr int kTileBlocksPerSm = 5;  // On an H100, 4 did as well and 6 a little worse.

// Transposing 8192x8192 f32 takes 139, 130 and 132 with tiles of 8, 16 and 32 KB.
constexpr int64_t kTileBytes = 16384;

// Tiles that take long to set up are larger: padding 128x128 bf16 images takes 70, against 78 with 16 KB.
constexpr int64_t kCostlyTileBytes = 32768;

// How a tile grows.
struct Growth {
  int64_t bytes;
  int skew_in_halves = 2;     // the length of its destination runs over that of its source runs
  int stretch_in_halves = 2;  // It takes a whole axis that is up to this much longer than it would have been.
};

// Where axes are short and odd, the usual tile may leave slivers, or cut runs short. A large copy tries these too, and
// takes one whose cost is clearly less.
constexpr Growth kOtherGrowths[] = {{24576, 4, 4}, {32768, 8, 4}, {12288, 1, 3}, {24576, 2, 3}};
constexpr double kCostToBeat = 0.97;

// The costs, in bytes copied, are a least-squares fit to 400 random permutations with 49 tiles each. A tile has the
// first three, and the last is for each byte copied and each of a block's shared memory.
constexpr double kAxisCost = 1540, kSourceRunCost = 20, kRunEndsCost = 83, kSharedByteCost = 1e-5;

// Small copies get smaller tiles, to reach every SM.
constexpr int64_t kWantedTiles = 512;
constexpr int64_t kMinTileBytes = 4096;

// A line that was fetched this many bytes of tiles ago may have left L2. On an H100, reversing the axes of 301x403x505
// f32 takes 180 with the tiles that share lines run together, and 215 without.
constexpr int64_t kFarBytes = 8 << 20;

// Tiles overlap if their destination runs are shorter than this. Transposing 8191x8193 bf16 takes 80, or 90 without.
constexpr int64_t kOverlapRunBytes = 2048;

// Destination runs of this length start their vectors on a sector. Shorter ones would have too many elements before it.
constexpr int64_t kSectorHeadRunBytes = 1024;

// Misaligned source runs load through L1 if a block's shared memory is at most this, which leaves L1 enough room.
// That takes the same transpose to 74. With larger blocks it takes 90.
constexpr int64_t kThroughL1SharedBytes = 26 * 1024;

}  // namespace baracuda::copy
