"""The life cycle that all plans share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from .arrays.layout import Layout
from .dtypes import name_of
from .enums import ArchSku, BackendKind, ElementKind, OpCategory
from .errors import InvalidProblem, Unsupported
from .launch import Launch
from .operands import Footprint, Operands
from .runtime import driver
from .runtime.streams import Stream, handle_of
from .selection import KernelSku, PlanPreference, PrecisionGuarantee
from .workspace import Workspace, check_workspace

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


class _Known(NamedTuple):
    """What a plan has worked out for one set of layouts."""

    launch: Launch
    footprint: Footprint


@dataclass(slots=True)
class _Checked:
    """Args that passed every check of a plan."""

    plan: object
    watches: list[Callable[[], bool]]
    operands: Operands
    launch: Launch
    notices: list[Callable[[Any, int], None]]
    queue: Callable[[int], int]
    """The C call with no workspace, which takes the stream."""


class Args:
    """The base of the frozen dataclasses that hold the arrays of one call."""

    _checked: _Checked | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_checked"}


D = TypeVar("D")
A = TypeVar("A", bound=Args)


class Plan(ABC, Generic[D, A]):
    """A problem that is checked once and run often. Make one with `select`.

    A plan owns no device memory and `run` does not change what it does, so threads and streams may share it.
    """

    _symbol: ClassVar[str]
    _inputs: ClassVar[int] = 1
    _needs_alignment: ClassVar[bool] = True
    _descriptor_type: ClassVar[type]
    _args_type: ClassVar[type]
    _elements: ClassVar[frozenset[ElementKind]]
    _category: ClassVar[OpCategory]
    _kind: ClassVar[int]
    _aux_element: ElementKind | None = None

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
        first = self._expected[0]
        if self._rank() > MAX_RANK:
            raise Unsupported(
                f"{op}: the rank is {self._rank()}, and plans take up to {MAX_RANK}. The functions take any."
            )
        if first.element not in self._elements:
            served = ", ".join(sorted(map(name_of, self._elements)))
            raise Unsupported(f"{op}: there is no kernel for {name_of(first.element)}, only for {served}.")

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
        """Return the bytes of scratch that `run` needs: for these Args, or for contiguous arrays."""
        if args is not None:
            return self._check(args).launch.workspace_bytes
        return self.bind([Layout.dense(e.shape, e.element, driver.HOST) for e in self._expected]).workspace_bytes

    def preferred_workspace_size(self, args: A | None = None) -> int:
        """Return the bytes of scratch with which `run` is fastest."""
        return self.workspace_size(args)

    def sku(self) -> KernelSku:
        """Describe the kernel that runs on the device of `select`'s stream, or else on the current GPU."""
        device = self._device
        if device is None:
            device = driver.parse_device("cuda") if driver.cuda_is_available() else driver.HOST
        hopper = self.preference.allow_sm90a and driver.kernel_arch(device) >= 90
        return KernelSku(
            category=self._category,
            op=self._kind,
            element=self._expected[0].element,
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
        checked = self._check(args)
        launch, notices, queue = checked.launch, checked.notices, checked.queue
        if stream is None:
            stream = checked.operands.frameworks[0].current_stream(launch.device)
        handle = handle_of(stream, launch.device, self._op)
        if launch.workspace_bytes:
            operands = self._with_workspace(checked.operands, workspace)
            notices, queue = operands.notices(), partial(launch.run, *operands.addresses, launch.workspace_bytes)
        for notice in notices:
            notice(stream, handle)
        if status := queue(handle):
            raise launch.error(status)

    def bind(self, layouts: Sequence[Layout | None]) -> Launch:
        """Pack the C call for operands that are known to fit the descriptor."""
        assert layouts[0]
        problem = (*self._problem(layouts), self.preference.allow_sm90a)
        return Launch(self._op, self._symbol, problem, layouts[0].device)

    def _check(self, args: A) -> _Checked:
        # Args remember their last check. An array can be changed in place, so that is looked for.
        checked: _Checked | None = getattr(args, "_checked", None)
        if checked is not None and checked.plan is self:
            for changed in checked.watches:
                if changed():
                    break
            else:
                return checked
        if not isinstance(args, self._args_type):
            raise Unsupported(
                f"{self._op}: the args must be {self._args_type.__name__}, and are {type(args).__name__}."
            )
        operands = Operands(self._op, self._names, [getattr(args, name) for name in self._names], self._inputs)
        launch, footprint = self._admit(operands)
        if self._needs_alignment:
            footprint.check_alignment(operands)
        pairs = zip(operands.frameworks, operands.arrays, strict=True)
        watches = [framework.watch(x) for framework, x in pairs if x is not None]
        queue = partial(launch.run, *operands.addresses, 0, 0)
        checked = _Checked(self, watches, operands, launch, operands.notices(), queue)
        # A foreign array is taken afresh each time, because taking it is what orders its producer's work.
        if not operands.foreign:
            object.__setattr__(args, "_checked", checked)
        return checked

    def _with_workspace(self, operands: Operands, workspace: Any) -> Operands:
        """Check the workspace as one more output."""
        memory = workspace.memory if isinstance(workspace, Workspace) else workspace
        operands = Operands(self._op, [*self._names, "the workspace"], [*operands.arrays, memory], self._inputs)
        self._admit(operands)
        return operands

    def _admit(self, operands: Operands) -> _Known:
        key = tuple(operands.signatures)
        known = self._known.get(key)
        if known is None:
            known = self._learn(operands.layouts())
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
        self._within_preference(launch.workspace_bytes)
        for workspace in given[count:]:
            check_workspace(self._op, workspace, launch.workspace_bytes)
        return _Known(launch, Footprint(layouts + given[count:], self._inputs, self._input_offset()))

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

    def _as_used(self, layouts: list[Layout | None]) -> list[Layout | None]:
        """Return the layouts as the kernel will use them, and refuse any that only this op cannot take."""
        return layouts

    def _input_offset(self) -> int:
        """Return the elements from the first operand's address to its coordinate 0."""
        return 0
