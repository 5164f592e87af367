"""Selection, and its backward."""

from typing import Any

import torch

import baracuda

from ..checks import between, same_values
from .op import Op, Planned, Run, cupy, jax, jnp, kind_of
from .sort import backward, cupy_sort, jax_sort, stable_sort


def topk(k: int, largest: bool = True) -> Op:
    def with_jax(x: Any) -> Any:
        if largest:
            return jax.lax.top_k(x, k)
        flip = jnp.negative if jnp.issubdtype(x.dtype, jnp.floating) else jnp.invert
        values, indices = jax.lax.top_k(flip(x), k)
        return flip(values), indices

    def plan(x: Any) -> Planned:
        outputs = [x.new_empty((*x.shape[:-1], k), dtype=dtype) for dtype in (x.dtype, torch.int32)]
        descriptor = baracuda.TopkDescriptor.along(x.shape, -1, k, largest, kind_of(x))
        return baracuda.TopkPlan.select(None, descriptor), baracuda.TopkArgs(x, *outputs), outputs

    return Op(
        torch=lambda x: torch.topk(x, k, largest=largest),
        cupy=lambda x: cupy_sort(x, ranks=slice(None, -k - 1, -1) if largest else slice(k)),
        jax=with_jax,
        function=lambda x: baracuda.topk(x, k, largest=largest),
        plan=plan,
        reference=lambda x: [y[..., :k] for y in stable_sort(x, descending=largest)],
        check_peer=same_values,
    )


def _one_per_row(x: Any, plan: Any, args: Run) -> Planned:
    outputs = [x.new_empty(x.shape[:-1], dtype=dtype) for dtype in (x.dtype, torch.int32)]
    return plan, args(x, *outputs), outputs


def kthvalue(k: int) -> Op:
    """`k` counts from 1."""

    def plan(x: Any) -> Planned:
        descriptor = baracuda.KthvalueDescriptor.along(x.shape, -1, k - 1, kind_of(x))
        return _one_per_row(x, baracuda.KthvaluePlan.select(None, descriptor), baracuda.KthvalueArgs)

    return Op(
        torch=lambda x: torch.kthvalue(x, k),
        cupy=lambda x: [y[..., 0] for y in cupy_sort(x, ranks=slice(k - 1, k))],
        jax=lambda x: [y[..., k - 1] for y in jax_sort(x)],
        function=lambda x: baracuda.kthvalue(x, k),
        plan=plan,
        reference=lambda x: [y[..., k - 1] for y in stable_sort(x)],
        check_peer=same_values,
    )


def median() -> Op:
    """The lower median of each row and its index, or the row's first NaN."""

    def middle(x: Any) -> Any:
        return kthvalue((x.shape[-1] + 1) // 2)

    def reference(x: Any) -> Any:
        numbers = (~x.isnan()).sum(-1, keepdim=True)
        rank = numbers.masked_fill(numbers == x.shape[-1], (x.shape[-1] - 1) // 2)
        return [y.gather(-1, rank)[..., 0] for y in stable_sort(x)]

    def plan(x: Any) -> Planned:
        descriptor = baracuda.MedianDescriptor.along(x.shape, -1, kind_of(x))
        return _one_per_row(x, baracuda.MedianPlan.select(None, descriptor), baracuda.MedianArgs)

    return Op(
        torch=lambda x: torch.median(x, -1),
        cupy=lambda x: middle(x).cupy(x),
        jax=lambda x: middle(x).jax(x),
        function=lambda x: baracuda.median(x, -1),
        plan=plan,
        reference=reference,
        check_peer=same_values,
    )


def quantile(q: float | tuple[float, ...] = 0.5) -> Op:
    """Interpolates linearly, along the last axis."""
    qs = list(q) if isinstance(q, tuple) else [q]

    def bounds(x: Any) -> Any:
        """Allow a few roundings in the position, and as many in the result."""
        slack = 4 * torch.finfo(x.dtype).eps
        exact = torch.tensor(qs, dtype=torch.float64, device=x.device)
        low, high = (torch.quantile(x.double(), (exact * (1 + s)).clamp(max=1), -1) for s in (-slack, slack))
        return low - slack * low.abs(), high + slack * high.abs()

    def plan(x: Any) -> Planned:
        y = x.new_empty((len(qs), *x.shape[:-1]))
        descriptor = baracuda.QuantileDescriptor.along(x.shape, -1, qs, kind_of(x))
        return baracuda.QuantilePlan.select(None, descriptor), baracuda.QuantileArgs(x, y), [y]

    return Op(
        torch=lambda x, on_device: torch.quantile(x, on_device, -1),
        cupy=lambda x: cupy.quantile(x, qs, -1),
        jax=lambda x: jnp.quantile(x, jnp.array(qs, x.dtype), -1),
        function=lambda x: baracuda.quantile(x, qs, -1),
        plan=plan,
        reference=bounds,
        check=between,
        check_peer=between,
        torch_operands=lambda x: (x, x.new_tensor(qs)),
    )


def topk_backward(k: int) -> Op:
    def select(dx: Any) -> Any:
        return baracuda.TopkBackwardPlan.select(
            None, baracuda.TopkBackwardDescriptor.along(dx.shape, -1, k, kind_of(dx))
        )

    return backward(k, select, baracuda.TopkBackwardArgs)
