"""References, in forms that keep their tails. They take float64 to judge narrower types, or long double."""

import mpmath as mp
import numpy as np
from numpy import where
from scipy import special as sp

PI = np.longdouble("3.14159265358979323846264338327950288")


def pi(x):
    return x.dtype.type(PI)


def constant(text, x):
    return x.dtype.type(text)


def to_mp(x):
    numerator, denominator = x.as_integer_ratio()
    return mp.mpf(numerator) / denominator


def from_mp(y):
    significand, exponent = mp.frexp(y)
    high = float(significand)
    return np.ldexp(np.longdouble(high) + float(significand - high), max(-16000, min(exponent, 16000)))


def special(quick, close):
    """SciPy's function. For long double, mpmath's wherever the result is neither a pole nor far out of range."""

    def function(*inputs):
        y = quick(*(x.astype(np.float64) for x in inputs)).astype(inputs[0].dtype)
        if y.dtype != np.float64:
            regular = np.isfinite([y, *inputs]).all(0) & ((y != 0) | (abs(inputs[-1]) < 1e4)) & (inputs[-1] != 0)
            with mp.workprec(100):
                for i in np.flatnonzero(regular):
                    y[i] = from_mp(close(*(to_mp(x[i]) for x in inputs)))
        return y

    return function


def scipy_lgamma(x):
    return where(np.isinf(x), np.inf, where(abs(x) < 1e-300, -np.log(abs(x)), sp.gammaln(x)))


def scipy_digamma(x):
    return where(
        x < 0, sp.digamma(1 - x) - np.pi * cos_pi(x) / where(x == np.rint(x), np.nan, sin_pi(x)), sp.digamma(x)
    )


def scipy_trigamma(x):
    return where(x <= 0, (np.pi / sin_pi(x)) ** 2 - sp.zeta(2, 1 + abs(x)), sp.zeta(2, abs(x)))


def mp_trigamma(x):
    return mp.psi(1, x) if x > 0 else (mp.pi / mp.sinpi(x)) ** 2 - mp.psi(1, 1 - x)


def scaled_bessel(order):
    return lambda x: mp.besseli(order, x).real * mp.exp(-abs(x))


erf = special(sp.erf, mp.erf)
erfc = special(sp.erfc, lambda x: mp.erfc(max(x, -30)))
erfinv = special(lambda x: np.copysign(sp.erfinv(x), x), mp.erfinv)
normal_cdf = special(sp.ndtr, lambda x: mp.ncdf(min(x, 40)))
lgamma = special(scipy_lgamma, lambda x: mp.loggamma(x).real)
digamma = special(
    scipy_digamma, lambda x: mp.digamma(x) if x > 0 else mp.digamma(1 - x) - mp.pi * mp.cospi(x) / mp.sinpi(x)
)
trigamma = special(scipy_trigamma, mp_trigamma)
i0e = special(sp.i0e, scaled_bessel(0))
i1e = special(lambda x: np.copysign(sp.i1e(x), x), scaled_bessel(1))
igamma = special(
    sp.gammainc,
    lambda a, x: mp.gammainc(a, 0, x, regularized=True) if x < a else 1 - mp.gammainc(a, x, regularized=True),
)
igammac = special(sp.gammaincc, lambda a, x: mp.gammainc(a, x, regularized=True))
betainc = special(sp.betainc, lambda a, b, x: mp.betainc(a, b, 0, x, regularized=True))


@mp.workprec(400)  # mpmath's error here is absolute
def mp_zeta(s, q):
    return mp.zeta(s, q).real


zeta = special(sp.zeta, mp_zeta)
polygamma = special(sp.polygamma, lambda n, x: mp.psi(int(n), x))


def sin_pi(x):
    whole = np.rint(x)
    return np.sin(pi(x) * (x - whole)) * (1 - 2 * (whole % 2))


def cos_pi(x):
    whole = np.rint(x)
    return np.sin(pi(x) * (0.5 - abs(x - whole))) * (1 - 2 * (whole % 2))


def sinc(x):
    return where(x == 0, 1, sin_pi(x) / (pi(x) * x) + 0)


def i0(x):
    return where(np.isinf(x), np.inf, i0e(x) * np.exp(abs(x)))


def mvlgamma_terms(x, p):
    return np.array([np.full_like(x, p * (p - 1) / 4) * np.log(pi(x)), *(lgamma(x - j / 2) for j in range(int(p)))])


def sigmoid(x):
    return where(x < 0, np.exp(x) / (1 + np.exp(x)), 1 / (1 + np.exp(-x)))


def softplus(x):
    return np.maximum(x, 0) + np.log1p(np.exp(-abs(x)))


def logit(x, eps):
    x = x if eps < 0 else np.clip(x, eps, 1 - eps)
    return where(abs(x - 0.5) < 0.25, 2 * np.arctanh(2 * x - 1), np.log(x / (1 - x)))


def logit_slope(x, eps):
    low, outside = (0, np.nan) if eps < 0 else (eps, 0)
    return where((x < low) | (x > 1 - low), outside, 1 / (x * (1 - x)))


def tanhshrink(x):
    """Lambert's continued fraction for tanh gives the difference with no subtraction."""
    rest = np.zeros_like(x)
    for odd in range(25, 1, -2):
        rest = x * x / (odd + rest)
    return where((abs(x) < 1) & (x != 0), x * rest / (1 + rest), x - np.tanh(x))


def gelu(x):
    return x * normal_cdf(x)


gelu_slope = special(
    lambda x: sp.ndtr(x) + x * np.exp(-x * x / 2) / np.sqrt(2 * np.pi),
    lambda x: mp.ncdf(x) + x * mp.npdf(x) if x < 40 else mp.mpf(1),
)


def gelu_tanh_argument(x, power=1):
    return np.sqrt(8 / pi(x)) * (x + power * constant("0.044715", x) * x**3)


def gelu_tanh_terms(x):
    u = gelu_tanh_argument(x)
    return np.array([sigmoid(u), sigmoid(u) * sigmoid(-u) * gelu_tanh_argument(x, 3)])


def silu_terms(x):
    return np.array([sigmoid(x), x * sigmoid(x) * sigmoid(-x)])


def mish_terms(x):
    return np.array([np.tanh(softplus(x)), x * sigmoid(x) / np.cosh(softplus(x)) ** 2])


def relu(x):
    return where(x < 0, 0, x)


def clamped(x, low, high):
    x = where(x < low, low, x)
    return where(x > high, high, x)


def hardsigmoid(x):
    return clamped((x + 3) / 6, 0, 1)


def round_away(x):
    return np.copysign(np.trunc(abs(x)) + (abs(x - np.trunc(x)) >= 0.5), x)


def power(x, n):
    """Given one exponent of 1/2, NumPy would take a square root."""
    return np.power(x, np.full_like(x, n))


def maximum(a, b):
    return where((a > b) | np.isnan(a), a, b)


def minimum(a, b):
    return where((a < b) | np.isnan(a), a, b)


def shares(dy, a, b):
    """The gradients of maximum(a, b)."""
    half = where(a == b, dy / 2, dy)
    return where(a < b, 0, half), where(a > b, 0, half)


def shares_of_numbers(dy, a, b, beats):
    """The gradients of fmax(a, b) or fmin(a, b). A NaN loses, and the first of two wins."""
    first = beats(a, b) | np.isnan(b)
    return where(a == b, dy / 2, where(first, dy, 0)), where(a == b, dy / 2, where(first, 0, dy))


def mod(a, b):
    rest = np.fmod(a, b)
    return where((rest != 0) & ((rest < 0) != (b < 0)), rest + b, rest)


def lerp(a, b, weight):
    return where(abs(weight) < 0.5, a + weight * (b - a), b - (b - a) * (1 - weight))


def xlogy(a, b):
    return where((a == 0) & ~np.isnan(b), 0, a * np.log(b))


def pow_gradients(dy, a, b):
    # Beside a huge b, 1 is lost, and with it the sign of the power.
    y = a**b
    lower = where((y != 0) & np.isfinite(y) & np.isfinite(b), y / a, a ** (b - 1))
    return where(b == 0, 0, dy * b * lower), where((a == 0) & (b >= 0), 0, dy * y * np.log(a))


def atan2_gradients(dy, a, b):
    r = a * a + b * b
    return where(r == 0, 0, dy * b / r), where(r == 0, 0, -dy * a / r)


def clamp_gradients(dy, a, b, c):
    return where((b <= a) & (a <= c), dy, 0), where((a < b) & (b < c), dy, 0), where((a > c) | (c < b), dy, 0)
