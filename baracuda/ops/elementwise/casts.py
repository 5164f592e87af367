"""Converting and copying."""

import dataclasses
from typing import Any

from ...arrays.convert import view_of
from ...arrays.layout import Layout
from ...arrays.views import View
from ...call import Bound, Problem, Whole, call
from ...dtypes import NIBBLES, element_of, name_of
from ...enums import ElementKind as E
from ...errors import InvalidProblem, Unsupported
from .define import Given, Job, define, unary, with_constants
from .flat_plans import CastDescriptor, CastPlan


def saturates(element: E) -> bool:
    """Return whether a conversion to the type saturates unless told otherwise. It does if there is no infinity."""
    return element is E.Fp8E4M3


def copying(given: Given, view: View) -> Job:
    return with_constants(given.job("cast", view.layout.element, [view]), False)


def filling(given: Given, element: E, *number: float) -> Job:
    """Return the job that writes one number: this one, or else the call's."""
    return with_constants(given.job("cast", element, [None]), *number, saturates(element))


def itself(given: Given) -> Job | None:
    return copying(given, given.array(0)) if given.outs[0] else None


positive = unary("positive", "`input` itself, or with `out` a copy", itself)
clone = unary("clone", "a copy, in the memory order of `input`", lambda given: copying(given, given.array(0)))


def _cast(given: Given, element: E, saturate: bool) -> Job | None:
    x, out = given.array(0), given.outs[0]
    if out and out.element is not element:
        raise Unsupported(f"cast: out has the dtype {name_of(out.element)}, but dtype is {name_of(element)}.")
    return itself(given) if x.layout.element is element else with_constants(given.job("cast", element), saturate)


_CAST_BYTES = define("cast", "input", _cast)


def _prepare_cast(op: str, layouts: list[Any], element: E, saturate: bool) -> Problem | Whole | Bound | None:
    x, out = layouts
    if not isinstance(x, Layout) or not {x.element, element} & NIBBLES:
        return _CAST_BYTES.prepare(op, layouts, element, saturate)
    if x.element is element and not out:
        return None
    if out and element in NIBBLES and out.numel % 2:
        raise InvalidProblem(f"{op}: out has {out.numel} elements of 4 bits, so it ends inside a byte. Omit it.")

    def plan(folded: Layout, axes: list[int]) -> CastPlan:
        return CastPlan(CastDescriptor(folded.numel, x.element, element, saturate, folded.shape), op=op)

    return Problem([(x.shape, element)], [], plan)


_CAST = dataclasses.replace(_CAST_BYTES, prepare=_prepare_cast)
_elements: dict[Any, E] = {}  # by the caller's name for each


def cast(input: Any, dtype: Any, *, saturate: bool | None = None, out: Any = None, stream: Any = None) -> Any:
    """Return `input` converted to `dtype`, or itself if it has that dtype and there is no `out`.

    Floating results are rounded once, to nearest even. Integer ones are truncated, or wrap if `input` has integers.
    With `saturate`, what is beyond the range of a float8 type gives its largest number, and without, an infinity or
    else NaN. By default float8_e4m3fn saturates and float8_e5m2 does not, as in PyTorch.
    `ElementKind.S4` and `U4` give a packed Tensor, rounded to nearest even and saturated.

    >>> import numpy as np
    >>> x = np.array([440, 470, -np.inf], np.float32)
    >>> cast(x, "float8_e4m3fn").tolist(), cast(x, "float8_e4m3fn", saturate=False).tolist()
    ([448.0, 448.0, -448.0], [448.0, nan, nan])
    """
    try:
        element = _elements[dtype]
    except (KeyError, TypeError):
        element = _elements[dtype] = element_of(dtype, "cast: the result")
    if element in NIBBLES:  # which only a Tensor can have
        input = view_of(input, "cast: input")
    return call(_CAST, (input, out), (element, saturates(element) if saturate is None else bool(saturate)), stream)[0]
