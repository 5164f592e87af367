"""A validated call of one of the general C symbols, with everything but its pointers packed."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from baracuda_sys import ffi

from .errors import BaracudaError, error_for
from .runtime import driver, faults

_VOID_POINTER = ffi.typeof("void *")


@functools.cache
def _taking_addresses(function: Any) -> Any:
    """Return a C function with its void pointers retyped as integers, which spares a cast per pointer."""
    kind = ffi.typeof(function)
    parameters = (argument.cname.replace("void *", "uintptr_t") for argument in kind.args)
    return ffi.cast(f"{kind.result.cname}(*)({','.join(parameters)})", function)


class Launch:
    """`run(*addresses, workspace, workspace_bytes, stream)` queues the work and returns its status."""

    run: Callable[..., int]
    least_bytes = 0
    """The workspace that the call needs."""
    preferred_bytes: int
    """The workspace that makes it fastest."""

    def __init__(self, op: str, symbol: str, problem: Sequence[Any], device: int, may_fault: bool) -> None:
        """In `problem`, a tuple or a list is a host array, None a null one, and bytes one element."""
        self.op, self.device = op, device
        self._library = library = driver.library(device)
        self._elements: list[Any] = []  # passed by address, so `run` is good only while this Launch lives
        prefix = f"baracuda_kernels_{symbol}_"
        kinds = ffi.typeof(getattr(library, prefix + "can_implement")).args
        packed = [self._pack(item, kind) for item, kind in zip(problem, kinds, strict=True)]

        def bound(suffix: str) -> Callable[..., int]:
            return functools.partial(_taking_addresses(getattr(library, prefix + suffix)), *packed)

        if status := bound("can_implement")():
            raise self.error(status)
        self.least_bytes = self.preferred_bytes = bound("workspace_size")()
        if hasattr(library, prefix + "least_workspace_size"):
            self.least_bytes = bound("least_workspace_size")()
        self.run = bound("run")
        if may_fault and device == driver.HOST:
            self.run = functools.partial(faults.run_on_host, op, self.run)
        elif may_fault:
            faults.register(device)
        # With one GPU there is no wrong device to be current.
        if device != driver.HOST and driver.device_count() > 1:
            self.run = driver.on(device)(self.run)

    def _pack(self, item: Any, kind: Any) -> Any:
        if kind is _VOID_POINTER:
            if item is None:
                return 0
            self._elements.append(ffi.new("char[]", item))
            return int(ffi.cast("uintptr_t", self._elements[-1]))
        if kind.kind == "pointer":
            return ffi.NULL if item is None else ffi.new(f"{kind.item.cname}[]", item)
        return item if isinstance(item, float) else int(item)

    def error(self, status: int) -> BaracudaError:
        reason = driver.text(self._library.baracuda_kernels_last_error())
        return error_for(status, f"{self.op}: {reason}.", self.least_bytes)
