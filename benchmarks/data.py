"""The kinds of input data."""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from .cases import DTYPES, REAL_DATA, Case

DEVICE = "cuda"
ZIPF_VALUES = 2**20  # where a case has no bins


def _outlier(x: Any) -> Any:
    """Close values and a far one, so that most keys share a prefix."""
    x = 1 + x * 1e-4
    x[..., 0] = -1e4
    return x


# Each starts from standard normal floats, or from integers that are uniform over a case's bins.
_FROM_NORMAL: dict[str, Callable[[Any], Any]] = {
    "normal": lambda x: x,
    "uniform": torch.rand_like,
    "below_1e6": lambda x: torch.randint_like(x, 10**6),
    "ties": lambda x: (3 * x).round(),
    "above_1": lambda x: 1.25 + x.abs(),
    "outlier": _outlier,
    "ascending": lambda x: x.sort().values,
    "descending": lambda x: x.sort(descending=True).values,
    "equal": torch.ones_like,
    "two_valued": lambda x: torch.rand_like(x) < 0.5,
    "heavy_tailed": lambda x: x.cauchy_(),
    "half_inf": lambda x: x.masked_fill(torch.rand_like(x) < 0.5, -math.inf),
    "nans": lambda x: x.masked_fill(torch.rand_like(x) < 0.1, math.nan),
}


@functools.cache
def _from_file(path: str, kind: str) -> Any:
    logits = torch.from_numpy(np.atleast_2d(np.load(path))).to(DEVICE, torch.float32)
    return logits.softmax(-1) if kind == "softmax" else logits


def _repeated(rows: Any, shape: tuple[int, ...]) -> Any:
    """Fill a shape with rows laid end to end, from a random one on. Rows of the same length stay whole."""
    start, count = int(torch.randint(len(rows), ())), math.prod(shape)
    flat = rows.roll(start, 0).flatten()
    return flat.repeat(-(-count // len(flat)))[:count].view(shape)


def binned_range(floating: bool, bins: int) -> tuple[float, float]:
    """Return what a case's bins span. Each integer has a bin of its own."""
    return (-4.0, 4.0) if floating else (0, bins)


def _over_bins(kind: str, shape: tuple[int, ...], bins: int) -> Any:
    """Return the numbers of bins, as floats."""
    u = torch.rand(shape, device=DEVICE, dtype=torch.float64)
    if kind == "zipf":
        return (bins**u - 1).floor()
    return _FROM_NORMAL["normal" if kind == "uniform" else kind]((bins * u).floor()).double().remainder(bins)


def make_input(case: Case, logits: str | None) -> Any:
    dtype, bins = getattr(torch, DTYPES[case.dtype]), case.options.get("bins")
    if dtype.is_complex:
        return torch.randn(case.shape, device=DEVICE, dtype=dtype)
    if case.data in REAL_DATA:
        return _repeated(_from_file(logits, case.data), case.shape).to(dtype)
    if case.data == "runs_of_16":
        x = make_input(case._replace(data="normal"), logits)
        runs = (torch.rand(case.shape, device=DEVICE) < 1 / 16).cumsum(-1)
        return x.gather(-1, runs - runs[..., :1])
    if bins and dtype.is_floating_point and case.data in ("uniform", "zipf"):
        lo, hi = binned_range(True, bins)
        return (lo + (_over_bins(case.data, case.shape, bins) + 0.5) * (hi - lo) / bins).to(dtype)
    if case.data == "zipf" or (bins and not dtype.is_floating_point):
        return _over_bins(case.data, case.shape, bins or ZIPF_VALUES).to(dtype)
    if case.data in ("normal", "uniform") and not dtype.is_floating_point:
        return torch.randint(min(torch.iinfo(dtype).max, 2**62), case.shape, device=DEVICE).to(dtype)
    if case.data in ("ascending", "descending") and not dtype.is_floating_point:
        return _FROM_NORMAL[case.data](make_input(case._replace(data="uniform"), logits))
    x = torch.randn(case.shape, device=DEVICE, dtype=torch.float64 if case.dtype == "f64" else torch.float32)
    return _FROM_NORMAL[case.data](x).to(dtype)
