"""The one path from a function to its kernel."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .arrays.frameworks import OWN, Allocator, framework_of
from .arrays.layout import Layout
from .dtypes import bits_of
from .enums import ElementKind
from .fold import Folded, fold
from .launch import Launch
from .operands import Footprint, Operands
from .plan import Expected, Plan
from .runtime import faults, streams
from .runtime.driver import HOST

_MAX_ENTRIES = 1024


class Problem(NamedTuple):
    """What a function makes of its arrays' layouts and its options."""

    results: Sequence[tuple[tuple[int, ...], ElementKind] | None]
    """The shape and type of each of the plan's outputs, or None for one that is not wanted."""
    own_axes: Sequence[int]
    """The axes that the op acts along. The others are a batch, of one extent in every operand."""
    plan: Callable[[Layout, list[int]], Plan[Any, Any]]
    """Makes the plan for the input's folded layout, given the original axis that each of its axes is."""
    window: tuple[Layout, int] | None = None
    """The part of the input to use, if not all, and its offset in elements."""
    align: Callable[[Layout], Layout] | None = None
    """Gives each operand after the first the axes of the input, as its last."""


@dataclass(frozen=True, slots=True)
class Function:
    name: str
    operands: tuple[str, ...]
    """Names for messages: the inputs, then the plan's outputs."""
    prepare: Callable[..., Problem | None]
    """Takes the name, the layouts (None where there is no `out`) and the options. None returns the input."""
    inputs: int = 1


@dataclass(slots=True)
class _Entry:
    footprint: Footprint
    launch: Launch | None
    allocators: list[tuple[int, Allocator]]
    scratch: Allocator | None
    folded: Folded | None  # only if there is more than one launch
    offset: int  # of the first input, in bytes
    has_notices: bool


_cache: dict[Hashable, _Entry] = {}


def _build(function: Function, operands: Operands, options: tuple[Any, ...]) -> _Entry:
    given = operands.layouts()
    footprint = Footprint(given, function.inputs)
    problem = function.prepare(function.name, given, *options)
    if problem is None:
        return _Entry(footprint, None, [], None, None, 0, False)
    framework, first = operands.frameworks[0], given[0]
    assert first
    window, offset = problem.window or (first, 0)
    layouts = [window, *given[1:]]
    fresh = {}
    for i, result in enumerate(problem.results, function.inputs):
        if result and given[i]:
            Expected(function.operands[i], *result).check(function.name, given[i])
        elif result:
            layouts[i] = fresh[i] = Layout.dense(*result, first.device)
    if align := problem.align:
        layouts[1:] = [layout and align(layout) for layout in layouts[1:]]
    folded = fold(function.name, layouts, problem.own_axes)
    assert folded.layouts[0]
    launch = problem.plan(folded.layouts[0], folded.axes).bind(folded.layouts)
    workspace = Layout.dense((launch.preferred_bytes,), ElementKind.U8, first.device)
    return _Entry(
        footprint,
        launch,
        [(i, framework.allocator(layout)) for i, layout in fresh.items()],
        framework.allocator(workspace) if launch.preferred_bytes else None,
        folded if folded.loops else None,
        offset * bits_of(first.element) // 8,
        bool(operands.notices()),
    )


def _execute(entry: _Entry, launch: Launch, operands: Operands) -> Any:
    """Allocate and launch on the framework's current stream. Returns the scratch, for its caller to keep."""
    framework, arrays, addresses = operands.frameworks[0], operands.arrays, operands.addresses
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
    key = (function.name, options, *operands.signatures)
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
    framework = operands.frameworks[0]
    queue = None if stream is None else streams.as_stream(stream, launch.device, function.name)
    if queue is None or launch.device == HOST:
        _execute(entry, launch, operands)
    else:
        with framework.using(queue):
            scratch = _execute(entry, launch, operands)
        # A framework would reuse a dropped array's memory without regard to this stream. Our Buffers follow it.
        if any(other is not OWN for other in operands.frameworks):
            streams.keep_until_done((operands.arrays, scratch, queue), queue)
    results = operands.arrays[function.inputs :]
    return _in_callers_kind(results, arrays, function.inputs) if operands.foreign else results


def _in_callers_kind(results: list[Any], arrays: tuple[Any, ...], inputs: int) -> list[Any]:
    """Return each `out` array itself, and each new result in the kind of the first input, if that can take it."""
    first = arrays[0]
    adopts = framework_of(first.__class__) is None and hasattr(first, "__array_namespace__")
    return [
        out if out is not None or new is None else first.__array_namespace__().from_dlpack(new) if adopts else new
        for out, new in zip(arrays[inputs:], results, strict=True)
    ]
