"""Functions of three operands. All but a condition may be numbers."""

import dataclasses
from typing import Any

from ...arrays.views import View
from ...call import call
from ...dtypes import COMPLEX, name_of
from ...enums import ElementKind as E
from ...errors import InvalidProblem, Unsupported
from ...promotion import result_type
from .define import Given, Job, define

_CLAMP = define("clamp", "input min max")
_CLAMP_MIN, _CLAMP_MAX = define("clamp", "input min", "maximum"), define("clamp", "input max", "minimum")


def clamp(input: Any, min: Any = None, max: Any = None, *, out: Any = None, stream: Any = None) -> Any:
    """Return `minimum(maximum(input, min), max)`. One bound may be None.

    >>> import numpy as np
    >>> clamp(np.array([-5, 1, 5]), np.array([0, 2, 0]), 3).tolist()
    [0, 2, 3]
    """
    if max is not None:
        if min is None:
            return call(_CLAMP_MAX, (input, max, out), (), stream)[0]
        return call(_CLAMP, (input, min, max, out), (), stream)[0]
    if min is None:
        raise InvalidProblem("clamp: min and max are both None. Give at least one.")
    return call(_CLAMP_MIN, (input, min, out), (), stream)[0]


clip = clamp


def clamp_min(input: Any, min: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return `clamp(input, min=min)`."""
    return call(_CLAMP_MIN, (input, min, out), (), stream)[0]


def clamp_max(input: Any, max: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return `clamp(input, max=max)`."""
    return call(_CLAMP_MAX, (input, max, out), (), stream)[0]


_AFFINE = define(
    "affine", "input", lambda given: given.job("affine", result_type([*given.inputs, *given.parameters])), "a b"
)
_FMA, _BETAINC = define("fma", "input other addend"), define("betainc", "a b x")
_ADDCMUL = define("addcmul", "input tensor1 tensor2", parameters="value")
_ADDCDIV = define("addcdiv", "input tensor1 tensor2", parameters="value")


def affine(input: Any, a: float, b: float, *, out: Any = None, stream: Any = None) -> Any:
    """Return `a * input + b` for the numbers `a` and `b`. Integers stay so only if both are integers."""
    return call(_AFFINE, (input, a, b, out), (), stream)[0]


def fma(input: Any, other: Any, addend: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return `input * other + addend` in a floating dtype. The product is rounded, but not to fewer than 32 bits."""
    return call(_FMA, (input, other, addend, out), (), stream)[0]


def addcmul(input: Any, tensor1: Any, tensor2: Any, *, value: complex = 1, out: Any = None, stream: Any = None) -> Any:
    """Return `input + value * tensor1 * tensor2`."""
    return call(_ADDCMUL, (input, tensor1, tensor2, value, out), (), stream)[0]


def addcdiv(input: Any, tensor1: Any, tensor2: Any, *, value: complex = 1, out: Any = None, stream: Any = None) -> Any:
    """Return `input + value * (tensor1 / tensor2)`."""
    return call(_ADDCDIV, (input, tensor1, tensor2, value, out), (), stream)[0]


def betainc(a: Any, b: Any, x: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return the regularised incomplete beta function of the parameters `a` and `b`, at `x`."""
    return call(_BETAINC, (a, b, x, out), (), stream)[0]


def _lerp(given: Given) -> Job:
    *ends, weight = given.views()
    return given.job("lerp_each") if weight else given.job("lerp", inputs=ends)


_LERP = define("lerp", "input end weight", _lerp)


def lerp(input: Any, end: Any, weight: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return `input + weight * (end - input)`, which is exact at the weights 0 and 1."""
    return call(_LERP, (input, end, weight, out), (), stream)[0]


def _condition(given: Given) -> View:
    view = given.array(0)
    if view.layout.element not in (E.Bool, E.U8):
        raise Unsupported(
            f"{given.op}: {given.names[0]} has the dtype {name_of(view.layout.element)}, and must be bool or uint8."
        )
    return view._replace(layout=view.layout._replace(element=E.Bool))


def _where(given: Given) -> Job:
    return given.job("where", given.common(1), [_condition(given), *given.views()[1:]])


def _masked_fill(given: Given) -> Job:
    x, value = given.array(2), given.views()[1]
    if value and value.layout.element in COMPLEX and x.layout.element not in COMPLEX:
        raise Unsupported(
            f"{given.op}: value is of {name_of(value.layout.element)}, which an input of {name_of(x.layout.element)} "
            "cannot hold. Pass its real part."
        )
    job = given.job("where", x.layout.element, [_condition(given), *given.views()[1:]])
    return job._replace(like=job.like[::-1])


_WHERE = define("where", "condition input other", _where)
_MASKED_FILL = dataclasses.replace(define("masked_fill", "mask value input", _masked_fill), leader=2)


def where(condition: Any, input: Any, other: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return `input` where `condition` is true, and `other` elsewhere.

    >>> import numpy as np
    >>> where(np.array([True, False]), np.array([1, 2]), 0.5).tolist()
    [1.0, 0.5]
    """
    return call(_WHERE, (condition, input, other, out), (), stream)[0]


def masked_fill(input: Any, mask: Any, value: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return `input` with `value` where `mask` is true, in the dtype of `input`."""
    return call(_MASKED_FILL, (mask, value, input, out), (), stream)[0]
