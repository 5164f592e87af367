"""Check each result, then time baracuda beside PyTorch eager, torch.compile, CuPy, JAX and CUB.

With no cases and no suite, this runs the targets, the untuned cases and the host times. Ops and their options:
  sort [dim=-1]    sort_values [dim=-1]    sort_backward    topk k=8 [largest=True]    topk_backward k=8
  kthvalue k=1 (the least)    median    quantile [q=0.25,0.5]
  unique [inverse=True]    unique_consecutive [inverse=True]    histogram bins=256 (the formula of histc)
  numpy_histogram bins=256 [edges=True]    histogramdd bins=16    bincount bins=256 [weights=f32] [rows=True]
  searchsorted table=256 [rows=True] [sorter=True]    isin table=256
  permute dims=1,0    transpose_4bit (of u8, two to a byte)    slice step=2    flip dims=0,1    roll shifts=3 dims=1
  pad [mode=constant] [width=1]    pad_backward [mode=reflect] [width=1]    triu and tril [diagonal=0]    fill    arange
  repeat and repeat_backward repeats=4,4    repeat_interleave repeats=4 dim=0 [ragged=True]    stack dim=0 [count=2]
  concat and concat_backward dim=0 [count=2] [others=5,7 (the extents of the inputs after the first)]
  write_slice [margin=1]    append dim=2 length=1024 (to a KV cache)    A backward's shape is its forward's.
  any row of native/elementwise/functors.toml, or its _backward    cast to=bf16
  Most of those forwards take [layout=row] (see benchmarks/views.py), and for the last input [other=bf16] or [number=2].
Any case may add data=KIND:
"""

import argparse
import math
import os
import sys
import textwrap
import time
from pathlib import Path
from typing import Any

import baracuda

from . import elementwise_report, permutation_report, report, results, sweep_report, sweeps
from .cases import DATA, FAMILIES, FAMILY_OF, REAL_DATA, TARGETS, UNTUNED, Case
from .sweeps import permutations
from .worker import Failure, Worker

SUITES = {
    "targets": ("cases", list(TARGETS), "the cases that have a target"),
    "untuned": ("cases", UNTUNED, "the cases that no threshold was chosen on"),
    "sweep": (
        "sweep",
        sweeps.SHAPES,
        "sweep shapes, and elementwise ops and layouts, briefly and beside PyTorch alone",
    ),
    "hard": ("sweep", sweeps.HARD_DATA, "the same for every kind of data"),
}
TIMEOUTS = {"cases": 120, "sweep": 20, "permutations": 20}


def chosen(args: argparse.Namespace) -> list[tuple[str, str]]:
    """Return the cases to time, each with the part of the results that it belongs to."""
    work = [("cases", text) for text in args.cases]
    for name, (part, texts, _) in SUITES.items():
        for text in texts if getattr(args, name) else ():
            case = Case.parse(text)
            wanted = not args.only or case.op in args.only
            if wanted and (args.logits or case.data not in REAL_DATA):
                work.append((part, text))
    if args.permutations:
        work += [("permutations", permutation.case()) for permutation in permutations.draw(args.seed)]
    return work


def measure(worker: Worker, args: argparse.Namespace, part: str, text: str) -> dict[str, Any]:
    """Time a case. If a peer hangs or kills the worker, do so again without that peer."""
    if part == "permutations":
        return dict(worker(args.timeout or TIMEOUTS[part], "permutation", text))
    brief, lost = part == "sweep", dict[str, str]()
    while True:
        peers = [name for name in (["torch"] if brief else args.peers) if name not in lost]
        try:
            row = worker(args.timeout or TIMEOUTS[part], "measure", text, args.logits, peers, args.cub, brief)
            return dict(row, peers_failed=row["peers_failed"] | lost)
        except Failure as failure:
            if failure.stage not in peers:
                raise
            print(f"{text}: {failure}. Trying again without that peer.", file=sys.stderr)
            lost[failure.stage] = str(failure)


def measure_all(args: argparse.Namespace, earlier: list[results.Run]) -> results.Run:
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    os.environ["TORCHINDUCTOR_COMPILE_THREADS"] = "1"  # Starting its pool takes longer than our few kernels.
    start, work, worker = time.monotonic(), chosen(args), Worker()
    peers = args.peers if any(part == "cases" for part, _ in work) else []
    run = results.new(worker(TIMEOUTS["cases"], "machine", peers))
    if args.permutations:
        run["seed"] = args.seed
    if args.host:  # Before any profiler has been attached, which may slow later launches.
        run["host"] = worker(TIMEOUTS["cases"], "host_times")
    for done, (part, text) in enumerate(work):
        if time.monotonic() - start > args.budget:
            print(f"The budget is spent, with {len(work) - done} cases not timed.", file=sys.stderr)
            break
        try:
            row = measure(worker, args, part, text)
            run[part].append(row | report.summary(row, run["machine"]))
            times = {"ours": report.ours(row)} | row["peers"] | dict.fromkeys(row["peers_failed"], "failed")
            outcome = ", ".join(f"{name} {microseconds}" for name, microseconds in times.items())
        except Failure as failure:
            run["failed"][text] = outcome = str(failure)
        print(f"[{done + 1}/{len(work)}, {time.monotonic() - start:.1f} s] {text}: {outcome}", file=sys.stderr)
        results.save(results.merged([*earlier, run]), args.json)
    worker.close()
    results.save(results.merged([*earlier, run]), args.json)
    return run


def parse_arguments() -> argparse.Namespace:
    def names(text: str) -> list[str]:
        return text.split(",")

    about = f"{__doc__}{textwrap.indent(textwrap.fill(', '.join(DATA), 110), '  ')}"
    parser = argparse.ArgumentParser("benchmarks", description=about, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", help="such as 'sort bf16 4096x300' or 'pad f32 8x64x64 mode=reflect'")
    for name, (_, _, description) in SUITES.items():
        parser.add_argument(f"--{name}", action="store_true", help=description)
    parser.add_argument("--permutations", action="store_true", help="sweep random permutations, beside PyTorch")
    parser.add_argument("--seed", type=int, default=permutations.SEED, help="of their draw")
    parser.add_argument("--host", action="store_true", help="time the calls on the host")
    parser.add_argument("--only", type=names, default=[], help="the ops to keep of the suites, comma-separated")
    parser.add_argument("--family", type=names, default=[], help=f"the same by family: {', '.join(FAMILIES)}")
    parser.add_argument("--peers", type=names, default=report.PEERS, help="comma-separated")
    parser.add_argument("--logits", help="a .npy of logits, without which --hard skips data=logits and data=softmax")
    parser.add_argument("--cub", help="the CUB peer's library, which `make bench` builds")
    parser.add_argument("--timeout", type=float, help="seconds per case; by default 120, and 20 in the sweep")
    parser.add_argument("--budget", type=float, default=math.inf, help="seconds after which no case is started")
    parser.add_argument("--json", type=Path, default=Path("build/benchmark.json"), help="where the results go")
    parser.add_argument("--merge", type=Path, action="append", default=[], help="earlier results to add to; may repeat")
    parser.add_argument("--reuse", action="store_true", help="read the results from --json, and time nothing")
    parser.add_argument("--docs", action="store_true", help="update the tables and the charts in docs/")
    args = parser.parse_args()
    try:
        kinds = {Case.parse(text).data for text in args.cases}
    except ValueError as error:
        parser.error(str(error))
    if kinds.intersection(REAL_DATA) and not args.logits:
        parser.error("data=logits and data=softmax need --logits. examples/top_tokens.py --save writes such a file.")
    for option, known in (("only", FAMILY_OF), ("family", FAMILIES), ("peers", report.PEERS)):
        if unknown := set(getattr(args, option)).difference(known):
            parser.error(f"--{option} has {', '.join(sorted(unknown))}. Choose from {', '.join(known)}.")
    for path in filter(None, [args.logits, *args.merge, args.reuse and args.json]):
        if not Path(path).is_file():
            parser.error(f"there is no file {path}.")
    if not args.reuse and not baracuda.cuda_is_available():
        parser.error("there is no GPU to time. `python -m baracuda` says why.")
    args.only += [op for family in args.family for op in FAMILIES[family]]
    if not (args.cases or args.host or args.permutations or any(getattr(args, name) for name in SUITES)):
        args.targets, args.untuned, args.host = True, True, not args.only
    return args


def main() -> int:
    args = parse_arguments()
    earlier = list(map(results.load, args.merge))
    run = results.merged([*earlier, results.load(args.json) if args.reuse else measure_all(args, earlier)])
    texts = report.sections(run) | sweep_report.sections(run) | elementwise_report.sections(run)
    texts |= permutation_report.sections(run)
    failures = "\n".join(f"Failed: {text}: {why}" for text, why in run["failed"].items())
    print(*filter(None, [*texts.values(), sweep_report.worst(run), failures]), sep="\n\n")
    if args.docs:
        for reason in report.update_page(texts, run["failed"]):
            print(reason, file=sys.stderr)
        report.draw(run["machine"]["gpu"], report.DOCS / "performance.png")
        sweep_report.draw(run, report.DOCS)
    return int(bool(run["failed"]))


if __name__ == "__main__":
    sys.exit(main())
