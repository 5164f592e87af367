"""Running a layout function on copies of the arrays that its kernel cannot take as they are."""

from collections.abc import Callable
from typing import Any

from ...call import Function, call
from ...errors import InsideAByte
from ...operands import Footprint, Operands
from .contiguize import dense_copy
from .steps import COPY, Steps, define


class NotContiguous(Exception):
    """A function's plan raises this for an operand that it has to flatten and cannot."""


def _empty(steps: Steps) -> None:
    steps.result(steps.inputs[0].shape)


_EMPTY = define("copy", _empty)


def run(
    function: Function, arrays: tuple[Any, ...], options: tuple[Any, ...], stream: Any, path: Callable[..., Any] = call
) -> Any:
    """Do what `path` does, for a function of one result."""
    try:
        return path(function, arrays, options, stream)[0]
    except (InsideAByte, NotContiguous):
        pass
    operands = Operands(function.name, function.operands, arrays, function.inputs, function.takes_numbers)
    layouts = operands.layouts()
    Footprint(layouts, function.inputs, in_place=function.in_place).check(operands)
    awkward = [bool(layout and (layout.start or not layout.is_contiguous())) for layout in layouts]
    inputs = [dense_copy(x, stream) if copy else x for x, copy in zip(arrays[:-1], awkward, strict=False)]
    out = arrays[-1]
    staged = call(_EMPTY, (out, None), (), stream)[0] if awkward[-1] else out
    result = path(function, (*inputs, staged), options, stream)[0]
    return result if staged is out else call(COPY, (result, out), (), stream)[0]
