// The sizes of the kernels that sort long rows.
#pragma once

#include <cstdlib>

#include "sort/block_sort.cuh"

#ifndef ITEMS
#define ITEMS 16
#endif
#ifndef TILE_ITEMS
#define TILE_ITEMS 16
#endif
#ifndef TILE_THREADS
#define TILE_THREADS 512
#endif
#ifdef REGS
#define BOUNDS __maxnreg__(REGS)
#else
#define BOUNDS __launch_bounds__(kMaxSortThreads<Bits>, 1024 / kMaxSortThreads<Bits>)
#endif
#undef TUNE
#define TUNE(name, value) (std::getenv(name) ? std::atoi(std::getenv(name)) : (value))

namespace baracuda::sort {

// Per thread, in a block's sort.
template <class Bits>
constexpr int kSortItems = sizeof(Bits) == 8 ? 8 : ITEMS;

template <class Bits>
using Sorter = BlockSort<ItemOf<Bits>, kSortItems<Bits>>;

template <class Bits>
constexpr int kMaxSortThreads = max_block_row(sizeof(Bits)) / kSortItems<Bits>;

// The grid that sorts `count` items in each block.
template <class Bits>
Grid sort_grid(int64_t blocks, int64_t count) {
  const unsigned threads = ceil_div(count, 32 * kSortItems<Bits>) * 32;
  return {unsigned(blocks), threads, Sorter<Bits>::shared_bytes(threads)};
}

constexpr uint32_t kTileThreads = TILE_THREADS;
template <class Bits>
constexpr int kTileItems = sizeof(Bits) == 8 ? 8 : TILE_ITEMS;
template <class Bits>
constexpr uint32_t kTile = kTileThreads * kTileItems<Bits>;

constexpr uint32_t kSamplesPerBucket = 32;
#define kBucketCapacity TUNE("CAP", 4096)
#define kMeanBucket TUNE("MEAN", 2250)
#define kMaxOneLevel TUNE("ONE", 512)

}  // namespace baracuda::sort
