"""Time PyTorch's operators with and without baracuda.torch.enable(). Run `python -m benchmarks.enable`.

It gives the host's time for calls that are handed back, and on a GPU, each override at the least size that it takes.
"""

import functools
from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F

from baracuda.torch import enable

from . import timing
from .report import hand_back_table, table, time_cell


def hand_back_times(device: str) -> dict[str, dict[str, float]]:
    """Time calls that are too small to take, or of a type that is not covered."""
    x = torch.randn(2, 4, 16, device=device)
    flags, edges = x > 0, torch.arange(9.0, device=device)
    calls = {
        "contiguous": x.transpose(1, 2).contiguous,
        "pad, reflect": lambda: F.pad(x, (1, 1, 1, 1), "reflect"),
        "searchsorted": lambda: torch.searchsorted(edges, x, right=True),
        "topk, along a middle axis": lambda: x.topk(2, 1),
        "sort, of bool": flags.sort,
    }
    on = functools.partial(enable, cpu=device == "cpu")
    with on() as enabled:
        for call in calls.values():
            call()
    assert not any(counts.baracuda for counts in enabled.report().values())
    return {name: timing.on_host({"torch": call, "enable": call}, {"enable": on}) for name, call in calls.items()}


def _least_calls(device: str) -> dict[str, Callable[[], Any]]:
    small, medium, large, vast = (torch.randn(2**n, device=device) for n in (6, 16, 20, 22))
    tall, edges, ids = large.view(-1, 1024), medium.sort().values, (large.abs() * 1000).long()
    row, image, volume = vast.view(4, -1), vast.view(4, 1024, 1024), vast.view(4, 64, 128, 128)
    calls = {
        "sort 64": small.sort,
        "sort 1024x1024 dim=0": lambda: tall.sort(0),
        "topk 64 k=1": lambda: small.topk(1),
        "topk 1024x1024 k=1 dim=0": lambda: tall.topk(1, 0),
        "kthvalue 64": lambda: small.kthvalue(32),
        "median 64K": medium.median,
        "median 256x256 dim=1": lambda: medium.view(256, 256).median(1),
        "unique 64K": medium.unique,
        "unique_consecutive 64K": medium.unique_consecutive,
        "bincount 1M": ids.bincount,
        "histc 1M bins=100": lambda: large.histc(100, -3, 3),
        "histc 1M bins=16384": lambda: large.histc(2**14, -3, 3),
        "searchsorted 1M table=2": lambda: torch.searchsorted(edges[:2], large),
        "searchsorted 1M table=64K": lambda: torch.searchsorted(edges, large),
        "isin 1M table=1": lambda: torch.isin(ids, ids[:1]),
        "isin 1M table=1M": lambda: torch.isin(ids, ids),
        "pad 4M constant": lambda: F.pad(image, (1, 1, 1, 1)),
        "contiguous 4M, transposed": image.mT.contiguous,
        "contiguous 4M, whole rows": volume.transpose(1, 2).contiguous,
        "contiguous 4M, channels last": lambda: volume.contiguous(memory_format=torch.channels_last),
    }
    for mode in "reflect", "replicate":
        for axes, x in enumerate((row, image, volume), 1):
            calls[f"pad 4M {mode} {axes}d"] = functools.partial(F.pad, x, (1, 1) * axes, mode)
    return calls


def least_size_table() -> str:
    calls = _least_calls("cuda")
    rows = {name: [name] for name in calls}
    for measure in timing.back_to_back, timing.kernels_only:  # The profiler comes last, as it slows later launches.
        for name, call in calls.items():
            rows[name].append(time_cell(measure([call])))
            with enable() as enabled:
                for _ in range(40):  # until it has its shortcut
                    call()
                rows[name].append(time_cell(measure([call])))
            assert any(counts.baracuda for counts in enabled.report().values()), name
    return table(["Case", "In a loop", "with `enable()`", "Kernels alone", "with `enable()`"], [*rows.values()])


if __name__ == "__main__":
    print(hand_back_table(hand_back_times("cuda" if torch.cuda.is_available() else "cpu")))
    if torch.cuda.is_available():
        print(f"\n{least_size_table()}")
