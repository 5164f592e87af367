"""The plans whose descriptor has a count: affine and the casts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, extent, extents
from ...dtypes import COMPLEX, NIBBLES, REAL, element_of
from ...enums import ElementKind as E
from ...enums import OpCategory
from ...errors import InvalidProblem
from ...launch import Launch
from ...plan import Args, Expected, Plan
from .base import MapPlan
from .kernels import kernel_for
from .kinds import UnaryKind


@dataclass(frozen=True)
class AffineDescriptor:
    numel: int
    a: float
    b: float
    element: E


@dataclass(frozen=True, eq=False)
class _FlatArgs(Args):
    input: Any
    output: Any


class AffineArgs(_FlatArgs):
    pass


class AffinePlan(MapPlan[AffineDescriptor, AffineArgs]):
    """Writes `a * input + b`. Integers wrap."""

    _descriptor_type, _args_type = AffineDescriptor, AffineArgs
    _category, _kind = OpCategory.UnaryElementwise, UnaryKind.Affine

    def _expect(self) -> Sequence[Expected]:
        d = self.descriptor
        self._describe([extent(d.numel, f"{self._op}: numel")], d.element, "affine")
        self._numbers = d.a, d.b
        return self._operands(self._fields(), self._element)


@dataclass(frozen=True)
class _Cast:
    numel: int
    input_element: E
    output_element: E
    saturate: bool = True
    """Whether a float8 type gives its largest number for what is beyond its range."""
    shape: Sequence[int] | None = None
    """That of both arrays, if they have not just one axis. With it, 4-bit ones may end in half a byte, which gets 0."""


class CastDescriptor(_Cast):
    pass


class CastSubByteDescriptor(_Cast):
    pass


class CastArgs(_FlatArgs):
    pass


class CastSubByteArgs(_FlatArgs):
    pass


class _CastPlan[D, A: Args](MapPlan[D, A]):
    _category, _kind, _elements = OpCategory.UnaryElementwise, UnaryKind.Cast, REAL | COMPLEX | NIBBLES
    _take_any_start = 1

    def _expect(self) -> Sequence[Expected]:
        d: Any = self.descriptor
        op, numel = self._op, extent(d.numel, f"{self._op}: numel")
        self._shape = (numel,) if d.shape is None else extents(d.shape, f"{op}: shape")
        if math.prod(self._shape) != numel:
            raise InvalidProblem(f"{op}: numel is {numel}, but the shape is {self._shape}.")
        self._element = source = element_of(d.input_element, f"{op}: the input")
        self._aux_element = target = element_of(d.output_element, f"{op}: the output")
        self._kernel, self._numbers = kernel_for(op, "cast", E.S8 if target in NIBBLES else target), [bool(d.saturate)]
        if {source, target} & NIBBLES:
            self._symbol = "cast_4bit"
            if numel % 2 and d.shape is None:
                raise InvalidProblem(f"{op}: numel is {numel}, and must be even for a type of 4 bits.")
        return self._operands(["input"], source) + self._operands(["output"], target)

    def bind(self, layouts: Sequence[Layout | None]) -> Launch:
        return Plan.bind(self, layouts) if self._symbol == "cast_4bit" else super().bind(layouts)

    def _works_in_place(self, layouts: Sequence[Layout | None]) -> bool:
        return self._symbol != "cast_4bit"

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        if self._symbol != "cast_4bit":
            return super()._problem(layouts)
        x, y = filter(None, layouts)
        return x.element.value, y.element.value, len(x.shape), x.shape, x.strides, x.start, y.strides


class CastPlan(_CastPlan[CastDescriptor, CastArgs]):
    """Converts between any two types, by the rules of the function `cast`."""

    _descriptor_type, _args_type = CastDescriptor, CastArgs


class CastSubBytePlan(_CastPlan[CastSubByteDescriptor, CastSubByteArgs]):
    """The same, under the name that the Rust library has for bool, float8 and 4-bit types."""

    _descriptor_type, _args_type = CastSubByteDescriptor, CastSubByteArgs
