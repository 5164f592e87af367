// Powers and roots.
#pragma once

#include "elementwise/math/complex.hpp"
#include "elementwise/math/integer.hpp"
#include "elementwise/math/power.hpp"

namespace baracuda::elementwise::ops {

template <class T>
struct Square : Functor<T> {
  static constexpr bool kSignless = true;

  BARACUDA_HD T operator()(T x) const { return T(math::wrapping(x) * x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return 2 * (x * dy); }
  };
};

template <class T>
struct Cube : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return x * x * x; }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return 3 * (x * dy * x); }
  };
};

template <class T>
struct Sqrt : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::sqrt(x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T y) const { return math::quotient(dy, 2 * y); }
  };
};

template <class T>
struct Rsqrt : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::rsqrt(x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T y) const { return dy * y * y * (-0.5f * y); }
  };
};

template <class T>
struct Cbrt : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::cbrt(x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T y) const { return math::quotient(dy, 3 * y * y); }
  };
};

template <class T>
struct Powf : Functor<T> {
  math::UniformPower<T> power;

  void prepare() { power = math::UniformPower<T>(this->scalar[0]); }

  BARACUDA_HD T operator()(T x) const { return power(x); }
};

template <class T>
struct Powi : Powf<T> {
  static T whole(T n) {
    return math::isnan(n) ? 0 : math::trunc(math::fmin(math::fmax(n, T(INT32_MIN)), T(INT32_MAX)));
  }

  void prepare() { this->power = math::UniformPower<T>(whole(this->scalar[0])); }

  struct Backward : Functor<T> {
    T n;
    math::UniformPower<T> power;

    void prepare() {
      n = whole(this->scalar[0]);
      power = math::UniformPower<T>(n - 1);
      power.n.sign = math::Exponent<T>(n).sign ^ math::bits(T(-0.0f));  // as n - 1 may have rounded to an even number
    }

    BARACUDA_HD T operator()(T dy, T x) const { return math::select(n == 0, T(0), n * power(x) * dy); }
  };
};

template <class T>
struct Pow : Functor<T> {
  BARACUDA_HD T operator()(T a, T b) const { return math::pow(a, b); }

  struct Backward : Functor<T> {
    BARACUDA_HD Results<T, T> operator()(T dy, T a, T b) const {
      const T y = math::pow(a, b);
      return {b == 0 ? 0 : dy * (b * math::previous_power(a, b, y)), (a == 0) & (b >= 0) ? 0 : dy * (y * math::log(a))};
    }
  };
};

template <class T>
struct Hypot : Functor<T> {
  BARACUDA_HD T operator()(T a, T b) const { return math::hypot(a, b); }

  struct Backward : Functor<T> {
    BARACUDA_HD Results<T, T> operator()(T dy, T a, T b) const {
      const math::Point<T> p(a, b);
      const T inverse = math::normal_rsqrt(p.norm());
      return {dy * (p.x * inverse), dy * (p.y * inverse)};
    }
  };
};

}  // namespace baracuda::elementwise::ops
