"""What the plans and functions that work along one axis have in common."""

import math
from collections.abc import Sequence
from typing import Any, Self

from ...arrays.layout import Layout, axis_of, extent, extents, integer
from ...arrays.views import resized
from ...dtypes import REAL, element_of, name_of
from ...enums import ElementKind, MathPrecision, OpCategory
from ...errors import InvalidProblem, Unsupported
from ...plan import MAX_RANK, Args, Expected, Plan
from ...selection import PrecisionGuarantee

Shape = tuple[int, ...]
INDEX_ELEMENTS = (ElementKind.I32, ElementKind.I64)


def rows_of(shape: Shape, axis: int) -> tuple[int, int]:
    """Return how many rows lie along an axis, and their length."""
    return math.prod(reduced(shape, axis)), shape[axis] if shape else 1


def reduced(shape: Shape, axis: int, keepdim: bool = False) -> Shape:
    """Return the shape of one element per row."""
    return resized(shape, axis, 1) if keepdim else shape[:axis] + shape[axis + 1 :]


def with_axis(layout: Layout, axis: int, rank: int) -> Layout:
    """Give an operand of lower rank than `rank` the axis that it lacks."""
    if len(layout.shape) >= rank:
        return layout
    shape, strides = layout.shape, layout.strides
    return layout._replace(shape=(*shape[:axis], 1, *shape[axis:]), strides=(*strides[:axis], 0, *strides[axis:]))


def within_rank(shape: Shape, axis: int | None = None, limit: int = MAX_RANK) -> tuple[Shape, int]:
    """Return a shape that a plan takes, and the axis in it. If the rank is too high, the other axes are merged."""
    if len(shape) <= limit:
        return shape, axis or 0
    if axis is None:
        return (math.prod(shape),), 0
    return (math.prod(shape[:axis]), shape[axis], math.prod(shape[axis + 1 :])), 1


def shape_of(op: str, numel: Any, shape: Sequence[int] | None, names: tuple[str, str]) -> Shape:
    """Check a descriptor's number of elements and its optional shape, which are the fields `names`."""
    flat = (extent(numel, f"{op}: {names[0]}"),)
    whole = flat if shape is None else extents(shape, f"{op}: {names[1]}")
    if math.prod(whole) != flat[0]:
        raise InvalidProblem(f"{op}: {names[0]} is {flat[0]}, which is not the size of the {names[1]} {whole}.")
    return whole


def checked_element(element: Any, allowed: frozenset[ElementKind], subject: str) -> ElementKind:
    kind = element_of(element, subject)
    if kind not in allowed:
        served = ", ".join(sorted(map(name_of, allowed)))
        raise Unsupported(f"{subject} has the dtype {name_of(kind)}, and must have one of: {served}.")
    return kind


def checked_index(op: str, element: Any) -> ElementKind:
    index = element_of(element, f"{op}: the index")
    if index not in INDEX_ELEMENTS:
        raise Unsupported(f"{op}: the indices are {name_of(index)}, and must be int32 or int64.")
    return index


def guarantee(element: ElementKind, accumulator: ElementKind) -> PrecisionGuarantee:
    return PrecisionGuarantee(MathPrecision.F64 if element is ElementKind.F64 else MathPrecision.F32, accumulator)


def strides_of(layouts: Sequence[Layout | None]) -> list[Shape | None]:
    return [layout and layout.strides for layout in layouts]


class RowsDescriptor:
    """The base of the descriptors of `batch` rows of `row_len` elements."""

    batch: int
    row_len: int
    element: ElementKind
    shape: Shape | None
    """The shape of the array that holds the rows, if it is not (batch, row_len)."""
    axis: int
    """The axis of the shape that the rows lie along."""

    @classmethod
    def along(cls, shape: Sequence[int], axis: int, *fields: Any, **named: Any) -> Self:
        """Describe the rows along one axis of any shape. `fields` are those that follow `row_len`."""
        shape = extents(shape, f"{cls.__name__}: shape")
        rows = rows_of(shape, axis_of(axis, len(shape), f"{cls.__name__}: axis"))
        make: Any = cls
        descriptor: Self = make(*rows, *fields, shape=shape, axis=axis, **named)
        return descriptor


class RowsPlan[R: RowsDescriptor, A: Args](Plan[R, A]):
    _elements = REAL
    _category = OpCategory.Sorting

    def _read_rows(self) -> None:
        """Check the fields of a RowsDescriptor."""
        d, op = self.descriptor, self._op
        rows = extents((d.batch, d.row_len), f"{op}: (batch, row_len)")
        self._shape = shape = rows if d.shape is None else extents(d.shape, f"{op}: shape")
        self._axis = axis_of(d.axis, len(shape), f"{op}: axis")
        if rows_of(shape, self._axis) != rows:
            raise InvalidProblem(
                f"{op}: axis {d.axis} of the shape {shape} does not give {d.batch} rows of {d.row_len}. "
                f"Use {type(d).__name__}.along."
            )
        self._element = element_of(d.element, f"{op}: the descriptor")

    def _read_index(self, index_element: ElementKind) -> None:
        self._index = self._aux_element = checked_index(self._op, index_element)

    def _input_and_results(self, shape: Shape) -> tuple[Expected, Expected, Expected]:
        """Expect the input, and values and indices of `shape`, either of which may be None."""
        return (
            Expected("input", self._shape, self._element),
            Expected("values", shape, self._element, optional=True),
            Expected("indices", shape, self._index, optional=True),
        )

    def _rank(self) -> int:
        return len(self._shape)

    def _geometry(self) -> tuple[int, Shape, int]:
        """Return the C parameters `rank`, `shape` and `axis`."""
        return len(self._shape), self._shape, self._axis

    def _results(self, values: Layout | None, indices: Layout | None) -> tuple[Any, ...]:
        """Return the C parameters from `dtype` to `axis` of a symbol that writes values and indices."""
        return self._element.value, self._index.value, bool(values) | bool(indices) << 1, *self._geometry()

    def _strides(self, layouts: Sequence[Layout | None]) -> list[Shape | None]:
        return [layout and with_axis(layout, self._axis, len(self._shape)).strides for layout in layouts]

    def precision_guarantee(self) -> PrecisionGuarantee:
        return guarantee(self._element, self._element)


def checked_k(op: str, k: Any, least: int, most: int, row_len: int) -> int:
    value = integer(k, f"{op}: k")
    if not least <= value <= most:
        rule = f"it must be from {least} to {most}" if least <= most else "there is none to choose"
        raise InvalidProblem(f"{op}: k is {value}, but in rows of {row_len} elements {rule}.")
    return value


def checked_topk(op: str, shape: Shape, axis: int, k: Any) -> int:
    """Check the k of a topk. At rank 0 the results have one element, so it must be 1."""
    _, row_len = rows_of(shape, axis)
    return checked_k(op, k, 0 if shape else 1, row_len, row_len)


# For the functions.


def axis_options(op: str, dim: Any, flag: Any, index_dtype: Any) -> tuple[Any, ...]:
    """Return a function's `dim`, a flag and its `index_dtype` in the form that keys the cache."""
    return (
        dim if dim.__class__ is int else integer(dim, f"{op}: dim"),
        bool(flag),
        None if index_dtype is None else element_of(index_dtype, f"{op}: the index"),
    )


def optional_dim(op: str, dim: Any) -> int | None:
    return dim if dim is None or dim.__class__ is int else integer(dim, f"{op}: dim")


def optional_axis(op: str, dim: int | None, x: Shape) -> int | None:
    return None if dim is None else axis_of(dim, len(x), f"{op}: dim")


def index_element_for(asked: ElementKind | None, out: Layout | None) -> ElementKind:
    return asked or (out.element if out else ElementKind.I64)


def folded_axis(axis: int, axes: list[int]) -> int:
    """Return where an axis is among those that folding left."""
    return axes.index(axis) if axes else 0
