"""Copies into another layout."""

from typing import Any

import torch

import baracuda

from .op import Op, Planned, Run, cupy, jnp, kind_of


def _contiguize(view: Run, torch_view: Run) -> Op:
    def plan(x: Any) -> Planned:
        x = torch_view(x)
        y = x.new_empty(x.shape)
        descriptor = baracuda.ContiguizeDescriptor(x.shape, x.stride(), 0, kind_of(x))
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

    def plan(x: Any) -> Planned:
        descriptor = baracuda.PadDescriptor(
            baracuda.PadMode[mode.title()], x.shape, widths(x), widths(x), 0, kind_of(x)
        )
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
