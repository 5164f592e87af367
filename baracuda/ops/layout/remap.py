"""The functions that rearrange one array."""

import functools
from collections.abc import Sequence
from typing import Any

from ...arrays.layout import axis_of, distinct_axes, extent, extents, integer, one_or_more, permutation
from ...arrays.views import View
from ...call import call
from ...errors import InvalidProblem
from .remap_plans import RepeatDescriptor, RepeatPlan, RollDescriptor, RollPlan
from .staging import NotContiguous, run
from .steps import Steps, define

Integers = int | Sequence[int]


def _flip(steps: Steps, dims: tuple[int, ...], least_rank: int = 0) -> None:
    x = steps.input(least_rank)
    axes = distinct_axes(dims, len(x.shape), f"{steps.op}: dims")
    steps.copy(x.flipped(axes) if x.shape else x, steps.result(x.shape))


_FLIP, _FLIPUD, _FLIPLR = (define(name, _flip) for name in ("flip", "flipud", "fliplr"))


def flip(input: Any, dims: Integers, *, out: Any = None, stream: Any = None) -> Any:
    """Return a copy with the axes `dims` reversed.

    >>> import numpy as np
    >>> flip(np.array([[1, 2], [3, 4]]), [-1]).tolist()
    [[2, 1], [4, 3]]
    """
    return call(_FLIP, (input, out), (one_or_more(dims, "flip: dims"),), stream)[0]


def flipud(input: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return a copy with the first axis reversed."""
    return call(_FLIPUD, (input, out), ((0,), 1), stream)[0]


def fliplr(input: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return a copy with the second axis reversed."""
    return call(_FLIPLR, (input, out), ((1,), 2), stream)[0]


def _rot90(steps: Steps, turns: int, dims: tuple[int, ...]) -> None:
    x = steps.input(2)
    if len(dims) != 2:
        raise InvalidProblem(f"rot90: dims is {dims}, and must be two axes.")
    a, b = distinct_axes(dims, len(x.shape), "rot90: dims")
    x = x.flipped([(), (b,), (a, b), (a,)][turns])
    if turns % 2:
        x = x.permuted([{a: b, b: a}.get(axis, axis) for axis in range(len(x.shape))])
    steps.copy(x, steps.result(x.shape))


_ROT90 = define("rot90", _rot90)


def rot90(input: Any, k: int = 1, dims: Sequence[int] = (0, 1), *, out: Any = None, stream: Any = None) -> Any:
    """Return a copy that is turned `k` times by 90 degrees, from the first axis of `dims` toward the second."""
    return call(_ROT90, (input, out), (integer(k, "rot90: k") % 4, one_or_more(dims, "rot90: dims")), stream)[0]


def _permute(steps: Steps, dims: tuple[int, ...]) -> None:
    x = steps.input()
    x = x.permuted(permutation(dims, len(x.shape), "permute: dims"))
    steps.copy(x, steps.result(x.shape))


_PERMUTE = define("permute", _permute)


def permute(input: Any, dims: Sequence[int], *, out: Any = None, stream: Any = None) -> Any:
    """Return a contiguous copy, never a view, whose axis d is axis `dims[d]` of `input`."""
    return call(_PERMUTE, (input, out), (one_or_more(dims, "permute: dims"),), stream)[0]


def _roll(steps: Steps, shifts: tuple[int, ...], dims: tuple[int, ...]) -> None:
    x = steps.input(1 if dims else 0)
    if len(shifts) != (len(dims) or 1):
        raise InvalidProblem(f"roll: shifts is {shifts} and dims is {dims}. Give a shift for each axis, or just one.")
    y, axes = steps.result(x.shape), [axis_of(dim, len(x.shape), f"roll: dims[{i}]") for i, dim in enumerate(dims)]
    if not dims:
        x, y, axes = _flat(x), _flat(y), [0]
    totals = [0] * len(x.shape)
    for axis, shift in zip(axes, shifts, strict=True):
        totals[axis] = (totals[axis] + shift) % (x.shape[axis] or 1)
    element = x.layout.element
    steps.along_axes(x, y, totals, 0, lambda shape, by: RollPlan(RollDescriptor(shape, by, element), op="roll"))


def _flat(view: View) -> View:
    layout = view.layout.reshaped((view.layout.numel,))
    if layout is None:
        raise NotContiguous
    return view._replace(layout=layout)


_ROLL = define("roll", _roll)


def roll(input: Any, shifts: Integers, dims: Integers | None = None, *, out: Any = None, stream: Any = None) -> Any:
    """Shift the axes `dims` toward higher coordinates, and wrap what leaves them. With none, roll the flattened array.

    >>> import numpy as np
    >>> x = np.array([[1, 2, 3], [4, 5, 6]])
    >>> roll(x, -1, 1).tolist(), roll(x, 1).tolist()
    ([[2, 3, 1], [5, 6, 4]], [[6, 1, 2], [3, 4, 5]])
    """
    axes = () if dims is None else one_or_more(dims, "roll: dims")
    return run(_ROLL, (input, out), (one_or_more(shifts, "roll: shifts"), axes), stream)


def _repeat(completes: bool, steps: Steps, given: tuple[int, ...]) -> None:
    op, x = steps.op, steps.input()
    repeats = extents(given, f"{op}: {'dims' if completes else 'repeats'}")
    if len(repeats) < len(x.shape) and not completes:
        raise InvalidProblem(f"{op}: repeats is {repeats}, which is too few for the shape {x.shape}. Use tile.")
    repeats = (1,) * (len(x.shape) - len(repeats)) + repeats
    x = x.to((1,) * (len(repeats) - len(x.shape)) + x.shape)
    y, element = steps.result([n * times for n, times in zip(x.shape, repeats, strict=True)]), x.layout.element
    if y.layout.numel:
        steps.along_axes(x, y, repeats, 1, lambda shape, by: RepeatPlan(RepeatDescriptor(shape, by, element), op=op))


_REPEAT, _TILE = define("repeat", functools.partial(_repeat, False)), define("tile", functools.partial(_repeat, True))


def repeat(input: Any, *repeats: Integers, out: Any = None, stream: Any = None) -> Any:
    """Tile an array, as `torch.Tensor.repeat` does. `repeats` has a count for each axis, after any for new ones.

    NumPy's `repeat` is `repeat_interleave`.

    >>> import numpy as np
    >>> repeat(np.array([1, 2]), 2, 2).tolist()
    [[1, 2, 1, 2], [1, 2, 1, 2]]
    """
    counts = one_or_more(repeats[0] if len(repeats) == 1 else repeats, "repeat: repeats")
    return run(_REPEAT, (input, out), (counts,), stream)


def tile(input: Any, dims: Integers, *, out: Any = None, stream: Any = None) -> Any:
    """Do what `repeat` does. If `dims` has too few counts, they are for the last axes."""
    return run(_TILE, (input, out), (one_or_more(dims, "tile: dims"),), stream)


def _divided(steps: Steps, x: View, axis: int, divisor: int) -> int:
    if x.shape[axis] % divisor:
        raise InvalidProblem(f"{steps.op}: input has the shape {x.shape}, and {divisor} must divide axis {axis} of it.")
    return x.shape[axis] // divisor


def _pixels(deep: View, wide: View, factor: int) -> tuple[View, View]:
    """Return images of factor^2 times the channels, and of `factor` times the size, as views of one shape."""
    *batch, _, height, width = deep.shape
    c = len(batch)
    deep = deep.split(c, (wide.shape[c], factor, factor)).permuted([*range(c + 1), c + 3, c + 1, c + 4, c + 2])
    return deep, wide.split(c + 2, (width, factor)).split(c + 1, (height, factor))


def _pixel_shuffle(steps: Steps, factor: int) -> None:
    x = steps.input(3)
    y = steps.result([*x.shape[:-3], _divided(steps, x, -3, factor**2), *(n * factor for n in x.shape[-2:])])
    steps.copy(*_pixels(x, y, factor))


def _pixel_unshuffle(steps: Steps, factor: int) -> None:
    x = steps.input(3)
    y = steps.result([*x.shape[:-3], x.shape[-3] * factor**2, *(_divided(steps, x, a, factor) for a in (-2, -1))])
    steps.copy(*reversed(_pixels(y, x, factor)))


def _channel_shuffle(steps: Steps, groups: int) -> None:
    x = steps.input(3)
    size, order = _divided(steps, x, 1, groups), [0, 2, 1, *range(3, len(x.shape) + 1)]
    steps.copy(x.split(1, (groups, size)).permuted(order), steps.result(x.shape).split(1, (size, groups)))


_PIXEL_SHUFFLE, _PIXEL_UNSHUFFLE = define("pixel_shuffle", _pixel_shuffle), define("pixel_unshuffle", _pixel_unshuffle)
_CHANNEL_SHUFFLE = define("channel_shuffle", _channel_shuffle)


def pixel_shuffle(input: Any, upscale_factor: int, *, out: Any = None, stream: Any = None) -> Any:
    """Rearrange the shape (..., C * r^2, H, W) into (..., C, H * r, W * r)."""
    return call(_PIXEL_SHUFFLE, (input, out), (extent(upscale_factor, "pixel_shuffle: upscale_factor", 1),), stream)[0]


def pixel_unshuffle(input: Any, downscale_factor: int, *, out: Any = None, stream: Any = None) -> Any:
    """Undo `pixel_shuffle`."""
    factor = extent(downscale_factor, "pixel_unshuffle: downscale_factor", 1)
    return call(_PIXEL_UNSHUFFLE, (input, out), (factor,), stream)[0]


def channel_shuffle(input: Any, groups: int, *, out: Any = None, stream: Any = None) -> Any:
    """Cut axis 1 into `groups` equal parts, and interleave them."""
    return call(_CHANNEL_SHUFFLE, (input, out), (extent(groups, "channel_shuffle: groups", 1),), stream)[0]
