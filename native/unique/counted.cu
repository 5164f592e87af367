// The distinct values of a row whose keys lie close together: a bincount, and then its bins that are not empty.
#include "count/divided.cuh"
#include "unique/marks.cuh"
#include "unique/route.cuh"

namespace baracuda::unique {
namespace {

constexpr uint32_t kTile = 32 * kTileThreads;  // of bins

struct Counted : Runs {
  const Route* route;
  uint32_t* bins;  // each key's count, and then its rank
  Board board;

  template <class Bits>
  __device__ __forceinline__ uint32_t bin_of(Bits bits) const {
    return format.key(bits) - Bits(route->extremes.least);
  }
};

class ByKey : public count::Plainly {
 public:
  using Source = Counted;

  __device__ __forceinline__ explicit ByKey(const Counted& p) : format_(p.format), least_(p.route->extremes.least) {}

  template <int N, class Get>
  __device__ __forceinline__ void convert(Get get, uint32_t* bins) const {
#pragma unroll
    for (int e = 0; e < N; ++e) bins[e] = uint32_t(format_.key(get(e))) - least_;
  }

 private:
  const sort::KeyFormat& format_;
  uint32_t least_;
};

// Steps whose work the device decides have this many threads, which take it in turns.
constexpr uint32_t kThreads = 1 << 18;

struct ClearBins {
  Counted p;

  __device__ __forceinline__ void operator()(int64_t first) const {
    const uint32_t bins = p.route->bins;
    for (uint32_t i = first; i < round_up(bins, 4); i += kThreads) p.bins[i] = 0;
    if (first < ceil_div(bins, kTile)) p.board.words[first] = 0;
  }
};

template <class Bits>
__global__ __launch_bounds__(kTileThreads) void list_bins(const __grid_constant__ Counted p) {
  const uint32_t start = blockIdx.x * kTile;
  await_inputs();
  const uint32_t bins = p.route->bins;
  if (start >= bins) return;
  const uint32_t own = start + 32 * threadIdx.x;
  uint32_t marks = 0;
#pragma unroll
  for (uint32_t i = 0; i < 32; i += 4) {
    const Bytes16 four = own + i < bins ? reinterpret_cast<const Bytes16&>(p.bins[own + i]) : Bytes16{};
#pragma unroll
    for (int e = 0; e < 4; ++e) marks |= uint32_t{four.word[e] != 0} << (i + e);
  }
  const Marked marked(marks, 32, dynamic_shared());
  if (threadIdx.x == 0) p.board.post(blockIdx.x, marked.count, 0);
  const uint32_t earlier = p.board.add_up(0, blockIdx.x).marks;
  const Bits least = p.route->extremes.least;
  const auto write = [&](uint32_t i, uint32_t count) {
    const uint32_t bin = start + marked[i], rank = earlier + i;
    if (p.firsts || p.inverse) p.bins[bin] = rank;
    if (rank >= p.capacity) return;
    const Bits key = least + bin;  // A boolean's is not 0 or 1.
    if (p.values) static_cast<Bits*>(p.values)[rank] = p.format.largest ? p.format.element(key) : key != 0;
    if (p.counts) Indices{p.counts, p.index_width}.set(rank, count);
    if (p.firsts) Indices{p.firsts, p.index_width}.set(rank, p.row_len);
  };
  move(marked.count, [&](uint32_t i) { return p.bins[start + marked[i]]; }, write);
  if (p.totals && start + kTile >= bins && threadIdx.x == 0)
    Indices{p.totals, p.index_width}.set(0, earlier + marked.count);
}

template <class Bits>
struct Locate {
  Counted p;

  __device__ __forceinline__ void operator()(int64_t first) const {
    constexpr int kEach = 4;
    const Bits* x = static_cast<const Bits*>(p.x);
    const Indices firsts{p.firsts, p.index_width}, inverse{p.inverse, p.index_width};
    if (!p.route->bins) return;
    for (; first < p.row_len; first += kEach * kThreads) {
      const auto column = [&](int e) { return min(first + e * kThreads, p.row_len - 1); };
      uint32_t ranks[kEach];
#pragma unroll
      for (int e = 0; e < kEach; ++e) ranks[e] = p.bins[p.bin_of(x[column(e)])];
#pragma unroll
      for (int e = 0; e < kEach; ++e) {
        const int64_t at = first + e * kThreads;
        if (at >= p.row_len) break;
        if (inverse) inverse.set(at, ranks[e]);
        // The two tests spare a common value most of its atomics.
        if (firsts && ranks[e] < p.capacity && firsts[ranks[e]] > at && (!at || x[at - 1] != x[at]))
          firsts.lower_to(ranks[e], at);
      }
    }
  }
};

}  // namespace

Status count_distinct(const Runs& runs, const Route* route, uint32_t most_bins, void* scratch, const Context& context) {
  Workspace workspace(scratch);
  const unsigned tiles = ceil_div(most_bins, kTile);
  const Counted p{runs, route, workspace.take_array<uint32_t>(most_bins), {workspace.take_array<uint64_t>(tiles)}};
  BARACUDA_TRY(for_each(kThreads, ClearBins{p}, context));
  return with_unit<8>(runs.width, [&](auto unit) {
    using Bits = decltype(unit);
    BARACUDA_TRY((count::divide_and_count<count::VectorReader<Bits, ByKey>>(
        p, runs.width, 0, runs.row_len, {most_bins, &route->bins, {p.bins, 4}, 0}, workspace.take(0), context)));
    BARACUDA_TRY(launch(list_bins<Bits>, {tiles, kTileThreads, Marked::bytes(kTile)}, p, context));
    return p.firsts || p.inverse ? for_each(kThreads, Locate<Bits>{p}, context) : BARACUDA_SUCCESS;
  });
}

}  // namespace baracuda::unique
