"""A layout function is a few plans run on views of its arrays. They are bound once, and cached as one launch."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...arrays.layout import Layout, sized
from ...arrays.views import Shape, View
from ...call import Bound, Function
from ...dtypes import encode_scalar, name_of, scalar_key, scalar_of
from ...enums import ElementKind
from ...errors import InvalidProblem, Unsupported
from ...fold import Folded, fold
from ...launch import Launch
from ...plan import MAX_RANK, Expected, Plan
from ...runtime import driver
from .base import ELEMENTS
from .fill_plan import AnyValueFillPlan, FillDescriptor, FillPlan
from .write_slice_plans import WriteSliceDescriptor, WriteSlicePlan

_SCRATCH_ALIGNMENT = 256


class _Step(NamedTuple):
    launch: Launch
    slots: list[tuple[int, int]]
    folded: Folded
    workspace: int
    """Where its own starts in that of the whole call."""


class _Chain(Launch):
    """Several launches as one. The workspace is one more operand, after the function's own."""

    def __init__(self, op: str, device: int, steps: Sequence[_Step], scratch_bytes: int, leaves: int) -> None:
        self.op, self.device, self.preferred_bytes = op, device, scratch_bytes
        self.is_several = len(steps) > 1
        self._library = driver.library(device)
        self.run = functools.partial(_run_each, steps, leaves)


def _run_each(steps: Sequence[_Step], leaves: int, *arguments: Any) -> int:
    numbers, addresses, stream = arguments[:leaves], arguments[leaves:], arguments[-1]
    for launch, slots, folded, workspace in steps:
        pointers = [addresses[operand] + offset for operand, offset in slots]
        lent = arguments[-3] + workspace, launch.preferred_bytes
        for piece in folded.pieces(pointers) if folded.loops else (pointers,):
            if status := launch.run(*numbers, *launch.pointers(piece), *lent, stream):
                return status
    return 0


class Steps:
    """Collects the launches of one call."""

    def __init__(self, op: str, names: Sequence[str], operands: Sequence[Any], inputs: int) -> None:
        """`operands` has a layout for each array, a type for each number, and None for an `out` that is not given."""
        self.op, self.names, self._operands = op, names, operands
        self.inputs = [View(i, x) for i, x in enumerate(operands[:inputs]) if isinstance(x, Layout)]
        self.outs: Sequence[Layout | None] = operands[inputs:]
        for i, x in enumerate(operands):
            if x is None and i < inputs:
                raise Unsupported(f"{op}: {names[i]} is None, and must be an array.")
            if isinstance(x, Layout):
                self._require_kernel(x.element)
        self._device = next(x.device for x in operands if isinstance(x, Layout))
        self._steps: list[_Step] = []
        self._fresh: dict[int, Layout] = {}
        self._scratch_bytes = 0
        self._encode: Callable[..., bytes] | None = None

    def _require_kernel(self, element: ElementKind) -> None:
        if element not in ELEMENTS:
            served = ", ".join(sorted(map(name_of, ELEMENTS)))
            raise Unsupported(f"{self.op}: there is no kernel for {name_of(element)}, only for {served}.")

    def input(self, least_rank: int = 0) -> View:
        """Return the first input."""
        x = self.inputs[0]
        if len(x.shape) < least_rank:
            raise InvalidProblem(f"{self.op}: input has the shape {x.shape}, and must have rank {least_rank} or more.")
        return x

    def result(
        self, shape: Sequence[int], element: ElementKind | None = None, which: int = 0, strides: Shape | None = None
    ) -> View:
        """Return an output: its `out`, checked, or a new array. By default it is row-major, of the input's type."""
        i, out = len(self._operands) - len(self.outs) + which, self.outs[which]
        shape, element = sized(shape, f"{self.op}: the result's shape"), element or self.inputs[0].layout.element
        self._require_kernel(element)
        if out:
            Expected(self.names[i], shape, element).check(self.op, out)
        else:
            dense = Layout.dense(shape, element, self._device)
            out = self._fresh[i] = dense._replace(strides=strides or dense.strides)
        return View(i, out)

    def scratch(self, shape: Shape, element: ElementKind) -> View:
        view = View(len(self._operands), Layout.dense(shape, element, self._device), self._scratch_bytes)
        self._scratch_bytes += -(-view.layout.span()[1] // _SCRATCH_ALIGNMENT) * _SCRATCH_ALIGNMENT
        return view

    def add(
        self, views: Sequence[View], own_axes: Sequence[int], plan: Callable[[list[Shape], list[int]], Plan[Any, Any]]
    ) -> None:
        """Run a plan, which is made from the views' folded shapes and the original axis that each of theirs is."""
        folded = fold(self.op, [view.layout for view in views], own_axes)
        launch = plan([layout.shape for layout in folded.layouts if layout], folded.axes).bind(folded.layouts)
        workspace = self.scratch((launch.preferred_bytes,), ElementKind.U8).offset
        self._steps.append(_Step(launch, [(view.operand, view.offset) for view in views], folded, workspace))

    def along_axes[T](
        self, x: View, y: View, amounts: Sequence[T], nothing: T, plan: Callable[[Shape, list[T]], Plan[Any, Any]]
    ) -> None:
        """Run an op that does an amount of something to each axis by itself, given what makes its plan.

        Beyond the plans' rank, it does a few axes in each pass, which leaves room for those before and after them.
        """
        axes = [axis for axis, amount in enumerate(amounts) if amount != nothing]
        while True:
            count = MAX_RANK if len(amounts) <= MAX_RANK else MAX_RANK - 2
            now, axes = axes[:count], axes[count:]
            shape = tuple((x if axis in axes else y).shape[axis] for axis in range(len(amounts)))
            target = self.scratch(shape, y.layout.element) if axes else y
            done = [amount if axis in now else nothing for axis, amount in enumerate(amounts)]
            self.add([x, target], now, functools.partial(_along, plan, done))
            if not axes:
                return
            x = target

    def copy(self, source: View, dest: View) -> None:
        """Copy a view to another of its shape, converting it if their types differ."""
        if not dest.layout.numel:
            return
        if not dest.shape:
            source, dest = source.unsqueezed(0), dest.unsqueezed(0)
        before, after = source.layout.element, dest.layout.element

        def plan(shapes: list[Shape], axes: list[int]) -> Plan[Any, Any]:
            shape = shapes[0]
            if before is after:
                return WriteSlicePlan(WriteSliceDescriptor(shape, shape, [(0, n) for n in shape], after), op=self.op)
            from ..elementwise.casts import saturates
            from ..elementwise.flat_plans import CastDescriptor, CastPlan

            return CastPlan(CastDescriptor(math.prod(shape), before, after, saturates(after), shape), op=self.op)

        # With an axis of its own, a view whose axes all have one element does not fold to rank 0.
        self.add([source, dest], [0] * (dest.layout.numel == 1), plan)

    def fill(self, dest: View, value: int | None = None) -> None:
        """Set a view to a constant, or else to the call's number, in which case this is the only step."""
        element, kind = dest.layout.element, AnyValueFillPlan if value is None else FillPlan
        if value is None:
            self._encode = lambda number, op=self.op: _encoded(op, element, scalar_key(number, op))

        def plan(shapes: list[Shape], axes: list[int]) -> FillPlan:
            return kind(FillDescriptor(math.prod(shapes[0]), value or 0, element, shapes[0]), op=self.op)

        self.add([dest], [], plan)

    def bound(self) -> Bound:
        if len(self._steps) != 1 or self._steps[0].folded.loops or self._scratch_bytes:
            chain = _Chain(self.op, self._device, self._steps, self._scratch_bytes, 2 * bool(self._encode))
            return Bound(self._fresh, chain, None, self._encode)
        launch, slots, _, _ = self._steps[0]
        if launch.slots:
            launch.slots = [slot and slots[slot[0]] for slot in launch.slots]
        elif slots != [(i, 0) for i in range(len(self._operands))]:
            launch.slots = slots
        return Bound(self._fresh, launch, None, self._encode)


def _along[T](
    plan: Callable[[Shape, list[T]], Plan[Any, Any]], amounts: Sequence[T], shapes: list[Shape], axes: list[int]
) -> Plan[Any, Any]:
    return plan(shapes[0], [amounts[axis] for axis in axes])


@functools.lru_cache(maxsize=256)
def _encoded(op: str, element: ElementKind, key: Any) -> bytes:
    return encode_scalar(scalar_of(key), element, f"{op}: the value", to_infinity=False)


def define(
    name: str,
    plan: Callable[..., object],
    inputs: Sequence[str] = ("input",),
    outs: Sequence[str] = ("out",),
    *,
    takes_numbers: bool = False,
    in_place: bool = False,
) -> Function:
    """Return the Function whose `plan` takes the Steps and the call's options, and adds the launches."""
    names = (*inputs, *outs)

    def prepare(op: str, operands: list[Any], *options: Any) -> Bound:
        steps = Steps(op, names, operands, len(inputs))
        plan(steps, *options)
        return steps.bound()

    return Function(name, names, prepare, len(inputs), takes_numbers=takes_numbers, in_place=in_place)


@functools.lru_cache(maxsize=64)
def define_for_many(name: str, plan: Callable[..., object], count: int, outs: int | None = None) -> Function:
    """The same for a function of `count` tensors, and of one result or a sequence of them."""
    results = ["out"] if outs is None else [f"out[{i}]" for i in range(outs)]
    return define(name, plan, [f"tensors[{i}]" for i in range(count)], results)


def _copy(steps: Steps) -> None:
    steps.copy(steps.inputs[0], steps.result(steps.inputs[0].shape))


COPY = define("copy", _copy)
