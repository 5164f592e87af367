// The ways to the distinct values of one long row. All are queued, and the row's extremes open the gates of one.
#pragma once

#include "core/workspace.hpp"
#include "count/samples.hpp"
#include "unique/runs.hpp"
#include "unique/tuning.hpp"

namespace baracuda::unique {

// On the device. Each word is a Gate.
struct Route {
  count::Extremes extremes;
  uint32_t bins;    // counted.cu: one for each key from the least to the greatest
  uint32_t spread;  // spread.cuh. If that gives up, it opens the next.
  uint32_t thin;    // before that, ties.cu
  uint32_t sort;    // the general sort, and the runs of that
};
static_assert(sizeof(Route) == kRouteBytes);

// Each of these two writes all the results. They need less scratch than the general sort, and borrow that.
Status count_distinct(const Runs& runs, const Route* route, uint32_t most_bins, void* scratch, const Context& context);
Status spread_distinct(const Runs& runs, Route* route, void* scratch, const Context& context);

// With no positions, and no NaN.
bool can_spread(const Runs& runs);

}  // namespace baracuda::unique
