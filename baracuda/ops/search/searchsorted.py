"""SearchsortedPlan, searchsorted and bucketize."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, extent, extents
from ...call import Function, Whole
from ...dtypes import REAL, element_of, exactly, python_number
from ...enums import ElementKind, OpCategory, SortKind
from ...errors import InvalidProblem
from ...plan import ABSENT, MAX_RANK, Args, Expected, Plan
from ...promotion import common_of_arrays, common_with_number, is_number
from ...selection import PrecisionGuarantee
from ..layout.contiguize import call_densely
from ..sort.base import (
    INDEX_ELEMENTS,
    Shape,
    checked_element,
    checked_index,
    guarantee,
    index_element_for,
    shape_of,
    strides_of,
    within_rank,
)


@dataclass(frozen=True)
class SearchsortedDescriptor:
    """The places of `num_queries` values in an ascending sequence of `len_sorted` elements."""

    num_queries: int
    len_sorted: int
    right: bool
    element: ElementKind
    index_element: ElementKind = ElementKind.I32
    shape: Shape | None = None
    """That of the values and the output, if it is not (num_queries,)."""
    batch_shape: Shape = ()
    """The axes before the last, of both the sequences and the values, if each row has its own sequence."""
    values_element: ElementKind | None = None
    """If it is not `element`. They are compared in their common type."""
    sorter_element: ElementKind | None = None
    """I32 or I64, if the Args have a sorter."""
    value: float | None = None
    """A number that stands for all the values, which are then None in the Args."""


@dataclass(frozen=True, eq=False)
class SearchsortedArgs(Args):
    sorted_seq: Any
    values: Any
    output: Any
    sorter: Any = None


def _check_batch(op: str, batch: Shape, shape: Shape) -> None:
    if batch and shape[:-1] != batch:
        raise InvalidProblem(
            f"{op}: the sequences have the leading axes {batch}, and the values the shape {shape}. The two must "
            "differ only in their last axis, unless there is one sequence of rank 1."
        )


class SearchsortedPlan(Plan[SearchsortedDescriptor, SearchsortedArgs]):
    """Writes how many elements of the sequence are less than each value, or with `right` not greater."""

    _symbol = "searchsorted"
    _inputs = 3
    _descriptor_type, _args_type, _kind = SearchsortedDescriptor, SearchsortedArgs, SortKind.Searchsorted
    _elements = REAL
    _category = OpCategory.Sorting

    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        self._shape = shape_of(op, d.num_queries, d.shape, ("num_queries", "shape"))
        self._table = *extents(d.batch_shape, f"{op}: batch_shape"), extent(d.len_sorted, f"{op}: len_sorted")
        _check_batch(op, self._table[:-1], self._shape)
        self._element = element_of(d.element, f"{op}: the descriptor")
        self._index = self._aux_element = checked_index(op, d.index_element)
        sorter = values = ABSENT
        if d.sorter_element is not None:
            self._may_fault = True
            element = checked_element(d.sorter_element, frozenset(INDEX_ELEMENTS), f"{op}: sorter")
            sorter = Expected("sorter", self._table, element)
        if d.value is None:
            element = checked_element(d.values_element or self._element, REAL, f"{op}: an operand")
            values = Expected("values", self._shape, element)
        table = Expected("sorted_seq", self._table, self._element)
        return table, sorter, values, Expected("output", self._shape, self._index)

    def _rank(self) -> int:
        return max(len(self._shape), len(self._table))

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        d, (_, sorter, values, _), subject = self.descriptor, layouts, f"{self._op}: the value"
        if values:
            common, number = common_of_arrays(self._element, 1, values.element, len(self._shape)), None
        else:
            common, number = common_with_number(self._element, python_number(d.value, subject), subject)
        elements = self._element, values.element if values else common, common, self._index
        shapes = len(self._table), self._table, len(self._shape), self._shape
        options = bool(d.right), bool(sorter), sorter.element.value if sorter else 0, number
        return *(element.value for element in elements), *shapes, *options, *strides_of(layouts)

    def precision_guarantee(self) -> PrecisionGuarantee:
        return guarantee(self._element, self._index)


def _prepare(
    op: str, layouts: list[Any], right: bool, out_int32: bool, value: float | None = None, _: str = ""
) -> Whole:
    table, sorter, values, out = layouts
    if not table.shape or (op == "bucketize" and len(table.shape) > 1):
        name, rule = ("boundaries", "rank 1") if op == "bucketize" else ("sorted_sequence", "an axis")
        raise InvalidProblem(f"{op}: {name} has the shape {table.shape}, and must have {rule}.")
    if sorter and sorter.shape != table.shape:
        raise InvalidProblem(f"{op}: sorter has the shape {sorter.shape}, but sorted_sequence has {table.shape}.")
    shape, batch = values.shape if values else (), table.shape[:-1]
    _check_batch(op, batch, shape)
    merged, _axis = within_rank(shape)
    if len(batch) >= MAX_RANK:
        batch, merged = (math.prod(batch),), (math.prod(batch), *shape[-1:])
    index = index_element_for(ElementKind.I32 if out_int32 else None, out)
    descriptor = SearchsortedDescriptor(
        math.prod(shape),
        table.shape[-1],
        right,
        table.element,
        index,
        shape=merged,
        batch_shape=batch,
        values_element=values and values.element,
        sorter_element=sorter and sorter.element,
        value=value,
    )
    return Whole([(shape, index)], SearchsortedPlan(descriptor, op=op))


# For an array of values, and for a number.
_SEARCHSORTED, _BUCKETIZE = (
    (Function(op, names, _prepare, 3, leader=2), Function(op, names, _prepare, 3))
    for op, names in [
        ("searchsorted", ("sorted_sequence", "sorter", "values", "out")),
        ("bucketize", ("boundaries", "", "input", "out")),
    ]
)


def _search(
    forms: tuple[Function, Function],
    table: Any,
    sorter: Any,
    values: Any,
    out: Any,
    flags: tuple[bool, bool],
    stream: Any,
) -> Any:
    for_array, for_number = forms
    if values is not None and not is_number(values):
        return call_densely(for_array, (table, sorter, values, out), flags, stream)[0]
    number = python_number(values, f"{for_number.name}: {for_number.operands[2]}")
    return call_densely(for_number, (table, sorter, None, out), (*flags, *exactly(number)), stream)[0]


def searchsorted(
    sorted_sequence: Any,
    values: Any,
    *,
    out_int32: bool = False,
    right: bool = False,
    side: str | None = None,
    out: Any = None,
    sorter: Any = None,
    stream: Any = None,
) -> Any:
    """Return how many elements of an ascending sequence are less than each value, or with `right` not greater.

    `sorted_sequence` of rank 1 serves `values` of any shape, or a number. At a higher rank it has a sequence for each
    row of `values`. It is in the order of `sort`, with NaN last, or `sorter` has the indices that put it so. That is
    not checked. `side` is "left" or "right". The result is int64, unless `out_int32` is set or `out` is int32.

    >>> import numpy as np
    >>> table = np.array([1.0, 3.0, 3.0, 7.0])
    >>> searchsorted(table, np.array([3, 0, 9])).tolist(), searchsorted(table, 3, side="right").item()
    ([1, 0, 4], 3)
    """
    if side is not None:
        if side not in ("left", "right"):
            raise InvalidProblem(f'searchsorted: side is {side!r}, and must be "left" or "right".')
        if right and side == "left":
            raise InvalidProblem('searchsorted: side is "left" but right is True. Give only one of them.')
        right = side == "right"
    return _search(_SEARCHSORTED, sorted_sequence, sorter, values, out, (bool(right), bool(out_int32)), stream)


def bucketize(
    input: Any, boundaries: Any, *, out_int32: bool = False, right: bool = False, out: Any = None, stream: Any = None
) -> Any:
    """Return `searchsorted(boundaries, input)`, for boundaries of rank 1.

    Bucket i is from `boundaries[i - 1]` to `boundaries[i]`. It has its upper boundary, or with `right` its lower.

    >>> import numpy as np
    >>> bucketize(np.array([[0.5, 1.0], [1.5, 9.0]]), np.array([1, 2])).tolist()
    [[0, 0], [1, 2]]
    """
    return _search(_BUCKETIZE, boundaries, None, input, out, (bool(right), bool(out_int32)), stream)
