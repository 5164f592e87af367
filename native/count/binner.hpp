// From a sample to its bin, by each Rule.
#pragma once

#include <algorithm>
#include <limits>

#include "count/samples.hpp"

namespace baracuda::count {

constexpr uint32_t kNoBin = UINT32_MAX;

// One axis, with arithmetic in T. Every sample must be exact in T, or for 64-bit integers, rounded to it.
template <class T>
class Binner {
 public:
  Binner() = default;
  BARACUDA_HD Binner(const Axis& axis, Rule rule) : last_(axis.bins - 1) {
    const Range range = axis.measured ? *axis.measured : axis.range;
    lo_ = range.lo, hi_ = range.hi;
    if (rule == Rule::kFormula) {
      factor_ = axis.bins, span_ = hi_ - lo_, reach_ = 0;
      reciprocal_ = span_ > T(0x1p-60) && span_ < T(0x1p60) ? 1 / span_ : 0;
      return;
    }
    // How far a sample's place can be off, in bins: the edges' own slack, and the roundings here.
    const double scale = axis.bins / (range.hi - range.lo), epsilon = std::numeric_limits<T>::epsilon();
    const double margin = (range.slack + fabs(range.lo) * epsilon) * scale + 3 * epsilon * (axis.bins + 1.0);
    factor_ = scale, hi_ = axis.bins, reciprocal_ = 0;
    const bool usable = margin < axis.bins && factor_ >= std::numeric_limits<T>::min() &&
                        fmax(range.hi - range.lo, scale) < std::numeric_limits<T>::max() / 4;
    span_ = usable ? 0.5 - margin : -1;
    reach_ = usable ? uint32_t(margin + 0.5) : axis.bins;
  }

  BARACUDA_HD uint32_t by_formula(T v) const { return formula_bin(v, (v - lo_) * factor_ / span_); }

  // The same with no division, where has_reciprocal(). One step of correction gives the correctly rounded quotient.
  BARACUDA_HD bool has_reciprocal() const { return reciprocal_ != 0; }
  BARACUDA_HD uint32_t by_reciprocal(T v) const {
    const T scaled = (v - lo_) * factor_, rough = scaled * reciprocal_;
    return formula_bin(v, std::fma(std::fma(-rough, span_, scaled), reciprocal_, rough));
  }

  // Returns whether `bin` is sure to be right by kEdges.
  BARACUDA_HD bool guess(T v, uint32_t& bin) const {
    const T place = (v - lo_) * factor_, whole = std::floor(place);
    bin = place >= 0 && place < hi_ ? up_to(whole, last_) : kNoBin;
    return std::fabs(place - whole - T(0.5)) < span_;
  }

  // Finds the bins by kEdges of those of N samples that are `unsure`, among the edges that are within reach.
  template <int N>
  BARACUDA_HD void settle(const int64_t* edges, const T (&v)[N], const int64_t (&limits)[N], uint32_t unsure,
                          uint32_t* bins) const {
    const uint32_t count = reach_ <= last_ / 2 ? 2 * reach_ + 1 : last_ + 2;
    uint32_t below[N];  // the edges that are not above each sample
    for (int e = 0; e < N; ++e) {
      const uint32_t nearest = up_to((v[e] - lo_) * factor_ + T(0.5), last_ + 1);
      below[e] = std::min(std::max(nearest, reach_) - reach_, last_ + 2 - count);
    }
    for (uint32_t left = count; left; left /= 2) {
      int64_t middle[N];
      for (int e = 0; e < N; ++e) middle[e] = unsure >> e & 1 ? edges[below[e] + left / 2] : 0;
      for (int e = 0; e < N; ++e) below[e] += middle[e] <= limits[e] ? left - left / 2 : 0;
    }
    const int64_t top = edges[last_ + 1];
    for (int e = 0; e < N; ++e) {
      if (unsure >> e & 1) bins[e] = limits[e] > top ? kNoBin : std::min(below[e], last_ + 1) - 1;
    }
  }

 private:
  // Rounds down, and sends NaN to 0.
  BARACUDA_HD static uint32_t up_to(T place, uint32_t most) {
#ifdef __CUDA_ARCH__
    return min(sizeof(T) == 4 ? __float2uint_rz(place) : __double2uint_rz(fmax(double(place), 0.0)), most);
#else
    return std::min(place >= T(kMaxBins) ? uint32_t{kMaxBins} : place > 0 ? uint32_t(place) : 0, most);
#endif
  }

  // An infinite bound makes the quotient 0 or NaN.
  BARACUDA_HD uint32_t formula_bin(T v, T quotient) const {
    const uint32_t bin = up_to(quotient, last_);
    return v >= lo_ && v <= hi_ ? bin : kNoBin;
  }

  // For kEdges, `hi_` is the number of bins, and `span_` how far from a bin's middle a guess is sure.
  T lo_, hi_, factor_, span_, reciprocal_;
  uint32_t last_, reach_;
};

// Whether Binner<float> serves the type, rather than Binner<double>.
BARACUDA_HD bool bins_in_float(const NumberFormat& format) { return format.floating() && format.width <= 4; }

// The bin of an element of any type, by kFormula or kEdges.
template <class T>
BARACUDA_HD uint32_t bin_of(const Binner<T>& binner, const Rows& rows, const Axis& axis, uint64_t bits) {
  const T v = rows.format.decode(bits);
  if (rows.rule == Rule::kFormula) return binner.by_formula(v);
  uint32_t bin;
  if (!binner.guess(v, bin)) {
    binner.template settle<1>(axis.limits, {v}, {limit_of(rows.format, bits, axis.integer_limits)}, 1, &bin);
  }
  return bin;
}

}  // namespace baracuda::count
