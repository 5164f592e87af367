#pragma once

#include "core/base.hpp"

namespace baracuda {

// Division by a divisor that is fixed before a launch, as a multiplication and a shift.
// Exact for dividends and divisors below 2^31.
struct FastDiv {
  uint32_t divisor, multiplier, shift;

  FastDiv() = default;
  FastDiv(int64_t d) : divisor(d), multiplier(1), shift(ceil_log2(d)) {
    if (d & (d - 1)) multiplier += (((uint64_t{1} << shift) - d) << 32) / d;
  }

  BARACUDA_HD uint32_t divide(uint32_t n) const { return (uint32_t(uint64_t{n} * multiplier >> 32) + n) >> shift; }

  // Takes the lowest digit off a mixed-radix number: returns n % divisor and leaves n / divisor in n.
  BARACUDA_HD uint32_t take(uint32_t& n) const {
    const uint32_t quotient = divide(n), remainder = n - quotient * divisor;
    n = quotient;
    return remainder;
  }
};

}  // namespace baracuda
