"""ContiguizePlan and contiguous."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, integer
from ...call import Bound, Function, Problem, Whole, call
from ...dtypes import NIBBLES
from ...enums import ElementKind, ShapeLayoutKind
from ...errors import InvalidProblem
from ...plan import Args, Expected
from .base import LayoutPlan
from .steps import COPY


@dataclass(frozen=True)
class ContiguizeDescriptor:
    """`dest[c]` is element `source_offset + sum(c[d] * source_strides[d])` from the source's first.

    For S4 and U4, all three count nibbles.
    """

    shape: Sequence[int]
    source_strides: Sequence[int]
    source_offset: int
    element: ElementKind


@dataclass(frozen=True, eq=False)
class ContiguizeArgs(Args):
    """Both have the descriptor's shape and any type of its element's size. The source's strides are ignored."""

    source: Any
    dest: Any


def _require_contiguous(subject: str, dest: Layout | None) -> None:
    if dest and not dest.is_contiguous():
        raise InvalidProblem(
            f"{subject} has the shape {dest.shape} and strides {dest.strides}, and must be contiguous."
        )


class ContiguizePlan(LayoutPlan[ContiguizeDescriptor, ContiguizeArgs]):
    """Copies a strided view into a dense row-major array."""

    _symbol = "contiguize"
    _alignment, _take_any_start = 1, 1
    _descriptor_type, _args_type, _kind = ContiguizeDescriptor, ContiguizeArgs, ShapeLayoutKind.Contiguize
    _elements = frozenset(ElementKind) - {ElementKind.Bin}

    def _expect(self) -> Sequence[Expected]:
        shape = self._extents("shape")
        self._strides = self._per_axis("source_strides", shape)
        self._offset = integer(self.descriptor.source_offset, f"{self._op}: source_offset")
        return self._arrays(shape, shape)

    def _as_used(self, layouts: list[Layout | None]) -> list[Layout | None]:
        _require_contiguous(f"{self._op}: dest", layouts[1])
        source, dest = self._by_size(layouts)
        return [source and source._replace(strides=self._strides), dest]

    def _input_offset(self) -> int:
        return self._offset

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        source, dest = filter(None, layouts)
        return *self._head(), dest.shape, self._strides, self._offset + source.start, dest.strides


def _prepare(op: str, layouts: list[Any], always: bool = False) -> Problem | Whole | Bound | None:
    x, out = layouts
    if out is None and x.is_contiguous() and not x.start and not always:
        return None
    _require_contiguous(f"{op}: out", out)
    if out and x.element in NIBBLES:  # The plan would clear the other half of a last byte, which may be in use.
        return COPY.prepare(op, layouts)

    def plan(folded: Layout, axes: list[int]) -> ContiguizePlan:
        return ContiguizePlan(ContiguizeDescriptor(folded.shape, folded.strides, 0, x.element), op=op)

    return Problem([(x.shape, x.element)], [], plan)


_CONTIGUOUS = Function("contiguous", ("input", "out"), _prepare)


def contiguous(input: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return the elements of any view in row-major order.

    An input that is already contiguous is returned itself, unless there is an `out` to copy it to, or it is a 4-bit
    view that starts inside a byte.

    >>> import numpy as np
    >>> y = contiguous(np.arange(6).reshape(2, 3).T)
    >>> y.tolist(), y.flags.c_contiguous
    ([[0, 3], [1, 4], [2, 5]], True)
    """
    return call(_CONTIGUOUS, (input, out), (), stream)[0]


def dense_copy(input: Any, stream: Any) -> Any:
    return call(_CONTIGUOUS, (input, None), (True,), stream)[0]


def call_densely(function: Function, arrays: tuple[Any, ...], options: tuple[Any, ...], stream: Any) -> list[Any]:
    """Do what `call` does, on contiguous copies of the inputs if it will not take them as they are."""
    results = call(function, arrays, options, stream)
    if results[0] is not arrays[0]:
        return results
    dense = (x if x is None else contiguous(x, stream=stream) for x in arrays[: function.inputs])
    return call(function, (*dense, *arrays[function.inputs :]), options, stream)
