// Chooses the splitters of division.cuh.
#include "sort/division.cuh"

namespace baracuda::sort {
namespace {

constexpr unsigned kThreads = 256;

// Mapping: a block per row.
template <class Bits>
__global__ __launch_bounds__(1024) void sample_and_split(const __grid_constant__ Division<Bits> d) {
  constexpr int kItems = 8;
  const Row<Bits> row{d.rows, blockIdx.x, d.shift};
  await_inputs();
  Held<ItemOf<Bits>, kItems> held;
  held.load(
      d.sample_count(), [&](uint32_t i) { return row.x()[d.sampler(i)]; },
      [&](Bits bits, uint32_t i) { return row.item(bits, d.sampler(i)); });
  uint32_t ranks[kItems];
  BlockSort<ItemOf<Bits>, kItems>::sort(held, ranks);
#pragma unroll
  for (int e = 0; e < kItems; ++e) {
    if (ranks[e] % kSamplesPerBucket || ranks[e] >= held.count) continue;
    d.splitters[row.row * d.buckets + ranks[e] / kSamplesPerBucket] = held.items[e];
  }
}

// Mapping: a thread per sample.
template <class Bits>
__global__ __launch_bounds__(kThreads) void take_samples(const __grid_constant__ Division<Bits> d) {
  const uint32_t i = blockIdx.x * kThreads + threadIdx.x;
  const Row<Bits> row{d.rows, i / d.sample_count(), d.shift};
  await_inputs();
  if (row.row < d.rows.batch) d.samples[i] = row.x()[d.sampler(i % d.sample_count())];
}

// Mapping: a thread per splitter.
template <class Bits>
__global__ __launch_bounds__(kThreads) void take_splitters(const __grid_constant__ Division<Bits> d) {
  const uint32_t i = blockIdx.x * kThreads + threadIdx.x, at = i * kSamplesPerBucket;
  const Row<Bits> row{d.rows, i / d.buckets, d.shift};
  await_inputs();
  if (row.row < d.rows.batch) d.splitters[i] = row.item(d.sorted_samples[at], d.sampler(d.sample_order[at]));
}

}  // namespace

template <class Bits>
Status choose_splitters(const Division<Bits>& d, const Context& context) {
  const unsigned batch = d.rows.batch, count = d.sample_count();
  if (count <= max_block_row(sizeof(Bits))) {
    const unsigned threads = round_up(ceil_div(count, 8), 32);
    return launch(sample_and_split<Bits>, {batch, threads, BlockSort<ItemOf<Bits>, 8>::shared_bytes(threads)}, d,
                  context);
  }
  BARACUDA_TRY(launch(take_samples<Bits>, {ceil_div(batch * count, kThreads), kThreads}, d, context));
  const Rows samples{d.samples, d.sorted_samples, d.sample_order, batch, count, sizeof(Bits), 4, d.rows.format};
  BARACUDA_TRY(sort_long_rows(samples, d.sample_scratch, context));
  return launch(take_splitters<Bits>, {ceil_div(batch * d.buckets, kThreads), kThreads}, d, context);
}

BARACUDA_INSTANTIATE_STEP(choose_splitters);

}  // namespace baracuda::sort
