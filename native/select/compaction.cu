// Selects a top k too large for a block: finds the item of the last rank, copies the items up to it in order of
// column, and sorts those.
#include "select/finish.cuh"

namespace baracuda::select {
namespace {

constexpr unsigned kThreads = 256;
constexpr int64_t kWantedBlocks = 2048;

template <class Bits>
struct Compaction {
  Selection s;
  int shift;
  uint32_t parts, part_vectors;  // A block takes one part of a row.
  Bits* last_values;             // [batch], with the next: each row's last rank
  uint32_t* last_columns;
  uint32_t* counts;  // [batch, parts]
  sort::Rows copy;   // where the items go
  uint32_t* order;   // of the copy, once it is sorted

  // Calls `f(items, taken)` on the block's part, where `taken` has a bit for each item that is wanted. Each thread has
  // neighbouring columns, and the whole block calls together.
  template <class F>
  __device__ __forceinline__ void visit_part(F f) const {
    constexpr int kVectors = RowSource<Bits>::kVectors;
    const Row<Bits> row{s.rows, blockIdx.x / parts, shift};
    const auto source = RowSource<Bits>::whole(row, s.length_of(row.row));
    const auto last = source.length <= s.count ? sort::no_item<ItemOf<Bits>>()
                                               : row.item(last_values[row.row], last_columns[row.row]);
    const uint32_t begin = blockIdx.x % parts * part_vectors, end = min(begin + part_vectors, source.count);
    for (uint32_t start = begin; start < end; start += kThreads * kVectors) {
      source.show([&](int i) { return start + threadIdx.x * kVectors + i; },
                  [&](const auto& items, uint32_t valid) { f(items, sort::up_to(items, last) & valid); });
    }
  }
};

template <class Bits>
__global__ __launch_bounds__(kThreads) void count_parts(const __grid_constant__ Compaction<Bits> p) {
  await_inputs();
  uint32_t count = 0;
  p.visit_part([&](const auto&, uint32_t taken) { count += __popc(taken); });
  count = sum_threads(count).total;
  if (threadIdx.x == 0) p.counts[blockIdx.x] = count;
}

template <class Bits>
__global__ __launch_bounds__(kThreads) void copy_parts(const __grid_constant__ Compaction<Bits> p) {
  __shared__ uint32_t columns[kThreads * RowSource<Bits>::kItems];
  const Row<Bits> row{p.s.rows, blockIdx.x / p.parts, p.shift};
  const uint32_t part = blockIdx.x % p.parts;
  auto* values = static_cast<Bits*>(p.copy.values);
  await_inputs();
  uint32_t before = 0;
  for (uint32_t i = threadIdx.x; i < part; i += kThreads) before += p.counts[row.row * p.parts + i];
  int64_t at = row.row * p.s.count + sum_threads(before).total;
  __syncthreads();
  p.visit_part([&](const auto& items, uint32_t taken) {
    Sums sums = sum_threads(__popc(taken));
#pragma unroll
    for (int e = 0; e < RowSource<Bits>::kItems; ++e) {
      if (taken >> e & 1) columns[sums.before++] = sort::place_of(items[e]) >> p.shift;
    }
    __syncthreads();
    for (uint32_t i = threadIdx.x; i < sums.total; i += kThreads) {
      if (values) values[at + i] = row.x()[columns[i]];
      if (p.copy.indices) p.copy.write_index(at + i, columns[i]);
    }
    at += sums.total;
  });
  // A short row is filled up. If it is to be sorted, that is with an element that stays last.
  for (int64_t i = int64_t{p.s.length_of(row.row)} + part * kThreads + threadIdx.x; i < p.s.count;
       i += p.parts * kThreads) {
    if (p.s.sorted) {
      values[row.row * p.s.count + i] = p.s.rows.format.template last<Bits>();
    } else {
      p.s.template write_filler<Bits>(row.row * p.s.count + i);
    }
  }
}

// Mapping: a thread per result.
template <class Bits>
__global__ __launch_bounds__(kThreads) void write_columns(const __grid_constant__ Compaction<Bits> p) {
  const int64_t row = blockIdx.x / p.parts, start = row * p.s.count;
  const uint32_t i = blockIdx.x % p.parts * kThreads + threadIdx.x;
  await_inputs();
  if (i >= p.s.count) return;
  if (i >= p.s.length_of(row)) return p.s.template write_filler<Bits>(start + i);
  if (p.s.rows.indices)
    p.s.rows.write_index(start + i, static_cast<uint32_t*>(p.copy.indices)[start + p.order[start + i]]);
}

template <class Bits>
Status run(const Selection& s, const Scratch& scratch, const Context& context) {
  constexpr int64_t kBatchVectors = kThreads * RowSource<Bits>::kVectors;
  const int64_t batch = s.rows.batch, vectors = Vectors<Bits>::most(s.rows.row_len), results = batch * s.count;
  Compaction<Bits> p{s, sort::place_shift(s.rows.row_len)};
  p.part_vectors = round_up(ceil_div(vectors, ceil_div(kWantedBlocks, batch)), kBatchVectors);
  p.parts = ceil_div(vectors, p.part_vectors);
  Workspace workspace(scratch.memory);
  p.last_values = workspace.take_array<Bits>(batch);
  p.last_columns = workspace.take_array<uint32_t>(batch);
  p.counts = workspace.take_array<uint32_t>(batch * p.parts);
  const auto rest = [&] { return Scratch{workspace.take(0), scratch.bytes - workspace.needed()}; };

  Selection last = s;
  last.rows.values = p.last_values, last.rows.indices = p.last_columns, last.rows.index_width = 4;
  last.first = s.count - 1, last.count = 1;
  BARACUDA_TRY(select_by_sampling(last, false, rest(), context));

  p.copy = s.rows;
  if (s.sorted) {
    p.copy.values = workspace.take_array<Bits>(results);
    p.copy.indices = workspace.take_array<uint32_t>(results), p.copy.index_width = 4;
    p.order = workspace.take_array<uint32_t>(results);
  }
  const Grid grid{unsigned(batch * p.parts), kThreads};
  BARACUDA_TRY(launch(count_parts<Bits>, grid, p, context));
  BARACUDA_TRY(launch(copy_parts<Bits>, grid, p, context));
  if (!s.sorted) return BARACUDA_SUCCESS;

  const sort::Rows copy{p.copy.values, s.rows.values, p.order, batch, s.count, sizeof(Bits), 4, s.rows.format};
  BARACUDA_TRY(sort::sort_long_rows(copy, rest().memory, context));
  p.parts = ceil_div(s.count, kThreads);
  return launch(write_columns<Bits>, {unsigned(batch * p.parts), kThreads}, p, context);
}

}  // namespace

Status select_by_compaction(const Selection& all, const Scratch& scratch, const Context& context) {
  return in_parts(all, std::max<int64_t>(kMaxCompactedItems / all.count, 1), [&](const Selection& s) {
    return with_unit<8>(s.rows.width, [&](auto unit) { return run<decltype(unit)>(s, scratch, context); });
  });
}

}  // namespace baracuda::select
