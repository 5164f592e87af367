#include <algorithm>
#include <cstring>

#include "copy/copy.hpp"

namespace baracuda::copy {
namespace {

// Writes coordinates [begin, end) of the innermost axis. A null `src` stands for the fill value.
template <size_t Width>
void copy_row(const Copy& copy, const char* src, char* dst, int64_t begin, int64_t end) {
  const Axis axis = copy.axis[0];
  const auto border = [&](int64_t from, int64_t to) {
    for (int64_t c = from; c < to; ++c) {
      const int64_t i = src ? axis.map(c, copy.mode) : kFill;
      std::memcpy(dst + c * axis.dst, i == kFill ? static_cast<const void*>(&copy.fill) : src + i * axis.src, Width);
    }
  };
  const int64_t first = src ? std::clamp(axis.map.low, begin, end) : end;
  const int64_t last = std::clamp(axis.map.low + axis.map.size, first, end);
  border(begin, first);
  if (axis.src == Width && axis.dst == Width && (last - first) * Width > 32) {
    std::memcpy(dst + first * Width, src + (first - axis.map.low) * Width, (last - first) * Width);
  } else if (axis.src == 0 && axis.dst == Width && first < last) {
    char element[Width];
    std::memcpy(element, src, Width);
    for (int64_t c = first; c < last; ++c) std::memcpy(dst + c * Width, element, Width);
  } else {
#pragma GCC unroll 4
    for (int64_t c = first; c < last; ++c) {
      std::memcpy(dst + c * axis.dst, src + (c - axis.map.low) * axis.src, Width);
    }
  }
  border(last, end);
}

template <size_t Width>
void copy_axes(const Copy& copy, int a, const char* src, char* dst, int64_t begin, int64_t end) {
  if (a == 0) return copy_row<Width>(copy, src, dst, begin, end);
  const Axis axis = copy.axis[a];
  for (int64_t c = 0; c < axis.extent; ++c, dst += axis.dst) {
    const int64_t i = src ? axis.map(c, copy.mode) : kFill;
    const char* from = i == kFill ? nullptr : src + i * axis.src;
    a == 1 ? copy_row<Width>(copy, from, dst, begin, end) : copy_axes<Width>(copy, a - 1, from, dst, begin, end);
  }
}

}  // namespace

Status execute(const Copy& simplified, const Context&) {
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
      copy_axes<sizeof unit>(copy, copy.rank - 1, copy.src, copy.dst, begin, std::min(begin + strip, inner.extent));
    }
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::copy
