"""QuantilePlan, quantile and nanquantile."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...arrays import dlpack
from ...arrays.convert import is_foreign_array, view_of
from ...arrays.layout import Layout, extents
from ...arrays.tracers import is_tracer
from ...call import Function, Problem
from ...dtypes import FLOATING, name_of, python_number
from ...enums import ElementKind, Interpolation, MathPrecision, SortKind
from ...errors import InvalidProblem
from ...plan import Args, Expected
from ...runtime.driver import HOST
from ...selection import PrecisionGuarantee
from ..layout.contiguize import call_densely
from ..sort.base import RowsDescriptor, RowsPlan, Shape, optional_dim, reduced, with_axis
from .reduction import Reduction

Fractions = float | tuple[float, ...]


@dataclass(frozen=True)
class QuantileDescriptor(RowsDescriptor):
    """Quantiles of each of `batch` rows of `row_len` elements."""

    batch: int
    row_len: int
    q: float | Sequence[float] | None
    """From 0 to 1. A sequence gives the output a first axis. None takes an array of `q_shape` from the Args."""
    element: ElementKind
    interpolation: Interpolation = Interpolation.Linear
    shape: Shape | None = None
    axis: int = -1
    keepdim: bool = False
    """Whether the output has the axis, with the extent 1."""
    skip_nan: bool = False
    """True gives nanquantile."""
    q_shape: Shape = ()
    """Of rank 0 or 1. Only for a `q` of None."""


@dataclass(frozen=True, eq=False)
class QuantileArgs(Args):
    """`output` has the input's dtype if that is floating, and otherwise float64. `q` may have any floating dtype."""

    input: Any
    output: Any
    q: Any = None


def _fraction(op: str, q: Any) -> float:
    number = python_number(q, f"{op}: a q")
    if isinstance(number, complex) or not 0 <= number <= 1:
        raise InvalidProblem(f"{op}: a q is {number!r}, and each must be from 0 to 1.")
    return float(number)


def _fractions(op: str, q: Any) -> Fractions:
    """Read and check a number, a sequence of them, or a host array of rank 0 or 1."""
    if isinstance(q, np.ndarray):
        q = q.tolist()
    elif is_foreign_array(q):
        q = view_of(q, f"{op}: q").numpy().tolist()
    if isinstance(q, Sequence) and not isinstance(q, str):
        return tuple(_fraction(op, item) for item in q)
    return _fraction(op, q)


def _expected_q(op: str, shape: Shape) -> Expected:
    if len(shape) > 1:
        raise InvalidProblem(f"{op}: q has the shape {shape}, and must have rank 0 or 1.")
    return Expected("q", shape, ElementKind.F64, others=tuple(sorted(FLOATING - {ElementKind.F64}, key=name_of)))


def _lead(q: Fractions) -> Shape:
    return (len(q),) if isinstance(q, tuple) else ()


def _result_element(element: ElementKind) -> ElementKind:
    return element if element in FLOATING else ElementKind.F64


class QuantilePlan(RowsPlan[QuantileDescriptor, QuantileArgs]):
    """Writes what the function `quantile` or `nanquantile` returns for an axis."""

    _symbol = "quantile"
    _inputs = 2
    _descriptor_type, _args_type, _kind = QuantileDescriptor, QuantileArgs, SortKind.Quantile

    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        self._read_rows()
        if not isinstance(d.interpolation, Interpolation):
            raise InvalidProblem(f"{op}: interpolation is {d.interpolation!r}, and must be an Interpolation.")
        self._q = None if d.q is None else _fractions(op, d.q)
        self._lead = extents(d.q_shape, f"{op}: q_shape") if self._q is None else _lead(self._q)
        self._aux_element = _result_element(self._element)
        return (
            Expected("input", self._shape, self._element),
            _expected_q(op, self._lead)._replace(optional=self._q is not None),
            Expected("output", self._lead + reduced(self._shape, self._axis, d.keepdim), self._aux_element),
        )

    def _as_used(self, layouts: list[Layout | None]) -> list[Layout | None]:
        if layouts[1] and self._q is not None:
            raise InvalidProblem(f"{self._op}: both the descriptor and the args have a q. Make one of them None.")
        return layouts

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        d, (x, q, y), lead = self.descriptor, layouts, len(self._lead)
        assert x
        assert y
        values = None if self._q is None else list(self._q) if isinstance(self._q, tuple) else [self._q]
        array = (q.element.value, q.strides[0] if lead else 0) if q else (0, 0)
        y_strides = (0,) * (1 - lead) + with_axis(y, self._axis + lead, len(self._shape) + lead).strides
        quantiles = self._lead[0] if lead else 1, values, *array, d.interpolation, bool(d.skip_nan)
        return self._element.value, *self._geometry(), *quantiles, x.strides, y_strides

    def precision_guarantee(self) -> PrecisionGuarantee:
        return PrecisionGuarantee(MathPrecision.F64, ElementKind.F64)


_INTERPOLATIONS = {member.name.lower(): member for member in Interpolation}


def _prepare(
    op: str, layouts: list[Any], q: Fractions | None, dim: int | None, keepdim: bool, interpolation: str
) -> Problem | None:
    x, q_array, _ = layouts
    lead = q_array.shape if q is None else _lead(q)
    if q is None:
        _expected_q(op, lead).check(op, q_array)
    reduction = Reduction.of(op, x, dim, keepdim)
    if reduction is None:
        return None

    def plan(shape: Shape, axis: int) -> QuantilePlan:
        fields = q, x.element, _INTERPOLATIONS[interpolation]
        descriptor = QuantileDescriptor.along(shape, axis, *fields, skip_nan=op == "nanquantile", q_shape=lead)
        return QuantilePlan(descriptor, op=op)

    return reduction.problem([_result_element(x.element)], plan, lead)


_QUANTILE, _NANQUANTILE = (Function(op, ("input", "q", "out"), _prepare, 2) for op in ("quantile", "nanquantile"))


def _is_on_a_gpu(op: str, q: Any) -> bool:
    if is_tracer(q):  # It may be, and cannot be read.
        return True
    if is_foreign_array(q) and hasattr(q, "__dlpack__"):
        return dlpack.device_of(q, f"{op}: q") != HOST
    return hasattr(q, "__cuda_array_interface__")


def _quantile(
    function: Function, input: Any, q: Any, dim: Any, keepdim: Any, interpolation: Any, out: Any, stream: Any
) -> Any:
    op, q_array = function.name, None
    if interpolation.__class__ is not str or interpolation not in _INTERPOLATIONS:
        known = ", ".join(_INTERPOLATIONS)
        raise InvalidProblem(f"{op}: interpolation is {interpolation!r}, and must be one of {known}.")
    if q.__class__ is not float:
        q, q_array = (None, q) if _is_on_a_gpu(op, q) else (_fractions(op, q), None)
    return call_densely(
        function, (input, q_array, out), (q, optional_dim(op, dim), bool(keepdim), interpolation), stream
    )[0]


def quantile(
    input: Any,
    q: Any,
    dim: int | None = None,
    keepdim: bool = False,
    *,
    interpolation: str = "linear",
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Return the value at the position `q * (n - 1)` of the sorted elements along `dim`, or with no `dim` of all.

    `q` is a number from 0 to 1, or a sequence or array of them, which gives the result a first axis. An array on the
    input's GPU stays there, and so cannot be checked: a `q` in it that is out of range gives NaN.

    Between two elements, `interpolation` is "linear", "lower", "higher", "midpoint" or "nearest" (the even rank in a
    tie). A row with a NaN gives NaN. The result has the input's dtype if that is floating, and otherwise float64.

    >>> import numpy as np
    >>> x = np.array([[4, 1, 3, 2], [10, 30, 20, 50]])
    >>> quantile(x, [0.25, 0.5], 1).tolist()
    [[1.75, 17.5], [2.5, 25.0]]
    >>> quantile(x, 0.5, interpolation="higher").item()
    10.0
    """
    return _quantile(_QUANTILE, input, q, dim, keepdim, interpolation, out, stream)


def nanquantile(
    input: Any,
    q: Any,
    dim: int | None = None,
    keepdim: bool = False,
    *,
    interpolation: str = "linear",
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Return the `quantile` of the elements that are not NaN. A row of nothing but NaN gives NaN.

    >>> import numpy as np
    >>> nanquantile(np.array([1.0, np.nan, 2.0]), 0.5).item()
    1.5
    """
    return _quantile(_NANQUANTILE, input, q, dim, keepdim, interpolation, out, stream)
