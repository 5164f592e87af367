"""The backwards of pad and repeat, repeat_interleave, arange and linspace."""

from fractions import Fraction

import numpy as np

import baracuda as b

from ..harness import Case, kind

NUMPY_MODES = {"reflect": "reflect", "replicate": "edge", "circular": "wrap", "symmetric": "symmetric"}


def summable(shape, dtype, seed=0):
    """Whole numbers, whose sums in float32 are exact in any order, but not those in 16 bits."""
    parts = np.random.default_rng(seed).integers(-99, 100, (2, *shape))
    return np.asarray(parts[0] + 1j * parts[1] if np.dtype(dtype).kind == "c" else parts[0]).astype(dtype)


def pad_backward_case(dy, shape, low, mode):
    high = [m - n - a for m, n, a in zip(dy.shape, shape, low, strict=True)]
    sums = dy.astype(np.complex128 if dy.dtype.kind == "c" else np.float64)
    for axis, (n, a, z) in enumerate(zip(shape, low, high, strict=True)):
        widths, cells = (max(a, 0), max(z, 0)), np.arange(n)
        cells = (
            np.pad(cells, widths, constant_values=n) if mode == "constant" else np.pad(cells, widths, NUMPY_MODES[mode])
        )
        terms = np.moveaxis(sums, axis, 0)
        sums = np.zeros((n + 1, *terms.shape[1:]), sums.dtype)
        np.add.at(sums, cells[max(-a, 0) :][: len(terms)], terms)
        sums = np.moveaxis(sums[:n], 0, axis)
    descriptor = b.PadBackwardDescriptor(b.PadMode[mode.title()], shape, low, high, kind(dy), crop=True)
    return Case(b.PadBackwardPlan, descriptor, b.PadBackwardArgs, [dy], [rounded(sums, dy.dtype)], None)


def repeat_backward_case(dy, repeats):
    shape = [m // r for m, r in zip(dy.shape, repeats, strict=True)]
    tiles = dy.reshape([n for pair in zip(repeats, shape, strict=True) for n in pair])
    sums = tiles.astype(np.complex128 if dy.dtype.kind == "c" else np.float64).sum(tuple(range(0, tiles.ndim, 2)))
    descriptor = b.RepeatBackwardDescriptor(shape, repeats, kind(dy))
    return Case(b.RepeatBackwardPlan, descriptor, b.RepeatBackwardArgs, [dy], [rounded(sums, dy.dtype)], None)


def rounded(x, dtype):
    with np.errstate(over="ignore"):
        return np.asarray(x).astype(dtype)


def small_counts(length, dtype=np.int64, seed=0):
    return np.random.default_rng(seed).integers(0, 4, length).astype(dtype)


def interleave_case(x, repeats, axis):
    y = np.repeat(x, repeats, axis)
    total = y.shape[axis or 0]
    if isinstance(repeats, int):
        descriptor = b.RepeatInterleaveDescriptor(x.shape, axis, total, kind(x))
        function = lambda x: (b.repeat_interleave(x, repeats, axis),)  # noqa: E731
        return Case(b.RepeatInterleavePlan, descriptor, b.RepeatInterleaveArgs, [x], [y], function)
    return Case(
        b.RepeatInterleavePlan,
        b.RepeatInterleaveDescriptor(x.shape, axis, total, kind(x), kind(repeats), one_count=repeats.size == 1),
        lambda x, repeats, y: b.RepeatInterleaveArgs(x, y, repeats),
        [x, repeats],
        [y],
        lambda x, repeats: (b.repeat_interleave(x, repeats, axis, output_size=total),),
    )


def _line(count, start, step, dtype):
    """Exact values. For a floating type, float64 must hold them."""
    if np.dtype(dtype).kind in "iu":
        return np.array([int(start + i * step) % 2**64 for i in range(count)], np.uint64).astype(dtype)
    return rounded(start + np.arange(count) * (step if isinstance(step, complex) else float(step)), dtype)


def arange_case(count, start, step, dtype):
    y = _line(count, start, step, dtype)
    return Case(b.ArangePlan, b.ArangeDescriptor(count, start, step, kind(y)), b.ArangeArgs, [], [y], None)


def linspace_case(count, start, end, dtype):
    span = Fraction(end - start) if isinstance(end - start, int) else end - start
    y = _line(count, start, span / max(count - 1, 1), dtype)
    return Case(b.LinspacePlan, b.LinspaceDescriptor(count, start, end, kind(y)), b.LinspaceArgs, [], [y], None)
