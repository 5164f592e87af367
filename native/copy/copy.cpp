#include "copy/copy.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "copy/nibbles.hpp"

namespace baracuda::copy {
namespace {

bool has_groups(baracuda_pad_mode mode) { return mode != BARACUDA_PAD_CONSTANT && mode != BARACUDA_PAD_CIRCULAR; }

// Turns a map that stays inside the source into an offset, one that has only one element to give into a stride of 0,
// and a falling destination into a rising one.
void straighten(Copy& copy, Axis& axis) {
  if (axis.map.size == 1 && copy.mode != BARACUDA_PAD_CONSTANT) axis = plain_axis(axis.extent, 0, axis.dst);
  if (axis.map.low > 0 || axis.extent - axis.map.low > axis.map.size) return;
  copy.src -= axis.map.low * axis.src;
  axis = plain_axis(axis.extent, axis.src, axis.dst, axis.tag);
  if (axis.dst < 0) {
    copy.src += (axis.extent - 1) * axis.src;
    copy.dst += (axis.extent - 1) * axis.dst;
    copy.tag += (axis.extent - 1) * axis.tag;
    axis = plain_axis(axis.extent, -axis.src, -axis.dst, -axis.tag);
  }
}

// An axis that repeats its source a whole number of times needs no map, if there is room for an axis of the repeats.
void split_repeats(Copy& copy) {
  for (int a = 0; a < copy.rank && copy.rank < kMaxRank; ++a) {
    Axis& axis = copy.axis[a];
    const int64_t size = axis.map.size;
    if (axis.map.low || size == 1 || axis.extent <= size || axis.extent % size) continue;
    copy.axis[copy.rank++] = plain_axis(axis.extent / size, 0, size * axis.dst);
    axis.extent = size;
  }
}

// Absorbs `outer` into `inner` if it only continues it on both sides.
bool merge(Axis& inner, const Axis& outer, baracuda_pad_mode mode) {
  const int64_t n = inner.extent;
  if (inner.mapped() || outer.dst != n * inner.dst || outer.tag != n * inner.tag) return false;
  if (outer.src != n * inner.src && outer.map.size > 1) return false;
  if (std::abs(outer.map.low) > outer.map.size + outer.extent) return false;  // low * n might overflow
  inner.extent *= outer.extent;
  inner.map = {outer.map.low * n, outer.map.size * n, outer.mapped() && has_groups(mode) ? n : 1};
  return true;
}

// Regroups the innermost axis, which counts bytes, into the widest elements that everything is aligned to.
void widen(Copy& copy) {
  Axis& bytes = copy.axis[0];
  uint64_t sizes = address(copy.src) | address(copy.dst) | bytes.extent | bytes.map.low | bytes.map.size;
  sizes |= (copy.nibbles ? 32 : 16) | copy.positions.stride;
  if (bytes.mapped() && has_groups(copy.mode)) sizes |= bytes.map.group;
  for (int a = 1; a < copy.rank; ++a) sizes |= copy.axis[a].src | copy.axis[a].dst;
  const int shift = __builtin_ctzll(sizes);
  copy.width = 1 << shift;
  const IndexMap map{bytes.map.low >> shift, bytes.map.size >> shift, std::max<int64_t>(bytes.map.group >> shift, 1)};
  bytes = {bytes.extent >> shift, copy.width, copy.width, map};
  if (bytes.extent == 1 && !bytes.mapped() && copy.rank > 1) {
    std::copy(copy.axis + 1, copy.axis + copy.rank, copy.axis);
    --copy.rank;
  }
}

void nibbles_to_bytes(Copy& copy) {
  copy.nibbles = false, copy.width /= 2, copy.positions.stride /= 2;
  copy.src = reinterpret_cast<char*>(address(copy.src) / 2), copy.dst = reinterpret_cast<char*>(address(copy.dst) / 2);
  for (int a = 0; a < copy.rank; ++a) copy.axis[a].src /= 2, copy.axis[a].dst /= 2;
}

Status run_simplified(const Copy& copy, const Context& context) {
  if (copy.numel() <= kMaxLaunchElements) return copy.nibbles ? execute_nibbles(copy, context) : execute(copy, context);
  // Cutting an outer axis keeps runs whole.
  int a = copy.rank - 1;
  while (copy.axis[a].extent == 1) --a;
  const int64_t extent = copy.axis[a].extent, cut = extent > 1024 ? round_up(extent / 2, 256) : extent / 2;
  BARACUDA_TRY(run_simplified(copy.part(a, 0, cut), context));
  return run_simplified(copy.part(a, cut, extent - cut), context);
}

}  // namespace

Copy::Copy(int width, const View& from, const void* src, const View& to, void* dst)
    : src(static_cast<const char*>(src)), dst(static_cast<char*>(dst)), width(width), rank(to.rank) {
  for (int a = 0, d = rank - 1; a < rank; ++a, --d) {
    axis[a] = {to.extent[d], from.stride[d] * width, to.stride[d] * width, {0, from.extent[d], 1}};
  }
}

Copy Copy::of_bits(int bits, const View& from, const void* src, const View& to, void* dst, int64_t src_offset,
                   int64_t dst_offset) {
  const int width = ceil_div(bits, 8), scale = bits == 4 ? 2 : 1;
  const auto at = [&](const void* pointer, int64_t offset) {
    return reinterpret_cast<void*>(address(pointer) * scale + offset * width);
  };
  Copy copy(width, from, at(src, src_offset), to, at(dst, dst_offset));
  copy.nibbles = bits == 4;
  return copy;
}

void Copy::pad(baracuda_pad_mode mode, const int64_t* low, const void* value) {
  this->mode = mode;
  for (int d = 0; d < rank; ++d) view_axis(d).map.low = low[d];
  if (!value || mode != BARACUDA_PAD_CONSTANT) return;
  for (size_t at = 0; at < sizeof fill; at += width) std::memcpy(reinterpret_cast<char*>(&fill) + at, value, width);
  if (nibbles) std::memset(&fill, (fill.word[0] & 15) * 0x11, sizeof fill);
}

void Copy::simplify() {
  // A copy that only fills is simplified as one from the destination to itself. A cell need not be filled twice.
  const bool fills = reads_nothing();
  if (fills) src = dst;
  for (Axis* x = axis; fills && x < axis + rank; ++x) *x = plain_axis(x->dst ? x->extent : 1, x->dst, x->dst);
  if (mode == BARACUDA_PAD_CIRCULAR) split_repeats(*this);
  Axis sorted[kMaxRank];
  int count = 0;
  for (int a = 0; a < rank; ++a) {
    straighten(*this, axis[a]);
    if (axis[a].extent == 1 && !axis[a].mapped()) continue;
    // An axis of one coordinate has no meaningful stride, and goes outermost. So does one that only positions move.
    const auto order = [](const Axis& x) { return x.extent > 1 && x.dst ? std::abs(x.dst) : INT64_MAX; };
    int at = count++;
    for (; at > 0 && order(sorted[at - 1]) > order(axis[a]); --at) sorted[at] = sorted[at - 1];
    sorted[at] = axis[a];
  }
  rank = 1;
  axis[0] = plain_axis(width, 1, 1);
  for (int a = 0; a < count; ++a) {
    if (!merge(axis[rank - 1], sorted[a], mode)) axis[rank++] = sorted[a];
  }
  widen(*this);
  if (nibbles && width > 1) nibbles_to_bytes(*this);
  if (fills) axis[rank - 1].map.size = 0;
}

Copy Copy::part(int a, int64_t first, int64_t count) const {
  Copy copy = *this;
  Axis& cut = copy.axis[a];
  copy.dst += first * cut.dst, copy.tag += first * cut.tag;
  if (cut.mapped()) {
    cut.map.low -= first;
  } else {
    copy.src += first * cut.src, cut.map.size = count;
  }
  cut.extent = count;
  return copy;
}

int64_t Copy::numel() const {
  int64_t count = 1;
  for (int a = 0; a < rank; ++a) count *= axis[a].extent;
  return count;
}

bool Copy::reads_nothing() const {
  return std::any_of(axis, axis + rank, [](const Axis& x) { return !x.map.size; });
}

Status run(Copy copy, const Context& context) {
  copy.simplify();
  return run_simplified(copy, context);
}

Status fill(int bits, const View& view, void* array, const void* value, const Context& context) {
  const View to = view.rank ? view : View{1, 1, {1}, {1}}, nothing{to.rank, 0, {}, {}};
  Copy padded_nothing = Copy::of_bits(bits, nothing, nullptr, to, array);
  padded_nothing.pad(BARACUDA_PAD_CONSTANT, nothing.extent, value);
  return run(padded_nothing, context);
}

Status fill(void* array, int64_t count, int width, uint64_t bits, const Context& context) {
  return count ? fill(8 * width, {1, count, {count}, {1}}, array, &bits, context) : BARACUDA_SUCCESS;
}

}  // namespace baracuda::copy
