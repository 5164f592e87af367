// Searching a table for several values of each thread at once.
// Top:   evenly spaced keys lie in shared memory as a binary tree in breadth-first order, in which the first six levels
//        have no bank conflicts. A table of up to 32K is all there.
// Below: a stage reads one node, of the index or at last of the table. With no index, it takes a load for each bit.
#pragma once

#include "core/launch.cuh"
#include "search/index.hpp"
#include "search/table.hpp"

namespace baracuda::search {

template <class Bits>
constexpr int kNodeBits = node_bits(sizeof(Bits));

struct Search {
  Tables t;
  const void* levels;  // or null
  int64_t pitch;
  uint32_t parts, part_len;
  int depth, stages;  // the levels of the tree, at least one, and the nodes below it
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
      tree()[(i + (1 << p_.depth)) >> __ffs(i)] = ~WordOf<Bits>{p_.t.format.key(entry)};
    }
  }

  __device__ __forceinline__ void through_tree(const WordOf<Bits> (&sought)[N], uint32_t (&ranks)[N]) const {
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

  __device__ __forceinline__ void through_stages(const WordOf<Bits> (&sought)[N], uint32_t (&ranks)[N]) const {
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

  __device__ __forceinline__ static WordOf<Bits>* tree() { return reinterpret_cast<WordOf<Bits>*>(dynamic_shared()); }

  // Whether the table's own nodes are aligned, and these are whole.
  __device__ __forceinline__ bool has_nodes(const uint32_t (&ranks)[N]) const {
    uint32_t greatest = 0;
#pragma unroll
    for (uint32_t rank : ranks) greatest = max(greatest, rank);
    return !p_.t.sorter && address(table_.entries()) % alignof(Node) == 0 && greatest < (last_ + 1) / kNode;
  }

  __device__ __forceinline__ void read_nodes(const Bits* level, const WordOf<Bits> (&sought)[N],
                                             uint32_t (&ranks)[N]) const {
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
  __device__ __forceinline__ void halve(int below, const WordOf<Bits> (&sought)[N], uint32_t (&ranks)[N]) const {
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

}  // namespace baracuda::search
