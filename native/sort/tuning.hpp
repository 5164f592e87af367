// The sizes of the kernels of division.cuh. Times are of one f32 row of 64M on an H100.
#pragma once

#include <cstdlib>

#include "core/base.hpp"

#ifndef USUAL
#define USUAL 12
#endif
#undef TUNE
#define TUNE(name, value) (std::getenv(name) ? std::atoi(std::getenv(name)) : (value))

namespace baracuda::sort {

// Half the threads shorten the runs, and took 7% longer.
constexpr uint32_t kTileThreads = 512;
template <class Bits>
constexpr int kTileItems = sizeof(Bits) == 8 ? 8 : 16;
template <class Bits>
constexpr uint32_t kTile = kTileThreads * kTileItems<Bits>;

// Items per thread.
constexpr uint32_t kBucketThreads = 256;
template <class Bits>
constexpr int kUsualBucketItems = sizeof(Bits) == 8 ? 8 : USUAL;
template <class Bits>
constexpr int kMostBucketItems = sizeof(Bits) == 8 ? 12 : 16;

// Bucket sizes then vary by 18%, and fewer than one in 10,000 is too large for a block.
constexpr uint32_t kSamplesPerBucket = 32;
inline int64_t mean_bucket(int width) { return width == 8 ? TUNE("MEAN", 1600) : TUNE("MEAN", 2250); }

// The most buckets that a row is divided into at once.
#define kMaxOneLevel TUNE("ONE", 512)

}  // namespace baracuda::sort
