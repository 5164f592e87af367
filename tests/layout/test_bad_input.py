"""Bad input to a layout function is refused with its cause, before anything is written."""

import numpy as np
import pytest

import baracuda as b
from baracuda import AxisError, InvalidProblem, Unsupported
from baracuda import ElementKind as E

from ..harness import Placed

X = np.arange(12, dtype=np.float32).reshape(3, 4)
AT = np.zeros(3, np.int32)


def nibbles(*shape):
    return b.zeros(shape, dtype=E.U4, device="cpu")


def bits():
    return b.empty(8, E.Bin, "cpu")


REFUSALS = {
    "flip-axis": (lambda: b.flip(X, [2]), AxisError, r"flip: dims\[0\] is 2"),
    "flip-twice": (lambda: b.flip(X, [1, -1]), InvalidProblem, "names an axis twice"),
    "flip-float": (lambda: (b.flip(X, [1]), b.flip(X, [1.0])), InvalidProblem, "must be an integer"),
    "flip-none": (lambda: b.flip(X, None), InvalidProblem, "dims must be an integer"),
    "flip-bits": (lambda: b.flip(bits(), 0), Unsupported, "no kernel for packed bits"),
    "flip-out": (lambda: b.flip(X, 0, out=X.T.copy()), InvalidProblem, r"out has the shape \(4, 3\)"),
    "flip-out-dtype": (lambda: b.flip(X, 0, out=X.astype("i4")), Unsupported, "out has the dtype int32"),
    "fliplr": (lambda: b.fliplr(X[0]), InvalidProblem, "fliplr: .*rank 2 or more"),
    "rot90": (lambda: b.rot90(X, 1, [0]), InvalidProblem, "two axes"),
    "roll-counts": (lambda: b.roll(X, (1, 2)), InvalidProblem, "a shift for each axis"),
    "roll-axis": (lambda: b.roll(X, 1, -3), AxisError, "is -3"),
    "permute-few": (lambda: b.permute(X, [0]), InvalidProblem, "each of the 2 axes"),
    "permute-twice": (lambda: b.permute(X, [0, -2]), InvalidProblem, "twice"),
    "repeat-few": (lambda: b.repeat(X, 2), InvalidProblem, "too few"),
    "repeat-negative": (lambda: b.tile(X, (-1,)), InvalidProblem, "tile: dims.*negative"),
    "repeat-vast": (lambda: b.repeat(X, 2**30, 2**30), InvalidProblem, r"more than 2\^56"),
    "repeat-overflows": (lambda: b.repeat(X, 1, 2**62), InvalidProblem, "does not fit in 64 bits"),
    "repeat-vast-and-empty": (lambda: b.repeat(X, 0, 2**40, 2**40), InvalidProblem, r"more than 2\^56"),
    "shuffle": (lambda: b.pixel_shuffle(X[None], 2), InvalidProblem, "4 must divide axis -3"),
    "unshuffle": (lambda: b.pixel_unshuffle(X[None], 0), InvalidProblem, "at least 1"),
    "cat-nothing": (lambda: b.cat([]), InvalidProblem, "tensors is empty"),
    "cat-an-array": (lambda: b.cat(X), InvalidProblem, "tensors is a ndarray"),
    "cat-none": (lambda: b.cat([X, None]), Unsupported, r"tensors\[1\] is None"),
    "cat-number": (lambda: b.cat([X, 1]), Unsupported, r"tensors\[1\] is a int"),
    "cat-rank-0": (lambda: b.cat([X[0], X[0, 0, ...]]), InvalidProblem, r"tensors\[1\] has rank 0"),
    "cat-shapes": (lambda: b.cat([X, X, X.T]), InvalidProblem, r"tensors\[2\] has \(4, 3\).*only on axis 0"),
    "cat-empty-matrix": (lambda: b.cat([X, X[:0, :2]]), InvalidProblem, r"has \(0, 2\)"),
    "cat-ranks": (lambda: b.cat([X, X[0]]), InvalidProblem, r"has \(4,\)"),
    "cat-axis": (lambda: b.cat([X, X], 2), AxisError, "dim is 2"),
    "cat-4-bits": (lambda: b.cat([nibbles(4), X[0]]), Unsupported, "float32 and packed uint4"),
    "cat-out": (lambda: b.cat([X], out=X.astype("i4")), Unsupported, "out has the dtype int32"),
    "cat-vast": (lambda: b.cat([np.broadcast_to(X[0, 0], 2**56)] * 2), InvalidProblem, r"more than 2\^56"),
    "stack-shapes": (lambda: b.stack([X, X[:2]]), InvalidProblem, "must be equal"),
    "stack-axis": (lambda: b.stack([X], 3), AxisError, "from -3 to 2"),
    "block-rank": (lambda: b.block_diag(X, X[None]), InvalidProblem, r"tensors\[1\].*at most 2"),
    "meshgrid-rank": (lambda: b.meshgrid(X), InvalidProblem, "at most 1"),
    "meshgrid-dtypes": (lambda: b.meshgrid(X[0], AT), Unsupported, "float32 and int32"),
    "meshgrid-indexing": (lambda: b.meshgrid(AT, indexing="yx"), InvalidProblem, "'yx'"),
    "meshgrid-out": (lambda: b.meshgrid(AT, AT, out=[None]), InvalidProblem, "of 2 arrays"),
    "triu-rank": (lambda: b.triu(X[0]), InvalidProblem, "rank 2 or more"),
    "diag-rank": (lambda: b.diag(X[None]), InvalidProblem, "a vector or a matrix"),
    "diag-vast": (lambda: b.diag(X[0], 2**40), InvalidProblem, r"more than 2\^56"),
    "diag-embed": (lambda: b.diag_embed(X, 0, 1, -2), InvalidProblem, "twice"),
    "eye": (lambda: b.eye(-1, device="cpu"), InvalidProblem, "eye: n is -1"),
    "zeros-negative": (lambda: b.zeros(2, -1, device="cpu"), InvalidProblem, "zeros: size.*negative"),
    "zeros-vast": (lambda: b.zeros(2**40, 2**40, device="cpu"), InvalidProblem, r"more than 2\^56"),
    "zeros-bits": (lambda: b.zeros(8, dtype=E.Bin, device="cpu"), Unsupported, "packed bits"),
    "ones-out": (lambda: b.ones(12, out=X.copy()), InvalidProblem, r"out has the shape \(3, 4\)"),
    "ones-out-dtype": (lambda: b.ones(3, dtype="int8", out=AT.copy()), Unsupported, "needs int8"),
    "full-range": (lambda: b.full(1, 300, dtype="int8", device="cpu"), InvalidProblem, "300.*range of int8"),
    "full-range-4-bits": (lambda: b.fill(nibbles(2), 16), InvalidProblem, "16.*range of packed uint4"),
    "full-complex": (lambda: b.full_like(X, 1j), InvalidProblem, "range of float32"),
    "full-text": (lambda: b.full(1, "1"), InvalidProblem, "must be a number"),
    "like-a-number": (lambda: b.zeros_like(3), Unsupported, "input is a int"),
    "pad-4-bits": (lambda: b.pad(nibbles(2), (1, 1), value=-1), InvalidProblem, "range of packed uint4"),
    "window-past": (lambda: b.write_slice(X.copy(), X[:2], (2, 0)), InvalidProblem, "2:4 on axis 0.*0:3"),
    "window-before": (lambda: b.write_slice(X.copy(), X[:2], (-1, 0)), InvalidProblem, "-1:1 on axis 0"),
    "window-rank": (lambda: b.write_slice(X.copy(), X[0], (0, 0)), InvalidProblem, "one length"),
    "window-dtype": (lambda: b.write_slice(AT.copy(), X[0, :1], 0), Unsupported, "dest has the dtype int32"),
    "window-none": (lambda: b.write_slice(None, X, (0, 0)), Unsupported, "dest is None"),
    "at-axes": (lambda: b.write_slice_at(X.copy(), X, AT, 0), InvalidProblem, "two axes"),
    "at-long": (lambda: b.write_slice_at(X[:, :2].copy(), X, AT, 1), InvalidProblem, "no window on axis 1"),
    "at-rows": (lambda: b.write_slice_at(X[:2].copy(), X, AT, 1), InvalidProblem, "a row for each"),
    "at-shapes": (lambda: b.write_slice_at(np.zeros((3, 4, 2), "f4"), X[..., None], AT, 1), InvalidProblem, "only on"),
    "at-positions": (lambda: b.write_slice_at(X.copy(), X, AT[:2], 1), InvalidProblem, r"must have \(3,\)"),
    "at-floats": (lambda: b.write_slice_at(X.copy(), X, X[:, 0], 1), Unsupported, "int32 or int64"),
    "at-list": (lambda: b.write_slice_at(X.copy(), X, [0, 0, 0], 1), Unsupported, "positions is a list"),
    "scatter-shape": (lambda: b.slice_scatter(X, X, 0, 1), InvalidProblem, r"part to write has \(2, 4\)"),
    "scatter-step": (lambda: b.slice_scatter(X, X, step=-1), InvalidProblem, "step is -1"),
    "scatter-index": (lambda: b.select_scatter(X, X[0], 0, 3), AxisError, "index is 3"),
    "assign-read-only": (lambda: b.asarray(np.broadcast_to(X, X.shape)).__setitem__(0, 1), InvalidProblem, "read-only"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refusals(name):
    attempt, error, message = REFUSALS[name]
    with pytest.raises(error, match=message):
        attempt()


OVERLAPS = {
    "flip": lambda x: b.flip(x, 0, out=x),
    "roll": lambda x: b.roll(x, 1, 0, out=x),
    "roll-flattened": lambda x: b.roll(x.T, 1, out=x),
    "permute": lambda x: b.permute(x, (1, 0), out=x),
    "repeat": lambda x: b.repeat(x[0], 4, 1, out=x),
    "pad": lambda x: b.pad(x[:, 1:], (1, 0), out=x),
    "cat": lambda x: b.cat([b.ones_like(x[:3]), x[3:]], out=x),
    "triu": lambda x: b.triu(x.T, out=x),
    "diag": lambda x: b.diag(x[0], out=x),
    "meshgrid": lambda x: b.meshgrid(b.ones_like(x[0]), b.ones_like(x[0]), out=(x, x)),
    "write_slice": lambda x: b.write_slice(x, x[:2], (1, 0)),
    "slice_scatter": lambda x: b.slice_scatter(b.ones_like(x), x[:1], 0, 3, out=x),
}


@pytest.mark.parametrize("dtype", ["int32", E.U4], ids=str)
@pytest.mark.parametrize("name", OVERLAPS)
def test_an_output_may_not_overlap_an_input(device, name, dtype):
    memory = b.cast(b.asarray(np.arange(18) % 16, device), dtype)
    before = memory.numpy().copy()
    for start in (0, 1):
        with pytest.raises(InvalidProblem, match="overlaps"):
            OVERLAPS[name](memory[start:][:16].reshape(4, 4))
    assert np.array_equal(memory.numpy(), before)


def test_a_function_of_several_launches_refuses_before_the_first(device):
    out = Placed(np.empty((3, 3), np.float32), device, output=True)
    with pytest.raises(b.MisalignedOperand, match="input is at"):
        b.diag(Placed(X[0, :3], device, shift=1).tensor, out=out.tensor)
    out.assert_untouched()
