"""The gradients that take more than a line of the table. Like all, they call only our operators and take views."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch.fx.experimental.symbolic_shapes import guard_or_false

from ..errors import Unsupported
from .calls import OPERATORS
from .fakes import Shape
from .rows import Gradients, Rule


class _Operators:
    def __getattr__(self, name: str) -> Any:
        if name not in OPERATORS:
            raise AttributeError(name)
        return OPERATORS[name]


B = _Operators()


def is_tensor(x: Any) -> bool:
    return isinstance(x, torch.Tensor)


def sum_to(g: Any, shape: Shape) -> Any:
    """Undo a broadcast, which is a repeat of the axes of one."""
    whole = (1,) * (g.dim() - len(shape)) + tuple(shape)
    if not all(guard_or_false(a == b) for a, b in zip(g.shape, whole, strict=True)):
        g = B._repeat_backward(g, whole)
    return g if g.dim() == len(shape) else g.reshape(shape)


def fitted(g: Any, shape: Shape, dtype: Any) -> Any:
    """Return a gradient as its argument must have it. It is widened before it is summed, and narrowed after."""
    g = g if dtype.is_complex else B.real(g)
    return B.cast(sum_to(B.cast(g, dtype) if dtype.itemsize > g.dtype.itemsize else g, shape), dtype)


def zeros(g: Any, shape: Shape) -> Any:
    return B.zeros_like(g.new_empty(()).expand(shape))


def zero(g: Any) -> Any:
    return B.zeros_like(g)


def conj(x: Any) -> Any:
    return B.conj(x) if is_tensor(x) else x.conjugate() if isinstance(x, complex) else x


def times(g: Any, slope: Any) -> Any:
    """Apply the chain rule, in which PyTorch conjugates a complex derivative."""
    return g if isinstance(slope, int) and slope == 1 else B.mul(g, conj(slope))


def array(x: Any, g: Any) -> Any:
    """Return an operand, which may be a number or have integers, as a tensor of the gradient's dtype."""
    return B.cast(x, g.dtype) if is_tensor(x) else B.full_like(g.new_empty(()), x)


def real_only(op: str, g: Any) -> Any:
    if g.is_complex():
        raise Unsupported(f"{op}: the gradient is not implemented for complex numbers.")
    return g


def native(op: str, g: Any, saved: Sequence[Any], *parameters: float) -> Any:
    """Return what the backward kernel of a native op gives, which is a gradient for each input."""
    real_only(op, g)
    numbers = [float(x) for x in (*saved, *parameters) if not is_tensor(x)]
    # PyTorch resolves a negated view for an operator, but not in a list with Nones.
    tensors = [x.resolve_neg() if is_tensor(x) else None for x in saved]
    return B._elementwise_backward(op, g, tensors, numbers)


def unary(op: str, saved: str = "input", names: str = "", numbers: Callable[..., Any] = lambda *x: x) -> Gradients:
    """Return the rule of a backward kernel that takes `saved`, and the `numbers` made from the arguments `names`."""
    return {"input": Rule(["g", saved, *names.split()], lambda g, x, *rest: native(op, g, [x], *numbers(*rest))[0])}


def analytic(op: str, saved: str, slope: Callable[[Any], Any]) -> Gradients:
    """The same for an op that takes complex numbers, as its backward kernel does not. They go by the derivative."""
    return {"input": Rule(["g", saved], lambda g, x: times(g, slope(x)) if g.is_complex() else native(op, g, [x])[0])}


def joint(op: str, inputs: str = "input other") -> Gradients:
    return {inputs: Rule(["g", *inputs.split()], lambda g, *saved: native(op, g, saved))}


def divide(g: Any, input: Any, other: Any, rounding_mode: str | None = None) -> Any:
    if rounding_mode:
        return [zero(g)] * 2
    if is_tensor(other) and not g.is_complex():
        return native("div", g, [input, other])
    first = B.div(g, conj(other))
    return first, times(B.neg(first), B.div(input, other)) if is_tensor(other) else None


def power(g: Any, input: Any, exponent: Any) -> Any:
    if g.is_complex():
        x, n = array(input, g), array(exponent, g)
        of_base = B.where(B.eq(n, 0), 0, B.mul(n, B.pow(x, B.sub(n, 1))))
        if not is_tensor(exponent):
            return times(g, of_base), None
        vanishes = B.logical_and(B.eq(x, 0), B.logical_and(B.isreal(n), B.ge(B.real(n), 0)))
        return times(g, of_base), times(g, B.where(vanishes, 0, B.mul(B.pow(x, n), B.log(x))))
    if not is_tensor(exponent) and abs(exponent) < 2**31 and exponent == int(exponent):
        return native("powi", g, [input], exponent)[0], None
    return native("pow", g, [input, exponent])


def clamp(g: Any, input: Any, min: Any, max: Any) -> Any:
    """As in PyTorch, a bound that is met takes half of the gradient if the bounds are tensors, and otherwise all."""
    if not (is_tensor(min) or is_tensor(max)):
        inside = [test(input, bound) for test, bound in ((B.gt, min), (B.lt, max)) if bound is not None]
        return B.where(B.logical_and(*inside) if len(inside) > 1 else inside[0], g, 0), None, None
    of_min = of_max = None
    if max is not None:
        g, of_max = native("minimum", g, [input if min is None else B.maximum(input, min), max])
    if min is not None:
        g, of_min = native("maximum", g, [input, min])
    return g, of_min, of_max


def addcmul(g: Any, input: Any, tensor1: Any, tensor2: Any, value: Any) -> Any:
    if not g.is_complex():
        return native("addcmul", g, [input, tensor1, tensor2], value)
    return g, times(times(g, value), tensor2), times(times(g, value), tensor1)


def addcdiv(g: Any, input: Any, tensor1: Any, tensor2: Any, value: Any) -> Any:
    if not g.is_complex():
        return native("addcdiv", g, [input, tensor1, tensor2], value)
    return g, *divide(times(g, value), tensor1, tensor2)


def sign(g: Any, input: Any, y: Any) -> Any:
    if not g.is_complex():
        return zero(g)
    return B.where(B.eq(input, 0), 0, B.div(B.mul(B.mul(y, 1j), B.imag(times(g, y))), B.abs(input)))


def sinc(g: Any, input: Any, y: Any) -> Any:
    return B.mul(g, B.where(B.eq(input, 0), 0, B.div(B.sub(B.cos(B.mul(input, math.pi)), y), input)))


def i1e(g: Any, input: Any, y: Any) -> Any:
    slope = B.sub(B.i0e(input), B.addcmul(B.div(y, input), y, B.sign(input)))
    return B.mul(g, B.where(B.eq(input, 0), 0.5, slope))


def mvlgamma(g: Any, input: Any, p: int) -> Any:
    slope = B.digamma(input)
    for i in range(1, p):
        slope = B.add(slope, B.digamma(B.sub(input, i / 2)))
    return B.mul(g, slope)


def igamma(g: Any, input: Any, other: Any) -> Any:
    a = array(input, g)
    return B.mul(g, B.exp(B.sub(B.sub(B.xlogy(B.sub(a, 1), other), other), B.lgamma(a))))


def betainc(g: Any, a: Any, b: Any, x: Any) -> Any:
    a, b = array(a, g), array(b, g)
    log_beta = B.sub(B.add(B.lgamma(a), B.lgamma(b)), B.lgamma(B.add(a, b)))
    return B.mul(g, B.exp(B.sub(B.add(B.xlogy(B.sub(a, 1), x), B.xlogy(B.sub(b, 1), B.sub(1, x))), log_beta)))


def logaddexp2(g: Any, input: Any, other: Any) -> Any:
    gap = B.mul(B.sub(array(input, g), array(other, g)), math.log(2))
    return B.mul(g, B.sigmoid(gap)), B.mul(g, B.sigmoid(B.neg(gap)))


def prelu(g: Any, input: Any, weight: Any) -> Any:
    if not is_tensor(weight):
        return native("leaky_relu", g, [input], weight)[0], None
    return B._prelu_backward(g, array(input, g), array(weight, g).reshape(-1))


def gated(op: str) -> Gradients:
    def gradient(g: Any, input: Any, dim: int, gate: Any) -> Any:
        if not isinstance(gate, str):
            return native(op, g, [input, gate])
        order, half = -1 if gate == "first" else 1, g.shape[dim]
        halves = [input.narrow(dim, 0, half), input.narrow(dim, half, half)]
        return B.cat(native(op, g, halves[::order])[::order], dim), None

    return {"input gate": gradient}


def scattered(g: Any, y1: Any, dim: int, shape: Shape) -> Any:
    """Return the gradient of elements that were picked along an axis, from their indices."""
    if not shape:  # topk gives the index -1 for a length of 0.
        return B.where(B.eq(y1, 0), g, 0)
    if g.dim() < len(shape):
        g, y1 = g.unsqueeze(dim), y1.unsqueeze(dim)
    return B._sort_backward(g, y1, dim, shape[dim])


def median(g: Any, input: Any, y: Any, y1: Any, dim: int | None) -> Any:
    """As in PyTorch, the median of all the elements shares its gradient among those that equal it."""
    if dim is not None:
        return scattered(g, y1, dim, input.shape)
    ties = B.logical_or(B.eq(input, y), B.logical_and(B.isnan(input), B.isnan(y)))
    return B.where(ties, B.div(g, sum_to(B.cast(ties, torch.float64), ())), 0)


def quantile(skips_nan: bool) -> Gradients:
    def gradient(g: Any, input: Any, q: Any, dim: int | None, interpolation: str) -> Any:
        """Share each gradient between two ranks, add up what each rank has, and undo the sort."""
        rows = input.reshape(-1) if dim is None or not input.dim() else input.movedim(dim, -1)
        *batch, length = rows.shape
        if isinstance(q, (list, tuple)):  # Filled, since a copy from the host cannot be captured in a graph.
            fractions = B.stack([B.full_like(g.new_empty(()), x, dtype=torch.float64) for x in q or [0]])[: len(q)]
        else:
            fractions = B.cast(q.to(g.device), torch.float64) if is_tensor(q) else q
        if input.element_size() < 8 and length <= 2**24:  # as the kernel does
            single = B.cast(fractions, torch.float32) if is_tensor(fractions) else float(np.float32(fractions))
            fractions = B.cast(single, torch.float64) if is_tensor(single) else single
        count = fractions.numel() if is_tensor(fractions) else 1
        g = g.reshape(count, *batch).movedim(0, -1)
        nans = sum_to(B.cast(B.isnan(rows), torch.float64), (*batch, 1))
        if skips_nan:
            place = B.mul(B.clamp_min(B.sub(length - 1, nans), 0), fractions)
        else:
            place = B.where(B.gt(nans, 0), length - 1, B.mul(B.full_like(nans, length - 1), fractions))
        rounding = {"lower": B.floor, "higher": B.ceil, "nearest": B.round}.get(interpolation)
        place = B.clamp(B.nan_to_num(rounding(place) if rounding else place), 0, length - 1)
        upper = B.mul(g, 0.5 if interpolation == "midpoint" else B.frac(place))
        ranks = B.cast(B.cat([B.floor(place), B.ceil(place)], -1), torch.int64)
        sums = B.bincount(ranks, B.cat([B.sub(g, upper), upper], -1), dim=-1, size=length)
        dx = B._sort_backward(B.cast(sums, g.dtype), B.argsort(rows), -1, length)
        return dx.reshape(input.shape) if dim is None or not input.dim() else dx.movedim(-1, dim)

    return {"input": gradient}


def pad(g: Any, pad: Sequence[Any], mode: str) -> Any:
    if mode == "constant":
        return B.pad(g, [-n for n in pad])
    if mode == "circular" and any(n < 0 for n in pad):  # It cropped first, and wrapped what was left.
        return B.pad(B._pad_backward(g, [max(n, 0) for n in pad], mode), [max(-n, 0) for n in pad])
    return B._pad_backward(g, pad, mode)


def tiles(g: Any, shape: Shape) -> Any:
    return B._repeat_backward(g, (1,) * (g.dim() - len(shape)) + shape).reshape(shape)


def repeat_interleave(g: Any, repeats: Any, dim: int | None, shape: Shape, y_shape: Shape) -> Any:
    flat = dim is None or not shape
    axis, length = (0, math.prod(shape)) if dim is None or flat else (dim % len(shape), shape[dim])
    if not is_tensor(repeats):
        runs = g.unflatten(axis, (length, repeats))
        return sum_to(runs, (*runs.shape[: axis + 1], 1, *runs.shape[axis + 2 :])).reshape(shape)
    slices = B.repeat_interleave(repeats.reshape(-1).expand(length), output_size=y_shape[axis])
    slices = slices[(..., *[None] * (g.dim() - 1 - axis))].expand(y_shape)
    parts = [B.real(g), B.imag(g)] if g.is_complex() else [g]
    sums = [B.bincount(slices, part, dim=axis, size=length) for part in parts]
    return (B.complex(*sums) if g.is_complex() else sums[0]).reshape(shape)


def split(g: Any, shapes: Sequence[Shape], dim: int, least_rank: int = 1) -> list[Any]:
    """Undo a join, in which an array below `least_rank` took one place."""
    lengths = [1 if len(s) < least_rank else s[dim] if len(s) == g.dim() else 0 for s in shapes]
    starts = itertools.accumulate(lengths, initial=0)
    return [g.narrow(dim, start, n).reshape(s) for start, n, s in zip(starts, lengths, shapes, strict=False)]


def block_diag(g: Any, shapes: Sequence[Shape]) -> list[Any]:
    blocks, row, column = [], 0, 0
    for shape in shapes:
        height, width = (1, 1, *shape)[-2:]
        blocks.append(g.narrow(0, row, height).narrow(1, column, width).reshape(shape))
        row, column = row + height, column + width
    return blocks


def meshgrid(gs: Sequence[Any], shapes: Sequence[Shape], indexing: str | None) -> list[Any]:
    axes = [*range(len(gs))]
    axes[:2] = axes[:2][:: -1 if indexing == "xy" else 1]
    sums = (
        sum_to(g, tuple(n if a == axis else 1 for a, n in enumerate(g.shape))) for g, axis in zip(gs, axes, strict=True)
    )
    return [total.reshape(shape) for total, shape in zip(sums, shapes, strict=True)]


def scatter(op: str, view: Callable[..., Any], names: str) -> Gradients:
    """Return the rules of an op that writes `src` over a view of a copy. Both take the arguments `names`."""

    def of_input(g: Any, *place: Any) -> Any:
        return OPERATORS[op](g, zero(view(g, *place)), *place)

    return {"input": Rule(["g", *names.split()], of_input), "src": Rule(["g", *names.split()], view)}
