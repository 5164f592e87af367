"""What the layout functions add to the plans: any rank, promotion, kinds of array, values and the cache."""

import itertools

import ml_dtypes
import numpy as np
import pytest
import torch

import baracuda as b
import baracuda.call
import baracuda.launch
from baracuda import ElementKind as E

from ..cases.layout import masked, written_at
from ..frameworks import KINDS, on, to_numpy, to_torch
from ..harness import REALS, Placed, assert_same_bits, captured, random_bits
from .arrays import assert_holds, place


@pytest.mark.parametrize("merges", [True, False])
def test_rank_beyond_eight(device, merges):
    x = random_bits((2, 3, 2, 1, 2, 2, 2, 2, 3, 2, 2), np.int16)
    x = x if merges else x.T[::-1]
    tensor, every = Placed(x, device).tensor, tuple(range(x.ndim))
    order, repeats = (3, 9, 0, 7, 5, 10, 2, 8, 1, 6, 4), (2, 1, 2, 2, 1, 2, 2, 2, 1, 2, 2)
    positions, cache = np.array([1, -1, 0])[: x.shape[2]], np.concatenate([x, x], 5)
    for got, want in [
        (b.flip(tensor, every), np.flip(x)),
        (b.roll(tensor, 1, 4), np.roll(x, 1, 4)),
        (b.roll(tensor, (1,) * x.ndim, every), np.roll(x, 1, every)),
        (b.roll(tensor, 5), np.roll(x, 5)),
        (b.permute(tensor, order), x.transpose(order)),
        (b.repeat(tensor, repeats), np.tile(x, repeats)),
        (b.cat([tensor, tensor[..., :1, :], tensor], -2), np.concatenate([x, x[..., :1, :], x], -2)),
        (b.stack([tensor, tensor], 4), np.stack([x, x], 4)),
        (b.cat([tensor, b.cast(tensor, "float32")], 1), np.concatenate([x, x], 1, dtype=np.float32)),
        (b.tril(tensor), masked(x, "tril", 0)),
        (b.full(x.shape, 7, out=Placed(x, device).tensor), np.full_like(x, 7)),
        (b.write_slice(b.zeros_like(tensor), tensor[1:], [0] * x.ndim), np.concatenate([x[1:], 0 * x[1:]])),
        (b.flip(tensor[(slice(1),) * x.ndim], 0), x[(slice(1),) * x.ndim]),
        (
            b.write_slice_at(b.asarray(cache.copy(), device), tensor, b.asarray(positions, device), 5, row_dim=2),
            written_at(cache, x, positions, 2, 5),
        ),
    ]:
        assert_same_bits(got.numpy(), want)


TORCH_DTYPES = torch.bool, torch.uint8, torch.int8, torch.long, torch.half, torch.bfloat16, torch.double, torch.cfloat


def test_cat_and_stack_promote_as_pytorch_does(device):
    for dtypes in [*itertools.product(TORCH_DTYPES, repeat=2), *itertools.combinations(TORCH_DTYPES, 3)]:
        xs = [torch.arange(i, i + 6, device=device).view(2, 3).to(dtype) for i, dtype in enumerate(dtypes)]
        for name in ("cat", "stack"):
            torch.testing.assert_close(getattr(b, name)(xs, 1), getattr(torch, name)(xs, 1), rtol=0, atol=0)


def test_an_empty_vector_goes_with_any_shape_and_counts_in_promotion(device):
    x, empty = torch.arange(6, device=device).view(2, 3), torch.empty(0, device=device)
    for xs, dim in [([empty, x, empty, x], -1), ([x, empty], 0), ([empty, empty], 0)]:
        torch.testing.assert_close(b.cat(xs, dim), torch.cat(xs, dim), rtol=0, atol=0)
    out = torch.empty(4, 3, dtype=torch.float64, device=device)
    assert torch.equal(b.cat([x, x], out=out), torch.cat([x, x]).double())


@pytest.fixture
def bound(monkeypatch):
    """Gives the C symbols that have been bound, each of which is called once per call."""
    bind, symbols = b.launch.Launch.__init__, []
    monkeypatch.setattr(baracuda.call, "_cache", {})
    monkeypatch.setattr(b.launch.Launch, "__init__", lambda *given: symbols.append(given[2]) or bind(*given))
    return symbols


@pytest.mark.parametrize(("dtypes", "calls"), [(["f4"], 1), (["i2", "f4", "u1"], 5)], ids=["alike", "mixed"])
def test_many_inputs_take_few_calls(device, bound, dtypes, calls):
    xs = [random_bits((3, i % 4), "u1", i).astype(dtypes[i % len(dtypes)]) for i in range(1000)]
    got = b.cat([b.asarray(x, device) for x in xs], 1)
    assert len(bound) == calls
    assert_same_bits(got.numpy(), np.concatenate(xs, 1, dtype="f4"))


def test_the_cache_counts_calls_by_their_inputs(monkeypatch):
    monkeypatch.setattr(baracuda.call, "_MAX_ENTRIES", 32)
    for count in range(300, 320):
        assert b.cat([np.ones(1)] * count).tolist() == [1] * count
        assert len(baracuda.call._cache) <= 3


def test_new_values_bind_nothing(device, bound):
    x = b.empty(5, "float64", device)
    for value in (0.0, -0.0, 0.5, np.inf, 1e-310):
        assert_same_bits(b.fill(x, value, out=x).numpy(), np.full(5, value))
    assert bound == ["fill"]


def test_repeated_calls_take_a_shortcut(device, warm):
    x, n = torch.arange(12.0, device=device).view(3, 4), torch.ones(3, 4, device=device).long()
    for call in [
        lambda m: m.stack([x, x, x], 1),
        lambda m: m.cat([x, n, x.T.T]),
        lambda m: m.cat([x, n] * 10),
        lambda m: m.rot90(x),
        lambda m: m.diag(x[0], -1),
        lambda m: m.meshgrid(x[0], x[1], indexing="xy"),
        lambda m: m.full_like(x, 2.5),
        lambda m: m.eye(3, out=torch.empty(3, 3, device=device)),
    ]:
        torch.testing.assert_close(warm(lambda call=call: call(b)), call(torch), rtol=0, atol=0)
    assert b.full_like(x, 3.5).unique().tolist() == [3.5]


@pytest.mark.parametrize("convert", KINDS)
def test_new_arrays_of_each_kind(convert):
    x = convert(np.zeros((4, 3), np.float32)).T
    for got, want in [
        (b.zeros_like(x, dtype="int16"), np.zeros((3, 4), np.int16)),
        (b.ones_like(x), np.ones((3, 4), np.float32)),
        (b.full_like(x, 2j, dtype=np.complex64), np.full((3, 4), 2j, np.complex64)),
        (b.fill(b.empty_like(x, dtype="bool"), 1), np.ones((3, 4), bool)),
    ]:
        assert (type(got), got.device) == (type(x), x.device)
        assert b.asarray(got).strides == (1, 3)
        assert_same_bits(to_numpy(got), want)
    for make, want in [(b.ones, np.ones((3, 4))), (b.eye, np.eye(3, 4)), (b.zeros, np.zeros((3, 4)))]:
        assert make(3, 4, out=x) is x
        assert_same_bits(to_numpy(x), want.astype(np.float32))
    assert b.full_like(x, -3, dtype=E.S4).numpy().tolist() == [0xDD] * 6


def test_the_default_dtypes(device):
    made = [b.full((), value, device=device) for value in (True, 1, 1.0, 1j)]
    made += [b.zeros(device=device), b.ones((2, 1), device=device), b.eye(1, device=device)]
    assert [y.dtype for y in made] == [E.Bool, E.I64, E.F32, E.Complex32, E.F32, E.F32, E.F32]
    assert [y.numpy().tolist() for y in made] == [True, 1, 1, 1j, 0, [[1], [1]], [[1]]]


@pytest.mark.gpu
def test_new_arrays_are_on_the_gpu_and_follow_the_stream():
    stream = b.Stream("cuda")
    y = b.full(5, 3, stream=stream)
    assert (y.device, y.buffer.last_writer.handle) == (stream.device, stream.handle)
    assert y.numpy().tolist() == [3] * 5
    with pytest.raises(b.InvalidProblem, match="out is on cuda:0, but device is 'cpu'"):
        b.zeros(5, device="cpu", out=y)


def test_a_like_form_takes_a_tensor_that_requires_grad():
    assert b.ones_like(torch.zeros(2, requires_grad=True)).tolist() == [1, 1]


@pytest.mark.parametrize("dtype", [*REALS, np.dtype("c8"), np.dtype("c16")], ids=str)
def test_pad_takes_any_value_of_the_dtype(device, dtype):
    values, nothing = random_bits(40, dtype), b.empty(0, dtype, device)
    values.view(np.uint8)[: 2 * dtype.itemsize] = 1 if dtype.kind == "b" else 255  # the largest, or a NaN's payload
    values.view(np.uint8)[dtype.itemsize] -= 1
    for i, value in enumerate(values):
        assert_same_bits(b.pad(nothing, (1, 0), value=value).numpy(), values[i : i + 1])


@pytest.mark.parametrize(
    ("dtype", "values"),
    [
        ("i8", [2**63 - 1, -(2**63), 2**53 + 1]),
        ("u8", [2**64 - 1, 2**63 + 1]),
        ("f4", [0.0, -0.0, np.nan, -np.nan, 1e-45]),
        (ml_dtypes.bfloat16, [-0.0, 1 + 2**-8 + 2**-40]),
        ("c16", [complex(0.0, -0.0), complex(-0.0, 0.0), complex(np.inf, np.nan), 0.1 + 0.2j]),
    ],
    ids=["i8", "u8", "f4", "bf16", "c16"],
)
def test_python_numbers_are_exact(device, dtype, values):
    for value in values:
        want = np.array([value]).astype(dtype)
        assert_same_bits(b.full(1, value, dtype=want.dtype, device=device).numpy(), want)
        assert_same_bits(b.pad(b.empty(0, want.dtype, device), (1, 0), value=value).numpy(), want)


def test_4_bit_numbers_and_conversions(device):
    x = b.zeros(7, dtype=E.S4, device=device)
    x[1:4], x[4] = -8, 7
    x[5:] = on(device, [-2.5, 100])
    assert b.cast(b.pad(x[1:], (1, 0), value=-1), "int8").numpy().tolist() == [-1, -8, -8, -8, 7, -2, 7]
    wide = b.zeros(2, 2, device=device)
    wide[...] = x[3:5]
    assert wide.numpy().tolist() == [[-8, 7]] * 2
    assert b.select_scatter(wide, x[4:1:-2], 1, 0).numpy().tolist() == [[7, 7], [-8, 7]]
    assert b.cast(b.asarray(x[3:6], "cpu"), "int8").numpy().tolist() == [-8, 7, -2]


def test_shifting_by_assignment(device):
    x = on(device, range(5), np.int32)
    x[1:] = x[:-1]
    x[...] = x[None, ::-1]
    assert x.numpy().tolist() == [3, 2, 1, 0, 0]


@pytest.mark.parametrize("dtype", ["i1", "f4"])  # In `place`, the first stands for 4 bits.
def test_the_shuffles_of_a_view(device, dtype):
    x = random_bits((6, 4, 12, 2), dtype).T[:, :, ::-1]
    tensor, theirs = place(x, device, 1).tensor, to_torch(x.copy())
    for name, factor in [("pixel_shuffle", 2), ("pixel_unshuffle", 2), ("channel_shuffle", 3)]:
        assert_holds(getattr(b, name)(tensor, factor), to_numpy(getattr(torch, name)(theirs, factor)))


def test_one_position_for_all_rows(device):
    cache = b.zeros(2, 3, dtype="int32", device=device)
    b.write_slice_at(cache, on(device, [[7], [8]], np.int32), on(device, 1, np.int64), -1)
    assert cache.numpy().tolist() == [[0, 7, 0], [0, 8, 0]]


def test_a_position_past_the_end_is_reported_and_skipped(device):
    cache = Placed(np.zeros((3, 4), np.int32), device)

    def append():
        b.write_slice_at(cache.tensor, on(device, [[7, 8]] * 3, np.int32), on(device, [0, 3, 2], np.int32), 1)
        b.current_stream(device).synchronize()

    with pytest.raises(b.InvalidProblem, match=r"index 3 is out of range.*position"):
        append()
    assert cache.read().tolist() == [[7, 8, 0, 0], [0] * 4, [0, 0, 7, 8]]


@pytest.mark.gpu
@pytest.mark.parametrize("through", ["function", "plan"])
def test_appending_to_a_kv_cache_in_a_graph(through):
    stream, want = b.Stream("cuda"), random_bits((4, 3, 6, 64), np.float16)
    cache, new, positions = b.asarray(want, "cuda"), b.empty((4, 3, 1, 64), "float16"), b.empty(4, "int32")
    plan = b.WriteSliceAtPlan.select(stream, b.WriteSliceAtDescriptor(cache.shape, new.shape, 0, 2, E.F16))

    def append():
        if through == "plan":
            plan.run(stream, None, b.WriteSliceAtArgs(cache, new, positions))
        else:
            b.write_slice_at(cache, new, positions, 2, stream=stream)

    positions[...] = -1
    append()  # This loads the kernel, and writes nothing.
    stream.synchronize()
    with captured(stream) as replay:
        append()
    for step in range(5):
        values, places = random_bits(new.shape, np.float16, step + 1), np.int32([step, step + 1, -1, step - 2])
        new[...], positions[...] = b.asarray(values, "cuda"), b.asarray(places, "cuda")
        replay()
        assert_same_bits(cache.numpy(), written_at(want, values, places, 0, 2))
    positions[...] = 6
    with pytest.raises(b.InvalidProblem, match="index 6 is out of range"):
        replay()
    assert_same_bits(cache.numpy(), want)
