"""Packing Python's numbers for the C symbol, whose scalars are the widest of the sort that it computes in."""

import functools
import math
import struct
from collections.abc import Callable, Sequence
from typing import Any

from ...dtypes import COMPLEX, FLOATING, bits_of, name_of
from ...enums import ElementKind as E
from ...errors import InvalidProblem

Adjust = Callable[[Any], Any]
"""Checks a number, and returns what stands for it."""

# The bits of the significand, the exponent that `frexp` gives for the least normal number, and the largest number.
_FORMATS = {
    E.Fp8E4M3: (4, -5, 448.0),
    E.Fp8E5M2: (3, -13, 57344.0),
    E.F16: (11, -13, 65504.0),
    E.Bf16: (8, -125, math.ldexp(255, 120)),
    E.F32: (24, -125, math.ldexp(2**24 - 1, 104)),
    E.F64: (53, -1021, math.ldexp(2**53 - 1, 971)),
}


def largest(element: E) -> float:
    return _FORMATS[element][2]


def range_of(element: E) -> range:
    """Return the values of an integer type."""
    size = 2 ** bits_of(element)
    return range(size) if name_of(element).startswith("u") else range(-size // 2, size // 2)


def as_float(op: str, number: Any) -> float:
    try:
        return float(number)
    except (OverflowError, TypeError):
        raise InvalidProblem(f"{op}: got {number!r}, where it needs a real number that float64 can hold.") from None


def within(op: str, element: E, number: Any) -> float:
    """Refuse a finite number that a floating type would store as an infinity, or as anything else far from it."""
    value = as_float(op, number)
    digits, _, most = _FORMATS[element]
    if most < abs(value) < math.inf and abs(value) - most >= math.ldexp(1, math.frexp(most)[1] - digits - 1):
        raise InvalidProblem(f"{op}: {name_of(element)} cannot hold {number!r}. Its largest number is {most}.")
    return value


def rounded(op: str, element: E, number: Any) -> float:
    """Return the nearest number of a floating type. One beyond its range is left, to compare as it should."""
    digits, least, most = _FORMATS[element]
    value = as_float(op, number)
    if not 0 < abs(value) < most:
        return value
    step = math.ldexp(1, max(math.frexp(value)[1], least) - digits)
    return math.copysign(round(value / step) * step, value)


def whole(op: str, element: E, *, wraps: bool = False, truncates: bool = False) -> Adjust:
    """Return the check of a number for an integer type. With `wraps`, any of 64 bits will do."""
    values = range(-(2**63), 2**64) if wraps else range_of(element)

    def adjust(number: Any) -> int:
        converts = isinstance(number, float) and (math.isfinite(number) if truncates else number.is_integer())
        value = int(number) if converts else number
        if not isinstance(value, int) or not values.start <= value < values.stop:
            raise InvalidProblem(
                f"{op}: {name_of(element)}, in which this call computes, cannot hold {number!r}. Cast the input to "
                "a type that can."
            )
        return value

    return adjust


def _as_bound(check: Adjust, element: E, name: str) -> Adjust:
    """A lower bound below an integer type's range is no bound at all, and nor is an upper one above it."""
    values = range_of(element)
    if name in ("min", "min_val"):
        return lambda number: check(max(number, values.start))
    if name in ("max", "max_val"):
        return lambda number: check(min(number, values.stop - 1))
    return check


def encoder(
    op: str, element: E, kinds: Sequence[type], adjust: Adjust | None = None, names: Sequence[str] = ()
) -> Callable[..., bytes]:
    """Return what packs numbers of these types for an op that computes in `element`, once they are adjusted."""
    if element in COMPLEX:
        pack = struct.Struct("dd" * len(kinds)).pack
        return lambda *numbers: pack(*[as_float(op, part) for z in numbers for part in (z.real, z.imag)])
    if element in FLOATING:
        pack = struct.Struct("d" * len(kinds)).pack
        if not adjust and all(issubclass(kind, float) for kind in kinds):
            return pack
        real = adjust or functools.partial(as_float, op)
        return lambda *numbers: pack(*map(real, numbers))
    pack, check = struct.Struct("Q" * len(kinds)).pack, adjust or (bool if element is E.Bool else whole(op, element))
    checks = [check if element is E.Bool else _as_bound(check, element, name) for name in names]
    checks += [check] * (len(kinds) - len(names))
    return lambda *numbers: pack(*[check(number) % 2**64 for check, number in zip(checks, numbers, strict=True)])
