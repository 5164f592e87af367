"""What the plans and functions that count samples into bins have in common."""

import math
from typing import Any, Protocol

from ...arrays.layout import Layout, axis_of
from ...arrays.views import resized
from ...dtypes import FLOATING, REAL, element_of, name_of, numpy_dtype
from ...enums import ElementKind, OpCategory, Scope
from ...errors import InvalidProblem
from ...plan import ABSENT, MAX_RANK, Args, Expected, Plan
from ...selection import PrecisionGuarantee
from ..sort.base import INDEX_ELEMENTS, Shape, checked_element, guarantee, optional_axis, shape_of, within_rank


class Samples(Protocol):
    """The fields that all these descriptors have."""

    @property
    def numel(self) -> int: ...
    @property
    def element(self) -> ElementKind: ...
    @property
    def output_element(self) -> ElementKind: ...
    @property
    def shape(self) -> Shape | None: ...
    @property
    def axis(self) -> int | None: ...
    @property
    def weights_element(self) -> ElementKind | None: ...


def binned(shape: Shape, axis: int | None, bins: int) -> Shape:
    """Return the shape of the counts."""
    return (bins,) if axis is None or not shape else resized(shape, axis, bins)


class CountPlan[S: Samples, A: Args](Plan[S, A]):
    _elements = REAL
    _category = OpCategory.Sorting

    def _read_samples(self, bins: int, coordinates: Shape = ()) -> tuple[Expected, Expected, Expected]:
        """Check the fields of Samples. Return the input, with `coordinates` last, the weights and the output."""
        d, op = self.descriptor, self._op
        self._shape = shape_of(op, d.numel, d.shape, ("numel", "shape"))
        axis = None if d.axis is None else axis_of(d.axis, len(self._shape), f"{op}: axis")
        self._axis = axis if self._shape else None
        self._element = element_of(d.element, f"{op}: the descriptor")
        self._output = checked_element(d.output_element, FLOATING.union(INDEX_ELEMENTS), f"{op}: the output")
        self._aux_element = self._output
        weights = ABSENT
        if d.weights_element is not None:
            weights = Expected("weights", self._shape, checked_element(d.weights_element, REAL, f"{op}: a weight"))
        return (
            Expected("input", self._shape + coordinates, self._element),
            weights,
            Expected("output", binned(self._shape, self._axis, bins), self._output),
        )

    def _samples(self) -> tuple[Any, ...]:
        """Return the C parameters from `dtype` to `axis`."""
        scope = Scope.All if self._axis is None else Scope.Rows
        return self._element.value, self._output.value, len(self._shape), self._shape, scope, self._axis or 0

    @staticmethod
    def _weights(weights: Layout | None) -> tuple[bool, int]:
        """Return the C parameters `has_weights` and `weights_dtype`."""
        return bool(weights), weights.element.value if weights else 0

    def precision_guarantee(self) -> PrecisionGuarantee:
        if self.descriptor.weights_element is not None:
            return guarantee(ElementKind.F64, ElementKind.F64)
        return guarantee(self._element, self._output if self._output in INDEX_ELEMENTS else ElementKind.I64)


# For the functions.


def sample_fields(
    op: str, shape: Shape, dim: int | None, weights: Layout | None, limit: int = MAX_RANK
) -> dict[str, Any]:
    """Check samples of `shape` and their weights, and return the descriptor's fields that follow from them."""
    if weights and weights.shape != shape:
        raise InvalidProblem(f"{op}: the weights have the shape {weights.shape}, but the samples have {shape}.")
    merged, axis = within_rank(shape, optional_axis(op, dim, shape), limit)
    return {
        "numel": math.prod(shape),
        "shape": merged,
        "axis": None if dim is None else axis,
        "weights_element": weights and weights.element,
    }


def count_element(op: str, out: Layout | None, shape: Shape, dim: int | None) -> ElementKind:
    """Return the type of unweighted counts: int64, or that of an `out` in which no count can be rounded."""
    if out is None:
        return ElementKind.I64
    if out.element in FLOATING:
        import ml_dtypes

        axis = optional_axis(op, dim, shape)
        samples = math.prod(shape if axis is None else shape[axis : axis + 1])
        exact = 2 ** (ml_dtypes.finfo(numpy_dtype(out.element)).nmant + 1)
        if samples > exact:
            raise InvalidProblem(
                f"{op}: out is of {name_of(out.element)}, which would round counts above {exact}, and there are "
                f"{samples} samples. Pass an out of int64."
            )
    return out.element
