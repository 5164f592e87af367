// The copy kernel for a destination whose rows are stitched together from segments: of several sources, or of one
// source and zeros. It writes aligned vectors, whichever segments they span, so that no sector is written twice.
#pragma once

#include "copy/kernels.cuh"
#include "copy/tuning.hpp"

namespace baracuda::copy {

// What a Source gives for a place in the destination's order.
struct Segment {
  const char* from;
  bool zeros;
  uint32_t count;   // the adjacent elements from there on
  uint32_t before;  // The source owns at least this many just before `from`,
  uint32_t after;   // and this many from it on.
};

// The destination, as runs of adjacent cells.
struct Runs {
  char* dst;
  uint32_t items, cells;
  FastDiv vectors;  // the most that a run touches, in whole sectors
  int rank;
  FastDiv count[kMaxAxes];
  int64_t stride[kMaxAxes];

  explicit Runs(const Copy& copy) : dst(copy.dst) {
    const Adjacent run(copy);
    uintptr_t starts = address(dst);
    cells = run.cells, rank = copy.rank - run.axes;
    for (int a = 0; a < rank; ++a)
      count[a] = copy.axis[run.axes + a].extent, starts |= stride[a] = copy.axis[run.axes + a].dst;
    const int64_t lead = starts % kSector ? kSector - copy.width : 0;
    vectors = 2 * ceil_div(run.cells * copy.width + lead, kSector);
    items = copy.numel() / cells * vectors.divisor;
  }
};

template <class Source>
struct Stitch {
  Runs runs;
  Source source;
};

// One vector of the destination, of which the elements from `begin` to `end` exist.
template <class T>
struct Slot {
  static constexpr int V = 16 / sizeof(T);

  char* to;
  uint32_t place;  // of element 0
  int begin, end;

  __device__ __forceinline__ Slot(const Runs& runs, uint32_t item, bool flat) : to(runs.dst), place(0) {
    uint32_t vector = item;
    if (!flat) {
      vector = runs.vectors.take(item), place = item * runs.cells;
#pragma unroll 1
      for (int a = 0; a < runs.rank; ++a) to += runs.count[a].take(item) * runs.stride[a];
    }
    const int first = vector * V - uint32_t(address(to)) % kSector / sizeof(T);
    to += first * int64_t{sizeof(T)}, place += first;
    begin = max(-first, 0), end = min(int(runs.cells) - first, V);
  }

  __device__ __forceinline__ bool whole() const { return end - begin == V; }

  template <class Word>
  __device__ __forceinline__ void write(const Word (&elements)[V]) const {
    if (whole()) return store(to, pack<T, V>([&](int e) { return elements[e]; }));
#pragma unroll
    for (int e = 0; e < V; ++e) {
      if (e >= begin && e < end) store<T>(to + e * sizeof(T), elements[e]);
    }
  }
};

// Mapping:  one vector per thread. With `Short`, it looks up each element, and then all its loads are in flight at
// once. Aliasing: a source may be the destination itself.
// Requires: with `Lean`, a destination of one run, and a source that says it is lean.
template <class T, class Source, bool Short, bool Lean>
__global__ __launch_bounds__(kStitchThreads) void stitch(const __grid_constant__ Stitch<Source> p) {
  constexpr uint32_t V = Slot<T>::V;
  const uint32_t item = blockIdx.x * kStitchThreads + threadIdx.x;
  const Slot<T> slot(p.runs, item, Lean);
  if ((!Lean && item >= p.runs.items) || slot.begin >= slot.end) return;
  const auto find = [&](int e) { return p.source.template find<T, Lean>(slot.place + e); };
  std::conditional_t<(sizeof(T) < 4), uint32_t, T> elements[V] = {};
  if constexpr (Short) {
    await_inputs();
#pragma unroll
    for (int e = 0; e < V; ++e) {
      const Segment segment = find(min(max(e, slot.begin), slot.end - 1));
      if (!segment.zeros) elements[e] = load<T>(opaque_global(segment.from));
    }
  } else {
    Segment segment = find(slot.begin);
    await_inputs();
    const char* from = opaque_global(segment.from);
    const bool single = slot.whole() && segment.count >= V;
    if (single && !segment.zeros && from == slot.to) return;
    if (single && segment.zeros) return store(slot.to, Bytes16{});
    if (single && address(from) % 16 == 0) return store(slot.to, load<Bytes16>(from));
    // Bytes are loaded as the five aligned words that cover them.
    const bool by_words = sizeof(T) == 1 && single && segment.before >= 3 && segment.after >= 20;
    uint32_t words[5];
#pragma unroll
    for (int w = 0; w < 5; ++w) {
      if (by_words) words[w] = load<uint32_t>(from - address(from) % 4 + 4 * w);
    }
    for (int at = slot.begin; !by_words; segment = find(at)) {
      const int count = min(segment.count, uint32_t(slot.end - at));
      const uint32_t wanted = !segment.zeros ? ((1 << count) - 1) << at : 0;
      const T* first = opaque_global(reinterpret_cast<const T*>(segment.from) - at);
#pragma unroll
      for (int e = 0; e < V; ++e) {
        if (wanted >> e & 1) elements[e] = first[e];
      }
      if ((at += count) == slot.end) break;
    }
    const auto word = [&](int w) { return __funnelshift_r(words[w], words[w + 1], 8 * address(from)); };
    if (by_words) return store(slot.to, pack<uint32_t, 4>(word));
  }
  slot.write(elements);
}

// `copy` gives the destination, and `segment_bytes` how long the segments are on average.
template <class Source>
Status launch_stitch(const Copy& copy, const Source& source, int64_t segment_bytes, const Context& context) {
  const Stitch<Source> p{Runs(copy), source};
  const Grid grid{ceil_div(p.runs.items, kStitchThreads), kStitchThreads};
  return with_unit(copy.width, [&](auto unit) {
    using T = decltype(unit);
    const bool is_short = segment_bytes < std::max<int64_t>(kShortSegmentBytes, 2 * sizeof(T));
    const auto general = is_short ? stitch<T, Source, true, false> : stitch<T, Source, false, false>;
    const auto lean = is_short ? stitch<T, Source, true, true> : stitch<T, Source, false, true>;
    return launch(source.is_lean() && !p.runs.rank ? lean : general, grid, p, context);
  });
}

}  // namespace baracuda::copy
