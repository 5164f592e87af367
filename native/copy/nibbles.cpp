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

// The axis whose neighbours share bytes in the source, if the copy is made of whole 2x2 blocks of it and the innermost.
// Otherwise 0.
int turned_axis(const Copy& copy) {
  if (copy.tags != Copy::Tags::kUnused || copy.rank >= kMaxRank || copy.axis[0].dst != 1) return 0;
  int turned = copy.rank - 1;
  while (turned && copy.axis[turned].src != 1) --turned;
  uint64_t odd = address(copy.src) | address(copy.dst) | copy.axis[0].extent | copy.axis[turned].extent;
  for (int a = 0; a < copy.rank; ++a) {
    const Axis& axis = copy.axis[a];
    odd |= axis.mapped() | (a == turned ? 0 : axis.src) | (a ? axis.dst : 0);
  }
  return odd % 2 ? 0 : turned;
}

// Moves the two bytes of each block as they are, and then transposes the blocks where they have come to lie.
Status turn_blocks(Copy copy, int turned, const Context& context) {
  Axis &inner = copy.axis[0], &outer = copy.axis[turned];
  const Axis pair = plain_axis(2, inner.src, outer.dst);
  for (Axis* axis : {&inner, &outer}) *axis = plain_axis(axis->extent / 2, 2 * axis->src, 2 * axis->dst);
  copy.width = 2;
  Copy blocks = copy;
  copy.axis[copy.rank++] = pair;
  BARACUDA_TRY(run(copy, context));
  blocks.src = blocks.dst, blocks.dst += pair.dst;
  for (int a = 0; a < blocks.rank; ++a) blocks.axis[a].src = blocks.axis[a].dst;
  blocks.simplify();
  return for_each(blocks.numel(), SwapNibbles{Walk(blocks, blocks.axis[0].extent)}, context);
}

}  // namespace

Status execute_nibbles(const Copy& copy, const Context& context) {
  if (const int turned = turned_axis(copy)) return turn_blocks(copy, turned, context);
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
