// The copy engine: every element of a destination view comes from a source view, through one index map per
// axis. It moves bits, so it knows only the width of an element.
#pragma once

#include "core/dtype.hpp"
#include "core/view.hpp"

namespace baracuda::copy {

// The source coordinate of a destination cell that takes the fill value.
constexpr int64_t kFill = -1;

// Destination coordinate c looks at source coordinate c - low. Outside [0, size), the mode decides.
struct IndexMap {
  int64_t low, size;
  int64_t group;  // Reflection and replication move runs of this many coordinates as one.

  // Whether the `count` coordinates from c all lie inside the source.
  BARACUDA_HD bool inside(int64_t c, int count) const { return c >= low && c - low + count <= size; }

  BARACUDA_HD int64_t operator()(int64_t c, baracuda_pad_mode mode) const {
    const int64_t i = c - low;
    if (uint64_t(i) < uint64_t(size)) return i;
    if (mode == BARACUDA_PAD_CONSTANT) return kFill;
    // Work out the high side. The low side is its mirror image.
    const int64_t beyond = i < 0 ? -1 - i : i - size, last = size - group;
    int64_t at;
    if (mode == BARACUDA_PAD_CIRCULAR) {
      at = wrap(beyond, size);
    } else {
      const int64_t within = group == 1 ? 0 : wrap(beyond, group);
      const int64_t back = mode == BARACUDA_PAD_REPLICATE || last == 0 ? 0 : wrap(beyond - within + group, 2 * last);
      at = (back <= last ? last - back : back - last) + within;
    }
    return i < 0 ? size - 1 - at : at;
  }

 private:
  // Most padding is narrower than its axis, and needs no division.
  BARACUDA_HD static int64_t wrap(uint64_t n, uint64_t period) { return n < period ? n : n % period; }
};

struct Axis {
  int64_t extent;    // of the destination
  int64_t src, dst;  // strides in bytes
  IndexMap map;

  BARACUDA_HD bool mapped() const { return map.low != 0 || map.size != extent; }
};

// The bytes of an element count as one more axis when the pointers are not aligned to it.
constexpr int kMaxAxes = kMaxRank + 1;

struct Copy {
  const char* src;
  char* dst;
  int width;
  int rank;
  baracuda_pad_mode mode = BARACUDA_PAD_CONSTANT;
  Bytes16 fill{};       // the fill value, repeated
  Axis axis[kMaxAxes];  // innermost first

  // The views have the same rank, and `to` is not empty.
  Copy(int width, const View& from, const void* src, const View& to, void* dst);

  // `low` is outermost first, like a View. `value` is one element, or null for zero bits.
  void pad(baracuda_pad_mode mode, const int64_t* low, const void* value);

  // Rewrites the copy with the fewest axes, at least one, and the widest elements that do the same work,
  // ordered by destination stride. For example, the u8 shape (4, 6, 32) with source strides (400, 32, 1)
  // becomes 4 rows of 192 bytes, and then, if both pointers allow, 4 rows of twelve 16-byte elements.
  void simplify();

  int64_t numel() const;
};

Status run(Copy copy, const Context& context);

// Sets each of `count` dense elements to `bits`.
Status fill(void* array, int64_t count, int width, uint64_t bits, const Context& context);

// Runs a simplified copy. Each library defines it.
Status execute(const Copy& copy, const Context& context);

}  // namespace baracuda::copy
