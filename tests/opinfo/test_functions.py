"""PyTorch's own samples and error inputs, for every function of ours that has one of its names.

A new function joins by itself. The reference is PyTorch on the CPU, whose answers do not depend on the GPU's build.
"""

import inspect

import pytest
import torch
from torch.utils._pytree import tree_map_only

import baracuda

from . import exceptions as table
from .samples import described, errors_of, infos_by_name, moved, operands, samples_of

pytestmark = [pytest.mark.xdist_group("opinfo"), pytest.mark.filterwarnings("ignore::UserWarning")]

FUNCTIONS = {name: getattr(baracuda, name) for name in baracuda.__all__ if name[0].islower()}
NOT_SHARED = {name for names in table.NOT_SHARED.values() for name in names.split()}
# Each function once, by its own name and not an alias.
SHARED = [
    name
    for name, function in FUNCTIONS.items()
    if name not in NOT_SHARED and (function.__name__ == name or FUNCTIONS.get(function.__name__) is not function)
]


def infos(name):
    aliases = [alias for alias, function in FUNCTIONS.items() if function is FUNCTIONS[name]]
    return {info.full_name: info for alias in aliases for info in infos_by_name().get(alias, ())}.values()


def ours(name, device, args, kwargs):
    args, kwargs = moved((args, kwargs), device)
    if name in table.EXCHANGED:
        args = args[1], args[0], *args[2:]
    if "device" in inspect.signature(FUNCTIONS[name]).parameters:
        args, kwargs = [x for x in args if x is not None], kwargs | {"device": device}
    return tree_map_only(baracuda.Tensor, torch.from_dlpack, FUNCTIONS[name](*args, **kwargs))


def unless_refused(name, device, args, kwargs):
    try:
        result = ours(name, device, args, kwargs)
        if device == "cuda":  # The wait raises bad data.
            baracuda.Stream.wrap(torch.cuda.current_stream()).synchronize()
    except baracuda.BaracudaError:
        return None
    return result


def tolerance(name, dtype):
    if name in table.TOLERANCES:
        return table.TOLERANCES[name][0](dtype)
    return {} if ".elementwise." in baracuda._MODULES[name] else table.EXACT


def without_our_lacks(name, kwargs):
    lacking = {keyword for keyword, (names, _) in table.KEYWORDS.items() if name in names.split()}
    return {keyword: value for keyword, value in kwargs.items() if keyword not in lacking}


def test_every_shared_function_is_run():
    assert FUNCTIONS.keys() - infos_by_name().keys() >= NOT_SHARED, "PyTorch has samples for one of NOT_SHARED."
    assert [name for name in SHARED if not infos(name)] == [], "Add them to NOT_SHARED."
    assert {FUNCTIONS[name] for name in {*SHARED, *NOT_SHARED}} == {*FUNCTIONS.values()}


@pytest.mark.parametrize("name", SHARED)
def test_samples(device, name):
    compared = 0
    for info in infos(name):
        theirs = table.REFERENCES[name][0] if name in table.REFERENCES else info.op
        for dtype, args, kwargs in samples_of(info):
            kwargs = without_our_lacks(name, kwargs)
            if name in table.REPAIRS:
                args, kwargs = table.REPAIRS[name][0](*args, **kwargs)
            if name in table.REFUSED and table.REFUSED[name][0](*args, **kwargs):
                assert unless_refused(name, device, args, kwargs) is None
                continue
            try:
                got, want = ours(name, device, args, kwargs), theirs(*args, **kwargs)
                if name in table.UNSET:
                    got, want = got.zero_(), want.zero_()
                if isinstance(want, torch.Tensor):
                    assert got.device.type == device
                limits = tolerance(name, want.dtype if isinstance(want, torch.Tensor) else dtype)
                torch.testing.assert_close(got, want, **limits, equal_nan=True, check_device=False)
            except Exception as error:
                error.add_note(described(info, args, kwargs))
                raise
            compared += 1
    assert compared


@pytest.mark.parametrize("name", SHARED)
def test_error_inputs(device, name):
    """Ours are other errors, with other words."""
    accepted = table.ACCEPTED.get(name, {})
    for info in infos(name):
        for error in errors_of(info):
            args, kwargs = operands(error.sample_input)
            kwargs = without_our_lacks(name, kwargs)
            has_a_number = error.error_type is Exception and sorted(map(torch.is_tensor, args)) == [False, True]
            got = unless_refused(name, device, args, kwargs)
            if has_a_number:  # See NUMBER_FOR_A_TENSOR.
                torch.testing.assert_close(got, unless_refused(name, device, [*map(torch.as_tensor, args)], kwargs))
            else:
                takes = str(error.error_regex).startswith(tuple(accepted))
                assert (got is not None) == takes, f"{described(info, args, kwargs)}: {error.error_regex}"
