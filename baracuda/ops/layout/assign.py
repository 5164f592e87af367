"""Assigning to a view of a Tensor."""

from typing import Any

from ...arrays.convert import view_of
from ...arrays.tensor import Tensor
from ...call import call
from ...dtypes import NIBBLES, NUMBERS
from ...errors import InvalidProblem, Overlap
from .contiguize import dense_copy
from .staging import run
from .steps import Steps, define


def _assign(steps: Steps) -> None:
    assert steps.outs[0]
    view = steps.result(steps.outs[0].shape, steps.outs[0].element)
    if not steps.inputs:
        steps.fill(view)
        return
    (given,) = (value,) = steps.inputs
    while len(value.shape) > len(view.shape) and value.shape[0] == 1:  # as in NumPy
        value = value.permuted(range(1, len(value.shape)))
    if value.to(view.shape).shape != view.shape:
        raise InvalidProblem(
            f"{steps.op}: the view has the shape {view.shape}, to which the value's {given.shape} does not broadcast."
        )
    steps.copy(value.to(view.shape), view)


_ASSIGN = define("Tensor.__setitem__", _assign, ["the value"], ["the view"], takes_numbers=True)


def assign(view: Tensor, value: Any) -> None:
    if isinstance(value, NUMBERS):
        run(_ASSIGN, (value, view), (), None)
        return
    if view.dtype in NIBBLES:
        from ..elementwise.casts import cast

        value = cast(view_of(value, "Tensor.__setitem__: the value"), view.dtype)
    try:
        call(_ASSIGN, (value, view), (), None)
    except Overlap:
        # `x[i] += 1` ends by assigning a view to itself.
        if not (isinstance(value, Tensor) and (value.address, value._layout) == (view.address, view._layout)):
            call(_ASSIGN, (dense_copy(value, None), view), (), None)
