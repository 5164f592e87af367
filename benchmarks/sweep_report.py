"""Turns the sweeps' results into their tables and charts. Every ratio is PyTorch's time over ours."""

import statistics
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .cases import Case
from .report import label, ours, table, time_cell
from .sweeps import SWEEPS, count, sort
from .sweeps.sweep import Line, Sweep


def ratio(row: dict[str, Any]) -> float:
    return float(row["peers"]["torch"] / ours(row))


def _compared(run: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {row["case"]: row for row in run["sweep"] if "torch" in row["peers"]}


def _among(rows: dict[str, dict[str, Any]], texts: Iterable[str]) -> list[dict[str, Any]]:
    return [rows[text] for text in dict.fromkeys(texts) if text in rows]


def _ratio_cell(value: float) -> str:
    return f"**{value:.2f}x**" if value < 1 else f"{value:.{2 if value < 10 else 0}f}x"


def _shape_table(run: dict[str, Any], sweep: Sweep) -> str:
    groups: dict[str, list[str]] = {}
    for line in sweep.lines:
        groups.setdefault(f"{line.op}, by {line.axis}", []).extend(line.points.values())
    for text in sweep.loose:
        groups.setdefault(Case.parse(text).op, []).append(text)
    compared, lines = _compared(run), []
    for name, texts in groups.items():
        if rows := sorted(_among(compared, texts), key=ratio):
            ratios = list(map(ratio, rows))
            spread = map(_ratio_cell, (statistics.median(ratios), ratios[0]))
            lines.append([name, str(len(rows)), str(sum(r < 1 for r in ratios)), *spread, label(rows[0], run)])
    return table(["Sweep", "Points", "Slower", "Median", "Least", "Least at"], lines) if lines else ""


def _data_table(run: dict[str, Any], sweep: Sweep) -> str:
    compared = _compared(run)
    cells: dict[str, list[str]] = {}
    for (data, _), texts in sweep.hard.items():
        ratios = sorted(map(ratio, _among(compared, texts)))
        cells.setdefault(data, []).append(f"{_ratio_cell(ratios[0])} to {_ratio_cell(ratios[-1])}" if ratios else "")
    lines = [[data, *spreads] for data, spreads in cells.items() if any(spreads)]
    return table(["Data", *dict.fromkeys(op for _, op in sweep.hard)], lines) if lines else ""


def sections(run: dict[str, Any]) -> dict[str, str]:
    tables = {"sweep": _shape_table, "hard-data": _data_table}
    return {s.prefix + name: text for s in SWEEPS for name, tabulate in tables.items() if (text := tabulate(run, s))}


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


def _points(line: Line, compared: dict[str, dict[str, Any]]) -> dict[int, dict[str, Any]]:
    return {x: compared[text] for x, text in line.points.items() if text in compared}


def _finish(panel: Any, axis: str, unit: str) -> None:
    from matplotlib.ticker import LogLocator, NullLocator

    panel.set_xscale("log", base=2)
    panel.set_yscale("log")
    panel.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    panel.yaxis.set_minor_locator(NullLocator())
    panel.yaxis.set_major_formatter("{x:g}" + unit)
    panel.set_xlabel(axis)
    panel.legend(fontsize=8, frameon=False)
    panel.spines[["top", "right"]].set_visible(False)


def _draw_ratios(figure: Any, compared: dict[str, dict[str, Any]]) -> str:
    axes = list(dict.fromkeys(line.axis for line in sort.LINES))
    grid = figure.subplots(len(sort.OPS), len(axes), sharey="row", width_ratios=[2] + [1] * (len(axes) - 1))
    for op, panels in zip(sort.OPS, grid, strict=True):
        panels[0].set_ylabel(f"{op}: PyTorch's time over ours")
        for axis, panel in zip(axes, panels, strict=True):
            for line in (line for line in sort.LINES if (line.op, line.axis) == (op, axis)):
                if points := _points(line, compared):
                    panel.plot(list(points), [*map(ratio, points.values())], marker=".", linewidth=1, label=line.name)
            if not panel.lines:
                panel.set_axis_off()
                continue
            _finish(panel, axis, "x")
            panel.axhline(1, color="black", linewidth=0.8)
            for boundary in sort.BOUNDARIES if axis == "row length" else ():
                panel.axvline(boundary, color="#e4e4e4", linewidth=0.8, zorder=0)
    return "Above the black line baracuda is the faster. Grey lines are kernel boundaries."


def _draw_times(figure: Any, compared: dict[str, dict[str, Any]]) -> str:
    """Times rather than ratios, so that PyTorch's cliffs neither hide ours nor pass for them."""
    panels: dict[tuple[str, str], Any] = {}
    keys, columns = list(dict.fromkeys((line.op, line.axis) for line in count.LINES)), 3
    for line in count.LINES:
        if points := _points(line, compared):
            key, rows = (line.op, line.axis), points.values()
            if key not in panels:
                panels[key] = figure.add_subplot(-(-len(keys) // columns), columns, keys.index(key) + 1, title=line.op)
            (drawn,) = panels[key].plot(list(points), [*map(ours, rows)], marker=".", linewidth=1.2, label=line.name)
            theirs = [row["peers"]["torch"] for row in rows]
            panels[key].plot(list(points), theirs, linestyle="--", linewidth=0.8, color=drawn.get_color())
    for (_, axis), panel in panels.items():
        _finish(panel, axis, "")
    figure.supylabel("microseconds per call")
    return f"Solid lines are baracuda, and dashed ones PyTorch. Bins and tables get {count.ELEMENTS:,} elements."


def draw(run: dict[str, Any], folder: Path) -> None:
    """Draw the chart of each sweep that the run has a point of."""
    from matplotlib.figure import Figure

    compared = _compared(run)
    for sweep, fill in ((sort.SWEEP, _draw_ratios), (count.SWEEP, _draw_times)):
        if rows := [row for line in sweep.lines for row in _points(line, compared).values()]:
            figure = Figure(figsize=(13, 9), layout="constrained")
            figure.suptitle(f"{' and '.join(sorted({row['gpu'] for row in rows}))}. {fill(figure, compared)}")
            figure.savefig(folder / f"{sweep.prefix}sweep.png", dpi=100)
