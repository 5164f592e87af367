"""Check each result, then time baracuda beside PyTorch eager, torch.compile, CuPy, JAX and CUB.

With no cases, this runs the targets, the untuned cases and the host times. Ops and their options:
  sort [dim=-1] [data=normal|ties|outlier]    permute dims=1,0    slice step=2    pad [mode=constant] [width=1]
"""

import argparse
import json
import os
import sys
from pathlib import Path
from typing import Any

import baracuda

from . import report
from .cases import TARGETS, UNTUNED, Case
from .worker import Worker


def measure_all(args: argparse.Namespace) -> dict[str, Any]:
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    os.environ["TORCHINDUCTOR_COMPILE_THREADS"] = "1"  # Starting its pool takes longer than our few kernels.
    worker = Worker(args.timeout)
    run: dict[str, Any] = {"machine": worker("machine"), "cases": [], "failed": {}}
    if args.host or not args.cases:
        run["host"] = worker("host_times")
    for text in args.cases or ([] if args.host else [*TARGETS, *UNTUNED]):
        try:
            row = worker("measure", text, args.peers, args.cub)
            run["cases"].append(row | report.summary(row, run["machine"]["copy_gb_per_s"]))
            print(f"{text}: {row['ours']['plan']} us", file=sys.stderr)
        except Exception as error:
            run["failed"][text] = repr(error)
            print(f"{text}: {error!r}", file=sys.stderr)
        args.json.write_text(json.dumps(run, indent=1))
    args.json.write_text(json.dumps(run, indent=1))
    worker.close()
    return run


def main() -> int:
    parser = argparse.ArgumentParser("benchmarks", description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", help="such as 'sort bf16 4096x300' or 'pad f32 8x64x64 mode=reflect'")
    parser.add_argument("--peers", type=lambda names: names.split(","), default=report.PEERS, help="comma-separated")
    parser.add_argument("--host", action="store_true", help="time the calls on the host")
    parser.add_argument("--cub", help="the CUB peer's library, which `make bench` builds")
    parser.add_argument("--timeout", type=float, default=120, help="seconds per case")
    parser.add_argument("--json", type=Path, default=Path("build/benchmark.json"), help="where the results go")
    parser.add_argument("--reuse", action="store_true", help="read the results from --json, and time nothing")
    parser.add_argument("--docs", action="store_true", help="rewrite the tables and the chart in docs/")
    args = parser.parse_args()
    try:
        list(map(Case.parse, args.cases))
    except ValueError as error:
        parser.error(str(error))
    if not args.reuse and not baracuda.cuda_is_available():
        parser.error("there is no GPU to time. `python -m baracuda` says why.")
    args.json.parent.mkdir(parents=True, exist_ok=True)
    run = json.loads(args.json.read_text()) if args.reuse else measure_all(args)
    print(*report.sections(run).values(), sep="\n\n")
    if args.docs:
        report.update_docs(run)
    return int(bool(run["failed"]))


if __name__ == "__main__":
    sys.exit(main())
