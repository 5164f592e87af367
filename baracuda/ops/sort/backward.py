"""The backwards of sort, msort, topk and kthvalue, from the indices that the forward call wrote."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout
from ...arrays.views import resized
from ...dtypes import FLOATING
from ...enums import ElementKind, SortKind
from ...plan import Args, Expected
from .base import RowsDescriptor, RowsPlan, Shape, checked_topk, reduced


@dataclass(frozen=True)
class _BackwardDescriptor(RowsDescriptor):
    batch: int
    row_len: int
    element: ElementKind
    index_element: ElementKind = ElementKind.I32
    shape: Shape | None = None
    axis: int = -1


@dataclass(frozen=True)
class SortBackwardDescriptor(_BackwardDescriptor):
    """The gradient of a sort of `batch` rows of `row_len` elements."""


@dataclass(frozen=True)
class MsortBackwardDescriptor(_BackwardDescriptor):
    """The same as SortBackwardDescriptor."""


@dataclass(frozen=True)
class TopkBackwardDescriptor(RowsDescriptor):
    """The gradient of the top `k` of each row. `shape` is that of `dx`."""

    batch: int
    row_len: int
    k: int
    element: ElementKind
    index_element: ElementKind = ElementKind.I32
    shape: Shape | None = None
    axis: int = -1


@dataclass(frozen=True)
class KthvalueBackwardDescriptor(_BackwardDescriptor):
    """The gradient of one element of each row, as from kthvalue or median. `shape` is that of `dx`."""

    keepdim: bool = False
    """Whether `dy` and `indices` have the axis, with the extent 1."""


@dataclass(frozen=True, eq=False)
class _BackwardArgs(Args):
    dy: Any
    indices: Any
    dx: Any


@dataclass(frozen=True, eq=False)
class SortBackwardArgs(_BackwardArgs):
    """All three have the shape of the forward input."""


@dataclass(frozen=True, eq=False)
class MsortBackwardArgs(_BackwardArgs):
    """The same as SortBackwardArgs."""


@dataclass(frozen=True, eq=False)
class TopkBackwardArgs(_BackwardArgs):
    """`dy` and `indices` have `k` elements per row."""


@dataclass(frozen=True, eq=False)
class KthvalueBackwardArgs(_BackwardArgs):
    """`dy` and `indices` have one element per row."""


class _BackwardPlan[R: RowsDescriptor, A: Args](RowsPlan[R, A]):
    _symbol = "sort_backward"
    _inputs = 2
    _elements = FLOATING

    @abstractmethod
    def _selected(self) -> tuple[ElementKind, int, Shape]:
        """Return the type of the indices, how many each row has, and their shape."""

    def _expect(self) -> Sequence[Expected]:
        self._read_rows()
        index, self._count, shape = self._selected()
        self._read_index(index)
        return (
            Expected("dy", shape, self._element),
            Expected("indices", shape, self._index),
            Expected("dx", self._shape, self._element),
        )

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        return self._element.value, self._index.value, *self._geometry(), self._count, *self._strides(layouts)


class _WholeRowsPlan[A: Args](_BackwardPlan[_BackwardDescriptor, A]):
    def _selected(self) -> tuple[ElementKind, int, Shape]:
        return self.descriptor.index_element, self.descriptor.row_len, self._shape


class SortBackwardPlan(_WholeRowsPlan[SortBackwardArgs]):
    """Writes `dx[indices[j]] = dy[j]` along each row, and zero elsewhere. An index outside the row is skipped."""

    _descriptor_type, _args_type, _kind = SortBackwardDescriptor, SortBackwardArgs, SortKind.SortBackward


class MsortBackwardPlan(_WholeRowsPlan[MsortBackwardArgs]):
    """The same as SortBackwardPlan."""

    _descriptor_type, _args_type, _kind = MsortBackwardDescriptor, MsortBackwardArgs, SortKind.MsortBackward


class TopkBackwardPlan(_BackwardPlan[TopkBackwardDescriptor, TopkBackwardArgs]):
    """SortBackwardPlan for `k` indices per row. It skips the index -1 that topk gives a short row."""

    _descriptor_type, _args_type, _kind = TopkBackwardDescriptor, TopkBackwardArgs, SortKind.TopkBackward

    def _selected(self) -> tuple[ElementKind, int, Shape]:
        d = self.descriptor
        k = checked_topk(self._op, self._shape, self._axis, d.k)
        return d.index_element, k, resized(self._shape, self._axis, k)


class KthvalueBackwardPlan(_BackwardPlan[KthvalueBackwardDescriptor, KthvalueBackwardArgs]):
    """SortBackwardPlan for one index per row."""

    _descriptor_type, _args_type, _kind = KthvalueBackwardDescriptor, KthvalueBackwardArgs, SortKind.KthvalueBackward

    def _selected(self) -> tuple[ElementKind, int, Shape]:
        return self.descriptor.index_element, 1, reduced(self._shape, self._axis, self.descriptor.keepdim)
