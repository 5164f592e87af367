// Copies of 4-bit elements that do not move in whole bytes.
#pragma once

#include "copy/walk.hpp"

namespace baracuda::copy {

// A step writes what one run of the destination has of one aligned word.
struct GatherNibbles {
  Walk walk;
  uint32_t cells;  // in a run
  FastDiv words;   // the most that a run touches
  // Which halves it writes of the bytes that the run does not own whole, as two runs may share one.
  uint32_t halves;

  BARACUDA_HD void operator()(int64_t step) const {
    uint32_t run = step;
    const uint32_t word = words.take(run);
    const Row start = walk.locate_moved<kMaps | kTags>(run * cells);
    if (start.skipped) return;
    const Copy& copy = walk.copy;
    const Axis& inner = copy.axis[0];
    const uintptr_t to = address(start.dst) + start.item * inner.dst;
    const int32_t first = 8 * word - to % 8;
    const int begin = first < 0 ? -first : 0, end = int32_t(cells) - first < 8 ? cells - first : 8;
    uint32_t bits = 0, owned = 0;
    Row row{};
    for (int e = begin; e < end; ++e, ++row.item) {
      if (e == begin || row.item == inner.extent) row = walk.locate<kMaps | kTags>(run * cells + first + e);
      const int64_t i = inner.map(row.item, copy.mode);
      const bool masked = copy.tags == Copy::Tags::kMask && row.tag + row.item * inner.tag < 0;
      const uintptr_t from = address(row.src) + i * inner.src;
      const bool filled = row.filled || i == kFill || masked;
      const uint32_t byte = filled ? copy.fill.word[0] : *reinterpret_cast<const uint8_t*>(from / 2);
      bits |= (byte >> from % 2 * 4 & 15) << 4 * e, owned |= 15u << 4 * e;
    }
    auto* bytes = reinterpret_cast<uint8_t*>((to + first) / 2);
    if (!~owned) return void(*reinterpret_cast<uint32_t*>(bytes) = bits);
    for (; owned; ++bytes, owned >>= 8, bits >>= 8) {
      const uint8_t mask = owned;
      if (mask == 255) *bytes = bits;
      if (mask != 255 && mask & halves) *bytes = (*bytes & ~mask) | bits;
    }
  }
};

// Runs a simplified copy of nibbles that fits a launch.
Status execute_nibbles(const Copy& copy, const Context& context);

// Packs a view that is not empty into a dense array, and sets an unused last half of that to 0.
Status run_nibbles(const View& from, const void* src, int64_t offset, void* dst, const Context& context);

}  // namespace baracuda::copy
