"""Running a C symbol on a backend, as a C caller would: with guard bytes, a dirty workspace and a fault word."""

from dataclasses import dataclass

import numpy as np
import pytest

import baracuda
from baracuda_sys import ffi

from ..harness import POISON, Placed, call, captured, kind

ROWS, ALL, SLICES = range(3)
NEGATIVE_VALUE, RANGE, EDGES, INDEX, TOO_MANY_BINS = range(1, 6)

any_workspace = pytest.mark.parametrize("least", [False, True], ids=["fastest", "least"])


@dataclass
class Out:
    """An output with the shape, dtype and strides of `like`."""

    like: np.ndarray


def out(shape, dtype, strided=False):
    array = np.empty(shape, dtype)
    return Out(scattered(array) if strided else array)


def scattered(x):
    """Return a copy of x in column-major order, with gaps and a falling first axis."""
    if not x.ndim:
        return x
    view = np.zeros((2 * len(x), *x.shape[1:]), x.dtype, order="F")[::-2]
    view[...] = x
    return view


def poisoned(shape, dtype):
    """Return what an output holds where nothing was written."""
    return np.full((*shape, np.dtype(dtype).itemsize), POISON, np.uint8).view(dtype)[..., 0]


def code(x):
    """Return the baracuda_dtype of an array, an Out or a dtype, or 0 for None."""
    x = x.like if isinstance(x, Out) else x
    return 0 if x is None else kind(x if isinstance(x, np.ndarray) else np.empty(0, x)).value


def strides(x):
    x = x.like if isinstance(x, Out) else x
    return None if x is None else [stride // x.itemsize for stride in x.strides]


def host(x):
    return ffi.cast("void *", x.ctypes.data)


def launch(backend, name, problem, operands, least=False, sizes=None, fault=None):
    """Run a symbol, check that it reports `fault`, a kind and a detail, and return its outputs.

    An operand is an array, an Out, None, or a list of those for a host array of pointers. `sizes` are the parameters
    of a typed symbol's `_workspace_size`. Its least workspace is none.
    """
    device, inputs, outputs = backend.device, [], []

    def place(operand):
        if operand is None:
            return ffi.NULL
        if isinstance(operand, list):
            return [place(item) for item in operand]
        if isinstance(operand, Out):
            outputs.append(placed := Placed(operand.like, device, output=True))
        else:
            inputs.append(placed := Placed(operand, device))
        return ffi.cast("void *", placed.address)

    if sizes is None:
        problem = [*problem, backend.allow_sm90a]
        size = call(device, f"{name}_{'least_' * least}workspace_size", *problem)
    else:
        size = 0 if least else call(device, f"{name}_workspace_size", *sizes)
    pointers = [place(operand) for operand in operands]
    scratch, word = Placed(np.empty(size, np.uint8), device, 1, output=True), Placed(np.zeros(1, np.int64), device)
    stream = baracuda.Stream(device)

    def run():
        registered = call(device, "fault_word")
        call(device, "set_fault_word", word)
        context = scratch if size else None, size, ffi.cast("void *", stream.handle)
        status = call(device, f"{name}_run", *problem, *pointers, *context)
        call(device, "set_fault_word", registered)
        assert status == 0, ffi.string(call(device, "last_error")).decode()

    word.read()  # This waits until all that was placed has arrived.
    if backend.in_graph:
        with captured(stream) as replay:
            run()
        replay()  # This leaves the workspace as a real run does, for the replay that counts.
        for placed in outputs:
            placed.reset()
        replay()
    else:
        run()
        stream.synchronize()
    reported = int(word.read()[0])
    assert (reported & 0xFF, reported >> 8) == (fault or (0, 0))
    scratch.read()
    for placed in inputs:
        placed.assert_untouched()
    return [placed.read() for placed in outputs]
