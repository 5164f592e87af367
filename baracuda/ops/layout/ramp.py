"""ArangePlan and LinspacePlan, and their functions."""

import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import MAX_COUNT, Layout, extent
from ...call import Bound, Function, call
from ...dtypes import COMPLEX, INTEGRAL, REAL, encode_scalar, python_number, real_number
from ...enums import ElementKind, MathPrecision, ShapeLayoutKind
from ...errors import InvalidProblem
from ...fold import Folded
from ...launch import Launch
from ...plan import Args, Expected
from ...selection import PrecisionGuarantee
from .base import LayoutPlan
from .create import output


@dataclass(frozen=True)
class ArangeDescriptor:
    """Element i is `start + i * step`. For an integer type both are truncated first, and the elements wrap."""

    numel: int
    start: complex
    step: complex
    element: ElementKind


@dataclass(frozen=True)
class LinspaceDescriptor:
    """Evenly spaced numbers from `start` to `end`. For an integer type both ends are truncated, and then each value."""

    numel: int
    start: complex
    end: complex
    element: ElementKind


@dataclass(frozen=True, eq=False)
class ArangeArgs(Args):
    output: Any


@dataclass(frozen=True, eq=False)
class LinspaceArgs(Args):
    output: Any


class _RampPlan[R: (ArangeDescriptor, LinspaceDescriptor), A: Args](LayoutPlan[R, A]):
    _inputs = 0
    _elements = (REAL | COMPLEX) - {ElementKind.Bool}
    _numbers: tuple[str, str]
    """The descriptor's fields."""

    def _expect(self) -> Sequence[Expected]:
        return self._arrays((extent(self.descriptor.numel, f"{self._op}: numel"),))

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        y = next(filter(None, layouts))
        numbers = self._encode_both(*(getattr(self.descriptor, name) for name in self._numbers))
        return y.element.value, y.shape[0], y.strides[0], numbers

    def bind_for_any_numbers(self, y: Layout) -> Bound:
        """For a function whose operands are the two numbers and `y`."""
        self._expected[0]._replace(name="out").check(self._op, y)
        launch = Launch(self._op, self._symbol, (*self._problem([y]), True), y.device, False, leaves=2)
        launch.slots = [(2, 0)]
        return Bound({}, launch, Folded([], [], []), self._encode_both)

    def _encode_both(self, start: Any, other: Any) -> bytes:
        return self._encode(start, f"{self._op}: start") + self._encode(other, f"{self._op}: {self._numbers[1]}")

    def _encode(self, value: Any, subject: str) -> bytes:
        element, number = self._chief_element(), python_number(value, subject)
        if element in COMPLEX:
            return encode_scalar(number, ElementKind.Complex64, subject, to_infinity=False)
        real = real_number(number, subject)
        if element not in INTEGRAL:
            return struct.pack("d", real)
        wide = ElementKind.U64 if element is ElementKind.U64 and real > 0 else ElementKind.I64
        return encode_scalar(number, wide, subject, to_infinity=False)

    def precision_guarantee(self) -> PrecisionGuarantee:
        return PrecisionGuarantee(MathPrecision.F64, ElementKind.F64)


class ArangePlan(_RampPlan[ArangeDescriptor, ArangeArgs]):
    """Writes numbers that are a step apart. Integers are exact, and others are computed in float64."""

    _symbol, _numbers = "arange", ("start", "step")
    _descriptor_type, _args_type, _kind = ArangeDescriptor, ArangeArgs, ShapeLayoutKind.Arange


class LinspacePlan(_RampPlan[LinspaceDescriptor, LinspaceArgs]):
    """Writes evenly spaced numbers. Both ends must be in the range of the type, and are exact."""

    _symbol, _numbers = "linspace", ("start", "end")
    _descriptor_type, _args_type, _kind = LinspaceDescriptor, LinspaceArgs, ShapeLayoutKind.Linspace

    def _encode(self, value: Any, subject: str) -> bytes:
        encoded = super()._encode(value, subject)
        encode_scalar(value, self._chief_element(), subject, to_infinity=False)
        return encoded


def _prepare(op: str, layouts: list[Any], length: int, element: ElementKind | None) -> Bound:
    out, element = layouts[2], element or layouts[2].element
    if op == "arange":
        return ArangePlan(ArangeDescriptor(length, 0, 0, element), op=op).bind_for_any_numbers(out)
    return LinspacePlan(LinspaceDescriptor(length, 0, 0, element), op=op).bind_for_any_numbers(out)


_ARANGE = Function("arange", ("start", "step", "out"), _prepare, 2, takes_numbers=True)
_LINSPACE = Function("linspace", ("start", "end", "out"), _prepare, 2, takes_numbers=True)


def _length(numbers: list[Any]) -> int:
    if not all(isinstance(x, int) for x in numbers):
        reals = [real_number(x, "arange: a bound or the step") for x in numbers]
        if not all(map(math.isfinite, reals)):
            raise InvalidProblem("arange: the range from {} to {} by {} is not finite.".format(*reals))
        numbers = reals
    start, end, step = numbers
    if not step or (end < start if step > 0 else end > start):
        raise InvalidProblem(f"arange: the step {step} does not lead from {start} to {end}.")
    steps: float = -((start - end) // step) if isinstance(step, int) else (end - start) / step
    if not steps <= MAX_COUNT:
        raise InvalidProblem(f"arange: the range from {start} to {end} by {step} has more than 2^56 elements.")
    return math.ceil(steps)


def arange(
    start: float = 0,
    end: float | None = None,
    step: float = 1,
    *,
    dtype: Any = None,
    device: Any = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Return `start + i * step` for each i below `ceil((end - start) / step)`. With one number, that is `end`.

    The result is `out`, or else a Tensor on `device`, by default the GPU. Its default dtype is int64 if all three
    numbers are integers, and otherwise float32. An integer dtype truncates `start` and `step`.

    >>> arange(3, device="cpu").numpy().tolist(), arange(1, 0, -0.25, device="cpu").numpy().tolist()
    ([0, 1, 2], [1.0, 0.75, 0.5, 0.25])
    """
    if end is None:
        start, end = 0, start
    numbers = [python_number(x, "arange: a bound or the step") for x in (start, end, step)]
    whole = all(isinstance(x, int) for x in numbers)
    length, default = _length(numbers), ElementKind.I64 if whole else ElementKind.F32
    out, asked = output("arange", (length,), dtype, default, device, out, stream)
    return call(_ARANGE, (numbers[0], numbers[2], out), (length, asked), stream)[0]


def linspace(
    start: complex,
    end: complex,
    steps: int,
    *,
    dtype: Any = None,
    device: Any = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Return `steps` evenly spaced numbers, of which the first is `start` and the last `end`.

    The result is `out`, or else a Tensor on `device`, by default the GPU. Its default dtype is float32, or complex64
    if either end is complex.

    >>> linspace(0, 1, 5, device="cpu").numpy().tolist()
    [0.0, 0.25, 0.5, 0.75, 1.0]
    """
    ends = python_number(start, "linspace: start"), python_number(end, "linspace: end")
    default = ElementKind.Complex32 if any(isinstance(x, complex) for x in ends) else ElementKind.F32
    length = extent(steps, "linspace: steps")
    out, asked = output("linspace", (length,), dtype, default, device, out, stream)
    return call(_LINSPACE, (*ends, out), (length, asked), stream)[0]
