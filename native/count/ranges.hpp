// From the extremes that the device has found to elements and ranges.
#pragma once

#include "count/samples.hpp"
#include "sort/convert.hpp"

namespace baracuda::count {

BARACUDA_HD bool is_finite(double value) { return fabs(value) < INFINITY; }

// An element that has the key.
BARACUDA_HD uint64_t element_with(const NumberFormat& format, uint64_t key) {
  if (format.dtype == BARACUDA_BOOL) return key != 0;
  if (format.width == 1) return format.order.element(uint8_t(key));
  if (format.width == 2) return format.order.element(uint16_t(key));
  return format.width == 4 ? format.order.element(uint32_t(key)) : format.order.element(key);
}

// Its slack is not known.
BARACUDA_HD Range range_of(const NumberFormat& format, const Extremes& extremes) {
  return {format.decode(element_with(format, extremes.least)), format.decode(element_with(format, extremes.greatest)),
          INFINITY};
}

// Moves the bounds of a range of one point `by` apart each way, with arithmetic in `working`.
BARACUDA_HD Range with_width(Range range, double by, const NumberFormat& working) {
  if (range.lo == range.hi) range.lo = rounded(working, range.lo - by), range.hi = rounded(working, range.hi + by);
  return range;
}

// If it is, so are its bounds.
BARACUDA_HD bool has_finite_width(const Range& range, const NumberFormat& working) {
  return is_finite(rounded(working, range.hi - range.lo));
}

// Two steps: the least, and the greatest.
struct WriteExtremes {
  const Extremes* extremes;
  void* y;
  NumberFormat format;

  BARACUDA_HD void operator()(int64_t i) const {
    format.store(y, i, element_with(format, i ? extremes->greatest : extremes->least));
  }
};

// A step for each coordinate, which makes its range for Rule::kFormula.
struct FormulaRanges {
  const Extremes* extremes;
  Range* ranges;
  NumberFormat samples, working;
  Fault fault;

  BARACUDA_HD void operator()(int64_t d) const {
    ranges[d] = with_width(range_of(samples, extremes[d]), 1, working);
    if (!has_finite_width(ranges[d], working)) fault.report(BARACUDA_FAULT_RANGE, d);
  }
};

}  // namespace baracuda::count
