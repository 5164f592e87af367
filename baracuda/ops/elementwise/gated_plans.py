"""The plans of the gated activations."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import extent, extents
from ...arrays.views import View
from ...enums import ElementKind as E
from ...enums import OpCategory
from ...plan import Args, Expected
from .geometry import halved, value_and_gate
from .kind_plan import KindPlan
from .kinds import GatedActivationKind


@dataclass(frozen=True)
class _Gated:
    kind: GatedActivationKind
    input_shape: Sequence[int]
    split_dim: int
    element: E
    gate_first: bool = False
    """Whether the half that is activated is the first."""

    def output_shape(self) -> tuple[int, ...]:
        return tuple(n // 2 if axis == self.split_dim else n for axis, n in enumerate(self.input_shape))


class GatedActivationDescriptor(_Gated):
    pass


class GatedActivationBackwardDescriptor(_Gated):
    pass


@dataclass(frozen=True, eq=False)
class GatedActivationArgs(Args):
    x: Any
    y: Any


@dataclass(frozen=True, eq=False)
class GatedActivationBackwardArgs(Args):
    dy: Any
    x: Any
    dx: Any


class _GatedPlan[D, A: Args](KindPlan[D, A]):
    _category, _kinds = OpCategory.GatedActivation, {*GatedActivationKind}

    def _expect(self) -> Sequence[Expected]:
        d: Any = self.descriptor
        whole = extents(d.input_shape, f"{self._op}: input_shape")
        self._shape, self._axis = halved(self._op, whole, extent(d.split_dim, f"{self._op}: split_dim"))
        self._choose()
        self._require_result(self._element)
        return [Expected(name, whole if "x" in name else self._shape, self._element) for name in self._fields()]

    def _views(self, operands: list[View | None]) -> Sequence[View | None]:
        views, gate_first = [], self.descriptor.gate_first  # type: ignore[attr-defined]
        for view, name in zip(operands, self._names, strict=True):
            assert view
            views += value_and_gate(view, self._shape, self._axis, gate_first) if "x" in name else [view]
        return views


class GatedActivationPlan(_GatedPlan[GatedActivationDescriptor, GatedActivationArgs]):
    """Multiplies one half of `x` by an activation of the other."""

    _descriptor_type, _args_type = GatedActivationDescriptor, GatedActivationArgs


class GatedActivationBackwardPlan(_GatedPlan[GatedActivationBackwardDescriptor, GatedActivationBackwardArgs]):
    """Writes the gradient of both halves of `x`."""

    _descriptor_type, _args_type = GatedActivationBackwardDescriptor, GatedActivationBackwardArgs
    _inputs, _backward = 2, True
