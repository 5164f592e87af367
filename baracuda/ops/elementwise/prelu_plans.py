"""The plans of PReLU."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, extents, integer
from ...arrays.views import Shape, View
from ...dtypes import FLOATING, element_of
from ...enums import ElementKind as E
from ...enums import OpCategory
from ...errors import AxisError
from ...plan import Args, Expected, Plan
from ...selection import PrecisionGuarantee
from .base import MapPlan, guarantee
from .geometry import along, memory_order
from .kernels import FP8
from .kinds import UnaryKind


@dataclass(frozen=True)
class _PRelu:
    input_shape: Sequence[int]
    channel_axis: int
    """Any negative number means one weight for all. It does not count from the end."""
    element: E

    def _checked(self, op: str) -> tuple[Shape, int | None, Shape]:
        """Return the input's shape, the channel axis and the weight's shape."""
        shape, axis = extents(self.input_shape, f"{op}: input_shape"), integer(self.channel_axis, f"{op}: channel_axis")
        if axis >= len(shape):
            raise AxisError(f"{op}: channel_axis is {axis}, but the input has the shape {shape}.")
        return (shape, None, (1,)) if axis < 0 else (shape, axis, (shape[axis],))


class PReluDescriptor(_PRelu):
    pass


class PReluBackwardDescriptor(_PRelu):
    pass


@dataclass(frozen=True, eq=False)
class PReluArgs(Args):
    x: Any
    weight: Any
    y: Any


@dataclass(frozen=True, eq=False)
class PReluBackwardArgs(Args):
    """Either gradient may be None. With no `dweight`, `dx` may be `dy` or `x`."""

    dy: Any
    x: Any
    weight: Any
    dx: Any
    dweight: Any


class PReluPlan(MapPlan[PReluDescriptor, PReluArgs]):
    """Multiplies the elements that are not positive by their channel's weight."""

    _descriptor_type, _args_type, _inputs = PReluDescriptor, PReluArgs, 2
    _category, _kind = OpCategory.UnaryElementwise, UnaryKind.PReLU

    def _expect(self) -> Sequence[Expected]:
        shape, self._axis, weights = self.descriptor._checked(self._op)
        self._describe(shape, self.descriptor.element, "prelu")
        x, y = self._operands(["x", "y"], self._element)
        return x, Expected("weight", weights, self._element), y

    def _views(self, operands: list[View | None]) -> Sequence[View | None]:
        x, weight, y = operands
        return x, weight and along(weight, self._shape, self._axis), y


class PReluBackwardPlan(Plan[PReluBackwardDescriptor, PReluBackwardArgs]):
    """Writes the gradients of a PReluPlan's input and weights. The latter are sums, in an order that repeats."""

    _symbol, _inputs, _elements = "prelu_backward_strided", 3, FLOATING - FP8
    _descriptor_type, _args_type = PReluBackwardDescriptor, PReluBackwardArgs
    _category, _kind = OpCategory.UnaryElementwise, UnaryKind.PReLU

    def _expect(self) -> Sequence[Expected]:
        self._shape, self._axis, weights = self.descriptor._checked(self._op)
        element = element_of(self.descriptor.element, f"{self._op}: the descriptor")
        return [
            Expected(name, weights if "weight" in name else self._shape, element, optional=name in ("dx", "dweight"))
            for name in ("dy", "x", "weight", "dx", "dweight")
        ]

    def _works_in_place(self, layouts: Sequence[Layout | None]) -> bool:
        return layouts[4] is None

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        x = layouts[1]
        assert x
        # In memory order, arrays that are channels-last are dense, and need no staging.
        order = memory_order([x])[::-1]
        strides = (
            y and (y.strides if "weight" in name else [y.strides[a] for a in order])
            for y, name in zip(layouts, self._names, strict=True)
        )
        axis = -1 if self._axis is None else order.index(self._axis)
        return x.element.value, len(order), [x.shape[a] for a in order], axis, *strides

    def precision_guarantee(self) -> PrecisionGuarantee:
        return guarantee(self._expected[0].element)
