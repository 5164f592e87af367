// Divides a row into the buckets of spread.cuh.
#include "unique/spread.cuh"

namespace baracuda::unique {
namespace {

constexpr int kFractionBits = 5;  // of a bucket, in the map

// The sample's error is 2.5%, and the normal density varies by 6% either way within a cell at two deviations.
constexpr uint32_t kMeanBucket = kCapacity * 0.84;

struct DivideMemory {
  count::TileMemory<uint32_t> tile;
  uint32_t map[kCells];  // where each cell starts, above its size, in fractions of buckets

  // Each pass over a tile reads these again. Otherwise the compiler keeps what the first made of them, and spills it.
  Cells grid;
  uint32_t count;

  __device__ __forceinline__ uint32_t bucket_of(const Cells& cells, uint32_t key) const {
    const uint32_t cell = map[cells.cell(key)];
    return (cell + cells.place(key) * (cell & 0xffff)) >> (16 + kFractionBits);
  }

  // Appends the runs of the ordered tile to their buckets.
  __device__ __forceinline__ void append(const Spread& p) {
    constexpr int kEach = count::kTileCounters / kThreads;
    uint32_t starts[kEach], sizes[kEach], places[kEach];
#pragma unroll
    for (int i = 0; i < kEach; ++i) {
      const uint32_t bucket = min(i * kThreads + threadIdx.x, p.buckets);
      starts[i] = tile.start(bucket, p.buckets),
      sizes[i] = tile.start(min(bucket + 1, p.buckets), p.buckets) - starts[i];
      places[i] = sizes[i] ? atomicAdd(p.sizes + bucket, sizes[i]) : 0;
    }
    __syncthreads();
#pragma unroll
    for (int i = 0; i < kEach; ++i) {
      if (places[i] + sizes[i] > kCapacity) p.give_up(), places[i] = 0;
      tile.counters[i * kThreads + threadIdx.x] = (i * kThreads + threadIdx.x) * kCapacity + places[i] - starts[i];
    }
    __syncthreads();
    const Cells cells = grid;
    uint32_t* to = opaque_global(p.keys);
    constexpr int kGroup = 8;
    const auto place = [&](uint32_t i, uint32_t key) { return tile.counters[bucket_of(cells, key)] + i; };
    uint32_t i = threadIdx.x;
#pragma unroll 1
    for (const uint32_t end = count; i + (kGroup - 1) * kThreads < end; i += kGroup * kThreads) {
      uint32_t keys[kGroup], places[kGroup];
#pragma unroll
      for (int e = 0; e < kGroup; ++e) keys[e] = tile.ordered[i + e * kThreads];
#pragma unroll
      for (int e = 0; e < kGroup; ++e) places[e] = place(i + e * kThreads, keys[e]);
#pragma unroll
      for (int e = 0; e < kGroup; ++e) to[places[e]] = keys[e];
    }
    for (; i < count; i += kThreads) to[place(i, tile.ordered[i])] = tile.ordered[i];
  }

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
    const uint32_t fractions = p.buckets << kFractionBits;
    const uint32_t scale = (uint64_t{fractions - 1} << 32) / max(sums.total, fractions);
#pragma unroll
    for (int i = 0; i < kEach; ++i) {
      const uint32_t start = __umulhi(sums.before, scale), end = __umulhi(sums.before += sizes[i], scale);
      map[threadIdx.x * kEach + i] = start << 16 | (end - start);
    }
    __syncthreads();
    if (threadIdx.x) return;
    grid = Cells(p.route->extremes);
    stretch(0, grid.place(0), 0xffff);
    stretch(grid.cell(UINT32_MAX), 0, grid.place(UINT32_MAX));
  }

  // Gives all of a cell's share to the places from `first` to `last`, the only ones that have keys. Its start may wrap.
  __device__ __forceinline__ void stretch(uint32_t cell, uint32_t first, uint32_t last) {
    const uint32_t size = min((map[cell] << 16) / (last - first + 1), 0xffffu);
    map[cell] = ((map[cell] >> 16) - (first * size >> 16)) << 16 | size;
  }
};

// Mapping: blocks take tiles in turns.
__global__ __launch_bounds__(kThreads, 2) void divide_keys(const __grid_constant__ Spread p) {
  auto& memory = *reinterpret_cast<DivideMemory*>(dynamic_shared());
  __builtin_assume(blockDim.x == kThreads);
  await_inputs();
  if (p.stopped()) return;
  memory.make_map(p);
  const uint32_t length = p.length();
  for (uint32_t start = blockIdx.x * kCapacity; start < length; start += gridDim.x * kCapacity) {
    const uint32_t* x = opaque_global(p.elements() + start);
    const uint32_t count = min(kCapacity, length - start);
    if (p.stopped()) return;
    uint32_t keys[kItems];
    if (count == kCapacity && address(x) % 16 == 0) {
      load_keys(x, kCapacity, memory.tile.ordered, keys);
    } else {
#pragma unroll
      for (int e = 0; e < kItems; ++e) keys[e] = x[min(place_of_key(e), count - 1)];
    }
    uint32_t greatest = 0;
#pragma unroll
    for (uint32_t& key : keys) greatest = max(greatest, key = p.format.key(key));
    if (p.format.is_nan(p.format.element(greatest))) p.give_up();
    if (threadIdx.x == 0) memory.count = count;
    if (count == kCapacity) {
      memory.tile.order(p.buckets, keys, [&] {
        return [&, cells = memory.grid](int, uint32_t key) { return memory.bucket_of(cells, key); };
      });
    } else {
      memory.tile.order(p.buckets, keys, [&] {
        return [&, cells = memory.grid, left = int(memory.count - place_of_key(0))](int e, uint32_t key) {
          const uint32_t bucket = memory.bucket_of(cells, key);
          return e / 4 * 128 + e % 4 < left ? bucket : p.buckets;
        };
      });
    }
    memory.append(p);
  }
}

}  // namespace

bool can_spread(const Runs& r) {
  return r.width == 4 && (r.values || !r.counts) && r.row_len <= int64_t{kMeanBucket} * (count::kTileCounters - 1) &&
         most_shared_bytes() >= std::max<size_t>(sizeof(DivideMemory), kThinningBytes);
}

Status spread_distinct(const Runs& r, Route* route, void* scratch, const Context& context) {
  Workspace workspace(scratch);
  const uint32_t buckets = ceil_div(r.row_len, kMeanBucket), tiles = ceil_div(r.row_len, kCapacity),
                 sms = multiprocessors();
  Spread p{r,
           buckets,
           route,
           workspace.take_array<uint32_t>(buckets * kCapacity),
           workspace.take_array<uint32_t>(r.row_len),
           workspace.take_array<Spread::Dropped>(r.row_len / 2)};
  const uint32_t words = kCells + 3 * buckets + 3;
  p.cells = workspace.take_array<uint32_t>(words), p.board = {reinterpret_cast<uint64_t*>(p.cells + kCells)};
  p.sizes = p.cells + kCells + 2 * buckets, p.lengths = p.sizes + buckets;
  BARACUDA_TRY(clear(p.cells, 4 * words, context));
  BARACUDA_TRY(thin_out(p, context));
  BARACUDA_TRY(sample_cells(p, context));
  BARACUDA_TRY(launch(divide_keys, {std::min(2 * sms, tiles), kThreads, sizeof(DivideMemory)}, p, context));
  BARACUDA_TRY(encode_buckets(p, context));
  return add_dropped(p, context);
}

}  // namespace baracuda::unique
