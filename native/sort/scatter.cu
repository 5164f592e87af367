// dx[row, indices[row, j]] = dy[row, j], and zero elsewhere.
// Mapping:  a block builds a span of dx in shared memory, and writes it once, in vectors. A span is some whole rows,
//           or a piece of one row, in which case each of the row's blocks reads all its entries and keeps its own.
// Fallback: where that would read too often, or leave most SMs idle, dx is zeroed and the entries go straight to it,
//           a window at a time if they are many, so that they land in L2.
// Cost:     no workspace. The thresholds below come from estimates of traffic.
#include <algorithm>

#include "core/fast_div.hpp"
#include "core/launch.cuh"
#include "sort/scatter.hpp"

namespace baracuda::sort {
namespace {

constexpr int kThreads = 256;
constexpr int kMaxThreads = 512;  // for spans so large that few blocks fit an SM

// A span grows with the entries that its block must read, so that reading stays cheap beside writing.
constexpr int64_t kMinSpanBytes = 16 * 1024;
constexpr int64_t kMaxSpanBytes = 96 * 1024;
constexpr int64_t kSpanBytesPerEntry = 16;
static_assert(kMaxSpanBytes + 32 <= kMaxSharedBytes);

// A block takes this many entries with little more delay than one. Short rows are grouped up to it.
constexpr int64_t kFewEntries = 4096;

// Rows of more entries go through shared memory only if that gives this many blocks,
constexpr int64_t kWantedBlocks = 128;
// and if they read at most this many bytes for each entry between them, which costs less than one random write.
constexpr int64_t kMaxBytesReadPerEntry = 48;

constexpr int kDirectEntriesPerThread = 4;

// Each window of a row reads all its entries, so past this many, writing to memory at random is quicker.
constexpr int64_t kWindowBytes = 24 << 20, kMaxWindows = 16;

struct Spans {
  Scatter scatter;
  uint32_t rows;       // of a block; 1 if rows are cut
  uint32_t piece_len;  // the row's length if they are not
  FastDiv pieces;      // of a row
  FastDiv count;

  int64_t blocks() const { return ceil_div(scatter.batch, rows) * pieces.divisor; }
};

Spans spans_of(const Scatter& s) {
  const int64_t count = std::max<int64_t>(s.count, 1), row_bytes = s.row_len * s.width;
  const int64_t rows = std::max<int64_t>(std::min(kMinSpanBytes / row_bytes, kFewEntries / count), 1);
  const int64_t pieces = ceil_div(row_bytes, std::clamp(count * kSpanBytesPerEntry, kMinSpanBytes, kMaxSpanBytes));
  return {s, uint32_t(rows), uint32_t(ceil_div(s.row_len, pieces)), pieces, std::min<int64_t>(count, INT32_MAX)};
}

bool pays(const Spans& spans) {
  const Scatter& s = spans.scatter;
  if (s.count <= kFewEntries) return true;
  return s.count <= INT32_MAX && spans.blocks() >= kWantedBlocks &&
         int64_t{spans.pieces.divisor} * (s.width + s.index_width) <= kMaxBytesReadPerEntry;
}

// The index's distance past `first`. That is at least `length` for any index outside those `length` columns.
template <class Index>
__device__ __forceinline__ uint32_t offset_in(Index index, uint32_t first, uint32_t length) {
  if (index < 0 || uint64_t(index) >> 32) return length;
  return uint32_t(index) - first;
}

// Writes `cells` elements from `image`, which lies as far past a multiple of 16 bytes as `to` does.
template <class T>
__device__ __forceinline__ void write_out(const T* image, T* to, uint32_t cells) {
  constexpr uint32_t kPerVector = 16 / sizeof(T);
  const uint32_t head = min(cells, uint32_t(-address(to) % 16 / sizeof(T)));
  const uint32_t vectors = (cells - head) / kPerVector, tail = head + vectors * kPerVector + threadIdx.x;
#pragma unroll 4
  for (uint32_t v = threadIdx.x; v < vectors; v += blockDim.x) {
    reinterpret_cast<Bytes16*>(to + head)[v] = reinterpret_cast<const Bytes16*>(image + head)[v];
  }
  if (threadIdx.x < head) to[threadIdx.x] = image[threadIdx.x];
  if (tail < cells) to[tail] = image[tail];
}

template <class T, class Index>
__global__ __launch_bounds__(kMaxThreads, 2) void scatter_spans(const __grid_constant__ Spans spans) {
  constexpr int kItems = sizeof(T) + sizeof(Index) <= 8 ? 16 : 8;
  const Scatter& s = spans.scatter;
  uint32_t group = blockIdx.x;
  const uint32_t first = spans.pieces.take(group) * spans.piece_len;
  const uint32_t length = min(spans.piece_len, uint32_t(s.row_len) - first);
  const int64_t row = int64_t{group} * spans.rows;
  const uint32_t rows = min(int64_t{spans.rows}, s.batch - row);
  const uint32_t cells = rows * length, entries = rows * uint32_t(s.count);

  T* const dx = static_cast<T*>(s.dx) + row * s.row_len + first;
  const uint32_t skew = address(dx) % 16;
  for (uint32_t v = threadIdx.x; v * 16 < skew + cells * uint32_t{sizeof(T)}; v += blockDim.x) {
    reinterpret_cast<Bytes16*>(dynamic_shared())[v] = {};
  }
  T* const image = reinterpret_cast<T*>(dynamic_shared() + skew);
  __syncthreads();
  await_inputs();

  // A warp takes 32 * kItems entries in a row, and issues all its loads before it waits for any.
  for (uint32_t start = threadIdx.x / 32 * 32 * kItems + threadIdx.x % 32; start < entries;
       start += blockDim.x * kItems) {
    const T* dy = opaque_global(static_cast<const T*>(s.dy) + row * s.count + start);
    const Index* indices = opaque_global(static_cast<const Index*>(s.indices) + row * s.count + start);
    const uint32_t left = entries - start;
    T value[kItems];
    Index index[kItems];
#pragma unroll
    for (uint32_t i = 0; i < kItems; ++i) {
      index[i] = 32 * i < left ? indices[32 * i] : -1;
      value[i] = 32 * i < left ? dy[32 * i] : 0;
    }
#pragma unroll
    for (uint32_t i = 0; i < kItems; ++i) {
      const uint32_t offset = offset_in(index[i], first, length);
      if (offset < length) image[spans.count.divide(start + 32 * i) * length + offset] = value[i];
    }
  }
  __syncthreads();
  write_out(image, dx, cells);
}

struct Chunks {
  Scatter scatter;
  FastDiv per_row;
  uint32_t first;  // the column at which `dx` starts, if it is a window of one row
};

template <class T, class Index>
__global__ __launch_bounds__(kThreads) void scatter_directly(const __grid_constant__ Chunks chunks) {
  const Scatter& s = chunks.scatter;
  uint32_t row = blockIdx.x;
  const int64_t start = int64_t{chunks.per_row.take(row)} * kThreads * kDirectEntriesPerThread + threadIdx.x;
  const T* dy = static_cast<const T*>(s.dy) + row * s.count + start;
  const Index* indices = static_cast<const Index*>(s.indices) + row * s.count + start;
  T* const dx = static_cast<T*>(s.dx) + row * s.row_len;
  const uint32_t length = s.row_len;
  await_inputs();

  T value[kDirectEntriesPerThread];
  Index index[kDirectEntriesPerThread];
#pragma unroll
  for (int i = 0; i < kDirectEntriesPerThread; ++i) {
    const bool inside = kThreads * i < s.count - start;
    index[i] = inside ? __ldcs(indices + kThreads * i) : -1;
    value[i] = inside ? __ldcs(dy + kThreads * i) : 0;
  }
#pragma unroll
  for (int i = 0; i < kDirectEntriesPerThread; ++i) {
    const uint32_t column = offset_in(index[i], chunks.first, length);
    if (column < length) dx[column] = value[i];
  }
}

template <class T, class Index>
Status launch_spans(const Spans& spans, const Context& context) {
  const unsigned bytes = spans.rows * spans.piece_len * sizeof(T);
  const unsigned threads = bytes > kMaxSpanBytes / 2 ? kMaxThreads : kThreads;
  return launch(scatter_spans<T, Index>, {unsigned(spans.blocks()), threads, round_up(bytes, 16) + 16}, spans, context);
}

template <class T, class Index>
Status launch_directly(const Scatter& scatter, uint32_t first, const Context& context) {
  Scatter zeroes = scatter;
  zeroes.count = 0;
  BARACUDA_TRY((launch_spans<T, Index>(spans_of(zeroes), context)));
  const int64_t per_row = ceil_div(scatter.count, kThreads * kDirectEntriesPerThread);
  const Grid grid{unsigned(scatter.batch * per_row), kThreads};
  return launch(scatter_directly<T, Index>, grid, Chunks{scatter, per_row, first}, context);
}

template <class T, class Index>
Status launch_scatter(const Scatter& s, const Context& context) {
  if (const Spans spans = spans_of(s); pays(spans)) return launch_spans<T, Index>(spans, context);
  const int64_t window = kWindowBytes / sizeof(T);
  if (s.count < s.row_len / 32 || s.row_len > kMaxWindows * window) return launch_directly<T, Index>(s, 0, context);
  return in_even_parts(s.batch, std::max<int64_t>(window / s.row_len, 1), [&](int64_t row, int64_t rows) {
    return in_even_parts(s.row_len, window, [&](int64_t first, int64_t length) {
      Scatter part = s;
      part.dy = static_cast<const T*>(s.dy) + row * s.count;
      part.indices = static_cast<const Index*>(s.indices) + row * s.count;
      part.dx = static_cast<T*>(s.dx) + row * s.row_len + first;
      part.batch = rows, part.row_len = length;
      return launch_directly<T, Index>(part, first, context);
    });
  });
}

}  // namespace

Status scatter_rows(const Scatter& scatter, const Context& context) {
  return with_unit<8>(scatter.width, [&](auto unit) {
    using T = decltype(unit);
    return scatter.index_width == 4 ? launch_scatter<T, int32_t>(scatter, context)
                                    : launch_scatter<T, int64_t>(scatter, context);
  });
}

}  // namespace baracuda::sort
