// Copies of 4-bit elements that do not move in whole bytes.
#pragma once

#include <array>

#include "copy/walk.hpp"

namespace baracuda::copy {

// A step writes what one run of the destination has of one aligned word.
struct GatherNibbles {
  Walk walk;
  uint32_t cells;  // in a run
  FastDiv words;   // the most that a run touches
  // Which halves it writes of the bytes that the run does not own whole, as two runs may share one.
  uint32_t halves;

  BARACUDA_HD static uint32_t nibble_at(uintptr_t at) {
    return *reinterpret_cast<const uint8_t*>(at / 2) >> at % 2 * 4 & 15;
  }

  // Up to 8 nibbles of a row.
  BARACUDA_HD uint32_t read(const Row& row, int count) const {
    const Copy& copy = walk.copy;
    const Axis& inner = copy.axis[0];
    const bool masked = copy.tags == Copy::Tags::kMask;
    const auto kept = masked ? copy.kept(row.tag) : Copy::Range<int64_t>{inner.map.low, inner.map.low + inner.map.size};
    uint32_t bits = 0;
    if (count == 8 && !row.filled && row.item >= kept.begin && row.item + 8 <= kept.end) {
      const uintptr_t from = address(row.src) + (row.item - inner.map.low) * inner.src;
      if (inner.src == 1) {
        const auto* bytes = reinterpret_cast<const uint8_t*>(from / 2);
        for (int b = 0; b < 4; ++b) bits |= uint32_t{bytes[b]} << 8 * b;
        return from % 2 ? bits >> 4 | uint32_t{bytes[4]} << 28 : bits;
      }
      for (int e = 0; e < 8; ++e) bits |= nibble_at(from + e * inner.src) << 4 * e;
      return bits;
    }
    for (int64_t c = row.item + count - 1; c >= row.item; --c) {
      const int64_t i = row.filled || (masked && (c < kept.begin || c >= kept.end)) ? kFill : inner.map(c, copy.mode);
      bits = bits << 4 | (i == kFill ? copy.fill.word[0] & 15 : nibble_at(address(row.src) + i * inner.src));
    }
    return bits;
  }

  BARACUDA_HD void operator()(int64_t step) const {
    uint32_t run = step;
    const uint32_t word = words.take(run);
    const Copy& copy = walk.copy;
    const Axis& inner = copy.axis[0];
    uintptr_t to = address(copy.dst);
    if (cells < walk.items || copy.tags == Copy::Tags::kPositions) {
      const Row start = walk.locate_moved<kTags>(run * cells);
      if (start.skipped) return;
      to = address(start.dst) + start.item * inner.dst;
    }
    const int32_t first = 8 * word - to % 8, end = std::min<int32_t>(cells - first, 8);
    uint32_t bits = 0, owned = 0;
    for (int e = std::max(-first, 0); e < end;) {
      const Row row = walk.locate<kMaps | kTags>(run * cells + first + e);
      const int count = std::min<uint32_t>(end - e, inner.extent - row.item);
      bits |= read(row, count) << 4 * e, owned |= ~0u >> (32 - 4 * count) << 4 * e;
      e += count;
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

// Transposes each 2x2 block of nibbles in place. A step takes one element of a row of bytes, and that of its pair.
struct SwapNibbles {
  Walk walk;  // from the first row of each pair to the second

  BARACUDA_HD void operator()(int64_t step) const {
    const Row row = walk.locate<kStrides>(step);
    const int64_t at = row.item * walk.copy.axis[0].dst;
    if (walk.copy.width == 16) return swap<Bytes16, uint32_t>(const_cast<char*>(row.src) + at, row.dst + at);
    for (int b = 0; b < walk.copy.width; ++b)
      swap<uint8_t, uint8_t>(const_cast<char*>(row.src) + at + b, row.dst + at + b);
  }

  template <class Bits, class Word>
  BARACUDA_HD static void swap(void* first, void* second) {
    using Words = std::array<Word, sizeof(Bits) / sizeof(Word)>;
    auto a = same_bits<Words>(*static_cast<Bits*>(first)), b = same_bits<Words>(*static_cast<Bits*>(second));
    for (size_t w = 0; w < a.size(); ++w) {
      const Word change = (a[w] >> 4 ^ b[w]) & Word(0x0f0f0f0f);
      a[w] ^= change << 4, b[w] ^= change;
    }
    *static_cast<Bits*>(first) = same_bits<Bits>(a), *static_cast<Bits*>(second) = same_bits<Bits>(b);
  }
};

// Runs a simplified copy of nibbles that fits a launch.
Status execute_nibbles(const Copy& copy, const Context& context);

// Packs a view that is not empty into a dense array, and sets an unused last half of that to 0.
Status run_nibbles(const View& from, const void* src, int64_t offset, void* dst, const Context& context);

}  // namespace baracuda::copy
