"""The plans that write one array into a window of another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, integer, integers
from ...arrays.views import Shape
from ...dtypes import element_of, name_of
from ...enums import ElementKind, ShapeLayoutKind
from ...errors import InvalidProblem, Unsupported
from ...plan import Args, Expected
from .base import LayoutPlan


class _WindowPlan[D, A: Args](LayoutPlan[D, A]):
    _kind, _take_any_start, _alignment = ShapeLayoutKind.WriteSlice, 3, 8

    def _window(self, source: Layout | None, dest: Layout | None, start: Sequence[int] | None) -> tuple[Any, ...]:
        assert source
        assert dest
        return *self._head(), dest.shape, source.shape, start, source.strides, source.start, dest.strides, dest.start


@dataclass(frozen=True)
class WriteSliceDescriptor:
    dest_shape: Sequence[int]
    source_shape: Sequence[int]
    ranges: Sequence[tuple[int, int]]
    """The window's start and exclusive end on each axis."""
    element: ElementKind
    strided: bool = False
    """Allows arrays that are not contiguous."""


@dataclass(frozen=True, eq=False)
class WriteSliceArgs(Args):
    """Both may have any type of the size of the descriptor's element."""

    dest: Any
    source: Any


class WriteSlicePlan(_WindowPlan[WriteSliceDescriptor, WriteSliceArgs]):
    """Writes `source` into a window of `dest`, and leaves the rest alone."""

    _symbol, _descriptor_type, _args_type = "write_slice", WriteSliceDescriptor, WriteSliceArgs
    _elements = frozenset(ElementKind) - {ElementKind.Bin}

    def _expect(self) -> Sequence[Expected]:
        op, given = self._op, self.descriptor.ranges
        dest, source = self._extents("dest_shape"), self._extents("source_shape")
        ranges = [integers(pair, f"{op}: a range") for pair in given] if isinstance(given, Iterable) else []
        if not dest:
            raise InvalidProblem(f"{op}: the rank is 0, and must be at least 1.")
        if not len(dest) == len(source) == len(ranges) or {*map(len, ranges)} != {2}:
            raise InvalidProblem(
                f"{op}: dest_shape is {dest}, source_shape {source} and ranges {given!r}. Give an extent in each "
                "shape, and a (start, end) pair, for every axis."
            )
        for axis, ((start, end), room, length) in enumerate(zip(ranges, dest, source, strict=True)):
            if not 0 <= start <= end <= room:
                raise InvalidProblem(f"{op}: the range {start}:{end} on axis {axis} is not within dest's 0:{room}.")
            if end - start != length:
                raise InvalidProblem(f"{op}: the range on axis {axis} is {start}:{end}, but source has {length} there.")
        self._start = [start for start, _ in ranges]
        return self._arrays(source, dest, names=["source", "dest"])

    def _as_used(self, layouts: list[Layout | None]) -> list[Layout | None]:
        for expected, layout in zip(self._expected, layouts, strict=True):
            fits = layout and layout.shape == expected.shape
            if layout and fits and not layout.is_contiguous() and not self.descriptor.strided:
                raise Unsupported(
                    f"{self._op}: {expected.name} has the strides {layout.strides}, and must be contiguous unless "
                    "the descriptor says strided=True."
                )
        return self._by_size(layouts)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        return self._window(layouts[0], layouts[1], self._start)


@dataclass(frozen=True)
class WriteSliceAtDescriptor:
    """Row r of `source` is written to row r of `dest`, from `positions[r]` on along `position_axis`.

    If `dest` has one row, all go to it. On the other axes the shapes are equal.
    """

    dest_shape: Sequence[int]
    source_shape: Sequence[int]
    row_axis: int
    position_axis: int
    element: ElementKind
    index_element: ElementKind = ElementKind.I32


@dataclass(frozen=True, eq=False)
class WriteSliceAtArgs(Args):
    dest: Any
    source: Any
    positions: Any


def check_rows(op: str, dest: Shape, source: Shape, row_axis: int, position_axis: int) -> None:
    """Refuse a source whose rows fit at no position."""
    if row_axis == position_axis or not {row_axis, position_axis} <= {*range(len(dest))}:
        raise InvalidProblem(
            f"{op}: the rows are on axis {row_axis} and the positions on axis {position_axis}, which must be two "
            f"axes of dest's shape {dest}."
        )
    both = f"{op}: dest has the shape {dest} and source has {source}"
    others = [axis for axis in range(len(dest)) if axis not in (row_axis, position_axis)]
    if len(source) != len(dest) or any(source[axis] != dest[axis] for axis in others):
        raise InvalidProblem(f"{both}. They may differ only on the axes {row_axis} and {position_axis}.")
    if source[position_axis] > dest[position_axis]:
        raise InvalidProblem(f"{both}, so no window on axis {position_axis} is within dest.")
    if source[row_axis] > dest[row_axis] != 1:
        raise InvalidProblem(f"{both}. On axis {row_axis}, dest needs a row for each of source's, or one for all.")


class WriteSliceAtPlan(_WindowPlan[WriteSliceAtDescriptor, WriteSliceAtArgs]):
    """Writes each row at a position that is read on the device, as when appending to a KV cache.

    A row with a negative position is skipped. So is one that would leave `dest`, which is reported as bad data.
    """

    _symbol, _descriptor_type, _args_type = "write_slice_at", WriteSliceAtDescriptor, WriteSliceAtArgs
    _inputs, _may_fault = 2, True

    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        dest, source = self._extents("dest_shape"), self._extents("source_shape")
        self._axes = integer(d.row_axis, f"{op}: row_axis"), integer(d.position_axis, f"{op}: position_axis")
        check_rows(op, dest, source, *self._axes)
        self._aux_element = index = element_of(d.index_element, f"{op}: positions")
        if index not in (ElementKind.I32, ElementKind.I64):
            raise Unsupported(f"{op}: positions has the dtype {name_of(index)}, and must have int32 or int64.")
        read, written = self._arrays(source, dest, names=["source", "dest"])
        return read, Expected("positions", (source[self._axes[0]],), index), written

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        source, positions, dest = layouts
        assert positions
        # A function spreads the positions over the source's axes, to fold them with it.
        stride = positions.strides[self._axes[0] if len(positions.shape) > 1 else 0]
        return *self._window(source, dest, None), *self._axes, positions.element.value, stride
