"""Memory, and the order in which streams use it."""

import contextlib
import functools
import operator
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..errors import DriverError, InvalidProblem, OutOfMemory
from . import faults, streams
from .driver import HOST, beside_any_capture, checked, device_name, on, parse_device
from .streams import Stream

_pools: dict[int, Any] = {}


def _pool(driver: Any, device: int) -> Any:
    """Return our own pool, so that keeping freed memory for reuse changes nothing for other libraries."""
    if device not in _pools:
        properties = driver.CUmemPoolProps()
        properties.allocType = driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
        properties.location.type = driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
        properties.location.id = device
        pool = checked(driver.cuMemPoolCreate(properties))
        threshold = driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD
        checked(driver.cuMemPoolSetAttribute(pool, threshold, driver.cuuint64_t(2**64 - 1)))
        _pools.setdefault(device, pool)
    return _pools[device]


def release_memory() -> None:
    """Wait for the GPUs that we have memory on, and give what no Buffer uses back to the driver."""
    from . import pinned

    for device, pool in list(_pools.items()):
        with on(device) as driver:
            checked(driver.cuCtxSynchronize())
            streams.collect()
            checked(driver.cuCtxSynchronize())
            checked(driver.cuMemPoolTrimTo(pool, 0))
            pinned.release()
    faults.check()


@dataclass(slots=True)
class _Uses:
    """The streams that have used some memory since its last write, by handle.

    The memory's release holds this, not the Buffer. So the streams outlive it even if the collector finds the
    Buffer and them in one cycle, where it would otherwise destroy them first.
    """

    writer: Stream
    streams: dict[int, Stream]
    untracked: bool = False  # Another library has the memory, on streams that we do not hold.


class Buffer:
    """Uninitialised bytes on a device, freed when the last reference goes.

    GPU memory is allocated and freed in stream order, so neither waits. A buffer follows the streams that
    baracuda uses it on: a read waits for the last write, and a write, or the release, for every earlier use.
    """

    address: int
    nbytes: int
    readonly = False
    on_write: Callable[[Any, int], None] | None = None  # what the owner of borrowed memory must be told
    lender: Stream | None = None  # the stream on which that owner goes on using it, if it named one

    def __init__(self, nbytes: int, device: Any = "cuda", *, stream: Any = None) -> None:
        ordinal = parse_device(device)
        stream = streams.current_on(ordinal) if stream is None else streams.as_stream(stream, ordinal, "Buffer")
        self._allocate(operator.index(nbytes), stream)

    @classmethod
    def on_stream(cls, nbytes: int, stream: Stream) -> "Buffer":
        self = cls.__new__(cls)
        self._allocate(nbytes, stream)
        return self

    @classmethod
    def borrowed(cls, owner: Any, bounds: tuple[int, int], readonly: bool, producer: Stream) -> "Buffer":
        """Stand for `owner`'s memory, whose contents are ready once the work now in `producer` is done.

        With no owner, the memory must stay valid for the work that is queued on it.
        """
        self = cls.__new__(cls)
        self._owner, self.readonly = owner, readonly
        release = None if owner is None else functools.partial(_give_back, owner)
        self._start(bounds[0], bounds[1] - bounds[0], producer, release)
        return self

    def _start(self, address: int, nbytes: int, stream: Stream, release: Callable[[_Uses], None] | None) -> None:
        self.address, self.nbytes, self.ordinal = address, nbytes, stream.ordinal
        self._uses = _Uses(stream, {stream.handle: stream})
        if release and stream.ordinal != HOST:
            weakref.finalize(self, _release, release, self._uses).atexit = False

    def _allocate(self, nbytes: int, stream: Stream) -> None:
        if not 0 <= nbytes < 2**63:
            raise InvalidProblem(f"Buffer: the size is {nbytes} bytes, which is outside 0 to 2^63.")
        if stream.ordinal == HOST:
            self._owner = np.empty(nbytes, np.uint8)
            self._start(self._owner.ctypes.data, nbytes, stream, None)
            return
        streams.collect()
        with on(stream.ordinal) as driver:
            pool = _pool(driver, stream.ordinal)
            try:
                address = int(checked(driver.cuMemAllocFromPoolAsync(max(nbytes, 1), pool, stream.handle)))
            except OutOfMemory as error:
                raise OutOfMemory(f"{stream.device} has no room for {nbytes} more bytes.", error.code) from None
            captured = bool(checked(driver.cuStreamIsCapturing(stream.handle)))
        self._start(address, nbytes, stream, functools.partial(_free, address, captured))

    @property
    def device(self) -> str:
        return device_name(self.ordinal)

    @property
    def last_writer(self) -> Stream:
        return self._uses.writer

    def __repr__(self) -> str:
        return f"Buffer({self.nbytes}, {self.device!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy of the address would be freed twice.
        raise TypeError("A Buffer cannot be copied or pickled. Use Tensor.numpy() to get its contents.")

    def use(self, stream: Any, write: bool, handle: int) -> None:
        """Order work that is about to be queued on `stream` after the uses that it conflicts with."""
        if write and self.on_write:
            self.on_write(stream, handle)
        uses = self._uses
        users = uses.streams
        if handle in users and (not write or len(users) == 1):
            return
        stream = streams.as_stream(stream, self.ordinal, "Buffer")
        if stream.is_capturing():  # A capture cannot wait for work outside it, and runs nothing now.
            return
        for earlier in list(users.values()) if write else [uses.writer]:
            if earlier.handle != stream.handle:
                stream.wait(earlier)
        if write:
            uses.writer, uses.streams = stream, {stream.handle: stream}
        else:
            users[stream.handle] = stream

    def hand_back(self) -> None:
        """Make the lender's later work wait for ours, as the CUDA array interface asks."""
        for stream in list(self._uses.streams.values()):
            if self.lender and stream.handle != self.lender.handle and not stream.is_capturing():
                self.lender.wait(stream)

    def share(self, handle: int | None) -> None:
        """Let another library use the memory: on the stream `handle`, or with None on streams unknown."""
        if handle is not None and handle != self._uses.writer.handle:
            streams.as_stream(handle, self.ordinal, "Buffer").wait(self._uses.writer)
        # Its streams may be destroyed before this buffer is, so the release waits for the whole device.
        self._uses.untracked |= handle not in self._uses.streams


def _release(release: Callable[[_Uses], None], uses: _Uses) -> None:
    # A context that has failed has nothing left to free.
    with contextlib.suppress(DriverError), beside_any_capture():
        release(uses)


def _give_back(owner: Any, uses: _Uses) -> None:
    for stream in uses.streams.values():
        streams.keep_until_done(owner, stream)


def _free(address: int, captured: bool, uses: _Uses) -> None:
    """Free pool memory after its uses. Memory from before a graph capture has to wait for the capture's end."""
    first, *others = users = list(uses.streams.values())

    def attempt() -> bool:
        if not captured and any(stream.is_capturing() for stream in users):
            return False
        for stream in others:
            first.wait(stream)
        with on(first.ordinal) as driver:
            if uses.untracked:
                checked(driver.cuCtxSynchronize())
            checked(driver.cuMemFreeAsync(address, first.handle))
        return True

    if not attempt():
        streams.pending.append(attempt)
