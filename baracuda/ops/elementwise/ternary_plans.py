"""The plans of ternary ops, and of where."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from ...arrays.views import View
from ...enums import ElementKind as E
from ...enums import OpCategory
from ...plan import Args, Expected
from .base import MapPlan
from .kind_plan import KindPlan
from .kinds import TernaryKind


@dataclass(frozen=True)
class _Ternary:
    kind: TernaryKind
    shape: Sequence[int]
    element: E
    scale: complex = 1
    """For Addcmul and Addcdiv."""


@dataclass(frozen=True)
class TernaryDescriptor(_Ternary):
    output_element: E | None = None
    """The type of `y`, if it is not `element`."""


class TernaryBackwardDescriptor(_Ternary):
    pass


@dataclass(frozen=True, eq=False)
class TernaryArgs(Args):
    """`a`, `b` and `c` broadcast."""

    a: Any
    b: Any
    c: Any
    y: Any


@dataclass(frozen=True, eq=False)
class TernaryBackwardArgs(Args):
    dy: Any
    a: Any
    b: Any
    c: Any
    da: Any
    db: Any
    dc: Any


class _TernaryPlan[D, A: Args](KindPlan[D, A]):
    _category, _kinds = OpCategory.TernaryElementwise, {*TernaryKind} - {TernaryKind.Where}

    def _scalars(self) -> Sequence[Any]:
        return (self.descriptor.scale,)  # type: ignore[attr-defined]


class TernaryPlan(_TernaryPlan[TernaryDescriptor, TernaryArgs]):
    """Applies a function of three arguments."""

    _descriptor_type, _args_type, _broadcasts = TernaryDescriptor, TernaryArgs, True


class TernaryBackwardPlan(_TernaryPlan[TernaryBackwardDescriptor, TernaryBackwardArgs]):
    """Writes the gradients of a TernaryPlan's inputs."""

    _descriptor_type, _args_type, _backward = TernaryBackwardDescriptor, TernaryBackwardArgs, True


@dataclass(frozen=True)
class _Where:
    shape: Sequence[int]
    element: E


class WhereDescriptor(_Where):
    pass


class WhereBackwardDescriptor(_Where):
    pass


@dataclass(frozen=True, eq=False)
class WhereArgs(Args):
    """`cond` is of uint8 or bool. It, `a` and `b` broadcast."""

    cond: Any
    a: Any
    b: Any
    y: Any


@dataclass(frozen=True, eq=False)
class WhereBackwardArgs(Args):
    cond: Any
    dy: Any
    da: Any
    db: Any


class _WherePlan[D, A: Args](MapPlan[D, A]):
    _category, _kind = OpCategory.TernaryElementwise, TernaryKind.Where
    _name: ClassVar[str]

    def _expect(self) -> Sequence[Expected]:
        d: Any = self.descriptor
        self._describe(d.shape, d.element, self._name)
        condition, *values = self._fields()
        return self._operands([condition], E.Bool) + self._operands(values, self._element)


class WherePlan(_WherePlan[WhereDescriptor, WhereArgs]):
    """Copies the bits of `a` where `cond` is nonzero, and those of `b` elsewhere."""

    _descriptor_type, _args_type, _name, _inputs, _broadcasts = WhereDescriptor, WhereArgs, "where", 3, True


class WhereBackwardPlan(_WherePlan[WhereBackwardDescriptor, WhereBackwardArgs]):
    """Writes `dy` to `da` where `cond` is nonzero and to `db` elsewhere, and zeros to the other."""

    _descriptor_type, _args_type, _name, _inputs = WhereBackwardDescriptor, WhereBackwardArgs, "where_backward", 2

    def _views(self, operands: list[View | None]) -> Sequence[View | None]:
        return [operands[1], operands[0], *operands[2:]]
