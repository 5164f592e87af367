"""The fake kernels: results with the shapes, dtypes and strides of the real ones, and no memory.

The dtypes and most refusals come from the function itself, which is run on the CPU on arrays of two elements per axis.
Only the shapes have rules, as they may be symbolic.
"""

import itertools
from collections.abc import Sequence
from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import statically_known_true

from ..arrays.layout import Layout, axis_of
from ..arrays.views import broadcast, resized
from ..dtypes import name_of
from ..enums import ElementKind, Scope
from ..errors import InvalidProblem, Unsupported
from ..ops.elementwise.geometry import dense_like
from ..ops.layout.fill import full
from ..ops.sort import base
from ..ops.unique.plans import result_shapes
from ..routing import tensors_among
from .rows import Row, rule
from .schemas import Parameter

Shape = tuple[Any, ...]


def _shrunk(row: Row, p: Parameter, value: Any) -> Any:
    assert row.probe
    if isinstance(value, (list, tuple)):
        return [_shrunk(row, p, x) for x in value]
    if isinstance(value, torch.Tensor):  # Ones divide, and zeros are indices.
        return full(row.probe(p.name, value.shape), int(p.name != "sorter"), dtype=value.dtype, device="cpu")
    if isinstance(value, torch.SymFloat):
        return 1.0
    if isinstance(value, torch.SymInt):
        return 1
    return min(max(value, 0), 1) if p.type.startswith("SymInt") and value is not None else value


def _strides(like: Sequence[Any], shape: Shape) -> Shape | None:
    """Return the strides of a result in the memory order of some operands, or None if they are plainly row-major."""
    tensors = [x for x in like if isinstance(x, torch.Tensor)]
    pairs = (pair for x in tensors for pair in zip(x.stride(), x.new_empty(x.shape).stride(), strict=True))
    if all(statically_known_true(a == b) for a, b in pairs):
        return None
    element = ElementKind.U8
    return dense_like(
        [broadcast(Layout(tuple(x.shape), x.stride(), element, 0), shape) for x in tensors], element
    ).strides


def fake(name: str, row: Row, kernel: Any, parameters: Sequence[Parameter], values: dict[str, Any]) -> Any:
    """`kernel` takes the operator's arguments."""
    (leader, first), *others = tensors_among(values, torch.Tensor)
    for key, x in others:
        if x.device != first.device and (key, x.device.type) != ("q", "cpu"):
            raise InvalidProblem(f"{name}: {key} is on {x.device} but {leader} is on {first.device}.")
    if row.results == 0:
        return None
    dtypes = [first.dtype] * (row.results or 1)
    if row.probe:
        args = [_shrunk(row, p, values[p.name]) for p in parameters if not p.keyword]
        probes = kernel(*args, **{p.name: _shrunk(row, p, values[p.name]) for p in parameters if p.keyword})
        dtypes = [getattr(torch, name_of(y.dtype)) for y in ([probes] if row.results == 1 else probes)]
    shapes = rule(row.shapes)(values)
    results = []
    for shape, dtype in zip(shapes if isinstance(shapes, list) else [shapes] * len(dtypes), dtypes, strict=True):
        strides = row.like and _strides(rule(row.like)(values), tuple(shape))
        y = first.new_empty_strided(shape, strides, dtype=dtype) if strides else first.new_empty(shape, dtype=dtype)
        results.append(y)
    return results if row.results is None else results[0] if row.results == 1 else tuple(results)


def unknown(x: Any, option: str) -> Any:
    """Return a size that depends on the data."""
    if x.is_meta:
        raise Unsupported(f"The size of the result depends on the data, and a meta tensor has none. Pass {option}=.")
    return torch.library.get_ctx().new_dynamic_size()


def common(*operands: Any) -> Shape:
    return tuple(torch.broadcast_shapes(*(x.shape for x in operands if isinstance(x, torch.Tensor))))


def same(input: Any) -> Shape:
    return tuple(input.shape)


def axis(x: Any, dim: int) -> int:
    return axis_of(dim, x.dim(), "dim")


def with_length(x: Any, dim: int, length: Any) -> Shape:
    return resized(same(x), axis(x, dim), length)


def as_bytes(x: Any) -> Any:
    """Return what PyTorch's own shape functions take in place of `x`, whose dtype they may lack."""
    return [*map(as_bytes, x)] if isinstance(x, (list, tuple)) else x.new_empty(x.shape, dtype=torch.uint8)


def gated(input: Any, dim: int, gate: Any) -> list[Any]:
    """Return the operands of a gated activation."""
    if not isinstance(gate, str):
        return [input, gate]
    torch._check(input.shape[dim] % 2 == 0, lambda: f"The extent of axis {dim} must be even.")
    return [input.narrow(dim, 0, input.shape[dim] // 2)]


def reduced(input: Any, dim: int | None, keepdim: bool) -> Shape:
    return (1,) * (input.dim() * keepdim) if dim is None else base.reduced(same(input), axis(input, dim), keepdim)


def _check_k(input: Any, k: Any, dim: int) -> None:
    torch._check(k <= (input.shape[dim] if input.dim() else 1), lambda: f"k is {k}, which is more than a row has.")


def topk(input: Any, k: Any, dim: int) -> Shape:
    _check_k(input, k, dim)
    return with_length(input, dim, k)


def kthvalue(input: Any, k: Any, dim: int, keepdim: bool) -> Shape:
    _check_k(input, k, dim)
    return reduced(input, dim, keepdim)


def quantile(input: Any, q: Any, dim: int | None, keepdim: bool) -> Shape:
    lead = q.shape if isinstance(q, torch.Tensor) else (len(q),) if isinstance(q, (list, tuple)) else ()
    return (*lead, *reduced(input, dim, keepdim))


def padded(input: Any, pad: Sequence[Any]) -> Shape:
    sums = [low + high for low, high in zip(pad[-2::-2], pad[::-2], strict=True)]
    return tuple(n + more for n, more in zip(input.shape, [0] * (input.dim() - len(sums)) + sums, strict=True))


def block_diag(tensors: Sequence[Any]) -> Shape:
    return tuple(sum((1, 1, *x.shape)[side] for x in tensors) for side in (-2, -1))


def repeat_interleave(input: Any, repeats: Any, dim: int | None, output_size: Any) -> Shape:
    total = output_size
    if repeats is not None and not isinstance(repeats, torch.Tensor):
        total = repeats * (input.numel() if dim is None or not input.dim() else input.shape[dim])
    total = unknown(input, "output_size") if total is None else total
    return (total,) if dim is None or not input.dim() else with_length(input, dim, total)


def unique(
    input: Any,
    return_inverse: bool,
    return_counts: bool,
    return_index: bool,
    return_total: bool,
    dim: int | None,
    size: Any,
) -> list[Shape]:
    scope, along = (Scope.All, 0) if dim is None else (Scope.Slices, axis(input, dim))
    capacity = unknown(input, "size") if size is None else size
    values, counts, first, inverse, total = result_shapes(same(input), scope, along, capacity)
    flags = True, return_inverse, return_counts, return_index, return_total
    return [*itertools.compress((values, inverse, counts, first, total), flags)]


def binned(input: Any, bins: Any, dim: int | None) -> Shape:
    return with_length(input, dim, bins) if dim is not None and input.dim() else (bins,)


def bincount(input: Any, minlength: Any, dim: int | None, size: Any) -> Shape:
    return binned(input, unknown(input, "size") if size is None else torch.sym_max(size, minlength), dim)


def _bins(bins: Any) -> Any:
    if isinstance(bins, torch.Tensor):
        return bins.shape[0] - 1
    return len(bins) - 1 if isinstance(bins, (list, tuple)) else bins


def histogram(input: Any, bins: Any, dim: int | None) -> list[Shape]:
    return [binned(input, _bins(bins), dim), (_bins(bins) + 1,)]


def histogramdd(input: Any, bins: Any) -> list[Shape]:
    counts = [*map(_bins, bins)] if isinstance(bins, (list, tuple)) else [bins] * input.shape[-1]
    return [tuple(counts), *((count + 1,) for count in counts)]
