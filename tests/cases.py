"""Each op's reference, in NumPy, and how to ask baracuda for the same."""

import numpy as np

import baracuda as b

from .harness import FLOATS, Case, kind, random_bits

PAD_MODES = {"constant": "constant", "reflect": "reflect", "replicate": "edge", "circular": "wrap"}


def stable_order(x, axis, descending):
    with np.errstate(invalid="ignore"):  # signalling NaNs
        numbers = x.astype(np.float64) if x.dtype in FLOATS else x
    if not descending:
        return np.argsort(numbers, axis, kind="stable")
    # Sorting the reversed row and reading that backwards puts NaN first and keeps ties in input order.
    return x.shape[axis] - 1 - np.flip(np.argsort(np.flip(numbers, axis), axis, kind="stable"), axis)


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


def contiguize_case(x):
    descriptor = b.ContiguizeDescriptor(x.shape, [s // x.itemsize for s in x.strides], 0, kind(x))
    return Case(b.ContiguizePlan, descriptor, b.ContiguizeArgs, [x], [x.copy()], lambda x: (b.contiguous(x),))


def padded(x, low, high, mode, value=0):
    """numpy.pad on the raw elements, with negative widths cropping afterwards."""
    widths = [(max(a, 0), max(z, 0)) for a, z in zip(low, high, strict=True)]
    if mode == "constant":
        y = np.full([n + a + z for n, (a, z) in zip(x.shape, widths, strict=True)], value, x.dtype)
        y[tuple(slice(a, a + n) for n, (a, _) in zip(x.shape, widths, strict=True))] = x
    else:
        y = x
        for axis, width in enumerate(widths):
            y = y.take(np.pad(np.arange(x.shape[axis]), width, PAD_MODES[mode]), axis)
    crops = (slice(-min(a, 0), n + min(z, 0)) for n, a, z in zip(y.shape, low, high, strict=True))
    return y[(*crops, ...)]


def pad_case(x, low, high, mode, value=0):
    value = value if mode == "constant" else 0
    descriptor = b.PadDescriptor(b.PadMode[mode.title()], x.shape, low, high, value, kind(x), crop=True)
    widths = [width for pair in reversed(list(zip(low, high, strict=True))) for width in pair]
    expected = [padded(x, low, high, mode, value)]
    return Case(b.PadPlan, descriptor, b.PadArgs, [x], expected, lambda x: (b.pad(x, widths, mode, value),))


# Cases for the tests that every op shares, given a dtype. Their sizes are odd, so that a 32-bit offset that
# wraps does not land on an identical copy.
SAMPLES = {
    "sort": lambda dtype: sort_case(random_bits((7, 33), dtype)),
    "sort-outer-axis": lambda dtype: sort_case(random_bits((9, 5), dtype), 0, True, np.int64),
    "sort-long": lambda dtype: sort_case(random_bits((3, 1501), dtype)),
    "argsort": lambda dtype: argsort_case(random_bits((5, 301), dtype), descending=True),
    "contiguize": lambda dtype: contiguize_case(random_bits((131, 75), dtype).T),
    "contiguize-gapped": lambda dtype: contiguize_case(random_bits((5, 4099), dtype)[:, ::2]),
    "pad-constant": lambda dtype: pad_case(random_bits((5, 1301), dtype), (1, 3), (1, 1), "constant", 1),
    "pad-reflect": lambda dtype: pad_case(random_bits((45, 67), dtype), (2, 3), (2, 1), "reflect"),
}
