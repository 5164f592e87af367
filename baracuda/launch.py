"""A validated call of one of the general C symbols, with everything but its pointers packed."""

import functools
import struct
from collections.abc import Callable, Sequence
from typing import Any

from baracuda_sys import ffi

from .errors import BaracudaError, error_for
from .runtime import driver, faults

_VOID_POINTER = ffi.typeof("void *")

Slots = Sequence[tuple[int, int] | None]
"""For each pointer of a C symbol, an operand and an offset into it in bytes, or None for null."""


@functools.cache
def _taking_addresses(function: Any, but: int = -1) -> Any:
    """Return a C function with its void pointers retyped as integers, which spares a cast per pointer.

    The parameter at `but` takes bytes instead.
    """
    kind = ffi.typeof(function)
    parameters = (p.cname.replace("void *", "char *" if i == but else "uintptr_t") for i, p in enumerate(kind.args))
    return ffi.cast(f"{kind.result.cname}(*)({','.join(parameters)})", function)


class Launch:
    """`run(*pointers, workspace, workspace_bytes, stream)` queues the work and returns its status."""

    run: Callable[..., int]
    least_bytes = 0
    """The workspace that the call needs."""
    preferred_bytes: int
    """The workspace that makes it fastest."""
    is_several = False
    """Whether `run` calls several symbols, on different operands."""
    slots: Slots | None = None
    """None if the pointers are just the operands' addresses."""
    run_packed: Callable[[bytes], int] | None = None
    """The same call, if the symbol has a form that takes all its arguments as words. cffi is slow with many."""
    problem_words: bytes
    """The first of those words. Any bytes that `run` takes afresh are a null pointer here, and go at the end."""

    def __init__(
        self, op: str, symbol: str, problem: Sequence[Any], device: int, may_fault: bool, leaves: int = 0
    ) -> None:
        """In `problem`, a tuple or a list is a host array, None a null one, and bytes one element.

        `leaves` is how many of its last items `run` takes afresh, before the pointers. The first of them is bytes.
        """
        self.op, self.device = op, device
        self._library = library = driver.library(device)
        self._elements: list[Any] = []  # passed by address, so `run` is good only while this Launch lives
        prefix = f"baracuda_kernels_{symbol}_"
        kinds = ffi.typeof(driver.symbol(library, prefix + "can_implement", op)).args
        packed = [self._pack(item, kind) for item, kind in zip(problem, kinds, strict=True)]

        def bound(suffix: str) -> Callable[..., int]:
            return functools.partial(_taking_addresses(getattr(library, prefix + suffix)), *packed)

        if status := bound("can_implement")():
            raise self.error(status)
        self.least_bytes = self.preferred_bytes = bound("workspace_size")()
        if hasattr(library, prefix + "least_workspace_size"):
            self.least_bytes = bound("least_workspace_size")()
        kept = len(packed) - leaves
        run = _taking_addresses(getattr(library, prefix + "run"), kept if leaves else -1)
        self.run = functools.partial(run, *packed[:kept])
        if not may_fault and hasattr(library, prefix + "run_packed"):
            self.run_packed = _taking_addresses(getattr(library, prefix + "run_packed"), 0)
            words = [0 if leaves and i == kept else int(ffi.cast("int64_t", item)) for i, item in enumerate(packed)]
            self.problem_words = struct.pack(f"{len(words)}q", *words)
        if may_fault and device == driver.HOST:
            self.run = functools.partial(faults.run_on_host, op, self.run)
        elif may_fault:
            faults.register(device)
        # With one GPU there is no wrong device to be current.
        if device != driver.HOST and driver.device_count() > 1:
            self.run = driver.on(device)(self.run)
            self.run_packed = self.run_packed and driver.on(device)(self.run_packed)

    def _pack(self, item: Any, kind: Any) -> Any:
        if kind is _VOID_POINTER:
            if item is None:
                return 0
            self._elements.append(ffi.new("char[]", item))
            return int(ffi.cast("uintptr_t", self._elements[-1]))
        if kind.kind == "pointer":
            return ffi.NULL if item is None else ffi.new(f"{kind.item.cname}[]", item)
        return item if isinstance(item, float) else int(item)

    def gather(self, first: int, count: int) -> None:
        """Let `run` take one by one the pointers that the symbol takes as an array, from its pointer `first` on."""
        run, end = self.run, first + count
        self.run = lambda *arguments: run(*arguments[:first], arguments[first:end], *arguments[end:])

    def pointers(self, addresses: Sequence[int]) -> Sequence[int]:
        if self.slots is None:
            return addresses
        return [addresses[slot[0]] + slot[1] if slot else 0 for slot in self.slots]

    def awaiting_stream(self, *arguments: int) -> Callable[[int], int]:
        """Return `run` with all but its last argument given."""
        if not (run := self.run_packed):
            return functools.partial(self.run, *arguments)
        words = self.problem_words + struct.pack(f"{len(arguments)}Q", *arguments)
        pack = struct.Struct(f"{len(words)}sQ").pack
        return lambda stream: run(pack(words, stream))

    def error(self, status: int) -> BaracudaError:
        reason = driver.text(self._library.baracuda_kernels_last_error())
        return error_for(status, f"{self.op}: {reason}.", self.least_bytes)
