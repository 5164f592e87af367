"""From the arguments of a function to the overload of its operator that takes them."""

import inspect
import operator
from typing import Any

import numpy as np
import torch

from ..arrays.frameworks import has_own_dispatch, is_recording
from ..dtypes import element_of, name_of
from ..errors import InvalidProblem, Unsupported
from ..routing import tensors_among
from .rows import Row, Rule
from .schemas import Parameter

_NUMBERS = (int, float, complex, torch.SymInt, torch.SymFloat)


def _fits(kind: str, value: Any) -> bool:
    """Tell the forms of a parameter apart. PyTorch checks the rest."""
    if value is None:
        return kind.endswith("?")
    if isinstance(value, (list, tuple)):
        return "[]" in kind and all(_fits(kind.replace("[]", ""), x) for x in value)
    if kind.startswith("Tensor"):
        return isinstance(value, torch.Tensor) and "[]" not in kind
    if kind.startswith("ScalarType"):
        return isinstance(value, torch.dtype)
    return isinstance(value, str if kind.startswith("str") else _NUMBERS) and "[]" not in kind


def _plain(op: str, p: Parameter, value: Any) -> Any:
    """Return another spelling that functions take, such as one axis for a list of them, in the schema's form."""
    if value is None or p.type == "Tensor":
        return value
    if p.type.startswith("ScalarType") and not isinstance(value, torch.dtype):
        # torch.compile may not be able to trace the look-up, which a name does without.
        name = value if isinstance(value, str) else name_of(element_of(value, f"{op}: the result"))
        return getattr(torch, name, value)
    if isinstance(value, (np.generic, np.ndarray)) and not p.type.startswith("Tensor"):
        value = value.tolist()
    if isinstance(value, (list, tuple, range)):
        if len(value) == 1 and isinstance(value[0], (list, tuple)):  # as *tensors and *repeats allow
            value = value[0]
        return [x.item() if isinstance(x, np.generic) else x for x in value]
    if p.type.rstrip("?") in ("int", "SymInt") and isinstance(value, torch.Tensor) and value.dim() == 0:
        return value if value.is_floating_point() else operator.index(value)
    return [value] if p.type.rstrip("?") in ("int[]", "SymInt[]") else value


class Operator:
    """Takes what the function does, less `out`, `inplace` and `stream`, and returns it through `torch.ops`."""

    def __init__(self, name: str, row: Row, plain: Any, itself: Rule | None) -> None:
        self.name, self.row, self.plain, self.itself = name, row, plain, itself
        self.overloads: list[tuple[Any, list[Parameter]]] = []

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.run({**dict(zip([p.name for p in self.overloads[0][1]], args, strict=False)), **kwargs})

    def run(self, arguments: dict[str, Any]) -> Any:
        op, args, kwargs = self._choose(arguments)
        if self.itself is not None and self.itself({**arguments, **dict(zip(self.itself.needs, args, strict=False))}):
            return args[0]
        results = op(*args, **kwargs)
        if self.row.results == 0:
            return args[0]
        return results if self.row.pack is None else self.row.pack(*results)

    def _choose(self, arguments: dict[str, Any]) -> tuple[Any, list[Any], dict[str, Any]]:
        misfits = []
        for op, parameters in self.overloads:
            args, kwargs = [], {}
            for p in parameters:
                value = _plain(self.name, p, arguments.get(p.name, p.default))
                if not _fits(p.type, value):
                    misfits.append(p)
                    break
                if p.keyword:
                    kwargs[p.name] = value
                else:
                    args.append(value)
            else:
                return op, args, kwargs
        p = max(misfits, key=lambda p: [*arguments].index(p.name))  # from the overload that got furthest
        raise Unsupported(
            f"{self.name}: {p.name} is a {type(arguments[p.name]).__name__}, and the operator takes a {p.type}. Beside "
            "a tensor that requires grad or is traced, pass tensors for arrays and Python's numbers for numbers."
        )


OPERATORS: dict[str, Operator] = {}


def _refuse_gradients(name: str, arguments: dict[str, Any], reason: str) -> None:
    for key, x in tensors_among(arguments, torch.Tensor):
        if x.requires_grad and torch.is_grad_enabled():
            raise Unsupported(f"{name}: {key} requires grad, but {reason}")


def _sort(dtype: Any) -> tuple[bool, ...]:
    """Each sort of dtype holds the lesser ones. torch.can_cast cannot be traced."""
    return dtype.is_complex, dtype.is_floating_point, dtype != torch.bool


def _copy_out(name: str, results: Any, out: Any) -> Any:
    if isinstance(results, torch.Tensor):
        if out.shape != results.shape or _sort(out.dtype) < _sort(results.dtype):
            raise InvalidProblem(f"{name}: out does not have the shape of the result, or its dtype cannot hold it.")
        return out.copy_(results)
    return [y if x is None else _copy_out(name, y, x) for y, x in zip(results, out, strict=True)]


def route(name: str, arguments: dict[str, Any]) -> Any:
    """Make a function's call through its operator. torch.compile traces this."""
    op, out = OPERATORS[name], arguments.get("out")
    tensors = [x for _, x in tensors_among(arguments, torch.Tensor)]
    if out is not None or "dest" in arguments:
        reason = "a call that writes to an array it is given has no gradient. Omit out, or use torch.no_grad()."
        _refuse_gradients(name, arguments, reason)
    if arguments["stream"] is not None:
        _refuse_gradients(name, arguments, "autograd cannot follow stream=. Use torch.cuda.stream().")
    # PyTorch knows nothing of other arrays and streams, and autocast leaves a call with an out alone.
    if not tensors or arguments["stream"] is not None or (out is not None and not _is_traced(tensors)):
        plain = torch.compiler.disable(_call_plain) if torch.compiler.is_compiling() else _call_plain
        return plain(op.plain, arguments)
    if arguments.get("inplace"):
        if out is not None:
            raise InvalidProblem(f"{name}: inplace is set and there is an out. Give only one.")
        x = arguments["input"]  # Backward needs the values that are about to be overwritten.
        return _copy_out(name, op.run({**arguments, "input": OPERATORS["clone"](x) if x.requires_grad else x}), x)
    results = op.run(arguments)
    if out is None:
        return results
    copies = _copy_out(name, results, out)
    return copies if isinstance(copies, torch.Tensor) else op.row.pack(*copies)  # type: ignore[misc]


def _is_traced(tensors: list[Any]) -> bool:
    return bool(torch.compiler.is_compiling()) or is_recording() or any(has_own_dispatch(type(x)) for x in tensors)


def _call_plain(function: Any, arguments: dict[str, Any]) -> Any:
    return function(*(bound := inspect.BoundArguments(inspect.signature(function), arguments)).args, **bound.kwargs)
