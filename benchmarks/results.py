"""A run's results as JSON, and several runs' as one."""

import json
from pathlib import Path
from typing import Any

from .cases import TARGETS, UNTUNED

Run = dict[str, Any]
_ORDER = {text: place for place, text in enumerate([*TARGETS, *UNTUNED])}


def new(machine: dict[str, Any]) -> Run:
    return {"machine": machine, "cases": [], "sweep": [], "permutations": [], "failed": {}}


def load(path: Path) -> Run:
    run: Run = json.loads(path.read_text())
    return run


def save(run: Run, path: Path) -> None:
    """Replace the file in one step, so that a run that is killed leaves its last whole version."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.part")
    unfinished.write_text(json.dumps(run))
    unfinished.replace(path)


def merged(runs: list[Run]) -> Run:
    """Join runs, oldest first. A case takes its latest outcome, even if that is a failure."""
    total = new(runs[-1]["machine"] | {"versions": {}})
    for run in runs:
        total["machine"]["versions"] |= run["machine"]["versions"]
        for part in ("cases", "sweep", "permutations"):
            again = {row["case"] for row in run[part]}
            kept = [row for row in total[part] if row["case"] not in again and row["case"] not in run["failed"]]
            total[part] = kept + run[part]
            total["failed"] = {text: why for text, why in total["failed"].items() if text not in again}
        total["failed"] |= run["failed"]
        total |= {part: run[part] for part in ("host", "seed") if part in run}
    total["cases"].sort(key=lambda row: _ORDER.get(row["case"], len(_ORDER)))
    return total
