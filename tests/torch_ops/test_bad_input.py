"""Odd tensors and odd uses give the right answer or a clear error, and never a wrong gradient."""

import numpy as np
import pytest
import torch
from torch.autograd import forward_ad

import baracuda as b
import baracuda.torch

ops = torch.ops.baracuda


def leaf(*values, device="cpu"):
    return torch.tensor(values or [3.0, 1.0, 2.0], device=device, requires_grad=True)


def dual(function, x):
    with forward_ad.dual_level():
        function(forward_ad.make_dual(x, torch.ones_like(x)))


def twice(y, x):
    torch.autograd.grad(y.sum(), x, create_graph=True)[0].sum().backward()


ONES, Z = torch.ones(3), torch.ones(3, dtype=torch.cfloat)
REFUSALS = {
    "out": (lambda: b.neg(leaf(), out=torch.empty(3)), "input requires grad.*Omit out"),
    "out-pair": (lambda: b.sort(ONES, out=(leaf(), torch.empty(3).long())), "out requires grad"),
    "write": (lambda: b.write_slice(torch.ones(3), leaf(), 0), "source requires grad"),
    "write-operator": (lambda: ops.write_slice(torch.ones(3), leaf(), [0]), "a write has no gradient"),
    "stream": (lambda: b.neg(leaf(), stream=b.current_stream("cpu")), "cannot follow stream"),
    "numpy-beside": (lambda: b.add(leaf(), np.ones(3)), "other is a ndarray"),
    "as-a-number": (lambda: b.fill(ONES, leaf()[0]), "value requires grad"),
    "as-an-option": (lambda: b.pad(leaf(), (1, 1), value=leaf()[0]), "value requires grad"),
    "as-a-parameter": (lambda: b.leaky_relu(ONES, leaf()[0]), "negative_slope is a Tensor"),
    "as-edges": (lambda: b.histogram(ONES, [leaf()[1], 5]), "an edge requires grad"),
    "unique": (lambda: b.unique(leaf()).sum().backward(), "unique: the gradient of input is not implemented"),
    "weights": (lambda: b.bincount(ONES.long(), leaf()).sum().backward(), "gradient of weights is not"),
    "q": (lambda: b.quantile(ONES, leaf(0.5)).sum().backward(), "gradient of q is not"),
    "igamma": (lambda: b.igamma(leaf(), ONES).sum().backward(), "gradient of input is not"),
    "twice": (lambda: twice(b.sin(x := leaf()), x), "a gradient is being differentiated"),
    "forward-mode": (lambda: dual(ops.sin, ONES), "input has a tangent"),
    "forward-mode-and-grad": (lambda: dual(b.sin, leaf()), "input has a tangent"),
    "jvp": (lambda: torch.func.jvp(ops.sin, (ONES,), (ONES,)), "input has a tangent"),
    "func-grad": (lambda: torch.func.grad(lambda x: b.sin(x).sum())(ONES), "torch.func"),
    "sparse": (lambda: ops.neg(torch.eye(2).to_sparse()), "not a plain strided array"),
    "sparse-grad": (lambda: b.neg(torch.eye(2).to_sparse().requires_grad_()), "not a plain strided array"),
    "meta-beside": (lambda: ops.add(ONES, ONES.to("meta")), "other is on meta but input is on cpu"),
    "meta-unique": (lambda: ops.unique(ONES.to("meta")), "Pass size="),
    "meta-dim": (lambda: ops.sort(ONES.to("meta"), 1), "sort: dim"),
    "meta-dtype": (lambda: ops.sort(Z.to("meta")), "complex64"),
    "conjugate-dest": (lambda: ops.write_slice(Z.clone().conj(), Z, [0]), "dest is a negated or conjugated"),
    "negated-dest": (lambda: ops.write_slice(Z.clone().conj().imag, ONES, [0]), "dest is a negated or conjugated"),
    "expanded-dest": (lambda: ops.write_slice(torch.ones(1).expand(3), ONES, [0]), "overlap one another"),
    "backward-indices": (lambda: ops._sort_backward(ONES, torch.zeros(2).long(), 0, 3), "indices has the shape"),
    "backward-tiles": (lambda: ops._repeat_backward(ONES, [2]), "not made of tiles"),
    "backward-operands": (lambda: ops._elementwise_backward("mul", ONES, [ONES], []), "it takes 3"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refusals(name):
    call, message = REFUSALS[name]
    with pytest.raises(b.BaracudaError, match=message):
        call()


@pytest.mark.gpu
def test_another_device():
    for function in b.add, ops.add:
        with pytest.raises(b.InvalidProblem, match="other is on cpu but input is on cuda"):
            function(leaf(device="cuda"), ONES)


def test_conjugate_and_negated_views(device):
    z = torch.tensor([1 + 2j, 3 - 1j, -2 + 0.5j], dtype=torch.complex128, device=device, requires_grad=True)
    assert torch.equal(ops.neg(z.detach().conj()), -z.conj())
    assert ops.msort(z.detach().conj().imag).tolist() == [-2, -0.5, 1]
    assert torch.autograd.gradcheck(lambda z: b.mul(z.conj(), z).conj(), z)
    assert torch.autograd.gradcheck(lambda z: b.sin(z.conj().imag), z)
    assert torch.autograd.gradcheck(lambda z: b.contiguous(b.cat([z.conj(), z])).conj(), z)


def test_meta_tensors_give_shapes():
    x = torch.empty(4, 9, device="meta", requires_grad=True)
    values, indices = b.topk(x, 2)
    assert (values.shape, indices.dtype, values.device.type) == ((4, 2), torch.int64, "meta")
    assert torch.autograd.grad(values.sum(), x)[0].shape == (4, 9)
    with pytest.raises(RuntimeError, match="more than a row has"):
        b.topk(x, 10)


def test_in_place(device):
    x = leaf(-1.0, 2.0, device=device)
    y = x * 3
    assert b.silu(y, inplace=True) is y
    torch.testing.assert_close(*(torch.autograd.grad(z.sum(), x) for z in (y, torch.nn.functional.silu(x * 3))))
    with pytest.raises(RuntimeError, match="leaf Variable"):
        b.relu(x, inplace=True)


def test_a_saved_tensor_that_is_overwritten_is_noticed():
    x = leaf() * 1
    for saved, y in (x, b.sin(x)), (z := b.exp(x), z), (dest := torch.ones(3), b.mul(x, dest)):
        with torch.no_grad():
            ops.write_slice(saved, ONES, [0])
        with pytest.raises(RuntimeError, match="modified by an inplace operation"):
            y.sum().backward()


def test_only_what_the_gradient_needs_is_saved():
    saved = []
    with torch.autograd.graph.saved_tensors_hooks(lambda x: saved.append(x.dtype) or x, lambda x: x):
        b.mul(b.pad(b.add(b.sort(leaf()).values, ONES), (1, 1), "reflect"), 2)
    assert saved == [torch.int64]


def test_what_returns_its_input_still_does():
    x = leaf()
    assert all(y is x for y in (b.contiguous(x), b.cast(x, "float32"), b.real(x), b.conj(x), b.positive(x)))
    assert ops.contiguous(x).data_ptr() != x.data_ptr()


@pytest.mark.parametrize("shape", [(0, 3), (3, 0), (1,) * 9 + (3,), (2,) * 10])
def test_empty_tensors_and_high_ranks(device, shape):
    x = torch.rand(shape, generator=torch.Generator().manual_seed(0), dtype=torch.float64).to(device).requires_grad_()
    w = torch.ones([n if i % 2 else 1 for i, n in enumerate(shape)], device=device, requires_grad=True)
    results = []
    for library in b, torch:
        y = library.tile(library.sort(library.mul(x, w), 0).values, (2,))
        results.append(torch.autograd.grad(y.square().sum(), (x, w)))
    torch.testing.assert_close(*results)


def test_gradients_of_16_bit_floats(device):
    x = torch.linspace(-2, 2, 600, device=device).reshape(100, 6).bfloat16().requires_grad_()
    w = torch.linspace(1, 2, 6, device=device, requires_grad=True)
    got = torch.autograd.grad(b.mul(b.silu(x), w).sum(), (x, w))
    want = torch.autograd.grad((torch.nn.functional.silu(x) * w).sum(), (x, w))
    torch.testing.assert_close(got, want, rtol=0.02, atol=1e-3)
