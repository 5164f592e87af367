"""The layout ops that make a whole array from one other, or from none."""

import functools
import math
from collections.abc import Callable
from typing import Any

import torch

import baracuda

from ..checks import close
from .op import (
    Op,
    Planned,
    Run,
    as_nibbles,
    cupy,
    current_stream,
    jax,
    jnp,
    kind_of,
    planned,
    poisoned,
    widened,
)

Axes = int | tuple[int, ...]
_SUMS: dict[str, Any] = {"check": close(1), "check_peer": close(8, 0.02), "function": None}


def _listed(axes: Axes) -> tuple[int, ...]:
    return axes if isinstance(axes, tuple) else (axes,)


def _in_own_shape(name: str, amounts: Run) -> Callable[..., Planned]:
    return lambda x: planned(name, (x.shape, amounts(x), kind_of(x)), [x, torch.empty_like(x)])


def contiguize(view: Run) -> Op:
    def plan(x: Any) -> Planned:
        x = view(x)
        return planned("Contiguize", (x.shape, x.stride(), 0, kind_of(x)), [x, x.new_empty(x.shape)])

    return Op(
        torch=lambda x: view(x).contiguous(),
        cupy=lambda x: cupy.ascontiguousarray(view(x)),
        jax=view,
        function=lambda x: baracuda.contiguous(view(x)),
        plan=plan,
    )


def permute(dims: tuple[int, ...]) -> Op:
    return Op(
        torch=lambda x: x.permute(dims).contiguous(),
        cupy=lambda x: cupy.ascontiguousarray(x.transpose(dims)),
        jax=lambda x: x.transpose(dims),
        function=lambda x: baracuda.permute(x, dims),
        plan=lambda x: planned("Permute", (x.shape, dims, kind_of(x)), [x, x.new_empty(x.permute(dims).shape)]),
    )


def transpose_4bit() -> Op:
    """For a matrix of bytes, each of two elements, with an even number of rows."""

    def by_shifts(xp: Any) -> Run:
        def transposed(x: Any) -> Any:
            even, odd = x[::2], x[1::2]
            halves = even & 15 | odd << 4, even >> 4 | odd & 240
            return xp.stack([half.T for half in halves], 1).reshape(-1, len(even))

        return transposed

    def with_output(x: Any) -> tuple[Any, ...]:
        shape = len(x), 2 * x.shape[1]
        y = poisoned(x.new_empty(shape[1], shape[0] // 2))
        return as_nibbles(x, shape), as_nibbles(y, shape[::-1]), y

    def function(x: Any, out: Any, y: Any) -> Any:
        baracuda.permute(x, (1, 0), out=out, stream=current_stream(y))
        return y

    def plan(x: Any) -> Planned:
        x, out, y = with_output(x)
        return planned("Permute", (x.shape, (1, 0), x.dtype), [x, out], [y])

    return Op(by_shifts(torch), by_shifts(cupy), by_shifts(jnp), function, plan, function_operands=with_output)


def _widths(x: Any, width: int) -> list[int]:
    return [0] * (x.ndim - 2) + [width] * 2


def _pad_as_numpy(xp: Any, mode: str, width: int) -> Run:
    name = {"replicate": "edge", "circular": "wrap"}.get(mode, mode)
    return lambda x: xp.pad(x, [(w, w) for w in _widths(x, width)], name)


def _grown(x: Any, by: int) -> tuple[int, ...]:
    return *x.shape[:-2], x.shape[-2] + by, x.shape[-1] + by


def _as_images(x: Any) -> Any:
    """PyTorch wants one or two axes before those that it pads."""
    return x.view(-1, *x.shape[-2:])


def pad(mode: str = "constant", width: int = 1) -> Op:
    """Widens the last two axes on both sides."""

    def plan(x: Any) -> Planned:
        fields = baracuda.PadMode[mode.title()], x.shape, _widths(x, width), _widths(x, width), 0, kind_of(x)
        return planned("Pad", fields, [x, x.new_empty(_grown(x, 2 * width))])

    def with_torch(x: Any) -> Any:
        if mode != "symmetric":
            return torch.nn.functional.pad(_as_images(x), (width,) * 4, mode).view(_grown(x, 2 * width))
        for axis in (-1, -2):  # PyTorch lacks this mode.
            x = torch.cat([x.narrow(axis, 0, width).flip(axis), x, x.narrow(axis, -width, width).flip(axis)], axis)
        return x

    return Op(
        torch=with_torch,
        cupy=_pad_as_numpy(cupy, mode, width),
        jax=_pad_as_numpy(jnp, mode, width),
        function=lambda x: baracuda.pad(x, (width,) * 4, mode),
        plan=plan,
    )


def pad_backward(mode: str = "reflect", width: int = 1) -> Op:
    """For the two modes whose backward is one op of PyTorch's."""
    aten = torch.ops.aten
    backward = {"reflect": aten.reflection_pad2d_backward, "replicate": aten.replication_pad2d_backward}[mode]

    def with_torch(dy: Any) -> Any:
        x = dy.new_empty(_grown(dy, -2 * width))
        return backward(_as_images(dy), _as_images(x), (width,) * 4).view(x.shape)

    def with_jax(dy: Any) -> Any:
        return jax.vjp(_pad_as_numpy(jnp, mode, width), jnp.zeros(_grown(dy, -2 * width), dy.dtype))[1](dy)

    def plan(dy: Any) -> Planned:
        dx, widths = dy.new_empty(_grown(dy, -2 * width)), _widths(dy, width)
        return planned("PadBackward", (baracuda.PadMode[mode.title()], dx.shape, widths, widths, kind_of(dy)), [dy, dx])

    return Op(
        torch=with_torch,
        cupy=None,
        jax=with_jax,
        plan=plan,
        reference=widened(with_torch),
        operands=lambda x, draw: (draw(_grown(x, 2 * width)),),
        **_SUMS,
    )


def flip(dims: Axes) -> Op:
    axes = _listed(dims)
    return Op(
        torch=lambda x: x.flip(axes),
        cupy=lambda x: cupy.ascontiguousarray(cupy.flip(x, axes)),
        jax=lambda x: jnp.flip(x, axes),
        function=lambda x: baracuda.flip(x, axes),
        plan=_in_own_shape("Flip", lambda x: [axis in axes for axis in range(x.ndim)]),
    )


def roll(shifts: Axes, dims: Axes) -> Op:
    by_axis = dict(zip(_listed(dims), _listed(shifts), strict=True))

    def rolled(xp: Any) -> Run:
        return lambda x: xp.roll(x, shifts, dims)

    plan = _in_own_shape("Roll", lambda x: [by_axis.get(axis, 0) for axis in range(x.ndim)])
    return Op(rolled(torch), rolled(cupy), rolled(jnp), rolled(baracuda), plan)


def _tiled(x: Any, repeats: Axes) -> tuple[int, ...]:
    return tuple(n * times for n, times in zip(x.shape, _listed(repeats), strict=True))


def repeat(repeats: Axes) -> Op:
    counts = _listed(repeats)
    return Op(
        torch=lambda x: x.repeat(counts),
        cupy=lambda x: cupy.tile(x, counts),
        jax=lambda x: jnp.tile(x, counts),
        function=lambda x: baracuda.repeat(x, counts),
        plan=lambda x: planned("Repeat", (x.shape, counts, kind_of(x)), [x, x.new_empty(_tiled(x, counts))]),
    )


def repeat_backward(repeats: Axes) -> Op:
    counts = _listed(repeats)

    def apart(dy: Any) -> Any:
        """Give each axis's tiles an axis of their own, before it."""
        return dy.reshape([extent for n, times in zip(dy.shape, counts, strict=True) for extent in (times, n // times)])

    def summed(dy: Any) -> Any:
        return apart(dy).sum(tuple(range(0, 2 * dy.ndim, 2)))

    def plan(dy: Any) -> Planned:
        dx = dy.new_empty(apart(dy).shape[1::2])
        return planned("RepeatBackward", (dx.shape, counts, kind_of(dy)), [dy, dx])

    return Op(
        torch=summed,
        cupy=summed,
        jax=summed,
        plan=plan,
        reference=widened(summed),
        operands=lambda x, draw: (draw(_tiled(x, counts)),),
        **_SUMS,
    )


def repeat_interleave(repeats: int, dim: int, ragged: bool = False) -> Op:
    """Ragged counts are on the device, and uniform from 0 to twice `repeats`. Every contender is told their sum."""

    def counted(x: Any) -> tuple[Any, int]:
        counts = torch.randint(2 * repeats + 1, (x.shape[dim],), device=x.device)
        return (counts, int(counts.sum())) if ragged else (repeats, repeats * x.shape[dim])

    def plan(x: Any, counts: Any, total: int) -> Planned:
        y = x.new_empty(*x.shape[:dim], total, *x.shape[dim + 1 :])
        fields = x.shape, dim, total, kind_of(x), kind_of(counts) if ragged else None
        return planned("RepeatInterleave", fields, [x, y, counts if ragged else None], [y])

    def interleaved(xp: Any) -> Run:
        return lambda x, counts, total: xp.repeat_interleave(x, counts, dim, output_size=total)

    return Op(
        torch=interleaved(torch),
        cupy=None if ragged else lambda x, counts, total: cupy.repeat(x, counts, dim),
        jax=lambda x, counts, total: jnp.repeat(x, counts, dim, total_repeat_length=total if ragged else None),
        function=interleaved(baracuda),
        plan=plan,
        shared=counted,
    )


def triangle(op: str, diagonal: int = 0) -> Op:
    def masked(xp: Any) -> Run:
        return lambda x: getattr(xp, op)(x, diagonal)

    def moved(x: Any) -> int:
        """Only what is kept need be read."""
        kept = int(masked(torch)(x.new_ones(x.shape[-2:], dtype=torch.bool)).count_nonzero())
        return int(x.nbytes + kept * math.prod(x.shape[:-2]) * x.itemsize)

    plan = _in_own_shape(op.title(), lambda x: diagonal)
    return Op(masked(torch), masked(cupy), masked(jnp), masked(baracuda), plan, moved=moved)


def fill() -> Op:
    """Here and in `arange`, the operand only lends its shape and dtype."""

    def filled(xp: Any) -> Run:
        return lambda x: xp.full_like(x, 3)

    def plan(x: Any) -> Planned:
        return planned("Fill", (x.numel(), 3, kind_of(x), x.shape), [torch.empty_like(x)])

    return Op(filled(torch), filled(cupy), filled(jnp), filled(baracuda), plan, moved=lambda x: x.nbytes)


def arange() -> Op:
    return Op(
        torch=lambda x: torch.arange(len(x), dtype=x.dtype, device=x.device),
        cupy=lambda x: cupy.arange(len(x), dtype=x.dtype),
        jax=lambda x: jnp.arange(len(x), dtype=x.dtype),
        function=lambda x: baracuda.arange(len(x), out=torch.empty_like(x)),
        plan=lambda x: planned("Arange", (len(x), 0, 1, kind_of(x)), [torch.empty_like(x)]),
        moved=lambda x: x.nbytes,
    )


OPS: dict[str, Callable[..., Op]] = {
    make.__name__: make
    for make in (permute, transpose_4bit, pad, pad_backward, flip, roll, repeat, repeat_backward, repeat_interleave)
}
OPS |= {"slice": lambda step: contiguize(lambda x: x[..., ::step]), "fill": fill, "arange": arange}
OPS |= {op: functools.partial(triangle, op) for op in ("triu", "tril")}
