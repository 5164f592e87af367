"""UniqueConsecutivePlan and UniquePlan."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, extent
from ...arrays.views import resized
from ...dtypes import encode_scalar
from ...enums import ElementKind, Scope, SortKind
from ...errors import InvalidProblem
from ...plan import ABSENT, Args, Expected
from ..sort.base import RowsDescriptor, RowsPlan, Shape, reduced, with_axis


@dataclass(frozen=True)
class UniqueConsecutiveDescriptor(RowsDescriptor):
    """The first `max_unique` runs of equal neighbours in each of `batch` rows of `row_len` elements."""

    batch: int
    row_len: int
    max_unique: int
    return_counts: bool
    """Changes nothing: the counts are written if the Args have them."""
    element: ElementKind
    index_element: ElementKind = ElementKind.I32
    shape: Shape | None = None
    axis: int = -1
    scope: Scope = Scope.Rows
    fill_value: float | None = None
    """The value past a row's last run, beside the count 0 and the position -1. None leaves those slots untouched."""


@dataclass(frozen=True)
class UniqueDescriptor(RowsDescriptor):
    """The lowest `max_unique` distinct values in each of `batch` rows of `row_len` elements."""

    batch: int
    row_len: int
    max_unique: int
    element: ElementKind
    index_element: ElementKind = ElementKind.I32
    shape: Shape | None = None
    axis: int = -1
    scope: Scope = Scope.Rows
    fill_value: float | None = None
    """As in UniqueConsecutiveDescriptor."""


@dataclass(frozen=True, eq=False)
class UniqueConsecutiveArgs(Args):
    """An output that is None is skipped."""

    input: Any
    values: Any
    counts: Any
    counter: Any
    """The number of runs in each row, even beyond `max_unique`."""
    inverse: Any = None
    """The number of each element's run."""
    first: Any = None
    """The position of each run's first element."""


@dataclass(frozen=True, eq=False)
class UniqueArgs(Args):
    """As UniqueConsecutiveArgs. The two scratch arrays get the sort's values and indices, or are both None."""

    input: Any
    sorted_scratch: Any
    sorted_idx_scratch: Any
    values: Any
    counts: Any
    counter: Any
    inverse: Any = None
    first: Any = None


def result_shapes(shape: Shape, scope: Scope, axis: int, capacity: int) -> tuple[Shape, Shape, Shape, Shape, Shape]:
    """Return the shapes of the values, the counts, the first positions, the inverse and the counter."""
    flat, full = (capacity,), resized(shape or (1,), axis, capacity)
    if scope is Scope.Rows:
        return full, full, full, shape, reduced(shape, axis)
    if scope is Scope.All:
        return flat, flat, flat, shape, ()
    return full, flat, flat, ((shape or (1,))[axis],), ()


_OUTPUTS = "values", "counts", "first", "inverse", "counter"  # in the order of baracuda_unique_outputs


class _RunsPlan[U: UniqueConsecutiveDescriptor | UniqueDescriptor, A: Args](RowsPlan[U, A]):
    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        self._read_rows()
        self._capacity = extent(d.max_unique, f"{op}: max_unique")
        if not isinstance(d.scope, Scope):
            raise InvalidProblem(f"{op}: scope is {d.scope!r}, and must be a Scope.")
        self._read_index(d.index_element)
        shapes = result_shapes(self._shape, d.scope, self._axis, self._capacity)
        return Expected("input", self._shape, self._element), *(
            Expected(name, shape, self._element if name == "values" else self._index, optional=True)
            for name, shape in zip(_OUTPUTS, shapes, strict=True)
        )

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        d, shape, layouts = self.descriptor, self._shape or (1,), list(layouts)
        outputs = sum(1 << bit for bit, layout in enumerate(layouts[1:7]) if layout)
        fill = None
        if d.fill_value is not None:
            fill = encode_scalar(d.fill_value, self._element, f"{self._op}: fill_value", to_infinity=False)
        if (counter := layouts[5]) and d.scope is Scope.Rows:
            layouts[5] = with_axis(counter, self._axis, len(shape))
        strides = [layout and (layout.strides or (1,)) for layout in layouts]
        runs = d.scope, self._axis, self._capacity, fill is not None, fill
        return self._element.value, self._index.value, outputs, len(shape), shape, *runs, *strides


class UniqueConsecutivePlan(_RunsPlan[UniqueConsecutiveDescriptor, UniqueConsecutiveArgs]):
    """Writes the first element and the length of each run of equal neighbours, in the order they come."""

    _symbol = "unique_consecutive"
    _descriptor_type, _args_type, _kind = UniqueConsecutiveDescriptor, UniqueConsecutiveArgs, SortKind.UniqueConsecutive


class UniquePlan(_RunsPlan[UniqueDescriptor, UniqueArgs]):
    """Writes the runs of each row's ascending sort."""

    _symbol = "unique"
    _descriptor_type, _args_type, _kind = UniqueDescriptor, UniqueArgs, SortKind.Unique

    def _expect(self) -> Sequence[Expected]:
        runs = super()._expect()
        if self.descriptor.scope is Scope.Slices:
            return *runs, ABSENT, ABSENT
        return (
            *runs,
            Expected("sorted_scratch", self._shape, self._element, optional=True),
            Expected("sorted_idx_scratch", self._shape, self._index, optional=True),
        )

    def _as_used(self, layouts: list[Layout | None]) -> list[Layout | None]:
        if bool(layouts[-2]) != bool(layouts[-1]):
            raise InvalidProblem(f"{self._op}: only one of the two scratch arrays is None. Pass both, or neither.")
        return layouts
