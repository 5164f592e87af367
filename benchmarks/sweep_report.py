"""Turns the sweep's results into its tables and its chart. Every figure is PyTorch's time over ours."""

import statistics
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .cases import Case
from .report import label, ours, table, time_cell
from .sweep import BACKWARDS, BOUNDARIES, HARD, LINES, OPS

AXES = list(dict.fromkeys(line.axis for line in LINES))


def ratio(row: dict[str, Any]) -> float:
    return float(row["peers"]["torch"] / ours(row))


def _compared(run: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {row["case"]: row for row in run["sweep"] if "torch" in row["peers"]}


def _among(rows: dict[str, dict[str, Any]], texts: Iterable[str]) -> list[dict[str, Any]]:
    return [rows[text] for text in dict.fromkeys(texts) if text in rows]


def _ratio_cell(value: float) -> str:
    return f"**{value:.2f}x**" if value < 1 else f"{value:.{2 if value < 10 else 0}f}x"


def _shape_table(run: dict[str, Any]) -> str:
    groups: dict[str, list[str]] = {}
    for line in LINES:
        groups.setdefault(f"{line.op}, by {line.axis}", []).extend(line.points.values())
    for text in BACKWARDS:
        groups.setdefault(Case.parse(text).op, []).append(text)
    compared, lines = _compared(run), []
    for name, texts in groups.items():
        if rows := sorted(_among(compared, texts), key=ratio):
            ratios = list(map(ratio, rows))
            spread = map(_ratio_cell, (statistics.median(ratios), ratios[0]))
            lines.append([name, str(len(rows)), str(sum(r < 1 for r in ratios)), *spread, label(rows[0], run)])
    return table(["Sweep", "Points", "Slower", "Median", "Least", "Least at"], lines) if lines else ""


def _data_table(run: dict[str, Any]) -> str:
    compared = _compared(run)
    cells: dict[str, list[str]] = {}
    for (data, _), texts in HARD.items():
        ratios = sorted(map(ratio, _among(compared, texts)))
        cells.setdefault(data, []).append(f"{_ratio_cell(ratios[0])} to {_ratio_cell(ratios[-1])}" if ratios else "")
    lines = [[data, *spreads] for data, spreads in cells.items() if any(spreads)]
    return table(["Data", *OPS], lines) if lines else ""


def sections(run: dict[str, Any]) -> dict[str, str]:
    return {name: text for name, text in (("sweep", _shape_table(run)), ("hard-data", _data_table(run))) if text}


def worst(run: dict[str, Any], least_count: int = 15) -> str:
    """Tabulate every point where PyTorch is the faster, then the closest, then those where it failed."""
    rows = sorted(_compared(run).values(), key=ratio)
    lines = [
        [label(row, run), time_cell(ours(row)), time_cell(row["peers"]["torch"]), _ratio_cell(ratio(row))]
        for place, row in enumerate(rows)
        if place < least_count or ratio(row) < 1
    ]
    for row in run["sweep"]:
        lines += [[label(row, run), time_cell(ours(row)), why, ""] for why in row["peers_failed"].values()]
    return table(["Worst points", "Plan", "torch", "Ratio"], lines) if lines else ""


def draw(run: dict[str, Any], path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import LogLocator, NullLocator

    compared = _compared(run)
    if not any(_among(compared, line.points.values()) for line in LINES):
        return
    figure = Figure(figsize=(13, 9), layout="constrained")
    grid = figure.subplots(len(OPS), len(AXES), sharey="row", width_ratios=[2] + [1] * (len(AXES) - 1))
    for op, panels in zip(OPS, grid, strict=True):
        panels[0].set_ylabel(f"{op}: PyTorch's time over ours")
        for axis, panel in zip(AXES, panels, strict=True):
            for line in (line for line in LINES if (line.op, line.axis) == (op, axis)):
                if points := {x: ratio(compared[text]) for x, text in line.points.items() if text in compared}:
                    panel.plot(list(points), list(points.values()), marker=".", linewidth=1, label=line.name)
            if not panel.lines:
                panel.set_axis_off()
                continue
            panel.set_xscale("log", base=2)
            panel.set_yscale("log")
            panel.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
            panel.yaxis.set_minor_locator(NullLocator())
            panel.yaxis.set_major_formatter("{x:g}x")
            panel.set_xlabel(axis)
            panel.legend(fontsize=8, frameon=False)
            panel.spines[["top", "right"]].set_visible(False)
            panel.axhline(1, color="black", linewidth=0.8)
            for boundary in BOUNDARIES if axis == "row length" else ():
                panel.axvline(boundary, color="#e4e4e4", linewidth=0.8, zorder=0)
    gpus = " and ".join(sorted({row["gpu"] for row in compared.values()}))
    figure.suptitle(f"{gpus}. Above the black line baracuda is the faster. Grey lines are kernel boundaries.")
    figure.savefig(path, dpi=100)
