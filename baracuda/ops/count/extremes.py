"""ExtremesPlan, which tells how many bins a bincount needs."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, extents
from ...call import Function, Whole
from ...dtypes import REAL, element_of
from ...enums import ElementKind, OpCategory, SortKind
from ...errors import InvalidProblem
from ...plan import Args, Expected, Plan
from ...selection import PrecisionGuarantee
from ..layout.contiguize import call_densely
from ..sort.base import Shape, guarantee, strides_of, within_rank


@dataclass(frozen=True)
class ExtremesDescriptor:
    """The least and the greatest element of an array that is not empty."""

    shape: Shape
    element: ElementKind


@dataclass(frozen=True, eq=False)
class ExtremesArgs(Args):
    """`output` is two adjacent elements of the input's type."""

    input: Any
    output: Any


class ExtremesPlan(Plan[ExtremesDescriptor, ExtremesArgs]):
    """Writes the least element and then the greatest. NaN is the greatest value, and a zero is written as 0.0."""

    _symbol = "extremes"
    _descriptor_type, _args_type, _kind = ExtremesDescriptor, ExtremesArgs, SortKind.Extremes
    _elements = REAL
    _category = OpCategory.Sorting

    def _expect(self) -> Sequence[Expected]:
        self._shape = extents(self.descriptor.shape, f"{self._op}: shape")
        self._element = element_of(self.descriptor.element, f"{self._op}: the descriptor")
        return Expected("input", self._shape, self._element), Expected("output", (2,), self._element)

    def _as_used(self, layouts: list[Layout | None]) -> list[Layout | None]:
        if layouts[1] and not layouts[1].is_contiguous():
            raise InvalidProblem(f"{self._op}: output has the strides {layouts[1].strides}, and must be contiguous.")
        return layouts

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        return self._element.value, len(self._shape), self._shape, *strides_of(layouts[:1])

    def precision_guarantee(self) -> PrecisionGuarantee:
        return guarantee(self._element, self._element)


def _prepare(op: str, layouts: list[Any]) -> Whole:
    x = layouts[0]
    return Whole([((2,), x.element)], ExtremesPlan(ExtremesDescriptor(within_rank(x.shape)[0], x.element), op=op))


@functools.cache
def _function(op: str) -> Function:
    return Function(op, ("input", ""), _prepare)


def extremes(op: str, input: Any, stream: Any = None) -> Any:
    """Return the least and the greatest element of the input of `op`, as an array of two."""
    return call_densely(_function(op), (input, None), (), stream)[0]
