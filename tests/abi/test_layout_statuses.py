"""What the layout symbols that copy bits refuse, and in what order. No call here reaches a kernel."""

from typing import NamedTuple

import numpy as np
import pytest

from baracuda import ElementKind as E
from baracuda_sys import ffi

from ..harness import Placed, assert_same_bits, call
from .test_statuses import last_error
from .typed import LAYOUT, call_by_name


class At(NamedTuple):
    """A pointer, as its distance into the test's memory."""

    offset: int


X, OTHER, Y, SECOND, ODD = map(At, (256, 512, 768, 1024, 1281))
F32, S4, BIN = E.F32.value, E.S4.value, E.Bin.value
VAST, FAR, ONES = [2**31 - 1] * 3, 2**62, [1] * 9

# For each symbol, the arguments of a valid `_run`. Those not given are null or 0.
TYPED = {"rank": 2, "stride_x": [3, 1], "stride_y": [3, 1], "x": X, "y": Y}
JOINED = {"output_numel": 6, "rank": 2, "output_shape": [2, 3], "concat_dim": 1, "split_offset": 1}
GENERAL = {"dtype": F32, "rank": 2, "shape": [2, 3], "x": X, "y": Y}
PIECES = {"dtype": F32, "rank": 2, "output_shape": [2, 3], "concat_dim": 1, "count": 2, "extents": [1, 2]}
WINDOW = {"rank": 2, "dest_shape": [4, 5], "source_shape": [2, 3], "range_start": [1, 2], "source": X, "dest": Y}
MATRIX = {"input": X, "output": Y, "shape": [2, 3], "rank": 2}
VALID = {
    "flip_f32": TYPED | {"numel": 6, "shape": [2, 3], "flip_axes": [0, 1]},
    "roll_f16_strided": TYPED | {"numel": 6, "shape": [2, 3], "shifts": [1, 1]},
    "permute_f64": TYPED | {"input_numel": 6, "input_shape": [2, 3], "dims": [1, 0], "stride_y": [2, 1]},
    "repeat_bf16": TYPED | {"output_numel": 6, "input_shape": [1, 2], "output_shape": [2, 3]},
    "pad_constant_backward_f32": {"input_numel": 6, "rank": 2, "input_shape": [2, 3], "pad_low": [1, 1]}
    | {"stride_dy": [5, 1], "stride_dx": [3, 1], "dy": X, "dx": Y},
    "concat2_f32": JOINED | {"stride_a": [1, 1], "stride_b": [2, 1], "stride_y": [3, 1], "a": X, "b": OTHER, "y": Y},
    "concat2_backward_f32": JOINED
    | {"stride_da": [1, 1], "stride_db": [2, 1], "stride_dy": [3, 1], "dy": X, "da": Y, "db": SECOND},
    "fill_i32": {"numel": 6, "y": Y},
    "fill_i16_strided": TYPED | {"numel": 6, "shape": [2, 3]},
    "triu_f32": MATRIX,
    "tril_i64_strided": MATRIX | {"stride_x": [3, 1], "stride_y": [3, 1]},
    "write_slice_b16": WINDOW | {"source_numel": 6},
    "write_slice_nibble_unaligned": WINDOW | {"source_numel": 6},
    "flip": GENERAL | {"flip_axes": [1, 1]},
    "roll": GENERAL | {"shifts": [1, -(2**63)]},
    "permute": GENERAL | {"input_shape": [2, 3], "dims": [1, 0]},
    "repeat": GENERAL | {"input_shape": [1, 2], "output_shape": [2, 3]},
    "pad": GENERAL | {"mode": 4, "input_shape": [1, 2], "output_shape": [2, 3], "pad_low": [1, 1]},
    "contiguize": GENERAL | {"source_strides": [1, 2], "source": X, "dest": Y},
    "fill": GENERAL,
    "triu": GENERAL,
    "tril": GENERAL | {"diagonal": -(2**63)},
    "concat": PIECES | {"x": [X, OTHER], "y": Y},
    "concat_backward": PIECES | {"dy": X, "dx": [Y, SECOND]},
    "write_slice": WINDOW | {"dtype": F32},
    "write_slice_at": WINDOW | {"dtype": F32, "position_axis": 1, "index_dtype": E.I64.value, "positions": OTHER},
}
COUNTED = {name: next(iter(LAYOUT[f"{name}_run"])) for name in list(VALID)[:7]}
GENERALS = [name for name in VALID if "dtype" in LAYOUT[f"{name}_run"]]


def of_kind(symbol, *kinds):
    """Return the parameters that the valid call passes and that have one of these C types."""
    return [name for name, kind in LAYOUT[f"{symbol}_run"].items() if kind in kinds and name in VALID[symbol]]


def tensors(symbol):
    return of_kind(symbol, "void *", "const void *")


def arrays(symbol):
    return of_kind(symbol, "const int32_t *", "const int64_t *")


def shapes(symbol):
    return [name for name in arrays(symbol) if "shape" in name]


def with_rank(symbol, rank):
    return dict.fromkeys(arrays(symbol), ONES) | {"rank": rank}


def common_calls():
    for symbol, count in COUNTED.items():
        nothing = dict.fromkeys(tensors(symbol) + arrays(symbol))
        yield symbol, {count: -1}, 2, "numel is -1"
        yield symbol, {count: 5}, 2, "numel is 5"
        yield symbol, nothing | {count: 0, "rank": -1}, 0, ""
    for symbol in VALID:
        typed, ranked = symbol not in GENERALS, "rank" in LAYOUT[f"{symbol}_run"]
        for rank in (-1, 9) if ranked else ():
            yield symbol, with_rank(symbol, rank), 2, f"rank {rank}"
        for name in tensors(symbol):
            yield symbol, {name: None}, 2, "is null"
            if "nibble" not in symbol and symbol != "contiguize":
                yield symbol, {name: ODD}, 2 if typed else 1, "not a multiple"
        for name in arrays(symbol) if typed else shapes(symbol):
            yield symbol, {name: None}, 2, "is null"
        for name in shapes(symbol):
            yield symbol, {name: [-2, 3]}, 2, "negative"
            yield symbol, {key: [1, 0, 2] for key in arrays(symbol)} | {"rank": 3, name: VAST}, 2, "2^56"
        for name in LAYOUT[f"{symbol}_run"]:
            if "stride" in name and LAYOUT[f"{symbol}_run"][name] == "const int64_t *":
                yield symbol, {name: [FAR] * 4, "input_shape": [2, 3]}, 2, "2^56"
    for symbol in GENERALS:
        yield symbol, {"dtype": BIN}, 3, "dtype 14"
        yield symbol, {"dtype": 99}, 3, "dtype 99"


CALLS = [
    *common_calls(),
    ("permute_f64", {"dims": [0, 0]}, 2, "not a permutation"),
    ("permute_f64", {"dims": [-1, 0]}, 2, "not a permutation"),
    ("permute", {"dims": [2, 0]}, 2, "not a permutation"),
    ("permute", {"dims": None}, 2, "dims is null"),
    ("flip", {"flip_axes": None}, 2, "flip_axes is null"),
    ("roll", {"shifts": None}, 2, "shifts is null"),
    ("roll", {"shape": [2, 0], "x": None, "y": None}, 0, ""),
    ("repeat_bf16", {"input_shape": [0, 2]}, 2, "empty"),
    ("repeat", {"input_shape": [1, 0]}, 2, "empty"),
    ("repeat", {"input_shape": [1, 0], "output_shape": [2, 0], "x": None, "y": None}, 0, ""),
    ("pad", {"input_shape": [1, 0]}, 2, "empty"),
    ("concat2_f32", {"concat_dim": 2}, 2, "concat_dim 2"),
    ("concat2_f32", {"concat_dim": -1}, 2, "concat_dim -1"),
    ("concat2_f32", {"rank": 0, "output_numel": 1, "concat_dim": 0}, 2, "concat_dim 0"),
    ("concat2_f32", {"split_offset": -1}, 2, "split_offset -1"),
    ("concat2_backward_f32", {"split_offset": 4}, 2, "split_offset 4"),
    ("concat", {"concat_dim": 2}, 2, "concat_dim 2"),
    ("concat", {"count": -1}, 2, "count is -1"),
    ("concat", {"extents": None}, 2, "extents is null"),
    ("concat", {"extents": [1, 1]}, 2, "add up to 2"),
    ("concat", {"extents": [-1, 4]}, 2, "negative"),
    ("concat", {"count": 5, "extents": [FAR] * 4 + [3]}, 2, "2^56"),
    ("concat", {"output_shape": [0, 3], "count": 257, "extents": [2**56] * 256 + [3]}, 2, "add up to"),
    ("concat", {"x": None}, 2, "is null"),
    ("concat", {"x": [X, None]}, 2, "is null"),
    ("concat", {"x": [X, ODD]}, 1, "not a multiple"),
    ("concat", {"output_shape": [2, 0], "count": 0, "extents": None, "x": None, "y": None}, 0, ""),
    ("concat_backward", {"dx": [Y, None]}, 2, "is null"),
    ("fill_i32", {"numel": -1, "y": None}, 2, "negative"),
    ("fill_i32", {"numel": 0, "y": None}, 0, ""),
    ("fill_i32", {"numel": FAR}, 2, "2^56"),
    ("fill_i16_strided", {"numel": -1}, 2, "numel is -1"),
    ("fill_i16_strided", {"numel": 5}, 2, "numel is 5"),
    ("fill_i16_strided", {"numel": 0, "rank": 9}, 2, "rank 9"),
    ("fill_i16_strided", {"numel": 0, "shape": None}, 2, "shape is null"),
    ("fill_i16_strided", {"numel": 0, "shape": [-2, 3], "y": None}, 0, ""),
    ("triu_f32", {"rank": 1}, 2, "rank 1"),
    ("triu_f32", {"rank": 1, "shape": [0]}, 2, "rank 1"),
    ("triu_f32", {"shape": [0, -3]}, 2, "negative"),
    ("triu_f32", {"shape": [0, 3], "input": None, "output": None}, 0, ""),
    ("tril_i64_strided", {"shape": [0, 3], "stride_y": None}, 2, "stride_y is null"),
    ("tril", {"rank": 0}, 2, "rank 0"),
    ("write_slice_b16", {"rank": 0, "source_numel": 0}, 2, "rank 0"),
    ("write_slice_b16", {"source_numel": -6}, 2, "numel is -6"),
    ("write_slice_b16", {"source_numel": 5}, 2, "numel is 5"),
    ("write_slice_b16", {"source_numel": 0, "dest_shape": None, "source": None, "dest": None}, 0, ""),
    ("write_slice_b16", {"range_start": [3, 2]}, 2, "leaves axis 0"),
    ("write_slice_b16", {"range_start": [1, 2**31 - 1]}, 2, "leaves axis 1"),
    ("write_slice_nibble_unaligned", {"range_start": [1, -1]}, 2, "leaves axis 1"),
    ("write_slice", {"range_start": [1, 3]}, 2, "leaves axis 1"),
    ("write_slice", {"range_start": [2**63 - 1, 0]}, 2, "leaves axis 0"),
    ("write_slice", {"range_start": None, "source_shape": [5, 3]}, 2, "leaves axis 0"),
    ("write_slice", {"source_shape": [0, 4]}, 2, "leaves axis 1"),
    ("write_slice", {"source_shape": [0, 3], "source": None, "dest": None}, 0, ""),
    ("write_slice", {"source_offset": FAR}, 2, "source_offset"),
    ("write_slice", {"dest_offset": -FAR}, 2, "dest_offset"),
    ("write_slice_at", {"range_start": [1, 3]}, 2, "leaves axis 1"),
    ("write_slice_at", {"dest_shape": [1, 5]}, 2, "leaves axis 0"),
    ("write_slice_at", {"position_axis": 0}, 2, "two axes"),
    ("write_slice_at", {"position_axis": 2}, 2, "two axes"),
    ("write_slice_at", {"row_axis": -1}, 2, "two axes"),
    ("write_slice_at", {"position_stride": FAR}, 2, "positions"),
    ("write_slice_at", {"index_dtype": F32}, 3, "index_dtype"),
    # An output on an input, or on its last element or its first.
    *((symbol, {"y": X}, 2, "overlaps") for symbol in ("flip_f32", "permute_f64", "flip", "roll", "repeat", "pad")),
    ("flip", {"y": At(X.offset + 20)}, 2, "y overlaps x"),
    ("roll", {"y": At(X.offset - 20)}, 2, "y overlaps x"),
    ("roll", {"dtype": S4, "y": At(X.offset + 2)}, 2, "y overlaps x"),
    ("permute", {"stride_x": [-3, -1], "y": At(X.offset - 40)}, 2, "y overlaps x"),
    ("repeat", {"x": At(Y.offset + 8)}, 2, "y overlaps x"),
    ("contiguize", {"source_offset": (Y.offset - X.offset) // 4}, 2, "dest overlaps source"),
    ("pad_constant_backward_f32", {"dx": At(X.offset + 24)}, 2, "overlaps"),
    ("triu", {"y": At(X.offset + 4)}, 2, "y overlaps x"),
    ("triu", {"y": X, "stride_y": [1, 2]}, 2, "y overlaps x"),
    ("concat2_f32", {"b": At(Y.offset + 20)}, 2, "overlaps"),
    ("concat2_backward_f32", {"db": X}, 2, "overlaps"),
    ("concat", {"x": [X, Y]}, 2, "overlaps"),
    ("concat_backward", {"dx": [Y, X]}, 2, "overlaps"),
    ("write_slice", {"source": At(Y.offset + 28)}, 2, "dest overlaps source"),
    ("write_slice_at", {"source": At(Y.offset + 28)}, 2, "dest overlaps source"),
]


def call_in(memory, library, symbol, given):
    def pointer(x):
        return ffi.cast("void *", memory.address + x.offset if x else 0)

    for name, x in given.items():
        if isinstance(x, At):
            given = given | {name: pointer(x)}
        elif name in ("x", "dx") and isinstance(x, list):
            given = given | {name: [*map(pointer, x)]}
    return call_by_name(library, symbol, given)


@pytest.fixture
def memory():
    return Placed(np.arange(2048).astype(np.uint8), "cpu")


@pytest.mark.parametrize("symbol", VALID)
def test_the_calls_that_the_others_spoil_are_valid(memory, symbol):
    # The positions are then negative, which skips their rows.
    given = VALID[symbol] | {"positions": At(OTHER.offset + 128)}
    assert call_in(memory, "cpu", f"{symbol}_run", given) == 0


@pytest.mark.parametrize("symbol", VALID)
def test_statuses(built, memory, symbol):
    for _, changes, status, reason in (row for row in CALLS if row[0] == symbol):
        given = VALID[symbol] | changes
        assert call_in(memory, built, f"{symbol}_run", given) == status, changes
        assert reason in last_error(built), changes
        memory.assert_untouched()
        # Validation alone sees all but the pointers, if it takes them.
        seen = {name for name, kind in LAYOUT[f"{symbol}_can_implement"].items() if "void" not in kind}
        partial = symbol == "fill_i16_strided" and reason not in ("numel is -1", "rank -1", "rank 9")
        unseen = partial or "overlaps" in reason or not seen.intersection(changes)
        assert call_in(memory, built, f"{symbol}_can_implement", given) == (0 if unseen else status), changes
        if symbol in GENERALS:
            assert call_in(memory, built, f"{symbol}_workspace_size", given) == 0


@pytest.mark.kernels
def test_views_of_one_array_that_share_no_element_are_accepted(device):
    start = np.arange(24, dtype=np.int32)
    for first, second, step in [(0, 12, 1), (12, 0, 1), (0, 1, 2)]:
        both, want = Placed(start, device), start.copy()
        x, y = (ffi.cast("void *", both.address + 4 * at) for at in (first, second))
        both.read()  # This waits until it has arrived.
        assert call(device, "flip_run", E.I32.value, 1, [12], [1], [step], [step], 1, x, y, None, 0, None) == 0
        want[second::step][:12] = start[first::step][:12][::-1]
        assert_same_bits(both.read(), want)
