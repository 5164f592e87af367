"""Shapes, layouts, `out`, and the functions that are more than one op on whole operands."""

import ast
import inspect
import itertools
import math
import pickle
import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
import scipy.special
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

import baracuda as b

from ..frameworks import KINDS, on, to_numpy
from ..harness import INTEGERS, REALS, Placed, assert_same_bits, random_bits
from ..strategies import OUT_VIEWS, random_view, shapes
from .calls import DTYPES, assert_matches, moved, sample, values


def broadcastable(rng, shape):
    return tuple(1 if rng.random() < 0.3 else n for n in shape[rng.choice([0, 0, min(1, len(shape)), len(shape)]) :])


@given(shapes(max_rank=11, max_size=1500), st.sampled_from(INTEGERS), st.integers(0, 2**32), OUT_VIEWS)
def test_random_views_that_broadcast(device, shape, dtype, seed, out_view):
    rng = np.random.default_rng(seed)
    mask, x, y = (random_view(rng, broadcastable(rng, shape), t) for t in (bool, dtype, dtype))
    for ours, numpys, inputs in [(b.sub, np.subtract, (x, y)), (b.where, np.where, (mask, x, y))]:
        with np.errstate(over="ignore"):
            want = np.asarray(numpys(*inputs))
        tensors = [Placed(z, device).tensor for z in inputs]
        assert_same_bits(ours(*tensors).numpy(), want)
        out = Placed(out_view(np.empty(want.shape, dtype)), device, output=True)
        assert ours(*tensors, out=out.tensor) is out.tensor
        assert_same_bits(out.read(), want)


@given(st.integers(1, 4), st.integers(0, 2**32))
def test_an_out_that_overlaps_gives_the_right_answer_or_a_refusal(device, rank, seed):
    rng = np.random.default_rng(seed)
    host = np.arange(4**rank, dtype=np.int32).reshape([4] * rank)
    memory, cuts = (
        b.asarray(host.copy(), device),
        [slice(0, 2), slice(2, 4), slice(1, 3), slice(1, None, -1), slice(0, 4, 2)],
    )
    choices = [(tuple(rng.choice(cuts, rank)), rng.permutation(rank).tolist()) for _ in range(2)]
    picks = [choices[i] for i in rng.integers(0, 2, 3)]
    x, y, out = (host[key].transpose(order) for key, order in picks)
    clashes = any(pick != picks[2] and np.shares_memory(z, out) for pick, z in zip(picks, (x, y), strict=False))
    tensors = [memory[key].permute(*order) for key, order in picks]
    if clashes:
        with pytest.raises(b.InvalidProblem, match=r"out overlaps .* very same view"):
            b.add(*tensors[:2], out=tensors[2])
    else:
        b.add(*tensors[:2], out=tensors[2])
        np.add(x, y, out=out)
    assert_same_bits(memory.numpy(), host)


@given(shapes(max_rank=5, max_size=200, min_extent=1), st.integers(0, 2**32))
def test_results_have_the_memory_order_of_pytorchs(device, shape, seed):
    rng = np.random.default_rng(seed)

    def permuted(shape):
        order = rng.permutation(len(shape))
        stored = torch.ones([shape[a] * rng.integers(1, 3) for a in order], device=device)
        return stored.permute(*np.argsort(order).tolist())[tuple(map(slice, shape))] if shape else stored

    x, y = permuted(shape), permuted(broadcastable(rng, shape))
    for name, inputs in [("sin", [x]), ("add", [x, y]), ("add", [y, x])]:
        got, want = (getattr(module, name)(*inputs) for module in (b, torch))
        assert [s for n, s in zip(shape, got.stride(), strict=True) if n > 1] == [
            s for n, s in zip(shape, want.stride(), strict=True) if n > 1
        ]


@pytest.mark.parametrize("convert", KINDS)
def test_channels_last_stays_so_in_every_kind_of_array(convert):
    stored = np.arange(120, dtype=np.float32).reshape(2, 3, 4, 5)
    x, tensor = stored.transpose(0, 3, 1, 2), convert(stored)
    tensor = (tensor.permute if hasattr(tensor, "permute") else tensor.transpose)(0, 3, 1, 2)
    for result in (b.relu(tensor), b.mul(2, b.div(tensor, 2)), b.cast(tensor, "float16")):
        assert (type(result), b.asarray(result).strides) == (type(tensor), (60, 1, 20, 5))
        assert values(result) == x.tolist()


@pytest.mark.parametrize("convert", KINDS)
def test_in_place_and_empty(convert):
    x = convert(np.array([[-1, 2]], np.float32))
    assert b.mul(x, x[0], out=x) is x
    assert b.sub(2, x, out=x) is x
    assert b.leaky_relu(x, 0.5, inplace=True) is x
    assert values(x) == [[1, -1]]
    assert b.relu(x, True) is x
    assert values(x) == [[1, 0]]
    assert tuple(b.add(convert(np.zeros((3, 0, 1), np.int8)), x).shape) == (3, 0, 2)
    assert tuple(b.swiglu(convert(np.zeros((0, 4), np.float32))).shape) == (0, 2)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_out_of_any_dtype_that_pytorch_allows(device, dtype):
    for name, other in itertools.product(["mul", "eq"], DTYPES):
        x, y, out = sample(dtype), sample(dtype, seed=1), torch.zeros(2, 5, dtype=other)
        ours = [z.to(device, copy=True) for z in (x, y, out)]
        if name == "eq" or torch.can_cast(dtype, other):
            assert_matches(getattr(b, name)(*ours[:2], out=ours[2]), getattr(torch, name)(x, y).to(other))
        else:
            with pytest.raises(b.Unsupported, match="cannot hold a result"):
                b.mul(*ours[:2], out=ours[2])
            assert not ours[2].any()


def test_two_results(device):
    x = on(device, [-2.5, 12])
    outs = b.empty(2, "float64", device), b.empty(2, "int64", device)
    assert b.frexp(x, out=outs).exponent is outs[1]
    assert [values(y) for y in (*outs, *b.modf(x, out=(None, x)))] == [[-0.625, 0.75], [2, 4], [-0.5, 0], [-2, 12]]


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("leaky_relu", (0.3,)),
        ("elu", (0.3,)),
        ("celu", (0.3,)),
        ("rrelu", (0.2, 0.6)),
        ("softplus", (3, 2)),
        ("hardtanh", (-0.3, 1.1)),
        ("hardtanh", (math.nan, 1.1)),
        ("hardtanh", (-0.3, math.nan)),
        ("threshold", (0.3, 9)),
        ("hardshrink", (0.8,)),
        ("softshrink", (0.8,)),
        ("logit", (0.3,)),
        ("nan_to_num", ()),
        ("nan_to_num", (1, 2, 3)),
        ("clamp", (None, 0.3)),
        ("clamp", (1, 0.3)),
        ("lerp", (torch.tensor(2.0, dtype=torch.float64), 0.8)),
        ("masked_fill", (sample(torch.bool, (13,)), -math.inf)),
        ("fill", (0.1,)),
        ("isclose", (torch.tensor(1.0, dtype=torch.float64), 0.3, 0.1, True)),
    ],
    ids=str,
)
def test_parameters_in_pytorchs_order(device, name, arguments):
    x = torch.cat([sample(torch.float64, (10,)), torch.tensor([math.inf, -math.inf, math.nan])])
    theirs = getattr(F, name, None) or getattr(torch, name)
    assert_matches(getattr(b, name)(x.to(device), *(moved(y, device) for y in arguments)), theirs(x, *arguments))


def test_functions_that_pytorch_lacks(device):
    x, y = np.array([0.25, 0.5, 0.875]), np.array([1.5, 2, 7])
    for ours, want, inputs in [
        (b.betainc, scipy.special.betainc(y, y[::-1], x), (y, y[::-1], x)),
        (b.zeta, scipy.special.zeta(y, x), (y, x)),
        (b.polygamma, scipy.special.polygamma([0, 1, 4], y), (np.array([0, 1, 4]), y)),
        (b.fma, x * y + x, (x, y, x)),
        (b.cube, y**3, (y,)),
        (lambda x: b.step(b.sub(x, 0.5)), [0, 0, 1], (x,)),
        (lambda x: b.affine(x, 0.5, 3), [3.5, 4], (np.array([1, 2]),)),
        (b.ctz, [8, 0, 2], (np.array([0, -1, 12], np.int8),)),
        (b.shift_right_logical, [-2, 127, 0, 0], (np.full(4, -2, np.int8), np.array([0, 1, 8, -1], np.int8))),
    ]:
        np.testing.assert_allclose(ours(*(b.asarray(z, device) for z in inputs)).numpy(), want, rtol=1e-13)


def test_parts_of_complex_numbers(device):
    z = np.array([[1 + 2j, 3], [-4j, np.inf]], np.complex64).T[::-1]
    for name, x in itertools.product(["real", "imag", "isreal", "iscomplex", "conj"], [z, z.real.copy()]):
        assert_same_bits(getattr(b, name)(Placed(x, device).tensor).numpy(), getattr(np, name)(x))


@pytest.mark.parametrize(
    ("name", "activation"), [("glu", torch.sigmoid), ("reglu", F.relu), ("swiglu", F.silu), ("geglu", F.gelu)]
)
def test_either_half_is_the_gate(device, name, activation):
    """The tolerance has room for the published bounds, of up to 10 ulp, and for PyTorch's own error."""
    function, x = getattr(b, name), sample(torch.float32, (6, 2, 8)).to(device).transpose(0, 2)
    for dim in (0, 1, -1):
        first, second = x.chunk(2, dim)
        assert_matches(function(x, dim), first * activation(second), ulps=8)
        assert_matches(function(x, dim, gate="first"), second * activation(first), ulps=8)
        assert_matches(function(first, gate=second[:1]), first * activation(second[:1]), ulps=8)
    many_axes = sample(torch.float32, [2] * 10).to(device).permute(*np.random.default_rng(0).permutation(10).tolist())
    assert_matches(function(many_axes, 4), many_axes.narrow(4, 0, 1) * activation(many_axes.narrow(4, 1, 1)), ulps=8)


@pytest.mark.parametrize("shape", [(), (5,), (2, 3), (2, 3, 4, 5)], ids=str)
def test_prelu(device, shape):
    x = sample(torch.float32, shape).to(device)
    for weights in [(), (1,), shape[1:2]]:
        weight = sample(torch.float32, (*weights, 2), 1).to(device)[..., 0]
        assert_matches(b.prelu(x, weight), F.prelu(x, weight))


def test_cast_between_every_two_dtypes_on_a_view(device):
    everything = [*REALS, np.dtype("c8"), np.dtype("c16")]
    numbers = np.array([[0, 1, 2, 3], [4, 6, 8, 96], [1, 0, 14, 5]])
    for source, target in itertools.product(everything, repeat=2):
        x = numbers.astype(np.float32).astype(source).T[::-1, ::2]
        want = x.real.astype(np.float32).astype(target)
        assert_same_bits(b.cast(Placed(x, device).tensor, target).numpy(), want)


def test_the_choice_of_saturation(device):
    x = on(device, [440, 460, 470, -900, 60000, 62000, -np.inf])
    for dtype, saturated, default in [
        (ml_dtypes.float8_e4m3fn, [448, 448, 448, -448, 448, 448, -448], True),
        (ml_dtypes.float8_e5m2, [448, 448, 448, -896, 57344, 57344, -57344], False),
    ]:
        want = {True: np.array(saturated, float), False: x.numpy().astype(dtype).astype(float)}
        for choice in (True, False, None):
            got = b.cast(x, dtype, saturate=choice).numpy().astype(float)
            np.testing.assert_array_equal(got, want[default if choice is None else choice])
        assigned = b.empty(7, dtype, device)
        assigned[...] = x
        for stored in (assigned, b.mul(x, 1, out=b.empty(7, dtype, device))):
            np.testing.assert_array_equal(stored.numpy().astype(float), want[default])


@pytest.mark.parametrize("convert", KINDS)
def test_casts_of_4_bits(convert):
    x = convert(np.array([[-9, -1.5, 2.5], [7, 20, np.nan], [1, 2, 3]], np.float32))
    signed = b.cast(x.T, b.ElementKind.S4)
    assert signed.numpy().tolist() == [0x78, 0xE1, 0x27, 0x02, 0x03]
    assert values(b.cast(signed.T, "float16")) == [[-8, -2, 2], [7, 7, 0], [1, 2, 3]]
    assert values(b.cast(b.cast(signed, b.ElementKind.U4)[:, ::2], "int64")) == [[0, 1], [0, 2], [2, 3]]
    assert b.cast(signed, signed.dtype) is signed


@pytest.mark.parametrize("convert", KINDS)
def test_what_returns_its_input_and_what_copies(convert):
    x = convert(random_bits((3, 2), np.int32))
    assert all(y is x for y in (b.cast(x, "int32"), b.positive(x), b.real(x), b.conj(x)))
    for copy in (b.clone(x), b.floor(x), b.nan_to_num(x, 0.5), b.cast(x, "int32", out=b.neg(x))):
        assert b.asarray(copy).address != b.asarray(x).address
        assert_same_bits(to_numpy(copy), to_numpy(x))


def test_jax_arrays_come_back_as_such():
    jax = pytest.importorskip("jax")
    x = jax.device_put(np.array([1, 2], np.float32), jax.devices("cpu")[0])
    y = b.sub(5, x)
    assert (isinstance(y, jax.Array), y.tolist()) == (True, [4, 3])
    with pytest.raises(b.Unsupported, match="never written"):
        b.relu(x, inplace=True)


@pytest.mark.gpu
def test_a_stream_of_the_callers():
    x, stream = torch.zeros(1000, device="cuda"), torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        torch.cuda._sleep(50_000_000)
        x.fill_(3)
    y = b.sub(1, x, stream=stream)
    stream.synchronize()
    assert y.tolist() == [-2] * 1000


def test_every_public_name_is_in_the_stub_and_pickles():
    stub = ast.parse(Path(b.__file__ + "i").read_text())
    assert ast.literal_eval(stub.body[-1].value) == b.__all__
    for name in b.__all__:
        thing = getattr(b, name)
        assert pickle.loads(pickle.dumps(thing)) is thing
        if inspect.isfunction(thing):
            assert thing.__doc__
            for p in inspect.signature(thing).parameters.values():  # PyTorch takes these three one by one too.
                assert p.kind is not p.VAR_KEYWORD
                assert p.kind is not p.VAR_POSITIONAL or p.name in ("size", "repeats", "tensors")


def test_sorting_loads_nothing_elementwise():
    program = "import sys, baracuda; baracuda.sort, baracuda.Tensor; print([m for m in sys.modules if 'elementw' in m])"
    assert (
        subprocess.check_output([sys.executable, "-c", program], text=True, cwd=Path(b.__file__).parents[1]) == "[]\n"
    )


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_sines_and_cosines_reach_one(device, dtype):
    assert values(b.cos(on(device, [0, -0.0, np.pi, -2 * np.pi], dtype))) == [1, 1, -1, 1]
    assert values(b.sin(on(device, [np.pi / 2, -np.pi / 2], dtype))) == [1, -1]
