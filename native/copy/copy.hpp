// The copy engine: every element of a destination view comes from a source view, through one index map per
// axis. It moves bits, so it knows only the width of an element.
#pragma once

#include <algorithm>

#include "core/dtype.hpp"
#include "core/fault.hpp"
#include "core/indices.hpp"
#include "core/view.hpp"

namespace baracuda::copy {

// The source coordinate of a destination cell that takes the fill value.
constexpr int64_t kFill = -1;

// Destination coordinate c looks at source coordinate c - low. Outside [0, size), the mode decides.
struct IndexMap {
  int64_t low, size;
  int64_t group;  // Reflection and replication move runs of this many coordinates as one.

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
      // A reflection turns on the edge, and a symmetric one just past it.
      const int64_t past = mode == BARACUDA_PAD_SYMMETRIC ? group : 0;
      const bool stays = mode == BARACUDA_PAD_REPLICATE || last == 0;
      const int64_t back = stays ? 0 : wrap(beyond - within + group - past, 2 * (last + past));
      at = (back <= last ? last - back : back - last - past) + within;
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
  int64_t tag = 0;  // the stride of a cell's tag

  BARACUDA_HD bool mapped() const { return map.low != 0 || map.size != extent; }
};

inline Axis plain_axis(int64_t extent, int64_t src, int64_t dst, int64_t tag = 0) {
  return {extent, src, dst, {0, extent, 1}, tag};
}

// The bytes of an element count as one more axis when the pointers are not aligned to it.
constexpr int kMaxAxes = kMaxRank + 1;

// The kernels count in 32 bits. Larger copies are cut up, so there are no 64-bit twins.
constexpr int64_t kMaxLaunchElements = int64_t{1} << 30;

// Moves parts of a destination by amounts that only the device can read.
struct Positions {
  const void* array;
  int width;
  int64_t most;    // the last position at which a part fits
  int64_t stride;  // in bytes of the destination
  Fault fault;

  // Moves `dst` by entry `index`, or returns false if that part is to be skipped.
  BARACUDA_HD bool move(char*& dst, int64_t index, bool report) const {
    const int64_t position = load_index(array, width, index);
    if (position > most && report) fault.report(BARACUDA_FAULT_INDEX, position);
    const bool fits = uint64_t(position) <= uint64_t(most);
    dst += fits ? position * stride : 0;
    return fits;
  }
};

struct Copy {
  // Each cell has a tag, which like an address is linear in its coordinates. A copy with no padding may use it to zero
  // the cells where it is negative, or as the index of their position.
  enum class Tags : int32_t { kUnused, kMask, kPositions };

  const char* src;
  char* dst;
  int width;
  int rank;
  baracuda_pad_mode mode = BARACUDA_PAD_CONSTANT;
  Tags tags = Tags::kUnused;
  Bytes16 fill{};  // the fill value, repeated
  int64_t tag = 0;
  Positions positions{};
  // 4-bit elements pose as bytes at twice their address, plus 1 for the high half, so that all else holds for them too.
  bool nibbles = false;
  Axis axis[kMaxAxes];  // innermost first

  // The views have the same rank, and `to` is not empty.
  Copy(int width, const View& from, const void* src, const View& to, void* dst);

  // The same for elements of 4 bits or more, whose views start some elements from their pointers.
  static Copy of_bits(int bits, const View& from, const void* src, const View& to, void* dst, int64_t src_offset = 0,
                      int64_t dst_offset = 0);

  // An axis by its number in the views.
  Axis& view_axis(int d) { return axis[rank - 1 - d]; }

  // `low` is outermost first, like a View. `value` is one element, or null for zero bits.
  void pad(baracuda_pad_mode mode, const int64_t* low, const void* value);

  // Rewrites the copy with the fewest axes, at least one, and the widest elements that do the same work,
  // ordered by destination stride. For example, the u8 shape (4, 6, 32) with source strides (400, 32, 1)
  // becomes 4 rows of 192 bytes, and then, if both pointers allow, 4 rows of twelve 16-byte elements.
  // Nibbles that move in whole bytes become bytes.
  void simplify();

  // The copy of `count` coordinates of one axis.
  Copy part(int a, int64_t first, int64_t count) const;

  int64_t numel() const;
  bool reads_nothing() const;

  template <class Index>
  struct Range {
    Index begin, end;
  };

  // The coordinates of the innermost axis that a mask keeps, in a row whose first tag is `tag`.
  template <class Index>
  BARACUDA_HD Range<Index> kept(Index tag) const {
    const Index extent = axis[0].extent, step = axis[0].tag;
    const auto clamp = [&](Index c) { return std::min(std::max<Index>(c, 0), extent); };
    if (step > 0) return {clamp(-tag), extent};
    return {0, step ? clamp(tag + 1) : tag < 0 ? 0 : extent};
  }
};

Status run(Copy copy, const Context& context);

// Sets every element of a view that is not empty to `value`, which is as for Copy::pad.
Status fill(int bits, const View& view, void* array, const void* value, const Context& context);

// Sets each of `count` dense elements to `bits`.
Status fill(void* array, int64_t count, int width, uint64_t bits, const Context& context);

// Runs a simplified copy of whole bytes that fits a launch. Each library defines it.
Status execute(const Copy& copy, const Context& context);

}  // namespace baracuda::copy
