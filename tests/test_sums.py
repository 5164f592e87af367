"""The backwards of pad and repeat."""

import ml_dtypes
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import baracuda as b
from baracuda import ElementKind as E

from .cases.spread import NUMPY_MODES, pad_backward_case, repeat_backward_case, summable
from .harness import Placed, assert_same_bits, call, kind
from .strategies import OUT_VIEWS, random_shape, shapes

pytestmark = pytest.mark.kernels

TYPED = {"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64}
DTYPES = [np.dtype(t) for t in (*TYPED.values(), np.complex64, np.complex128)]
LAYOUTS = [
    lambda y: y,
    lambda y: y.copy("F"),
    lambda y: np.flip(np.flip(y).copy()),
    lambda y: np.stack([y, y], -1)[..., 0],
]

# shape, low, high
PADS = {
    "images": ((85, 56, 56), (0, 1, 4), (0, 3, 2)),
    "one-image": ((1, 530, 500), (0, 3, 1), (0, 2, 2)),
    "channels-last": ((9, 31, 31, 32), (0, 1, 2, 0), (0, 2, 1, 0)),
    "volumes": ((35, 20, 19, 21), (0, 1, 2, 1), (0, 1, 1, 2)),
    "six-axes": ((7, 8, 9, 7, 8, 11), (1, 0, 2, 1, 1, 1), (0, 1, 0, 1, -1, 2)),
    "signal": ((270_001,), (41,), (7,)),
    "long-ends": ((3, 901), (0, 700), (0, 2500)),
    "wide-borders": ((9, 90, 100), (0, 30, 0), (0, 9, 45)),
    "long-borders": ((70_000,), (90_000,), (301,)),
    "wider-than-the-axis": ((5, 7), (160, 145), (33, 71)),
    "two-cells": ((2,), (40_000,), (50_001,)),
    "crop-and-pad": ((2100, 130), (-3, 5), (4, -7)),
    "crop-past-the-end": ((9, 10), (-12, 3), (400, 90)),
}
# shape, repeats
REPEATS = {
    "tiles": ((70, 256), (4, 4)),
    "odd-tiles": ((521, 509), (2, 2)),
    "heads": ((8, 1, 65, 128), (1, 8, 1, 1)),
    "pairs": ((4, 1, 280, 256), (1, 2, 1, 1)),
    "one-row": ((1, 256), (2100, 1)),
    "one-odd-row": ((1, 77), (4100, 1)),
    "columns": ((301, 1), (1, 333)),
    "long-columns": ((3, 1), (1, 70_001)),
    "one-cell": ((1, 1), (400, 401)),
    "small-tile": ((3, 4), (150, 140)),
    "every-axis": ((2,) * 8, (2, 1, 2, 3, 2, 2, 2, 2)),
}


def grown(shape, low, high):
    return tuple(map(sum, zip(shape, low, high, strict=True)))


@pytest.mark.parametrize("mode", NUMPY_MODES)
@pytest.mark.parametrize("name", PADS)
def test_named_paddings(backend, name, mode):
    shape, low, high = PADS[name]
    dtype = DTYPES[([*PADS].index(name) + [*NUMPY_MODES].index(mode)) % 6]
    backend.check(pad_backward_case(summable(grown(shape, low, high), dtype), shape, low, mode))


@pytest.mark.parametrize("dtype", DTYPES[:5], ids=str)
@pytest.mark.parametrize("name", REPEATS)
def test_named_repeats(backend, name, dtype):
    shape, repeats = REPEATS[name]
    case = repeat_backward_case(summable(np.multiply(shape, repeats), dtype), repeats)
    backend.check(case, shift=int(dtype == np.float16))


@given(st.data())
def test_small_paddings(backend, data):
    mode = data.draw(st.sampled_from(["constant", *NUMPY_MODES]))
    shape = data.draw(shapes(max_rank=4, max_size=200, min_extent=int(mode != "constant")))
    low = [data.draw(st.integers(-n - 2, 7)) for n in shape]
    lengths = [data.draw(st.integers(0, max(n + a, 0) + 7)) for n, a in zip(shape, low, strict=True)]
    dy = data.draw(OUT_VIEWS)(summable(lengths, data.draw(st.sampled_from(DTYPES))))
    backend.check(pad_backward_case(dy, shape, low, mode), out_view=data.draw(OUT_VIEWS))


@given(st.data())
def test_small_repeats(backend, data):
    shape = data.draw(shapes(max_rank=5, max_size=100))
    repeats = data.draw(shapes(len(shape), len(shape), max_size=300, min_extent=1))
    dy = summable([n * r for n, r in zip(shape, repeats, strict=True)], data.draw(st.sampled_from(DTYPES)))
    dy = np.broadcast_to(dy[:1], dy.shape) if dy.ndim and data.draw(st.booleans()) else data.draw(OUT_VIEWS)(dy)
    backend.check(repeat_backward_case(dy, repeats), out_view=data.draw(OUT_VIEWS))


@pytest.mark.parametrize("seed", range(10))
def test_views_large_enough_for_batches(backend, seed):
    rng = np.random.default_rng(seed)
    shape = random_shape(rng, 300_000, max_rank=4)
    low, high = (rng.choice([0, 0, 1, 2, 3, -1], len(shape)) * (np.array(shape) > 8) for _ in range(2))
    dy = LAYOUTS[rng.integers(4)](summable(grown(shape, low, high), rng.choice(DTYPES)))
    case = pad_backward_case(dy, shape, low.tolist(), rng.choice([*NUMPY_MODES]))
    backend.check(case, shift=rng.choice([0, 1]), out_view=LAYOUTS[rng.choice([0, 0, 1, 2, 3])])


def run(device, plan_type, descriptor, dy, shape, with_workspace=False):
    plan, dx = plan_type.select(None, descriptor), b.empty(shape, dy.dtype, device)
    workspace = b.Workspace.Borrowed(b.Buffer(plan.preferred_workspace_size(), device)) if with_workspace else None
    plan.run(None, workspace, plan._args_type(b.asarray(dy, device), dx))
    return dx.numpy()


@pytest.mark.parametrize("with_workspace", [False, True])
@pytest.mark.parametrize("width", [1, 8])
def test_long_sums_are_accurate_and_repeatable(device, width, with_workspace):
    dy = (np.random.default_rng(0).random((2**21 // width, width)) + 1).astype(np.float32)
    descriptor = b.RepeatBackwardDescriptor((1, width), (len(dy), 1), E.F32)
    got, again = (run(device, b.RepeatBackwardPlan, descriptor, dy, (1, width), with_workspace) for _ in range(2))
    np.testing.assert_allclose(got[0], dy.sum(0, np.float64), rtol=2**-22)
    assert_same_bits(got, again)


@pytest.mark.parametrize("mode", ["reflect", "replicate", "circular"])
def test_against_autograd(device, mode):
    x = torch.zeros(2, 3, 9, 11, dtype=torch.float64, requires_grad=True)
    y = torch.nn.functional.pad(x, (3, 2, 1, 4), mode)
    y.backward(dy := torch.randn(y.shape, dtype=y.dtype, generator=torch.Generator().manual_seed(0)))
    descriptor = b.PadBackwardDescriptor(b.PadMode[mode.title()], x.shape, (0, 0, 1, 3), (0, 0, 4, 2), E.F64)
    np.testing.assert_allclose(run(device, b.PadBackwardPlan, descriptor, dy.numpy(), x.shape), x.grad, atol=1e-14)


@pytest.mark.parametrize("dtype", TYPED.values())
@pytest.mark.parametrize("high", [2, 300, 200_000])
def test_zeros_and_infinities(device, dtype, high):
    """The first cell has no term, the next two have one, and the last has many."""
    for last, want in [(-0.0, -0.0), (np.inf, np.inf)]:
        dy = np.array([-0.0, -np.inf, *[last] * (high + 1)], dtype)
        descriptor = b.PadBackwardDescriptor(b.PadMode.Replicate, (4,), (-1,), (high,), kind(dy), crop=True)
        got = run(device, b.PadBackwardPlan, descriptor, dy, (4,), with_workspace=True)
        assert_same_bits(got, np.array([0.0, -0.0, -np.inf, want], dtype))


def test_the_constant_mode_takes_any_type(backend):
    backend.check(pad_backward_case(summable((9, 7), np.int8), (5, 9), (2, -1), "constant"))


@pytest.mark.parametrize("name", TYPED)
@pytest.mark.parametrize("op", ["pad_reflect", "pad_replicate", "pad_circular", "repeat"])
def test_typed_symbols(device, op, name):
    dy = summable((8, 9), TYPED[name]).T
    case = repeat_backward_case(dy, (3, 2)) if op == "repeat" else pad_backward_case(dy, (3, 4), (4, -1), op[4:])
    source, dx = Placed(dy, device), Placed(case.expected[0].copy(), device, output=True)
    problem = 12, 2, (3, 4), *([(3, 2)] if op == "repeat" else [(9, 8), (4, -1)]), (1, 9), (4, 1)
    assert call(device, f"{op}_backward_{name}_can_implement", *problem, None, None) == 0
    assert call(device, f"{op}_backward_{name}_run", *problem, source, dx, None, 0, None) == 0
    assert_same_bits(dx.read(), case.expected[0])


def test_a_repeat_of_zero_gives_zeros(device):
    dx = Placed(np.empty((2, 3), np.float32), device, output=True)
    assert call(device, "repeat_backward_f32_run", 6, 2, (2, 3), (0, 2), (6, 1), (3, 1), None, dx, None, 0, None) == 0
    assert_same_bits(dx.read(), np.zeros((2, 3), np.float32))


def test_plans():
    pad = b.PadBackwardDescriptor(b.PadMode.Reflect, (3, 4), (1, 0), (2, 5), E.F16)
    repeat = b.RepeatBackwardDescriptor((1, 64), (9000, 2), E.F32)
    assert (pad.dy_shape(), repeat.dy_shape()) == ((6, 9), (9000, 128))
    plans = b.PadBackwardPlan.select(None, pad), b.RepeatBackwardPlan.select(None, repeat)
    assert [plan.workspace_size() for plan in plans] == [0, 0]
    assert [plan.preferred_workspace_size() > 0 for plan in plans] == [False, True]
    assert [plan.sku().op for plan in plans] == [b.ShapeLayoutKind.Pad, b.ShapeLayoutKind.Repeat]
    assert [plan.precision_guarantee().bit_stable_on_same_hardware for plan in plans] == [True, False]


@pytest.mark.parametrize(
    ("descriptor", "error", "message"),
    [
        (b.PadBackwardDescriptor(b.PadMode.Reflect, (3,), (-1,), (0,), E.F32), b.InvalidProblem, "pad_low"),
        (b.PadBackwardDescriptor(b.PadMode.Reflect, (0,), (1,), (0,), E.F32), b.InvalidProblem, "empty"),
        (b.PadBackwardDescriptor(b.PadMode.Reflect, (3,), (1,), (0,), E.I32), b.Unsupported, "int32"),
        (b.RepeatBackwardDescriptor((3,), (0,), E.F32), b.InvalidProblem, "at least 1"),
        (b.RepeatBackwardDescriptor((3,), (1, 1), E.F32), b.InvalidProblem, "differ in length"),
        (b.RepeatBackwardDescriptor((2**40,), (2**20,), E.F32), b.InvalidProblem, r"2\^56"),
        (b.RepeatBackwardDescriptor((3,), (2,), E.Fp8E4M3), b.Unsupported, "float8"),
    ],
)
def test_refusals(descriptor, error, message):
    with pytest.raises(error, match=message):
        getattr(b, type(descriptor).__name__.replace("Descriptor", "Plan")).select(None, descriptor)
