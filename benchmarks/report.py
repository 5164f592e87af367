"""Turns a run's JSON into the tables and the chart of docs/performance.md."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from .cases import FAMILIES, FAMILY_OF, TARGETS, UNTUNED, Case

PATHS = {"c": "C", "no workspace": "No workspace", "plan": "Plan", "function": "Function"}
PEERS = ["torch", "torch.compile", "cupy", "jax", "cub"]
COLUMNS = ["Case", *PATHS.values(), "Of copy", "vs best", *PEERS, "FlashInfer", "Rust", "Target"]
DOCS = Path(__file__).parent.parent / "docs"
PAGE = DOCS / "performance.md"


def ours(row: dict[str, Any]) -> float:
    """Return the time that stands for us, which is the plan's, or where that was not timed the function's."""
    return float(row["ours"].get("plan") or row["ours"]["function"])


def _best_peer(row: dict[str, Any]) -> float | None:
    goal = TARGETS.get(row["case"])
    quoted = [goal.rust, goal.flashinfer] if goal else []
    return min(filter(None, [*row["peers"].values(), *quoted]), default=None)


def summary(row: dict[str, Any], machine: dict[str, Any]) -> dict[str, Any]:
    """Return the GPU, our share of its copy speed, and our ratio to the best peer, rerun or quoted."""
    best = _best_peer(row)
    return {
        "gpu": machine["gpu"],
        "share_of_copy": round(row["bytes"] / machine["copy_gb_per_s"] / 1000 / ours(row), 3),
        "ratio_to_best_peer": best and round(best / ours(row), 2),
    }


def table(header: list[str], rows: list[list[str]]) -> str:
    """Return Markdown, without the columns that are blank."""
    header, *rows = map(list, zip(*(c for c in zip(header, *rows, strict=True) if any(c[1:])), strict=True))
    lines = [header, ["---"] + ["---:"] * (len(header) - 1), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def time_cell(microseconds: float | None) -> str:
    return "" if microseconds is None else f"{microseconds:.{0 if microseconds >= 1000 else 1}f}"


def label(row: dict[str, Any], run: dict[str, Any]) -> str:
    """Name a case, and its GPU if it comes from a run on another."""
    return str(row["case"]) if row["gpu"] == run["machine"]["gpu"] else f"{row['case']} ({row['gpu']})"


def case_table(rows: list[dict[str, Any]], run: dict[str, Any]) -> str:
    lines = []
    for row in rows:
        cells = [label(row, run), *(time_cell(row["ours"].get(name)) for name in PATHS)]
        ratio = row["ratio_to_best_peer"]
        cells += [f"{row['share_of_copy']:.0%}", f"{ratio:.2f}x" if ratio else ""]
        cells += [time_cell(row["peers"].get(peer)) for peer in PEERS]
        if goal := TARGETS.get(row["case"]):
            cells += [time_cell(goal.flashinfer), time_cell(goal.rust)]
            cells += [time_cell(goal.target) + " **missed**" * (ours(row) > goal.target)]
        lines.append(cells + [""] * (len(COLUMNS) - len(cells)))
    return table(COLUMNS, lines)


def hand_back_table(calls: dict[str, dict[str, float]]) -> str:
    rows = [[name, time_cell(t["torch"]), time_cell(t["enable"] - t["torch"])] for name, t in calls.items()]
    return table(["A call that is handed back", "PyTorch", "`enable()` adds"], rows)


def operator_table(operators: dict[str, dict[str, float]]) -> str:
    rows = []
    for name, t in operators.items():
        added = t["operator"] - t["function"] - t["empty"]
        rows.append([name, *(f"{x:.1f}" for x in (t["function"], t["empty"], t["operator"], added, t["grad"]))])
    return table(["Op", "Function", "Empty operator", "Operator", "Added", "Function, with grad"], rows)


def host_table(host: dict[str, Any]) -> str:
    rows = [[name, *map(time_cell, times.values())] for name, times in host["calls"].items()]
    calls = table(["Op", "C, through cffi", "`plan.run`", "Function", "PyTorch"], rows)
    if "handed_back" in host:
        calls += f"\n\n{hand_back_table(host['handed_back'])}"
    if "operators" in host:
        calls += f"\n\n{operator_table(host['operators'])}"
    imports = "`import baracuda`, with the modules that `sort` loads on first use,"
    return f"{calls}\n\n{imports} adds {host['import_ms']:.0f} ms to NumPy's import."


def sections(run: dict[str, Any]) -> dict[str, str]:
    machine = run["machine"]
    versions = ", ".join(f"{name} {number}" for name, number in machine["versions"].items())
    texts = {"machine": f"{machine['gpu']}, which copied at {machine['copy_gb_per_s']:,} GB/s. Peers: {versions}."}
    for family in FAMILIES:
        members = [row for row in run["cases"] if FAMILY_OF[Case.parse(row["case"]).op] == family]
        for name, targeted in (("targets", True), ("others", False)):
            if rows := [row for row in members if (row["case"] in TARGETS) == targeted]:
                texts[f"{family}-{name}"] = case_table(rows, run)
    if "host" in run:
        texts["host"] = host_table(run["host"])
    return texts


def _rows_of(text: str) -> list[dict[str, str]]:
    """Read the first table back."""
    first = next((part for part in text.strip().split("\n\n") if part.startswith("|")), "")
    lines = [[cell.strip() for cell in line.split("|")[1:-1]] for line in first.splitlines()]
    return [dict(zip(lines[0], cells, strict=True)) for cells in lines[2:]]


def draw(gpu: str, path: Path) -> None:
    """Chart what the page says of the targets."""
    from matplotlib.figure import Figure

    bodies = re.findall("<!-- [a-z]+-targets -->(.*?)<!-- end -->", PAGE.read_text(), re.DOTALL)
    rows = [row for body in bodies for row in _rows_of(body)][::-1]
    ours = [float(row["Of copy"].removesuffix("%")) for row in rows]
    figure = Figure(figsize=(9, 0.42 * len(rows) + 1.2), layout="constrained")
    axes = figure.subplots()
    series = [
        ("baracuda", "#0b6e99", [1.0] * len(rows)),
        ("best peer", "#e0a030", [float(row.get("vs best", "")[:-1] or "inf") for row in rows]),
        ("PyTorch eager", "#b0b0b0", [float(row.get("torch") or "inf") / float(row["Plan"]) for row in rows]),
    ]
    for i, (name, colour, ratios) in enumerate(series):
        shares = [share / ratio for share, ratio in zip(ours, ratios, strict=True)]
        axes.barh([y + 0.27 * (1 - i) for y in range(len(rows))], shares, 0.27, label=name, color=colour)
    axes.set_yticks(range(len(rows)), [row["Case"] for row in rows], fontsize=8)
    axes.set_xlabel(f"% of copy speed on {gpu}")
    axes.margins(y=0.01)
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper right", ncols=3, frameon=False)
    figure.savefig(path, dpi=110)


def _joined(old: str, new: str, failed: Collection[str]) -> str:
    """Return a table of cases with the new rows, and the old ones of the listed cases that were not tried."""
    before, now = ({row["Case"].partition(" (")[0]: row for row in _rows_of(text)} for text in (old, new))
    listed = [text for text in (*TARGETS, *UNTUNED) if text in now or (text in before and text not in failed)]
    rows = [now.get(text) or before[text] for text in dict.fromkeys([*listed, *now])]
    return table(COLUMNS, [[row.get(column, "") for column in COLUMNS] for row in rows])


def update_page(texts: dict[str, str], failed: Collection[str]) -> list[str]:
    """Put each text between its markers, unless that would lose rows. Return why any was left out."""
    page, left_out = PAGE.read_text(), []
    for name, body in texts.items():
        found = re.search(f"<!-- {name} -->(.*?)<!-- end -->", page, re.DOTALL)
        if not found:
            left_out.append(f"docs/performance.md has no <!-- {name} --> marker, so that table is left out.")
            continue
        if name.endswith(("-targets", "-others")):
            body = _joined(found[1], body, failed)
        elif len(_rows_of(body)) < len(_rows_of(found[1])):
            left_out.append(f"The run has fewer rows than <!-- {name} -->, which is kept. Empty it to replace it.")
            continue
        page = f"{page[: found.start(1)]}\n\n{body}\n\n{page[found.end(1) :]}"
    PAGE.write_text(page)
    return left_out
