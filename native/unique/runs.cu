// Encodes runs. A cell is marked if it starts one; only those cells are read a second time, from L2.
// Mapping: short rows take a warp or less. With scratch, a long row takes a block per tile, and reads the input once.
//          Without, a block takes a part of a row, tile after tile. If there are several parts, each first counts its
//          runs, and they pass the sum along through two words of the results.
#include "unique/runs.hpp"

#include "sort/numbers.hpp"
#include "unique/marks.cuh"
#include "unique/tuning.hpp"

namespace baracuda::unique {
namespace {

// One row, and its results.
template <class Bits>
struct Row {
  const Runs& r;
  int64_t row;

  __device__ __forceinline__ const Bits* x() const { return static_cast<const Bits*>(r.x) + row * r.row_len; }
  __device__ __forceinline__ Bits* values() const { return static_cast<Bits*>(r.values) + row * r.capacity; }
  __device__ __forceinline__ Indices indices(const void* array) const { return {const_cast<void*>(array), r.index_width}; }

  __device__ __forceinline__ int64_t column(int64_t cell) const {
    return r.columns ? indices(r.columns)[row * r.row_len + cell] : cell;
  }

  __device__ __forceinline__ bool starts_run(Bits cell, Bits before) const {
    return r.format.key(cell) != r.format.key(before) || r.format.is_nan(cell);
  }

  // Marks the cells of the tile at `start` that start a run.
  __device__ __forceinline__ uint32_t mark_tile(int64_t start) const {
    const uint32_t count = min(r.row_len - start, int64_t{32} * blockDim.x), own = warp_id() * kWarpCells;
    Bits last = own < count && start + own ? x()[start + own - 1] : 0;
    const auto mark_by = [&](auto differs) {
      return mark(x() + start, count, [&](Bits cell) {
        const Bits before = __shfl_sync(kWholeWarp, lane_id() == 31 ? last : cell, lane_id() + 31);
        last = cell;
        return differs(cell, before);
      });
    };
    uint32_t marks;
    if constexpr (sizeof(Bits) < 4) {
      marks = mark_by([&](Bits a, Bits b) { return starts_run(a, b); });
    } else if (Bits(r.format.magnitude) == Bits(-1)) {
      marks = mark_by([](Bits a, Bits b) { return a != b; });
    } else {
      using Float = std::conditional_t<sizeof(Bits) == 4, float, double>;
      marks = mark_by([](Bits a, Bits b) { return same_bits<Float>(a) != same_bits<Float>(b); });
    }
    return marks | (start == 0 && threadIdx.x == 0 && count);
  }

  __device__ __forceinline__ void open(int64_t run, int64_t cell, Bits value, bool with_value = true) const {
    if (run >= r.capacity) return;
    if (r.values && with_value) values()[run] = value;
    if (r.firsts) indices(r.firsts).set(row * r.capacity + run, column(cell));
  }

  // The run may be -1.
  __device__ __forceinline__ void close(int64_t run, int64_t length) const {
    if (r.counts && uint64_t(run) < uint64_t(r.capacity)) indices(r.counts).set(row * r.capacity + run, length);
  }

  __device__ __forceinline__ void number(int64_t cell, int64_t run) const {
    indices(r.inverse).set(row * r.row_len + column(cell), run);
  }

  __device__ __forceinline__ void finish(const Earlier& all) const {
    close(all.marks - 1, r.row_len - all.last);
    if (r.totals) indices(r.totals).set(row, all.marks);
  }

  // Writes the results of a tile, but for the row's first value if that is `deferred`. `find_earlier()` is called once,
  // by all threads. Returns what comes before the next tile.
  template <class FindEarlier>
  __device__ __forceinline__ Earlier write_tile(int64_t start, const Marked& marked, FindEarlier find_earlier,
                                                bool deferred = false) const {
    constexpr int kEach = 4;
    Bits heads[kEach] = {};
    const auto fetch = [&](uint32_t first) {
#pragma unroll
      for (int e = 0; e < kEach; ++e) {
        if (const uint32_t i = first + e * blockDim.x; i < marked.count) heads[e] = x()[start + marked[i]];
      }
    };
    fetch(threadIdx.x);
    const Earlier earlier = find_earlier();
#pragma unroll 1
    for (uint32_t first = threadIdx.x; first < marked.count; fetch(first += kEach * blockDim.x)) {
#pragma unroll
      for (int e = 0; e < kEach; ++e) {
        const uint32_t i = first + e * blockDim.x;
        if (i >= marked.count) break;
        const int64_t cell = start + marked[i];
        open(earlier.marks + i, cell, heads[e], cell || !deferred);
        close(earlier.marks + i - 1, cell - (i ? start + marked[i - 1] : earlier.last));
      }
    }
    if (r.inverse) {
      const uint32_t count = min(r.row_len - start, int64_t{32} * blockDim.x);
#pragma unroll 1
      for (uint32_t first = threadIdx.x; first < count; first += 2 * kEach * blockDim.x) {
        int64_t columns[2 * kEach];
#pragma unroll
        for (int e = 0; e < 2 * kEach; ++e) columns[e] = column(start + min(first + e * blockDim.x, count - 1));
#pragma unroll
        for (int e = 0; e < 2 * kEach; ++e) {
          const uint32_t i = first + e * blockDim.x;
          if (i < count) indices(r.inverse).set(row * r.row_len + columns[e], earlier.marks + marked.through(i) - 1);
        }
      }
    }
    return {earlier.marks + marked.count, marked.count ? start + marked[marked.count - 1] : earlier.last};
  }
};

struct Cut {
  Runs runs;
  uint32_t parts;  // of a row; for short rows, its lanes
  int64_t part_len;
  uint64_t* words;
};

template <class Bits>
__global__ __launch_bounds__(256) void encode_short_rows(const __grid_constant__ Cut p) {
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
    if (head) row.open(run, cell, value), row.close(run - 1, cell - (before ? start + 31 - __clz(before) : last));
    if (inside && p.runs.inverse) row.number(cell, run + head - 1);
    runs += __popc(marks), last = marks ? start + 31 - __clz(marks) : last;
  }
  if (number < p.runs.batch && !lane) row.finish({runs, last});
}

template <class Bits>
__global__ __launch_bounds__(kTileThreads, RB) void encode_tiles(const __grid_constant__ Cut p) {
  __builtin_assume(blockDim.x == kTileThreads);
  const Row<Bits> row{p.runs, blockIdx.x / p.parts};
  const uint32_t tile = blockIdx.x % p.parts;
  const int64_t start = int64_t{tile} * kTile;
  const bool is_last = tile == p.parts - 1;
  await_inputs();
  if (p.runs.gate.shut()) return;
  const Marked marked(row.mark_tile(start));
  const Earlier all = row.write_tile(start, marked, [&] {
    return look_back(p.words + row.row * p.parts, tile, marked, p.runs.counts && (marked.count || is_last));
  });
  if (is_last && threadIdx.x == 0) row.finish(all);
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

// The message is the number of runs so far, above the last part in which one started.
template <class Bits>
__device__ __noinline__ Earlier take_turn(const Cut& p, const Row<Bits>& row, uint32_t part, int64_t begin, int64_t end) {
  __shared__ uint64_t message;
  const int64_t tile = 32 * blockDim.x;
  uint32_t own = 0;
  for (int64_t start = begin; start < end; start += tile) own += __popc(row.mark_tile(start));
  own = sum_threads(own).total;
  if (threadIdx.x == 0) {
    const Baton<Bits> baton(row);
    message = part ? baton.take(part) : 0;
    if (part + 1 < p.parts) baton.give(part + 1, own ? ((message >> 8) + own) << 8 | part : message);
  }
  __syncthreads();
  Earlier earlier{int64_t(message >> 8), 0};
  if (!part || !p.runs.counts) return earlier;
  for (int64_t start = (uint8_t(message) + 1) * p.part_len - tile;; start -= tile) {
    const Marked marked(row.mark_tile(start));
    if (marked.count) earlier.last = start + marked[marked.count - 1];
    __syncthreads();
    if (marked.count) return earlier;
  }
}

template <class Bits>
__global__ __launch_bounds__(1024) void encode_parts(const __grid_constant__ Cut p) {
  const Row<Bits> row{p.runs, blockIdx.x / p.parts};
  const uint32_t part = blockIdx.x % p.parts;
  const int64_t begin = part * p.part_len, end = min(begin + p.part_len, p.runs.row_len);
  await_inputs();
  Earlier earlier{0, 0};
  if constexpr (sizeof(Bits) >= 4) {
    if (p.parts > 1) earlier = take_turn(p, row, part, begin, end);
  }
  for (int64_t start = begin; start < end; start += 32 * blockDim.x) {
    earlier = row.write_tile(start, Marked(row.mark_tile(start)), [&] { return earlier; }, p.parts > 1);
  }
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
  if (scratch && r.row_len > kTile) {
    const Cut p{r, uint32_t(ceil_div(r.row_len, kTile)), kTile, static_cast<uint64_t*>(scratch)};
    BARACUDA_TRY(clear(p.words, r.batch * p.parts * sizeof *p.words, context));
    return launch(encode_tiles<Bits>, {unsigned(r.batch * p.parts), kTileThreads, Marked::bytes(kTileThreads)}, p, context);
  }
  const int64_t sms = multiprocessors();
  const unsigned threads = std::min<int64_t>(ceil_div(r.row_len, kWarpCells) * 32, r.batch > 2 * sms ? kTileThreads : 1024);
  const int64_t tiles = ceil_div(r.row_len, 32 * threads);
  const bool has_baton = sizeof(Bits) >= 4 && r.values && r.capacity && r.totals && tiles > 3 && r.row_len >> 38 == 0;
  const int64_t wanted = has_baton ? std::clamp<int64_t>(std::min<int64_t>(sms / r.batch, std::sqrt(KNOB(baton, 10) * tiles)), 1, 255) : 1;
  Cut p{r, 0, ceil_div(tiles, wanted) * 32 * threads};
  p.parts = ceil_div(r.row_len, p.part_len);
  if (p.parts > 1) BARACUDA_TRY(for_each(r.batch, StartBaton<Bits>{r}, context));
  return launch(encode_parts<Bits>, {unsigned(r.batch * p.parts), threads, Marked::bytes(threads)}, p, context);
}

}  // namespace

Status encode_runs(const Runs& runs, void* scratch, const Context& context) {
  return with_unit<8>(runs.width, [&](auto unit) { return encode<decltype(unit)>(runs, scratch, context); });
}

}  // namespace baracuda::unique
