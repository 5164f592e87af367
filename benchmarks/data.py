"""The kinds of input data."""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from .cases import DTYPES, REAL_DATA, Case

DEVICE = "cuda"


def _outlier(x: Any) -> Any:
    """Close values and a far one, so that most keys share a prefix."""
    x = 1 + x * 1e-4
    x[..., 0] = -1e4
    return x


# Each starts from standard normal floats.
_FROM_NORMAL: dict[str, Callable[[Any], Any]] = {
    "normal": lambda x: x,
    "uniform": torch.rand_like,
    "below_1e6": lambda x: torch.randint_like(x, 10**6),
    "ties": lambda x: (3 * x).round(),
    "outlier": _outlier,
    "ascending": lambda x: x.sort().values,
    "descending": lambda x: x.sort(descending=True).values,
    "equal": torch.ones_like,
    "two_valued": lambda x: x > 0,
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


def make_input(case: Case, logits: str | None) -> Any:
    dtype = getattr(torch, DTYPES[case.dtype])
    if case.data in REAL_DATA:
        return _repeated(_from_file(logits, case.data), case.shape).to(dtype)
    if case.data in ("normal", "uniform") and not dtype.is_floating_point:
        return torch.randint(min(torch.iinfo(dtype).max, 2**62), case.shape, device=DEVICE).to(dtype)
    x = torch.randn(case.shape, device=DEVICE, dtype=torch.float64 if case.dtype == "f64" else torch.float32)
    return _FROM_NORMAL[case.data](x).to(dtype)
