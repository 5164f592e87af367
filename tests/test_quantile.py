"""Medians and quantiles."""

import warnings

import ml_dtypes
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import baracuda as b

from .cases import extremes, median_case, moderate, quantile_case
from .frameworks import CURRENT_TORCH, to_numpy, to_torch
from .harness import FLOATS, ONE_PER_KEY_WIDTH, REALS, Placed, assert_same_bits, call, random_bits, with_special_row
from .strategies import INDEX_DTYPES, OUT_VIEWS, shapes, views

pytestmark = pytest.mark.kernels

INTERPOLATIONS = ["linear", "lower", "higher", "midpoint", "nearest"]
ONE_FLOAT_PER_WIDTH = [np.dtype(t) for t in (ml_dtypes.float8_e4m3fn, np.float16, np.float32, np.float64)]


def nan_laden(batch, row_len, dtype):
    """Rows with no NaN, one at either end, a few, many and nothing else."""
    x = moderate((batch, row_len), dtype, np.resize([0, 0, 0, 0.02, 0.6, 1], batch)[:, None])
    x[1::6, 0] = x[2::6, -1] = np.nan
    return x


@pytest.mark.parametrize("dtype", REALS, ids=str)
@pytest.mark.parametrize("row_len", [14, 1501])
def test_medians_of_every_dtype_on_all_bit_patterns(backend, dtype, row_len):
    x = with_special_row(random_bits((4, row_len), dtype))
    backend.check(median_case(x, index=np.int64))
    backend.check(median_case(x, skip_nan=True))


@pytest.mark.parametrize("dtype", REALS, ids=str)
@pytest.mark.parametrize("interpolation", INTERPOLATIONS)
def test_quantiles_of_every_dtype(backend, dtype, interpolation):
    x = moderate((4, 10), dtype, 0.1)
    backend.check(quantile_case(x, 0.5, -1, interpolation))  # by selection, halfway between two ranks
    backend.check(quantile_case(x, [0, 0.1, 0.5, 0.83, 1], -1, interpolation, skip_nan=True))  # by sorting


# The count takes several rows to a block up to 16 KB, and splits a row from 128 KB.
@pytest.mark.parametrize("dtype", ONE_FLOAT_PER_WIDTH, ids=str)
@pytest.mark.parametrize(
    ("batch", "row_bytes"),
    [(2501, 8), (1100, 24), (700, 104), (9, 16384), (7, 16392), (6, 131064), (6, 131072), (6, 400_008)],
)
def test_every_way_of_counting_nans(backend, dtype, batch, row_bytes):
    x = nan_laden(batch, row_bytes // dtype.itemsize, dtype)
    backend.check(median_case(x, skip_nan=True), shift=batch % 4)
    backend.check(median_case(x), shift=1)


def test_a_row_in_more_parts_than_a_block_has_threads(device):
    x = np.random.default_rng(0).standard_normal(2_200_001)
    x[x > 1] = np.nan
    numbers = x[x <= 1]
    rank = (len(numbers) - 1) // 2
    assert b.nanmedian(b.asarray(x, device)).numpy() == np.partition(numbers, rank)[rank]


@pytest.mark.parametrize("row_len", [1, 2, 1024, 1025, 4096, 4097])
@pytest.mark.parametrize("count", [1, 2, 4, 5, 64, 65, 130])
def test_on_both_sides_of_selecting_and_sorting(backend, row_len, count):
    q = np.linspace(1, 0, count).tolist()
    x = nan_laden(6, row_len, np.float32)
    backend.check(quantile_case(x, q, skip_nan=True))
    backend.check(quantile_case(x, q, interpolation="nearest"))
    backend.check(quantile_case(moderate((3, row_len), np.int16), q))


@pytest.mark.parametrize("dtype", ONE_PER_KEY_WIDTH, ids=str)
def test_neighbouring_ranks_that_are_far_apart_in_long_rows(backend, dtype):
    n = 80_000
    halves = np.random.default_rng(0).permutation(n) < n // 2
    x = np.array([np.where(halves, -3, 100), np.where(halves, moderate(n, np.int8) / 64, 90), np.full(n, 7)])
    backend.check(quantile_case(x.astype(dtype), [0.5, 0.25, 1], interpolation="midpoint"))


@pytest.mark.parametrize("dtype", [np.float32, np.int32])
@pytest.mark.parametrize("row_len", [9, 1100])
@pytest.mark.parametrize("interpolation", ["linear", "higher"])
def test_q_on_the_device(backend, dtype, row_len, interpolation):
    x = moderate((3, row_len), dtype, 0.001)
    for q in [
        np.array(0.3),
        np.array([1.5], np.float16),
        np.array([0.9, 0, np.nan, 0, -0.1, 0, 1], np.float32)[::-2],
        np.linspace(0, 1, 70).astype(ml_dtypes.bfloat16),
    ]:
        backend.check(quantile_case(x, q, -1, interpolation))


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize("q", [0.5, [0, 0.25, 0.5, 0.75, 1]], ids=["selected", "sorted"])
def test_infinities_overflow_and_subnormals(backend, dtype, q):
    facts, (lowest, highest) = ml_dtypes.finfo(dtype), extremes(dtype).astype(np.float64)
    big, tiny = float(facts.max), float(facts.smallest_subnormal)
    pairs = [(lowest, 0), (0, highest), (lowest, highest), (highest, highest), (lowest, lowest), (-big, big)]
    pairs += [(big / 2, big), (-0.0, 0.0), (0, tiny), (tiny, 2 * tiny), (-3 * tiny, -tiny), (-1, 1)]
    backend.check(quantile_case(np.array(pairs).astype(dtype), q))


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2], ids=str)
def test_rounding_between_any_two_elements(backend, dtype):
    backend.check(quantile_case(random_bits((300, 2), dtype), [0.125, 0.5, 0.7]))


@pytest.mark.parametrize("dtype", [np.int64, np.uint64, np.int8], ids=str)
def test_integers_give_float64(device, dtype):
    x = extremes(np.dtype(dtype))
    want = np.quantile(x.astype(np.float64), [0, 0.5, 1])
    assert_same_bits(b.quantile(b.asarray(x, device), [0, 0.5, 1]).numpy(), want)


@given(st.data())
def test_median_along_any_axis_of_any_view(backend, data):
    x = data.draw(views(st.sampled_from(REALS), min_rank=1, min_extent=1))
    case = median_case(
        x, data.draw(st.integers(-x.ndim, x.ndim - 1)), data.draw(st.booleans()), data.draw(INDEX_DTYPES)
    )
    backend.check(case, out_view=data.draw(OUT_VIEWS))


@given(st.data())
def test_quantile_along_any_axis_of_any_view(backend, data):
    shape = data.draw(shapes(min_rank=1, min_extent=1, max_size=200))
    x = data.draw(OUT_VIEWS)(moderate(shape, data.draw(st.sampled_from(REALS)), 0.05))
    fraction = st.floats(0, 1, width=16)
    q, axis = data.draw(fraction | st.lists(fraction, max_size=6)), data.draw(st.integers(-x.ndim, x.ndim - 1))
    case = quantile_case(x, q, axis, data.draw(st.sampled_from(INTERPOLATIONS)), data.draw(st.booleans()))
    backend.check(case, out_view=data.draw(OUT_VIEWS))


@pytest.mark.parametrize("interpolation", INTERPOLATIONS)
@pytest.mark.parametrize("name", ["quantile", "nanquantile"])
@pytest.mark.parametrize("row_len", [101, 3001])
def test_against_numpy_and_pytorch(device, name, interpolation, row_len):
    x = np.random.default_rng(0).random((6, row_len)) + 1 + nan_laden(6, row_len, np.float64) * 0
    for q in ([0.29, 0.1], np.linspace(0, 1, 101).tolist()):  # Many of these land on a rank, or just miss it.
        got = getattr(b, name)(b.asarray(x, device), q, 1, interpolation=interpolation).numpy()
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # a row of NaN
            np.testing.assert_allclose(got, getattr(np, name)(x, q, 1, method=interpolation), rtol=2**-51)
        if not CURRENT_TORCH:  # It rounds the position to float32.
            continue
        single, fractions = torch.from_numpy(x).float(), torch.tensor(q)
        got = getattr(b, name)(single.to(device), fractions.to(device), 1, interpolation=interpolation)
        want = getattr(torch, name)(single, fractions, 1, interpolation=interpolation)
        np.testing.assert_allclose(to_numpy(got), want.numpy(), rtol=2**-23)


@pytest.mark.gpu
@pytest.mark.parametrize("dtype", [*FLOATS, np.dtype(np.int64)], ids=str)
def test_both_libraries_give_the_same_bits(dtype):
    x = random_bits((2000, 7), dtype)
    for q in (0.37, np.random.default_rng(0).random(9)):
        assert_same_bits(b.nanquantile(b.asarray(x, "cuda"), q, 1).numpy(), b.nanquantile(x, q, 1))


@given(st.integers(1, 2**24), st.integers(1, 3000), st.integers(1, 8), st.data())
def test_a_workspace_serves_every_smaller_problem(device, batch, row_len, count, data):
    def size(batch, row_len, count):
        q = count, [0.5] * count, 0, 0
        return call(device, "quantile_workspace_size", 2, 2, [batch, row_len], 1, *q, 0, 0, None, None, 1)

    smaller = (data.draw(st.just(n) | st.integers(1, n)) for n in (batch, row_len, count))
    assert 0 < size(*smaller) <= size(batch, row_len, count)


@pytest.mark.parametrize("layout", [lambda x: x, lambda x: x.T, lambda x: x[:, ::2], lambda x: x[1, ::3, 2]])
def test_with_no_dim_all_elements_are_one_row(device, layout):
    x = layout(moderate((5, 40, 9), np.float32, 0.1))
    tensor, flat = Placed(x, device).tensor, x.reshape(-1)
    for skip_nan, median, quantile in [(False, b.median, b.quantile), (True, b.nanmedian, b.nanquantile)]:
        assert_same_bits(median(tensor).numpy(), median_case(flat, skip_nan=skip_nan).expected[0])
        want = quantile_case(flat, [0.2, 0.9], skip_nan=skip_nan).expected[0]
        assert_same_bits(quantile(tensor, [0.2, 0.9]).numpy(), want)
        out = b.empty((4, *[1] * x.ndim), np.float32, device)[::2]
        assert quantile(tensor, [0.2, 0.9], keepdim=True, out=out) is out
        assert_same_bits(out.numpy().reshape(2), want)


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_the_median_of_nothing_is_nan(device, dtype):
    for median in (b.median, b.nanmedian):
        result = to_numpy(median(to_torch(np.zeros((3, 0), dtype), device)))
        assert (result.shape, result.dtype, np.isnan(result)) == ((), dtype, True)
