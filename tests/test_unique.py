"""unique and unique_consecutive."""

import hypothesis
import numpy as np
import pytest
import torch
from hypothesis import strategies as st

import baracuda as b
from baracuda import ElementKind as E

from .cases.unique import ALL, OUTPUTS, ROWS, SLICES, repeating, runs_case, unique_case
from .frameworks import KINDS, lists, on, to_numpy
from .harness import POISON, REALS, Placed, assert_same_bits
from .strategies import INDEX_DTYPES, OUT_VIEWS, shapes, views

EVERYTHING = {"return_inverse": True, "return_counts": True, "return_index": True}


def with_repeats(view, kinds):
    """Overwrite the storage of a view with a few values."""
    storage = view if view.base is None else view.base
    flat = storage.reshape(-1).view(view.dtype)
    flat[...] = repeating(flat.shape, view.dtype, kinds)
    return view


@pytest.mark.kernels
@hypothesis.given(
    x=views(st.sampled_from(REALS), min_rank=1, max_size=600),
    sort=st.booleans(),
    scope=st.sampled_from(b.Scope),
    outputs=st.sets(st.sampled_from(OUTPUTS), min_size=1),
    index=INDEX_DTYPES,
    out_view=OUT_VIEWS,
    data=st.data(),
)
@hypothesis.settings(max_examples=150)
def test_any_view_scope_and_choice_of_outputs(backend, x, sort, scope, outputs, index, out_view, data):
    x = with_repeats(x, data.draw(st.sampled_from([2, 4, 60])))
    axis, capacity = data.draw(st.integers(-x.ndim, x.ndim - 1)), data.draw(st.sampled_from([0, 1, 3, 20, 70]))
    scratch = sort and scope is not SLICES and data.draw(st.booleans())
    fill = data.draw(st.sampled_from([None, 1]))
    backend.check(runs_case(x, capacity, axis, scope, index, fill, outputs, sort, scratch), out_view=out_view)


@hypothesis.given(shape=shapes(max_rank=10, max_size=400), dtype=st.sampled_from(["u1", "i4", "f4", "f8"]))
def test_all_elements_as_in_numpy(device, shape, dtype):
    x = repeating(shape, dtype).T
    values, inverse, counts, first = (y.numpy() for y in b.unique(Placed(x, device).tensor, **EVERYTHING))
    order = np.argsort(x, None, kind="stable")  # NumPy keeps NaNs apart, but in any order.
    assert np.array_equal(values, np.unique(x, equal_nan=False), equal_nan=True)
    assert_same_bits(values, x.ravel()[first])
    assert_same_bits(first, order[np.cumsum(counts) - counts])
    assert_same_bits(inverse.ravel()[order], np.repeat(np.arange(len(values)), counts))
    assert inverse.shape == x.shape


@hypothesis.given(
    shape=shapes(1, 10, 400, min_extent=1), name=st.sampled_from(["unique", "unique_consecutive"]), data=st.data()
)
def test_slices_as_in_pytorch(device, shape, name, data):
    x, dim = repeating(shape, np.int16, 2).T, data.draw(st.integers(-len(shape), len(shape) - 1))
    options = {"return_inverse": True, "return_counts": True, "dim": dim}
    got = getattr(b, name)(Placed(x, device).tensor, **options)
    for result, want in zip(got, getattr(torch, name)(torch.from_numpy(x.copy()), **options), strict=True):
        assert_same_bits(result.numpy(), want.numpy())


@pytest.mark.parametrize("convert", KINDS)
@pytest.mark.parametrize("kinds", [3, 100])
@pytest.mark.parametrize("dim", [None, 0, 1])
def test_results_are_of_the_inputs_kind_and_hold_no_more_than_twice_their_size(convert, kinds, dim):
    x = np.random.default_rng(0).integers(0, kinds, (60, 2)).astype(np.int32)
    x = x.T.copy() if dim == 1 else x
    values, first, inverse, counts = np.unique(x, True, True, True, dim)
    given = convert(x)
    results = b.unique(given, dim=dim, **EVERYTHING)
    for result, want in zip(results, [values, inverse, counts, first], strict=True):
        assert type(result) is type(given)
        assert_same_bits(to_numpy(result), want)
        tensor = b.asarray(result)
        assert tensor.is_contiguous()
        assert tensor.buffer.nbytes <= max(2 * want.nbytes, 512 * (tensor.device != "cpu"))  # CuPy rounds sizes up.


def test_every_value_of_a_narrow_type(device):
    values, counts = b.unique(on(device, np.arange(768) % 256, np.uint8), return_counts=True)
    assert lists([values, counts]) == [list(range(256)), [3] * 256]


def test_nans_are_distinct_and_zeros_are_one_value(device):
    x = on(device, [0.0, np.nan, -np.inf, -0.0, -np.nan, np.inf, -np.inf, 0.0])
    values, *rest = b.unique(x, **EVERYTHING)
    assert_same_bits(values.numpy(), np.array([-np.inf, 0.0, np.inf, np.nan, -np.nan], np.float32))
    assert lists(rest) == [[1, 3, 0, 1, 4, 2, 0, 1], [2, 3, 1, 1, 1], [2, 0, 5, 1, 4]]
    values, counts = b.unique_consecutive(on(device, [-0.0, 0.0, np.nan, np.nan, np.inf, np.inf]), return_counts=True)
    assert_same_bits(values.numpy(), np.array([-0.0, np.nan, np.nan, np.inf], np.float32))
    assert lists([counts]) == [[2, 1, 1, 2]]
    slices = on(device, [[1, np.nan], [0.0, 2], [1, np.nan], [-0.0, 2]])
    assert lists(b.unique(slices, dim=0, **EVERYTHING)[1:]) == [[1, 0, 2, 0], [2, 1, 1], [1, 0, 2]]


@pytest.mark.parametrize("function", [b.unique, b.unique_consecutive])
def test_empty_inputs_and_rank_zero(device, function):
    def result_shapes(shape, **options):
        return [y.shape for y in function(on(device, np.zeros(shape)), **EVERYTHING, **options)]

    assert result_shapes((3, 0)) == [(0,), (3, 0), (0,), (0,)]
    assert result_shapes((0, 3), dim=0) == [(0, 3), (0,), (0,), (0,)]
    assert result_shapes((3, 0), dim=0) == [(1, 0), (3,), (1,), (1,)]  # Empty slices are equal, as in NumPy.
    assert lists(function(on(device, 6.5), **EVERYTHING)) == [[6.5], 0, [1], [0]]
    assert lists(function(on(device, 6.5), dim=-1, **EVERYTHING)) == [[6.5], [0], [1], [0]]
    padding = function(on(device, []), size=2, fill_value=7, return_total=True, **EVERYTHING)
    assert lists(padding) == [[7, 7], [], [0, 0], [-1, -1], 0]


def test_size_pads_or_cuts_and_the_total_is_true(device):
    x, options = on(device, [7, 3, 7, 5, 3, 7], np.int64), EVERYTHING | {"return_total": True}
    inverse = [2, 0, 2, 1, 0, 2]
    assert lists(b.unique(x, size=4, **options)) == [[3, 5, 7, 0], inverse, [2, 1, 3, 0], [1, 3, 0, -1], 3]
    assert lists(b.unique(x, size=2, **options)) == [[3, 5], inverse, [2, 1], [1, 3], 3]
    assert lists(b.unique(x, size=0, **options)) == [[], inverse, [], [], 3]
    assert lists(b.unique(x, return_total=True)) == [[3, 5, 7], 3]
    for fill in (0.0, -0.0, np.nan):
        got = b.unique_consecutive(on(device, [2, 2]), size=2, fill_value=fill)
        assert_same_bits(got.numpy(), np.array([2, fill], np.float32))


@pytest.mark.parametrize("convert", KINDS)
def test_out_is_written_and_gives_the_index_dtype(convert):
    x = convert(np.array([4, 2, 4], np.float32))
    values, counts = convert(np.zeros(6, np.float32))[::2], convert(np.zeros(3, np.int32))
    results = b.unique(x, return_inverse=True, return_counts=True, size=3, out=(values, None, counts))
    assert results[0] is values
    assert results[2] is counts
    assert lists(results) == [[2, 4, 0], [1, 0, 1], [1, 2, 0]]
    assert to_numpy(results[1]).dtype == np.int32
    assert b.unique_consecutive(x, size=3, out=values) is values
    assert lists([values]) == [[4, 2, 4]]


def test_the_rust_life_cycle(device):
    x, stream = np.array([[3, 3, 1, 3], [1, 2, 3, 4]], np.int32), b.Stream(device)
    untouched = np.full(4, POISON, np.uint8).view(np.int32).item()

    def outputs(*shapes):
        return [Placed(np.empty(shape, np.int32), device, output=True) for shape in shapes]

    plan = b.UniqueConsecutivePlan.select(stream, b.UniqueConsecutiveDescriptor(2, 4, 3, False, E.I32))
    runs = outputs((2, 3), (2, 3), 2)
    plan.run(stream, None, b.UniqueConsecutiveArgs(b.asarray(x, device), *(y.tensor for y in runs)))
    assert [y.read().tolist() for y in runs] == [[[3, 1, 3], [1, 2, 3]], [[2, 1, 1], [1, 1, 1]], [3, 4]]
    plan = b.UniquePlan.select(stream, b.UniqueDescriptor(2, 4, 3, E.I32))
    results = outputs((2, 4), (2, 4), (2, 3), (2, 3), 2)
    plan.run(stream, None, b.UniqueArgs(b.asarray(x, device), *(y.tensor for y in results)))
    assert [y.read()[0].tolist() for y in results] == [
        [1, 3, 3, 3],
        [2, 0, 1, 3],
        [1, 3, untouched],
        [1, 3, untouched],
        2,
    ]


@pytest.mark.kernels
@pytest.mark.parametrize("scope", [ROWS, ALL])
@pytest.mark.parametrize("row_len", [0, 1024, 1025])
def test_the_sorts_results_stay_in_the_scratch_arrays(backend, scope, row_len):
    backend.check(unique_case(repeating((3, row_len), np.float32), 40, scope=scope, scratch=True))
