"""The output of a function that takes no array."""

from typing import Any

from ...arrays.convert import view_of
from ...arrays.layout import sized
from ...arrays.tensor import empty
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
