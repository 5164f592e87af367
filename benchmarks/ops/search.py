"""Looking values up in a table, which is drawn from the same kind of data as they are."""

import math
from typing import Any

import torch

import baracuda

from .op import Op, Planned, Run, cupy, jax, jnp, kind_of


def _without_nans(entries: Any) -> Any:
    """PyTorch cannot search a table that holds NaN."""
    return entries.masked_fill(entries.isnan(), math.inf) if entries.is_floating_point() else entries


def searchsorted(table: int, rows: bool = False, sorter: bool = False) -> Op:
    """The shape is that of the values. With `rows`, each row has its own table. With `sorter`, none is sorted."""

    def operands(x: Any, draw: Run) -> tuple[Any, ...]:
        entries = _without_nans(draw((*x.shape[:-1], table) if rows else (table,)))
        ordered, order = entries.sort()
        return (x, entries, order) if sorter else (x, ordered, None)

    def with_jax(x: Any, entries: Any, order: Any) -> Any:
        def in_one(x: Any, entries: Any, order: Any) -> Any:
            return jnp.searchsorted(entries, x, sorter=order, method="scan_unrolled")

        if not rows:
            return in_one(x, entries, order)
        flat = jax.tree.map(lambda a: a.reshape(-1, a.shape[-1]), (x, entries, order))
        return jax.vmap(in_one)(*flat).reshape(x.shape)

    def plan(x: Any, entries: Any, order: Any) -> Planned:
        y = torch.empty_like(x, dtype=torch.int32)
        named = {
            "shape": x.shape,
            "batch_shape": entries.shape[:-1],
            "sorter_element": kind_of(order) if sorter else None,
        }
        descriptor = baracuda.SearchsortedDescriptor(x.numel(), table, False, kind_of(x), **named)
        return baracuda.SearchsortedPlan.select(None, descriptor), baracuda.SearchsortedArgs(entries, x, y, order), [y]

    return Op(
        torch=lambda x, entries, order: torch.searchsorted(entries, x, sorter=order),
        cupy=None if rows else lambda x, entries, order: cupy.searchsorted(entries, x, sorter=order),
        jax=with_jax,
        function=lambda x, entries, order: baracuda.searchsorted(entries, x, sorter=order),
        plan=plan,
        inherited=None if rows or sorter else lambda x, entries, order, y: (x.numel(), table, 0, entries, x, y),
        waits=("torch",) if sorter else (),  # It checks the sorter's range on the host.
        operands=operands,
    )


def isin(table: int) -> Op:
    """Every other entry is taken from the values, so that some are found whatever the data."""

    def operands(x: Any, draw: Run) -> tuple[Any, ...]:
        entries = draw((table,))
        entries[::2] = x.flatten()[torch.randint(x.numel(), entries[::2].shape, device=x.device)]
        return x, _without_nans(entries)

    def reference(x: Any, entries: Any) -> Any:
        ordered = entries.sort().values
        return ordered[torch.searchsorted(ordered, x).clamp(max=table - 1)] == x

    def plan(x: Any, entries: Any) -> Planned:
        y = torch.empty_like(x, dtype=torch.bool)
        descriptor = baracuda.IsinDescriptor(x.shape, (table,), False, kind_of(x))
        return baracuda.IsinPlan.select(None, descriptor), baracuda.IsinArgs(x, entries, y), [y]

    return Op(
        torch=lambda x, entries: torch.isin(x, entries),
        cupy=lambda x, entries: cupy.isin(x, entries),
        jax=lambda x, entries: jnp.isin(x, entries, method="binary_search"),
        function=lambda x, entries: baracuda.isin(x, entries),
        plan=plan,
        waits=("torch",),
        reference=reference,
        operands=operands,
    )
