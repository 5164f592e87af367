"""Calls into cub_peer.cu. Each function here gives the ways in which CUB can do an op, of which the fastest counts."""

import ctypes
import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import torch

_MAX_BINS = 2**21  # Each block has its own copy of the bins, and CUB indexes all the copies with an int.


class Way(NamedTuple):
    symbol: str
    arguments: tuple[Any, ...]
    """Those between the dtype and the scratch."""
    results: list[Any]
    waits: bool = False


def _to_c(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        return ctypes.c_void_p(value.data_ptr())
    return ctypes.c_double(value) if isinstance(value, float) else value


def bind(path: str, dtype: str, way: Way) -> Callable[[], Any]:
    """Return the call, with its scratch allocated."""
    symbol, size = getattr(ctypes.CDLL(path), way.symbol), ctypes.c_size_t()

    def run(scratch: Any) -> Any:
        stream = ctypes.c_void_p(torch.cuda.current_stream().cuda_stream)
        if error := symbol(dtype.encode(), *map(_to_c, (*way.arguments, scratch)), ctypes.byref(size), stream):
            raise RuntimeError(f"CUB gave {error}")
        return way.results

    run(None)
    return functools.partial(run, way.results[0].new_empty(max(size.value, 1), dtype=torch.uint8))


def sort(x: Any) -> list[Way]:
    row_len = x.shape[-1]
    columns = torch.arange(row_len, dtype=torch.int32, device=x.device).expand(x.shape).contiguous()
    starts = torch.arange(0, x.numel() + 1, row_len, dtype=torch.int32, device=x.device)
    values, indices = torch.empty_like(x), torch.empty_like(columns)
    problem = x.numel() // row_len, row_len, x, values, columns, indices, starts
    # The sort that groups rows by size gives each long row to one block.
    choices = (False, True) if row_len <= 2**16 else (False,)
    return [Way("cub_sort", (by_size, *problem), [values, indices], waits=by_size) for by_size in choices]


def runs(x: Any, sort_first: bool) -> list[Way]:
    """CUB takes no capacity, so its outputs are as long as the input."""
    results = [torch.empty_like(x), torch.empty_like(x, dtype=torch.int32), x.new_empty(1, dtype=torch.int32)]
    return [Way("cub_runs", (x.numel(), x, torch.empty_like(x) if sort_first else None, *results), results)]


def histogram(x: Any, bins: int, lo: float = 0, hi: float = 0, edges: Any = None) -> list[Way]:
    if bins > _MAX_BINS:
        return []
    counts = x.new_empty(bins, dtype=torch.int32)
    return [Way("cub_histogram", (x.numel(), bins, float(lo), float(hi), edges, x, counts), [counts])]
