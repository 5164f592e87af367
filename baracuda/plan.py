"""The life cycle that all plans share."""

import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, NamedTuple, Self

from .arrays.frameworks import Notice, Watch
from .arrays.layout import Layout
from .dtypes import name_of
from .enums import ArchSku, BackendKind, ElementKind, OpCategory
from .errors import InsideAByte, InvalidProblem, Unsupported
from .launch import Launch
from .operands import Footprint, Operands
from .runtime import driver, faults
from .runtime.streams import Stream, handle_of, raise_fault
from .selection import KernelSku, PlanPreference, PrecisionGuarantee
from .workspace import Workspace, checked_size

MAX_RANK = 8
_MAX_LAYOUTS = 64  # that one plan remembers


class Expected(NamedTuple):
    """What a plan wants in one field of its Args."""

    name: str
    shape: tuple[int, ...]
    element: ElementKind
    optional: bool = False
    others: tuple[ElementKind, ...] = ()
    """Types that will do as well."""

    def check(self, op: str, layout: Layout | None) -> None:
        subject = f"{op}: {self.name}"
        if layout is None:
            if not self.optional:
                raise InvalidProblem(f"{subject} is None. Pass an array of shape {self.shape}.")
        elif layout.element is not self.element and layout.element not in self.others:
            needed = " or ".join(map(name_of, (self.element, *self.others)))
            raise Unsupported(f"{subject} has the dtype {name_of(layout.element)}, but this call needs {needed}.")
        elif layout.shape != self.shape:
            raise InvalidProblem(f"{subject} has the shape {layout.shape}, but this call needs {self.shape}.")


ABSENT = Expected("", (), ElementKind.U8, optional=True)
"""Stands for a pointer of the C symbol that the descriptor has no use for."""


class _Known(NamedTuple):
    """What a plan has worked out for one set of layouts."""

    launch: Launch
    footprint: Footprint
    workspace_bytes: int
    """How much the kernel may use of the workspace among those layouts."""


@dataclass(slots=True)
class _Checked:
    """Args, and perhaps a workspace, that passed every check of a plan."""

    plan: object
    workspace: Callable[[], Any]
    """Returns the Workspace or None. Args must not keep a workspace alive."""
    operands: Operands
    launch: Launch
    changed: Watch
    notices: list[Notice]
    queue: Callable[[int], int]
    """The C call, which takes the stream."""


class Args:
    """The base of the frozen dataclasses that hold the arrays of one call."""

    _checked: _Checked | None = None
    """The last run's check."""

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_checked"}

    def _by_name(self) -> dict[str, Any]:
        """Return the arrays under the names that the plan expects."""
        return self.__getstate__()


def _forget(owner: Callable[[], Args | None], workspace: object) -> None:
    if args := owner():
        object.__setattr__(args, "_checked", None)


class Plan[D, A: Args](ABC):
    """A problem that is checked once and run often. Make one with `select`.

    A plan owns no device memory and `run` does not change what it does, so threads and streams may share it.
    """

    _symbol: str
    _inputs = 1
    _alignment: ClassVar[int] = 16
    """An address must be a multiple of this or of its element's size, whichever is less."""
    _descriptor_type: ClassVar[type]
    _args_type: ClassVar[type]
    _elements: ClassVar[frozenset[ElementKind]]
    _category: OpCategory
    _kind: int
    _aux_element: ElementKind | None = None
    _may_fault = False
    """Whether the kernel can find bad data, and so needs a fault word."""
    _take_any_start: ClassVar[int] = 0
    """How many of the first operands may be 4-bit views that start inside a byte."""
    _needs_own_cells: ClassVar[bool] = True
    _leaves = 0
    """How many of the problem's last items the launch takes afresh."""

    def __init__(self, descriptor: D, preference: PlanPreference | None = None, op: str | None = None) -> None:
        """Check a descriptor with no regard to devices. `op` opens messages, if not the plan's own name."""
        self._op = op = op or type(self).__name__
        if not isinstance(descriptor, self._descriptor_type):
            wanted = self._descriptor_type.__name__
            raise Unsupported(f"{op}: the descriptor must be {wanted}, and is {type(descriptor).__name__}.")
        self.descriptor: D = descriptor
        self.preference = preference or PlanPreference()
        self._device: int | None = None
        self._known: dict[Hashable, _Known] = {}
        self._expected = self._expect()
        self._names = [expected.name for expected in self._expected]
        if self._rank() > MAX_RANK:
            raise Unsupported(
                f"{op}: the rank is {self._rank()}, and plans take up to {MAX_RANK}. The functions take any."
            )
        if self._chief_element() not in self._elements:
            served = ", ".join(sorted(map(name_of, self._elements)))
            raise Unsupported(f"{op}: there is no kernel for {name_of(self._chief_element())}, only for {served}.")

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_known": {}}

    @classmethod
    def select(cls, stream: Any, descriptor: D, preference: PlanPreference | None = None) -> Self:
        """Check a problem and return its plan. `stream` names the GPU that `sku` describes, and may be None."""
        plan = cls(descriptor, preference)
        if plan.preference.prefer_backend not in (None, BackendKind.Bespoke):
            raise Unsupported(
                f"{plan._op}: prefer_backend is {plan.preference.prefer_backend}, and only Bespoke has a kernel."
            )
        plan._within_preference(plan.workspace_size())
        if stream is not None:
            plan._device = stream.ordinal if isinstance(stream, Stream) else driver.parse_device("cuda")
            handle_of(stream, plan._device, plan._op)
            driver.library(plan._device)
        return plan

    def workspace_size(self, args: A | None = None) -> int:
        """Return the least bytes of scratch that `run` takes: for these Args, or for contiguous arrays."""
        return self._launch_for(args).least_bytes

    def preferred_workspace_size(self, args: A | None = None) -> int:
        """Return the bytes of scratch with which `run` is fastest, or the least if `max_workspace_bytes` forbids."""
        launch = self._launch_for(args)
        fits = launch.preferred_bytes <= self.preference.max_workspace_bytes
        return launch.preferred_bytes if fits else launch.least_bytes

    def sku(self) -> KernelSku:
        """Describe the kernel that runs on the device of `select`'s stream, or else on the current GPU."""
        device = self._device
        if device is None:
            device = driver.parse_device("cuda") if driver.cuda_is_available() else driver.HOST
        hopper = self.preference.allow_sm90a and driver.kernel_arch(device) >= 90
        return KernelSku(
            category=self._category,
            op=self._kind,
            element=self._chief_element(),
            aux_element=self._aux_element,
            layout=None,
            epilogue=None,
            arch=ArchSku.Sm90a if hopper else ArchSku.Sm80,
            backend=BackendKind.Bespoke,
            precision_guarantee=self.precision_guarantee(),
        )

    def can_implement(self, args: A) -> None:
        """Raise what `run` would raise about these Args. Nothing is launched."""
        self._check(args)

    def run(self, stream: Any, workspace: Workspace | None, args: A) -> None:
        """Check the Args and the workspace, and queue the work. With no `stream`, the input's current one."""
        # Args remember their last check. An array can be changed in place, so that is looked for.
        checked = getattr(args, "_checked", None)
        if checked is None or checked.plan is not self or checked.workspace() is not workspace or checked.changed():
            checked = self._check_to_run(args, workspace)
        launch = checked.launch
        if stream is None:
            stream = checked.operands.frameworks[0].current_stream(launch.device)
        handle = handle_of(stream, launch.device, self._op)
        if faults.word[0]:
            raise_fault(stream, launch.device, self._op)
        for notice in checked.notices:
            notice(stream, handle)
        if status := checked.queue(handle):
            raise launch.error(status)

    def bind(self, layouts: Sequence[Layout | None]) -> Launch:
        """Pack the C call for operands that are known to fit the descriptor."""
        assert layouts[0]
        for i, layout in enumerate(layouts):
            if layout and layout.start and i >= self._take_any_start:
                raise InsideAByte(
                    f"{self._op}: {self._names[i]} starts inside a byte. Use a copy, as from baracuda.contiguous."
                )
        problem = (*self._problem(layouts), self.preference.allow_sm90a)
        return Launch(self._op, self._symbol, problem, layouts[0].device, self._may_fault, self._leaves)

    def shapes(self) -> list[tuple[int, ...]]:
        """Return the shape of each operand of `bind`."""
        return [expected.shape for expected in self._expected]

    def _launch_for(self, args: A | None) -> Launch:
        if args is not None:
            return self._check(args).launch
        dense = [Layout.dense(e.shape, e.element, driver.HOST) if e.name else None for e in self._expected]
        return self.bind(dense)

    def _check(self, args: A, *workspace: Any) -> _Checked:
        """Check the Args and, as one more output, the memory of any workspace that the kernel has a use for."""
        if not isinstance(args, self._args_type):
            raise Unsupported(
                f"{self._op}: the args must be {self._args_type.__name__}, and are {type(args).__name__}."
            )
        arrays, names = args._by_name(), set(self._names)
        for name, x in arrays.items():
            if x is not None and name not in names:
                raise InvalidProblem(f"{self._op}: the args have {name}, which this descriptor has no use for.")
        operands = Operands(self._op, self._names, [arrays.get(name) for name in self._names], self._inputs)
        known = self._admit(operands)
        known.footprint.check_alignment(operands, self._alignment)
        pointers = known.launch.pointers(operands.addresses)
        if workspace and known.launch.preferred_bytes:
            foreign = operands.foreign
            operands = Operands(self._op, [*self._names, "the workspace"], [*operands.arrays, *workspace], self._inputs)
            operands.foreign |= foreign
            known = self._admit(operands)
            queue = known.launch.awaiting_stream(*pointers, operands.addresses[-1], known.workspace_bytes)
        else:
            queue = known.launch.awaiting_stream(*pointers, 0, 0)
        return _Checked(self, type(None), operands, known.launch, operands.watch(), operands.notices(), queue)

    def _check_to_run(self, args: A, workspace: Any) -> _Checked:
        """Check a run, and leave the result in the Args for as long as the workspace lives."""
        lent = isinstance(workspace, Workspace)
        checked = self._check(args, workspace.array() if lent else workspace)
        if lent:
            checked.workspace = weakref.ref(workspace, partial(_forget, weakref.ref(args)))
        # A foreign array is taken afresh each time, because taking it is what orders its producer's work.
        if (lent or workspace is None) and not checked.operands.foreign:
            object.__setattr__(args, "_checked", checked)
        return checked

    def _admit(self, operands: Operands) -> _Known:
        key = tuple(operands.signatures)
        known = self._known.get(key)
        if known is None:
            known = self._learn(operands.layouts(self._needs_own_cells))
            if len(self._known) >= _MAX_LAYOUTS:
                self._known.clear()
            self._known[key] = known
        known.footprint.check(operands)
        return known

    def _learn(self, given: list[Layout | None]) -> _Known:
        count = len(self._expected)
        layouts = self._as_used(given[:count])
        for expected, layout in zip(self._expected, layouts, strict=True):
            expected.check(self._op, layout)
        launch = self.bind(layouts)
        self._within_preference(launch.least_bytes)
        lent = checked_size(self._op, given[count], launch.least_bytes) if given[count:] else 0
        footprint = Footprint(
            layouts + given[count:], self._inputs, self._input_offset(), self._works_in_place(layouts)
        )
        return _Known(launch, footprint, min(lent, self.preference.max_workspace_bytes))

    def _within_preference(self, needed: int) -> None:
        if needed > self.preference.max_workspace_bytes:
            raise Unsupported(
                f"{self._op}: the kernel needs {needed} bytes of workspace, and max_workspace_bytes is "
                f"{self.preference.max_workspace_bytes}."
            )

    # What each op says.

    @abstractmethod
    def precision_guarantee(self) -> PrecisionGuarantee:
        """Describe the kernel's arithmetic."""

    @abstractmethod
    def _expect(self) -> Sequence[Expected]:
        """Check the descriptor, and return the operands in the order of the C symbol's pointers."""

    @abstractmethod
    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        """Return the arguments of the general symbol's `_can_implement`, less the last, allow_sm90a."""

    def _rank(self) -> int:
        return len(self._expected[0].shape)

    def _chief_element(self) -> ElementKind:
        return self._expected[0].element

    def _as_used(self, layouts: list[Layout | None]) -> list[Layout | None]:
        """Return the layouts as the kernel will use them, and refuse any that only this op cannot take."""
        return layouts

    def _works_in_place(self, layouts: Sequence[Layout | None]) -> bool:
        """Return whether an output may be the very same view as an input."""
        return False

    def _input_offset(self) -> int:
        """Return the elements from the first operand's address to its coordinate 0."""
        return 0
