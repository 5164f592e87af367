"""baracuda.torch.enable, on ordinary PyTorch code. tests/opinfo/ runs PyTorch's own samples through it."""

import threading
import warnings

import pytest
import torch
import torch.nn.functional as F

import baracuda
import baracuda.torch
from baracuda.runtime import faults
from baracuda.torch import Calls, enable, switch
from baracuda.torch.overrides import OVERRIDES

NAN, INF = float("nan"), float("inf")


def same(got, want):
    torch.testing.assert_close(got, want, rtol=0, atol=0, equal_nan=True, check_stride=True)


@pytest.fixture(autouse=True)
def _nothing_stays_on():
    yield
    baracuda.torch.disable()


def on(device, **options):
    return enable(cpu=device == "cpu", **options)


def distinct(device, *shape, dtype=torch.float32):
    """With no ties, PyTorch has one answer."""
    count = torch.Size(shape).numel()
    return torch.randperm(count, generator=torch.Generator().manual_seed(0)).view(shape).to(device, dtype)


def taken(enabled):
    return {name for name, calls in enabled.report().items() if calls.baracuda}


def pad(mode, *widths):
    return lambda x: F.pad(x, widths, mode)


# Each override: the least shape that it takes, and a call.
CALLS = {
    "sort.stable": ((3, 5), lambda x: x.sort(descending=True)),
    "topk": ((3, 5), lambda x: x.topk(2, largest=False)),
    "kthvalue": ((3, 5), lambda x: x.kthvalue(2, keepdim=True)),
    "median": ((4, 2**14), torch.median),
    "median.dim": ((4, 2**14), lambda x: x.median(1)),
    "nanmedian": ((4, 2**14), lambda x: x.masked_fill(x < 99, NAN).nanmedian()),
    "nanmedian.dim": ((4, 2**14), lambda x: x.masked_fill(x < 99, NAN).nanmedian(1, True)),
    "_unique2": ((4, 2**14), lambda x: (x // 7).unique(return_inverse=True, return_counts=True)),
    "unique_consecutive": ((4, 2**14), lambda x: (x % 2).unique_consecutive(return_counts=True)),
    "bincount": ((2**20,), lambda x: (x.long() % 77).bincount(minlength=99)),
    "histc": ((2**20,), lambda x: x.histc(37, 1000.1, 900000)),
    "searchsorted.Tensor": ((2**20,), lambda x: torch.searchsorted(torch.arange(9.0).to(x) * 1e5, x, side="right")),
    "bucketize.Tensor": ((2**20,), lambda x: torch.bucketize(x, torch.arange(9.0).to(x) * 1e5, out_int32=True)),
    "isin.Tensor_Tensor": ((2**20,), lambda x: torch.isin(x, x[:9], invert=True)),
    "constant_pad_nd": ((4, 2**20), lambda x: F.pad(x, (1, 2), value=0.1)),
    "reflection_pad1d": ((4, 2**20), pad("reflect", 1, 2)),
    "reflection_pad2d": ((4, 2**10, 2**10), pad("reflect", 1, 2, 3, 0)),
    "reflection_pad3d": ((4, 64, 128, 128), pad("reflect", 1, 2, 3, 0, 0, 1)),
    "replication_pad1d": ((4, 2**20), pad("replicate", 1, 2)),
    "replication_pad2d": ((4, 2**10, 2**10), pad("replicate", 1, 2, 3, 0)),
    "replication_pad3d": ((4, 64, 128, 128), pad("replicate", 1, 2, 3, 0, 0, 1)),
    "clone": ((4, 2**10, 2**10), lambda x: x.mT.contiguous()),
}


@pytest.mark.parametrize("name", OVERRIDES)
def test_each_override_runs_from_its_size_on(device, name):
    shape, call = CALLS[name]
    x = torch.arange(torch.Size(shape).numel(), device=device).mul(7919).remainder(torch.Size(shape).numel())
    x = x.float().view(shape)
    want = call(x)
    with on(device) as enabled:
        same(call(x), want)
    assert enabled.report()[name] == Calls(1, 0)
    if x.numel() > 15:
        with on(device) as enabled:
            call(x[1:])
        assert enabled.report()[name] == Calls(0, 1)


VIEWS = {
    "transposed": lambda x: x.permute(2, 0, 3, 1),
    "sliced": lambda x: x[:, 1:, :, ::2],
    "sliced and transposed": lambda x: x[:, 1:].transpose(0, 3),
    "channels last": lambda x: x.permute(0, 3, 1, 2),
    "one pixel, channels last": lambda x: x.view(-1, 1, 1, 6).permute(0, 3, 1, 2),
    "one channel, channels last": lambda x: x.view(4, 5, -1, 1).permute(0, 3, 1, 2),
    "an odd stride on an axis of 1": lambda x: x[:1, -1:],
    "broadcast": lambda x: x[:1].expand(2, -1, -1, -1),
}


@pytest.mark.parametrize("view", VIEWS)
def test_strides_are_pytorchs(device, view):
    x = VIEWS[view](distinct(device, 3, 4, 5, 6))
    calls = [
        *(lambda dim=dim: x.sort(dim=dim, stable=True) for dim in range(4)),
        lambda: x.topk(1, 1),
        lambda: x.kthvalue(1, 2, True),
        lambda: x.median(3, True),
        lambda: x.unique(return_inverse=True),
        lambda: x.unique_consecutive(return_inverse=True),
        lambda: torch.isin(x, x.flatten()[::2]),
        lambda: F.pad(x, (1, 1)),
        lambda: F.pad(x, (1, 1, 0, 1), "replicate"),
        *(
            lambda order=order: x.clone(memory_format=order)
            for order in (torch.contiguous_format, torch.channels_last, torch.preserve_format)
        ),
    ]
    wanted = [call() for call in calls]
    with on(device, any_size=True) as enabled:
        for call, want in zip(calls, wanted, strict=True):
            same(call(), want)
    assert taken(enabled) >= {"sort.stable", "topk", "kthvalue", "median.dim", "_unique2", "isin.Tensor_Tensor"}


def test_histc_of_more_samples_than_float32_counts(device):
    x = torch.arange(4.0, device=device).repeat(2**22 + 1)
    with on(device) as enabled:
        same(x.histc(3, 0, 3), torch.tensor([1.0, 1, 2], device=device) * (2**22 + 1))
    assert taken(enabled) == {"histc"}


@pytest.mark.parametrize("dtype", [torch.float16, torch.int8, torch.int16, torch.int32, torch.uint8], ids=str)
def test_the_narrow_types(device, dtype):
    x = distinct(device, 4, 5, 6, dtype=dtype)
    names = "sort.stable", "topk", "kthvalue", "median", "median.dim", "_unique2", "clone"
    calls = [CALLS[name][1] for name in names]
    calls += [pad("reflect", 1, 2), pad("replicate", 1, 2, 3, 0), pad("constant", 0, 1), lambda x: torch.isin(x, x[0])]
    calls += [lambda x: torch.bucketize(x, x[0, 0].sort().values)]
    wanted = [call(x) for call in calls]
    with on(device, any_size=True) as enabled:
        same([call(x) for call in calls], wanted)
    assert len(taken(enabled)) == len(calls)


@pytest.mark.skipif(not hasattr(torch.Tensor, "has_names"), reason="this PyTorch has no named tensors")
@pytest.mark.filterwarnings("ignore:Named tensors")
def test_names_are_not_dropped_in_silence(device):
    x = distinct(device, 3, 4).refine_names("a", "b")
    with on(device, any_size=True), pytest.raises(RuntimeError, match="drop names"):
        x.median(1)


def test_ties_go_to_the_lowest_index_and_nan_is_greatest(device):
    x = torch.tensor([2, NAN, -0.0, 2, 0.0, INF, NAN, 2], device=device)
    with on(device):
        assert x.argsort().tolist() == [2, 4, 0, 3, 7, 5, 1, 6]
        assert x.topk(5).indices.tolist() == [1, 6, 5, 0, 3]
        assert x.kthvalue(4).indices.item() == 3


@pytest.mark.parametrize(
    ("dtype", "value"),
    [
        *((torch.float16, value) for value in (1 + 2**-11 + 2**-30, -INF, NAN, 65519, 1e9, True)),
        *((torch.float32, value) for value in (0.1, 1e300, 2**24 + 1)),
        *((torch.uint8, value) for value in (-1, 255.5, 256, 1.9, -0.5, NAN)),
        *((torch.int32, value) for value in (2**31, -1.9, INF, 2**31 - 0.5)),
        (torch.int64, 2**63 - 1),
    ],
    ids=str,
)
def test_a_pads_value_is_converted_as_by_pytorch(device, dtype, value):
    def outcome():
        try:
            return str(torch.constant_pad_nd(torch.ones(2, dtype=dtype, device=device), (1, 0), value).tolist())
        except RuntimeError as error:
            return str(error)

    want = outcome()
    with on(device, any_size=True):
        assert outcome() == want


BAD = {
    "a negative value": lambda x: (x.long() - 1).bincount(),
    "samples that are not finite": lambda x: (x / 0).histc(),
    "an infinite range": lambda x: x.histc(4, 0, INF),
    "a falling range": lambda x: x.histc(4, 2, 1),
    "no bins": lambda x: x.histc(0, 1, 2),
    "a sorter out of range": lambda x: torch.searchsorted(x, x[:1], sorter=x.long() * 2),
    "both sides": lambda x: torch.searchsorted(x, x, side="left", right=True),
    "k": lambda x: x.topk(9),
    "dim": lambda x: x.sort(3),
    "a wide reflection": lambda x: F.pad(x[None], (8, 0), "reflect"),
    "too many widths": lambda x: F.pad(x, (1, 1, 1, 1)),
    "complex numbers": lambda x: x.cfloat().topk(1),
    "a format of another rank": lambda x: x.view(2, 4).T.clone(memory_format=torch.channels_last),
}


@pytest.mark.parametrize("name", BAD)
def test_errors_are_pytorchs_and_come_at_once(device, name):
    x = distinct(device, 8)
    with pytest.raises((RuntimeError, IndexError, TypeError)) as want:
        BAD[name](x)
    with on(device, any_size=True), pytest.raises(want.type) as got:
        BAD[name](x)
    assert (got.type, str(got.value).splitlines()[0]) == (want.type, str(want.value).splitlines()[0])
    baracuda.Stream.wrap(torch.cuda.current_stream()).synchronize() if device == "cuda" else faults.check()


def test_an_earlier_calls_bad_data_is_not_swallowed(device):
    x = distinct(device, 8)
    with on(device):
        faults.word[0] = -5 << 8 | 1
        with pytest.raises(baracuda.InvalidProblem, match=r"An earlier call.*-5"):
            x.topk(2)
        assert x.topk(1).values.item() == 7


@pytest.mark.parametrize("error", [torch.OutOfMemoryError, baracuda.OutOfMemory, baracuda.DriverError])
def test_pytorch_takes_over_if_we_cannot_run(monkeypatch, error):
    def fail(*_):
        raise error("no")

    monkeypatch.setitem(OVERRIDES, "topk", OVERRIDES["topk"]._replace(run=fail))
    monkeypatch.setattr(switch, "_unusable", set())
    with warnings.catch_warnings(record=True) as seen, enable(cpu=True) as enabled:
        warnings.simplefilter("always")
        assert [torch.arange(4).topk(1).values.item() for _ in range(2)] == [3, 3]
    assert enabled.report() == {"topk": Calls(0, 2)}
    assert len(seen) == (error is baracuda.DriverError)


def test_views_with_hidden_bits_go_to_pytorch(device):
    z = torch.complex(distinct(device, 4, 3), distinct(device, 4, 3))
    with on(device, any_size=True):
        same(z.conj().imag.T.contiguous(), -z.imag.T.contiguous())
        same(z.conj().imag.sort().values, -z.imag.sort(descending=True).values)
        assert not torch._efficientzerotensor((4, 3), device=device).T.contiguous().any()


def model(x):
    y = F.pad(x.mT.contiguous(), (1, 2), "reflect").cumsum(-1).sin()
    return y.sort().values.cumsum(-1).topk(3).values.square().sum() + x.median() + F.pad(x, (1, 1)).kthvalue(4)[0].sum()


MODEL = {"clone", "reflection_pad1d", "sort.stable", "topk", "median", "constant_pad_nd", "kthvalue"}


def gradients(function, x):
    x = x.clone().requires_grad_()
    (first,) = torch.autograd.grad(function(x), x, create_graph=True)
    return first, torch.autograd.grad(first.square().sum(), x)


def in_inference_mode(x):
    with torch.inference_mode():
        assert x.topk(1).values.is_inference()
        return model(x), model(x + 1)


def in_autocast(x):
    with torch.autocast(x.device.type, torch.bfloat16):
        return model(x)


def in_a_dispatch_mode(x):
    from torch.utils.flop_counter import FlopCounterMode

    with FlopCounterMode(display=False):
        return model(x)


class Subclass(torch.Tensor):
    pass


USES = {
    "two derivatives": lambda x: gradients(model, x),
    "inference mode": in_inference_mode,
    "autocast": in_autocast,
    "a dispatch mode": in_a_dispatch_mode,
    "a subclass": lambda x: model(x.as_subclass(Subclass)).as_subclass(torch.Tensor),
    "a parameter": lambda x: model(torch.nn.Parameter(x)),
    "vmap": lambda x: (model(x), torch.vmap(model)(torch.stack([x, -x]))),
    "func.grad": torch.func.grad(model),
    "forward mode": lambda x: (model(x), torch.func.jvp(model, (x,), (x.cos(),))),
}


@pytest.mark.parametrize("use", USES)
@pytest.mark.filterwarnings("ignore:There is a performance drop", "ignore:.*torch.jit.script")
def test_pytorchs_features_still_work(device, use):
    x = distinct(device, 6, 7, dtype=torch.float64) + 1
    want = USES[use](x)
    with on(device, any_size=True) as enabled:
        torch.testing.assert_close(USES[use](x), want)
    assert taken(enabled) >= MODEL


def test_results_may_be_changed_in_place(device):
    x = distinct(device, 2, 3, 4, 5).requires_grad_()
    with on(device, any_size=True):
        results = [x.contiguous(memory_format=torch.channels_last), x.mT.sort().values, x.detach().unique()]
    assert not any(y._is_view() for y in results)
    sum(y.mul_(2).sum() for y in results).backward()
    assert (x.grad == 4).all()


@pytest.mark.xdist_group("opinfo")  # which has imported the compiler
@pytest.mark.parametrize("fullgraph", [True, False])
def test_compiled_code(device, fullgraph):
    @torch.compiler.disable(recursive=False)
    def eager_between_graphs(x):
        return x.topk(5).values

    def function(x):
        return model(x) + (0 if fullgraph else eager_between_graphs(x).sum())

    graphs = []

    def backend(graph, inputs):
        graphs.append(graph)
        return torch._dynamo.lookup_backend("aot_eager")(graph, inputs)

    x = (distinct(device, 6, 7, dtype=torch.float64) + 1).requires_grad_()
    want = function(x)
    torch.compiler.reset()
    with on(device, any_size=True) as enabled:
        got = torch.compile(function, backend=backend, fullgraph=fullgraph)(x)
        torch.testing.assert_close((got, torch.autograd.grad(got, x)), (want, torch.autograd.grad(want, x)))
    assert taken(enabled) >= {"sort.stable", "topk", "kthvalue"}
    assert not any("baracuda" in graph.print_readable(False) for graph in graphs)
    assert enabled.report()["topk"] == Calls(1 if fullgraph else 2, 0)
    torch.compiler.reset()  # PyTorch's own kernels are back for the compiler too.
    torch.testing.assert_close(torch.compile(function, backend=backend, fullgraph=fullgraph)(x), want)


@pytest.mark.gpu
def test_a_cuda_graph_follows_its_input():
    x, other = distinct("cuda", 6, 7, dtype=torch.float64) + 1, -distinct("cuda", 7, 6).T - 1
    want, graph = model(other.double().contiguous()), torch.cuda.CUDAGraph()
    with enable(any_size=True):
        model(x)
        with enable() as enabled, torch.cuda.graph(graph):
            got = model(x)
    assert taken(enabled) >= MODEL
    x.copy_(other)
    graph.replay()
    torch.testing.assert_close(got, want)


def test_deterministic_mode_keeps_its_alerts(device):
    x = distinct(device, 8)
    torch.use_deterministic_algorithms(True, warn_only=True)
    try:
        with on(device, any_size=True) as enabled, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            x.sort(), x.median(0), x.histc(4, 0, 8)
    finally:
        torch.use_deterministic_algorithms(False)
    assert taken(enabled) == {"sort.stable"}


def test_the_cpu_is_left_alone_unless_it_is_asked_for():
    with enable(any_size=True) as enabled:
        torch.arange(4).topk(1)
    assert enabled.report() == {}


def test_switches_nest_and_end_in_any_order():
    def registered():
        return [torch._C._dispatch_dump_table(f"aten::{name}") for name in OVERRIDES]

    x, before = torch.arange(4), registered()
    outer = enable(cpu=True)
    with enable(any_size=True) as inner:
        x.median()
    x.median()
    assert (outer.report()["median"], inner.report()) == (Calls(1, 1), {"median": Calls(1, 0)})
    with pytest.raises(ZeroDivisionError), enable(cpu=True) as last:  # noqa: PT012
        outer.disable()
        x.topk(1 // len(x.topk(0).values))
    x.topk(1)
    assert last.report() == {"topk": Calls(0, 1)}
    assert registered() == before
    enable(cpu=True), enable(cpu=True)
    assert registered() != before
    baracuda.torch.disable()
    assert registered() == before
    with pytest.raises(RuntimeError, match="has been disabled"), last:
        pass


def test_it_holds_on_every_thread(device):
    x, results = distinct(device, 4, 300), []
    want = x.topk(7)
    threads = [threading.Thread(target=lambda: results.extend([x.topk(7) for _ in range(50)])) for _ in range(4)]
    with on(device) as enabled:
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    assert enabled.report() == {"topk": Calls(200, 0)}
    same(results, [want] * 200)
