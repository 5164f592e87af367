"""PadPlan and pad."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, extents, integers
from ...call import Function, Problem, call
from ...dtypes import COMPLEX, REAL, element_of, encode_scalar, exactly, python_number
from ...enums import ElementKind, PadMode, ShapeLayoutKind
from ...errors import InvalidProblem
from ...plan import MAX_RANK, Args, Expected
from .base import LayoutPlan


@dataclass(frozen=True)
class PadDescriptor:
    """Padding may be wider than its axis in every mode."""

    mode: PadMode
    input_shape: Sequence[int]
    pad_low: Sequence[int]
    pad_high: Sequence[int]
    value: complex
    """For `PadMode.Constant`. It is rounded to the element type."""
    element: ElementKind
    crop: bool = False
    """Allows negative padding, which crops. The other side is still padded from the whole axis."""

    def output_shape(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.input_shape, self.pad_low, self.pad_high, strict=True)))


@dataclass(frozen=True, eq=False)
class PadArgs(Args):
    x: Any
    y: Any


class PadPlan(LayoutPlan[PadDescriptor, PadArgs]):
    """Pads any axes with a constant, or by reflecting, replicating or wrapping the input."""

    _symbol = "pad"
    _descriptor_type, _args_type, _kind = PadDescriptor, PadArgs, ShapeLayoutKind.Pad
    _elements = REAL | COMPLEX

    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        if not isinstance(d.mode, PadMode):
            raise InvalidProblem(f"{op}: mode is {d.mode!r}, and must be a PadMode.")
        widths = integers if d.crop else extents
        self._input = extents(d.input_shape, f"{op}: input_shape")
        self._low = widths(d.pad_low, f"{op}: pad_low")
        if not len(self._input) == len(self._low) == len(widths(d.pad_high, f"{op}: pad_high")):
            raise InvalidProblem(f"{op}: input_shape, pad_low and pad_high differ in length.")
        self._output = extents(d.output_shape(), f"{op}: the output shape")
        self._element = element_of(d.element, f"{op}: the descriptor")
        return Expected("x", self._input, self._element), Expected("y", self._output, self._element)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        mode = self.descriptor.mode
        value = b""
        if mode is PadMode.Constant:
            value = encode_scalar(self.descriptor.value, self._element, f"{self._op}: value", to_infinity=True)
        strides = (layout and layout.strides for layout in layouts)
        return (
            self._element.value,
            mode,
            len(self._input),
            self._input,
            self._output,
            self._low,
            *strides,
            value,
        )


_MODES = {mode.name.lower(): mode for mode in PadMode}


def _prepare(op: str, layouts: list[Any], widths: tuple[int, ...], name: str, value: Any, _: str) -> Problem:
    x, rank, mode = layouts[0], len(layouts[0].shape), _MODES[name]
    if len(widths) % 2 or len(widths) > 2 * rank:
        raise InvalidProblem(
            f"{op}: pad has {len(widths)} entries. Give a (low, high) pair for each of up to {rank} axes, "
            "starting from the last."
        )
    if mode is not PadMode.Constant and value:
        raise InvalidProblem(f"{op}: value is {value!r}, but only the constant mode takes one.")
    if x.element in REAL | COMPLEX:
        encode_scalar(value, x.element, f"{op}: value", to_infinity=False)
    untouched = [0] * (rank - len(widths) // 2)
    low, high = untouched + list(widths[-2::-2]), untouched + list(widths[::-2])
    shape = extents(map(sum, zip(x.shape, low, high, strict=True)), f"{op}: the padded shape")
    own_axes = [a for a in range(rank) if low[a] or high[a]]
    window = None
    if mode is PadMode.Circular and min(widths, default=0) < 0:  # PyTorch crops first, and wraps what is left.
        kept = tuple(max(n + min(a, 0) + min(b, 0), 0) for n, a, b in zip(x.shape, low, high, strict=True))
        window = x._replace(shape=kept), sum(-min(a, 0) * s for a, s in zip(low, x.strides, strict=True))
        low = [max(a, 0) for a in low]
        high = [n - k - a for n, k, a in zip(shape, kept, low, strict=True)]

    def plan(folded: Layout, axes: list[int]) -> PadPlan:
        sides = [low[a] for a in axes], [high[a] for a in axes]
        return PadPlan(PadDescriptor(mode, folded.shape, *sides, value, x.element, crop=True), op=op)

    return Problem([(shape, x.element)], own_axes, plan, window)


_PAD = Function("pad", ("input", "out"), _prepare)
_JUST_INT = frozenset({int})


def pad(
    input: Any,
    pad: Sequence[int],
    mode: str = "constant",
    value: complex | None = None,
    *,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Pad the last axes. `pad` is (low, high) for the last axis, then for the one before, and so on.

    `mode` is "constant" (with `value`, by default 0), "reflect", "replicate" or "circular". In every mode
    any axes may be padded, by more than their length too, and a negative width crops.

    >>> import numpy as np
    >>> pad(np.array([1, 2, 3]), (4, 1), "reflect").tolist()
    [1, 2, 3, 2, 1, 2, 3, 2]
    """
    if pad.__class__ is not tuple or not _JUST_INT.issuperset(map(type, pad)):
        pad = integers(pad, "pad: pad")
    if mode.__class__ is not str or mode not in _MODES:
        raise InvalidProblem(f"pad: mode is {mode!r}, and must be one of {', '.join(_MODES)}.")
    number, text = exactly(0 if value is None else python_number(value, "pad: value"))
    # A plan pads up to 8 axes. Padding some axes after others gives the same result as all at once.
    done = 0
    while len(pad) > done + 2 * MAX_RANK:
        done += 2 * MAX_RANK
        input = call(_PAD, (input, None), (pad[:done], mode, number, text), stream)[0]
        pad = (0,) * done + pad[done:]
    return call(_PAD, (input, out), (pad, mode, number, text), stream)[0]
