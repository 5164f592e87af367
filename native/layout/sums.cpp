#include "layout/sums.hpp"

#include <algorithm>
#include <cstdlib>

#include "layout/checks.hpp"

namespace baracuda::sums {
namespace {

Axis mapped_axis(baracuda_pad_mode mode, int64_t size, int64_t length, int64_t low, int64_t src, int64_t dst) {
  Axis axis = plain_axis(size, src, dst);
  axis.length = length;
  axis.low = low;
  if (size == 1 || mode == BARACUDA_PAD_CIRCULAR) {
    axis.kind = Kind::kPeriodic;
    axis.period = size;
  } else if (mode == BARACUDA_PAD_REPLICATE) {
    axis.kind = Kind::kClamped;
  } else {
    axis.kind = Kind::kMirrored;
    axis.period = mode == BARACUDA_PAD_REFLECT ? 2 * size - 2 : 2 * size;
  }
  const auto wrap = [&](int64_t c) { return (c % axis.period + axis.period) % axis.period; };
  axis.forward = wrap(low);
  axis.backward = wrap(mode == BARACUDA_PAD_REFLECT ? low : low - 1);
  axis.whole = length / axis.period;
  axis.rest = length % axis.period;
  return axis;
}

// Absorbs `outer` into `inner` if it only continues it.
bool merge(Axis& inner, const Axis& outer) {
  if (outer.src != inner.length * inner.src) return false;
  if (inner.kind == Kind::kPlain && outer.kind == Kind::kPlain && outer.dst == inner.size * inner.dst) {
    inner = plain_axis(inner.size * outer.size, inner.src, inner.dst);
    return true;
  }
  if (inner.size > 1 || outer.size > 1) return false;
  inner = summed_axis(inner.length * outer.length, inner.src);
  return true;
}

}  // namespace

Axis plain_axis(int64_t size, int64_t src, int64_t dst) {
  return {{Kind::kPlain, size, size, 0, 1, 0, 0, 0, 0}, src, dst};
}

Axis summed_axis(int64_t length, int64_t src) { return mapped_axis(BARACUDA_PAD_CIRCULAR, 1, length, 0, src, 0); }

int64_t Axis::most_terms(int64_t first, int64_t last) const {
  if (kind == Kind::kPlain) return 1;
  if (kind == Kind::kClamped) return std::max({terms(first).count, terms(last).count, int64_t{1}});
  return std::min(ceil_div(length, period) * (kind == Kind::kMirrored ? 2 : 1), length);
}

int64_t Axis::margin() const {
  return kind == Kind::kPlain ? 0 : std::max(std::abs(low), std::abs(length - size - low)) + 1;
}

Job::Job(int32_t type, baracuda_pad_mode mode, const View& dy, const View& dx, const int64_t* low) {
  const bool complex = layout::is_complex(type);
  const int width = bits_of(type) / 8, part = complex ? width / 2 : width;
  dtype = part == 2 ? type : part == 4 ? BARACUDA_F32 : BARACUDA_F64;

  Axis sorted[kMaxAxes];
  int count = 0;
  const auto add = [&](const Axis& next) {
    if (next.size == 1 && next.length == 1) return;
    const auto order = [](const Axis& x) { return std::pair(x.size == 1, std::abs(x.size == 1 ? x.src : x.dst)); };
    int at = count++;
    for (; at > 0 && order(sorted[at - 1]) > order(next); --at) sorted[at] = sorted[at - 1];
    sorted[at] = next;
  };
  if (complex) add(plain_axis(2, part, part));
  for (int d = dx.rank - 1; d >= 0; --d) {
    const int64_t size = dx.extent[d], length = dy.extent[d], src = dy.stride[d] * width, dst = dx.stride[d] * width;
    const bool tiled = size == 1 || (mode == BARACUDA_PAD_CIRCULAR && length % size == 0 && low[d] % size == 0);
    if (tiled || (length == size && low[d] == 0)) {
      add(plain_axis(size, src, dst));
      add(summed_axis(length / size, size * src));
    } else {
      add(mapped_axis(mode, size, length, low[d], src, dst));
    }
  }
  rank = 0;
  for (int a = 0; a < count; ++a) {
    if (!rank || !merge(axis[rank - 1], sorted[a])) axis[rank++] = sorted[a];
  }
  if (!rank) axis[rank++] = plain_axis(1, part, part);
}

int64_t Job::cells() const {
  int64_t count = 1;
  for (int a = 0; a < rank; ++a) count *= axis[a].size;
  return count;
}

int64_t Job::most_terms() const {
  int64_t count = 1;
  for (int a = 0; a < rank; ++a) count *= axis[a].most_terms(0, axis[a].size - 1);
  return count;
}

// A power of two that makes up to 256 blocks of 128 bytes of dx, but gives none less than 64 KB of dy.
int64_t Job::slabs() const {
  const int64_t bytes = cells() * (bits_of(dtype) / 8), least_terms = 65536 / std::min<int64_t>(bytes, 128);
  const int64_t count = std::min(256 / ceil_div(bytes, 128), most_terms() / least_terms);
  return count < 4 ? 1 : int64_t{1} << (ceil_log2(count + 1) - 1);
}

void* Job::take_slabs(Workspace& workspace) const {
  return workspace.take_spare(slabs() > 1 ? slabs() * cells() * (dtype == BARACUDA_F64 ? 8 : 4) : 0);
}

}  // namespace baracuda::sums
