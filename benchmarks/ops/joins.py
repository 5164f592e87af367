"""The layout ops whose output is written in parts: joins, and writes into a window."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

import torch

import baracuda

from .op import Op, Planned, Run, cupy, jnp, kind_of, planned

MOST_COMPILED = 8  # inputs of a join


def _resized(x: Any, dim: int, extent: int) -> tuple[int, ...]:
    return *x.shape[:dim], extent, *x.shape[dim + 1 :]


def _extents(x: Any, dim: int, count: int, others: int | tuple[int, ...]) -> list[int]:
    """Return each input's on the axis. The first has the case's shape, and with no `others` so have the rest."""
    return [x.shape[dim], *([others] if isinstance(others, int) else others or [x.shape[dim]] * (count - 1))]


def _joining(inputs: Sequence[Any], dim: int) -> Planned:
    x = inputs[0]
    y = x.new_empty(_resized(x, dim, sum(piece.shape[dim] for piece in inputs)))
    if len(inputs) == 2:
        return planned("Concat", (x.shape, inputs[1].shape, dim, kind_of(x)), [*inputs, y])
    return planned("ConcatMany", ([piece.shape for piece in inputs], dim, kind_of(x)), [inputs, y])


def concat(dim: int, count: int = 2, others: int | tuple[int, ...] = ()) -> Op:
    return Op(
        torch=lambda *inputs: torch.cat(inputs, dim),
        cupy=lambda *inputs: cupy.concatenate(inputs, dim),
        jax=lambda *inputs: jnp.concatenate(inputs, dim),
        function=lambda *inputs: baracuda.cat(inputs, dim),
        plan=lambda *inputs: _joining(inputs, dim),
        compiles=count <= MOST_COMPILED,
        operands=lambda x, draw: (x, *(draw(_resized(x, dim, n)) for n in _extents(x, dim, count, others)[1:])),
    )


def stack(dim: int, count: int = 2) -> Op:
    def stacked(xp: Any) -> Run:
        return lambda *inputs: xp.stack(inputs, dim)

    return Op(
        torch=stacked(torch),
        cupy=stacked(cupy),
        jax=stacked(jnp),
        function=stacked(baracuda),
        plan=lambda *inputs: _joining([x.unsqueeze(dim) for x in inputs], dim),
        compiles=count <= MOST_COMPILED,
        operands=lambda x, draw: (x, *(draw(tuple(x.shape)) for _ in range(count - 1))),
    )


def concat_backward(dim: int, count: int = 2, others: int | tuple[int, ...] = ()) -> Op:
    """The operands are dy and the extents of its pieces, each of which becomes an array of its own."""

    def operands(x: Any, draw: Run) -> tuple[Any, ...]:
        extents = tuple(_extents(x, dim, count, others))
        return draw(_resized(x, dim, sum(extents))), extents

    def cuts(extents: tuple[int, ...]) -> list[int]:
        return [*itertools.accumulate(extents[:-1])]

    def plan(dy: Any, extents: tuple[int, ...]) -> Planned:
        dx = [dy.new_empty(_resized(dy, dim, n)) for n in extents]
        return planned("ConcatManyBackward", ([x.shape for x in dx], dim, kind_of(dy)), [dy, dx], dx)

    return Op(
        torch=lambda dy, extents: [x.clone(memory_format=torch.contiguous_format) for x in dy.split(extents, dim)],
        cupy=lambda dy, extents: [x.copy() for x in cupy.split(dy, cuts(extents), dim)],
        jax=lambda dy, extents: jnp.split(dy, cuts(extents), dim),
        function=None,
        plan=plan,
        operands=operands,
    )


def _updating(assign: Run, function: Run, plan: Callable[..., Planned], operands: Run) -> Op:
    """The first operands are the source and the destination. JAX, which would copy the latter, is left out."""
    return Op(assign, assign, None, function, plan, operands=operands, updates=1, moved=lambda x, *_: 2 * x.nbytes)


def write_slice(margin: int = 1) -> Op:
    """The window is that far from both ends of every axis."""

    def assign(x: Any, dest: Any) -> Any:
        dest[(slice(margin, -margin),) * x.ndim] = x
        return dest

    def plan(x: Any, dest: Any) -> Planned:
        fields = dest.shape, x.shape, [(margin, margin + n) for n in x.shape], kind_of(x)
        return planned("WriteSlice", fields, [dest, x], [dest])

    return _updating(
        assign,
        lambda x, dest: baracuda.write_slice(dest, x, (margin,) * x.ndim),
        plan,
        lambda x, draw: (x, x.new_empty([n + 2 * margin for n in x.shape])),
    )


def append(dim: int, length: int) -> Op:
    """Each row of a KV cache gets its tokens at a random position on `dim`. The peers have their indices ready."""

    def operands(x: Any, draw: Run) -> tuple[Any, ...]:
        positions = torch.randint(length - x.shape[dim] + 1, (len(x),), device=x.device)
        rows, tokens = (torch.arange(n, device=x.device) for n in (len(x), x.shape[dim]))
        return x, x.new_empty(_resized(x, dim, length)), positions, rows[:, None], positions[:, None] + tokens

    def assign(x: Any, cache: Any, positions: Any, rows: Any, places: Any) -> Any:
        (cache if dim == 1 else cache.swapaxes(1, dim))[rows, places] = x if dim == 1 else x.swapaxes(1, dim)
        return cache

    def plan(x: Any, cache: Any, positions: Any, *_: Any) -> Planned:
        fields = cache.shape, x.shape, 0, dim, kind_of(x), kind_of(positions)
        return planned("WriteSliceAt", fields, [cache, x, positions], [cache])

    return _updating(
        assign, lambda x, cache, positions, *_: baracuda.write_slice_at(cache, x, positions, dim), plan, operands
    )


OPS: dict[str, Callable[..., Op]] = {
    make.__name__: make for make in (concat, stack, concat_backward, write_slice, append)
}
