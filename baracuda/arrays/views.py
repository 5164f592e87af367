"""The parts and rearrangements of an array that a kernel is given in place of the whole."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ..dtypes import bits_of
from .layout import Layout, contiguous_stride

Shape = tuple[int, ...]


class View(NamedTuple):
    """What a kernel sees of one of the caller's arrays. Axes count from 0, and nothing here is checked."""

    operand: int
    layout: Layout
    offset: int = 0  # in bytes

    @property
    def shape(self) -> Shape:
        return self.layout.shape

    def to(self, shape: Shape) -> "View":
        """Broadcast it to a shape that it fits."""
        return self._replace(layout=broadcast(self.layout, shape))

    def strided(self, shape: Iterable[int], strides: Iterable[int], first: int = 0) -> "View":
        """Return any view, whose coordinate 0 is `first` elements from this one's."""
        _, _, element, device, start = self.layout
        shape, bits = tuple(shape), bits_of(element)
        whole, part = divmod((start + first) * bits, 8) if 0 not in shape else (0, 0)
        return View(self.operand, Layout(shape, tuple(strides), element, device, part // bits), self.offset + whole)

    def sliced(self, axis: int, kept: range) -> "View":
        shape, strides = list(self.shape), list(self.layout.strides)
        first = kept.start * strides[axis]
        shape[axis] = len(kept)
        strides[axis] *= kept.step if len(kept) > 1 else 1
        return self.strided(shape, strides, first)

    def window(self, start: Sequence[int], shape: Shape) -> "View":
        strides = self.layout.strides
        return self.strided(shape, strides, sum(c * stride for c, stride in zip(start, strides, strict=True)))

    def flipped(self, axes: Collection[int]) -> "View":
        view = self
        for axis in axes:
            view = view.sliced(axis, range(self.shape[axis])[::-1])
        return view

    def permuted(self, axes: Sequence[int]) -> "View":
        """Return the view of these axes, in this order. One that is left out stays at coordinate 0."""
        return self.strided((self.shape[a] for a in axes), (self.layout.strides[a] for a in axes))

    def unsqueezed(self, axis: int) -> "View":
        shape, strides = self.layout[:2]
        return self.strided((*shape[:axis], 1, *shape[axis:]), (*strides[:axis], 0, *strides[axis:]))

    def split(self, axis: int, parts: Shape) -> "View":
        """Return the view in which an axis has become several, whose extents multiply to its own."""
        shape, strides = self.layout[:2]
        inner = (stride * strides[axis] for stride in contiguous_stride(parts))
        return self.strided(
            (*shape[:axis], *parts, *shape[axis + 1 :]), (*strides[:axis], *inner, *strides[axis + 1 :])
        )

    def diagonal(self, offset: int, rows: int, columns: int) -> "View":
        """Return the view whose last axis is a diagonal of two others, `offset` above the main one."""
        shape, strides = self.layout[:2]
        row, column = max(-offset, 0), max(offset, 0)
        length = max(min(shape[rows] - row, shape[columns] - column), 0)
        rest = [a for a in range(len(shape)) if a not in (rows, columns)]
        return self.strided(
            (*(shape[a] for a in rest), length),
            (*(strides[a] for a in rest), strides[rows] + strides[columns]),
            row * strides[rows] + column * strides[columns],
        )


def resized(shape: Sequence[int], axis: int, extent: int) -> Shape:
    """Return the shape with another extent on the axis. As in PyTorch, rank 0 stays so."""
    return (*shape[:axis], extent, *shape[axis + 1 :]) if shape else ()


def common_shape(shapes: Sequence[Shape]) -> Shape | None:
    """Return the shape that all broadcast to, or None."""
    extents = []
    for axis in range(-max(map(len, shapes)), 0):
        # Not a set, as the symbolic extents of PyTorch's fake tensors have no hash.
        seen = [shape[axis] for shape in shapes if -axis <= len(shape) and shape[axis] != 1]
        if any(n != seen[0] for n in seen):
            return None
        extents.append(seen.pop() if seen else 1)
    return tuple(extents)


def broadcast(layout: Layout, shape: Shape) -> Layout:
    """Return the layout in `shape`, or as it is if it does not fit."""
    if layout.shape == shape or common_shape([layout.shape, shape]) != shape:
        return layout
    added = len(shape) - len(layout.shape)
    kept = (s if n == m else 0 for n, m, s in zip(layout.shape, shape[added:], layout.strides, strict=True))
    return layout._replace(shape=shape, strides=(*[0] * added, *kept))
