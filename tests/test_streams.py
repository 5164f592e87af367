"""Work goes on the right stream, and memory is not reused while a stream still needs it."""

import gc
import subprocess
import sys
import weakref

import numpy as np
import pytest
import torch

import baracuda as b
from baracuda.runtime import driver

from .harness import captured

pytestmark = pytest.mark.gpu

ROWS, SORTED = [[4, 2, 6], [9, 8, 1]], [[2, 4, 6], [1, 8, 9]]


def stall(stream):
    """Keep a stream busy for a good part of a second."""
    with torch.cuda.stream(torch.cuda.ExternalStream(stream.__cuda_stream__()[1])):
        torch.cuda._sleep(300_000_000)


def late_rows(stream):
    """Return a tensor that holds ROWS only once the stream has got through a long kernel."""
    source, x = torch.tensor(ROWS, device="cuda"), torch.zeros(2, 3, dtype=torch.int64, device="cuda")
    b.sort(x.T, 0)  # Loading a kernel waits for the GPU, which would hide a missing wait of ours.
    torch.cuda.synchronize()
    stall(stream)
    with torch.cuda.stream(stream):
        x.copy_(source)
        source.record_stream(stream)
    return x


@pytest.mark.parametrize("how", ["current", "torch", "ours", "handle"])
def test_staging_and_sorting_stay_on_the_callers_stream(how):
    stream = torch.cuda.Stream()
    x = late_rows(stream).T
    if how == "current":
        with torch.cuda.stream(stream):
            values = b.sort(x, 0).values
    else:
        given = {"torch": stream, "ours": b.Stream.wrap(stream), "handle": stream.cuda_stream}[how]
        values = b.sort(x, 0, stream=given).values
    stream.synchronize()
    assert values.T.tolist() == SORTED


def test_cupys_current_stream_and_an_explicit_one():
    cupy = pytest.importorskip("cupy")
    stream = torch.cuda.Stream()
    x = cupy.from_dlpack(late_rows(stream))
    theirs = cupy.cuda.Stream.from_external(stream)
    with theirs:
        first = b.sort(x).values
    second = b.sort(x, stream=theirs).values
    stream.synchronize()
    assert first.tolist() == second.tolist() == SORTED


def test_a_tensor_follows_its_producer_and_its_own_streams():
    stream, first, second = torch.cuda.Stream(), b.Stream(), b.Stream()
    x = late_rows(stream)
    with torch.cuda.stream(stream):
        tensor = b.asarray(x)
    with first:
        assert b.current_stream() is first
        values = b.sort(tensor).values
    padded = b.pad(values, (0, 1), stream=second)
    with torch.cuda.stream(torch.cuda.Stream()):
        assert torch.from_dlpack(values).tolist() == SORTED
    assert padded.numpy().tolist() == [[*row, 0] for row in SORTED]


@pytest.mark.parametrize("make", [lambda x: torch.tensor(x, device="cuda"), lambda x: b.asarray(x, "cuda")])
def test_a_dropped_input_is_not_reused_before_its_kernel_runs(make):
    stream, x = b.Stream(), make(ROWS)
    b.sort(x, stream=stream)
    torch.cuda.synchronize()
    stall(stream)
    values = b.sort(x, stream=stream).values
    del x
    others = [make([[0] * 3] * 2) for _ in range(50)]
    stream.synchronize()
    assert not b.runtime.streams.pending
    assert b.asarray(values).numpy().tolist() == SORTED
    del others


def test_a_tensor_and_its_stream_may_be_collected_in_one_cycle():
    stream = b.Stream()
    handle, alive = stream.handle, weakref.ref(stream)
    seen = []
    tensor = b.sort(b.asarray(ROWS, "cuda", stream=stream), stream=stream).values
    weakref.finalize(tensor.buffer, lambda: seen.append(alive() and alive().handle))
    cycle = [stream, tensor]
    cycle.append(cycle)
    del stream, tensor, cycle
    gc.collect()
    assert seen == [handle]  # The stream was still there when the memory was released,
    gc.collect()
    assert alive() is None  # and then went.


def test_events_order_streams_and_time_them():
    first, second = b.Stream(), b.Stream()
    start = first.record(timing=True)
    stall(first)
    second.wait(first)
    end = second.record(timing=True)
    assert not end.is_done()
    assert end.seconds_since(start) > 0
    assert start.is_done()
    assert end.is_done()
    with pytest.raises(b.InvalidProblem, match="timing=True"):
        second.record().seconds_since(start)


def test_functions_replay_in_a_torch_graph_on_new_data():
    x = torch.zeros(40, 1500, device="cuda")
    graph, dropped = torch.cuda.CUDAGraph(), [b.Buffer(100), b.asarray(x)]
    with torch.cuda.graph(graph):
        dropped.clear()  # Releasing these must not abort the capture.
        result = b.sort(b.pad(x, (1, 1), "reflect")).values
    for _ in range(2):
        x.normal_()
        graph.replay()
        assert torch.equal(result, torch.nn.functional.pad(x, (1, 1), "reflect").sort().values)


def test_counting_and_searching_replay_in_a_torch_graph_on_new_data():
    x, graph = torch.zeros(5000, dtype=torch.int64, device="cuda"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        values, counts, total = b.unique(x, return_counts=True, return_total=True, size=300, fill_value=999)
        bins, places, hist = b.bincount(x, size=300), b.searchsorted(values, x), b.histogram(x, 7).hist
    for limit in (300, 9):
        x.random_(limit)
        graph.replay()
        want = torch.unique(x, return_inverse=True, return_counts=True)
        assert [y.tolist() for y in (values[:total], places, counts[:total])] == [y.tolist() for y in want]
        assert torch.equal(bins, torch.bincount(x, minlength=300))
        assert hist.tolist() == np.histogram(x.cpu().numpy(), 7)[0].tolist()


@pytest.mark.parametrize("explicit", [False, True])
@pytest.mark.parametrize(
    ("function", "want"),
    [
        (b.unique, [1, 2, 4, 6, 8, 9]),
        (b.bincount, [0, 1, 1, 0, 1, 0, 1, 0, 1, 1]),
        (lambda x, stream: b.histogram(x, [1, 3, 9], stream=stream).hist, [2, 4]),
    ],
    ids=["unique", "bincount", "edges"],
)
def test_numbers_to_and_from_the_host_go_on_the_callers_stream(function, want, explicit):
    function(torch.tensor(ROWS, device="cuda"), stream=None)  # This loads the kernels.
    stream = torch.cuda.Stream()
    x = late_rows(stream)
    with torch.cuda.stream(None if explicit else stream):
        result = function(x, stream=stream if explicit else None)
    stream.synchronize()
    assert result.tolist() == want


def test_tensors_replay_in_a_graph_with_scratch_and_a_buffer_dropped_meanwhile():
    stream = b.Stream()
    with stream:
        x, out, dropped = b.asarray(ROWS, "cuda"), b.empty((3, 2), "int64"), b.Buffer(100)
        with captured(stream) as replay:
            del dropped
            b.msort(x.T, out=out)
    replay()
    replay()
    assert out.T.numpy().tolist() == SORTED


def test_a_chain_of_kernels_sees_each_others_writes():
    """On the sm_90 path each kernel starts before the last has ended."""
    x = torch.randn(2000, 999, device="cuda")
    here, there = x.clone(), torch.empty(999, 2000, device="cuda")
    for _ in range(100):
        b.contiguous(here.T, out=there)
        b.contiguous(there.T, out=here)
        b.pad(here, (-1, 1), "constant", out=there.view(2000, 999))
        b.pad(there.view(2000, 999), (0, 0), out=here)
    assert torch.equal(here, torch.nn.functional.pad(x[:, 100:], (0, 100)))


def test_the_path_for_several_gpus_restores_the_context(monkeypatch):
    monkeypatch.setattr(driver, "device_count", lambda: 2)
    monkeypatch.setattr(b.call, "_cache", {})
    x = b.asarray(ROWS, "cuda:0")
    before = int(driver.checked(driver.api().cuCtxGetCurrent()))
    assert b.sort(x).values.numpy().tolist() == SORTED
    assert int(driver.checked(driver.api().cuCtxGetCurrent())) == before


def test_running_out_of_memory_is_an_error_that_passes():
    with pytest.raises(MemoryError, match="no room"):
        b.Buffer(2**46)
    assert b.sort(b.asarray(ROWS, "cuda")).values.numpy().tolist() == SORTED
    b.release_memory()


def test_no_framework_is_needed_and_exit_is_clean():
    program = f"""
import sys, baracuda
x = baracuda.sort(baracuda.asarray({ROWS}, "cuda"), stream=baracuda.Stream()).values
print(x.numpy().tolist(), "torch" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr, done.returncode) == (f"{SORTED} False\n", "", 0)


def test_strided_host_arrays_reach_the_gpu():
    x = np.arange(24).reshape(4, 6)[::-1, ::2]
    assert np.array_equal(b.asarray(x, "cuda").numpy(), x)
