"""The operators in programs: compiled, exported, captured and under autocast."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch._dynamo.testing import CompileCounterWithBackend
from torch.fx.experimental.proxy_tensor import make_fx

import baracuda as b
import baracuda.torch
from baracuda.routing import AUTOCAST

from .samples import SAMPLES, flat


@pytest.fixture(autouse=True)
def _fresh_compiler():
    torch.compiler.reset()


def ours(x, w):
    y = b.swiglu(b.pad(b.mul(x, w), (1, 1), "reflect"))
    top = b.topk(b.cat([y, b.gelu(x, "tanh")], -1), 3).values
    return b.add(b.sort(top, 0).values, b.clamp(b.flip(top, 0), -0.5, 0.5), alpha=2)


def theirs(x, w):
    value, gate = F.pad(x * w, (1, 1), "reflect").chunk(2, -1)
    top = torch.cat([value * F.silu(gate), F.gelu(x, approximate="tanh")], -1).topk(3).values
    return top.sort(0).values + 2 * top.flip(0).clamp(-0.5, 0.5)


def leaves(device, rows=5, columns=8):
    generator = torch.Generator().manual_seed(rows)
    shapes = (rows, columns), (columns,)
    return [
        torch.randn(shape, generator=generator, dtype=torch.float64).to(device).requires_grad_() for shape in shapes
    ]


def with_gradients(function, inputs):
    y = function(*inputs)
    return y.detach(), *torch.autograd.grad(y.square().sum(), inputs)


def test_a_compiled_model_serves_every_size(device):
    counter = CompileCounterWithBackend("aot_eager")
    compiled = torch.compile(ours, backend=counter, fullgraph=True, dynamic=True)
    for size in (5, 8), (7, 12), (9, 20):
        x, w = leaves(device, *size)
        inputs = x.detach().T.contiguous().T.requires_grad_(), w
        torch.testing.assert_close(with_gradients(compiled, inputs), with_gradients(theirs, inputs))
    assert counter.frame_count == 1


def test_inductor_holds_the_fakes_to_their_strides(device):
    x, w = leaves(device)
    x = x.detach().T.contiguous().T
    with torch.no_grad():
        torch.testing.assert_close(torch.compile(ours, fullgraph=True)(x, w), theirs(x, w))


def test_every_function_is_traced_whole():
    samples = {sample.name: sample for sample in SAMPLES if sample.name != "empty_like"}
    tensors, calls = zip(*(sample.make("cpu", grad=False) for sample in samples.values()), strict=True)

    def everything(tensors):
        return [call(*given) for call, given in zip(calls, tensors, strict=True)]

    with torch._dynamo.config.patch(capture_dynamic_output_shape_ops=True):
        got = torch.compile(everything, backend="eager", fullgraph=True)(tensors)
    want = everything(tensors)
    assert [*map(type, got)] == [*map(type, want)]
    torch.testing.assert_close(flat(got), flat(want), rtol=0, atol=0)


def test_compiling_needs_no_import_of_ours():
    """One function is loaded before PyTorch, and one in the middle of the trace."""
    program = """from baracuda import sort
import baracuda, torch
whole = torch.compile(backend="eager", fullgraph=True)
print(whole(lambda x: baracuda.neg(sort(x).values))(torch.tensor([2, 1])).tolist())
print(whole(sort)(torch.ones(1)).indices.item())"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True, cwd=Path(b.__file__).parents[1])
    assert output == "[-1, -2]\n0\n"


def test_a_size_that_depends_on_the_data(device):
    def distinct(x):
        values, counts = b.unique(x, return_counts=True)
        return b.sort(b.mul(values, counts), descending=True).values, b.bincount(x)

    with torch._dynamo.config.patch(capture_dynamic_output_shape_ops=True):
        compiled = torch.compile(distinct, backend="aot_eager", fullgraph=True)
        assert [y.tolist() for y in compiled(torch.tensor([3, 1, 3], device=device))] == [[6, 1], [0, 1, 0, 2]]
        assert [y.tolist() for y in compiled(torch.tensor([0, 1, 2], device=device))] == [[2, 1, 0], [1, 1, 1]]


def test_compiled_writes(device):
    def step(cache, x, positions, out):
        b.write_slice_at(cache, b.relu(x, inplace=True), positions, 1)
        return b.neg(cache, out=out)

    cache, out = torch.zeros(2, 2, 3, device=device).unbind()
    x, positions = torch.tensor([[-1.0], [2.0]], device=device), torch.tensor([0, 2], device=device)
    torch.compile(step, backend="aot_eager", fullgraph=True)(cache.clone(), x, positions, out := out.clone())
    assert (x.tolist(), out.tolist()) == ([[0], [2]], [[0, 0, 0], [0, 0, -2]])
    torch.compile(step, backend="aot_eager", fullgraph=True)(cache := cache.clone(), x, positions, out)
    assert cache.tolist() == [[0, 0, 0], [0, 0, 2]]


@pytest.mark.parametrize("mode", [torch.enable_grad, torch.inference_mode])
def test_a_graph_break_does_not_lead_the_compiler_into_a_kernel(mode):
    graphs = []
    compiled = torch.compile(lambda x: b.neg(b.unique(x)), backend=lambda graph, _: graphs.append(graph) or graph)
    with mode():
        assert compiled(torch.tensor([1, 1, 2])).tolist() == [-1, -2]
    calls = {node.target for graph in graphs for node in graph.graph.nodes if node.op.startswith("call")}
    assert calls == {torch.ops.baracuda.neg.default}


def test_other_arrays_stay_out_of_the_graph():
    compiled = torch.compile(lambda x, y: (x + 1, b.neg(y)), backend="eager")
    assert [y.tolist() for y in compiled(torch.ones(1), np.ones(1))] == [[2], [-1]]


def test_export():
    class Model(torch.nn.Module):
        def forward(self, x, w):
            return ours(x, w)

    inputs = tuple(x.detach() for x in leaves("cpu"))
    exported = torch.export.export(Model(), inputs, strict=False)
    assert torch.ops.baracuda.topk.default in {node.target for node in exported.graph.nodes}
    torch.testing.assert_close(exported.module()(*inputs), theirs(*inputs))


@pytest.mark.filterwarnings("ignore:.*torch.jit.trace")
@pytest.mark.parametrize("tracer", ["make_fx", *["jit"] * hasattr(torch.jit, "trace")])
def test_a_trace_on_real_tensors_records_no_result_as_a_constant(device, tracer):
    def function(x, w):
        return ours(x, w), b.neg(x, out=torch.empty_like(x))

    x, w = (leaf.detach() for leaf in leaves(device))
    for _ in range(70):  # so that the calls have their shortcuts
        function(x, w)
    traced = make_fx(function)(x, w) if tracer == "make_fx" else torch.jit.trace(function, (x, w), check_trace=False)
    torch.testing.assert_close(traced(1 - x, w), (theirs(1 - x, w), x - 1))


@pytest.mark.gpu
def test_forward_and_backward_in_a_cuda_graph():
    inputs, graph, side = leaves("cuda"), torch.cuda.CUDAGraph(), torch.cuda.Stream()
    side.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side):
        with_gradients(ours, inputs)
    torch.cuda.current_stream().wait_stream(side)
    with torch.cuda.graph(graph):
        results = with_gradients(ours, inputs)
    with torch.no_grad():
        for x in inputs:
            x.mul_(-0.7)
    graph.replay()
    torch.testing.assert_close(results, with_gradients(theirs, inputs))


@pytest.mark.gpu
def test_the_cuda_graphs_of_the_compiler():
    compiled = torch.compile(ours, mode="reduce-overhead", fullgraph=True)
    x, w = (x.detach() for x in leaves("cuda"))
    for scale in range(1, 5):
        torch.testing.assert_close(compiled(x * scale, w), theirs(x * scale, w))


@pytest.mark.parametrize("grad", [False, True])
@pytest.mark.parametrize("name", [*sorted(AUTOCAST), "sin", "mul"])
def test_autocast_gives_pytorchs_dtypes(device, name, grad):
    dtype = torch.float32 if name == "prelu" or (name, device) == ("polar", "cuda") else torch.bfloat16
    dtype = torch.float32 if "quantile" in name and device == "cuda" else dtype  # PyTorch has no other for them.
    x = torch.full((2,), 0.5, dtype=dtype, device=device, requires_grad=grad)
    rest = (0.5,) if "quantile" in name else (x[:1],) if name in ("pow", "polar", "prelu", "mul") else ()
    with torch.autocast(device, torch.bfloat16):
        want = (getattr(torch, name, None) or getattr(F, name))(x, *rest)
        results = getattr(b, name)(x, *rest), getattr(torch.ops.baracuda, name)(x, *rest)
    for y in results:
        torch.testing.assert_close(y, want)
    if grad:
        got, want = (torch.autograd.grad(y.real.sum(), x, retain_graph=True) for y in (results[0], want))
        torch.testing.assert_close(got, want, rtol=0.03, atol=0.01)


def test_autocast_leaves_an_out_alone():
    x, out = torch.tensor([1.0, 2.0], dtype=torch.bfloat16), torch.empty((), dtype=torch.bfloat16)
    with torch.autocast("cpu"):
        assert b.quantile(x, 0.5, out=out) is out
        assert b.quantile(np.array([1.0, 2.0]), 0.5) == out.item() == 1.5
