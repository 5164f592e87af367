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
  uint32_t spread;  // spread.cu sorts the keys. If it cannot, it opens the next.
  uint32_t sort;    // the general sort
  uint32_t encode;  // the runs of what either has sorted
};
static_assert(sizeof(Route) == kRouteBytes);

// Each of these two needs less scratch than the general sort, and borrows that.

// Writes all the results.
Status count_distinct(const Runs& runs, const Route* route, uint32_t most_bins, void* scratch, const Context& context);

// Sorts 4-byte elements that are not NaN, and makes every zero +0.
Status sort_spread(const Runs& runs, Route* route, void* sorted, void* scratch, const Context& context);
bool can_spread(const Runs& runs);

}  // namespace baracuda::unique
