"""Copies and padding."""

import numpy as np

import baracuda as b

from ..harness import Case, kind

PAD_MODES = {"constant": "constant", "reflect": "reflect", "replicate": "edge", "circular": "wrap"}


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
