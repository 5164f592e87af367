// NumPy's histogram and histogramdd: bins between edges.
#pragma once

#include "count/tally.hpp"

namespace baracuda::count {

// The caller's host arrays, with an entry for each coordinate.
struct Grid {
  int32_t dims;
  const int64_t* bins;
  const int32_t* sources;
  const double *lo, *hi;
  const int32_t* edges_dtypes;
  const int64_t* edges_strides;
};

struct Coordinate {
  baracuda_bin_source source;  // IN_RANGE if there is no data to take a range from
  Range range;                 // for IN_RANGE
  NumberFormat format;         // of the edges
  int64_t stride;
};

struct HistogramProblem : Tally {
  bool density, distinct_edges;
  Coordinate coordinates[kMaxDims];
};

// `distinct_edges` makes it a fault for the edges of equal bins to coincide.
Status describe_histogram(HistogramProblem& problem, const Operands& operands, const Grid& grid, bool density,
                          bool distinct_edges);

size_t workspace_size(const HistogramProblem& problem);
size_t least_workspace_size(const HistogramProblem& problem);

Status run(const HistogramProblem& problem, const void* x, const void* weights, void* const* edges, void* y,
           const Context& context);

}  // namespace baracuda::count
