"""The one path from a function to its kernel."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .arrays.frameworks import OWN, Allocator, Framework, framework_of
from .arrays.layout import Layout
from .dtypes import bits_of
from .enums import ElementKind
from .errors import Unsupported
from .fold import Folded, fold
from .launch import Launch
from .operands import Footprint, Operands
from .plan import MAX_RANK, Expected, Plan
from .runtime import faults, streams
from .runtime.driver import HOST

_MAX_ENTRIES = 1024

Results = Sequence[tuple[tuple[int, ...], ElementKind] | None]
"""The shape and type of each of a plan's outputs, or None for one that is not wanted."""


class Problem(NamedTuple):
    """What a function makes of its arrays' layouts and its options."""

    results: Results
    own_axes: Sequence[int]
    """The axes that the op acts along. The others are a batch, of one extent in every operand."""
    plan: Callable[[Layout, list[int]], Plan[Any, Any]]
    """Makes the plan for the input's folded layout, given the original axis that each of its axes is."""
    window: tuple[Layout, int] | None = None
    """The part of the input to use, if not all, and its offset in elements."""
    align: Callable[[Layout], Layout] | None = None
    """Gives each operand after the first the axes of the input, as its last."""


class Whole(NamedTuple):
    """A problem that cannot be cut into several launches. Its operands are reshaped to what the plan expects."""

    results: Results
    plan: Plan[Any, Any]


@dataclass(frozen=True, slots=True, eq=False)
class Function:
    name: str
    operands: tuple[str, ...]
    """Names for messages: the inputs, then the plan's outputs."""
    prepare: Callable[..., Problem | Whole | None]
    """Takes the name, the layouts (None where there is no `out`) and the options.

    None returns the first input. So does a Whole with an input that must be made contiguous to be reshaped.
    """
    inputs: int = 1
    leader: int = 0
    """The input whose framework gives the results and the stream."""


@dataclass(slots=True)
class _Entry:
    footprint: Footprint
    framework: Framework
    launch: Launch | None = None
    allocators: Sequence[tuple[int, Allocator]] = ()
    scratch: Allocator | None = None
    folded: Folded | None = None  # only if there is more than one launch
    offset: int = 0  # of the first input, in bytes
    has_notices: bool = False


_cache: dict[Hashable, _Entry] = {}


def _build(function: Function, operands: Operands, options: tuple[Any, ...]) -> _Entry:
    layouts = operands.layouts()
    framework, first = operands.frameworks[function.leader], layouts[0]
    assert first
    entry = _Entry(Footprint(layouts, function.inputs), framework, has_notices=bool(operands.notices()))
    problem = function.prepare(function.name, layouts, *options)
    if problem is None:
        return entry
    fresh = {}
    for i, result in enumerate(problem.results, function.inputs):
        if result and layouts[i]:
            Expected(function.operands[i], *result).check(function.name, layouts[i])
        elif result:
            layouts[i] = fresh[i] = Layout.dense(*result, first.device)
    entry.allocators = [(i, framework.allocator(layout)) for i, layout in fresh.items()]
    if isinstance(problem, Whole):
        entry.launch = _bind_reshaped(problem.plan, layouts, operands)
    else:
        window, offset = problem.window or (first, 0)
        align = problem.align or (lambda layout: layout)
        folded = fold(function.name, [window, *(layout and align(layout) for layout in layouts[1:])], problem.own_axes)
        assert folded.layouts[0]
        entry.launch = problem.plan(folded.layouts[0], folded.axes).bind(folded.layouts)
        entry.folded, entry.offset = folded if folded.loops else None, offset * bits_of(first.element) // 8
    if entry.launch and entry.launch.preferred_bytes:
        entry.scratch = framework.allocator(Layout.dense((entry.launch.preferred_bytes,), ElementKind.U8, first.device))
    return entry


def _bind_reshaped(plan: Plan[Any, Any], given: list[Layout | None], operands: Operands) -> Launch | None:
    layouts = [layout and layout.reshaped(shape) for layout, shape in zip(given, plan.shapes(), strict=True)]
    failed = [i for i, layout in enumerate(given) if layout and not layouts[i]]
    if failed and failed[-1] >= operands.inputs:
        raise Unsupported(f"{operands.subject(failed[-1])} must be contiguous for an input of over {MAX_RANK} axes.")
    return None if failed else plan.bind(layouts)


def _execute(entry: _Entry, launch: Launch, operands: Operands) -> Any:
    """Allocate and launch on the framework's current stream. Returns the scratch, for its caller to keep."""
    framework, arrays, addresses = entry.framework, operands.arrays, operands.addresses
    stream = framework.current_stream(launch.device)
    handle = streams.handle_of(stream, launch.device, launch.op)
    if faults.word[0]:
        streams.raise_fault(stream, launch.device, launch.op)
    notices = operands.notices() if entry.has_notices else ()
    for i, allocate in entry.allocators:
        arrays[i] = x = allocate()
        addresses[i] = framework.address(x)
    scratch, workspace = None, 0
    if entry.scratch:
        scratch = entry.scratch()
        workspace = framework.address(scratch)
    addresses[0] += entry.offset
    for notice in notices:
        notice(stream, handle)
    for piece in entry.folded.pieces(addresses) if entry.folded else (addresses,):
        if status := launch.run(*piece, workspace, launch.preferred_bytes, handle):
            raise launch.error(status)
    return scratch


def call(function: Function, arrays: tuple[Any, ...], options: tuple[Any, ...], stream: Any) -> list[Any]:
    """Run a function on its inputs and its `out` arrays or Nones, and return the plan's outputs.

    A call like an earlier one builds no descriptor or plan: it checks the pointers, allocates and launches.
    """
    operands = Operands(function.name, function.operands, arrays, function.inputs)
    key = (function, options, *operands.signatures)
    entry = _cache.get(key)
    if entry is None:
        entry = _build(function, operands, options)
        if len(_cache) >= _MAX_ENTRIES:
            _cache.clear()
        _cache[key] = entry
    entry.footprint.check(operands)
    launch = entry.launch
    if launch is None:
        return [arrays[0]]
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
    pairs = zip(arrays[function.inputs :], results, strict=True)
    return [out if out is not None or new is None else in_kind_of(arrays[function.leader], new) for out, new in pairs]


def in_kind_of(x: Any, result: Any) -> Any:
    """Return a new result in the kind of the array `x`, if that is foreign and can take it."""
    adopts = framework_of(x.__class__) is None and hasattr(x, "__array_namespace__")
    return x.__array_namespace__().from_dlpack(result) if adopts else result
