// Chooses the kernel for a copy.
#include <algorithm>
#include <cstdlib>

#include "copy/kernels.cuh"
#include "copy/tile_plan.cuh"
#include "copy/tuning.hpp"

namespace baracuda::copy {
namespace {

// The kernels count in 32 bits. Larger copies are cut up here, so there are no 64-bit twins.
constexpr int64_t kMaxLaunchElements = int64_t{1} << 30;

Status execute_in_halves(const Copy& copy, const Context& context) {
  // Cutting an outer axis keeps runs whole.
  int a = copy.rank - 1;
  while (copy.axis[a].extent == 1) --a;
  const Axis& axis = copy.axis[a];
  const int64_t cut = axis.extent > 1024 ? round_up(axis.extent / 2, 256) : axis.extent / 2;
  Copy first = copy, second = copy;
  first.axis[a].extent = cut;
  second.axis[a].extent -= cut;
  second.dst += cut * axis.dst;
  if (axis.mapped()) {
    second.axis[a].map.low -= cut;
  } else {
    second.src += cut * axis.src;
    first.axis[a].map.size = cut;
    second.axis[a].map.size -= cut;
  }
  BARACUDA_TRY(execute(first, context));
  return execute(second, context);
}

// Whether walking the destination in order also reads the source in long runs.
bool rows_stream(const Copy& copy) {
  const Axis& inner = copy.axis[0];
  for (int a = 1; a < copy.rank; ++a) {
    const int64_t stride = std::abs(copy.axis[a].src);
    if (stride && stride < std::abs(inner.src)) return false;
  }
  if (copy.rank == 1) return true;
  if (inner.mapped()) return inner.extent > kMaxTableEntries;
  return inner.extent * copy.width >= (copy.width == 16 ? kAlignedRowBytes : kRaggedRowBytes);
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
  const int64_t numel = copy.numel();
  if (numel > kMaxLaunchElements) return execute_in_halves(copy, context);
  const Axis& inner = copy.axis[0];
  if (numel < kSmallElements || inner.dst != copy.width) return launch_elements(copy, context);
  if (TilePlan plan; !rows_stream(copy) && plan_tiles(copy, plan)) return launch_tiles(plan, context);
  const bool vectors = copy.width < 16 && inner.extent * copy.width >= kVectorRowBytes;
  return vectors ? launch_vectors(copy, context) : launch_elements(copy, context);
}

}  // namespace baracuda::copy
