"""IsinPlan and isin."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...arrays.layout import Layout, extents
from ...call import Function, Whole
from ...dtypes import REAL, element_of, exactly, python_number
from ...enums import ElementKind, OpCategory, SortKind
from ...errors import InvalidProblem
from ...plan import ABSENT, Args, Expected, Plan
from ...promotion import common_of_arrays, common_with_number, is_number
from ...selection import PrecisionGuarantee
from ..layout.contiguize import call_densely
from ..sort.base import Shape, checked_element, guarantee, strides_of, within_rank


@dataclass(frozen=True)
class IsinDescriptor:
    """Whether each element of an array of `shape` is among those of an array of `test_shape`."""

    shape: Shape
    test_shape: Shape
    invert: bool
    element: ElementKind
    test_element: ElementKind | None = None
    """If it is not `element`. They are compared in their common type."""
    value: float | None = None
    """A number that stands for the elements, which are then None in the Args."""
    test_value: float | None = None
    """The same for the test elements. Only one of the two may be a number."""


@dataclass(frozen=True, eq=False)
class IsinArgs(Args):
    """`output` is of bool."""

    elements: Any
    test_elements: Any
    output: Any


class IsinPlan(Plan[IsinDescriptor, IsinArgs]):
    """Writes what the function `isin` returns."""

    _symbol = "isin"
    _inputs = 2
    _descriptor_type, _args_type, _kind = IsinDescriptor, IsinArgs, SortKind.Isin
    _elements = REAL
    _category = OpCategory.Sorting
    _aux_element = ElementKind.Bool

    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        self._shape, self._test_shape = extents(d.shape, f"{op}: shape"), extents(d.test_shape, f"{op}: test_shape")
        if d.value is not None and d.test_value is not None:
            raise InvalidProblem(f"{op}: both value and test_value are numbers. One of the two must be an array.")
        elements = Expected("elements", self._shape, element_of(d.element, f"{op}: the descriptor"))
        test_element = checked_element(d.test_element or elements.element, REAL, f"{op}: an operand")
        test = Expected("test_elements", self._test_shape, test_element)
        # A call needs a first array. The C symbol ignores the pointer to what is a number.
        first = elements if d.value is None else test
        return first, test if d.test_value is None else ABSENT, Expected("output", self._shape, ElementKind.Bool)

    def _rank(self) -> int:
        return max(len(self._shape), len(self._test_shape))

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        d, subject = self.descriptor, f"{self._op}: the number"
        numbers: list[bytes | None] = [None, None]
        elements = [expected.element for expected in self._expected[:2]]
        if d.value is None and d.test_value is None:
            common = common_of_arrays(elements[0], len(self._shape), elements[1], len(self._test_shape))
        else:
            i, number = (1, d.test_value) if d.value is None else (0, d.value)
            common, numbers[i] = common_with_number(elements[0], python_number(number, subject), subject)
            elements[i] = common
        shapes = len(self._shape), self._shape, len(self._test_shape), self._test_shape
        strides = strides_of([layouts[0] if d.value is None else None, *layouts[1:]])
        return *(element.value for element in (*elements, common)), *shapes, bool(d.invert), *numbers, *strides

    def precision_guarantee(self) -> PrecisionGuarantee:
        return guarantee(self._expected[0].element, ElementKind.Bool)


def _prepare(op: str, layouts: list[Any], invert: bool, numbers: tuple[Any, Any] = (None, None), _: str = "") -> Whole:
    x, test, _out = layouts
    shape = x.shape if numbers[0] is None else ()
    shapes = within_rank(shape)[0], within_rank(test.shape)[0] if test else ()
    descriptor = IsinDescriptor(*shapes, invert, x.element, test and test.element, *numbers)
    return Whole([(shape, ElementKind.Bool)], IsinPlan(descriptor, op=op))


_ISIN = Function("isin", ("elements", "test_elements", "out"), _prepare, 2)
_NUMBER_ISIN = Function("isin", ("test_elements", "test_elements", "out"), _prepare, 2)


def isin(
    elements: Any,
    test_elements: Any,
    *,
    assume_unique: bool = False,
    invert: bool = False,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Return whether each of `elements` equals one of `test_elements`, or with `invert` none of them.

    Either may be a number, and they may have any shapes. NaN equals nothing. `assume_unique` changes nothing.

    >>> import numpy as np
    >>> isin(np.array([[1.0, 2.0], [np.nan, 4.0]]), np.array([4, 1, np.nan])).tolist()
    [[True, False], [False, True]]
    """
    if is_number(elements):
        numbers = exactly((python_number(elements, "isin: elements"), None))
        return call_densely(_NUMBER_ISIN, (test_elements, test_elements, out), (bool(invert), *numbers), stream)[0]
    if test_elements is None or is_number(test_elements):
        numbers = exactly((None, python_number(test_elements, "isin: test_elements")))
        return call_densely(_ISIN, (elements, None, out), (bool(invert), *numbers), stream)[0]
    return call_densely(_ISIN, (elements, test_elements, out), (bool(invert),), stream)[0]
