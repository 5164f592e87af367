"""Dtypes and numbers: PyTorch's promotion, and the places where we are more exact."""

import itertools
import math
import operator
import warnings

import ml_dtypes
import numpy as np
import pytest
import torch
import torch.nn.functional as F

import baracuda as b

from ..frameworks import on
from ..harness import INTEGERS, NARROW_FLOATS
from .calls import DTYPES, assert_matches, moved, sample, values

NUMBERS = [True, 3, 1.25, 0.5 - 2j]
COMPARISONS = ["eq", "ne", "gt", "ge", "lt", "le"]
UNARY = """
    abs neg sign sgn floor ceil trunc round frac frexp reciprocal square sqrt rsqrt exp exp2 expm1 log log2 log10 log1p
    sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh deg2rad rad2deg erf erfc erfinv lgamma i0 isnan isinf
    isfinite isposinf isneginf isreal signbit conj_physical real angle bitwise_not logical_not sigmoid logit positive
    clone relu relu6 selu celu elu leaky_relu hardtanh gelu softplus mish logsigmoid hardsigmoid hardswish hardshrink
    softshrink
"""
BINARY = """
    sub rsub mul true_divide floor_divide remainder fmod gcd lcm float_power atan2 hypot xlogy minimum fmax fmin
    copysign nextafter heaviside eq ne gt ge le isclose bitwise_and bitwise_or bitwise_xor logical_and logical_or
    logical_xor clamp_min clamp_max complex polar
"""


def compare_where_pytorch_answers(device, name, calls, ulps=4):
    """PyTorch refuses some dtypes that we take, and has complex numbers of 32 bits, which we lack."""
    theirs, answered = getattr(torch, name, None) or getattr(F, name), 0
    for arguments in calls:
        try:
            with warnings.catch_warnings(action="ignore"):
                want = theirs(*arguments)
        except (RuntimeError, TypeError):
            continue
        if not str(getattr(want, "dtype", None)).endswith("complex32"):
            got = getattr(b, name)(*(moved(x, device) for x in arguments))
            assert_matches(got, want, f"{name}{arguments}", ulps)
            answered += 1
    assert answered


@pytest.mark.parametrize("name", ["add", "div", "maximum", "lt"])
def test_every_pair_of_dtypes_and_ranks(device, name):
    operands = [sample(dtype, shape, i) for i, dtype in enumerate(DTYPES) for shape in [(3,), ()]]
    pairs = itertools.product(operands, operands + NUMBERS)
    # A negative array of rank 0 wraps to uint8 in PyTorch's comparisons, and not in ours.
    pairs = [(x, y) for x, y in pairs if name != "lt" or torch.result_type(x, y) is not torch.uint8]
    compare_where_pytorch_answers(device, name, pairs + [(y, x) for x, y in pairs if not torch.is_tensor(y)])


def test_three_operands(device):
    operands = [sample(DTYPES[i], shape, i) for i in (1, 2, 6, 7, 9) for shape in [(3,), ()]]
    triples = list(itertools.product(operands, repeat=3))[::3]
    compare_where_pytorch_answers(device, "addcmul", triples, ulps=64)
    compare_where_pytorch_answers(device, "clamp", triples)
    pairs = itertools.product(operands + NUMBERS, repeat=2)
    compare_where_pytorch_answers(device, "where", [(sample(torch.bool, (2, 3)), *pair) for pair in pairs])


def test_a_bound_that_no_integer_can_pass_is_ignored(device):
    x = torch.tensor([0, 3, 255], dtype=torch.uint8, device=device)
    assert b.clamp(x, -1, 300).tolist() == b.clamp_min(x, -5).tolist() == b.clamp_max(x, 999).tolist() == [0, 3, 255]
    assert b.hardtanh(x).tolist() == [0, 1, 1]
    for bounds in (300, None), (None, -1):
        with pytest.raises(b.InvalidProblem, match="cannot hold"):
            b.clamp(x, *bounds)


@pytest.mark.parametrize("name", UNARY.split())
def test_one_operand_of_each_dtype(device, name):
    compare_where_pytorch_answers(device, name, [(sample(dtype),) for dtype in DTYPES], ulps=8)


@pytest.mark.parametrize("name", BINARY.split())
def test_two_operands_of_each_dtype_or_a_number(device, name):
    pairs = [(sample(dtype), y) for dtype in DTYPES for y in (sample(dtype, (5,), 1), *NUMBERS)]
    compare_where_pytorch_answers(device, name, pairs + [(y, x) for x, y in pairs], ulps=8)


def test_powers(device):
    exponents = [0, 1, 2, 3, 4, 2.0, 3.0, 0.5, -0.5, -1, -2, 1.5, 2j]
    calls = [(sample(dtype), n) for dtype in DTYPES for n in (*exponents, sample(dtype, seed=1))]
    compare_where_pytorch_answers(device, "pow", calls + [(2, x) for x, _ in calls[:: len(exponents)]], ulps=16)
    edges = torch.tensor([-math.inf, -1, -0.0, 0, math.inf, math.nan])
    for n in exponents[:-1]:
        got, want = b.pow(edges.to(device), n).cpu(), torch.pow(edges, n)
        assert_matches(got, want, n)
        assert torch.equal(got.signbit() & (got == 0), want.signbit() & (want == 0))
    assert values(b.pow(on(device, [3], np.int64), 39)) == [3**39]


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_alpha_and_rounding_modes(device, dtype):
    x, y = sample(dtype), sample(dtype, seed=1)
    for name, alpha in [("add", 0), ("add", 3)] + [("sub", 3), ("rsub", 2)] * (dtype is not torch.bool):
        got = getattr(b, name)(x.to(device), y.to(device), alpha=alpha)
        assert_matches(got, getattr(torch, name)(x, y, alpha=alpha))
    for mode in ("trunc", "floor") if dtype is not torch.bool and not dtype.is_complex else ():
        for other in (y, 3, 0.75):
            got = b.div(x.to(device), moved(other, device), rounding_mode=mode)
            assert_matches(got, torch.div(x, other, rounding_mode=mode), ulps=0)


def test_the_two_remainders(device):
    x = on(device, [-7, 7], np.int32)
    assert [values(y) for y in (b.remainder(x, 3), b.fmod(x, 3), *b.divmod(x, -3))] == [
        [2, 1],
        [-1, 1],
        [2, -3],
        [-1, -2],
    ]


def test_numbers_lose_no_precision(device):
    assert values(b.add(on(device, [1], np.int64), 2**62 + 1)) == [2**62 + 2]
    assert values(b.maximum(on(device, [1], np.uint64), 2**64 - 1)) == [2**64 - 1]
    assert values(b.mul(on(device, [1], np.float64), 0.1)) == [0.1]
    assert values(b.leaky_relu(on(device, [-1], np.float64), 0.1)) == [-0.1]
    assert values(b.add(on(device, [0], np.complex128), 0.1 + 0.3j)) == [0.1 + 0.3j]
    half = on(device, [2**-10], np.float16)
    for beyond_its_range in (2.0**20, 2**20, np.float32(2**20), on(device, 2**20), on(device, 2**20, np.int64)):
        assert b.mul(half, beyond_its_range).numpy().tobytes() == np.float16(1024).tobytes()
    assert [math.copysign(1, *values(b.mul(half, zero))) for zero in (0.0, -0.0)] == [1, -1]


def test_numbers_wrap_only_where_the_result_would(device):
    x = on(device, [200], np.uint8)
    assert [values(y) for y in (b.add(x, 300), b.sub(-1, x), b.mul(x, -1), b.bitwise_and(x, ~8))] == [
        [244],
        [55],
        [56],
        [192],
    ]
    for function in (b.floor_divide, b.remainder, b.maximum, b.pow, b.clamp):
        with pytest.raises(b.InvalidProblem, match=r"uint8.*cannot hold 300"):
            function(x, 300)


@pytest.mark.parametrize("dtype", [*INTEGERS, np.dtype(bool)], ids=str)
def test_integers_compare_exactly_with_any_number(device, dtype):
    low, high = (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    elements = [n for n in (low, low + 1, 0, 1, 2, 2**24 + 1, 2**53 + 1, high - 1, high) if low <= n <= high]
    x = on(device, elements, dtype)
    numbers = [
        low - 1,
        low,
        high,
        high + 1,
        10**400,
        -(10**400),
        True,
        1.0,
        1.5,
        -0.5,
        2.0**24,
        2.0**53,
        2.0**63,
        2.0**64,
    ]
    for name, number in itertools.product(COMPARISONS, [*numbers, -(2.0**63), 1e300, math.inf, math.nan]):
        ours, pythons = getattr(b, name), getattr(operator, name)
        assert values(ours(x, number)) == [pythons(n, number) for n in elements], (name, number)
        assert values(ours(number, x)) == [pythons(number, n) for n in elements], (name, number)
    assert not b.eq(on(device, [44], np.uint8), on(device, 300, np.int64))


@pytest.mark.parametrize("dtype", [np.float16, np.float32, *NARROW_FLOATS], ids=lambda t: t.__name__)
def test_a_number_equals_the_element_that_it_rounds_to(device, dtype):
    tiny = float(ml_dtypes.finfo(dtype).smallest_subnormal)
    numbers = [0.1, -1 / 3, 100.7, 1.4 * tiny, 2.5 * tiny, 0.4 * tiny, 1 + float(ml_dtypes.finfo(dtype).eps) / 2]
    elements = np.array(numbers).astype(dtype)
    for number, element in zip(numbers, elements, strict=True):
        assert values(b.eq(b.asarray(elements, device), number)) == (elements == element).tolist()


def test_dtypes_that_pytorch_does_not_compute_in(device):
    for first, second in itertools.product(INTEGERS, repeat=2):
        x, y = np.array([1, 100], first), np.array([7, 90], second)
        got = b.sub(b.asarray(x, device), b.asarray(y, device)).numpy()
        assert (got.dtype, got.tolist()) == ((x - y).dtype, (x - y).tolist())
    e4m3, e5m2 = (on(device, [1.5, 448], dtype) for dtype in NARROW_FLOATS[1:])
    for got, dtype, want in [
        (b.mul(e4m3, 2), e4m3.dtype, [3, 448]),
        (b.mul(e5m2, 256), e5m2.dtype, [384, math.inf]),
        (b.add(e4m3, e5m2), b.ElementKind.F16, [3, 896]),
        (b.where(b.gt(e4m3, 2), -1, e4m3), e4m3.dtype, [1.5, -1]),
        (b.add(on(device, [1], np.float16), 1j), b.ElementKind.Complex32, [1 + 1j]),
    ]:
        assert (got.dtype, values(got)) == (dtype, want)


@pytest.mark.parametrize("dtype", [ml_dtypes.bfloat16, np.float32, np.float64], ids=lambda t: t.__name__)
def test_ldexp_takes_any_exponent(device, dtype):
    x = on(device, [2.0**-133, 1, 1, 0, 2.0**126], dtype)
    want = [2.0**126, math.inf, 0, 0, 2.0**-131]
    assert values(b.ldexp(x, on(device, [259, 2**32, -(2**40), 2**40, -257], np.int64))) == want
    assert values(b.ldexp(x, on(device, [259, 9999, -9999, 9999, -257], np.int16))) == want
    assert values(b.ldexp(x[:1], 259)) == want[:1]
    a, n = np.array([3, 3, 3, -3, np.inf, 3]), np.array([0.5, -2.25, np.inf, -np.inf, -3, np.nan])
    got = b.ldexp(on(device, a, dtype), on(device, n, dtype)).numpy().astype(float)
    np.testing.assert_allclose(got, a * np.exp2(n), rtol=2 * float(ml_dtypes.finfo(dtype).eps))
