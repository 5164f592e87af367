"""The door of a public function, which sends to `torch.ops.baracuda` what PyTorch has to see.

That is a call that torch.compile is tracing or that autocast changes, and one that the function refuses because a
tensor requires grad, has no memory or is being recorded. Waiting for the refusal keeps those tests off other calls.
"""

import functools
import inspect
from collections.abc import Callable, Iterator
from sys import modules
from types import FunctionType
from typing import Any

from .arrays.frameworks import has_own_dispatch, is_recording
from .errors import Unsupported  # noqa: F401  The doors use it.

_ON_GPUS = "acos asin cosh erfinv exp expm1 log log10 log1p log2 pow reciprocal rsqrt sinh softplus tan"
IN_FLOAT32 = {"cuda": frozenset(_ON_GPUS.split()), "cpu": frozenset({"polar", "quantile", "nanquantile"})}
"""The ops that PyTorch's autocast runs in float32. It runs prelu in its own dtype, and leaves the others alone."""
AUTOCAST = IN_FLOAT32["cuda"] | IN_FLOAT32["cpu"] | {"prelu"}

# It has the function's own parameters, as passing on *args and **kwargs would take twice as long.
_DOOR = """
def make(positional):
    def {name}{signature}:
        if not ({test}):
            try:
                return positional({names})
            except Unsupported:
                if not _needs_operator({arguments}):
                    raise
        from baracuda.torch.calls import route

        return route("{name}", {arguments})
    return {name}
"""


def _until_pytorch_is_imported() -> bool:
    """Stands for `_tracing`, and at the first call that it can, puts PyTorch's own tests in place."""
    global _tracing, _autocasting
    torch = modules.get("torch")
    if torch is None or not hasattr(torch, "compiler"):
        return False
    if torch.compiler.is_dynamo_compiling():
        return True
    _tracing, _autocasting = torch.compiler.is_dynamo_compiling, torch._C._is_any_autocast_enabled
    return False


_tracing: Callable[[], bool] = _until_pytorch_is_imported
_autocasting: Callable[[], bool] = bool
_tracing()


def tensors_among(arguments: dict[str, Any], kind: type) -> Iterator[tuple[str, Any]]:
    """Yield each tensor, be it an argument or in one, with that argument's name."""
    for name, value in arguments.items():
        for x in value if isinstance(value, (list, tuple)) else (value,):
            if isinstance(x, (list, tuple)):
                yield from tensors_among({name: x}, kind)
            elif isinstance(x, kind):
                yield name, x


def _needs_operator(arguments: dict[str, Any]) -> bool:
    torch = modules.get("torch")
    return torch is not None and any(
        (x.requires_grad and torch.is_grad_enabled()) or has_own_dispatch(type(x)) or is_recording()
        for _, x in tensors_among(arguments, torch.Tensor)
    )


def _positional(function: Any) -> Any:
    """Return a copy that takes every argument by position, and *args as one, which Python passes much faster."""
    code = function.__code__
    count = code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & inspect.CO_VARARGS)
    code = code.replace(co_argcount=count, co_kwonlyargcount=0, co_flags=code.co_flags & ~inspect.CO_VARARGS)
    return FunctionType(code, function.__globals__, closure=function.__closure__)


def takes_arrays(thing: Any) -> bool:
    """Return whether a public name of an op family is a function of arrays, and not a class or one that makes them."""
    return isinstance(thing, FunctionType) and "device" not in inspect.signature(thing).parameters


@functools.cache
def door(plain: Any) -> Any:
    """Return the function that users call in place of `plain`."""
    name, parameters, positional = plain.__name__, inspect.signature(plain).parameters.values(), _positional(plain)
    names = positional.__code__.co_varnames[: len(parameters)]
    source = _DOOR.format(
        name=name,
        signature=inspect.Signature([p.replace(annotation=p.empty, default=p.empty) for p in parameters]),
        test="_tracing() or _autocasting()" if name in AUTOCAST else "_tracing()",
        names=", ".join(names),
        arguments=f"{{{', '.join(f'{key!r}: {key}' for key in names)}}}",
    )
    scope: dict[str, Any] = {}
    exec(compile(source, f"<baracuda.{name}>", "exec"), globals(), scope)
    function: Any = functools.wraps(plain)(scope["make"](positional))
    function.__module__, function.__defaults__ = "baracuda", plain.__defaults__
    function.__kwdefaults__, function._positional = plain.__kwdefaults__, positional
    return function
