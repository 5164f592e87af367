"""The forward ops on real floating-point types, against references of higher precision."""

from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
import torch
from scipy import special

import baracuda
from tests.harness import Placed, assert_same_bits

from .accuracy import formulas, samples
from .accuracy.claims import BACKWARDS, FORWARDS
from .accuracy.measure import DTYPES, TABLE, Errors, measure, run, ulps

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
each_dtype = pytest.mark.parametrize("dtype", DTYPES, ids=str)
inf, nan = np.inf, np.nan


def drawn(sampler, dtype):
    return sampler(np.random.default_rng(0), dtype, 4096)


def working(x):
    """In the type that the op computes in."""
    return x.astype(np.float32) if x.itemsize == 2 else x


def assert_equal(device, op, inputs, want, scalars=(), signed_zeros=True):
    """Any NaN equals any other."""
    dtype = inputs[0].dtype
    got = np.array(run(device, op, dtype, *inputs, scalars=scalars)).astype(np.float64)
    want = np.array(want).astype(dtype).astype(np.float64).reshape(got.shape)
    Errors(inputs, got, want, ulps(got, want, dtype, signed_zeros=signed_zeros)).assert_within(0)


@each_dtype
@pytest.mark.parametrize("claim", FORWARDS, ids=str)
def test_error_is_within_the_bound(device, claim, dtype):
    measure(device, claim, dtype).assert_within(claim.bound(dtype))


def test_every_floating_op_is_checked():
    claimed, here = {claim.op for claim in FORWARDS + BACKWARDS}, Path(__file__).read_text()
    floating = [op for op, row in TABLE.items() if "f" in row["on"]]
    assert [op for op in floating if op not in claimed and f'"{op}"' not in here] == []
    assert [op for op in floating if "backward" in TABLE[op] and f"{op}_backward" not in claimed] == []


@each_dtype
@pytest.mark.parametrize(
    ("op", "formula", "scalars"),
    [
        ("fma", lambda a, b, c, s: a * b + c, ()),
        ("addcmul", lambda a, b, c, s: a + s * b * c, (0.3,)),
        ("addcdiv", lambda a, b, c, s: a + s * (b / c), (0.3,)),
    ],
    ids=["fma", "addcmul", "addcdiv"],
)
def test_products_are_rounded_before_they_are_added(device, op, formula, scalars, dtype):
    inputs = drawn(samples.tuples(3), dtype)
    a, b, c = map(working, inputs)
    assert_equal(device, op, inputs, formula(a, b, c, a.dtype.type(0.3)), scalars)


@each_dtype
@pytest.mark.parametrize("op", ["eq", "ne", "gt", "ge", "lt", "le"])
def test_comparisons(device, op, dtype):
    a, b = drawn(samples.tuples(2), dtype)
    assert_equal(device, op, [a, b], getattr(working(a), f"__{op}__")(working(b)))


@each_dtype
@pytest.mark.parametrize("op", ["isnan", "isinf", "isfinite", "signbit"])
def test_classes(device, op, dtype):
    (x,) = drawn(samples.everything, dtype)
    assert_equal(device, op, [x], getattr(np, op)(x))


@each_dtype
@pytest.mark.parametrize("scalars", [(0.25, 0.5, 0), (0, 0, 1), (1e-5, 1e-8, 0)], ids=str)
def test_isclose(device, scalars, dtype):
    inputs = drawn(samples.tuples(2), dtype)
    want = torch.isclose(*(torch.from_numpy(working(x)) for x in inputs), *scalars[:2], bool(scalars[2]))
    assert_equal(device, "isclose", inputs, want.numpy(), scalars)


@each_dtype
@pytest.mark.parametrize("op", ["fmax", "fmin"])
def test_a_single_nan_is_ignored(device, op, dtype):
    a, b = drawn(samples.tuples(2), dtype)
    want = getattr(np, op)(working(a) * 1, working(b) * 1)  # the product quiets a signalling NaN
    assert_equal(device, op, [a, b], want, signed_zeros=False)


@each_dtype
def test_neighbours_are_those_of_the_stored_type(device, dtype):
    (x,) = drawn(samples.everything, dtype)
    for toward in (-inf, -0.0, inf, nan):
        b = np.full_like(x, toward)
        assert_equal(device, "nextafter", [x, b], np.where(x == b, b, np.nextafter(x, b)))
    outward = np.nextafter(abs(x), np.full_like(x, inf))
    assert_equal(device, "spacing", [x], np.copysign(working(outward) - working(abs(x)), working(x)))


@each_dtype
def test_significands_and_exponents(device, dtype):
    (x,) = drawn(samples.everything, dtype)
    significand, exponent = np.frexp(working(x))
    assert_equal(device, "frexp", [x], [significand, np.where(np.isfinite(x), exponent, 0)])
    reach = 3 * ml_dtypes.finfo(dtype).maxexp
    shift = (
        np.random.default_rng(0).choice([*range(-reach, reach), *[-(2**31), 2**31 - 1] * 9], len(x)).astype(np.int32)
    )
    assert_equal(device, "ldexp", [x, shift], np.ldexp(working(x), shift))


@each_dtype
def test_truncated_quotient(device, dtype):
    a, b = drawn(samples.multiples, dtype)
    assert_equal(device, "trunc_divide", [a, b], np.trunc(working(a) / working(b)))


@each_dtype
@pytest.mark.parametrize("decimals", [-2, 0, 1, 3])
def test_rounding_to_decimals(device, decimals, dtype):
    (x,) = drawn(samples.everything, dtype)
    assert_equal(
        device, "round_decimals", [x], torch.from_numpy(working(x)).round(decimals=decimals).numpy(), [decimals]
    )


@each_dtype
@pytest.mark.parametrize("narrow", [ml_dtypes.float8_e5m2, ml_dtypes.float8_e4m3, np.float16, np.float32])
def test_reduced_precision_is_a_cast_with_no_subnormals(device, narrow, dtype):
    (x,) = drawn(samples.everything, dtype)
    x = x.astype(np.float32).astype(dtype)  # ml_dtypes casts a float64 by way of float32
    info = ml_dtypes.finfo(narrow)
    # Just below the normal range, a cast rounds more coarsely.
    x = x[
        ~((abs(x) < float(info.tiny)) & ((abs(x) > float(info.tiny) / 2) | (info.nexp >= ml_dtypes.finfo(dtype).nexp)))
    ]
    want = np.where(abs(x) < float(info.tiny), working(x) * 0, working(x).astype(narrow).astype(np.float32))
    assert_equal(device, "reduce_precision", [x], want, [info.nexp, info.nmant])


@each_dtype
def test_small_whole_powers_are_products(device, dtype):
    (x,) = drawn(samples.everything, dtype)
    assert_equal(device, "powi", [x], run(device, "square", dtype, x), [2])


@pytest.mark.parametrize("dtype", DTYPES[2:], ids=str)
def test_a_huge_even_power_has_an_odd_slope(device, dtype):
    x = np.array([-1, 1, -2], dtype)
    assert_equal(device, "powi_backward", [np.ones_like(x), x], [-(2**30), 2**30, -inf], [2**30])


@each_dtype
@pytest.mark.parametrize("n", [-inf, -(2.0**23 + 1), -4, -2.5, -1, -0.0, 1, 4, 5, 2.0**24 - 1, 2.0**24, inf, nan])
def test_a_shared_exponent_at_the_edges(device, n, dtype):
    x = np.array([-inf, -2, -1, -0.0, 0, 0.25, 1, inf, nan], dtype)
    got, want = np.array(run(device, "powf", dtype, x, scalars=[n])), x.astype(np.float64)[None] ** n
    Errors([x], got, want, ulps(got, want, dtype)).assert_within(1)


@each_dtype
@pytest.mark.parametrize("p", [1, 2, 3, 4, 40])
def test_mvlgamma_at_and_beyond_the_edge_of_its_domain(device, p, dtype):
    x = np.array([-inf, -2.25, 0, (p - 1) / 2 - 0.25, (p - 1) / 2, (p + 6) / 2, 1000, inf, nan], dtype)
    terms = formulas.mvlgamma_terms(x.astype(np.float64), p)
    got, want = np.array(run(device, "mvlgamma", dtype, x, scalars=[p])), terms.sum(0)[None]
    errors = Errors([x], got, want, ulps(got, want, dtype, abs(terms).sum(0)))
    errors.assert_within(1 if dtype.itemsize == 2 else 8)


@each_dtype
@pytest.mark.parametrize("op", ["neg", "abs"])
def test_ops_on_the_sign_take_views_and_other_outputs(device, op, dtype):
    x = np.arange(-60, 60).astype(dtype).reshape(8, 15).T[::-1, ::2]
    want = {"neg": np.negative, "abs": np.abs}[op](x)
    for stored in (dtype, np.float32):
        out = Placed(np.empty((15, 8), stored)[:, ::2], device, output=True)
        getattr(baracuda, op)(Placed(x, device).tensor, out=out.tensor)
        assert_same_bits(out.read(), want.astype(stored))


@each_dtype
def test_where_moves_bits(device, dtype):
    dy, other = drawn(samples.tuples(2), dtype)
    condition = np.random.default_rng(0).random(len(dy)) < 0.5
    assert_same_bits(*run(device, "where", dtype, condition, dy, other), np.where(condition, dy, other))
    for got, taken in zip(run(device, "where_backward", dtype, dy, condition), (condition, ~condition), strict=True):
        assert_same_bits(got, np.where(taken, dy, np.zeros_like(dy)))


EDGES = [-inf, -1, 0, 0.5, 1, 3, 6e4, inf, nan]


@each_dtype
@pytest.mark.parametrize(
    ("op", "reference", "axes"),
    [
        ("igamma", special.gammainc, [EDGES] * 2),
        ("igammac", special.gammaincc, [EDGES] * 2),
        ("betainc", special.betainc, [EDGES] * 3),
        ("zeta", special.zeta, [[-1, 0.5, 1, 1.5, 2, 3, 500], [-20.25, -2, -0.25, 0, 0.5, 1, 6e4, inf]]),
        ("polygamma", special.polygamma, [[-1, 0, 1, 2, 3, 6], [-20.25, -0.25, 0.5, 6e4, inf, nan]]),
    ],
    ids=["igamma", "igammac", "betainc", "zeta", "polygamma"],
)
def test_iterative_functions_at_the_edges_of_their_domains(device, op, reference, axes, dtype):
    inputs = [axis.ravel().astype(dtype) for axis in np.meshgrid(*axes)]
    want = reference(*(x.astype(np.float64) for x in inputs))[None]
    got = np.array(run(device, op, dtype, *inputs))
    errors = Errors(inputs, got, want, ulps(got, want, dtype, signed_zeros=False))
    errors.assert_within({2: 1, 4: 48, 8: 4096}[dtype.itemsize])


@pytest.mark.parametrize("size", [1e5, 1e8, 1e11, 1e14])
def test_incomplete_functions_of_huge_shapes(device, size):
    a, deviations = np.full(9, size), np.linspace(-4, 4, 9)
    x, p = a + deviations * size**0.5, 0.25 + deviations * (3 / 64 / size) ** 0.5
    np.testing.assert_allclose(*run(device, "igamma", a.dtype, a, x), special.gammainc(a, x), rtol=1e-7)
    np.testing.assert_allclose(*run(device, "betainc", a.dtype, a, 3 * a, p), special.betainc(a, 3 * a, p), rtol=1e-6)


@each_dtype
@pytest.mark.parametrize("op", ["igamma", "igammac", "betainc", "zeta", "polygamma"])
def test_iterative_functions_end_on_any_input(device, op, dtype):
    inputs = drawn(samples.tuples(3 if op == "betainc" else 2), dtype)
    (y,) = map(working, run(device, op, dtype, *inputs))
    assert np.isnan(y[np.isnan(inputs).any(0)]).all()
    if op not in ("zeta", "polygamma"):
        inside = ((np.array(inputs) > 0) & np.isfinite(inputs)).all(0) & ((inputs[-1] < 1) | (op != "betainc"))
        wrong = inside & ~((y >= 0) & (y <= 1))
        assert not wrong.any(), [x[wrong][:8] for x in (*inputs, y)]
