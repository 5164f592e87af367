// The ways to the distinct values of one long row. All are queued, and the row's extremes open the gates of one.
#pragma once

#include "core/workspace.hpp"
#include "count/samples.hpp"
#include "unique/runs.hpp"
#include "unique/tuning.hpp"

namespace baracuda::unique {

// On the device.
struct Route {
  count::Extremes extremes;  // of a sample, if that has shut `measure`
  uint32_t repeats;          // in that sample

  // Each of these is a Gate.
  uint32_t measure;  // the extremes of the whole row
  uint32_t bins;     // counted.cu: one for each key from the least to the greatest
  uint32_t spread;   // spread.cuh. If that gives up, it opens `sort`.
  uint32_t thin;     // before that, ties.cu
  uint32_t sort;     // the general sort, and the runs of that
};
static_assert(sizeof(Route) == kRouteBytes);

// Each of these two writes all the results. They need less scratch than the general sort, and borrow that.
Status count_distinct(const Runs& runs, const Route* route, uint32_t most_bins, void* scratch, const Context& context);
Status spread_distinct(const Runs& runs, Route* route, void* scratch, const Context& context);

// If no positions are asked for.
bool can_spread(const Runs& runs);

// Looks at a sample of a row that can_spread. If its keys are too far apart to count, the row need not be measured.
Status survey(const Runs& runs, Route* route, uint32_t most_bins, const Context& context);

}  // namespace baracuda::unique
