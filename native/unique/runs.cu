// Encodes runs.
// Mapping: short rows take a warp or less. With scratch, blocks draw the tiles of long rows in order, and read the input
//          once. Without, a block takes a part of a row. If there are several parts, each first counts its runs, and
//          they pass the sum along through two words of the results.
#include "core/fast_div.hpp"
#include "unique/row.cuh"

namespace baracuda::unique {
namespace {

struct Cut {
  Runs runs;
  uint32_t parts;  // of a row; for short rows, its lanes
  int64_t part_len;
  FastDiv by_parts;
  uint32_t* drawn;  // the number of tiles that blocks have taken
  Board board;
};

template <class Bits>
__global__ __launch_bounds__(256) void encode_short_rows(const __grid_constant__ Cut p) {
  const Runs& r = p.runs;
  const uint32_t lanes = p.parts, lane = threadIdx.x & (lanes - 1), length = p.runs.row_len;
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

// A block waits for the tiles before its own with the loads of its next in flight.
template <class Bits>
__global__ __launch_bounds__(kTileThreads, RB) void encode_tiles(const __grid_constant__ Cut p) {
  __shared__ uint32_t drawn;
  __builtin_assume(blockDim.x == kTileThreads);
  const uint32_t tiles = p.runs.batch * p.parts;
  const auto row_of = [&](uint32_t tile) { return Row<Bits>{p.runs, p.by_parts.divide(tile)}; };
  const auto start_of = [&](uint32_t tile) { return int64_t{p.by_parts.take(tile)} * Tile<Bits>::length(); };
  const auto draw = [&] { return threadIdx.x ? 0 : atomicAdd(p.drawn, 1); };
  await_inputs();
  if (p.runs.gate.shut()) return;
  if (threadIdx.x == 0) drawn = draw();
  __syncthreads();
  uint32_t tile = drawn, known = 0;  // `earlier` is what came before the tile `known`.
  if (tile >= tiles) return;
  Earlier earlier{0, 0};
  Tile<Bits> next;
  next.fetch(row_of(tile), start_of(tile));
  next.land();
  // Drawn any sooner, a block's second tile would follow its first, and each block would wait for the one before.
  __syncthreads();
  if (threadIdx.x == 0) drawn = draw();
  __syncthreads();
  while (true) {
    const uint32_t following = drawn;
    if (following < tiles) next.fetch(row_of(following), start_of(following));
    const Row<Bits> row = row_of(tile);
    const int64_t start = start_of(tile);
    const Marked marked = Tile<Bits>::list(Tile<Bits>::marks(row, start));
    if (threadIdx.x == 0) p.board.post(tile, marked.count, marked.last());
    if (const uint32_t first = row.row * p.parts; known <= first) known = first, earlier = {0, 0};
    const Board::Total between = p.board.add_up(known, tile - known);
    if (between.marks) earlier.last = start_of(known + between.last_tile) + between.last_cell;
    earlier.runs += between.marks;
    const uint32_t after = draw();
    earlier = Tile<Bits>::write(row, start, marked, earlier);
    if (start + Tile<Bits>::length() >= p.runs.row_len && threadIdx.x == 0) row.finish(earlier);
    if (following >= tiles) return;
    known = tile + 1, tile = following;
    if (threadIdx.x == 0) drawn = after;
    __syncthreads();
    next.land();
  }
}

// The two words through which the parts of a row take turns: its total, and its first value. Each has the number of the
// part whose turn it is, above half of the message, so no order between them matters.
template <class Bits>
struct Baton {
  uint32_t *low, *high;

  __device__ __forceinline__ explicit Baton(const Row<Bits>& row)
      : low(static_cast<uint32_t*>(row.r.totals) + row.row * (row.r.index_width / 4)),
        high(reinterpret_cast<uint32_t*>(row.values())) {}

  __device__ __forceinline__ void give(uint32_t part, uint64_t message) const {
    live(low) = part << 24 | (message & 0xffffff), live(high) = part << 24 | message >> 24;
  }

  __device__ __forceinline__ uint64_t take(uint32_t part) const {
    while (true) {
      const uint32_t first = live(low), second = live(high);
      if (first >> 24 == part && second >> 24 == part) return (first & 0xffffff) | uint64_t{second & 0xffffff} << 24;
    }
  }
};

template <class Bits>
struct StartBaton {
  Runs runs;

  __device__ __forceinline__ void operator()(int64_t row) const { Baton<Bits>({runs, row}).give(0, 0); }
};

// Calls `f(start, marks)` on each tile from `begin` to `end`. It must be done with a tile when it returns.
template <class Bits, class F>
__device__ __forceinline__ void for_tiles(const Row<Bits>& row, int64_t begin, int64_t end, F f) {
  Tile<Bits> next;
  next.fetch(row, begin);
  for (int64_t start = begin; start < end; start += Tile<Bits>::length()) {
    next.land();
    if (start + Tile<Bits>::length() < end) next.fetch(row, start + Tile<Bits>::length());
    f(start, Tile<Bits>::marks(row, start));
  }
}

// The message is the number of runs so far, above the last part in which one started.
template <class Bits>
__device__ __noinline__ Earlier take_turn(const Cut& p, const Row<Bits>& row, uint32_t part, int64_t begin, int64_t end) {
  __shared__ uint64_t message;
  uint32_t own = 0;
  for_tiles(row, begin, end, [&](int64_t, uint32_t marks) { own += __popc(marks), __syncwarp(); });
  own = sum_threads(own).total;
  if (threadIdx.x == 0) {
    const Baton<Bits> baton(row);
    message = part ? baton.take(part) : 0;
    if (part + 1 < p.parts) baton.give(part + 1, own ? ((message >> 8) + own) << 8 | part : message);
  }
  __syncthreads();
  Earlier earlier{int64_t(message >> 8), part && p.runs.counts ? -1 : 0};
  for (int64_t after = (uint8_t(message) + 1) * p.part_len; earlier.last < 0; after -= Tile<Bits>::length()) {
    for_tiles(row, after - Tile<Bits>::length(), after, [&](int64_t start, uint32_t marks) {
      if (const Marked marked = Tile<Bits>::list(marks); marked.count) earlier.last = start + marked.last();
      __syncthreads();
    });
  }
  return earlier;
}

template <class Bits>
__global__ __launch_bounds__(kTileThreads, 3) void encode_parts(const __grid_constant__ Cut p) {
  const Row<Bits> row{p.runs, blockIdx.x / p.parts};
  const uint32_t part = blockIdx.x % p.parts;
  const int64_t begin = part * p.part_len, end = min(begin + p.part_len, p.runs.row_len);
  await_inputs();
  Earlier earlier{0, 0};
  if constexpr (sizeof(Bits) >= 4) {
    if (p.parts > 1) earlier = take_turn(p, row, part, begin, end);
  }
  for_tiles(row, begin, end, [&](int64_t start, uint32_t marks) {
    earlier = Tile<Bits>::write(row, start, Tile<Bits>::list(marks), earlier, p.parts > 1);
    __syncthreads();
  });
  if (part + 1 < p.parts || threadIdx.x) return;
  if (p.parts > 1) row.values()[0] = row.x()[0];
  row.finish(earlier);
}

template <class Bits>
Status encode(const Runs& r, void* scratch, const Context& context) {
  if (r.row_len <= kMaxWarpRow) {
    const uint32_t lanes = 1 << std::min(ceil_log2(r.row_len), 5);
    return launch(encode_short_rows<Bits>, {unsigned(ceil_div(r.batch * lanes, 256)), 256}, Cut{r, lanes}, context);
  }
  const int64_t sms = multiprocessors();
  const unsigned threads = std::min<int64_t>(round_up(ceil_div(r.row_len, Tile<Bits>::kEach), 32), kTileThreads);
  const int64_t tile = threads * Tile<Bits>::kEach, tiles = ceil_div(r.row_len, tile);
  if (scratch && tiles > 1) {
    auto* words = static_cast<uint32_t*>(scratch);
    const Cut p{r, uint32_t(tiles), tile, tiles, words, {words + 1}};
    BARACUDA_TRY(clear(words, 4 * (r.batch * tiles + 1), context));
    const unsigned blocks = std::min(r.batch * tiles, KNOB(rb, RB) * sms);
    return launch(encode_tiles<Bits>, {blocks, threads, Tile<Bits>::bytes(threads)}, p, context);
  }
  const bool has_baton = sizeof(Bits) >= 4 && r.values && r.capacity && r.totals && tiles > 3 && r.row_len >> 38 == 0;
  const int64_t wanted = has_baton ? std::clamp<int64_t>(std::min<int64_t>(KNOB(bsm, 1) * sms / r.batch, std::sqrt(4 * tiles)), 1, 255) : 1;
  Cut p{r, 0, ceil_div(tiles, wanted) * tile};
  p.parts = ceil_div(r.row_len, p.part_len);
  if (p.parts > 1) BARACUDA_TRY(for_each(r.batch, StartBaton<Bits>{r}, context));
  return launch(encode_parts<Bits>, {unsigned(r.batch * p.parts), threads, Tile<Bits>::bytes(threads)}, p, context);
}

}  // namespace

Status encode_runs(const Runs& runs, void* scratch, const Context& context) {
  return with_unit<8>(runs.width, [&](auto unit) { return encode<decltype(unit)>(runs, scratch, context); });
}

}  // namespace baracuda::unique
