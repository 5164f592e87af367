"""The functions that make an array of one value, or leave it unset."""

from collections.abc import Sequence
from typing import Any

from ...arrays.convert import view_of
from ...arrays.layout import one_or_more
from ...arrays.views import Shape, View
from ...call import Function
from ...dtypes import NIBBLES, NUMBERS, element_of, python_number
from ...enums import ElementKind
from ...promotion import number_element
from ..elementwise.geometry import dense_like
from .create import output
from .staging import run
from .steps import Steps, define

Size = int | Sequence[int]


def _full(steps: Steps, shape: Shape, element: ElementKind | None) -> None:
    assert steps.outs[0]
    steps.fill(steps.result(shape, element or steps.outs[0].element))


_FULL, _ZEROS, _ONES = (define(name, _full, ["fill_value"], takes_numbers=True) for name in ("full", "zeros", "ones"))


def _new(
    function: Function, size: Any, value: Any, default: ElementKind, dtype: Any, device: Any, out: Any, stream: Any
) -> Any:
    shape = one_or_more(size, f"{function.name}: size")
    out, element = output(function.name, shape, dtype, default, device, out, stream)
    return run(function, (value, out), (shape, element), stream)


def full(
    size: Size, fill_value: complex, *, dtype: Any = None, device: Any = None, out: Any = None, stream: Any = None
) -> Any:
    """Return a Tensor in which every element is `fill_value`, on the GPU by default. Or fill `out`, of any kind.

    With no `dtype` and no `out`, the value's type gives bool, int64, float32 or complex64.

    >>> full((2,), 7, device="cpu").numpy().tolist()
    [7, 7]
    """
    value = python_number(fill_value, "full: fill_value")
    return _new(_FULL, size, value, number_element(type(value)), dtype, device, out, stream)


def zeros(*size: Size, dtype: Any = None, device: Any = None, out: Any = None, stream: Any = None) -> Any:
    """Return `full(size, 0)`, by default of float32. `size` is the extents, or one sequence of them."""
    return _new(_ZEROS, size[0] if len(size) == 1 else size, 0, ElementKind.F32, dtype, device, out, stream)


def ones(*size: Size, dtype: Any = None, device: Any = None, out: Any = None, stream: Any = None) -> Any:
    """Return `full(size, 1)`, by default of float32. `size` is the extents, or one sequence of them."""
    return _new(_ONES, size[0] if len(size) == 1 else size, 1, ElementKind.F32, dtype, device, out, stream)


def _like(steps: Steps, element: ElementKind | None) -> View:
    model = steps.inputs[0].layout
    element = element or (steps.outs[0] or model).element
    return steps.result(model.shape, element, strides=dense_like([model], element).strides)


def _full_like(steps: Steps, element: ElementKind | None) -> None:
    steps.fill(_like(steps, element))


_FILL, _FULL_LIKE, _ZEROS_LIKE, _ONES_LIKE = (
    define(name, _full_like, ["input", "value"], takes_numbers=True, in_place=True)
    for name in ("fill", "full_like", "zeros_like", "ones_like")
)
_EMPTY_LIKE = define("empty_like", _like)


def _call_like(function: Function, input: Any, rest: tuple[Any, ...], dtype: Any, stream: Any) -> Any:
    element = None if dtype is None else element_of(dtype, f"{function.name}: the result")
    if getattr(input, "requires_grad", False):  # Its values are not read, so there is no gradient to lose.
        input = input.detach()
    if element in NIBBLES or isinstance(input, NUMBERS):  # Only a Tensor has 4 bits, and this refuses a number.
        input = view_of(input, f"{function.name}: input")
    return run(function, (input, *rest), (element,), stream)


def fill(input: Any, value: complex, *, out: Any = None, stream: Any = None) -> Any:
    """Return an array like `input` in which every element is `value`. `out` may be `input` itself."""
    return _call_like(_FILL, input, (python_number(value, "fill: value"), out), None, stream)


def full_like(input: Any, fill_value: complex, *, dtype: Any = None, out: Any = None, stream: Any = None) -> Any:
    """Return an array of `fill_value` with the kind, shape, device, memory order and by default dtype of `input`."""
    return _call_like(_FULL_LIKE, input, (python_number(fill_value, "full_like: fill_value"), out), dtype, stream)


def zeros_like(input: Any, *, dtype: Any = None, out: Any = None, stream: Any = None) -> Any:
    """Return `full_like(input, 0)`."""
    return _call_like(_ZEROS_LIKE, input, (0, out), dtype, stream)


def ones_like(input: Any, *, dtype: Any = None, out: Any = None, stream: Any = None) -> Any:
    """Return `full_like(input, 1)`."""
    return _call_like(_ONES_LIKE, input, (1, out), dtype, stream)


def empty_like(input: Any, *, dtype: Any = None, stream: Any = None) -> Any:
    """Return an array like that of `full_like`, whose contents are not set."""
    return _call_like(_EMPTY_LIKE, input, (None,), dtype, stream)
