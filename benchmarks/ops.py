"""One entry per op: how each contender does the same work. Keyword arguments are a case's options."""

import importlib
from collections.abc import Callable
from typing import Any, NamedTuple

import torch

import baracuda
from baracuda.dtypes import element_of

from .checks import Check, between, same_bits, same_values

Run = Callable[..., Any]
Planned = tuple[Any, Any, list[Any]]


class _OnFirstUse:
    """A module that is slow to import, and that a run with PyTorch as its only peer never needs."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(importlib.import_module(self._name), attribute)


cupy, jax, jnp = map(_OnFirstUse, ("cupy", "jax", "jax.numpy"))


class Op(NamedTuple):
    """Every contender takes the operands, and returns one result or several."""

    torch: Run
    cupy: Run
    jax: Run
    function: Run | None
    plan: Callable[..., Planned]
    """Returns a plan, its Args with new outputs, and those outputs."""
    has_cub: bool = False
    reference: Run | None = None
    """If it is not `torch`."""
    check: Check = same_bits
    check_peer: Check = same_bits
    operands: Run = lambda x: (x,)
    """Makes the operands from a case's data, before any timing. Those that are not arrays are constants."""
    torch_operands: Run = lambda *operands: operands
    """Makes from those the operands that PyTorch wants."""


def _kind(x: Any) -> baracuda.ElementKind:
    return element_of(x.dtype, "benchmark")


def _stable_sort(x: Any, dim: int = -1, descending: bool = False) -> tuple[Any, ...]:
    """The reference order. The zeros are made alike first, so that none of PyTorch's sorts can tell them apart."""
    if not x.is_floating_point():
        return tuple(torch.sort(x, dim=dim, descending=descending, stable=True))
    order = torch.argsort(x.masked_fill(x == 0, 0), dim=dim, descending=descending, stable=True)
    return x.gather(dim, order), order


def _cupy_sort(x: Any, dim: int = -1, ranks: slice | None = None) -> tuple[Any, Any]:
    """CuPy's argpartition is a whole argsort, so it selects by sorting."""
    order = cupy.argsort(x, dim)
    if ranks:
        order = cupy.ascontiguousarray(order[..., ranks])
    return cupy.take_along_axis(x, order, dim), order


def _jax_sort(x: Any, dim: int = -1) -> Any:
    return jax.lax.sort_key_val(x, jax.lax.broadcasted_iota(jnp.int32, x.shape, dim % x.ndim), dim)


def _sort_plan(x: Any, dim: int, values: Any, indices: Any) -> Planned:
    plan = baracuda.SortPlan.select(None, baracuda.SortDescriptor.along(x.shape, dim, False, _kind(x)))
    return plan, baracuda.SortArgs(x, values, indices), [y for y in (values, indices) if y is not None]


def sort(dim: int = -1) -> Op:
    return Op(
        torch=lambda x: torch.sort(x, dim=dim, stable=True),
        cupy=lambda x: _cupy_sort(x, dim),
        jax=lambda x: _jax_sort(x, dim),
        function=lambda x: baracuda.sort(x, dim),
        plan=lambda x: _sort_plan(x, dim, torch.empty_like(x), torch.empty_like(x, dtype=torch.int32)),
        has_cub=dim == -1,
        reference=lambda x: _stable_sort(x, dim),
    )


def sort_values(dim: int = -1) -> Op:
    return Op(
        torch=lambda x: torch.sort(x, dim=dim).values,
        cupy=lambda x: cupy.sort(x, dim),
        jax=lambda x: jnp.sort(x, dim, stable=False),
        function=lambda x: baracuda.sort_values(x, dim),
        plan=lambda x: _sort_plan(x, dim, torch.empty_like(x), None),
        reference=lambda x: _stable_sort(x, dim)[0],
        check_peer=same_values,
    )


def topk(k: int, largest: bool = True) -> Op:
    def with_jax(x: Any) -> Any:
        if largest:
            return jax.lax.top_k(x, k)
        flip = jnp.negative if jnp.issubdtype(x.dtype, jnp.floating) else jnp.invert
        values, indices = jax.lax.top_k(flip(x), k)
        return flip(values), indices

    def plan(x: Any) -> Planned:
        outputs = [x.new_empty((*x.shape[:-1], k), dtype=dtype) for dtype in (x.dtype, torch.int32)]
        descriptor = baracuda.TopkDescriptor.along(x.shape, -1, k, largest, _kind(x))
        return baracuda.TopkPlan.select(None, descriptor), baracuda.TopkArgs(x, *outputs), outputs

    return Op(
        torch=lambda x: torch.topk(x, k, largest=largest),
        cupy=lambda x: _cupy_sort(x, ranks=slice(None, -k - 1, -1) if largest else slice(k)),
        jax=with_jax,
        function=lambda x: baracuda.topk(x, k, largest=largest),
        plan=plan,
        reference=lambda x: [y[..., :k] for y in _stable_sort(x, descending=largest)],
        check_peer=same_values,
    )


def _one_per_row(x: Any, plan: Any, args: Run) -> Planned:
    outputs = [x.new_empty(x.shape[:-1], dtype=dtype) for dtype in (x.dtype, torch.int32)]
    return plan, args(x, *outputs), outputs


def kthvalue(k: int) -> Op:
    """`k` counts from 1."""

    def plan(x: Any) -> Planned:
        descriptor = baracuda.KthvalueDescriptor.along(x.shape, -1, k - 1, _kind(x))
        return _one_per_row(x, baracuda.KthvaluePlan.select(None, descriptor), baracuda.KthvalueArgs)

    return Op(
        torch=lambda x: torch.kthvalue(x, k),
        cupy=lambda x: [y[..., 0] for y in _cupy_sort(x, ranks=slice(k - 1, k))],
        jax=lambda x: [y[..., k - 1] for y in _jax_sort(x)],
        function=lambda x: baracuda.kthvalue(x, k),
        plan=plan,
        reference=lambda x: [y[..., k - 1] for y in _stable_sort(x)],
        check_peer=same_values,
    )


def median() -> Op:
    """The lower median of each row and its index, or the row's first NaN."""

    def middle(x: Any) -> Op:
        return kthvalue((x.shape[-1] + 1) // 2)

    def reference(x: Any) -> Any:
        numbers = (~x.isnan()).sum(-1, keepdim=True)
        rank = numbers.masked_fill(numbers == x.shape[-1], (x.shape[-1] - 1) // 2)
        return [y.gather(-1, rank)[..., 0] for y in _stable_sort(x)]

    def plan(x: Any) -> Planned:
        descriptor = baracuda.MedianDescriptor.along(x.shape, -1, _kind(x))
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
        descriptor = baracuda.QuantileDescriptor.along(x.shape, -1, qs, _kind(x))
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


def _backward(k: int | None, select: Run, args: Run) -> Op:
    """The case's shape is that of dx. PyTorch reads the int64 indices that it saves, and the others int32."""

    def operands(x: Any) -> Any:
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
        return baracuda.SortBackwardPlan.select(None, baracuda.SortBackwardDescriptor.along(dx.shape, -1, _kind(dx)))

    return _backward(None, select, baracuda.SortBackwardArgs)


def topk_backward(k: int) -> Op:
    def select(dx: Any) -> Any:
        return baracuda.TopkBackwardPlan.select(None, baracuda.TopkBackwardDescriptor.along(dx.shape, -1, k, _kind(dx)))

    return _backward(k, select, baracuda.TopkBackwardArgs)


def _contiguize(view: Run, torch_view: Run) -> Op:
    def plan(x: Any) -> Planned:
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

    def plan(x: Any) -> Planned:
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


OPS: dict[str, Callable[..., Op]] = {
    "sort": sort,
    "sort_values": sort_values,
    "sort_backward": sort_backward,
    "topk": topk,
    "kthvalue": kthvalue,
    "median": median,
    "quantile": quantile,
    "topk_backward": topk_backward,
    "permute": permute,
    "slice": stepped,
    "pad": pad,
}
