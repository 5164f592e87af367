"""Turns a run's JSON into the tables and the chart of docs/performance.md."""

import re
from pathlib import Path
from typing import Any

from .cases import TARGETS

PEERS = ["torch", "torch.compile", "cupy", "jax", "cub"]
DOCS = Path(__file__).parent.parent / "docs"


def summary(row: dict[str, Any], copy_gb_per_s: float) -> dict[str, Any]:
    """Return the plan's share of copy speed, and its ratio to the best peer."""
    ours = row["ours"]["plan"]
    best = min(row["peers"].values(), default=None)
    return {
        "share_of_copy": round(row["bytes"] / copy_gb_per_s / 1000 / ours, 3),
        "ratio_to_best_peer": best and round(best / ours, 2),
    }


def _table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] + ["---:"] * (len(header) - 1), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _time(microseconds: float | None) -> str:
    return "" if microseconds is None else f"{microseconds:.{0 if microseconds >= 1000 else 1}f}"


def case_table(rows: list[dict[str, Any]]) -> str:
    targeted = any(row["case"] in TARGETS for row in rows)
    header = ["Case", "C", "Plan", "Function", "Of copy", "vs best", *PEERS] + ["Rust", "Target"] * targeted
    lines = []
    for row in rows:
        cells = [row["case"], *(_time(row["ours"][name]) for name in ("c", "plan", "function"))]
        ratio = row["ratio_to_best_peer"]
        cells += [f"{row['share_of_copy']:.0%}", f"{ratio:.2f}x" if ratio else ""]
        cells += [_time(row["peers"].get(peer)) for peer in PEERS]
        if goal := TARGETS.get(row["case"]):
            cells += [_time(goal.rust), _time(goal.target) + " **missed**" * (row["ours"]["plan"] > goal.target)]
        lines.append(cells + [""] * (len(header) - len(cells)))
    return _table(header, lines)


def host_table(host: dict[str, Any]) -> str:
    rows = [[name, *map(_time, times.values())] for name, times in host["calls"].items()]
    table = _table(["Op", "C, through cffi", "`plan.run`", "Function", "PyTorch"], rows)
    return f"{table}\n\n`import baracuda` adds {host['import_ms']:.0f} ms to NumPy's import."


def sections(run: dict[str, Any]) -> dict[str, str]:
    machine = run["machine"]
    versions = ", ".join(f"{name} {number}" for name, number in machine["versions"].items())
    texts = {"machine": f"{machine['gpu']}, which copied at {machine['copy_gb_per_s']:,} GB/s. Peers: {versions}."}
    for name, targeted in (("targets", True), ("others", False)):
        if rows := [row for row in run["cases"] if (row["case"] in TARGETS) == targeted]:
            texts[name] = case_table(rows)
    if "host" in run:
        texts["host"] = host_table(run["host"])
    return texts


def draw(run: dict[str, Any], path: Path) -> None:
    from matplotlib.figure import Figure

    rows = [row for row in run["cases"] if row["case"] in TARGETS][::-1]
    figure = Figure(figsize=(9, 0.42 * len(rows) + 1.2), layout="constrained")
    axes = figure.subplots()
    series = [
        ("baracuda", "#0b6e99", [row["ours"]["plan"] for row in rows]),
        ("best peer", "#e0a030", [min(row["peers"].values()) for row in rows]),
        ("PyTorch eager", "#b0b0b0", [row["peers"]["torch"] for row in rows]),
    ]
    for i, (label, colour, times) in enumerate(series):
        shares = [100 * row["share_of_copy"] * row["ours"]["plan"] / t for row, t in zip(rows, times, strict=True)]
        axes.barh([y + 0.27 * (1 - i) for y in range(len(rows))], shares, 0.27, label=label, color=colour)
    axes.set_yticks(range(len(rows)), [row["case"] for row in rows], fontsize=8)
    axes.set_xlabel(f"% of copy speed on {run['machine']['gpu']}")
    axes.margins(y=0.01)
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper right", ncols=3, frameon=False)
    figure.savefig(path, dpi=110)


def update_docs(run: dict[str, Any]) -> None:
    page = DOCS / "performance.md"
    text = page.read_text()
    for name, body in sections(run).items():
        text = re.sub(f"(<!-- {name} -->).*?(<!-- end -->)", f"\\1\n\n{body}\n\n\\2", text, flags=re.DOTALL)
    page.write_text(text)
    draw(run, DOCS / "performance.png")
