// repeat_interleave by an array of counts. A prefix sum gives the place where each slice's copies end: blocks add up
// their parts, and then each scans its part from the sum of the earlier ones. The threads that write the result find
// their slices by bisection, so the time does not depend on how the counts are spread.
#include "core/bisect.hpp"
#include "core/collectives.cuh"
#include "core/for_each.cuh"
#include "layout/interleave.hpp"

namespace baracuda::interleave {
namespace {

constexpr int kThreads = 256, kEach = 8, kTile = kThreads * kEach;
constexpr int64_t kMostAlone = 4 * kTile;  // that one block takes, to save a launch

struct Parts {
  Job job;
  int64_t length;  // of a part
};

struct Totals {
  uint64_t before, all;
};

// Over warps. The value that counts is the last lane's.
__device__ __forceinline__ Totals add_warps(uint64_t value) {
  __shared__ uint64_t of_warps[kThreads / 32];
  __syncthreads();
  if (lane_id() == 31) of_warps[warp_id()] = value;
  __syncthreads();
  Totals totals{};
  for (uint32_t w = 0; w < kThreads / 32; ++w)
    totals.all += of_warps[w], totals.before += w < warp_id() ? of_warps[w] : 0;
  return totals;
}

__device__ __forceinline__ uint64_t add_threads(uint64_t value) { return add_warps(sum_before<32>(value) + value).all; }

__global__ __launch_bounds__(kThreads) void add_parts(const __grid_constant__ Parts p) {
  await_inputs();
  uint64_t sum = 0;
#pragma unroll 8
  for (int64_t i = threadIdx.x; i < p.length; i += kThreads)
    sum += p.job.bounded(p.job.count(blockIdx.x * p.length + i));
  sum = add_threads(sum);
  if (threadIdx.x == 0) p.job.parts[blockIdx.x] = sum;
}

__global__ __launch_bounds__(kThreads) void scan_parts(const __grid_constant__ Parts p) {
  const Job& job = p.job;
  await_inputs();
  uint64_t carry = 0;
  for (uint32_t part = threadIdx.x; part < blockIdx.x; part += kThreads) carry += job.parts[part];
  carry = add_threads(carry);
  const int64_t begin = blockIdx.x * p.length, end = min(begin + p.length, job.length);
  int64_t least = 0;
  bool wrong = false;
  for (int64_t tile = begin; tile < end; tile += kTile) {
    const int64_t first = tile + warp_id() * 32 * kEach + lane_id();
    uint64_t sums[kEach], of_warp = 0;
#pragma unroll
    for (int e = 0; e < kEach; ++e) {
      const int64_t count = first + 32 * e < end ? job.count(first + 32 * e) : 0;
      least = min(least, count), sums[e] = job.bounded(count);
    }
#pragma unroll
    for (uint64_t& sum : sums) {
      sum += of_warp + sum_before<32>(sum);
      of_warp = __shfl_sync(kWholeWarp, sum, 31);
    }
    const Totals warps = add_warps(of_warp);
#pragma unroll
    for (int e = 0; e < kEach; ++e) {
      const uint64_t sum = carry + warps.before + sums[e];
      wrong |= sum > job.total;
      if (job.ends && first + 32 * e < end) job.ends[first + 32 * e] = sum;
    }
    carry += warps.all;
  }
  if (end == job.length && threadIdx.x == 0) {
    wrong |= !job.sum && carry != job.total;
    if (job.sum) *job.sum = carry;
  }
  // A negative count is the likelier cause, where the block can see both.
  const bool negative = __syncthreads_or(least < 0);
  wrong = __syncthreads_or(wrong);
  if (least < 0 || (wrong && !negative && threadIdx.x == 0)) job.report(least);
}

// Finds the slice of the input that a slice of the result copies. Whatever the counts were, there is such a slice.
struct Sources {
  const uint64_t* ends;
  int64_t* marks;  // the answers for the multiples of 2^shift
  int64_t length;
  int shift;

  __device__ __forceinline__ int64_t between(int64_t first, int64_t last, uint64_t j) const {
    return first +
           count_before(uint64_t(last > first ? last - first : 0), [&](uint64_t i) { return ends[first + i] <= j; });
  }

  __device__ __forceinline__ int64_t operator[](int64_t j) const {
    return shift ? between(marks[j >> shift], marks[(j >> shift) + 1], j) : marks[j];
  }
};

struct Mark {
  Sources sources;

  __device__ __forceinline__ void operator()(int64_t i) const {
    sources.marks[i] = sources.between(0, sources.length - 1, i << sources.shift);
  }
};

// Writes the aligned 16 bytes of `y` that have the number `i`. With no `x`, a slice is its own number.
template <class Bits>
struct Gather {
  static constexpr int kEach = 16 / sizeof(Bits);

  Sources sources;
  const Bits* x;
  Bits* y;
  int64_t count;
  uint64_t total, inner;
  int skew;  // the elements before `y` in its first 16 bytes

  __device__ __forceinline__ Bits element(int64_t at) const {
    if constexpr (sizeof(Bits) == 4 || sizeof(Bits) == 8) {
      if (!x) return at;
    }
    return x[at];
  }

  __device__ __forceinline__ void operator()(int64_t i) const {
    const int64_t first = i * kEach - skew;
    const uint64_t begin = first < 0 ? 0 : first, slice = inner == 1 ? begin : begin / inner;
    uint64_t column = begin - slice * inner, outer = slice < total ? 0 : slice / total, j = slice - outer * total;
    int64_t from = (outer * sources.length + sources[j]) * inner;
    const auto next = [&] {
      if (column == inner) {
        column = 0;
        if (++j == total) j = 0, ++outer;
        from = (outer * sources.length + sources[j]) * inner;
      }
      return element(from + column++);
    };
    if (first < 0 || first + kEach > count) {
      for (int64_t e = begin; e < first + kEach && e < count; ++e) y[e] = next();
      return;
    }
    struct alignas(16) {
      Bits element[kEach];
    } vector;
    if (column + kEach <= inner) {
      for (int e = 0; e < kEach; ++e) vector.element[e] = element(from + column + e);
    } else {
#pragma unroll
      for (int e = 0; e < kEach; ++e) vector.element[e] = next();
    }
    *reinterpret_cast<decltype(vector)*>(y + first) = vector;
  }
};

// Writes byte `i` of a result of 4-bit elements.
struct GatherNibbles {
  Gather<uint8_t> g;

  __device__ __forceinline__ void operator()(int64_t i) const {
    uint32_t byte = 0;
    for (uint64_t e = 2 * i; e < min(2 * i + 2, g.count); ++e) {
      const uint64_t slice = e / g.inner;
      const uint64_t at = (slice / g.total * g.sources.length + g.sources[slice % g.total]) * g.inner + e % g.inner;
      byte |= (g.x[at / 2] >> at % 2 * 4 & 15) << e % 2 * 4;
    }
    g.y[i] = byte;
  }
};

}  // namespace

Status execute(const Job& job, const Context& context) {
  const Parts p{job, job.length <= kMostAlone ? job.length : round_up(ceil_div(job.length, Job::kMaxParts), kTile)};
  const unsigned parts = ceil_div(job.length, p.length);
  if (parts > 1) BARACUDA_TRY(launch(add_parts, {parts - 1, kThreads}, p, context));
  BARACUDA_TRY(launch(scan_parts, {parts, kThreads}, p, context));
  if (!job.y) return BARACUDA_SUCCESS;

  const Sources sources{job.ends, job.marks, job.length, job.shift};
  BARACUDA_TRY(for_each(job.mark_count(), Mark{sources}, context));
  const auto gather = [&](auto unit, uint64_t inner) {
    using Bits = decltype(unit);
    const int64_t count = job.outer * job.total * inner;
    const int skew = address(job.y) % 16 / sizeof unit;
    return Gather<Bits>{sources, static_cast<const Bits*>(job.x), static_cast<Bits*>(job.y), count, job.total, inner,
                        skew};
  };
  if (job.nibbles % 2) {
    const GatherNibbles step{gather(uint8_t{}, job.nibbles)};
    return for_each(ceil_div(step.g.count, 2), step, context);
  }
  const uint64_t bytes = job.nibbles / 2;
  return with_unit(1 << __builtin_ctzll(bytes | address(job.x) | address(job.y) | 16), [&](auto unit) {
    const auto step = gather(unit, bytes / sizeof unit);
    return for_each(ceil_div(step.count + step.skew, step.kEach), step, context);
  });
}

}  // namespace baracuda::interleave
