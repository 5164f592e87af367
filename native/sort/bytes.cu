// Sorts long rows of one-byte elements by counting. There are so few keys that a count of each, in each part of a row,
// says where every element goes, and nothing is written twice.
#include "sort/block_sort.cuh"
#include "sort/long_rows.cuh"

namespace baracuda::sort {
namespace {

using Item = ItemOf<uint8_t>;
constexpr int kItems = 8;
using Sort = BlockSort<Item, kItems>;
using Tile = Held<Item, kItems>;

constexpr uint32_t kKeys = 256, kTileLength = 4096, kThreads = kTileLength / kItems;
constexpr int kShift = 32 - __builtin_ctz(kTileLength);  // from a column of a tile to its place
constexpr int64_t kWantedBlocks = 2048;

struct Bytes {
  Rows rows;
  uint32_t kept;
  uint32_t parts, part_tiles;  // A block takes one part of a row.
  uint32_t* counts;            // [batch, parts + 1, kKeys]; after the scan, those of the earlier parts

  __device__ __forceinline__ Row<uint8_t> row() const { return {rows, blockIdx.x / parts, 0}; }
  __device__ __forceinline__ uint32_t* counts_of(int64_t row, uint32_t part) const {
    return counts + (row * (parts + 1) + part) * kKeys;
  }

  // Loads each tile of the block's part, adds its keys to `histogram`, and calls `f(tile, start)`.
  template <class F>
  __device__ __forceinline__ void for_tiles(uint32_t* histogram, F f) const {
    const int64_t begin = int64_t{blockIdx.x % parts} * part_tiles * kTileLength;
    const int64_t end = min(begin + int64_t{part_tiles} * kTileLength, rows.row_len);
    for (int64_t start = begin; start < end; start += kTileLength) {
      const uint8_t* x = opaque_global(row().x() + start);
      Tile tile;
      tile.load(
          min(end - start, int64_t{kTileLength}), [&](size_t i) { return x[i]; },
          [&](uint8_t bits, uint32_t i) { return make_item<Item>(rows.format.key(bits), i << kShift); });
#pragma unroll
      for (int e = 0; e < kItems; ++e) {
        if (tile.has(e)) atomicAdd(&histogram[key_of(tile.items[e])], 1);
      }
      f(tile, start);
    }
  }
};

__global__ __launch_bounds__(kThreads) void count_keys(const __grid_constant__ Bytes p) {
  __shared__ uint32_t histogram[kKeys];
  if (threadIdx.x < kKeys) histogram[threadIdx.x] = 0;
  __syncthreads();
  await_inputs();
  p.for_tiles(histogram, [](Tile&, int64_t) {});
  __syncthreads();
  if (threadIdx.x < kKeys) p.counts_of(p.row().row, blockIdx.x % p.parts)[threadIdx.x] = histogram[threadIdx.x];
}

// Mapping: a block per 32 keys of a row, a lane per key, and a warp per stretch of parts.
__global__ __launch_bounds__(1024) void scan_parts(const __grid_constant__ Bytes p) {
  __shared__ uint32_t of_warps[32][32];
  uint32_t* counts = p.counts_of(blockIdx.x / (kKeys / 32), 0) + blockIdx.x % (kKeys / 32) * 32 + lane_id();
  const uint32_t each = ceil_div(p.parts, blockDim.x / 32), begin = warp_id() * each, end = min(begin + each, p.parts);
  await_inputs();
  uint32_t sum = 0;
  for (uint32_t part = begin; part < end; ++part) sum += counts[part * kKeys];
  of_warps[warp_id()][lane_id()] = sum;
  __syncthreads();
  sum = 0;
  for (uint32_t warp = 0; warp < warp_id(); ++warp) sum += of_warps[warp][lane_id()];
  for (uint32_t part = begin; part < end; part += 8) {
    uint32_t own[8];
#pragma unroll
    for (uint32_t i = 0; i < 8; ++i) own[i] = part + i < end ? counts[(part + i) * kKeys] : 0;
#pragma unroll
    for (uint32_t i = 0; i < 8; sum += own[i++]) {
      if (part + i < end) counts[(part + i) * kKeys] = sum;
    }
  }
  if (threadIdx.x + 32 >= blockDim.x) counts[p.parts * kKeys] = sum;
}

// Sorts each tile, so that the elements of a key leave together and in order. Thread k follows key k.
__global__ __launch_bounds__(kThreads, 1024 / kThreads) void place_keys(const __grid_constant__ Bytes p) {
  auto* table = reinterpret_cast<uint32_t*>(dynamic_shared() + Sort::shared_bytes(kThreads));
  const Row<uint8_t> row = p.row();
  const bool follows = threadIdx.x < kKeys;
  if (follows) table[threadIdx.x] = 0;
  await_inputs();
  uint32_t next = sum_threads(follows ? p.counts_of(row.row, p.parts)[threadIdx.x] : 0).before;
  if (follows) next += p.counts_of(row.row, blockIdx.x % p.parts)[threadIdx.x];
  uint32_t* moves = table + kKeys;  // from a rank in the tile to one in the row
  p.for_tiles(table, [&](Tile& tile, uint32_t start) {
    __syncthreads();
    const uint32_t count = follows ? table[threadIdx.x] : 0, before = sum_threads(count).before;
    if (follows) moves[threadIdx.x] = next - before, table[threadIdx.x] = 0;
    next += count;
    Sort::sort(tile, [&](auto& items, auto& ranks) {
#pragma unroll
      for (uint32_t e = 0; e < sizeof ranks / sizeof ranks[0]; ++e) {
        ranks[e] = ranks[e] < tile.count ? ranks[e] + moves[uint8_t(key_of(items[e]))] : ~0u;
        items[e] = make_item<Item>(key_of(items[e]), start + (place_of(items[e]) >> kShift));
      }
      row.write(items, ranks, row.row * p.kept, p.kept);
    });
  });
}

}  // namespace

Status sort_bytes(const Rows& rows, uint32_t kept, void* scratch, size_t bytes, const Context& context) {
  const int64_t tiles = ceil_div(rows.row_len, kTileLength), part_tiles = ceil_div(tiles, ceil_div(kWantedBlocks, rows.batch));
  const unsigned parts = ceil_div(tiles, part_tiles);
  const int64_t step = bytes / ((parts + 1) * kKeys * sizeof(uint32_t));
  for (int64_t first = 0; first < rows.batch; first += step) {
    const Bytes p{rows.part(first, step, kept), kept, parts, uint32_t(part_tiles), static_cast<uint32_t*>(scratch)};
    const unsigned batch = p.rows.batch;
    BARACUDA_TRY(launch(count_keys, {batch * parts, kThreads}, p, context));
    BARACUDA_TRY(launch(scan_parts, {batch * (kKeys / 32), 32 * std::min(ceil_div(parts, 8), 32u)}, p, context));
    BARACUDA_TRY(launch(place_keys, {batch * parts, kThreads, Sort::shared_bytes(kThreads) + 8 * kKeys}, p, context));
  }
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::sort
