"""histogram, histc and histogramdd."""

import functools
import itertools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...arrays.convert import is_foreign_array
from ...arrays.layout import Layout, extent
from ...call import Function, Whole, out_pair
from ...dtypes import FLOATING, exactly, python_number, real_number
from ...enums import Binning, ElementKind
from ...errors import InvalidProblem
from ...plan import MAX_RANK
from ...runtime import faults
from ...transfer import Site
from ..layout.contiguize import call_densely
from ..sort.base import Shape, optional_axis, optional_dim
from .base import binned, count_element, sample_fields
from .histogram_plans import (
    HistogramddDescriptor,
    HistogramddPlan,
    HistogramDescriptor,
    HistogramPlan,
    edges_element_for,
)

Bounds = tuple[float, float] | tuple[None, None]


class Histogram(NamedTuple):
    hist: Any
    bin_edges: Any


def bounds_of(op: str, pair: Any) -> Bounds:
    if pair is None:
        return None, None
    bounds = tuple(pair) if isinstance(pair, Iterable) else ()
    if len(bounds) != 2:
        raise InvalidProblem(f"{op}: a range is {pair!r}, and must be a pair (lower, upper).")
    return real_number(bounds[0], f"{op}: the lower bound"), real_number(bounds[1], f"{op}: the upper bound")


def is_many(x: Any) -> bool:
    """Return whether `x` is a sequence or an array with an axis, rather than one number."""
    if isinstance(x, Sequence):
        return not isinstance(x, str)
    return is_foreign_array(x) and getattr(x, "shape", None) != ()


def _edges(op: str, bins: Any, input: Any, stream: Any) -> Any:
    """Return edges as an array. A sequence is checked here, and put beside the input."""
    if not isinstance(bins, Sequence):
        return bins
    numbers: list[Any] = [python_number(edge, f"{op}: an edge") for edge in bins]
    host, site = np.array(numbers), Site(op, input, stream)
    _bins_between(op, host.shape)
    for i, (before, edge) in enumerate(itertools.pairwise(numbers[:1] + numbers)):
        real_number(edge, f"{op}: an edge")
        if not before <= edge:
            raise InvalidProblem(f"{op}: {faults.EDGES.format(i)}.")
    if not site.is_traced:
        site.refuse_capture("a sequence of edges is copied from the host", "Pass them as an array on the GPU")
    return site.upload(host, f"{op}: an edge")


def _bins_between(op: str, edges: Shape) -> int:
    if len(edges) != 1 or edges[0] < 2:
        raise InvalidProblem(f"{op}: the edges have the shape {edges}, and must be one row of at least 2.")
    return edges[0] - 1


def _result_element(
    op: str, shape: Shape, dim: int | None, weights: Layout | None, density: bool, out: Layout | None
) -> ElementKind:
    if density:
        return out.element if out else ElementKind.F64
    if not weights:
        return count_element(op, out, shape, dim)
    if out:
        return out.element
    if weights.element not in FLOATING:
        return ElementKind.I64
    return ElementKind.F64 if weights.element is ElementKind.F64 else ElementKind.F32


def _prepare(
    op: str, layouts: list[Any], bins: int | None, dim: int | None, density: bool, bounds: Bounds, _: str
) -> Whole:
    x, weights, edges, out = layouts
    binning, element = Binning.EqualEdges, edges.element if edges else edges_element_for(x.element)
    if bins is None:
        binning, bins = Binning.GivenEdges, _bins_between(op, edges.shape)
    result = _result_element(op, x.shape, dim, weights, density, out)
    descriptor = HistogramDescriptor(
        num_bins=bins,
        lo=bounds[0],
        hi=bounds[1],
        element=x.element,
        output_element=result,
        binning=binning,
        edges_element=element,
        density=density,
        **sample_fields(op, x.shape, dim, weights),
    )
    results = [((bins + 1,), element), (binned(x.shape, optional_axis(op, dim, x.shape), bins), result)]
    return Whole(results[binning is Binning.GivenEdges :], HistogramPlan(descriptor, op=op))


_IN_EQUAL_BINS = Function("histogram", ("input", "weight", "out[1]", "out[0]"), _prepare, 2)
_BETWEEN_EDGES = Function("histogram", ("input", "weight", "bins", "out[0]"), _prepare, 3)


def histogram(
    input: Any,
    bins: Any = 100,
    *,
    range: Sequence[float] | None = None,
    weight: Any = None,
    density: bool = False,
    dim: int | None = None,
    out: tuple[Any, Any] | None = None,
    stream: Any = None,
) -> Histogram:
    """Return the number of samples in each bin, and the bins' edges, exactly as `numpy.histogram` does.

    Bin i is from edge i up to edge i + 1, and the last has both its edges. NaN is in none. `bins` is either the
    edges, or a number of equal bins over `range`, which by default is from the least sample to the greatest.
    With `dim`, each row along that axis is counted into the same bins, which take the axis's place.

    Counts are int64. With `weight`, in the shape of `input`, a bin has the sum of its weights. `density` divides by
    the bin's width and the row's total, and gives float64.

    >>> import numpy as np
    >>> x = np.array([[0, 1, 1, 4], [2, 3, 4, 4]])
    >>> [y.tolist() for y in histogram(x, 2)]
    [[3, 5], [0.0, 2.0, 4.0]]
    >>> histogram(x, [0, 1, 3], dim=1).hist.tolist()
    [[1, 2], [0, 2]]
    """
    op = "histogram"
    hist, edges = (None, None) if out is None else out_pair(op, out, "hist, bin_edges")
    options = optional_dim(op, dim), bool(density), *exactly(bounds_of(op, range))
    if bins.__class__ is int or not is_many(bins):
        count = extent(bins, f"{op}: bins", least=1)
        return Histogram(*call_densely(_IN_EQUAL_BINS, (input, weight, edges, hist), (count, *options), stream)[::-1])
    if edges is not None and edges is not bins:
        raise InvalidProblem(f"{op}: edges that are given are returned themselves, so out[1] must be None.")
    edges = _edges(op, bins, input, stream)
    return Histogram(call_densely(_BETWEEN_EDGES, (input, weight, edges, hist), (None, *options), stream)[0], edges)


def _prepare_histc(op: str, layouts: list[Any], bins: int, dim: int | None, lo: float, hi: float) -> Whole:
    x, out = layouts
    result = count_element(op, out, x.shape, dim)
    descriptor = HistogramDescriptor(
        num_bins=bins,
        lo=None if lo == hi else lo,
        hi=None if lo == hi else hi,
        element=x.element,
        output_element=result,
        allow_infinite=False,
        **sample_fields(op, x.shape, dim, None),
    )
    return Whole([(binned(x.shape, optional_axis(op, dim, x.shape), bins), result)], HistogramPlan(descriptor, op=op))


_HISTC = Function("histc", ("input", "out"), _prepare_histc)


def histc(
    input: Any,
    bins: int = 100,
    min: float = 0,
    max: float = 0,
    *,
    dim: int | None = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Count each sample v from `min` to `max` into bin `floor((v - min) * bins / (max - min))`, or else the last.

    If `min` equals `max`, the range is from the least sample to the greatest. The formula is worked in float32 for
    floating types of up to 32 bits and otherwise in float64, so next to an edge it can differ from `histogram`.

    Counts are int64, where PyTorch rounds them to the input's dtype. A floating `out` is taken if it holds the
    number of samples exactly. `dim` is as for `histogram`.

    >>> import numpy as np
    >>> histc(np.array([1.0, 2.0, 1.0, 7.0]), 4, 0, 3).tolist()
    [0, 2, 1, 0]
    """
    options = extent(bins, "histc: bins", least=1), optional_dim("histc", dim), *bounds_of("histc", (min, max))
    return call_densely(_HISTC, (input, out), options, stream)[0]


def _prepare_dd(
    op: str, layouts: list[Any], counts: tuple[int | None, ...], density: bool, ranges: tuple[Bounds, ...], _: str
) -> Whole:
    x, weights, *others = layouts
    given, shape = iter(others), x.shape[:-1]
    grid: list[tuple[int, Binning, ElementKind]] = []
    for count, (lo, _hi) in zip(counts, ranges, strict=True):
        if count is None:
            edges = next(given)
            grid.append((_bins_between(op, edges.shape), Binning.GivenEdges, edges.element))
        else:  # NumPy keeps the samples' type only for a range that comes from them.
            from_samples = lo is None and x.numel
            grid.append((count, Binning.EqualEdges, edges_element_for(x.element) if from_samples else ElementKind.F64))
    bins, binning, elements = zip(*grid, strict=True)
    result = _result_element(op, shape, None, weights, density, None)
    descriptor = HistogramddDescriptor(
        ndim=len(bins),
        num_bins=bins,
        lo=[lo for lo, _hi in ranges],
        hi=[hi for _lo, hi in ranges],
        element=x.element,
        output_element=result,
        binning=binning,
        edges_element=elements,
        density=density,
        **sample_fields(op, shape, None, weights, MAX_RANK - 1),
    )
    written = [((n + 1,), element) for n, way, element in grid if way is Binning.EqualEdges]
    return Whole([*written, (bins, result)], HistogramddPlan(descriptor, op=op))


@functools.cache
def _histogramdd_function(given: int, written: int) -> Function:
    return Function("histogramdd", ("input", "weight", *["bins"] * given, *[""] * written, ""), _prepare_dd, 2 + given)


def _per_coordinate(name: str, entries: list[Any], dims: int) -> list[Any]:
    if len(entries) != dims:
        raise InvalidProblem(f"histogramdd: {name} is for {len(entries)} coordinate(s), but the samples have {dims}.")
    return entries


def _ranges(op: str, ranges: Any, dims: int) -> tuple[Bounds, ...]:
    entries = [None] * dims if ranges is None else list(ranges) if is_many(ranges) else [ranges]
    if not any(entry is None or is_many(entry) for entry in entries):
        entries = [entries[i : i + 2] for i in range(0, len(entries), 2)]
    return tuple(bounds_of(op, entry) for entry in _per_coordinate("range", entries, dims))


def histogramdd(
    input: Any, bins: Any, *, range: Any = None, weight: Any = None, density: bool = False, stream: Any = None
) -> Histogram:
    """Return the `histogram` of points whose coordinates lie along the last axis, and a tuple of each one's edges.

    `bins` is one number for all the coordinates, or a sequence with a number or the edges for each. `range` has two
    numbers for each, in one sequence as in PyTorch or in pairs as in NumPy, where a pair may be None. A point with any
    coordinate in no bin is dropped. `weight` has the shape of `input` less its last axis.

    >>> import numpy as np
    >>> hist, edges = histogramdd(np.array([[0, 0], [1, 9], [2, 9]]), [2, [0, 5, 10]])
    >>> hist.tolist(), [y.tolist() for y in edges]
    ([[1, 0], [0, 2]], [[0.0, 1.0, 2.0], [0, 5, 10]])
    """
    op = "histogramdd"
    shape = Site(op, input, stream).layout.shape
    if len(shape) < 2 or not shape[-1]:
        raise InvalidProblem(f"{op}: input has the shape {shape}, and needs an axis of points and one of coordinates.")
    entries = _per_coordinate("bins", list(bins) if is_many(bins) else [bins] * shape[-1], shape[-1])
    counts = tuple(None if is_many(entry) else extent(entry, f"{op}: bins", least=1) for entry in entries)
    options = counts, bool(density), *exactly(_ranges(op, range, shape[-1]))
    given = [_edges(op, entry, input, stream) for entry, count in zip(entries, counts, strict=True) if count is None]
    written = len(counts) - len(given)
    arrays = input, weight, *given, *[None] * (written + 1)
    *made, hist = call_densely(_histogramdd_function(len(given), written), arrays, options, stream)
    return Histogram(hist, tuple((given if count is None else made).pop(0) for count in counts))
