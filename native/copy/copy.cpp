#include "copy/copy.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace baracuda::copy {
namespace {

Axis plain_axis(int64_t extent, int64_t src, int64_t dst) { return {extent, src, dst, {0, extent, 1}}; }

// Turns a map that stays inside the source into an offset, and a falling destination into a rising one.
void straighten(Copy& copy, Axis& axis) {
  if (axis.map.low > 0 || axis.extent - axis.map.low > axis.map.size) return;
  copy.src -= axis.map.low * axis.src;
  axis = plain_axis(axis.extent, axis.src, axis.dst);
  if (axis.dst < 0) {
    copy.src += (axis.extent - 1) * axis.src;
    copy.dst += (axis.extent - 1) * axis.dst;
    axis = plain_axis(axis.extent, -axis.src, -axis.dst);
  }
}

// Absorbs `outer` into `inner` if it only continues it on both sides.
bool merge(Axis& inner, const Axis& outer, baracuda_pad_mode mode) {
  const int64_t n = inner.extent;
  if (inner.mapped() || outer.dst != n * inner.dst) return false;
  if (outer.src != n * inner.src && outer.map.size > 1) return false;
  if (std::abs(outer.map.low) > outer.map.size + outer.extent) return false;  // low * n might overflow
  const bool grouped = outer.mapped() && (mode == BARACUDA_PAD_REFLECT || mode == BARACUDA_PAD_REPLICATE);
  inner.extent *= outer.extent;
  inner.map = {outer.map.low * n, outer.map.size * n, grouped ? n : 1};
  return true;
}

// Regroups the innermost axis, which counts bytes, into the widest elements that everything is aligned to.
void widen(Copy& copy) {
  Axis& bytes = copy.axis[0];
  uint64_t sizes = 16 | address(copy.src) | address(copy.dst) | bytes.extent | bytes.map.low | bytes.map.size;
  const bool grouped = copy.mode == BARACUDA_PAD_REFLECT || copy.mode == BARACUDA_PAD_REPLICATE;
  if (bytes.mapped() && grouped) sizes |= bytes.map.group;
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

}  // namespace

Copy::Copy(int width, const View& from, const void* src, const View& to, void* dst)
    : src(static_cast<const char*>(src)), dst(static_cast<char*>(dst)), width(width), rank(to.rank) {
  for (int a = 0, d = rank - 1; a < rank; ++a, --d) {
    axis[a] = {to.extent[d], from.stride[d] * width, to.stride[d] * width, {0, from.extent[d], 1}};
  }
  if (!from.numel) {  // Nothing is read, so neither the pointer nor the other extents mean anything.
    this->src = this->dst;
    for (int a = 0; a < rank; ++a) axis[a].map.size = axis[a].map.size ? axis[a].extent : 0;
  }
}

void Copy::pad(baracuda_pad_mode mode, const int64_t* low, const void* value) {
  this->mode = mode;
  for (int a = 0; a < rank; ++a) axis[a].map.low = low[rank - 1 - a];
  if (!value || mode != BARACUDA_PAD_CONSTANT) return;
  for (size_t at = 0; at < sizeof fill; at += width) std::memcpy(reinterpret_cast<char*>(&fill) + at, value, width);
}

void Copy::simplify() {
  Axis sorted[kMaxRank];
  int count = 0;
  for (int a = 0; a < rank; ++a) {
    straighten(*this, axis[a]);
    if (axis[a].extent == 1 && !axis[a].mapped()) continue;
    // An axis of one coordinate has no meaningful stride, and goes outermost.
    const auto order = [](const Axis& x) { return x.extent > 1 ? std::abs(x.dst) : INT64_MAX; };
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
}

int64_t Copy::numel() const {
  int64_t count = 1;
  for (int a = 0; a < rank; ++a) count *= axis[a].extent;
  return count;
}

Status run(Copy copy, const Context& context) {
  copy.simplify();
  return execute(copy, context);
}

Status fill(void* array, int64_t count, int width, uint64_t bits, const Context& context) {
  if (!count) return BARACUDA_SUCCESS;
  const int64_t low = 0;
  Copy padded_nothing(width, {1, 0, {0}, {1}}, nullptr, {1, count, {count}, {1}}, array);
  padded_nothing.pad(BARACUDA_PAD_CONSTANT, &low, &bits);
  return run(padded_nothing, context);
}

}  // namespace baracuda::copy
