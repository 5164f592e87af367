import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ..cases import PAD_MODES, pad_case, padded
from ..harness import ONE_PER_WIDTH, REALS, SMALL_COPY, Placed, assert_same_bits, call, random_bits
from ..strategies import LAYOUTS, OUT_VIEWS, random_shape, random_view, views

pytestmark = pytest.mark.kernels

# shape, low, high
GEOMETRIES = {
    "images": ((9, 64, 64), (0, 1, 1), (0, 1, 1)),
    "odd-images": ((15, 45, 51), (0, 3, 2), (0, 1, 4)),
    "tiny-images": ((500, 7, 7), (0, 1, 1), (0, 1, 1)),
    "pixels": ((160, 70, 3), (2, 2, 0), (2, 2, 0)),
    "long-pixel-rows": ((9, 1100, 3), (2, 2, 0), (1, 3, 0)),
    "channels-last": ((4, 15, 15, 32), (0, 1, 1, 0), (0, 1, 1, 0)),
    "volume": ((50, 21, 22), (1, 2, 3), (3, 2, 1)),
    "longest-table": ((30, 1080), (1, 4), (1, 4)),
    "long-rows": ((31, 1081), (1, 5), (0, 3)),
    "signal": ((40_001,), (100,), (7,)),
    "aligned": ((140, 256), (0, 16), (3, 32)),
    "wider-than-the-axis": ((5, 7), (160, 145), (33, 71)),
    "long-and-wide": ((3, 1), (0, 9001), (2, 3000)),
    "crop-and-pad": ((300, 130), (-3, 5), (4, -7)),
    "crop-only": ((300, 130), (-3, -5), (-4, -7)),
    "crop-past-the-end": ((9, 10), (-12, 3), (400, 90)),
}


@pytest.mark.parametrize("dtype", ONE_PER_WIDTH, ids=str)
@pytest.mark.parametrize("mode", PAD_MODES)
@pytest.mark.parametrize("name", GEOMETRIES)
def test_named_geometries(backend, name, mode, dtype):
    shape, low, high = GEOMETRIES[name]
    odd = len(name + mode) % 2
    case = pad_case(random_bits(shape, dtype), low, high, mode, 3)
    assert case.expected[0].size >= SMALL_COPY
    backend.check(case, shift=odd, out_shift=odd)


@given(st.data())
def test_small_views(backend, data):
    mode = data.draw(st.sampled_from(list(PAD_MODES)))
    x = data.draw(views(st.sampled_from(REALS), max_rank=4, max_size=200, min_extent=int(mode != "constant")))
    low = [data.draw(st.integers(-n, 5)) for n in x.shape]
    high = [data.draw(st.integers(-(n + min(a, 0)), 5)) for n, a in zip(x.shape, low, strict=True)]
    backend.check(pad_case(x, low, high, mode, 1), out_view=data.draw(OUT_VIEWS))


@pytest.mark.parametrize("seed", range(12))
def test_views_large_enough_for_tiles(backend, seed):
    rng = np.random.default_rng(seed)
    for _ in range(25):
        shape, dtype = random_shape(rng, 50_000, max_rank=4), rng.choice(ONE_PER_WIDTH)
        x = random_view(rng, shape, dtype) if rng.random() < 0.5 else random_bits(shape, dtype)
        low, high = (rng.choice([0, 0, 0, 1, 2, 4, -1], x.ndim) * (np.array(shape) > 2) for _ in range(2))
        case = pad_case(x, low.tolist(), high.tolist(), rng.choice(list(PAD_MODES)), 5)
        out_view = LAYOUTS[rng.choice([0, 0, 0, 0, 1, 2, 3])]
        backend.check(case, shift=rng.choice([0, 0, 1, 6]), out_shift=rng.choice([0, 0, 1]), out_view=out_view)


@pytest.mark.parametrize("shape", [(0,), (0, 5), (150, 0), (0, 0, 0)], ids=str)
def test_constant_padding_of_an_empty_input(backend, shape):
    backend.check(pad_case(np.empty(shape, np.float32), [20] * len(shape), [41] * len(shape), "constant", -2.5))


@pytest.mark.parametrize("mode", ["constant", "reflect", "replicate", "circular"])
@pytest.mark.parametrize(("name", "dtype"), [("f16", "f2"), ("bf16", ml_dtypes.bfloat16), ("f32", "f4"), ("f64", "f8")])
def test_typed_symbols(device, mode, name, dtype):
    x = random_bits((4, 3), dtype).T
    want = padded(x, (4, -1), (1, 9), mode, 0.1)
    fill = np.array(0.1, dtype)
    value = [int(fill.view(np.uint16)) if fill.itemsize == 2 else 0.1] * (mode == "constant")
    source, y = Placed(x, device), Placed(want.copy(), device, output=True)
    problem = want.size, 2, x.shape, want.shape, (4, -1), (1, 3), (want.shape[1], 1)
    assert call(device, f"pad_{mode}_{name}_can_implement", *problem, None, None, *value) == 0
    assert call(device, f"pad_{mode}_{name}_run", *problem, source, y, *value, None, 0, None) == 0
    assert_same_bits(y.read(), want)
