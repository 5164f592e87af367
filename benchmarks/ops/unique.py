"""Distinct values and runs of the flattened input, with their counts."""

from typing import Any

import torch

import baracuda

from .. import cub
from ..checks import same_runs
from .op import Op, Planned, cupy, jnp, kind_of
from .sort import stable_sort


def _heads(x: Any, library: Any) -> Any:
    """Mark the first element of each run."""
    return library.concatenate([library.ones_like(x[:1], dtype=bool), x[1:] != x[:-1]])


def _runs(x: Any, library: Any, inverse: bool, **size: int) -> list[Any]:
    """Return the values, counts and inverse of the runs, in the terms that PyTorch, CuPy and JAX share."""
    heads = _heads(x, library)
    (starts,) = library.where(heads, **size)
    ends = library.concatenate([starts[1:], library.full_like(starts[:1], len(x))])
    return [x[starts], ends - starts, *([heads.cumsum(0) - 1] if inverse else [])]


def _reference(x: Any, sort: bool, inverse: bool) -> list[Any]:
    ordered, order = stable_sort(x) if sort else (x, None)
    results = _runs(ordered, torch, inverse)
    if sort and inverse:
        results[2] = torch.empty_like(order).scatter_(0, order, results[2])
    return [*results, results[1].new_tensor([len(results[1])])]


def _size(x: Any, sort: bool) -> tuple[int]:
    """Return room for the runs of any input of this kind, and little more, since the spare slots may be filled."""
    x = x.view(-1)
    runs = int(_heads(x.sort().values if sort else x, torch).sum())
    return (min(runs + runs // 32 + 64, len(x)),)


def _counts_first(results: Any) -> list[Any]:
    values, *inverse, counts = results
    return [values, counts, *inverse]


def _plan(x: Any, size: int, sort: bool, inverse: bool) -> Planned:
    values, counts, counter = x.new_empty(1, size), *(x.new_empty(n, dtype=torch.int32) for n in ((1, size), 1))
    x = x[None]
    places = torch.empty_like(x, dtype=torch.int32) if inverse else None
    outputs = [y for y in (values, counts, places, counter) if y is not None]
    if sort:
        plan = baracuda.UniquePlan.select(None, baracuda.UniqueDescriptor(1, x.shape[1], size, kind_of(x)))
        return plan, baracuda.UniqueArgs(x, None, None, values, counts, counter, places), outputs
    descriptor = baracuda.UniqueConsecutiveDescriptor(1, x.shape[1], size, True, kind_of(x))
    args = baracuda.UniqueConsecutiveArgs(x, values, counts, counter, places)
    return baracuda.UniqueConsecutivePlan.select(None, descriptor), args, outputs


def unique(inverse: bool = False) -> Op:
    wanted: dict[str, Any] = {"return_inverse": inverse, "return_counts": True}
    return Op(
        torch=lambda x, size: _counts_first(torch.unique(x, **wanted)),
        cupy=lambda x, size: _counts_first(cupy.unique(x, **wanted, equal_nan=False)),
        jax=lambda x, size: _counts_first(jnp.unique(x, **wanted, equal_nan=False, size=size)),
        function=lambda x, size: _counts_first(baracuda.unique(x, **wanted, size=size)),
        plan=lambda x, size: _plan(x, size, True, inverse),
        cub=None if inverse else lambda x, size: cub.runs(x, sort_first=True),
        compiles=False,
        waits=("torch", "cupy"),
        reference=lambda x, size: _reference(x, True, inverse),
        check=same_runs,
        check_peer=same_runs,
        operands=lambda x, draw: (x.view(-1),),
        shared=lambda x: _size(x, True),
    )


def unique_consecutive(inverse: bool = False) -> Op:
    wanted: dict[str, Any] = {"return_inverse": inverse, "return_counts": True}
    return Op(
        torch=lambda x, size: _counts_first(torch.unique_consecutive(x, **wanted)),
        cupy=lambda x, size: _runs(x, cupy, inverse),
        jax=lambda x, size: _runs(x, jnp, inverse, size=size, fill_value=len(x)),
        function=lambda x, size: _counts_first(baracuda.unique_consecutive(x, **wanted, size=size)),
        plan=lambda x, size: _plan(x, size, False, inverse),
        inherited=None if inverse else lambda x, size, *outputs: (1, len(x), size, x, *outputs),
        cub=None if inverse else lambda x, size: cub.runs(x, sort_first=False),
        compiles=False,
        waits=("torch", "cupy"),
        reference=lambda x, size: _reference(x, False, inverse),
        check=same_runs,
        check_peer=same_runs,
        operands=lambda x, draw: (x.view(-1),),
        shared=lambda x: _size(x, False),
    )
