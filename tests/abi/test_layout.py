"""Every typed layout symbol that copies bits, against NumPy on random views."""

import re
from collections import defaultdict

import numpy as np
import pytest

import baracuda

from ..harness import Placed, assert_same_bits, random_bits
from ..strategies import random_view
from .symbols import poisoned, scattered, strides
from .typed import DTYPES, LAYOUT, call_by_name

pytestmark = pytest.mark.kernels

TYPES = DTYPES | {f"b{width}": np.dtype(f"u{width}") for width in (1, 2, 4, 8)} | {"b16": np.dtype("c16")}
TYPES |= dict.fromkeys(["nibble", "nibble_unaligned"], np.dtype("u1"))
SUMS = re.compile("(repeat|pad_(?!constant).*)_backward")
TYPED = {
    found[1]: (found[2], found[3], bool(found[4]))
    for name in LAYOUT
    if (found := re.fullmatch(rf"((\w+?)_({'|'.join(TYPES)})(_strided)?)_run", name)) and not SUMS.fullmatch(found[2])
}


class Call:
    """One call of a symbol, on a shape of one rank."""

    def __init__(self, device, name, rank):
        self.device, self.name, self.rank = device, name, rank
        self.op, self.type, self.strided = TYPED[name]
        self.dtype, self.rng = TYPES[self.type], np.random.default_rng(rank)
        self.shape = self.rng.integers(1, 4 if rank > 4 else 8, rank)
        self.given, self.inputs, self.outputs = {"rank": rank}, [], []
        # Symbols that ask less of their pointers than the alignment of an element get no more.
        self.shift = rank % 2 * (1 if self.op == "contiguize" else 8 * (name == "write_slice_b16"))

    def integers(self, low, high):
        return self.rng.integers(low, high, self.rank)

    def reads(self, name, shape, stride_name=None):
        """With no parameter for its strides, an operand is dense."""
        shape = tuple(shape)
        x = random_view(self.rng, shape, self.dtype) if stride_name else random_bits(shape, self.dtype)
        self.given[stride_name] = strides(x)
        return self.passes(name, x)

    def passes(self, name, x):
        self.inputs.append(Placed(x, self.device, self.shift))
        self.given[name] = self.inputs[-1] if x.size else None
        return x

    def writes(self, name, want, stride_name=None):
        want = np.array(want, order="C")
        like = scattered(want) if stride_name else want
        self.outputs.append((Placed(like, self.device, self.shift, output=True), want))
        self.given |= {name: self.outputs[-1][0] if want.size else None, stride_name: strides(like)}

    def value(self):
        """Return a random element, and pass it as the symbol's scalar."""
        value = random_bits((), self.dtype, self.rank)
        as_bits = self.type in ("f16", "bf16", "fp8e4m3")
        if not as_bits and np.isnan(value):  # Its payload might not survive being a Python float.
            value[...] = -0.0
        self.given["value"] = (value.view(f"u{value.itemsize}") if as_bits else value).item()
        return value

    def check(self, **given):
        given = self.given | {name: np.asarray(x).tolist() for name, x in given.items()}
        pointers = [name for name, kind in LAYOUT[f"{self.name}_run"].items() if "void" in kind]
        baracuda.current_stream(self.device).synchronize()
        assert call_by_name(self.device, f"{self.name}_can_implement", given | dict.fromkeys(pointers)) == 0
        assert call_by_name(self.device, f"{self.name}_run", given) == 0
        for placed, want in self.outputs:
            assert_same_bits(placed.read(), want)
        for placed in self.inputs:
            placed.assert_untouched()


def flip(c):
    x, mask = c.reads("x", c.shape, "stride_x"), c.integers(-1, 2) * 7
    c.writes("y", np.flip(x, np.flatnonzero(mask)), "stride_y")
    c.check(numel=x.size, shape=c.shape, flip_axes=mask)


def roll(c):
    x, shifts = c.reads("x", c.shape, "stride_x"), c.rng.choice([*range(-9, 10), -(2**31), 2**31 - 1], c.rank)
    c.writes("y", np.roll(x, shifts, range(c.rank)) if c.rank else x, "stride_y")
    c.check(numel=x.size, shape=c.shape, shifts=shifts)


def permute(c):
    x, dims = c.reads("x", c.shape, "stride_x"), c.rng.permutation(c.rank)
    c.writes("y", x.transpose(dims), "stride_y")
    c.check(input_numel=x.size, input_shape=c.shape, dims=dims)


def repeat(c):
    x, shape = c.reads("x", c.shape, "stride_x"), c.integers(1, 2 * c.shape + 2)
    c.writes("y", np.tile(x, -(-shape // c.shape))[(*map(slice, shape), ...)], "stride_y")
    c.check(output_numel=shape.prod(), input_shape=c.shape, output_shape=shape)


def cut(c):
    axis = c.rng.integers(c.rank)
    split = [0, c.shape[axis], c.shape[axis] // 2][c.rank % 3]
    return axis, split, {"output_numel": c.shape.prod(), "output_shape": c.shape}


def concat2(c):
    axis, split, sizes = cut(c)
    a, b = (
        c.reads(name, part.shape, f"stride_{name}")
        for name, part in zip("ab", np.split(np.empty(c.shape), [split], axis), strict=True)
    )
    c.writes("y", np.concatenate([a, b], axis), "stride_y")
    c.check(concat_dim=axis, split_offset=split, **sizes)


def concat2_backward(c):
    axis, split, sizes = cut(c)
    for name, part in zip(["da", "db"], np.split(c.reads("dy", c.shape, "stride_dy"), [split], axis), strict=True):
        c.writes(name, part, f"stride_{name}")
    c.check(concat_dim=axis, split_offset=split, **sizes)


def padded(x, low, shape, mode, **options):
    """Either side may be negative."""
    if not x.ndim:
        return x
    wide = np.pad(x, np.maximum(np.transpose([low, shape - x.shape - low]), 0), mode, **options)
    return wide[tuple(map(slice, np.maximum(-low, 0), np.maximum(-low, 0) + shape))]


def pad(c):
    reach = 1 if c.rank > 4 else 9
    x, low = c.reads("x", c.shape, "stride_x"), c.integers(1 - c.shape, reach + 1)
    shape = np.maximum(c.shape + low + c.integers(-2, reach + 1), 1)
    mode = c.op.removeprefix("pad_")
    bits = f"u{x.itemsize}"
    options = {"constant_values": c.value().view(bits)} if mode == "constant" else {}
    want = padded(x.view(bits), low, shape, {"replicate": "edge", "circular": "wrap"}.get(mode, mode), **options)
    c.writes("y", want.view(x.dtype), "stride_y")
    c.check(output_numel=shape.prod(), input_shape=c.shape, output_shape=shape, pad_low=low)


def pad_constant_backward(c):
    low = c.integers(1 - c.shape, 3)
    dy = c.reads("dy", c.shape + low, "stride_dy")
    c.writes("dx", padded(dy.view(f"u{dy.itemsize}"), -low, c.shape, "constant").view(dy.dtype), "stride_dx")
    c.check(input_numel=c.shape.prod(), input_shape=c.shape, pad_low=low)


def fill(c):
    c.writes("y", np.broadcast_to(c.value(), c.shape), "stride_y" * c.strided)
    c.check(numel=c.shape.prod(), shape=c.shape)


def triangle(c):
    x = c.reads("input", c.shape, "stride_x" * c.strided)
    diagonal = {5: -(2**31), 6: 2**31 - 1}.get(c.rank, c.rng.integers(-2, 3))
    rows, columns = np.indices(x.shape[-2:])
    kept = columns - rows >= diagonal if c.op == "triu" else columns - rows <= diagonal
    c.writes("output", np.where(kept, x.view(f"u{x.itemsize}"), 0).view(x.dtype), "stride_y" * c.strided)
    c.check(shape=c.shape, diagonal=diagonal)


def packed(nibbles, spare):
    """`spare` fills a last byte's unused half."""
    flat = np.append(nibbles, np.full(nibbles.size % 2, spare, np.uint8))
    return flat[::2] & 15 | flat[1::2] << 4


def contiguize(c):
    stored = random_bits(2 * c.shape.prod() * 3 + 1, c.dtype)
    order = c.rng.permutation(c.rank)
    places = np.arange(3, 3 + 2 * c.shape.prod(), 2).reshape(c.shape[order]).transpose(np.argsort(order))
    places = np.flip(places, range(0, c.rank, 2)) if c.rank else places
    c.passes("source", packed(stored, 0) if c.type == "nibble" else stored)
    c.writes("dest", packed(stored[places], 0) if c.type == "nibble" else stored[places])
    steps = np.array(strides(places), int) * 2  # The places rise by 2.
    c.check(shape=c.shape, source_strides=steps, source_offset=places.flat[0])


def write_slice(c):
    start = c.integers(0, 2 if c.rank > 4 else 4)
    shape = c.shape + start + c.integers(0, 2)
    source, want = random_bits(c.shape, c.dtype), poisoned(shape, c.dtype)
    unaligned = c.type == "nibble_unaligned"
    if unaligned:
        want = np.resize(np.array([want.flat[0] & 15, want.flat[0] >> 4]), shape)
    want[tuple(map(slice, start, start + c.shape))] = source
    c.passes("source", packed(source, 15) if unaligned else source)
    c.writes("dest", packed(want, poisoned((), np.uint8) >> 4) if unaligned else want)
    names = list(LAYOUT[f"{c.name}_run"])[2:7]  # which for nibble speak of bytes
    c.check(**dict(zip(names, [source.size, c.rank, shape, c.shape, start], strict=True)))


CHECKS = {check.__name__: check for check in (flip, roll, permute, repeat, concat2, concat2_backward, fill)}
CHECKS |= {check.__name__: check for check in (pad_constant_backward, contiguize, write_slice)}
CHECKS |= {f"pad_{mode}": pad for mode in ("constant", "reflect", "replicate", "circular")}
CHECKS |= {"triu": triangle, "tril": triangle}
LEAST_RANK = defaultdict(int, concat2=1, concat2_backward=1, write_slice=1, triu=2, tril=2)


@pytest.mark.parametrize("name", TYPED)
def test_a_typed_symbol_at_every_rank(device, name):
    op, element, _ = TYPED[name]
    for rank in range(max(LEAST_RANK[op], element == "nibble"), 9):
        CHECKS[op](Call(device, name, rank))


def test_every_op_has_its_symbols():
    assert {op for op, _, _ in TYPED.values()} == set(CHECKS)
    assert len(TYPED) == 119
