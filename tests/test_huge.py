"""Past 2^31 and 2^32 elements, where a 32-bit offset would wrap. PyTorch does the checking, on the device."""

import numpy as np
import pytest
import torch

import baracuda as b

from .cases import BATCH_SAMPLES
from .frameworks import to_torch

pytestmark = [pytest.mark.huge, pytest.mark.gpu, pytest.mark.xdist_group("huge")]


@pytest.fixture(autouse=True)
def _room():
    torch.cuda.empty_cache()
    if torch.cuda.mem_get_info()[0] < 60 * 2**30:
        pytest.skip("needs 60 GB of free GPU memory")
    yield
    torch.cuda.empty_cache()


def all_equal(x, want):
    """Compare with an array that broadcasts along the first axis, a part at a time."""
    return all(bool((part == want).all()) for part in x.chunk(32))


@pytest.mark.parametrize("name", BATCH_SAMPLES)
def test_a_batch_of_more_than_2_to_the_31_elements(name):
    case = BATCH_SAMPLES[name](np.uint8)
    copies = 2**31 // max(x.size for x in case.inputs) + 999
    inputs = []
    for x in case.inputs:
        small = to_torch(x, "cuda")
        span = small.untyped_storage().nbytes()
        stacked = torch.empty_strided((copies, *small.shape), (span, *small.stride()), dtype=small.dtype, device="cuda")
        inputs.append(stacked.copy_(small))
    for result, want in zip(case.function(*inputs), case.expected, strict=True):
        assert result.shape == (copies, *want.shape)
        assert all_equal(result, to_torch(want.copy(), "cuda"))


@pytest.mark.parametrize("length", [2**31 + 9, 2**32 + 9])
def test_copies_along_one_very_long_axis(length):
    x = torch.randint(0, 256, (length,), dtype=torch.uint8, device="cuda")
    y = b.pad(x, (3, 2), "reflect")
    assert torch.equal(y[3:-2], x)
    assert y[:3].tolist() + y[-2:].tolist() == x[[3, 2, 1, -2, -3]].tolist()
    assert torch.equal(b.contiguous(x[1::2]), x[1::2])
    matrix = x[: 65521 * (length // 65521)].view(65521, -1)
    assert torch.equal(b.contiguous(matrix.T), matrix.T)
    nibbles = b.Tensor(b.asarray(x).buffer, (length,), b.ElementKind.U4, (2,))
    low_halves = torch.from_dlpack(b.asarray(b.contiguous(nibbles).buffer))
    assert torch.equal(low_halves[:-1], x[:-1:2] & 15 | x[1::2] << 4)
    del nibbles, low_halves
    b.release_memory()


def test_ranges_sums_and_repeats_along_one_very_long_axis():
    length = 2**31 + 9
    numbers = torch.empty(length + 5, dtype=torch.uint8, device="cuda")
    b.arange(0, 7 * len(numbers), 7, out=numbers)
    assert all_equal(numbers[: 2**31].view(-1, 256), torch.arange(0, 7 * 256, 7, device="cuda").to(torch.uint8))
    assert numbers[-14:].tolist() == list(range(0, 7 * 14, 7))
    dy, dx = numbers.half(), torch.empty(length, dtype=torch.float16, device="cuda")
    descriptor = b.PadBackwardDescriptor(b.PadMode.Circular, (length,), (3,), (2,), b.ElementKind.F16)
    b.PadBackwardPlan.select(None, descriptor).run(None, None, b.PadBackwardArgs(dy, dx))
    assert torch.equal(dx[2:-3], dy[5:-5])
    assert torch.equal(torch.cat([dx[:2], dx[-3:]]), torch.cat([dy[3:5] + dy[-2:], dy[-5:-2] + dy[:3]]))
    y = b.repeat_interleave(numbers[1:4], torch.tensor([1, 2**32, 2], device="cuda"))
    assert (len(y), y[0].item(), y[-2:].tolist()) == (2**32 + 3, 7, [21, 21])
    assert all_equal(y[1:-2], 14)


def test_one_row_of_more_than_2_to_the_31_elements():
    length = 2**31 + 9
    x = torch.ones(length, dtype=torch.uint8, device="cuda")
    x[0], x[-1] = 2, 0
    values, indices = b.sort(x)
    assert values[[0, -1]].tolist() == [0, 2]
    assert indices[[0, -1]].tolist() == [length - 1, 0]
    assert all_equal(values[1:-1], 1)
    for start in range(1, length - 1, 2**28):
        end = min(start + 2**28, length - 1)
        assert torch.equal(indices[start:end], torch.arange(start, end, device="cuda"))


def test_dividing_one_row_of_more_than_2_to_the_31_elements():
    length, factor, middle = 2**31 + 9, 1_000_003, 2**30  # The factor is coprime to the length, and so permutes.
    x = torch.empty(length, dtype=torch.int32, device="cuda")
    parts = [slice(start, min(start + 2**26, length)) for start in range(0, length, 2**26)]
    for part in parts:
        x[part] = torch.arange(part.start, part.stop, device="cuda") * factor % length - middle
    values = b.sort_values(x)
    for part in parts:
        assert bool((values[part] == torch.arange(part.start, part.stop, device="cuda") - middle).all())
    del values
    top = b.topk(x, 100_000)
    assert top.values.tolist() == list(range(length - 1 - middle, length - 100_001 - middle, -1))
    assert torch.equal(x[top.indices], top.values)


def test_selecting_from_one_row_of_more_than_2_to_the_31_elements():
    length = 2**31 + 9
    x = torch.ones(length, dtype=torch.float16, device="cuda")
    x[0], x[-3], x[-2], x[-1] = 0, 3, torch.nan, -1
    assert b.topk(x, 3).indices.tolist() == [length - 2, length - 3, 1]
    assert b.kthvalue(x, length - 2).indices.item() == length - 4
    assert b.median(x, 0).indices.item() == length - 2
    assert b.nanmedian(x, 0).indices.item() == (length - 2) // 2 - 1
    assert b.nanquantile(x, [0, 0.5, 1]).tolist() == [-1, 1, 3]


@pytest.mark.parametrize(("batch", "row_len"), [(1, 2**31 + 9), (2**21 + 9, 1025)])
def test_a_gradient_of_more_than_2_to_the_31_elements(batch, row_len):
    dx = torch.ones(batch, row_len, dtype=torch.float16, device="cuda")
    indices = torch.full((batch,), row_len - 2, device="cuda")
    descriptor = b.KthvalueBackwardDescriptor(batch, row_len, b.ElementKind.F16, b.ElementKind.I64)
    b.KthvalueBackwardPlan.select(None, descriptor).run(None, None, b.KthvalueBackwardArgs(dx[:, 0] * 3, indices, dx))
    assert all_equal(dx[:, -2], 3)
    dx[:, -2] = 0
    assert all_equal(dx.view(-1), 0)


@pytest.mark.parametrize("length", [2**31 + 9, 2**32 + 9])
def test_counts_past_2_to_the_31(length):
    x = torch.ones(length, dtype=torch.uint8, device="cuda")
    x[0], x[-1] = 0, 2
    want = [1, length - 2, 1]
    for counts in (b.bincount(x), b.histc(x, 3), b.histogram(x, 3).hist, b.histogramdd(x[:, None], 3).hist):
        assert counts.tolist() == want
    assert b.bincount(x, x).tolist() == [0, length - 2, 2]
    runs = b.unique_consecutive(x, return_counts=True, return_index=True, size=3)
    assert [y.tolist() for y in runs] == [[0, 1, 2], want, [0, 1, length - 1]]
    assert b.searchsorted(x, x[[0, 1, -1]], right=True).tolist() == [1, length - 1, length]


def test_unique_of_more_than_2_to_the_31_elements():
    length = 2**31 + 9
    x = torch.ones(length, dtype=torch.uint8, device="cuda")
    x[0], x[-1] = 2, 0
    assert [y.tolist() for y in b.unique(x, return_counts=True)] == [[0, 1, 2], [1, length - 2, 1]]
    torch.cuda.empty_cache()
    _, inverse = b.unique_consecutive(x, return_inverse=True, size=3)
    assert inverse[[0, -1]].tolist() == [0, 2]
    assert all_equal(inverse[1:-1], 1)


@pytest.mark.parametrize("name", ["Unique", "UniqueConsecutive"])
def test_the_runs_of_a_batch_of_more_than_2_to_the_31_elements(name):
    batch = 2**31 // 1001 + 999
    x = (torch.arange(1001, device="cuda") // 500).to(torch.uint8).repeat(batch, 1)
    values, counts, counter = (
        x.new_empty(batch, 3),
        x.new_empty(batch, 3, dtype=torch.int32),
        x.new_empty(batch, dtype=torch.int32),
    )
    if name == "Unique":
        plan = b.UniquePlan(b.UniqueDescriptor(batch, 1001, 3, b.ElementKind.U8))
        args = b.UniqueArgs(x, None, None, values, counts, counter)
    else:
        plan = b.UniqueConsecutivePlan(b.UniqueConsecutiveDescriptor(batch, 1001, 3, True, b.ElementKind.U8))
        args = b.UniqueConsecutiveArgs(x, values, counts, counter)
    plan.run(None, b.Workspace(x.new_empty(plan.preferred_workspace_size(args))), args)
    assert all_equal(values, values.new_tensor([0, 1, 2]))
    assert all_equal(counts, counts.new_tensor([500, 500, 1]))
    assert all_equal(counter, 3)
