"""The plans that join arrays along an axis, and those that cut one up again."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from ...arrays.layout import Layout, extents, integer
from ...arrays.views import Shape, resized
from ...enums import ElementKind, ShapeLayoutKind
from ...errors import InvalidProblem
from ...launch import Launch
from ...plan import Args, Expected
from .base import LayoutPlan, strides_of


def joined_shape(op: str, names: Sequence[str], shapes: Sequence[Shape], axis: int) -> Shape:
    """Return the shape of some arrays end to end along an axis of the first."""
    first, off_axis = shapes[0], resized(shapes[0], axis, 0)
    for name, shape in zip(names, shapes, strict=True):
        if shape != first and (len(shape) != len(first) or resized(shape, axis, 0) != off_axis):
            raise InvalidProblem(
                f"{op}: {names[0]} has the shape {first} and {name} has {shape}. They may differ only on axis {axis}."
            )
    return extents(resized(first, axis, sum(shape[axis] for shape in shapes)), f"{op}: the joined shape")


class _ConcatPlan[D, A: Args](LayoutPlan[D, A]):
    """The parts come before the whole, but after it in a backward."""

    _symbol, _kind = "concat", ShapeLayoutKind.Concat
    _backward: ClassVar[bool] = False

    def _concat_dim(self, shape: Shape) -> int:
        descriptor: Any = self.descriptor
        axis = integer(descriptor.concat_dim, f"{self._op}: concat_dim")
        if not 0 <= axis < len(shape):
            raise InvalidProblem(f"{self._op}: concat_dim is {axis}, which is not an axis of the shape {shape}.")
        return axis

    def _join(self, names: Sequence[str], shapes: Sequence[Shape]) -> list[Expected]:
        self._axis = self._concat_dim(shapes[0])
        self._whole = joined_shape(self._op, names, shapes, self._axis)
        self._lengths = [shape[self._axis] for shape in shapes]
        if self._backward:
            self._symbol = "concat_backward"
            return self._arrays(self._whole, *shapes, names=["dy", *names])
        self._inputs = len(shapes)
        return self._arrays(*shapes, self._whole, names=[*names, "y"])

    def _join_many(self, field: str, shapes: Any) -> list[Expected]:
        shapes = [*shapes] if isinstance(shapes, Iterable) else []
        if not shapes:
            raise InvalidProblem(f"{self._op}: shapes must be a sequence of at least one shape.")
        checked = [extents(shape, f"{self._op}: shapes[{i}]") for i, shape in enumerate(shapes)]
        return self._join([f"{field}[{i}]" for i in range(len(shapes))], checked)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        parts = strides_of(layouts)
        whole = parts.pop(0 if self._backward else -1)
        flat = [stride for strides in parts for stride in strides]
        return *self._head(), self._whole, self._axis, len(parts), self._lengths, flat, whole

    def bind(self, layouts: Sequence[Layout | None]) -> Launch:
        launch = super().bind(layouts)
        launch.gather(int(self._backward), len(self._lengths))
        return launch


@dataclass(frozen=True)
class ConcatDescriptor:
    a_shape: Sequence[int]
    b_shape: Sequence[int]
    concat_dim: int
    element: ElementKind

    def output_shape(self) -> Shape:
        return resized(self.a_shape, self.concat_dim, self.a_shape[self.concat_dim] + self.b_shape[self.concat_dim])


@dataclass(frozen=True, eq=False)
class ConcatArgs(Args):
    a: Any
    b: Any
    y: Any


class ConcatPlan(_ConcatPlan[ConcatDescriptor, ConcatArgs]):
    """Joins two arrays."""

    _descriptor_type, _args_type = ConcatDescriptor, ConcatArgs

    def _expect(self) -> Sequence[Expected]:
        return self._join(["a", "b"], [self._extents("a_shape"), self._extents("b_shape")])


@dataclass(frozen=True)
class ConcatBackwardDescriptor:
    output_shape: Sequence[int]
    """That of `dy`."""
    concat_dim: int
    split_offset: int
    """The extent of `da` along that axis."""
    element: ElementKind

    def da_shape(self) -> Shape:
        return resized(self.output_shape, self.concat_dim, self.split_offset)

    def db_shape(self) -> Shape:
        return resized(self.output_shape, self.concat_dim, self.output_shape[self.concat_dim] - self.split_offset)


@dataclass(frozen=True, eq=False)
class ConcatBackwardArgs(Args):
    dy: Any
    da: Any
    db: Any


class ConcatBackwardPlan(_ConcatPlan[ConcatBackwardDescriptor, ConcatBackwardArgs]):
    """The gradient of ConcatPlan: cuts an array in two."""

    _descriptor_type, _args_type, _backward = ConcatBackwardDescriptor, ConcatBackwardArgs, True

    def _expect(self) -> Sequence[Expected]:
        shape = self._extents("output_shape")
        axis, split = self._concat_dim(shape), integer(self.descriptor.split_offset, f"{self._op}: split_offset")
        if not 0 <= split <= shape[axis]:
            raise InvalidProblem(f"{self._op}: split_offset is {split}, and must be from 0 to {shape[axis]}.")
        return self._join(["da", "db"], [resized(shape, axis, n) for n in (split, shape[axis] - split)])


@dataclass(frozen=True)
class _Many:
    shapes: Sequence[Sequence[int]]
    """Those of the parts."""
    concat_dim: int
    element: ElementKind

    def _joined(self) -> Shape:
        return resized(self.shapes[0], self.concat_dim, sum(shape[self.concat_dim] for shape in self.shapes))


class ConcatManyDescriptor(_Many):
    def output_shape(self) -> Shape:
        return self._joined()


class ConcatManyBackwardDescriptor(_Many):
    def dy_shape(self) -> Shape:
        return self._joined()


@dataclass(frozen=True, eq=False)
class ConcatManyArgs(Args):
    x: Sequence[Any]
    y: Any

    def _by_name(self) -> dict[str, Any]:
        return {f"x[{i}]": x for i, x in enumerate(self.x)} | {"y": self.y}


@dataclass(frozen=True, eq=False)
class ConcatManyBackwardArgs(Args):
    dy: Any
    dx: Sequence[Any]

    def _by_name(self) -> dict[str, Any]:
        return {"dy": self.dy} | {f"dx[{i}]": dx for i, dx in enumerate(self.dx)}


class ConcatManyPlan(_ConcatPlan[ConcatManyDescriptor, ConcatManyArgs]):
    """Joins any number of arrays, many in each launch."""

    _descriptor_type, _args_type = ConcatManyDescriptor, ConcatManyArgs

    def _expect(self) -> Sequence[Expected]:
        return self._join_many("x", self.descriptor.shapes)


class ConcatManyBackwardPlan(_ConcatPlan[ConcatManyBackwardDescriptor, ConcatManyBackwardArgs]):
    """The gradient of ConcatManyPlan: cuts an array into any number of others."""

    _descriptor_type, _args_type, _backward = ConcatManyBackwardDescriptor, ConcatManyBackwardArgs, True

    def _expect(self) -> Sequence[Expected]:
        return self._join_many("dx", self.descriptor.shapes)
