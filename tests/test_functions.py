"""What the functions add to the plans: PyTorch's meaning, any rank, allocation and `out=`."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest
import torch

import baracuda

from .cases import (
    PAD_MODES,
    SAMPLES,
    kthvalue_case,
    median_case,
    moderate,
    padded,
    quantile_case,
    stable_order,
    topk_case,
)
from .frameworks import KINDS, to_cupy, to_numpy, to_torch
from .harness import NARROW_FLOATS, REALS, Placed, assert_same_bits, random_bits


@pytest.mark.parametrize("convert", KINDS)
@pytest.mark.parametrize("name", SAMPLES)
def test_every_op_dtype_and_kind_of_array(name, convert):
    for dtype in REALS:
        if convert is to_cupy and dtype in NARROW_FLOATS[1:]:
            continue  # CuPy has no fp8.
        case = SAMPLES[name](dtype)
        inputs = [convert(x) for x in case.inputs]
        for _ in range(2):  # The second call is served from the cache.
            for result, want in zip(case.function(*inputs), case.expected, strict=True):
                assert type(result) is type(inputs[0])
                assert result.device == inputs[0].device
                assert_same_bits(to_numpy(result), want)


@pytest.mark.parametrize("convert", KINDS)
def test_out_is_written_and_returned(convert):
    x = random_bits((6, 40), np.float32)
    order = stable_order(x, 0, False)
    values, indices = convert(np.zeros((40, 6), np.float32)).T, convert(np.zeros((6, 80), np.int32))[:, ::2]
    result = baracuda.sort(convert(x), 0, out=(values, indices))
    assert result.values is values
    assert result.indices is indices
    assert_same_bits(to_numpy(values), np.take_along_axis(x, order, 0))
    assert_same_bits(to_numpy(indices), order.astype(np.int32))
    for function, want in [
        (baracuda.msort, np.take_along_axis(x, order, 0)),
        (baracuda.argsort, stable_order(x, -1, False)),
        (baracuda.sort_values, np.take_along_axis(x, stable_order(x, -1, False), -1)),
        (baracuda.nanmedian, median_case(x.ravel(), skip_nan=True).expected[0]),
        (baracuda.contiguous, x),
        (lambda x, out: baracuda.pad(x, (1, 0), out=out), padded(x, (0, 1), (0, 0), "constant")),
    ]:
        out = convert(np.zeros_like(want))
        assert function(convert(x), out=out) is out
        assert_same_bits(to_numpy(out), want)


@pytest.mark.parametrize("convert", KINDS)
def test_selections_write_out_with_or_without_the_axis(convert):
    x = random_bits((6, 40), np.float32)
    for function, shape, case in [
        (lambda x, out: baracuda.topk(x, 2, 0, out=out), (2, 40), topk_case(x, 2, 0)),
        (lambda x, out: baracuda.kthvalue(x, 2, 0, out=out), (40,), kthvalue_case(x, 1, 0)),
        (lambda x, out: baracuda.median(x, 1, True, out=out), (6, 1), median_case(x)),
    ]:
        out = [convert(np.zeros((*shape, 2), dtype))[..., 1] for dtype in (np.float32, np.int32)]
        for result, given, want in zip(function(convert(x), out), out, case.expected, strict=True):
            assert result is given
            assert_same_bits(to_numpy(result), want.reshape(shape))


@pytest.mark.parametrize("convert", KINDS)
def test_q_in_any_form(convert):
    x = convert(np.array([[0, 8], [8, 24]], np.float32))
    for q in (0.25, np.float32(0.25), np.array(0.25), convert(np.array(0.25, np.float32))):
        assert to_numpy(baracuda.quantile(x, q, 1)).tolist() == [2, 12]
    for q in ([1, 0.25], (1, 0.25), torch.tensor([1, 0.25]), convert(np.array([1, 0, 0.25]))[::2]):
        assert to_numpy(baracuda.quantile(x, q, 1)).tolist() == [[8, 24], [2, 12]]
        assert to_numpy(baracuda.quantile(x.T, q)).tolist() == [24, 6]
    assert tuple(baracuda.quantile(x, [], 1).shape) == (0, 2)


@pytest.mark.parametrize("convert", KINDS)
def test_selecting_from_no_rows(convert):
    x = convert(np.zeros((0, 2000), np.float32))
    results = *baracuda.topk(x, 3), *baracuda.kthvalue(x, 3), *baracuda.median(x, 1), baracuda.quantile(x, [0, 1], 1)
    assert [tuple(y.shape) for y in results] == [(0, 3)] * 2 + [(0,)] * 4 + [(2, 0)]


@pytest.mark.parametrize("convert", KINDS)
def test_a_contiguous_input_is_returned_itself(convert):
    x = convert(np.zeros((3, 1, 4), np.float32))
    assert baracuda.contiguous(x) is x


@pytest.mark.parametrize("convert", KINDS)
@pytest.mark.parametrize("shape", [(0,), (3, 0), (0, 2000), (2, 0, 3)], ids=str)
def test_empty_arrays(convert, shape):
    x = convert(np.zeros(shape, np.float32))
    assert [tuple(y.shape) for y in (*baracuda.sort(x), baracuda.msort(x), baracuda.contiguous(x))] == [shape] * 4
    assert_same_bits(to_numpy(baracuda.pad(x, (1, 2), value=7)), np.full((*shape[:-1], shape[-1] + 3), 7, np.float32))


@pytest.mark.parametrize("dtype", [np.int32, "int32", torch.int32, np.dtype("i4"), baracuda.ElementKind.I32], ids=repr)
def test_index_dtype_in_any_spelling(dtype):
    assert baracuda.argsort(np.zeros(3), index_dtype=dtype).dtype == np.int32
    assert baracuda.argsort(np.zeros(3)).dtype == np.int64


@pytest.mark.parametrize("merges", [True, False])
def test_rank_beyond_eight(device, merges):
    x = random_bits((2, 3, 2, 1, 2, 5, 2, 2, 3, 2, 2, 4), np.int16)
    x = x if merges else x.T[::-1]
    tensor = Placed(x, device).tensor
    assert_same_bits(baracuda.contiguous(tensor).numpy(), x.copy())
    for axis in (0, 3, 6, -1):
        assert_same_bits(baracuda.argsort(tensor, axis, True).numpy(), stable_order(x, axis, True))
    for mode in PAD_MODES:
        for low, high in [([0] * 10 + [1, 2], [0] * 10 + [2, 0]), ([0, 0] + [1] * 10, [0] * 12)]:
            widths = [width for pair in zip(low[::-1], high[::-1], strict=True) for width in pair]
            assert_same_bits(baracuda.pad(tensor, widths, mode).numpy(), padded(x, low, high, mode))


@pytest.mark.parametrize("merges", [True, False])
@pytest.mark.parametrize("rank", [8, 11])
def test_selecting_at_rank_eight_and_beyond(device, merges, rank):
    x = moderate((2, 3, 2, 1, 2, 3, 2, 2, 2, 2, 2)[:rank], np.float32, 0.1)
    x = x if merges else x.T[::-1]
    for axis in (0, 5, -1):
        lengths = np.random.default_rng(0).integers(0, 3, np.delete(x.shape, axis))
        for case in [
            topk_case(x, 2, axis, lengths=lengths),
            kthvalue_case(x, 1, axis),
            median_case(x, axis, skip_nan=True),
            quantile_case(x, np.array([0.25, 1]), axis),
        ]:
            results = case.function(*(Placed(y, device).tensor for y in case.inputs))
            for result, want in zip(results, case.expected, strict=True):
                assert_same_bits(result.numpy(), want)
    kept = baracuda.quantile(Placed(x, device).tensor, [0.25, 1], -1, keepdim=True)
    assert_same_bits(kept.numpy(), case.expected[0][..., None])
    assert baracuda.nanmedian(Placed(x, device).tensor).numpy() == median_case(x.ravel(), skip_nan=True).expected[0]


@pytest.mark.parametrize("mode", ["constant", "reflect", "replicate", "circular"])
@pytest.mark.parametrize("widths", [(-2, 3), (2, -1), (-1, -2), (1, 2, -1, 1)], ids=str)
def test_negative_widths_follow_pytorch(device, mode, widths):
    x = torch.arange(70.0, device=device).reshape(2, 5, 7)
    assert torch.equal(baracuda.pad(x, widths, mode), torch.nn.functional.pad(x, widths, mode))


@pytest.mark.parametrize(
    ("dtype", "value", "want"),
    [
        (np.float64, 0.1, 0.1),
        (np.float32, 0.0, 0.0),
        (np.float32, -0.0, -0.0),
        (np.float32, np.nan, np.nan),
        (np.float32, torch.tensor(2.5), 2.5),
        (np.float16, -np.inf, -np.inf),
        (ml_dtypes.bfloat16, 257, 256),
        (ml_dtypes.float8_e4m3fn, 440, 448),
        (np.int64, 2**62 + 1, 2**62 + 1),
        (np.uint64, 2**64 - 1, 2**64 - 1),
        (np.int8, -1.9, -1),
        (np.int8, np.int64(5), 5),
        (bool, 2, True),
        (np.complex64, 1 - 2j, 1 - 2j),
    ],
    ids=repr,
)
def test_pad_value_is_converted_to_the_dtype(dtype, value, want):
    assert_same_bits(baracuda.pad(np.zeros(0, dtype), (1, 0), value=value), np.array([want], dtype))


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(baracuda.call, "_MAX_ENTRIES", 8)
    for n in range(1, 30):
        assert baracuda.msort(np.arange(n)[::-1]).tolist() == list(range(n))
    assert len(baracuda.call._cache) <= 8


def test_threads_share_the_cache(device):
    def work(seed):
        x = random_bits((5, 30 + seed % 3), np.int32, seed)
        assert_same_bits(to_numpy(baracuda.sort(to_torch(x, device)).values), np.sort(x))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(200)))


def test_functions_and_results_pickle():
    assert pickle.loads(pickle.dumps(baracuda.sort)) is baracuda.sort
    assert pickle.loads(pickle.dumps(baracuda.sort(np.array([2, 1])))).indices.tolist() == [1, 0]
