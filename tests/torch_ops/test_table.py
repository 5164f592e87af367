"""Every row of the table: its schema, fake kernel and gradient."""

import contextlib
import inspect

import pytest
import torch
import torch.nn.functional as F
from torch._subclasses import FakeTensorMode

import baracuda as b
from baracuda.torch.calls import OPERATORS
from baracuda.torch.table import NO_OPERATOR, ROWS

from ..frameworks import CURRENT_TORCH
from .samples import SAMPLES, flat

each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)


def test_every_function_has_a_row_or_a_reason():
    functions = {getattr(b, name) for name in b.__all__ if inspect.isfunction(inspect.unwrap(getattr(b, name)))}
    excused = {getattr(b, name) for names in NO_OPERATOR.values() for name in names.split()}
    assert {function.__name__ for function in functions - excused} == ROWS.keys()
    assert all(getattr(torch.ops.baracuda, name).default for name in ROWS)


def inexact(call):
    return lambda *tensors: tuple(y for y in flat(call(*tensors)) if y.requires_grad)


def overload_and_arguments(sample, tensors, call):
    def choose(*args, **kwargs):
        bound = inspect.signature(getattr(b, sample.name)).bind(*args, **kwargs)
        return OPERATORS[sample.name]._choose(bound.arguments)

    return call(*tensors, function=choose)


@each_sample
def test_gradcheck(device, sample):
    tensors, call = sample.make(device)
    results = flat(call(*tensors))
    if sample.name != "empty_like":
        plain = flat(call(*[x.detach() for x in tensors]))
        torch.testing.assert_close(results, plain, rtol=0, atol=0)
    needed = any(x.requires_grad for x in tensors) and ROWS[sample.name].gradients is not None
    assert [y.requires_grad for y in results] == [needed and (y.is_floating_point() or y.is_complex()) for y in results]
    if any(y.requires_grad for y in results):
        assert torch.autograd.gradcheck(inexact(call), tensors, fast_mode=device != "cpu")


def test_complex_gradients():
    checked = set()
    for sample in SAMPLES:
        tensors, call = sample.make("cpu", torch.complex128)
        try:
            call(*[x.detach() for x in tensors])
        except b.BaracudaError:
            continue
        if inexact(call)(*tensors):
            assert torch.autograd.gradcheck(inexact(call), tensors, fast_mode=True), sample
            checked.add(sample.name)
    assert {"abs", "exp", "pow", "div", "lerp", "cat", "pad"} < checked


def test_second_gradients_are_right_or_refused():
    checked = set()
    for sample in SAMPLES:
        tensors, call = sample.make("cpu")
        if inexact(call)(*tensors):
            with contextlib.suppress(b.Unsupported):
                # The fast way fails if only some gradients are constants.
                assert torch.autograd.gradgradcheck(inexact(call), tensors, fast_mode=sample.name != "heaviside"), (
                    sample
                )
                checked.add(sample.name)
    assert {"add", "mul", "lerp", "where", "cat", "pad", "repeat"} < checked


@each_sample
def test_opcheck(sample):
    tensors, call = sample.make("cpu", torch.float32)
    op, args, kwargs = overload_and_arguments(sample, tensors, call)
    tests = ["test_schema", "test_autograd_registration", "test_faketensor"]
    torch.library.opcheck(
        op, tuple(args), kwargs, test_utils=tests + ["test_aot_dispatch_dynamic"] * (sample.name != "empty_like")
    )


def described(results):
    return [(y.shape, y.dtype, [s for s, n in zip(y.stride(), y.shape, strict=True) if n > 1]) for y in flat(results)]


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.int16], ids=str)
def test_fakes_have_the_real_dtypes_and_strides(device, dtype):
    for sample in SAMPLES:
        tensors, call = sample.make(device, dtype, grad=False)
        tensors = [x.transpose(0, -1).contiguous().transpose(0, -1) for x in tensors]
        try:
            real = call(*tensors)
        except b.BaracudaError:
            continue
        if sample.name in ("unique", "unique_consecutive", "bincount", "repeat_interleave"):
            continue  # opcheck has these, with sizes that depend on the data
        with FakeTensorMode() as mode:
            assert described(call(*map(mode.from_tensor, tensors))) == described(real), sample


def theirs(name):
    return getattr(F, name, None) or getattr(torch, name)


KINKS = [-6.0, -3.0, -1.0, -0.5, 0.0, 0.0, 0.5, 1.0, 3.0, 6.0]
NAN = float("nan")
TIES = [[2.0, 1.0, 2.0, 2.0, 5.0], [NAN, 3.0, 1.0, 7.0, 4.0]]


@pytest.mark.parametrize(
    ("names", "values", "rest"),
    [
        ("abs relu relu6 hardtanh leaky_relu elu selu hardshrink softshrink sign sinc floor angle", KINKS, ()),
        ("clamp", KINKS, (-1, 0.5)),
        ("clamp clamp_min clamp_max pow", KINKS, (0,)),
        ("clamp", KINKS, (1, -1)),
        ("pow", KINKS, (2,)),
        ("nan_to_num median nanmedian", TIES, ()),
        ("median nanmedian", TIES[0], ()),
        ("quantile nanquantile", [[2.0, 1.0, 6.0, 3.0, 5.0], TIES[1]], (0.3, 1)),
    ],
)
def test_where_there_is_no_derivative_the_gradient_is_pytorchs(device, names, values, rest):
    if "clamp" in names and not CURRENT_TORCH:
        pytest.skip("this PyTorch has another gradient at a bound")
    for name in names.split():
        x = torch.tensor(values, dtype=torch.float64, requires_grad=True)
        (want,) = torch.autograd.grad(theirs(name)(x, *rest).sum(), x)
        (got,) = torch.autograd.grad(getattr(b, name)(x.to(device), *rest).sum(), x)
        torch.testing.assert_close(got, want, msg=lambda text, name=name: f"{name}: {text}")


@pytest.mark.parametrize("name", ["clamp_min", "clamp_max", "maximum", "fmin", "pow", "div", "xlogy", "logaddexp2"])
def test_gradients_at_pairs_of_special_values_are_pytorchs(device, name):
    if name in ("clamp_min", "clamp_max", "fmin") and not CURRENT_TORCH:
        pytest.skip("this PyTorch has another gradient at a tie")
    values = torch.tensor([0.0, -0.0, 1, -1, 2, -2.5, float("inf"), -float("inf"), NAN], dtype=torch.float64)
    pair = [x.clone().requires_grad_() for x in torch.meshgrid(values, values, indexing="ij")]
    got = torch.autograd.grad(getattr(b, name)(*(x.to(device) for x in pair)).sum(), pair)
    torch.testing.assert_close(got, torch.autograd.grad(getattr(torch, name)(*pair).sum(), pair), equal_nan=True)
