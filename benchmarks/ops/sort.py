"""Sorting, and its backward."""

from typing import Any

import torch

import baracuda

from .. import cub
from ..checks import same_values
from .op import Op, Planned, Run, cupy, jax, jnp, kind_of


def stable_sort(x: Any, dim: int = -1, descending: bool = False) -> tuple[Any, ...]:
    """The reference order. The zeros are made alike first, so that none of PyTorch's sorts can tell them apart."""
    if not x.is_floating_point():
        return tuple(torch.sort(x, dim=dim, descending=descending, stable=True))
    order = torch.argsort(x.masked_fill(x == 0, 0), dim=dim, descending=descending, stable=True)
    return x.gather(dim, order), order


def cupy_sort(x: Any, dim: int = -1, ranks: slice | None = None) -> tuple[Any, Any]:
    """CuPy's argpartition is a whole argsort, so it selects by sorting."""
    order = cupy.argsort(x, dim)
    if ranks:
        order = cupy.ascontiguousarray(order[..., ranks])
    return cupy.take_along_axis(x, order, dim), order


def jax_sort(x: Any, dim: int = -1) -> Any:
    return jax.lax.sort_key_val(x, jax.lax.broadcasted_iota(jnp.int32, x.shape, dim % x.ndim), dim)


def _sort_plan(x: Any, dim: int, values: Any, indices: Any) -> Planned:
    plan = baracuda.SortPlan.select(None, baracuda.SortDescriptor.along(x.shape, dim, False, kind_of(x)))
    return plan, baracuda.SortArgs(x, values, indices), [y for y in (values, indices) if y is not None]


def sort(dim: int = -1) -> Op:
    return Op(
        torch=lambda x: torch.sort(x, dim=dim, stable=True),
        cupy=lambda x: cupy_sort(x, dim),
        jax=lambda x: jax_sort(x, dim),
        function=lambda x: baracuda.sort(x, dim),
        plan=lambda x: _sort_plan(x, dim, torch.empty_like(x), torch.empty_like(x, dtype=torch.int32)),
        cub=cub.sort if dim == -1 else None,
        reference=lambda x: stable_sort(x, dim),
    )


def sort_values(dim: int = -1) -> Op:
    return Op(
        torch=lambda x: torch.sort(x, dim=dim).values,
        cupy=lambda x: cupy.sort(x, dim),
        jax=lambda x: jnp.sort(x, dim, stable=False),
        function=lambda x: baracuda.sort_values(x, dim),
        plan=lambda x: _sort_plan(x, dim, torch.empty_like(x), None),
        reference=lambda x: stable_sort(x, dim)[0],
        check_peer=same_values,
    )


def backward(k: int | None, select: Run, args: Run) -> Op:
    """The case's shape is that of dx. PyTorch reads the int64 indices that it saves, and the others int32."""

    def operands(x: Any, draw: Run) -> Any:
        order = torch.argsort(x)[..., :k].to(torch.int32).contiguous()
        return x[..., :k].contiguous(), order, tuple(x.shape)

    def with_cupy(dy: Any, indices: Any, shape: Any) -> Any:
        dx = cupy.zeros(shape, dy.dtype)
        cupy.put_along_axis(dx, indices, dy, -1)
        return dx

    def with_jax(dy: Any, indices: Any, shape: Any) -> Any:
        return jnp.put_along_axis(jnp.zeros(shape, dy.dtype), indices, dy, -1, inplace=False)

    def plan(dy: Any, indices: Any, shape: Any) -> Planned:
        dx = dy.new_empty(shape)
        return select(dx), args(dy, indices, dx), [dx]

    return Op(
        torch=lambda dy, indices, shape: dy.new_zeros(shape).scatter_(-1, indices, dy),
        cupy=with_cupy,
        jax=with_jax,
        function=None,
        plan=plan,
        operands=operands,
        torch_operands=lambda dy, indices, shape: (dy, indices.long(), shape),
    )


def sort_backward() -> Op:
    def select(dx: Any) -> Any:
        return baracuda.SortBackwardPlan.select(None, baracuda.SortBackwardDescriptor.along(dx.shape, -1, kind_of(dx)))

    return backward(None, select, baracuda.SortBackwardArgs)
