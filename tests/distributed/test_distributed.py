"""baracuda.distributed gives what one process does on the joined shards, and its ranks fail together."""

import re
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
import torch
import torch.distributed as dist

import baracuda as b
import baracuda.distributed

from ..frameworks import to_numpy, to_torch
from ..harness import REALS, assert_same_bits, random_bits, with_special_row
from .ranks import Ranks, call, measured


def group(backend, device, size):
    name = f"{backend}-{device}-{size}"
    marks = [pytest.mark.xdist_group(name), *[pytest.mark.gpu] * (device == "cuda")]
    return pytest.param((backend, device, size), id=name, marks=marks)


@pytest.fixture(
    scope="module",
    params=[group("gloo", "cpu", 2), group("gloo", "cpu", 4), group("nccl", "cuda", 1), group("gloo", "cuda", 2)],
)
def ranks(request, tmp_path_factory):
    ranks = Ranks(*request.param, tmp_path_factory.mktemp("ranks") / "store")
    yield ranks
    ranks.close()


def cuts(ranks, length):
    """Yield ways to shard an axis: evenly, unevenly, with the first shard empty, and with all in one."""
    size = ranks.size
    ways = [
        [length * i // size for i in range(1, size)],
        [min(length, 1 + length * i**2 // 11) for i in range(size - 1)],
        [0, *[length // 3] * (size - 2)][: size - 1],
        [length] * (size - 1),
    ]
    yield from dict.fromkeys(map(tuple, ways))


def shardings(ranks, x, axis=0):
    return [np.split(x, at, axis) for at in cuts(ranks, x.shape[axis])]


def hard(dtype, length=600):
    """Random bits among ties of NaNs of both signs, zeros of both signs and the ends of the range."""
    return np.random.default_rng(1).permutation(with_special_row(random_bits((2, length // 2), dtype)).ravel())


def assert_all_have(outcomes, want):
    for results in outcomes:
        for got, wanted in zip(results, want if isinstance(want, tuple) else [want], strict=True):
            assert_same_bits(got, wanted)


RNG = np.random.default_rng(0)
N = 20_011
SHAPES_OF_DATA = {
    "normal": RNG.standard_normal(N).astype(np.float32),
    "equal": np.ones(N, np.float32),
    "nan": np.full(N, np.nan, np.float32),
    "zeros": RNG.choice([0.0, -0.0], N),
    "rising": np.arange(N),
    "falling": np.arange(N)[::-1].copy(),
    "heavy-tailed": RNG.zipf(1.5, N),
    "sawtooth": np.arange(N) % 78,
    "few": np.array([2, 1, 2]),
    "one": np.array([5.0]),
    "none": np.zeros(0, np.float32),
}
ROWS = SHAPES_OF_DATA | {dtype.name: hard(dtype) for dtype in REALS}


def stable_order(x, descending):
    keys = x if x.dtype.kind in "iub" else x.astype(np.float64)
    return len(x) - 1 - np.argsort(keys[::-1], kind="stable")[::-1] if descending else np.argsort(keys, kind="stable")


@pytest.mark.filterwarnings("ignore:invalid value")
@pytest.mark.parametrize("name", ROWS)
def test_sort_is_stable_and_balanced(ranks, name):
    x = ROWS[name]
    for descending in (False, True):
        order = stable_order(x, descending)
        for shards in shardings(ranks, x):
            values, indices = zip(*ranks.run("sort", shards, descending=descending), strict=True)
            assert_same_bits(np.concatenate(indices), order)
            assert_same_bits(np.concatenate(values), x[order])
            assert max(map(len, values)) <= 1.1 * len(x) / ranks.size + 1


@pytest.mark.filterwarnings("ignore:invalid value")
@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_topk_breaks_ties_by_index(ranks, dtype):
    x = hard(dtype)
    for shards in shardings(ranks, x):
        for k, largest in [(7, True), (250, False)]:
            order = stable_order(x, largest)[:k]
            assert_all_have(ranks.run("topk", shards, k, largest=largest), (x[order], order))


@pytest.mark.parametrize(
    ("shape", "dim", "k"),
    [((3, 50257), -1, 50), ((4, 9, 5), 1, 9), ((9, 2), 0, 1), ((2, 9), 1, 0), ((0, 9), 1, 2), ((2, 0), 1, 0)],
)
def test_topk_along_any_axis(ranks, shape, dim, k):
    x = np.random.default_rng(2).integers(0, 900, shape).astype(np.float32)
    order = np.argsort(-x, dim, kind="stable").take(range(k), dim)
    for shards in shardings(ranks, x, dim):
        assert_all_have(ranks.run("topk", shards, k, dim), (np.take_along_axis(x, order, dim), order))


@pytest.mark.parametrize("name", ROWS)
def test_unique(ranks, name):
    x = ROWS[name]
    values, inverse, counts, index = b.unique(x, True, True, True, return_index=True)
    if x.dtype.kind in "iub" or x.dtype in (np.float32, np.float64):
        theirs = np.unique(x, True, True, True, equal_nan=False)
        assert_all_have([[index, inverse, counts]], theirs[1:])
    for shards in shardings(ranks, x):
        outcomes = ranks.run("unique", shards, True, True, True, return_index=True)
        assert_same_bits(np.concatenate([results.pop(1) for results in outcomes]), inverse)
        assert_all_have(outcomes, (values, counts, index))


@pytest.mark.parametrize("asked", [None, "return_inverse", "return_counts", "return_index"])
def test_unique_gives_only_what_is_asked_for(ranks, asked):
    x, options = np.random.default_rng(3).integers(0, 50, (11, 3, 2)), {asked: True} if asked else {}
    want = np.unique(x, **options)
    for at in cuts(ranks, len(x)):
        for rank, results in enumerate(ranks.run("unique", np.split(x, at), **options)):
            assert_all_have([results], (want[0], np.split(want[1], at)[rank]) if asked == "return_inverse" else want)


def weights_like(x, dtype):
    """Quarters, whose sums are exact in any order."""
    return dtype and (np.random.default_rng(4).integers(1, 40, x.shape) / 4).astype(dtype)


@pytest.mark.parametrize("weights", [None, np.float32, np.float64, np.int16, ml_dtypes.bfloat16])
@pytest.mark.parametrize("options", [{}, {"minlength": 300}, {"size": 20}, {"dim": 1}], ids=str)
def test_bincount(ranks, weights, options):
    x = np.sort(np.random.default_rng(5).integers(0, 90, (3, 200), np.int32))
    w = weights_like(x, weights)
    want = b.bincount(x, w, **options)
    if "dim" not in options:
        theirs = np.bincount(x.ravel(), weights and w.ravel().astype(float), options.get("minlength", 0))
        assert np.array_equal(want, theirs[: options.get("size")])
    for at in cuts(ranks, 200):
        each = weights and {"weights": np.split(w, at, 1)}
        assert_all_have(ranks.run("bincount", np.split(x, at, 1), each=each, **options), want)


SAMPLES = {
    **{name: SHAPES_OF_DATA[name] for name in ("normal", "equal", "zeros", "rising", "heavy-tailed", "one", "none")},
    "on-the-edges": np.linspace(np.float32(0.1), np.float32(0.9), 701),
    "float16": np.linspace(-3, 5, 999).astype(np.float16),
    "bool": np.arange(9) > 5,
    "beyond-doubles": 2**60 + np.arange(0, 70_000, 7) + 1,
}


@pytest.mark.filterwarnings("ignore:Converting input from bool")
@pytest.mark.parametrize("name", SAMPLES)
def test_histogram_takes_its_range_from_all_shards(ranks, name):
    x = SAMPLES[name]
    want = b.histogram(x, 7)
    assert np.array_equal(want.hist, np.histogram(x, 7)[0])
    for shards in shardings(ranks, x):
        assert_all_have(ranks.run("histogram", shards, 7), want)


@pytest.mark.parametrize("weights", [None, np.float16, np.float64, np.uint8])
@pytest.mark.parametrize(
    "options",
    [
        {"bins": 9, "range": (-1, 2)},
        {"bins": 5, "density": True},
        {"bins": [-np.inf, -1, 0.5, 0.5, 3, 3], "density": True},
        {"bins": np.array([-2, 0, 1]), "dim": 0},
        {"bins": 4, "dim": 0, "density": True},
    ],
    ids=["range", "density", "edges", "rows", "density-of-rows"],
)
def test_the_options_of_histogram(ranks, weights, options):
    x = np.random.default_rng(6).standard_normal((300, 2)).astype(np.float32)
    w = weights_like(x, weights)
    want = b.histogram(x, weight=w, **options)
    for at in cuts(ranks, 300):
        each = weights and {"weight": np.split(w, at)}
        for hist, edges in ranks.run("histogram", np.split(x, at), each=each, **options):
            np.testing.assert_array_equal(hist, want.hist, strict=True)
            assert_same_bits(edges, want.bin_edges)


def test_float32_weights_are_rounded_once(ranks):
    shards = [np.zeros(2, np.int64)] * ranks.size
    weights = [np.float32([2**24 if rank == 0 else 0, 1]) for rank in range(ranks.size)]
    assert_all_have(ranks.run("bincount", shards, each={"weights": weights}), np.float32([2**24 + ranks.size]))


def test_nothing_is_counted_in_empty_shards(ranks):
    assert_all_have(ranks.run("bincount", [np.zeros(0, np.int8)] * ranks.size), np.zeros(0, np.int64))


def test_how_much_is_sent(ranks):
    checks, logits = 300 * ranks.size, np.zeros((8, 5000), np.float32)
    for _, total in ranks.run("topk", [logits] * ranks.size, 20, through=measured):
        assert 0 <= total - ranks.size * 8 * 20 * (4 + 8) <= checks
    for shards in shardings(ranks, np.zeros(100_000)):
        for most, _ in ranks.run("sort", shards, through=measured):
            assert most <= 1.1 * 800_000 / ranks.size
    for most, _ in ranks.run("unique", [np.arange(50_000)] * ranks.size, through=measured):
        assert most <= 1.1 * 400_000


def strided(device, name, x, *arguments):
    return call(device, name, to_torch(np.repeat(x, 2), device)[::2], *arguments)


def on_a_busy_stream(device, name, x, *arguments):
    if device == "cpu":
        return call(device, name, x, *arguments)
    source = to_torch(x, device)
    late = torch.zeros_like(source)
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(50_000_000)
        return call(device, name, late.copy_(source), *arguments)


def in_inference_mode(device, *arguments):
    with torch.inference_mode():
        return call(device, *arguments)


@pytest.mark.parametrize("through", [strided, on_a_busy_stream, in_inference_mode])
def test_views_streams_and_modes(ranks, through):
    x = np.random.default_rng(7).integers(0, 99, 5000)
    shards, order = np.array_split(x, ranks.size), stable_order(x, True)[:5]
    assert_all_have(ranks.run("topk", shards, 5, through=through), (x[order], order))
    assert_all_have(ranks.run("unique", shards, through=through), np.unique(x))
    assert_all_have(ranks.run("bincount", shards, through=through), np.bincount(x))
    assert_all_have(ranks.run("histogram", shards, 6, through=through), np.histogram(x, 6))
    assert_same_bits(np.concatenate([y for y, _ in ranks.run("sort", shards, through=through)]), np.sort(x))


def in_the_odd_ranks(device):
    odd, rank = dist.new_group(list(range(1, dist.get_world_size(), 2))), dist.get_rank()
    return to_numpy(baracuda.distributed.unique(torch.arange(rank, 2 * rank, device=device), group=odd)).tolist()


def test_a_group_of_some_ranks(ranks):
    if ranks.size == 1:
        pytest.skip("needs two ranks")
    outcomes = ranks.attempt([(in_the_odd_ranks, (), {})] * ranks.size)
    assert outcomes[1::2] == {2: [[1]], 4: [[1, 3, 4, 5]] * 2}[ranks.size]
    assert all("not in the group" in str(error) for error in outcomes[::2])


def the_example(device):
    page, names = Path(b.__file__).parent.parent / "docs/distributed.md", {"device": device}
    exec(re.search(r"```py\n(.*?)```", page.read_text(), re.DOTALL)[1], names)
    return names["chosen"].tolist()


def test_the_example_in_the_docs(ranks):
    assert ranks.attempt([(the_example, (), {})] * ranks.size) == [[[ranks.size * 1000 - 993]] * 2] * ranks.size


def job(name, *arguments, **options):
    return call, (name, *arguments), options


def topk_of(device, make):
    return baracuda.distributed.topk(MAKE[make](torch.ones(4, device=device)), 1)


MAKE = {
    "grad": torch.Tensor.requires_grad_,
    "sparse": torch.Tensor.to_sparse,
    "meta": lambda x: x.to("meta"),
    "host": torch.Tensor.cpu,
}
F, I = np.ones(4, np.float32), np.arange(4)  # noqa: E741
# What the other ranks do, what the last one does, and what all raise.
BAD = {
    "no-tensor": (job("sort", F), job("sort", [1.0]), b.Unsupported, "is a list"),
    "complex": (job("unique", F), job("unique", F.astype(np.complex64)), b.Unsupported, "complex"),
    "not-flat": (job("sort", F), job("sort", F[None]), b.InvalidProblem, "must be flat"),
    "no-axis": (job("topk", F, 1), job("topk", np.ones((), np.float32), 1), b.InvalidProblem, "no axis"),
    "axis": (job("topk", F, 1), job("topk", F, 1, 3), b.AxisError, "dim"),
    "negative-k": (job("topk", F, 1), job("topk", F, -1), b.InvalidProblem, "k is -1"),
    "large-k": (job("topk", F, 17), job("topk", F, 17), b.InvalidProblem, "k is 17"),
    "grad": (job("topk", F, 1), (topk_of, ["grad"], {}), b.Unsupported, "gradient"),
    "sparse": (job("topk", F, 1), (topk_of, ["sparse"], {}), b.Unsupported, "input"),
    "meta": (job("topk", F, 1), (topk_of, ["meta"], {}), b.Unsupported, "on meta"),
    "negative": (job("bincount", I), job("bincount", I - 2), b.InvalidProblem, "negative value -2"),
    "fault": (job("bincount", I, size=3), job("bincount", I - 1, size=3), b.InvalidProblem, "negative value -1"),
    "weights": (job("bincount", I, F), job("bincount", I, F[:3]), b.InvalidProblem, "shape"),
    "nan": (job("histogram", F), job("histogram", F * np.nan), b.InvalidProblem, "not finite"),
    "edges": (job("histogram", F, I), job("histogram", F, -I), b.InvalidProblem, "must rise"),
    "long-reason": (job("histogram", F), job("histogram", F, range="é" * 900), b.InvalidProblem, "é" * 900),
    "not-ours": (job("sort", F), job("sort", F, descending=I), Exception, "ambiguous"),
}
DISAGREEMENTS = {
    "the function": (job("sort", F), job("topk", F, 1)),
    "dtype": (job("sort", F), job("sort", I)),
    "descending": (job("sort", F), job("sort", F, descending=True)),
    "k": (job("topk", F, 1), job("topk", F, 2)),
    "largest": (job("topk", F, 1), job("topk", F, 1, largest=False)),
    "dim": (job("topk", F.reshape(2, 2), 1), job("topk", F.reshape(2, 2), 1, 0)),
    "the shape less dim": (job("topk", F.reshape(2, 2), 1), job("topk", F[None], 1)),
    "return_counts": (job("unique", F), job("unique", F, return_counts=True)),
    "size": (job("bincount", I), job("bincount", I, size=4)),
    "minlength": (job("bincount", I), job("bincount", I, minlength=9)),
    "the weights' dtype": (job("bincount", I), job("bincount", I, F)),
    "bins": (job("histogram", F, 3), job("histogram", F, I)),
    "range": (job("histogram", F), job("histogram", F, range=(0, 1))),
    "density": (job("histogram", F), job("histogram", F, density=True)),
    "the edges": (job("histogram", F, I), job("histogram", F, I + 1)),
}


def assert_all_raise(ranks, usual, odd, kind, reason):
    for error in ranks.attempt([*[usual] * (ranks.size - 1), odd]):
        assert isinstance(error, kind), repr(error)
        assert reason in str(error)
    assert_all_have(ranks.run("bincount", [I] * ranks.size), np.full(4, ranks.size))


@pytest.mark.parametrize("case", BAD)
def test_bad_input_on_one_rank_raises_on_all_and_leaves_the_group_usable(ranks, case):
    assert_all_raise(ranks, *BAD[case])


@pytest.mark.parametrize("name", DISAGREEMENTS)
def test_ranks_that_disagree_all_raise(ranks, name):
    if ranks.size == 1:
        pytest.skip("needs two ranks")
    assert_all_raise(ranks, *DISAGREEMENTS[name], b.InvalidProblem, f"must agree on {name}, which is")


def in_a_capture(device):
    x, graph = torch.ones(4, device=device), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        x += 1
        with pytest.raises(b.InvalidProblem) as refusal:
            baracuda.distributed.topk(x, 1)
    return refusal.value


def after_a_late_fault(device):
    x, bad = torch.ones(4, device=device), torch.full((1,), -7, device=device)
    torch.cuda._sleep(200_000_000)
    b.bincount(bad, size=1)
    return baracuda.distributed.topk(x, 1)


def test_what_a_gpu_refuses(ranks):
    if ranks.device == "cpu":
        pytest.skip("is about GPU tensors")
    reason = (b.Unsupported, "only cuda") if ranks.backend == "nccl" else (b.InvalidProblem, "agree on device")
    assert_all_raise(ranks, job("topk", F, 1), (topk_of, ["host"], {}), *reason)
    assert_all_raise(ranks, *[(in_a_capture, (), {})] * 2, b.InvalidProblem, "CUDA graph")
    assert_all_raise(ranks, job("topk", F, 1), (after_a_late_fault, (), {}), b.InvalidProblem, "negative value -7")


def test_without_a_group():
    with pytest.raises(b.InvalidProblem, match="init_process_group"):
        baracuda.distributed.sort(torch.ones(1))
