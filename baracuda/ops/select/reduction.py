"""The shapes of the functions that reduce one axis, or all of them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

from ...arrays.layout import Layout, axis_of
from ...call import Problem
from ...enums import ElementKind
from ...plan import Plan
from ..sort.base import Shape, folded_axis, reduced, rows_of, with_axis


class Reduction(NamedTuple):
    rows: Layout
    """The input, flattened if all its axes are reduced."""
    axis: int
    shape: Shape
    """Of a result with one element per row."""

    @classmethod
    def along(cls, op: str, x: Layout, dim: int, keepdim: bool) -> Self:
        axis = axis_of(dim, len(x.shape), f"{op}: dim")
        return cls(x, axis, reduced(x.shape, axis, keepdim))

    @classmethod
    def of(cls, op: str, x: Layout, dim: int | None, keepdim: bool) -> Self | None:
        """With no `dim` the elements are one row, and there is no Reduction until they are evenly spaced."""
        if dim is not None:
            return cls.along(op, x, dim, keepdim)
        if len(x.shape) != 1 and not x.is_contiguous():
            return None
        flat = x if len(x.shape) == 1 else x._replace(shape=(x.numel,), strides=(1,))
        return cls(flat, 0, (1,) * len(x.shape) if keepdim else ())

    @property
    def row_len(self) -> int:
        return rows_of(self.rows.shape, self.axis)[1]

    def problem(
        self,
        elements: Sequence[ElementKind | None],
        plan: Callable[[Shape, int], Plan[Any, Any]],
        lead: Shape = (),
    ) -> Problem:
        """Take the results' types, and what makes the plan from a shape and an axis.

        Results have the axes `lead` in front. Any input after the first has only those.
        """
        rank, count = len(self.rows.shape), len(lead)

        def align(y: Layout) -> Layout:
            if rank > 1 and len(y.shape) > count:
                return with_axis(y, self.axis + count, rank + count)
            return y._replace(shape=lead + (1,) * rank, strides=y.strides[:count] + (0,) * rank)

        return Problem(
            [element and (lead + self.shape, element) for element in elements],
            [self.axis],
            lambda folded, axes: plan(folded.shape, folded_axis(self.axis, axes)),
            self.rows,
            align,
        )
