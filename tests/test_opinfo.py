"""PyTorch's own samples for the ops that we share with it. A new op adds a row to OPS."""

import functools

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch.utils._pytree import tree_map_only

import baracuda


def stably(function):
    """PyTorch leaves the order of ties open unless it is asked, and we always keep it."""

    def reference(x, dim=-1, descending=False, stable=True):
        return function(x, dim=dim, descending=descending, stable=True)

    return reference


def topk_by_sorting(x, k, dim=-1, largest=True, sorted=True):
    """PyTorch's values, with the indices of its stable sort."""
    values, order = torch.topk(x, k, dim, largest).values, torch.argsort(x, dim=dim, descending=largest, stable=True)
    return values, order.narrow(dim, 0, k) if x.ndim else order


def on_the_cpu(function):
    """Only there does PyTorch break a median's ties by index."""

    def reference(x, *args, **kwargs):
        result = function(x.cpu(), *args, **kwargs)
        return tuple(y.to(x.device) for y in result) if isinstance(result, tuple) else result.to(x.device)

    return reference


def kthvalue_by_sorting(x, k, dim=-1, keepdim=False):
    values = torch.kthvalue(x, k, dim, keepdim).values
    order = torch.argsort(x, dim=dim, stable=True)
    return values, order.select(dim, k - 1).reshape(values.shape) if x.ndim else order


def histc_in_int64(x, **options):
    """PyTorch counts in the input's dtype, and takes integers only on a GPU."""
    return torch.histc(x.to(torch.float32 if x.is_floating_point() else torch.float64), **options).long()


# The OpInfo's full name: ours, and PyTorch's.
OPS = {
    "sort": (baracuda.sort, stably(torch.sort)),
    "argsort": (baracuda.argsort, stably(torch.argsort)),
    "msort": (baracuda.msort, torch.msort),
    "topk": (baracuda.topk, topk_by_sorting),
    "kthvalue": (baracuda.kthvalue, kthvalue_by_sorting),
    "median": (baracuda.median, on_the_cpu(torch.median)),
    "nanmedian": (baracuda.nanmedian, on_the_cpu(torch.nanmedian)),
    "unique": (baracuda.unique, lambda x, sorted, **options: torch.unique(x, sorted=True, **options)),
    "unique_consecutive": (baracuda.unique_consecutive, torch.unique_consecutive),
    "histc": (baracuda.histc, histc_in_int64),
    "searchsorted": (baracuda.searchsorted, torch.searchsorted),
    "bucketize": (baracuda.bucketize, torch.bucketize),
    "isin": (baracuda.isin, torch.isin),
    "contiguous": (baracuda.contiguous, torch.Tensor.contiguous),
    "repeat_interleave": (baracuda.repeat_interleave, torch.repeat_interleave),
    "nn.functional.pad.constant": (baracuda.pad, F.pad),
    "nn.functional.pad.reflect": (baracuda.pad, F.pad),
    "nn.functional.pad.replicate": (baracuda.pad, F.pad),
    "nn.functional.pad.replicate_negative": (baracuda.pad, F.pad),
    "nn.functional.pad.circular": (baracuda.pad, F.pad),
}
SAME_NAMES = """
    flip fliplr flipud rot90 roll permute tile cat stack hstack vstack dstack column_stack block_diag triu tril diag
    diag_embed diagflat slice_scatter select_scatter diagonal_scatter meshgrid.variadic_tensors meshgrid.list_of_tensors
    nn.functional.pixel_shuffle nn.functional.pixel_unshuffle nn.functional.channel_shuffle
"""
for full_name in SAME_NAMES.split():
    short = full_name.removeprefix("nn.functional.").partition(".")[0]
    OPS[full_name] = getattr(baracuda, short), getattr(torch, short)
OPS["repeat"] = baracuda.repeat, torch.Tensor.repeat


@functools.cache
def op_infos():
    from torch.testing._internal.common_methods_invocations import op_db

    return {info.full_name: info for info in op_db}


@pytest.mark.xdist_group("opinfo")  # The import takes seconds.
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.int64, torch.uint8], ids=str)
@pytest.mark.parametrize("name", OPS)
def test_samples(device, name, dtype):
    ours, theirs = OPS[name]
    samples = list(op_infos()[name].sample_inputs(device, dtype))
    assert samples
    for sample in samples:
        want = theirs(sample.input, *sample.args, **sample.kwargs)
        got = ours(sample.input, *sample.args, **sample.kwargs)
        torch.testing.assert_close(got, want, rtol=0, atol=0, equal_nan=True, msg=lambda text, s=sample: f"{s}: {text}")


@pytest.mark.xdist_group("opinfo")
def test_the_layout_functions_refuse_what_pytorch_does():
    infos = [op_infos()[name] for name in SAME_NAMES.split()]
    errors = [(info.full_name, error) for info in infos if info.error_inputs_func for error in info.error_inputs("cpu")]
    assert errors
    for name, error in errors:
        sample = error.sample_input
        with pytest.raises(baracuda.BaracudaError):
            OPS[name][0](sample.input, *sample.args, **sample.kwargs)


@pytest.mark.xdist_group("opinfo")
@pytest.mark.parametrize("dtype", [torch.float32, torch.int64, torch.complex64], ids=str)
@pytest.mark.parametrize("name", ["zeros", "ones", "full", "eye", "zeros_like", "ones_like", "full_like"])
def test_samples_of_new_arrays(device, name, dtype):
    samples = list(op_infos()[name].sample_inputs(device, dtype))
    assert samples
    for sample in samples:
        # A `_like` form stays on its input's device, and the others default to the GPU.
        options = {"dtype": sample.kwargs.get("dtype")} | ({} if "like" in name else {"device": device})
        arguments = [x for x in (sample.input, *sample.args) if x is not None]
        got, want = (getattr(module, name)(*arguments, **options) for module in (baracuda, torch))
        got = got if "like" in name else torch.from_dlpack(got)
        torch.testing.assert_close(got, want, rtol=0, atol=0, check_stride=bool(want.numel()))


@pytest.mark.xdist_group("opinfo")
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
@pytest.mark.parametrize("name", ["quantile", "nanquantile"])
def test_quantile_samples(device, name, dtype):
    samples = list(op_infos()[name].sample_inputs(device, dtype))
    assert samples
    rounding = 16 * torch.finfo(dtype).eps  # of PyTorch's own difference of two elements, which are within 9 of 0
    for sample in samples:
        got, want = (getattr(module, name)(sample.input, *sample.args, **sample.kwargs) for module in (baracuda, torch))
        torch.testing.assert_close(got, want, rtol=0, atol=rounding, msg=lambda text, s=sample: f"{s}: {text}")


@pytest.mark.xdist_group("opinfo")
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.int64, torch.int32], ids=str)
@pytest.mark.parametrize("name", ["arange", "linspace"])
def test_range_samples(device, name, dtype):
    samples = list(op_infos()[name].sample_inputs("cpu", dtype))
    assert samples
    # PyTorch truncates a rounded linspace, and we the exact one.
    tolerance = {} if dtype.is_floating_point else {"rtol": 0, "atol": int(name == "linspace")}
    for sample in samples:
        want = getattr(torch, name)(sample.input, *sample.args, **sample.kwargs)
        got = torch.from_dlpack(
            getattr(baracuda, name)(sample.input, *sample.args, **sample.kwargs | {"device": device})
        )
        torch.testing.assert_close(got.cpu(), want, **tolerance, msg=lambda text, s=sample: f"{s}: {text}")


ELEMENTWISE = """
    add sub rsub mul div.no_rounding_mode div.trunc_rounding div.floor_rounding remainder fmod pow float_power ldexp
    maximum logaddexp xlogy heaviside copysign eq lt isclose logical_and bitwise_xor bitwise_right_shift clamp clamp_min
    addcmul addcdiv lerp masked_fill abs sgn angle exp sigmoid logit sinc digamma i0 frexp nan_to_num round
    round.decimals_3 nn.functional.glu nn.functional.prelu nn.functional.gelu nn.functional.celu nn.functional.softplus
    nn.functional.hardtanh nn.functional.threshold nn.functional.softshrink nn.functional.leaky_relu
"""


@pytest.mark.xdist_group("opinfo")
@pytest.mark.parametrize("name", ELEMENTWISE.split())
def test_elementwise_samples(device, name):
    """The reference is PyTorch on the CPU, whose answers do not depend on the GPU's build."""
    info = op_infos()[name]
    ours = getattr(baracuda, info.name.rpartition(".")[2])
    dtypes = {torch.float32, torch.int64, torch.complex128 if name in ("add", "mul", "pow") else torch.float64}
    samples = [sample for dtype in dtypes & set(info.dtypes) for sample in info.sample_inputs("cpu", dtype)]
    assert samples
    for sample in samples:
        want = info.op(sample.input, *sample.args, **sample.kwargs)
        inputs = tree_map_only(torch.Tensor, lambda x: x.to(device), ((sample.input, *sample.args), sample.kwargs))
        got = ours(*inputs[0], **inputs[1])
        torch.testing.assert_close(
            got, want, equal_nan=True, check_device=False, msg=lambda text, s=sample: f"{s}: {text}"
        )


@pytest.mark.xdist_group("opinfo")
@pytest.mark.parametrize("dtype", [torch.int8, torch.int64, torch.uint8], ids=str)
def test_bincount_samples(device, dtype):
    samples = list(op_infos()["bincount"].sample_inputs(device, dtype))
    assert samples
    for sample in samples:
        got, want = (module.bincount(sample.input, **sample.kwargs) for module in (baracuda, torch))
        torch.testing.assert_close(got, want, rtol=0, atol=0, msg=lambda text, s=sample: f"{s}: {text}")


@pytest.mark.xdist_group("opinfo")
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
@pytest.mark.parametrize("name", ["histogram", "histogramdd"])
def test_histogram_samples(device, name, dtype):
    """The reference is NumPy, whose edges differ from PyTorch's in the last bit."""

    def each(function, x):
        return (
            [each(function, y) for y in x] if isinstance(x, list | tuple) else function(x) if torch.is_tensor(x) else x
        )

    samples = list(op_infos()[name].sample_inputs("cpu", dtype))
    assert samples
    for sample in samples:
        # PyTorch does not check that edges rise, and its samples for histogramdd do not.
        x, bins, weight = sample.input, each(torch.msort, sample.args[0]), sample.kwargs["weight"]
        ours = each(lambda y: y.to(device), [x, bins, weight])
        hist, edges = getattr(baracuda, name)(*ours[:2], weight=ours[2], density=sample.kwargs["density"])
        points = x.flatten(0, -2) if name == "histogramdd" else x.flatten()
        weights = None if weight is None else weight.double().flatten().numpy()
        with np.errstate(all="ignore"):
            want = getattr(np, name)(
                points.numpy(), each(torch.Tensor.numpy, bins), weights=weights, density=sample.kwargs["density"]
            )
        torch.testing.assert_close(
            each(torch.Tensor.cpu, edges),
            [*map(torch.tensor, want[1])] if name == "histogramdd" else torch.tensor(want[1]),
            rtol=0,
            atol=0,
        )
        rounding = 2**-24 if hist.dtype is torch.float32 else 1e-10
        np.testing.assert_allclose(hist.cpu().numpy(), want[0], rtol=rounding, err_msg=str(sample))
