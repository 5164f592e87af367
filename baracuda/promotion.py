"""The type in which two operands are compared: PyTorch's, or a wider one where that would give a wrong answer."""

from typing import Any

import numpy as np

from .dtypes import FLOATING, bits_of, encode_scalar, name_of
from .enums import ElementKind
from .errors import InvalidProblem

_SIGNED = {8: ElementKind.S8, 16: ElementKind.I16, 32: ElementKind.I32, 64: ElementKind.I64, 128: ElementKind.F64}


def is_number(x: Any) -> bool:
    return isinstance(x, int | float | complex | np.generic)


def promoted(a: ElementKind, b: ElementKind) -> ElementKind:
    """Return the common type of two real types.

    >>> promoted(ElementKind.U8, ElementKind.S8).name, promoted(ElementKind.I64, ElementKind.F16).name
    ('I16', 'F16')
    """
    low, high = sorted(
        (a, b), key=lambda element: (element in FLOATING, element is not ElementKind.Bool, bits_of(element))
    )
    if low in (high, ElementKind.Bool):
        return high
    if low in FLOATING:
        if bits_of(low) < bits_of(high):
            return high
        return ElementKind.F16 if bits_of(high) == 8 else ElementKind.F32
    if high in FLOATING:
        return ElementKind.F32 if bits_of(high) == 8 else high
    signed, unsigned = (low, high) if low in _SIGNED.values() else (high, low)
    if unsigned in _SIGNED.values() or signed not in _SIGNED.values():  # Both are of one sort.
        return high
    return _SIGNED[max(bits_of(signed), 2 * bits_of(unsigned))]


def common_of_arrays(a: ElementKind, a_rank: int, b: ElementKind, b_rank: int) -> ElementKind:
    """As in PyTorch, a floating array of rank 0 does not widen one of a higher rank."""
    if a in FLOATING and b in FLOATING and bool(a_rank) != bool(b_rank):
        chief = a if a_rank else b
        if bits_of(chief) > 8:
            return chief
    return promoted(a, b)


def common_with_number(element: ElementKind, number: Any, subject: str) -> tuple[ElementKind, bytes]:
    """Return the common type of an array and a Python number, and the number as one element of it."""
    if isinstance(number, bool):
        choices = [element]
    elif isinstance(number, int):
        wider = (ElementKind.I64, ElementKind.U64) if element not in FLOATING else ()
        choices = [element] * (element is not ElementKind.Bool) + [promoted(element, other) for other in wider]
    elif isinstance(number, float):
        choices = [element] * (element in FLOATING)
    else:
        raise InvalidProblem(f"{subject} is {number!r}, and must be a real number to compare with {name_of(element)}.")
    for common in choices:
        try:
            return common, encode_scalar(number, common, subject, to_infinity=False)
        except InvalidProblem:
            continue
    return ElementKind.F64, encode_scalar(number, ElementKind.F64, subject, to_infinity=False)
