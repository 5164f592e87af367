"""histc, bincount, extremes and the typed symbols of count.h, against NumPy and PyTorch."""

import ml_dtypes
import numpy as np
import pytest

from ..harness import FLOATS, INTEGERS, REALS, assert_same_bits, random_bits, with_special_row
from .symbols import ALL, NEGATIVE_VALUE, RANGE, ROWS, any_workspace, code, launch, out, scattered, strides

pytestmark = [pytest.mark.kernels, pytest.mark.filterwarnings("ignore:(invalid value|overflow) encountered")]
floats = pytest.mark.parametrize(("name", "dtype"), [("f32", np.float32), ("f64", np.float64)])


def by_formula(x, bins, lo, hi):
    """Count [n, dims] samples."""
    real = np.float32 if x.dtype in FLOATS and x.itemsize <= 4 else np.float64
    v, lo, hi = x.astype(real), np.array(lo, real), np.array(hi, real)
    v = v[((v >= lo) & (v <= hi)).all(1)]
    cells = np.minimum(((v - lo) * np.array(bins, real) / (hi - lo)).astype(int), np.array(bins) - 1)
    return np.bincount(np.ravel_multi_index(cells.T, bins), minlength=np.prod(bins))


def around_edges(bins, lo, hi, dtype):
    edges = np.linspace(lo, hi, min(bins, 3000) + 1).astype(dtype)
    special = np.array([0.0, -0.0, np.nan, -np.nan, np.inf, -np.inf], dtype)
    return np.concatenate([edges, np.nextafter(edges, special[4]), np.nextafter(edges, special[5]), special])


def typed_histogram(backend, name, x, bins, lo, hi, least=False):
    problem = [x.size, bins, lo, hi]
    return launch(backend, f"histogram_{name}", problem, [x if x.size else None, out(bins, "i4")], least, problem)[0]


def histc(backend, x, y, bins, lo=None, hi=None, axis=None, **how):
    shape = x.shape[:-1] if len(bins) > 1 else x.shape
    problem = [code(x), code(y), len(shape), shape, ALL if axis is None else ROWS, axis or 0, len(bins), bins]
    return launch(backend, "histc", [*problem, lo is None, lo, hi, 0, strides(x), strides(y)], [x, y], **how)[0]


def bincount(backend, x, y, weights=None, axis=None, report=False, **how):
    problem = [code(x), code(y), x.ndim, x.shape, ALL if axis is None else ROWS, axis or 0, y.like.shape[axis or 0]]
    problem += [report, weights is not None, code(weights), *map(strides, (x, weights, y))]
    return launch(backend, "bincount", problem, [x, weights, y], **how)[0]


@floats
@any_workspace
@pytest.mark.parametrize(
    ("bins", "lo", "hi"), [(1, -1, 0), (70, 0, 100), (49, 0, 49), (999, -0.1, 7.3), (70_001, 0, 1)]
)
def test_typed_histogram(backend, name, dtype, bins, lo, hi, least):
    x = around_edges(bins, lo, hi, dtype)
    want = by_formula(x[:, None], [bins], lo, hi)
    assert_same_bits(typed_histogram(backend, name, x, bins, lo, hi, least), want.astype(np.int32))


@floats
def test_typed_histogram_as_in_pytorch(backend, name, dtype):
    torch = pytest.importorskip("torch")
    x = around_edges(70, 0, 100, dtype)
    want = torch.histc(torch.from_numpy(x), 70, 0, 100)
    assert typed_histogram(backend, name, x, 70, 0, 100).tolist() == want.tolist()
    assert typed_histogram(backend, name, dtype([10]), 70, 0, 100).argmax() == 7


@floats
def test_typed_histogram_of_odd_ranges(backend, name, dtype):
    x = dtype([-np.inf, -1, -0.0, 2, np.inf, np.nan])
    for lo, hi, inside in (-np.inf, np.inf, 5), (0, np.inf, 3), (-np.inf, 0, 3):
        assert typed_histogram(backend, name, x, 3, lo, hi).tolist() == [inside, 0, 0]
    assert typed_histogram(backend, name, x[:0], 3, np.nan, -1).tolist() == [0, 0, 0]
    assert typed_histogram(backend, name, x, 0, 0, 1).size == 0


@floats
@any_workspace
@pytest.mark.parametrize("bins", [[5], [7, 3], [50, 1, 40, 41], [2, 1, 1] * 10], ids=len)
def test_typed_histogramdd(backend, name, dtype, bins, least):
    lo, hi = [-2.0 - d for d in range(len(bins))], [2.5] * len(bins)
    x = np.random.default_rng(0).standard_normal((3001, len(bins))).round(1).astype(dtype)
    x[::50, -1] = np.nan
    problem = [len(x), len(bins), bins, lo, hi]
    (got,) = launch(backend, f"histogramdd_{name}", problem, [x, out(np.prod(bins), "i4")], least, problem)
    assert_same_bits(got, by_formula(x, bins, lo, hi).astype(np.int32))


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_histc_of_every_type(backend, dtype):
    x = np.random.default_rng(0).uniform(0, 100, (900, 1)).astype(int).astype(dtype)
    assert_same_bits(histc(backend, x, out(13, "i8"), [13], [0.5], [90]), by_formula(x, [13], 0.5, 90))
    assert_same_bits(histc(backend, x, out(13, "i8"), [13]), by_formula(x, [13], float(x.min()), float(x.max())))


@pytest.mark.parametrize("y_dtype", ["i4", "f2", "f4", "f8", ml_dtypes.bfloat16], ids=str)
def test_histc_along_an_axis_shares_the_ranges_of_all_rows(backend, y_dtype):
    x = scattered(np.random.default_rng(0).standard_normal((4000, 3, 2)))
    want = np.stack([by_formula(x[:, i], [2, 3], x.min((0, 1)), x.max((0, 1))) for i in range(3)], 1)
    assert_same_bits(histc(backend, x, out((6, 3), y_dtype, True), [2, 3], axis=0), want.astype(y_dtype))


def test_histc_over_odd_data(backend):
    assert histc(backend, np.float32([3, 3]), out(4, "i8"), [4]).tolist() == [0, 0, 2, 0]
    assert histc(backend, np.float32([]), out(2, "i8"), [2]).tolist() == [0, 0]
    assert histc(backend, np.ones(70_000, "f4"), out(1, "f2"), [1]).tolist() == [np.inf]
    for bad in np.nan, -np.nan, np.inf, -np.inf, 3e38:
        histc(backend, np.float32([[1, bad], [2, -3e38]]), out(4, "i8"), [2, 2], fault=(RANGE, 1))


@any_workspace
@pytest.mark.parametrize(("n", "bins"), [(0, 5), (9, 0), (1, 1), (5003, 256), (5003, 70_001)])
@pytest.mark.parametrize(("name", "dtype"), [("i32", np.int32), ("i64", np.int64)])
def test_typed_bincount_skips_what_is_in_no_bin(backend, name, dtype, n, bins, least):
    x = np.random.default_rng(0).integers(-3, bins + 3, n, dtype)
    x[1::7] = np.resize([np.iinfo(dtype).min, np.iinfo(dtype).max, np.iinfo(dtype).max // 2 + 1], len(x[1::7]))
    (got,) = launch(backend, f"bincount_{name}", [n, bins], [x if n else None, out(bins, "i4")], least, [n, bins])
    assert_same_bits(got, np.bincount(x[(x >= 0) & (x < bins)], minlength=bins).astype(np.int32))


@pytest.mark.parametrize("dtype", [*INTEGERS, np.dtype(bool)], ids=str)
def test_bincount_of_every_type(backend, dtype):
    x = with_special_row(random_bits((3, 300), np.uint8).astype(dtype))
    numbers = x[x >= 0].astype(np.uint64)
    want = np.bincount(numbers[numbers < 300].astype(int), minlength=300)
    assert_same_bits(bincount(backend, x, out(300, "i8"), report=dtype.kind != "i"), want)
    if dtype.kind == "i":
        bincount(backend, np.array([1, -7, 2], dtype), out(3, "i8"), report=True, fault=(NEGATIVE_VALUE, -7))


def test_any_byte_but_0_is_true(backend):
    assert bincount(backend, np.uint8([0, 2, 255, 1]).view(bool), out(3, "i4")).tolist() == [1, 3, 0]


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_bincount_with_weights_along_each_axis(backend, dtype):
    rng = np.random.default_rng(0)
    x, weights = rng.integers(0, 6, (30, 4, 9)), scattered(rng.integers(0, 8, (30, 4, 9)).astype(dtype))
    for axis, y_dtype in enumerate(["f4", "f8", "f2" if dtype in FLOATS else "i8"]):
        want = np.stack([np.where(x == v, weights.astype(float), 0).sum(axis) for v in range(5)], axis)
        assert_same_bits(bincount(backend, x, out(want.shape, y_dtype, True), weights, axis), want.astype(y_dtype))


def test_weights_keep_their_precision_and_their_nans_to_themselves(backend):
    x = np.repeat(np.int32([0, 1, 2, 3, 3]), [3072, 1, 1, 1, 1])
    weights = np.r_[np.full(3072, 0.5), np.nan, -np.inf, np.inf, -np.inf].astype(ml_dtypes.bfloat16)
    got = bincount(backend, x, out(5, weights.dtype), weights)
    np.testing.assert_array_equal(got.astype(float), [1536, np.nan, -np.inf, np.nan, 0])


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_extremes(backend, dtype):
    rows = with_special_row(random_bits((2, 5003), dtype))
    numbers = rows[0][rows[0] == rows[0]]
    for x in numbers, numbers[:1], scattered(numbers[:600].reshape(20, 30)), rows[1]:
        (got,) = launch(backend, "extremes", [code(x), x.ndim, x.shape, strides(x)], [x, out(2, dtype)])
        wide = float if dtype in FLOATS else dtype
        np.testing.assert_array_equal(got.astype(wide), np.sort(x.astype(wide), None)[[0, -1]])
