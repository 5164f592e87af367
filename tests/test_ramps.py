"""arange and linspace."""

from fractions import Fraction

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import baracuda as b
import baracuda.call

from .cases.spread import arange_case, linspace_case
from .frameworks import CURRENT_TORCH
from .harness import FLOATS, INTEGERS
from .strategies import OUT_VIEWS

pytestmark = pytest.mark.kernels


@pytest.mark.parametrize("dtype", [*FLOATS, *INTEGERS, np.dtype("c8"), np.dtype("c16")], ids=str)
def test_every_dtype_and_alignment(backend, dtype):
    start, step = (3, 7) if dtype in INTEGERS else (-3.5 + 2j, 0.125 - 0.25j) if dtype.kind == "c" else (-3.5, 0.125)
    for count, shift in [(0, 0), (1, 1), (2, 0), (17, 15), (1025, 0), (1025, 3)]:
        backend.check(arange_case(count, start, step, dtype), out_shift=shift)
        backend.check(linspace_case(count, 100, 5 + 3j if dtype.kind == "c" else 5, dtype), out_shift=shift)


@given(st.data())
def test_integers_are_exact(backend, data):
    dtype = data.draw(st.sampled_from(INTEGERS))
    start, end = (data.draw(st.integers(int(np.iinfo(dtype).min), int(np.iinfo(dtype).max))) for _ in range(2))
    count, view = data.draw(st.integers(0, 300)), data.draw(OUT_VIEWS)
    backend.check(linspace_case(count, start, end, dtype), out_view=view)
    backend.check(arange_case(count, start, data.draw(st.integers(-(2**63), 2**63 - 1)), dtype), out_view=view)


def worst_error(values, start, step):
    return max(abs(Fraction(x) - Fraction(start) - i * step) for i, x in enumerate(values.tolist()))


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float32, torch.float64], ids=str)
@pytest.mark.parametrize(("start", "end", "count"), [(0.1, 0.7, 601), (-1e3, 3.3, 1000), (9.7, -1 / 3, 78)])
def test_no_worse_than_pytorch(device, dtype, start, end, count):
    step = (Fraction(end) - Fraction(start)) / (count - 1)
    for name, third, exact in [("linspace", count, step), ("arange", float(step), Fraction(float(step)))]:
        got = torch.from_dlpack(getattr(b, name)(start, end, third, dtype=dtype, device=device))
        want = getattr(torch, name)(start, end, third, dtype=dtype)
        assert (got.shape, got.dtype) == (want.shape, want.dtype)
        assert worst_error(got, start, exact) <= worst_error(want, start, exact)
        if name == "linspace":
            assert got[[0, -1]].tolist() == torch.tensor([start, end], dtype=dtype).tolist()


@pytest.mark.parametrize(
    ("numbers", "dtype"),
    [
        ((5,), None),
        ((2.5,), None),
        ((4, 4), None),
        ((True,), None),
        ((np.int32(9), np.int8(-3), -4), None),
        ((2**62, 2**62 + 7, 3), None),
        ((1, 1.3, 0.1), torch.float64),
        ((-1.5, 2.7, 1), torch.int64),
        ((-1.5, 2.7, 1), torch.int32),
        ((250, 260), torch.uint8),
    ],
    ids=str,
)
def test_the_lengths_and_dtypes_of_arange(device, numbers, dtype):
    want = torch.arange(*numbers, dtype=dtype)
    if dtype is torch.int64 and not CURRENT_TORCH:  # It truncates the end for this dtype alone.
        want = torch.arange(*numbers, dtype=torch.int32).long()
    torch.testing.assert_close(torch.from_dlpack(b.arange(*numbers, dtype=dtype, device=device)).cpu(), want)
    out = torch.empty(len(want), 2, dtype=want.dtype, device=device)[:, 1]
    assert b.arange(*numbers, out=out) is out
    torch.testing.assert_close(out.cpu(), want)


def test_new_numbers_take_no_new_cache_entry(device, monkeypatch):
    monkeypatch.setattr(baracuda.call, "_cache", {})
    out = torch.empty(3, dtype=torch.int64, device=device)
    for start in range(70):  # enough for a shortcut
        assert b.arange(start, start + 6, 2, out=out).tolist() == [start, start + 2, start + 4]
        assert b.linspace(start, -start, 3, out=out).tolist() == [start, 0, -start]
    assert len(baracuda.call._cache) == 2


def test_extreme_ends(device):
    most = np.finfo(np.float64).max
    assert b.linspace(-most, most, 2, dtype="float64", device=device).numpy().tolist() == [-most, most]
    got = b.linspace(-most, most, 5, dtype="float64", device=device).numpy()
    assert got.tolist() == [-most, -most / 2, 0, most / 2, most]
    assert b.linspace(1j, 2, 3, device=device).numpy().tolist() == [1j, 1 + 0.5j, 2]
    assert b.arange(end=2, device=device).numpy().tolist() == [0, 1]


@pytest.mark.parametrize(
    ("attempt", "error", "message"),
    [
        (lambda **k: b.arange(0, 5, 0, **k), b.InvalidProblem, "step 0 does not lead from 0 to 5"),
        (lambda **k: b.arange(5, 0, **k), b.InvalidProblem, "step 1 does not lead from 5 to 0"),
        (lambda **k: b.arange(np.inf, **k), b.InvalidProblem, "not finite"),
        (lambda **k: b.arange(0, 1, 1e-300, **k), b.InvalidProblem, r"more than 2\^56"),
        (lambda **k: b.arange(2**63, 2**63 + 2, **k), b.InvalidProblem, "outside the range of int64"),
        (lambda **k: b.arange(1j, **k), b.InvalidProblem, "real number"),
        (lambda **k: b.arange("3", **k), b.InvalidProblem, "must be a number"),
        (lambda **k: b.arange(2, dtype=bool, **k), b.Unsupported, "no kernel for bool"),
        (lambda **k: b.arange(2, out=np.empty(3)), b.InvalidProblem, r"shape \(3,\)"),
        (lambda **k: b.linspace(0, 1, -1, **k), b.InvalidProblem, "steps is -1"),
        (lambda **k: b.linspace(0, 300, 3, dtype="uint8", **k), b.InvalidProblem, "end is 300"),
        (lambda **k: b.linspace(1j, 1, 3, dtype="float32", **k), b.InvalidProblem, "real number"),
    ],
)
def test_refusals(device, attempt, error, message):
    with pytest.raises(error, match=message):
        attempt(device=device)
