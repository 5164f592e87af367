// The logarithm of the gamma function, and its first two derivatives.
#pragma once

#include "elementwise/math/circular.hpp"
#include "elementwise/math/exponential.hpp"

namespace baracuda::elementwise::math {

// Below this the fits hold, and from here on the asymptotic forms.
constexpr float kGammaFar = 4;

// lgamma(1 + x) for x in [0, 3], with its two zeros as factors.
template <class T>
BARACUDA_HD T near_lgamma1p(T x) {
  return x * (x - 1) * fit::lgamma(x - 1.5f);
}

// What Stirling's formula lacks of lgamma(x), from half a step before kGammaFar.
template <class T>
BARACUDA_HD T stirling_error(T x) {
  const T inverse = normal_reciprocal(x);
  return inverse * fit::stirling(inverse * inverse);
}

// For x of 0 or more.
template <class T>
BARACUDA_HD T positive_lgamma(T x) {
  const T logarithm = log(x), near = near_lgamma1p(x < 1 ? x : x - 1);
  const T far = (x - 0.5f) * (logarithm - 1) + (stirling_error(x) + 0.41893853f);  // (log(2 pi) - 1)/2
  return x < 1 ? near - logarithm : x < kGammaFar ? near : far;
}

// lgamma(x) for x < 0, by reflection from `mirrored` = lgamma(-x). That cancels beside the two zeros between each pair
// of poles. The first pair has a fit, and the rest, which are narrow, are left to double.
template <class T>
BARACUDA_OUTLINED T negative_lgamma(T x, T mirrored) {
  if ((x < -2) & (x > -3)) {
    const float v = plain(x);
    const T zeros = beyond(v, fit::lgamma_first_zero<float>()) * beyond(v, fit::lgamma_second_zero<float>());
    return log1p(zeros * fit::lgamma_band(v + 2.5f) * normal_reciprocal((x + 2) * (x + 3)));
  }
  if (x > -0x1p-30f) return mirrored;
  const T sine = sine_size(x), y = -coarse_log(-x * sine) - mirrored;
  if (!(sine > 0)) return kInfinity;
  return (x < -3) & (abs(y) < mirrored) & (x > -16) ? float(platform::lgamma(plain(x))) : y;
}

BARACUDA_HD double lgamma(double x) { return platform::lgamma(x); }

template <class T>
BARACUDA_HD T lgamma(T x) {
  const T y = positive_lgamma(abs(x)) + 0;
  return x < 0 ? negative_lgamma(x, y) : y;
}

// lgamma(x) + lgamma(x + 1/2), and with `three` also lgamma(x + 1), for x > 0. They share one logarithm: far out by
// the duplication formula, and the third by the recurrence. The error counts beside 1, not beside the sum.
template <class T>
BARACUDA_HD T lgamma_half_steps(T x, bool three) {
  const bool small = x < 1;
  const T logarithm = log(small ? x * (x + T(0.5)) : x), shifted = small ? x : x - 1;
  const T first = near_lgamma1p(shifted), pair = first + near_lgamma1p(shifted + T(0.5));
  const T near = (three ? pair + first : pair) + (small ? -logarithm : three ? logarithm : 0);
  // The constants are log(2 pi) - 1/2 and (log(2 pi) + 1)/2.
  const T third = three ? stirling_error(x) + T(1.4189385332046727) : 0;
  const T rest = stirling_error(2 * x) + T(1.3378770664093453) + third;
  const T far = (three ? 3 * x : 2 * x - T(0.5)) * (logarithm - 1) + rest;
  return x < kGammaFar - T(0.5) ? near : far;
}

template <class T>
BARACUDA_OUTLINED T lgamma_sum(T x, int32_t count) {
  T sum = 0;
  for (int32_t j = 0; j < count; ++j) sum += lgamma(x - T(0.5) * j);
  return sum;
}

// The sum of lgamma(x - j/2) for j below `count`.
template <class T>
BARACUDA_HD T lgamma_steps_down(T x, int32_t count) {
  if (count < 2 || !(x > T(0.5) * (count - 1))) return lgamma_sum(x, count);
  T sum = 0;
#ifdef __CUDA_ARCH__
#pragma unroll 1
#endif
  for (int32_t left = count; left > 0; left = (left - 2) & ~1)
    sum += lgamma_half_steps(x - T(0.5) * (left - 1), left & 1);
  return sum;
}

// For x of -0 or more.
template <class T>
BARACUDA_HD T positive_digamma(T x) {
  const bool near = x < kGammaFar;
  const T inverse = quotient(T(1), near ? x * (x + 1) : x), square = inverse * inverse;
  const T far = coarse_log(x) - (0.5f * inverse + square * fit::digamma_far(plain(square)));
  return near ? beyond(x, fit::digamma_zero<T>()) * fit::digamma(plain(x) - 1) * inverse : far;
}

// digamma(x) for x < 0, from `mirrored` = digamma(-x). It cancels beside a zero between each pair of poles.
template <class T>
BARACUDA_HD T reflected_digamma(T x, T mirrored) {
  const T rest = x - rint(x), cotangent = (0.5f - rest) * (0.5f + rest) * fit::cot(plain(rest * rest));
  const T y = (mirrored - normal_reciprocal(x)) - cotangent * normal_reciprocal(rest);
  return rest == 0 ? kNan : x > -0x1p-60f ? -mirrored : y;
}

BARACUDA_OUTLINED double digamma(double x) {
  const double y = positive_digamma(x < 0 ? -x : x);
  return x < 0 ? reflected_digamma(x, y) : y;
}

BARACUDA_HD float digamma(float x) { return x < 0 ? float(digamma(double(x))) : positive_digamma(x); }

BARACUDA_HD Brief digamma(Brief x) {
  const Brief y = positive_digamma(x < 0 ? -x : x), reflected = reflected_digamma(x, y);
  if ((x < 0) & (abs(reflected) < 0x1p-6f)) return float(digamma(double(x.value)));
  return x < 0 ? reflected : y;
}

// trigamma(1 + |x|) is smooth. The poles are added to it, or it is taken from them.
template <class T>
BARACUDA_HD T trigamma(T x) {
  const T t = quotient(T(1), abs(x) + 2), smooth = t * fit::trigamma(t);
  const T pole = normal_reciprocal(x < 0 ? sine_size(x) : x);
  return pole * pole + (x < 0 ? -smooth : smooth);
}

}  // namespace baracuda::elementwise::math
