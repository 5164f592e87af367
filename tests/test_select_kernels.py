"""Each of the GPU's ways to select, on both sides of its limits, and each fallback. native/select/rows.cu chooses."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from .cases import kthvalue_case, topk_case
from .hard_data import distributions, misleading, shared_prefixes
from .harness import ONE_PER_KEY_WIDTH, REALS, call, kind, random_bits, with_special_row

pytestmark = pytest.mark.kernels
every_width = pytest.mark.parametrize("dtype", ONE_PER_KEY_WIDTH, ids=str)


def normal(shape, dtype):
    return (np.random.default_rng(shape).standard_normal(shape) * 30).astype(dtype)


@every_width
@pytest.mark.parametrize("row_len", [4, 5, 32, 33, 64, 65, 128, 200, 256, 257, 512, 513, 1024])
def test_short_rows_by_threshold_and_by_sorting(backend, dtype, row_len):
    x, slots = distributions(row_len, dtype), 1 << (row_len - 1).bit_length()
    for k in {1, slots // 16, slots // 16 + 1, slots // 8, slots // 8 + 1, row_len} - {0}:
        backend.check(topk_case(x, k, largest=k % 2), shift=1)


WAYS = {
    "row in a block": (1025, 7),
    "row sorted in a block": (4096, 1025),
    "sample in a block": (16384, 90),
    "sample in the largest block": (16001, 2560),
    "chunks": (16385, 1),
    "chunks, sifted": (70001, 300),
    "too few chunks": (33001, 2000),
    "list": (90001, 2500),
    "compaction": (40001, 5121),
    "division": (12001, 11000),
}


@every_width
@pytest.mark.parametrize(("row_len", "k"), WAYS.values(), ids=WAYS)
def test_topk_on_hard_distributions(backend, dtype, row_len, k):
    backend.check(topk_case(distributions(row_len, dtype), k, largest=row_len % 2), shift=1)


@pytest.mark.parametrize("dtype", ["f4", "i8"])
@pytest.mark.parametrize("row_len", [8192, 8193, 50001])
@pytest.mark.parametrize("k", [160, 161, 2560, 2561, 5120, 5121])
def test_counts_at_the_limits_of_a_block(backend, dtype, row_len, k):
    backend.check(topk_case(normal((2, row_len), dtype), k, index=np.int64, sorted=k != 5121 or row_len == 8193))


@every_width
@pytest.mark.parametrize("row_len", [1025, 8193, 80001])
def test_kthvalue_on_hard_distributions(backend, dtype, row_len):
    x = distributions(row_len, dtype)
    for k in (3, row_len // 2, row_len - 1):
        backend.check(kthvalue_case(x, k), shift=k % 3)


@every_width
def test_lists_long_enough_to_shorten_again(backend, dtype):
    x = distributions(500_001, dtype)[:6]
    backend.check(kthvalue_case(x, 250_000))


@pytest.mark.parametrize("dtype", REALS, ids=str)
@pytest.mark.parametrize("largest", [False, True])
def test_every_dtype_through_the_rough_order(backend, dtype, largest):
    x = with_special_row(random_bits((2, 20001), dtype))
    backend.check(topk_case(x, 200, largest=largest))
    backend.check(topk_case(x[:, :16000].copy(), 200, largest=largest))
    backend.check(kthvalue_case(x, 19990 if largest else 10000))


@pytest.mark.parametrize("dtype", [np.dtype("f4"), np.dtype("u8")], ids=str)
@pytest.mark.parametrize("row_len", [1000, 9001])
def test_keys_that_share_prefixes(backend, dtype, row_len):
    x = shared_prefixes(row_len, dtype)
    backend.check(topk_case(x, 30))
    backend.check(kthvalue_case(x, row_len // 3))


@every_width
@pytest.mark.parametrize(("row_len", "run"), [(16000, 4), (90000, 4), (300_000, 1)])
def test_samples_that_mislead(backend, dtype, row_len, run):
    counts = [2048, 4096] if row_len < 80000 else [max(16384 // dtype.itemsize, 4096)]
    x = misleading(row_len, dtype, counts, run)
    backend.check(kthvalue_case(x, row_len // 2))
    backend.check(topk_case(x, 2500))


@pytest.mark.parametrize("dtype", [np.dtype("f2"), np.dtype("i8")], ids=str)
@pytest.mark.parametrize(("row_len", "k"), [(64, 4), (700, 300), *WAYS.values()], ids=["few", "many", *WAYS])
@pytest.mark.parametrize("sorted", [True, False])
def test_ragged_rows(backend, dtype, row_len, k, sorted):
    lengths = np.array([0, 1, k - 1, k, k + 1, min(3 * k, row_len), row_len // 2, row_len], np.int32)
    x = normal((len(lengths), row_len), dtype)
    backend.check(topk_case(x, k, largest=sorted, lengths=lengths, sorted=sorted), shift=1)


def test_many_rows_take_a_block_each(backend):
    backend.check(kthvalue_case(random_bits((250, 80001), np.uint8), 100))


def test_the_longest_chunks_and_past_them(backend):
    for row_len in (4_000_001, 4_300_001):
        backend.check(topk_case(normal((1, row_len), np.float32), 20))


@given(st.integers(1025, 30000), st.floats(0, 1), st.sampled_from(ONE_PER_KEY_WIDTH), st.integers(0, 7))
def test_any_count_of_any_row(backend, row_len, share, dtype, first_kind):
    x, k = distributions(row_len, dtype)[first_kind::8], int(row_len**share)
    backend.check(topk_case(x, k), shift=k % 5)
    backend.check(kthvalue_case(x, int((row_len - 1) * share)))


def workspace_size(case, shape, dtype, *options):
    """The shape is not allocated."""
    small = case(np.zeros((1, 1), dtype), 1 if case is topk_case else 0)
    descriptor = type(small.descriptor)(*shape, *options, kind(np.zeros(0, dtype)))
    return small.plan.select(None, descriptor).workspace_size()


@given(st.integers(1, 5000), st.floats(10, 31), st.floats(0, 1), st.sampled_from(ONE_PER_KEY_WIDTH))
def test_a_small_count_needs_a_quarter_of_the_input(batch, log_len, share, dtype):
    row_len = int(2**log_len)
    k, bound = max(int(row_len * share / 100), 1), batch * row_len * dtype.itemsize / 4 + 2**20
    assert workspace_size(topk_case, (batch, row_len), dtype, k, True) <= bound
    assert workspace_size(kthvalue_case, (batch, row_len), dtype, row_len // 2) <= bound


@given(st.integers(0, 2**20), st.floats(0, 30), st.lists(st.floats(0, 1), min_size=4, max_size=4))
def test_a_workspace_serves_every_smaller_problem(device, batch, log_len, shares):
    row_len = int(2**log_len)
    k, shorter = int(row_len ** shares[0]), int(row_len ** shares[1])
    smaller = int(batch * shares[2]), shorter, min(int(k * shares[3]), shorter)
    sizes = [call(device, "topk_f32_workspace_size", *problem) for problem in (smaller, (batch, row_len, k))]
    assert sizes[0] <= sizes[1]
