"""Find the size from which a trip to the GPU and back beats NumPy: `python -m benchmarks.transfer`."""

import argparse
import functools
import os
import timeit
from collections.abc import Callable
from typing import Any
from unittest import mock

import numpy as np

import baracuda
import baracuda.numpy as bnp
from baracuda.runtime import pinned

from .report import table

# Each takes a namespace and an array of float32, and returns its results.
OPS: dict[str, Callable[[Any, Any], Any]] = {
    "sort": lambda xp, x: [xp.sort(x)],
    "unique_counts": lambda xp, x: xp.unique_counts(x),
    "median": lambda xp, x: [xp.median(x)],
    "histogram": lambda xp, x: xp.histogram(x, 256),
    "exp": lambda xp, x: [xp.exp(x)],
}
_MIB = 2**20


def _least_time(call: Callable[[], Any]) -> float:
    """A first run warms up. A slow call is repeated less."""
    first = timeit.timeit(call, number=1)
    return min(first, *timeit.repeat(call, number=1, repeat=1 if first > 0.03 else 3 if first > 0.003 else 7))


def _pinned_and_pageable(call: Callable[[], Any]) -> list[float]:
    ours = _least_time(call)
    with mock.patch.object(pinned, "_MAX_LANES", 0):  # which leaves each copy to the driver
        return [ours, _least_time(call)]


def _trip(op: Callable[[Any, Any], Any], x: Any, device: str) -> list[Any]:
    return [y.numpy() for y in op(bnp, baracuda.asarray(x, device))]


def _row(name: str, data: Any, sizes: list[int], device: str) -> list[str]:
    op, times = OPS[name], []
    for got, want in zip(_trip(op, data[:5000], device), op(np, data[:5000]), strict=True):
        np.testing.assert_allclose(got, want, rtol=1e-6)
    for size in sizes:
        trip = functools.partial(_trip, op, data[:size], device)
        times.append([_least_time(functools.partial(op, np, data[:size])), *_pinned_and_pageable(trip)])
    cells = [f"`{name}`"]
    for way in (1, 2):
        first = max((i + 1 for i, row in enumerate(times) if row[way] >= row[0]), default=0)
        cells.append(f"{sizes[first]:,}" if first < len(sizes) else "never")
    return cells + [f"{1000 * seconds:.1f}" for seconds in times[-1]]


def _rates(mebibytes: int, device: str) -> list[str]:
    host = np.ones(mebibytes * _MIB, np.uint8)
    calls = functools.partial(baracuda.asarray, host, device), baracuda.asarray(host, device).numpy
    return [f"{mebibytes}", *(f"{host.size / t / 1e9:.1f}" for call in calls for t in _pinned_and_pageable(call))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--most", type=int, default=24, help="the largest size, as a power of two")
    arguments = parser.parse_args()
    sizes = [2**power for power in range(10, arguments.most + 1)]
    data = np.random.default_rng(0).integers(0, 50_000, max(sizes[-1], 5000)).astype(np.float32) / 1000
    print(f"From a host array of float32 to results on the host. NumPy {np.__version__}, ", end="")
    print(f"{len(os.sched_getaffinity(0))} cores. Times are in ms, for {sizes[-1]:,} elements.\n")
    header = ["Op", "Pays from", "Pays from, pageable", "NumPy", "baracuda", "baracuda, pageable"]
    print(table(header, [_row(name, data, sizes, arguments.device) for name in OPS]))
    print("\nCopies alone, in GB/s.\n")
    header = ["MiB", "To the GPU", "To the GPU, pageable", "To the host", "To the host, pageable"]
    print(table(header, [_rates(size, arguments.device) for size in (4, 8, 16, 64, 256)]))


if __name__ == "__main__":
    main()
