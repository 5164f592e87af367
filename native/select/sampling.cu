// Selects any ranks in about one read of the input. A sample gives two bounds that all but surely enclose the wanted
// ranks, and one pass counts the items below them and keeps those between.
//
// A block does all that for its row if the survivors will fit it and there are rows enough. Before that, rounds of
// the same across the whole GPU shorten each row to a list in the workspace. If a round's bounds miss, or its list
// overflows, the row's block searches the row itself.
#include "select/estimate.cuh"
#include "select/finish.cuh"

namespace baracuda::select {
namespace {

constexpr int kBlockSamples = 4;  // per thread
// More for bytes, whose lists would otherwise outgrow a quarter of the input.
template <class Bits>
constexpr int kRoundSamples = sizeof(Bits) == 1 ? 16 : 8;
constexpr unsigned kFilterThreads = 256;

// What a round leaves. Each row's span counts `below` from the start of the row.
template <class Bits>
struct Lists {
  Span<ItemOf<Bits>>* spans;  // null before the first round
  Bits* keys;
  uint32_t* places;
  uint32_t capacity;

  __device__ __forceinline__ bool hold(int64_t row, const Wanted& wanted) const {
    return spans && spans[row].inside <= capacity && spans[row].has(wanted.first) && spans[row].has(wanted.last());
  }
  __device__ __forceinline__ ListSource<Bits> of(int64_t row) const {
    return {keys + row * capacity, places + row * capacity, spans[row].inside};
  }
};

template <class Bits>
struct Round {
  Selection s;
  int shift;
  Lists<Bits> from, to;
  uint32_t parts;  // blocks per row, in the filter

  __device__ __forceinline__ RowSource<Bits> source(int64_t row, const Wanted& wanted) const {
    return {{s.rows, row, shift}, wanted.length};
  }
};

// Mapping: a block per row. A row whose earlier round failed gets an empty span, and so fails again.
template <class Bits>
__global__ __launch_bounds__(kMaxThreads) void choose_bounds(const __grid_constant__ Round<Bits> p) {
  using Item = ItemOf<Bits>;
  __shared__ Bytes16 counters[kMaxThreads];
  const int64_t row = blockIdx.x;
  await_inputs();
  const Wanted wanted(p.s, row);
  const auto bounds = [&](const auto& source, uint32_t below) {
    const Span<Item> span =
        estimate<kRoundSamples<Bits>>(source, wanted.first - below, wanted.last() - below, counters[0].word);
    return Span<Item>{span.low, span.high, below, 0};
  };
  Span<Item> span{1, 0, 0, 0};
  if (wanted.count && !p.from.spans) {
    span = bounds(p.source(row, wanted), 0);
  } else if (wanted.count && p.from.hold(row, wanted)) {
    span = bounds(p.from.of(row), p.from.spans[row].below);
  }
  if (threadIdx.x == 0) p.to.spans[row] = span;
}

// Mapping: a block per batch of a row, whose survivors all fit in shared memory.
template <class Bits>
__global__ __launch_bounds__(kFilterThreads, 4) void filter(const __grid_constant__ Round<Bits> p) {
  using Item = ItemOf<Bits>;
  constexpr uint32_t kCapacity = kFilterThreads * RowSource<Bits>::kItems;
  __shared__ uint64_t memory[kCapacity * ItemArray<Item>::kBytesEach / 8];
  __shared__ uint32_t start;
  const ItemArray<Item> survivors(memory, kCapacity);
  const int64_t row = blockIdx.x / p.parts;
  Span<Item>& span = p.to.spans[row];
  await_inputs();
  const Item low = span.low, high = span.high;
  if (low > high) return;
  const auto take = [&](const auto& source) {
    return gather(Share<std::decay_t<decltype(source)>>{source, blockIdx.x % p.parts, p.parts}, low, high, survivors,
                  kCapacity);
  };
  const Span<Item> own = p.from.spans ? take(p.from.of(row)) : take(p.source(row, Wanted(p.s, row)));
  if (threadIdx.x == 0 && own.below) atomicAdd(&span.below, own.below);
  if (!own.inside) return;
  if (threadIdx.x == 0) start = atomicAdd(&span.inside, own.inside);
  __syncthreads();
  if (start + own.inside > p.to.capacity) return;
  for (uint32_t i = threadIdx.x; i < own.inside; i += kFilterThreads) {
    const int64_t at = row * p.to.capacity + start + i;
    p.to.keys[at] = sort::key_of(survivors[i]), p.to.places[at] = sort::place_of(survivors[i]);
  }
}

// Mapping: a block per row.
template <class Bits>
__global__ __launch_bounds__(kMaxThreads) void finish_rows(const __grid_constant__ Round<Bits> p) {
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
    span = collect<Bits>(source, source.length, span.low, span.high, first, last);
    span.below += below;
    return span;
  };
  const RowSource<Bits> whole = p.source(row, wanted);
  const Span<Item> span = p.from.hold(row, wanted) ? from(p.from.of(row), p.from.spans[row].below) : from(whole, 0);
  write_ranks(whole.row, row * p.s.count, span, wanted.first, wanted.count);
}

template <class Bits>
struct Schedule {
  static constexpr int kMaxRounds = 8;  // Each round but the last keeps a tenth at most.
  int rounds = 0;
  int64_t lengths[kMaxRounds + 1];  // the most that each round starts from, and then the finish
  unsigned threads;

  Schedule(const Selection& s, bool from_top) {
    // With fewer rows than this, a long row is worth sharing among blocks.
    const int64_t longest = s.rows.batch >= TUNE("ROWS", 100) ? INT64_MAX : TUNE("LONGEST", 80000);
    for (int64_t length = lengths[0] = s.rows.row_len;; lengths[++rounds] = length) {
      // Enough threads that a row takes a few batches, and that the rows fill the GPU.
      const int64_t wish = std::max<int64_t>(std::min<int64_t>(length / TUNE("PER", 32), TUNE("MOST", 512)), std::min(length / 4, 131072 / s.rows.batch));
      for (threads = finish_grid<Bits>(1, wish * kHeldItems<Bits>, 128).threads; threads <= kMaxThreads; threads *= 2) {
        const int64_t survivors = most_survivors(length, threads * kBlockSamples, s.count, from_top);
        if (survivors <= threads * kHeldItems<Bits> && length <= longest) return;
      }
      length = most_survivors(length, kMaxThreads * kRoundSamples<Bits>, s.count, from_top);
    }
  }

  Lists<Bits> take_lists(int round, int64_t batch, Workspace& workspace) const {
    const int64_t capacity = lengths[round + 1];
    return {workspace.take_array<Span<ItemOf<Bits>>>(batch), workspace.take_array<Bits>(batch * capacity),
            workspace.take_array<uint32_t>(batch * capacity), uint32_t(capacity)};
  }
};

template <class Bits>
Status run(const Selection& all, bool from_top, const Scratch& scratch, const Context& context) {
  const Schedule<Bits> schedule(all, from_top);
  Workspace one_row;
  for (int round = 0; round < schedule.rounds; ++round) schedule.take_lists(round, 1, one_row);
  return in_parts(all, schedule.rounds ? scratch.bytes / one_row.needed() : all.rows.batch, [&](const Selection& s) {
    const unsigned batch = s.rows.batch;
    Workspace workspace(scratch.memory);
    Round<Bits> p{s, sort::place_shift(s.rows.row_len)};
    for (int round = 0; round < schedule.rounds; ++round, p.from = p.to) {
      p.to = schedule.take_lists(round, batch, workspace);
      p.parts = round ? ceil_div(schedule.lengths[round], kFilterThreads * ListSource<Bits>::kItems)
                      : ceil_div(Vectors<Bits>::most(s.rows.row_len), kFilterThreads * RowSource<Bits>::kVectors);
      BARACUDA_TRY(launch(choose_bounds<Bits>, {batch, kMaxThreads}, p, context));
      BARACUDA_TRY(launch(filter<Bits>, {batch * p.parts, kFilterThreads}, p, context));
    }
    return launch(finish_rows<Bits>, finish_grid<Bits>(batch, 1, schedule.threads), p, context);
  });
}

}  // namespace

Status select_by_sampling(const Selection& s, bool from_top, const Scratch& scratch, const Context& context) {
  return with_unit<8>(s.rows.width, [&](auto unit) { return run<decltype(unit)>(s, from_top, scratch, context); });
}

}  // namespace baracuda::select
