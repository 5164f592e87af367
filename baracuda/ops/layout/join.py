"""The functions of several arrays: cat, stack and their relatives, block_diag and meshgrid."""

import functools
import itertools
from collections.abc import Callable, Sequence
from typing import Any

from ...arrays.layout import axis_of, integer
from ...arrays.views import Shape, View
from ...call import call
from ...dtypes import NIBBLES, name_of
from ...enums import ElementKind
from ...errors import InvalidProblem, Unsupported
from ...promotion import promoted, result_type, sort_of
from .concat_plans import ConcatManyDescriptor, ConcatManyPlan, joined_shape
from .staging import run
from .steps import Steps, define_for_many

_MAX_CASTS = 8  # With more inputs to convert, those of each type are joined first and converted at once.


def _result(steps: Steps, shape: Shape, promote: Callable[[set[ElementKind]], ElementKind]) -> View:
    """Return the output, which has the inputs' common type, or as an `out` any type of that sort or a higher one."""
    out, elements = steps.outs[0], {x.layout.element for x in steps.inputs}
    every = elements | {out.element} if out else elements
    if len(every) > 1 and every & NIBBLES:
        raise Unsupported(f"{steps.op}: the dtypes are {_listed(every)}. Convert the 4-bit ones with baracuda.cast.")
    common = promote(elements) if len(elements) > 1 else elements.pop()
    return steps.result(shape, out.element if out and sort_of(out.element) >= sort_of(common) else common)


def _listed(elements: set[ElementKind]) -> str:
    return " and ".join(sorted(map(name_of, elements)))


def _common(elements: set[ElementKind]) -> ElementKind:
    # The widest sort first, so that the answer does not depend on the order of the inputs.
    return functools.reduce(promoted, sorted(elements, key=lambda element: (-sort_of(element), element.value)))


def _places(whole: View, parts: Sequence[View], axis: int) -> list[View]:
    ends = [0, *itertools.accumulate(part.shape[axis] for part in parts)]
    return [whole.sliced(axis, range(start, end)) for start, end in itertools.pairwise(ends)]


def _concat(steps: Steps, parts: Sequence[View], whole: View, axis: int) -> None:
    def plan(shapes: list[Shape], axes: list[int]) -> ConcatManyPlan:
        return ConcatManyPlan(ConcatManyDescriptor(shapes[:-1], axes.index(axis), whole.layout.element), op=steps.op)

    steps.add([*parts, whole], [axis], plan)


def _span(steps: Steps, parts: Sequence[View], axis: int) -> Shape:
    return joined_shape(steps.op, [steps.names[part.operand] for part in parts], [x.shape for x in parts], axis)


def _converted(steps: Steps, parts: list[View], element: ElementKind, axis: int) -> list[View]:
    """Return the parts in one type, for two launches per other type."""
    copies: dict[int, View] = {}
    for other in {x.layout.element for x in parts} - {element}:
        group = [x for x in parts if x.layout.element is other]
        before, after = (steps.scratch(_span(steps, group, axis), kind) for kind in (other, element))
        _concat(steps, group, before, axis)
        steps.copy(before, after)
        copies.update(zip((x.operand for x in group), _places(after, group, axis), strict=True))
    return [copies.get(x.operand, x) for x in parts]


def _join(steps: Steps, parts: list[View], dim: int) -> None:
    for x in parts:
        if not x.shape:
            raise InvalidProblem(f"{steps.op}: {steps.names[x.operand]} has rank 0, so it has no axis. Use stack.")
    parts = [x for x in parts if x.shape != (0,)]  # As in PyTorch, these go with any shape.
    if not parts:
        _result(steps, (0,), _common)
        return
    axis = axis_of(dim, len(parts[0].shape), f"{steps.op}: dim")
    y = _result(steps, _span(steps, parts, axis), _common)
    element, parts = y.layout.element, [x for x in parts if 0 not in x.shape]
    if sum(x.layout.element is not element for x in parts) > _MAX_CASTS:
        parts = _converted(steps, parts, element, axis)
    start = 0
    # A group is an input to convert, or all those between two such.
    for key, members in itertools.groupby(parts, lambda x: -1 if x.layout.element is element else x.operand):
        group = [*members]
        place = y.sliced(axis, range(start, start := start + sum(x.shape[axis] for x in group)))
        if key < 0:
            _concat(steps, group, place, axis)
        else:
            steps.copy(group[0], place)


def _cat(steps: Steps, dim: int) -> None:
    _join(steps, steps.inputs, dim)


def _stack(steps: Steps, dim: int) -> None:
    first = steps.inputs[0]
    for x in steps.inputs:
        if x.shape != first.shape:
            raise InvalidProblem(
                f"stack: tensors[0] has the shape {first.shape} and {steps.names[x.operand]} has {x.shape}. "
                "They must be equal."
            )
    axis = axis_of(dim, len(first.shape) + 1, "stack: dim")
    _join(steps, [x.unsqueezed(axis) for x in steps.inputs], axis)


def _with_axes(view: View, before: int, after: int = 0) -> View:
    """Add axes in front up to the rank `before`, and then behind up to the rank `after`."""
    while len(view.shape) < max(before, after):
        view = view.unsqueezed(0 if len(view.shape) < before else len(view.shape))
    return view


def _cat_with_axes(steps: Steps, dim: int, before: int, after: int = 0) -> None:
    parts = [_with_axes(x, before, after) for x in steps.inputs]
    _join(steps, parts, min(dim, len(parts[0].shape) - 1))


def _run(name: str, plan: Callable[..., None], tensors: Any, options: tuple[int, ...], out: Any, stream: Any) -> Any:
    if not isinstance(tensors, (list, tuple)) or not tensors:
        what = "empty" if isinstance(tensors, (list, tuple)) else f"a {type(tensors).__name__}"
        raise InvalidProblem(f"{name}: tensors is {what}, and must be a list or a tuple of at least one array.")
    return run(define_for_many(name, plan, len(tensors)), (*tensors, out), options, stream)


def cat(tensors: Sequence[Any], dim: int = 0, *, out: Any = None, stream: Any = None) -> Any:
    """Join any number of arrays along an axis, in their common dtype. One of the shape (0,) goes with any others.

    >>> import numpy as np
    >>> cat([np.array([[1], [2]]), np.array([[0.5, 3], [4, 5]])], 1).tolist()
    [[1.0, 0.5, 3.0], [2.0, 4.0, 5.0]]
    """
    return _run("cat", _cat, tensors, (dim if dim.__class__ is int else integer(dim, "cat: dim"),), out, stream)


concat = concatenate = cat


def stack(tensors: Sequence[Any], dim: int = 0, *, out: Any = None, stream: Any = None) -> Any:
    """Join any number of arrays of one shape along a new axis, in their common dtype."""
    return _run("stack", _stack, tensors, (integer(dim, "stack: dim"),), out, stream)


def hstack(tensors: Sequence[Any], *, out: Any = None, stream: Any = None) -> Any:
    """Join arrays along their second axis, or vectors end to end."""
    return _run("hstack", _cat_with_axes, tensors, (1, 1), out, stream)


def vstack(tensors: Sequence[Any], *, out: Any = None, stream: Any = None) -> Any:
    """Join arrays along their first axis. A vector is a row."""
    return _run("vstack", _cat_with_axes, tensors, (0, 2), out, stream)


row_stack = vstack


def dstack(tensors: Sequence[Any], *, out: Any = None, stream: Any = None) -> Any:
    """Join arrays along their third axis. A vector is a row, and a matrix has a depth of 1."""
    return _run("dstack", _cat_with_axes, tensors, (2, 2, 3), out, stream)


def column_stack(tensors: Sequence[Any], *, out: Any = None, stream: Any = None) -> Any:
    """Join arrays along their second axis. A vector is a column."""
    return _run("column_stack", _cat_with_axes, tensors, (1, 0, 2), out, stream)


def _require_rank(steps: Steps, most: int) -> None:
    for x in steps.inputs:
        if len(x.shape) > most:
            name = steps.names[x.operand]
            raise InvalidProblem(f"{steps.op}: {name} has the shape {x.shape}, and its rank must be at most {most}.")


def _block_diag(steps: Steps) -> None:
    _require_rank(steps, 2)
    blocks = [_with_axes(x, 2) for x in steps.inputs]
    shape = tuple(sum(x.shape[axis] for x in blocks) for axis in (0, 1))
    y, row, column = _result(steps, shape, lambda _: result_type(x.layout for x in steps.inputs)), 0, 0
    steps.fill(y, 0)
    for x in blocks:
        steps.copy(x, y.window((row, column), x.shape))
        row, column = row + x.shape[0], column + x.shape[1]


def block_diag(*tensors: Any, out: Any = None, stream: Any = None) -> Any:
    """Return the matrix with these matrices along its diagonal, corner to corner. A vector is a row."""
    return _run("block_diag", _block_diag, tensors, (), out, stream)


def _meshgrid(steps: Steps, swaps: bool) -> None:
    _require_rank(steps, 1)
    if len(elements := {x.layout.element for x in steps.inputs}) > 1:
        raise Unsupported(f"meshgrid: the dtypes are {_listed(elements)}, and must be the same.")
    axes = [*range(len(steps.inputs))]
    axes[:2] = axes[:2][:: -1 if swaps else 1]
    shape = [steps.inputs[i].layout.numel for i in axes]
    for i, x in enumerate(steps.inputs):
        strides = [x.layout.strides[0] if j == i and x.shape else 0 for j in axes]
        steps.copy(x.strided(shape, strides), steps.result(shape, which=i))


def meshgrid(*tensors: Any, indexing: str | None = "ij", out: Any = None, stream: Any = None) -> tuple[Any, ...]:
    """Return for each vector a copy that is spread over the grid of all. "xy" exchanges the grid's first two axes.

    >>> import numpy as np
    >>> [grid.tolist() for grid in meshgrid(np.array([1, 2]), np.array([7, 8, 9]))]
    [[[1, 1, 1], [2, 2, 2]], [[7, 8, 9], [7, 8, 9]]]
    """
    if len(tensors) == 1 and isinstance(tensors[0], (list, tuple)):
        tensors = tuple(tensors[0])
    count = len(tensors)
    if not count:
        raise InvalidProblem("meshgrid: there are no tensors, and it needs at least one.")
    if indexing not in ("ij", "xy", None):
        raise InvalidProblem(f"meshgrid: indexing is {indexing!r}, and must be 'ij' or 'xy'.")
    outs = [None] * count if out is None else out
    if not isinstance(outs, (list, tuple)) or len(outs) != count:
        raise InvalidProblem(f"meshgrid: out must be a list or a tuple of {count} arrays, one for each tensor.")
    function = define_for_many("meshgrid", _meshgrid, count, count)
    return tuple(call(function, (*tensors, *outs), (indexing == "xy",), stream))
