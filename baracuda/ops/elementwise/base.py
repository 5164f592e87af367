"""What the plans of the elementwise family share, and the plan of any native op."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar

from ...arrays.layout import Layout, extents
from ...arrays.views import Shape, View, broadcast
from ...dtypes import COMPLEX, NUMBERS, REAL, element_of, name_of, python_number
from ...enums import ElementKind as E
from ...enums import MathPrecision, OpCategory
from ...errors import InvalidProblem, Unsupported
from ...launch import Launch
from ...plan import Args, Expected, Plan
from ...selection import PrecisionGuarantee
from .kernels import CODES, MAX_INPUTS, MAX_OUTPUTS, Kernel, kernel_for, native
from .numbers import encoder

_NUMBER = -1  # BARACUDA_NUMBER
_CATEGORIES = OpCategory.UnaryElementwise, OpCategory.BinaryElementwise, OpCategory.TernaryElementwise


def guarantee(element: E) -> PrecisionGuarantee:
    """Floating types narrower than float32 are computed in it. Integer arithmetic is exact in its own type."""
    if element in (E.F64, E.Complex64):
        return PrecisionGuarantee(MathPrecision.F64, element)
    return PrecisionGuarantee(MathPrecision.F32, E.F32 if "float" in name_of(element) else element)


class MapPlan[D, A: Args](Plan[D, A]):
    """A plan that is one call of the general symbol. Its `_expect` sets the attributes below."""

    _symbol = "elementwise"
    _elements = REAL | COMPLEX
    _broadcasts: ClassVar[bool] = False

    _element: E
    _kernel: Kernel
    _shape: Shape
    _numbers: Sequence[Any] = ()
    """The inputs that are numbers, and then the parameters."""

    def precision_guarantee(self) -> PrecisionGuarantee:
        return guarantee(self._kernel.element)

    def bind(self, layouts: Sequence[Layout | None]) -> Launch:
        return self.bind_views(self._views([View(i, layout) if layout else None for i, layout in enumerate(layouts)]))

    def bind_views(self, views: Sequence[View | None], takes_numbers: bool = False) -> Launch:
        """Pack the call for the kernel's inputs, with None for a number, and its outputs.

        With `takes_numbers`, the launch takes its numbers and allow_sm90a each time.
        """
        layouts, inputs = [view and view.layout for view in views], len(self._kernel.inputs)
        assert layouts[-1]
        problem = (*self._problem(layouts), self.preference.allow_sm90a)
        launch = Launch(self._op, self._symbol, problem, layouts[-1].device, False, 2 * takes_numbers)
        launch.slots = [view and (view.operand, view.offset) for view in in_slots(views, inputs)]
        return launch

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        kernel, rank = self._kernel, len(self._shape)
        dtypes = [layout.element.value if layout else _NUMBER for layout in layouts]
        strides = [stride for layout in layouts for stride in (layout.strides if layout else [0] * rank)]
        numbers = [python_number(number, f"{self._op}: a scalar") for number in (*self._numbers, *kernel.constants)]
        scalars = encoder(self._op, kernel.element, [*map(type, numbers)])(*numbers)
        return CODES[kernel.op], kernel.element.value, rank, self._shape, dtypes, strides, scalars

    def _chief_element(self) -> E:
        return self._element

    def _works_in_place(self, layouts: Sequence[Layout | None]) -> bool:
        return True

    def _as_used(self, layouts: list[Layout | None]) -> list[Layout | None]:
        for i, (layout, expected) in enumerate(zip(layouts, self._expected, strict=True)):
            if layout and layout.element in expected.others:
                layouts[i] = layout = layout._replace(element=expected.element)
            if layout and self._broadcasts and i < self._inputs:
                layouts[i] = broadcast(layout, expected.shape)
        return layouts

    def _views(self, operands: list[View | None]) -> Sequence[View | None]:
        """Return the kernel's operands, given the plan's."""
        return operands

    def _describe(self, shape: Sequence[int], element: E, op: str) -> None:
        """Take a descriptor's shape and type, for an op whose results have that type."""
        self._shape, self._element = (
            extents(shape, f"{self._op}: shape"),
            element_of(element, f"{self._op}: the descriptor"),
        )
        self._kernel = kernel_for(self._op, op, self._element)
        self._require_result(self._element)

    def _require_result(self, element: E) -> None:
        if (result := self._kernel.outputs[0]) is not element:
            way_out = (
                "Say so in output_element" if hasattr(self.descriptor, "output_element") else "Use ElementwisePlan"
            )
            raise Unsupported(f"{self._op}: on {name_of(self._element)}, this op gives {name_of(result)}. {way_out}.")

    def _fields(self) -> list[str]:
        return [field.name for field in fields(self._args_type)]

    def _operands(self, names: Sequence[str], element: E) -> list[Expected]:
        """Expect arrays of the plan's shape. Bytes will do for bool."""
        return [Expected(name, self._shape, element, others=(E.U8,) * (element is E.Bool)) for name in names]


def in_slots(views: Sequence[View | None], inputs: int) -> list[View | None]:
    """Return a kernel's operands in the places of the C symbol's pointers."""
    outputs = len(views) - inputs
    return [*views[:inputs], *[None] * (MAX_INPUTS - inputs), *views[inputs:], *[None] * (MAX_OUTPUTS - outputs)]


@dataclass(frozen=True)
class ElementwiseDescriptor:
    """Any op of the C library, with operands of any types, which are converted on their way."""

    op: str
    """The end of its BARACUDA_OP_ code, such as "logaddexp" or "gelu_backward"."""
    shape: Sequence[int]
    element: E
    """The type that it computes in."""
    scalars: Sequence[complex] = ()
    inputs: Sequence[E | complex] | None = None
    """For each input its type, or the number that it is. None means the types that the op takes."""
    outputs: Sequence[E] | None = None


@dataclass(frozen=True, eq=False)
class ElementwiseArgs(Args):
    """`inputs` leaves out those that are numbers. They broadcast."""

    inputs: Sequence[Any]
    outputs: Sequence[Any]

    def _by_name(self) -> dict[str, Any]:
        return {f"{side}[{i}]": x for side in ("inputs", "outputs") for i, x in enumerate(getattr(self, side))}


class ElementwisePlan(MapPlan[ElementwiseDescriptor, ElementwiseArgs]):
    """Runs any op. The functions use this plan."""

    _descriptor_type, _args_type, _broadcasts = ElementwiseDescriptor, ElementwiseArgs, True

    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        self._shape, self._element = extents(d.shape, f"{op}: shape"), element_of(d.element, f"{op}: the descriptor")
        kernel = native(str(d.op), self._element)
        if not kernel:
            raise Unsupported(f"{op}: there is no op {d.op!r} that computes in {name_of(self._element)}.")
        self._kernel, self._kind = kernel, CODES[kernel.op]
        self._category = _CATEGORIES[min(len(kernel.inputs), 3) - 1]
        inputs = kernel.inputs if d.inputs is None else d.inputs
        outputs = kernel.outputs if d.outputs is None else d.outputs
        got, needed = (len(inputs), len(outputs), len(d.scalars)), (*map(len, kernel[2:4]), kernel.parameters)
        if got != needed:
            raise InvalidProblem(f"{op}: there are {got} inputs, outputs and scalars, and {d.op} has {needed}.")
        self._is_array = [not isinstance(x, NUMBERS) for x in inputs]
        self._numbers = [*(x for x in inputs if isinstance(x, NUMBERS)), *d.scalars]
        arrays = [x for x in inputs if not isinstance(x, NUMBERS)]
        self._inputs = len(arrays)
        return [
            Expected(f"{side}[{i}]", self._shape, element_of(element, f"{op}: {side}[{i}]"))
            for side, elements in (("inputs", arrays), ("outputs", outputs))
            for i, element in enumerate(elements)
        ]

    def _views(self, operands: list[View | None]) -> Sequence[View | None]:
        rest = iter(operands)
        return [*(next(rest) if is_array else None for is_array in self._is_array), *rest]
