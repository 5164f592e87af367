"""TopkPlan and topk."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, axis_of, integer
from ...arrays.views import resized
from ...call import Function, Problem, call, out_pair
from ...enums import ElementKind, SortKind
from ...plan import Args, Expected
from ..sort.base import (
    INDEX_ELEMENTS,
    RowsDescriptor,
    RowsPlan,
    Shape,
    axis_options,
    checked_topk,
    folded_axis,
    index_element_for,
    reduced,
    with_axis,
)
from ..sort.functions import Sorted


@dataclass(frozen=True)
class TopkDescriptor(RowsDescriptor):
    """The `k` largest or smallest of each of `batch` rows of `row_len` elements."""

    batch: int
    row_len: int
    k: int
    largest: bool
    element: ElementKind
    index_element: ElementKind = ElementKind.I32
    shape: Shape | None = None
    axis: int = -1
    sorted: bool = True
    """False allows the same elements in any order, which is the same on every run."""


@dataclass(frozen=True, eq=False)
class TopkArgs(Args):
    """An output that is None is skipped. `lengths` is as for the function `topk`."""

    input: Any
    values: Any
    indices: Any
    lengths: Any = None


def _expected_lengths(shape: Shape, axis: int) -> Expected:
    return Expected("lengths", reduced(shape, axis), ElementKind.I32, optional=True, others=INDEX_ELEMENTS[1:])


class TopkPlan(RowsPlan[TopkDescriptor, TopkArgs]):
    """Writes the first `k` values and indices of each row's descending or ascending sort."""

    _symbol = "topk"
    _inputs = 2
    _descriptor_type, _args_type, _kind = TopkDescriptor, TopkArgs, SortKind.Topk

    def _expect(self) -> Sequence[Expected]:
        d = self.descriptor
        self._read_rows()
        self._k = checked_topk(self._op, self._shape, self._axis, d.k)
        self._read_index(d.index_element)
        x, *results = self._input_and_results(resized(self._shape, self._axis, self._k))
        return x, _expected_lengths(self._shape, self._axis), *results

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        d, (_, lengths, values, indices) = self.descriptor, layouts
        ragged = bool(lengths), lengths.element.value if lengths else 0
        options = self._k, bool(d.largest), bool(d.sorted)
        return *self._results(values, indices), *options, *ragged, *self._strides(layouts)


def _prepare(
    op: str, layouts: list[Any], k: int, ordered: bool, dim: int, largest: bool, index_element: ElementKind | None
) -> Problem:
    x, lengths, _, out_indices = layouts
    rank = len(x.shape)
    axis, index = axis_of(dim, rank, f"{op}: dim"), index_element_for(index_element, out_indices)
    top = resized(x.shape, axis, checked_topk(op, x.shape, axis, k))
    _expected_lengths(x.shape, axis).check(op, lengths)

    def plan(folded: Layout, axes: list[int]) -> TopkPlan:
        along = folded_axis(axis, axes)
        return TopkPlan(TopkDescriptor.along(folded.shape, along, k, largest, x.element, index, sorted=ordered), op=op)

    return Problem([(top, x.element), (top, index)], [axis], plan, align=lambda y: with_axis(y, axis, rank))


_TOPK = Function("topk", ("input", "lengths", "out[0]", "out[1]"), _prepare, inputs=2)


def topk(
    input: Any,
    k: int,
    dim: int = -1,
    largest: bool = True,
    sorted: bool = True,
    *,
    lengths: Any = None,
    index_dtype: Any = None,
    out: tuple[Any, Any] | None = None,
    stream: Any = None,
) -> Sorted:
    """Return the `k` largest or smallest values along `dim`, and their indices: the first `k` of `sort`.

    The lowest index wins a tie, and NaN is the largest value. `sorted=False` allows the same elements in any order,
    which is the same on every run.

    `lengths`, of int32 or int64 and shaped like `input` less `dim`, says how many leading elements of each row take
    part. It stays on the device, and is clamped to the row. A row with fewer than `k` ends in the index -1, beside
    the dtype's lowest value (its highest if not `largest`), which is an infinity where there is one.

    >>> import numpy as np
    >>> x = np.array([[1.0, 7.0, 3.0, 7.0], [4.0, 9.0, 9.0, 9.0]])
    >>> topk(x, 2).indices.tolist()
    [[1, 3], [1, 2]]
    >>> [y.tolist() for y in topk(x, 2, lengths=np.array([3, 1]))]
    [[[7.0, 3.0], [4.0, -inf]], [[1, 2], [0, -1]]]
    """
    arrays = (input, lengths, None, None) if out is None else (input, lengths, *out_pair("topk", out))
    k = k if k.__class__ is int else integer(k, "topk: k")
    return Sorted(*call(_TOPK, arrays, (k, bool(sorted), *axis_options("topk", dim, largest, index_dtype)), stream))
