// Selects the top k of long rows, for a small k, in two launches and with nothing left to chance.
//
// The first reads the input and keeps only the least key of each chunk. Take the k chunks with the least of those keys,
// the earlier chunk winning a tie. Each has an element that comes before all those of the other chunks, so the top k
// lie inside them. The second finds these chunks, and reads them again.
#include "select/finish.cuh"

namespace baracuda::select {
namespace {

constexpr unsigned kThreads = 256;
constexpr int kVectors = 4;  // per thread, and so the fewest in a chunk
constexpr int kMaxLogLanes = 5;

template <class Bits>
struct Chunks {
  Selection s;
  int shift;
  int log_lanes;   // A chunk has kVectors vectors for each of its lanes.
  uint32_t count;  // per row, at most
  uint32_t parts;  // blocks per row, in the first kernel
  Bits* least;     // [batch, count]

  // The two reads that grow with a row, of the keys and of the chunks, are balanced.
  explicit Chunks(const Selection& s) : s(s), shift(sort::place_shift(s.rows.row_len + 16 * 128)), log_lanes(0) {
    const int64_t vectors = Vectors<Bits>::most(s.rows.row_len);
    for (;; ++log_lanes) {
      count = ceil_div(vectors, kVectors << log_lanes);
      if (log_lanes == kMaxLogLanes) break;
      if (count <= sort::max_block_row(sizeof(Bits)) / 2 && count <= s.count * elements()) break;
    }
    parts = ceil_div(vectors, kThreads * kVectors);
  }

  BARACUDA_HD uint32_t elements() const { return kVectors * Vectors<Bits>::kEach << log_lanes; }
  BARACUDA_HD uint32_t slack() const { return 2 + s.count / 8; }
};

// Mapping: a group of lanes per chunk.
template <class Bits>
__global__ __launch_bounds__(kThreads) void reduce_chunks(const __grid_constant__ Chunks<Bits> p) {
  using Key = sort::KeyOf<ItemOf<Bits>>;
  const Row<Bits> row{p.s.rows, blockIdx.x / p.parts, p.shift};
  const uint32_t thread = blockIdx.x % p.parts * kThreads + threadIdx.x;
  const uint32_t chunk = thread >> p.log_lanes, lane = thread - (chunk << p.log_lanes);
  const sort::KeyFormat& format = p.s.rows.format;
  await_inputs();
  const Vectors<Bits> vectors(row.x(), p.s.length_of(row.row));
  if (thread / 32 * 32 * kVectors >= vectors.count()) return;
  typename Vectors<Bits>::Vector loaded[kVectors];
  vectors.load(loaded, [&](int i) { return ((chunk * kVectors + i) << p.log_lanes) + lane; }, format.last<Bits>());
  const RoughOrder<Bits> order(format);
  Key least = ~Key{0};
#pragma unroll
  for (const auto& vector : loaded) {
#pragma unroll
    for (uint32_t e = 0; e < vectors.kEach; ++e) least = min(least, order(vector.on_top(e)));
  }
#pragma unroll
  for (int step = 0; step < kMaxLogLanes; ++step) {
    if (step < p.log_lanes) least = min(least, __shfl_xor_sync(kWholeWarp, least, 1 << step));
  }
  if (lane == 0 && chunk < p.count) p.least[row.row * p.count + chunk] = format.key(order.element(least));
}

// The vectors of the listed chunks.
struct ListedVectors {
  const uint16_t* list;
  uint32_t listed;
  int log_vectors;

  __device__ __forceinline__ uint32_t operator()(uint32_t i) const {
    const uint32_t entry = i >> log_vectors;
    return entry < listed ? ((list[entry] - entry) << log_vectors) + i : ~0u;
  }
};

// Mapping: a block per row. A chunk's item is its least key with its last column.
template <class Bits>
__global__ __launch_bounds__(kMaxThreads) void read_best_chunks(const __grid_constant__ Chunks<Bits> p) {
  using Item = ItemOf<Bits>;
  using Sort = Sorter<Bits>;
  const Row<Bits> row{p.s.rows, blockIdx.x, p.shift};
  auto* list = reinterpret_cast<uint16_t*>(dynamic_shared() + Sort::shared_bytes(blockDim.x));
  await_inputs();
  const Wanted wanted(p.s, row.row);
  write_fillers<Bits>(p.s, row.row, wanted);
  if (!wanted.count) return;
  const auto whole = RowSource<Bits>::whole(row, wanted.length);
  const int log_vectors = p.log_lanes + 2;
  const uint32_t first_end = whole.vectors().column(1 << log_vectors) - 1;
  const Bits* least = p.least + row.row * p.count;

  Held<Item, kHeldItems<Bits>> chunks;
  chunks.load(
      ceil_div(whole.count, 1 << log_vectors), [&](size_t i) { return least[i]; },
      [&](Bits key, uint32_t i) { return sort::make_item<Item>(key, (first_end + i * p.elements()) << p.shift); });
  Span<Item> span = Span<Item>::all(chunks.count);
  Item low, high;
  chunks.find_range(low, high);
  // A short row has too few chunks to rule any out.
  if (chunks.count > wanted.count + p.slack()) {
    span = bracket(chunks, Span<Item>{low, high, 0, chunks.count}, 0, wanted.last(), p.slack(), Sort::counters());
  }
  const uint32_t listed = gather(chunks, Item{0}, span.high, Sort::array(), Sort::capacity()).inside;
  for (uint32_t i = threadIdx.x; i < listed; i += blockDim.x) {
    list[i] = (sort::place_of(Sort::array()[i]) >> p.shift) / Vectors<Bits>::kEach >> log_vectors;
  }
  const RowSource<Bits, ListedVectors> source{row, wanted.length, listed << log_vectors, {list, listed, log_vectors}};
  const Collected collected = collect<Bits>(source, listed * p.elements(), 0, span.high, 0, wanted.last(), low);
  write_ranks(row, row.row * p.s.count, collected, 0, wanted.count);
}

// The list has to fit beside the largest block's own memory.
template <class Bits>
Grid second_grid(const Chunks<Bits>& p) {
  const int64_t listed = p.s.count + p.slack();
  // Room for all their elements suits sorted rows and ties.
  const int64_t items = std::min<int64_t>(listed * p.elements(), 4096);
  Grid grid = finish_grid<Bits>(p.s.rows.batch, std::max({int64_t{p.count}, 2 * listed, items}), 128);
  grid.shared_bytes += listed * sizeof(uint16_t);
  return grid;
}

}  // namespace

bool chunks_serve(const Selection& s) {
  return with_unit<8>(s.rows.width, [&](auto unit) {
    const Chunks<decltype(unit)> p(s);
    return p.count <= sort::max_block_row(sizeof unit) && p.count >= 3 * s.count &&
           second_grid(p).shared_bytes <= kMaxSharedBytes;
  });
}

Status select_by_chunks(const Selection& all, const Scratch& scratch, const Context& context) {
  return with_unit<8>(all.rows.width, [&](auto unit) {
    using Bits = decltype(unit);
    return in_parts(all, scratch.bytes / (Chunks<Bits>(all).count * sizeof(Bits)), [&](const Selection& s) {
      Chunks<Bits> p(s);
      p.least = static_cast<Bits*>(scratch.memory);
      BARACUDA_TRY(launch(reduce_chunks<Bits>, {unsigned(s.rows.batch * p.parts), kThreads}, p, context));
      return launch(read_best_chunks<Bits>, second_grid(p), p, context);
    });
  });
}

}  // namespace baracuda::select
