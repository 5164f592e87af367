// The copy kernel for transposes, short rows and padding. tile_plan.cuh explains the scheme.
#include "copy/tile_plan.cuh"
#include "copy/tuning.hpp"

namespace baracuda::copy {
namespace {

// Elements from an address up to the next that is aligned for a destination run's vectors.
template <class T>
__device__ __forceinline__ int head_of(const TilePlan& p, const char* at) {
  return (-uint32_t(address(at)) & (p.align - 1)) / sizeof(T);
}

// Run `index` of this block's tile, on the source or the destination side. A run that lies past the end of
// an axis has a count of 0, and a source run in constant padding a null address.
template <class T, bool Source>
__device__ __forceinline__ Run find_run(const TilePlan& p, uint32_t index) {
  uint32_t block = p.tile_of(blockIdx.x);
  int64_t global = 0;
  uint32_t origin = address(p.src);  // Only its low four bits matter.
  int shared = 0;
  int below = 0, above = 0;  // how far a source run reaches from its coordinate 0
  int count = 1, room = 1;   // the elements of a destination run, without and with the overlap
  bool exists = true, filled = false, continues = false;
#pragma unroll 1
  for (int a = 0; a < p.rank; ++a) {
    const TileAxis& t = p.axes[a];
    const Axis& axis = t.axis;
    const int start = t.tiles.take(block) * t.step, left = int(axis.extent) - start;
    const int length = min(int(t.tile.divisor), left);
    const bool tabled = t.in_src_run && t.mapped;
    if (!tabled) origin += (start - uint32_t(axis.map.low)) * uint32_t(axis.src);
    int64_t i = start;
    if (Source && t.in_src_run) {
      const int reach = ((tabled ? int(axis.map.size) : length) - 1) * t.shared;
      below += min(reach, 0);
      above += max(reach, 0);
    } else if (!Source && t.in_dst_run) {
      room = count * length;
      count *= min(t.step, left);
      continues = start > 0;
    } else {
      const int c = t.tile.take(index);
      exists &= c < length;
      shared += c * t.shared;
      i = Source && t.mapped && exists ? axis.map(start + c, p.mode) : start + c;
      filled |= i == kFill;
    }
    global += i * (Source ? axis.src : axis.dst);
  }
  shared += p.origin + (origin & 15);
  if constexpr (Source) {
    const int first = (shared + below) & ~15;
    char* from = filled ? nullptr : const_cast<char*>(p.src) + global + (first - shared);
    const int chunks = exists ? (shared + above + int(sizeof(T)) - first + 15) >> 4 : 0;
    return {from, first, !filled && address(from) % 16 == 0 && p.span.holds(from, 16 * chunks) ? chunks : -chunks};
  } else {
    char* to = p.dst + global;
    count = exists ? min(count + head_of<T>(p, to + count * sizeof(T)), room) : 0;
    return {to, shared, p.overlap && continues ? -count : count};
  }
}

template <class T, Fetch How>
__device__ __forceinline__ void load_tile(const TilePlan& p, char* tile, const Run* runs) {
  const uint32_t items = p.src_runs * p.chunks.divisor;
#pragma unroll 2
  for (uint32_t item = threadIdx.x; item < items; item += kTileThreads) {
    uint32_t index = item;
    const int chunk = p.chunks.take(index);
    const Run run = runs[index];
    const char* from = run.global + 16 * chunk;
    char* to = tile + p.swizzle(run.shared + 16 * chunk);
    if (chunk < run.count) start_copy_16<How>(to, from);
    if (chunk >= -run.count) continue;
    if (!run.global) {
      store(to, p.fill);
    } else if (address(from) % 16 == 0 && p.span.holds(from, 16)) {
      start_copy_16<How>(to, from);
    } else {  // an end of the source, or a row of padding that is not aligned like the row it stands for
#pragma unroll 1
      for (int at = 0; at < 16; at += sizeof(T)) {
        if (p.span.holds(from + at, sizeof(T))) store(to + at, load<T>(from + at));
      }
    }
  }
}

// The table is kept V times, each shifted by one more cell, so that the V entries from any cell are one
// aligned load. It runs on into the next line, so that a vector may cross from one to the other.
template <int V>
__device__ __forceinline__ void build_table(const TilePlan& p, int16_t* table) {
  for (int cell = threadIdx.x; cell < p.table_pitch + V - 1; cell += kTileThreads) {
    uint32_t rest = cell;
    int offset = 0;
    bool filled = false;
#pragma unroll 1
    for (int a = 0; a < p.table_axes; ++a) {
      const TileAxis& t = p.axes[a];
      const int c = t.tile.take(rest);
      const int i = t.in_src_run && t.mapped ? t.axis.map(c, p.mode) : c;
      filled |= i == kFill;
      offset += i * t.shared;
    }
    const int entry = filled ? kFillEntry : offset + int(rest) * p.line_stride;
#pragma unroll
    for (int shift = 0; shift < V; ++shift) {
      if (uint32_t(cell - shift) < uint32_t(p.table_pitch)) table[shift * p.table_pitch + cell - shift] = entry;
    }
  }
}

// The N elements from `position` of a destination run.
template <class T, int V, bool Linear, int N>
__device__ __forceinline__ auto gather(const TilePlan& p, const char* tile, const Run& run, uint32_t position) {
  if constexpr (Linear) {
    const char* first = tile + p.swizzle(run.shared + int(position) * p.line_stride);
    return pack<T, N>([&](int e) { return load<T>(first + e * p.line_stride); });
  } else {
    struct alignas(2 * N) Entries {
      int16_t at[N];
    };
    const uint32_t cell = p.table.take(position), shift = cell % N;
    const auto entries = load<Entries>(tile + p.table_at + 2 * (shift * p.table_pitch + cell - shift));
    const int line = run.shared + int(position) * p.line_stride;
    return pack<T, N>([&](int e) { return load<T>(tile + p.swizzle(min(line + entries.at[e], p.fill_cell))); });
  }
}

template <class T, int V, bool Linear>
__device__ __forceinline__ void store_vectors(const TilePlan& p, const char* tile, const Run* runs) {
  const uint32_t items = p.dst_runs * p.vectors.divisor;
#pragma unroll 2
  for (uint32_t item = threadIdx.x; item < items; item += kTileThreads) {
    uint32_t index = item;
    const int vector = p.vectors.take(index);
    const Run run = runs[index];
    const int position = head_of<T>(p, run.global) + vector * V;
    if (position + V > abs(run.count)) continue;
    store(opaque_global(run.global + uint32_t(position * sizeof(T))), gather<T, V, Linear, V>(p, tile, run, position));
  }
}

// The elements of a destination run that are its own to write and in no whole vector.
template <class T, int V>
struct Edges {
  int head, tail, tail_at;

  __device__ __forceinline__ Edges(const TilePlan& p, const Run& run) {
    const int count = abs(run.count), before = min(head_of<T>(p, run.global), count);
    head = run.count < 0 ? 0 : before;
    tail = uint32_t(count - before) % V;
    tail_at = count - tail;
  }
};

// One lane per element, so that each end of a run is a single memory request.
template <class T, int V, bool Linear>
__device__ __forceinline__ void store_edges(const TilePlan& p, const char* tile, const Run* runs) {
  const uint32_t items = p.dst_runs * p.edges.divisor;
  for (uint32_t item = threadIdx.x; item < items; item += kTileThreads) {
    uint32_t index = item;
    const int edge = p.edges.take(index);
    const Run run = runs[index];
    const Edges<T, V> edges(p, run);
    if (edge >= edges.head + edges.tail) continue;
    const int position = edge < edges.head ? edge : edges.tail_at + edge - edges.head;
    store(opaque_global(run.global + uint32_t(position * sizeof(T))), gather<T, V, Linear, 1>(p, tile, run, position));
  }
}

// Mapping: one block per tile. All divisions by extents happen once per run, not per element.
// Cost:    one read and one write of global memory, and one shared-memory read per element.
template <class T, int V, bool Linear>
__global__ __launch_bounds__(kTileThreads, kTileBlocksPerSm) void copy_tiles(const __grid_constant__ TilePlan p) {
  char* tile = dynamic_shared();
  Run* src_runs = reinterpret_cast<Run*>(tile + p.src_runs_at);
  Run* dst_runs = reinterpret_cast<Run*>(tile + p.dst_runs_at);
  for (int i = threadIdx.x; i < p.src_runs; i += kTileThreads) src_runs[i] = find_run<T, true>(p, i);
  __syncthreads();
  await_inputs();
  if (p.fetch == Fetch::kExact) load_tile<T, Fetch::kExact>(p, tile, src_runs);
  if (p.fetch == Fetch::kLines) load_tile<T, Fetch::kLines>(p, tile, src_runs);
  if (p.fetch == Fetch::kThroughL1) load_tile<T, Fetch::kThroughL1>(p, tile, src_runs);
  // The rest of the set-up overlaps the loads. The last threads take the runs, as the first take the table.
  bool has_edges = false;
  for (int i = kTileThreads - 1 - threadIdx.x; i < p.dst_runs; i += kTileThreads) {
    const Edges<T, V> edges(p, dst_runs[i] = find_run<T, false>(p, i));
    has_edges |= edges.head + edges.tail > 0;
  }
  if constexpr (!Linear) {
    build_table<V>(p, reinterpret_cast<int16_t*>(tile + p.table_at));
    if (threadIdx.x < 8) store(tile + p.fill_cell + 16 * threadIdx.x, p.fill);
  }
  finish_copies();
  if (__syncthreads_or(has_edges)) store_edges<T, V, Linear>(p, tile, dst_runs);
  store_vectors<T, V, Linear>(p, tile, dst_runs);
}

}  // namespace

Status launch_tiles(const TilePlan& plan, const Context& context) {
  if (plan.vector == 16) return launch(copy_tiles<uint8_t, 16, true>, plan.grid, plan, context);
  return with_unit(plan.width, [&](auto unit) {
    using T = decltype(unit);
    constexpr int V = sizeof(T) == 1 ? 8 : 16 / sizeof(T);
    return launch(plan.linear ? copy_tiles<T, V, true> : copy_tiles<T, V, false>, plan.grid, plan, context);
  });
}

}  // namespace baracuda::copy
