"""PyTorch's own samples for the ops that we share with it. A new op adds a row to OPS."""

import functools

import pytest
import torch
import torch.nn.functional as F

import baracuda


def stably(function):
    """PyTorch leaves the order of ties open unless it is asked, and we always keep it."""

    def reference(x, dim=-1, descending=False, stable=True):
        return function(x, dim=dim, descending=descending, stable=True)

    return reference


# The OpInfo's full name: ours, and PyTorch's.
OPS = {
    "sort": (baracuda.sort, stably(torch.sort)),
    "argsort": (baracuda.argsort, stably(torch.argsort)),
    "msort": (baracuda.msort, torch.msort),
    "contiguous": (baracuda.contiguous, torch.Tensor.contiguous),
    "nn.functional.pad.constant": (baracuda.pad, F.pad),
    "nn.functional.pad.reflect": (baracuda.pad, F.pad),
    "nn.functional.pad.replicate": (baracuda.pad, F.pad),
    "nn.functional.pad.replicate_negative": (baracuda.pad, F.pad),
    "nn.functional.pad.circular": (baracuda.pad, F.pad),
}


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
