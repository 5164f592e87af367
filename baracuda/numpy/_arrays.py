"""What the functions need to know of any kind of array, and NumPy's rules for operands.

NumPy is asked about dtypes and arguments. It never sees an array's elements.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import baracuda

from ..arrays.convert import is_foreign_array, view_of
from ..arrays.frameworks import framework_of
from ..arrays.layout import axis_of, distinct_axes, one_or_more
from ..arrays.tensor import Tensor
from ..arrays.tracers import is_jax
from ..call import in_kind_of
from ..dtypes import element_of, numpy_dtype
from ..errors import AxisError, InvalidProblem, Unsupported
from ..transfer import Site

Dtype = np.dtype[Any]
Shape = tuple[int, ...]
WEAK = (int, float, complex)
"""Numbers of exactly these types take their precision from the arrays."""

_dtypes: dict[Any, Dtype] = {}  # by each framework's own


def named(function: Callable[..., Any], name: str) -> Callable[..., Any]:
    """Name a function from a factory as the attribute of baracuda.numpy that it will be."""
    function.__module__, function.__name__, function.__qualname__ = "baracuda.numpy", name, name
    function.__doc__ = f"Do what `numpy.{name}` does, on any kind of array."
    return function


def _is_known(x: Any) -> bool:
    return framework_of(x.__class__) is not None or is_jax(x)


def is_array(x: Any) -> bool:
    return _is_known(x) or is_foreign_array(x)


def as_dtype(dtype: Any) -> Dtype:
    """Take NumPy's names for a dtype, and baracuda's."""
    try:
        return np.dtype(dtype)  # type: ignore[no-any-return]
    except TypeError:
        return numpy_dtype(element_of(dtype, "The result"))


def dtype_of(x: Any) -> Dtype:
    """Return the dtype of an array or a number."""
    if not _is_known(x):
        return numpy_dtype(view_of(x, "An array").dtype) if is_foreign_array(x) else np.result_type(x)
    if x.dtype not in _dtypes:
        _dtypes[x.dtype] = numpy_dtype(element_of(x.dtype, "An array"))
    return _dtypes[x.dtype]


def is_floating(dtype: Dtype) -> bool:
    """bfloat16 and float8 count."""
    return dtype.kind not in "biuc"


def shape_of(x: Any) -> Shape:
    return tuple(x.shape) if _is_known(x) else view_of(x, "An array").shape


def beside(op: str, like: Any, x: Any, dtype: Any = None) -> Any:
    """Return a number or a list as an array of the kind and device of `like`."""
    host = np.asarray(x, dtype, order="C")
    if like is None or isinstance(like, np.ndarray):
        return host
    site = Site(op, like, None)
    if not site.is_traced:
        site.refuse_capture("a number or a list is copied from the host", "Pass it as an array on the GPU")
    return site.upload(host, f"{op}: an operand")


def arrays(op: str, *operands: Any, keep_numbers: bool = False) -> list[Any]:
    """Return the operands as arrays. Those that are not join the first that is, or else become NumPy's."""
    like, results = next(filter(is_array, operands), None), [*operands]
    if like is None and keep_numbers:  # One must be an array, and a weak number would stop being weak.
        first = next((i for i, x in enumerate(operands) if x.__class__ not in WEAK), 0)
        like = results[first] = np.asarray(operands[first])
    return [x if is_array(x) or (keep_numbers and np.isscalar(x)) else beside(op, like, x) for x in results]


def array(x: Any) -> Any:
    return x if is_array(x) else np.asarray(x)


def converted(x: Any, dtype: Any) -> Any:
    return x if dtype_of(x) == dtype else baracuda.cast(x, dtype, saturate=False)


def common(op: str, *operands: Any) -> list[Any]:
    """Return the operands as arrays of their common dtype, in which no number is weak."""
    given = arrays(op, *operands)
    dtype = np.result_type(*map(dtype_of, given))
    return [converted(x, dtype) for x in given]


def reshaped(x: Any, shape: Sequence[int]) -> Any:
    """Return a view of a contiguous array, and otherwise a copy. `shape` has the same number of elements."""
    if shape_of(x) == tuple(shape):
        return x
    if is_jax(x):
        return x.reshape(shape)
    dense = baracuda.contiguous(x)
    if _is_known(dense) and not isinstance(dense, Tensor):
        return dense.reshape(shape)
    return in_kind_of(x, view_of(dense, "An array").reshape(*shape))


def flat(x: Any) -> Any:
    return reshaped(x, (math.prod(shape_of(x)),))


def axis_in(op: str, axis: Any, x: Any) -> int:
    """Return an axis counted from 0. In NumPy, rank 0 has none."""
    rank = len(shape_of(x))
    if not rank:
        raise AxisError(f"{op}: axis is {axis}, but an array of rank 0 has no axes.")
    return axis_of(axis, rank, f"{op}: axis")


def axes_in(op: str, axis: Any, x: Any) -> list[int]:
    """The same for one axis, several, or with None all."""
    rank = len(shape_of(x))
    if axis is None:
        return [*range(rank)]
    return distinct_axes([axis_in(op, a, x) for a in one_or_more(axis, f"{op}: axis")], rank, f"{op}: axis")


def along(op: str, a: Any, axis: Any) -> tuple[Any, int]:
    """Return the array and its axis, which for None is that of the flattened array."""
    a = array(a)
    return (flat(a), 0) if axis is None else (a, axis_in(op, axis, a))


def require_rank(op: str, name: str, x: Any, *ranks: int) -> None:
    if len(shape_of(x)) not in ranks:
        allowed = " or ".join(map(str, ranks))
        raise InvalidProblem(f"{op}: {name} has the shape {shape_of(x)}, and must have rank {allowed}.")


def only(op: str, name: str, value: Any, *allowed: Any) -> None:
    """Refuse a value of an argument that NumPy has and we lack."""
    if not any(value is choice or (isinstance(value, str) and value == choice) for choice in allowed):
        raise Unsupported(f"{op}: {name} is {value!r}, and we have only {', '.join(map(repr, allowed))}.")


def require_cast(op: str, source: Dtype, target: Dtype, casting: Any) -> None:
    if not np.can_cast(source, target, casting):
        raise Unsupported(f"{op}: {source} cannot be cast to {target} by the rule {casting!r}.")


def deliver(op: str, result: Any, out: Any, casting: str = "same_kind") -> Any:
    """Return the result, or `out` with a copy of it."""
    if out is None:
        return result
    require_cast(op, dtype_of(result), dtype_of(out), casting)
    if shape_of(out) != shape_of(result):
        raise InvalidProblem(f"{op}: out has the shape {shape_of(out)}, but the result has {shape_of(result)}.")
    return baracuda.cast(result, dtype_of(out), saturate=False, out=out)
