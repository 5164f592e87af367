// From a place in a copy's destination order to its addresses, for a simplified copy that fits a launch.
#pragma once

#include "copy/copy.hpp"
#include "core/fast_div.hpp"

namespace baracuda::copy {

// What a kernel is compiled to look at, besides the strides.
enum Look : unsigned { kStrides = 0, kMaps = 1, kTags = 2 };

struct Row {
  const char* src;
  char* dst;
  int64_t tag;
  uint32_t item;  // the work item's place in the row
  bool filled;    // An outer coordinate is in constant padding.
  bool skipped;   // by its position
};

struct Walk {
  Copy copy;
  uint32_t items;
  FastDiv count[kMaxAxes];  // work items along each axis

  Walk(const Copy& copy, int64_t items_per_row)
      : copy(copy), items(copy.numel() / copy.axis[0].extent * items_per_row) {
    count[0] = items_per_row;
    for (int a = 1; a < copy.rank; ++a) count[a] = copy.axis[a].extent;
  }

  // A position that differs along the innermost axis needs one item per element.
  template <unsigned At>
  BARACUDA_HD Row locate(uint32_t item) const {
    Row row{copy.src, copy.dst, copy.tag, count[0].take(item), false, false};
    if constexpr (At == kStrides) {
      follow_from<1>(row, item);
    } else {
#ifdef __CUDA_ARCH__
#pragma unroll 1
#endif
      for (int a = 1; a < copy.rank; ++a) follow<At>(row, a, item);
    }
    return row;
  }

  // The same, moved by the row's position.
  template <unsigned At>
  BARACUDA_HD Row locate_moved(uint32_t item) const {
    Row row = locate<At>(item);
    if (At & kTags && copy.tags == Copy::Tags::kPositions) {
      const int64_t step = copy.axis[0].tag;
      row.skipped = !copy.positions.move(row.dst, row.tag + row.item * step, step || !row.item);
    }
    return row;
  }

 private:
  template <unsigned At>
  BARACUDA_HD void follow(Row& row, int a, uint32_t& item) const {
    const Axis& axis = copy.axis[a];
    const uint32_t c = count[a].take(item);
    const int64_t i = At & kMaps ? axis.map(c, copy.mode) : c;
    row.filled |= i == kFill;
    row.src += i * axis.src;
    row.dst += c * axis.dst;
    if (At & kTags) row.tag += c * axis.tag;
  }

  // The compiler does not unroll this as a loop, in which each axis then waits for its constants.
  template <int A>
  BARACUDA_HD void follow_from(Row& row, uint32_t item) const {
    if constexpr (A < kMaxAxes) {
      if (A < copy.rank) follow<kStrides>(row, A, item), follow_from<A + 1>(row, item);
    }
  }
};

// The cells of each run of adjacent ones in a destination, and how many of its innermost axes they are.
struct Adjacent {
  int axes = 0;
  int64_t cells = 1;

  explicit Adjacent(const Copy& copy) {
    const bool moved = copy.tags == Copy::Tags::kPositions;
    while (axes < copy.rank && copy.axis[axes].dst == cells * copy.width && !(moved && copy.axis[axes].tag)) {
      cells *= copy.axis[axes++].extent;
    }
  }
};

}  // namespace baracuda::copy
