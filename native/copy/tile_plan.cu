#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "copy/tile_plan.cuh"
#include "copy/tuning.hpp"

namespace baracuda::copy {
namespace {

constexpr int kMaxTileSharedBytes = 48 * 1024;

class Planner {
 public:
  Planner(const Copy& copy, TilePlan& plan) : copy_(copy), plan_(plan) {
    for (int a = 0; a < copy.rank; ++a) {
      int at = a;
      for (; at > 0 && std::abs(copy.axis[by_src_[at - 1]].src) > std::abs(copy.axis[a].src); --at) {
        by_src_[at] = by_src_[at - 1];
      }
      by_src_[at] = by_dst_[a] = a;
    }
  }

  bool plan_at_most(const Growth& growth) {
    growth_ = growth;
    for (int64_t tile_bytes = growth.bytes; tile_bytes >= 1024; tile_bytes /= 2) {
      if (const Verdict verdict = plan(tile_bytes); verdict != Verdict::kTooLarge) return verdict == Verdict::kGood;
    }
    return false;
  }

  bool is_ragged() const { return src_misalignment() || dst_misalignment() % kSector; }

  // In proportion to the time that the last plan would take.
  double cost() const {
    const double ends = double(plan_.dst_runs) / (overlap_ ? plan_.axes[line_].tiles.divisor : 1);
    const double per_tile = kAxisCost * copy_.rank + kSourceRunCost * plan_.src_runs + kRunEndsCost * ends;
    const double per_byte = 1 + kSharedByteCost * plan_.grid.shared_bytes;
    return per_tile * plan_.grid.blocks + per_byte * copy_.numel() * copy_.width;
  }

 private:
  enum class Verdict { kGood, kTooLarge, kShortRuns };

  Verdict plan(int64_t tile_bytes) {
    overlap_ = 0;
    grow(tile_bytes / copy_.width);
    choose_dst_run();
    choose_src_run();
    if (src_run_bytes_ < 16 || dst_run_ * copy_.width < kSector) return Verdict::kShortRuns;
    even_out();
    choose_dst_run();
    add_overlap();
    choose_src_run();
    return lay_out() ? Verdict::kGood : Verdict::kTooLarge;
  }

  struct Frontier {
    int axis;  // the first in the order that the tile does not cover, or -1
    int64_t run;
  };

  Frontier frontier(const int* order, bool skip_broadcast) const {
    int64_t run = 1;
    for (int k = 0; k < copy_.rank; ++k) {
      const int a = order[k];
      if (skip_broadcast && !copy_.axis[a].src) continue;
      run *= tile_[a];
      if (tile_[a] < copy_.axis[a].extent) return {a, run};
    }
    return {-1, INT32_MAX};
  }

  // Doubles the tile on whichever side is behind.
  void grow(int64_t budget) {
    std::fill_n(tile_, copy_.rank, 1);
    // A padded row is of use only whole.
    if (copy_.axis[0].mapped() && copy_.axis[0].extent <= kMaxTableEntries) tile_[0] = copy_.axis[0].extent;
    for (int64_t volume = tile_[0]; 4 * volume < 3 * budget;) {
      const Frontier dst = frontier(by_dst_, false), src = frontier(by_src_, true);
      const int a = 2 * dst.run <= growth_.skew_in_halves * src.run || src.axis < 0 ? dst.axis : src.axis;
      if (a < 0) return;
      tile_[a] = std::min(2 * tile_[a], copy_.axis[a].extent);
      if (2 * copy_.axis[a].extent <= growth_.stretch_in_halves * tile_[a]) tile_[a] = copy_.axis[a].extent;
      volume = std::accumulate(tile_, tile_ + copy_.rank, int64_t{1}, std::multiplies<>());
    }
  }

  // Shrinks the tile so that the last one along each axis is not a sliver, keeping cuts on sector boundaries.
  void even_out() {
    for (int a = 0; a < copy_.rank; ++a) {
      const Axis& axis = copy_.axis[a];
      if (tile_[a] == 1 || tile_[a] == axis.extent) continue;
      int64_t strides = kSector;
      if (plan_.axes[a].in_dst_run) strides |= axis.dst;
      const int64_t dst_step = kSector >> __builtin_ctzll(strides);
      const int64_t src_step = plan_.axes[a].in_src_run ? kSector >> __builtin_ctzll(kSector | axis.src) : 1;
      const int64_t even = ceil_div(axis.extent, ceil_div(axis.extent, tile_[a]));
      tile_[a] = std::min(tile_[a], round_up(even, std::max(dst_step, src_step)));
    }
  }

  void choose_dst_run() {
    int64_t cells = 1;
    int a = 0;
    for (; a < copy_.rank && copy_.axis[a].dst == cells * copy_.width; cells *= tile_[a++]) {
      const Axis& axis = copy_.axis[a];
      if (tile_[a] < axis.extent || cells * tile_[a] > kMaxTableEntries) break;
      if (axis.mapped()) continue;
      // An axis stays the line axis if nothing continues it, or its runs are good enough without a table.
      const bool continued = a + 1 < copy_.rank && tile_[a + 1] > 1 && copy_.axis[a + 1].dst == axis.dst * axis.extent;
      const int64_t bytes = axis.dst * axis.extent;
      if (!continued || (bytes >= 128 && bytes % kSector == 0)) break;
    }
    const bool has_line = a < copy_.rank && copy_.axis[a].dst == cells * copy_.width;
    plan_.table_axes = a;
    table_cells_ = cells;
    line_ = has_line ? a : -1;
    dst_run_ = cells * (has_line ? tile_[a] : 1);
    for (int b = 0; b < copy_.rank; ++b) plan_.axes[b].in_dst_run = b < a + has_line;
  }

  void add_overlap() {
    const bool cut = line_ >= 0 && tile_[line_] < copy_.axis[line_].extent;
    const int64_t bytes = dst_run_ * copy_.width;
    if (cut && dst_misalignment() % kSector && bytes >= 3 * kSector && bytes < kOverlapRunBytes) {
      overlap_ = ceil_div(kSector - copy_.width, copy_.axis[line_].dst);
    }
  }

  int64_t loaded(int a) const { return tile_[a] + (a == line_ ? overlap_ : 0); }

  void choose_src_run() {
    src_run_bytes_ = copy_.width;
    below_origin_ = 0;
    for (int k = 0; k < copy_.rank; ++k) {
      const int a = by_src_[k];
      const Axis& axis = copy_.axis[a];
      const int64_t gap = std::abs(axis.src) - src_run_bytes_;
      const bool tabled = a < plan_.table_axes && axis.map.size > 0 && axis.map.size <= 2 * axis.extent;
      plan_.axes[a].in_src_run = gap <= std::min<int64_t>(3 * src_run_bytes_, kSector) && (!axis.mapped() || tabled);
      if (!plan_.axes[a].in_src_run) continue;
      const int64_t reach = ((axis.mapped() ? axis.map.size : loaded(a)) - 1) * axis.src;
      src_run_bytes_ += std::abs(reach);
      below_origin_ -= std::min<int64_t>(reach, 0);
    }
  }

  // The low bits that the start or the length of any source run can have.
  int64_t src_misalignment() const {
    int64_t bits = (address(copy_.src) - below_origin_) | src_run_bytes_;
    for (int a = 0; a < copy_.rank; ++a) {
      const Axis& axis = copy_.axis[a];
      if (!plan_.axes[a].in_src_run) {
        bits |= axis.src;
      } else if (tile_[a] < axis.extent) {
        bits |= tile_[a] * axis.src;
      }
    }
    return bits & 15;
  }

  // Likewise for destination runs.
  int64_t dst_misalignment() const {
    int64_t bits = address(copy_.dst) | dst_run_ * copy_.width;
    for (int a = 0; a < copy_.rank; ++a) {
      const Axis& axis = copy_.axis[a];
      bits |= !plan_.axes[a].in_dst_run ? axis.dst : a == line_ ? axis.extent * axis.dst : 0;
    }
    return bits;
  }

  // Gives every axis its stride in shared memory, and returns the bytes that the tile takes there.
  int64_t place_runs() {
    const bool aligned = !src_misalignment();
    // Runs that start anywhere in a chunk are kept far enough apart that no two share one.
    const int64_t gap = aligned ? 0 : 16 - copy_.width;
    int64_t bytes = src_run_bytes_, blocks = 1;
    plan_.src_runs = plan_.dst_runs = 1;
    for (int a = 0; a < copy_.rank; ++a) {
      TileAxis& t = plan_.axes[a];
      t.axis = copy_.axis[a];
      t.mapped = t.axis.mapped();
      t.outer = !t.mapped && !t.in_dst_run && tile_[a] == 1;
      t.step = tile_[a];
      t.tile = loaded(a);
      t.tiles = ceil_div(t.axis.extent, tile_[a]);
      blocks *= t.tiles.divisor;
      if (!t.in_dst_run) plan_.dst_runs *= tile_[a];
      if (t.in_src_run) {
        t.shared = t.axis.src;
      } else {
        t.shared = bytes + gap + ((t.axis.src - bytes - gap) & 15);
        bytes += (loaded(a) - 1) * t.shared;
        plan_.src_runs *= loaded(a);
      }
    }
    plan_.grid.blocks = blocks;
    plan_.chunks = ceil_div(src_run_bytes_ + gap, 16);
    plan_.origin = round_up(below_origin_, 16);
    return bytes + (aligned && !below_origin_ ? 0 : 48);
  }

  void choose_gather() {
    const int step = std::abs(plan_.axes[0].shared);
    plan_.line_stride = line_ < 0 ? 0 : plan_.axes[line_].shared;
    bool ragged;
    // Eight bytes per thread halve the bank conflicts of 1-byte elements that lie close together.
    const auto set_vector = [&](int vector) {
      plan_.vector = vector;
      const int zeros = step ? __builtin_ctz(vector * step) : 0;
      plan_.swizzle = {std::max(zeros, 7) - 4, zeros >= 7 ? 0x70 : zeros == 6 ? 0x30 : zeros == 5 ? 0x10 : 0};
      if (step <= 8) plan_.swizzle.mask = 0;
      ragged = overlap_ || dst_misalignment() & (vector * copy_.width - 1);
      // The swizzle treats a vector's elements alike if they fill one aligned block of whole lines.
      const bool blocked = !plan_.axes[0].in_src_run && step >= 128 && !(step & (step - 1)) && !ragged &&
                           !src_misalignment() && !below_origin_;
      plan_.linear = plan_.table_axes == 0 && (!plan_.swizzle.mask || blocked);
    };
    set_vector(16 / copy_.width);
    const bool crowded = step <= 8 || (!plan_.swizzle.mask && dst_run_ > 256);
    if (copy_.width == 1 && (!plan_.linear || crowded)) set_vector(8);
    const int sector = kSector / copy_.width;
    plan_.heads = ragged && dst_run_ * copy_.width >= kSectorHeadRunBytes ? sector : plan_.vector;
    plan_.overlap = overlap_, plan_.bare = !plan_.swizzle.mask && look_for(copy_) == kStrides;
    plan_.vectors[0] = (dst_run_ + (overlap_ ? sector - 1 : 0)) / plan_.vector;
    plan_.vectors[1] = round_up(dst_run_, sector) / plan_.vector;
  }

  // Whether every offset that the table holds fits its 16 bits, and kFillEntry reaches the fill cell.
  bool table_fits() const {
    int64_t reach = int64_t{std::abs(plan_.line_stride)} * ceil_div(plan_.vector - 1, table_cells_);
    for (int a = 0; a < plan_.table_axes; ++a) {
      const Axis& axis = copy_.axis[a];
      if (axis.mapped() && plan_.fill_cell > kFillEntry) return false;
      reach +=
          (std::max(axis.extent, plan_.axes[a].in_src_run ? axis.map.size : 0) - 1) * std::abs(plan_.axes[a].shared);
    }
    return reach < kFillEntry;
  }

  // Tiles that continue each other's source runs share lines, and should run while those are still in L2.
  void order_tiles(int64_t tile_bytes) {
    const int cut = frontier(by_src_, true).axis;
    int64_t apart = 1;
    for (int a = 0; a < cut; ++a) apart *= plan_.axes[a].tiles.divisor;
    const bool far = cut >= 0 && plan_.axes[cut].in_src_run && apart * tile_bytes > kFarBytes;
    plan_.first_tiles = far ? plan_.axes[cut].tiles : FastDiv(1), plan_.first_apart = apart;
  }

  bool lay_out() {
    if (src_run_bytes_ > kMaxTileSharedBytes) return false;
    const int64_t tile_bytes = place_runs();
    if (tile_bytes > kMaxTileSharedBytes) return false;
    order_tiles(tile_bytes);
    choose_gather();
    plan_.table = table_cells_;
    plan_.table_pitch = round_up(table_cells_, plan_.vector);
    // The swizzle moves offsets within a line, so the fill cell is a whole one.
    plan_.fill_cell = round_up(tile_bytes, 128);
    plan_.src_runs_at = plan_.fill_cell + 128;
    plan_.dst_runs_at = plan_.src_runs_at + plan_.src_runs * sizeof(SourceRun);
    plan_.table_at = plan_.dst_runs_at + plan_.dst_runs * sizeof(DestinationRun);
    plan_.grid.threads = kTileThreads;
    plan_.grid.shared_bytes = plan_.table_at + (plan_.linear ? 0 : plan_.vector * plan_.table_pitch * 2);
    // The rest of a line is worth fetching only if another tile will want it.
    const bool sparse = 4 * copy_.numel() * copy_.width < 3 * int64_t(plan_.span.end - plan_.span.begin);
    const bool through_l1 = src_misalignment() && plan_.grid.shared_bytes <= kThroughL1SharedBytes;
    plan_.fetch = sparse ? Fetch::kExact : through_l1 ? Fetch::kThroughL1 : Fetch::kLines;
    return plan_.grid.shared_bytes <= kMaxTileSharedBytes && (plan_.linear || table_fits());
  }

  const Copy& copy_;
  TilePlan& plan_;
  Growth growth_;
  int by_src_[kMaxAxes], by_dst_[kMaxAxes];  // the axes, by rising stride
  int64_t tile_[kMaxAxes];
  int line_;         // the line axis, or -1
  int64_t overlap_;  // coordinates of the line axis that a tile loads beyond its own
  int64_t table_cells_, dst_run_;
  int64_t src_run_bytes_;
  int64_t below_origin_;  // bytes of a source run that negative strides put before its coordinate 0
};

}  // namespace

bool plan_tiles(const Copy& copy, TilePlan& plan) {
  plan.src = copy.src;
  plan.dst = copy.dst;
  plan.span = source_span(copy);
  plan.fill = copy.fill;
  plan.mode = copy.mode;
  plan.width = copy.width;
  plan.rank = copy.rank;
  Planner planner(copy, plan);
  const int64_t share = std::max(copy.numel() * copy.width / kWantedTiles, kMinTileBytes);
  if (!planner.plan_at_most({std::min(share, kTileBytes)})) return false;
  if (share <= kTileBytes) return true;
  const bool costly = !plan.linear && (copy.width < 4 || copy.rank > 3 || plan.overlap);
  if (costly && !planner.plan_at_most({std::min(share, kCostlyTileBytes)})) return false;
  if (look_for(copy) != kStrides || !planner.is_ragged()) return true;
  TilePlan best = plan;
  double least = planner.cost() * kCostToBeat;
  for (const Growth& growth : kOtherGrowths) {
    if (planner.plan_at_most(growth) && planner.cost() < least) best = plan, least = planner.cost();
  }
  plan = best;
  return true;
}

}  // namespace baracuda::copy
