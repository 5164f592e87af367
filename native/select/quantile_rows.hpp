// The arithmetic of medians and quantiles, and the two steps around a selection or a sort that each library implements.
// Every product that meets a sum is an explicit fma, so no compiler has a choice and both libraries give the same bits.
#pragma once

#include "sort/numbers.hpp"
#include "sort/rows.hpp"

namespace baracuda::select {

// The q of one launch.
struct Fractions {
  static constexpr int kMaxGiven = 64;

  int64_t count;
  const void* on_device = nullptr;  // If null, they are `given`.
  int64_t stride;
  NumberFormat format;
  double given[kMaxGiven];

  BARACUDA_HD double operator[](int64_t j) const {
    return on_device ? format.decode(format.load(on_device, j * stride)) : given[j];
  }
};

BARACUDA_HD bool is_fraction(double q) { return q >= 0 && q <= 1; }

// A point in a sorted row: `weight`, which is below 1, of the way from `rank` to the next.
struct Place {
  uint32_t rank;
  double weight;
};

// Where quantiles lie in rows of one length and type.
struct Rule {
  NumberFormat format;
  uint32_t row_len;
  baracuda_interpolation interpolation;
  bool skip_nan;

  // How many neighbouring ranks a result may need.
  BARACUDA_HD uint32_t ranks() const {
    const bool blends = interpolation == BARACUDA_INTERPOLATE_LINEAR || interpolation == BARACUDA_INTERPOLATE_MIDPOINT;
    return blends && row_len > 1 ? 2 : 1;
  }

  // `numbers` elements of the row are not NaN. Where the result is a NaN, the place is that of the first.
  BARACUDA_HD Place place(double q, uint32_t numbers) const {
    if (!numbers || (numbers < row_len && !skip_nan)) return {numbers, 0};
    if (!is_fraction(q)) return {0, 0};
    const uint32_t last = numbers - 1;
    // PyTorch rounds q to the input's precision. That could not name every element of a longer row.
    const bool single = format.floating() && format.width < 8 && row_len <= 1 << 24;
    const double position = fma(single ? double(float(q)) : q, double(last), 0.0);
    const uint32_t below = position;
    const double weight = position - below;
    switch (interpolation) {
      case BARACUDA_INTERPOLATE_LINEAR:
        return {below, weight};
      case BARACUDA_INTERPOLATE_MIDPOINT:
        return {below, weight > 0 ? 0.5 : 0};
      case BARACUDA_INTERPOLATE_HIGHER:
        return {below + (weight > 0), 0};
      case BARACUDA_INTERPOLATE_NEAREST:
        return {uint32_t(rint(position)), 0};
      default:
        return {below, 0};
    }
  }

  // The first of the ranks() to select for a place.
  BARACUDA_HD uint32_t first(const Place& place) const {
    return place.rank < row_len - ranks() ? place.rank : row_len - ranks();
  }
};

// Counts the NaNs of each row, and from that works out which ranks to select.
struct Ranking {
  // A row may be counted in parts, of which all rows together have no more than this.
  static constexpr int kMaxParts = 4096;

  const void* x;  // [batch, row_len]
  int64_t batch;
  Rule rule;
  uint32_t* firsts;   // [q.count, batch]
  uint32_t* numbers;  // [batch], or null
  uint32_t* parts;    // scratch: [kMaxParts], for rows longer than sort::kMaxShortRow
  Fractions q;

  BARACUDA_HD void finish(int64_t row, uint32_t nans) const {
    if (numbers) numbers[row] = rule.row_len - nans;
    for (int64_t j = 0; j < q.count; ++j) firsts[j * batch + row] = rule.first(rule.place(q[j], rule.row_len - nans));
  }
};

// Room for a Ranking's parts.
inline uint32_t* take_parts(int64_t row_len, Workspace& workspace) {
  return workspace.take_array<uint32_t>(row_len > sort::kMaxShortRow ? Ranking::kMaxParts : 0);
}

// The point `weight` of the way from a to b, for finite a < b.
BARACUDA_HD double blend(double a, double b, double weight) {
  // Numbers whose gap overflows are so large that halving them is exact.
  const bool halved = b - a == INFINITY;
  const double low = halved ? a / 2 : a, high = halved ? b / 2 : b, gap = high - low;
  const double point = weight < 0.5 ? fma(weight, gap, low) : fma(weight - 1, gap, high);
  return halved ? 2 * point : point;
}

// Turns sorted rows, or the ranks that were selected from each, into quantiles.
struct Interpolation {
  const void* source;  // [batch, row_len] if `sorted`, or else [q.count, batch, rule.ranks()]
  bool sorted;
  const uint32_t* numbers;  // from the Ranking, or null if there was none
  void* y;                  // [q.count, batch]
  NumberFormat result;
  int64_t batch;
  Rule rule;
  Fractions q;

  BARACUDA_HD void write(int64_t j, int64_t row) const {
    const double fraction = q[j];
    const Place place = rule.place(fraction, sorted ? numbers_in(row) : numbers ? numbers[row] : rule.row_len);
    const int64_t at = j * batch + row, start = sorted ? row * rule.row_len : at * rule.ranks() - rule.first(place);
    result.store(y, at, is_fraction(fraction) ? between(start + place.rank, place.weight) : result.nan());
  }

 private:
  BARACUDA_HD uint64_t element(int64_t at) const { return rule.format.load(source, at); }

  // In a sorted row the NaNs come last.
  BARACUDA_HD uint32_t numbers_in(int64_t row) const {
    const int64_t start = row * rule.row_len;
    uint32_t low = 0, high = rule.row_len - 1;
    if (!rule.format.is_nan(element(start + high))) return rule.row_len;
    while (low < high) {
      const uint32_t middle = low + (high - low) / 2;
      const bool nan = rule.format.is_nan(element(start + middle));
      low = nan ? low : middle + 1;
      high = nan ? middle : high;
    }
    return low;
  }

  // An infinite neighbour decides the result, and two opposite ones make it NaN.
  BARACUDA_HD uint64_t between(int64_t at, double weight) const {
    const uint64_t lower = element(at), upper = weight > 0 ? element(at + 1) : lower;
    const double a = rule.format.decode(lower), b = rule.format.decode(upper);
    if (!(a < b)) return rule.format.floating() ? lower : result.encode(a);
    if (a == -INFINITY) return b == INFINITY ? result.nan() : lower;
    return b == INFINITY ? upper : result.encode(blend(a, b, weight));
  }
};

// Both take a batch and a q that are not empty.
Status find_ranks(const Ranking& ranking, const Context& context);
Status interpolate(const Interpolation& interpolation, const Context& context);

}  // namespace baracuda::select
