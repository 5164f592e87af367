"""One harness for every op and both libraries.

To add an op, write a function in cases/ that turns NumPy inputs into a Case, with the results of an
independent reference. `backend.check(case)` then runs it on each backend: the CPU library, the GPU, the GPU's
sm_80 path, and a CUDA graph. A row in cases.SAMPLES adds it to the tests of functions, frameworks and sizes
past 2^31. opinfo/ gives it PyTorch's samples by itself. `make sanitize` runs the tests marked `kernels`
under compute-sanitizer.
"""

from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass

import ml_dtypes
import numpy as np

import baracuda
import baracuda_sys
from baracuda.arrays.layout import Layout
from baracuda.dtypes import element_of
from baracuda.runtime import driver

GUARD = 256
POISON = 0xA5
SMALL_COPY = 32768  # Fewer elements than this always take the simplest copy kernel.

NARROW_FLOATS = [ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2]
FLOATS = [np.dtype(t) for t in (np.float16, np.float32, np.float64, *NARROW_FLOATS)]
INTEGERS = [np.dtype(f"{kind}{width}") for kind in "iu" for width in (1, 2, 4, 8)]
REALS = [*FLOATS, *INTEGERS, np.dtype(bool)]
ONE_PER_KEY_WIDTH = [np.dtype(t) for t in (np.int8, ml_dtypes.bfloat16, np.float32, np.float64)]
ONE_PER_WIDTH = [np.dtype(t) for t in (np.uint8, np.float16, np.float32, np.int64, np.complex128)]


@dataclass
class Case:
    plan: type
    descriptor: object
    args: Callable
    """Makes the Args from the inputs and then the outputs."""
    inputs: list[np.ndarray]
    expected: list[np.ndarray]
    function: Callable | None
    """Does the same through the public function, on arrays that may have more leading axes. Returns a tuple."""
    arrange: Callable = list
    """Puts the outputs in the order of `expected`, for an op that leaves it open."""


def kind(x):
    return element_of(x.dtype, "test")


def numbers(x):
    """The same values in a type that NumPy compares and sorts."""
    with np.errstate(invalid="ignore"):  # signalling NaNs
        return x.astype(np.float64) if x.dtype in FLOATS else x


def random_bits(shape, dtype, seed=0):
    """Every bit pattern is as likely as any other, so NaNs of all payloads, infinities and subnormals occur."""
    dtype = np.dtype(dtype)
    raw = np.random.default_rng(seed).integers(
        0, 2 if dtype.kind == "b" else 256, np.prod(shape, dtype=int) * dtype.itemsize, np.uint8
    )
    return raw.view(dtype).reshape(shape)


def with_special_row(x):
    """Fill row 1 with ties among the values that an order is most likely to get wrong."""
    if x.dtype in FLOATS:
        special = [0.0, -0.0, np.nan, -np.nan, np.inf, -np.inf, ml_dtypes.finfo(x.dtype).smallest_subnormal]
        x[1] = np.random.default_rng(0).choice(special, x.shape[1]).astype(x.dtype)
    elif x.dtype.kind != "b":
        x[1] = np.resize(np.array([np.iinfo(x.dtype).max, np.iinfo(x.dtype).min, 0, 1], x.dtype), x.shape[1])
    return x


def assert_same_bits(got, want):
    assert (got.shape, got.dtype) == (want.shape, want.dtype)
    if got.tobytes() != want.tobytes():
        a, b = (np.frombuffer(x.tobytes(), np.uint8).reshape(*x.shape, -1) for x in (got, want))
        wrong = np.argwhere((a != b).any(-1))
        first = tuple(wrong[0])
        raise AssertionError(f"{len(wrong)} of {got.size} differ; at {first} got {got[first]!r}, not {want[first]!r}")


class Placed:
    """A copy of a NumPy view on a device, with the same strides, starting `shift` bytes past an aligned address.

    An output is poisoned and has guard bytes on both sides. An input has none, so that compute-sanitizer sees
    a read past its end.
    """

    def __init__(self, view, device, shift=0, output=False):
        low, high = np.lib.array_utils.byte_bounds(view) if view.size else (view.ctypes.data,) * 2
        guard = GUARD if output else 0
        self._view = view
        self._start = guard + shift + view.ctypes.data - low
        self._before = np.full(guard + shift + high - low + guard, POISON, np.uint8)
        if not output:
            self._within(self._before)[...] = self._raw(view)
        self._bytes = baracuda.asarray(self._before.copy(), device)
        self.address = self._bytes.address + self._start
        layout = Layout.from_bytes(view.shape, view.strides, kind(view), self._bytes.buffer.ordinal, "test")
        self.tensor = baracuda.Tensor.at(self._bytes.buffer, self.address, layout)

    @staticmethod
    def _raw(view):
        return view.view(f"V{view.itemsize}")

    def _within(self, memory):
        view = self._view
        if not view.size:
            return np.empty(view.shape, f"V{view.itemsize}")
        return np.ndarray(view.shape, f"V{view.itemsize}", memory, self._start, view.strides)

    def reset(self):
        baracuda.contiguous(baracuda.asarray(self._before, self._bytes.device), out=self._bytes)

    def assert_untouched(self):
        assert np.array_equal(self._bytes.numpy(), self._before), "memory was written that should not have been"

    def read(self):
        """Return the contents, having checked that the guards and the gaps between elements are intact."""
        after = self._bytes.numpy().copy()
        contents = self._within(after).copy().view(self._view.dtype)
        self._within(after)[...] = self._within(self._before)
        assert np.array_equal(after, self._before), "the kernel wrote outside its output"
        return contents


def library(device):
    return baracuda_sys.cuda if device == "cuda" else baracuda_sys.cpu


def call(device, name, *arguments):
    """Call a C symbol. A Placed is passed as its address, and None as a null pointer."""
    ffi = baracuda_sys.ffi
    converted = (
        ffi.cast("void *", a.address) if isinstance(a, Placed) else ffi.NULL if a is None else a for a in arguments
    )
    return getattr(library(device), f"baracuda_kernels_{name}")(*converted)


@contextmanager
def captured(stream):
    """Capture the block's work on `stream` in a CUDA graph. Yields a function that replays it afterwards."""
    made = []

    def replay():
        driver.checked(cuda.cuCtxSynchronize())
        driver.checked(cuda.cuGraphLaunch(made[0], stream.handle))
        stream.synchronize()

    with driver.on(stream.ordinal) as cuda:
        driver.checked(cuda.cuStreamBeginCapture(stream.handle, cuda.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL))
        try:
            yield lambda: driver.on(stream.ordinal)(replay)()
        finally:
            graph = driver.checked(cuda.cuStreamEndCapture(stream.handle))
        made.append(driver.checked(cuda.cuGraphInstantiate(graph, 0)))


@dataclass(frozen=True)
class Backend:
    device: str
    allow_sm90a: bool = True
    in_graph: bool = False

    def check(self, case, shift=0, out_shift=0, out_view=lambda x: x):
        """Run a case's plan and compare every bit.

        The shifts misalign the inputs and outputs by that many elements. `out_view` gives an array like its
        argument in the layout that the outputs should have. The workspace is dirty, exact and misaligned,
        and of the least size and then of the preferred one.
        """
        stream = baracuda.Stream(self.device)
        plan = case.plan.select(stream, case.descriptor, baracuda.PlanPreference(allow_sm90a=self.allow_sm90a))
        inputs = [Placed(x, self.device, shift * x.itemsize) for x in case.inputs]
        outputs = [
            Placed(out_view(np.empty(y.shape, y.dtype)), self.device, out_shift * y.itemsize, output=True)
            for y in case.expected
        ]
        args = case.args(*(placed.tensor for placed in inputs + outputs))
        for size in sorted({plan.workspace_size(args), plan.preferred_workspace_size(args)}):
            scratch = Placed(np.empty(size, np.uint8), self.device, 1, output=True)
            workspace = baracuda.Workspace.Borrowed(scratch.tensor)
            if self.in_graph:
                with captured(stream) as replay:
                    plan.run(stream, workspace, args)
                replay()  # This leaves the workspace as a real run does, for the replay that counts.
                for placed in outputs:
                    placed.reset()
                replay()
            else:
                plan.run(stream, workspace, args)
            for got, want in zip(case.arrange([placed.read() for placed in outputs]), case.expected, strict=True):
                assert_same_bits(got, want)
            scratch.read()
            for placed in outputs if size < plan.preferred_workspace_size(args) else ():
                placed.reset()
        for placed in inputs:
            placed.assert_untouched()
