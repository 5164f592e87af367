"""Streams and events, and keeping things alive until a stream has finished with them."""

import functools
import os
import threading
import weakref
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from ..errors import InvalidProblem
from . import faults
from .driver import HOST, api, beside_any_capture, checked, device_name, on, parse_device

_NOT_READY = 600
_CAPTURE_IMPLICIT = 906  # The default stream cannot be used while a stream that it waits for is captured.


class Stream:
    """An ordered queue of GPU work. A new one does not wait for the default stream.

    Inside `with stream:` it is the current stream of this thread for `baracuda.Tensor` arguments.
    A stream on "cpu" does nothing, because work on the host is done when its call returns.
    """

    handle: int
    """The CUstream."""

    def __init__(self, device: Any = "cuda") -> None:
        self.ordinal = parse_device(device)
        self.handle = 0
        self._owner: Any = None
        if self.ordinal != HOST:
            with on(self.ordinal) as driver:
                self.handle = int(checked(driver.cuStreamCreate(driver.CUstream_flags.CU_STREAM_NON_BLOCKING)))
            weakref.finalize(self, driver.cuStreamDestroy, self.handle).atexit = False

    @classmethod
    def wrap(cls, stream: Any, device: Any = "cuda") -> "Stream":
        """Borrow a PyTorch, CuPy or cuda.core stream, or a raw handle, which must outlive what uses it."""
        return as_stream(stream, parse_device(device), "Stream.wrap")

    @property
    def device(self) -> str:
        return device_name(self.ordinal)

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self.handle

    def __repr__(self) -> str:
        return f"Stream({self.device!r}, handle={self.handle:#x})"

    def __enter__(self) -> Self:
        _entered.streams.append(self)
        return self

    def __exit__(self, *error: object) -> None:
        _entered.streams.pop()

    def synchronize(self) -> None:
        """Wait for everything queued so far, and raise any fault that a kernel has reported."""
        if self.ordinal != HOST:
            with on(self.ordinal) as driver:
                checked(driver.cuStreamSynchronize(self.handle))
            collect()
            faults.check()

    def record(self, *, timing: bool = False) -> "Event":
        """Return an event that happens when everything queued so far is done."""
        return Event(self, timing=timing)

    def wait(self, other: "Event | Stream") -> None:
        """Make later work here wait for an event, or for what another stream holds now. The host goes on."""
        event = other if isinstance(other, Event) else other.record()
        if self.ordinal == HOST:
            event.synchronize()
        elif event.handle:
            with on(self.ordinal) as driver:
                checked(driver.cuStreamWaitEvent(self.handle, event.handle, 0))

    def is_capturing(self) -> bool:
        """Return whether work is being captured into a CUDA graph rather than run."""
        if self.ordinal == HOST:
            return False
        with on(self.ordinal) as driver:
            result = driver.cuStreamIsCapturing(self.handle)
        return result[0] == _CAPTURE_IMPLICIT or bool(checked(result))


class Event:
    """A point in a stream. `Stream.record` makes one."""

    def __init__(self, stream: Stream, *, timing: bool = False) -> None:
        self.handle = 0
        self._timing = timing and stream.ordinal != HOST
        if stream.ordinal != HOST:
            with on(stream.ordinal) as driver:
                flags = 0 if timing else driver.CUevent_flags.CU_EVENT_DISABLE_TIMING
                self.handle = int(checked(driver.cuEventCreate(flags)))
                weakref.finalize(self, driver.cuEventDestroy, self.handle).atexit = False
                checked(driver.cuEventRecord(self.handle, stream.handle))

    def is_done(self) -> bool:
        if not self.handle:
            return True
        result = api().cuEventQuery(self.handle)
        return result[0] != _NOT_READY and checked(result) is None

    def synchronize(self) -> None:
        if self.handle:
            checked(api().cuEventSynchronize(self.handle))
            faults.check()

    def seconds_since(self, start: "Event") -> float:
        """Wait for this event, and return the GPU time from `start` to it."""
        if not (self._timing and start._timing):
            raise InvalidProblem("Event.seconds_since: record both events on a GPU stream with timing=True.")
        start.synchronize()
        self.synchronize()
        return float(checked(api().cuEventElapsedTime(start.handle, self.handle))) / 1000


class _Entered(threading.local):
    def __init__(self) -> None:
        self.streams: list[Stream] = []


_entered = _Entered()


def handle_of(stream: Any, device: int, op: str) -> int:
    """Return the CUstream of anything that may be passed as a stream for work on `device`."""
    if stream.__class__ is int and (0 <= stream < 2**64 if device != HOST else not stream):
        return stream
    if isinstance(stream, Stream):
        if stream.ordinal == device:
            return stream.handle
        where = stream.device
    else:
        if hasattr(stream, "__cuda_stream__"):
            stream = stream.__cuda_stream__()[1]
        elif type(stream) is not int or not 0 <= stream < 2**64:
            raise InvalidProblem(
                f"{op}: the stream is {stream!r}. Give a baracuda, PyTorch, CuPy or cuda.core stream, a raw "
                "handle, or None."
            )
        if device != HOST or not stream:
            return int(stream)
        where = "a GPU"
    raise InvalidProblem(
        f"{op}: the stream is on {where} but the arrays are on {device_name(device)}. Pass a stream of "
        "their device, or move them with baracuda.asarray(x, device=...)."
    )


def as_stream(stream: Any, device: int, op: str) -> Stream:
    handle = handle_of(stream, device, op)
    if isinstance(stream, Stream):
        return stream
    borrowed = Stream.__new__(Stream)
    borrowed.ordinal, borrowed.handle, borrowed._owner = device, handle, stream
    return borrowed


@functools.cache
def _default_stream(device: int) -> Stream:
    return as_stream(0, device, "")


def current_on(device: int) -> Stream:
    for stream in reversed(_entered.streams):
        if stream.ordinal == device:
            return stream
    return _default_stream(device)


def current_stream(device: Any = "cuda") -> Stream:
    """Return the stream of the innermost `with stream:` on a device, or else its default stream."""
    return current_on(parse_device(device))


def raise_fault(stream: Any, device: int, op: str) -> None:
    """Raise what is in the GPUs' fault word. Its kernel may be running yet, and report again, so this waits first."""
    queue = as_stream(stream, device, op)
    if device != HOST and not queue.is_capturing():
        with beside_any_capture():
            queue.synchronize()
    faults.check()


# Each entry says whether it is finished with. Dropping it releases whatever it refers to.
pending: deque[Callable[[], bool]] = deque()


def keep_until_done(things: object, stream: Stream) -> None:
    """Hold a reference to `things` until the work now in `stream` is done, so their memory is not reused."""
    if not stream.is_capturing():  # A graph's arrays are its owner's to keep.
        pending.append(functools.partial(lambda event, _: bool(event.is_done()), stream.record(), things))


def collect() -> None:
    """Drop the pending entries that are finished with, oldest first."""
    if pending:
        with beside_any_capture(), suppress(IndexError):
            while (finished := pending.popleft())():
                pass
            pending.append(finished)  # at the back, so that one slow stream does not hold up the others


_parents_pending: list[Callable[[], bool]] = []


def _set_pending_aside() -> None:
    """A forked child can neither ask whether its parent's work is done, nor free the memory that the work holds."""
    _parents_pending.extend(pending)
    pending.clear()


os.register_at_fork(after_in_child=_set_pending_aside)
