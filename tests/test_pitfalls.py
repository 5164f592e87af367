"""Faults that users have met in similar libraries, each with its right answer.

Those about streams are in test_streams.py, about overlap in test_bad_input.py, and about size in test_huge.py.
"""

import numpy as np
import pytest

import baracuda as b

from .frameworks import lists, on
from .harness import Placed, assert_same_bits


@pytest.mark.parametrize("tiles", [1, 100, 300])
def test_every_nan_sorts_last_whatever_its_sign(device, tiles):
    row = np.array([2, -np.nan, -np.inf, np.nan, 1], np.float32)
    want = np.concatenate([np.repeat(row[[2, 4, 0]], tiles), np.tile(row[[1, 3]], tiles)])
    assert_same_bits(b.sort(on(device, np.tile(row, tiles))).values.numpy(), want)


def test_signed_zeros_tie_and_keep_their_signs(device):
    values, indices = b.sort(on(device, [0.0, 1, -0.0, -1, 0.0, -0.0]))
    assert indices.numpy().tolist() == [3, 0, 2, 4, 5, 1]
    assert_same_bits(values.numpy(), np.array([-1, 0.0, -0.0, 0.0, -0.0, 1], np.float32))


def test_a_descending_sort_keeps_ties_in_order(device):
    assert b.argsort(on(device, [4, 9, 4, 9, 1, 4], np.int32), descending=True).numpy().tolist() == [1, 3, 0, 2, 5, 4]


@pytest.mark.parametrize("n", [1025, 8193, 50021])
def test_rows_too_long_for_shared_memory(device, n):
    falling = np.arange(n)[::-1]
    assert np.array_equal(b.argsort(on(device, falling)).numpy(), falling)


@pytest.mark.parametrize("dim", [0, -1])
def test_rank_zero(device, dim):
    x = on(device, 6.5)
    values, indices = b.sort(x, dim)
    assert [y.numpy().tolist() for y in (values, indices, b.argsort(x, dim), b.msort(x), b.pad(x, ()))] == [
        6.5,
        0,
        0,
        6.5,
        6.5,
    ]


@pytest.mark.parametrize("dim", [0, -1])
@pytest.mark.parametrize("flag", [False, True])
def test_selecting_at_rank_zero(device, dim, flag):
    x = on(device, 6.5)
    for pair in (b.topk(x, 1, dim, flag), b.kthvalue(x, 1, dim, flag), b.median(x, dim, flag)):
        assert [y.numpy().tolist() for y in pair] == [6.5, 0]
    alone = b.sort_values(x, dim), b.nanmedian(x), b.quantile(x, 0.3, dim, flag), b.quantile(x, [0, 1], dim, flag)
    assert [y.numpy().tolist() for y in alone] == [6.5, 6.5, 6.5, [6.5, 6.5]]
    assert [y.numpy().tolist() for y in b.topk(x, 1, lengths=on(device, 0, np.int32))] == [-np.inf, -1]


@pytest.mark.parametrize("tiles", [1, 100, 300])
def test_selection_counts_every_nan_as_largest_and_breaks_ties_by_index(device, tiles):
    x = on(device, np.tile([0.0, -np.nan, -1, np.nan, -0.0], tiles))
    assert b.topk(x, 2).indices.numpy().tolist() == [1, 3]
    assert b.topk(x, tiles + 2, largest=False).indices.numpy().tolist()[-2:] == [0, 4]
    assert b.kthvalue(x, 3 * tiles + 1).indices.numpy() == b.median(x, 0).indices.numpy() == 1


def test_selecting_from_more_rows_than_a_grid_has_in_y(device):
    x = on(device, [[1, 3, 2]] * 70001)
    assert np.array_equal(b.topk(x, 2).indices.numpy(), [[1, 2]] * 70001)
    assert np.array_equal(b.quantile(x, 0.25, 1).numpy(), [1.5] * 70001)


def test_more_rows_than_a_grid_has_in_y(device):
    y = b.pad(on(device, [[1, 2, 3]] * 70001), (2, 1), "reflect")
    assert np.array_equal(y.numpy(), [[3, 2, 1, 2, 3, 2]] * 70001)


@pytest.mark.parametrize("row_len", [1023, 1027])
def test_rows_that_start_one_element_into_a_buffer(device, row_len):
    x = np.arange(3 * row_len, 0, -1, dtype=np.float32).reshape(3, row_len)
    tensor = Placed(x, device, shift=4).tensor
    assert np.array_equal(b.sort(tensor).values.numpy(), x[:, ::-1])
    assert np.array_equal(b.pad(tensor, (1, 0)).numpy()[:, 1:], x)


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.int32])
def test_a_value_on_a_bin_edge_is_in_the_bin_above(device, dtype):
    x = on(device, np.arange(50), dtype)
    assert (
        lists([b.histogram(x, 49, range=(0, 49)).hist, b.histogram(x, 49).hist, b.histc(x, 49, 0, 49)])
        == [[1] * 48 + [2]] * 3
    )


def test_bincount_of_nothing(device):
    x = on(device, [], np.int64)
    assert lists([b.bincount(x, minlength=5), b.bincount(x)]) == [[0] * 5, []]


def test_nan_does_not_break_the_grouping_of_unique(device):
    values, counts = b.unique(on(device, [7, np.nan, 3, 7, np.nan, 3, 5]), return_counts=True)
    assert np.array_equal(values.numpy(), [3, 5, 7, np.nan, np.nan], equal_nan=True)
    assert lists([counts]) == [[2, 1, 2, 1, 1]]


def test_counting_and_searching_more_rows_than_a_grid_has_in_y(device):
    x = on(device, [[0, 2, 2]] * 70001, np.int32)
    for counts in (b.bincount(x, dim=1), b.histogram(x, 3, dim=1).hist, b.histc(x, 3, dim=1)):
        assert np.array_equal(counts.numpy(), [[1, 0, 2]] * 70001)
    assert np.array_equal(b.searchsorted(x, x).numpy(), [[0, 1, 1]] * 70001)
    assert lists(b.unique(x, return_counts=True, dim=0)) == [[[0, 2, 2]], [70001]]
