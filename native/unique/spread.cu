// The distinct values of one row of 4-byte keys that are spread smoothly, in one division and one pass on chip.
//
// 1. An eighth of the row is counted into equal cells of its range. That gives a piecewise linear map from a key to a
//    bucket, which needs no search, and whose buckets vary little in size.
// 2. Each tile is put in order of bucket, and appends its runs to the buckets.
// 3. A block sorts a bucket, and writes its runs. A counting sort leaves each key near its place, and then threads
//    merge neighbouring windows in their registers until all are in order.
// Ties and tight clusters overfill a bucket or a bin. The work then stops, and the general sort takes over.
#include "count/tally.cuh"
#include "count/tiles.cuh"
#include "sort/network.cuh"
#include "unique/marks.cuh"
#include "unique/route.cuh"

namespace baracuda::unique {
namespace {

constexpr uint32_t kThreads = count::kTileThreads, kCapacity = count::kTile;
constexpr int kItems = count::kTileItems;
constexpr uint32_t kCells = 10240, kSampledOneIn = 8;
constexpr int kFractionBits = 5;  // of a bucket, in the map

constexpr uint32_t kMeanBucket = kCapacity * 0.84;
constexpr uint32_t kBins = 8 * kThreads;
constexpr int kMaxRounds = 64;  // enough for a bin of 1000

struct Spread : Runs {
  uint32_t buckets;
  Route* route;
  uint32_t* keys;  // [buckets, kCapacity]

  // These start as 0.
  uint32_t *cells, *sizes;
  Board board;

  __device__ __forceinline__ const uint32_t* elements() const { return static_cast<const uint32_t*>(x); }

  // The same in all threads of a block. Contains a barrier.
  __device__ __forceinline__ bool stopped() const {
    return __syncthreads_or(threadIdx.x == 0 && (!route->spread || live(&route->sort)));
  }

  __device__ __forceinline__ void give_up() const { live(&route->sort) = 1; }
};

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
  const uint32_t lines = p.row_len / (32 * kSampledOneIn);
  for (uint32_t first = (blockIdx.x * 32 + warp_id()) * kEach; first < lines; first += gridDim.x * 32 * kEach) {
    uint32_t bits[kEach];
#pragma unroll
    for (int e = 0; e < kEach; ++e) {
      const uint32_t line = min(first + e, lines - 1);
      bits[e] = p.elements()[(line * kSampledOneIn + __umulhi(line * 0x9e3779b1, kSampledOneIn)) * 32 + lane_id()];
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
    return (sort::start_of(cell) + __umulhi(place, sort::size_of(cell))) >> kFractionBits;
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
    const uint32_t end = count;
#pragma unroll 8
    for (uint32_t i = threadIdx.x; i < end; i += kThreads) {
      to[tile.counters[bucket_of(cells(tile.ordered[i]))] + i] = tile.ordered[i];
    }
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
  if (threadIdx.x == 0) memory.cell_of = CellMap(p.route->extremes);
  const uint32_t filler = p.elements()[0], length = p.row_len;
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

struct BucketMemory {
  union alignas(16) {
    uint32_t counters[kBins];
    char list[Marked::bytes(kCapacity)];
  };
  alignas(16) uint32_t cells[kCapacity + kItems];

  // Each window's vectors are shuffled, so that threads can read their own with no bank conflicts.
  __device__ __forceinline__ uint32_t& key(uint32_t i) { return cells[i ^ (i >> 3 & 28)]; }

  __device__ __forceinline__ void read_window(uint32_t first, uint32_t (&keys)[kItems]) {
#pragma unroll
    for (int i = 0; i < kItems; i += 4) {
      const Bytes16 four = reinterpret_cast<Bytes16&>(key(first + i));
#pragma unroll
      for (int j = 0; j < 4; ++j) keys[i + j] = four.word[j];
    }
  }

  // Sorts the window at `first`. Unless `rough`, its halves are in order. Returns whether it was not.
  __device__ __forceinline__ bool sort_window(uint32_t first, bool rough) {
    if (!rough && key(first + kItems / 2 - 1) <= key(first + kItems / 2)) return false;
    uint32_t keys[kItems];
    read_window(first, keys);
    if (rough) sort::sort_in_lane<0, kItems / 2>(keys), sort::sort_in_lane<kItems / 2, kItems / 2>(keys);
    sort::odd_even_merge<0, kItems, 1>(keys);
#pragma unroll
    for (int i = 0; i < kItems; i += 4) {
      reinterpret_cast<Bytes16&>(key(first + i)) = {keys[i], keys[i + 1], keys[i + 2], keys[i + 3]};
    }
    return true;
  }

  // Loads a bucket that is not empty, in order of bin, and fills up its last two windows. Ends with a barrier.
  __device__ __forceinline__ void distribute(const uint32_t* from, uint32_t size) {
    // A warp's last keys are filled up with the bucket's first, which no bin counts.
    const int left = size - warp_id() * 32 * kItems - lane_id();
    const bool full = (warp_id() + 1) * 32 * kItems <= size, busy = warp_id() * 32 * kItems < size;
    const uint32_t* own = opaque_global(from + (size - left));
    uint32_t keys[kItems] = {}, least = ~0u, greatest = 0;
    const auto for_groups = [&](auto f) {
      if (full) f([](int) { return true; });
      if (busy && !full) f([&](int e) { return 32 * e < left; });
    };
    for_groups([&](auto has) {
#pragma unroll
      for (int e = 0; e < kItems; ++e) keys[e] = has(e) ? own[32 * e] : from[0];
#pragma unroll
      for (uint32_t key : keys) least = min(least, key), greatest = max(greatest, key);
    });
    block_extremes(least, greatest);
    const int skip = __clz((greatest - least) | 1);
    const uint32_t scale = (kBins << 16) / (((greatest - least) << skip >> 16) + 1), lift = 1u << skip, drop = -least * lift;
    const auto counter = [&](uint32_t key) { return counters + __umulhi(key * lift + drop, scale); };
    for_groups([&](auto has) {
#pragma unroll
      for (int e = 0; e < kItems; ++e) {
        if (has(e)) atomicAdd(counter(keys[e]), 1);
      }
    });
    __syncthreads();
    sort::scan_counters<2>(counters, true);
    __syncthreads();
    for_groups([&](auto has) {
      constexpr int kGroup = 8;
#pragma unroll
      for (int group = 0; group < kItems; group += kGroup) {
        uint32_t places[kGroup] = {};
#pragma unroll
        for (int e = 0; e < kGroup; ++e) {
          if (has(group + e)) places[e] = atomicAdd(counter(opaque(keys[group + e])), 1);
        }
#pragma unroll
        for (int e = 0; e < kGroup; ++e) {
          if (has(group + e)) key(sort::start_of(places[e])) = keys[group + e];
        }
      }
    });
    if (size + threadIdx.x < round_up(size, kItems) + kItems) key(size + threadIdx.x) = ~0u;
    __syncthreads();
  }

  // Returns whether that has sorted them. Ends with a barrier.
  __device__ __forceinline__ bool merge_windows(uint32_t size) {
#pragma unroll 1
    for (int round = 0; round < kMaxRounds; ++round) {
      const uint32_t first = threadIdx.x * kItems + round % 2 * kItems / 2;
      if (!__syncthreads_or(first < size && sort_window(first, round == 0))) return true;
    }
    return false;
  }

  // A bit for each key of this thread's window that starts a run.
  __device__ __forceinline__ uint32_t marks(uint32_t size) {
    const uint32_t first = threadIdx.x * kItems;
    if (first >= size) return 0;
    uint32_t keys[kItems];
    read_window(first, keys);
    uint32_t marks = !first || key(first - 1) != keys[0];
#pragma unroll
    for (int e = 1; e < kItems; ++e) {
      if (keys[e] != keys[e - 1]) marks |= 1u << e;
    }
    return marks & first_bits(size - first);
  }
};

// Mapping: a block per bucket. One that gives up counts as empty, so no block writes past the row's last run.
__global__ __launch_bounds__(kThreads, 2) void encode_buckets(const __grid_constant__ Spread p) {
  auto& memory = *reinterpret_cast<BucketMemory*>(dynamic_shared());
  __builtin_assume(blockDim.x == kThreads);
  sort::clear_counters<2>(memory.counters);
  await_inputs();
  uint32_t size = p.sizes[blockIdx.x];
  if (p.stopped()) {
    if (threadIdx.x == 0) p.board.post(blockIdx.x, 0, 0);
    return;
  }
  if (size) memory.distribute(p.keys + blockIdx.x * kCapacity, size);
  if (!memory.merge_windows(size)) p.give_up(), size = 0;
  const Marked marked(memory.marks(size), kItems, memory.list);
  if (threadIdx.x == 0) p.board.post(blockIdx.x, marked.count, 0);
  const uint32_t earlier = p.board.add_up(0, blockIdx.x).marks;
  const uint32_t kept = max(min(p.capacity - earlier, int64_t{marked.count}), int64_t{0});
  if (p.values) {
    uint32_t* to = opaque_global(static_cast<uint32_t*>(p.values) + earlier);
#pragma unroll 4
    for (uint32_t i = threadIdx.x; i < kept; i += kThreads) to[i] = p.format.element(memory.key(marked[i]));
  }
  if (p.counts) {
    Indices{p.counts, p.index_width}.from(earlier, [&](auto* to) {
#pragma unroll 4
      for (uint32_t i = threadIdx.x; i < kept; i += kThreads) to[i] = (i + 1 < marked.count ? marked[i + 1] : size) - marked[i];
    });
  }
  if (p.totals && blockIdx.x + 1 == p.buckets && threadIdx.x == 0) Indices{p.totals, p.index_width}.set(0, earlier + marked.count);
}

}  // namespace

bool can_spread(const Runs& r) {
  return r.width == 4 && r.row_len <= int64_t{kMeanBucket} * (count::kTileCounters - 1) &&
         most_shared_bytes() >= sizeof(DivideMemory);
}

Status spread_distinct(const Runs& r, Route* route, void* scratch, const Context& context) {
  Workspace workspace(scratch);
  const uint32_t buckets = ceil_div(r.row_len, kMeanBucket), tiles = ceil_div(r.row_len, kCapacity), sms = multiprocessors();
  auto* words = workspace.take_array<uint32_t>(kCells + 2 * buckets);
  const Spread p{r, buckets, route, workspace.take_array<uint32_t>(buckets * kCapacity), words, words + kCells, {words + kCells + buckets}};
  BARACUDA_TRY(clear(words, 4 * (kCells + 2 * buckets), context));
  BARACUDA_TRY(launch(sample_cells, {std::min(sms, tiles / 4), 1024, 4 * kCells}, p, context));
  BARACUDA_TRY(launch(divide_keys, {std::min(2 * sms, tiles), kThreads, sizeof(DivideMemory)}, p, context));
  return launch(encode_buckets, {buckets, kThreads, sizeof(BucketMemory)}, p, context);
}

}  // namespace baracuda::unique
