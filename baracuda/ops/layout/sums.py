"""PadBackwardPlan and RepeatBackwardPlan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...arrays.layout import Layout
from ...dtypes import COMPLEX
from ...enums import ElementKind, PadMode, ShapeLayoutKind
from ...plan import Args, Expected
from ...selection import PrecisionGuarantee
from ..sort.base import checked_element
from .base import LayoutPlan, strides_of
from .pad import PadDescriptor, PadPlan
from .remap_plans import RepeatDescriptor, RepeatPlan

_SUMMABLE = COMPLEX | {ElementKind.F16, ElementKind.Bf16, ElementKind.F32, ElementKind.F64}


@dataclass(frozen=True)
class PadBackwardDescriptor:
    """The fields of the forward op's PadDescriptor, less `value`."""

    mode: PadMode
    input_shape: Sequence[int]
    pad_low: Sequence[int]
    pad_high: Sequence[int]
    element: ElementKind
    crop: bool = False

    def _forward(self) -> PadDescriptor:
        return PadDescriptor(self.mode, self.input_shape, self.pad_low, self.pad_high, 0, self.element, self.crop)

    def dy_shape(self) -> tuple[int, ...]:
        return self._forward().output_shape()


@dataclass(frozen=True, eq=False)
class PadBackwardArgs(Args):
    dy: Any
    dx: Any


class PadBackwardPlan(LayoutPlan[PadBackwardDescriptor, PadBackwardArgs]):
    """Sums into each cell of `dx` the cells of `dy` that were copied from it. The constant mode takes any type."""

    _symbol = "pad_backward"
    _descriptor_type, _args_type, _kind = PadBackwardDescriptor, PadBackwardArgs, ShapeLayoutKind.Pad

    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        dx, dy = PadPlan(d._forward(), op=op).shapes()
        self._low = self._per_axis("pad_low", dx)
        if d.mode is not PadMode.Constant:
            checked_element(d.element, _SUMMABLE, f"{op}: the descriptor")
        return self._arrays(dy, dx)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        (dtype, rank), (dy, dx) = self._head(), self.shapes()
        return dtype, self.descriptor.mode, rank, dx, dy, self._low, *strides_of(layouts)


@dataclass(frozen=True)
class RepeatBackwardDescriptor:
    """The fields of the forward op's RepeatDescriptor."""

    input_shape: Sequence[int]
    repeats: Sequence[int]
    element: ElementKind

    def _forward(self) -> RepeatDescriptor:
        return RepeatDescriptor(self.input_shape, self.repeats, self.element)

    def dy_shape(self) -> tuple[int, ...]:
        return self._forward().output_shape()


@dataclass(frozen=True, eq=False)
class RepeatBackwardArgs(Args):
    dy: Any
    dx: Any


class RepeatBackwardPlan(LayoutPlan[RepeatBackwardDescriptor, RepeatBackwardArgs]):
    """Sums the tiles of `dy`. Many tiles of a small `dx` are faster with the preferred workspace."""

    _symbol = "repeat_backward"
    _descriptor_type, _args_type, _kind = RepeatBackwardDescriptor, RepeatBackwardArgs, ShapeLayoutKind.Repeat
    _elements = _SUMMABLE

    def _expect(self) -> Sequence[Expected]:
        dx, dy = RepeatPlan(self.descriptor._forward(), op=self._op).shapes()
        self._repeats = self._per_axis("repeats", dx)
        return self._arrays(dy, dx)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        return *self._head(), self.shapes()[1], self._repeats, *strides_of(layouts)

    def precision_guarantee(self) -> PrecisionGuarantee:
        """As the Rust library reports. The same call gives the same bits, but a workspace may change them."""
        return replace(super().precision_guarantee(), bit_stable_on_same_hardware=False)
