"""The plans that rearrange one array: flip, roll, permute and repeat, and the backwards that are such ops too."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...arrays.layout import Layout, extents
from ...arrays.views import Shape
from ...enums import ElementKind, ShapeLayoutKind
from ...errors import InvalidProblem
from ...plan import Args, Expected
from .base import LayoutPlan, strides_of


@dataclass(frozen=True, eq=False)
class _Forward(Args):
    x: Any
    y: Any


@dataclass(frozen=True, eq=False)
class _Backward(Args):
    dy: Any
    dx: Any


class _RemapPlan[D, A: Args](LayoutPlan[D, A]):
    _amounts: Sequence[int]
    """The symbol's array with an entry for each axis, after the input's shape."""

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        return *self._head(), self._expected[0].shape, self._amounts, *strides_of(layouts)


@dataclass(frozen=True)
class _Flip:
    shape: Sequence[int]
    flip_axes: Sequence[bool]
    """For each axis, whether to reverse it."""
    element: ElementKind


class FlipDescriptor(_Flip):
    pass


class FlipBackwardDescriptor(_Flip):
    pass


class FlipArgs(_Forward):
    pass


class FlipBackwardArgs(_Backward):
    pass


class _FlipPlan[D, A: Args](_RemapPlan[D, A]):
    _symbol, _kind = "flip", ShapeLayoutKind.Flip

    def _expect(self) -> Sequence[Expected]:
        d: Any = self.descriptor
        shape = self._extents("shape")
        mask = [*d.flip_axes] if isinstance(d.flip_axes, Iterable) else None
        if mask is None or len(mask) != len(shape) or not all(_is_flag(flag) for flag in mask):
            raise InvalidProblem(f"{self._op}: flip_axes is {d.flip_axes!r}, and must be a bool per axis of {shape}.")
        self._amounts = [*map(int, mask)]
        return self._arrays(shape, shape)


def _is_flag(value: Any) -> bool:
    return isinstance(value, int | np.bool_ | np.integer) and value in (0, 1)


class FlipPlan(_FlipPlan[FlipDescriptor, FlipArgs]):
    """Reverses some axes."""

    _descriptor_type, _args_type = FlipDescriptor, FlipArgs


class FlipBackwardPlan(_FlipPlan[FlipBackwardDescriptor, FlipBackwardArgs]):
    """The gradient of FlipPlan, which is the same flip."""

    _descriptor_type, _args_type = FlipBackwardDescriptor, FlipBackwardArgs


@dataclass(frozen=True)
class _Roll:
    shape: Sequence[int]
    shifts: Sequence[int]
    """The forward op's, one for each axis. A positive one moves data to higher coordinates."""
    element: ElementKind


class RollDescriptor(_Roll):
    pass


class RollBackwardDescriptor(_Roll):
    pass


class RollArgs(_Forward):
    pass


class RollBackwardArgs(_Backward):
    pass


class _RollPlan[D, A: Args](_RemapPlan[D, A]):
    _symbol, _kind = "roll", ShapeLayoutKind.Roll
    _sign = 1

    def _expect(self) -> Sequence[Expected]:
        shape = self._extents("shape")
        shifts = self._per_axis("shifts", shape)
        self._amounts = [self._sign * shift % (n or 1) for shift, n in zip(shifts, shape, strict=True)]
        return self._arrays(shape, shape)


class RollPlan(_RollPlan[RollDescriptor, RollArgs]):
    """Shifts each axis, and wraps what leaves it."""

    _descriptor_type, _args_type = RollDescriptor, RollArgs


class RollBackwardPlan(_RollPlan[RollBackwardDescriptor, RollBackwardArgs]):
    """The gradient of RollPlan, which is the opposite roll."""

    _descriptor_type, _args_type, _sign = RollBackwardDescriptor, RollBackwardArgs, -1


@dataclass(frozen=True)
class _Permute:
    input_shape: Sequence[int]
    dims: Sequence[int]
    """Axis d of the forward op's output is axis `dims[d]` of its input."""
    element: ElementKind

    def _permuted(self) -> Shape:
        return tuple(self.input_shape[axis] for axis in self.dims)


class PermuteDescriptor(_Permute):
    def output_shape(self) -> Shape:
        return self._permuted()


class PermuteBackwardDescriptor(_Permute):
    def dy_shape(self) -> Shape:
        return self._permuted()

    def inverse_dims(self) -> tuple[int, ...]:
        return tuple(sorted(range(len(self.dims)), key=lambda axis: self.dims[axis]))


class PermuteArgs(_Forward):
    pass


class PermuteBackwardArgs(_Backward):
    pass


class _PermutePlan[D, A: Args](_RemapPlan[D, A]):
    _symbol, _kind = "permute", ShapeLayoutKind.Permute

    def _forward_shapes(self) -> tuple[Shape, Shape]:
        shape = self._extents("input_shape")
        self._amounts = dims = self._per_axis("dims", shape)
        if sorted(dims) != list(range(len(shape))):
            raise InvalidProblem(f"{self._op}: dims is {dims}, which is not a permutation of 0 to {len(shape) - 1}.")
        return shape, tuple(shape[axis] for axis in dims)


class PermutePlan(_PermutePlan[PermuteDescriptor, PermuteArgs]):
    """Copies an array with its axes in another order."""

    _descriptor_type, _args_type = PermuteDescriptor, PermuteArgs

    def _expect(self) -> Sequence[Expected]:
        return self._arrays(*self._forward_shapes())


class PermuteBackwardPlan(_PermutePlan[PermuteBackwardDescriptor, PermuteBackwardArgs]):
    """The gradient of PermutePlan, which is the inverse permutation."""

    _descriptor_type, _args_type = PermuteBackwardDescriptor, PermuteBackwardArgs

    def _expect(self) -> Sequence[Expected]:
        dx, dy = self._forward_shapes()
        self._amounts = self.descriptor.inverse_dims()
        return self._arrays(dy, dx)


@dataclass(frozen=True)
class RepeatDescriptor:
    input_shape: Sequence[int]
    repeats: Sequence[int]
    element: ElementKind

    def output_shape(self) -> Shape:
        return tuple(int(n) * int(times) for n, times in zip(self.input_shape, self.repeats, strict=True))


class RepeatArgs(_Forward):
    pass


class RepeatPlan(_RemapPlan[RepeatDescriptor, RepeatArgs]):
    """Tiles an array: `y[c] = x[c mod input_shape]`."""

    _symbol, _kind = "repeat", ShapeLayoutKind.Repeat
    _descriptor_type, _args_type = RepeatDescriptor, RepeatArgs

    def _expect(self) -> Sequence[Expected]:
        shape = self._extents("input_shape")
        if min(repeats := self._per_axis("repeats", shape), default=1) < 1:
            raise InvalidProblem(f"{self._op}: repeats is {repeats}, and each must be at least 1.")
        self._amounts = tiled = extents(self.descriptor.output_shape(), f"{self._op}: the output shape")
        return self._arrays(shape, tiled)
