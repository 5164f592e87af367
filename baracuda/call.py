"""The one path from a function to its kernel."""

import sys
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .arrays.frameworks import OWN, Allocator, Framework, framework_of
from .arrays.layout import Layout
from .arrays.tracers import Traced, is_jax
from .enums import ElementKind
from .errors import InvalidProblem, Unsupported
from .fold import Folded, fold
from .launch import Launch
from .operands import Footprint, Operands
from .plan import MAX_RANK, Expected, Plan
from .runtime import faults, streams
from .runtime.driver import HOST

_MAX_ENTRIES = 1024
_OPERANDS_PER_ENTRY = 32  # A call with many counts as several entries, so that the bound is one on memory.
_CALLS_BEFORE_SHORTCUT = 32  # Making one costs about what it saves in this many calls.

Results = Sequence[tuple[tuple[int, ...], ElementKind] | None]
"""The shape and type of each of a plan's outputs, or None for one that is not wanted."""


class Problem(NamedTuple):
    """What a function makes of its arrays' layouts and its options."""

    results: Results
    own_axes: Sequence[int]
    """The axes that the op acts along. The others are a batch, of one extent in every operand."""
    plan: Callable[[Layout, list[int]], Plan[Any, Any]]
    """Makes the plan for the input's folded layout, given the original axis that each of its axes is."""
    window: Layout | None = None
    """The input as it is to be used, from the same first element, if not as it is."""
    align: Callable[[Layout], Layout] | None = None
    """Gives each operand after the first the axes of the input, as its last."""


class Whole(NamedTuple):
    """A problem that cannot be cut into several launches. Its operands are reshaped to what the plan expects."""

    results: Results
    plan: Plan[Any, Any]


class Bound(NamedTuple):
    """A problem that has checked its `out` arrays and bound its plan."""

    fresh: dict[int, Layout]
    """The outputs to allocate, by their place among the operands."""
    launch: Launch
    folded: Folded | None
    encode: Callable[..., bytes] | None
    """Packs the call's numbers, if the launch leaves room for them."""


Shortcut = Callable[[tuple[Any, ...], tuple[Any, ...]], list[Any] | None]
"""Takes the arrays and options. It makes the call if that is like the one it was made from, or else returns None."""


@dataclass(frozen=True, slots=True, eq=False)
class Function:
    name: str
    operands: tuple[str, ...]
    """Names for messages: the inputs, then the plan's outputs."""
    prepare: Callable[..., Problem | Whole | Bound | None]
    """Takes the name, the layouts (None where there is no `out`) and the options.

    None returns the first input. So does a Whole with an input that must be made contiguous to be reshaped.
    """
    inputs: int = 1
    leader: int = 0
    """The input whose framework gives the results and the stream. If it is a number, the first array does."""
    takes_numbers: bool = False
    """Whether inputs may be numbers. `prepare` gets their types in place of layouts, so one plan serves all values."""
    in_place: bool = False
    """Whether an output of a Bound problem may be the very same view as an input."""
    shortcuts: dict[int, tuple[Shortcut, ...]] = field(default_factory=dict)
    """By the bytes of the first operand, which are quick to read and tell most calls apart."""


@dataclass(slots=True)
class Entry:
    """What calls that are alike share."""

    footprint: Footprint
    framework: Framework
    leader: int
    launch: Launch | None = None
    allocators: Sequence[tuple[int, Allocator]] = ()
    fresh: dict[int, Layout] | None = None  # what the allocators make
    scratch: Allocator | None = None
    folded: Folded | None = None  # only if there is more than one launch
    has_notices: bool = False
    encode: Callable[..., bytes] | None = None
    calls: int = 0


_cache: dict[Hashable, Entry] = {}
_held = 0  # what the entries count as


def _keep(key: Hashable, entry: Entry, operands: int) -> None:
    global _held
    weight = 1 + operands // _OPERANDS_PER_ENTRY
    if not _cache or _held + weight > _MAX_ENTRIES:
        _cache.clear()
        _held = 0
    _cache[key] = entry
    _held += weight


def _build(function: Function, operands: Operands, options: tuple[Any, ...]) -> Entry:
    layouts = operands.layouts()
    given = [layout or signature for layout, signature in zip(layouts, operands.signatures, strict=True)]
    problem = function.prepare(function.name, given, *options)
    leader = function.leader if layouts[function.leader] else next(i for i, layout in enumerate(layouts) if layout)
    footprint = Footprint(layouts, function.inputs, in_place=function.in_place and isinstance(problem, Bound))
    entry = Entry(footprint, operands.frameworks[leader], leader, has_notices=bool(operands.notices()))
    if problem is None:
        return entry
    if isinstance(problem, Bound):
        fresh, entry.launch, folded, entry.encode = problem
        entry.folded = folded if folded and folded.loops else None
    else:
        fresh = _bind(entry, function, problem, layouts, operands)
    entry.fresh = fresh
    entry.allocators = [(i, entry.framework.allocator(layout)) for i, layout in fresh.items()]
    if entry.launch and entry.launch.preferred_bytes:
        scratch = Layout.dense((entry.launch.preferred_bytes,), ElementKind.U8, entry.launch.device)
        entry.scratch = entry.framework.allocator(scratch)
    return entry


def results_of(function: Function, arrays: Sequence[Any], options: tuple[Any, ...]) -> dict[int, Layout] | None:
    """Check a call, and return the outputs that it would allocate, or None if it would return its first input."""
    operands = Operands(function.name, function.operands, arrays, function.inputs, function.takes_numbers)
    entry = _build(function, operands, options)
    if entry.encode:
        entry.encode(*operands.numbers)
    return entry.fresh if entry.launch else None


def _bind(
    entry: Entry, function: Function, problem: Problem | Whole, layouts: list[Layout | None], operands: Operands
) -> dict[int, Layout]:
    """Give the entry its launch, and return the outputs to allocate."""
    first = layouts[0]
    assert first
    fresh = {}
    for i, result in enumerate(problem.results, function.inputs):
        if result and layouts[i]:
            Expected(function.operands[i], *result).check(function.name, layouts[i])
        elif result:
            layouts[i] = fresh[i] = Layout.dense(*result, first.device)
    if isinstance(problem, Whole):
        entry.launch = _bind_reshaped(problem.plan, layouts, operands)
    else:
        align = problem.align or (lambda layout: layout)
        window = problem.window or first
        folded = fold(function.name, [window, *(layout and align(layout) for layout in layouts[1:])], problem.own_axes)
        assert folded.layouts[0]
        entry.launch = problem.plan(folded.layouts[0], folded.axes).bind(folded.layouts)
        entry.folded = folded if folded.loops else None
    return fresh


def _bind_reshaped(plan: Plan[Any, Any], given: list[Layout | None], operands: Operands) -> Launch | None:
    layouts = [layout and layout.reshaped(shape) for layout, shape in zip(given, plan.shapes(), strict=True)]
    failed = [i for i, layout in enumerate(given) if layout and not layouts[i]]
    if failed and failed[-1] >= operands.inputs:
        raise Unsupported(f"{operands.subject(failed[-1])} must be contiguous for an input of over {MAX_RANK} axes.")
    return None if failed else plan.bind(layouts)


def _execute(entry: Entry, launch: Launch, operands: Operands) -> Any:
    """Allocate and launch on the framework's current stream. Returns the scratch, for its caller to keep."""
    framework, arrays, addresses = entry.framework, operands.arrays, operands.addresses
    stream = framework.current_stream(launch.device)
    handle = streams.handle_of(stream, launch.device, launch.op)
    if faults.word[0]:
        streams.raise_fault(stream, launch.device, launch.op)
    numbers = (entry.encode(*operands.numbers), True) if entry.encode else ()  # and allow_sm90a
    notices = operands.notices() if entry.has_notices else ()
    for i, allocate in entry.allocators:
        arrays[i] = x = allocate()
        addresses[i] = framework.address(x)
    scratch, workspace = None, 0
    if entry.scratch:
        scratch = entry.scratch()
        workspace = framework.address(scratch)
    for notice in notices:
        notice(stream, handle)
    pointers = launch.pointers(addresses)
    for piece in entry.folded.pieces(pointers) if entry.folded else (pointers,):
        if status := launch.run(*numbers, *piece, workspace, launch.preferred_bytes, handle):
            raise launch.error(status)
    return scratch


def call(function: Function, arrays: tuple[Any, ...], options: tuple[Any, ...], stream: Any) -> list[Any]:
    """Run a function on its inputs and its `out` arrays or Nones, and return the plan's outputs.

    A call like an earlier one builds no descriptor or plan: it checks the pointers, allocates and launches.
    """
    if stream is not None:
        return _call_in_full(function, arrays, options, stream, None)
    try:
        size = getattr(arrays[0], "nbytes", 0)
    except RuntimeError:  # It is not a plain array, which the checks will say.
        size = 0
    for shortcut in function.shortcuts.get(size, ()):
        if results := shortcut(arrays, options):
            return results
    return _call_in_full(function, arrays, options, None, size)


def _call_in_full(
    function: Function, arrays: tuple[Any, ...], options: tuple[Any, ...], stream: Any, size: int | None
) -> list[Any]:
    try:
        operands = Operands(function.name, function.operands, arrays, function.inputs, function.takes_numbers)
    except Traced:
        operands = None
    if operands is None:
        from .jax import call_traced

        return call_traced(function, arrays, options, stream)
    key = (function, options, *operands.signatures)
    entry = _cache.get(key)
    if entry is None:
        entry = _build(function, operands, options)
        _keep(key, entry, len(arrays))
    entry.footprint.check(operands)
    launch = entry.launch
    if launch is None:
        return [arrays[0]]
    if launch.is_several:  # The first would have run by the time that a later one refused.
        entry.footprint.check_alignment(operands)
    entry.calls = calls = entry.calls + 1
    # Trying again at each power of two costs little, and brings back a shortcut that others have pushed out.
    if calls >= _CALLS_BEFORE_SHORTCUT and not calls & (calls - 1) and size is not None:
        from .shortcuts import remember

        remember(function, size, entry, operands, arrays, options)
    if streams.pending:
        streams.collect()
    queue = None if stream is None else streams.as_stream(stream, launch.device, function.name)
    if queue is None or launch.device == HOST:
        _execute(entry, launch, operands)
    else:
        with entry.framework.using(queue):
            scratch = _execute(entry, launch, operands)
        # A framework would reuse a dropped array's memory without regard to this stream. Our Buffers follow it.
        if any(other is not OWN for other in operands.frameworks):
            streams.keep_until_done((operands.arrays, scratch, queue), queue)
    results = operands.arrays[function.inputs :]
    if not operands.foreign:
        return results
    for framework, x in zip(operands.frameworks, operands.arrays, strict=True):
        if framework is OWN and x is not None:
            x.buffer.hand_back()
    pairs = zip(arrays[function.inputs :], results, strict=True)
    return [out if out is not None or new is None else in_kind_of(arrays[entry.leader], new) for out, new in pairs]


def out_pair(op: str, out: Any, names: str = "values, indices") -> Sequence[Any]:
    if not isinstance(out, tuple | list) or len(out) != 2:
        raise InvalidProblem(f"{op}: out is a {type(out).__name__}, and must be a pair ({names}).")
    return out


def in_kind_of(x: Any, result: Any) -> Any:
    """Return a new result in the kind of the array `x`, if that is foreign and can take it."""
    if is_jax(x):
        with sys.modules["jax"].ensure_compile_time_eval():  # or narrowing it inside a trace would give a tracer
            return x.__array_namespace__().from_dlpack(result)
    adopts = framework_of(x.__class__) is None and hasattr(x, "__array_namespace__")
    return x.__array_namespace__().from_dlpack(result) if adopts else result
