// Chooses the kernel for a copy.
#include <algorithm>
#include <cstdlib>

#include "copy/kernels.cuh"
#include "copy/tile_plan.cuh"
#include "copy/tuning.hpp"

namespace baracuda::copy {
namespace {

// Whether walking the destination in order also reads the source in long runs, which are `aligned` to vectors or not.
bool rows_stream(const Copy& copy, bool aligned) {
  const Axis& inner = copy.axis[0];
  if (copy.reads_nothing() || copy.tags == Copy::Tags::kPositions) return true;
  for (int a = 1; a < copy.rank; ++a) {
    const int64_t stride = std::abs(copy.axis[a].src);
    if (stride && stride < std::abs(inner.src)) return false;
  }
  if (copy.rank == 1) return true;
  if (inner.mapped()) return inner.extent > kMaxTableEntries;
  const int64_t bytes = inner.extent * copy.width;
  return bytes >= (aligned && bytes % kSector == 0 ? kAlignedRowBytes : kRaggedRowBytes);
}

// Whether the destination's rows are the source's backwards, and both are whole aligned vectors.
bool is_reversed_vectors(const Copy& copy) {
  const Axis& inner = copy.axis[0];
  uint64_t bits = (address(copy.src) + copy.width) | address(copy.dst) | inner.extent * copy.width;
  for (int a = 1; a < copy.rank; ++a) bits |= copy.axis[a].src | copy.axis[a].dst;
  return copy.width < 16 && inner.src == -copy.width && bits % 16 == 0 && look_for(copy) == kStrides &&
         rows_stream(copy, true);
}

}  // namespace

Span source_span(const Copy& copy) {
  Span span{address(copy.src), address(copy.src) + copy.width};
  for (int a = 0; a < copy.rank; ++a) {
    if (copy.axis[a].map.size == 0) return {0, 0};
    const int64_t reach = (copy.axis[a].map.size - 1) * copy.axis[a].src;
    (reach < 0 ? span.begin : span.end) += reach;
  }
  return span;
}

Status execute(const Copy& copy, const Context& context) {
  if (copy.tags == Copy::Tags::kMask) return launch_masked(copy, context);
  const Axis& inner = copy.axis[0];
  if (copy.numel() < kSmallElements || inner.dst != copy.width || inner.tag) return launch_elements(copy, context);
  if (is_reversed_vectors(copy)) return launch_reversed(copy, context);
  if (TilePlan plan; !rows_stream(copy, copy.width == 16) && plan_tiles(copy, plan)) return launch_tiles(plan, context);
  const bool vectors = copy.width < 16 && inner.extent * copy.width >= kVectorRowBytes;
  return vectors ? launch_vectors(copy, context) : launch_elements(copy, context);
}

}  // namespace baracuda::copy
