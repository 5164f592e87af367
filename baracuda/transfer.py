"""Passing a few numbers between the host and the device on which a function runs."""

import ctypes
from collections.abc import Hashable
from contextlib import nullcontext
from typing import Any

import numpy as np

from .arrays.layout import Layout
from .arrays.tracers import is_tracer
from .call import in_kind_of
from .dtypes import element_of, numpy_dtype
from .errors import InvalidProblem, Unsupported
from .operands import Operands
from .runtime import driver, streams

_MAX_LAYOUTS = 256
_layouts: dict[Hashable, Layout] = {}  # by signature


class Site:
    """The device, the framework and the stream on which a function works on its input."""

    def __init__(self, op: str, input: Any, stream: Any) -> None:
        self._op, self._input = op, input
        self.is_traced = is_tracer(input)
        if self.is_traced:
            from .jax import stand_in

            input = stand_in(input, f"{op}: input")
        operands, self.layout = self._take(input)
        self._framework, device = operands.frameworks[0], self.layout.device
        self._switches = stream is not None and device != driver.HOST
        self._stream = streams.as_stream(
            self._framework.current_stream(device) if stream is None else stream, device, op
        )

    def refuse_capture(self, reason: str, way_out: str) -> None:
        if self.is_traced:
            raise Unsupported(f"{self._op}: {reason}, which JAX cannot trace. {way_out}.")
        if self._stream.is_capturing():
            raise InvalidProblem(f"{self._op}: {reason}, which cannot be captured in a CUDA graph. {way_out}.")

    def read(self, x: Any) -> Any:
        """Wait for a contiguous array that was written on the stream, and return it as Python's numbers."""
        operands, layout = self._take(x)
        host = np.empty(layout.shape, numpy_dtype(layout.element))
        for notice in operands.notices():
            notice(self._stream, self._stream.handle)
        self._copy(host.ctypes.data, operands.addresses[0], host.nbytes)
        self._stream.synchronize()
        return host.tolist()

    def upload(self, host: np.ndarray[Any, Any], subject: str) -> Any:
        """Return a copy of a contiguous NumPy array, of the input's kind and on its device."""
        if self.is_traced:
            return self._input.__array_namespace__().asarray(host)
        layout = Layout.dense(host.shape, element_of(host.dtype, subject), self.layout.device)
        with self._framework.using(self._stream) if self._switches else nullcontext():
            copy = self._framework.allocator(layout)()
        self._copy(self._framework.address(copy), host.ctypes.data, host.nbytes)
        if layout.device != driver.HOST:
            streams.keep_until_done(host, self._stream)
        return in_kind_of(self._input, copy)

    def _take(self, x: Any) -> tuple[Operands, Layout]:
        operands = Operands(self._op, ("input",), (x,), 1)
        layout = _layouts.get(operands.signatures[0])
        if layout is None:
            (layout,) = operands.layouts()
            assert layout
            if len(_layouts) >= _MAX_LAYOUTS:
                _layouts.clear()
            _layouts[operands.signatures[0]] = layout
        return operands, layout

    def _copy(self, dest: int, source: int, nbytes: int) -> None:
        if self.layout.device == driver.HOST:
            ctypes.memmove(dest, source, nbytes)
        else:
            with driver.on(self.layout.device) as cuda:
                driver.checked(cuda.cuMemcpyAsync(dest, source, nbytes, self._stream.handle))
