"""A validated call of one of the general C symbols, with everything but its pointers packed."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from baracuda_sys import ffi

from .errors import BaracudaError, error_for
from .runtime import driver


@functools.cache
def _taking_addresses(function: Any) -> Any:
    """Return a C function with its void pointers retyped as integers, which spares a cast per pointer."""
    kind = ffi.typeof(function)
    void_pointer = ffi.typeof("void *")
    parameters = ("uintptr_t" if argument is void_pointer else argument.cname for argument in kind.args)
    return ffi.cast(f"{kind.result.cname}(*)({','.join(parameters)})", function)


class Launch:
    """`run(*addresses, workspace, workspace_bytes, stream)` queues the work and returns its status."""

    run: Callable[..., int]

    def __init__(self, op: str, symbol: str, problem: Sequence[Any], device: int) -> None:
        """In `problem`, a tuple is an array of int64, None a null array, and bytes are one element."""
        self.op, self.device = op, device
        self._library = library = driver.library(device)
        self._host_arrays = [
            ffi.new("int64_t[]" if isinstance(item, tuple) else "char[]", item)
            if isinstance(item, tuple | bytes)
            else None
            for item in problem
        ]
        packed = [
            int(ffi.cast("uintptr_t", array)) if isinstance(item, bytes)
            else array if isinstance(item, tuple)
            else ffi.NULL if item is None
            else int(item)
            for item, array in zip(problem, self._host_arrays, strict=True)
        ]  # fmt: skip

        def bound(suffix: str) -> Callable[..., int]:
            function = getattr(library, f"baracuda_kernels_{symbol}_{suffix}")
            return functools.partial(_taking_addresses(function), *packed)

        self.workspace_bytes = 0
        if status := bound("can_implement")():
            raise self.error(status)
        self.workspace_bytes = bound("workspace_size")()
        self.run = bound("run")
        # With one GPU there is no wrong device to be current.
        if device != driver.HOST and driver.device_count() > 1:
            self.run = driver.on(device)(self.run)

    def error(self, status: int) -> BaracudaError:
        reason = driver.text(self._library.baracuda_kernels_last_error())
        return error_for(status, f"{self.op}: {reason}.", self.workspace_bytes)
