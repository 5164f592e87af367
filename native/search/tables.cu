// Searches sorted tables.
// Mapping:  a block takes a part of one row's values, and a thread several of those at a time.
// Top:      evenly spaced keys lie in shared memory as a binary tree in breadth-first order, in which the first six
//           levels have no bank conflicts. A table of up to 32K is all there.
// Below:    a stage reads one node, of the index or at last of the table. With no index, it takes a load for each bit.
// Fallback: a thread per value, where a row has too few to pay for a tree.
#include "core/collectives.cuh"
#include "core/for_each.cuh"
#include "search/index.hpp"
#include "search/table.hpp"

namespace baracuda::search {
namespace {

template <class Bits>
using Word = Unit<(sizeof(Bits) > 4 ? 8 : 4)>;
template <class Bits>
constexpr int kNodeBits = node_bits(sizeof(Bits));

// Per thread: where the tree is the whole table, and where it is not or the values are few.
template <class Bits>
constexpr int kManyValues = sizeof(Bits) == 8 ? 6 : MV;
constexpr int kFewValues = 4;

constexpr int64_t kMinRowValues = 48, kMinValues = 32768;

template <class Bits>
struct SearchOne {
  Tables t;

  __device__ __forceinline__ void operator()(int64_t at) const {
    const Table<Bits> table(t, t.batch > 1 ? at / t.queries : 0);
    const Bits sought = table.sought(static_cast<const Bits*>(t.values)[at]);
    int64_t rank = 0;
    for (int64_t left = t.length; left; left /= 2) rank += table.key(rank + left / 2) < sought ? left - left / 2 : 0;
    table.answer(at, sought, rank);
  }
};

template <class Bits>
struct Gather {
  Tables t;
  Bits* gathered;

  __device__ __forceinline__ void operator()(int64_t at) const {
    const int64_t row = t.batch > 1 ? at / t.length : 0;
    gathered[at] = Table<Bits>(t, row).entry(at - row * t.length);
  }
};

template <class Bits>
struct BuildIndex {
  Tables t;
  Bits* levels;
  int bits;  // of a rank

  __device__ __forceinline__ void operator()(int64_t at) const {
    const int log_pitch = bits - kNodeBits<Bits> + 1;
    const uint32_t i = at & ((1u << log_pitch) - 1);
    const int log_size = 31 - __clz(i), below = bits - log_size;
    if (!i || below % kNodeBits<Bits>) return;
    levels[at] = Table<Bits>(t, at >> log_pitch).entry(min(int64_t{i - (1u << log_size) + 1} << below, t.length) - 1);
  }
};

struct Search {
  Tables t;
  const void* levels;  // or null
  int64_t pitch;
  uint32_t parts, part_len;
  int depth, stages;
};

// A search for ranks below the length, which a table that is padded with its last entry gives as well. So a length of
// 2^n takes n steps, and the values past the last entry are told apart beforehand.
template <class Bits, int N>
class Descent {
 public:
  __device__ __forceinline__ Descent(const Search& p, int64_t row)
      : p_(p), table_(p.t, row), last_(p.t.length - 1), levels_(static_cast<const Bits*>(p.levels) + row * p.pitch) {}

  // The keys are inverted, so that a comparison is the carry of a sum. A barrier must follow.
  __device__ __forceinline__ void plant_tree() const {
    const int below = p_.stages * kNodeBits<Bits>;
#pragma unroll 4
    for (uint32_t i = threadIdx.x + 1; i < 1u << p_.depth; i += blockDim.x) {
      const Bits entry = p_.levels ? levels_[(1 << p_.depth) + i - 1] : table_.entry(min((i << below) - 1, last_));
      tree()[(i + (1 << p_.depth)) >> __ffs(i)] = ~Word<Bits>{p_.t.format.key(entry)};
    }
  }

  __device__ __forceinline__ void through_tree(const Word<Bits> (&sought)[N], uint32_t (&ranks)[N]) const {
#pragma unroll
    for (int e = 0; e < N; ++e) ranks[e] = add_carry(2, 0, sought[e], tree()[1]);
#pragma unroll 1
    for (int level = 1; level < p_.depth; ++level) {
#pragma unroll
      for (int e = 0; e < N; ++e) ranks[e] = add_carry(ranks[e], ranks[e], sought[e], tree()[ranks[e]]);
    }
#pragma unroll
    for (int e = 0; e < N; ++e) ranks[e] -= 1 << p_.depth;
  }

  __device__ __forceinline__ void through_stages(const Word<Bits> (&sought)[N], uint32_t (&ranks)[N]) const {
#pragma unroll 1
    for (int stage = p_.stages - 1; stage >= 0; --stage) {
      const Bits* level = p_.levels ? levels_ + (1 << (p_.depth + (p_.stages - stage) * kNodeBits<Bits>)) : nullptr;
      if (!stage) level = has_nodes(ranks) ? table_.entries() : nullptr;
      if (level) {
        read_nodes(level, sought, ranks);
      } else {
        halve(stage * kNodeBits<Bits>, sought, ranks);
      }
    }
  }

 private:
  static constexpr uint32_t kNode = 1 << kNodeBits<Bits>;
  struct alignas(std::min<size_t>(kNode * sizeof(Bits), 16)) Node {
    Bits entries[kNode];
  };

  __device__ __forceinline__ static Word<Bits>* tree() { return reinterpret_cast<Word<Bits>*>(dynamic_shared()); }

  // Whether the table's own nodes are aligned, and these are whole.
  __device__ __forceinline__ bool has_nodes(const uint32_t (&ranks)[N]) const {
    uint32_t greatest = 0;
#pragma unroll
    for (uint32_t rank : ranks) greatest = max(greatest, rank);
    return !p_.t.sorter && address(table_.entries()) % alignof(Node) == 0 && greatest < (last_ + 1) / kNode;
  }

  __device__ __forceinline__ void read_nodes(const Bits* level, const Word<Bits> (&sought)[N], uint32_t (&ranks)[N]) const {
    Node nodes[N];
#pragma unroll
    for (int e = 0; e < N; ++e) nodes[e] = reinterpret_cast<const Node*>(level)[ranks[e]];
#pragma unroll
    for (int e = 0; e < N; ++e) {
      Bits* entries = nodes[e].entries;
#pragma unroll
      for (int half = kNode / 2; half; half /= 2) {
        const bool after = p_.t.format.key(entries[half - 1]) < sought[e];
        ranks[e] = 2 * ranks[e] + after;
#pragma unroll
        for (int i = 0; i < half - 1; ++i) entries[i] = after ? entries[half + i] : entries[i];
      }
    }
  }

  // Finds the bits of a stage, above `below` others, one at a time.
  __device__ __forceinline__ void halve(int below, const Word<Bits> (&sought)[N], uint32_t (&ranks)[N]) const {
#pragma unroll 1
    for (int bit = below + kNodeBits<Bits> - 1; bit >= below; --bit) {
      Bits entries[N];
#pragma unroll
      for (int e = 0; e < N; ++e) entries[e] = table_.entry(min(((2 * ranks[e] + 1) << bit) - 1, last_));
#pragma unroll
      for (int e = 0; e < N; ++e) ranks[e] = 2 * ranks[e] + (p_.t.format.key(entries[e]) < sought[e]);
    }
  }

  const Search& p_;
  Table<Bits> table_;
  uint32_t last_;
  const Bits* levels_;
};

// Calls `f(e)` for each of a lane's N cells, 32 apart, that is among the `left`.
template <int N, class F>
__device__ __forceinline__ void for_cells(int left, F f) {
  if (left > 32 * (N - 1)) {
#pragma unroll
    for (int e = 0; e < N; ++e) f(e);
  } else {
#pragma unroll
    for (int e = 0; e < N; ++e) {
      if (32 * e < left) f(e);
    }
  }
}

template <class Bits, int N>
__global__ __launch_bounds__(1024) void search_parts(const __grid_constant__ Search p) {
  const Tables& t = p.t;
  const int64_t row = blockIdx.x / p.parts, start = int64_t{blockIdx.x % p.parts} * p.part_len;
  const int own = warp_id() * 32 * N + lane_id(), step = blockDim.x * N;
  const Table<Bits> table(t, row);
  const Descent<Bits, N> descent(p, row);
  int64_t at = row * t.queries + start + own;
  int left = int(min(int64_t{p.part_len}, t.queries - start)) - own;
  Bits next[N] = {};
  const auto fetch = [&](int ahead) {
    const Bits* values = static_cast<const Bits*>(t.values) + at + ahead;
    for_cells<N>(left - ahead, [&](int e) { next[e] = values[32 * e]; });
  };
  await_inputs();
  fetch(0);
  const Word<Bits> last = table.key(t.length - 1);
  descent.plant_tree();
  __syncthreads();
#pragma unroll 1
  for (; left > 0; left -= step, at += step) {
    Word<Bits> sought[N];
    uint32_t ranks[N];
#pragma unroll
    for (int e = 0; e < N; ++e) sought[e] = opaque(Word<Bits>{table.sought(next[e])});
    if (left > step) fetch(step);
    descent.through_tree(sought, ranks);
    if constexpr (N == kFewValues) descent.through_stages(sought, ranks);
#pragma unroll
    for (int e = 0; e < N; ++e) {
      ranks[e] = sought[e] > last || table.wrapped(sought[e]) ? t.length : min(ranks[e], uint32_t(t.length));
    }
    const auto write = [&](auto* answers) { for_cells<N>(left, [&](int e) { answers[at + 32 * e] = ranks[e]; }); };
    if (t.answer > Answer::kRight) {
#pragma unroll
      for (int e = 0; e < N; ++e) ranks[e] = table.membership(sought[e], ranks[e]);
      write(static_cast<uint8_t*>(t.answers));
    } else if (t.answer_width == 4) {
      write(static_cast<uint32_t*>(t.answers));
    } else {
      write(static_cast<uint64_t*>(t.answers));
    }
  }
}

template <class Bits>
Status search(Tables t, void* scratch, const Context& context) {
  const int64_t values = t.batch * t.queries, sms = multiprocessors();
  if (t.queries < kMinRowValues || values < KNOB(minv, kMinValues) || !t.length || t.length > INT32_MAX) {
    return for_each(values, SearchOne<Bits>{t}, context);
  }
  // A tree is planted by each block, so it has no more keys than an SM has values.
  const int bits = std::max(ceil_log2(t.length), 1), room = ceil_log2(most_shared_bytes() / sizeof(Word<Bits>) + 1) - 1;
  const int deepest = std::min({room, KNOB(depth, 15), ceil_log2(std::min(t.queries, values / sms))});
  Search p{t};
  p.stages = ceil_div(std::max(bits - deepest, 0), kNodeBits<Bits>);
  p.depth = bits - p.stages * kNodeBits<Bits>;
  if (scratch && Index::pays(t.length, t.queries)) {
    Workspace workspace(scratch);
    const Index index(t.batch, t.length, t.width, t.sorter, workspace);
    if (t.sorter) {
      BARACUDA_TRY(for_each(t.batch * t.length, Gather<Bits>{t, static_cast<Bits*>(index.gathered)}, context));
      p.t.entries = index.gathered, p.t.sorter = nullptr;
    }
    if (p.stages > 1 && index.pitch) {
      BARACUDA_TRY(for_each(t.batch * index.pitch, BuildIndex<Bits>{p.t, static_cast<Bits*>(index.levels), bits}, context));
      p.levels = index.levels, p.pitch = index.pitch;
    }
  }
  const unsigned bytes = sizeof(Word<Bits>) << p.depth;
  const bool many = !p.stages && t.queries >= 128 * kManyValues<Bits> && values >= sms * 512 * kManyValues<Bits> && KNOB(many, 1);
  const int each = many ? kManyValues<Bits> : kFewValues;
  const int64_t widest = bytes > 16384 ? 1024 : KNOB(threads, 256);
  const unsigned threads = std::min(widest, round_up(ceil_div(std::min(t.queries, values / sms), each), 32));
  // Short parts even out the SMs, where their trees cost little.
  const int64_t resident = sms * (1024 / threads), even = ceil_div(values, resident);
  const int64_t wanted = bytes > 16384 ? even : std::min(even, std::max(int64_t{32} << p.depth, int64_t{KNOB(part, 8192)}));
  p.part_len = round_up(std::min(ceil_div(t.queries, ceil_div(t.queries, wanted)), int64_t{1} << 30), 32 * each);
  p.parts = ceil_div(t.queries, p.part_len);
  const Grid grid{unsigned(t.batch * p.parts), threads, bytes};
  return launch(many ? search_parts<Bits, kManyValues<Bits>> : search_parts<Bits, kFewValues>, grid, p, context);
}

}  // namespace

Status search_tables(const Tables& tables, void* scratch, const Context& context) {
  return with_unit<8>(tables.width, [&](auto unit) { return search<decltype(unit)>(tables, scratch, context); });
}

}  // namespace baracuda::search
