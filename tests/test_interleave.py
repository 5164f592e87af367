"""repeat_interleave."""

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import baracuda as b

from .cases.spread import interleave_case, small_counts
from .frameworks import on
from .harness import ONE_PER_WIDTH, Placed, assert_same_bits, random_bits
from .strategies import INDEX_DTYPES, OUT_VIEWS, views

pytestmark = pytest.mark.kernels


@given(st.data())
def test_views(backend, data):
    x = data.draw(views(st.sampled_from(ONE_PER_WIDTH), max_size=1000))
    axis = data.draw(st.sampled_from([None, *range(x.ndim)]))
    length, shift = x.size if axis is None else x.shape[axis], data.draw(st.integers(0, 3))
    counts = small_counts(2 * length, data.draw(INDEX_DTYPES))
    for repeats in [data.draw(st.integers(0, 3)), data.draw(st.sampled_from([counts[::-2], np.array([2])]))]:
        backend.check(interleave_case(x, repeats, axis), shift, shift % 2, data.draw(OUT_VIEWS))


def lumps(length, places, count):
    counts = np.zeros(length, np.int32)
    counts[places] = count
    return counts


COUNTS = {
    "small": small_counts(20_001),
    "one-block": small_counts(8192, np.int32),
    "first": lumps(9000, 0, 5001),
    "last": lumps(9000, -1, 5001),
    "sparse": lumps(40_000, slice(7, None, 1999), 3),
    "zipf": np.random.default_rng(0).zipf(2, 3000) - 1,
    "none": np.zeros(9000, np.int64),
}


@pytest.mark.parametrize("name", COUNTS)
def test_any_spread_of_counts(backend, name):
    counts = COUNTS[name]
    backend.check(interleave_case(random_bits(counts.shape, np.float16), counts, 0), out_shift=1)
    got = b.repeat_interleave(b.asarray(counts, backend.device))
    assert_same_bits(got.numpy(), np.repeat(np.arange(len(counts), dtype=counts.dtype), counts))


@pytest.mark.parametrize("shape", [(1, 50, 256), (3, 40, 1001), (70, 33, 1), (2, 300, 3)], ids=str)
def test_rows(backend, shape):
    backend.check(interleave_case(random_bits(shape, np.float16), small_counts(shape[1]), 1))


def test_every_axis_in_use(backend):
    for axis in (None, 3):
        backend.check(interleave_case(random_bits((3, 2, 3, 2, 2, 2, 2, 3), np.uint8).T, 3, axis))


@pytest.mark.parametrize("dim", [None, 0, 4, -1])
def test_the_function(device, dim):
    x = torch.arange(2**10, device=device).view((2,) * 10).transpose(0, 7)
    counts = torch.from_numpy(small_counts(2**10 if dim is None else 2, seed=3)).to(device)
    for repeats in (2, counts, counts.new_tensor(3), counts.new_tensor([0])):
        want = torch.repeat_interleave(x, repeats, dim)
        for options in ({}, {"output_size": want.shape[dim or 0]}, {"out": torch.empty_like(want)}):
            torch.testing.assert_close(b.repeat_interleave(x, repeats, dim, **options), want, rtol=0, atol=0)


@pytest.mark.parametrize("shape", [(5, 3), (5, 4), (5, 1)], ids=str)
@pytest.mark.parametrize("repeats", [3, [1, 0, 3, 2, 1]], ids=str)
def test_packed_elements(device, shape, repeats):
    x = random_bits(shape, np.uint8) % 16
    packed = b.cast(b.asarray(x.T.copy(), device), b.ElementKind.U4).permute(1, 0)
    got = b.repeat_interleave(packed, repeats if repeats == 3 else b.asarray(np.array(repeats), device), 0)
    assert_same_bits(b.cast(got, "uint8").numpy(), np.repeat(x, repeats, 0))


@pytest.mark.parametrize("width", [1, 40])
@pytest.mark.parametrize(
    ("bad", "message"),
    [([-5], "count -5"), ([0], "output_size"), ([999], "output_size"), ([2**62] * 4, "output_size")],
    ids=str,
)
def test_bad_counts_stay_within_the_arrays(device, width, bad, message):
    counts = np.ones(9000, np.int64)
    counts[8500 : 8500 + len(bad)] = bad
    x, y = (Placed(np.ones((9000, width), np.float32), device, output=output) for output in (False, True))

    def attempt_and_wait():
        b.repeat_interleave(x.tensor, b.asarray(counts, device), 0, out=y.tensor)
        b.current_stream(device).synchronize()

    with pytest.raises(b.InvalidProblem, match=message):
        attempt_and_wait()
    assert set(np.unique(y.read().view(np.uint32))) <= {0x3F800000, 0xA5A5A5A5}


@pytest.mark.parametrize(
    ("attempt", "error", "message"),
    [
        (lambda x, n: b.repeat_interleave(x, -1), b.InvalidProblem, "repeats is -1"),
        (lambda x, n: b.repeat_interleave(x, 1.5), b.InvalidProblem, "must be an integer"),
        (lambda x, n: b.repeat_interleave(x, 2, output_size=5), b.InvalidProblem, "output_size is 5"),
        (lambda x, n: b.repeat_interleave(x, 2**60), b.InvalidProblem, r"2\^56"),
        (lambda x, n: b.repeat_interleave(x, 2, 1), b.InvalidProblem, "dim is 1"),
        (lambda x, n: b.repeat_interleave(x, n), b.InvalidProblem, "2 counts, and must have 1 or 3"),
        (lambda x, n: b.repeat_interleave(x, n[None]), b.InvalidProblem, "rank 0 or 1"),
        (lambda x, n: b.repeat_interleave(x, x), b.Unsupported, "repeats has the dtype float32"),
        (lambda x, n: b.repeat_interleave(n, dim=0), b.InvalidProblem, "no repeats"),
        (lambda x, n: b.repeat_interleave(n[:0], output_size=2), b.InvalidProblem, "nothing to repeat"),
    ],
)
def test_refusals(device, attempt, error, message):
    with pytest.raises(error, match=message):
        attempt(on(device, [1, 2, 3], np.float32), on(device, [1, 2], np.int64))
