"""The memory order of results, and the parts of an array that some ops take."""

import math
from collections.abc import Sequence

from ...arrays.layout import Layout, axis_of
from ...arrays.views import Shape, View
from ...dtypes import bits_of
from ...enums import ElementKind
from ...errors import InvalidProblem


def memory_order(layouts: Sequence[Layout]) -> list[int]:
    """Return the axes of arrays of one shape, innermost first. For two axes, the first array that has both decides."""
    shape = layouts[0].shape

    def lies_outside(a: int, b: int) -> bool | None:
        for layout in layouts:
            s, t = abs(layout.strides[a]), abs(layout.strides[b])
            if s and t and (s != t or shape[a] > shape[b]):
                return s >= t
        return None

    order = list(reversed(range(len(shape))))
    for start in range(1, len(order)):
        at = start
        for before in reversed(range(start)):
            verdict = lies_outside(order[before], order[at])
            if verdict:
                order[before], order[at], at = order[at], order[before], before
            elif verdict is not None:
                break
    return order


def dense_like(layouts: Sequence[Layout], element: ElementKind) -> Layout:
    """Return a layout with no gaps, in the memory order of some of one shape."""
    row_major = Layout.dense(layouts[0].shape, element, layouts[0].device)
    if all(layout.strides == row_major.strides for layout in layouts) or not row_major.numel:
        return row_major
    order, shape = memory_order(layouts), row_major.shape
    strides = tuple(math.prod(shape[inner] for inner in order[: order.index(axis)]) for axis in range(len(shape)))
    return row_major._replace(strides=strides)


def halved(op: str, shape: Shape, dim: int) -> tuple[Shape, int]:
    """Return the shape of each half of an array that is cut along an axis, and that axis from 0."""
    axis = axis_of(dim, len(shape), f"{op}: the axis to split")
    if not shape or shape[axis] % 2:
        raise InvalidProblem(f"{op}: the shape {shape} cannot be halved along axis {axis}. Its extent must be even.")
    return (*shape[:axis], shape[axis] // 2, *shape[axis + 1 :]), axis


def value_and_gate(whole: View, shape: Shape, axis: int, gate_first: bool) -> list[View]:
    layout = whole.layout
    first = whole._replace(layout=layout._replace(shape=shape))
    second = first._replace(offset=shape[axis] * layout.strides[axis] * bits_of(layout.element) // 8)
    return [second, first] if gate_first else [first, second]


def along(weight: View, shape: Shape, axis: int | None) -> View:
    """Spread an array of one element, or of one for each coordinate of `axis`, over a shape."""
    strides = tuple(weight.layout.strides[0] if a == axis else 0 for a in range(len(shape)))
    return weight._replace(layout=weight.layout._replace(shape=shape, strides=strides))
