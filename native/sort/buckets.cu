// Sorts the buckets of division.cuh, and writes the results.
#include "sort/block_sort.cuh"
#include "sort/division.cuh"
#include "sort/narrow.cuh"

namespace baracuda::sort {
namespace {

// The most that a block holds. Its shared memory is sized for that, but usual buckets take fewer registers.
template <class Bits>
using Largest = BlockSort<ItemOf<Bits>, kMostBucketItems<Bits>>;

template <class Bits>
__device__ __forceinline__ auto& located() {
  return *reinterpret_cast<Located<kBucketThreads * kMostBucketItems<Bits>>*>(dynamic_shared());
}

// A bucket's items, and the ranks that they have in their row.
template <class Bits>
struct Bucket {
  Row<Bits> row;
  BucketSource<Bits> source;
  uint32_t offset;

  __device__ __forceinline__ explicit Bucket(const Division<Bits>& d)
      : row{d.rows, d.by_buckets.divide(blockIdx.x), d.shift},
        source{d.tiles_of_row(row.row), blockIdx.x - uint32_t(row.row) * d.buckets, d.row_tiles, d.shift},
        offset(0) {
    if (!d.groups) return;
    uint32_t number = source.bucket;
    const uint32_t within = d.by_group_buckets.take(number);
    const Group group = d.group_list[row.row * d.groups + number];
    source = {d.tiles_of_group(row.row, d.first_group_tile(number, group.offset)), within,
              uint32_t(ceil_div(uint64_t{group.size}, kTile<Bits>)), d.shift};
    offset = group.offset;
  }
};

template <class Bits, int Items>
__device__ __forceinline__ void sort_and_write(const Division<Bits>& d, Held<ItemOf<Bits>, Items>& held,
                                               uint32_t offset, bool even = false, ItemOf<Bits> low = 0,
                                               ItemOf<Bits> high = 0) {
  __syncthreads();
  const auto write = [&](auto& items, auto& ranks) {
    const Row<Bits> row{d.rows, d.by_buckets.divide(blockIdx.x), d.shift};
    row.write(items, ranks, row.row * d.kept + offset, min(held.count, d.kept - offset));
  };
  BlockSort<ItemOf<Bits>, Items>::sort(held, write, even, low, high);
}

template <class Bits>
__device__ __forceinline__ auto bounds_of_bucket(const Division<Bits>& d, uint32_t count) {
  const uint32_t number = blockIdx.x - d.by_buckets.divide(blockIdx.x) * d.buckets;
  auto span = Span<ItemOf<Bits>>::all(count);
  if (number > 0) span.low = d.splitters[blockIdx.x];
  if (number < d.buckets - 1) span.high = d.splitters[blockIdx.x + 1] - 1;
  return span;
}

// An unlucky sample leaves a bucket too large for the block. It is then sorted a piece at a time, each found by
// reading the bucket again.
template <class Bits>
__device__ __noinline__ void sort_in_pieces(const Division<Bits>& d, uint32_t offset, uint32_t count) {
  using Item = ItemOf<Bits>;
  using Sort = Largest<Bits>;
  const Bucket<Bits> bucket(d);
  const uint32_t slack = Sort::capacity() / 8;
  for (Span<Item> rest = bounds_of_bucket(d, count); rest.inside && offset + rest.below < d.kept;) {
    __syncthreads();
    const uint32_t last = rest.below + min(rest.inside, Sort::capacity() - slack) - 1;
    const Item high = bracket(bucket.source, rest, rest.below, last, slack, Sort::counters()).high;
    const uint32_t piece = gather(bucket.source, rest.low, high, Sort::array(), Sort::capacity()).inside;
    Held<Item, kMostBucketItems<Bits>> held;
    held.load(piece, [](uint32_t i) { return Sort::array()[i]; });
    sort_and_write<Bits>(d, held, offset + rest.below);
    rest = {high + 1, rest.high, rest.below + piece, rest.inside - piece};
  }
}

// Between two splitters, items are spread evenly, unless they are floats of very different sizes.
template <class Item>
__device__ __forceinline__ bool is_even(const KeyFormat& format, Item low, Item high) {
  const uint64_t octave = format.largest & -format.largest;
  if (low == 0 || high == Span<Item>::all(0).high) return false;
  return format.magnitude == ~uint64_t{0} || (key_of(high) - key_of(low)) / 2 <= octave;
}

// Sorts a bucket whose positions are listed.
template <class Bits, int Items>
__device__ __forceinline__ void sort_located(const Division<Bits>& d, const Tiles<Bits>& tiles, uint32_t offset,
                                             uint32_t count) {
  const auto bounds = bounds_of_bucket(d, count);
  Held<ItemOf<Bits>, Items> held;
  located<Bits>().load(held, tiles, count, d.shift);
  sort_and_write(d, held, offset, is_even(d.rows.format, bounds.low, bounds.high), bounds.low, bounds.high);
}

template <class Bits>
__device__ __noinline__ void sort_large(const Division<Bits>& d, uint32_t offset, uint32_t count) {
  sort_located<Bits, kMostBucketItems<Bits>>(d, Bucket<Bits>(d).source.tiles, offset, count);
}

// Mapping: a block per bucket. Neighbours run together, so that the ends of their runs share sectors in L2.
template <class Bits>
__global__ __launch_bounds__(kBucketThreads, 4) void sort_each_bucket(const __grid_constant__ Division<Bits> d) {
  using Sort = Largest<Bits>;
  __builtin_assume(blockDim.x == kBucketThreads);
  await_inputs();
  if (d.rows.gate.shut()) return;
  const Bucket<Bits> bucket(d);
  const BucketSource<Bits>& source = bucket.source;
  const auto found = located<Bits>().find(source.tiles, source.bucket, 0, source.tile_count, 0, UINT32_MAX);
  const uint32_t offset = bucket.offset + found.earlier;
  if (offset >= d.kept || !found.items) return;
  if (found.items > Sort::capacity()) return sort_in_pieces(d, offset, found.items);
  if (found.items > kBucketThreads * kUsualBucketItems<Bits>) return sort_large(d, offset, found.items);
  sort_located<Bits, kUsualBucketItems<Bits>>(d, source.tiles, offset, found.items);
}

}  // namespace

template <class Bits>
Status sort_buckets(const Division<Bits>& d, const Context& context) {
  const Grid grid{unsigned(d.rows.batch * d.buckets), kBucketThreads, Largest<Bits>::shared_bytes(kBucketThreads)};
  return launch(sort_each_bucket<Bits>, grid, d, context);
}

BARACUDA_INSTANTIATE_STEP(sort_buckets);

}  // namespace baracuda::sort
