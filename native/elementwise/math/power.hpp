// Powers.
#pragma once

#include "elementwise/math/exponential.hpp"
#include "elementwise/math/fits.hpp"
#include "elementwise/math/integer.hpp"

namespace baracuda::elementwise::math {

BARACUDA_HD Brief power_of_size(Brief size, Brief b) {
  const Brief root = approx::normal_exp2((0.5f * b * log2(size)).value);
  return root * root;
}

// To about 30 bits, for a finite size above 0. The low part may be a hundredth of the high one.
BARACUDA_HD Twofold<float> twofold_log2(float size) {
  const bool subnormal = size < kLeastNormal<float>;
  const uint32_t all = bits(subnormal ? size * 0x1p24f : size);
  const uint32_t excess = (all - bits(0.70710678f)) & 0xff800000;
  const float whole = float(int32_t(excess)) * 0x1p-23f - (subnormal ? 24 : 0), f = from_bits<float>(all - excess) - 1;
  // log(1 + f) is 2 atanh(u).
  const float inverse = normal_reciprocal(2 + f), u = unfused_product(f, inverse), square = u * u;
  const float u_low = inverse * fused(-u, f, f - 2 * u);
  const Twofold<float> unit = fit::two_log2_e<float>();
  const float high = fused(u, unit.high, whole), lost = fused(u, unit.high, whole - high) + u * unit.low;
  return {high, lost + unit.high * (u_low + u_low * square) + u * square * fit::log2(square)};
}

// The exponent's whole part is applied apart from its fraction, and in halves, so that subnormals round once.
BARACUDA_HD float power_of_size(float size, float b) {
  const Twofold<float> logarithm = twofold_log2(size);
  const float rough = b * (size == 0 ? -kInfinity : isfinite(size) ? logarithm.high + logarithm.low : size);
  const float rounded = rough + kRounder<float>, whole = rounded - kRounder<float>;
  const float near = approx::normal_exp2(fused(b, logarithm.high, -whole) + b * logarithm.low);
  const uint32_t half = (bits(rounded) >> 1) << 23, rest = (bits(rounded) << 23) - half;
  const float power = from_bits<float>(bits(near) + half) * from_bits<float>(bits(1.0f) + rest);
  return abs(rough) < 200 ? power : rough < 0 ? 0 : rough * kInfinity;
}

BARACUDA_OUTLINED double pow(double a, double b) { return ::pow(a, b); }

// An exponent, and what it makes of a negative base.
template <class T>
struct Exponent {
  T value;
  Bits<T> sign;  // the sign bit if it is odd, or else 0
  bool whole;

  Exponent() = default;

  BARACUDA_HD explicit Exponent(T b) : value(b) {
    // This is 0 for an even b and 1 for an odd one. Every large number is even, and so is infinity.
    const T count = at_most(abs(b), 2 / kEpsilon<T>), parity = abs(count - 2 * rint(0.5f * count));
    sign = parity == 1 ? bits(T(-0.0f)) : 0;
    whole = (parity == 1) | (parity == 0);
  }

  // a^value, given that of its size.
  BARACUDA_HD T signed_power(T a, T power) const {
    return select(!whole & (a < 0) & (a > -kInfinity), T(kNan), from_bits<T>(bits(power) | (bits(a) & sign)));
  }
};

// size^b, for a size that is not negative. The device's own powf takes half as many instructions again.
template <class T>
BARACUDA_HD T unsigned_power(T size, T b) {
  if constexpr (kIsDouble<T>) {
    return pow(size, b);
  } else {
    if (!kIsBrief<T> && !platform::kOnDevice) return ::powf(plain(size), plain(b));
    return select((b == 0) | (size == 1), T(1), power_of_size(size, b));
  }
}

BARACUDA_HD Brief pow(Brief a, Brief b) { return Exponent<Brief>(b).signed_power(a, unsigned_power(abs(a), b)); }

BARACUDA_HD float pow(float a, float b) {
  return platform::kOnDevice ? Exponent<float>(b).signed_power(a, unsigned_power(abs(a), b)) : ::powf(a, b);
}

template <class T, class = std::enable_if_t<std::is_integral_v<T>>>
BARACUDA_HD T pow(T a, T b) {
  return integer_pow(a, b);
}

// An exponent that every element shares, so that it is looked at once. Small whole ones multiply.
template <class T>
struct UniformPower {
  Exponent<T> n;
  int32_t factors;  // or -1

  UniformPower() = default;

  explicit UniformPower(T b) : n(b), factors(n.whole && abs(b) <= 3 ? int32_t(plain(abs(b))) : -1) {}

  BARACUDA_HD T operator()(T x) const {
    if (factors < 0) return n.signed_power(x, unsigned_power(abs(x), n.value));
    const T base = n.value < 0 ? reciprocal(x) : x;
    return (factors > 0 ? base : 1) * (factors > 1 ? base : 1) * (factors > 2 ? base : 1);
  }
};

template <class T>
BARACUDA_OUTLINED T outlined_pow(T a, T b) {
  return pow(a, b);
}

// a^(b - 1), given y = a^b. That saves a second power, and the rounding of b - 1.
template <class T>
BARACUDA_HD T previous_power(T a, T b, T y) {
  if ((abs(y) < kLeastNormal<T>) | isinf(y) | isinf(b)) return outlined_pow(a, b - 1);
  return b == 1 ? 1 : quotient(y, a);
}

}  // namespace baracuda::elementwise::math
