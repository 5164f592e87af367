"""Bad input to the elementwise functions raises an error that shows what was given."""

import ml_dtypes
import numpy as np
import pytest
import torch

import baracuda as b
from baracuda import InvalidProblem, Unsupported

from ..frameworks import on

X = np.ones((2, 3), np.float32)
N, MASK = X.astype(np.int8), X > 0
NIBBLES = b.empty(6, b.ElementKind.S4, "cpu")

REFUSALS = {
    "shapes": (lambda: b.add(X, X.T), InvalidProblem, r"add: the shapes of input \(2, 3\) and other \(3, 2\)"),
    "shapes-of-three": (lambda: b.where(MASK[:, 0], 1, X), InvalidProblem, r"condition \(2,\) and other \(2, 3\)"),
    "out-shape": (lambda: b.add(X, 1, out=X[0].copy()), InvalidProblem, r"out has the shape \(3,\).* has \(2, 3\)"),
    "out-larger": (lambda: b.sin(X[0], out=X.copy()), InvalidProblem, r"out has the shape \(2, 3\).* has \(3,\)"),
    "out-dtype": (lambda: b.div(N, 2, out=N.copy()), Unsupported, "div: out has the dtype int8.*result of float32"),
    "out-number": (lambda: b.add(X, X, out=0), Unsupported, "out is a int, not an array"),
    "out-broadcast": (lambda: b.neg(X, out=torch.zeros(3).expand(2, 3)), InvalidProblem, "overlap one another"),
    "out-transposed": (lambda: b.add(x := np.eye(2), x.T, out=x), InvalidProblem, "out overlaps other"),
    "out-narrower": (lambda: b.eq(x := np.ones(1), 1, out=x.view(bool)[:1]), InvalidProblem, "out overlaps input"),
    "out-a-half": (lambda: b.glu(x := np.ones(4), out=x[2:]), InvalidProblem, "out overlaps input"),
    "out-pair": (lambda: b.frexp(X, out=X.copy()), InvalidProblem, "must be a pair"),
    "out-and-inplace": (lambda: b.relu(X, True, out=X), InvalidProblem, "relu: inplace is set and there is an out"),
    "inplace-integers": (lambda: b.silu(N, inplace=True), Unsupported, "int8, which cannot hold"),
    "no-array": (lambda: b.add(1, 2.0), Unsupported, "add: no input is an array"),
    "none": (lambda: b.mul(X, None), Unsupported, "mul: other is None"),
    "list": (lambda: b.mul([1], X), Unsupported, "mul: input is a list"),
    "text": (lambda: b.add(X, X, alpha="2"), Unsupported, "alpha is a str"),
    "alpha-array": (lambda: b.add(X, X, alpha=X), Unsupported, "alpha is an array, and must be a number"),
    "alpha-fraction": (lambda: b.add(N, N, alpha=0.5), InvalidProblem, "int8.*cannot hold 0.5"),
    "alpha-complex": (lambda: b.sub(X, X, alpha=1j), InvalidProblem, "needs a real number"),
    "vast-for-floats": (lambda: b.add(X, 10**400), InvalidProblem, "float64 can hold"),
    "vast-for-integers": (lambda: b.add(N, 2**64), InvalidProblem, "cannot hold 18446744073709551616"),
    "fill-overflows": (lambda: b.masked_fill(X.astype("f2"), MASK, -1e9), InvalidProblem, "float16 cannot hold -1000"),
    "fill-complex": (lambda: b.masked_fill(X, MASK, X * 1j), Unsupported, "value is of complex64.*float32 cannot hold"),
    "fill-wraps": (lambda: b.where(MASK, N, 200), InvalidProblem, "int8.*cannot hold 200"),
    "bool-sub": (lambda: b.sub(MASK, MASK), Unsupported, "sub: there is no kernel for bool, only for .*int8"),
    "bool-sub-scaled": (lambda: b.sub(MASK, MASK, alpha=2), Unsupported, "no kernel for bool"),
    "bool-neg": (lambda: b.neg(MASK), Unsupported, "no kernel for bool"),
    "float-bits": (lambda: b.bitwise_and(N, 1.0), Unsupported, "bitwise_and: there is no kernel for float32"),
    "complex-order": (lambda: b.lt(X, 1j), Unsupported, "lt: there is no kernel for complex64"),
    "complex-parts": (lambda: b.complex(X * 1j, X), Unsupported, "complex64, and both must be real"),
    "fp8-neighbour": (lambda: b.nextafter(X.astype(ml_dtypes.float8_e5m2), 0), Unsupported, "float8_e5m2"),
    "packed": (lambda: b.neg(NIBBLES), Unsupported, "packed int4.*cast"),
    "condition-dtype": (lambda: b.where(X, MASK, X), Unsupported, "condition has the dtype float32"),
    "condition-number": (lambda: b.where(True, X, X), Unsupported, "condition is a bool, and must be an array"),
    "by-zero": (lambda: (b.remainder(N, 1), b.remainder(N, 0)), InvalidProblem, "other is 0.*divided by zero"),
    "negative-power": (lambda: b.pow(N, -1), InvalidProblem, "exponent is -1.*negative power"),
    "rounding-mode": (lambda: b.div(X, X, rounding_mode="up"), InvalidProblem, "rounding_mode is 'up'"),
    "decimals-of-integers": (lambda: b.round(N, decimals=-1), Unsupported, "round: input has the dtype int8"),
    "decimals": (lambda: b.round(X, decimals=0.5), InvalidProblem, "decimals must be an integer"),
    "no-bounds": (lambda: b.clamp(X), InvalidProblem, "both None"),
    "bounds": (lambda: b.hardtanh(X, 2, 1), InvalidProblem, "min_val is 2"),
    "lambd": (lambda: b.softshrink(X, -1), InvalidProblem, "lambd is -1"),
    "celu": (lambda: b.celu(X, 0), InvalidProblem, "alpha is 0"),
    "gelu": (lambda: b.gelu(X, "fast"), InvalidProblem, "approximate is 'fast'"),
    "rrelu": (lambda: b.rrelu(X, training=True), Unsupported, "random"),
    "tolerance": (lambda: b.isclose(X, X, -1), InvalidProblem, "rtol is -1"),
    "polygamma": (lambda: b.polygamma(-1, X), InvalidProblem, "n is -1"),
    "mvlgamma": (lambda: b.mvlgamma(X, 0), InvalidProblem, "p is 0"),
    "mvlgamma-vast": (lambda: b.mvlgamma(X, 2**24 + 1), Unsupported, "p is 16777217"),
    "odd-halves": (lambda: b.swiglu(X), InvalidProblem, r"swiglu: the shape \(2, 3\) cannot be halved along axis 1"),
    "no-axis": (lambda: b.glu(X, 2), IndexError, "axis to split is 2"),
    "gate": (lambda: b.glu(X, 0, gate="left"), InvalidProblem, "gate is 'left'"),
    "weights": (lambda: b.prelu(X, X[:, 0]), InvalidProblem, r"weight has the shape \(2,\).*3 channels"),
    "cast-dtype": (lambda: b.cast(X, "float128"), Unsupported, "cast: the result has the dtype float128"),
    "cast-out": (lambda: b.cast(X, "int8", out=X.copy()), Unsupported, "out has the dtype float32, but dtype is int8"),
    "cast-half-a-byte": (lambda: b.cast(X[0], NIBBLES.dtype, out=NIBBLES[:3]), InvalidProblem, "inside a byte"),
    "grad": (
        lambda: b.add(1, torch.ones(1, requires_grad=True), out=torch.ones(1)),
        Unsupported,
        "other requires grad",
    ),
    "sparse": (lambda: b.add(torch.eye(2).to_sparse(), 1), Unsupported, "not a plain strided array"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refusals(name):
    attempt, error, message = REFUSALS[name]
    with pytest.raises(error, match=message) as caught:
        attempt()
    assert isinstance(caught.value, b.BaracudaError)
    assert (X == 1).all()


@pytest.mark.gpu
def test_mixed_devices():
    with pytest.raises(InvalidProblem, match="max is on cpu but min is on cuda:0"):
        b.clamp(1, on("cuda", X), X)
