// Sorts one row of 4-byte keys that are spread smoothly, with no columns, in one division and one pass on chip.
//
// 1. An eighth of the row is counted into equal cells of its range. That gives a piecewise linear map from a key to a
//    bucket, which needs no search, and whose buckets vary little in size.
// 2. Tiles are put in order of bucket.
// 3. A block takes a bucket. A counting sort leaves each key near its place, and then threads merge neighbouring
//    windows in their registers until all are in order.
// Ties and tight clusters overfill a bucket or a bin. The work then stops, and the general sort takes over.
#include "count/tally.cuh"
#include "count/tiles.cuh"
#include "sort/network.cuh"
#include "unique/route.cuh"

namespace baracuda::unique {
namespace {

constexpr uint32_t kThreads = count::kTileThreads, kCapacity = count::kTile;
constexpr int kItems = count::kTileItems;
constexpr uint32_t kCells = 8192, kSampledOneIn = 8;
constexpr int kFractionBits = 5;  // of a bucket, in the map

// A bucket is read as the vectors that cover its runs, which hold three more keys for each on average.
constexpr double kSlack = 1.2;
using RunList = count::RunList<uint32_t, 4>;

constexpr uint32_t kBins = 8 * kThreads;
constexpr int kMaxRounds = 64;  // enough for a bin of 1000

struct Spread {
  const uint32_t* x;
  uint32_t* sorted;
  sort::KeyFormat format;
  uint32_t length, buckets;
  Route* route;
  count::Tiles<uint32_t> tiles;
  uint32_t* cells;  // which follow the tiles' totals

  // The same in all threads of a block. Contains a barrier.
  __device__ __forceinline__ bool stopped() const {
    return __syncthreads_or(threadIdx.x == 0 && (!route->spread || live(&route->sort)));
  }

  __device__ __forceinline__ void give_up() const { live(&route->sort) = 1; }
};

// A key's cell, above 32 bits of its place in that cell. The range is wider than the number of cells.
struct CellMap {
  uint32_t least, scale;

  __device__ __forceinline__ explicit CellMap(const count::Extremes& e)
      : least(e.least), scale((uint64_t{kCells} << 32) / (e.greatest - e.least + 1)) {}

  __device__ __forceinline__ uint64_t operator()(uint32_t key) const { return uint64_t{key - least} * scale; }
};

__global__ __launch_bounds__(1024) void sample_cells(const __grid_constant__ Spread p) {
  constexpr int kEach = 8;
  auto* cells = reinterpret_cast<uint32_t*>(dynamic_shared());
  count::clear_shared(cells, kCells);
  await_inputs();
  if (p.stopped()) return;
  const CellMap map(p.route->extremes);
  const uint32_t lines = p.length / (32 * kSampledOneIn);
  for (uint32_t first = (blockIdx.x * 32 + warp_id()) * kEach; first < lines; first += gridDim.x * 32 * kEach) {
    uint32_t bits[kEach];
#pragma unroll
    for (int e = 0; e < kEach; ++e) {
      const uint32_t line = min(first + e, lines - 1);
      bits[e] = p.x[(line * kSampledOneIn + __umulhi(line * 0x9e3779b1, kSampledOneIn)) * 32 + lane_id()];
    }
#pragma unroll
    for (int e = 0; e < kEach; ++e) atomicAdd(cells + (map(p.format.key(bits[e])) >> 32), 1);
  }
  __syncthreads();
  for (uint32_t i = threadIdx.x; i < kCells; i += blockDim.x) {
    if (cells[i]) atomicAdd(p.cells + i, cells[i]);
  }
}

struct DivideMemory {
  count::TileMemory<uint32_t> tile;
  uint32_t map[kCells];  // where each cell starts, and its size, in fractions of buckets

  __device__ __forceinline__ void make_map(const Spread& p) {
    constexpr int kEach = kCells / kThreads;
    uint32_t sizes[kEach], sum = 0;
#pragma unroll
    for (int i = 0; i < kEach; i += 4) {
      const Bytes16 four = reinterpret_cast<const Bytes16*>(p.cells)[(threadIdx.x * kEach + i) / 4];
#pragma unroll
      for (int j = 0; j < 4; ++j) sum += sizes[i + j] = four.word[j];
    }
    Sums sums = sum_threads(sum);
    const uint32_t scale = (uint64_t{(p.buckets << kFractionBits) - 1} << 32) / sums.total;
#pragma unroll
    for (int i = 0; i < kEach; ++i) {
      const uint32_t start = __umulhi(sums.before, scale), end = __umulhi(sums.before += sizes[i], scale);
      map[threadIdx.x * kEach + i] = start | (end - start) << 16;
    }
  }
};

// Mapping: blocks take tiles in turns.
__global__ __launch_bounds__(kThreads, 2) void divide_keys(const __grid_constant__ Spread p) {
  auto& memory = *reinterpret_cast<DivideMemory*>(dynamic_shared());
  __builtin_assume(blockDim.x == kThreads);
  await_inputs();
  if (p.stopped()) return;
  memory.make_map(p);
  const CellMap cell_of(p.route->extremes);
  const uint32_t filler = p.x[0];
  for (uint32_t tile = blockIdx.x; tile < p.tiles.count; tile += gridDim.x) {
    const uint32_t start = tile * p.tiles.length, own = warp_id() * 32 * kItems + lane_id();
    const int left = min(p.tiles.length, p.length - start) - own;
    const uint32_t* x = p.x + start + own;
    uint32_t keys[kItems];
#pragma unroll
    for (int e = 0; e < kItems; ++e) keys[e] = 32 * e < left ? x[32 * e] : filler;
    if (p.stopped()) return;
#pragma unroll
    for (uint32_t& key : keys) key = p.format.key(key);
    const auto bucket_of = [&](int e, uint32_t key) {
      const uint64_t place = cell_of(key);
      const uint32_t cell = memory.map[place >> 32];
      const uint32_t bucket = (sort::start_of(cell) + __umulhi(place, sort::size_of(cell))) >> kFractionBits;
      return 32 * e < opaque(left) ? bucket : p.buckets;
    };
    if (memory.tile.write(p.tiles, tile, p.buckets, keys, bucket_of, [](uint32_t key) { return key; }) > kCapacity) p.give_up();
  }
}

struct BucketMemory {
  alignas(16) uint32_t counters[kBins];
  union alignas(16) {
    uint32_t cells[kCapacity + kItems];
    RunList runs;
  };

  // Each window's vectors are shuffled, so that threads can read their own with no bank conflicts.
  __device__ __forceinline__ uint32_t& key(uint32_t i) { return cells[i ^ (i >> 3 & 28)]; }

  // Sorts the window at `first`. Unless `rough`, its halves are in order. Returns whether it was not.
  __device__ __forceinline__ bool sort_window(uint32_t first, bool rough) {
    if (!rough && key(first + kItems / 2 - 1) <= key(first + kItems / 2)) return false;
    uint32_t keys[kItems];
#pragma unroll
    for (int i = 0; i < kItems; i += 4) {
      const Bytes16 four = reinterpret_cast<Bytes16&>(key(first + i));
#pragma unroll
      for (int j = 0; j < 4; ++j) keys[i + j] = four.word[j];
    }
    if (rough) sort::sort_in_lane<0, kItems / 2>(keys), sort::sort_in_lane<kItems / 2, kItems / 2>(keys);
    sort::odd_even_merge<0, kItems, 1>(keys);
#pragma unroll
    for (int i = 0; i < kItems; i += 4) {
      reinterpret_cast<Bytes16&>(key(first + i)) = {keys[i], keys[i + 1], keys[i + 2], keys[i + 3]};
    }
    return true;
  }
};

// Mapping: a block per bucket.
__global__ __launch_bounds__(kThreads, 2) void sort_keys(const __grid_constant__ Spread p) {
  auto& memory = *reinterpret_cast<BucketMemory*>(dynamic_shared());
  __builtin_assume(blockDim.x == kThreads);
  sort::clear_counters<2>(memory.counters);
  await_inputs();
  if (p.stopped()) return;
  const uint32_t size = p.tiles.totals[blockIdx.x];
  const auto found = memory.runs.find(p.tiles, p.buckets, blockIdx.x, 0, 1);
  if (found.vectors > kCapacity / 4) return p.give_up();
  RunList::Vector vectors[kItems / 4];
  const uint32_t valid = memory.runs.load(p.tiles, 0, 1, warp_id() * 8 * kItems + lane_id(), found.vectors, vectors);
  const auto for_keys = [&](auto f) {
#pragma unroll
    for (int e = 0; e < kItems; ++e) {
      if (valid >> e & 1) f(uint32_t(opaque(vectors[e / 4].item[e % 4])));
    }
  };
  const uint32_t offset = sum_warps(__reduce_add_sync(kWholeWarp, found.earlier)).total;
  uint32_t least = ~0u, greatest = 0;
  for_keys([&](uint32_t key) { least = min(least, key), greatest = max(greatest, key); });
  block_extremes(least, greatest);
  if (!size) return;

  const int skip = __clz((greatest - least) | 1);
  const uint32_t scale = (kBins << 16) / (((greatest - least) << skip >> 16) + 1);
  const auto counter = [&](uint32_t key) { return memory.counters + __umulhi((key - least) << skip, scale); };
  for_keys([&](uint32_t key) { atomicAdd(counter(key), 1); });
  __syncthreads();
  sort::scan_counters<2>(memory.counters, true);
  __syncthreads();
  for_keys([&](uint32_t key) { memory.key(sort::start_of(atomicAdd(counter(key), 1))) = key; });
  if (size + threadIdx.x < round_up(size, kItems) + kItems) memory.key(size + threadIdx.x) = ~0u;
  __syncthreads();

#pragma unroll 1
  for (int round = 0;; ++round) {
    const uint32_t first = threadIdx.x * kItems + round % 2 * kItems / 2;
    if (!__syncthreads_or(first < size && memory.sort_window(first, round == 0))) break;
    if (round == kMaxRounds) return p.give_up();
  }
  uint32_t* sorted = p.sorted + offset;
#pragma unroll 4
  for (uint32_t i = threadIdx.x; i < size; i += kThreads) sorted[i] = p.format.element(memory.key(i));
}

}  // namespace

bool can_spread(const Runs& r) {
  return r.width == 4 && r.row_len <= kMaxSpreadRow && most_shared_bytes() >= sizeof(DivideMemory);
}

Status sort_spread(const Runs& r, Route* route, void* sorted, void* scratch, const Context& context) {
  Workspace workspace(scratch);
  const count::Tiles<uint32_t> tiles(r.x, r.row_len, workspace);
  const uint32_t buckets = ceil_div(r.row_len, int64_t((kCapacity - 3 * tiles.count) / kSlack));
  const Spread p{static_cast<const uint32_t*>(r.x), static_cast<uint32_t*>(sorted), r.format, uint32_t(r.row_len), buckets, route, tiles,
                 workspace.take_array<uint32_t>(kCells)};
  const unsigned sms = multiprocessors();
  BARACUDA_TRY(clear(tiles.totals, 4 * (count::kTileCounters + kCells), context));
  BARACUDA_TRY(launch(sample_cells, {std::min(sms, tiles.count / 4), 1024, 4 * kCells}, p, context));
  BARACUDA_TRY(launch(divide_keys, {std::min(2 * sms, tiles.count), kThreads, sizeof(DivideMemory)}, p, context));
  return launch(sort_keys, {buckets, kThreads, sizeof(BucketMemory)}, p, context);
}

}  // namespace baracuda::unique
