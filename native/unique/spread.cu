// Divides a row into the buckets of spread.cuh.
#include "unique/spread.cuh"

#include "count/tally.cuh"

namespace baracuda::unique {
namespace {

// That many cells give 32 to each power of two of floats up to 2^32.
constexpr uint32_t kCells = 10240, kSampledOneIn = 8;
constexpr int kFractionBits = 5;  // of a bucket, in the map

// The sample's error is 2.5%, and the normal density varies by 6% either way within a cell at two deviations.
constexpr uint32_t kMeanBucket = kCapacity * 0.84;

// A key's cell, above 32 bits of its place in that cell. Cells are aligned powers of two, and so none has floats of two
// exponents, whose keys differ in density. The range is wider than the number of cells.
struct CellMap {
  uint32_t least, scale;

  __device__ __forceinline__ explicit CellMap(const count::Extremes& e) {
    const int shift = 32 - __clz(uint32_t(e.greatest - e.least) / (kCells - 1));
    least = e.least >> shift << shift, scale = 1u << (32 - shift);
  }

  __device__ __forceinline__ uint64_t operator()(uint32_t key) const { return uint64_t{key - least} * scale; }
};

__global__ __launch_bounds__(1024) void sample_cells(const __grid_constant__ Spread p) {
  constexpr int kEach = 8;
  auto* cells = reinterpret_cast<uint32_t*>(dynamic_shared());
  count::clear_shared(cells, kCells);
  await_inputs();
  if (p.stopped()) return;
  const CellMap map(p.route->extremes);
  const uint32_t* x = p.elements();
  const uint32_t lines = p.length() / (32 * kSampledOneIn);
  for (uint32_t first = (blockIdx.x * 32 + warp_id()) * kEach; first < lines; first += gridDim.x * 32 * kEach) {
    uint32_t bits[kEach];
#pragma unroll
    for (int e = 0; e < kEach; ++e) {
      const uint32_t line = min(first + e, lines - 1);
      bits[e] = x[(line * kSampledOneIn + __umulhi(line * 0x9e3779b1, kSampledOneIn)) * 32 + lane_id()];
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

  // Each pass over a tile reads these again. Otherwise the compiler keeps what the first made of them, and spills it.
  CellMap cell_of;
  uint32_t count;

  __device__ __forceinline__ uint32_t bucket_of(uint64_t place) const {
    const uint32_t cell = map[place >> 32];
    return sort::start_of(cell + __umulhi(place, sort::size_of(cell))) >> kFractionBits;
  }

  // Appends the runs of the ordered tile to their buckets.
  __device__ __forceinline__ void append(const Spread& p) {
    constexpr int kEach = count::kTileCounters / kThreads;
    uint32_t starts[kEach], sizes[kEach], places[kEach];
#pragma unroll
    for (int i = 0; i < kEach; ++i) {
      const uint32_t bucket = min(i * kThreads + threadIdx.x, p.buckets);
      starts[i] = tile.start(bucket, p.buckets), sizes[i] = tile.start(min(bucket + 1, p.buckets), p.buckets) - starts[i];
      places[i] = sizes[i] ? atomicAdd(p.sizes + bucket, sizes[i]) : 0;
    }
    __syncthreads();
#pragma unroll
    for (int i = 0; i < kEach; ++i) {
      if (places[i] + sizes[i] > kCapacity) p.give_up(), places[i] = 0;
      tile.counters[i * kThreads + threadIdx.x] = (i * kThreads + threadIdx.x) * kCapacity + places[i] - starts[i];
    }
    __syncthreads();
    const CellMap cells = cell_of;
    uint32_t* to = opaque_global(p.keys);
    constexpr int kGroup = 8;
    const auto place = [&](uint32_t i, uint32_t key) { return tile.counters[bucket_of(cells(key))] + i; };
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
      map[threadIdx.x * kEach + i] = start | (end - start) << 16;
    }
    __syncthreads();
    if (threadIdx.x) return;
    const count::Extremes& extremes = p.route->extremes;
    cell_of = CellMap(extremes);
    stretch(0, cell_of(extremes.least), UINT32_MAX);
    stretch(cell_of(extremes.greatest) >> 32, 0, cell_of(extremes.greatest));
  }

  // Gives all of a cell's share to the places from `first` to `last`, the only ones that have keys. Its start may wrap.
  __device__ __forceinline__ void stretch(uint32_t cell, uint32_t first, uint32_t last) {
    const uint32_t size = min((uint64_t{sort::size_of(map[cell])} << 32) / (uint64_t{last - first} + 1), uint64_t{0xffff});
    map[cell] = sort::start_of(map[cell] - __umulhi(first, size)) | size << 16;
  }
};

// Mapping: blocks take tiles in turns.
__global__ __launch_bounds__(kThreads, 2) void divide_keys(const __grid_constant__ Spread p) {
  auto& memory = *reinterpret_cast<DivideMemory*>(dynamic_shared());
  __builtin_assume(blockDim.x == kThreads);
  await_inputs();
  if (p.stopped()) return;
  memory.make_map(p);
  const uint32_t filler = p.elements()[0], length = p.length();
  for (uint32_t start = blockIdx.x * kCapacity; start < length; start += gridDim.x * kCapacity) {
    const uint32_t own = warp_id() * 32 * kItems + lane_id();
    const int left = min(kCapacity, length - start) - own;
    const uint32_t* x = opaque_global(p.elements() + start + own);
    uint32_t keys[kItems];
    if (left > 32 * (kItems - 1)) {
#pragma unroll
      for (int e = 0; e < kItems; ++e) keys[e] = x[32 * e];
    } else {
#pragma unroll
      for (int e = 0; e < kItems; ++e) keys[e] = 32 * e < left ? x[32 * e] : filler;
    }
    if (p.stopped()) return;
#pragma unroll
    for (uint32_t& key : keys) key = p.format.key(key);
    if (threadIdx.x == 0) memory.count = left;
    memory.tile.order(p.buckets, keys, [&] {
      return [&, cell_of = memory.cell_of, left = int(memory.count - own)](int e, uint32_t key) {
        const uint32_t bucket = memory.bucket_of(cell_of(key));
        return 32 * e < left ? bucket : p.buckets;
      };
    });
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
  const uint32_t buckets = ceil_div(r.row_len, kMeanBucket), tiles = ceil_div(r.row_len, kCapacity), sms = multiprocessors();
  Spread p{r, buckets, route, workspace.take_array<uint32_t>(buckets * kCapacity), workspace.take_array<uint32_t>(r.row_len),
           workspace.take_array<Spread::Dropped>(r.row_len / 2)};
  const uint32_t words = kCells + 3 * buckets + 3;
  p.cells = workspace.take_array<uint32_t>(words), p.board = {reinterpret_cast<uint64_t*>(p.cells + kCells)};
  p.sizes = p.cells + kCells + 2 * buckets, p.lengths = p.sizes + buckets;
  BARACUDA_TRY(clear(p.cells, 4 * words, context));
  BARACUDA_TRY(thin_out(p, context));
  BARACUDA_TRY(launch(sample_cells, {std::min(sms, tiles / 4), 1024, 4 * kCells}, p, context));
  BARACUDA_TRY(launch(divide_keys, {std::min(2 * sms, tiles), kThreads, sizeof(DivideMemory)}, p, context));
  BARACUDA_TRY(encode_buckets(p, context));
  return add_dropped(p, context);
}

}  // namespace baracuda::unique
