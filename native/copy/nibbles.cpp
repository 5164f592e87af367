#include "copy/nibbles.hpp"

#include <cstdlib>

#include "core/for_each.hpp"

namespace baracuda::copy {
namespace {

bool runs_may_touch(const Copy& copy, const Adjacent& run) {
  int64_t reach = run.cells;
  for (int a = run.axes; a < copy.rank; ++a) {
    const int64_t stride = std::abs(copy.axis[a].dst);
    if (stride <= reach) return true;
    reach += (copy.axis[a].extent - 1) * stride;
  }
  return copy.tags == Copy::Tags::kPositions;
}

}  // namespace

Status execute_nibbles(const Copy& copy, const Context& context) {
  const Adjacent run(copy);
  const int64_t words = ceil_div(run.cells + 7, 8), steps = copy.numel() / run.cells * words;
  GatherNibbles step{Walk(copy, copy.axis[0].extent), uint32_t(run.cells), words, 0xff};
  if (runs_may_touch(copy, run)) {
    step.halves = 0x0f;
    BARACUDA_TRY(for_each(steps, step, context));
    step.halves = 0xf0;
  }
  return for_each(steps, step, context);
}

Status run_nibbles(const View& from, const void* src, int64_t offset, void* dst, const Context& context) {
  if (from.numel % 2) BARACUDA_TRY(fill(static_cast<char*>(dst) + from.numel / 2, 1, 1, 0, context));
  return run(Copy::of_bits(4, from, src, from.dense(), dst, offset), context);
}

}  // namespace baracuda::copy
