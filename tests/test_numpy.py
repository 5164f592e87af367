"""baracuda.numpy against NumPy, on seeded random calls."""

import itertools
import pickle
import warnings
from contextlib import nullcontext

import numpy as np
import pytest

import baracuda as b
import baracuda.numpy as bnp

from .frameworks import KINDS, to_numpy
from .harness import INTEGERS
from .strategies import LAYOUTS

FLOATS = [np.dtype(t) for t in (np.float16, np.float32, np.float64)]
REALS = [*FLOATS, *INTEGERS, np.dtype(bool)]
DTYPES = [*REALS, np.dtype(np.complex64), np.dtype(np.complex128)]
UFUNCS = sorted({getattr(np, name).__name__ for name in bnp.UNIVERSAL})


class Draw:
    """Random arguments. Arrays have many ties, and special values unless they are `tame`."""

    def __init__(self, seed):
        self.rng = np.random.default_rng(seed)

    def __call__(self, *choices):
        return choices[self.rng.integers(len(choices))]

    def int(self, least, most):
        return int(self.rng.integers(least, most + 1))

    def flag(self):
        return self(False, True)

    def shape(self, ranks=(0, 3), least=0):
        return tuple(max(self(0, 1, 2, 3, 3, 4, 5, 9), least) for _ in range(self.int(*ranks)))

    def array(self, shape=None, dtypes=REALS, tame=False, **limits):
        shape, dtype = self.shape(**limits) if shape is None else shape, np.dtype(self(*dtypes))
        x = self.rng.integers(0 if dtype.kind in "ub" else -6, 2 if dtype.kind == "b" else 7, shape)
        if dtype.kind in "fc":
            x = x / 4 + (1j * self.rng.integers(1, 9, shape) / 8 if dtype.kind == "c" else 0)
        x = np.array(x, dtype)
        if not tame and dtype.kind in "fiu":
            top = None if dtype.kind == "f" else np.iinfo(dtype).max
            special = np.array([top, top - 1] if top else [np.nan, np.inf, -np.inf, -0.0], dtype)
            x = np.where(self.rng.random(shape) < 0.15, self.rng.choice(special, shape), x)
        return np.asarray(self(*LAYOUTS)(x)) if shape else x

    def axis(self, x, none=True):
        return self(*range(-x.ndim, x.ndim), *[None] * (none or not x.ndim))

    def axes(self, x):
        return self(self.axis(x), tuple(self.rng.permutation(x.ndim)[: self.int(1, 3)].tolist()))


def moved(x, move):
    if isinstance(x, tuple | list):
        return type(x)(moved(item, move) for item in x)
    return move(x) if isinstance(x, np.ndarray) else x


def assert_alike(got, want, close=False):
    if isinstance(want, tuple | list):
        assert getattr(got, "_fields", None) == getattr(want, "_fields", None)
        for mine, theirs in zip(got, want, strict=True):
            assert_alike(mine, theirs, close)
        return
    got, want = np.asarray(got if isinstance(got, float) else b.asarray(got).numpy()), np.asarray(want)
    assert (got.shape, got.dtype) == (want.shape, want.dtype)
    if close and want.dtype.kind in "fc":
        tolerance = 16 * np.finfo(want.dtype).eps
        np.testing.assert_allclose(got, want, rtol=tolerance, atol=tolerance)
    else:
        np.testing.assert_array_equal(got, want)


def numpys(name, *arguments, **options):
    with warnings.catch_warnings(action="ignore"):
        return getattr(np, name)(*arguments, **options)


def check(device, name, arguments, options, close=False):
    """Return whether NumPy takes the call. If it does not, nor may we."""
    try:
        want = numpys(name, *arguments, **options)
    except (TypeError, ValueError, OverflowError):
        want = None
    for move in [lambda x: b.asarray(x, device), *[lambda x: x] * (device == "cpu")]:
        expectation = pytest.raises((TypeError, ValueError, OverflowError)) if want is None else nullcontext()
        try:
            with expectation, np.errstate(all="ignore"):
                got = getattr(bnp, name)(*moved(arguments, move), **{k: moved(v, move) for k, v in options.items()})
            if want is not None:
                assert_alike(got, want, close)
        except BaseException as error:
            error.add_note(f"{name}(*{arguments!r}, **{options!r})")
            raise
    return want is not None


# baracuda has no complex form of these, and says so.
REAL_ONLY = {"fmax", "fmin", "greater", "greater_equal", "less", "less_equal", "maximum", "minimum", "rint"}
EXACT = {*"add subtract negative ceil floor trunc rint sign spacing nextafter copysign maximum minimum".split()}  # noqa: SIM905


def fit_for(name, operands):
    """Keep clear of what NumPy leaves to the processor, and of the differences that the docs list."""
    x, y = operands[0], operands[-1]
    if name == "power" and isinstance(y, np.ndarray) and y.dtype.kind == "i":
        return [x, np.asarray(abs(y))]
    if name == "spacing" and x.dtype.kind != "c":
        return [abs(x) if np.result_type(x, np.float16) == np.float16 else np.where(x == 0, abs(x), x)]
    if name == "reciprocal" and x.dtype.kind in "biu":
        return [np.where(x == 0, np.ones_like(x), x)]
    return operands


@pytest.mark.parametrize("name", UFUNCS)
def test_ufuncs_promote_and_compute_as_numpy_does(device, name):
    draw, arity, taken = Draw(0), getattr(np, name).nin, 0
    dtypes = REALS if name in REAL_ONLY else DTYPES
    for kinds in itertools.product(dtypes, repeat=arity):
        if arity == 2 and kinds[0] != kinds[1] and draw.int(0, 2):
            continue
        tame = any(kind.kind == "c" for kind in kinds) or name in ("power", "float_power", "lcm")
        shapes = [(2, 12), draw((2, 12), (12,), ())][:arity][:: draw(1, -1)]
        operands = [draw.array(shape, [kind], tame) for shape, kind in zip(shapes, kinds, strict=True)]
        taken += check(device, name, fit_for(name, operands), {}, name not in EXACT)
    for dtype in dtypes if arity == 2 else ():
        for number in draw(3, 0, -2, 300, True), draw(0.1, np.float64(1.5), np.int16(2), np.float32(2)):
            operands = [draw.array((9,), [dtype], tame=True), number][:: draw(1, -1)]
            taken += check(device, name, fit_for(name, operands), {}, name not in EXACT)
    assert taken >= 3


def sorting(d):
    x = d.array()
    return (x, d.axis(x)), {"stable": True}


def lexsort(d):
    shape = d.shape((1, 3))
    keys = [d.array(shape) for _ in range(d.int(1, 4))]
    return (d(keys, d.array((2, *shape))), d.axis(keys[0], none=False)), {}


def quantile(d, whole=1):
    x = d.array(dtypes=REALS[:-1], least=1, tame=True)
    if x.dtype.kind == "f":
        x = np.where(d.rng.random(x.shape) < 0.1, np.nan, x)
    q = np.asarray(d.rng.integers(0, 11, d((), (3,), (2, 3))) * whole / 10)
    method = d("linear", "linear", "lower", "higher", "nearest", "midpoint")
    return (x, q.tolist(), d.axes(x)), {"method": method, "keepdims": d.flag()}


def nanquantile(d, whole=1):
    """NumPy gives a row of nothing but NaN another dtype, and with several axes puts those of `q` elsewhere."""
    (_, q, _), options = quantile(d, whole)
    x = d.array((3, 12), REALS[:-1], tame=True)
    if x.dtype.kind == "f":
        x = np.where(np.eye(3, 12), np.nan, x)
    return (x, np.ravel(q).tolist() if np.ndim(q) else q, d(None, 0, 1)), options


def median(d):
    (x, _, axis), options = quantile(d)
    return (x, axis), {"keepdims": options["keepdims"]}


def unique(d):
    x = d.array()
    if x.ndim > 1 and x.size and d.flag():
        return (d.array(x.shape, tame=True), d.flag(), d.flag(), d.flag(), d.axis(x)), {}
    equal_nan = d.flag()  # NumPy numbers distinct NaNs in their order only if it is asked for the index.
    return (x, d.flag() or not equal_nan, d.flag(), d.flag()), {"equal_nan": equal_nan}


def two_sets(d):
    """With mixed dtypes NumPy rounds after it has found the distinct values, and then takes twins for a match."""
    x = d.array()
    return d((x, d.array(dtypes=[x.dtype])), (d.array(tame=True), d.array(tame=True))), {}


def searchsorted(d):
    x, values = d.array(ranks=(1, 1)), d(d.array(), 2, 0.1, [1, 0.25])
    if d.flag():
        return (x, values, d("left", "right"), np.argsort(x)), {}
    return (np.sort(x), values, d("left", "right")), {}


def histogram(d):
    x = d.array(dtypes=REALS[1:-1], tame=True)
    weights = d(None, d.array(x.shape, [np.float32, np.float64, np.int64, np.int32], tame=True))
    return (x, *d((3,), (10, (-1, 2)), ([-1, 0, 0.5, 4],))), {"weights": weights}


def histogramdd(d):
    x = d.array((20, 2), REALS[1:-1], tame=True)
    return (d(x, [x[:, 0], x[:, 1]]), d(3, [2, [-1, 0, 4]])), {"weights": d(None, d.array((20,), tame=True))}


def joining(d):
    shape = d.shape()
    return [d.array(shape, DTYPES) for _ in range(d.int(1, 3))]


def pad(d):
    x, mode = d.array(ranks=(1, 3), least=1), d("constant", "constant", "edge", "reflect", "symmetric", "wrap")
    pairs = lambda: d.rng.integers(0, 12, d((), (1,), (2,), (1, 2), (x.ndim, 1), (x.ndim, 2))).tolist()  # noqa: E731
    return (x, pairs(), mode), {"constant_values": d(pairs(), 1.5)} if mode == "constant" else {}


def with_axis(make):
    return lambda d: (make(d, d.array()), {})


def repeat(d, x):
    axis = d.axis(x)
    return x, d(2, [3], d.rng.integers(0, 3, x.size if axis is None else x.shape[axis])), axis


def one(*rest, **limits):
    return lambda d: ((d.array(**limits), *(d(*choices) for choices in rest)), {})


CASES = {
    "sort argsort": sorting,
    "lexsort": lexsort,
    "quantile": quantile,
    "percentile": lambda d: quantile(d, 100),
    "nanquantile": nanquantile,
    "nanpercentile": lambda d: nanquantile(d, 100),
    "median nanmedian": median,
    "unique": unique,
    "unique_all": one(),
    "union1d intersect1d setdiff1d setxor1d": two_sets,
    "intersect1d": lambda d: (two_sets(d)[0], {"return_indices": True}),
    "isin": lambda d: ((d.array(), d(d.array(), [1, 2], 0.25)), {"invert": d.flag()}),
    "searchsorted": searchsorted,
    "digitize": lambda d: ((d.array(), np.sort(d.array((4,), tame=True))[:: d(1, -1)], d.flag()), {}),
    "bincount": lambda d: ((d.rng.integers(0, 9, 20), d(None, d.array((20,), tame=True)), d(0, 12)), {}),
    "histogram histogram_bin_edges": histogram,
    "histogramdd": histogramdd,
    "histogram2d": lambda d: ((*d.array((2, 20), FLOATS[1:], tame=True), d(3, [2, 4], [-1, 0, 2]), None, d.flag()), {}),
    "concatenate stack": lambda d: ((joining(d), d(0, -1, 1)), {"dtype": d(None, None, np.float64)}),
    "concat": lambda d: (([d.array(), d.array()],), {"axis": None}),
    "hstack vstack dstack column_stack": lambda d: ((joining(d),), {}),
    "append": lambda d: ((d.array(), d(d.array(), [1, 2])), {}),
    "pad": pad,
    "flip": with_axis(lambda d, x: (x, d.axes(x))),
    "roll": with_axis(lambda d, x: (x, d(2, -7, (1, 3)), d(d.axis(x), (0, -1)) if x.ndim else None)),
    "repeat": with_axis(repeat),
    "transpose permute_dims": with_axis(lambda d, x: (x, d(None, d.rng.permutation(x.ndim).tolist()))),
    "moveaxis swapaxes": one((0, -1, 1), (0, -1, 2)),
    "fliplr flipud copy ravel ascontiguousarray zeros_like ones_like diagflat": one(dtypes=DTYPES),
    "rot90": one((-1, 0, 1, 2), ((0, 1), (-1, 0)), ranks=(2, 3)),
    "tile": one((2, (2, 1), (0, 1, 1, 3))),
    "reshape": one((-1, (1, -1), (3, -1))),
    "tril triu diag": one((-1, 0, 2), ranks=(1, 3)),
    "astype": lambda d: ((abs(d.array(tame=True, ranks=(1, 2))), d(*DTYPES)), {}),
    "full_like": one((1, 2.5), (None, np.float32)),
    "meshgrid": lambda d: (
        [d.array(ranks=(0, 2)) for _ in range(d.int(1, 3))],
        {"sparse": d.flag(), "indexing": d("xy", "ij")},
    ),
    "where": lambda d: ((d.array((2, 5)), *(d(d.array((5,), DTYPES), 2, 0.1, np.float32(3)) for _ in "xy")), {}),
    "clip": lambda d: ((d.array((2, 5)), d(None, -300, 1, 0.1, d.array((5,))), d(3, 300, 0.7, d.array(()))), {}),
    "round around": one((0, 1, -1), dtypes=[*DTYPES[1:3], *INTEGERS, np.complex128], tame=True),
    "isclose": lambda d: ((d.array((9,)), d(d.array((9,)), 1, 0.25), 0.13, 0.01, d.flag()), {}),
    "nan_to_num real imag isreal iscomplex": one(dtypes=DTYPES),
    "isposinf isneginf fix": one(),
    "sinc i0": one(tame=True),
    "angle": one((False, True), dtypes=DTYPES, tame=True),
}
CLOSE = ("quantile", "percentile", "median", "histogram2d", "sinc", "i0", "angle")


@pytest.mark.parametrize(("name", "case"), [(name, case) for names, case in CASES.items() for name in names.split()])
def test_functions_give_numpys_results(device, name, case):
    rounds = 40 if device == "cpu" else 12
    assert sum(check(device, name, *case(Draw(seed)), name.endswith(CLOSE)) for seed in range(rounds)) >= 2


@pytest.mark.parametrize("seed", range(10))
def test_a_partition_has_the_kth_in_place(device, seed):
    draw = Draw(seed)
    x, kth = draw.array((4, 30)), [draw.int(-30, 29), 3]
    indices = bnp.argpartition(b.asarray(x, device), kth).numpy()
    assert (np.sort(indices) == np.arange(30)).all()
    for y in np.take_along_axis(x, indices, -1), bnp.partition(b.asarray(x, device), kth).numpy():
        for k in kth:
            assert_alike(y[:, k], np.sort(x)[:, k])
            assert_alike(np.sort(y[:, :k]), np.sort(x)[:, :k])


NEW = [
    ("zeros", (3,)),
    ("ones", ((2, 3), int)),
    ("full", ((2,), 7)),
    ("full", ((), 2.5, "i1")),
    ("eye", (3, 4, -1)),
    ("eye", (2, None, 5)),
    ("identity", (2, bool)),
    ("arange", (5,)),
    ("arange", (1, 2, 0.25)),
    ("arange", (5, 1)),
    ("arange", (9, 0, -2, np.uint8)),
    ("linspace", (0, 1)),
    ("linspace", (0, 1j, 4, False, True)),
    ("linspace", (-5, 2, 4, True, False, int)),
    ("linspace", (np.float32(1), 2, 0)),
    ("asarray", ([1, 2], "f4")),
]


@pytest.mark.parametrize(("name", "arguments"), NEW)
def test_new_arrays(device, name, arguments):
    got, want = getattr(bnp, name)(*arguments, device=device), getattr(np, name)(*arguments)
    if isinstance(want, tuple):
        assert got[1] == want[1]
        got, want = got[0], want[0]
    assert got.device.startswith(device)
    assert_alike(got, want, close=name == "linspace")


def test_unset_arrays_and_copies(device):
    x = bnp.empty((2, 3), device=device)
    assert (x.shape, x.dtype, bnp.empty_like(x, "i1").dtype) == ((2, 3), b.ElementKind.F64, b.ElementKind.S8)
    assert bnp.asarray(x) is bnp.asarray(x, float, device=device, copy=False) is bnp.astype(x, float, copy=False) is x
    for function in bnp.copy, bnp.positive, bnp.conj, bnp.round, bnp.clip, lambda x: bnp.astype(x, float):
        assert function(x).address != x.address


def test_every_name_is_numpys_is_tested_and_pickles():
    elsewhere = "partition argpartition empty empty_like unique_values unique_counts unique_inverse"
    tested = {*" ".join([*CASES, elsewhere]).split(), *(name for name, _ in NEW), *bnp.UNIVERSAL}
    assert set(bnp.__all__) == tested <= set(dir(np))
    ufuncs = {name for name, x in vars(np).items() if isinstance(x, np.ufunc) and not x.signature}
    assert ufuncs - tested == {"isnat"}
    for name in bnp.__all__:
        assert pickle.loads(pickle.dumps(getattr(bnp, name))) is getattr(bnp, name)


X = np.array([[3, 1, 3, np.nan], [0.5, np.nan, 1, 7]], np.float32)


def program(xp, x):
    return [
        xp.sort(x, axis=None),
        xp.lexsort((x[0, :], x[1, :])),
        xp.nanpercentile(x, [0, 100], axis=(0, 1), keepdims=True),
        xp.add(xp.astype(xp.isnan(x), np.int32), x),
        xp.multiply(x, [1, 2, 3, 4]),
        xp.searchsorted(xp.sort(x[0, :]), 2),
        xp.digitize(x, [5, 1]),
        xp.pad(x, 1, constant_values=(1, 2)),
        xp.where(xp.greater(x, 1), 1, 0.5),
        *xp.histogram(x, [0, 2, 9]),
    ]


def waiting_program(xp, x):
    return [*xp.unique(x, True, True, True), xp.setdiff1d(x, [1, 7]), xp.repeat(x, [2, 0], 0)]


@pytest.mark.parametrize("make", KINDS)
def test_results_have_the_kind_of_the_input(make):
    x = make(X)
    for run in program, waiting_program:
        for got, want in zip(run(bnp, x), run(np, X), strict=True):
            assert type(got) is type(x)
            assert_alike(to_numpy(got), want)


def test_jax_arrays_and_tracers(device):
    jax = pytest.importorskip("jax")
    if device == "cuda" and jax.default_backend() != "gpu":
        pytest.skip("JAX has no CUDA plugin")
    with jax.enable_x64(True), jax.default_device(jax.devices(device)[0]):
        x = jax.numpy.asarray(X)
        got = program(bnp, x) + jax.jit(lambda x: program(bnp, x))(x) + waiting_program(bnp, x)
        assert all(isinstance(y, jax.Array) for y in got)
        assert_alike([*map(np.asarray, got)], 2 * program(np, X) + waiting_program(np, X))


def test_lexsort_refuses_a_row_too_long_for_jaxs_32_bits():
    jax = pytest.importorskip("jax")
    with pytest.raises(b.Unsupported, match="do not fit int32"):
        jax.eval_shape(bnp.lexsort, jax.ShapeDtypeStruct((2, 50_000), np.float32))


def test_the_array_apis_forms_on_its_strict_arrays():
    xp = pytest.importorskip("array_api_strict")
    x = xp.asarray(X)
    ties = xp.asarray([[2, 1, 2], [0, 0, 5]])
    for name, arguments, options in [
        ("sort", (ties,), {"axis": 0, "descending": True}),
        ("argsort", (ties,), {"descending": True, "stable": True}),
        ("unique_counts", (x,), {}),
        ("unique_inverse", (ties,), {}),
        ("unique_all", (x,), {}),
        ("concat", ([x, x],), {"axis": None}),
        ("clip", (x,), {"min": 1.0, "max": 2.0}),
        ("roll", (x, 1), {"axis": 1}),
        ("repeat", (x, 2), {"axis": 0}),
        ("triu", (ties,), {"k": 1}),
        ("pow", (ties, 2), {}),
        ("bitwise_invert", (ties,), {}),
    ]:
        got, want = getattr(bnp, name)(*arguments, **options), getattr(xp, name)(*arguments, **options)
        for mine, theirs in zip(got, want, strict=True) if isinstance(want, tuple) else [(got, want)]:
            assert type(mine) is type(x)
            assert_alike(mine, np.from_dlpack(theirs))
    assert_alike(bnp.unique_values(X), np.sort(np.unique_values(X)))


def test_out_and_dtype(device):
    x, host = b.asarray(np.arange(6.0), device), np.arange(6.0)
    bnp.add(x[:-1], x[1:], x[1:])
    assert_alike(x, np.concatenate([[0], host[:-1] + host[1:]]))
    small, whole = b.empty(6, "float16", device), b.empty(6, "int8", device)
    assert bnp.multiply(x, 2, out=(small,)) is small
    assert bnp.divmod(x, 2, out=(None, small))[1] is small
    assert bnp.divide(x, 2, out=whole, casting="unsafe").numpy().tolist() == [0, 0, 1, 2, 3, 4]
    assert_alike(bnp.multiply(whole, 100, dtype=np.int32), np.array([0, 0, 100, 200, 300, 400], np.int32))
    with pytest.raises(b.Unsupported, match="float64 cannot be cast to int8"):
        bnp.add(x, 1, out=whole)


def test_numbers_alone_and_whole_quantiles():
    for name, *arguments in [
        ("add", 2.5, np.float32(1)),
        ("add", 1, 2.5),
        ("where", True, np.int8(1), 2),
        ("clip", np.array([True, False]), False, True),
        ("quantile", np.array([3, 1, 2]), [0, 1]),
        ("nanquantile", np.array([3, 1, 2], np.int8), 1),
        ("pad", X, {-1: (1, 2)}),
    ]:
        assert check("cpu", name, arguments, {})
    assert bnp.power(np.array([2, -1]), np.array([-1, -3])).tolist() == [0, -1]


def test_64_bit_integers_stay_exact(device):
    signed, unsigned = np.array([2**62 + 1, -1, 2**62, 5]), np.array([2**62, 2**64 - 1, 2**62, 9], np.uint64)
    for name in "less", "equal", "greater_equal":
        assert check(device, name, (signed, unsigned), {})
        assert check(device, name, (unsigned, signed), {})
    assert check(device, "quantile", (signed, [1, 0.7]), {"method": "lower"})
    assert bnp.isin(b.asarray(signed, device), b.asarray(unsigned, device)).numpy().tolist() == [0, 0, 1, 0]


def test_the_position_of_a_quantile_is_not_rounded_to_float32(device):
    assert check(device, "quantile", (np.arange(11, dtype=np.float32), [0.7 - 1e-9]), {"method": "lower"})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: bnp.add(X, 1, where=X > 0), "where is"),
        (lambda: bnp.add(X, 1, order="F"), "order"),
        (lambda: bnp.add(X), "takes 2 input"),
        (lambda: bnp.sort(X, order="a"), "order is 'a'"),
        (lambda: bnp.sort(X * 1j), "complex64"),
        (lambda: bnp.maximum(X * 1j, X), "complex64"),
        (lambda: bnp.where(X), "both x and y"),
        (lambda: bnp.quantile(X, 0.5, method="hazen"), "method is 'hazen'"),
        (lambda: bnp.quantile(X, 0.5, weights=X), "weights is"),
        (lambda: bnp.percentile(X, 101), "from 0 to 100"),
        (lambda: bnp.partition(X, 4), "kth is 4"),
        (lambda: bnp.histogram(X, "auto"), "no estimators"),
        (lambda: bnp.digitize(X, [1, 3, 2]), "monotonically"),
        (lambda: bnp.pad(X, 1, "mean"), "mode is 'mean'"),
        (lambda: bnp.pad(X, 1, "reflect", reflect_type="odd"), "reflect_type is 'odd'"),
        (lambda: bnp.pad(X, 1, "edge", constant_values=1), "takes no constant_values"),
        (lambda: bnp.pad(X, -1), "negative"),
        (lambda: bnp.reshape(X, -1, "F"), "order is 'F'"),
        (lambda: bnp.full_like(X, [1, 2, 3, 4]), "must be a number"),
        (lambda: bnp.asarray(X, int, copy=False), "takes a copy"),
    ],
)
def test_what_we_lack_is_refused(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()
