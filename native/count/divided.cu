#include "count/divided.cuh"

#include "count/any_reader.cuh"

namespace baracuda::count {
namespace {

constexpr uint32_t kBucketBins = 1 << kLogBucketBins;
constexpr int kVectors = 4;

// One bucket's runs in up to kMaxRuns tiles, as the aligned vectors that cover them, numbered run after run.
class Runs {
 public:
  static constexpr uint32_t kEach = 8, kPerThread = 2, kMaxRuns = kPerThread * kTileThreads;
  union Vector {
    Bytes16 whole;
    uint16_t item[kEach];
  };

  // Lists the runs in the tiles `first`, `first + step` and so on, and returns the number of vectors. Ends with a
  // barrier.
  __device__ __forceinline__ uint32_t find(const Tiles& tiles, uint32_t buckets, uint32_t bucket, uint32_t first,
                                           uint32_t step) {
    uint32_t vectors[kPerThread], sum = 0;
#pragma unroll
    for (uint32_t i = 0; i < kPerThread; ++i) {
      const uint32_t run = threadIdx.x * kPerThread + i, tile = first + run * step;
      const uint16_t* at = tiles.starts + tile * (buckets + 1) + bucket;
      const uint32_t start = tile < tiles.count ? at[0] : 0, end = tile < tiles.count ? at[1] : 0;
      bounds_[run] = start | end << 16;
      sum += vectors[i] = start < end ? ceil_div(end, kEach) - start / kEach : 0;
    }
    Sums sums = sum_threads(sum);
#pragma unroll
    for (uint32_t i = 0; i < kPerThread; ++i)
      before_[threadIdx.x * kPerThread + i] = sums.before, sums.before += vectors[i];
    __syncthreads();
    return sums.total;
  }

  // Loads the vectors `number`, `number + 32` and so on, of `count`. Returns a bit for each item that is the bucket's.
  template <int N>
  __device__ __forceinline__ uint32_t load(const Tiles& tiles, uint32_t first, uint32_t step, uint32_t number,
                                           uint32_t count, Vector (&vectors)[N]) const {
    static_assert(N * kEach <= 32);
    uint32_t runs[N] = {}, valid = 0;
#pragma unroll
    for (uint32_t half = kMaxRuns / 2; half; half /= 2) {
#pragma unroll
      for (int i = 0; i < N; ++i) runs[i] += before_[runs[i] + half] <= number + 32 * i ? half : 0;
    }
#pragma unroll
    for (int i = 0; i < N; ++i) {
      const uint32_t start = bounds_[runs[i]] & 0xffff, end = bounds_[runs[i]] >> 16;
      const uint32_t at = (start / kEach + number + 32 * i - before_[runs[i]]) * kEach;
      vectors[i].whole = {};
      if (number + 32 * i >= count) continue;
      vectors[i].whole = *reinterpret_cast<const Bytes16*>(tiles.items + ((first + runs[i] * step) * kTile + at));
      valid |= ((1u << min(end - at, kEach)) - (1u << (max(start, at) - at))) << i * kEach;
    }
    return valid;
  }

 private:
  uint32_t before_[kMaxRuns];  // the vectors of the earlier runs
  uint32_t bounds_[kMaxRuns];  // its start, under its end
};

struct BucketMemory {
  alignas(16) uint32_t counters[kBucketBins + 4];  // One more takes the items of other buckets.
  Runs runs;
  Bytes16 piece;
};

struct Counting {
  Divided d;
  uint32_t quota;  // the items of a piece of a bucket
};

// Mapping: a block per piece. Piece i of n has every nth tile, so that a bucket that lies in few is still shared out.
__global__ __launch_bounds__(kTileThreads, 3) void count_pieces(const __grid_constant__ Counting p) {
  auto& memory = *reinterpret_cast<BucketMemory*>(dynamic_shared());
  const Tiles& tiles = p.d.tiles;
  await_inputs();
  const uint32_t buckets = p.d.buckets();
  if (!buckets) return;
  Bytes16 pieces = reinterpret_cast<const Bytes16*>(tiles.totals)[threadIdx.x];
#pragma unroll
  for (uint32_t& count : pieces.word) count = ceil_div(count, p.quota);
  Sums sums = sum_threads(pieces.word[0] + pieces.word[1] + pieces.word[2] + pieces.word[3]);
  if (blockIdx.x >= sums.total) return;
#pragma unroll
  for (uint32_t i = 0; i < 4; sums.before += pieces.word[i++]) {
    if (blockIdx.x - sums.before < pieces.word[i])
      memory.piece = {4 * threadIdx.x + i, blockIdx.x - sums.before, pieces.word[i]};
  }
  clear_shared(memory.counters, kBucketBins);
  __syncthreads();
  const uint32_t bucket = memory.piece.word[0], step = memory.piece.word[2];
  for (uint32_t first = memory.piece.word[1]; first < tiles.count; first += step * Runs::kMaxRuns) {
    const uint32_t count = memory.runs.find(tiles, buckets, bucket, first, step);
#pragma unroll 1
    for (uint32_t start = warp_id() * 32 * kVectors; start < count; start += kTileThreads * kVectors) {
      Runs::Vector vectors[kVectors];
      const uint32_t valid = memory.runs.load(tiles, first, step, start + lane_id(), count, vectors);
#pragma unroll
      for (uint32_t e = 0; e < kVectors * Runs::kEach; ++e) {
        const uint32_t own = vectors[e / Runs::kEach].item[e % Runs::kEach] % kBucketBins;
        atomicAdd(memory.counters + (valid >> e & 1 ? own : kBucketBins), 1);
      }
    }
    __syncthreads();
  }
#pragma unroll 4
  for (uint32_t i = threadIdx.x; i < kBucketBins; i += kTileThreads) {
    if (memory.counters[i]) p.d.results.add(p.d.base + bucket * kBucketBins + i, memory.counters[i]);
  }
}

}  // namespace

Status count_buckets(const Divided& d, const Context& context) {
  const uint32_t quota = std::max(d.count / (6 * multiprocessors()), 2 * kTile);
  const unsigned blocks = d.count / quota + ceil_div(d.bins, kBucketBins);
  return launch(count_pieces, {blocks, kTileThreads, sizeof(BucketMemory)}, Counting{d, quota}, context);
}

Status count_divided(const Samples& s, const Indices& results, void* scratch, const Context& context) {
  BARACUDA_TRY(clear(results.array, s.batch * s.bins * results.width, context));
  for (int64_t row = 0; row < s.batch; ++row) {
    BARACUDA_TRY(with_reader<false>(s, [&](auto reader) {
      using Reader = typename decltype(reader)::Type;
      return divide_and_count<Reader>(typename Reader::Source(s), s.format.width, row * s.row_len, s.row_len,
                                      {s.bins, nullptr, results, row * s.bins}, scratch, context);
    }));
  }
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::count
