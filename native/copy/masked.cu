// Copies that keep only the cells whose tags are not negative.
#include "copy/stitch.cuh"

namespace baracuda::copy {
namespace {

struct Masked {
  Walk walk;

  // Whether the source has the destination's strides, and only the first two axes have tags.
  bool is_lean() const {
    const Copy& copy = walk.copy;
    for (int a = 0; a < copy.rank; ++a) {
      if (copy.axis[a].src != copy.axis[a].dst || (a > 1 && copy.axis[a].tag)) return false;
    }
    return copy.rank > 1;
  }

  template <class T, bool Lean>
  __device__ __forceinline__ Segment find(uint32_t place) const {
    const Copy& copy = walk.copy;
    const Axis& inner = copy.axis[0];
    const uint32_t extent = inner.extent;
    const char* from;
    uint32_t c, before, after;
    Copy::Range<int32_t> kept;
    if constexpr (Lean) {
      from = copy.src + uint64_t{place} * sizeof(T), before = place, after = walk.items - place;
      c = walk.count[0].take(place);
      kept = copy.kept<int32_t>(copy.tag + walk.count[1].take(place) * copy.axis[1].tag);
    } else {
      const Row row = walk.locate<kTags>(place);
      c = before = row.item, after = extent - c, from = row.src + c * inner.src;
      kept = copy.kept<int32_t>(row.tag);
    }
    const uint32_t begin = kept.begin, end = kept.end, until = c < begin ? begin : c < end ? end : extent;
    return {from, c < begin || c >= end, until - c, before, after};
  }
};

}  // namespace

Status launch_masked(Copy copy, const Context& context) {
  // Tags differ by less than the elements of a launch, so beyond that only the sign matters, and 32 bits do.
  copy.tag = std::clamp(copy.tag, -kMaxLaunchElements, kMaxLaunchElements - 1);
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
