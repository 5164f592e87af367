// The NaN count before a selection of medians or quantiles, and the interpolation after it.
// Mapping:  a block streams one span of memory in aligned 16-byte vectors: several whole rows, one row, or a part of
//           one when the rows are too few to fill the GPU. Only parts need a second launch, to add them up.
// Testing:  64 bits of elements at a time, with masks that are run-time values, so one kernel serves every type.
// Cost:     one read of the input. The counts need no clearing and no global atomics.
#include <algorithm>

#include "core/collectives.cuh"
#include "core/fast_div.hpp"
#include "select/quantile_rows.hpp"

namespace baracuda::select {
namespace {

constexpr unsigned kThreads = 256, kVectorsInFlight = 4;
constexpr int64_t kSpanBytes = 32 * 1024;     // what a block of short rows takes
constexpr int64_t kMaxRowsPerBlock = 1024;    // each with a counter in shared memory
constexpr int64_t kMinPartBytes = 64 * 1024;  // Less is not worth a second launch.
constexpr int64_t kEnoughBlocks = Ranking::kMaxParts / 2;

struct alignas(16) Vector {
  uint64_t low, high;
};

// Sets the sign bit of each NaN in a word of elements, and no other bit: only a NaN's magnitude carries that far.
struct NanTest {
  uint64_t magnitudes, headrooms;
  int log_width;

  explicit NanTest(const NumberFormat& format) : log_width(__builtin_ctz(format.width)) {
    const uint64_t ones = ~uint64_t{0} / (~uint64_t{0} >> (64 - 8 * format.width));
    magnitudes = ones * format.order.magnitude;
    headrooms = ones * (format.order.magnitude - format.order.largest);
  }

  __device__ uint64_t operator()(uint64_t word) const { return ((word & magnitudes) + headrooms) & ~magnitudes; }
};

__device__ __forceinline__ uint32_t count_marks(const Vector& marks) {
  const uint64_t both = marks.low | marks.high >> 1;
  return __popc(uint32_t(both) | uint32_t(both >> 32) >> 2);
}

struct Count {
  NanTest test;
  uint32_t rows_per_block;
  FastDiv row_len;  // for short rows
  uint32_t parts, part_len;
  Ranking ranking;
};

// Shares `n` elements from `first` among the block. Calls visit(offset, marks) for runs of up to 16 bytes.
template <class Visit>
__device__ __forceinline__ void mark_nans(const Count& p, int64_t first, uint32_t n, Visit visit) {
  const int log_width = p.test.log_width;
  const char* x = static_cast<const char*>(p.ranking.x) + (first << log_width);
  const uint32_t per_vector = 16 >> log_width, head = min(n, uint32_t(-address(x) % 16) >> log_width);
  const uint32_t count = (n - head) >> (4 - log_width), tail = head + count * per_vector;
  const Vector* vectors = reinterpret_cast<const Vector*>(x + (head << log_width));
  for (uint32_t base = threadIdx.x; base < count; base += kThreads * kVectorsInFlight) {
    Vector loaded[kVectorsInFlight];
#pragma unroll
    for (unsigned v = 0; v < kVectorsInFlight; ++v) {
      loaded[v] = {};
      if (base + v * kThreads < count) loaded[v] = vectors[base + v * kThreads];
    }
#pragma unroll
    for (unsigned v = 0; v < kVectorsInFlight; ++v) {
      visit(head + (base + v * kThreads) * per_vector, Vector{p.test(loaded[v].low), p.test(loaded[v].high)});
    }
  }
  if (threadIdx.x < head + (n - tail)) {
    const uint32_t at = threadIdx.x < head ? threadIdx.x : tail + threadIdx.x - head;
    visit(at, Vector{p.test(p.ranking.rule.format.load(x, at)), 0});
  }
}

__global__ void __launch_bounds__(kThreads) rank_short_rows(const __grid_constant__ Count p) {
  uint32_t* nans = reinterpret_cast<uint32_t*>(dynamic_shared());
  const int64_t first_row = int64_t{blockIdx.x} * p.rows_per_block;
  const uint32_t rows = min(int64_t{p.rows_per_block}, p.ranking.batch - first_row), row_len = p.row_len.divisor;
  for (uint32_t r = threadIdx.x; r < rows; r += kThreads) nans[r] = 0;
  __syncthreads();
  await_inputs();
  const uint32_t n = p.ranking.rule.format.floating() ? rows * row_len : 0;
  mark_nans(p, first_row * row_len, n, [&](uint32_t at, Vector marks) {
    if (!(marks.low | marks.high)) return;
    const int log_width = p.test.log_width;
    const uint32_t row = p.row_len.divide(at);
    if (at + (16 >> log_width) <= (row + 1) * row_len) {
      atomicAdd(nans + row, count_marks(marks));
      return;
    }
    for (uint32_t byte = 0; byte < 16; byte += 1 << log_width, ++at) {
      const uint64_t rest = (byte < 8 ? marks.low : marks.high) >> byte % 8 * 8;
      if (rest >> ((8 << log_width) - 1) & 1) atomicAdd(nans + p.row_len.divide(at), 1u);
    }
  });
  __syncthreads();
  for (uint32_t r = threadIdx.x; r < rows; r += kThreads) p.ranking.finish(first_row + r, nans[r]);
}

__global__ void __launch_bounds__(kThreads) count_long_rows(const __grid_constant__ Count p) {
  const uint32_t row = blockIdx.x / p.parts, start = blockIdx.x % p.parts * p.part_len;
  const uint32_t row_len = p.ranking.rule.row_len;
  await_inputs();
  uint32_t nans = 0;
  mark_nans(p, int64_t{row} * row_len + start, min(p.part_len, row_len - start),
            [&](uint32_t, Vector marks) { nans += count_marks(marks); });
  nans = sum_threads(nans).total;
  if (threadIdx.x) return;
  if (p.parts == 1) {
    p.ranking.finish(row, nans);
  } else {
    p.ranking.parts[blockIdx.x] = nans;
  }
}

__global__ void __launch_bounds__(kThreads) add_parts(const __grid_constant__ Count p) {
  await_inputs();
  uint32_t nans = 0;
  for (uint32_t part = threadIdx.x; part < p.parts; part += kThreads) {
    nans += p.ranking.parts[blockIdx.x * p.parts + part];
  }
  nans = sum_threads(nans).total;
  if (threadIdx.x == 0) p.ranking.finish(blockIdx.x, nans);
}

// Neighbouring threads take one row's q, and so read the same lines.
__global__ void __launch_bounds__(kThreads) write_quantiles(const __grid_constant__ Interpolation p) {
  await_inputs();
  const int64_t items = p.batch * p.q.count, step = int64_t{gridDim.x} * kThreads;
  for (int64_t item = int64_t{blockIdx.x} * kThreads + threadIdx.x; item < items; item += step) {
    p.write(item % p.q.count, item / p.q.count);
  }
}

}  // namespace

Status find_ranks(const Ranking& ranking, const Context& context) {
  const NumberFormat& format = ranking.rule.format;
  // Integers have nothing to count, so their rows are all short.
  const int64_t row_len = format.floating() ? ranking.rule.row_len : 1, row_bytes = row_len * format.width;
  Count count{NanTest(format), 1, 1, 1, 0, ranking};
  if (row_bytes <= kSpanBytes / 2) {
    count.rows_per_block = std::min(kSpanBytes / row_bytes, kMaxRowsPerBlock);
    count.row_len = row_len;
    const Grid grid{unsigned(ceil_div(ranking.batch, count.rows_per_block)), kThreads, 4 * count.rows_per_block};
    return launch(rank_short_rows, grid, count, context);
  }
  const int64_t wanted =
      std::min(ceil_div(kEnoughBlocks, ranking.batch), std::max<int64_t>(row_bytes / kMinPartBytes, 1));
  count.part_len = ceil_div(row_len, wanted);
  count.parts = ceil_div(row_len, count.part_len);
  BARACUDA_TRY(launch(count_long_rows, {unsigned(ranking.batch * count.parts), kThreads}, count, context));
  return count.parts == 1 ? BARACUDA_SUCCESS : launch(add_parts, {unsigned(ranking.batch), kThreads}, count, context);
}

Status interpolate(const Interpolation& interpolation, const Context& context) {
  const int64_t blocks = std::min<int64_t>(ceil_div(interpolation.batch * interpolation.q.count, kThreads), 1 << 20);
  return launch(write_quantiles, {unsigned(blocks), kThreads}, interpolation, context);
}

}  // namespace baracuda::select
