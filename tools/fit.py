"""Fits the polynomials of the elementwise ops, and rewrites native/elementwise/math/fits.hpp.

Each is a Chebyshev series, cut at the least degree that meets its type's tolerance. Needs mpmath and clang-format.
"""

import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import mpmath as mp
import numpy as np

HEADER = Path(__file__).parents[1] / "native/elementwise/math/fits.hpp"
BITS = {"Brief": 16, "float": 25, "double": 54}
NODES = 64

mp.mp.dps = 80
Number = Any


@dataclass
class Fit:
    doc: str
    function: Callable[[Number], Number]
    low: float
    high: float
    bits: dict[str, int]  # of relative accuracy, for each type

    def series(self) -> tuple[list[Number], Number]:
        """The Chebyshev coefficients, and the function's least size."""
        angles = [mp.pi * (k + 0.5) / NODES for k in range(NODES)]
        values = [self.function(self.low + (mp.mpf(self.high) - self.low) * mp.cos(a / 2) ** 2) for a in angles]
        terms = [mp.fdot(values, [mp.cos(n * a) for a in angles]) * (2 if n else 1) / NODES for n in range(NODES)]
        return terms, min(map(abs, values))

    def monomials(self, terms: list[Number]) -> list[Number]:
        low, high = mp.mpf(self.low), mp.mpf(self.high)
        unit = np.polynomial.Polynomial(np.array([-(high + low) / (high - low), 2 / (high - low)]))
        return list(np.polynomial.Chebyshev(np.array(terms))(unit).coef)

    def source(self, name: str) -> str:
        terms, least = self.series()
        text = f"\n// {self.doc}, for t in [{self.low:.4g}, {self.high:.4g}].\n"
        for kind, bits in self.bits.items():
            count = next(n for n in range(2, NODES - 4) if mp.fsum(terms[n:], absolute=True) < least / 2**bits)
            spell = (lambda c: repr(float(c))) if kind == "double" else (lambda c: f"{np.float32(c)!s}f")
            coefficients = ", ".join(map(spell, self.monomials(terms[:count])))
            text += f"BARACUDA_HD {kind} {name}({kind} t) {{ return horner(t, {coefficients}); }}\n"
        return text


def only(*kinds: str, less: int = 0) -> dict[str, int]:
    """`less` is for a small correction to an exact term."""
    return {kind: BITS[kind] - less for kind in kinds}


def even(f: Callable[[Number], Number]) -> Callable[[Number], Number]:
    return lambda t: f(mp.sqrt(t))


def folded(f: Callable[[Number], Number], pivot: float) -> Callable[[Number], Number]:
    """f(a) as a function of t = a/(a + pivot) - 1/2."""
    return lambda t: f(pivot * (0.5 + t) / (0.5 - t))


def mills(a: Number) -> Number:
    return mp.ncdf(-a) * mp.exp(a * a / 2)


def erfinv_ratio(t: Number) -> Number:
    x = mp.sqrt(1 - mp.power(2, 4 - (t + 3) ** 2))
    return mp.erfinv(x) / x


def lgamma_band(t: Number) -> Number:
    x = t - 2.5
    return (abs(mp.gamma(x)) - 1) * (x + 2) * (x + 3) / ((x - LGAMMA_ZEROS[0]) * (x - LGAMMA_ZEROS[1]))


def stirling(a: Number) -> Number:
    return a * (mp.loggamma(a) - (a - 0.5) * mp.log(a) + a - mp.log(2 * mp.pi) / 2)


def temme(order: int) -> Callable[[Number], Number]:
    def coefficient(eta: Number) -> Number:
        mu = -mp.lambertw(-mp.exp(-1 - eta**2 / 2), -1 if eta > 0 else 0).real - 1
        return [
            1 / mu - 1 / eta,
            1 / eta**3 - 1 / mu**3 - 1 / mu**2 - 1 / (12 * mu),
            -3 / eta**5 + 3 / mu**5 + 5 / mu**4 + 25 / (12 * mu**3) + 1 / (12 * mu**2) + 1 / (288 * mu),
        ][order]

    return coefficient


GELU_MINIMUM = mp.findroot(lambda a: mp.ncdf(-a) - a * mp.npdf(a), 0.75)
DIGAMMA_ZERO = mp.findroot(mp.digamma, 1.46)
LGAMMA_ZEROS = [mp.findroot(lambda x: mp.gamma(x) + 1, x) for x in (-2.457, -2.748)]
CONSTANTS = {
    "gelu_minimum": GELU_MINIMUM,
    "gelu_linear": mp.sqrt(8 / mp.pi),
    "gelu_cubic": mp.sqrt(8 / mp.pi) * mp.mpf("0.044715"),
    "digamma_zero": DIGAMMA_ZERO,
    "lgamma_first_zero": LGAMMA_ZEROS[0],
    "lgamma_second_zero": LGAMMA_ZEROS[1],
    "ln2": mp.log(2),
    "two_log2_e": 2 / mp.log(2),
}
NARROW = only("Brief", "float")

FITS = {
    "sin": Fit("(sin(x)/x - 1)/t with t = x^2", even(lambda x: (mp.sinc(x) - 1) / x**2), 0, 2.6, NARROW),
    "tan": Fit(
        "(tan(x)/x - 1)/t with t = x^2",
        even(lambda x: (mp.tan(x) / x - 1) / x**2),
        0,
        0.65,
        only("Brief", "float", less=1),
    ),
    "sinc": Fit("(sinc(x) - 1)/t with t = x^2", even(lambda x: (mp.sincpi(x) - 1) / x**2), 0, 0.25, BITS),
    "cot": Fit(
        "pi x cot(pi x)/(1/4 - t) with t = x^2",
        even(lambda x: mp.pi * x * mp.cot(mp.pi * x) / (0.25 - x**2)),
        0,
        0.25,
        only("float", "double"),
    ),
    "asin": Fit("asin(x)/x with t = x^2", even(lambda x: mp.asin(x) / x), 0, 0.25, only("Brief")),
    "acos": Fit("acos(t)/sqrt(1 - t)", lambda t: mp.acos(t) / mp.sqrt(1 - t), 0, 1, only("Brief")),
    "atan": Fit("atan(x)/x with t = x^2", even(lambda x: mp.atan(x) / x), 0, 1, only("Brief")),
    "tanhshrink": Fit("(x - tanh(x))/x^3 with t = x^2", even(lambda x: (x - mp.tanh(x)) / x**3), 0, 1, BITS),
    "erf": Fit("erf(x)/x with t = x^2", even(lambda x: mp.erf(x) / x), 0, 0.25, only("Brief")),
    "log2_erfc": Fit("log2(erfc(t))", lambda t: mp.log(mp.erfc(t), 2), 0.5, 3.5, only("Brief", less=2)),
    "log2": Fit(
        "(log2((1 + u)/(1 - u)) - 2 u log2(e))/u^3 with t = u^2",
        even(lambda u: 2 * (mp.atanh(u) - u) / u**3 / mp.log(2)),
        0,
        0.0295,
        only("float"),
    ),
    "mills": Fit(
        "(a + 3) Phi(-a) exp(a^2/2) with t = a/(a + 3) - 1/2",
        folded(lambda a: (a + 3) * mills(a), 3),
        -0.5,
        0.431,
        BITS,
    ),
    "gelu_slope": Fit(
        "gelu'(-a) exp(a^2/2)/(gelu_minimum - a) with t = a/(a + 3) - 1/2",
        folded(lambda a: (mills(a) - a * mp.npdf(0)) / (GELU_MINIMUM - a), 3),
        -0.5,
        0.431,
        BITS,
    ),
    "erfinv": Fit("erfinv(x)/x with t = sqrt(4 - log2(1 - x^2)) - 3", erfinv_ratio, -1, 2.2, NARROW),
    "erfinv_guess": Fit("The same, roughly", erfinv_ratio, -1, 4.5, {"double": 22}),
    "lgamma": Fit(
        "lgamma(x)/((x - 1)(x - 2)) with t = x - 5/2",
        lambda t: mp.loggamma(t + 2.5) / ((t + 1.5) * (t + 0.5)),
        -1.5,
        1.5,
        BITS,
    ),
    "lgamma_band": Fit(
        "(|Gamma(x)| - 1)(x + 2)(x + 3), over x's distances to its two zeros, with t = x + 5/2",
        lgamma_band,
        -0.5,
        0.5,
        only("float"),
    ),
    "stirling": Fit(
        "x times the error of Stirling's lgamma(x) with t = 1/x^2",
        even(lambda r: stirling(1 / r)),
        0,
        1 / 3.5**2,
        only("Brief", "float", "double", less=4),
    ),
    "digamma": Fit(
        "x (x + 1) digamma(x)/(x - digamma_zero) with t = x - 1",
        lambda t: (t + 1) * (t + 2) * mp.digamma(t + 1) / (t + 1 - DIGAMMA_ZERO),
        -1,
        3,
        only("float", "double"),
    ),
    "digamma_far": Fit(
        "(log(x) - 1/(2x) - digamma(x))/t with t = 1/x^2",
        even(lambda r: (-mp.log(r) - r / 2 - mp.digamma(1 / r)) / r**2),
        0,
        1 / 16,
        only("float", "double", less=6),
    ),
    "trigamma": Fit("trigamma(a + 1)/t with t = 1/(a + 2)", lambda t: mp.psi(1, 1 / t - 1) / t, 0, 0.5, BITS),
    "i0e": Fit(
        "sqrt(a + 8) i0e(a) with t = a/(a + 8) - 1/2",
        folded(lambda a: mp.sqrt(a + 8) * mp.besseli(0, a) * mp.exp(-a), 8),
        -0.5,
        0.5,
        BITS,
    ),
    "i1e": Fit(
        "(a + 8)^(3/2) i1e(a)/a with t = a/(a + 8) - 1/2",
        folded(lambda a: (a + 8) ** 1.5 / a * mp.besseli(1, a) * mp.exp(-a), 8),
        -0.5,
        0.5,
        BITS,
    ),
    **{
        f"temme{k}": Fit(
            f"The coefficient of a^-{k} in Temme's expansion of igamma", temme(k), -0.4, 0.4, {"double": 50 - 17 * k}
        )
        for k in range(3)
    },
}


def main() -> None:
    text = '// Written by tools/fit.py. Do not edit.\n#pragma once\n\n#include "elementwise/math/twofold.hpp"\n\n'
    text += "namespace baracuda::elementwise::math::fit {\n\n"
    for name, value in CONSTANTS.items():
        parts = f"{float(value)!r}, {float(value - float(value))!r}"
        text += f"template <class T>\nBARACUDA_HD Twofold<T> {name}() {{ return twofold<T>({parts}); }}\n"
    text += "".join(fit.source(name) for name, fit in FITS.items())
    HEADER.write_text(text + "\n}  // namespace baracuda::elementwise::math::fit\n")
    subprocess.run(["clang-format", "-i", HEADER], check=True)


if __name__ == "__main__":
    main()
