#pragma once

#include "count/samples.hpp"

namespace baracuda::count {

// find_extremes for one column.
Status find_extreme_keys(const void* x, const sort::KeyFormat& format, int width, int64_t count, Extremes* extremes,
                         const Context& context);

// The same for the magnitudes of a floating-point array. Zeros do not count for the least.
Status find_magnitudes(const void* x, const NumberFormat& format, int64_t count, Extremes* extremes,
                       const Context& context);

}  // namespace baracuda::count
