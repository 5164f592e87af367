#include "select/quantile_rows.hpp"

namespace baracuda::select {

Status find_ranks(const Ranking& ranking, const Context&) {
  const NumberFormat& format = ranking.rule.format;
  with_unit<8>(format.width, [&](auto unit) {
    using Bits = decltype(unit);
    // The sum carries into the sign bit exactly for a NaN. Unlike a comparison, it vectorises at every width.
    const Bits magnitude = format.order.magnitude, headroom = magnitude - format.order.largest;
    const uint32_t n = format.floating() ? ranking.rule.row_len : 0;
    for (int64_t row = 0; row < ranking.batch; ++row) {
      const Bits* x = static_cast<const Bits*>(ranking.x) + row * n;
      uint32_t nans = 0;
      for (uint32_t i = 0; i < n; ++i) nans += Bits((x[i] & magnitude) + headroom) >> (8 * sizeof(Bits) - 1);
      ranking.finish(row, nans);
    }
  });
  return BARACUDA_SUCCESS;
}

Status interpolate(const Interpolation& interpolation, const Context&) {
  for (int64_t row = 0; row < interpolation.batch; ++row) {
    for (int64_t j = 0; j < interpolation.q.count; ++j) interpolation.write(j, row);
  }
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::select
