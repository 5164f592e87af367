#include "count/extremes.cuh"
#include "unique/common.cuh"
#include "unique/route.cuh"
#include "unique/sorted.hpp"

namespace baracuda::unique {
namespace {

struct Choice {
  Route* route;
  uint64_t nan, zero;  // keys that do not tell an element's bits where that matters, or else 0
  uint32_t most_bins;
  const uint32_t* spreadable;  // the row, if it can_spread
  uint32_t length;
};

// That many repeats in the sample mean a value with a share of 1 in 200, or under a million values in all.
constexpr uint32_t kManyRepeats = 32;

__global__ __launch_bounds__(CommonTable::kThreads) void choose(const __grid_constant__ Choice p) {
  await_inputs();
  const auto [least, greatest] = p.route->extremes;
  const bool plain = !(p.nan && greatest == p.nan) && !(p.zero && least <= p.zero && p.zero <= greatest);
  const bool counted = plain && greatest - least < p.most_bins, spread = plain && !counted && p.spreadable;
  const bool thin = spread && sum_threads(CommonTable(p.spreadable, p.length).repeats).total >= kManyRepeats;
  if (threadIdx.x) return;
  p.route->bins = counted ? greatest - least + 1 : 0;
  p.route->spread = spread, p.route->thin = thin, p.route->sort = !counted && !spread;
}

}  // namespace

Status find_distinct(const Runs& r, void* scratch, const Context& context) {
  const bool positions = r.firsts || r.inverse;
  Workspace workspace(scratch);
  const Sorted sorted(r.batch, r.row_len, r.width, r.index_width, positions, workspace);
  if (r.batch > 1 || r.row_len < KNOB(routed, kMinRoutedRow)) return sorted.run(r, context);

  Route* route = workspace.take_array<Route>(1);
  const uint32_t most_bins = std::min({kMaxCountedRange, r.row_len, int64_t{1} << std::min(8 * r.width, 24)});
  const uint64_t all = ~uint64_t{0} >> (64 - 8 * r.width), nan = r.format.magnitude < all ? all : 0;
  const bool may_spread = !positions && can_spread(r);
  BARACUDA_TRY(count::find_extreme_keys(r.x, r.format, r.width, r.row_len, &route->extremes, context));
  const Choice choice{route, nan, nan && positions ? r.format.flip : 0, most_bins, may_spread ? static_cast<const uint32_t*>(r.x) : nullptr, uint32_t(r.row_len)};
  BARACUDA_TRY(launch(choose, {1, CommonTable::kThreads, CommonTable::kBytes}, choice, context));
  BARACUDA_TRY(count_distinct(r, route, most_bins, sorted.of_sort, context));
  if (r.width <= 2 && !nan) return BARACUDA_SUCCESS;
  if (may_spread) BARACUDA_TRY(spread_distinct(r, route, sorted.of_sort, context));
  return sorted.run(r, context, {&route->sort});
}

}  // namespace baracuda::unique
