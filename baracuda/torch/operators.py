"""Registers `torch.ops.baracuda.*` from the table."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

import torch

import baracuda

from ..ops.elementwise.casts import clone
from ..routing import IN_FLOAT32, tensors_among
from . import backward
from .autograd import autograd_kernel
from .calls import OPERATORS, Operator
from .fakes import fake
from .frames import never_trace
from .rows import Row, rule
from .schemas import Parameter, overloads, schema
from .table import BACKWARD, ROWS

_LIBRARY = torch.library.Library("baracuda", "DEF")
_AUTOCAST_KEYS = {"cpu": "AutocastCPU", "cuda": "AutocastCUDA"}


def _kernel(row: Row, plain: Callable[..., Any], names: Sequence[str]) -> Callable[..., Any]:
    """Return the function as an operator must be: its results are flat, and none is an argument."""
    if row.results == 0:
        return lambda *args, **kwargs: (plain(*args, **kwargs), None)[1]
    if inspect.getfullargspec(plain).varargs == "tensors":
        spread = plain
        plain = lambda tensors, **kwargs: spread(*tensors, **kwargs)  # noqa: E731
    if row.itself:
        return lambda x, *args, **kwargs: clone(x) if (y := plain(x, *args, **kwargs)) is x else y
    if row.results is not None and "bins" not in names:
        return plain

    def flat(*args: Any, **kwargs: Any) -> Any:
        result = plain(*args, **kwargs)
        if row.results == 1:
            return result
        results = [y for _, y in tensors_among({"": result}, object)]
        if "bins" in names:  # Edges that are given come back.
            given = {id(x) for _, x in tensors_among({"": args}, object)}
            results = [clone(y) if id(y) in given else y for y in results]
        return results if row.results is None else tuple(results)

    return flat


def _autocast_kernel(name: str, op: Any, device: str) -> Callable[..., Any]:
    keys = torch._C.DispatchKeySet(getattr(torch._C.DispatchKey, _AUTOCAST_KEYS[device]))

    def kernel(*args: Any, **kwargs: Any) -> Any:
        dtype = torch.get_autocast_dtype(device) if name == "prelu" else torch.float32

        def cast(x: Any) -> Any:
            eligible = isinstance(x, torch.Tensor) and x.is_floating_point() and x.device.type == device
            return OPERATORS["cast"](x, dtype) if eligible and x.dtype != torch.float64 else x

        with torch._C._ExcludeDispatchKeyGuard(keys):
            return op(*map(cast, args), **kwargs)

    return kernel


def register(
    library: Any, name: str, overload: str, row: Row, parameters: list[Parameter], kernel: Callable[..., Any]
) -> Any:
    """Define one overload with all its kernels, and return it."""
    full = name if overload == "default" else f"{name}.{overload}"
    library.define(full + schema(parameters, row.results), tags=(torch.Tag.pt2_compliant_tag,))
    op = getattr(getattr(getattr(torch.ops, library.ns), name), overload)
    defaults = {p.name: p.default for p in parameters}

    def bind(args: Sequence[Any], kwargs: dict[str, Any]) -> dict[str, Any]:
        return defaults | dict(zip(defaults, args, strict=False)) | kwargs

    # For every device and layout, so that a sparse tensor or an unknown device gets the function's own refusal.
    library.impl(full, never_trace(kernel), "CompositeExplicitAutograd")
    library.impl(full, never_trace(autograd_kernel(name, row, op, bind)), "Autograd", with_keyset=True)
    torch.library.register_fake(op, lambda *a, **k: fake(name, row, kernel, parameters, bind(a, k)), lib=library)
    for device, key in _AUTOCAST_KEYS.items():
        if name == "prelu" or name in IN_FLOAT32[device]:
            library.impl(full, never_trace(_autocast_kernel(name, op, device)), key)
    if row.results == 0:  # PyTorch resolves such a view only for an operator that returns what it wrote to.
        for key in ("Conjugate", "Negative"):
            library.impl(full, torch.library.fallthrough_kernel, key)
    return op


def _add(name: str, row: Row, plain: Callable[..., Any]) -> None:
    OPERATORS[name] = operator = Operator(name, row, plain, row.itself and rule(row.itself))
    forms = overloads(plain, row.forms, row.takes_numbers)
    kernel = _kernel(row, plain, [p.name for p in forms["default"]])
    for overload, parameters in forms.items():
        operator.overloads.append((register(_LIBRARY, name, overload, row, parameters, kernel), parameters))


for _name, _row in ROWS.items():
    _add(_name, _row, getattr(baracuda, _name).__wrapped__)
    never_trace(getattr(baracuda, _name)._positional)  # which runs if torch.compile has given up on the door
for _name, _row in BACKWARD.items():
    _add(f"_{_name}", _row, getattr(backward, _name))
