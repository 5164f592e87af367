"""The geometry of an array, apart from its address."""

import math
import operator
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..dtypes import bits_of
from ..enums import ElementKind
from ..errors import AxisError, InvalidProblem, MisalignedOperand

MAX_COUNT = 2**56
"""The most elements that the C library takes."""


class Layout(NamedTuple):
    shape: tuple[int, ...]
    strides: tuple[int, ...]  # in elements
    element: ElementKind
    device: int
    start: int = 0
    """1 for a 4-bit view whose coordinate 0 is the high half of the byte at its address."""

    @classmethod
    def dense(cls, shape: tuple[int, ...], element: ElementKind, device: int) -> "Layout":
        return cls(shape, contiguous_stride(shape), element, device)

    @classmethod
    def from_bytes(
        cls, shape: tuple[int, ...], strides: Sequence[int], element: ElementKind, device: int, subject: str
    ) -> "Layout":
        """Take strides that count bytes."""
        width = bits_of(element) // 8
        if 0 not in shape and any(n > 1 and stride % width for n, stride in zip(shape, strides, strict=True)):
            raise MisalignedOperand(
                f"{subject} has the byte strides {tuple(strides)}, which are not multiples of its "
                f"{width}-byte elements. Pass a copy of it."
            )
        return cls(shape, tuple(stride // width for stride in strides), element, device)

    @property
    def numel(self) -> int:
        return math.prod(self.shape)

    def is_contiguous(self) -> bool:
        """Return whether the elements are adjacent in row-major order. An axis of one may have any stride."""
        axes = zip(self.shape, self.strides, contiguous_stride(self.shape), strict=True)
        return 0 in self.shape or all(n == 1 or stride == dense for n, stride, dense in axes)

    def reshaped(self, shape: tuple[int, ...]) -> "Layout | None":
        """Return the same elements in another shape, or None if they would have to be made contiguous first."""
        if shape == self.shape:
            return self
        return self._replace(shape=shape, strides=contiguous_stride(shape)) if self.is_contiguous() else None

    def span(self, offset: int = 0) -> tuple[int, int]:
        """Return the bytes reached, from an address that lies `offset` elements before coordinate 0."""
        if 0 in self.shape:
            return 0, 0
        reaches = [(n - 1) * stride for n, stride in zip(self.shape, self.strides, strict=True)]
        offset += self.start
        first = offset + sum(reach for reach in reaches if reach < 0)
        end = offset + sum(reach for reach in reaches if reach > 0) + 1
        bits = bits_of(self.element)
        return first * bits // 8, -(-end * bits // 8)

    def may_repeat_cells(self) -> bool:
        """Return False if every stride clears all the smaller ones, which gives each coordinate its own cell."""
        reach = 0
        for stride, n in sorted(zip(map(abs, self.strides), self.shape, strict=True)):
            if n > 1 and stride <= reach:
                return 0 not in self.shape
            reach += (n - 1) * stride
        return False


class _Interface:
    def __init__(self, interface: dict[str, Any], owner: Any) -> None:
        self.__array_interface__ = interface
        self.owner = owner


def numpy_at(address: int, layout: Layout, owner: Any = None, readonly: bool = True) -> np.ndarray[Any, Any]:
    """Return a NumPy array of raw elements at any address, on any device. Making it reads no memory."""
    width = max(bits_of(layout.element) // 8, 1)
    interface = {
        "version": 3,
        "shape": layout.shape,
        "strides": tuple(stride * width for stride in layout.strides),
        "typestr": "<c16" if width == 16 else f"<u{width}",
        "data": (address or 256, readonly),  # An empty array may have no address, and NumPy wants one.
    }
    return np.asarray(_Interface(interface, owner))


def contiguous_stride(shape: Sequence[int]) -> tuple[int, ...]:
    """Return the row-major strides of a shape, in elements.

    >>> contiguous_stride((2, 3, 4))
    (12, 4, 1)
    """
    return tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


def integer(value: Any, subject: str) -> int:
    """Return `value` as an int of 64 bits."""
    try:
        result = operator.index(value)
    except TypeError:
        raise InvalidProblem(f"{subject} must be an integer, and is {value!r}.") from None
    if not -(2**63) <= result < 2**63:
        raise InvalidProblem(f"{subject} is {result}, which does not fit in 64 bits.")
    return result


def integers(values: Iterable[Any], subject: str) -> tuple[int, ...]:
    if not isinstance(values, Iterable):
        raise InvalidProblem(f"{subject} must be a sequence of integers, and is {values!r}.")
    return tuple(integer(value, f"{subject}[{i}]") for i, value in enumerate(values))


_JUST_INT = frozenset({int})


def one_or_more(values: Any, subject: str) -> tuple[int, ...]:
    """Return an integer, or a sequence of them, as a tuple. This is quick, and leaves their range unchecked."""
    if values.__class__ is int:
        return (values,)
    if isinstance(values, (tuple, list)) and _JUST_INT.issuperset(map(type, values)):
        return tuple(values)
    if isinstance(values, Iterable) and getattr(values, "shape", None) != ():
        return integers(values, subject)
    return (integer(values, subject),)


def extent(value: Any, subject: str, least: int = 0) -> int:
    size = integer(value, subject)
    if size < least:
        raise InvalidProblem(f"{subject} is {size}, and must be at least {least}.")
    return size


def extents(values: Iterable[Any], subject: str) -> tuple[int, ...]:
    shape = integers(values, subject)
    if any(n < 0 for n in shape):
        raise InvalidProblem(f"{subject} is {shape}, and no entry may be negative.")
    return shape


def axis_of(dim: Any, rank: int, subject: str) -> int:
    """Return an axis counted from 0. As in PyTorch, rank 0 has the axis 0, or -1."""
    axis, count = integer(dim, subject), max(rank, 1)
    if not -count <= axis < count:
        raise AxisError(f"{subject} is {axis}, but at rank {rank} it must be from {-count} to {count - 1}.")
    return axis % count


def distinct_axes(dims: Sequence[Any], rank: int, subject: str) -> list[int]:
    axes = [axis_of(dim, rank, f"{subject}[{i}]") for i, dim in enumerate(dims)]
    if len(set(axes)) < len(axes):
        raise InvalidProblem(f"{subject} is {tuple(dims)}, which names an axis twice.")
    return axes


def permutation(dims: Sequence[Any], rank: int, subject: str) -> list[int]:
    if len(dims) != rank:
        raise InvalidProblem(f"{subject} is {tuple(dims)}, and must name each of the {rank} axes once.")
    return distinct_axes(dims, rank, subject)


def sized(shape: Iterable[Any], subject: str) -> tuple[int, ...]:
    """Return the shape of a new array. Its strides must fit even if it is empty."""
    shape = extents(shape, subject)
    if math.prod(filter(None, shape)) > MAX_COUNT:
        raise InvalidProblem(f"{subject} is {shape}, which is more than 2^56 elements.")
    return shape
