// The copy kernel for transposes, short rows and padding. tile_plan.cuh explains the scheme.
#include "copy/tile_plan.cuh"
#include "copy/tuning.hpp"

namespace baracuda::copy {
namespace {

// Elements from an address up to the next multiple of `count` of them.
template <class T>
__device__ __forceinline__ int head_of(const char* at, uint32_t count) {
  return -uint32_t(address(at)) / sizeof(T) & (count - 1);
}

// Run `index` of this block's tile, on the source or the destination side. A run that lies past the end of
// an axis has a count of 0, and a source run in constant padding a null address.
template <class T, bool Source>
__device__ __forceinline__ auto find_run(const TilePlan& p, uint32_t index) {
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
    if (t.outer) {
      const uint32_t c = t.tiles.take(block);
      origin += c * uint32_t(axis.src), global += c * (Source ? axis.src : axis.dst);
      continue;
    }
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
    const char* from = filled ? nullptr : p.src + global + (first - shared);
    const int chunks = exists ? (shared + above + int(sizeof(T)) - first + 15) >> 4 : 0;
    return SourceRun{from, first,
                     !filled && address(from) % 16 == 0 && p.span.holds(from, 16 * chunks) ? chunks : -chunks};
  } else {
    constexpr int kPerSector = kSector / sizeof(T);
    char* to = p.dst + global;
    count = exists ? min(count + head_of<T>(to + count * sizeof(T), kPerSector), room) : 0;
    continues &= p.overlap;
    const int first = min(head_of<T>(to, continues ? kPerSector : p.heads.divisor), count);
    return DestinationRun{to, shared, uint16_t(count), uint8_t(first), continues};
  }
}

template <class T, Fetch How>
__device__ __forceinline__ void load_tile(const TilePlan& p, char* tile, const SourceRun* runs) {
  const uint32_t items = p.src_runs * p.chunks.divisor;
#pragma unroll 2
  for (uint32_t item = threadIdx.x; item < items; item += kTileThreads) {
    uint32_t index = item;
    const int chunk = p.chunks.take(index);
    const SourceRun run = runs[index];
    const char* from = run.global + 16 * chunk;
    char* to = tile + p.swizzle(run.shared + 16 * chunk);
    if (chunk < run.chunks) start_copy_16<How>(to, from);
    if (chunk >= -run.chunks) continue;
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

// In one access, where the compiler would make one for each field.
__device__ __forceinline__ DestinationRun read_run(const DestinationRun* run) {
  const Bytes16 bits = load<Bytes16>(run);
  return same_bits<DestinationRun>(pack<uint32_t, 4>([&](int w) { return opaque(bits.word[w]); }));
}

// Writes the N elements from `position` of a destination run.
template <class T, bool Linear, int N, bool Bare = false>
__device__ __forceinline__ void write(const TilePlan& p, const char* tile, const DestinationRun& run,
                                      uint32_t position) {
  char* to = opaque_global(run.global + uint32_t(position * sizeof(T)));
  if constexpr (Linear) {
    const char* first = tile + p.swizzle(run.shared + int(position) * p.line_stride);
    store(to, pack<T, N>([&](int e) { return load<T>(first + e * p.line_stride); }));
  } else {
    struct alignas(2 * N) Entries {
      int16_t at[N];
    };
    const uint32_t cell = p.table.take(position), shift = cell % N;
    const auto entries = load<Entries>(tile + p.table_at + 2 * (shift * p.table_pitch + cell - shift));
    const int line = run.shared + int(position) * p.line_stride;
    const auto offset = [&](int at) { return Bare ? at : p.swizzle(min(at, p.fill_cell)); };
    store(to, pack<T, N>([&](int e) { return load<T>(tile + offset(line + entries.at[e])); }));
  }
}

template <class T, int V, bool Linear, bool Bare>
__device__ __forceinline__ void store_vectors(const TilePlan& p, const char* tile, const DestinationRun* runs) {
  const FastDiv vectors = p.overlap && runs[0].continues ? p.vectors[1] : p.vectors[0];
  const uint32_t items = p.dst_runs * vectors.divisor;
#pragma unroll 2
  for (uint32_t item = threadIdx.x; item < items; item += kTileThreads) {
    uint32_t index = item;
    const int vector = vectors.take(index);
    const DestinationRun run = read_run(runs + index);
    const int position = run.first + vector * V;
    if (position + V <= run.count) write<T, Linear, V, Bare>(p, tile, run, position);
  }
}

// The elements of a destination run that are its own to write, before its vectors or after them.
template <int V, bool Head>
__device__ __forceinline__ uint32_t edge_of(const DestinationRun& run) {
  return Head ? (run.continues ? 0 : run.first) : uint32_t(run.count - run.first) % V;
}

// One lane per element, so that each end of a run is a single memory request.
template <class T, int V, bool Linear, bool Head>
__device__ __forceinline__ void store_edges(const TilePlan& p, const char* tile, const DestinationRun* runs) {
  // If there are few runs, different warps take their two ends.
  const uint32_t thread = Head ? threadIdx.x : kTileThreads - 1 - threadIdx.x;
  const uint32_t lanes = Head ? p.heads.divisor : V, own = thread & (lanes - 1);
  const auto run_of = [&](uint32_t item) { return Head ? item >> p.heads.shift : item / V; };
#pragma unroll 1
  for (uint32_t index = run_of(thread); index < p.dst_runs; index += run_of(kTileThreads)) {
    const DestinationRun run = runs[index];
    if (own < edge_of<V, Head>(run)) write<T, Linear, 1>(p, tile, run, Head ? own : run.count - 1 - own);
  }
}

// Mapping: one block per tile. All divisions by extents happen once per run, not per element.
// Cost:    one read and one write of global memory, and one shared-memory read per element.
template <class T, int V, bool Linear>
__global__ __launch_bounds__(kTileThreads, kTileBlocksPerSm) void copy_tiles(const __grid_constant__ TilePlan p) {
  char* tile = dynamic_shared();
  auto* src_runs = reinterpret_cast<SourceRun*>(tile + p.src_runs_at);
  auto* dst_runs = reinterpret_cast<DestinationRun*>(tile + p.dst_runs_at);
  for (int i = threadIdx.x; i < p.src_runs; i += kTileThreads) src_runs[i] = find_run<T, true>(p, i);
  __syncthreads();
  await_inputs();
  if (p.fetch == Fetch::kExact) load_tile<T, Fetch::kExact>(p, tile, src_runs);
  if (p.fetch == Fetch::kLines) load_tile<T, Fetch::kLines>(p, tile, src_runs);
  if (p.fetch == Fetch::kThroughL1) load_tile<T, Fetch::kThroughL1>(p, tile, src_runs);
  // The rest of the set-up overlaps the loads. The last threads take the runs, as the first take the table.
  bool has_edges = false;
  for (int i = kTileThreads - 1 - threadIdx.x; i < p.dst_runs; i += kTileThreads) {
    const DestinationRun run = dst_runs[i] = find_run<T, false>(p, i);
    has_edges |= edge_of<V, true>(run) + edge_of<V, false>(run) > 0;
  }
  if constexpr (!Linear) {
    build_table<V>(p, reinterpret_cast<int16_t*>(tile + p.table_at));
    if (threadIdx.x < 8) store(tile + p.fill_cell + 16 * threadIdx.x, p.fill);
  }
  finish_copies();
  if (__syncthreads_or(has_edges)) {
    if (!dst_runs[0].continues) store_edges<T, V, Linear, true>(p, tile, dst_runs);
    if (V > 1) store_edges<T, V, Linear, false>(p, tile, dst_runs);
  }
  if (!Linear && p.bare) return store_vectors<T, V, Linear, true>(p, tile, dst_runs);
  store_vectors<T, V, Linear, false>(p, tile, dst_runs);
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
