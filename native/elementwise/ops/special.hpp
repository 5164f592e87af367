// Special functions.
#pragma once

#include "elementwise/math/bessel.hpp"
#include "elementwise/math/erf.hpp"
#include "elementwise/math/gamma.hpp"
#include "elementwise/math/incomplete.hpp"
#include "elementwise/math/zeta.hpp"

namespace baracuda::elementwise::ops {

template <class T>
struct Erf : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::erf(x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return math::gaussian(x, T(1)).times(dy) * T(math::kTwoOverRootPi); }
  };
};

template <class T>
struct Erfc : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::erfc(x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return typename Erf<T>::Backward()(-dy, x); }
  };
};

template <class T>
struct Erfinv : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::erfinv(x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T y) const { return dy * (math::exp_square(y) * T(1 / math::kTwoOverRootPi)); }
  };
};

template <class T>
struct Lgamma : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::lgamma(x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return dy * math::digamma(x); }
  };
};

// The terms may cancel, so Brief sums them as floats.
template <class T>
struct Mvlgamma : Functor<T> {
  math::Plain<T> constant;
  int32_t count;

  void prepare() {
    const double p = math::plain(this->scalar[0]);
    constant = p * (p - 1) * 0.28618247146235004;  // log(pi)/4
    count = math::ceil(math::fmin(math::fmax(p, 0.0), 0x1p24));
  }

  BARACUDA_HD T operator()(T x) const { return constant + math::lgamma_steps_down(math::plain(x), count); }
};

template <class T>
struct Digamma : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::digamma(x); }

  struct Backward : Functor<T> {
    BARACUDA_HD T operator()(T dy, T x) const { return dy * math::trigamma(x); }
  };
};

template <class T>
struct Polygamma : Functor<T> {
  BARACUDA_HD T operator()(T n, T x) const { return math::polygamma(n, x); }
};

template <class T>
struct Zeta : Functor<T> {
  BARACUDA_HD T operator()(T s, T q) const { return math::zeta(s, q); }
};

template <class T>
struct Igamma : Functor<T> {
  BARACUDA_HD T operator()(T a, T x) const { return math::incomplete_gamma(a, x, false); }
};

template <class T>
struct Igammac : Functor<T> {
  BARACUDA_HD T operator()(T a, T x) const { return math::incomplete_gamma(a, x, true); }
};

template <class T>
struct Betainc : Functor<T> {
  BARACUDA_HD T operator()(T a, T b, T x) const {
    return T(math::incomplete_beta(math::plain(a), math::plain(b), math::plain(x)));
  }
};

template <class T>
struct I0 : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::i0(x); }
};

template <class T>
struct I0e : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::i0e(x); }
};

template <class T>
struct I1e : Functor<T> {
  BARACUDA_HD T operator()(T x) const { return math::i1e(x); }
};

}  // namespace baracuda::elementwise::ops
