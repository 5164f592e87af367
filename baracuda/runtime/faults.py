"""The fault words, to which kernels report bad data."""

import atexit
import contextlib
import os
import sys
import threading
from collections.abc import Callable
from typing import Any

from baracuda_sys import ffi

from ..errors import DriverError, EarlierFault, InvalidProblem
from . import driver

NEGATIVE_VALUE = "the input of bincount has the negative value {}"
EDGES = "the bin edges must rise, and edge {} is NaN or below the one before it"
# By baracuda_fault.
_CAUSES = {
    1: NEGATIVE_VALUE,
    2: "the range of the samples is not finite (in coordinate {}). Give a range, which leaves out NaN and infinities",
    3: EDGES,
    4: "the index {} is out of range: it is a sorter's and outside its row, or a position whose window leaves dest",
    5: "the range is too narrow for {} bins to have distinct edges. Use fewer bins, a wider range or a wider dtype",
    6: "repeats has the negative count {}",
    7: "output_size is {}, which is not the sum of repeats. Give that sum, or leave it out",
    8: "the sum of repeats is above 2^56",
}


def _word_in(memory: Any) -> memoryview:
    return memoryview(memory).cast("q")


word = _word_in(bytearray(8))
"""Item 0 is the word of all the GPUs, which every call reads. It is a stand-in until a kernel needs the real one."""
_gpus: set[int] = set()  # those that may report
_gpu_lock = threading.Lock()

_host_word = ffi.new("int64_t[1]")
_host_lock = threading.Lock()


def _cause(report: int) -> str:
    kind, detail = report & 0xFF, report >> 8
    return _CAUSES.get(kind, f"the fault has the code {kind} and the detail {{}}").format(detail)


def run_on_host(op: str, run: Callable[..., int], *arguments: Any) -> int:
    """Make a call of the CPU library, and raise what it reports. It has one word, so such calls take turns."""
    library = driver.library(driver.HOST)
    with _host_lock:
        _host_word[0], previous = 0, library.baracuda_kernels_fault_word()
        library.baracuda_kernels_set_fault_word(_host_word)
        try:
            status = run(*arguments)
        finally:
            library.baracuda_kernels_set_fault_word(previous)
        if _host_word[0]:
            raise InvalidProblem(f"{op}: {_cause(_host_word[0])}.")
    return status


def register(device: int) -> None:
    """Let the kernels on a GPU report. The word is never freed, because a captured graph may hold its address."""
    global word
    with _gpu_lock:
        if not _gpus:
            with driver.on(device) as cuda, driver.beside_any_capture():
                flags = cuda.CU_MEMHOSTALLOC_PORTABLE | cuda.CU_MEMHOSTALLOC_DEVICEMAP
                # With unified addressing, such memory has the same address on the host and on every GPU.
                pinned = ffi.cast("int64_t *", int(driver.checked(cuda.cuMemHostAlloc(8, flags))))
            pinned[0] = 0
            word = _word_in(ffi.buffer(pinned))
            driver.library(device).baracuda_kernels_set_fault_word(pinned)
        _gpus.add(device)


def check() -> None:
    """Raise what a GPU has reported, if anything, and clear the word. This does not wait."""
    if not word[0] or driver.forked:
        return
    with _gpu_lock:
        report, word[0] = word[0], 0
    if report:
        raise EarlierFault(f"An earlier call on a GPU met bad data, so its results mean nothing: {_cause(report)}.")


@atexit.register
def _report_at_exit() -> None:
    for device in list(_gpus):
        with contextlib.suppress(DriverError), driver.on(device) as cuda:
            cuda.cuCtxSynchronize()
    try:
        check()
    except InvalidProblem as error:
        print(f"baracuda: {error}", file=sys.stderr)


def _start_afresh() -> None:
    """A forked child has neither the pinned memory nor the threads that may have held the locks."""
    global word, _gpu_lock, _host_lock
    word, _gpu_lock, _host_lock = _word_in(bytearray(8)), threading.Lock(), threading.Lock()
    _gpus.clear()
    # Launches that the parent packed do not ask the driver first. With the word set they must, and are refused.
    word[0] = driver.forked


os.register_at_fork(after_in_child=_start_afresh)
