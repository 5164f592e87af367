#pragma once

#include "count/samples.hpp"

namespace baracuda::count {

// Makes `extremes` take in the keys of an array.
Status widen_extremes(const void* x, const sort::KeyFormat& format, int width, int64_t count, Extremes* extremes,
                      Gate gate, const Context& context);

// find_extremes for the magnitudes of a floating-point array. Zeros do not count for the least.
Status find_magnitudes(const void* x, const NumberFormat& format, int64_t count, Extremes* extremes,
                       const Context& context);

}  // namespace baracuda::count
