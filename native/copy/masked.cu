// Copies that keep only the cells whose tags are not negative.
#include "copy/stitch.cuh"

namespace baracuda::copy {
namespace {

struct Masked {
  Walk walk;

  template <class T>
  __device__ __forceinline__ Segment find(uint32_t place) const {
    const Row row = walk.locate<kTags>(place);
    const Axis& inner = walk.copy.axis[0];
    const Copy::Range kept = walk.copy.kept(row.tag);
    const uint32_t c = row.item, begin = kept.begin, end = kept.end, extent = inner.extent;
    const uint32_t until = c < begin ? begin : c < end ? end : extent;
    return {c >= begin && c < end ? row.src + c * inner.src : nullptr, until - c, c, extent - c};
  }
};

}  // namespace

Status launch_masked(const Copy& copy, const Context& context) {
  const Axis& inner = copy.axis[0];
  const bool adjacent = inner.src == copy.width;
  if (!adjacent && inner.dst == copy.width && copy.numel() >= kLeastTurnedElements) {
    // Other kernels are better at such a source. A mask in place writes little but its zeros.
    Copy whole = copy, in_place = copy;
    whole.tags = Copy::Tags::kUnused, in_place.src = copy.dst;
    for (int a = 0; a < copy.rank; ++a) whole.axis[a].tag = 0, in_place.axis[a].src = copy.axis[a].dst;
    BARACUDA_TRY(run(whole, context));
    return launch_masked(in_place, context);
  }
  return launch_stitch(copy, Masked{Walk(copy, inner.extent)}, adjacent ? inner.extent * copy.width / 2 : 0, context);
}

}  // namespace baracuda::copy
