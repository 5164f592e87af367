"""RepeatInterleavePlan and repeat_interleave."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...arrays.layout import Layout, extent, extents
from ...arrays.views import resized
from ...call import Function, Whole, call
from ...dtypes import NUMBERS, element_of
from ...enums import ElementKind, ShapeLayoutKind
from ...errors import InvalidProblem
from ...plan import Args, Expected
from ...transfer import Site
from ..sort.base import INDEX_ELEMENTS, Shape, checked_element, optional_axis, optional_dim, within_rank
from .base import LayoutPlan
from .contiguize import call_densely
from .staging import run

_COUNTS = frozenset(INDEX_ELEMENTS)


@dataclass(frozen=True)
class RepeatInterleaveDescriptor:
    """Copies each slice along `axis` several times in a row. With no axis, each element, into an array of rank 1."""

    input_shape: Sequence[int]
    axis: int | None
    output_size: int
    """The result's extent on the axis."""
    element: ElementKind
    count_element: ElementKind | None = None
    """I32 or I64, if the Args have counts. A negative one, or a sum other than `output_size`, is then a fault.

    With none, all slices are repeated equally often.
    """
    one_count: bool = False
    """Whether `repeats` has the shape (1,), and not a count for each slice."""

    def output_shape(self) -> Shape:
        return _sizes("RepeatInterleaveDescriptor", tuple(self.input_shape), self.axis, self.output_size)[1]


@dataclass(frozen=True, eq=False)
class RepeatInterleaveArgs(Args):
    x: Any
    y: Any
    repeats: Any = None


def _sizes(op: str, shape: Shape, dim: int | None, total: int) -> tuple[int, Shape]:
    """Return the number of slices, and the shape of a result that has `total`."""
    axis = optional_axis(op, dim, shape)
    return (math.prod(shape), (total,)) if axis is None or not shape else (shape[axis], resized(shape, axis, total))


class RepeatInterleavePlan(LayoutPlan[RepeatInterleaveDescriptor, RepeatInterleaveArgs]):
    """Repeats slices. With counts it needs a workspace."""

    _descriptor_type, _args_type = RepeatInterleaveDescriptor, RepeatInterleaveArgs
    _kind = ShapeLayoutKind.RepeatInterleave

    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        shape, self._total = extents(d.input_shape, f"{op}: input_shape"), extent(d.output_size, f"{op}: output_size")
        self._axis = optional_axis(op, d.axis, shape)
        self._length, result = _sizes(op, shape, self._axis, self._total)
        element = element_of(d.element, f"{op}: the descriptor")
        x, y = Expected("x", shape, element), Expected("y", result, element)
        if d.count_element is None:
            if self._total % self._length if self._length else self._total:
                raise InvalidProblem(f"{op}: output_size {self._total} is not a multiple of {self._length} slices.")
            self._symbol = "repeat_interleave"
            return x, y
        self._symbol, self._inputs, self._may_fault = "repeat_interleave_by", 2, True
        self._aux_element = checked_element(d.count_element, _COUNTS, f"{op}: repeats")
        return x, Expected("repeats", (1 if d.one_count else self._length,), self._aux_element), y

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        x, *counts, y = filter(None, layouts)
        sizes: tuple[int, ...] = (self._total // max(self._length, 1),)
        if counts:
            sizes = self._total, counts[0].element.value, 0 if self.descriptor.one_count else counts[0].strides[0]
        scope = self._axis is None
        return x.element.value, len(x.shape), x.shape, scope, self._axis or 0, *sizes, x.strides, y.strides


class _Counts(NamedTuple):
    length: int
    element: ElementKind
    total: int | None


class _CountsPlan(LayoutPlan[_Counts, Args]):
    """Writes the sum of the counts or, given that, the index of each as many times as it says."""

    _descriptor_type, _elements, _may_fault = _Counts, _COUNTS, True

    def _expect(self) -> Sequence[Expected]:
        length, element, total = self.descriptor
        self._symbol = "repeat_interleave_size" if total is None else "repeat_interleave_indices"
        self.result = ((), ElementKind.I64) if total is None else ((total,), element)
        return Expected("repeats", (length,), element), Expected("y", *self.result)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        counts, y = filter(None, layouts)
        return counts.element.value, *counts.shape, *counts.strides, *y.shape, *y.strides


def _check_counts(op: str, counts: Layout) -> None:
    checked_element(counts.element, _COUNTS, f"{op}: repeats")
    if len(counts.shape) > 1:
        raise InvalidProblem(f"{op}: repeats has the shape {counts.shape}, and must have rank 0 or 1.")


def _total_of(op: str, out: Layout, dim: int | None) -> int:
    return out.shape[optional_axis(op, dim, out.shape) or 0] if out.shape else 1


def _prepare(op: str, layouts: list[Any], dim: int | None, repeats: int | None, total: int | None) -> Whole:
    """`repeats` is the count of every slice, if that is known. With neither it nor `total`, `out` gives the size."""
    x, *counts, out = layouts
    length, _ = _sizes(op, x.shape, dim, 0)
    if repeats is not None and total not in (None, repeats * length):
        raise InvalidProblem(f"{op}: output_size is {total}, but the result has {repeats * length} slices.")
    total = repeats * length if repeats is not None else _total_of(op, out, dim) if total is None else total
    fields: dict[str, Any] = {}
    if counts:
        _check_counts(op, counts[0])
        if counts[0].numel not in (1, length):
            raise InvalidProblem(f"{op}: repeats has {counts[0].numel} counts, and must have 1 or {length}.")
        fields = {"count_element": counts[0].element, "one_count": counts[0].numel == 1}
    shape, axis = within_rank(x.shape, optional_axis(op, dim, x.shape))
    descriptor = RepeatInterleaveDescriptor(shape, None if dim is None else axis, total, x.element, **fields)
    return Whole([(_sizes(op, x.shape, dim, total)[1], x.element)], RepeatInterleavePlan(descriptor, op=op))


def _prepare_counts(op: str, layouts: list[Any], wants_size: bool, total: int | None) -> Whole:
    counts, out = layouts
    _check_counts(op, counts)
    if not wants_size and total is None:
        total = _total_of(op, out, None)
    plan = _CountsPlan(_Counts(counts.numel, counts.element, total), op=op)
    return Whole([plan.result], plan)


_UNIFORM = Function("repeat_interleave", ("input", "out"), _prepare)
_BY_COUNTS = Function("repeat_interleave", ("input", "repeats", "out"), _prepare, 2)
_OF_COUNTS = Function("repeat_interleave", ("repeats", "out"), _prepare_counts)


def _sum(repeats: Any, stream: Any) -> tuple[int, int]:
    """Return the sum of the counts, and their number."""
    site = Site("repeat_interleave", repeats, stream)
    site.refuse_capture("the size of the result takes a wait for the GPU", "Pass output_size= to fix it")
    return site.read(call(_OF_COUNTS, (repeats, None), (True, None), stream)[0]), site.layout.numel


def repeat_interleave(
    input: Any,
    repeats: Any = None,
    dim: int | None = None,
    *,
    output_size: int | None = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Copy each slice along `dim` `repeats` times in a row. With no `dim`, each element, into an array of rank 1.

    `repeats` is an int, or an int32 or int64 array of one count or of one for each slice. With no `repeats`, the
    counts are `input`, and what they repeat is 0, 1, 2 and so on. To find the sum of an array of counts takes a wait
    for the GPU, unless `output_size` or `out` gives it. A negative count or a wrong size is an error.

    >>> import numpy as np
    >>> x = np.array([[1, 2], [3, 4]])
    >>> repeat_interleave(x, 2).tolist(), repeat_interleave(x, np.array([0, 2]), dim=0).tolist()
    ([1, 1, 2, 2, 3, 3, 4, 4], [[3, 4], [3, 4]])
    >>> repeat_interleave(np.array([2, 0, 1])).tolist()
    [0, 0, 2]
    """
    op, dim = "repeat_interleave", optional_dim("repeat_interleave", dim)
    total = None if output_size is None else extent(output_size, f"{op}: output_size")
    if isinstance(repeats, NUMBERS):
        return run(_UNIFORM, (input, out), (dim, extent(repeats, f"{op}: repeats"), total), stream, call_densely)
    waits, each = total is None and out is None, None
    if repeats is None:
        if dim is not None:
            raise InvalidProblem(f"{op}: dim is {dim}, but with no repeats there is no input for it to be an axis of.")
        return call(_OF_COUNTS, (input, out), (False, _sum(input, stream)[0] if waits else total), stream)[0]
    if waits:
        total, length = _sum(repeats, stream)
        if length == 1:
            each, total = total, None
    return run(_BY_COUNTS, (input, repeats, out), (dim, each, total), stream, call_densely)
