"""The ATen operators that `enable` takes over, when that pays, and how each gets PyTorch's exact result.

A row's functions take the operator's arguments. Those that PyTorch would refuse need no test here if we refuse them
too, as every refusal of ours goes back to PyTorch. The sizes come from the sweeps in docs/performance.md.
"""

import math
import operator
from array import array
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

import baracuda


class Override(NamedTuple):
    wins: Callable[..., bool]
    """Whether we are faster. It runs on every call, before any check of the arguments."""
    run: Callable[..., Any]
    """Returns the operator's results, or None if ours might differ from PyTorch's."""
    alerts: bool = False
    """Whether PyTorch may warn or raise in deterministic mode, which is then left to it."""


# Types that every one of these operators takes on both devices.
_FLOATS = frozenset([torch.float16, torch.bfloat16, torch.float32, torch.float64])
_INTEGERS = frozenset([torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64])
_REALS = _FLOATS | _INTEGERS

_MEDIUM = 2**16  # elements, from which an op that makes several launches, or waits, is ahead
_LARGE = 2**20  # The same for a single launch, whose gain must cover some microseconds more on the host.
_LARGE_COPY = 2**22


def _as_float32(number: float) -> float:
    return array("f", [number])[0]


def _is_row_major(x: Any) -> bool:
    """Unlike is_contiguous, this heeds axes of extent 1, from whose strides PyTorch may infer channels-last."""
    return bool(x.stride() == baracuda.contiguous_stride(x.shape))


def _rows_win(x: Any, dim: int) -> bool:
    """Contiguous rows are ahead at every size. Others are copied first."""
    rank = x.ndim
    if x.dtype not in _REALS or not -rank <= dim < rank or x.shape[dim] < 2:
        return False
    return bool((dim % rank == rank - 1 and x.is_contiguous()) or x.numel() >= _LARGE)


def _sort(x: Any, *, stable: bool | None, dim: int = -1, descending: bool = False) -> Any:
    if x.dtype not in _REALS:
        return None
    if _is_row_major(x):
        return baracuda.sort(x, dim, descending)
    return baracuda.sort(x, dim, descending, out=(torch.empty_like(x), torch.empty_like(x, dtype=torch.int64)))


def _of_reals(function: Callable[..., Any]) -> Callable[..., Any]:
    """For a function that has the operator's arguments and results."""
    return lambda x, *options: function(x, *options) if x.dtype in _REALS else None


def _distinct(function: Callable[..., Any], x: Any, inverse: bool, counts: bool) -> Any:
    if x.dtype not in _REALS or not x.ndim:
        return None
    results = function(x, return_inverse=inverse, return_counts=counts)
    given = iter(results if inverse or counts else [results])
    return tuple(next(given) if wanted else x.new_empty(0, dtype=torch.int64) for wanted in (True, inverse, counts))


def _unique(x: Any, _sorted: bool = True, inverse: bool = False, counts: bool = False) -> Any:
    return _distinct(baracuda.unique, x, inverse, counts)


def _unique_consecutive(x: Any, inverse: bool = False, counts: bool = False, dim: int | None = None) -> Any:
    return _distinct(baracuda.unique_consecutive, x, inverse, counts) if dim is None else None


def _bincount(x: Any, weights: Any = None, minlength: int = 0) -> Any:
    """This waits for the GPU as PyTorch does, so a negative value is refused at once. Weights gain too little."""
    if weights is not None or x.ndim != 1 or x.dtype not in _INTEGERS:
        return None
    return baracuda.bincount(x, minlength=minlength)


def _histc_wins(x: Any, bins: int = 100, *_: Any) -> bool:
    samples = x.numel()
    return bool(samples >= _LARGE and bins <= (samples if samples >= 2**24 else 2**14) and x.is_contiguous())


def _histc(x: Any, bins: int = 100, low: Any = 0, high: Any = 0) -> Any:
    """With no range, PyTorch raises at once for samples that are not finite, where we would only report them later."""
    if x.dtype not in (torch.float32, torch.float64) or isinstance(low + high, complex):
        return None
    single = x.dtype is torch.float32
    if not 0 < (_as_float32(_as_float32(high) - _as_float32(low)) if single else high - low) < math.inf:
        return None
    if single and x.numel() > 2**24:  # which is more than our kernels count in float32
        return baracuda.cast(baracuda.histc(x, bins, low, high), x.dtype)
    return baracuda.histc(x, bins, low, high, out=x.new_empty(bins)) if bins > 0 else None


def _search_wins(table: Any, values: Any, **_: Any) -> bool:
    """Our searches first index the table, or each row of it, which takes many values to pay for."""
    count = values.numel()
    return bool(count >= _LARGE and table.numel() <= count and (table.ndim == 1 or values.shape[-1] >= 1024))


def _can_search(table: Any, values: Any) -> bool:
    """PyTorch promotes by other rules, and warns of operands that it must copy."""
    return table.dtype is values.dtype and table.dtype in _REALS and table.is_contiguous() and values.is_contiguous()


def _searchsorted(table: Any, values: Any, *, sorter: Any = None, **options: Any) -> Any:
    """PyTorch checks all of a sorter at once, and we only what is read of it, later."""
    return baracuda.searchsorted(table, values, **options) if sorter is None and _can_search(table, values) else None


def _bucketize(values: Any, table: Any, **options: Any) -> Any:
    return baracuda.bucketize(values, table, **options) if _can_search(table, values) else None


def _isin(x: Any, tests: Any, **options: Any) -> Any:
    return baracuda.isin(x, tests, **options) if x.dtype is tests.dtype and x.dtype in _REALS else None


def _can_pad(x: Any, widths: Sequence[int]) -> bool:
    return x.dtype in _REALS and any(widths) and min(widths) >= 0 and _is_row_major(x)


def _converts_alike(value: Any, dtype: Any) -> bool:
    """PyTorch checks the range before it rounds or truncates, and rounds to 16 bits by way of float32."""
    if isinstance(value, complex):
        return False
    limits = (torch.finfo if dtype in _FLOATS else torch.iinfo)(dtype)
    in_range = limits.min <= value <= limits.max or abs(value) == math.inf
    return bool(in_range and (dtype.itemsize > 2 or _as_float32(value) == value))


def _constant_pad(x: Any, widths: Sequence[int], value: Any = 0) -> Any:
    if not _can_pad(x, widths) or (value and not _converts_alike(value, x.dtype)):
        return None
    return baracuda.pad(x, widths, value=value)


def _pad(mode: str, axes: int) -> Override:
    def run(x: Any, widths: Sequence[int]) -> Any:
        if x.ndim - axes not in (1, 2) or len(widths) != 2 * axes or not _can_pad(x, widths):
            return None
        if mode == "reflect" and any(width >= x.shape[-1 - i // 2] for i, width in enumerate(widths)):
            return None
        return baracuda.pad(x, widths, mode)

    return Override(_from(_LARGE_COPY), run)


def _clone_wins(x: Any, *, memory_format: Any = None) -> bool:
    """Only permutations win: PyTorch copies slices as fast."""
    if memory_format is None or (count := x.numel()) < _LARGE_COPY:
        return False
    strides = x.stride()
    return bool(0 not in strides and sum(map(operator.mul, x.shape, strides)) - sum(strides) == count - 1)


_RANKS = {torch.contiguous_format: None, torch.channels_last: 4, torch.channels_last_3d: 5}


def _clone(x: Any, *, memory_format: Any = None) -> Any:
    """This is what `contiguous` calls, and `reshape` where it must copy."""
    if _RANKS.get(memory_format, -1) not in (None, x.ndim) or x.dtype not in _REALS:
        return None
    if x.is_contiguous(memory_format=memory_format):
        return None
    if memory_format is torch.contiguous_format:
        return baracuda.contiguous(x)
    return baracuda.contiguous(x.movedim(1, -1)).movedim(-1, 1)


def _from(elements: int) -> Callable[..., bool]:
    return lambda x, *_: x.numel() >= elements and x.is_contiguous()


def _median_wins(x: Any, dim: int, *_: Any) -> bool:
    return x.numel() >= _MEDIUM and _rows_win(x, dim)


# By the name in ATen. `sort`, `argsort`, `msort` and `quantile` all come to sort.stable.
OVERRIDES = {
    "sort.stable": Override(lambda x, dim=-1, **_: _rows_win(x, dim), _sort),
    "topk": Override(lambda x, k, dim=-1, *_: k > 0 and _rows_win(x, dim), _of_reals(baracuda.topk)),
    "kthvalue": Override(lambda x, k, dim=-1, *_: _rows_win(x, dim), _of_reals(baracuda.kthvalue), alerts=True),
    "median": Override(_from(_MEDIUM), _of_reals(baracuda.median)),
    "median.dim": Override(_median_wins, _of_reals(baracuda.median), alerts=True),
    "nanmedian": Override(_from(_MEDIUM), _of_reals(baracuda.nanmedian)),
    "nanmedian.dim": Override(_median_wins, _of_reals(baracuda.nanmedian), alerts=True),
    "_unique2": Override(_from(_MEDIUM), _unique),
    "unique_consecutive": Override(_from(_MEDIUM), _unique_consecutive),
    "bincount": Override(_from(_LARGE), _bincount),
    "histc": Override(_histc_wins, _histc, alerts=True),
    "searchsorted.Tensor": Override(_search_wins, _searchsorted),
    "bucketize.Tensor": Override(lambda values, table, **_: _search_wins(table, values), _bucketize),
    "isin.Tensor_Tensor": Override(lambda x, tests, **_: x.numel() >= max(_LARGE, tests.numel()), _isin),
    "constant_pad_nd": Override(_from(_LARGE_COPY), _constant_pad),
    **{f"reflection_pad{axes}d": _pad("reflect", axes) for axes in (1, 2, 3)},
    **{f"replication_pad{axes}d": _pad("replicate", axes) for axes in (1, 2, 3)},
    "clone": Override(_clone_wins, _clone),
}
