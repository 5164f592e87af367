"""A repeated call on PyTorch tensors takes a shortcut, which must miss nothing that the full path sees."""

import dataclasses
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

import baracuda as b
import baracuda.call
import baracuda.shortcuts
from baracuda.runtime import faults

from .cases import SAMPLES
from .frameworks import to_numpy, to_torch
from .harness import assert_same_bits


def tensors(device, count=3):
    return [(torch.arange(32.0, device=device) + i)[:16].view(4, 4) for i in range(count)]


@pytest.mark.parametrize("name", [name for name in SAMPLES if "hist" not in name and "unique" not in name])
def test_every_op(device, warm, name):
    case = SAMPLES[name](np.float32)
    inputs = [to_torch(x, device) for x in case.inputs]
    for result, want in zip(warm(lambda: case.function(*inputs)), case.expected, strict=True):
        assert_same_bits(to_numpy(result), want)


def test_calls_that_differ_only_a_little(device, warm):
    x, y, z = tensors(device)
    n = x.int()
    calls = [
        lambda m: m.sub(x, y),
        lambda m: m.sub(x, x),
        lambda m: m.sub(x, y.T),
        lambda m: m.sub(x, y[:1]),
        lambda m: m.sub(x, y, out=z).clone(),
        lambda m: m.sub(n, 2),
        lambda m: m.sub(n, 2.0),
        lambda m: m.pow(x, 2),
        lambda m: m.pow(x, 3),
        lambda m: m.sort(x, 0, True).values,
        lambda m: m.sort(x, 1, True).values,
    ]
    for call in calls:
        warm(lambda call=call: call(b))
    for call in calls:
        torch.testing.assert_close(call(b), call(torch), rtol=0, atol=0)
    pad = torch.nn.functional.pad
    assert torch.equal(warm(lambda: b.pad(x, (-1, 1), "circular")), pad(x[None], (-1, 1), "circular")[0])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda x, out: x.untyped_storage().resize_(60), "input reaches 16"),
        (lambda x, out: out.untyped_storage().resize_(0), "out (reaches|has no memory)"),
        (lambda x, out: out.as_strided_((4, 4), (0, 1)), "overlap one another"),
        (lambda x, out: out.resize_(2, 8), "out has the shape"),
        (lambda x, out: out.set_(x.untyped_storage(), 1, (4, 4), (4, 1)), "out overlaps input"),
        (lambda x, out: x.set_(out.untyped_storage(), 15, (4, 4), (4, 1)), "out overlaps input"),
        (lambda x, out: setattr(out, "data", out.view(torch.int32)), "cannot hold"),
        (lambda x, out: setattr(x, "data", x._neg_view()), "negated"),
        (lambda x, out: x.requires_grad_(), "requires grad"),
    ],
)
def test_what_is_refused_still_is(device, warm, spoil, message):
    x, y, out = tensors(device)
    warm(lambda: b.add(x, y, out=out))
    spoil(x, out)
    with pytest.raises(b.BaracudaError, match=message):
        b.add(x, y, out=out)


def test_a_view_near_the_end_of_its_storage(device, warm):
    x = torch.zeros(20, device=device)[4:]
    warm(lambda: b.neg(x))
    x.untyped_storage().resize_(76)
    with pytest.raises(b.BufferTooSmall):
        b.neg(x)


def test_only_the_very_same_view_may_be_written_over(device, warm):
    x, y, out = tensors(device)
    warm(lambda: b.add(x, y.T, out=out))
    want = x + y.T
    assert torch.equal(b.add(x, y.T, out=x[:]), want)
    with pytest.raises(b.InvalidProblem, match="out overlaps other"):
        b.add(x, y.T, out=y)
    warm(lambda: b.msort(x, out=out))
    with pytest.raises(b.InvalidProblem, match="out overlaps input"):
        b.msort(x, out=x[:])


def test_no_gradient_is_lost(device, warm):
    x, weight = tensors(device, 2)
    weight.requires_grad_()
    with torch.no_grad():
        warm(lambda: b.add(weight, x, alpha=-0.1, out=weight))
    with pytest.raises(b.Unsupported, match="requires grad"):
        b.add(weight, x, alpha=-0.1, out=weight)
    warm(lambda: b.neg(x, out=x))
    product = (weight * x).sum()
    b.neg(x, out=x)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        product.backward()
    warm(lambda: b.neg(x))
    with torch.autograd.forward_ad.dual_level(), pytest.raises(b.Unsupported, match="tangent"):
        b.neg(torch.autograd.forward_ad.make_dual(x, x))
    with torch.inference_mode():
        frozen = x + 0
        assert torch.equal(warm(lambda: b.add(frozen, 0, out=frozen)), x)


def test_a_fault_is_raised(device, warm):
    (x,) = tensors(device, 1)
    warm(lambda: b.neg(x))
    faults.word[0] = 1
    with pytest.raises(b.InvalidProblem, match="earlier call"):
        b.neg(x)


@pytest.mark.gpu
def test_the_current_stream_is_followed(warm):
    x, stream = torch.zeros(1000, device="cuda"), torch.cuda.Stream()
    warm(lambda: b.add(x, 1.0))
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        torch.cuda._sleep(50_000_000)
        x.fill_(3)
        assert b.add(x, 1.0).tolist() == [4] * 1000


@pytest.mark.parametrize("convert", [lambda x: x, b.asarray], ids=["torch", "tensor"])
def test_new_numbers_build_nothing_and_threads_share_none(device, convert, monkeypatch):
    monkeypatch.setattr(baracuda.call, "_cache", {})
    x = convert(torch.ones(3000, dtype=torch.float64, device=device))

    def step(i):
        results = b.mul(x, i + 0.5), b.add(i, x, alpha=2 * i), b.clamp(x, i + 1.0, 1e9)
        assert [set(to_numpy(y)) for y in results] == [{i + 0.5}, {3 * i}, {i + 1}]

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(step, range(200)))
    assert len(baracuda.call._cache) <= 3


def test_shortcuts_are_bounded_and_keep_no_tensor(warm, monkeypatch):
    from baracuda.ops.layout import contiguize

    monkeypatch.setattr(baracuda.shortcuts, "_MAX_SIZES", 2)
    monkeypatch.setattr(
        contiguize, "_CONTIGUOUS", function := dataclasses.replace(contiguize._CONTIGUOUS, shortcuts={})
    )
    for size in (2, 3, 4):
        for step in range(2, 14):
            x = torch.zeros(size * step)[::step]
            warm(lambda x=x: b.contiguous(x))
    assert [len(shortcuts) for shortcuts in function.shortcuts.values()] == [8]
    alive = weakref.ref(x)
    del x
    assert alive() is None
