// arange and linspace.
#pragma once

#include "core/view.hpp"
#include "elementwise/convert.hpp"

namespace baracuda::ramp {

enum class Kind { arange, linspace };

struct Problem {
  Kind kind;
  int32_t dtype;
  View y;
};

Status describe(Problem& problem, Kind kind, int32_t dtype, int64_t count, int64_t stride_y);

inline size_t workspace_size(const Problem&) { return 0; }

// `other` is the step of arange, or the end of linspace.
Status run(const Problem& problem, const void* start, const void* other, void* y, const Context& context);

// Element i is anchor + (i - at) * step, in the real and the imaginary part.
struct Line {
  int64_t at;
  double anchor[2], step[2];
};

// Element i is start + i * (step + rest / parts), exactly, and then truncated.
struct WholeLine {
  uint64_t start, step, rest, parts;
  double fraction;  // rest / parts
  bool is_signed;

  BARACUDA_HD uint64_t operator()(uint64_t i) const {
    if (!rest) return start + i * step;
    uint64_t carried = double(i) * fraction;
    int64_t left = i * rest - carried * parts;
    for (; left < 0; left += parts) --carried;
    for (; left >= int64_t(parts); left -= parts) ++carried;
    const uint64_t floor = start + i * step + carried;
    return floor + (is_signed && left && int64_t(floor) < 0);
  }
};

// Writes the aligned 16 bytes of `y` that have the number `i`, or with a stride, that element.
template <class T>
struct Write {
  static constexpr int kEach = 16 / sizeof(T);

  T* y;
  int64_t count, stride, half;
  int skew;  // the elements before `y` in its first 16 bytes
  WholeLine whole;
  Line lines[2];  // linspace has one for each half, so that both ends are exact

  // Of the element `e` places after `first`.
  BARACUDA_HD T value(const Line& line, int64_t first, int e) const {
    const double steps = double(first - line.at) + e, real = fma(steps, line.step[0], line.anchor[0]);
    if constexpr (std::is_integral_v<T>) {
      return whole(first + e);
    } else if constexpr (elementwise::kIsComplex<T>) {
      return {decltype(T::re)(real), decltype(T::re)(fma(steps, line.step[1], line.anchor[1]))};
    } else {
      return elementwise::convert<T>(real);
    }
  }

  BARACUDA_HD void operator()(int64_t i) const {
    const int64_t first = stride == 1 ? i * kEach - skew : i, end = first + (stride == 1 ? kEach : 1);
    if (stride == 1 && first >= 0 && end <= count && (first >= half || end <= half)) {
      const Line line = lines[first >= half];
      struct alignas(16) {
        T element[kEach];
      } vector;
      for (int e = 0; e < kEach; ++e) vector.element[e] = value(line, first, e);
      *reinterpret_cast<decltype(vector)*>(y + first) = vector;
      return;
    }
    for (int64_t e = first < 0 ? 0 : first; e < end && e < count; ++e) y[e * stride] = value(lines[e >= half], e, 0);
  }
};

// clang-format off
#define BARACUDA_RAMP_STEPS                                                                                          \
  BARACUDA_FOR_EACH(ramp::Write<uint8_t>); BARACUDA_FOR_EACH(ramp::Write<uint16_t>);                                 \
  BARACUDA_FOR_EACH(ramp::Write<uint32_t>); BARACUDA_FOR_EACH(ramp::Write<uint64_t>);                                \
  BARACUDA_FOR_EACH(ramp::Write<E4M3>); BARACUDA_FOR_EACH(ramp::Write<E5M2>); BARACUDA_FOR_EACH(ramp::Write<F16>);   \
  BARACUDA_FOR_EACH(ramp::Write<BF16>); BARACUDA_FOR_EACH(ramp::Write<float>); BARACUDA_FOR_EACH(ramp::Write<double>); \
  BARACUDA_FOR_EACH(ramp::Write<elementwise::Complex<float>>);                                                       \
  BARACUDA_FOR_EACH(ramp::Write<elementwise::Complex<double>>)
// clang-format on

}  // namespace baracuda::ramp
