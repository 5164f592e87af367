"""The arrays of one call, and the checks that keep a kernel inside them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from .arrays.convert import view_of
from .arrays.frameworks import (
    OWN,
    Framework,
    Notice,
    Watch,
    framework_of,
    not_plain,
    require_own_cells,
    require_writable,
)
from .arrays.layout import Layout, numpy_at
from .arrays.tensor import check_reach
from .arrays.tracers import immutable, is_jax
from .dtypes import NUMBERS, bits_of, python_number
from .errors import InvalidProblem, MisalignedOperand, Overlap
from .runtime.driver import device_name

# Deciding whether two strided views share a cell is NP-hard. Past this much work we say that they do.
_MAX_OVERLAP_WORK = 10**5
_MAX_PAIRED_OUTPUTS = 16  # With more, operands are sorted by address to find those that may overlap.


class Operands:
    """Inputs, then outputs. Any but the first may be None. Foreign arrays are replaced by Tensor views."""

    __slots__ = ("addresses", "arrays", "foreign", "frameworks", "inputs", "names", "numbers", "op", "signatures")

    def __init__(
        self, op: str, names: Sequence[str], arrays: Sequence[Any], inputs: int, takes_numbers: bool = False
    ) -> None:
        """With `takes_numbers`, an input that is a number moves to `numbers`, and its signature is its type."""
        self.op = op
        self.names = names
        self.inputs = inputs
        self.arrays = list(arrays)
        self.numbers: list[Any] = []
        self.foreign = False
        count = len(arrays)
        self.frameworks: list[Framework] = [OWN] * count
        self.addresses = [0] * count
        self.signatures: list[Any] = [None] * count
        for i, x in enumerate(arrays):
            if x is None and i:
                continue
            framework = framework_of(x.__class__)
            if framework is None:
                if takes_numbers and i < inputs and isinstance(x, NUMBERS):
                    self.numbers.append(python_number(x, self.subject(i)))
                    self.arrays[i], self.signatures[i] = None, type(self.numbers[-1])
                    continue
                if i >= inputs and is_jax(x):
                    raise immutable(self.subject(i))
                framework, self.foreign = OWN, True
                x = self.arrays[i] = view_of(x, self.subject(i))
            self.frameworks[i] = framework
            try:
                self.addresses[i], self.signatures[i] = framework.inspect(x)
            except RuntimeError as error:
                raise not_plain(self.subject(i), error) from error

    def subject(self, i: int) -> str:
        return f"{self.op}: {self.names[i]}"

    def layouts(self, own_cells: bool = True) -> list[Layout | None]:
        """Describe the arrays, and make every check that their signatures settle.

        With `own_cells`, each element of an output must have its own memory.
        """
        layouts: list[Layout | None] = []
        first = None
        for i, (framework, x) in enumerate(zip(self.frameworks, self.arrays, strict=True)):
            layout = None if x is None else framework.layout(x, self.subject(i))
            layouts.append(layout)
            if layout is None:
                continue
            name, device = first = first or (self.names[i], layout.device)
            if layout.device != device:
                here = device_name(device)
                raise InvalidProblem(
                    f"{self.subject(i)} is on {device_name(layout.device)} but {name} is on {here}. "
                    f"Data never moves unasked: use arrays of one device, as from baracuda.asarray(x, {here!r})."
                )
            if i >= self.inputs:
                require_writable(framework, x, self.subject(i))
                if own_cells:
                    require_own_cells(layout, self.subject(i))
        return layouts

    def notices(self) -> list[Notice]:
        """Return what to call, with the stream and its handle, just before the kernel is queued."""
        return [notice for framework, sides in self._by_framework().items() if (notice := framework.notice(*sides))]

    def watch(self) -> Watch:
        """Return a test of whether any array has been changed in place, other than in its contents."""
        groups = self._by_framework().items()
        watches = [watch for framework, (inputs, outputs) in groups if (watch := framework.watch(inputs + outputs))]
        if len(watches) > 1:
            return lambda: any(changed() for changed in watches)
        return watches[0] if watches else bool  # which gives False

    def _by_framework(self) -> dict[Framework, tuple[list[Any], list[Any]]]:
        """Return each framework's inputs and outputs."""
        groups: dict[Framework, tuple[list[Any], list[Any]]] = {}
        for i, x in enumerate(self.arrays):
            if x is not None:
                groups.setdefault(self.frameworks[i], ([], []))[i >= self.inputs].append(x)
        return groups


class _Part(NamedTuple):
    operand: int
    layout: Layout
    first: int  # in bytes from the operand's address
    end: int


class Footprint:
    """The memory that a call touches, from the address of each operand that the caller gave."""

    def __init__(self, layouts: Sequence[Layout | None], inputs: int, offset: int = 0, in_place: bool = False) -> None:
        """`offset` is the elements from the first operand's address to its coordinate 0.

        With `in_place`, an output may be the very same view as an input.
        """
        self._in_place = in_place
        self.parts = [
            _Part(i, layout, *layout.span(0 if i else offset))
            for i, layout in enumerate(layouts)
            if layout and layout.numel
        ]
        self._inputs = inputs
        outputs = [part for part in self.parts if part.operand >= inputs]
        self.pairs = None
        """An operand, a later one that is an output, and whether they may have the same address. None if too many."""
        if len(outputs) <= _MAX_PAIRED_OUTPUTS:
            self.pairs = [self._pair(a, b) for b in outputs for a in self.parts if a.operand < b.operand]

    def _pair(self, a: _Part, b: _Part) -> tuple[_Part, _Part, bool]:
        return a, b, self._in_place and a.operand < self._inputs and _same_cells(a.layout, b.layout)

    def _pairs_that_meet(self, addresses: Sequence[int]) -> Iterator[tuple[_Part, _Part, bool]]:
        open_parts: list[_Part] = []
        for part in sorted(self.parts, key=lambda part: addresses[part.operand] + part.first):
            first = addresses[part.operand] + part.first
            open_parts = [other for other in open_parts if addresses[other.operand] + other.end > first]
            pairs = (sorted((other, part)) for other in open_parts)
            yield from (self._pair(a, b) for a, b in pairs if b.operand >= self._inputs)
            open_parts.append(part)

    def check(self, operands: Operands) -> None:
        """Refuse a view that leaves its storage, and an output that shares memory with another operand."""
        addresses = operands.addresses
        for i, layout, first, end in self.parts:
            bounds = operands.frameworks[i].bounds(operands.arrays[i])
            if addresses[i] + first < bounds[0] or addresses[i] + end > bounds[1]:
                check_reach(operands.subject(i), addresses[i], layout, (first, end), bounds)
        pairs = self._pairs_that_meet(addresses) if self.pairs is None else self.pairs
        for (a, a_layout, a_first, a_end), (b, b_layout, b_first, b_end), may_coincide in pairs:
            if may_coincide and addresses[a] == addresses[b]:
                continue
            a_first, b_first = a_first + addresses[a], b_first + addresses[b]
            spans_meet = a_first < addresses[b] + b_end and b_first < addresses[a] + a_end
            if spans_meet and _share_cells(a_first, a_layout, b_first, b_layout):
                way_out = "Give each output its own array"
                if self._in_place and a < self._inputs:
                    way_out = "To work in place it must be the very same view. Otherwise give it its own array"
                raise Overlap(f"{operands.subject(b)} overlaps {operands.names[a]} in memory. {way_out}.")

    def check_alignment(self, operands: Operands, most: int = 16) -> None:
        """Refuse in advance what the C symbol would, once it had the pointers."""
        for i, layout, _, _ in self.parts:
            if operands.addresses[i] * 8 % min(bits_of(layout.element), 8 * most):
                raise MisalignedOperand(
                    f"{operands.subject(i)} is at {operands.addresses[i]:#x}, which is not a multiple of its "
                    f"{bits_of(layout.element) // 8}-byte elements. Pass a copy of it."
                )


def _same_cells(a: Layout, b: Layout) -> bool:
    """Return whether two views at one address have each element in the same bytes. Axes of one do not count."""
    a_axes, b_axes = ([axis for axis in zip(x.shape, x.strides, strict=True) if axis[0] > 1] for x in (a, b))
    return a_axes == b_axes and (bits_of(a.element), a.start) == (bits_of(b.element), b.start)


def _share_cells(a_first: int, a: Layout, b_first: int, b: Layout) -> bool:
    """Return whether two views, each given by its lowest address, touch the same byte."""
    if min(bits_of(a.element), bits_of(b.element)) < 8:
        return True
    try:
        return np.shares_memory(
            numpy_at(a_first - a.span()[0], a),
            numpy_at(b_first - b.span()[0], b),
            _MAX_OVERLAP_WORK,
        )
    except np.exceptions.TooHardError:
        return True
