"""JAX's arrays and tracers give what NumPy's arrays do, and are never written to."""

import numpy as np
import pytest

import baracuda as b

from .harness import assert_same_bits
from .test_processes import FUNCTIONS, NOT_COMPARABLE, TAKE_NO_ARRAY, arguments_of

jax = pytest.importorskip("jax")
jnp = jax.numpy

X = np.random.default_rng(0).integers(0, 40, (3, 50)).astype(np.float32)


@pytest.fixture
def put(device):
    try:
        place = jax.devices(device)[0]
    except RuntimeError:
        pytest.skip("JAX has no CUDA plugin")
    with jax.default_device(place):
        yield lambda x: jax.device_put(x, place)


def assert_as_jax_has(got, want, like):
    got, want = jax.tree.leaves(got), jax.tree.leaves(want)
    for mine, theirs in zip(got, want, strict=True):
        assert isinstance(mine, jax.Array)
        assert mine.devices() == like.devices()
        assert_same_bits(np.asarray(mine), theirs.astype(jax.dtypes.canonicalize_dtype(theirs.dtype), order="C"))


CALLS = {
    "sort": lambda x: (b.sort(x, 0, True), b.argsort(x), b.topk(x, 5), b.kthvalue(x, 3), b.median(x)),
    "quantile": lambda x: (b.quantile(x, [0.25, 0.5], 1), b.quantile(b.cast(x, "int32"), 0.5)),
    "unique": lambda x: b.unique(x, return_inverse=True, return_counts=True, return_total=True, size=45),
    "count": lambda x: (
        b.histogram(x, 4),
        b.histogram(x, [0, 3, 30]).hist,
        b.histogramdd(x.T, 2),
        b.bincount(b.cast(x, "int32"), x, size=40),
    ),
    "search": lambda x: (b.searchsorted(b.sort_values(x), x), b.isin(x, x[0, :4]), b.isin(3, x)),
    "layout": lambda x: (
        b.pad(x, (2, 1), "reflect"),
        b.cat([x, x[:1], x]),
        b.roll(x.T, 7),
        b.contiguous(x),
        b.zeros_like(x, dtype="int64"),
        b.meshgrid(x[0], x[1, :2]),
        b.repeat_interleave(x, 2, 0),
    ),
    "elementwise": lambda x: (
        b.where(b.gt(x, 9), 1.5, b.add(x, x[0], alpha=2)),
        b.frexp(x),
        b.relu(b.cast(x, "bfloat16")),
        b.cast(x, "float64"),
        b.complex(x, x),
        b.lt(b.cast(x, "uint8"), 300),
    ),
    "empty": lambda x: (b.sort(x[:0]), b.neg(x[0, 0, ...])),
}


@pytest.mark.parametrize("x64", [False, True])
@pytest.mark.parametrize("name", CALLS)
def test_eager_and_compiled_calls_match_those_on_numpy_arrays(put, name, x64):
    with jax.enable_x64(x64):
        x, want = put(X), CALLS[name](X)
        assert_as_jax_has(CALLS[name](x), want, x)
        assert_as_jax_has(jax.jit(CALLS[name])(x), want, x)
    assert_same_bits(np.asarray(x), X)


def test_every_function_compiles(put):
    sizes = {"unique": {"size": 40}, "unique_consecutive": {"size": 40}, "bincount": {"size": 9}}
    names = sorted(FUNCTIONS.keys() - f"{TAKE_NO_ARRAY} {NOT_COMPARABLE}".split())

    def call_all(convert):
        def each(x):
            return convert(x) if isinstance(x, np.ndarray) else x

        return {name: FUNCTIONS[name](*jax.tree.map(each, arguments_of(name)), **sizes.get(name, {})) for name in names}

    with jax.enable_x64(True):
        true = put(np.array(True))
        got, want = jax.jit(lambda true: call_all(lambda x: jnp.where(true, x, x)))(true), call_all(lambda x: x)
    for name in names:
        for mine, theirs in zip(jax.tree.leaves(got[name]), jax.tree.leaves(want[name]), strict=True):
            np.testing.assert_allclose(np.asarray(mine), theirs, 1e-6, 1e-12, err_msg=name, strict=True)


def test_a_compiled_call_runs_between_xlas_own_ops_on_new_data_and_moves_nothing(put):
    compiled = jax.jit(lambda x: jnp.take_along_axis(x, b.argsort(-x), 1) * 2)
    for data in (X, X[::-1] + 1):
        x = put(data)
        with jax.transfer_guard("disallow_explicit"):
            y = compiled(x)
        assert_same_bits(np.asarray(y), -2 * np.sort(-data))
    assert "xla_buffer_python" in compiled.lower(x).as_text()


def test_tracers_mix_with_constants_and_do_not_leak(put):
    table = put(np.arange(0, 40, 7, dtype=np.float32))

    def function(x, q):
        return b.searchsorted(table, x), b.add(x, X), b.unique(table), b.quantile(x, q, 1)

    with jax.checking_leaks():
        got = jax.jit(function)(put(X), put(np.float32(0.5)))
    want = np.searchsorted(np.asarray(table), X), 2 * X, np.asarray(table), np.median(X, 1)
    assert_as_jax_has(got, want, table)


def test_vmap_and_scan(put):
    x = put(X)
    assert_as_jax_has(jax.vmap(b.sort_values, 1, 1)(x), np.sort(X, 0), x)
    _, rows = jax.lax.scan(lambda carry, row: (carry, b.sort_values(row)), 0, x)
    assert_as_jax_has(rows, np.sort(X), x)


def test_a_gradient_passes_by_indices_and_is_otherwise_refused(put):
    x = put(np.array([3, 9, 1, 5], np.float32))
    assert jax.grad(lambda x: x[b.argsort(x)[-2:]].sum())(x).tolist() == [0, 1, 0, 1]
    assert jax.grad(lambda x: x[b.topk(jax.lax.stop_gradient(x), 1).indices].sum())(x).tolist() == [0, 1, 0, 0]
    for wrap in (lambda f: f, jax.jit):
        with pytest.raises(b.Unsupported, match="exp: there is no derivative"):
            jax.grad(wrap(lambda x: b.exp(x).sum()))(x)


@pytest.mark.parametrize("wrap", [lambda f: f, jax.jit], ids=["eager", "jit"])
@pytest.mark.parametrize(
    "write",
    [
        lambda x, y: b.neg(x, out=y),
        lambda x, y: b.relu(y, inplace=True),
        lambda x, y: b.sort(x, out=(y, None)),
        lambda x, y: b.zeros(3, 50, out=y),
        lambda x, y: b.write_slice(y, x, (0, 0)),
    ],
)
def test_a_jax_array_is_never_an_output(put, write, wrap):
    y = put(-X)
    with pytest.raises(b.Unsupported, match="JAX array, and those are never written"):
        wrap(write)(put(X), y)
    assert_same_bits(np.asarray(y), -X)


def test_nor_is_a_view_of_one(put):
    with pytest.raises(b.InvalidProblem, match="read-only"):
        b.asarray(put(X))[0] = 1


@pytest.mark.parametrize(
    ("function", "error", "message"),
    [
        (b.unique, b.Unsupported, "JAX cannot trace. Pass size="),
        (b.bincount, b.Unsupported, "JAX cannot trace. Pass size="),
        (b.repeat_interleave, b.Unsupported, "JAX cannot trace. Pass output_size="),
        (b.asarray, b.Unsupported, "is a JAX tracer"),
        (lambda x: b.topk(x, 9), b.InvalidProblem, "topk: k"),
        (lambda x: b.sort(x, stream=0), b.Unsupported, "XLA's own"),
        (lambda x: b.neg(x, out=np.zeros(4, np.int32)), b.Unsupported, "cannot be written while JAX traces"),
        (lambda x: b.add(x, b.asarray([1])), b.Unsupported, "other is a Tensor, beside a JAX tracer"),
    ],
)
def test_tracing_refuses_what_could_not_run(function, error, message):
    with pytest.raises(error, match=message):
        jax.eval_shape(function, jax.ShapeDtypeStruct((4,), np.int32))
