"""The copy engine's kernels for flips, repeats, masks, joins, positions and nibbles, through the general symbols."""

import numpy as np
import pytest

import baracuda
from baracuda_sys import ffi

from .harness import ONE_PER_WIDTH, Placed, assert_same_bits, call, kind, library, random_bits
from .strategies import random_shape, random_view

pytestmark = pytest.mark.kernels

NIBBLE = "nibble"
TYPES = pytest.mark.parametrize("dtype", [*ONE_PER_WIDTH, NIBBLE], ids=str)
MODES = ["constant", "reflect", "edge", "wrap", "symmetric"]


class PlacedNibbles(Placed):
    """The low halves of a view of bytes, packed. Coordinate 0 starts a byte."""

    def __init__(self, view, device, shift=0, output=False):
        self._wide = Placed(view, "cpu", 0, output)
        self._lead = self._wide._start % 2
        nibbles = np.pad(self._wide._before & 15, (self._lead, (self._lead + self._wide._before.size) % 2))
        super().__init__(nibbles[::2] | nibbles[1::2] << 4, device, shift)
        self.address += (self._lead + self._wide._start) // 2

    def read(self):
        packed = self._bytes.numpy()[self._start :]
        nibbles = np.stack([packed & 15, packed >> 4], -1).ravel()[self._lead :][: self._wide._before.size]
        self._wide._bytes.numpy()[...] = nibbles | self._wide._before & 0xF0
        return self._wide.read() & 15


class Op:
    """Calls general symbols on one type of element."""

    def __init__(self, device, dtype, seed=0):
        self.device, self.rng, self.nibbles = device, np.random.default_rng(seed), dtype is NIBBLE
        self.dtype = np.dtype(np.uint8) if self.nibbles else dtype
        self.code = baracuda.ElementKind.U4.value if self.nibbles else kind(np.empty(0, dtype)).value

    def dense(self, shape):
        return random_bits(shape, self.dtype, self.rng.integers(2**32))

    def view(self, shape):
        return random_view(self.rng, shape, self.dtype) if all(shape) else self.dense(shape)

    def out_view(self, shape):
        """Any view whose cells are its own."""
        while 0 in np.array((y := self.view(shape)).strides)[np.array(shape) > 1] and y.size:
            pass
        return y

    def place(self, view, shift=0, output=False):
        return (PlacedNibbles if self.nibbles else Placed)(view, self.device, shift * view.itemsize, output)

    def values(self, x):
        return x & 15 if self.nibbles else x

    def run(self, name, *arguments):
        status = call(self.device, f"{name}_run", self.code, *arguments, None, 0, None)
        assert status == 0, ffi.string(library(self.device).baracuda_kernels_last_error())

    def check(self, name, arguments, x, want, y=None, shifts=(0, 0), value=()):
        y = self.dense(want.shape) if y is None else y
        source, dest = self.place(x, shifts[0]), self.place(y, shifts[1], output=True)
        self.run(name, *arguments, strides(x), strides(y), *value, 1, source, dest)
        assert_same_bits(dest.read(), self.values(want))

    def concat(self, pieces, axis, y=None, shift=0):
        want = np.concatenate(pieces, axis)
        y = self.dense(want.shape) if y is None else y
        sources = [self.place(x, self.rng.integers(shift + 1)) for x in pieces]
        dest = self.place(y, shift, output=True)
        geometry = [x.shape[axis] for x in pieces], [s for x in pieces for s in strides(x)], strides(y)
        pointers = [ffi.cast("void *", source.address) for source in sources]
        self.run("concat", y.ndim, y.shape, axis, len(pieces), *geometry, 1, pointers, dest)
        assert_same_bits(dest.read(), self.values(want))


def strides(x):
    return [s // x.itemsize for s in x.strides]


@TYPES
@pytest.mark.parametrize("shape", [(70000,), (70001,), (33, 2048), (17, 2307), (1100, 64), (5000, 7)], ids=str)
def test_flips_of_rows_that_are_whole_vectors_and_not(device, dtype, shape):
    op = Op(device, dtype)
    x = op.dense(shape)
    for shifts in (0, 0), (1, 2):
        op.check("flip", (x.ndim, shape, [0] * (x.ndim - 1) + [1]), x, x[..., ::-1], shifts=shifts)
    op.check("flip", (x.ndim, shape, [1] * x.ndim), x, np.flip(x))


@TYPES
def test_rolls_repeats_and_pads_of_random_views(device, dtype):
    op = Op(device, dtype, 1)
    for _ in range(8):
        x = op.view(random_shape(op.rng, 40_000, 4))
        shifts = op.rng.integers(-99, 99, x.ndim) * op.rng.integers(0, 2, x.ndim)
        op.check("roll", (x.ndim, x.shape, shifts.tolist()), x, np.roll(x, shifts, range(x.ndim)), op.out_view(x.shape))
        x = op.view(random_shape(op.rng, 6_000, 4))
        want = np.tile(x, op.rng.integers(1, 5, x.ndim))[..., : None if op.rng.random() < 0.7 else -1]
        op.check("repeat", (x.ndim, x.shape, want.shape), x, want)
        x, mode = op.view(random_shape(op.rng, 30_000, 3)), int(op.rng.choice([0, 1, 2, 3, 4, 4, 4]))
        widths = op.rng.integers(0, 8, (x.ndim, 2)) * op.rng.integers(0, 2, (x.ndim, 1))
        want = np.pad(x, widths, MODES[mode])
        op.check("pad", (mode, x.ndim, x.shape, want.shape, widths[:, 0].tolist()), x, want, value=[None])


@pytest.mark.parametrize(
    ("shape", "dims"),
    [((192, 384), (1, 0)), ((3, 70, 34), (0, 2, 1)), ((2, 2), (1, 0)), ((6, 5, 8), (2, 1, 0)), ((7, 64), (1, 0))],
    ids=str,
)
def test_transposes_of_nibbles_in_whole_blocks_and_not(device, shape, dims):
    op = Op(device, NIBBLE)
    x = op.dense(shape)
    for shifts in (0, 0), (1, 3):
        op.check("permute", (x.ndim, shape, dims), x, x.transpose(dims), shifts=shifts)
    for _ in range(9):
        op.check("permute", (x.ndim, shape, dims), x, x.transpose(dims), op.out_view(x.transpose(dims).shape))


@TYPES
def test_fills_of_random_views(device, dtype):
    op = Op(device, dtype, 2)
    for size in [1, 50, 50_000] * 4:
        y, value = op.view(random_shape(op.rng, size, 3)), op.dense(())
        dest = op.place(y, op.rng.integers(3), output=True)
        op.run("fill", y.ndim, y.shape, strides(y), value.tobytes(), 1, dest)
        assert_same_bits(dest.read(), op.values(np.full(y.shape, value)))


@TYPES
@pytest.mark.parametrize("shape", [(2, 64, 128), (3, 67, 131), (999, 3, 3), (301, 2, 9), (40, 1), (1, 40)], ids=str)
def test_triangles_at_any_alignment_and_in_place(device, dtype, shape):
    op = Op(device, dtype)
    x = op.dense(shape)
    for name, diagonal, shifts in ("triu", 0, (0, 0)), ("tril", 1, (1, 0)), ("triu", -2, (2, 3)), ("tril", -9, (1, 1)):
        want = getattr(np, name)(x, diagonal)
        op.check(name, (x.ndim, shape, diagonal), x, want, shifts=shifts)
        both = op.place(x, shifts[0])
        op.run(name, x.ndim, shape, diagonal, None, None, 1, both, both)
        assert_same_bits(op.values(both.read()), op.values(want))


@TYPES
def test_triangles_of_random_views(device, dtype):
    op = Op(device, dtype, 3)
    views = [op.view((*random_shape(op.rng, 20, 2), *op.rng.integers(1, 40, 2).tolist())) for _ in range(12)]
    for x in *views, op.dense((521, 515)).T:
        name, diagonal = op.rng.choice(["triu", "tril"]), int(op.rng.integers(-20, 20))
        y = op.out_view(x.shape) if x.size < 100_000 else None
        op.check(name, (x.ndim, x.shape, diagonal), x, getattr(np, name)(x, diagonal), y)


@TYPES
@pytest.mark.parametrize(
    ("rows", "widths"),
    [
        (1, [5000, 1, 0, 3001]),
        (99, [65, 65]),
        (50, [64, 32, 128]),
        (700, [1, 1, 1]),
        (300, [3, 1]),
        (7, [2] * 300),
        (1, [9, 70, 3, 500] * 40),
    ],
    ids=lambda value: str(value)[:20],
)
def test_joins_of_long_and_short_rows(device, dtype, rows, widths):
    op = Op(device, dtype)
    for shift in 0, 3:
        op.concat([op.dense((rows, width)) for width in widths], 1, shift=shift)


@TYPES
def test_joins_of_random_views(device, dtype):
    op = Op(device, dtype, 4)
    for count in [2, 3, 5, 40] * 6:
        shape = list(random_shape(op.rng, 4000 // count, 5))
        axis, make = int(op.rng.integers(len(shape))), op.rng.choice([op.dense, op.view])
        extents = op.rng.choice([0, 1, 2, shape[axis]], count if op.rng.random() < 0.6 else 1)
        pieces = [make([*shape[:axis], n, *shape[axis + 1 :]]) for n in np.resize(extents, count).tolist()]
        shape[axis] = sum(x.shape[axis] for x in pieces)
        op.concat(pieces, axis, op.rng.choice([op.dense, op.out_view])(shape), op.rng.integers(2))


def test_a_large_transposed_piece_between_others(device):
    op = Op(device, np.dtype(np.float16))
    small = [op.dense((515, n)) for n in (3, 9, 1, 4)]
    op.concat([*small[:2], op.dense((521, 515)).T, *small[2:]], 1)


@TYPES
@pytest.mark.parametrize("index", [np.int32, np.int64])
@pytest.mark.parametrize(
    ("cache", "new", "axis"),
    [
        ((6, 4, 9, 64), (6, 4, 1, 64), 2),
        ((6, 3, 70, 67), (6, 3, 33, 67), 2),
        ((6, 3, 5, 9), (6, 3, 5, 2), 3),
        ((1, 40, 3, 5), (6, 1, 3, 5), 1),
        ((6, 7), (6, 1), 1),
    ],
    ids=str,
)
def test_windows_at_positions(device, dtype, index, cache, new, axis):
    op = Op(device, dtype, 5)
    most = cache[axis] - new[axis]
    positions = np.array([most, -1, 0, 3, -(2**31), 1], index)
    for make in op.dense, op.out_view:
        x, y = make(new), make(cache)
        source, dest, at = op.place(x), op.place(y, output=True), Placed(positions, device)
        want = dest.read()
        for row in np.flatnonzero(positions >= 0):
            window = (row % cache[0], *[slice(None)] * (axis - 1), slice(positions[row], positions[row] + new[axis]))
            want[window] = op.values(x[row])
        geometry = x.ndim, cache, new, None, strides(x), 0, strides(y), 0
        op.run("write_slice_at", *geometry, 0, axis, kind(positions).value, 1, 1, source, at, dest)
        assert_same_bits(dest.read(), want)
