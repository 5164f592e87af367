"""SortPlan, MsortPlan and ArgsortPlan."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout
from ...enums import ElementKind, SortKind
from ...launch import Launch
from ...plan import Args, Expected
from .base import RowsDescriptor, RowsPlan, Shape


@dataclass(frozen=True)
class _SortDescriptor(RowsDescriptor):
    batch: int
    row_len: int
    descending: bool
    element: ElementKind
    index_element: ElementKind = ElementKind.I32
    """I32 or I64."""
    shape: Shape | None = None
    axis: int = -1


@dataclass(frozen=True)
class SortDescriptor(_SortDescriptor):
    """A stable sort of `batch` rows of `row_len` elements."""


@dataclass(frozen=True)
class MsortDescriptor(_SortDescriptor):
    """The same as SortDescriptor."""


@dataclass(frozen=True)
class ArgsortDescriptor(_SortDescriptor):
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


class _SortPlan[S: _SortDescriptor, A: Args](RowsPlan[S, A]):
    _symbol = "sort"

    def _expect(self) -> Sequence[Expected]:
        self._read_rows()
        self._read_index(self.descriptor.index_element)
        x, values, indices = self._input_and_results(self._shape)
        return x, values, indices._replace(optional=self._kind != SortKind.Argsort)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        return *self._results(*layouts[1:]), bool(self.descriptor.descending), *self._strides(layouts)


class SortPlan(_SortPlan[SortDescriptor, SortArgs]):
    """Sorts each row, and writes the values and the columns that they came from."""

    _descriptor_type, _args_type, _kind = SortDescriptor, SortArgs, SortKind.Sort


class MsortPlan(_SortPlan[MsortDescriptor, MsortArgs]):
    """The same as SortPlan. Unlike the function `msort`, it sorts the last axis unless told otherwise."""

    _descriptor_type, _args_type, _kind = MsortDescriptor, MsortArgs, SortKind.Msort


class ArgsortPlan(_SortPlan[ArgsortDescriptor, ArgsortArgs]):
    """Writes the columns that sort each row."""

    _descriptor_type, _args_type, _kind = ArgsortDescriptor, ArgsortArgs, SortKind.Argsort

    def bind(self, layouts: Sequence[Layout | None]) -> Launch:
        return super().bind([layouts[0], None, layouts[2]])
