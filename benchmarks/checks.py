"""Ways to compare a contender's results with the reference. Each raises AssertionError if they disagree."""

from collections.abc import Callable
from typing import Any

import torch

Check = Callable[[Any, Any], None]
_BITS = {1: torch.uint8, 2: torch.int16, 4: torch.int32, 8: torch.int64, 16: torch.int64}


def _listed(results: Any) -> list[Any]:
    return list(results) if isinstance(results, tuple | list) else [results]


def _as_tensor(got: Any) -> Any:
    return got if isinstance(got, torch.Tensor) else torch.from_dlpack(got)


def _like(got: Any, want: Any) -> Any:
    got = _as_tensor(got)
    torch.cuda.synchronize()
    if got.shape != want.shape:
        raise AssertionError(f"a result has the shape {tuple(got.shape)}, and the reference {tuple(want.shape)}")
    return got.to(want.dtype)


def _require(right: Any, output: int) -> None:
    if not right.all():
        wrong = (~right).nonzero()
        where = wrong[0].tolist()
        raise AssertionError(f"output {output} differs from the reference in {len(wrong)} places, first at {where}")


def same_bits(results: Any, reference: Any) -> None:
    for output, (got, want) in enumerate(zip(_listed(results), _listed(reference), strict=True)):
        bits = _BITS[want.element_size()]
        _require(_like(got, want).view(bits) == want.view(bits), output)


def _require_equal(got: Any, want: Any, output: int) -> None:
    got = _like(got, want)
    _require((got == want) | got.isnan() & want.isnan(), output)


def same_values(results: Any, reference: Any) -> None:
    """For those who order ties as they please: the first output alone, with all NaNs alike and both zeros."""
    _require_equal(_listed(results)[0], _listed(reference)[0], 0)


def same_runs(results: Any, reference: Any) -> None:
    """For outputs that may have room to spare, by value. The last is the number of runs, which may be left out."""
    results = _listed(results)
    for output, (got, want) in enumerate(zip(results, reference[: max(len(results), len(reference) - 1)], strict=True)):
        _require_equal(_as_tensor(got).flatten()[: len(want)], want, output)


def nearly_same_bins(share: float) -> Check:
    """For peers that round edges or sums otherwise. They may misplace this share of the total."""

    def check(results: Any, reference: Any) -> None:
        want = _listed(reference)[0].double()
        off = float((_like(_listed(results)[0], want) - want).abs().sum())
        if not off <= share * float(want.sum()):
            raise AssertionError(f"the bins differ from the reference by {off:g} in all")

    return check


def same_sums(results: Any, reference: Any) -> None:
    """For sums of weights from 0 to 1, to within a few roundings to float."""
    slack = 4 * torch.finfo(torch.float32).eps * (reference + 1)
    between(results, (reference - slack, reference + slack))


def between(results: Any, bounds: Any) -> None:
    """For a result that is rounded. The reference is the least and the greatest value that it may have."""
    low, high = bounds
    got = _like(_listed(results)[0], low)
    _require((low <= got) & (got <= high) | got.isnan() & low.isnan(), 0)


def close(roundings: float, share: float = 0) -> Check:
    """For arithmetic, against a reference that may be wider. All but `share` of the results must be within this many
    roundings, of themselves or of 1. Those of 32 and 64 bits count 64 times over, as the reference has its own."""

    def check(results: Any, reference: Any) -> None:
        for output, (got, want) in enumerate(zip(_listed(results), _listed(reference), strict=True)):
            dtype = _as_tensor(got).dtype
            slack = (
                roundings * torch.finfo(dtype).eps * (64 if dtype.itemsize > 2 else 1) if dtype.is_floating_point else 0
            )
            step = 16 if share and len(want) > 1024 else 1  # A sample tells the share.
            got, want = _like(got, want)[::step], want[::step]
            right = torch.isclose(got, want, slack, slack, equal_nan=True) if slack else got == want
            if slack:
                right |= got.to(dtype) == want.to(dtype)  # Both overflow.
            if right.numel() - int(right.count_nonzero()) > share * right.numel():
                _require(right, output)

    return check
