// The transpose of the copy engine's index maps: each cell of dx is the sum of the cells of dy that were copied from
// it.
#pragma once

#include "core/narrow.hpp"
#include "core/view.hpp"
#include "core/workspace.hpp"

namespace baracuda::sums {

// Rising coordinates of dy on one axis. They alternate between two progressions that have the same period.
template <class Int>
struct TermsOf {
  Int count, first, gap, period;

  BARACUDA_HD Int operator[](Int t) const { return first + (t >> 1) * period + (t & 1 ? gap : 0); }
};

using Terms = TermsOf<int64_t>;

enum class Kind : int32_t { kPlain, kClamped, kPeriodic, kMirrored };

template <class Int>
struct Map {
  Kind kind;
  Int size, length;  // of dx and of dy
  Int low;
  // Coordinate j of dx was copied to forward + j and, if mirrored, to backward - j, modulo the period.
  Int period, forward, backward;
  Int whole, rest;  // the length is this many periods and this much more

  BARACUDA_HD TermsOf<Int> terms(Int j) const {
    if (kind == Kind::kPlain) return {1, j, 0, 0};
    if (kind == Kind::kClamped) {
      const Int c = j + low, first = j == 0 || c < 0 ? 0 : c, end = j == size - 1 || c >= length ? length : c + 1;
      return {end > first ? end - first : 0, first, 1, 2};
    }
    const Int a = forward + j - (forward + j >= period ? period : 0), count = whole + (a < rest);
    const Int b = backward - j + (backward < j ? period : 0);
    if (kind == Kind::kPeriodic || a == b) return {count, a, period, 2 * period};
    return {count + whole + (b < rest), a < b ? a : b, a < b ? b - a : a - b, period};
  }
};

struct Axis : Map<int64_t> {
  int64_t src, dst;  // strides in bytes

  // At least the count of any coordinate from `first` to `last`, and at least 1.
  int64_t most_terms(int64_t first, int64_t last) const;

  // Each coordinate that is this far from both ends of dx has the one term j + low.
  int64_t margin() const;
};

Axis plain_axis(int64_t size, int64_t src, int64_t dst);

// An axis that dx lacks.
Axis summed_axis(int64_t length, int64_t src);

// A repeat splits each axis in two, and the parts of a complex number make one more.
constexpr int kMaxAxes = 2 * kMaxRank + 1;

struct Job {
  int32_t dtype;  // F16, BF16, F32 or F64
  int rank;
  Axis axis[kMaxAxes];  // ordered by `dst`, with those of size 1 last. There is at least one.

  // Neither view is empty, and the mode is not constant.
  Job(int32_t dtype, baracuda_pad_mode mode, const View& dy, const View& dx, const int64_t* low);

  int64_t cells() const;
  int64_t most_terms() const;

  // Where dx is too small to keep a GPU busy, parts of the terms are first summed into this many wide copies of it.
  int64_t slabs() const;
  void* take_slabs(Workspace& workspace) const;
};

// Calls `f` with a value of the type that stores a Job's dtype.
template <class F>
auto with_float(int32_t dtype, F f) {
  if (dtype == BARACUDA_F16) return f(F16{});
  if (dtype == BARACUDA_BF16) return f(BF16{});
  return dtype == BARACUDA_F64 ? f(double{}) : f(float{});
}

// Each library defines it. The workspace is optional.
Status execute(const Job& job, const void* dy, void* dx, const Context& context);

}  // namespace baracuda::sums
