"""Sorting and selection."""

import math
from fractions import Fraction

import ml_dtypes
import numpy as np

import baracuda as b

from ..harness import FLOATS, Case, kind, numbers


def stable_order(x, axis, descending):
    if not descending:
        return np.argsort(numbers(x), axis, kind="stable")
    # Sorting the reversed row and reading that backwards puts NaN first and keeps ties in input order.
    return x.shape[axis] - 1 - np.flip(np.argsort(np.flip(numbers(x), axis), axis, kind="stable"), axis)


def sort_case(x, axis=-1, descending=False, index=np.int32):
    order = stable_order(x, axis, descending).astype(index)
    descriptor = b.SortDescriptor.along(x.shape, axis, descending, kind(x), kind(order))
    dim = axis % x.ndim - x.ndim
    expected = [np.take_along_axis(x, order, axis), order]
    return Case(
        b.SortPlan, descriptor, b.SortArgs, [x], expected, lambda x: b.sort(x, dim, descending, index_dtype=index)
    )


def argsort_case(x, axis=-1, descending=False, index=np.int32):
    order = stable_order(x, axis, descending).astype(index)
    descriptor = b.ArgsortDescriptor.along(x.shape, axis, descending, kind(x), kind(order))
    dim = axis % x.ndim - x.ndim
    return Case(
        b.ArgsortPlan,
        descriptor,
        b.ArgsortArgs,
        [x],
        [order],
        lambda x: (b.argsort(x, dim, descending, index_dtype=index),),
    )


def sort_values_case(x, axis=-1, descending=False):
    case, dim = sort_case(x, axis, descending), axis % x.ndim - x.ndim
    return Case(
        b.SortPlan,
        case.descriptor,
        lambda x, values: b.SortArgs(x, values, None),
        [x],
        case.expected[:1],
        lambda x: (b.sort_values(x, dim, descending),),
    )


def extremes(dtype):
    """The lowest and the highest number of a type."""
    if dtype in FLOATS:
        highest = ml_dtypes.finfo(dtype).max if dtype == ml_dtypes.float8_e4m3fn else np.inf
        return np.array([-highest, highest], dtype)
    return np.array([0, 1] if dtype.kind == "b" else [np.iinfo(dtype).min, np.iinfo(dtype).max], dtype)


def topk_case(x, k, axis=-1, largest=True, index=np.int32, lengths=None, sorted=True):
    order = stable_order(x, axis, largest)
    if lengths is not None:  # Move the columns that do not take part to the end.
        order = np.where(order < np.expand_dims(lengths, axis), order, -1)
        order = np.take_along_axis(order, np.argsort(order < 0, axis, kind="stable"), axis)
    order = order.take(np.arange(k), axis).astype(index)
    values = np.take_along_axis(x, order, axis)
    values[order < 0] = extremes(x.dtype)[0 if largest else 1]

    def by_index(results):
        """The fillers stay where they are, which must be last."""
        columns = np.where(order < 0, x.shape[axis], results[1].astype(np.int64))
        return [np.take_along_axis(y, np.argsort(columns, axis, kind="stable"), axis) for y in results]

    arrange, dim = list if sorted else by_index, axis % x.ndim - x.ndim
    return Case(
        b.TopkPlan,
        b.TopkDescriptor.along(x.shape, axis, k, largest, kind(x), kind(order), sorted=sorted),
        b.TopkArgs if lengths is None else lambda x, lengths, values, indices: b.TopkArgs(x, values, indices, lengths),
        [x] if lengths is None else [x, lengths],
        arrange([values, order]),
        lambda x, lengths=None: b.topk(x, k, dim, largest, sorted, lengths=lengths, index_dtype=index),
        arrange,
    )


def at_ranks(x, ranks, axis, index):
    """The value and the index that one rank per row has in the ascending order."""
    ranks = np.expand_dims(np.broadcast_to(ranks, np.delete(x.shape, axis)), axis)
    columns = np.take_along_axis(stable_order(x, axis, False), ranks, axis).astype(index)
    return [np.take_along_axis(x, columns, axis).squeeze(axis), columns.squeeze(axis)]


def kthvalue_case(x, k_from_0, axis=-1, index=np.int32):
    expected, dim = at_ranks(x, k_from_0, axis, index), axis % x.ndim - x.ndim
    return Case(
        b.KthvaluePlan,
        b.KthvalueDescriptor.along(x.shape, axis, k_from_0, kind(x), kind(expected[1])),
        b.KthvalueArgs,
        [x],
        expected,
        lambda x: b.kthvalue(x, k_from_0 + 1, dim, index_dtype=index),
    )


def count_numbers(x, axis):
    with np.errstate(invalid="ignore"):
        return (~np.isnan(x.astype(np.float64))).sum(axis)


def median_case(x, axis=-1, skip_nan=False, index=np.int32):
    numbers, dim = count_numbers(x, axis), axis % x.ndim - x.ndim
    is_nan = numbers == 0 if skip_nan else numbers < x.shape[axis]
    expected = at_ranks(x, np.where(is_nan, numbers, (numbers - 1) // 2), axis, index)
    return Case(
        b.MedianPlan,
        b.MedianDescriptor.along(x.shape, axis, kind(x), kind(expected[1]), skip_nan=skip_nan),
        b.MedianArgs,
        [x],
        expected,
        lambda x: (b.nanmedian if skip_nan else b.median)(x, dim, index_dtype=index),
    )


def rounded(value, dtype):
    """The element nearest to a Fraction. NumPy's casts from double round some types twice."""
    facts = ml_dtypes.finfo(dtype)
    step = Fraction(2) ** (max(math.frexp(value)[1] - 1, facts.minexp) - facts.nmant)
    return np.array(math.copysign(round(value / step) * step, value)).astype(dtype)


def exact_quantile(row, numbers, q, interpolation, skip_nan):
    """One quantile of a sorted row of floats, in rational arithmetic."""
    nan = np.array(2 ** (8 * row.itemsize - 1) - 1, f"u{row.itemsize}").view(row.dtype)
    if not 0 <= q <= 1:
        return nan
    if numbers == 0 or (numbers < len(row) and not skip_nan):
        return row[numbers, ...]
    precision = np.float32 if row.itemsize < 8 and len(row) <= 2**24 else np.float64
    position = Fraction(float(precision(q)) * (numbers - 1))
    low, high = math.floor(position), math.ceil(position)
    if rank := {"lower": [low], "higher": [high], "nearest": [round(position)]}.get(interpolation):
        return row[rank[0], ...]
    start, end = float(row[low]), float(row[high])
    if start == end:
        return row[low, ...]
    if math.isinf(start) or math.isinf(end):
        return nan if start == -end else row[low if math.isinf(start) else high, ...]
    weight = position - low if interpolation == "linear" else Fraction(1, 2)
    return rounded(Fraction(start) * (1 - weight) + Fraction(end) * weight, row.dtype)


def quantile_case(x, q, axis=-1, interpolation="linear", skip_nan=False):
    """A `q` that is an array goes in the Args. To be right to the bit, neighbours' differences must fit in a double."""
    rows = np.moveaxis(np.take_along_axis(x, stable_order(x, axis, False), axis), axis, -1)
    rows = rows if x.dtype in FLOATS else rows.astype(np.float64)
    numbers, fractions = count_numbers(rows, -1), np.asarray(q).astype(np.float64)
    y = np.empty(fractions.shape + rows.shape[:-1], rows.dtype)
    for j in np.ndindex(fractions.shape):
        for i in np.ndindex(rows.shape[:-1]):
            y[(*j, *i, ...)] = exact_quantile(rows[i], int(numbers[i]), fractions[j], interpolation, skip_nan)
    way, in_args, dim = b.Interpolation[interpolation.title()], isinstance(q, np.ndarray), axis % x.ndim - x.ndim
    named = {"skip_nan": skip_nan, "q_shape": np.shape(q)}
    function = b.nanquantile if skip_nan else b.quantile
    return Case(
        b.QuantilePlan,
        b.QuantileDescriptor.along(x.shape, axis, None if in_args else q, kind(x), way, **named),
        (lambda x, q, y: b.QuantileArgs(x, y, q)) if in_args else b.QuantileArgs,
        [x, q] if in_args else [x],
        [y],
        lambda x, q=q: (function(x, q, dim, interpolation=interpolation),),
    )


def moderate(shape, dtype, nans=0.0, seed=0):
    """Numbers of a few bits and like size, with about the share `nans` of NaNs of either sign if the type has them."""
    rng, dtype = np.random.default_rng(seed), np.dtype(dtype)
    if dtype not in FLOATS:
        return np.asarray(rng.integers(-100 * (dtype.kind == "i"), 2 if dtype.kind == "b" else 100, shape), dtype)
    numbers = rng.integers(-(2**20), 2**20, shape) / 2**13
    return np.where(rng.random(shape) < nans, np.copysign(np.nan, numbers), numbers).astype(dtype)


def backward_case(dy, indices, row_len, axis=-1, op="Topk"):
    """`dy` and `indices` have the axis, even for "Kthvalue". No row may repeat an index that lies inside it."""
    shape = list(dy.shape)
    shape[axis] = row_len + 1  # The last cell takes what is skipped.
    dx = np.zeros(shape, dy.dtype)
    np.put_along_axis(dx, np.where((indices >= 0) & (indices < row_len), indices, row_len), dy, axis)
    dx = dx.take(np.arange(row_len), axis)
    plan, descriptor, args = (getattr(b, f"{op}Backward{part}") for part in ("Plan", "Descriptor", "Args"))
    k = [dy.shape[axis]] if op == "Topk" else []
    inputs = [y.squeeze(axis) if op == "Kthvalue" else y for y in (dy, indices)]
    return Case(plan, descriptor.along(dx.shape, axis, *k, kind(dy), kind(indices)), args, inputs, [dx], None)
