"""The histograms and bincount. Weights must have so few bits that their sums are exact in any order."""

import numpy as np

import baracuda as b

from ..harness import FLOATS, NARROW_FLOATS, Case, kind, numbers


def naturals(shape, dtype, below=50, seed=0):
    """Integers from 0. A floating dtype stands for the signed integers of its width."""
    dtype = np.dtype(f"i{np.dtype(dtype).itemsize}" if np.dtype(dtype) in FLOATS else dtype)
    return np.asarray(np.random.default_rng(seed).integers(0, 2 if dtype.kind == "b" else below, shape), dtype)


def for_numpy(x):
    """The samples in a type that NumPy's histograms take, and for which they choose the edges that we do."""
    with np.errstate(invalid="ignore"):
        return x.astype(np.float32) if x.dtype in NARROW_FLOATS else x.astype(np.uint8) if x.dtype == bool else x


def tally(places, bins, weights, axis):
    """Count bin numbers, in all or along an axis. Those outside the bins are skipped."""
    arrays = places, np.ones(places.shape) if weights is None else weights.astype(np.float64)
    places, amounts = (y.ravel() if axis is None else np.moveaxis(y, axis, -1) for y in arrays)
    y = np.empty((*places.shape[:-1], bins))
    for i in np.ndindex(places.shape[:-1]):
        kept = (places[i] >= 0) & (places[i] < bins)
        y[i] = np.bincount(places[i][kept].astype(np.int64), amounts[i][kept], bins)
    return y if axis is None else np.moveaxis(y, -1, axis)


def places_between(x, edges):
    x, edges = numbers(x), numbers(edges)
    return np.where(x == edges[-1], len(edges) - 2, np.searchsorted(edges, x, "right") - 1)


def places_by_formula(x, bins, lo, hi):
    working = np.float32 if x.dtype in FLOATS and x.itemsize <= 4 else np.float64
    with np.errstate(all="ignore"):
        v, lo, hi = x.astype(working), working(lo), working(hi)
        places = np.nan_to_num(np.floor((v - lo) * working(bins) / (hi - lo)), nan=0).astype(np.float64)
    return np.where((v >= lo) & (v <= hi), np.minimum(places, bins - 1), -1)


def _dim(x, axis):
    return None if axis is None else axis % x.ndim - x.ndim


def _fields(shape, axis, y, weights=None):
    return {"output_element": kind(y), "shape": shape, "axis": axis} | (
        {} if weights is None else {"weights_element": kind(weights)}
    )


def _given(*arrays):
    return [x for x in arrays if isinstance(x, np.ndarray)]


def _sums_dtype(weights):
    if weights is None or weights.dtype not in FLOATS:
        return np.int64
    return np.float64 if weights.itemsize == 8 else np.float32


def bincount_case(x, bins, weights=None, axis=None, output=None):
    """The function's result has the default `output`, and it takes no negative values."""
    default = np.int64 if weights is None else np.float32 if weights.dtype == np.float32 else np.float64
    y = tally(x.astype(np.float64), bins, weights, axis).astype(output or default)
    return Case(
        b.BincountPlan,
        b.BincountDescriptor(x.size, bins, kind(x), **_fields(x.shape, axis, y, weights)),
        lambda x, *rest: b.BincountArgs(x, *rest[::-1]),
        _given(x, weights),
        [y],
        lambda *inputs: (b.bincount(*inputs, dim=_dim(x, axis), size=bins),),
    )


def histc_case(x, bins, lo=None, hi=None, axis=None, output=np.int64):
    bounds = (lo, hi)
    if lo is None:
        least, greatest = (float(numbers(x).min()), float(numbers(x).max())) if x.size else (0, 0)
        bounds = (least - 1, greatest + 1) if least == greatest else (least, greatest)
    y = tally(places_by_formula(x, bins, *bounds), bins, None, axis).astype(output)
    return Case(
        b.HistogramPlan,
        b.HistogramDescriptor(x.size, bins, lo, hi, kind(x), **_fields(x.shape, axis, y)),
        b.HistogramArgs,
        [x],
        [y],
        lambda samples: (b.histc(samples, bins, lo or 0, hi or 0, dim=_dim(x, axis)),),
    )


def histogram_case(x, bins, range=None, weights=None, axis=None, with_edges=True, output=None):
    """`bins` is a number, or an array of edges. Those of equal bins are a result if `with_edges`."""
    given = isinstance(bins, np.ndarray)
    edges = bins if given else np.histogram_bin_edges(for_numpy(x), bins, range)
    y = tally(places_between(x, edges), len(edges) - 1, weights, axis).astype(output or _sums_dtype(weights))
    inputs = {name: array for name, array in [("input", x), ("weights", weights), ("edges", bins)] if _given(array)}
    results = {"output": y} | ({"edges": edges} if with_edges and not given else {})
    descriptor = b.HistogramDescriptor(
        x.size,
        len(edges) - 1,
        *(range or (None, None)),
        kind(x),
        binning=b.Binning.GivenEdges if given else b.Binning.EqualEdges,
        edges_element=kind(edges) if given else None,
        **_fields(x.shape, axis, y, weights),
    )

    def function(*arrays):
        named = dict(zip(inputs, arrays, strict=True))
        options = {"range": range, "weight": named.get("weights"), "dim": _dim(x, axis)}
        return b.histogram(arrays[0], named.get("edges", bins), **options)[: len(results)]

    return Case(
        b.HistogramPlan,
        descriptor,
        lambda *arrays: b.HistogramArgs(**dict(zip([*inputs, *results], arrays, strict=True))),
        list(inputs.values()),
        list(results.values()),
        function,
    )


def histogramdd_case(x, bins, ranges=None, weights=None):
    """`bins` has a number or an array of edges for each coordinate. The counts are flat, and the new edges follow."""
    dims, given = x.shape[-1], [isinstance(entry, np.ndarray) for entry in bins]
    ranges = ranges or [None] * dims
    amounts = None if weights is None else weights.astype(np.float64).ravel()
    y, edges = np.histogramdd(for_numpy(x).reshape(-1, dims), bins, ranges, weights=amounts)
    y = y.astype(_sums_dtype(weights)).ravel()
    descriptor = b.HistogramddDescriptor(
        x.size // dims,
        dims,
        [len(entry) - 1 for entry in edges],
        *zip(*(pair or (None, None) for pair in ranges), strict=True),
        kind(x),
        binning=[b.Binning.GivenEdges if is_given else b.Binning.EqualEdges for is_given in given],
        edges_element=[kind(entry) for entry in edges],
        **_fields(x.shape[:-1], None, y, weights),
    )

    def args(x, *arrays):
        arrays = iter(arrays)
        weight = None if weights is None else next(arrays)
        read, output = [next(arrays) for _ in _given(*bins)], next(arrays)
        return b.HistogramddArgs(x, output, weight, [read.pop(0) if is_given else next(arrays) for is_given in given])

    def function(x, *arrays):
        arrays = iter(arrays)
        weight = None if weights is None else next(arrays)
        entries = [next(arrays) if is_given else entry for is_given, entry in zip(given, bins, strict=True)]
        hist, edges = b.histogramdd(x, entries, range=ranges, weight=weight)
        return hist.reshape(-1), *(entry for is_given, entry in zip(given, edges, strict=True) if not is_given)

    written = [entry for is_given, entry in zip(given, edges, strict=True) if not is_given]
    return Case(b.HistogramddPlan, descriptor, args, _given(x, weights, *bins), [y, *written], function)
