"""BincountPlan and bincount."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, extent
from ...call import Function, Whole
from ...dtypes import INTEGRAL
from ...enums import ElementKind, SortKind
from ...errors import InvalidProblem
from ...plan import Args, Expected
from ...runtime import faults
from ...transfer import Site
from ..layout.contiguize import call_densely
from ..sort.base import Shape, checked_element, optional_axis, optional_dim, strides_of
from .base import CountPlan, binned, count_element, sample_fields
from .extremes import extremes

_MAX_BINS = 2**31 - 1


@dataclass(frozen=True)
class BincountDescriptor:
    """How often each value from 0 to `num_bins` - 1 occurs among `numel` integers. Others are skipped."""

    numel: int
    num_bins: int
    element: ElementKind
    output_element: ElementKind = ElementKind.I32
    """I32, I64 or a floating type. Weights need a floating one, or I64 if they are integers."""
    shape: Shape | None = None
    """That of the input and the weights, if it is not (numel,)."""
    axis: int | None = None
    """Counts each row along this axis by itself. The output is then `shape` with the bins on that axis."""
    weights_element: ElementKind | None = None
    """If the Args have weights, whose sums then take the place of the counts."""
    refuse_negative: bool = False
    """True makes a negative value a fault."""


@dataclass(frozen=True, eq=False)
class BincountArgs(Args):
    input: Any
    output: Any
    weights: Any = None


class BincountPlan(CountPlan[BincountDescriptor, BincountArgs]):
    """Writes how often each value occurs, or the sum of its weights."""

    _symbol = "bincount"
    _inputs = 2
    _descriptor_type, _args_type, _kind = BincountDescriptor, BincountArgs, SortKind.Bincount
    _elements = INTEGRAL

    def _expect(self) -> Sequence[Expected]:
        self._bins = extent(self.descriptor.num_bins, f"{self._op}: num_bins")
        self._may_fault = bool(self.descriptor.refuse_negative)
        return self._read_samples(self._bins)

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        return *self._samples(), self._bins, self._may_fault, *self._weights(layouts[1]), *strides_of(layouts)


def _prepare(op: str, layouts: list[Any], bins: int, dim: int | None, checked: bool) -> Whole:
    x, weights, out = layouts
    fields = sample_fields(op, x.shape, dim, weights)
    if not weights:
        result = count_element(op, out, x.shape, dim)
    else:
        result = out.element if out else ElementKind.F32 if weights.element is ElementKind.F32 else ElementKind.F64
    descriptor = BincountDescriptor(
        num_bins=bins, element=x.element, output_element=result, refuse_negative=not checked, **fields
    )
    return Whole([(binned(x.shape, optional_axis(op, dim, x.shape), bins), result)], BincountPlan(descriptor, op=op))


_BINCOUNT = Function("bincount", ("input", "weights", "out"), _prepare, 2)


def bins_needed(input: Any, stream: Any) -> int:
    site = Site("bincount", input, stream)
    site.refuse_capture("the number of bins takes a wait for the GPU", "Pass size= to fix it")
    if not site.layout.numel:
        return 0
    checked_element(site.layout.element, INTEGRAL, "bincount: input")
    least, greatest = site.read(extremes("bincount", input, stream))
    if least < 0:
        raise InvalidProblem(f"bincount: {faults.NEGATIVE_VALUE.format(least)}.")
    if greatest >= _MAX_BINS:
        raise InvalidProblem(
            f"bincount: the input has the value {greatest}, and there can be only {_MAX_BINS} bins. Pass size= to "
            "skip large values, or use unique."
        )
    return int(greatest) + 1


def bincount(
    input: Any,
    weights: Any = None,
    minlength: int = 0,
    *,
    dim: int | None = None,
    size: int | None = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Return how often each integer from 0 up occurs in `input`, or with `dim` in each row along that axis.

    There are bins up to the greatest value, which takes a wait for the GPU. With `size` there are that many, nothing
    waits, and greater values are skipped. Either way there are at least `minlength`. A negative value is an error.

    Counts are int64. With `weights`, in the shape of `input`, a bin has the sum of its weights: in float32 if they
    are, and otherwise in float64.

    >>> import numpy as np
    >>> x = np.array([[0, 3, 3], [1, 1, 1]])
    >>> bincount(x).tolist(), bincount(x, dim=1, size=3).tolist()
    ([1, 3, 0, 2], [[1, 0, 0], [0, 3, 0]])
    """
    least, dim = extent(minlength, "bincount: minlength"), optional_dim("bincount", dim)
    bins = bins_needed(input, stream) if size is None else extent(size, "bincount: size")
    return call_densely(_BINCOUNT, (input, weights, out), (max(bins, least), dim, size is None), stream)[0]
