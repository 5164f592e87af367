// The summing backwards. A cell is an element of dx, or 16 bytes of them if the innermost axis is plain and aligned.
// Few terms:  a thread makes a batch of cells that lie along one axis, away from its ends, and so have their terms in
//             the same places. They share the index arithmetic, and their loads are in flight together.
// Many terms: threads split the terms of a cell, and add their sums in shared memory. If that makes too few blocks and
//             there is a workspace, blocks split them too, and a second launch adds their slabs of sums.
// The order of the terms depends only on the problem, the pointers' alignment and whether there is a workspace.
#include <algorithm>
#include <cstdlib>

#include "core/fast_div.hpp"
#include "core/launch.cuh"
#include "elementwise/convert.hpp"
#include "layout/sums.hpp"

namespace baracuda::sums {
namespace {

using elementwise::convert;

constexpr int kFewThreads = 256, kFewBlocksPerSm = 4, kManyThreads = 512;
constexpr int64_t kBusyThreads = 1 << 17;  // enough to keep the memory of a large GPU busy
constexpr int64_t kLeastCutCells = 16384;
constexpr int64_t kMaxLaunchCells = 1 << 30;
constexpr int kMaxSmallAxes = 5;
constexpr int64_t kMaxSmall = 1 << 29;
constexpr int kLine = 128, kSector = 32;

constexpr int batch_of(int cell_bytes) { return 32 / cell_bytes; }
constexpr int depth_of(int cell_bytes) { return cell_bytes == 16 ? 4 : 8; }

template <class T, int N>
struct alignas(sizeof(T) * N < 16 ? sizeof(T) * N : 16) Cell {
  T element[N];
};

template <class T, int N>
struct Sum {
  using Wide = std::conditional_t<sizeof(T) == 8, double, float>;
  using Bits = Unit<sizeof(T) * N>;
  Wide element[N];

  // Adding to -0 changes nothing, but a sum of no terms is +0.
  __device__ __forceinline__ void reset(bool has_terms = true) {
#pragma unroll
    for (int e = 0; e < N; ++e) element[e] = has_terms ? -0.0f : 0.0f;
  }

  // A warp's load of narrow cells is short. Fetching ahead takes 128x128 BF16 images from 104 us to 87 on an H200.
  __device__ __forceinline__ static Bits load(const char* at) {
    __builtin_assume(__isGlobal(at));
    const auto* bits = reinterpret_cast<const Bits*>(at);
    if constexpr (sizeof(Bits) <= 4) return load_ahead(bits);
    return *bits;
  }

  __device__ __forceinline__ void add(Bits bits) {
    const auto cell = same_bits<Cell<T, N>>(bits);
#pragma unroll
    for (int e = 0; e < N; ++e) element[e] += convert<Wide>(cell.element[e]);
  }

  template <class To>
  __device__ __forceinline__ void store(char* at) const {
    __builtin_assume(__isGlobal(at));
    if constexpr (sizeof(To) == 2 && N > 1) {
      Cell<uint32_t, N / 2> pairs;
#pragma unroll
      for (int e = 0; e < N; e += 2) pairs.element[e / 2] = narrow_pair<To>(element[e], element[e + 1]);
      *reinterpret_cast<decltype(pairs)*>(at) = pairs;
    } else {
      Cell<To, N> cell;
#pragma unroll
      for (int e = 0; e < N; ++e) cell.element[e] = convert<To>(element[e]);
      *reinterpret_cast<decltype(cell)*>(at) = cell;
    }
  }
};

// An axis, and the coordinates of dx that one launch makes on it.
struct Range {
  FastDiv threads;
  int64_t first, count;
  Axis axis;

  int64_t most_terms() const { return axis.most_terms(first, first + count - 1); }

  // Roughly, and at least 1.
  int64_t mean_terms() const {
    return axis.kind == Kind::kClamped ? ceil_div(most_terms(), count) : std::max<int64_t>(axis.length / axis.size, 1);
  }
};

// The first `count` threads on an axis make batches, and the others the cells that are left, one each.
struct Batches {
  int axis = -1;
  uint32_t count, begin, cells;
  uint32_t apart;    // the coordinates between the starts of two batches
  int32_t src, dst;  // the bytes between two cells of a batch
};

struct Launch {
  const char* dy;
  char* dx;
  int32_t dx_dtype;
  int rank;
  int inner;  // the axis whose terms the innermost loop takes
  uint32_t threads;
  Batches batches;
  // A thread's number in its block has, from the lowest up, the bits of a cell, of a part, and of the cell again.
  int lane_bits, part_bits;
  uint32_t inner_parts, outer_parts;  // of the terms, over all slabs
  FastDiv slabs;
  int64_t slab_bytes;
  // Most problems have few axes and small numbers, whose arithmetic is unrolled and in 32 bits.
  bool is_small;
  Map<int32_t> small[kMaxSmallAxes];
  Range range[kMaxAxes];
};

// A cell's terms are `outer` runs along the inner axis. This is one of them.
struct Run {
  const char* dy;
  char* dx;
  int64_t outer;
  Terms terms;  // in bytes from `dy`
  bool batch;
};

template <bool Batched, class Int>
__device__ __forceinline__ Run locate(const Launch& p, uint32_t thread, Int number) {
  using Unsigned = std::make_unsigned_t<Int>;
  Run run{p.dy, p.dx, 1, {1, 0, 0, 0}, false};
  Int outer = 1;
  const auto visit = [&](int a, const Map<Int>& map) {
    const Axis& axis = p.range[a].axis;
    uint32_t at = p.range[a].threads.take(thread);
    if (const Batches& batches = p.batches; Batched && a == batches.axis) {
      run.batch = at < batches.count;
      const uint32_t single = at - batches.count;
      at = run.batch ? batches.begin + at * batches.apart : single < batches.begin ? single : single + batches.cells;
    }
    // The offset of a term that is not there may overflow.
    const auto bytes = [](Unsigned c, uint64_t stride) { return int64_t(c * stride); };
    Int c = Int(p.range[a].first) + at;
    run.dx += bytes(c, axis.dst);
    if (map.kind != Kind::kPlain) {
      const auto terms = map.terms(c);
      c = terms.first;
      if (a == p.inner) {
        run.terms = {terms.count, 0, bytes(terms.gap, axis.src), bytes(terms.period, axis.src)};
      } else {
        outer *= terms.count;
        if (number && terms.count > 1) {
          const Int rest = number < terms.count ? 0 : Unsigned(number) / Unsigned(terms.count);
          c = terms[number - rest * terms.count];
          number = rest;
        }
      }
    }
    run.dy += bytes(c, axis.src);
  };
  if constexpr (sizeof(Int) == 4) {
#pragma unroll
    for (int a = 0; a < kMaxSmallAxes; ++a) {
      visit(a, p.small[a]);
      if (a + 1 == p.rank) break;
    }
  } else {
#pragma unroll 1
    for (int a = 0; a < p.rank; ++a) visit(a, p.range[a].axis);
  }
  run.outer = outer;
  if (!outer) run.terms.count = 0;
  return run;
}

template <bool Batched>
__device__ __forceinline__ Run run_of(const Launch& p, uint32_t thread, int64_t number) {
  return p.is_small ? locate<Batched, int32_t>(p, thread, number) : locate<Batched, int64_t>(p, thread, number);
}

template <class T, int N>
__global__ __launch_bounds__(kFewThreads, kFewBlocksPerSm) void add_few(const __grid_constant__ Launch p) {
  constexpr int kBatch = batch_of(sizeof(T) * N);
  const uint32_t thread = blockIdx.x * kFewThreads + threadIdx.x;
  Run run = run_of<true>(p, thread, 0);
  await_inputs();
  if (thread >= p.threads) return;
  Sum<T, N> sums[kBatch];
#pragma unroll
  for (auto& sum : sums) sum.reset(run.terms.count);
  for (int number = 1;; ++number) {
#pragma unroll 1
    for (int left = run.terms.count; left; --left) {
      if (run.batch) {
        typename Sum<T, N>::Bits cells[kBatch];
#pragma unroll
        for (int i = 0; i < kBatch; ++i) cells[i] = Sum<T, N>::load(run.dy + int64_t{p.batches.src} * i);
#pragma unroll
        for (int i = 0; i < kBatch; ++i) sums[i].add(cells[i]);
      } else {
        // If the branches shared this load, a batch would wait for it before starting the others.
        sums[0].add(Sum<T, N>::load(opaque_global(run.dy)));
      }
      run.dy += run.terms.gap;
      run.terms.gap = run.terms.period - run.terms.gap;
    }
    if (number >= int(run.outer)) break;
    run = run_of<true>(p, thread, number);
  }
  sums[0].template store<T>(run.dx);
  if (!run.batch) return;
#pragma unroll
  for (int i = 1; i < kBatch; ++i) sums[i].template store<T>(run.dx + int64_t{p.batches.dst} * i);
}

template <class T, int N>
__global__ __launch_bounds__(kManyThreads, 1024 / kManyThreads) void add_many(const __grid_constant__ Launch p) {
  constexpr int kDepth = depth_of(sizeof(T) * N);
  __shared__ typename Sum<T, N>::Wide shared[N][kManyThreads];
  uint32_t block = blockIdx.x;
  const uint32_t slab = p.slabs.take(block), lanes = 1 << p.lane_bits, parts = 1 << p.part_bits;
  const uint32_t part = threadIdx.x >> p.lane_bits & (parts - 1), share = slab * parts + part;
  const uint32_t thread = block * (kManyThreads >> p.part_bits) + (threadIdx.x & (lanes - 1)) +
                          (threadIdx.x >> (p.lane_bits + p.part_bits) << p.lane_bits);
  const uint32_t first = share & (p.inner_parts - 1), apart = p.inner_parts;
  await_inputs();

  // Two levels of sums keep the error of a long one near that of a tree.
  Sum<T, N> sum;
  sum.reset();
  const auto earlier = [&](int e) -> auto& { return shared[e][threadIdx.x]; };
#pragma unroll
  for (int e = 0; e < N; ++e) earlier(e) = sum.element[e];
  uint32_t steps = 0;
  Run run;
  int64_t number = share >> (31 - __clz(apart));
  do {
    run = run_of<false>(p, thread, number);
    if (thread >= p.threads || number >= run.outer) break;
    const char* at = run.dy + run.terms[first];
    const int64_t gap = run.terms[first + apart] - run.terms[first], period = run.terms.period * apart;
    for (int64_t left = run.terms.count - first; left > 0; left -= kDepth * apart, at += kDepth / 2 * period) {
      const uint32_t near = min(left, int64_t{kDepth * apart});
      typename Sum<T, N>::Bits cells[kDepth] = {};
#pragma unroll
      for (int i = 0; i < kDepth; ++i) {
        if (i * apart < near) cells[i] = Sum<T, N>::load(at + i / 2 * period + i % 2 * gap);
      }
#pragma unroll
      for (int i = 0; i < kDepth; ++i) {
        if (i * apart < near) sum.add(cells[i]);
      }
      if (++steps % 16) continue;
#pragma unroll
      for (int e = 0; e < N; ++e) earlier(e) += sum.element[e];
      sum.reset();
    }
    number += p.outer_parts;
  } while (number < run.outer);
#pragma unroll
  for (int e = 0; e < N; ++e) sum.element[e] += earlier(e);
  if (!run.terms.count) sum.reset(false);

  for (uint32_t half = parts / 2; half; half /= 2) {
    if (part >= half && part < 2 * half) {
#pragma unroll
      for (int e = 0; e < N; ++e) shared[e][threadIdx.x] = sum.element[e];
    }
    __syncthreads();
    if (part < half) {
#pragma unroll
      for (int e = 0; e < N; ++e) sum.element[e] += shared[e][threadIdx.x + half * lanes];
    }
  }
  if (part || thread >= p.threads) return;
  char* to = run.dx + slab * p.slab_bytes;
  if constexpr (sizeof(T) < 8) {
    if (p.dx_dtype == BARACUDA_F16) return sum.template store<F16>(to);
    if (p.dx_dtype == BARACUDA_BF16) return sum.template store<BF16>(to);
  }
  sum.template store<typename Sum<T, N>::Wide>(to);
}

// Batches lie along the axis that leaves the fewest threads, or else along one that is closer in dy than the first.
void plan_batches(Launch& p, int batch) {
  int64_t best = 0;
  for (int a = 0; a < p.rank; ++a) {
    const auto& [threads, first, count, axis] = p.range[a];
    // On the innermost axis, neighbouring threads keep to neighbouring cells, and warps to whole sectors.
    const int64_t round = a ? 1 : 32, begin = round_up(std::max<int64_t>(axis.margin() - first, 0), round);
    const int64_t batches = (std::min(axis.size - axis.margin() - first, count) - begin) / (batch * round) * round;
    const int64_t step = a ? 1 : batches;
    if (batches < 1 || std::max(std::abs(axis.src), std::abs(axis.dst)) > INT32_MAX / step) continue;
    const bool transposed = axis.src && std::abs(axis.src) < std::abs(p.range[0].axis.src);
    const int64_t score = batches * batch * (transposed ? 256 : 64) / count;
    if (score < best) continue;
    best = score;
    p.batches = {a,
                 uint32_t(batches),
                 uint32_t(begin),
                 uint32_t(batches * batch),
                 uint32_t(a ? batch : 1),
                 int32_t(axis.src * step),
                 int32_t(axis.dst * step)};
  }
  if (p.batches.axis < 0) return;
  Range& range = p.range[p.batches.axis];
  range.threads = range.count - p.batches.cells + p.batches.count;
  p.threads = p.threads / range.count * range.threads.divisor;
}

// Splits the terms among a block's threads, until the cell with the most takes no longer than all the others.
void plan_parts(Launch& p, int cell_bytes, int64_t most_terms, int64_t all_terms) {
  const int depth = depth_of(cell_bytes), block_bits = ceil_log2(kManyThreads);
  const Axis& inner = p.range[p.inner].axis;
  const int64_t inner_terms = p.range[p.inner].most_terms();
  // Neighbouring lanes take the cells that lie between two terms, up to a line of them.
  const int64_t between = inner.kind == Kind::kClamped ? inner.src : inner.period * inner.src;
  const int64_t wide = std::clamp<int64_t>(between ? std::abs(between) / cell_bytes : kLine, 1, kLine / cell_bytes);
  p.lane_bits = std::min({ceil_log2(wide), ceil_log2(p.threads), 5});
  const bool adjacent = (cell_bytes << p.lane_bits) < kLine && p.lane_bits < 5;
  // With few blocks, a sector will do.
  while ((cell_bytes << p.lane_bits) > kSector && (p.threads >> p.lane_bits) * p.slabs.divisor < 128) --p.lane_bits;
  for (p.part_bits = 0; p.lane_bits + p.part_bits < block_bits; ++p.part_bits) {
    const int64_t parts = int64_t{p.slabs.divisor} << p.part_bits;
    if (adjacent && p.lane_bits + p.part_bits < 5 && inner_terms >= 2 * depth * parts) continue;
    if (most_terms / parts < std::max<int64_t>(2 * depth, (all_terms + p.threads * parts * depth) / kBusyThreads))
      break;
  }
  // Parts of the inner axis are a power of two, and leave it enough terms to have in flight.
  const uint32_t parts = p.slabs.divisor << p.part_bits;
  p.inner_parts = 1;
  while (p.inner_parts < parts && 2 * depth * p.inner_parts <= inner_terms) p.inner_parts *= 2;
  p.outer_parts = parts / p.inner_parts;
}

template <class T, int N>
Status launch_ranges(Launch& p, const Context& context) {
  int64_t cells = 1, most_terms = 1, all_terms = 1;
  for (const Range* r = p.range; r < p.range + p.rank; ++r)
    cells *= r->count, most_terms *= r->most_terms(), all_terms *= r->mean_terms() * r->count;
  // A larger problem has time for one thread to take more terms.
  const bool many = most_terms > std::clamp<int64_t>(all_terms / (2 * kBusyThreads), 64, 256);
  const auto cut = [&](int a, int64_t count) {
    Launch second = p;
    p.range[a].count = count, second.range[a].first += count, second.range[a].count -= count;
    BARACUDA_TRY((launch_ranges<T, N>(p, context)));
    return launch_ranges<T, N>(second, context);
  };
  for (int a = p.rank - 1; a >= 0; --a) {
    const auto& [threads, first, count, axis] = p.range[a];
    if (cells > kMaxLaunchCells && count > 1) return cut(a, count / 2);
    // Where an edge has very many terms, the threads that would split them would be idle for all other cells.
    const bool lopsided = axis.kind == Kind::kClamped && count > 8 && p.range[a].most_terms() > 8;
    if (lopsided && many && cells >= kLeastCutCells) return cut(a, axis.terms(first).count > 8 ? 1 : count - 1);
  }
  p.threads = cells;
  p.inner = 0;
  // The inner axis is the closest in dy of those with many terms, or else the one with the most.
  const auto merit = [](const Range& r) {
    return std::pair(std::min<int64_t>(r.most_terms(), 32), -std::abs(r.axis.src));
  };
  for (int a = 0; a < p.rank; ++a) {
    p.range[a].threads = p.range[a].count;
    if (merit(p.range[a]) > merit(p.range[p.inner])) p.inner = a;
  }
  p.is_small = p.rank <= kMaxSmallAxes && most_terms < kMaxSmall;
  for (int a = 0; a < p.rank && p.is_small; ++a) {
    const Axis& x = p.range[a].axis;
    p.is_small = std::max({x.size, x.length, std::abs(x.low)}) < kMaxSmall;
    p.small[a] = {x.kind,         int(x.size),     int(x.length), int(x.low), int(x.period),
                  int(x.forward), int(x.backward), int(x.whole),  int(x.rest)};
  }
  constexpr int kBytes = sizeof(T) * N, kBatch = batch_of(kBytes);
  const Axis& inner = p.range[p.inner].axis;
  const bool batched = cells >= kBusyThreads / 2 * kBatch / 4;
  const bool along_rows = std::abs(inner.src) < std::abs(p.range[0].axis.src);
  const bool deep = p.range[p.inner].mean_terms() >= depth_of(kBytes) && (kBytes == 16 || along_rows || !batched);
  if (many || deep || p.slabs.divisor > 1 || p.dx_dtype != elementwise::kDtypeOf<T>) {
    plan_parts(p, kBytes, most_terms, all_terms);
    const unsigned blocks = ceil_div(p.threads, kManyThreads >> p.part_bits) * p.slabs.divisor;
    return launch(add_many<T, N>, {blocks, kManyThreads}, p, context);
  }
  if (batched) plan_batches(p, kBatch);
  return launch(add_few<T, N>, {ceil_div(p.threads, kFewThreads), kFewThreads}, p, context);
}

// Writes `slabs` dense copies of dx, whose sum is the answer.
Status launch_job(const Job& job, const void* dy, void* dx, int32_t dx_dtype, int64_t slabs, const Context& context) {
  Launch p;
  p.dy = static_cast<const char*>(dy), p.dx = static_cast<char*>(dx), p.dx_dtype = dx_dtype, p.rank = job.rank;
  const int width = bits_of(job.dtype) / 8, dx_width = bits_of(dx_dtype) / 8, each = 16 / width;
  p.slabs = slabs, p.slab_bytes = job.cells() * dx_width;
  uint64_t src_bits = address(dy), dst_bits = address(dx);
  for (int a = 0; a < job.rank; ++a) {
    p.range[a] = Range{1, 0, job.axis[a].size, job.axis[a]};
    if (a) src_bits |= job.axis[a].src, dst_bits |= job.axis[a].dst;
  }
  Axis& row = p.range[0].axis;
  const bool vectors = row.kind == Kind::kPlain && row.src == width && row.dst == dx_width && row.size % each == 0 &&
                       src_bits % 16 == 0 && dst_bits % std::min(each * dx_width, 16) == 0;
  if (vectors) p.range[0].count = row.length = row.size /= each, row.src *= each, row.dst *= each;
  return with_float(job.dtype, [&](auto type) {
    using T = decltype(type);
    return vectors ? launch_ranges<T, 16 / sizeof(T)>(p, context) : launch_ranges<T, 1>(p, context);
  });
}

}  // namespace

Status execute(const Job& job, const void* dy, void* dx, const Context& context) {
  Workspace workspace(context);
  void* slabs = job.take_slabs(workspace);
  if (!slabs) return launch_job(job, dy, dx, job.dtype, 1, context);
  Job first = job, second = job;
  second.dtype = job.dtype == BARACUDA_F64 ? BARACUDA_F64 : BARACUDA_F32;
  second.rank = 0;
  int64_t step = bits_of(second.dtype) / 8;
  for (int a = 0; a < job.rank && job.axis[a].size > 1; step *= job.axis[a++].size) {
    first.axis[a].dst = step;
    second.axis[second.rank++] = plain_axis(job.axis[a].size, step, job.axis[a].dst);
  }
  second.axis[second.rank++] = summed_axis(job.slabs(), step);
  BARACUDA_TRY(launch_job(first, dy, slabs, second.dtype, job.slabs(), context));
  return launch_job(second, slabs, dx, job.dtype, 1, context);
}

}  // namespace baracuda::sums
