"""The elementwise ops in the peers' terms. Each takes an op's inputs and then its scalars."""

import math
from typing import Any

import torch
from torch.nn import functional

from .op import OnFirstUse, Run, cupy, jax, jnp

special = OnFirstUse("cupyx.scipy.special")

SCALARS: dict[str, tuple[float, ...]] = {
    "round_decimals": (2,),
    "reduce_precision": (8, 7),
    "mvlgamma": (3,),
    "powf": (1.75,),
    "powi": (5,),
    "affine": (1.5, 0.25),
    "nan_to_num": (0, 1, -1),
    "logit": (2**-8,),
    "hardtanh": (-1, 1),
    "threshold": (0.5, 2),
    "leaky_relu": (0.01,),
    "elu": (1.0, 1, 1),
    "softplus": (1, 20),
    "isclose": (0.25, 0.125, False),
    **dict.fromkeys(["hardshrink", "softshrink", "add_scaled", "addcmul", "addcdiv"], (0.5,)),
    "lerp": (0.25,),
}
_NOT_IN_16_BITS = {"zeta": "zeta", "igamma": "gammainc", "igammac": "gammaincc"}  # on a GPU


def _through_f32(function: Run) -> Run:
    return lambda *inputs: function(*(x.float() if x.itemsize < 4 else x for x in inputs)).to(inputs[0].dtype)


# Where PyTorch's name or arguments differ, or it needs several calls.
_TORCH: dict[str, Run] = {
    "step": lambda x: torch.heaviside(x, x.new_zeros(())),
    "round_away": lambda x: (x + 0.5 * x.sign()).trunc(),
    "round_decimals": lambda x, decimals: x.round(decimals=decimals),
    "modf": lambda x: (x.frac(), x.trunc()),
    "spacing": lambda x: x.nextafter(x * math.inf) - x,
    "reduce_precision": lambda x, *_: x.to(torch.bfloat16, copy=True).to(x.dtype),
    "cube": lambda x: x**3,
    "cbrt": lambda x: x ** (1 / 3),
    "i0e": torch.special.i0e,
    "i1e": torch.special.i1e,
    **{op: _through_f32(getattr(torch.special, name)) for op, name in _NOT_IN_16_BITS.items()},
    "polygamma": lambda n, x: torch.polygamma(2, x),
    "powf": torch.pow,
    "powi": torch.pow,
    "affine": lambda x, a, b: torch.add(torch.tensor(b), x, alpha=a),
    "log_sigmoid": functional.logsigmoid,
    "elu": lambda x, alpha, *_: functional.elu(x, alpha),
    "gelu_tanh": lambda x: functional.gelu(x, approximate="tanh"),
    "prelu": lambda x, weight: torch.where(x > 0, x, weight * x),
    "add_scaled": lambda a, b, alpha: torch.add(a, b, alpha=alpha),
    "trunc_divide": lambda a, b: torch.div(a, b, rounding_mode="trunc"),
    "mod": torch.remainder,
    "remainder": torch.fmod,
    "divmod": lambda a, b: (a // b, a % b),
    "ldexp_real": torch.ldexp,
    "fma": lambda a, b, c: torch.addcmul(c, a, b),
    "addcmul": lambda a, b, c, scale: torch.addcmul(a, b, c, value=scale),
    "addcdiv": lambda a, b, c, scale: torch.addcdiv(a, b, c, value=scale),
    "lerp_each": torch.lerp,
}


def in_torch(op: str) -> Run | None:
    return _TORCH.get(op) or getattr(functional, op, None) or getattr(torch, op, None)


def _gelu_backward(xp: Any, ndtr: Run, dy: Any, x: Any) -> Any:
    wide = x.astype("float32")
    return (dy * (ndtr(wide) + wide * xp.exp(-wide * wide / 2) / math.sqrt(2 * math.pi))).astype(x.dtype)


_ON_ARRAYS = {"add": "add", "mul": "multiply", "pow": "power", "lt": "less", "where": "where"}
_ON_ARRAYS |= {"floor_divide": "floor_divide", "bitwise_and": "bitwise_and"}


def _named(module: Any, name: str) -> Run:
    return lambda *operands: getattr(module, name)(*operands)


CUPY: dict[str, Run] = {op: _named(cupy, name) for op, name in _ON_ARRAYS.items()} | {
    "sigmoid": lambda x: special.expit(x),
    "gelu": lambda x: (x * special.ndtr(x.astype("float32"))).astype(x.dtype),
    "silu": lambda x: x / (1 + cupy.exp(-x)),
    "mish": lambda x: x * cupy.tanh(cupy.log1p(cupy.exp(x))),
    "gelu_backward": lambda dy, x: _gelu_backward(cupy, special.ndtr, dy, x),
}
JAX: dict[str, Run] = {op: _named(jnp, name) for op, name in _ON_ARRAYS.items()} | {
    "sigmoid": lambda x: jax.nn.sigmoid(x),
    "gelu": lambda x: jax.nn.gelu(x, approximate=False),
    "silu": lambda x: jax.nn.silu(x),
    "mish": lambda x: jax.nn.mish(x),
    "gelu_backward": lambda dy, x: _gelu_backward(jnp, jax.scipy.special.ndtr, dy, x),
}


def _in_own_dtype(function: Run) -> Run:
    return lambda x, *rest: function(x, *rest).astype(x.dtype, copy=False)


def _jax_through_f32(function: Run) -> Run:
    return _in_own_dtype(lambda *inputs: function(*(x.astype(jnp.promote_types(x.dtype, "float32")) for x in inputs)))


# The ops that arithmetic limits, under their names in scipy.special, which CuPy and JAX both follow.
_SPECIAL = {"lgamma": "gammaln", "mvlgamma": "multigammaln", "igamma": "gammainc", "igammac": "gammaincc"}
_SPECIAL |= {op: op for op in ("digamma", "zeta", "betainc")}
_jax_special = OnFirstUse("jax.scipy.special")
CUPY_SPECIAL = {op: _in_own_dtype(_named(special, name)) for op, name in _SPECIAL.items()}
CUPY_SPECIAL["polygamma"] = _in_own_dtype(lambda n, x: special.polygamma(2, x))
JAX_SPECIAL = {op: _named(_jax_special, name) for op, name in _SPECIAL.items()}
JAX_SPECIAL |= {op: _jax_through_f32(JAX_SPECIAL[op]) for op in (*_NOT_IN_16_BITS, "betainc")}
JAX_SPECIAL["polygamma"] = lambda n, x: _jax_special.polygamma(2, x)


def betainc(*operands: Any) -> Any:
    """A reference on the host, as PyTorch lacks the op."""
    import scipy.special

    return torch.from_numpy(scipy.special.betainc(*(x.double().cpu().numpy() for x in operands))).to(operands[0])
