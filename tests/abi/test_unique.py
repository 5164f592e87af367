"""The symbols of unique.h against NumPy and PyTorch."""

import itertools

import numpy as np
import pytest

from ..harness import FLOATS, REALS, assert_same_bits, random_bits, with_special_row
from .symbols import ALL, ROWS, SLICES, Out, any_workspace, code, host, launch, out, poisoned, scattered, strides

pytestmark = [pytest.mark.kernels, pytest.mark.filterwarnings("ignore:invalid value encountered")]
both_ops = pytest.mark.parametrize("op", ["unique", "unique_consecutive"])


def runs_of(row, sorts):
    """Return the values, counts, first positions, inverse and total of a row, and its sort."""
    numbers = row.astype(np.float64) if row.dtype in FLOATS else row
    order = np.argsort(numbers, kind="stable") if sorts else np.arange(len(row))
    heads = np.r_[True, numbers[order][1:] != numbers[order][:-1]][: len(row)]
    starts, inverse = np.flatnonzero(heads), np.empty(len(row), int)
    inverse[order] = np.cumsum(heads) - 1
    counts = np.diff(starts, append=len(row))
    return [row[order][starts], counts, order[starts], inverse, np.array([len(starts)]), row[order], order]


def in_slots(results, capacity, index, fill=None):
    """Give the results their types, and the first three of them `capacity` slots along their first axis."""
    results = [y if i in (0, 5) else y.astype(index) for i, y in enumerate(results)]
    for i, padding in enumerate([fill, 0, -1]):
        slots = poisoned((capacity, *results[i].shape[1:]), results[i].dtype)
        if fill is not None:
            slots[...] = padding
        slots[: len(results[i])] = results[i][:capacity]
        results[i] = slots
    return results


def by_rows(op, x, axis, capacity, index=np.int64, fill=None):
    rows = np.moveaxis(x, axis, -1)
    each = [in_slots(runs_of(rows[i], op == "unique"), capacity, index, fill) for i in np.ndindex(rows.shape[:-1])]
    stacks = [np.stack(ys) for ys in zip(*each, strict=True)]
    return [np.moveaxis(y.reshape(*rows.shape[:-1], y.shape[-1]), -1, axis) for y in stacks]


def check(backend, op, x, want, scope, axis, capacity, outputs=31, fill=None, strided=False, least=False):
    """Ask for the `outputs` among `want`, and compare every bit."""
    want = [want[i] if outputs >> min(i, 5) & 1 else None for i in range(7 if op == "unique" else 5)]
    ys = [None if y is None else out(y.shape, y.dtype, strided) for y in want]
    index = next((y for y in ys[1:5] if y), Out(np.int64([])))
    problem = [code(x), code(index), outputs, x.ndim, x.shape, scope, axis, capacity, fill is not None]
    problem += [None if fill is None else host(fill), *map(strides, [x, *ys])]
    got = launch(backend, op, problem, [x, *ys], least)
    for y, expected in zip(got, [y for y in want if y is not None], strict=True):
        assert_same_bits(y, expected)


def few(shape, dtype=np.int32, kinds=3):
    return np.random.default_rng(0).integers(1, kinds + 1, shape).astype(dtype)


@any_workspace
@pytest.mark.parametrize(
    ("row_len", "capacity"), [(0, 0), (0, 2), (1, 1), (40, 0), (40, 7), (513, 513), (20_001, 9000)]
)
@pytest.mark.parametrize(("name", "dtype"), [("f32", "f4"), ("f64", "f8"), ("i32", "i4")])
def test_typed_unique_consecutive(backend, name, dtype, row_len, capacity, least):
    x = with_special_row(few((4, row_len), dtype))
    x[2], x[3] = 5, np.arange(row_len)
    values, counts, _, _, totals = by_rows("unique_consecutive", x, 1, capacity, np.int32)[:5]
    sizes = [4, row_len, capacity]
    for want in [values, counts, totals], [values, None, totals]:
        operands = [x if x.size else None, *(None if y is None or not y.size else Out(y.copy()) for y in want)]
        got = launch(backend, f"unique_consecutive_{name}", sizes, operands, least, sizes)
        for y, expected in zip(got, [y for y in want if y is not None and y.size], strict=True):
            assert_same_bits(y, expected)


@both_ops
@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_every_type_with_its_special_values(backend, op, dtype):
    x = with_special_row(np.repeat(random_bits((3, 40), dtype), 2, 1))
    check(backend, op, x, by_rows(op, x, 1, 80), ROWS, 1, 80)


def test_nan_does_not_break_the_grouping(backend):
    x = np.float32([7, np.nan, 3, 7, np.nan, 3, 5])
    want = [np.float32([3, 5, 7, np.nan, np.nan]), np.int64([2, 1, 2, 1, 1])]
    check(backend, "unique", x, want, ALL, 0, 5, outputs=3)


@both_ops
@pytest.mark.parametrize("outputs", range(1, 32))
def test_each_set_of_outputs(backend, op, outputs):
    x = few((2, 1500), kinds=900)
    check(backend, op, x, by_rows(op, x, 1, 800, np.int32), ROWS, 1, 800, outputs)


@both_ops
@pytest.mark.parametrize("fill", [None, np.array(-9, np.int16)], ids=["kept", "padded"])
@pytest.mark.parametrize("capacity", [0, 2, 30])
@pytest.mark.parametrize("strided", [False, True])
def test_axes_layouts_and_padding(backend, op, fill, capacity, strided):
    x = few((4, 5, 3), np.int16)
    x, how = scattered(x) if strided else x, {"fill": fill, "strided": strided, "outputs": 63 if op == "unique" else 31}
    for axis in range(3):
        check(backend, op, x, by_rows(op, x, axis, capacity, fill=fill), ROWS, axis, capacity, **how)
    want = by_rows(op, x.ravel(), 0, capacity, fill=fill)
    check(backend, op, x, [y.reshape(x.shape) if y.size == 60 else y for y in want], ALL, 7, capacity, **how)


@any_workspace
@pytest.mark.parametrize("row_len", [0, 1, 1024, 1025, 20_001])
def test_unique_leaves_its_sort(backend, row_len, least):
    x = with_special_row(few((3, row_len), np.float32, 500))
    check(backend, "unique", x, by_rows("unique", x, 1, 300, np.int32), ROWS, 1, 300, outputs=63, least=least)


@both_ops
@pytest.mark.parametrize("scope", [ROWS, ALL, SLICES])
def test_rank_0_and_no_elements(backend, op, scope):
    want = by_rows(op, np.float32([6.5]), 0, 1)
    want[3] = want[3] if scope == SLICES else want[3].reshape(())
    check(backend, op, np.array(6.5, np.float32), want, scope, 0, 1)
    fill = np.array(1, np.float32)
    check(backend, op, np.float32([]), by_rows(op, np.float32([]), 0, 2, fill=fill), scope, 0, 2, fill=fill)


def by_slices(op, x, axis, capacity, index, fill=None):
    slices = np.moveaxis(x, axis, 0)
    rows = [tuple(s.ravel().tolist()) for s in slices]
    ranks = {row: rank for rank, row in enumerate(sorted(set(rows)))}
    want = runs_of(np.array([ranks[row] for row in rows], int), op == "unique")
    want = in_slots([slices[want[2]], *want[1:]], capacity, index, fill)
    return [np.moveaxis(want[0], 0, axis), *want[1:]]


@both_ops
@any_workspace
@pytest.mark.parametrize("shape", [(60, 1), (60, 2), (60, 3), (90, 7), (9000, 5), (6, 2, 3), (3, 0), (0, 3)], ids=str)
def test_slices(backend, op, shape, least):
    x = few(shape, np.float32, 2) - 2
    x[1::3] = x[::3][: len(x[1::3])] * np.where(x[::3][: len(x[1::3])], 1, -1)  # the same, but for the zeros' signs
    for axis, index in itertools.product(range(x.ndim), [np.int32, np.int64]):
        capacity = x.shape[axis] + 1
        check(backend, op, x, by_slices(op, x, axis, capacity, index), SLICES, axis, capacity, least=least)
    fill = np.array(4, np.float32)
    for capacity, outputs in (2, 1), (0, 26), (70, 7):
        want = by_slices(op, x, 0, capacity, np.int64, fill)
        check(backend, op, scattered(x), want, SLICES, 0, capacity, outputs, fill, True, least)


@both_ops
def test_slices_as_in_pytorch(backend, op):
    torch = pytest.importorskip("torch")
    x = np.repeat(few((2, 30, 2), np.int64, 2) - 2, 2, 1)
    results = getattr(torch, op)(torch.from_numpy(x), return_inverse=True, return_counts=True, dim=1)
    values, inverse, counts = (y.numpy() for y in results)
    check(backend, op, x, [values, counts, None, inverse], SLICES, 1, len(counts), outputs=11)


def test_a_slice_with_a_nan_equals_no_other(backend):
    x = np.float32([[1, np.nan], [1, 2], [1, np.nan], [1, 2], [0, np.nan]])
    check(backend, "unique", x, [x[[4, 1, 0, 2]], np.int64([1, 2, 1, 1])], SLICES, 0, 4, outputs=3)
