// Comparisons, tests of one number, and ops that choose among their inputs.
#pragma once

#include "elementwise/math/complex.hpp"
#include "elementwise/math/integer.hpp"

namespace baracuda::elementwise::ops {

template <class T>
struct Eq : Functor<T> {
  static constexpr bool kSignless = true;

  BARACUDA_HD bool operator()(T a, T b) const { return a == b; }
};

template <class T>
struct Ne : Functor<T> {
  static constexpr bool kSignless = true;

  BARACUDA_HD bool operator()(T a, T b) const { return !(a == b); }
};

template <class T>
struct Gt : Functor<T> {
  BARACUDA_HD bool operator()(T a, T b) const { return a > b; }
};

template <class T>
struct Ge : Functor<T> {
  BARACUDA_HD bool operator()(T a, T b) const { return a >= b; }
};

template <class T>
struct Lt : Functor<T> {
  BARACUDA_HD bool operator()(T a, T b) const { return a < b; }
};

template <class T>
struct Le : Functor<T> {
  BARACUDA_HD bool operator()(T a, T b) const { return a <= b; }
};

template <class T>
struct Isnan : Functor<T> {
  BARACUDA_HD bool operator()(T x) const { return math::isnan(x); }
};

template <class T>
struct Isinf : Functor<T> {
  BARACUDA_HD bool operator()(T x) const { return math::isinf(x); }
};

template <class T>
struct Isfinite : Functor<T> {
  BARACUDA_HD bool operator()(T x) const { return math::isfinite(x); }
};

template <class T>
struct Signbit : Functor<T> {
  BARACUDA_HD bool operator()(T x) const { return math::signbit(x); }
};

template <class T>
struct Isclose : Functor<T> {
  BARACUDA_HD bool operator()(T a, T b) const {
    const auto rtol = math::real(this->scalar[0]), atol = math::real(this->scalar[1]);
    const bool both_nan = (math::real(this->scalar[2]) != 0) & math::isnan(a) & math::isnan(b);
    const auto gap = math::abs(a - b);
    return (a == b) | both_nan | (math::isfinite(gap) & (gap <= atol + math::unfused_product(rtol, math::abs(b))));
  }
};

template <class T>
struct NanToNum : Functor<T> {
  BARACUDA_HD T operator()(T x) const {
    const T bounded = math::isinf(x) ? (x > 0 ? this->scalar[1] : this->scalar[2]) : x;
    return math::isnan(x) ? this->scalar[0] : bounded;
  }
};

template <class T>
struct Maximum : Functor<T> {
  BARACUDA_HD T operator()(T a, T b) const { return math::select((a > b) | math::isnan(a), a, b); }

  struct Backward : Functor<T> {
    BARACUDA_HD Results<T, T> operator()(T dy, T a, T b) const {
      const T share = a == b ? dy * 0.5f : dy;
      return {a < b ? 0 : share, a > b ? 0 : share};
    }
  };
};

template <class T>
struct Minimum : Functor<T> {
  BARACUDA_HD T operator()(T a, T b) const { return math::select((a < b) | math::isnan(a), a, b); }

  struct Backward : Functor<T> {
    BARACUDA_HD Results<T, T> operator()(T dy, T a, T b) const { return typename Maximum<T>::Backward()(dy, b, a); }
  };
};

template <class T>
struct Fmax : Functor<T> {
  BARACUDA_HD T operator()(T a, T b) const { return math::fmax(a, b); }

  struct Backward : Functor<T> {
    BARACUDA_HD Results<T, T> operator()(T dy, T a, T b) const {
      const bool first = (a >= b) | math::isnan(b);
      const T share = a == b ? dy * 0.5f : dy;
      return {first ? share : 0, !first | (a == b) ? share : 0};
    }
  };
};

template <class T>
struct Fmin : Functor<T> {
  BARACUDA_HD T operator()(T a, T b) const { return math::fmin(a, b); }

  struct Backward : Functor<T> {
    BARACUDA_HD Results<T, T> operator()(T dy, T a, T b) const { return typename Fmax<T>::Backward()(dy, -a, -b); }
  };
};

template <class T>
struct Clamp : Functor<T> {
  BARACUDA_HD T operator()(T a, T low, T high) const {
    const T raised = math::select(a <= low, low, a), y = math::select(raised >= high, high, raised);
    return math::select(math::isnan(low), low, math::select(math::isnan(high), high, y));
  }

  struct Backward : Functor<T> {
    BARACUDA_HD Results<T, T, T> operator()(T dy, T a, T low, T high) const {
      return {(low <= a) & (a <= high) ? dy : 0, (a < low) & (low < high) ? dy : 0, (a > high) | (high < low) ? dy : 0};
    }
  };
};

}  // namespace baracuda::elementwise::ops
