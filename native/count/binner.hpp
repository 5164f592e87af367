// From a sample to its bin, by each Rule.
#pragma once

#include <limits>

#include "count/samples.hpp"

namespace baracuda::count {

constexpr uint32_t kNoBin = UINT32_MAX;

// The bin among `bins` + 1 limits that has `limit`. It tries `guess` and a neighbour first.
BARACUDA_HD uint32_t find_bin(const int64_t* limits, uint32_t bins, int64_t limit, uint32_t guess) {
  uint32_t low = 0, high = bins - 1;
  if (limit < limits[guess]) {
    if (guess == 0 || limit < limits[0]) return kNoBin;
    if (limit >= limits[guess - 1]) return guess - 1;
    high = guess - 2;
  } else {
    if (limit < limits[guess + 1]) return guess;
    if (limit >= limits[bins]) return limit == limits[bins] ? bins - 1 : kNoBin;
    low = guess + 1;
    if (limit < limits[low + 1]) return low;
  }
  while (low < high) {
    const uint32_t middle = high - (high - low) / 2;
    if (limit < limits[middle]) {
      high = middle - 1;
    } else {
      low = middle;
    }
  }
  return low;
}

// One axis, with arithmetic in T. Every sample must be exact in T, or for 64-bit integers, rounded to it.
template <class T>
class Binner {
 public:
  Binner() = default;
  BARACUDA_HD Binner(const Axis& axis, Rule rule) : last_(axis.bins - 1), limits_(axis.limits) {
    const Range range = axis.measured ? *axis.measured : axis.range;
    lo_ = range.lo, hi_ = range.hi;
    if (rule == Rule::kFormula) {
      factor_ = axis.bins, span_ = hi_ - lo_;
      return;
    }
    // How far a sample's place can be off, in bins: the edges' own slack, and the roundings here.
    const double scale = axis.bins / (range.hi - range.lo), epsilon = std::numeric_limits<T>::epsilon();
    const double margin = (range.slack + fabs(range.lo - lo_)) * scale + 4 * epsilon * (axis.bins + 1.0);
    factor_ = scale, hi_ = axis.bins;
    const bool usable = margin < 0.25 && factor_ >= std::numeric_limits<T>::min() &&
                        fmax(range.hi - range.lo, scale) < std::numeric_limits<T>::max() / 4;
    span_ = usable ? 0.5 - margin : -1;
  }

  BARACUDA_HD uint32_t by_formula(T v) const {
    // An infinite bound makes the quotient 0 or NaN.
    const uint32_t bin = within_bins((v - lo_) * factor_ / span_);
    return v >= lo_ && v <= hi_ ? bin : kNoBin;
  }

  // Returns whether `bin` is sure to be right by kEdges. If not, it is a guess for `exactly`.
  BARACUDA_HD bool guess(T v, uint32_t& bin) const {
    const T place = (v - lo_) * factor_, whole = floor(place);
    const bool sure = fabs(place - whole - T(0.5)) < span_;
    bin = sure && !(place >= 0 && place < hi_) ? kNoBin : within_bins(whole);
    return sure;
  }

  BARACUDA_HD uint32_t exactly(int64_t limit, uint32_t guess) const {
    return find_bin(limits_, last_ + 1, limit, guess);
  }

 private:
  // Rounds down, and sends NaN to 0.
  BARACUDA_HD uint32_t within_bins(T place) const {
#ifdef __CUDA_ARCH__
    return min(sizeof(T) == 4 ? __float2uint_rz(place) : __double2uint_rz(fmax(double(place), 0.0)), last_);
#else
    const uint32_t bin = place >= T(kMaxBins) ? kMaxBins : place > 0 ? uint32_t(place) : 0;
    return bin < last_ ? bin : last_;
#endif
  }

  // For kEdges, `hi_` is the number of bins, and `span_` how far from a bin's middle a guess is sure.
  T lo_, hi_, factor_, span_;
  uint32_t last_;
  const int64_t* limits_;
};

// Whether Binner<float> serves the type, rather than Binner<double>.
BARACUDA_HD bool bins_in_float(const NumberFormat& format) { return format.floating() && format.width <= 4; }

// The bin of an element of any type, by kFormula or kEdges.
template <class T>
BARACUDA_HD uint32_t bin_of(const Binner<T>& binner, const Rows& rows, const Axis& axis, uint64_t bits) {
  const T v = rows.format.decode(bits);
  if (rows.rule == Rule::kFormula) return binner.by_formula(v);
  uint32_t bin;
  return binner.guess(v, bin) ? bin : binner.exactly(limit_of(rows.format, bits, axis.integer_limits), bin);
}

}  // namespace baracuda::count
