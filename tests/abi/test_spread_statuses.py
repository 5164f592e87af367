"""The statuses of the summing backwards, repeat_interleave and the ranges. No call here reaches a kernel."""

import pytest

from baracuda_sys import ffi

from ..harness import call
from .test_statuses import BIN, F32, I32, I64, ODD, S4, TAIL, P, last_error

Q, R = ffi.cast("void *", 0x2000), ffi.cast("void *", 0x3000)
GRADIENTS = {"dy": P, "dx": Q}
TYPED = {"numel": 6, "rank": 2, "input": [2, 3]}
STRIDES = {"s_dy": [9, 1], "s_dx": [3, 1]}
GENERAL = {"sx": None, "sy": None, "sm90": 1}
SLICES = {"dtype": F32, "rank": 2, "input": [2, 3], "scope": 0, "axis": 1}
COUNTS = {"count_dtype": I64, "length": 3, "count_stride": 1}
RAMP = {"dtype": F32, "count": 3, "stride": 1, "numbers": ffi.new("double[2]"), "sm90": 1}
# For each symbol: the parameters of a valid `_can_implement`, and those that `_run` adds.
VALID = {
    "repeat_backward_f32": (TYPED | {"repeats": [2, 3]} | STRIDES | GRADIENTS, {}),
    "pad_reflect_backward_f16": (TYPED | {"output": [3, 9], "low": [1, 2]} | STRIDES | GRADIENTS, {}),
    "repeat_backward": ({"dtype": F32, "rank": 1, "input": [3], "repeats": [2]} | GENERAL, GRADIENTS),
    "pad_backward": (
        {"dtype": F32, "mode": 4, "rank": 1, "input": [2], "output": [5], "low": [1]} | GENERAL,
        GRADIENTS,
    ),
    "repeat_interleave": (SLICES | {"repeats": 2} | GENERAL, {"x": P, "y": Q}),
    "repeat_interleave_by": (
        SLICES | {"size": 5, "count_dtype": I32, "count_stride": 1} | GENERAL,
        {"x": P, "counts": R, "y": Q},
    ),
    "repeat_interleave_indices": (COUNTS | {"size": 5, "stride": 1, "sm90": 1}, {"counts": R, "y": Q}),
    "repeat_interleave_size": (COUNTS | {"sm90": 1}, {"counts": R, "y": Q}),
    "arange": (RAMP, {"y": Q}),
    "linspace": (RAMP, {"y": Q}),
}
POINTERS = {"dy", "dx", "x", "y", "counts", "numbers"}

CALLS = [
    *(
        (symbol, *row)
        for symbol in ("repeat_backward_f32", "pad_reflect_backward_f16")
        for row in [
            ({"numel": -6}, 2, "-6"),
            ({"numel": 0, "rank": -1, "input": None, "dx": None}, 0, ""),
            ({"numel": 5}, 2, "input_numel"),
            ({"rank": 9}, 2, "rank 9"),
            ({"input": [-2, -3]}, 2, "negative"),
            ({"s_dy": None}, 2, "stride_dy is null"),
            ({"dy": None}, 2, "dy is null"),
            ({"dx": ODD}, 2, "not a multiple"),
            ({"dx": P}, 2, "dx overlaps dy"),
        ]
    ),
    ("repeat_backward_f32", {"repeats": [2, -1]}, 2, "repeats[1] is -1"),
    ("pad_reflect_backward_f16", {"output": None}, 2, "output_shape is null"),
    ("repeat_backward", {"repeats": [2**62]}, 2, "2^56"),
    ("repeat_backward", {"dtype": I32}, 3, "floating"),
    ("repeat_backward", {"dy": ODD}, 1, "dy is at 0x1001"),
    ("pad_backward", {"mode": 5}, 2, "mode 5"),
    ("pad_backward", {"input": [0]}, 2, "empty"),
    ("pad_backward", {"dtype": S4}, 3, "floating"),
    ("pad_backward", {"mode": 0, "dtype": BIN}, 3, "4 bits"),
    ("repeat_interleave", {"repeats": -1}, 2, "repeats is -1"),
    ("repeat_interleave", {"repeats": 2**62}, 2, "2^56"),
    ("repeat_interleave", {"repeats": 0, "y": None}, 0, ""),
    ("repeat_interleave", {"axis": 2}, 2, "axis 2"),
    ("repeat_interleave", {"scope": 2}, 2, "scope 2"),
    ("repeat_interleave", {"y": P}, 2, "y overlaps x"),
    ("repeat_interleave_by", {}, 4, "has 0 bytes"),
    ("repeat_interleave_by", {"size": -1}, 2, "negative"),
    ("repeat_interleave_by", {"input": [2, 0]}, 2, "nothing to repeat"),
    ("repeat_interleave_by", {"count_dtype": F32}, 3, "neither"),
    ("repeat_interleave_by", {"counts": None}, 2, "counts is null"),
    ("repeat_interleave_by", {"x": None}, 2, "x is null"),
    ("repeat_interleave_indices", {"count_dtype": I32, "length": 2**32}, 2, "int32"),
    ("repeat_interleave_indices", {"counts": ODD}, 1, "counts is at"),
    ("repeat_interleave_size", {}, 4, "has 0 bytes"),
    ("repeat_interleave_size", {"y": None}, 2, "size is null"),
    ("arange", {"count": -1}, 2, "negative"),
    ("arange", {"count": 0, "y": None}, 0, ""),
    ("arange", {"stride": 0}, 2, "stride_y is 0"),
    ("arange", {"numbers": None}, 2, "numbers is null"),
    ("linspace", {"dtype": S4}, 3, "8 bits"),
    ("linspace", {"y": ODD}, 1, "y is at"),
]


@pytest.mark.parametrize(("symbol", "changes", "status", "reason"), CALLS)
def test_statuses(built, symbol, changes, status, reason):
    problem, rest = VALID[symbol]
    arguments = problem | rest | changes
    assert call(built, f"{symbol}_run", *(arguments | TAIL).values()) == status
    assert reason in last_error(built)
    unseen = status == 4 or changes.keys() & POINTERS
    assert call(built, f"{symbol}_can_implement", *(arguments[name] for name in problem)) == (0 if unseen else status)
