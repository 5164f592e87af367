"""What topk and kthvalue mean. test_select_kernels.py has the boundaries between their kernels."""

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import baracuda as b

from .cases import extremes, kthvalue_case, topk_case
from .frameworks import to_numpy
from .harness import ONE_PER_KEY_WIDTH, REALS, Placed, assert_same_bits, call, random_bits, with_special_row
from .strategies import INDEX_DTYPES, OUT_VIEWS, views

pytestmark = pytest.mark.kernels


@pytest.mark.parametrize("dtype", REALS, ids=str)
@pytest.mark.parametrize("row_len", [13, 1500])
def test_every_dtype_on_all_bit_patterns(backend, dtype, row_len):
    x = with_special_row(random_bits((3, row_len), dtype))
    backend.check(topk_case(x, row_len // 3, index=np.int64))
    backend.check(topk_case(x, row_len // 2, largest=False))
    backend.check(kthvalue_case(x, row_len // 2))


@pytest.mark.parametrize("dtype", ONE_PER_KEY_WIDTH, ids=str)
@pytest.mark.parametrize("ordered", [True, False])
def test_rows_longer_than_the_candidates_that_a_cpu_holds(backend, dtype, ordered):
    rng, n = np.random.default_rng(1), 70_001
    ramp = np.linspace(-100, 100, n)
    x = np.array([rng.standard_normal(n) * 30, ramp, -ramp, ramp * 0, rng.integers(0, 2, n), rng.random(n) + 64])
    x = x.astype(dtype)
    backend.check(topk_case(x, 40, sorted=ordered))
    backend.check(topk_case(x, 40_000, largest=False, sorted=ordered))
    backend.check(kthvalue_case(x, 35_000 if ordered else n - 1))


@pytest.mark.parametrize("row_len", [1, 7, 1024, 1025])
def test_the_ends_of_the_range_of_k(backend, row_len):
    x = random_bits((3, row_len), np.float32)
    for k in (0, 1, row_len):
        backend.check(topk_case(x, k))
    for k in (0, row_len - 1):
        backend.check(kthvalue_case(x, k))


@given(st.data())
def test_topk_along_any_axis_of_any_view(backend, data):
    x = data.draw(views(st.sampled_from(REALS), min_rank=1))
    axis = data.draw(st.integers(-x.ndim, x.ndim - 1))
    k, lengths = data.draw(st.integers(0, x.shape[axis])), None
    if data.draw(st.booleans()):
        rng, shape = np.random.default_rng(k), tuple(np.delete(x.shape, axis))
        lengths = np.asarray(rng.integers(-1, x.shape[axis] + 2, shape[::-1], data.draw(INDEX_DTYPES))).T
    largest, ordered = data.draw(st.booleans()), data.draw(st.booleans())
    case = topk_case(x, k, axis, largest, data.draw(INDEX_DTYPES), lengths, ordered)
    backend.check(case, out_view=data.draw(OUT_VIEWS))


@given(st.data())
def test_kthvalue_along_any_axis_of_any_view(backend, data):
    x = data.draw(views(st.sampled_from(REALS), min_rank=1, min_extent=1))
    axis = data.draw(st.integers(-x.ndim, x.ndim - 1))
    case = kthvalue_case(x, data.draw(st.integers(0, x.shape[axis] - 1)), axis, data.draw(INDEX_DTYPES))
    backend.check(case, out_view=data.draw(OUT_VIEWS))


@pytest.mark.parametrize("dtype", REALS, ids=str)
@pytest.mark.parametrize("row_len", [20, 1100])
def test_short_rows_end_in_fillers_that_lose_to_equal_elements(backend, dtype, row_len):
    lengths = np.array([0, 1, 5, 6, 7, row_len, row_len + 1, -3, 2**40, -(2**40) + 4])
    x = np.resize(extremes(dtype), (len(lengths), row_len))
    backend.check(topk_case(x, 6, lengths=lengths, index=np.int64))
    backend.check(topk_case(x, 6, largest=False, lengths=lengths[:8].astype(np.int32).repeat(2)[3:13]))


@pytest.mark.parametrize("row_len", [200, 5000])
def test_an_unsorted_result_repeats(device, row_len):
    x = b.asarray(random_bits((5, row_len), np.uint8), device)
    first, *others = (b.topk(x, 150, sorted=False).indices.numpy() for _ in range(4))
    for other in others:
        assert_same_bits(other, first)


@pytest.mark.parametrize("row_len", [50, 1100])
@pytest.mark.parametrize("kept", [0, 1], ids=["values", "indices"])
def test_an_output_that_is_none_is_skipped(backend, row_len, kept):
    x = random_bits((5, row_len), np.float32)
    for case in (topk_case(x, 7), kthvalue_case(x, 7)):
        case.args = lambda x, y, args=case.args: args(x, *[(y, None), (None, y)][kept])
        case.expected = [case.expected[kept]]
        backend.check(case)


@pytest.mark.parametrize(("name", "dtype"), [("f32", np.float32), ("f64", np.float64)])
@pytest.mark.parametrize("op", ["topk", "kthvalue"])
@pytest.mark.parametrize("row_len", [1024, 1100])
def test_typed_symbols(device, name, dtype, op, row_len):
    x = random_bits((3, row_len), dtype)
    case, flag = (topk_case(x, 70), [-7]) if op == "topk" else (kthvalue_case(x, 70), [])
    size = call(device, f"{op}_{name}_workspace_size", 3, row_len, 70)
    assert (size == 0) == (row_len <= 1024)
    scratch = Placed(np.empty(size, np.uint8), device, output=True) if size else None
    source, outputs = Placed(x, device), [Placed(y, device, output=True) for y in case.expected]
    assert call(device, f"{op}_{name}_can_implement", 3, row_len, 70, *flag) == 0
    assert call(device, f"{op}_{name}_run", 3, row_len, 70, *flag, source, *outputs, scratch, size, None) == 0
    for output, want in zip(outputs, case.expected, strict=True):
        assert_same_bits(output.read(), want)


@pytest.mark.parametrize("dim", [0, 1, -1])
@pytest.mark.parametrize("flag", [False, True])
def test_distinct_values_give_what_pytorch_gives(device, dim, flag):
    x = torch.randperm(6 * 5 * 1201, generator=torch.Generator().manual_seed(0)).reshape(6, 5, 1201).float().to(device)
    for got, want in [
        (b.topk(x, 4, dim, flag), x.topk(4, dim, flag)),
        (b.kthvalue(x, 4, dim, flag), x.kthvalue(4, dim, flag)),
    ]:
        for ours, theirs in zip(got, want, strict=True):
            assert_same_bits(to_numpy(ours), to_numpy(theirs.contiguous()))
