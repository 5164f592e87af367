"""A row for each operator. rows.py says what the fields mean."""

import inspect
import math
from collections.abc import Callable
from typing import Any

import torch

import baracuda

from ..ops.count.histogram import Histogram
from ..ops.elementwise.kernels import SELU
from ..ops.elementwise.unary import Frexp
from ..ops.sort.functions import Sorted
from . import fakes
from . import gradients as d
from .fakes import as_bytes, same
from .gradients import B, analytic, array, joint, times, unary, zero
from .rows import Gradients, Row, Rule, tiny

NO_OPERATOR = {
    "takes no tensor, and makes a baracuda.Tensor": "arange empty eye full linspace ones zeros",
    "shares or moves memory, and is no op": "asarray",
    "takes no array": "contiguous_stride cuda_is_available current_stream device_count release_memory",
}
"""The public functions that have no row, by the reason."""

LN2, LN10 = math.log(2), math.log(10)
PASSES: Gradients = {"input": lambda g: g}
STEPS: Gradients = {"input": zero}
BOTH_STEP: Gradients = {"input": zero, "other": zero}
CHOICE = {
    "input": lambda g, condition: B.where(condition, g, 0),
    "other": lambda g, condition: B.where(condition, 0, g),
}


def _inverse_root(x: Any, sign: int) -> Any:
    return B.rsqrt(B.add(1, B.square(x), alpha=sign))


# The ops whose results are integers or bool have no gradient to give.
_WHOLE = """bitwise_and bitwise_left_shift bitwise_not bitwise_or bitwise_right_shift bitwise_xor clz ctz eq gcd ge gt
    isclose iscomplex isfinite isinf isnan isneginf isposinf isreal lcm le logical_and logical_not logical_or
    logical_xor lt mulhi ne popcount shift_right_logical signbit"""
_FROM_INPUT = "cube digamma erf erfc hardsigmoid hardswish lgamma mish relu silu softsign tanhshrink"

_ELEMENTWISE: dict[str, Gradients | None] = {
    **dict.fromkeys(_WHOLE.split()),
    **dict.fromkeys("ceil floor round round_away spacing step trunc".split(), STEPS),  # noqa: SIM905
    **dict.fromkeys("cast clone frac modf positive real reduce_precision".split(), PASSES),  # noqa: SIM905
    **{op: unary(op) for op in _FROM_INPUT.split()},
    **{op: unary(op, "y") for op in ("cbrt", "erfinv")},
    **{op: joint(op) for op in "atan2 copysign fmax fmin hypot logaddexp maximum minimum xlogy".split()},  # noqa: SIM905
    **{op: d.gated(op) for op in ("geglu", "glu", "reglu", "swiglu")},
    "exp": analytic("exp", "y", lambda y: y),
    "exp2": analytic("exp2", "y", lambda y: B.mul(y, LN2)),
    "expm1": analytic("expm1", "y", lambda y: B.add(y, 1)),
    "sqrt": analytic("sqrt", "y", lambda y: B.div(0.5, y)),
    "rsqrt": analytic("rsqrt", "y", lambda y: B.mul(B.mul(B.square(y), y), -0.5)),
    "tanh": analytic("tanh", "y", lambda y: B.sub(1, B.square(y))),
    "sigmoid": analytic("sigmoid", "y", lambda y: B.mul(y, B.sub(1, y))),
    "reciprocal": analytic("reciprocal", "input", lambda x: B.div(-1, B.square(x))),
    "square": analytic("square", "input", lambda x: B.mul(x, 2)),
    "log": analytic("log", "input", lambda x: B.reciprocal(x)),
    "log2": analytic("log2", "input", lambda x: B.div(1 / LN2, x)),
    "log10": analytic("log10", "input", lambda x: B.div(1 / LN10, x)),
    "log1p": analytic("log1p", "input", lambda x: B.reciprocal(B.add(x, 1))),
    "sin": analytic("sin", "input", lambda x: B.cos(x)),
    "cos": analytic("cos", "input", lambda x: B.neg(B.sin(x))),
    "tan": analytic("tan", "input", lambda x: B.add(B.square(B.tan(x)), 1)),
    "sinh": analytic("sinh", "input", lambda x: B.cosh(x)),
    "cosh": analytic("cosh", "input", lambda x: B.sinh(x)),
    "asin": analytic("asin", "input", lambda x: _inverse_root(x, -1)),
    "acos": analytic("acos", "input", lambda x: B.neg(_inverse_root(x, -1))),
    "asinh": analytic("asinh", "input", lambda x: _inverse_root(x, 1)),
    "acosh": analytic("acosh", "input", lambda x: B.mul(B.rsqrt(B.add(x, 1)), B.rsqrt(B.sub(x, 1)))),
    "atan": analytic("atan", "input", lambda x: B.reciprocal(B.add(1, B.square(x)))),
    "atanh": analytic("atanh", "input", lambda x: B.reciprocal(B.sub(1, B.square(x)))),
    "abs": {
        "input": lambda g, input: B.mul(g, B.sign(input)) if input.is_complex() else d.native("abs", g, [input])[0]
    },
    "neg": {"input": lambda g: B.neg(g)},
    "sign": {"input": d.sign},
    "deg2rad": {"input": lambda g: B.deg2rad(g)},
    "rad2deg": {"input": lambda g: B.rad2deg(g)},
    "sinc": {"input": d.sinc},
    "i0": {"input": lambda g, input: B.mul(g, B.mul(B.i1e(input), B.exp(B.abs(input))))},
    "i0e": {"input": lambda g, input, y: B.mul(g, B.addcmul(B.i1e(input), B.sign(input), y, value=-1))},
    "i1e": {"input": d.i1e},
    "mvlgamma": {"input": d.mvlgamma},
    "frexp": {"input": lambda g, y1: B.ldexp(g, B.neg(y1))},
    "nan_to_num": {"input": lambda g, input: B.where(B.isfinite(input), g, 0)},
    "affine": {"input": lambda g, a: times(g, a)},
    "logit": unary("logit", "input", "eps", lambda eps: [-1 if eps is None else eps]),
    "conj": {"input": lambda g: B.conj(g)},
    "imag": {"input": lambda g: B.complex(0, g)},
    "angle": {"input": lambda g, input: B.where(B.eq(input, 0), 0, B.div(B.complex(0, g), B.conj(input)))},
    "complex": {"real": lambda g: g, "imag": lambda g: B.imag(g)},
    "polar": {
        "abs": lambda g, angle: times(g, B.polar(1, array(angle, B.real(g)))),
        "angle": lambda g, y: B.imag(times(g, y)),
    },
    "logsigmoid": unary("log_sigmoid"),
    "relu6": unary("hardtanh", numbers=lambda: (0, 6)),
    "hardtanh": unary("hardtanh", "input", "min_val max_val"),
    "threshold": unary("threshold", "input", "threshold value"),
    "leaky_relu": unary("leaky_relu", "input", "negative_slope"),
    "rrelu": unary("leaky_relu", "input", "lower upper", lambda lower, upper: [(lower + upper) / 2]),
    "elu": unary("elu", "input", "alpha", lambda alpha: (alpha, 1, 1)),
    "celu": unary("elu", "input", "alpha", lambda alpha: (alpha, 1, 1 / alpha)),
    "selu": unary("elu", numbers=lambda: SELU),
    "softplus": unary("softplus", "input", "beta threshold"),
    "hardshrink": unary("hardshrink", "input", "lambd"),
    "softshrink": unary("softshrink", "input", "lambd"),
    "gelu": {
        "input": lambda g, input, approximate: d.native("gelu" + "_tanh" * (approximate == "tanh"), g, [input])[0]
    },
    "prelu": {"input weight": d.prelu},
    "add": {**PASSES, "other": lambda g, alpha: times(g, alpha)},
    "sub": {**PASSES, "other": lambda g, alpha: times(g, -alpha)},
    "rsub": {"input": lambda g, alpha: times(g, -alpha), "other": lambda g: g},
    "mul": {"input": lambda g, other: times(g, other), "other": lambda g, input: times(g, input)},
    "div": {"input other": d.divide},
    "true_divide": {"input other": Rule(["g", "input", "other"], d.divide)},
    "floor_divide": BOTH_STEP,
    "remainder": joint("mod"),
    "fmod": joint("remainder"),
    "divmod": {"input other": lambda g1, input, other: d.native("mod", g1, [input, other])},
    "pow": {"input exponent": d.power},
    "float_power": {"input exponent": d.power},
    "ldexp": joint("ldexp_real"),
    "logaddexp2": {"input other": d.logaddexp2},
    "nextafter": {**PASSES, "other": zero},
    "heaviside": {**STEPS, "values": lambda g, input: B.where(B.eq(array(input, g), 0), g, 0)},
    "igamma": {"other": d.igamma},
    "igammac": {"other": lambda g, input, other: B.neg(d.igamma(g, input, other))},
    "zeta": {"other": lambda g, input, other: B.mul(B.mul(B.neg(g), input), B.zeta(B.add(array(input, g), 1), other))},
    "polygamma": {"input": lambda g, n, input: B.mul(g, B.polygamma(B.add(array(n, g), 1), input))},
    "betainc": {"x": d.betainc},
    "clamp": {"input min max": d.clamp},
    "clamp_min": {"input min": lambda g, input, min: d.clamp(g, input, min, None)[:2]},
    "clamp_max": {"input max": lambda g, input, max: d.clamp(g, input, None, max)[::2]},
    "fma": joint("fma", "input other addend"),
    "addcmul": {"input tensor1 tensor2": d.addcmul},
    "addcdiv": {"input tensor1 tensor2": d.addcdiv},
    "lerp": {
        "input": lambda g, weight: times(g, B.sub(1, array(weight, g)) if d.is_tensor(weight) else 1 - weight),
        "end": lambda g, weight: times(g, weight),
        "weight": lambda g, input, end: times(g, B.sub(array(end, g), array(input, g))),
    },
    "where": CHOICE,
    "masked_fill": {"input": lambda g, mask: B.where(mask, 0, g), "value": lambda g, mask: B.where(mask, g, 0)},
}


def _tuple(*results: Any) -> tuple[Any, ...]:
    return results


def _one_or(several: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *results: results[0] if len(results) == 1 else several(*results)


def _elementwise(name: str, gradients: Gradients | None) -> Row:
    parameters = inspect.signature(getattr(baracuda, name)).parameters.values()
    arrays = [p.name for p in parameters if p.annotation is Any and p.name not in ("dtype", "out", "stream")]
    return Row(Rule(arrays, fakes.common), gradients, like=Rule(arrays, _tuple), takes_numbers=True)


def _as_pytorch(function: Callable[..., Any], names: str, gradient: Callable[..., Any]) -> Row:
    """Return the row of a function that rearranges its first argument into the shape that one of PyTorch's would."""
    shapes = Rule(names.split(), lambda x, *options: same(function(as_bytes(x), *options)))
    return Row(shapes, {names.split()[0]: gradient})


ROWS = {name: _elementwise(name, gradients) for name, gradients in _ELEMENTWISE.items()}
_ARRAY = ["Tensor"]
_GATED = {
    "shapes": lambda input, dim, gate: fakes.common(*fakes.gated(input, dim, gate)),
    "like": fakes.gated,
    "forms": {"input": _ARRAY, "gate": ["str", "Tensor", "Scalar"]},
}
_IF_REAL = {"itself": lambda input: not input.is_complex()}
_PAIR = {"results": 2, "pack": _tuple}
_UNUSUAL: dict[str, dict[str, Any]] = {
    **dict.fromkeys(("geglu", "glu", "reglu", "swiglu"), _GATED),
    "prelu": {"shapes": same, "like": lambda input: [input], "forms": {"input": _ARRAY}},
    "where": {"forms": {"condition": _ARRAY}},
    "masked_fill": {"forms": {"input": _ARRAY, "mask": _ARRAY}, "like": Rule(["input", "value", "mask"], _tuple)},
    "rsub": {"like": Rule(["other", "input"], _tuple)},
    "cast": {"itself": lambda input, dtype: input.dtype == dtype},
    "positive": {"itself": lambda input: True},
    "real": _IF_REAL,
    "conj": _IF_REAL,
    "modf": _PAIR,
    "divmod": _PAIR,
    "frexp": {"results": 2, "pack": Frexp},
}
ROWS |= {name: ROWS[name]._replace(**fields) for name, fields in _UNUSUAL.items()}

_SORTED: dict[str, Any] = {"gradients": {"input": d.scattered}, "results": 2, "pack": Sorted}
_MEDIAN = Row(fakes.reduced, {"input": d.median}, None, _one_or(Sorted))
_QUANTILES = {"q": ["Tensor", "float", "float[]"]}
_UNIQUE = Row(fakes.unique, results=None, pack=_one_or(_tuple))
_LIKE = Row(same, None, like=lambda input: [input])
_WRITES = Row(lambda dest: same(dest), results=0)

ROWS |= {
    "sort": Row(same, **_SORTED),
    "topk": Row(fakes.topk, **_SORTED),
    "kthvalue": Row(fakes.kthvalue, **_SORTED),
    "argsort": Row(same),
    "sort_values": Row(
        same,
        {"input": lambda g, input, dim, descending: d.scattered(g, B.argsort(input, dim, descending), dim, g.shape)},
    ),
    "msort": Row(same, {"input": lambda g, input: d.scattered(g, B.argsort(input, 0), 0, g.shape)}),
    "median": _MEDIAN,
    "nanmedian": _MEDIAN,
    "quantile": Row(fakes.quantile, d.quantile(skips_nan=False), forms=_QUANTILES),
    "nanquantile": Row(fakes.quantile, d.quantile(skips_nan=True), forms=_QUANTILES),
    "unique": _UNIQUE,
    "unique_consecutive": _UNIQUE,
    "bincount": Row(fakes.bincount),
    "histc": Row(fakes.binned),
    "histogram": Row(
        fakes.histogram, {}, 2, Histogram, {"bins": ["SymInt", "Tensor", "Scalar[]"], "range": ["float[]"]}
    ),
    "histogramdd": Row(
        fakes.histogramdd,
        results=None,
        pack=lambda hist, *edges: Histogram(hist, edges),
        forms={"bins": ["SymInt", "SymInt[]", "Tensor[]"], "range": ["float[]"]},
        probe=lambda name, shape: (
            [*tiny(name, shape[:-1]), *map(int, shape[-1:])] if name == "input" else tiny(name, shape)
        ),
    ),
    "searchsorted": Row(lambda values: fakes.common(values), forms={"values": ["Tensor", "Scalar"]}),
    "bucketize": Row(lambda input: fakes.common(input), forms={"input": ["Tensor", "Scalar"]}),
    "isin": Row(lambda elements: fakes.common(elements), takes_numbers=True),
    **dict.fromkeys(("empty_like", "fill", "full_like", "ones_like", "zeros_like"), _LIKE),
    "contiguous": Row(same, PASSES, itself=lambda input: input.is_contiguous()),
    "pad": Row(fakes.padded, {"input": d.pad}),
    "flip": Row(same, {"input": lambda g, dims: B.flip(g, dims)}),
    "fliplr": Row(same, {"input": lambda g: B.fliplr(g)}),
    "flipud": Row(same, {"input": lambda g: B.flipud(g)}),
    "roll": Row(same, {"input": lambda g, shifts, dims: B.roll(g, [-n for n in shifts], dims)}),
    "tril": Row(same, {"input": lambda g, diagonal: B.tril(g, diagonal)}),
    "triu": Row(same, {"input": lambda g, diagonal: B.triu(g, diagonal)}),
    "channel_shuffle": Row(
        same, {"input": lambda g, groups: B.channel_shuffle(g, g.shape[1] // groups or 1)}, probe=None
    ),
    "rot90": _as_pytorch(torch.rot90, "input k dims", lambda g, k, dims: B.rot90(g, -k, dims)),
    "permute": _as_pytorch(
        torch.permute,
        "input dims",
        lambda g, dims: B.permute(g, sorted(range(g.dim()), key=lambda a: dims[a] % g.dim())),
    ),
    "repeat": _as_pytorch(torch.Tensor.repeat, "input repeats", d.tiles),
    "tile": _as_pytorch(torch.tile, "input dims", d.tiles)._replace(forms={"dims": ["SymInt[]"]}),
    "pixel_shuffle": _as_pytorch(
        torch.pixel_shuffle, "input upscale_factor", lambda g, upscale_factor: B.pixel_unshuffle(g, upscale_factor)
    )._replace(probe=None),
    "pixel_unshuffle": _as_pytorch(
        torch.pixel_unshuffle,
        "input downscale_factor",
        lambda g, downscale_factor: B.pixel_shuffle(g, downscale_factor),
    )._replace(probe=None),
    "diag": _as_pytorch(
        torch.diag,
        "input diagonal",
        lambda g, shape, diagonal: (
            B.diag(g, diagonal) if len(shape) == 1 else B.diagonal_scatter(d.zeros(g, shape), g, diagonal)
        ),
    ),
    "diag_embed": _as_pytorch(
        torch.diag_embed, "input offset dim1 dim2", Rule(["g", "offset", "dim1", "dim2"], torch.diagonal)
    ),
    "diagflat": _as_pytorch(torch.diagflat, "input offset", lambda g, offset, shape: g.diagonal(offset).reshape(shape)),
    "cat": _as_pytorch(torch.cat, "tensors dim", lambda g, shapes, dim: d.split(g, shapes, dim if g.dim() > 1 else 0)),
    "stack": _as_pytorch(torch.stack, "tensors dim", lambda g, dim: g.unbind(dim)),
    "hstack": _as_pytorch(torch.hstack, "tensors", lambda g, shapes: d.split(g, shapes, min(g.dim() - 1, 1))),
    "vstack": _as_pytorch(torch.vstack, "tensors", lambda g, shapes: d.split(g, shapes, 0, 2)),
    "dstack": _as_pytorch(torch.dstack, "tensors", lambda g, shapes: d.split(g, shapes, 2, 3)),
    "column_stack": _as_pytorch(torch.column_stack, "tensors", lambda g, shapes: d.split(g, shapes, 1, 2)),
    "block_diag": Row(fakes.block_diag, {"tensors": d.block_diag}),
    "meshgrid": Row(
        lambda tensors, indexing: same(torch.meshgrid(tensors, indexing=indexing or "ij")[0]),
        {"tensors": d.meshgrid},
        None,
        _tuple,
    ),
    "repeat_interleave": Row(
        fakes.repeat_interleave, {"input": d.repeat_interleave}, forms={"repeats": ["SymInt", "Tensor"]}, probe=None
    ),
    "slice_scatter": Row(same, d.scatter("slice_scatter", torch.ops.aten.slice, "dim start end step"), probe=None),
    "select_scatter": Row(same, d.scatter("select_scatter", torch.select, "dim index"), probe=None),
    "diagonal_scatter": Row(same, d.scatter("diagonal_scatter", torch.diagonal, "offset dim1 dim2"), probe=None),
    "write_slice": _WRITES,
    "write_slice_at": _WRITES,
}

BACKWARD = {
    "elementwise_backward": Row(
        lambda dy: same(dy),
        results=None,
        forms={"saved": ["Tensor?[]"], "numbers": ["float[]"]},
        like=lambda dy, saved: [dy, *saved],
    ),
    "sort_backward": Row(lambda dy, dim, length: fakes.with_length(dy, dim, length), probe=None),
    "pad_backward": Row(
        lambda dy, pad: fakes.padded(dy, [-n for n in pad]),
        {"dy": lambda g, pad, mode: B.pad(g, pad, mode)},
        probe=None,
    ),
    "repeat_backward": Row(
        lambda tile: tuple(tile),
        {"dy": lambda g, shape: B.repeat(g, [n // (part or 1) for n, part in zip(shape, g.shape, strict=True)])},
        probe=None,
    ),
    "prelu_backward": Row(lambda input, weight: [same(input), same(weight)], results=2, probe=None),
}
"""The functions of backward.py. Their operators' names start with an underscore."""
