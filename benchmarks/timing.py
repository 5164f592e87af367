"""Ways to time. Each takes one call per set of inputs, and gives the median of its rounds in microseconds per call."""

import contextlib
import functools
import itertools
import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

Calls = Sequence[Callable[[], Any]]
MIN_CALLS = 16
LONG_CALL = 20e3  # microseconds, beside which launching costs nothing


class Effort(NamedTuple):
    rounds: int
    round_microseconds: float
    """Slow calls are made less often, so that a round takes about this long at most."""
    max_sets: int
    captures: bool = True


FULL = Effort(5, 20e3, 64)
QUICK = Effort(3, 4e3, 16)
UNCAPTURED = Effort(3, 2e3, 2, captures=False)  # for many cases, each far larger than L2 and longer than a launch
HEAD_START = 4_000_000  # cycles


def _make(calls: Calls, count: int) -> None:
    """Make the calls in turn. Results live until their set comes round again, so outputs rotate too."""
    results: list[Any] = [None] * len(calls)
    for i in range(count):
        results[i % len(calls)] = calls[i % len(calls)]()


def _between_events(work: Callable[[], Any]) -> float:
    start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
    start.record()
    work()
    end.record()
    end.synchronize()
    return float(start.elapsed_time(end) * 1000)


def _affordable(wanted: int, microseconds: float, effort: Effort) -> int:
    return max(1, min(wanted, int(effort.round_microseconds / microseconds)))


def _in_rounds(calls: Calls, effort: Effort, prepare: Callable[[int], Callable[[], Any]]) -> float:
    """`prepare(count)` gives the work of a round of that many calls."""
    alone = [_between_events(calls[0]) for _ in range(2)]
    if min(alone) > LONG_CALL:
        return statistics.median(alone + [_between_events(calls[0]) for _ in range(effort.rounds - len(alone))])
    count = _affordable(-(-MIN_CALLS // len(calls)) * len(calls), min(alone), effort)
    work = prepare(count)
    times = [_between_events(work) / count for _ in range(effort.rounds + 1)]
    return statistics.median(times[1:])


def _queued(calls: Calls, effort: Effort) -> float:
    """Queue all the rounds while the GPU is kept busy, so that it never waits for the host."""
    count = _affordable(2 * len(calls), _between_events(calls[-1]), effort)
    events = [torch.cuda.Event(enable_timing=True) for _ in range(effort.rounds + 1)]
    torch.cuda._sleep(HEAD_START)
    events[0].record()
    for event in events[1:]:
        _make(calls, count)
        event.record()
    events[-1].synchronize()
    return float(statistics.median(a.elapsed_time(b) for a, b in itertools.pairwise(events)) * 1000 / count)


def in_graph(calls: Calls, effort: Effort = FULL) -> float:
    if not effort.captures:
        return _queued(calls, effort)

    def capture(count: int) -> Any:
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            _make(calls, count)
        return graph.replay

    return _in_rounds(calls, effort, capture)


def back_to_back(calls: Calls, effort: Effort = FULL) -> float:
    """For peers that wait for the GPU. The gaps that their waiting leaves are part of their time."""
    if not effort.captures:
        return _queued(calls, effort)
    return _in_rounds(calls, effort, lambda count: functools.partial(_make, calls, count))


def _until_done(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    torch.cuda.synchronize()
    return (time.perf_counter() - start) * 1e6


def kernels_only(calls: Calls, effort: Effort = FULL) -> float:
    """Sum the times of the kernels, for peers that cannot be captured. The gaps between them count for nothing."""
    alone = _until_done(calls[0])
    count = _affordable(min(len(calls), MIN_CALLS), alone, effort)
    # This brings as much of the inputs into L2 as a graph's first replay does.
    _until_done(functools.partial(_make, calls, _affordable(len(calls), alone, effort)))
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA], acc_events=True) as profile:
        _until_done(functools.partial(_make, calls, count * effort.rounds))
    on_gpu = [e.time_range for e in profile.events() if e.device_type == torch.autograd.DeviceType.CUDA]
    if not on_gpu:
        raise RuntimeError("the profiler saw no kernel")
    spans = (span.elapsed_us() for span in sorted(on_gpu, key=lambda span: span.start))
    per_round, uneven = divmod(len(on_gpu), effort.rounds)
    if uneven:  # The rounds cannot be told apart.
        return float(sum(spans) / effort.rounds / count)
    return float(statistics.median(sum(itertools.islice(spans, per_round)) / count for _ in range(effort.rounds)))


def on_host(calls: dict[str, Callable[[], Any]], within: dict[str, Any] | None = None) -> dict[str, float]:
    """Time the caller's thread, in bursts too short to fill the launch queue. The calls take turns, to share noise.

    `within` has, for some of the calls, what makes a context for each burst.
    """
    burst = 200
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(10 * FULL.rounds):
        for name, call in calls.items():
            if torch.cuda.is_available():
                torch.cuda.synchronize()
            with (within or {}).get(name, contextlib.nullcontext)():
                start = time.perf_counter()
                for _ in range(burst):
                    call()
                times[name].append((time.perf_counter() - start) * 1e6 / burst)
    return {name: round(statistics.median(rounds), 2) for name, rounds in times.items()}
