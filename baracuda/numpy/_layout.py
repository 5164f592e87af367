"""Making, joining, padding and rearranging arrays."""

import math
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

import baracuda as b

from ..arrays.layout import one_or_more
from ..errors import InvalidProblem, Unsupported
from ..runtime.driver import parse_device
from ..transfer import Site
from ._arrays import (
    along,
    array,
    arrays,
    as_dtype,
    axes_in,
    axis_in,
    converted,
    deliver,
    dtype_of,
    flat,
    is_array,
    named,
    only,
    require_cast,
    require_rank,
    reshaped,
    shape_of,
)

_PAD_MODES = {
    "constant": "constant",
    "empty": "constant",
    "edge": "replicate",
    "reflect": "reflect",
    "symmetric": "symmetric",
    "wrap": "circular",
}


def asarray(a: Any, dtype: Any = None, *, device: Any = None, copy: bool | None = None) -> Any:
    """Return an array itself, and anything else as NumPy's. With a `device`, return a Tensor there."""
    dtype = None if dtype is None else as_dtype(dtype)
    result = given = a if is_array(a) else np.asarray(a, dtype)
    moves = device is not None and Site("asarray", given, None).layout.device != parse_device(device)
    converts = dtype is not None and dtype != dtype_of(given)
    if copy is False and (moves or converts or given is not a):
        raise InvalidProblem("asarray: copy is False, but another dtype, device or kind of object takes a copy.")
    if device is not None:
        result = b.asarray(given, device)
    return converted(result, dtype) if converts else b.clone(result) if copy and not moves else result


def astype(x: Any, dtype: Any, /, *, copy: bool = True, device: Any = None) -> Any:
    """Return the array in another dtype."""
    return asarray(x, dtype, device=device, copy=copy or None)


def copy(a: Any) -> Any:
    """Return a copy in the same memory order."""
    return b.clone(array(a))


def ascontiguousarray(a: Any, dtype: Any = None) -> Any:
    """Return a row-major array of at least one axis, which may be `a` itself."""
    a = asarray(a, dtype)
    return b.contiguous(a) if shape_of(a) else flat(a)


def _filled(op: str, model: Any, value: Any, dtype: Any, device: Any) -> Any:
    """Return a new array of a shape, or like an array. With no value, it is not set."""
    if value is not None:
        if is_array(value) or not np.isscalar(value):
            raise Unsupported(f"{op}: fill_value is a {type(value).__name__}, and must be a number.")
        value = np.full((), value, dtype).item()
    if is_array(model):
        return b.empty_like(model, dtype=dtype) if value is None else b.full_like(model, value, dtype=dtype)
    device = "cuda" if device is None else device
    return b.empty(model, dtype, device) if value is None else b.full(model, value, dtype=dtype, device=device)


def full(shape: Any, fill_value: Any, dtype: Any = None, order: str = "C", *, device: Any = None) -> Any:
    """Return a Tensor of one value, on the GPU by default."""
    only("full", "order", order, "C")
    dtype = dtype_of(array(fill_value)) if dtype is None else as_dtype(dtype)
    return _filled("full", one_or_more(shape, "full: shape"), fill_value, dtype, device)


def full_like(a: Any, fill_value: Any, dtype: Any = None) -> Any:
    """Return an array of one value, with the kind, shape and device of `a`."""
    a = array(a)
    return _filled("full_like", a, fill_value, dtype_of(a) if dtype is None else as_dtype(dtype), None)


def _constant(op: str, value: int | None) -> tuple[Any, Any]:
    def new(shape: Any, dtype: Any = None, order: str = "C", *, device: Any = None) -> Any:
        only(op, "order", order, "C")
        return _filled(op, one_or_more(shape, f"{op}: shape"), value, as_dtype(dtype), device)

    def like(a: Any, dtype: Any = None) -> Any:
        return full_like(a, value, dtype)

    return named(new, op), named(like, f"{op}_like")


(zeros, zeros_like), (ones, ones_like) = _constant("zeros", 0), _constant("ones", 1)
empty, empty_like = _constant("empty", None)


def eye(N: int, M: int | None = None, k: int = 0, dtype: Any = None, *, device: Any = None) -> Any:
    """Return a Tensor with ones on the diagonal `k`, on the GPU by default."""
    result = zeros((N, N if M is None else M), dtype, device=device)
    corner = result[max(-k, 0) :, max(k, 0) :]
    b.eye(*corner.shape, out=corner)
    return result


def identity(n: int, dtype: Any = None, *, device: Any = None) -> Any:
    """Return `eye(n)`."""
    return eye(n, dtype=dtype, device=device)


def arange(start: Any, /, stop: Any = None, step: Any = 1, dtype: Any = None, *, device: Any = None) -> Any:
    """Return a Tensor of `start + i * step` up to `stop`, on the GPU by default."""
    start, stop = (0, start) if stop is None else (start, stop)
    is_whole = all(isinstance(x, int | np.integer) for x in (start, stop, step))
    dtype = np.dtype(np.int64 if is_whole else np.float64) if dtype is None else as_dtype(dtype)
    if dtype.kind in "iu" and not is_whole:
        raise Unsupported(f"arange: the dtype {dtype} needs a start, a stop and a step that are integers.")
    is_empty = stop < start if step > 0 else stop > start
    return b.arange(start, start if is_empty else stop, step, dtype=dtype, device=device)


def linspace(
    start: Any,
    stop: Any,
    num: int = 50,
    endpoint: bool = True,
    retstep: bool = False,
    dtype: Any = None,
    *,
    device: Any = None,
) -> Any:
    """Return a Tensor of `num` evenly spaced numbers between two numbers, on the GPU by default."""
    wide, steps = np.result_type(dtype_of(start), dtype_of(stop), np.float64), num - bool(endpoint)
    result = b.linspace(start, stop, num + (num >= 0 and not endpoint), dtype=wide, device=device)[:num]
    dtype = np.result_type(start, stop, 1.0) if dtype is None else as_dtype(dtype)
    result = converted(b.floor(result) if dtype.kind in "iu" else result, dtype)
    return (result, (stop - start) / steps if steps > 0 else math.nan) if retstep else result


def _to_join(op: str, given: Any, out: Any, dtype: Any, casting: str) -> list[Any]:
    """Return the arrays in the dtype of the result."""
    parts = [given[i, ...] for i in range(shape_of(given)[0])] if is_array(given) else arrays(op, *given)
    if not parts or (out is not None and dtype is not None):
        raise InvalidProblem(f"{op}: it needs at least one array, and takes out or dtype but not both.")
    dtypes = {*map(dtype_of, parts)}
    target = dtype_of(out) if out is not None else np.result_type(*dtypes) if dtype is None else as_dtype(dtype)
    for source in dtypes:
        require_cast(op, source, target, casting)
    return [converted(x, target) for x in parts]


def concatenate(
    arrays: Any, /, axis: int | None = 0, out: Any = None, *, dtype: Any = None, casting: str = "same_kind"
) -> Any:
    """Join arrays along an axis, or with None flattened."""
    parts = _to_join("concatenate", arrays, out, dtype, casting)
    if axis is None:
        parts, axis = [*map(flat, parts)], 0
    for x in parts:
        require_rank("concatenate", "an array", x, len(shape_of(parts[0])))
    return deliver("concatenate", b.cat(parts, axis_in("concatenate", axis, parts[0])), out)


concat = concatenate


def stack(arrays: Any, axis: int = 0, out: Any = None, *, dtype: Any = None, casting: str = "same_kind") -> Any:
    """Join arrays of one shape along a new axis."""
    return deliver("stack", b.stack(_to_join("stack", arrays, out, dtype, casting), axis), out)


def _stacking(op: str) -> Any:
    def function(tup: Any, *, dtype: Any = None, casting: str = "same_kind") -> Any:
        return getattr(b, op)(_to_join(op, tup, None, dtype, casting))

    return named(function, op)


hstack, vstack, dstack, column_stack = map(_stacking, ("hstack", "vstack", "dstack", "column_stack"))


def append(arr: Any, values: Any, axis: int | None = None) -> Any:
    """Return `concatenate` of the two."""
    return concatenate((arr, values), axis)


def _pairs(name: str, given: Any, rank: int) -> list[list[Any]]:
    """Return a (before, after) for each axis."""
    try:
        return np.broadcast_to(np.array(given, object), (rank, 2)).tolist()  # type: ignore[no-any-return]
    except ValueError:
        raise InvalidProblem(
            f"pad: {name} is {given!r}. Give one, a pair, or a pair for each of {rank} axes."
        ) from None


def pad(array: Any, pad_width: Any, mode: str = "constant", **kwargs: Any) -> Any:
    """Pad each axis. The modes are "constant", "edge", "reflect", "symmetric", "wrap" and "empty".

    >>> pad([1, 2], (1, 2), constant_values=(8, 9)).tolist()
    [8, 1, 2, 9, 9]
    """
    only("pad", "mode", mode, *_PAD_MODES)
    x = asarray(array)
    rank = len(shape_of(x))
    values = _pairs("constant_values", kwargs.pop("constant_values", 0) if mode == "constant" else 0, rank)
    if mode in ("reflect", "symmetric"):
        only("pad", "reflect_type", kwargs.pop("reflect_type", "even"), "even")
    if kwargs:
        raise InvalidProblem(f"pad: the mode {mode!r} takes no {' or '.join(kwargs)}.")
    if isinstance(pad_width, dict):
        by_axis = {axis_in("pad", axis, x): _pairs("pad_width", width, 1)[0] for axis, width in pad_width.items()}
        pad_width = [by_axis.get(axis, [0, 0]) for axis in range(rank)] or 0
    # baracuda.pad starts from the last axis.
    widths = [operator.index(n) for pair in _pairs("pad_width", pad_width, rank)[::-1] for n in pair]
    if min(widths, default=0) < 0:
        raise InvalidProblem(f"pad: pad_width is {pad_width!r}, and no width may be negative.")
    fills: list[Any] = [np.full((), value, dtype_of(x))[()] for pair in values[::-1] for value in pair]
    if mode != "constant" or len({fill.tobytes() for fill in fills}) < 2:
        return b.pad(x, widths, _PAD_MODES[mode], fills[0] if fills and mode == "constant" else None)
    for side in reversed(range(2 * rank)):  # A later axis takes the corners.
        if widths[side] or not side:
            x = b.pad(x, [n * (i == side) for i, n in enumerate(widths)], value=fills[side])
    return x


def flip(m: Any, axis: Any = None) -> Any:
    """Return a copy with some axes reversed, by default all."""
    m = array(m)
    return b.flip(m, axes_in("flip", axis, m))


def fliplr(m: Any) -> Any:
    """Return `flip(m, 1)`."""
    return b.fliplr(array(m))


def flipud(m: Any) -> Any:
    """Return `flip(m, 0)`."""
    return b.flipud(array(m))


def rot90(m: Any, k: int = 1, axes: Sequence[int] = (0, 1)) -> Any:
    """Return a copy that is turned `k` times by 90 degrees."""
    return b.rot90(array(m), k, axes)


def roll(a: Any, shift: Any, axis: Any = None) -> Any:
    """Shift elements along axes, or along the flattened array, and wrap what leaves them."""
    shifts = one_or_more(shift, "roll: shift")
    if axis is None:
        return b.roll(array(a), sum(shifts))
    axes = one_or_more(axis, "roll: axis")
    shifts, axes = shifts * (len(axes) if len(shifts) == 1 else 1), axes * (len(shifts) if len(axes) == 1 else 1)
    return b.roll(array(a), shifts, axes) if axes or shifts else copy(a)


def tile(A: Any, reps: Any) -> Any:
    """Repeat the whole array along each axis."""
    return b.tile(array(A), reps)


def repeat(a: Any, repeats: Any, axis: int | None = None) -> Any:
    """Repeat each element, or each slice along `axis`. An array of counts takes a wait for the GPU."""
    a, repeats = arrays("repeat", array(a), repeats, keep_numbers=True)
    if is_array(repeats):
        require_cast("repeat", dtype_of(repeats), np.dtype(np.int64), "same_kind")
        repeats = converted(repeats, np.int64)
    a, axis = along("repeat", a if shape_of(a) else flat(a), axis)
    return b.repeat_interleave(a, repeats, axis)


def _matrices(m: Any) -> Any:
    """A vector stands for the square matrix of which it is every row."""
    m = array(m)
    return b.tile(m, (*shape_of(m), 1)) if len(shape_of(m)) == 1 else m


def tril(m: Any, k: int = 0) -> Any:
    """Zero what is above the diagonal `k`."""
    return b.tril(_matrices(m), k)


def triu(m: Any, k: int = 0) -> Any:
    """Zero what is below the diagonal `k`."""
    return b.triu(_matrices(m), k)


def diag(v: Any, k: int = 0) -> Any:
    """Return the matrix with a vector on the diagonal `k`, or a copy of that diagonal of a matrix."""
    return b.diag(array(v), k)


def diagflat(v: Any, k: int = 0) -> Any:
    """Return `diag` of the flattened array."""
    return b.diagflat(array(v), k)


def meshgrid(*xi: Any, copy: bool = True, sparse: bool = False, indexing: str = "xy") -> tuple[Any, ...]:
    """Return for each vector a copy that is spread over the grid of all, or with `sparse` that broadcasts to it."""
    only("meshgrid", "indexing", indexing, "xy", "ij")
    vectors, axes = [*map(flat, arrays("meshgrid", *xi))], [*range(len(xi))]
    axes[:2] = axes[:2][:: -1 if indexing == "xy" else 1]
    shape = [shape_of(vectors[i])[0] for i in axes]
    return tuple(
        b.tile(
            reshaped(x, [n if a == axis else 1 for a, n in enumerate(shape)]),
            [1 if a == axis or sparse else n for a, n in enumerate(shape)],
        )
        for x, axis in zip(vectors, axes, strict=True)
    )


def transpose(a: Any, axes: Any = None) -> Any:
    """Return a contiguous copy with the axes in another order, by default reversed."""
    a = array(a)
    return b.permute(a, [*range(len(shape_of(a)))][::-1] if axes is None else axes)


permute_dims = transpose


def moveaxis(a: Any, source: Any, destination: Any) -> Any:
    """Return the `transpose` in which some axes have new places, and the others keep their order."""
    a = array(a)
    sources, places = axes_in("moveaxis", source, a), axes_in("moveaxis", destination, a)
    if len(sources) != len(places):
        raise InvalidProblem(f"moveaxis: source is {source} and destination is {destination}. Give as many of each.")
    order = [axis for axis in range(len(shape_of(a))) if axis not in sources]
    for place, axis in sorted(zip(places, sources, strict=True)):
        order.insert(place, axis)
    return b.permute(a, order)


def swapaxes(a: Any, axis1: int, axis2: int) -> Any:
    """Return the `transpose` that exchanges two axes."""
    a = array(a)
    i, j = axis_in("swapaxes", axis1, a), axis_in("swapaxes", axis2, a)
    return b.permute(a, [{i: j, j: i}.get(axis, axis) for axis in range(len(shape_of(a)))])


def reshape(a: Any, /, shape: Any, order: str = "C") -> Any:
    """Return the elements in another shape, in which one extent may be -1: a view if `a` is contiguous."""
    only("reshape", "order", order, "C")
    a = array(a)
    return reshaped(a, np.broadcast_to(0, shape_of(a)).reshape(shape).shape)


def ravel(a: Any, order: str = "C") -> Any:
    """Return `reshape(a, -1)`."""
    only("ravel", "order", order, "C")
    return flat(array(a))
