import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.lib.stride_tricks import as_strided, sliding_window_view

import baracuda

from ..cases import contiguize_case
from ..harness import ONE_PER_WIDTH, SMALL_COPY, Backend, Placed, assert_same_bits, call, random_bits
from ..strategies import random_shape, random_view, shapes, views
from .arrays import packed

pytestmark = pytest.mark.kernels

# Between them these reach every kernel and every way of planning a tile.
VIEWS = {
    "dense": ((40_001,), lambda x: x),
    "reversed": ((40_001,), lambda x: x[::-1]),
    "transpose": ((256, 384), lambda x: x.T),
    "odd-transpose": ((191, 259), lambda x: x.T),
    "reversed-transpose": ((192, 256), lambda x: x[::-1, ::-1].T),
    "gapped-transpose": ((170, 400), lambda x: x[:, ::2].T),
    "sparse-transpose": ((480, 1400), lambda x: x[:, ::20].T),
    "channels-last": ((4, 64, 14, 14), lambda x: x.transpose(0, 2, 3, 1)),
    "to-planes": ((2, 70, 90, 3), lambda x: x.transpose(0, 3, 1, 2)),
    "from-planes": ((2, 3, 70, 90), lambda x: x.transpose(0, 2, 3, 1)),
    "swap-pixels": ((130, 90, 3), lambda x: x.transpose(1, 0, 2)),
    "reverse-channels": ((130, 90, 3), lambda x: x[..., ::-1]),
    "heads": ((2, 65, 5, 128), lambda x: x.transpose(0, 2, 1, 3)),
    "six-axes": ((4, 5, 4, 7, 8, 9), lambda x: x.transpose(5, 2, 0, 4, 1, 3)),
    "eight-axes": ((5, 4, 3, 4, 3, 4, 3, 4), lambda x: x.T),
    "step-two": ((17, 4100), lambda x: x[:, ::2]),
    "short-rows": ((600, 70), lambda x: x[:, 3:68]),
    "long-rows": ((9, 5001), lambda x: x[:, 3:-1]),
    "windows": ((40, 50), lambda x: sliding_window_view(x, (5, 5))),
    "broadcast-row": ((77,), lambda x: np.broadcast_to(x, (500, 77))),
    "broadcast-column": ((500, 1), lambda x: np.broadcast_to(x, (500, 77))),
    "broadcast-one": ((1,), lambda x: np.broadcast_to(x, (40_001,))),
}


@pytest.mark.parametrize("dtype", ONE_PER_WIDTH, ids=str)
@pytest.mark.parametrize("shift", [0, 1])
@pytest.mark.parametrize("name", VIEWS)
def test_named_views(backend, name, dtype, shift):
    shape, view = VIEWS[name]
    x = view(random_bits(shape, dtype))
    assert x.size >= SMALL_COPY
    backend.check(contiguize_case(x), shift=shift, out_shift=3 * shift)


@given(views(st.sampled_from(ONE_PER_WIDTH)), st.integers(0, 3))
def test_small_views(backend, x, shift):
    backend.check(contiguize_case(x), shift=shift)


@pytest.mark.parametrize("seed", range(12))
def test_views_large_enough_for_tiles(backend, seed):
    rng = np.random.default_rng(seed)
    for _ in range(25):
        x = random_view(rng, random_shape(rng, rng.choice([50_000, 200_000])), rng.choice(ONE_PER_WIDTH))
        backend.check(contiguize_case(x), shift=rng.choice([0, 0, 1, 6]), out_shift=rng.choice([0, 0, 0, 1, 4]))


@pytest.mark.parametrize("dtype", ONE_PER_WIDTH, ids=str)
@pytest.mark.parametrize(("source_shift", "dest_shift"), [(0, 0), (1, 0), (0, 2), (4, 4), (8, 3)])
def test_typed_symbols_take_any_byte_address_and_an_offset(device, dtype, source_shift, dest_shift):
    base = random_bits((310, 110), dtype)
    want = base[::-1, 2:].T.copy()
    source, dest = Placed(base, device, source_shift), Placed(want, device, dest_shift, output=True)
    arguments = dest, source, want.shape, (1, -110), 309 * 110 + 2, 2
    assert call(device, f"contiguize_b{dtype.itemsize}_can_implement", None, None, *arguments[2:]) == 0
    assert call(device, f"contiguize_b{dtype.itemsize}_run", *arguments, None) == 0
    assert_same_bits(dest.read(), want)


def check_nibbles(device, shape, strides, lead):
    reaches = [(n - 1) * stride for n, stride in zip(shape, strides, strict=True)]
    offset = lead - sum(min(reach, 0) for reach in reaches)
    nibbles = random_bits(lead + sum(map(abs, reaches)) + 1, np.uint8) & 15
    want = packed(as_strided(nibbles[offset:], shape, strides))
    source, dest = Placed(packed(nibbles), device, 1), Placed(want, device, 1, output=True)
    assert call(device, "contiguize_nibble_run", dest, source, shape, strides, offset, len(shape), None) == 0
    assert_same_bits(dest.read(), want)


@given(st.data())
def test_nibbles_with_any_strides(device, data):
    shape = data.draw(shapes(min_rank=1, min_extent=1, max_size=500))
    check_nibbles(device, shape, [data.draw(st.integers(-40, 40)) for _ in shape], data.draw(st.integers(0, 3)))


@pytest.mark.parametrize("lead", [0, 1, 2])
@pytest.mark.parametrize(
    ("shape", "strides"),
    [((4001,), (1,)), ((3, 5, 2), (10, 2, 1)), ((70, 300), (-402, 1)), ((70, 300), (401, 1)), ((99, 201), (1, 99))],
    ids=str,
)
def test_nibbles_in_whole_bytes_and_not(device, shape, strides, lead):
    check_nibbles(device, shape, strides, lead)


def test_nibbles_through_the_plan_and_the_function(device):
    nibbles = np.arange(15, dtype=np.uint8)
    buffer = baracuda.asarray(packed(nibbles), device).buffer
    x = baracuda.Tensor(buffer, (3, 5), baracuda.ElementKind.S4)
    assert_same_bits(baracuda.contiguous(x.T).numpy(), packed(nibbles.reshape(3, 5).T))
    plan = baracuda.ContiguizePlan.select(None, baracuda.ContiguizeDescriptor((3,), (-5,), 13, x.dtype))
    dest = baracuda.empty(3, baracuda.ElementKind.U4, device)
    plan.run(None, None, baracuda.ContiguizeArgs(x[0, :3], dest))
    assert dest.numpy().tolist() == [0x8D, 0x03]


@pytest.mark.gpu
@pytest.mark.parametrize("seed", range(8))
def test_views_large_enough_for_the_largest_tiles(seed):
    rng = np.random.default_rng(seed)
    for dtype in ONE_PER_WIDTH:
        x = random_view(rng, random_shape(rng, 2**24 // dtype.itemsize), dtype)
        Backend("cuda").check(contiguize_case(x), shift=rng.choice([0, 1]))
