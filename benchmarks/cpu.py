"""Time the CPU library's elementwise and layout ops beside NumPy's, on one core: `python -m benchmarks.cpu`."""

import functools
import time
import timeit
from collections.abc import Callable
from typing import Any

import numpy as np

import baracuda
from baracuda.dtypes import element_of

from .report import table
from .views import LAYOUTS

SHAPE = (16, 64, 63, 65)
DTYPES = ["uint8", "int32", "float16", "float32", "float64"]
Function = Callable[..., Any]

# Each row has our function, NumPy's, the layout, and the number of inputs.
ROWS: dict[str, tuple[Function, Function, str, int]] = {
    f"add, {layout}": (baracuda.add, np.add, layout, 2) for layout in LAYOUTS if "offset" not in layout
}
ROWS |= {
    name: (getattr(baracuda, name), getattr(np, name), "dense", getattr(np, name).nin)
    for name in ("multiply", "divide", "floor_divide", "maximum", "less", "abs", "floor", "sqrt", "exp", "sin", "tanh")
}
ROWS["cast to int16"] = lambda x, out=None: baracuda.cast(x, "int16", out=out), np.copyto, "dense", 1

# These allocate, on both sides.
COPIES: dict[str, tuple[Function, Function]] = {
    "flip": (lambda x: baracuda.flip(x, [3]), lambda x: np.flip(x, 3).copy()),
    "roll": (lambda x: baracuda.roll(x, [3, 5], [2, 3]), lambda x: np.roll(x, [3, 5], [2, 3])),
    "permute": (lambda x: baracuda.permute(x, [0, 2, 3, 1]), lambda x: x.transpose(0, 2, 3, 1).copy()),
    "tile": (lambda x: baracuda.tile(x, [2]), lambda x: np.tile(x, 2)),
    "repeat_interleave": (lambda x: baracuda.repeat_interleave(x, 2, 3), lambda x: np.repeat(x, 2, 3)),
    "cat": (lambda x: baracuda.cat([x, x], 3), lambda x: np.concatenate([x, x], 3)),
    "stack": (lambda x: baracuda.stack([x, x], 4), lambda x: np.stack([x, x], 4)),
    "triu": (baracuda.triu, np.triu),
    "pad": (lambda x: baracuda.pad(x, [2] * 4), lambda x: np.pad(x, [(0, 0), (0, 0), (2, 2), (2, 2)])),
}
# How often each axis of SHAPE holds the gradient's.
TILES = [(2, 1, 1, 1), (1, 1, 3, 5), (16, 64, 1, 1), (1, 1, 63, 65)]


def _least_time(call: Callable[[], Any]) -> float:
    return min(timeit.repeat(call, timer=time.thread_time, number=1, repeat=7))


def _ratio(ours: Function, theirs: Function, layout: str, count: int, dtype: str) -> str:
    rng = np.random.default_rng(0)
    inputs = [view.of(rng.uniform(1, 9, view.stored(SHAPE)).astype(dtype)) for view in LAYOUTS[layout][:count]]
    out = ours(*inputs)
    peer: Function
    if theirs is np.copyto:
        peer = functools.partial(np.copyto, out, inputs[0], casting="unsafe")
    elif theirs(*inputs).dtype == out.dtype:
        peer = functools.partial(theirs, *inputs, out=out)
    else:  # NumPy promotes otherwise, and so does other work.
        return ""
    return f"{_least_time(lambda: ours(*inputs, out=out)) / _least_time(peer):.2f}"


def _copy_ratio(ours: Function, theirs: Function, dtype: str) -> str:
    x = np.random.default_rng(0).uniform(1, 9, SHAPE).astype(dtype)
    np.testing.assert_array_equal(ours(x), theirs(x))
    return f"{_least_time(lambda: ours(x)) / _least_time(lambda: theirs(x)):.2f}"


def _sum_ratio(tiles: tuple[int, ...], dtype: str) -> str:
    if not dtype.startswith("float"):
        return ""
    dy = np.random.default_rng(0).uniform(-1, 1, SHAPE).astype(dtype)
    dx = np.empty(np.floor_divide(SHAPE, tiles), dtype)
    plan = baracuda.RepeatBackwardPlan(baracuda.RepeatBackwardDescriptor(dx.shape, tiles, element_of(dy.dtype, "dy")))
    ours = functools.partial(plan.run, None, None, baracuda.RepeatBackwardArgs(dy, dx))
    apart = dy.reshape([extent for pair in zip(tiles, dx.shape, strict=True) for extent in pair])
    theirs = functools.partial(apart.sum, (0, 2, 4, 6), out=dx)
    return f"{_least_time(ours) / _least_time(theirs):.2f}"


if __name__ == "__main__":
    print(f"Our time over that of NumPy {np.__version__}, for the shape {SHAPE}.\n")
    ratios = {name: functools.partial(_ratio, *row) for name, row in ROWS.items()}
    ratios |= {name: functools.partial(_copy_ratio, *row) for name, row in COPIES.items()}
    ratios |= {f"repeat_backward {tiles}": functools.partial(_sum_ratio, tiles) for tiles in TILES}
    print(table(["Op", *DTYPES], [[name, *map(ratio, DTYPES)] for name, ratio in ratios.items()]))
