"""The functions that write one array into part of another, or of a copy of it."""

from collections.abc import Sequence
from typing import Any

from ...arrays.layout import axis_of, distinct_axes, extent, integer, one_or_more
from ...arrays.views import Shape, View
from ...call import call
from ...dtypes import NIBBLES, name_of
from ...errors import AxisError, InvalidProblem, Unsupported
from .steps import Steps, define
from .write_slice_plans import WriteSliceAtDescriptor, WriteSliceAtPlan, check_rows


def _dest(steps: Steps) -> View:
    """Return the array that is written to, which has the source's type."""
    if not (dest := steps.outs[0]):
        raise Unsupported(f"{steps.op}: dest is None, and must be an array.")
    return steps.result(dest.shape)


def _write_slice(steps: Steps, start: tuple[int, ...]) -> None:
    (source,), dest = steps.inputs, _dest(steps)
    if not len(dest.shape) == len(source.shape) == len(start):
        raise InvalidProblem(
            f"write_slice: dest has the shape {dest.shape}, source has {source.shape} and start is {start}. "
            "They must be of one length."
        )
    for axis, (first, length, room) in enumerate(zip(start, source.shape, dest.shape, strict=True)):
        if not 0 <= first <= room - length:
            raise InvalidProblem(
                f"write_slice: the window {first}:{first + length} on axis {axis} is not within dest's 0:{room}."
            )
    steps.copy(source, dest.window(start, source.shape))


_WRITE_SLICE = define("write_slice", _write_slice, ["source"], ["dest"])


def write_slice(dest: Any, source: Any, start: int | Sequence[int], *, stream: Any = None) -> Any:
    """Write `source` into `dest` from the coordinates `start` on, and return `dest`. They have one dtype and rank.

    >>> import numpy as np
    >>> write_slice(np.zeros((2, 3), int), np.array([[7, 8]]), (1, 1)).tolist()
    [[0, 0, 0], [0, 7, 8]]
    """
    return call(_WRITE_SLICE, (source, dest), (one_or_more(start, "write_slice: start"),), stream)[0]


def _write_slice_at(steps: Steps, dim: int, row_dim: int) -> None:
    op, (source, positions), dest = steps.op, steps.inputs, _dest(steps)
    rank = len(dest.shape)
    along, rows = axis_of(dim, rank, f"{op}: dim"), axis_of(row_dim, rank, f"{op}: row_dim")
    check_rows(op, dest.shape, source.shape, rows, along)
    if positions.shape not in ((), (source.shape[rows],)):
        raise InvalidProblem(
            f"{op}: positions has the shape {positions.shape}, and must have ({source.shape[rows]},), with one for "
            "each row of source, or ()."
        )
    stride = positions.layout.strides[0] if positions.shape else 0
    spread = positions.strided(source.shape, [stride * (axis == rows) for axis in range(rank)])

    def plan(shapes: list[Shape], axes: list[int]) -> WriteSliceAtPlan:
        elements = source.layout.element, positions.layout.element
        descriptor = WriteSliceAtDescriptor(shapes[2], shapes[0], axes.index(rows), axes.index(along), *elements)
        return WriteSliceAtPlan(descriptor, op=op)

    steps.add([source, spread, dest], [rows, along], plan)


_WRITE_SLICE_AT = define("write_slice_at", _write_slice_at, ["source", "positions"], ["dest"])


def write_slice_at(dest: Any, source: Any, positions: Any, dim: int, *, row_dim: int = 0, stream: Any = None) -> Any:
    """Write row r of `source` into row r of `dest`, from `positions[r]` on along `dim`, and return `dest`.

    `positions` is an int32 or int64 array that is read on the device, so this is one launch and a CUDA graph follows
    its changes. A row with a negative position is skipped. So is one that would leave `dest`, which is reported as bad
    data. If `dest` has one row, all go to it, as in a paged cache.

    >>> import numpy as np
    >>> write_slice_at(np.zeros((3, 3), int), np.array([[7], [8], [9]]), np.array([2, -1, 0]), 1).tolist()
    [[0, 0, 7], [0, 0, 0], [9, 0, 0]]
    """
    if dim.__class__ is not int or row_dim.__class__ is not int:
        dim, row_dim = integer(dim, "write_slice_at: dim"), integer(row_dim, "write_slice_at: row_dim")
    return call(_WRITE_SLICE_AT, (source, positions, dest), (dim, row_dim), stream)[0]


def _copied(steps: Steps, least_rank: int = 1) -> View:
    """Copy the input to the result, and return that."""
    x = steps.input(least_rank)
    steps.copy(x, y := steps.result(x.shape))
    return y


def _scatter(steps: Steps, part: View) -> None:
    src = steps.inputs[1]
    if src.shape != part.shape:
        raise InvalidProblem(f"{steps.op}: src has the shape {src.shape}, but the part to write has {part.shape}.")
    if part.layout.element in NIBBLES and src.layout.element is not part.layout.element:
        raise Unsupported(f"{steps.op}: input has the dtype {name_of(part.layout.element)}. Cast src to it.")
    steps.copy(src, part)


def _slice_scatter(steps: Steps, dim: int, start: int | None, end: int | None, step: int) -> None:
    y = _copied(steps)
    axis = axis_of(dim, len(y.shape), "slice_scatter: dim")
    _scatter(steps, y.sliced(axis, range(y.shape[axis])[start:end:step]))


def _select_scatter(steps: Steps, dim: int, index: int) -> None:
    y = _copied(steps)
    axis = axis_of(dim, len(y.shape), "select_scatter: dim")
    if not -y.shape[axis] <= index < y.shape[axis]:
        raise AxisError(f"select_scatter: index is {index}, but axis {axis} has {y.shape[axis]} elements.")
    index %= y.shape[axis]
    _scatter(steps, y.sliced(axis, range(index, index + 1)).permuted([a for a in range(len(y.shape)) if a != axis]))


def _diagonal_scatter(steps: Steps, offset: int, dim1: int, dim2: int) -> None:
    y = _copied(steps, 2)
    _scatter(steps, y.diagonal(offset, *distinct_axes((dim1, dim2), len(y.shape), "diagonal_scatter: (dim1, dim2)")))


_SLICE_SCATTER = define("slice_scatter", _slice_scatter, ["input", "src"])
_SELECT_SCATTER = define("select_scatter", _select_scatter, ["input", "src"])
_DIAGONAL_SCATTER = define("diagonal_scatter", _diagonal_scatter, ["input", "src"])


def slice_scatter(
    input: Any,
    src: Any,
    dim: int = 0,
    start: int | None = None,
    end: int | None = None,
    step: int = 1,
    *,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Return a copy of `input` with `src` in the slice `start:end:step` of an axis."""
    ends = (x if x is None else integer(x, f"slice_scatter: {name}") for name, x in (("start", start), ("end", end)))
    options = integer(dim, "slice_scatter: dim"), *ends, extent(step, "slice_scatter: step", 1)
    return call(_SLICE_SCATTER, (input, src, out), options, stream)[0]


def select_scatter(input: Any, src: Any, dim: int, index: int, *, out: Any = None, stream: Any = None) -> Any:
    """Return a copy of `input` with `src` at one index of an axis."""
    options = integer(dim, "select_scatter: dim"), integer(index, "select_scatter: index")
    return call(_SELECT_SCATTER, (input, src, out), options, stream)[0]


def diagonal_scatter(
    input: Any, src: Any, offset: int = 0, dim1: int = 0, dim2: int = 1, *, out: Any = None, stream: Any = None
) -> Any:
    """Return a copy of `input` with `src` on a diagonal of two axes."""
    named = {"offset": offset, "dim1": dim1, "dim2": dim2}
    options = tuple(integer(x, f"diagonal_scatter: {name}") for name, x in named.items())
    return call(_DIAGONAL_SCATTER, (input, src, out), options, stream)[0]
