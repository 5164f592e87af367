"""The backwards: against PyTorch's autograd in float64, and in every type against their formulas."""

import itertools
from functools import partial

import numpy as np
import pytest
import torch
from torch.nn import functional

from ..frameworks import CURRENT_TORCH
from .accuracy.claims import BACKWARDS
from .accuracy.measure import DTYPES, TABLE, measure, run

# Those that PyTorch has under another name or with other arguments.
IN_TORCH = {
    "cube": lambda x: x**3,
    "cbrt": lambda x: (1 - 2 * (x < 0)) * ((1 - 2 * (x < 0)) * x) ** (1 / 3),
    "hardsigmoid": lambda x: functional.relu6(x + 3) / 6,  # its own backward has 1/6 as a float32
    "powi": torch.pow,
    "logit": lambda x, eps: torch.logit(x, None if eps < 0 else eps),
    "log_sigmoid": functional.logsigmoid,
    "elu": torch.ops.aten.elu,
    "gelu_tanh": partial(functional.gelu, approximate="tanh"),
    "glu": lambda a, gate: functional.glu(torch.stack([a, gate]), 0)[0],
    "reglu": lambda a, gate: a * gate.relu(),
    "swiglu": lambda a, gate: a * functional.silu(gate),
    "geglu": lambda a, gate: a * functional.gelu(gate),
    "mod": torch.remainder,
    "remainder": torch.fmod,
    "ldexp_real": lambda a, b: a * b.exp2(),
    "fma": lambda a, b, c: a * b + c,
    "addcmul": lambda a, b, c, scale: torch.addcmul(a, b, c, value=scale),
    "addcdiv": lambda a, b, c, scale: torch.addcdiv(a, b, c, value=scale),
}


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("claim", BACKWARDS, ids=str)
def test_error_is_within_the_bound(device, claim, dtype):
    measure(device, claim, dtype).assert_within(claim.bound(dtype))


def operands(arity):
    """Every tuple of the values where ops have kinks, ties and poles, and random ones."""
    kinks = np.array([-6, -3, -2, -1, -0.5, 0, 0.125, 0.5, 0.875, 1, 2, 3, 6, 20, 21])
    rng = np.random.default_rng(0)
    grid = np.meshgrid(*[kinks] * arity)
    return [np.concatenate([axis.ravel(), rng.uniform(-1, 1, 500), rng.normal(0, 4, 500)]) for axis in grid]


@pytest.mark.parametrize("claim", BACKWARDS, ids=str)
def test_gradients_are_those_of_autograd(device, claim):
    op = claim.op.removesuffix("_backward")
    inputs = operands(len(TABLE[op].get("of", "x").split(",")))
    if op == "digamma":  # at a pole, PyTorch's slope is huge but finite
        inputs = [x[(x > 0) | (x % 1 != 0)] for x in inputs]
    # The ABI fixes the gradient of clamp at a tie, which the test above holds it to, and PyTorch has changed its own.
    if op == "clamp" or (op in ("fmax", "fmin") and not CURRENT_TORCH):
        apart = np.all([x != y for x, y in itertools.combinations(inputs, 2)], 0)
        inputs = [x[apart] for x in inputs]
    leaves = [torch.tensor(x, requires_grad=True) for x in inputs]
    y = (IN_TORCH.get(op) or getattr(functional, op, None) or getattr(torch, op))(*leaves, *claim.scalars)
    dy = np.random.default_rng(1).normal(size=len(y))
    wanted = torch.autograd.grad(y, leaves, torch.from_numpy(dy))
    output = run(device, op, np.float64, *inputs, scalars=claim.scalars)
    saved = {"inputs": inputs, "output": output, "nothing": []}[TABLE[op]["backward"]]
    gradients = run(device, claim.op, np.float64, dy, *saved, scalars=claim.scalars)
    for got, want in zip(gradients, (x.numpy() for x in wanted), strict=True):
        wrong = ~np.isclose(got, want, 1e-9, 1e-12, equal_nan=True)
        assert not wrong.any(), f"at {[x[wrong][:8] for x in inputs]} got {got[wrong][:8]}, not {want[wrong][:8]}"


def test_where(device):
    a, b = (torch.tensor(x, requires_grad=True) for x in operands(2))
    dy = np.random.default_rng(1).normal(size=len(a))
    want = torch.autograd.grad(torch.where(a < b, a, b), [a, b], torch.from_numpy(dy))
    np.testing.assert_array_equal(run(device, "where_backward", np.float64, dy, (a < b).numpy()), torch.stack(want))


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize(
    ("op", "inputs", "scalars"),
    [
        ("relu", [-1], []),
        ("hardtanh", [2], [-1, 1]),
        ("threshold", [0], [1, 5]),
        ("hardsigmoid", [4], []),
        ("hardswish", [-4], []),
        ("hardshrink", [0.25], [0.5]),
        ("softshrink", [0.25], [0.5]),
        ("logit", [0], [0.125]),
        ("powi", [2], [0]),
        ("pow", [0, 0], []),
        ("atan2", [0, 0], []),
        ("clamp", [0, 1, 1], []),
    ],
)
def test_a_zero_chosen_by_a_condition_ignores_dy(device, op, inputs, scalars, dtype):
    dy = np.array([np.nan, np.inf, -np.inf], dtype)
    gradients = run(device, f"{op}_backward", dtype, dy, *(np.full(3, x, dtype) for x in inputs), scalars=scalars)
    assert not np.array(gradients).view(np.uint8).any(), gradients
