"""Turns the sweep of random permutations into its section."""

import statistics
from typing import Any

from .report import label, ours, table, time_cell
from .sweep_report import ratio
from .sweeps.permutations import COUNT, RANKS, WIDTHS, Permutation, draw

Row = dict[str, Any]
WORST = 6


def _cell(timed: dict[Permutation, Row], width: int | None, rank: int | None) -> str:
    """None stands for any."""
    shares = [
        row["share_of_copy"] for p, row in timed.items() if width in (None, p.width) and rank in (None, len(p.dims))
    ]
    return f"{statistics.median(shares):.0%} ({min(shares):.0%})" if shares else ""


def sections(run: Row) -> dict[str, str]:
    by_case = {row["case"]: row for row in run["permutations"]}
    timed = {p: by_case[p.case()] for p in draw(run["seed"]) if p.case() in by_case} if by_case else {}
    if not timed:
        return {}
    rows = sorted(timed.values(), key=lambda row: row["share_of_copy"])
    shares, ratios = [row["share_of_copy"] for row in rows], sorted(map(ratio, rows))
    missing = f" **{COUNT - len(rows)} cases failed or were not timed.**" * (len(rows) < COUNT)
    summary = (
        f"With the seed {run['seed']}, the median is {statistics.median(shares):.0%} of copy speed and the least "
        f"{shares[0]:.0%}, with {sum(s < 0.5 for s in shares)} under 50%. PyTorch's time over ours has the\n"
        f"median {statistics.median(ratios):.2f}x and the least {ratios[0]:.2f}x, and we are the slower in "
        f"{sum(r < 1 for r in ratios)} of {len(rows)}.{missing} Each cell is the median share, and the least."
    )
    grid = table(
        ["Bytes", *(f"Rank {rank}" for rank in RANKS), "All"],
        [[str(width or "All"), *(_cell(timed, width, rank) for rank in (*RANKS, None))] for width in (*WIDTHS, None)],
    )
    worst = [
        [label(row, run), time_cell(ours(row)), f"{row['share_of_copy']:.0%}", time_cell(row["peers"]["torch"])]
        for place, row in enumerate(rows)
        if place < WORST or ratio(row) < 1
    ]
    return {"permutations": f"{summary}\n\n{grid}\n\n{table(['Worst cases', 'Function', 'Of copy', 'torch'], worst)}"}
