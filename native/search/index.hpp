// The copies of a table that make a search of many values faster.
#pragma once

#include "core/workspace.hpp"

namespace baracuda::search {

// A node is the neighbouring entries that a search reads at once: eight, or as many as fill a 32-byte sector.
constexpr int node_bits(int width) { return width == 8 ? 2 : 3; }

struct Index {
  // Level s has the last entry of each node of the level before, and level 0 is the table. A level of n entries, a
  // power of two, starts at n.
  void* levels;
  int64_t pitch;  // between rows

  void* gathered;  // the entries in order, if there is a sorter

  Index(int64_t batch, int64_t length, int width, bool has_sorter, Workspace& workspace)
      : pitch(length > 1024 ? int64_t{2} << (ceil_log2(length) - node_bits(width)) : 0),
        gathered(has_sorter ? workspace.take(batch * length * width) : nullptr) {
    levels = workspace.take(batch * pitch * width);
  }

  // Building it reads the whole table, and saves a few sectors for each value.
  static bool pays(int64_t length, int64_t queries) { return queries >= 65536 && queries >= length / 32; }
};

}  // namespace baracuda::search
