"""histogram and bincount. Each rank counts its shard into the same bins, and the counts are added."""

import hashlib
from collections.abc import Sequence
from typing import Any

import torch

import baracuda

from ..arrays.layout import extent
from ..ops.count.base import binned
from ..ops.count.bincount import bins_needed
from ..ops.count.extremes import extremes
from ..ops.count.histogram import Histogram, bounds_of, is_many
from ..ops.sort.base import optional_axis, optional_dim, reduced
from .team import Step, Team


def _describe(team: Team, step: Step, input: Any, weights: Any, dim: Any) -> int | None:
    """Note what the ranks must agree on about their samples, and return the axis."""
    shape = tuple(input.shape)
    axis = optional_axis(team.op, optional_dim(team.op, dim), shape)
    if weights is not None:
        team.check(weights, "the weight")
    step.settings |= {"dim": axis, "the weights' dtype": getattr(weights, "dtype", None)}
    step.settings["the shape less dim"] = None if axis is None else reduced(shape, axis)
    return axis


def _sums(input: Any, axis: int | None, bins: int, floating: bool) -> Any:
    """Return room for a rank's counts or sums, in a type that leaves rounding to the end."""
    return input.new_empty(binned(tuple(input.shape), axis, bins), dtype=torch.float64 if floating else torch.int64)


def bincount(
    input: Any,
    weights: Any = None,
    minlength: int = 0,
    *,
    dim: int | None = None,
    size: int | None = None,
    group: Any = None,
) -> Any:
    """Return on every rank the `bincount` of all the shards. With `dim`, that is the axis that is sharded."""
    team = Team("bincount", input, group)
    with team.step() as step:
        axis, least = _describe(team, step, input, weights, dim), extent(minlength, f"{team.op}: minlength")
        size = None if size is None else extent(size, f"{team.op}: size")
        step.settings |= {"minlength": least, "size": size}
        step.mine = bins_needed(input, None) if size is None else size
    bins = max(least, *step.everyone)
    with team.step():
        out = _sums(input, axis, bins, weights is not None)
        sums = baracuda.bincount(input, weights, dim=axis, size=bins, out=out)
    sums = team.total(sums)
    return baracuda.cast(sums, torch.float32) if weights is not None and weights.dtype == torch.float32 else sums


def histogram(
    input: Any,
    bins: Any = 100,
    *,
    range: Sequence[float] | None = None,
    weight: Any = None,
    density: bool = False,
    dim: int | None = None,
    group: Any = None,
) -> Histogram:
    """Return on every rank the `histogram` of all the shards. With `dim`, that is the axis that is sharded.

    By default the range is that of all the shards. Edges that are given must be the same on every rank.
    """
    team = Team("histogram", input, group)
    with team.step() as step:
        axis, given, density = _describe(team, step, input, weight, dim), is_many(bins), bool(density)
        if given and not isinstance(bins, Sequence):
            team.check(bins, "bins")
        count = max(len(bins) - 1, 0) if given else extent(bins, f"{team.op}: bins", least=1)
        step.settings |= {"bins": f"{count + 1} edges" if given else count, "density": density}
        step.settings["range"] = bounds_of(team.op, range)
        if from_data := range is None and not given:
            ends = extremes(team.op, input) if input.numel() else input.new_empty(0)
            step.mine = len(ends)
    if from_data:
        ends = team.gather(ends, step.everyone)
    with team.step() as step:
        if from_data:  # As a range they would be doubles, and NumPy's edges depend on the type of the bounds.
            bins = baracuda.histogram(ends, count).bin_edges
        out = _sums(input, axis, count, weight is not None and weight.is_floating_point()), None
        sums, edges = baracuda.histogram(input, bins, range=range, weight=weight, dim=axis, out=out)
        if given:
            digest = hashlib.sha256(repr(edges.tolist()).encode()).hexdigest()[:16]
            step.settings["the edges"] = f"{edges.dtype} with the hash {digest}"
    sums = team.total(sums)
    if density:  # Each bin is one sample, at its lower edge, that weighs what the bin holds.
        lower = edges[:-1].view([-1 if i == (axis or 0) else 1 for i, _ in enumerate(sums.shape)]).expand(sums.shape)
        sums = baracuda.histogram(lower, edges, weight=sums, density=True, dim=axis).hist
    elif sums.is_floating_point() and weight.dtype != torch.float64:
        sums = baracuda.cast(sums, torch.float32)
    return Histogram(sums, edges)
