"""FillPlan."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, extent
from ...dtypes import encode_scalar
from ...enums import ElementKind, ShapeLayoutKind
from ...errors import InvalidProblem
from ...plan import Args, Expected
from .base import LayoutPlan, strides_of


@dataclass(frozen=True)
class FillDescriptor:
    numel: int
    value: complex
    """It is rounded to the element type."""
    element: ElementKind
    shape: Sequence[int] | None = None
    """That of the output, if it has not just one axis."""


@dataclass(frozen=True, eq=False)
class FillArgs(Args):
    output: Any


class FillPlan(LayoutPlan[FillDescriptor, FillArgs]):
    """Sets every element of a view, whose strides may be 0."""

    _symbol, _kind, _descriptor_type, _args_type = "fill", ShapeLayoutKind.Fill, FillDescriptor, FillArgs
    _inputs, _needs_own_cells = 0, False

    def _expect(self) -> Sequence[Expected]:
        numel = extent(self.descriptor.numel, f"{self._op}: numel")
        shape = (numel,) if self.descriptor.shape is None else self._extents("shape")
        if math.prod(shape) != numel:
            raise InvalidProblem(f"{self._op}: numel is {numel}, but the shape is {shape}.")
        return self._arrays(shape)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        value = encode_scalar(self.descriptor.value, self._chief_element(), f"{self._op}: value", to_infinity=True)
        return *self._head(), self._expected[0].shape, *strides_of(layouts), value


class AnyValueFillPlan(FillPlan):
    """The same for functions, whose launch takes the value and allow_sm90a each time."""

    _leaves = 2
