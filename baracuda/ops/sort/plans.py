"""SortPlan, MsortPlan and ArgsortPlan."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar

from ...arrays.layout import Layout, axis_of, extents
from ...dtypes import REAL, element_of, name_of
from ...enums import ElementKind, MathPrecision, OpCategory, SortKind
from ...errors import InvalidProblem, Unsupported
from ...launch import Launch
from ...plan import A, Args, Expected, Plan
from ...selection import PrecisionGuarantee


@dataclass(frozen=True)
class _RowsDescriptor:
    batch: int
    row_len: int
    descending: bool
    element: ElementKind
    index_element: ElementKind = ElementKind.I32
    """I32 or I64."""
    shape: tuple[int, ...] | None = None
    """The arrays' shape, if it is not (batch, row_len)."""
    axis: int = -1
    """The axis of the shape that is sorted."""

    @classmethod
    def along(
        cls,
        shape: Sequence[int],
        axis: int,
        descending: bool,
        element: ElementKind,
        index_element: ElementKind = ElementKind.I32,
    ) -> Self:
        """Describe a sort along one axis of any shape."""
        shape = extents(shape, f"{cls.__name__}: shape")
        batch, row_len = _rows(shape, axis_of(axis, len(shape), f"{cls.__name__}: axis"))
        return cls(batch, row_len, descending, element, index_element, shape, axis)


def _rows(shape: tuple[int, ...], axis: int) -> tuple[int, int]:
    return math.prod(shape[:axis] + shape[axis + 1 :]), shape[axis] if shape else 1


@dataclass(frozen=True)
class SortDescriptor(_RowsDescriptor):
    """A stable sort of `batch` rows of `row_len` elements."""


@dataclass(frozen=True)
class MsortDescriptor(_RowsDescriptor):
    """The same as SortDescriptor."""


@dataclass(frozen=True)
class ArgsortDescriptor(_RowsDescriptor):
    """The indices that sort `batch` rows of `row_len` elements, stably."""


@dataclass(frozen=True, eq=False)
class SortArgs(Args):
    """An output that is None is skipped."""

    input: Any
    values: Any
    indices: Any


@dataclass(frozen=True, eq=False)
class MsortArgs(SortArgs):
    """The same as SortArgs."""


@dataclass(frozen=True, eq=False)
class ArgsortArgs(Args):
    input: Any
    indices: Any
    values: ClassVar[None] = None


R = TypeVar("R", bound=_RowsDescriptor)


class _RowsPlan(Plan[R, A]):
    _symbol = "sort"
    _elements = REAL
    _category = OpCategory.Sorting
    _aux_element: ElementKind

    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        rows = extents((d.batch, d.row_len), f"{op}: (batch, row_len)")
        self._shape = shape = rows if d.shape is None else extents(d.shape, f"{op}: shape")
        self._axis = axis_of(d.axis, len(shape), f"{op}: axis")
        if _rows(shape, self._axis) != rows:
            raise InvalidProblem(
                f"{op}: axis {d.axis} of the shape {shape} does not give {d.batch} rows of {d.row_len}. "
                f"Use {type(d).__name__}.along."
            )
        self._element = element_of(d.element, f"{op}: the descriptor")
        self._aux_element = element_of(d.index_element, f"{op}: the index")
        if self._aux_element not in (ElementKind.I32, ElementKind.I64):
            raise Unsupported(f"{op}: the indices are {name_of(self._aux_element)}, and must be int32 or int64.")
        return (
            Expected("input", shape, self._element),
            Expected("values", shape, self._element, optional=True),
            Expected("indices", shape, self._aux_element, optional=self._kind != SortKind.Argsort),
        )

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        outputs = bool(layouts[1]) | bool(layouts[2]) << 1
        shape, descending = self._shape, bool(self.descriptor.descending)
        strides = (layout and layout.strides for layout in layouts)
        return (
            self._element.value,
            self._aux_element.value,
            outputs,
            len(shape),
            shape,
            self._axis,
            descending,
            *strides,
        )

    def precision_guarantee(self) -> PrecisionGuarantee:
        precision = MathPrecision.F64 if self._element is ElementKind.F64 else MathPrecision.F32
        return PrecisionGuarantee(precision, self._element)


class SortPlan(_RowsPlan[SortDescriptor, SortArgs]):
    """Sorts each row, and writes the values and the columns that they came from."""

    _descriptor_type, _args_type, _kind = SortDescriptor, SortArgs, SortKind.Sort


class MsortPlan(_RowsPlan[MsortDescriptor, MsortArgs]):
    """The same as SortPlan. Unlike the function `msort`, it sorts the last axis unless told otherwise."""

    _descriptor_type, _args_type, _kind = MsortDescriptor, MsortArgs, SortKind.Msort


class ArgsortPlan(_RowsPlan[ArgsortDescriptor, ArgsortArgs]):
    """Writes the columns that sort each row."""

    _descriptor_type, _args_type, _kind = ArgsortDescriptor, ArgsortArgs, SortKind.Argsort

    def bind(self, layouts: Sequence[Layout | None]) -> Launch:
        return super().bind([layouts[0], None, layouts[2]])
