"""What we know about each element type, and how other libraries name it."""

import functools
import sys
from collections.abc import Hashable
from typing import Any, NamedTuple

import numpy as np

from .enums import ElementKind
from .errors import InvalidProblem, Unsupported


class _Facts(NamedTuple):
    name: str  # in NumPy, ml_dtypes, PyTorch and CuPy alike, for the types that they have
    bits: int
    dlpack_code: int | None


FACTS = {
    ElementKind.F16: _Facts("float16", 16, 2),
    ElementKind.Bf16: _Facts("bfloat16", 16, 4),
    ElementKind.F32: _Facts("float32", 32, 2),
    ElementKind.F32Strict: _Facts("strict float32", 32, None),
    ElementKind.F64: _Facts("float64", 64, 2),
    ElementKind.S8: _Facts("int8", 8, 0),
    ElementKind.U8: _Facts("uint8", 8, 1),
    ElementKind.I32: _Facts("int32", 32, 0),
    ElementKind.I64: _Facts("int64", 64, 0),
    ElementKind.Bool: _Facts("bool", 8, 6),
    ElementKind.Fp8E4M3: _Facts("float8_e4m3fn", 8, 10),
    ElementKind.Fp8E5M2: _Facts("float8_e5m2", 8, 12),
    # The int4 of ml_dtypes and of PyTorch takes a byte per element, so these match neither.
    ElementKind.S4: _Facts("packed int4", 4, None),
    ElementKind.U4: _Facts("packed uint4", 4, None),
    ElementKind.Bin: _Facts("packed bits", 1, None),
    ElementKind.Complex32: _Facts("complex64", 64, 5),
    ElementKind.Complex64: _Facts("complex128", 128, 5),
    ElementKind.I16: _Facts("int16", 16, 0),
    ElementKind.U16: _Facts("uint16", 16, 1),
    ElementKind.U32: _Facts("uint32", 32, 1),
    ElementKind.U64: _Facts("uint64", 64, 1),
}
_BY_NAME = {facts.name: element for element, facts in FACTS.items()}

COMPLEX = frozenset({ElementKind.Complex32, ElementKind.Complex64})
REAL = frozenset(element for element, facts in FACTS.items() if facts.dlpack_code is not None) - COMPLEX
FLOATING = frozenset(element for element in REAL if "float" in FACTS[element].name)
INTEGRAL = REAL - FLOATING  # with Bool
NIBBLES = frozenset({ElementKind.S4, ElementKind.U4})
NUMBERS = (float, int, complex, np.generic)


def name_of(element: ElementKind) -> str:
    return FACTS[element].name


def bits_of(element: ElementKind) -> int:
    return FACTS[element].bits


def element_of(dtype: Any, subject: str) -> ElementKind:
    """Return the kind for a kind, a name, or a NumPy or PyTorch dtype. `subject` opens any message."""
    if isinstance(dtype, ElementKind):
        return dtype
    # A NumPy dtype of the other byte order prints as ">f4", and so is not found.
    name = str(np.dtype(dtype) if isinstance(dtype, type) else dtype).removeprefix("torch.")
    if name not in _BY_NAME:
        known = ", ".join(sorted(map(name_of, REAL | COMPLEX)))
        raise Unsupported(f"{subject} has the dtype {name}, which we lack. Convert it to one of: {known}.")
    return _BY_NAME[name]


@functools.cache
def numpy_dtype(element: ElementKind) -> np.dtype[Any]:
    """Return the NumPy dtype of a type of 8 bits or more."""
    if element in (ElementKind.Bf16, ElementKind.Fp8E4M3, ElementKind.Fp8E5M2):
        import ml_dtypes  # noqa: F401  It teaches NumPy their names, and is slow to import.

    return np.dtype(name_of(element).removeprefix("strict "))


def python_number(value: Any, subject: str) -> int | float | complex:
    """Return a number, a NumPy scalar or an array of rank 0 as one of Python's own numbers."""
    number = value
    if getattr(value, "shape", None) == ():
        if getattr(value, "requires_grad", False) and sys.modules["torch"].is_grad_enabled():
            raise InvalidProblem(f"{subject} requires grad, which a number cannot carry. Pass its detach().")
        number = value.item()
    if not isinstance(number, (int, float, complex)):
        raise InvalidProblem(f"{subject} is {value!r}, and must be a number.")
    return number


def real_number(value: Any, subject: str) -> float:
    number = python_number(value, subject)
    if isinstance(number, complex) or (abs(number) > sys.float_info.max and isinstance(number, int)):
        raise InvalidProblem(f"{subject} is {value!r}, and must be a real number that float64 can hold.")
    return float(number)


def exactly(options: Any) -> tuple[Any, str]:
    """Return numbers in a form that keeps 0, 0.0 and -0.0 apart in a cache."""
    return options, repr(options)


def scalar_key(value: Any, subject: str) -> Hashable:
    """Return a number in a form that is equal only to those with the same bits, be they a zero's or a NaN's."""
    if value.__class__ is int or (value.__class__ is float and abs(value) > 0):
        return value
    number = python_number(value, subject)
    if isinstance(number, int):
        return number
    array = np.asarray(value if isinstance(value, np.generic | np.ndarray) and value.dtype != object else number)
    return array.dtype, array.tobytes()


def scalar_of(key: Any) -> Any:
    """Undo `scalar_key`."""
    if not isinstance(key, tuple):
        return key
    return np.frombuffer(key[1], key[0])[0]


def encode_scalar(value: Any, element: ElementKind, subject: str, *, to_infinity: bool) -> bytes:
    """Return `value` as one element. Floats round to nearest and integers toward zero.

    A value out of range is refused, unless `to_infinity` lets a finite one round to infinity. A NumPy scalar of the
    type keeps its bits. A 4-bit element is the low half of a byte.
    """
    number: Any = python_number(value, subject)
    try:
        if element in NIBBLES:
            if not 0 <= int(number) + 8 * (element is ElementKind.S4) < 16:
                raise OverflowError
            return bytes([int(number) & 15])
        dtype = numpy_dtype(element)
        if isinstance(value, np.generic | np.ndarray) and value.dtype == dtype:
            return value.tobytes()
        if dtype.kind in "iu":
            return np.array(int(number), dtype).tobytes()
        wide = np.array(complex(number) if element in COMPLEX else float(number))
        with np.errstate(all="ignore"):
            rounded = wide.astype(dtype)
        overflowed = np.isfinite(wide) and np.isinf(rounded) and not to_infinity
        # float8_e4m3fn has no infinity, and gives NaN for what is too large.
        if not overflowed and (np.isnan(wide) or not np.isnan(rounded)):
            return rounded.tobytes()
    except (OverflowError, TypeError, ValueError):
        pass
    raise InvalidProblem(f"{subject} is {number!r}, which is outside the range of {name_of(element)}.")
