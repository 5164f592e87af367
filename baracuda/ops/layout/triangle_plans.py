"""The plans that keep a triangle of each matrix. A gradient is the same op."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, integer
from ...enums import ElementKind, ShapeLayoutKind
from ...errors import InvalidProblem
from ...plan import Args, Expected
from .base import LayoutPlan, strides_of


@dataclass(frozen=True)
class _Triangle:
    shape: Sequence[int]
    diagonal: int
    """The column less the row, on the triangle's edge."""
    element: ElementKind


class TriuDescriptor(_Triangle):
    pass


class TrilDescriptor(_Triangle):
    pass


class TriuBackwardDescriptor(_Triangle):
    pass


class TrilBackwardDescriptor(_Triangle):
    pass


@dataclass(frozen=True, eq=False)
class _Forward(Args):
    input: Any
    output: Any


@dataclass(frozen=True, eq=False)
class _Backward(Args):
    grad_output: Any
    grad_input: Any


class TriuArgs(_Forward):
    pass


class TrilArgs(_Forward):
    pass


class TriuBackwardArgs(_Backward):
    pass


class TrilBackwardArgs(_Backward):
    pass


class _TrianglePlan[D, A: Args](LayoutPlan[D, A]):
    def _expect(self) -> Sequence[Expected]:
        d: Any = self.descriptor
        shape, self._diagonal = self._extents("shape"), integer(d.diagonal, f"{self._op}: diagonal")
        if len(shape) < 2:
            raise InvalidProblem(f"{self._op}: the shape is {shape}, and must have rank 2 or more.")
        return self._arrays(shape, shape)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        return *self._head(), self._expected[0].shape, self._diagonal, *strides_of(layouts)

    def _works_in_place(self, layouts: Sequence[Layout | None]) -> bool:
        return True


class TriuPlan(_TrianglePlan[TriuDescriptor, TriuArgs]):
    """Keeps what is on and above a diagonal of the last two axes, and zeroes the rest. It may work in place."""

    _symbol, _kind, _descriptor_type, _args_type = "triu", ShapeLayoutKind.Triu, TriuDescriptor, TriuArgs


class TrilPlan(_TrianglePlan[TrilDescriptor, TrilArgs]):
    """Keeps what is on and below a diagonal of the last two axes, and zeroes the rest. It may work in place."""

    _symbol, _kind, _descriptor_type, _args_type = "tril", ShapeLayoutKind.Tril, TrilDescriptor, TrilArgs


class TriuBackwardPlan(_TrianglePlan[TriuBackwardDescriptor, TriuBackwardArgs]):
    """The gradient of TriuPlan."""

    _symbol, _kind = "triu", ShapeLayoutKind.Triu
    _descriptor_type, _args_type = TriuBackwardDescriptor, TriuBackwardArgs


class TrilBackwardPlan(_TrianglePlan[TrilBackwardDescriptor, TrilBackwardArgs]):
    """The gradient of TrilPlan."""

    _symbol, _kind = "tril", ShapeLayoutKind.Tril
    _descriptor_type, _args_type = TrilBackwardDescriptor, TrilBackwardArgs
