"""Copies through pinned memory: on a stand-in for the driver that is as late as it may be, and on a GPU."""

import contextlib
import ctypes
import itertools
import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from cuda.bindings import driver as real

import baracuda as b
from baracuda.runtime import driver, pinned, streams

from .harness import assert_same_bits, random_bits
from .test_streams import stall

OK, CHUNK = real.CUresult.CUDA_SUCCESS, 1000


class LazyDriver:
    """One stream, whose copies happen only when something waits for them. Its GPU's memory is the host's."""

    CU_MEMHOSTALLOC_PORTABLE = real.CU_MEMHOSTALLOC_PORTABLE
    CUevent_flags, CUpointer_attribute = real.CUevent_flags, real.CUpointer_attribute

    def __init__(self):
        self.lock, self.handles = threading.Lock(), itertools.count(1)
        self.queue, self.copies, self.events, self.pinned, self.threads = deque(), [], {}, {}, set()
        self.most_waiting, self.room, self.fails_at = 0, 10**9, None

    def _run_to(self, count):
        with self.lock:
            while len(self.copies) - len(self.queue) < count:
                ctypes.memmove(*self.queue.popleft())
        return (OK,)

    def cuMemcpyAsync(self, dest, source, size, stream):
        with self.lock:
            if len(self.copies) == self.fails_at:
                self.fails_at = None
                return (real.CUresult.CUDA_ERROR_INVALID_VALUE,)
            self.copies.append(size)
            self.queue.append((dest, source, size))
            self.threads.add(threading.get_ident())
            self.most_waiting = max(self.most_waiting, len(self.queue))
        return (OK,)

    def cuMemHostAlloc(self, size, flags):
        if self.pinned_bytes() + size > self.room:
            return (real.CUresult.CUDA_ERROR_OUT_OF_MEMORY, None)
        memory = np.zeros(size, np.uint8)
        self.pinned[memory.ctypes.data] = memory
        return OK, memory.ctypes.data

    def cuMemFreeHost(self, address):
        del self.pinned[address]
        return (OK,)

    def pinned_bytes(self):
        return sum(memory.nbytes for memory in self.pinned.values())

    def cuPointerGetAttribute(self, attribute, address):
        return (OK, 1) if address in self.pinned else (real.CUresult.CUDA_ERROR_INVALID_VALUE, None)

    def cuEventCreate(self, flags):
        return OK, next(self.handles)

    def cuEventRecord(self, event, stream):
        self.events[event] = len(self.copies)
        return (OK,)

    def cuEventSynchronize(self, event):
        return self._run_to(self.events[event])

    def cuStreamSynchronize(self, stream):
        return self._run_to(len(self.copies))

    def cuEventDestroy(self, event):
        return (OK,)


@pytest.fixture
def cuda(monkeypatch):
    fake = LazyDriver()
    for module in (pinned, streams):
        monkeypatch.setattr(module, "api", lambda: fake)
        monkeypatch.setattr(module, "on", lambda device: contextlib.nullcontext(fake))
        monkeypatch.setattr(module, "beside_any_capture", contextlib.nullcontext)
    monkeypatch.setattr(streams, "pending", deque())
    monkeypatch.setattr(pinned, "_lanes", [])
    monkeypatch.setattr(pinned, "_CHUNK", CHUNK)
    monkeypatch.setattr(pinned.os, "sched_getaffinity", lambda process: range(64))
    return fake


def check_copy(nbytes, to_gpu, handle=7, source=None):
    source = random_bits(nbytes, np.uint8, nbytes) if source is None else source
    dest = np.full(nbytes + 2, 0xA5, np.uint8)
    pinned.copy(dest.ctypes.data + 1, source.ctypes.data, nbytes, streams.as_stream(handle, 0, "test"), to_gpu)
    assert dest.tobytes() == b"\xa5" + source.tobytes() + b"\xa5"


both_ways = pytest.mark.parametrize("to_gpu", [True, False])


@both_ways
def test_every_byte_arrives_through_bounded_memory(cuda, to_gpu):
    for nbytes in (0, 1, 1999, 2000, 2001, 3000, 3999, 4000, 5001, 16000, 17001, 300_007):
        cuda.copies.clear()
        check_copy(nbytes, to_gpu)
        assert sum(cuda.copies) == nbytes
        assert nbytes < 2 * CHUNK or max(cuda.copies) == CHUNK
    assert cuda.pinned_bytes() == 8 * 2 * CHUNK
    pinned.release()
    assert not cuda.pinned
    check_copy(5000, to_gpu)


@both_ways
def test_one_lane_overlaps_and_the_per_thread_stream_stays_in_its_thread(cuda, to_gpu):
    check_copy(50_000, to_gpu, handle=2)
    assert (cuda.most_waiting, cuda.threads) == (2, {threading.get_ident()})


def test_memory_that_is_pinned_already_goes_straight(cuda):
    source = cuda.pinned[cuda.cuMemHostAlloc(9000, 0)[1]]
    check_copy(9000, True, source=source)
    assert cuda.copies == [9000]


@both_ways
@pytest.mark.parametrize("room", [0, 5000])
def test_a_system_that_pins_little_still_copies(cuda, to_gpu, room):
    cuda.room = room
    check_copy(50_001, to_gpu)


@both_ways
def test_an_error_leaves_nothing_running(cuda, to_gpu):
    cuda.fails_at = 11
    source, dest = np.zeros((2, 90_000), np.uint8)
    with pytest.raises(b.DriverError, match="INVALID_VALUE"):
        pinned.copy(dest.ctypes.data, source.ctypes.data, 90_000, streams.as_stream(7, 0, "test"), to_gpu)
    assert not cuda.queue
    cuda.copies.clear()
    check_copy(90_000, to_gpu)
    assert len(cuda.copies) == 90


def test_threads_copy_at_once_and_while_python_exits(cuda, monkeypatch):
    with ThreadPoolExecutor(4) as threads:
        [*threads.map(check_copy, range(40_000, 40_024), itertools.cycle([True, False]))]
    monkeypatch.setattr(pinned, "_threads", threads)  # which has shut down
    check_copy(40_000, True)


@pytest.mark.gpu
@pytest.mark.parametrize("nbytes", [(4 << 20) - 1, 4 << 20, (9 << 20) + 3, (100 << 20) + 1])
def test_large_arrays_go_there_and_back(nbytes):
    x = random_bits(nbytes + 1, np.uint8)[1:]
    there = b.asarray(x, "cuda", stream=b.Stream())
    assert torch.equal(torch.from_dlpack(there).cpu(), torch.from_numpy(x))
    assert_same_bits(there.numpy(), x)
    assert bool(pinned._lanes) or nbytes < 4 << 20
    b.release_memory()
    assert not pinned._lanes


@pytest.mark.gpu
def test_the_driver_tells_pinned_memory_from_pageable():
    locked, pageable = torch.arange(2 << 20).pin_memory(), np.zeros(9)
    with driver.on(0) as cuda:
        assert [pinned._is_pinned(cuda, at) for at in (locked.data_ptr(), pageable.ctypes.data)] == [True, False]
    assert_same_bits(b.asarray(locked, "cuda").numpy(), locked.numpy())


@pytest.mark.gpu
def test_a_large_download_waits_for_a_slow_producer():
    stream, x = torch.cuda.Stream(), torch.zeros(5_000_000, device="cuda")
    b.asarray(x.fill_(0)).numpy()  # Pinning memory and loading a kernel may wait for the GPU.
    stall(stream)
    with torch.cuda.stream(stream):
        tensor = b.asarray(x.fill_(7))
    assert (tensor.numpy() == 7).all()
