"""Ways to time. Each takes one call per set of inputs, and gives the median of five rounds in microseconds per call."""

import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any

import torch

Calls = Sequence[Callable[[], Any]]
ROUNDS = 5
MIN_CALLS = 16


def _round(calls: Calls) -> int:
    """Make every call equally often. Results live until their set comes round again, so outputs rotate too."""
    results: list[Any] = [None] * len(calls)
    count = -(-MIN_CALLS // len(calls)) * len(calls)
    for i in range(count):
        results[i % len(calls)] = calls[i % len(calls)]()
    return count


def _between_events(work: Callable[[], Any], count: int) -> float:
    times = []
    for _ in range(ROUNDS + 1):
        start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        start.record()
        work()
        end.record()
        end.synchronize()
        times.append(start.elapsed_time(end) * 1000 / count)
    return float(statistics.median(times[1:]))


def in_graph(calls: Calls) -> float:
    calls[0]()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        count = _round(calls)
    return _between_events(graph.replay, count)


def kernels_only(calls: Calls) -> float:
    """Sum the times of the kernels, for peers that cannot be captured. The gaps between them count for nothing."""
    calls[0]()
    times = []
    for _ in range(ROUNDS):
        torch.cuda.synchronize()
        with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA], acc_events=True) as profile:
            results = [call() for call in calls]
            torch.cuda.synchronize()
        del results
        on_gpu = [e for e in profile.events() if e.device_type == torch.autograd.DeviceType.CUDA]
        if not on_gpu:
            raise RuntimeError("the profiler saw no kernel")
        times.append(sum(e.time_range.elapsed_us() for e in on_gpu) / len(calls))
    return float(statistics.median(times))


def on_host(calls: dict[str, Callable[[], Any]]) -> dict[str, float]:
    """Time the caller's thread, in bursts too short to fill the launch queue. The calls take turns, to share noise."""
    burst = 200
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(10 * ROUNDS):
        for name, call in calls.items():
            torch.cuda.synchronize()
            start = time.perf_counter()
            for _ in range(burst):
                call()
            times[name].append((time.perf_counter() - start) * 1e6 / burst)
    return {name: round(statistics.median(rounds), 2) for name, rounds in times.items()}
