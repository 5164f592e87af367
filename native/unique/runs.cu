// Encodes runs.
// Mapping: short rows take a warp or less. A block takes a longer row, or a part of it.
// Parts:   a part counts its runs, learns what came before it, and only then can write. Blocks wait for each other at
//          that point, and memory idles, so parts are long. If runs are few, their heads are kept in shared memory
//          meanwhile. Otherwise the tiles are read again.
#include "unique/baton.cuh"

namespace baracuda::unique {
namespace {

constexpr int kBlocksPerSm = 3;

// Runs of 16 in 64M int32 took 112 us with 4, and 107 with 6 or 7, or 115 with no ramp. Heads has room for runs of 12.
constexpr int64_t kPartTiles = 6;

struct ShortRows {
  Runs runs;
  uint32_t lanes;  // for each
};

struct Cut {
  Runs runs;
  Parts parts;
  Board board;  // or null, for a Baton
};

template <class Bits>
__global__ __launch_bounds__(256) void encode_short_rows(const __grid_constant__ ShortRows p) {
  const Runs& r = p.runs;
  const uint32_t lanes = p.lanes, lane = threadIdx.x & (lanes - 1), length = p.runs.row_len;
  const int64_t number = (int64_t{blockIdx.x} * blockDim.x + threadIdx.x) >> (__ffs(lanes) - 1);
  const Row<Bits> row{p.runs, number};
  uint32_t runs = 0, last = 0;
  await_inputs();
  for (uint32_t start = 0; start < length; start += lanes) {
    const uint32_t cell = start + lane;
    const bool inside = number < p.runs.batch && cell < length;
    const Bits value = inside ? row.x()[cell] : 0;
    const bool head = inside && (!cell || row.starts_run(value, row.x()[cell - 1]));
    const uint32_t marks = __ballot_sync(kWholeWarp, head) >> (lane_id() - lane) & (kWholeWarp >> (32 - lanes));
    const uint32_t before = marks & ((1u << lane) - 1);
    const int64_t run = runs + __popc(before);
    if (head) row.close(run - 1, cell - (before ? start + 31 - __clz(before) : last));
    if (head && run < r.capacity && r.values) row.values()[run] = value;
    if (head && run < r.capacity && r.firsts) row.indices(r.firsts).set(number * r.capacity + run, row.column(cell));
    if (inside && r.inverse) row.indices(r.inverse).set(number * length + row.column(cell), run + head - 1);
    runs += __popc(marks), last = marks ? start + 31 - __clz(marks) : last;
  }
  if (number < p.runs.batch && !lane) row.finish({runs, last});
}

// The heads of the runs in a part's first tiles. More room would leave L1 too small for the loads in flight.
template <class Bits>
struct Heads {
  static constexpr uint32_t kCapacity = 24 * 1024 / (sizeof(Bits) + 2), kMaxCells = 1 << 16;
  Bits values[kCapacity];
  uint16_t cells[kCapacity];

  __device__ __forceinline__ static Heads& get() { return *static_cast<Heads*>(Tile<Bits>::spare()); }

  __device__ __forceinline__ void put(uint32_t at, uint32_t first_cell, uint32_t marks) {
    for (; marks; marks &= marks - 1, ++at) {
      const int e = __ffs(marks) - 1;
      values[at] = Tile<Bits>::own_cell(e), cells[at] = first_cell + e;
    }
  }

  // Writes `count` of them, for a part at `start`. Returns what comes before the next tile.
  __device__ __forceinline__ Earlier write(const Row<Bits>& row, int64_t start, uint32_t count,
                                           const Earlier& earlier) const {
    if (!count) return earlier;
    const Runs& r = row.r;
    const uint32_t kept = max(min(r.capacity - earlier.runs, int64_t{count}), int64_t{0});
    if (r.values) {
      Bits* to = opaque_global(row.values() + earlier.runs);
#pragma unroll 4
      for (uint32_t i = threadIdx.x; i < kept; i += blockDim.x) to[i] = values[i];
    }
    if (threadIdx.x == 0) row.close(earlier.runs - 1, start + cells[0] - earlier.last);
    row.indices(r.counts).from(row.row * r.capacity + earlier.runs, [&](auto* to) {
#pragma unroll 4
      for (uint32_t i = threadIdx.x; i < (r.counts ? min(kept, count - 1) : 0); i += blockDim.x)
        to[i] = cells[i + 1] - cells[i];
    });
    return {earlier.runs + count, start + cells[count - 1]};
  }
};

// The first pass over a part. Returns what comes before the tile at `begin`, which it moves past those it has written.
template <class Bits>
__device__ __forceinline__ Earlier count_part(const Cut& p, const Row<Bits>& row, uint32_t part, int64_t& begin,
                                              int64_t end) {
  const int64_t first = begin;
  uint32_t kept = 0, others = 0, last = 0;
  bool keeping = p.board.words && !p.runs.firsts && !p.runs.inverse;
  for_tiles(row, first, end, [&](int64_t start, uint32_t marks) {
    const uint32_t cell = uint32_t(start - first) + threadIdx.x * Tile<Bits>::kEach;
    if (marks) last = cell + 31 - __clz(marks);
    if (keeping) {
      const Sums sums = sum_threads(__popc(marks));
      keeping = kept + sums.total <= Heads<Bits>::kCapacity && start - first < Heads<Bits>::kMaxCells;
      if (keeping)
        Heads<Bits>::get().put(kept + sums.before, cell, marks), kept += sums.total, begin += Tile<Bits>::length();
      __syncthreads();
    }
    if (!keeping) others += __popc(marks), __syncwarp();
  });
  const uint32_t total = kept + sum_threads(others).total;
  if constexpr (sizeof(Bits) >= 4) {
    if (!p.board.words) return Baton<Bits>::take_turn(row, part, p.parts, total);
  }
  uint32_t unused = 0;
  block_extremes(unused, last);
  if (threadIdx.x == 0) p.board.post(blockIdx.x, total, last);
  const Board::Total before = p.board.add_up(blockIdx.x - part, part);
  const Earlier earlier = Heads<Bits>::get().write(
      row, first, kept,
      {int64_t(before.marks), p.parts.start(before.last_block) * Tile<Bits>::length() + before.last_cell});
  __syncthreads();
  return earlier;
}

template <class Bits>
__global__ __launch_bounds__(kTileThreads, kBlocksPerSm) void encode_parts(const __grid_constant__ Cut p) {
  const Row<Bits> row{p.runs, blockIdx.x / p.parts.count};
  const uint32_t part = blockIdx.x % p.parts.count;
  const bool has_baton = p.parts.count > 1 && !p.board.words;
  int64_t begin = p.parts.start(part) * Tile<Bits>::length();
  const int64_t end = min(p.parts.start(part + 1) * Tile<Bits>::length(), p.runs.row_len);
  await_inputs();
  if (p.runs.gate.shut()) return;
  Earlier earlier = p.parts.count > 1 ? count_part(p, row, part, begin, end) : Earlier{0, 0};
  if (begin < end) {
    for_tiles(row, begin, end, [&](int64_t start, uint32_t marks) {
      earlier = Tile<Bits>::write(row, start, Tile<Bits>::list(marks), earlier, has_baton);
      __syncthreads();
    });
  }
  if (part + 1 < p.parts.count || threadIdx.x) return;
  if (has_baton) row.values()[0] = row.x()[0];
  row.finish(earlier);
}

template <class Bits>
Parts parts_of(const Runs& r, int64_t tiles, bool has_board) {
  const int64_t sms = multiprocessors(), resident = kBlocksPerSm * sms;
  if (!has_board) {
    // A turn takes about a quarter of the time of a tile's two passes.
    const int64_t parts = std::min({sms / r.batch, int64_t(std::sqrt(4 * tiles)), Baton<Bits>::kMaxParts});
    return {tiles, Baton<Bits>::serves(r) && tiles > 3 && parts ? ceil_div(tiles, parts) : tiles};
  }
  if (r.batch >= 2 * resident) return {tiles, tiles};
  const int64_t each =
      std::max(std::min(ceil_div(r.batch * tiles, resident), kPartTiles), ceil_div(tiles, kMaxParts / 2));
  const bool ramps = r.batch == 1 && tiles >= resident * each;
  return {tiles, each, ramps ? uint32_t(std::min(resident, kMaxParts / 4) / each) : 0};
}

template <class Bits>
Status encode(const Runs& r, void* scratch, const Context& context) {
  if (r.row_len <= kMaxWarpRow) {
    const uint32_t lanes = 1 << std::min(ceil_log2(r.row_len), 5);
    return launch(encode_short_rows<Bits>, {unsigned(ceil_div(r.batch * lanes, 256)), 256}, ShortRows{r, lanes},
                  context);
  }
  const unsigned threads = std::min<int64_t>(round_up(ceil_div(r.row_len, Tile<Bits>::kEach), 32), kTileThreads);
  const int64_t tiles = ceil_div(r.row_len, threads * Tile<Bits>::kEach);
  const Cut p{r, parts_of<Bits>(r, tiles, scratch), {static_cast<uint64_t*>(scratch)}};
  Grid grid{unsigned(r.batch * p.parts.count), threads, Tile<Bits>::bytes(threads)};
  if (p.parts.count > 1 && scratch) {
    BARACUDA_TRY(clear(scratch, grid.blocks * sizeof(uint64_t), context));
    grid.shared_bytes = Tile<Bits>::cell_bytes(threads) + sizeof(Heads<Bits>);
  } else if (p.parts.count > 1) {
    BARACUDA_TRY(for_each(r.batch, StartBaton<Bits>{r}, context));
  }
  return launch(encode_parts<Bits>, grid, p, context);
}

}  // namespace

Status encode_runs(const Runs& runs, void* scratch, const Context& context) {
  return with_unit<8>(runs.width, [&](auto unit) { return encode<decltype(unit)>(runs, scratch, context); });
}

}  // namespace baracuda::unique
