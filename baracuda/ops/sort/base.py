"""What the plans and functions that work along one axis have in common."""

import math
from collections.abc import Sequence
from typing import Any, Self, TypeVar

from ...arrays.layout import Layout, axis_of, extents, integer
from ...dtypes import REAL, element_of, name_of
from ...enums import ElementKind, MathPrecision, OpCategory
from ...errors import InvalidProblem, Unsupported
from ...plan import A, Expected, Plan
from ...selection import PrecisionGuarantee

Shape = tuple[int, ...]
INDEX_ELEMENTS = (ElementKind.I32, ElementKind.I64)


def rows_of(shape: Shape, axis: int) -> tuple[int, int]:
    """Return how many rows lie along an axis, and their length."""
    return math.prod(reduced(shape, axis)), shape[axis] if shape else 1


def resized(shape: Shape, axis: int, extent: int) -> Shape:
    """Return the shape with another extent on the axis. As in PyTorch, rank 0 stays so."""
    return (*shape[:axis], extent, *shape[axis + 1 :]) if shape else ()


def reduced(shape: Shape, axis: int, keepdim: bool = False) -> Shape:
    """Return the shape of one element per row."""
    return resized(shape, axis, 1) if keepdim else shape[:axis] + shape[axis + 1 :]


def with_axis(layout: Layout, axis: int, rank: int) -> Layout:
    """Give an operand of lower rank than `rank` the axis that it lacks."""
    if len(layout.shape) >= rank:
        return layout
    shape, strides = layout.shape, layout.strides
    return layout._replace(shape=(*shape[:axis], 1, *shape[axis:]), strides=(*strides[:axis], 0, *strides[axis:]))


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


R = TypeVar("R", bound=RowsDescriptor)


class RowsPlan(Plan[R, A]):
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
        self._index = self._aux_element = element_of(index_element, f"{self._op}: the index")
        if self._index not in INDEX_ELEMENTS:
            raise Unsupported(f"{self._op}: the indices are {name_of(self._index)}, and must be int32 or int64.")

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
        precision = MathPrecision.F64 if self._element is ElementKind.F64 else MathPrecision.F32
        return PrecisionGuarantee(precision, self._element)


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


def out_pair(op: str, out: Any) -> Sequence[Any]:
    if not isinstance(out, tuple | list) or len(out) != 2:
        raise InvalidProblem(f"{op}: out is a {type(out).__name__}, and must be a pair (values, indices).")
    return out


def axis_options(op: str, dim: Any, flag: Any, index_dtype: Any) -> tuple[Any, ...]:
    """Return a function's `dim`, a flag and its `index_dtype` in the form that keys the cache."""
    return (
        dim if dim.__class__ is int else integer(dim, f"{op}: dim"),
        bool(flag),
        None if index_dtype is None else element_of(index_dtype, f"{op}: the index"),
    )


def index_element_for(asked: ElementKind | None, out: Layout | None) -> ElementKind:
    return asked or (out.element if out else ElementKind.I64)


def folded_axis(axis: int, axes: list[int]) -> int:
    """Return where an axis is among those that folding left."""
    return axes.index(axis) if axes else 0
