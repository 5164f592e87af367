"""topk, sort and unique. The kernels are stable, and what comes from other ranks is in their order, so ties are too."""

from typing import Any

import baracuda

from ..arrays.layout import axis_of, extent
from ..arrays.views import resized
from ..errors import InvalidProblem
from ..ops.sort.base import checked_topk, reduced
from ..ops.sort.functions import Sorted
from .partition import partition
from .team import Team


def _in_whole(team: Team, indices: Any, lengths: list[int]) -> Any:
    """Turn new indices into this rank's shard into ones into the whole array."""
    return baracuda.add(indices, sum(lengths[: team.rank]), out=indices)


def topk(input: Any, k: int, dim: int = -1, largest: bool = True, sorted: bool = True, *, group: Any = None) -> Sorted:
    """Return on every rank the `topk` of an array that is sharded along `dim`. The indices are into the whole axis.

    A rank sends at most `k` values and indices for each row. The results are sorted whatever `sorted` says.
    """
    team = Team("topk", input, group)
    with team.step() as step:
        shape = tuple(input.shape)
        if not shape:
            raise InvalidProblem(f"{team.op}: input has no axis to be sharded along. Give it at least one.")
        axis, k, largest = axis_of(dim, len(shape), f"{team.op}: dim"), extent(k, f"{team.op}: k"), bool(largest)
        step.settings |= {"k": k, "dim": axis, "largest": largest, "the shape less dim": reduced(shape, axis)}
        step.mine = shape[axis]
        values, indices = baracuda.topk(input, min(k, shape[axis]), axis, largest)
    checked_topk(team.op, resized(shape, axis, sum(step.everyone)), axis, k)
    counts = [min(k, length) for length in step.everyone]
    values, indices = (
        team.gather(y.movedim(axis, 0), counts).movedim(0, axis)
        for y in (values, _in_whole(team, indices, step.everyone))
    )
    values, places = baracuda.topk(values, k, axis, largest)
    return Sorted(values, indices.gather(axis, places))


def sort(input: Any, *, descending: bool = False, group: Any = None) -> Sorted:
    """Sort a sharded row, and return this rank's part of the values and of the indices into the whole row.

    The parts, in the order of the ranks, are the stable `sort` of the whole. None is longer than 1.1 times an even
    share, plus one element.
    """
    team = Team("sort", input, group)
    with team.step() as step:
        if input.ndim != 1:
            raise InvalidProblem(f"{team.op}: input has the shape {tuple(input.shape)}, and must be flat.")
        step.settings["descending"] = descending = bool(descending)
        step.mine = len(input)
        values, indices = baracuda.sort(input, descending=descending)
    route = partition(team, values, step.everyone, descending=descending, split_ties=True)
    values = team.exchange(values, *route)
    indices = team.exchange(_in_whole(team, indices, step.everyone), *route)
    with team.step():  # A part can be too long for the kernel, or for the memory, where no shard was.
        values, places = baracuda.sort(values, descending=descending)
        return Sorted(values, indices.gather(0, places))


def unique(
    input: Any,
    sorted: bool = True,
    return_inverse: bool = False,
    return_counts: bool = False,
    *,
    return_index: bool = False,
    group: Any = None,
) -> Any:
    """Return on every rank the `unique` of all the shards' elements. Only the inverse is this rank's own.

    The index counts through the flattened shards. Each rank merges one range of the shards' distinct values, so none
    holds a value once for every rank that has it.
    """
    team = Team("unique", input, group)
    with team.step() as step:
        asked = {"return_inverse": bool(return_inverse), "return_counts": bool(return_counts)}
        asked["return_index"] = bool(return_index)
        step.settings |= asked
        values, inverse, counts, index = _unique(input, asked)
        step.mine = len(values)
    route = partition(team, values, step.everyone, split_ties=False)
    values = team.exchange(values, *route)
    if return_counts:
        counts = team.exchange(counts, *route)
    if return_index:
        with team.step() as shards:
            shards.mine = input.numel()
        index = team.exchange(_in_whole(team, index, shards.everyone), *route)

    with team.step() as ranges:
        wanted = asked | {"return_inverse": bool(return_inverse or return_counts), "return_counts": False}
        values, places, _, first = _unique(values, wanted)
        ranges.mine = len(values)
        if return_counts:
            counts = baracuda.bincount(places, counts, size=len(values), out=counts.new_empty(len(values)))
    results = [team.gather(values, ranges.everyone)]
    if return_inverse:
        places = team.exchange(_in_whole(team, places, ranges.everyone), route.received, route.sent)
        results.append(places.take(inverse))
    if return_counts:
        results.append(team.gather(counts, ranges.everyone))
    if return_index:
        results.append(team.gather(index.take(first), ranges.everyone))
    return tuple(results) if results[1:] else results[0]


def _unique(x: Any, asked: dict[str, Any]) -> list[Any]:
    """Return the values, the inverse, the counts and the index, with None for what is not asked for."""
    found = baracuda.unique(x, **asked)
    results = iter(found if any(asked.values()) else [found])
    return [next(results) if wanted else None for wanted in (True, *asked.values())]
