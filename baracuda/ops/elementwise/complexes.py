"""Making complex numbers and taking them apart."""

from typing import Any

from ...arrays.views import View
from ...call import call
from ...dtypes import COMPLEX, bits_of, name_of
from ...enums import ElementKind as E
from ...errors import Unsupported
from ...promotion import PART, complex_of
from .casts import copying, filling, itself
from .define import Choose, Given, Job, define, unary, with_constants


def _part(given: Given, index: int) -> View:
    x = given.array(0).layout
    part = x._replace(strides=tuple(2 * stride for stride in x.strides), element=PART[x.element])
    return View(0, part, index * bits_of(part.element) // 8)


def _real(given: Given) -> Job | None:
    return copying(given, _part(given, 0)) if given.common() in COMPLEX else itself(given)


def _imag(given: Given) -> Job:
    return copying(given, _part(given, 1)) if given.common() in COMPLEX else filling(given, given.common(), 0)


def _imag_and_zero(op: str) -> Choose:
    def choose(given: Given) -> Job:
        if given.common() not in COMPLEX:
            return filling(given, E.Bool, op == "eq")
        return with_constants(given.job(op, PART[given.common()], [_part(given, 1), None]), 0)

    return choose


def _conj(given: Given) -> Job | None:
    return given.job("conj") if given.common() in COMPLEX else itself(given)


real = unary("real", "a copy of the real parts, or a real input itself", _real)
imag = unary("imag", "a copy of the imaginary parts, which for a real input are zeros", _imag)
conj = conj_physical = unary("conj", "the conjugates, or a real input itself", _conj)
angle = unary("angle", "the arguments, from -pi to pi")
isreal = unary("isreal", "whether each imaginary part is zero", _imag_and_zero("eq"))
iscomplex = unary("iscomplex", "whether each imaginary part is not zero", _imag_and_zero("ne"))


def _from_reals(given: Given) -> Job:
    if given.common() in COMPLEX:
        raise Unsupported(f"{given.op}: an input has the dtype {name_of(given.common())}, and both must be real.")
    return given.job(given.op, complex_of(given.common()))


_COMPLEX, _POLAR = define("complex", "real imag", _from_reals), define("polar", "abs angle", _from_reals)


def complex(real: Any, imag: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return the numbers with these parts, in complex128 for float64 and otherwise in complex64."""
    return call(_COMPLEX, (real, imag, out), (), stream)[0]


def polar(abs: Any, angle: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return the numbers with these magnitudes and arguments, in the dtype that `complex` would give."""
    return call(_POLAR, (abs, angle, out), (), stream)[0]
