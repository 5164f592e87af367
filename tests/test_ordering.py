"""A slow producer on another stream, and a consumer that must wait for it: PyTorch, CuPy and JAX, in both directions.

Each exchange runs twice, and only the second is slow. Loading a kernel or growing a pool waits for the GPU, which
would hide a missing wait. The two runs have different data, so that a stale result is a wrong one.
"""

import numpy as np
import pytest
import torch

import baracuda as b

from .test_streams import stall
from .test_tensor import OnlyCudaInterface, OnlyDLPack

pytestmark = pytest.mark.gpu

ROUNDS = [(np.array([4, 2, 6], np.int32), lambda stream: None), (np.array([9, 8, 1], np.int32), stall)]


@pytest.fixture
def cupy():
    return pytest.importorskip("cupy")


@pytest.fixture
def jax():
    jax = pytest.importorskip("jax")
    if jax.default_backend() != "gpu":
        pytest.skip("JAX has no CUDA plugin")
    return jax


@pytest.fixture
def kept():
    """Freeing memory that another library has seen also waits for the GPU, so this holds it to the end."""
    return []


@pytest.fixture
def late_tensor(kept):
    """Gives what makes a Tensor that holds the data only once the stream has got through the delay."""

    def make(data, delay, stream):
        source, x = b.asarray(data, "cuda", stream=stream), b.zeros(3, dtype="int32", stream=stream)
        kept.append(x)
        stream.synchronize()
        delay(stream)
        return b.clone(source, out=x, stream=stream)

    return make


def test_we_wait_for_torch_through_dlpack():
    theirs, ours = torch.cuda.Stream(), b.Stream()
    for data, delay in ROUNDS:
        source, x = torch.tensor(data, device="cuda"), torch.zeros(3, dtype=torch.int32, device="cuda")
        torch.cuda.synchronize()
        delay(theirs)
        with torch.cuda.stream(theirs), ours:
            y = b.sort_values(OnlyDLPack(x.copy_(source)))
            assert y.numpy().tolist() == sorted(data)


def test_torch_waits_for_us(late_tensor):
    theirs, ours = torch.cuda.Stream(), b.Stream()
    for data, delay in ROUNDS:
        x = late_tensor(data, delay, ours)
        with torch.cuda.stream(theirs):
            assert (torch.from_dlpack(x) + 1).tolist() == (data + 1).tolist()


@pytest.mark.parametrize("wrap", [lambda x: x, b.asarray, OnlyDLPack, OnlyCudaInterface])
def test_we_wait_for_cupy(cupy, wrap):
    theirs, ours = cupy.cuda.Stream(non_blocking=True), b.Stream()
    for data, delay in ROUNDS:
        source, x = cupy.asarray(data), cupy.zeros(3, np.int32)
        torch.cuda.synchronize()
        delay(theirs)
        with theirs, ours:
            x[...] = source
            assert b.asarray(b.sort_values(wrap(x))).numpy().tolist() == sorted(data)


@pytest.mark.parametrize("protocol", ["dlpack", "interface"])
def test_cupy_waits_for_us(cupy, late_tensor, protocol):
    theirs, ours = cupy.cuda.Stream(non_blocking=True), b.Stream()
    for data, delay in ROUNDS:
        x = late_tensor(data, delay, ours)
        with theirs:
            y = cupy.from_dlpack(x) if protocol == "dlpack" else cupy.asarray(OnlyCudaInterface(x))
            assert y.copy().tolist() == data.tolist()


def test_a_stream_named_by_the_cuda_array_interface_waits_for_our_reads_and_writes(cupy):
    theirs, ours = cupy.cuda.Stream(non_blocking=True), b.Stream()
    for data, delay in ROUNDS:
        x, y = cupy.asarray(data), cupy.zeros(3, np.int32)
        torch.cuda.synchronize()
        delay(ours)
        with theirs, ours:
            b.sort_values(OnlyCudaInterface(x), out=OnlyCudaInterface(y))
            x.fill(0)
            assert y.tolist() == sorted(data)


def test_results_and_scratch_come_from_cupys_current_allocator(cupy):
    x, pool, sizes = cupy.asarray(np.arange(300_000, 0, -1)), cupy.cuda.MemoryPool(), []
    b.sort_values(x)  # A cached call must not have kept the allocator of its time.
    with cupy.cuda.using_allocator(lambda size: sizes.append(size) or pool.malloc(size)):
        y = b.sort_values(x)
    assert len(sizes) == 2
    assert sizes[0] == y.nbytes <= pool.used_bytes()
    assert np.array_equal(y.get(), np.arange(1, 300_001))


def slowly(jax, x, delay):
    """Return a copy of a JAX array, which XLA's stream makes after the delay."""
    from jax.experimental.buffer_callback import buffer_callback

    def copy(context, out, x):
        stream = b.Stream.wrap(context.stream)
        delay(stream)
        with stream:
            b.clone(OnlyDLPack(x), out=OnlyDLPack(out))

    return buffer_callback(copy, jax.ShapeDtypeStruct(x.shape, x.dtype))(x)


@pytest.mark.parametrize("compiled", [False, True])
def test_we_wait_for_jax(jax, kept, compiled):
    ours = b.Stream()
    for data, delay in ROUNDS:

        def function(x, delay=delay):
            return b.sort_values(slowly(jax, x, delay))

        with ours:
            y = (jax.jit(function) if compiled else function)(jax.numpy.asarray(data))
        kept.append(y)
        assert (y + 1).tolist() == sorted(data + 1)


@pytest.mark.parametrize("as_result", [False, True])
def test_jax_waits_for_us(jax, late_tensor, kept, as_result):
    ours = b.Stream()
    for data, delay in ROUNDS:
        one = jax.numpy.ones(3, np.int32).block_until_ready()
        x = late_tensor(data, delay, ours)
        y = b.mul(one, x, stream=ours) if as_result else jax.dlpack.from_dlpack(x)
        kept.append(y)
        assert (y + 1).tolist() == (data + 1).tolist()
