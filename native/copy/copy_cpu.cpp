#include <algorithm>
#include <cstring>

#include "copy/copy.hpp"

namespace baracuda::copy {
namespace {

// Writes coordinates [begin, end) of the innermost axis. A null `src` stands for the fill value.
template <size_t Width>
void copy_row(const Copy& copy, const char* src, char* dst, int64_t tag, int64_t begin, int64_t end) {
  const Axis axis = copy.axis[0];
  // Coordinates `first` to `last` come from `from` on, by steps of `step`. A mask may work in place.
  const auto move = [&](int64_t first, int64_t last, const char* from, int64_t step) {
    char element[Width];
    if (step == Width && axis.dst == Width && (last - first) * Width > 32) {
      std::memmove(dst + first * Width, from, (last - first) * Width);
    } else if (step == 0 && axis.dst == Width) {
      std::memcpy(element, from, Width);
      for (int64_t c = first; c < last; ++c) std::memcpy(dst + c * Width, element, Width);
    } else {
#pragma GCC unroll 4
      for (int64_t c = first; c < last; ++c, from += step) std::memmove(dst + c * axis.dst, from, Width);
    }
  };
  const auto border = [&](int64_t first, int64_t last) {
    if (copy.mode == BARACUDA_PAD_CONSTANT) return move(first, last, reinterpret_cast<const char*>(&copy.fill), 0);
    for (int64_t count; first < last; first += count) {
      const int64_t i = axis.map(first, copy.mode);
      count = copy.mode == BARACUDA_PAD_CIRCULAR ? std::min(axis.map.size - i, last - first) : 1;
      move(first, first + count, src + i * axis.src, axis.src);
    }
  };
  const bool masked = copy.tags == Copy::Tags::kMask;
  const auto inside = masked ? copy.kept(tag) : Copy::Range<int64_t>{axis.map.low, axis.map.low + axis.map.size};
  const int64_t first = src ? std::clamp(inside.begin, begin, end) : end, last = std::clamp(inside.end, first, end);
  border(begin, first);
  if (first < last) move(first, last, src + (first - axis.map.low) * axis.src, axis.src);
  border(last, end);
}

template <size_t Width>
void copy_axes(const Copy& copy, int a, const char* src, char* dst, int64_t tag, int64_t begin, int64_t end) {
  if (a == 0) return copy_row<Width>(copy, src, dst, tag, begin, end);
  const Axis axis = copy.axis[a];
  for (int64_t c = 0; c < axis.extent; ++c, dst += axis.dst, tag += axis.tag) {
    const int64_t i = src ? axis.map(c, copy.mode) : kFill;
    const char* from = i == kFill ? nullptr : src + i * axis.src;
    a == 1 ? copy_row<Width>(copy, from, dst, tag, begin, end)
           : copy_axes<Width>(copy, a - 1, from, dst, tag, begin, end);
  }
}

// Copies each part that has a position of its own.
Status execute_positioned(const Copy& copy, const Context& context) {
  int a = copy.rank - 1;
  while (a > 0 && !copy.axis[a].tag) --a;
  const int64_t extent = copy.axis[a].extent, step = copy.axis[a].tag ? 1 : extent;
  for (int64_t c = 0; c < extent; c += step) {
    Copy part = copy.part(a, c, step);
    part.tags = Copy::Tags::kUnused;
    if (copy.positions.move(part.dst, part.tag, true)) BARACUDA_TRY(execute(part, context));
  }
  return BARACUDA_SUCCESS;
}

}  // namespace

Status execute(const Copy& simplified, const Context& context) {
  if (simplified.tags == Copy::Tags::kPositions) return execute_positioned(simplified, context);
  // The innermost loop is worth entering only for a long axis.
  Copy copy = simplified;
  const auto is_long = [](const Axis& axis) { return axis.extent >= 12; };
  Axis* const end = copy.axis + copy.rank;
  if (Axis* first_long = std::find_if(copy.axis, end, is_long); first_long != end) {
    std::rotate(copy.axis, first_long, first_long + 1);
  }
  // A transpose goes strip by strip, so that the source lines of one row are still cached for the next.
  constexpr int64_t kCacheLine = 64, kStrip = 64;
  const Axis& inner = copy.axis[0];
  const int64_t strip = std::abs(inner.src) >= kCacheLine ? kStrip : inner.extent;
  with_unit(copy.width, [&](auto unit) {
    for (int64_t begin = 0; begin < inner.extent; begin += strip) {
      copy_axes<sizeof unit>(copy, copy.rank - 1, copy.src, copy.dst, copy.tag, begin,
                             std::min(begin + strip, inner.extent));
    }
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::copy
