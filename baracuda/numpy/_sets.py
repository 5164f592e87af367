"""Distinct values, sets, searching and counting."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

import baracuda as b

from ..errors import InvalidProblem, Unsupported
from ..transfer import Site
from ._arrays import (
    array,
    arrays,
    axis_in,
    common,
    converted,
    dtype_of,
    flat,
    is_array,
    is_floating,
    only,
    require_cast,
    require_rank,
    shape_of,
)


class UniqueAllResult(NamedTuple):
    values: Any
    indices: Any
    inverse_indices: Any
    counts: Any


class UniqueCountsResult(NamedTuple):
    values: Any
    counts: Any


class UniqueInverseResult(NamedTuple):
    values: Any
    inverse_indices: Any


def _with_one_nan(values: Any, index: Any, inverse: Any, counts: Any) -> tuple[Any, ...]:
    """Merge the NaNs, which come last and in the order of the input."""
    first = Site("unique", values, None).read(b.searchsorted(values, math.nan))
    nans = shape_of(values)[0] - first
    if nans < 2:
        return values, index, inverse, counts
    return (
        values[: first + 1],
        None if index is None else index[: first + 1],
        None if inverse is None else b.clamp(inverse, max=first),
        None if counts is None else b.pad(counts[:first], (0, 1), value=nans),
    )


def unique(
    ar: Any,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
    axis: int | None = None,
    *,
    equal_nan: bool = True,
    sorted: bool = True,
) -> Any:
    """Return the distinct elements in ascending order, or with `axis` the distinct slices. This waits for the GPU.

    >>> [y.tolist() for y in unique([2.0, np.nan, 2.0, np.nan], return_counts=True)]
    [[2.0, nan], [2, 2]]
    """
    ar = array(ar)
    axis = None if axis is None else axis_in("unique", axis, ar)
    axis = None if len(shape_of(ar)) == 1 else axis
    found = b.unique(ar, True, return_inverse, return_counts, axis, return_index=return_index)
    values, *rest = found if isinstance(found, tuple) else (found,)
    inverse, counts, index = (rest.pop(0) if flag else None for flag in (return_inverse, return_counts, return_index))
    results: Sequence[Any] = values, index, inverse, counts
    if equal_nan and axis is None and is_floating(dtype_of(ar)):
        results = _with_one_nan(*results)
    results = tuple(result for result in results if result is not None)
    return results if len(results) > 1 else results[0]


def unique_values(x: Any, /) -> Any:
    """Return the distinct elements in ascending order. Each NaN is distinct, here and in the other `unique_` forms."""
    return unique(x, equal_nan=False)


def unique_counts(x: Any, /) -> UniqueCountsResult:
    """Return the distinct elements, and how often each occurs."""
    return UniqueCountsResult(*unique(x, return_counts=True, equal_nan=False))


def unique_inverse(x: Any, /) -> UniqueInverseResult:
    """Return the distinct elements, and each element's place among them."""
    return UniqueInverseResult(*unique(x, return_inverse=True, equal_nan=False))


def unique_all(x: Any, /) -> UniqueAllResult:
    """Return the distinct elements, where each first occurs, the inverse and the counts."""
    return UniqueAllResult(*unique(x, True, True, True, equal_nan=False))


def _lack_a_common_integer(given: list[Any]) -> bool:
    """Such arrays are compared as int64. Only what both can hold can match, and the rest has the top bit set."""
    return {dtype_of(x).kind for x in given} == {"i", "u"} and np.dtype(np.uint64) in map(dtype_of, given)


def isin(
    element: Any, test_elements: Any, assume_unique: bool = False, invert: bool = False, *, kind: Any = None
) -> Any:
    """Return whether each element is among the test elements."""
    only("isin", "kind", kind, None, "sort", "table")  # These choose NumPy's method, and change no result.
    given = arrays("isin", element, test_elements)
    if not _lack_a_common_integer(given):
        return b.isin(*common("isin", *given), invert=invert)
    x, tests = (converted(x, np.int64) for x in given)
    found = b.logical_and(b.isin(x, tests), b.ge(x, 0))
    return b.logical_not(found) if invert else found


def _kept(x: Any, mask: Any) -> Any:
    return b.repeat_interleave(x, b.cast(mask, "int32"))


def _members(x: Any, assume_unique: bool) -> Any:
    return flat(x) if assume_unique else unique(x)


def union1d(ar1: Any, ar2: Any) -> Any:
    """Return the distinct elements that are in either array."""
    return unique(b.cat([*map(flat, common("union1d", ar1, ar2))]))


def intersect1d(ar1: Any, ar2: Any, assume_unique: bool = False, return_indices: bool = False) -> Any:
    """Return the distinct elements that are in both arrays, and with `return_indices` where each first is in them."""
    given = arrays("intersect1d", ar1, ar2)
    x, y = given if _lack_a_common_integer(given) else common("intersect1d", *given)
    dtype = dtype_of(x) if dtype_of(x) == dtype_of(y) else np.int64
    if not return_indices:
        x = unique_values(x)
        return converted(_kept(x, isin(x, y)), dtype)
    (x, x_index), (y, y_index) = (unique(z, return_index=True, equal_nan=False) for z in (x, y))
    shared = isin(x, y)
    return converted(_kept(x, shared), dtype), _kept(x_index, shared), _kept(y_index, isin(y, x))


def setdiff1d(ar1: Any, ar2: Any, assume_unique: bool = False) -> Any:
    """Return the distinct elements of `ar1` that are not in `ar2`: ascending, or with `assume_unique` as they come."""
    x, y = arrays("setdiff1d", ar1, ar2)
    x = _members(x, assume_unique)
    return _kept(x, isin(x, y, invert=True))


def setxor1d(ar1: Any, ar2: Any, assume_unique: bool = False) -> Any:
    """Return the distinct elements that are in just one of the arrays."""
    x, y = common("setxor1d", *(_members(z, assume_unique) for z in arrays("setxor1d", ar1, ar2)))
    return b.sort_values(b.cat([_kept(x, b.isin(x, y, invert=True)), _kept(y, b.isin(y, x, invert=True))]))


def searchsorted(a: Any, v: Any, side: str = "left", sorter: Any = None) -> Any:
    """Return where each of `v` would go in the sorted vector `a`."""
    a, v, *sorters = arrays("searchsorted", a, v, *([] if sorter is None else [sorter]))
    require_rank("searchsorted", "a", a, 1)
    return b.searchsorted(*common("searchsorted", a, v), side=side, sorter=sorters[0] if sorters else None)


def digitize(x: Any, bins: Any, right: bool = False) -> Any:
    """Return the bin of each element. The edges `bins` rise or fall, which is checked unless they are on a GPU."""
    if not is_array(bins) or isinstance(bins, np.ndarray):
        np.digitize((), bins)
    x, bins = common("digitize", x, bins)
    require_rank("digitize", "bins", bins, 1)
    places, count = b.searchsorted(b.sort_values(bins), x, right=not right), shape_of(bins)[0]
    return b.where(b.gt(bins[:1], bins[-1:])[0, ...], b.rsub(places, count), places) if count else places


def bincount(x: Any, /, weights: Any = None, minlength: int = 0) -> Any:
    """Return how often each integer from 0 up occurs in a vector, or the sum of its weights. This waits for the GPU."""
    x, weights = _samples("bincount", x, weights)
    require_rank("bincount", "x", x, 1)
    return b.bincount(x, None if weights is None else converted(weights, np.float64), minlength)


def _samples(op: str, x: Any, weights: Any) -> Sequence[Any]:
    if weights is None:
        return array(x), None
    x, weights = arrays(op, x, weights)
    require_cast(op, dtype_of(weights), np.dtype(np.float64), "same_kind")
    return x, weights


def histogram(a: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> tuple[Any, Any]:
    """Return the counts of the flattened array, and the bins' edges."""
    if isinstance(bins, str):
        raise Unsupported(f"histogram: bins is {bins!r}, and we have no estimators. Give a number, or the edges.")
    a, weights = _samples("histogram", a, weights)
    hist, edges = b.histogram(a, bins, range=range, weight=weights, density=bool(density))
    return hist if weights is None or density else converted(hist, dtype_of(weights)), edges


def histogram_bin_edges(a: Any, bins: Any = 10, range: Any = None, weights: Any = None) -> Any:
    """Return the edges of `histogram`."""
    return histogram(a, bins, range, weights=weights)[1]


def histogramdd(sample: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> Any:
    """Return the float64 counts of points, and a list of edges. `sample` has a row per point, or lists coordinates."""
    op = "histogramdd"
    if not is_array(sample) or len(shape_of(sample)) != 2:
        is_one = is_array(sample) or not len(sample) or np.isscalar(sample[0])
        sample = b.stack(common(op, *([sample] if is_one else sample)), -1)
    require_rank(op, "sample", sample, 2)
    sample, weights = _samples(op, sample, weights)
    weights = None if weights is None else converted(weights, np.float64)
    hist, edges = b.histogramdd(sample, bins, range=range, weight=weights, density=bool(density))
    return converted(hist, np.float64), [*edges]


def histogram2d(x: Any, y: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> Any:
    """Return `histogramdd` of two coordinates, as the counts and then the edges of each."""
    shape = shape_of(bins) if is_array(bins) else (len(bins),) if isinstance(bins, Sequence) else ()
    if shape == (1,):
        raise InvalidProblem("histogram2d: bins has one entry. Give a number, a pair, or the edges of both axes.")
    hist, edges = histogramdd([x, y], [bins, bins] if shape and shape[0] != 2 else bins, range, density, weights)
    return hist, *edges
