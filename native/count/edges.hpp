// The edges of one coordinate, and what Rule::kEdges needs to know of them. Each step here takes one edge.
#pragma once

#include "count/ranges.hpp"

namespace baracuda::count {

// Rounded, so that no compiler fuses it with a sum that follows.
BARACUDA_HD double product(double a, double b) {
#ifdef __CUDA_ARCH__
  return __dmul_rn(a, b);
#else
  const volatile double result = a * b;
  return result;
#endif
}

// numpy.linspace, operation by operation. Each is done in double and rounded to the working type, which gives what
// that type's own arithmetic does, because a double has more than twice its digits.
struct Spacing {
  NumberFormat working, stored;
  uint32_t bins;

  // Whether the range gives finite edges.
  BARACUDA_HD bool takes(const Range& range) const {
    return has_finite_width(range, working) && is_finite(rounded(stored, range.lo)) &&
           is_finite(rounded(stored, range.hi));
  }

  BARACUDA_HD uint64_t edge(const Range& range, int64_t i) const {
    if (i == bins) return nearest(stored, range.hi);
    const double width = worked(range.hi - range.lo), parts = worked(bins), step = worked(width / parts);
    const double offset = step != 0 ? product(worked(i), step) : product(worked(worked(i) / parts), width);
    return nearest(stored, worked(worked(offset) + range.lo));
  }

  // Range::slack. Five roundings are relative to the width: those of the width, the number of bins, the step, i and
  // their product. Two are relative to the edge: the sum's and the stored type's. A subnormal step is off by half a
  // unit, once for each bin. The last factor covers the products of all these errors.
  BARACUDA_HD double slack(const Range& range) const {
    const double of_width = 6 * roundoff(working) * (range.hi - range.lo);
    const double of_edge = (roundoff(working) + roundoff(stored)) * fmax(fabs(range.lo), fabs(range.hi));
    return (of_width + of_edge + (bins + 2.0) * working.decode(1) + stored.decode(1)) * 1.25;
  }

 private:
  BARACUDA_HD double worked(double value) const { return rounded(working, value); }
  BARACUDA_HD static double roundoff(const NumberFormat& format) { return 0.5 / (uint64_t{1} << format.fraction_bits); }
};

// The arrays of one coordinate.
struct Edges {
  void* edges;  // the caller's
  int64_t stride;
  int64_t* limits;
  double* widths;  // of the bins, or null
  Range* range;
  Fault fault;

  // Notes edge i, and the bin below it. A difference has the edges' type, as in NumPy, but cannot wrap around.
  BARACUDA_HD void note(int64_t i, const NumberFormat& format, uint64_t below, uint64_t edge, bool integer) const {
    limits[i] = limit_of(format, edge, integer);
    if (!widths || !i) return;
    widths[i - 1] = format.floating() ? rounded(format, format.decode(edge) - format.decode(below))
                                      : double(format.widened(edge) - format.widened(below));
  }
};

struct MakeEdges : Edges {
  Spacing spacing;
  Range given;
  const Extremes* extremes;  // in place of `given`, or null
  NumberFormat samples;
  int coordinate;
  bool distinct;  // whether edges must differ

  BARACUDA_HD void operator()(int64_t i) const {
    Range bounds = extremes ? with_width(range_of(samples, *extremes), 0.5, spacing.working) : given;
    const bool finite = spacing.takes(bounds);
    if (!finite) bounds = {0, 1, 0};
    const NumberFormat& format = spacing.stored;
    const uint64_t edge = spacing.edge(bounds, i), below = i ? spacing.edge(bounds, i - 1) : 0;
    note(i, format, below, edge, false);
    if (edges) format.store(edges, i * stride, edge);
    if (i == 0) {
      *range = {bounds.lo, bounds.hi, spacing.slack(bounds)};
      if (!finite) fault.report(BARACUDA_FAULT_RANGE, coordinate);
    } else if (finite) {
      const double a = format.decode(below), b = format.decode(edge);
      if (!(distinct ? a < b : a <= b)) fault.report(BARACUDA_FAULT_TOO_MANY_BINS, spacing.bins);
    }
  }
};

struct ReadEdges : Edges {
  NumberFormat format;
  uint32_t bins;
  bool integer_limits;

  BARACUDA_HD void operator()(int64_t i) const {
    const uint64_t edge = at(i), below = i ? at(i - 1) : edge;
    note(i, format, below, edge, integer_limits);
    if (i == 0) *range = {format.decode(edge), format.decode(at(bins)), INFINITY};
    const bool exact = !format.floating();
    const bool falls = !format.is_nan(below) && limit_of(format, edge, exact) < limit_of(format, below, exact);
    if (falls || format.is_nan(edge)) fault.report(BARACUDA_FAULT_EDGES, i);
  }

  BARACUDA_HD uint64_t at(int64_t i) const { return format.load(edges, i * stride); }
};

}  // namespace baracuda::count
