"""The backwards' kernels, on both sides of each threshold in native/sort/scatter.cu."""

import ml_dtypes
import numpy as np
import pytest

from .cases import backward_case
from .harness import random_bits

pytestmark = pytest.mark.kernels

MIN_SPAN_BYTES, MAX_SPAN_BYTES, SPAN_BYTES_PER_ENTRY = 16384, 98304, 16
FEW_ENTRIES, WANTED_BLOCKS, MAX_BYTES_READ_PER_ENTRY = 4096, 128, 48

ONE_PER_WIDTH = [np.dtype(t) for t in (ml_dtypes.float8_e4m3fn, np.float16, np.float32, np.float64)]
every_width = pytest.mark.parametrize("dtype", ONE_PER_WIDTH, ids=str)
both_indices = pytest.mark.parametrize("index", [np.int32, np.int64])
at_and_past = pytest.mark.parametrize("past", [0, 1])


def scatter(batch, count, row_len, dtype=np.float32, index=np.int32):
    """Random columns, of which the first row's always include its last."""
    rng = np.random.default_rng(row_len)
    indices = np.array([rng.choice(row_len, count, replace=False) for _ in range(batch)], index)
    if count and row_len - 1 not in indices[0]:
        indices[0, -1] = row_len - 1
    return backward_case(random_bits((batch, count), dtype), indices, row_len)


@every_width
@both_indices
@pytest.mark.parametrize(("count", "row_len"), [(1, 1), (3, 3), (0, 7), (1, 33), (513, 700), (1000, 1000)])
def test_blocks_of_many_rows(backend, dtype, index, count, row_len):
    batch = 2 * MIN_SPAN_BYTES // (row_len * dtype.itemsize) + 3
    backend.check(scatter(batch, count, row_len, dtype, index), shift=1, out_shift=row_len % 4)


@every_width
@pytest.mark.parametrize("row_len", [1, 15, 16, 17, 50])
def test_spans_that_start_and_end_anywhere_in_a_vector(backend, dtype, row_len):
    for out_shift in range(16 // dtype.itemsize):
        backend.check(scatter(1, (row_len + 1) // 2, row_len, dtype), out_shift=out_shift)


@every_width
@at_and_past
@pytest.mark.parametrize("spans", [0.5, 1, 3])
@pytest.mark.parametrize("count", [5, 1024, 1025, 3072, 3073, FEW_ENTRIES])
def test_rows_that_fill_their_spans(backend, dtype, past, spans, count):
    span = max(MIN_SPAN_BYTES, count * SPAN_BYTES_PER_ENTRY) // dtype.itemsize
    backend.check(scatter(3, count, int(spans * span) + past, dtype), out_shift=past)


@every_width
@both_indices
@pytest.mark.parametrize("count", [FEW_ENTRIES, FEW_ENTRIES + 1, 5 * 1024, 20_001])
def test_few_long_rows(backend, dtype, index, count):
    backend.check(scatter(3, count, count, dtype, index), shift=3, out_shift=1)


@every_width
@pytest.mark.parametrize("batch", [WANTED_BLOCKS - 1, WANTED_BLOCKS])
def test_enough_long_rows_to_fill_the_gpu(backend, dtype, batch):
    backend.check(scatter(batch, FEW_ENTRIES + 1, FEW_ENTRIES + 1, dtype))


@at_and_past
def test_whole_sorted_rows_in_the_largest_span(backend, past):
    row_len = MAX_SPAN_BYTES // 8 + past
    backend.check(scatter(WANTED_BLOCKS, row_len, row_len, np.float64), out_shift=1)


@both_indices
@at_and_past
def test_rows_of_as_many_pieces_as_pay(backend, index, past):
    pieces = MAX_BYTES_READ_PER_ENTRY // (4 + np.dtype(index).itemsize)
    row_len = pieces * MAX_SPAN_BYTES // 4 + past
    backend.check(scatter(-(-WANTED_BLOCKS // pieces), 9000, row_len, index=index), out_shift=3)


@both_indices
@pytest.mark.parametrize(("count", "row_len"), [(20, 20), (50, 30_000), (9000, 9000)], ids=["rows", "pieces", "direct"])
def test_indices_outside_the_row_are_skipped(backend, index, count, row_len):
    limits = np.iinfo(index)
    outside = [-1, -row_len, row_len, row_len + 1, limits.min, limits.max]
    if index is np.int64:  # Their low halves name a column that nothing else does.
        outside += [2**32 + 2, 2 - 2**32]
    indices = np.tile(np.arange(count, dtype=index), (4, 1))
    indices[:, : len(outside)] = outside
    backend.check(backward_case(random_bits(indices.shape, np.float32), indices, row_len))


@pytest.mark.parametrize(("batch", "row_len"), [(5, 2**20 + 1), (1, 3 * 2**20), (2, 3 * 2**20 + 1)])
def test_windows_of_several_rows_and_of_part_of_one(backend, batch, row_len):
    backend.check(scatter(batch, row_len // 32, row_len, np.float64), out_shift=1)
