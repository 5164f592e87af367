"""Bad data that only a kernel can see, and the functions that wait for the GPU."""

import contextlib
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from cuda.bindings import driver as bindings

import baracuda as b
import baracuda_sys
from baracuda import ElementKind as E
from baracuda.runtime import driver, faults

from .frameworks import lists, on
from .harness import captured

NEGATIVE = "negative value -7"


def wait(device):
    b.current_stream(device).synchronize()


def negative(device):
    return b.bincount(on(device, [1, -7, 2], np.int64), size=3)


def run_python(program):
    root = Path(b.__file__).parent.parent
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=root)


FAULTS = {
    "negative": (negative, NEGATIVE),
    "negative-with-a-wait": (lambda d: b.bincount(on(d, [1, -7, 2], np.int8)), NEGATIVE),
    "nan-in-the-range": (lambda d: b.histogram(on(d, [1, np.nan])), "range of the samples is not finite"),
    "infinity-in-the-range": (lambda d: b.histc(on(d, [1, np.inf])), "range of the samples is not finite"),
    "range-of-a-coordinate": (lambda d: b.histogramdd(on(d, [[1, 2], [3, -np.inf]]), 2), "coordinate 1"),
    "falling-edges": (lambda d: b.histogram(on(d, [1]), on(d, [0, 2, 1, 3])), "edges must rise, and edge 2"),
    "nan-edge": (lambda d: b.histogramdd(on(d, [[1]]), [on(d, [0, np.nan])]), "edges must rise, and edge 1"),
    "too-many-bins": (lambda d: b.histogram(on(d, [1000, 1001], np.float16), 9), "too narrow for 9 bins"),
    "sorter": (
        lambda d: b.searchsorted(on(d, [5]), 1, sorter=on(d, [4], np.int32)),
        "index 4 is out of range: .*sorter",
    ),
    "negative-count": (lambda d: b.repeat_interleave(on(d, [3, -2], np.int32), output_size=3), "negative count -2"),
    "negative-count-with-a-wait": (lambda d: b.repeat_interleave(on(d, [3, -2], np.int64)), "negative count -2"),
    "output-size": (lambda d: b.repeat_interleave(on(d, [3, 2], np.int32), output_size=4), "output_size is 4, which"),
    "too-many-copies": (lambda d: b.repeat_interleave(on(d, [2**62] * 4, np.int64)), "sum of repeats is above"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_raised_once_and_names_its_cause(device, name):
    attempt, message = FAULTS[name]

    def attempt_and_wait():
        attempt(device)
        assert device != "cpu", "the call itself should have raised"
        wait(device)

    with pytest.raises(b.InvalidProblem, match=message):
        attempt_and_wait()
    wait(device)
    assert lists([b.bincount(on(device, [1], np.int64), size=2)]) == [[0, 1]]


def test_a_plan_reports_only_if_its_descriptor_asks(device):
    args = b.BincountArgs(on(device, [1, -7], np.int32), b.empty(2, "int32", device))

    def run(**fields):
        b.BincountPlan.select(None, b.BincountDescriptor(2, 2, E.I32, **fields)).run(None, None, args)
        return lists([args.output])

    assert run() == [[0, 1]]
    with pytest.raises(b.InvalidProblem, match=NEGATIVE):
        run(refuse_negative=True)


def test_on_the_cpu_each_thread_gets_its_own_fault():
    def work(i):
        x = np.zeros(20_000, np.int32)
        x[0] = -(i % 2) * i
        try:
            return b.bincount(x, size=1).item()
        except b.InvalidProblem as error:
            return int(str(error).split()[-1][:-1])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(200))) == [-i if i % 2 else 20_000 for i in range(200)]
    assert baracuda_sys.cpu.baracuda_kernels_fault_word() == baracuda_sys.ffi.NULL


@pytest.fixture
def stand_in(monkeypatch):
    """The CPU library and ordinary memory in the place of GPU 0. Yields a function that makes it report."""
    memory, calls = np.full(1, -1), []

    def allocate(nbytes, flags):
        calls.append(("allocate", nbytes, flags))
        return 0, memory.ctypes.data

    def exchange(mode):
        calls.append(mode)
        return 0, "the previous mode"

    names = "CU_MEMHOSTALLOC_PORTABLE", "CU_MEMHOSTALLOC_DEVICEMAP", "CUstreamCaptureMode"
    cuda = SimpleNamespace(cuMemHostAlloc=allocate, cuThreadExchangeStreamCaptureMode=exchange)
    vars(cuda).update({name: getattr(bindings, name) for name in names})
    monkeypatch.setattr(faults, "word", faults.word)
    monkeypatch.setattr(faults, "_gpus", set())
    with monkeypatch.context() as patch:
        patch.setattr(driver, "api", lambda: cuda)
        patch.setattr(driver, "on", lambda device: contextlib.nullcontext(cuda))
        patch.setattr(driver, "library", lambda device: baracuda_sys.cpu)
        faults.register(0)
        faults.register(1)
    relaxed = bindings.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED
    assert calls == [relaxed, ("allocate", 8, 3), "the previous mode"]
    ffi, x, y = baracuda_sys.ffi, np.array([-7], np.int32), np.zeros(1, np.int32)
    problem = E.I32.value, E.I32.value, 1, [1], b.Scope.All, 0, 1, True, False, 0, *[ffi.NULL] * 3, True
    pointers = ffi.from_buffer(x), ffi.NULL, ffi.from_buffer(y), ffi.NULL, 0, ffi.NULL
    yield lambda: baracuda_sys.cpu.baracuda_kernels_bincount_run(*problem, *pointers)
    baracuda_sys.cpu.baracuda_kernels_set_fault_word(ffi.NULL)


def test_every_call_reads_the_gpus_word_before_it_writes(stand_in):
    x, y = np.array([[2, 1]], np.int32), np.zeros((1, 2), np.int32)
    plan, args = b.ArgsortPlan(b.ArgsortDescriptor(1, 2, False, E.I32)), b.ArgsortArgs(x, y)
    for attempt in [lambda: b.argsort(x, out=y), lambda: plan.run(None, None, args)] * 2:
        y[...] = 0
        assert stand_in() == 0
        with pytest.raises(b.InvalidProblem, match=f"An earlier call.*{NEGATIVE}"):
            attempt()
        assert not y.any()
        attempt()
        assert y.tolist() == [[1, 0]]


def test_a_fault_that_was_never_raised_is_reported_at_exit_and_not_by_a_forked_child():
    program = """
import os, sys, numpy, baracuda
from baracuda.runtime import faults
faults.word[0] = -7 << 8 | 1
if not os.fork():
    print(baracuda.msort(numpy.array([2, 1])).tolist())
    sys.exit()
os.wait()
"""
    done = run_python(program)
    assert (done.stdout, done.stderr.count(NEGATIVE), done.returncode) == ("[1, 2]\n", 1, 0)


@pytest.mark.gpu
@pytest.mark.parametrize("how", ["function", "plan", "stream", "event", "numpy", "unique"])
def test_a_gpus_fault_is_raised_by_the_next_call_or_wait(how):
    x, bad = torch.ones(1, 1, device="cuda"), torch.full((2**22,), -7, device="cuda")
    tensor, event = b.asarray(x), b.current_stream().record()
    plan, args = b.SortPlan(b.SortDescriptor(1, 1, False, E.F32)), b.SortArgs(x, x.clone(), None)
    attempt = {
        "function": lambda: b.sort(x),
        "plan": lambda: plan.run(None, None, args),
        "stream": b.current_stream().synchronize,
        "event": event.synchronize,
        "numpy": tensor.numpy,
        "unique": lambda: b.unique(x),
    }[how]
    attempt()
    b.bincount(bad, size=3)
    torch.cuda.synchronize()
    with pytest.raises(b.InvalidProblem, match=f"An earlier call.*{NEGATIVE}"):
        attempt()
    attempt()
    wait("cuda")


@pytest.mark.gpu
def test_the_word_is_made_inside_a_capture_and_read_at_exit():
    program = """
import torch, baracuda
x, graph = torch.tensor([1, 2, 2], device="cuda"), torch.cuda.CUDAGraph()
with torch.cuda.graph(graph):
    counts = baracuda.bincount(x, size=3)
graph.replay()
print(counts.tolist())
x.fill_(-7)
torch.cuda._sleep(300_000_000)
graph.replay()
"""
    done = run_python(program)
    assert (done.stdout, done.stderr.count(NEGATIVE), done.returncode) == ("[0, 1, 2]\n", 1, 0), done.stderr


@pytest.mark.gpu
def test_a_forked_child_does_not_touch_the_pinned_word():
    program = """
import os, numpy, baracuda
baracuda.bincount(baracuda.asarray([1], "cuda"), size=2).numpy()
if not os.fork():
    os._exit(baracuda.msort(numpy.array([9, 7]))[0])
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""
    assert run_python(program).stdout == "7\n"


@pytest.mark.gpu
def test_a_wait_inside_a_capture_is_refused_and_leaves_it_whole():
    stream = b.Stream()
    with stream:
        x, out = on("cuda", [2, 0, 2], np.int32), b.empty(3, "int64")
        with captured(stream) as replay:
            for function in (b.unique, b.unique_consecutive, b.bincount):
                with pytest.raises(b.InvalidProblem, match=r"CUDA graph.*size="):
                    function(x)
            with pytest.raises(b.InvalidProblem, match=r"CUDA graph.*array on the GPU"):
                b.histogram(x, [0, 1])
            b.bincount(x, size=3, out=out)
    replay()
    assert lists([out]) == [[1, 0, 2]]
