"""Sorting, selection and order statistics."""

import math
from typing import Any

import numpy as np

import baracuda as b

from ..arrays.convert import view_of
from ..arrays.layout import one_or_more
from ..arrays.tracers import is_tracer
from ..errors import InvalidProblem, Unsupported
from ._arrays import (
    WEAK,
    along,
    array,
    arrays,
    axes_in,
    axis_in,
    converted,
    deliver,
    dtype_of,
    is_array,
    is_floating,
    named,
    only,
    reshaped,
    shape_of,
)

_KINDS = (None, "quicksort", "mergesort", "heapsort", "stable")  # A stable sort is a right answer to each.
_PICKS: dict[str, Any] = {"lower": math.floor, "higher": math.ceil, "nearest": round}


def _rows(op: str, a: Any, axis: Any, kind: Any, order: Any) -> tuple[Any, int]:
    only(op, "kind", kind, *_KINDS)
    only(op, "order", order, None)
    return along(op, a, axis)


def sort(
    a: Any, axis: Any = -1, kind: Any = None, order: Any = None, *, stable: Any = None, descending: bool = False
) -> Any:
    """Return a sorted copy. Every sort is stable.

    >>> sort([[3, 1], [2, 5]], axis=None).tolist()
    [1, 2, 3, 5]
    """
    return b.sort_values(*_rows("sort", a, axis, kind, order), descending)


def argsort(
    a: Any, axis: Any = -1, kind: Any = None, order: Any = None, *, stable: Any = None, descending: bool = False
) -> Any:
    """Return the indices of the stable sort."""
    a = array(a)
    return b.argsort(*_rows("argsort", a if shape_of(a) else reshaped(a, (1,)), axis, kind, order), descending)


def _partitioned(op: str, a: Any, kth: Any, axis: Any, kind: Any, order: Any) -> tuple[Any, int]:
    only(op, "kind", kind, "introselect")
    a, axis = _rows(op, a, axis, None, order)
    shape = shape_of(a)
    for k in one_or_more(kth, f"{op}: kth"):
        if 0 not in shape and not -shape[axis] <= k < shape[axis]:
            raise InvalidProblem(f"{op}: kth is {k}, which is outside an axis of {shape[axis]}.")
    return a, axis


def partition(a: Any, kth: Any, axis: Any = -1, kind: str = "introselect", order: Any = None) -> Any:
    """Return a copy with each `kth` element in its sorted place. It is the whole sort; `baracuda.topk` does less."""
    return b.sort_values(*_partitioned("partition", a, kth, axis, kind, order))


def argpartition(a: Any, kth: Any, axis: Any = -1, kind: str = "introselect", order: Any = None) -> Any:
    """Return the indices of `partition`."""
    return b.argsort(*_partitioned("argpartition", a, kth, axis, kind, order))


def _ranks(key: Any) -> Any:
    """Return how many elements of its row are less than each."""
    return b.searchsorted(b.sort_values(key), key)


def lexsort(keys: Any, axis: int = -1) -> Any:
    """Return the indices that sort by the last key, then by the one before, and so on.

    >>> lexsort(([5, 4, 3], [1, 0, 1])).tolist()
    [1, 2, 0]
    """
    op = "lexsort"
    keys = [keys[i, ...] for i in range(shape_of(keys)[0])] if is_array(keys) else arrays(op, *keys)
    shapes = {shape_of(key) for key in keys}
    if len(shapes) != 1:
        raise InvalidProblem(f"{op}: the keys have the shapes {sorted(shapes)}. Give one or more, of one shape.")
    (shape,) = shapes
    if len(keys) == 1 or not shape:
        return b.argsort(keys[0], axis)
    axis, last = axis_in(op, axis, keys[0]), len(shape) - 1
    swap = [{axis: last, last: axis}.get(a, a) for a in range(len(shape))]
    combined, *others = (key if axis == last else b.permute(key, swap) for key in keys)
    for key in others:  # Two ranks fit one integer, whose order is that of the pair.
        minor = _ranks(combined)
        if shape[axis] ** 2 > np.iinfo(dtype_of(minor)).max:
            raise Unsupported(f"{op}: pairs of ranks in a row of {shape[axis]} do not fit {dtype_of(minor)}.")
        combined = b.add(minor, _ranks(key), alpha=shape[axis])
    return b.argsort(combined) if axis == last else b.permute(b.argsort(combined), swap)


def _fractions(op: str, q: Any, whole: int) -> Any:
    """Return `q / whole` in float64: as a checked NumPy array, unless to read it would take a wait."""
    if is_tracer(q) or (is_array(q) and view_of(q, f"{op}: q").device != "cpu"):
        return b.div(converted(q, np.float64), whole)
    q = np.asarray(view_of(q, f"{op}: q").numpy() if is_array(q) else q)
    if not ((q >= 0) & (q <= whole)).all():
        raise InvalidProblem(f"{op}: q is {q.tolist()}, and each must be from 0 to {whole}.")
    return np.asarray(q.astype(np.float64) / whole)


def _rows_to_reduce(op: str, a: Any, axis: Any, keepdims: bool) -> tuple[Any, int, list[int]]:
    """Return the array with its reduced axes as one, that axis, and the shape of a reduction."""
    shape, axes = shape_of(a), axes_in(op, axis, a)
    kept = [i for i in range(len(shape)) if i not in axes]
    result = [1 if i in axes else n for i, n in enumerate(shape)] if keepdims else [shape[i] for i in kept]
    if len(axes) == 1:
        return a, axes[0], result
    ordered = b.permute(a, kept + sorted(axes)) if kept != [*range(len(kept))] else a
    return reshaped(ordered, [*(shape[i] for i in kept), math.prod(shape[i] for i in axes)]), len(kept), result


def _picked(op: str, rows: Any, axis: int, fractions: Any, method: str) -> Any:
    """Return quantiles of 64-bit integers that are elements, which a float64 would round."""
    if not isinstance(fractions, np.ndarray):
        raise Unsupported(f"{op}: the method {method!r} on 64-bit integers needs a q that is on the host.")
    places = [_PICKS[method](q * (shape_of(rows)[axis] - 1)) for q in fractions.ravel().tolist()]
    return b.stack([b.kthvalue(rows, k + 1, axis).values for k in places])


def _quantile(op: str, a: Any, q: Any, axis: Any, out: Any, method: str, keepdims: bool, weights: Any) -> Any:
    only(op, "method", method, "linear", "midpoint", *_PICKS)
    only(op, "weights", weights, None)
    a, fractions = array(a), _fractions(op, q, 100 if "percentile" in op else 1)
    dtype, lead = dtype_of(a), shape_of(fractions)
    rows, axis, shape = _rows_to_reduce(op, a, axis, keepdims)
    if dtype.kind == "c":
        raise Unsupported(f"{op}: a has the dtype {dtype}, and must be real.")
    if method == "linear" and op.endswith("quantile") and dtype_of(array(q)).kind in "iu":
        method = "lower"  # The ends are elements, and NumPy keeps their dtype.
    if method not in _PICKS:
        strong = () if q.__class__ in WEAK else (dtype_of(array(q)),)
        dtype = np.result_type(dtype, *strong) if is_floating(dtype) else np.dtype(np.float64)
    if dtype.kind in "iu" and dtype.itemsize == 8 and 0 not in lead:
        result = _picked(op, rows, axis, fractions, method)
    else:
        # For narrower floats, baracuda.quantile would round the position as PyTorch does.
        rows = converted(rows, np.float64) if is_floating(dtype_of(a)) else rows
        function = b.nanquantile if op.startswith("nan") else b.quantile
        result = function(rows, reshaped(fractions, (math.prod(lead),)), axis, interpolation=method)
    return deliver(op, reshaped(converted(result, dtype), [*lead, *shape]), out)


def _quantile_function(op: str) -> Any:
    def function(
        a: Any,
        q: Any,
        axis: Any = None,
        out: Any = None,
        overwrite_input: bool = False,
        method: str = "linear",
        keepdims: bool = False,
        *,
        weights: Any = None,
    ) -> Any:
        return _quantile(op, a, q, axis, out, method, keepdims, weights)

    return named(function, op)


def _median_function(op: str, ours: str) -> Any:
    def function(
        a: Any, axis: Any = None, out: Any = None, overwrite_input: bool = False, keepdims: bool = False
    ) -> Any:
        rows, axis, shape = _rows_to_reduce(op, array(a), axis, keepdims)
        return deliver(op, reshaped(getattr(b, ours)(rows, 0.5, axis, interpolation="midpoint"), shape), out)

    return named(function, op)


quantile, nanquantile = _quantile_function("quantile"), _quantile_function("nanquantile")
percentile, nanpercentile = _quantile_function("percentile"), _quantile_function("nanpercentile")
median, nanmedian = _median_function("median", "quantile"), _median_function("nanmedian", "nanquantile")
