"""The path of a function that takes no array."""

from typing import Any

from ...arrays.convert import view_of
from ...arrays.layout import sized
from ...arrays.tensor import empty
from ...call import Function, call
from ...dtypes import element_of
from ...enums import ElementKind
from ...errors import InvalidProblem
from ...runtime.driver import parse_device


def output(
    op: str, shape: tuple[int, ...], dtype: Any, default: ElementKind, device: Any, out: Any, stream: Any
) -> tuple[Any, ElementKind | None]:
    """Return `out` or a new Tensor, and the type that it must have, or None if its own will do."""
    element = None if dtype is None else element_of(dtype, f"{op}: the result")
    if out is None:
        shape = sized(shape, f"{op}: size")
        return empty(shape, element or default, "cuda" if device is None else device, stream=stream), element
    if device is not None and (buffer := view_of(out, f"{op}: out").buffer).ordinal != parse_device(device):
        raise InvalidProblem(f"{op}: out is on {buffer.device}, but device is {device!r}. Give only one of them.")
    return out, element


def create(
    function: Function,
    shape: tuple[int, ...],
    options: tuple[Any, ...],
    default: ElementKind,
    dtype: Any,
    device: Any,
    out: Any,
    stream: Any,
) -> Any:
    """Run a Function with `inputs=0` on `out`, or else on a new Tensor of `dtype` or `default`, by default on the GPU.

    Its `prepare` gets the output's layout, then `shape`, the type asked for or None, and `options`. Its result is
    `(shape, element or layout.element)`, against which `out` is checked. Its plan has `_inputs = 0`.
    """
    out, element = output(function.name, shape, dtype, default, device, out, stream)
    return call(function, (out,), (shape, element, *options), stream)[0]
