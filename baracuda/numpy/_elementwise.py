"""NumPy's universal functions, from a table, and its other elementwise functions."""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import baracuda as b

from ..dtypes import element_of
from ..errors import InvalidProblem, Overlap, Unsupported
from ..promotion import promoted
from ._arrays import (
    WEAK,
    Dtype,
    array,
    arrays,
    as_dtype,
    beside,
    converted,
    deliver,
    dtype_of,
    is_array,
    is_floating,
    named,
    only,
    shape_of,
)

Kernel = Callable[..., Any]

# Once the operands have the dtypes of NumPy's loop, baracuda's function of the same name gives NumPy's result.
_ALIKE = """
    absolute add arccos arccosh arcsin arcsinh arctan arctan2 arctanh bitwise_and bitwise_or bitwise_xor cbrt ceil
    copysign cos cosh deg2rad divide exp exp2 expm1 float_power floor fmax fmin frexp gcd hypot isfinite isinf isnan lcm
    ldexp log log10 log1p log2 logaddexp logaddexp2 logical_and logical_not logical_or logical_xor maximum minimum modf
    multiply negative nextafter rad2deg signbit sin sinh spacing sqrt square subtract tan tanh trunc
""".split()  # noqa: SIM905
_RENAMED = {
    "degrees": "rad2deg",
    "fabs": "abs",
    "invert": "bitwise_not",
    "left_shift": "bitwise_left_shift",
    "power": "pow",
    "radians": "deg2rad",
    "right_shift": "bitwise_right_shift",
    "rint": "round",
}
_COMPARISONS = {
    "equal": "eq",
    "not_equal": "ne",
    "less": "lt",
    "less_equal": "le",
    "greater": "gt",
    "greater_equal": "ge",
}
_ALIASES = """
    abs acos acosh asin asinh atan atan2 atanh bitwise_invert bitwise_left_shift bitwise_not bitwise_right_shift conj
    mod pow true_divide
""".split()  # noqa: SIM905


def _calling(name: str) -> Kernel:
    return lambda *operands, **options: getattr(b, name)(*operands, **options)


def _is_integral(*operands: Any) -> bool:
    return all(dtype_of(x).kind in "biu" for x in operands if is_array(x))


def _dividing(name: str) -> Kernel:
    """Integers divided by zero give 0."""

    def divide(x: Any, y: Any, out: Any = None) -> Any:
        if not _is_integral(x, y) or not (is_array(y) or y == 0):
            return getattr(b, name)(x, y, out=out)
        result = getattr(b, name)(x, y if is_array(y) else 1)
        by_zero = b.eq(y, 0) if is_array(y) else b.ones_like(x, dtype="bool")
        if name == "divmod":
            return tuple(b.where(by_zero, 0, part) for part in result)
        return b.where(by_zero, 0, result, out=out)

    return divide


def _comparing(name: str) -> Kernel:
    def compare(x: Any, y: Any, out: Any = None) -> Any:
        function = getattr(b, name)
        if not (is_array(x) and is_array(y) and {dtype_of(x).name, dtype_of(y).name} == {"int64", "uint64"}):
            return function(x, y, out=out)
        # No dtype holds both. A negative number settles the matter, and the others compare as unsigned.
        signed, sides = (x, (-1, 0)) if dtype_of(x).kind == "i" else (y, (0, -1))
        unsigned = function(converted(x, np.uint64), converted(y, np.uint64))
        return b.where(b.lt(signed, 0), getattr(operator, name)(*sides), unsigned, out=out)

    return compare


def _keeping_nan(name: str) -> Kernel:
    def function(x: Any, *others: Any, out: Any = None) -> Any:
        if not is_array(x):
            x = beside(name, others[0], x, dtype_of(others[0]))
        if not is_floating(dtype_of(x)):
            return getattr(b, name)(x, *others, out=out)
        return b.where(b.isnan(x), x, getattr(b, name)(x, *others), out=out)

    return function


def _reciprocal(x: Any, out: Any = None) -> Any:
    return b.div(1, x, rounding_mode="trunc", out=out) if _is_integral(x) else b.reciprocal(x, out=out)


_KERNELS: dict[str, Kernel] = {
    **{name: _calling(name) for name in _ALIKE},
    **{name: _calling(ours) for name, ours in _RENAMED.items()},
    **{name: _comparing(ours) for name, ours in _COMPARISONS.items()},
    **{name: _dividing(name) for name in ("divmod", "floor_divide", "fmod", "remainder")},
    **{name: _keeping_nan(name) for name in ("heaviside", "sign")},
    "bitwise_count": lambda x, out=None: b.cast(b.popcount(b.abs(x)), "uint8", out=out),
    "conjugate": lambda x, out=None: (b.conj if dtype_of(x).kind == "c" else b.clone)(x, out=out),
    "positive": _calling("clone"),
    "reciprocal": _reciprocal,
}


def _kind_of(x: Any) -> Any:
    return x.__class__ if x.__class__ in WEAK else dtype_of(x)


@functools.lru_cache(maxsize=1024)
def _loop(ufunc: Any, kinds: tuple[Any, ...], dtype: Dtype | None, casting: str) -> tuple[Dtype, ...]:
    """Return the dtypes of the inputs and the results of the loop that NumPy would run."""
    chosen = {} if dtype is None else {"signature": (*[None] * ufunc.nin, *[dtype] * ufunc.nout)}
    try:
        loop: tuple[Dtype, ...] = ufunc.resolve_dtypes((*kinds, *[None] * ufunc.nout), casting=casting, **chosen)
    except TypeError as error:
        raise Unsupported(f"{ufunc.__name__}: {error}") from None
    return loop


@functools.cache
def _widens(source: Dtype, target: Dtype) -> bool:
    wide = element_of(target, "An operand")
    return promoted(element_of(source, "An operand"), wide) is wide


def _in_loop(op: str, operands: Sequence[Any], dtypes: Sequence[Dtype]) -> list[Any]:
    """Return the operands such that a kernel computes in these dtypes.

    Beside an array that has axes and the right dtype, the kernel widens the others itself.
    """
    is_uniform = len(set(dtypes)) == 1
    led = is_uniform and any(is_array(x) and dtype_of(x) == dtypes[0] and shape_of(x) for x in operands)
    results = []
    for x, dtype in zip(operands, dtypes, strict=True):
        if is_array(x):
            results.append(x if led and _widens(dtype_of(x), dtype) else converted(x, dtype))
        elif is_uniform:
            results.append(np.asarray(x, dtype).item())
        else:
            results.append(beside(op, next(filter(is_array, operands)), x, dtype))
    return results


def _apply(name: str, kernel: Kernel, operands: Sequence[Any], outs: Sequence[Any], dtype: Any, casting: str) -> Any:
    ufunc = getattr(np, name)
    operands = arrays(name, *operands, keep_numbers=True)
    loop = _loop(ufunc, tuple(map(_kind_of, operands)), None if dtype is None else as_dtype(dtype), casting)
    inputs, results = loop[: ufunc.nin], loop[ufunc.nin :]
    # An integer is compared exactly, even if the array's dtype cannot hold it.
    if not (name in _COMPARISONS and int in map(type, operands) and _is_integral(*operands)):
        operands = _in_loop(name, operands, inputs)
    if ufunc.nout > 1:
        parts = zip(kernel(*operands), results, outs, strict=True)
        return tuple(deliver(name, converted(part, kind), out, casting) for part, kind, out in parts)
    if outs[0] is not None and dtype_of(outs[0]) == results[0]:
        try:
            return kernel(*operands, out=outs[0])
        except Overlap:  # NumPy gives what it would with no overlap.
            pass
    return deliver(name, converted(kernel(*operands), results[0]), outs[0], casting)


def _universal(name: str, kernel: Kernel) -> Kernel:
    inputs, outputs = getattr(np, name).nin, getattr(np, name).nout

    def function(
        *operands: Any, out: Any = None, where: Any = True, casting: str = "same_kind", dtype: Any = None
    ) -> Any:
        only(name, "where", where, True)
        outs = operands[inputs:] or (out if isinstance(out, tuple) else (out, *[None] * (outputs - 1) * (out is None)))
        if len(operands) < inputs or len(outs) != outputs or (out is not None and len(operands) > inputs):
            raise Unsupported(f"{name}: it takes {inputs} input(s), and then no out or {outputs}.")
        return _apply(name, kernel, operands[:inputs], outs, dtype, casting)

    return named(function, name)


UNIVERSAL = {name: _universal(name, kernel) for name, kernel in _KERNELS.items()}
UNIVERSAL |= {alias: UNIVERSAL[getattr(np, alias).__name__] for alias in _ALIASES}


def _promote(op: str, *operands: Any) -> list[Any]:
    """Return arrays and numbers on which a kernel computes in NumPy's common dtype."""
    given = arrays(op, *operands, keep_numbers=True)
    dtype = np.result_type(*(x if x.__class__ in WEAK else dtype_of(x) for x in given))
    return _in_loop(op, given, [dtype] * len(given))


def where(condition: Any, x: Any = None, y: Any = None, /) -> Any:
    """Return `x` where `condition` is nonzero, and `y` elsewhere."""
    if x is None or y is None:
        raise Unsupported("where: we have only the form with both x and y.")
    condition, x, y = arrays("where", condition, x, y, keep_numbers=True)
    if not is_array(condition):
        condition = beside("where", x if is_array(x) else y, condition)
    if not (is_array(x) or is_array(y)):
        x = b.full_like(condition, x, dtype=np.result_type(x, y))
    return b.where(converted(condition, np.bool), *_promote("where", x, y))


def clip(a: Any, a_min: Any = None, a_max: Any = None, out: Any = None, *, min: Any = None, max: Any = None) -> Any:
    """Return `minimum(maximum(a, min), max)`. A bound may be None."""
    if (a_min is not None or a_max is not None) and (min is not None or max is not None):
        raise InvalidProblem("clip: give a_min and a_max, or min and max, and not both pairs.")
    a, *given = arrays("clip", a, *(x for x in (a_min, a_max, min, max) if x is not None), keep_numbers=True)
    low = None if a_min is None and min is None else given.pop(0)
    high = given.pop() if given else None
    if not is_array(a):
        a = beside("clip", low if is_array(low) else high, a)
    if dtype_of(a).kind in "iu":  # A bound that the dtype cannot reach is none.
        limits = np.iinfo(dtype_of(a))
        low = None if low.__class__ is int and low <= limits.min else low
        high = None if high.__class__ is int and high >= limits.max else high
    if low is None and high is None:
        return deliver("clip", b.clone(a), out)
    if low is None or high is None:
        return UNIVERSAL["minimum"](a, high, out=out) if low is None else UNIVERSAL["maximum"](a, low, out=out)
    if dtype_of(a).kind == "b":
        return UNIVERSAL["minimum"](UNIVERSAL["maximum"](a, low), high, out=out)
    return deliver("clip", b.clamp(*_promote("clip", a, low, high)), out)


def round(a: Any, decimals: int = 0, out: Any = None) -> Any:
    """Round to `decimals` places, with ties to even."""
    a = array(a)
    dtype = dtype_of(a)
    if dtype.kind == "c":
        result = b.complex(b.round(b.real(a), decimals=decimals), b.round(b.imag(a), decimals=decimals))
    elif dtype.kind in "iu":
        result = b.clone(a) if decimals >= 0 else b.cast(b.round(b.cast(a, "float64"), decimals=decimals), dtype)
    else:
        result = b.round(converted(a, np.float16) if dtype.kind == "b" else a, decimals=decimals)
    return deliver("round", result, out)


around = round


def _inexact(x: Any) -> Any:
    return converted(x, np.float64) if _is_integral(x) else x


def isclose(a: Any, b: Any, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False) -> Any:
    """Return whether `abs(a - b) <= atol + rtol * abs(b)`."""
    x, y = arrays("isclose", a, b, keep_numbers=True)
    operands = _promote("isclose", x, _inexact(y) if is_array(y) else y * 1.0)
    return _calling("isclose")(*operands, rtol, atol, equal_nan)


def nan_to_num(x: Any, copy: bool = True, nan: float = 0.0, posinf: Any = None, neginf: Any = None) -> Any:
    """Replace NaN and the infinities, in place unless `copy`."""
    x = array(x)
    out = None if copy else x
    if dtype_of(x).kind == "c":
        return b.complex(*(b.nan_to_num(part(x), nan, posinf, neginf) for part in (b.real, b.imag)), out=out)
    return b.clone(x, out=out) if _is_integral(x) else b.nan_to_num(x, nan, posinf, neginf, out=out)


def angle(z: Any, deg: bool = False) -> Any:
    """Return the arguments of complex numbers."""
    z = array(z)
    if dtype_of(z).kind == "c":
        radians = b.angle(z)
    else:
        radians = UNIVERSAL["arctan2"](0, converted(z, np.float64) if dtype_of(z).kind == "b" else z)
    return b.rad2deg(radians) if deg else radians


def _of_one_array(name: str, prepare: Callable[[Any], Any] = array) -> Kernel:
    def function(x: Any, /, out: Any = None) -> Any:
        return deliver(name, getattr(b, name)(prepare(array(x))), out)

    return named(function, name)


OF_ONE_ARRAY = {
    **{name: _of_one_array(name) for name in ("fix", "imag", "iscomplex", "isneginf", "isposinf", "isreal", "real")},
    **{name: _of_one_array(name, _inexact) for name in ("i0", "sinc")},
}
