"""The general histogram symbols against NumPy, whose edges they give bit for bit."""

import ml_dtypes
import numpy as np
import pytest

from ..harness import FLOATS, NARROW_FLOATS, REALS, assert_same_bits
from .symbols import ALL, EDGES, RANGE, ROWS, TOO_MANY_BINS, any_workspace, code, launch, out, scattered, strides

pytestmark = [pytest.mark.kernels, pytest.mark.filterwarnings("ignore:(invalid value|overflow|divide by zero) enc")]
IN_RANGE, OVER_DATA, BETWEEN_EDGES = range(3)


def coordinate(bins, range, edges_dtype):
    """Return the parameters of one coordinate, and its edges as an operand."""
    edges = bins if np.ndim(bins) else out(bins + 1, edges_dtype, strided=bins % 2)
    source = BETWEEN_EDGES if np.ndim(bins) else IN_RANGE if range else OVER_DATA
    return [len(bins) - 1 if np.ndim(bins) else bins, source, *(range or (0, 0)), code(edges), *strides(edges)], edges


def run(backend, name, x, shape, grid, edges, bins, weights=None, density=False, axis=None, y_dtype=None, **how):
    y_shape = bins if axis is None else (*shape[:axis], bins, *shape[axis + 1 :])
    y = out(y_shape, y_dtype or ("f8" if density or weights is not None else "i8"), strided=axis is not None)
    problem = [code(x), code(y), len(shape), shape, ALL if axis is None else ROWS, axis or 0, *grid, density]
    problem += [weights is not None, code(weights), *map(strides, (x, weights, y))]
    *written, counts = launch(backend, name, problem, [x, weights, edges, y], **how)
    return counts, *written


def histogram(backend, x, bins, range=None, edges_dtype=None, **how):
    numpys = "f4" if x.dtype in NARROW_FLOATS else x.dtype if x.dtype in FLOATS else "f8"
    grid, edges = coordinate(bins, range, edges_dtype or numpys)
    return run(backend, "histogram", x, x.shape, grid, edges, grid[0], **how)


def histogramdd(backend, x, bins, ranges, **how):
    types = [x.dtype if x.dtype in FLOATS and not range else "f8" for range in ranges]
    grids, edges = zip(*map(coordinate, bins, ranges, types), strict=True)
    grid = [len(bins), *zip(*grids, strict=True)]
    return run(backend, "histogramdd", x, x.shape[:-1], grid, list(edges), np.prod(grid[1]), **how)


def between(x, edges):
    """Count by the definition, in a type that holds both sides."""
    v, edges = (a if a.dtype.kind in "iu" else a.astype(float) for a in (x.ravel(), edges))
    return np.histogram(v, edges)[0]


def with_neighbours(edges, dtype):
    near = edges.astype(dtype)
    if near.dtype not in FLOATS:
        return np.concatenate([near, near + 1, near - 1])
    return np.concatenate([near, *(np.nextafter(near, np.array(to, dtype)) for to in (np.inf, -np.inf))])


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8", "i2", "i8"])
@pytest.mark.parametrize("seed", range(6))
def test_equal_bins_count_by_numpys_edges(backend, dtype, seed):
    rng = np.random.default_rng(seed)
    for _ in range(4):
        bins = int(rng.integers(1, 40 if dtype == "f2" else 3000))
        lo, hi = np.sort(rng.uniform(-1, 1, 2) + rng.choice([0, 4])) * 10.0 ** rng.integers(-2, 4)
        x = with_neighbours(np.linspace(lo, hi, bins + 1), dtype)
        for samples, bounds in (x, (float(lo), float(hi))), (x, None):
            try:
                want = np.histogram_bin_edges(samples, bins, bounds)
            except ValueError:
                histogram(backend, samples, bins, bounds, fault=(TOO_MANY_BINS, bins))
                continue
            on_edges = with_neighbours(want, dtype)
            samples = np.concatenate([samples, on_edges[(on_edges >= x.min()) & (on_edges <= x.max())]])
            counts, edges = histogram(backend, samples, bins, bounds)
            assert_same_bits(edges, want)
            assert_same_bits(counts, between(samples, want))


@any_workspace
@pytest.mark.parametrize(
    ("x", "bins", "bounds"),
    [
        (np.arange(50.0), 49, (0.0, 49.0)),
        (np.float32([0.0, -0.0, np.nan, -np.nan, np.inf, -np.inf, 1]), 4, (-0.0, 1.0)),
        (np.float32([-0.0, -1]), 3, (-1.0, 0.0)),
        (np.float32([2.7, 2.7]), 5, None),
        (np.int8([-128, 127, 0]), 7, None),
        (np.uint64([0, 2**64 - 1, 2**63]), 2, None),
        (np.int32([4, 4]), 2, (4.0, 4.0)),
        (np.float32([]), 3, None),
        (np.array(6.5), 2, None),
        (np.random.default_rng(0).random(9000, np.float32), 70_001, None),
    ],
)
def test_equal_bins_as_in_numpy(backend, x, bins, bounds, least):
    for got, want in zip(histogram(backend, x, bins, bounds, least=least), np.histogram(x, bins, bounds), strict=True):
        assert_same_bits(got, want)


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_samples_and_edges_of_every_type(backend, dtype):
    x = np.random.default_rng(0).integers(0, 100, 700).astype(dtype)
    counts, edges = histogram(backend, x, 9)
    assert_same_bits(edges, np.histogram_bin_edges(x.astype(edges.dtype), 9))
    assert_same_bits(counts, between(x, edges))
    edges = scattered(np.array([0, 1, 1, 3, 8, 48, 48]).astype(dtype))
    for samples in x, np.arange(-1, 50, 0.5), np.arange(-1, 50), np.arange(50, dtype=np.uint64):
        assert_same_bits(histogram(backend, samples, edges)[0], between(samples.astype(float), edges.astype(float)))


def test_equal_bins_count_by_the_edges_as_they_are_stored(backend):
    x = np.linspace(0, 1, 5001)
    counts, edges = histogram(backend, x, 30, (0.0, 1.0), ml_dtypes.bfloat16)
    assert_same_bits(edges, np.linspace(0, 1, 31).astype(ml_dtypes.bfloat16))
    assert_same_bits(counts, between(x, edges))


def test_explicit_edges_may_be_infinite_or_integers_beyond_doubles(backend):
    x = np.float32([-np.inf, -1, -0.0, 0, np.inf, np.nan, -np.nan])
    assert histogram(backend, x, np.float64([-np.inf, 0, np.inf]))[0].tolist() == [2, 3]
    for top in np.int64(2**63 - 1), np.uint64(2**64 - 1):
        x = top - np.arange(6, dtype=top.dtype)
        assert histogram(backend, x, x[[4, 3, 0]])[0].tolist() == [1, 4]


@pytest.mark.parametrize("bins", [1, 33, 1100, np.float32([-9, -1, -0.3, 0.1, 2])], ids=np.size)
def test_weights_and_density_along_an_axis(backend, bins):
    rng = np.random.default_rng(0)
    x, weights = scattered(rng.standard_normal((400, 3), np.float32)), rng.integers(0, 64, (400, 3)) / 8
    for w, density in (None, False), (None, True), (weights, False), (weights, True):
        got = histogram(backend, x, bins, weights=w, density=density, axis=0)[0]
        edges = np.histogram_bin_edges(x, bins)
        want = [np.histogram(x[:, i], edges, density=density, weights=None if w is None else w[:, i]) for i in range(3)]
        assert_same_bits(got, np.stack([counts for counts, _ in want], 1))


def test_the_density_of_nothing_is_nan_and_no_rows_still_have_edges(backend):
    assert np.isnan(histogram(backend, np.float32([5]), 2, (0.0, 1.0), density=True, y_dtype="f4")[0]).all()
    assert histogram(backend, np.zeros((0, 3)), 2, axis=1)[1].tolist() == [0, 0.5, 1]


@pytest.mark.parametrize("dtype", ["f4", "f8", "i4"])
@pytest.mark.parametrize("density", [False, True])
def test_histogramdd(backend, dtype, density):
    rng = np.random.default_rng(0)
    x, weights = scattered((rng.standard_normal((2, 900, 4)) * 9).round(1).astype(dtype)), rng.integers(0, 9, (2, 900))
    bins, ranges = [5, np.int64([-20, -1, 0, 9]), 6, 1], [None, None, (-7.0, 11.0), None]
    want, edges = np.histogramdd(x.reshape(-1, 4), bins, ranges, density, weights.ravel())
    got, *written = histogramdd(backend, x, bins, ranges, weights=weights, density=density)
    assert_same_bits(got, want.ravel())
    for a, b in zip(written, [edges[0], *edges[2:]], strict=True):
        assert_same_bits(a, b)
    want = np.stack([np.histogramdd(row, edges, density=density)[0].ravel() for row in x])
    assert_same_bits(histogramdd(backend, x, bins, ranges, density=density, axis=1, y_dtype="f8")[0], want)


def test_histogramdd_of_64_coordinates(backend):
    x = np.random.default_rng(0).random((500, 64))
    got = histogramdd(backend, x, [2, *[1] * 62, 3], [(0.0, 1.0)] * 64)[0]
    assert got.tolist() == np.histogramdd(x[:, [0, -1]], [2, 3], [(0, 1)] * 2)[0].ravel().tolist()


def test_histogramdd_lets_edges_coincide(backend):
    x = np.arange(3)[:, None] * np.float64([5e-324, 0]) + [0, 1e20]
    want, edges = np.histogramdd(x, [9, 4])
    for got, expected in zip(histogramdd(backend, x, [9, 4], [None] * 2), [want.ravel(), *edges], strict=True):
        assert got.tolist() == expected.tolist()


@pytest.mark.parametrize(
    ("x", "bins", "bounds", "fault"),
    [
        (np.float32([1, np.nan]), 3, None, (RANGE, 0)),
        (np.float32([1, -np.inf]), 3, None, (RANGE, 0)),
        (np.float16([-4e4, 4e4]), 3, None, (RANGE, 0)),
        (np.float32([1e20, 1e20]), 3, None, (TOO_MANY_BINS, 3)),
        (np.float32([1, 2]), 100, (1.0, 1.000001), (TOO_MANY_BINS, 100)),
        (np.float16([1, 2]), 70_000, None, (TOO_MANY_BINS, 70_000)),
        (np.arange(9.0), np.float64([0, 5, 3, 8]), None, (EDGES, 2)),
        (np.arange(9.0), np.float32([0, np.nan, 3, 8]), None, (EDGES, 1)),
        (np.arange(9.0), np.float32([-np.nan, 3]), None, (EDGES, 0)),
        (np.arange(9.0), np.int64([2**60 + 1, 2**60]), None, (EDGES, 1)),
    ],
)
def test_what_only_the_device_can_see_is_a_fault(backend, x, bins, bounds, fault):
    assert histogram(backend, x, bins, bounds, fault=fault)[0].sum() <= x.size
