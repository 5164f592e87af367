"""Functions pickle and run under Dask, and a forked child gets answers on the host and a clear error on a GPU."""

import importlib
import inspect
import pickle
import textwrap

import numpy as np
import pytest

import baracuda as b

from .harness import assert_same_bits
from .test_faults import run_python

FUNCTIONS = {name: getattr(b, name) for name in b.__all__ if name.islower()}
X = (np.random.default_rng(0).permutation(32).reshape(8, 4) + 1) / 40
INTEGERS = (X * 10).astype(np.int64)
ROW = np.linspace(0, 1, 4)

TAKE_NO_ARRAY = "arange contiguous_stride cuda_is_available current_stream device_count empty eye full linspace ones"
TAKE_NO_ARRAY += " release_memory zeros"
NOT_COMPARABLE = (
    "asarray empty_like write_slice write_slice_at"  # They give a Tensor, garbage, or write to their input.
)
TAKE_A_LIST = "cat column_stack concat concatenate dstack hstack row_stack stack vstack"
OF_INTEGERS = "bincount bitwise clz ctz gcd lcm mulhi popcount shift_right_logical"
ARGUMENTS = {
    "affine": (X, 2.0, 1.0),
    "bucketize": (X, ROW),
    "cast": (X, "float16"),
    "channel_shuffle": (X[:, :, None], 2),
    "diagonal_scatter": (X, ROW),
    "flip": (X, (1, 0)),
    "histogramdd": (X[:, :2], 2),
    "masked_fill": (X, ROW > 0.5, 7.0),
    "meshgrid": (X[:, 0], ROW),
    "pad": (X, (1, 2), "reflect"),
    "permute": (X, (1, 0)),
    "pixel_shuffle": (X[:, :, None, None], 2),
    "pixel_unshuffle": (X[:, :, None].repeat(2, 2), 2),
    "polygamma": (2, X),
    "prelu": (X - 0.5, ROW),
    "reduce_precision": (X, 5, 3),
    "searchsorted": (ROW, X),
    "select_scatter": (X, ROW, 0, 1),
    "threshold": (X, 0.5, 9.0),
    "where": (X > 0.5, X, 0.0),
    **dict.fromkeys(["clamp", "clip", "quantile", "nanquantile", "fill", "full_like"], (X, 0.5)),
    **dict.fromkeys(["repeat", "tile"], (X, (1, 2))),
    **dict.fromkeys(["kthvalue", "mvlgamma", "repeat_interleave", "roll", "topk"], (X + 1, 2)),
}


def arguments_of(name):
    if name in ARGUMENTS:
        return ARGUMENTS[name]
    if name in TAKE_A_LIST.split():
        return ([X, X],)
    x = INTEGERS if name.startswith(tuple(OF_INTEGERS.split())) else X
    parameters = inspect.signature(FUNCTIONS[name]).parameters.values()
    return (x,) * sum(p.default is p.empty and p.kind is not p.VAR_KEYWORD for p in parameters)


def flattened(result):
    return [y for part in result for y in flattened(part)] if isinstance(result, tuple | list) else [result]


@pytest.mark.parametrize("package", ["baracuda", "baracuda.distributed", "baracuda.numpy"])
def test_every_public_name_pickles_by_reference(package):
    module = importlib.import_module(package)
    for name in module.__all__:
        assert pickle.loads(pickle.dumps(getattr(module, name))) is getattr(module, name), name


@pytest.mark.parametrize("scheduler", ["threads", "processes"])
def test_every_function_under_map_blocks(scheduler):
    dask, da = pytest.importorskip("dask"), pytest.importorskip("dask.array")

    def with_each_block(change, x):
        if isinstance(x, list):
            return [with_each_block(change, y) for y in x]
        return change(x) if isinstance(x, np.ndarray) and len(x) == len(X) else x

    def on_a_list(function, *blocks):
        return function(blocks)

    graphs, wanted = {}, {}
    for name in sorted(FUNCTIONS.keys() - f"{TAKE_NO_ARRAY} {NOT_COMPARABLE}".split()):
        function, arguments = FUNCTIONS[name], list(arguments_of(name))
        wanted[name] = [function(*with_each_block(lambda x, i=i: x[i : i + 4], arguments)) for i in (0, 4)]
        lazy = with_each_block(lambda x: da.from_array(x, (4, *x.shape[1:])), arguments)
        call = (on_a_list, function, *lazy[0]) if isinstance(lazy[0], list) else (function, *lazy)
        graphs[name] = list(da.map_blocks(*call, meta=X[:0]).to_delayed().ravel())
    rows = da.from_array(X, (3, 4))
    # With no meta, Dask first tries the function on an empty block.
    whole = [rows.map_blocks(function) for function in (b.sort_values, b.argsort, b.square)]
    got, whole = dask.compute(graphs, whole, scheduler=scheduler, num_workers=2)
    for name in wanted:
        for ours, theirs in zip(flattened(got[name]), flattened(wanted[name]), strict=True):
            assert_same_bits(ours, theirs)
    for ours, theirs in zip(whole, [np.sort(X), np.argsort(X), X * X], strict=True):
        assert_same_bits(ours, theirs)


def after_fork(parent, *attempts):
    """Return what each attempt gives or raises in a forked child, which must then exit cleanly."""
    program = f"""
import os, signal, sys, threading, numpy as np, baracuda as b
{textwrap.dedent(parent)}
if not os.fork():
    signal.alarm(30)
    for attempt in {attempts!r}:
        try:
            print(eval(attempt), flush=True)
        except b.DriverError as error:
            print("refused" if "forked" in str(error) else error, flush=True)
    os._exit(0)
sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
"""
    done = run_python(program)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout.splitlines()


ON_THE_HOST = "b.bincount(np.array([2, 0, 2]), size=3).tolist()"


def test_a_fork_while_another_thread_is_in_a_call():
    parent = """
    from baracuda.runtime import faults
    b.bincount(np.array([2, 0, 2]), size=3)
    inside = threading.Event()
    stay = lambda: inside.set() or threading.Event().wait()
    threading.Thread(target=faults.run_on_host, args=("", stay), daemon=True).start()
    inside.wait()
    """
    assert after_fork(parent, ON_THE_HOST) == ["[1, 0, 2]"]


def test_a_child_never_reaches_its_parents_driver():
    """The stand-in ends any other process that calls it. The CPU library poses as the CUDA one, on host memory."""
    parent = """
    import types, baracuda_sys, cuda.bindings
    from baracuda.runtime import streams
    from baracuda.arrays.layout import Layout
    pid, memory = os.getpid(), np.array([2, 0, 2, 0, 0, 0])
    class Driver:
        CUdevice_attribute = CUstreamCaptureMode = property(lambda self: self)
        def __getattr__(self, name):
            value = {"cuDriverGetVersion": 13000, "cuDeviceGetName": b"GPU", "cuDeviceGetAttribute": 9}.get(name, 0)
            return lambda *_: (0, value) if os.getpid() == pid else os._exit(9)
    class Library:
        baracuda_kernels_kernel_arch = staticmethod(lambda: 90)
        __getattr__ = lambda self, name: getattr(baracuda_sys.cpu, name)
    cuda.bindings.driver, baracuda_sys.cuda = Driver(), Library()
    baracuda_sys.PATHS["cuda"] = baracuda_sys.PATHS["cpu"]
    stream, start = b.current_stream(), memory.ctypes.data
    buffer = b.Buffer.borrowed(memory, (start, start + 48), False, stream)
    x, y = (b.Tensor.at(buffer, start + i, Layout.dense((3,), b.ElementKind.I64, 0)) for i in (0, 24))
    b.msort(x, out=y)
    assert memory[3:].tolist() == [0, 2, 2]
    streams.pending.append(lambda: os._exit(8))
    """
    attempts = "b.msort(x, out=y)", "b.argsort(x, out=y)", "b.empty(1, 'int8')", "stream.synchronize()"
    got = after_fork(parent, ON_THE_HOST, *attempts, "b.cuda_is_available()", ON_THE_HOST)
    assert got == ["[1, 0, 2]", *["refused"] * len(attempts), "False", "[1, 0, 2]"]


@pytest.mark.gpu
def test_a_child_is_refused_the_gpu_that_we_had_used():
    parent = """
    import torch
    x, t, host = b.asarray([[2.0, 1.0]], "cuda"), torch.ones(4, device="cuda"), torch.tensor([2, 1])
    y, stream, spare = b.empty_like(x), b.Stream(), [b.empty(9, "int8"), b.Stream(), b.Stream().record()]
    plan, args = b.SortPlan(b.SortDescriptor(1, 2, False, x.dtype)), b.SortArgs(x, y, None)
    for _ in range(40):
        b.relu(t), b.msort(x), b.msort(host), plan.run(None, None, args)
    b.relu(t, stream=stream)
    """
    attempts = "b.relu(t)", "b.msort(t)", "b.msort(x)", "plan.run(None, None, args)", "x.numpy()", "b.Stream()"
    got = after_fork(parent, ON_THE_HOST, *attempts, "spare.clear()", "b.msort(host).tolist()")
    assert got == ["[1, 0, 2]", *["refused"] * len(attempts), "None", "[1, 2]"]


@pytest.mark.gpu
def test_a_child_is_refused_the_gpu_that_another_library_had_started():
    parent = "from cuda.bindings import driver; driver.cuInit(0)"
    assert after_fork(parent, "b.empty(1, 'int8')", "b.device_count()", ON_THE_HOST) == ["refused", "0", "[1, 0, 2]"]


@pytest.mark.gpu
def test_a_child_that_was_forked_first_has_the_gpu():
    assert after_fork(ON_THE_HOST, "b.msort(b.asarray([2, 1], 'cuda')).numpy().tolist()") == ["[1, 2]"]
