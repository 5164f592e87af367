"""PadPlan and pad."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, extents, integers, one_or_more
from ...arrays.views import Shape
from ...dtypes import encode_scalar, scalar_key, scalar_of
from ...enums import ElementKind, PadMode, ShapeLayoutKind
from ...errors import InvalidProblem
from ...plan import Args, Expected
from .base import LayoutPlan, strides_of
from .staging import run
from .steps import Steps, define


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
        return self._arrays(self._input, self._output)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        d, (dtype, rank) = self.descriptor, self._head()
        value = b""
        if d.mode is PadMode.Constant:
            value = encode_scalar(d.value, self._chief_element(), f"{self._op}: value", to_infinity=True)
        return dtype, d.mode, rank, self._input, self._output, self._low, *strides_of(layouts), value


_MODES = {mode.name.lower(): mode for mode in PadMode}


def _pad(steps: Steps, widths: tuple[int, ...], name: str, key: Any) -> None:
    op, (x,), mode, value = steps.op, steps.inputs, _MODES[name], scalar_of(key)
    rank, element = len(x.shape), x.layout.element
    if len(widths) % 2 or len(widths) > 2 * rank:
        raise InvalidProblem(
            f"{op}: pad has {len(widths)} entries. Give a (low, high) pair for each of up to {rank} axes, "
            "starting from the last."
        )
    if mode is not PadMode.Constant and value:
        raise InvalidProblem(f"{op}: value is {value}, but only the constant mode takes one.")
    encode_scalar(value, element, f"{op}: value", to_infinity=False)
    untouched = [0] * (rank - len(widths) // 2)
    low, high = untouched + list(widths[-2::-2]), untouched + list(widths[::-2])
    shape = extents(map(sum, zip(x.shape, low, high, strict=True)), f"{op}: the padded shape")
    y = steps.result(shape)
    if mode is PadMode.Circular and min(widths, default=0) < 0:  # PyTorch crops first, and wraps what is left.
        kept = tuple(max(n + min(a, 0) + min(b, 0), 0) for n, a, b in zip(x.shape, low, high, strict=True))
        x = x.window([-min(a, 0) for a in low], kept)
        if x.layout.start:
            steps.copy(x, x := steps.scratch(kept, element))
        low = [max(a, 0) for a in low]
        high = [n - k - a for n, k, a in zip(shape, kept, low, strict=True)]

    def plan(shape: Shape, pairs: list[tuple[int, int]]) -> PadPlan:
        sides = [a for a, _ in pairs], [b for _, b in pairs]
        return PadPlan(PadDescriptor(mode, shape, *sides, value, element, crop=True), op=op)

    steps.along_axes(x, y, [*zip(low, high, strict=True)], (0, 0), plan)


_PAD = define("pad", _pad)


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

    `mode` is "constant" (with `value`, by default 0), "reflect", "symmetric", "replicate" or "circular". In every mode
    any axes may be padded, by more than their length too, and a negative width crops.

    >>> import numpy as np
    >>> pad(np.array([1, 2, 3]), (4, 1), "reflect").tolist()
    [1, 2, 3, 2, 1, 2, 3, 2]
    """
    pad = (one_or_more if isinstance(pad, (tuple, list)) else integers)(pad, "pad: pad")
    if mode.__class__ is not str or mode not in _MODES:
        raise InvalidProblem(f"pad: mode is {mode!r}, and must be one of {', '.join(_MODES)}.")
    return run(_PAD, (input, out), (pad, mode, 0 if value is None else scalar_key(value, "pad: value")), stream)
