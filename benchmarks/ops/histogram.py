"""Counting samples into bins, which span data.binned_range."""

from typing import Any

import torch

import baracuda
from baracuda import Binning

from .. import cub
from ..cases import DTYPES
from ..checks import Check, nearly_same_bins, same_bits, same_sums
from ..data import binned_range
from .op import Op, Planned, Run, cupy, jax, jnp, kind_of


def _with_range(x: Any, bins: int) -> tuple[Any, ...]:
    return x, binned_range(x.is_floating_point(), bins)


def _near(bins: int) -> Check:
    """Peers differ on the samples that are within a few roundings of an edge."""
    return nearly_same_bins(1e-3 + 4 * bins * torch.finfo(torch.float32).eps)


def _count_grid(places: Any, bins: int) -> Any:
    """Count [n, dims] bin numbers, where -1 and `bins` stand for no bin."""
    first, *others = (places + 1).unbind(1)
    for column in others:
        first = first * (bins + 2) + column
    dims = places.shape[1]
    return torch.bincount(first, minlength=(bins + 2) ** dims).view([bins + 2] * dims)[(slice(1, -1),) * dims]


def _by_formula(x: Any, bins: int, lo: float, hi: float) -> Any:
    """Count [n, dims] samples as histc would. PyTorch divides by a reciprocal, which is exact for our floats' range."""
    x = x.to(torch.float32 if x.is_floating_point() and x.itemsize <= 4 else torch.float64)
    places = ((x - lo) * bins / (hi - lo)).int().clamp(max=bins - 1)
    return _count_grid(places.where((x >= lo) & (x <= hi), -1), bins)


def _by_edges(x: Any, edges: Any) -> Any:
    """Count [n, dims] samples by NumPy's rule, with the same edges on each axis."""
    x, edges = x.double(), edges.double()
    places = torch.bucketize(x, edges[:-1], right=True) - 1
    return _count_grid(places.where(x <= edges[-1], -1), len(edges) - 1)


def _linspace(x: Any, bins: int, lo: float, hi: float) -> Any:
    """Return NumPy's edges in double, on the device of x."""
    edges = torch.arange(bins + 1, dtype=torch.float64, device=x.device) * ((hi - lo) / bins) + lo
    edges[-1] = hi
    return edges


def _as_edges_for(x: Any, edges: Any) -> Any:
    if not x.is_floating_point():
        return edges
    return edges.to(x.dtype if x.dtype in (torch.float16, torch.float64) else torch.float32)


def _plan(x: Any, bins: int, span: tuple[Any, Any], binning: Binning, edges: Any = None) -> Planned:
    y = x.new_empty(bins, dtype=torch.int32)
    descriptor = baracuda.HistogramDescriptor(x.numel(), bins, *span, kind_of(x), shape=x.shape, binning=binning)
    return baracuda.HistogramPlan.select(None, descriptor), baracuda.HistogramArgs(x, y, edges=edges), [y]


def histogram(bins: int) -> Op:
    """By the formula of histc and the inherited symbols."""

    def with_torch(x: Any, span: Any) -> Any:  # Its counts are of the samples' type.
        return torch.histc(x if x.itemsize >= 4 else x.float(), bins, *span)

    return Op(
        torch=with_torch,
        cupy=lambda x, span: cupy.histogram(x, bins, span)[0],
        jax=lambda x, span: jnp.histogram(x, bins, span)[0],
        function=lambda x, span: baracuda.histc(x, bins, *span),
        plan=lambda x, span: _plan(x, bins, span, Binning.Formula),
        inherited=lambda x, span, y: (x.numel(), bins, *span, x, y),
        cub=lambda x, span: cub.histogram(x, bins, *span),
        compiles=False,
        reference=lambda x, span: _by_formula(x.view(-1, 1), bins, *span),
        check_peer=_near(bins),
        operands=lambda x, draw: _with_range(x, bins),
    )


def _between_edges(bins: int) -> Op:
    def operands(x: Any, draw: Run) -> tuple[Any, ...]:
        """The bins are four times as wide at the ends as in the middle."""
        lo, hi = binned_range(x.is_floating_point(), bins)
        t = _linspace(x, bins, -1, 1)
        return x, _as_edges_for(x, (lo + hi) / 2 + (hi - lo) / 4 * (t + t**3))

    def with_torch(x: Any, edges: Any) -> Any:
        return torch.bincount(torch.bucketize(x.flatten(), edges, out_int32=True, right=True), minlength=bins + 2)[1:-1]

    return Op(
        torch=with_torch,
        cupy=lambda x, edges: cupy.histogram(x, edges)[0],
        jax=lambda x, edges: jnp.histogram(x, edges)[0],
        function=lambda x, edges: baracuda.histogram(x, edges).hist,
        plan=lambda x, edges: _plan(x, bins, (None, None), Binning.GivenEdges, edges),
        cub=lambda x, edges: cub.histogram(x, bins, edges=edges),
        compiles=False,
        waits=("torch", "cupy"),
        reference=lambda x, edges: _by_edges(x.view(-1, 1), edges),
        check_peer=_near(bins),
        operands=operands,
    )


def numpy_histogram(bins: int, edges: bool = False) -> Op:
    """By NumPy's rule, which PyTorch lacks on the GPU. It gets histc, or for given edges bucketize and bincount."""
    if edges:
        return _between_edges(bins)
    return histogram(bins)._replace(
        function=lambda x, span: baracuda.histogram(x, bins, range=span).hist,
        plan=lambda x, span: _plan(x, bins, span, Binning.EqualEdges),
        inherited=None,
        reference=lambda x, span: _by_edges(x.view(-1, 1), _as_edges_for(x, _linspace(x, bins, *span))),
    )


def histogramdd(bins: int) -> Op:
    """The shape is points by coordinates, each with `bins` bins. PyTorch lacks it on the GPU, and gets the formula."""

    def plan(x: Any, span: Any) -> Planned:
        count, dims = x.shape
        y = x.new_empty([bins] * dims, dtype=torch.int32)
        sizes, lo, hi = [bins] * dims, [span[0]] * dims, [span[1]] * dims
        binning, edges = [Binning.EqualEdges] * dims, [baracuda.ElementKind.F64] * dims
        descriptor = baracuda.HistogramddDescriptor(
            count, dims, sizes, lo, hi, kind_of(x), binning=binning, edges_element=edges
        )
        return baracuda.HistogramddPlan.select(None, descriptor), baracuda.HistogramddArgs(x, y.view(-1)), [y]

    return Op(
        torch=lambda x, span: _by_formula(x, bins, *span),
        cupy=lambda x, span: cupy.histogramdd(x, bins, [span] * x.shape[1])[0],
        jax=lambda x, span: jnp.histogramdd(x, bins, [span] * x.shape[1])[0],
        function=lambda x, span: baracuda.histogramdd(x, bins, range=[span] * x.shape[1]).hist,
        plan=plan,
        compiles=False,
        waits=("torch", "cupy"),
        reference=lambda x, span: _by_edges(x, _linspace(x, bins, *span)),
        check_peer=_near(bins),
        operands=lambda x, draw: _with_range(x, bins),
    )


def bincount(bins: int, weights: str | None = None, rows: bool = False) -> Op:
    """`weights` is a floating dtype. With `rows`, each row has its own bins, and PyTorch scatters."""
    plain = not (weights or rows)

    def operands(x: Any, draw: Run) -> tuple[Any, ...]:
        x = x.view(-1, x.shape[-1]) if rows else x.view(-1)
        return x, torch.rand_like(x, dtype=getattr(torch, DTYPES[weights])) if weights else None

    def scatter(x: Any, w: Any) -> Any:
        w = x.new_ones((), dtype=torch.int32).expand(x.shape) if w is None else w
        return w.new_zeros((*x.shape[:-1], bins)).scatter_add_(-1, x, w)

    def with_jax(x: Any, w: Any) -> Any:
        def of_row(x: Any, w: Any) -> Any:
            return jnp.bincount(x, w, length=bins)

        return (jax.vmap(of_row) if rows else of_row)(x, w)

    def plan(x: Any, w: Any) -> Planned:
        dtype = torch.int32 if w is None else torch.float32 if weights == "f32" else torch.float64
        y = x.new_empty((*x.shape[:-1], bins), dtype=dtype)
        descriptor = baracuda.BincountDescriptor(
            x.numel(), bins, kind_of(x), kind_of(y), x.shape, -1 if rows else None, None if w is None else kind_of(w)
        )
        return baracuda.BincountPlan.select(None, descriptor), baracuda.BincountArgs(x, y, w), [y]

    return Op(
        torch=scatter if rows else lambda x, w: torch.bincount(x, w, bins),
        cupy=None if rows else lambda x, w: cupy.bincount(x, w, bins),
        jax=with_jax,
        function=lambda x, w: baracuda.bincount(x, w, dim=-1 if rows else None, size=bins),
        plan=plan,
        inherited=(lambda x, w, y: (len(x), bins, x, y)) if plain else None,
        cub=(lambda x, w: cub.histogram(x, bins, 0, bins)) if plain else None,
        compiles=rows,
        waits=() if rows else ("torch", "cupy"),
        reference=lambda x, w: scatter(x.long(), None if w is None else w.double()),
        check=same_sums if weights else same_bits,
        check_peer=nearly_same_bins(0.02) if weights else same_bits,
        operands=operands,
        torch_operands=lambda x, w: (x.long() if rows else x, w),
    )
