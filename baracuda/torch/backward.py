"""The backward kernels as functions, so that each can be an operator that a compiled graph holds."""

import functools
import math
from collections.abc import Sequence
from typing import Any

from ..arrays.layout import Layout, axis_of
from ..arrays.views import Shape, resized
from ..call import Function, Problem, Whole, call
from ..enums import ElementKind, PadMode
from ..errors import InvalidProblem
from ..ops.elementwise.define import Given, Job, define
from ..ops.elementwise.kernels import kernel_for
from ..ops.elementwise.prelu_plans import PReluBackwardDescriptor, PReluBackwardPlan
from ..ops.layout import steps as layout
from ..ops.layout.contiguize import call_densely
from ..ops.layout.sums import PadBackwardDescriptor, PadBackwardPlan, RepeatBackwardDescriptor, RepeatBackwardPlan
from ..ops.sort.backward import TopkBackwardDescriptor, TopkBackwardPlan
from ..ops.sort.base import folded_axis, within_rank
from ..plan import Expected


@functools.cache
def _elementwise(op: str) -> tuple[Function, list[None]]:
    name = f"{op}_backward"
    kernel = kernel_for(name, name, ElementKind.F32)

    def choose(given: Given) -> Job:
        return given.job(name, given.array(0).layout.element)

    saved = " ".join(f"saved[{i}]" for i in range(len(kernel.inputs) - 1))
    parameters = " ".join(f"numbers[{i}]" for i in range(kernel.parameters))
    return define(name, f"dy {saved}", choose, parameters, len(kernel.outputs)), [None] * len(kernel.outputs)


def elementwise_backward(op: str, dy: Any, saved: Sequence[Any], numbers: Sequence[float]) -> list[Any]:
    """Return the gradient of each input of a native op. `numbers` has those for the Nones, then its parameters."""
    (function, outs), rest = _elementwise(op), [*numbers]
    inputs = [rest.pop(0) if x is None and rest else x for x in saved]
    if (count := 1 + len(inputs) + len(rest)) != function.inputs:
        raise InvalidProblem(f"{function.name}: there are {count} operands, and it takes {function.inputs}.")
    return call(function, (dy, *inputs, *rest, *outs), (), None)


def _prepare_sort(op: str, layouts: list[Any], dim: int, length: int) -> Problem:
    dy, indices, _ = layouts
    axis = axis_of(dim, len(dy.shape), f"{op}: dim")
    Expected("indices", dy.shape, indices.element).check(op, indices)

    def plan(folded: Layout, axes: list[int]) -> TopkBackwardPlan:
        along = folded_axis(axis, axes)
        fields = dy.shape[axis], dy.element, indices.element
        return TopkBackwardPlan(
            TopkBackwardDescriptor.along(resized(folded.shape, along, length), along, *fields), op=op
        )

    return Problem([(resized(dy.shape, axis, length), dy.element)], [axis], plan)


_SORT = Function("sort_backward", ("dy", "indices", "dx"), _prepare_sort, 2)


def sort_backward(dy: Any, indices: Any, dim: int, length: int) -> Any:
    """Return rows of `length` zeros along `dim`, with each of `dy` at its index."""
    return call(_SORT, (dy, indices, None), (dim, length), None)[0]


def _pad(steps: layout.Steps, widths: tuple[int, ...], mode: str) -> None:
    dy = steps.input(len(widths) // 2)
    pairs = [(0, 0)] * (len(dy.shape) - len(widths) // 2) + [*zip(widths[-2::-2], widths[::-2], strict=True)]

    def unpadded(shape: Shape, pairs: list[tuple[int, int]]) -> list[int]:
        return [n - low - high for n, (low, high) in zip(shape, pairs, strict=True)]

    def plan(shape: Shape, pairs: list[tuple[int, int]]) -> PadBackwardPlan:
        fields = unpadded(shape, pairs), [a for a, _ in pairs], [b for _, b in pairs], dy.layout.element
        return PadBackwardPlan(PadBackwardDescriptor(PadMode[mode.title()], *fields, crop=True), op=steps.op)

    steps.along_axes(dy, steps.result(unpadded(dy.shape, pairs)), pairs, (0, 0), plan)


_PAD = layout.define("pad_backward", _pad, ["dy"])


def pad_backward(dy: Any, pad: Sequence[int], mode: str) -> Any:
    """Sum into each cell the cells of `dy` that `pad` copied from it."""
    return call(_PAD, (dy, None), (tuple(pad), mode), None)[0]


def _repeat(steps: layout.Steps, shape: Shape) -> None:
    dy = steps.input()
    if len(shape) != len(dy.shape) or any(n % part if part else n for n, part in zip(dy.shape, shape, strict=True)):
        raise InvalidProblem(f"{steps.op}: dy has the shape {dy.shape}, which is not made of tiles of {shape}.")
    dx = steps.result(shape)

    def plan(whole: Shape, repeats: list[int]) -> RepeatBackwardPlan:
        tile = [n // times for n, times in zip(whole, repeats, strict=True)]
        return RepeatBackwardPlan(RepeatBackwardDescriptor(tile, repeats, dy.layout.element), op=steps.op)

    if dy.layout.numel:
        steps.along_axes(dy, dx, [n // part for n, part in zip(dy.shape, shape, strict=True)], 1, plan)
    else:
        steps.fill(dx, 0)


_REPEAT = layout.define("repeat_backward", _repeat, ["dy"])


def repeat_backward(dy: Any, tile: Sequence[int]) -> Any:
    """Return the sum of the tiles of the shape `tile` which make up `dy`."""
    return call(_REPEAT, (dy, None), (tuple(tile),), None)[0]


def _prepare_prelu(op: str, layouts: list[Any]) -> Whole:
    dy, x, weight, _, _ = layouts
    shape, axis = within_rank(x.shape, None if weight.numel == 1 else 1)
    Expected("dy", x.shape, x.element).check(op, dy)
    Expected("weight", (1 if weight.numel == 1 else math.prod(x.shape[1:2]),), x.element).check(op, weight)
    plan = PReluBackwardPlan(PReluBackwardDescriptor(shape, axis or -1, x.element), op=op)
    return Whole([(x.shape, x.element), (weight.shape, x.element)], plan)


_PRELU = Function("prelu_backward", ("dy", "input", "weight", "dx", "dweight"), _prepare_prelu, 3)


def prelu_backward(dy: Any, input: Any, weight: Any) -> tuple[Any, ...]:
    """Return the gradients of the input and of the weights, which have rank 1."""
    return tuple(call_densely(_PRELU, (dy, input, weight, None, None), (), None))
