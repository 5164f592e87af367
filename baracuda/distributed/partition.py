"""Cutting sorted shards so that each rank gets one range of the whole order, by regular sampling.

Each rank offers every s-th element, and every q-th of the sorted samples is a splitter. A range then has q samples at
most, and each rank adds fewer than s elements beyond those that its samples stand for. With s at 1/(16 ranks) of a
share, the bound is 1.1 shares, whatever the data. Elements that tie with a splitter are told apart by rank and
position, so that it holds for equal ones too.
"""

import bisect
import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..ops.layout.remap import flip
from ..ops.search.searchsorted import searchsorted
from ..ops.sort.functions import sort
from .team import Team

_SAMPLES_PER_RANK_AND_RANGE = 16


class Route(NamedTuple):
    """How many elements this rank sends to each, and receives from each."""

    sent: list[int]
    received: list[int]


def _tied_with(row: Any, splitters: Any, descending: bool) -> tuple[list[int], list[int]]:
    """Return where the elements that tie with each splitter start in a sorted row, and where they end."""
    rising = flip(row, (0,)) if descending else row
    starts, ends = (searchsorted(rising, splitters, right=right).tolist() for right in (False, True))
    return ([len(row) - i for i in ends], [len(row) - i for i in starts]) if descending else (starts, ends)


def partition(team: Team, row: Any, lengths: Sequence[int], *, descending: bool = False, split_ties: bool) -> Route:
    """Plan the exchange of sorted rows that have these lengths. Unless `split_ties`, equal elements stay together."""
    stride = max(1, sum(lengths) // (_SAMPLES_PER_RANK_AND_RANGE * team.size**2))
    counts = [length // stride for length in lengths]
    samples = sort(team.gather(row[stride - 1 :: stride], counts), descending=descending)
    per_range = max(1, -(-sum(counts) // team.size))
    splitters, sources = (y[per_range::per_range] for y in samples)
    cuts, ends = _tied_with(row, splitters, descending)
    if split_ties:
        firsts = [0, *itertools.accumulate(counts)]
        for i, source in enumerate(sources.tolist()):
            owner = bisect.bisect_right(firsts, source) - 1
            if owner == team.rank:
                cuts[i] = (source - firsts[owner] + 1) * stride - 1
            elif owner > team.rank:
                cuts[i] = ends[i]
    bounds = [0, *cuts, *[len(row)] * (team.size - len(cuts))]
    sent = [end - start for start, end in itertools.pairwise(bounds)]
    return Route(sent, team.counts_received(sent))
