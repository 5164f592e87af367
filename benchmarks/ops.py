"""One entry per op: how each contender does the same work. Keyword arguments are a case's options."""

from collections.abc import Callable
from typing import Any, NamedTuple

import cupy
import jax
import jax.numpy as jnp
import torch

import baracuda
from baracuda.dtypes import element_of

Run = Callable[[Any], Any]


class Op(NamedTuple):
    torch: Run
    """Also the reference for ours. Peers and `function` take the whole input, and return one result or several."""
    cupy: Run
    jax: Run
    function: Run
    plan: Callable[[Any], tuple[Any, Any, list[Any]]]
    """Returns a plan, its Args with new outputs, and those outputs."""
    has_cub: bool = False


def _kind(x: Any) -> baracuda.ElementKind:
    return element_of(x.dtype, "benchmark")


def sort(dim: int = -1) -> Op:
    def with_cupy(x: Any) -> Any:
        order = cupy.argsort(x, dim)
        return cupy.take_along_axis(x, order, dim), order

    def plan(x: Any) -> tuple[Any, Any, list[Any]]:
        outputs = [torch.empty_like(x), torch.empty_like(x, dtype=torch.int32)]
        descriptor = baracuda.SortDescriptor.along(x.shape, dim, False, _kind(x))
        return baracuda.SortPlan.select(None, descriptor), baracuda.SortArgs(x, *outputs), outputs

    return Op(
        torch=lambda x: torch.sort(x, dim=dim, stable=True),
        cupy=with_cupy,
        jax=lambda x: jax.lax.sort_key_val(x, jax.lax.broadcasted_iota(jnp.int32, x.shape, dim % x.ndim), dim),
        function=lambda x: baracuda.sort(x, dim),
        plan=plan,
        has_cub=dim == -1,
    )


def _contiguize(view: Run, torch_view: Run) -> Op:
    def plan(x: Any) -> tuple[Any, Any, list[Any]]:
        x = torch_view(x)
        y = x.new_empty(x.shape)
        descriptor = baracuda.ContiguizeDescriptor(x.shape, x.stride(), 0, _kind(x))
        return baracuda.ContiguizePlan.select(None, descriptor), baracuda.ContiguizeArgs(x, y), [y]

    return Op(
        torch=lambda x: torch_view(x).contiguous(),
        cupy=lambda x: cupy.ascontiguousarray(view(x)),
        jax=view,
        function=lambda x: baracuda.contiguous(torch_view(x)),
        plan=plan,
    )


def permute(dims: tuple[int, ...]) -> Op:
    return _contiguize(lambda x: x.transpose(dims), lambda x: x.permute(dims))


def stepped(step: int) -> Op:
    return _contiguize(lambda x: x[..., ::step], lambda x: x[..., ::step])


def pad(mode: str = "constant", width: int = 1) -> Op:
    """Widens the last two axes on both sides."""
    numpy_mode = {"replicate": "edge", "circular": "wrap"}.get(mode, mode)

    def widths(x: Any) -> list[int]:
        return [0] * (x.ndim - 2) + [width] * 2

    def plan(x: Any) -> tuple[Any, Any, list[Any]]:
        descriptor = baracuda.PadDescriptor(baracuda.PadMode[mode.title()], x.shape, widths(x), widths(x), 0, _kind(x))
        y = x.new_empty(descriptor.output_shape())
        return baracuda.PadPlan.select(None, descriptor), baracuda.PadArgs(x, y), [y]

    def with_torch(x: Any) -> Any:  # PyTorch wants one or two axes before those that it pads.
        y = torch.nn.functional.pad(x.view(-1, *x.shape[-2:]), (width,) * 4, mode)
        return y.view(*x.shape[:-2], *y.shape[-2:])

    return Op(
        torch=with_torch,
        cupy=lambda x: cupy.pad(x, [(w, w) for w in widths(x)], numpy_mode),
        jax=lambda x: jnp.pad(x, [(w, w) for w in widths(x)], numpy_mode),
        function=lambda x: baracuda.pad(x, (width,) * 4, mode),
        plan=plan,
    )


OPS: dict[str, Callable[..., Op]] = {"sort": sort, "permute": permute, "slice": stepped, "pad": pad}
