"""searchsorted, bucketize and isin."""

import itertools

import hypothesis
import ml_dtypes
import numpy as np
import pytest
import torch
from hypothesis import strategies as st

import baracuda as b
from baracuda import ElementKind as E
from baracuda.dtypes import element_of
from baracuda.promotion import promoted

from .cases import isin_case, searchsorted_case
from .cases.search import ascending
from .cases.unique import repeating
from .frameworks import KINDS, lists, on, to_numpy, to_torch
from .harness import REALS, Placed, assert_same_bits
from .strategies import INDEX_DTYPES, OUT_VIEWS, random_view, views

TORCH_PROMOTES = ["bool", "uint8", "int8", "int16", "int32", "int64", "float16", "bfloat16", "float32", "float64"]


@pytest.mark.kernels
@hypothesis.given(
    values=views(st.sampled_from(REALS), max_size=600),
    length=st.sampled_from([0, 1, 2, 31, 100]),
    per_row=st.booleans(),
    right=st.booleans(),
    index=INDEX_DTYPES,
    sorter=st.none() | INDEX_DTYPES,
    out_view=OUT_VIEWS,
)
def test_searching_any_view(backend, values, length, per_row, right, index, sorter, out_view):
    shape = (*values.shape[:-1], length) if per_row else (length,)
    table = random_view(np.random.default_rng(0), shape, values.dtype) if sorter else ascending(shape, values.dtype)
    backend.check(searchsorted_case(table, values, right, index, sorter), out_view=out_view)


@pytest.mark.kernels
@hypothesis.given(
    x=views(st.sampled_from(REALS), max_size=600), share=st.integers(0, 3), invert=st.booleans(), out_view=OUT_VIEWS
)
def test_isin_of_any_view(backend, x, share, invert, out_view):
    test = np.concatenate([x.ravel()[: x.size * share // 3], repeating(share * 2, x.dtype)])[::-1]
    backend.check(isin_case(x, test, invert), out_view=out_view)


def test_nan_infinities_zeros_and_values_on_a_boundary(device):
    table = on(device, [-np.inf, -0.0, 0.0, 1, 1, np.inf, np.nan, -np.nan])
    values = on(device, [-np.inf, 0.0, -0.0, 1, np.inf, np.nan, -np.nan])
    assert lists([b.searchsorted(table, values), b.bucketize(values, table)]) == [[0, 1, 1, 3, 5, 6, 6]] * 2
    sides = b.searchsorted(table, values, side="right"), b.bucketize(values, table, right=True)
    assert lists(sides) == [[1, 3, 3, 5, 6, 8, 8]] * 2
    assert lists([b.searchsorted(table[:6], np.nan)]) == [6]
    found = [False, True, True, False, True, False, False]
    assert lists([b.isin(values, on(device, [np.nan, -0.0, np.inf]))]) == [found]
    assert lists([b.isin(values, np.nan, invert=True)]) == [[True] * 7]


def test_empty_inputs(device):
    none, some = on(device, np.zeros((2, 0))), on(device, [[1, 2], [3, 4]])
    assert lists([b.searchsorted(none, some), b.searchsorted(none[0], some, right=True)]) == [[[0, 0], [0, 0]]] * 2
    assert [y.shape for y in (b.searchsorted(some, none), b.bucketize(none, some[0]), b.isin(none, some))] == [
        (2, 0)
    ] * 3
    assert lists([b.isin(some[0], none), b.isin(some[0], none, invert=True)]) == [[False] * 2, [True] * 2]
    assert lists([b.isin(1, none), b.searchsorted(none[0], 1)]) == [False, 0]


def test_promotion_is_pytorchs():
    for names in itertools.product(TORCH_PROMOTES, repeat=2):
        want = torch.promote_types(*(getattr(torch, name) for name in names))
        assert promoted(*(element_of(name, "") for name in names)) is element_of(want, ""), names


@pytest.mark.parametrize(
    ("a", "c", "want"),
    [
        (E.U16, E.U32, E.U32),
        (E.U16, E.S8, E.I32),
        (E.U32, E.I64, E.I64),
        (E.U64, E.S8, E.F64),
        (E.Bool, E.U64, E.U64),
        (E.Fp8E4M3, E.Fp8E5M2, E.F16),
        (E.Fp8E5M2, E.Bf16, E.Bf16),
        (E.Fp8E4M3, E.I32, E.F32),
    ],
)
def test_promotion_where_pytorch_has_none(a, c, want):
    assert promoted(a, c) is promoted(c, a) is want


@pytest.mark.parametrize("table_dtype", TORCH_PROMOTES[1:])
def test_mixed_dtypes_compare_as_in_pytorch(device, table_dtype):
    numbers = torch.tensor([0, 0.1, 0.5, 1, 2.7, 3, 100.3, 127], dtype=torch.float64)
    table = numbers.to(getattr(torch, table_dtype))
    others = [numbers.to(getattr(torch, name)) for name in TORCH_PROMOTES[1:]]
    for values in [*others, *(other[1] for other in others), 0.1, 2.7, 3]:
        ours = values.to(device) if torch.is_tensor(values) else values
        for right in (False, True):
            want = torch.searchsorted(table, values, right=right)
            assert torch.equal(b.searchsorted(table.to(device), ours, right=right).cpu(), want), values
        assert torch.equal(b.isin(table.to(device), ours).cpu(), torch.isin(table, values)), values
        assert torch.equal(b.isin(ours, table.to(device)).cpu(), torch.isin(values, table)), values


@pytest.mark.parametrize(
    ("dtype", "table", "number", "place"),
    [
        (np.uint8, [0, 44, 255], 300, 3),
        (np.uint8, [0, 44, 255], -1, 0),
        (np.uint64, [0, 2**64 - 2], 2**64 - 1, 2),
        (np.int64, [0, 2**62], 2**63, 2),
        (np.int64, [0, 2**62], 10**30, 2),
        (np.int64, [2**24, 2**24 + 1], 2**24 + 0.5, 1),
        (np.int64, [2**62, 2**62 + 2], np.int64(2**62 + 1), 1),
        (bool, [False, True], 2, 2),
        (np.float16, [0, np.inf], 1e6, 1),
        (ml_dtypes.float8_e4m3fn, [0, 1], -1000.0, 0),
    ],
)
def test_a_number_that_the_dtype_cannot_hold_is_not_wrapped_or_overflowed(device, dtype, table, number, place):
    table = on(device, table, dtype)
    assert lists([b.searchsorted(table, number), b.bucketize(number, table, right=True)]) == [place] * 2
    assert lists([b.isin(number, table), b.isin(table, number)]) == [False, [False] * table.numel()]


@pytest.mark.parametrize("convert", KINDS)
def test_out_is_written_and_returned(convert):
    table, x = convert(np.array([1, 3], np.float32)), convert(np.array([[0, 3, 4], [1, 2, 9]], np.float32))
    for function, dtype, want in [
        (lambda out: b.searchsorted(table, x, out=out), np.int32, [[0, 1, 2], [0, 1, 2]]),
        (lambda out: b.bucketize(x, table, right=True, out=out), np.int64, [[0, 2, 2], [1, 1, 2]]),
        (lambda out: b.isin(x, table, out=out), bool, [[0, 1, 0], [1, 0, 0]]),
    ]:
        out = convert(np.zeros((3, 2), dtype)).T
        assert function(out) is out
        assert_same_bits(to_numpy(out), np.array(want, dtype))
    results = b.searchsorted(table, 2), b.isin(True, table)
    assert [type(y) for y in results] == [type(table)] * 2
    assert lists(results) == [1, True]


def test_the_result_is_of_the_kind_of_the_values():
    table = np.array([1.0, 3.0])
    assert b.bucketize(to_torch(table), table).equal(torch.tensor([0, 1]))
    assert type(b.searchsorted(to_torch(table), table)) is np.ndarray


@pytest.mark.parametrize("rank", [8, 9, 11])
def test_rank_eight_and_beyond(device, rank):
    x = repeating((2, 3, 2, 1, 2, 3, 2, 2, 2, 2, 2)[:rank], np.int16).T[::-1]
    flat = ascending((9,), np.int16)
    for case in [searchsorted_case(flat, x), searchsorted_case(x, x, True, sorter=np.int32), isin_case(x, x[:1, :1])]:
        (result,) = case.function(*(Placed(y, device).tensor for y in case.inputs))
        assert_same_bits(result.numpy(), case.expected[0])


def test_plans_take_a_number(device):
    table, y, found = on(device, [1, 3, 5]), b.empty(2, "int32", device), b.empty((), "bool", device)
    for plan, args in [
        (b.SearchsortedPlan(b.SearchsortedDescriptor(2, 3, True, E.F32, value=3)), b.SearchsortedArgs(table, None, y)),
        (b.IsinPlan(b.IsinDescriptor((), (3,), False, E.F32, value=5)), b.IsinArgs(None, table, found)),
    ]:
        plan.run(None, b.Workspace(b.Buffer(plan.workspace_size(), device)), args)
    assert lists([y, found]) == [[2, 2], True]
