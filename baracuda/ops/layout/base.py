"""What the plans of the layout family share."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from typing import Any

from ...arrays.layout import Layout, extents, integers
from ...arrays.views import Shape
from ...dtypes import COMPLEX, NIBBLES, REAL, bits_of, element_of
from ...enums import ElementKind, MathPrecision, OpCategory
from ...errors import InvalidProblem
from ...plan import Args, Expected, Plan
from ...selection import PrecisionGuarantee

ELEMENTS = REAL | COMPLEX | NIBBLES


class LayoutPlan[D, A: Args](Plan[D, A]):
    _category = OpCategory.ShapeLayout
    _elements = ELEMENTS

    def precision_guarantee(self) -> PrecisionGuarantee:
        """These ops copy bits. F32 is what the Rust library reports for every element type."""
        return PrecisionGuarantee(MathPrecision.F32, ElementKind.F32)

    def _extents(self, field: str) -> Shape:
        return extents(getattr(self.descriptor, field), f"{self._op}: {field}")

    def _per_axis(self, field: str, shape: Shape) -> tuple[int, ...]:
        values = integers(getattr(self.descriptor, field), f"{self._op}: {field}")
        if len(values) != len(shape):
            raise InvalidProblem(f"{self._op}: the shape {shape} and {field} {values} differ in length.")
        return values

    def _arrays(self, *shapes: Shape, names: Iterable[str] | None = None) -> list[Expected]:
        """Expect arrays of the descriptor's element, by default under the names of the Args in their order."""
        descriptor: Any = self.descriptor
        element = element_of(descriptor.element, f"{self._op}: the descriptor")
        names = names or [field.name for field in fields(self._args_type)]
        return [Expected(name, shape, element) for name, shape in zip(names, shapes, strict=True)]

    def _head(self) -> tuple[int, int]:
        """Return the dtype and the rank, with which every general symbol's problem starts."""
        return self._chief_element().value, self._rank()

    def _by_size(self, layouts: Sequence[Layout | None]) -> list[Layout | None]:
        """Take any type of the size of the descriptor's as that."""
        element = self._chief_element()
        return [x._replace(element=element) if x and bits_of(x.element) == bits_of(element) else x for x in layouts]


def strides_of(layouts: Sequence[Layout | None]) -> list[tuple[int, ...]]:
    return [layout.strides for layout in layouts if layout]
