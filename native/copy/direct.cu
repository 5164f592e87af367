// The copy kernels that read straight from global memory, walking the destination in order.
#include "copy/kernels.cuh"
#include "copy/tuning.hpp"

namespace baracuda::copy {
namespace {

constexpr int kThreads = 256;

// Index maps take registers, so fewer threads fit and each must have more loads in flight. On an H200, padding
// f32 rows of 2048 took 73 us with 4 parts and 64 registers, and 92 with 2 and 40. Plain rows prefer the latter.
constexpr int row_parts(bool mapped) { return mapped ? 4 : 2; }

struct Direct : Walk {
  Span span;

  Direct(const Copy& copy, int64_t items_per_row) : Walk(copy, items_per_row), span(source_span(copy)) {}

  Grid grid(int per_thread = 1) const { return {ceil_div(items, per_thread * kThreads), kThreads}; }
};

template <class T>
__device__ __forceinline__ Bytes16 reversed(Bytes16 vector) {
  return pack<uint32_t, 4>([&](int w) {
    const uint32_t word = vector.word[sizeof(T) == 8 ? w ^ 2 : 3 - w];
    return sizeof(T) < 4 ? __byte_perm(word, 0, sizeof(T) == 1 ? 0x0123 : 0x1032) : word;
  });
}

template <class T, bool Mapped>
__device__ __forceinline__ T read_element(const Copy& copy, const Row& row, uint32_t c) {
  const int64_t i = Mapped ? copy.axis[0].map(c, copy.mode) : c;
  return Mapped && (row.filled || i == kFill) ? load<T>(&copy.fill) : load<T>(row.src + i * copy.axis[0].src);
}

// Mapping:  one element per work item. Aligned rows have been widened to 16-byte elements by now, so this is
//           the fast path for them as well as the fallback for everything else.
// Cost:     one division per axis and element. A plain copy is best with one item per thread: 127 us against 131 for a
//           dense 256 MB on an H200. Two hide the time that maps or many axes take, and spare a copy that mostly writes
//           from being bound by the start of its blocks: filling 256 MB takes 59 against 80.
template <class T, Look At, int Items>
__global__ __launch_bounds__(kThreads) void copy_elements(const __grid_constant__ Direct p) {
  await_inputs();
  T elements[Items];
  char* to[Items];
#pragma unroll
  for (int k = 0; k < Items; ++k) {
    const uint32_t item = (blockIdx.x * Items + k) * kThreads + threadIdx.x;
    const Row row = p.locate_moved<At>(min(item, p.items - 1));
    elements[k] = read_element<T, At == kMaps>(p.copy, row, row.item);
    to[k] = item < p.items && !row.skipped ? row.dst + row.item * p.copy.axis[0].dst : nullptr;
  }
#pragma unroll
  for (int k = 0; k < Items; ++k) {
    if (to[k]) store(opaque_global(to[k]), elements[k]);
  }
}

// Mapping: one vector per work item.
template <class T>
__global__ __launch_bounds__(kThreads) void copy_reversed(const __grid_constant__ Direct p) {
  await_inputs();
  const uint32_t item = blockIdx.x * kThreads + threadIdx.x;
  if (item >= p.items) return;
  const Row row = p.locate<kStrides>(item);
  const int64_t at = int64_t{16} * row.item;
  store(row.dst + at, reversed<T>(load<Bytes16>(row.src + sizeof(T) - 16 - at)));
}

// Copies the odd vectors of a warp, which are those that hold an end of their row or of the source, or padding.
// Each is shared out one element per lane. Bit k of `odd` stands for the lane's vector that starts at `first(k)`.
template <class T, bool Mapped, class First>
__device__ __forceinline__ void copy_odd_vectors(const Copy& copy, const Row& row, unsigned odd, First first) {
  constexpr int V = 16 / sizeof(T), kPerRound = 32 / V;
  __shared__ Row rounds[kThreads / 32][kPerRound];
  Row* round = rounds[threadIdx.x / 32];
  const int lane = threadIdx.x % 32;
  while (const unsigned waiting = __ballot_sync(kWholeWarp, odd)) {
    const int place = __popc(waiting & ((1u << lane) - 1));
    if (odd && place < kPerRound) {
      round[place] = {row.src, row.dst, 0, uint32_t(first(__ffs(odd) - 1)), row.filled, false};
      odd &= odd - 1;
    }
    __syncwarp();
    if (lane / V < __popc(waiting)) {
      const Row theirs = round[lane / V];
      const uint32_t c = theirs.item + lane % V;  // Before the row's start, this wraps to a large number.
      if (c < uint32_t(copy.axis[0].extent))
        store(opaque_global(theirs.dst + c * sizeof(T)), read_element<T, Mapped>(copy, theirs, c));
    }
    __syncwarp();
  }
}

// Mapping: a work item is one aligned 16-byte vector from each of the `Parts` parts of a destination row,
//          whatever the source's alignment or stride.
template <class T, Look At, bool Mapped = At == kMaps, int Parts = row_parts(Mapped)>
__global__ __launch_bounds__(kThreads, Mapped ? 4 : 6) void copy_vectors(const __grid_constant__ Direct p) {
  constexpr int V = 16 / sizeof(T);
  await_inputs();
  const uint32_t item = blockIdx.x * kThreads + threadIdx.x;
  const Axis& inner = p.copy.axis[0];
  const Row row = p.locate_moved<At>(min(item, p.items - 1));
  // A thread with nothing to copy stays, to help its warp.
  const int extent = item < p.items && !row.skipped ? inner.extent : 0;
  const auto first = [&](int part) {
    return int((part * p.count[0].divisor + row.item) * V - address(row.dst) % kSector / sizeof(T));
  };
  // Narrow elements that lie side by side are loaded as the five aligned words that cover them.
  const bool backwards = sizeof(T) < 4 && !Mapped && inner.src == -int(sizeof(T));
  const bool by_words = sizeof(T) < 4 && (inner.src == sizeof(T) || backwards);
  const char* from[Parts];
  bool plain[Parts];
#pragma unroll
  for (int part = 0; part < Parts; ++part) {
    // A vector that has wrapped round is as plain as one inside.
    const bool wraps = Mapped && p.copy.mode == BARACUDA_PAD_CIRCULAR;
    const int64_t i = wraps ? inner.map(first(part), BARACUDA_PAD_CIRCULAR) : first(part) - inner.map.low;
    from[part] = row.src + (i + (backwards ? V - 1 : 0)) * inner.src;
    plain[part] = first(part) >= 0 && first(part) + V <= extent &&
                  (!Mapped || (!row.filled && i >= 0 && i + V <= inner.map.size)) &&
                  (!by_words || p.span.holds(from[part] - address(from[part]) % 4, 20));
  }
  const auto write = [&](int part, Bytes16 value) { store(row.dst + first(part) * int64_t{sizeof(T)}, value); };
  if (by_words) {
    uint32_t words[Parts][5];
#pragma unroll
    for (int w = 0; w < 5 * Parts; ++w) {
      if (plain[w / 5]) words[w / 5][w % 5] = load<uint32_t>(from[w / 5] - address(from[w / 5]) % 4 + w % 5 * 4);
    }
#pragma unroll
    for (int part = 0; part < Parts; ++part) {
      const auto word = [&](int w) {
        return __funnelshift_r(words[part][w], words[part][w + 1], 8 * address(from[part]));
      };
      if (plain[part]) write(part, backwards ? reversed<T>(pack<uint32_t, 4>(word)) : pack<uint32_t, 4>(word));
    }
  } else {
    Bytes16 vectors[Parts];
#pragma unroll
    for (int part = 0; part < Parts; ++part) {
      if (plain[part]) vectors[part] = pack<T, V>([&](int e) { return load<T>(from[part] + e * inner.src); });
    }
#pragma unroll
    for (int part = 0; part < Parts; ++part) {
      if (plain[part]) write(part, vectors[part]);
    }
  }
  unsigned odd = 0;
#pragma unroll
  for (int part = 0; part < Parts; ++part) {
    if (plain[part] || first(part) >= extent || first(part) + V <= 0 || !extent) continue;
    const int64_t i = first(part) - inner.map.low;
    const bool filled = row.filled || (p.copy.mode == BARACUDA_PAD_CONSTANT && (i + V <= 0 || i >= inner.map.size));
    if (Mapped && filled && first(part) >= 0 && first(part) + V <= extent) {
      write(part, p.copy.fill);
    } else {
      odd |= 1 << part;
    }
  }
  copy_odd_vectors<T, Mapped>(p.copy, row, odd, first);
}

// Calls `f` with a Look as a constant.
template <class F>
Status with_look(Look look, F f) {
  if (look == kMaps) return f(std::integral_constant<Look, kMaps>{});
  return look == kTags ? f(std::integral_constant<Look, kTags>{}) : f(std::integral_constant<Look, kStrides>{});
}

}  // namespace

Look look_for(const Copy& copy) {
  for (int a = 0; a < copy.rank; ++a) {
    if (copy.axis[a].mapped()) return kMaps;
  }
  return copy.tags == Copy::Tags::kUnused ? kStrides : kTags;
}

Status launch_elements(const Copy& copy, const Context& context) {
  const Direct p(copy, copy.axis[0].extent);
  const bool mostly_writes = 2 * int64_t(p.span.end - p.span.begin) <= copy.numel() * copy.width;
  const bool pairs =
      p.items >= kLeastPairedElements && (mostly_writes || look_for(copy) == kMaps || copy.rank > kFewAxes);
  return with_unit(copy.width, [&](auto unit) {
    return with_look(look_for(copy), [&](auto look) {
      using T = decltype(unit);
      constexpr Look kAt = decltype(look)::value;
      return launch(pairs ? copy_elements<T, kAt, 2> : copy_elements<T, kAt, 1>, p.grid(1 + pairs), p, context);
    });
  });
}

Status launch_reversed(const Copy& copy, const Context& context) {
  const Direct p(copy, copy.axis[0].extent * copy.width / 16);
  return with_unit<8>(copy.width,
                      [&](auto unit) { return launch(copy_reversed<decltype(unit)>, p.grid(), p, context); });
}

Status launch_vectors(const Copy& copy, const Context& context) {
  // Items start at the sector that holds the row's first byte, so that no two warps share a sector.
  uintptr_t starts = address(copy.dst) | copy.positions.stride;
  for (int a = 1; a < copy.rank; ++a) starts |= copy.axis[a].dst;
  const int64_t lead = starts % kSector ? kSector - copy.width : 0;
  const Look look = look_for(copy);
  const Direct p(copy, 2 * ceil_div(copy.axis[0].extent * copy.width + lead, kSector * row_parts(look == kMaps)));
  return with_unit<8>(copy.width, [&](auto unit) {
    return with_look(look, [&](auto look) {
      return launch(copy_vectors<decltype(unit), decltype(look)::value>, p.grid(), p, context);
    });
  });
}

}  // namespace baracuda::copy
