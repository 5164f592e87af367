// Activations made of straight pieces. A NaN fails every condition.
#pragma once

#include "elementwise/math/real.hpp"

namespace baracuda::elementwise::ops {

template <class T>
struct Step : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return x > 0 ? 1 : 0; }
};

template <class T>
struct Heaviside : Functor<T> {
  BARACUDA_HD T operator()(T x, T at_zero) const { return x == 0 ? at_zero : T(x > 0); }
};

template <class T>
struct Relu : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::is_negative(x) ? T(0) : x; }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return x <= 0 ? 0 : dy; }
  };
};

template <class T>
struct Hardtanh : Functor<T> {
  // As in PyTorch, a bound that is NaN makes every result so.
  void prepare() {
    if (math::isnan(this->scalar[0])) this->scalar[1] = this->scalar[0];
  }

  BARACUDA_HD T operator()(T x) const {
    const T high = this->scalar[1];
    return math::select(math::isnan(high), high, math::clamp(x, this->scalar[0], high));
  }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return (x <= this->scalar[0]) | (x >= this->scalar[1]) ? 0 : dy; }
  };
};

template <class T>
struct Threshold : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::select(x <= this->scalar[0], this->scalar[1], x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return x <= this->scalar[0] ? 0 : dy; }
  };
};

template <class T>
struct Prelu : Functor<T> {
  BARACUDA_HD T operator()(T x, T weight) const { return x > 0 ? x : weight * x; }
};

template <class T>
struct LeakyRelu : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return x > 0 ? x : this->scalar[0] * x; }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return x > 0 ? dy : this->scalar[0] * dy; }
  };
};

template <class T>
struct Hardsigmoid : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::clamp(x + 3, T(0), T(6)) * T(1.0 / 6); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return math::abs(x) < 3 ? dy * T(1.0 / 6) : 0; }
  };
};

template <class T>
struct Hardswish : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return x * Hardsigmoid<T>()(x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return x <= -3 ? 0 : x >= 3 ? dy : dy * ((x + 1.5f) * T(1.0 / 3)); }
  };
};

template <class T>
struct Hardshrink : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::abs(x) <= this->scalar[0] ? 0 : x; }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return math::abs(x) <= this->scalar[0] ? 0 : dy; }
  };
};

template <class T>
struct Softshrink : Functor<T> {
  BARACUDA_HD T operator()(T x) const {
    return math::abs(x) <= this->scalar[0] ? 0 : x - math::copysign(this->scalar[0], x);
  }

  using Backward = typename Hardshrink<T>::Backward;
};

}  // namespace baracuda::elementwise::ops
