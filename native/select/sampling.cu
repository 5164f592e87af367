// Selects any ranks in about one read of the input. A sample gives two bounds that all but surely enclose the wanted
// ranks, and one pass counts the items below them and keeps those between.
//
// A block does all that for its row if the survivors will fit it and there are rows enough. Otherwise the whole GPU
// first shortens each row to a list in the workspace, and if that is long, shortens it again by a histogram. When
// bounds miss or a list overflows, the row's block falls back on the list before, or the row itself.
#include "core/fast_div.hpp"
#include "select/estimate.cuh"
#include "select/finish.cuh"

namespace baracuda::select {
namespace {

constexpr int kBlockSamples = 4;  // per thread
// More for narrow elements, whose lists would otherwise outgrow a quarter of the input.
template <class Bits>
constexpr int kListSamples = std::max(16 / int(sizeof(Bits)), 4);

constexpr unsigned kFilterThreads = 256, kCells = 4 * kFilterThreads;
// What static shared memory has room for, beside a batch of survivors.
template <class Bits>
constexpr uint32_t kMaxSifted = sizeof(Bits) == 4 || sizeof(Bits) == 2 ? 2048 : 1536;
constexpr int64_t kWantedFilterBlocks = 1024;
constexpr int64_t kMaxLoneRow = 80000;       // A longer one is worth sharing among blocks, if rows are few.
constexpr int64_t kMaxFinishedList = 16384;  // A longer one is worth another launch.

// A list for each row. Its span counts `below` from the start of the row.
template <class Bits>
struct Lists {
  Span<ItemOf<Bits>>* spans = nullptr;
  Bits* keys;
  uint32_t* places;
  uint32_t capacity;

  Lists() = default;
  Lists(int64_t batch, int64_t capacity, Workspace& workspace)
      : spans(workspace.take_array<Span<ItemOf<Bits>>>(batch)),
        keys(workspace.take_array<Bits>(batch * capacity)),
        places(workspace.take_array<uint32_t>(batch * capacity)),
        capacity(capacity) {}

  __device__ __forceinline__ bool hold(int64_t row, const Wanted& wanted) const {
    return spans && spans[row].inside <= capacity && spans[row].has(wanted.first) && spans[row].has(wanted.last());
  }

  __device__ __forceinline__ ListSource<Bits> of(int64_t row, Share share = {}) const {
    return {keys + row * capacity, places + row * capacity, spans[row].inside, share};
  }

  __device__ __forceinline__ void append(int64_t row, const ItemArray<ItemOf<Bits>>& items, uint32_t count) const {
    __shared__ uint32_t start;
    if (!count) return;
    if (threadIdx.x == 0) start = atomicAdd(&spans[row].inside, count);
    __syncthreads();
    if (start + count > capacity) return;
    for (uint32_t i = threadIdx.x; i < count; i += blockDim.x) {
      const int64_t at = row * capacity + start + i;
      keys[at] = sort::key_of(items[i]), places[at] = sort::place_of(items[i]);
    }
  }
};

template <class Bits>
struct Sampling {
  Selection s;
  int shift;
  Lists<Bits> first, second;
  uint32_t* cells;   // [batch, kCells]: the histogram of the first list
  FastDiv parts;     // blocks per row
  uint32_t stretch;  // vectors per block, in filter_rows

  __device__ __forceinline__ int64_t row() const { return parts.divide(blockIdx.x); }
  __device__ __forceinline__ Share share() const {
    return {blockIdx.x - uint32_t(row()) * parts.divisor, parts.divisor};
  }
};

// Mapping: a block per row.
template <class Bits>
__global__ __launch_bounds__(kMaxThreads) void choose_bounds(const __grid_constant__ Sampling<Bits> p) {
  __shared__ Bytes16 counters[kMaxThreads];
  const int64_t row = blockIdx.x;
  await_inputs();
  const Wanted wanted(p.s, row);
  Span<ItemOf<Bits>> span{1, 0};  // empty, for a row that is left to its block
  if (wanted.count && wanted.length >= kMaxThreads * kListSamples<Bits>) {
    const auto source = RowSource<Bits>::whole({p.s.rows, row, p.shift}, wanted.length);
    span = estimate<kListSamples<Bits>>(source, wanted.first, wanted.last(), counters[0].word);
  }
  if (threadIdx.x == 0) p.first.spans[row] = {span.low, span.high, 0, 0};
  if (!p.second.spans) return;
  if (threadIdx.x == 0) p.second.spans[row] = {};
  for (uint32_t i = threadIdx.x; i < kCells; i += kMaxThreads) p.cells[row * kCells + i] = 0;
}

// Some neighbouring vectors.
struct Stretch {
  uint32_t first, count;
  __device__ __forceinline__ uint32_t operator()(uint32_t i) const { return i < count ? first + i : ~0u; }
};

// Mapping: a block per stretch of a row. If too much of it survives, as in a sorted row, it is read again in pieces
// that fit.
template <class Bits>
__global__ __launch_bounds__(kFilterThreads, 4) void filter_rows(const __grid_constant__ Sampling<Bits> p) {
  using Item = ItemOf<Bits>;
  using Source = RowSource<Bits, Stretch>;
  constexpr uint32_t kCapacity = kFilterThreads * Source::kItems, kSiftCapacity = kMaxSifted<Bits>;
  __shared__ Bytes16 memory[kCapacity * ItemArray<Item>::kBytesEach / 16],
      spare[kSiftCapacity * ItemArray<Item>::kBytesEach / 16];
  const ItemArray<Item> survivors(memory, kCapacity), sifted(spare, kSiftCapacity);
  const Row<Bits> row{p.s.rows, p.row(), p.shift};
  Span<Item>& span = p.first.spans[row.row];
  await_inputs();
  const Item low = span.low, high = span.high;
  if (low > high) return;
  const auto keep = [&](const auto& source, uint32_t below) {
    const Span<Item> own = gather(source, low, high, survivors, kCapacity);
    if (threadIdx.x == 0 && below + own.below) atomicAdd(&span.below, below + own.below);
    p.first.append(row.row, survivors, own.inside);
    if (!p.second.spans || !own.inside) return;
    auto* counters = reinterpret_cast<uint32_t*>(spare);
    sort::Cells(own).count(ArraySource<Item>{survivors, own.inside}, counters);
    for (uint32_t i = threadIdx.x; i < kCells; i += kFilterThreads) {
      if (counters[i]) atomicAdd(&p.cells[row.row * kCells + i], counters[i]);
    }
  };
  const uint32_t length = p.s.length_of(row.row), start = p.share().part * p.stretch;
  const uint32_t end = min(start + p.stretch, Vectors<Bits>(row.x(), length).count());
  if (start >= end) return;
  const Span<Item> rough =
      sift(Source{row, length, end - start, {start, end - start}}, low, high, sifted, kSiftCapacity);
  if (rough.inside <= kSiftCapacity) return keep(Sifted<Bits>{row, sifted, rough.inside}, rough.below);
  for (uint32_t first = start; first < end; first += kFilterThreads * Source::kVectors) {
    const uint32_t count = min(end - first, kFilterThreads * Source::kVectors);
    keep(Source{row, length, count, {first, count}}, 0);
  }
}

// Mapping: a block per batch of a list. Each finds the wanted cells for itself.
template <class Bits>
__global__ __launch_bounds__(kFilterThreads) void filter_lists(const __grid_constant__ Sampling<Bits> p) {
  using Item = ItemOf<Bits>;
  constexpr uint32_t kCapacity = kFilterThreads * ListSource<Bits>::kItems;
  const ItemArray<Item> survivors(dynamic_shared(), kCapacity);
  const int64_t row = p.row();
  await_inputs();
  const Bytes16 counts = reinterpret_cast<const Bytes16*>(p.cells + row * kCells)[threadIdx.x];
  const Wanted wanted(p.s, row);
  if (!p.first.hold(row, wanted) || p.share().part * kCapacity >= p.first.spans[row].inside) return;
  Span<Item> lower, upper;
  sort::Cells(p.first.spans[row]).find(counts, wanted.first, wanted.last(), lower, upper);
  if (threadIdx.x == 0 && p.share().part == 0) p.second.spans[row].below = lower.below;
  p.second.append(row, survivors,
                  gather(p.first.of(row, p.share()), lower.low, upper.high, survivors, kCapacity).inside);
}

// Mapping: a block per row.
template <class Bits>
__global__ __launch_bounds__(kMaxThreads) void finish_rows(const __grid_constant__ Sampling<Bits> p) {
  using Item = ItemOf<Bits>;
  const int64_t row = blockIdx.x;
  await_inputs();
  const Wanted wanted(p.s, row);
  write_fillers<Bits>(p.s, row, wanted);
  if (!wanted.count) return;
  const auto from = [&](const auto& source, uint32_t below) {
    const uint32_t first = wanted.first - below, last = wanted.last() - below;
    Span<Item> span = Span<Item>::all(source.length);
    if (source.length > Sorter<Bits>::capacity()) {
      span = estimate<kBlockSamples>(source, first, last, Sorter<Bits>::counters());
    }
    const Collected collected = collect<Bits>(source, source.length, span.low, span.high, first, last);
    return Collected{below + collected.below, collected.inside};
  };
  const auto whole = RowSource<Bits>::whole({p.s.rows, row, p.shift}, wanted.length);
  const Lists<Bits>& lists = p.second.hold(row, wanted) ? p.second : p.first;
  const Collected collected = lists.hold(row, wanted) ? from(lists.of(row), lists.spans[row].below) : from(whole, 0);
  write_ranks(whole.row, row * p.s.count, collected, wanted.first, wanted.count);
}

// Whether a block for each row keeps the GPU busy. Two such blocks run on each multiprocessor.
bool rows_fill_gpu(int64_t batch) { return 6 * batch >= 5 * round_up(batch, 2 * multiprocessors()); }

// The threads of a block that selects from `length` items by itself, or 0 if its survivors would not fit.
template <class Bits>
unsigned threads_for(const Selection& s, int64_t length, bool from_top) {
  // Enough that a row takes a few batches, and that the rows fill the GPU.
  const int64_t wish = std::max(std::min<int64_t>(length / 64, 512), std::min(length / 4, 131072 / s.rows.batch));
  for (unsigned threads = finish_grid<Bits>(1, wish * kHeldItems<Bits>, 128).threads; threads <= kMaxThreads;
       threads *= 2) {
    // An overflow costs only one row some more reads, so three deviations do.
    const int64_t survivors = most_survivors(length, threads * kBlockSamples, s.count, from_top, 3);
    if (survivors <= threads * kHeldItems<Bits>) return threads;
  }
  return 0;
}

template <class Bits>
Status run(const Selection& all, bool from_top, const Scratch& scratch, const Context& context) {
  const int64_t row_len = all.rows.row_len;
  Sampling<Bits> p{all, sort::place_shift(row_len)};
  if (row_len <= kMaxLoneRow || rows_fill_gpu(all.rows.batch)) {
    if (const unsigned threads = threads_for<Bits>(all, row_len, from_top)) {
      return launch(finish_rows<Bits>, finish_grid<Bits>(all.rows.batch, 1, threads), p, context);
    }
  }
  const int64_t capacity = most_survivors(row_len, kMaxThreads * kListSamples<Bits>, all.count, from_top, 4);
  const bool twice = capacity > kMaxFinishedList * (all.rows.batch < 64 ? 1 : 4);
  const auto lay_out = [&](int64_t batch, Workspace workspace) {
    p.first = {batch, capacity, workspace};
    if (twice) {
      p.second = {batch, all.count + capacity / 8, workspace};
      p.cells = workspace.take_array<uint32_t>(batch * kCells);
    }
    return workspace.needed();
  };
  return in_parts(all, scratch.bytes / lay_out(1, {}), [&](const Selection& s) {
    const int64_t batch = s.rows.batch;
    p.s = s;
    lay_out(batch, Workspace(scratch.memory));
    const auto launch_parts = [&](auto kernel, int64_t parts, unsigned threads, unsigned shared_bytes = 0) {
      p.parts = parts;
      return launch(kernel, {unsigned(batch * parts), threads, shared_bytes}, p, context);
    };
    BARACUDA_TRY(launch_parts(choose_bounds<Bits>, 1, kMaxThreads));
    // As many batches as leave the survivors room, and the GPU several waves of blocks.
    const int64_t vectors = Vectors<Bits>::most(row_len), one = kFilterThreads * kSiftedVectors<Bits>;
    const int64_t fitting = kMaxSifted<Bits> * vectors / capacity / one;
    p.stretch = one * std::clamp<int64_t>(std::min(fitting, batch * vectors / one / kWantedFilterBlocks), 1, 4);
    BARACUDA_TRY(launch_parts(filter_rows<Bits>, ceil_div(vectors, p.stretch), kFilterThreads));
    if (twice) {
      constexpr unsigned kBatch = kFilterThreads * ListSource<Bits>::kItems;
      const int64_t batches = ceil_div(capacity, kBatch);
      BARACUDA_TRY(
          launch_parts(filter_lists<Bits>, batches, kFilterThreads, kBatch * ItemArray<ItemOf<Bits>>::kBytesEach));
    }
    const unsigned threads = threads_for<Bits>(s, twice ? p.second.capacity : capacity, from_top);
    return launch(finish_rows<Bits>, finish_grid<Bits>(batch, 1, threads ? threads : kMaxThreads), p, context);
  });
}

}  // namespace

Status select_by_sampling(const Selection& s, bool from_top, const Scratch& scratch, const Context& context) {
  return with_unit<8>(s.rows.width, [&](auto unit) { return run<decltype(unit)>(s, from_top, scratch, context); });
}

}  // namespace baracuda::select
