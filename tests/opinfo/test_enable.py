"""PyTorch's own samples and error inputs give the same with enable() as without, for each operator that it takes."""

import pytest
import torch

from baracuda.torch import enable
from baracuda.torch.overrides import OVERRIDES

from .samples import described, errors_of, infos_by_name, operands, samples_of

pytestmark = [pytest.mark.xdist_group("opinfo"), pytest.mark.filterwarnings("ignore::UserWarning")]

DTYPES = [torch.float32, torch.float64, torch.bfloat16, torch.int64]
# The names of the entries that come to each operator, if not its own.
ENTRIES = {
    "sort.stable": "sort argsort msort quantile nanquantile",
    "_unique2": "unique",
    "constant_pad_nd": "constant_pad_nd pad",
    "clone": "clone contiguous",
} | {name: "pad" for name in OVERRIDES if name.startswith(("reflection_pad", "replication_pad"))}
# PyTorch leaves open which of equal elements these point to. test_functions.py checks which ours do.
TIES = {"sort", "argsort", "topk", "kthvalue", "median", "nanmedian"}


def infos(operator):
    names = ENTRIES.get(operator, operator.partition(".")[0]).split()
    mode = {"cons": "constant", "refl": "reflect", "repl": "replicate"}.get(operator[:4], "")
    return [
        info
        for name in names
        for info in infos_by_name()[name]
        if name != "pad" or info.variant_test_name.startswith(mode)
    ]


def outcome(info, args, kwargs):
    try:
        return info.op(*args, **kwargs)
    except Exception as error:
        return error


def compare(device, cases):
    """Check each (info, args, kwargs), and return the report."""
    wanted = [outcome(*case) for case in cases]
    with enable(cpu=device == "cpu", any_size=True) as enabled:
        results = [outcome(*case) for case in cases]
    for case, got, want in zip(cases, results, wanted, strict=True):
        try:
            check(*case, got, want)
        except Exception as error:
            error.add_note(described(*case))
            raise
    return enabled.report()


def first_line(error):
    return type(error), str(error).partition("\n")[0]


def check(info, args, kwargs, got, want):
    if isinstance(want, Exception) or isinstance(got, Exception):
        assert first_line(got) == first_line(want)
        return
    assert type(got) is type(want)
    got, want = (list(y) if isinstance(y, tuple) else [y] for y in (got, want))
    assert [(y.dtype, y.shape, y.stride()) for y in got] == [(y.dtype, y.shape, y.stride()) for y in want]
    x = args[0]
    if want[0].requires_grad and x.unique().numel() == x.numel():
        upstream = torch.arange(want[0].numel()).to(x).view(want[0].shape)
        torch.testing.assert_close(*(torch.autograd.grad(y[0], x, upstream) for y in (got, want)), equal_nan=True)
    if info.name in TIES and x.ndim and (len(want) == 2 or info.name == "argsort") and not kwargs.get("stable"):
        place = 2 if info.name in ("topk", "kthvalue") else 1
        dim = kwargs.get("dim", args[place] if len(args) > place else -1)
        for results in got, want:
            indices = results[-1] if results[-1].ndim == x.ndim else results[-1].unsqueeze(dim)
            results[-1] = x.gather(dim, indices)
    torch.testing.assert_close(got, want, rtol=0, atol=0, equal_nan=True)


@pytest.mark.parametrize("operator", OVERRIDES)
def test_samples(device, operator):
    """Of the inputs for `clone`, only the reference ones are transposed."""
    cases = [
        (info, (x.detach().requires_grad_(dtype is torch.float64 and info.supports_autograd), *others), kwargs)
        for info in infos(operator)
        for dtype, (x, *others), kwargs in samples_of(info, device, DTYPES, more=operator == "clone")
    ]
    assert compare(device, cases)[operator].baracuda


def test_error_inputs(device):
    entries = {info.full_name: info for operator in OVERRIDES for info in infos(operator)}.values()
    cases = [(info, *operands(error.sample_input)) for info in entries for error in errors_of(info, device)]
    assert cases
    assert not any(calls.baracuda for calls in compare(device, cases).values())
