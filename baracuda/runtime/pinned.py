"""Copies between pageable host memory and a GPU, through a fixed amount of pinned memory.

One core cannot fill the bus, so several threads each work a lane of two pinned slots. While a thread copies a chunk
between the array and one slot, the GPU copies another between the other slot and its own memory.
"""

import contextlib
import ctypes
import itertools
import os
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from ..errors import OutOfMemory
from .driver import api, beside_any_capture, checked, on
from .streams import Event, Stream

_CHUNK = 2 << 20  # bytes in a slot
_MAX_LANES = 8
_CHUNKS_PER_LANE = 2  # at least, or it has nothing to overlap
_PER_THREAD_STREAM = 2  # This handle names another stream in each thread.

Chunks = Iterator[tuple[int, int, int]]
"""The destination, the source and the size of each. The lanes share one iterator."""


def _start_afresh() -> None:
    """A forked child has neither the pinned memory nor the threads."""
    global _lanes, _lock, _threads
    _lanes, _lock, _threads = [], threading.Lock(), ThreadPoolExecutor(_MAX_LANES - 1, "baracuda-copy")


_lanes: list[int]  # the address of each one's slots
_lock: threading.Lock
_threads: ThreadPoolExecutor
_start_afresh()
os.register_at_fork(after_in_child=_start_afresh)


def _upload(cuda: Any, stream: Stream, lane: int, chunks: Chunks) -> None:
    sent: dict[int, Event] = {}
    for slot, (dest, source, size) in zip(itertools.cycle((lane, lane + _CHUNK)), chunks):
        if slot in sent:
            sent[slot].synchronize()
        ctypes.memmove(slot, source, size)
        checked(cuda.cuMemcpyAsync(dest, slot, size, stream.handle))
        sent[slot] = stream.record()


def _download(cuda: Any, stream: Stream, lane: int, chunks: Chunks) -> None:
    asked: deque[Any] = deque()

    def take() -> None:
        arrival, dest, slot, size = asked.popleft()
        arrival.synchronize()
        ctypes.memmove(dest, slot, size)

    for slot, (dest, source, size) in zip(itertools.cycle((lane, lane + _CHUNK)), chunks):
        checked(cuda.cuMemcpyAsync(slot, source, size, stream.handle))
        asked.append((stream.record(), dest, slot, size))
        if len(asked) > 1:
            take()
    if asked:
        take()


def _is_pinned(cuda: Any, address: int) -> bool:
    """The driver refuses to describe memory that it does not know."""
    error, kind = cuda.cuPointerGetAttribute(cuda.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE, address)
    return not error and bool(kind)


def _reserve(cuda: Any, count: int) -> list[int]:
    """Return that many lanes, or as many as the system will pin."""
    with contextlib.suppress(OutOfMemory), beside_any_capture():
        while len(_lanes) < count:
            _lanes.append(int(checked(cuda.cuMemHostAlloc(2 * _CHUNK, cuda.CU_MEMHOSTALLOC_PORTABLE))))
    return _lanes[:count]


def _through(lanes: list[int], dest: int, source: int, nbytes: int, stream: Stream, to_gpu: bool) -> None:
    # A list's iterator, unlike a generator, may be shared by threads.
    chunks = iter([(dest + at, source + at, min(_CHUNK, nbytes - at)) for at in range(0, nbytes, _CHUNK)])

    def work(lane: int) -> None:
        with on(stream.ordinal) as cuda:
            (_upload if to_gpu else _download)(cuda, stream, lane, chunks)

    others = []
    try:
        with contextlib.suppress(RuntimeError):  # No thread starts once Python is exiting. This one then does it all.
            for lane in lanes[1:]:
                others.append(_threads.submit(work, lane))
        work(lanes[0])
        for other in others:
            other.result()
    finally:  # Even after an error or an interrupt, nothing may still be using the slots or the arrays.
        deque(chunks, maxlen=0)
        wait(others)
        stream.synchronize()


def copy(dest: int, source: int, nbytes: int, stream: Stream, to_gpu: bool) -> None:
    """Copy bytes between the host and the stream's GPU, after the work that is in the stream, and wait for that."""
    cores = 1 if stream.handle == _PER_THREAD_STREAM else len(os.sched_getaffinity(0))
    count = min(nbytes // (_CHUNKS_PER_LANE * _CHUNK), _MAX_LANES, cores)
    with on(stream.ordinal) as cuda:
        # To wait for another thread's copy would be to wait for its stream too.
        if count and not _is_pinned(cuda, source if to_gpu else dest) and _lock.acquire(blocking=False):
            try:
                if lanes := _reserve(cuda, count):
                    _through(lanes, dest, source, nbytes, stream, to_gpu)
                    return
            finally:
                _lock.release()
        if nbytes:
            checked(cuda.cuMemcpyAsync(dest, source, nbytes, stream.handle))
    stream.synchronize()


def release() -> None:
    """Give the pinned memory back. Some GPU's context must be current."""
    with _lock:
        while _lanes:
            checked(api().cuMemFreeHost(_lanes.pop()))
