"""Functions of one array."""

import math
import sys
from typing import Any, NamedTuple

from ...arrays.layout import extent, integer
from ...call import call, out_pair
from ...dtypes import FLOATING, name_of
from ...enums import ElementKind as E
from ...errors import Unsupported
from .define import Given, Job, against, define, unary
from .numbers import as_float, largest


def _floating(given: Given, op: str) -> Job:
    if given.common() not in FLOATING:
        raise Unsupported(f"{given.op}: input has the dtype {name_of(given.common())}, and must have a floating one.")
    return given.job(op)


def _square(given: Given) -> Job:
    return given.job("square", E.I64 if given.common() is E.Bool else None)


neg = negative = unary("neg", "`-input`")
abs = absolute = unary("abs", "the magnitudes, which are real")
sign = sgn = unary("sign", "1, -1, or 0 for a zero or NaN; for a complex number, `input / abs(input)`")
step = unary("step", "1 where `input > 0`, and 0 elsewhere")
floor = unary("floor", "`input` rounded down. Integers are copied")
ceil = unary("ceil", "`input` rounded up. Integers are copied")
trunc = fix = unary("trunc", "`input` rounded toward 0. Integers are copied")
round_away = unary("round_away", "the nearest whole numbers, with ties away from 0")
frac = unary("frac", "`input - trunc(input)`")
spacing = unary("spacing", "the step to the next number of the dtype, away from 0")
reciprocal = unary("reciprocal", "`1 / input`")
square = unary("square", "`input * input`, in int64 for bool", _square)
cube = unary("cube", "`input * input * input`, in a floating dtype")
sqrt = unary("sqrt", "the square roots")
rsqrt = unary("rsqrt", "`1 / sqrt(input)`")
cbrt = unary("cbrt", "the real cube roots")
exp = unary("exp", "e to the power of `input`")
exp2 = unary("exp2", "2 to the power of `input`")
expm1 = unary("expm1", "`exp(input) - 1`, accurately near 0")
log = unary("log", "the natural logarithms")
log2 = unary("log2", "the logarithms to base 2")
log10 = unary("log10", "the logarithms to base 10")
log1p = unary("log1p", "`log(1 + input)`, accurately near 0")
sin = unary("sin", "the sines")
cos = unary("cos", "the cosines")
tan = unary("tan", "the tangents")
asin = arcsin = unary("asin", "the inverse sines")
acos = arccos = unary("acos", "the inverse cosines")
atan = arctan = unary("atan", "the inverse tangents")
sinh = unary("sinh", "the hyperbolic sines")
cosh = unary("cosh", "the hyperbolic cosines")
tanh = unary("tanh", "the hyperbolic tangents")
asinh = arcsinh = unary("asinh", "the inverse hyperbolic sines")
acosh = arccosh = unary("acosh", "the inverse hyperbolic cosines")
atanh = arctanh = unary("atanh", "the inverse hyperbolic tangents")
sinc = unary("sinc", "`sin(pi * input) / (pi * input)`, and 1 at 0")
deg2rad = unary("deg2rad", "degrees as radians", against("mul", math.pi / 180))
rad2deg = unary("rad2deg", "radians as degrees", against("mul", 180 / math.pi))
erf = unary("erf", "the error function")
erfc = unary("erfc", "`1 - erf(input)`, accurately for a large input")
erfinv = unary("erfinv", "the inverse of `erf`")
lgamma = unary("lgamma", "the log of the magnitude of the gamma function")
digamma = unary("digamma", "the derivative of `lgamma`")
i0 = unary("i0", "the modified Bessel function of the first kind, of order 0")
i0e = unary("i0e", "`exp(-abs(input)) * i0(input)`")
i1e = unary("i1e", "`exp(-abs(input))` times the modified Bessel function of the first kind, of order 1")
bitwise_not = unary("bitwise_not", "`~input`, which for bool is its opposite")
popcount = unary("popcount", "the number of set bits of each integer, in its own dtype")
clz = unary("clz", "the number of leading zero bits of each integer, in its own dtype")
ctz = unary("ctz", "the number of trailing zero bits of each integer, in its own dtype")

_ROUND = define("round", "input")
_ROUND_DECIMALS = define("round", "input", lambda given: _floating(given, "round_decimals"), "decimals")


def round(input: Any, *, decimals: int = 0, out: Any = None, stream: Any = None) -> Any:
    """Round to `decimals` places, with ties to even. Integers are copied, and take no `decimals`.

    >>> import numpy as np
    >>> round(np.array([0.5, 1.5, -2.5])).tolist(), round(np.array([1234.0]), decimals=-2).tolist()
    ([0.0, 2.0, -2.0], [1200.0])
    """
    if places := integer(decimals, "round: decimals"):
        return call(_ROUND_DECIMALS, (input, places, out), (), stream)[0]
    return call(_ROUND, (input, out), (), stream)[0]


_MODF, _FREXP = define("modf", "input", outputs=2), define("frexp", "input", outputs=2)


def modf(input: Any, *, out: Any = None, stream: Any = None) -> tuple[Any, Any]:
    """Return the fractions and the whole parts. Both have the sign of `input`."""
    outs = (None, None) if out is None else out_pair("modf", out, "fractions, whole parts")
    fractions, wholes = call(_MODF, (input, *outs), (), stream)
    return fractions, wholes


class Frexp(NamedTuple):
    mantissa: Any
    exponent: Any


def frexp(input: Any, *, out: Any = None, stream: Any = None) -> Frexp:
    """Return `mantissa`, from 0.5 up to 1 in size, and the int32 `exponent`: `input = mantissa * 2**exponent`."""
    outs = (None, None) if out is None else out_pair("frexp", out, "mantissa, exponent")
    return Frexp(*call(_FREXP, (input, *outs), (), stream))


_LARGEST = sys.float_info.max  # stands for that of any dtype


def _nan_to_num(given: Given) -> Job:
    job, element = given.job("nan_to_num"), given.common()
    stand_ins = {_LARGEST: largest(element), -_LARGEST: -largest(element)} if element in FLOATING else {}
    return job._replace(adjust=lambda number: as_float(given.op, stand_ins.get(number, number)))


_NAN_TO_NUM = define("nan_to_num", "input", _nan_to_num, "nan posinf neginf")


def nan_to_num(
    input: Any,
    nan: float | None = 0.0,
    posinf: float | None = None,
    neginf: float | None = None,
    *,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Replace NaN and the infinities, by default with 0 and the dtype's finite extremes.

    >>> import numpy as np
    >>> nan_to_num(np.array([np.nan, np.inf, -np.inf], np.float16), neginf=-1).tolist()
    [0.0, 65504.0, -1.0]
    """
    numbers = (
        0.0 if nan is None else nan,
        _LARGEST if posinf is None else posinf,
        -_LARGEST if neginf is None else neginf,
    )
    return call(_NAN_TO_NUM, (input, *numbers, out), (), stream)[0]


_LOGIT = define("logit", "input", parameters="eps")


def logit(input: Any, eps: float | None = None, *, out: Any = None, stream: Any = None) -> Any:
    """Return `log(x / (1 - x))`, where x is `input`, clamped to [eps, 1 - eps] if there is an `eps`."""
    return call(_LOGIT, (input, -1.0 if eps is None else eps, out), (), stream)[0]


_MVLGAMMA = define("mvlgamma", "input", parameters="p")
_MOST_TERMS = 2**24  # that the op sums


def mvlgamma(input: Any, p: int, *, out: Any = None, stream: Any = None) -> Any:
    """Return the log of the multivariate gamma function of dimension `p`, for an input above `(p - 1) / 2`."""
    if (count := extent(p, "mvlgamma: p", 1)) > _MOST_TERMS:
        raise Unsupported(f"mvlgamma: p is {p}, and may be 2^24 at most.")
    return call(_MVLGAMMA, (input, count, out), (), stream)[0]


_REDUCE_PRECISION = define(
    "reduce_precision", "input", lambda given: _floating(given, "reduce_precision"), "exponent_bits mantissa_bits"
)


def reduce_precision(input: Any, exponent_bits: int, mantissa_bits: int, *, out: Any = None, stream: Any = None) -> Any:
    """Round to a narrower floating format and keep the dtype, as `jax.lax.reduce_precision` does."""
    bits = (
        extent(exponent_bits, "reduce_precision: exponent_bits", 1),
        extent(mantissa_bits, "reduce_precision: mantissa_bits"),
    )
    return call(_REDUCE_PRECISION, (input, *bits, out), (), stream)[0]
