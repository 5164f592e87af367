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

// `numbers` has the start, and then the step of arange or the end of linspace.
Status run(const Problem& problem, const void* numbers, void* y, const Context& context);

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

struct Job {
  int32_t dtype;
  void* y;
  int64_t count, stride;
  WholeLine whole;
  // linspace has a line for each half, so that both ends are exact.
  int64_t half;
  Line lines[2];

  // Of the element `e` places after `first`.
  template <class T>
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

  // Calls `f` with a value of the type to write. Integers wrap, so one type serves each width.
  template <class F>
  Status with_type(F f) const {
    Status status = BARACUDA_SUCCESS;
    elementwise::with_stored(dtype, [&](auto type) {
      using T = decltype(type);
      constexpr bool kWhole = std::is_integral_v<T> || std::is_same_v<T, elementwise::Bool>;
      status = f(std::conditional_t<kWhole, Unit<sizeof(T)>, T>{});
    });
    return status;
  }
};

// Each library defines it.
Status execute(const Job& job, const Context& context);

}  // namespace baracuda::ramp
