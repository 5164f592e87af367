"""Repeated calls on PyTorch tensors, in a few microseconds.

A shortcut is one cached call written out as a function with no loops, as `dataclasses` writes its methods. It tests
all that the full path tests, and refuses nothing itself: on any doubt it returns None, and the full path decides.
For `add(a, b, out=c)` on 4 floats it reads, in part:

    x0, x1, x2 = arrays
    if options or not same(x0, x1, x2): return
    if x0.untyped_storage().nbytes() - x0.storage_offset() * 4 < 16: return
    p0 = x0.data_ptr()
    if -16 < p2 - p0 < 16 and p2 != p0: return
    if status := run(pack(problem, p0, p1, p2, current_stream(0))): raise error(status)
"""

import struct
from collections.abc import Iterator
from typing import Any

from .arrays.frameworks import Torch
from .call import Entry, Function, Shortcut
from .dtypes import bits_of
from .operands import Operands
from .runtime import faults, streams
from .runtime.driver import HOST

_MAX_SIZES = 256
_MAX_PER_SIZE = 8
_MAX_OPERANDS = 257


def remember(
    function: Function, size: int, entry: Entry, operands: Operands, arrays: tuple[Any, ...], options: tuple[Any, ...]
) -> None:
    """Give the function a shortcut for calls like this one, which has passed its checks, if one can be made."""
    if shortcut := _make(entry, operands, arrays, options):
        if len(function.shortcuts) >= _MAX_SIZES:
            function.shortcuts.clear()
        function.shortcuts[size] = (shortcut, *function.shortcuts.get(size, ()))[:_MAX_PER_SIZE]


def _make(entry: Entry, operands: Operands, arrays: tuple[Any, ...], options: tuple[Any, ...]) -> Shortcut | None:
    torch, launch = entry.framework, entry.launch
    if not isinstance(torch, Torch) or not torch._guards or not launch or entry.folded:
        return None
    if len(arrays) > _MAX_OPERANDS or entry.footprint.pairs is None:
        return None
    names: dict[str, Any] = {
        "these": options,
        "forward_ad": torch._forward_ad,
        "modes": torch._modes,
        "grad_enabled": torch._grad_enabled,
        "bump_version": torch._bump_version,
        "current_stream": torch._raw_stream,
        "faults": faults,
        "pending": streams.pending,
        "collect": streams.collect,
        "encode": entry.encode,
        "scratch": entry.scratch,
        "run": launch.run,
        "error": launch.error,
    }
    doubts = ["options != these" if options else "options"]
    tensors: dict[int, int] = {}  # the place at which each is first given, by its id
    numbers = []
    for i, x in enumerate(arrays):
        if x is None:
            doubts.append(f"x{i} is not None")
        elif isinstance(x, int | float | complex):
            names[f"type{i}"] = x.__class__
            doubts.append(f"x{i}.__class__ is not type{i}")
            numbers.append(f"x{i}")
        elif not isinstance(operands.frameworks[i], Torch):
            return None
        elif tensors.setdefault(id(x), i) != i:
            doubts.append(f"x{i} is not x{tensors[id(x)]}")
    distinct = [arrays[i] for i in tensors.values()]
    names["same"] = torch.guard(distinct)
    doubts.append(f"not same({', '.join(f'x{i}' for i in tensors.values())})")
    doubts += ["forward_ad._current_level >= 0 or modes()", "faults.word[0]"]
    if any(x.requires_grad for x in distinct):
        doubts.append("grad_enabled()")
    firsts = {i: tensors[id(x)] for i, x in enumerate(arrays) if id(x) in tensors}
    lines = [
        f"{''.join(f'x{i}, ' for i in range(len(arrays)))}= arrays",
        f"if {' or '.join(doubts)}: return",
        *_check_memory(entry, firsts),
        *_launch(entry, operands, firsts, numbers, names),
    ]
    exec("\n    ".join(["def shortcut(arrays, options):", *lines]), names)
    return names.pop("shortcut")  # type: ignore[no-any-return]


def _check_memory(entry: Entry, firsts: dict[int, int]) -> Iterator[str]:
    """Do what Footprint.check does. A tensor has no negative stride, so it cannot start before its storage."""
    for i, first in firsts.items():
        yield f"p{i} = x{i}.data_ptr()" if i == first else f"p{i} = p{first}"
    for i, layout, _, end in entry.footprint.parts:
        if firsts[i] == i:
            width = bits_of(layout.element) // 8
            yield f"if x{i}.untyped_storage().nbytes() - x{i}.storage_offset() * {width} < {end}: return"
    for (a, _, _, a_end), (b, _, _, b_end), may_coincide in entry.footprint.pairs or ():
        yield f"if {-b_end} < p{b} - p{a} < {a_end}{f' and p{b} != p{a}' * may_coincide}: return"


def _launch(
    entry: Entry, operands: Operands, firsts: dict[int, int], numbers: list[str], names: dict[str, Any]
) -> Iterator[str]:
    """Do what `call` does once the operands have passed."""
    launch, places = entry.launch, range(len(operands.arrays))
    assert launch
    yield "if pending: collect()"
    if entry.encode:
        yield f"numbers = encode({', '.join(numbers)})"
    for i, allocate in entry.allocators:
        names[f"allocate{i}"] = allocate
        yield f"x{i} = allocate{i}(); p{i} = x{i}.data_ptr()"
    if entry.scratch:
        yield "workspace = scratch()"
    if written := [f"x{i}," for i in firsts if i >= operands.inputs]:
        yield f"bump_version(({' '.join(written)}))"
    present = {*firsts, *dict(entry.allocators)}
    arguments = [
        f"p{slot[0]}{f' + {slot[1]}' * bool(slot[1])}" if slot and slot[0] in present else "0"
        for slot in launch.slots or [(i, 0) for i in places]
    ]
    arguments += ["workspace.data_ptr()" if entry.scratch else "0", str(launch.preferred_bytes)]
    arguments.append("0" if launch.device == HOST else f"current_stream({launch.device})")
    if launch.run_packed:
        words = "".join("8x" if argument == "0" else "Q" for argument in arguments)
        pack = struct.Struct(f"{len(launch.problem_words)}s{words}").pack
        names |= {"run": launch.run_packed, "pack": pack, "problem": launch.problem_words}
        nonzero = ", ".join(argument for argument in arguments if argument != "0")
        arguments = [f"pack(problem, {nonzero}){' + numbers' * bool(entry.encode)}"]
    elif entry.encode:
        arguments = ["numbers", "True", *arguments]  # which is allow_sm90a
    yield f"if status := run({', '.join(arguments)}): raise error(status)"
    yield f"return [{', '.join(f'x{i}' for i in places[operands.inputs :])}]"
