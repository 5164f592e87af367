"""From a function's operands to its launch: promotion, broadcasting, `out` and numbers, for all of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol

from ...arrays.layout import Layout
from ...arrays.views import Shape, View, common_shape
from ...call import Bound, Function, call
from ...dtypes import COMPLEX, FLOATING, INTEGRAL, REAL, bits_of, name_of
from ...enums import ElementKind as E
from ...errors import InvalidProblem, Unsupported
from ...fold import Folded, fold
from ...plan import MAX_RANK
from ...promotion import result_type, sort_of
from .base import ElementwiseDescriptor, ElementwisePlan, in_slots
from .geometry import dense_like, memory_order
from .kernels import Kernel, kernel_for, native
from .numbers import Adjust, encoder, rounded, whole, within

# In these, a number that wraps gives the result that the true one would, once that has wrapped.
_MODULAR = {"add", "sub", "add_scaled", "mul", "affine", "addcmul", "bitwise_and", "bitwise_or", "bitwise_xor"}
# These tell a value from its neighbour, so a number must first become one of the arrays' type.
_DISCERNING = {"eq", "ne", "gt", "ge", "lt", "le", "nextafter"}
_MOVING = {"where", "cast"}


class Job(NamedTuple):
    """What a function makes of its operands."""

    kernel: Kernel
    inputs: Sequence[View | None]
    """None stands for the next number: the call's in their order, and then the kernel's constants."""
    like: Sequence[View]
    """The results have the shape that these broadcast to, and their memory order."""
    adjust: Adjust | None = None


@dataclass(frozen=True)
class Given:
    """The operands of a call: a layout for an array, and the type of a number."""

    op: str
    names: Sequence[str]
    inputs: Sequence[Layout | type]
    parameters: Sequence[type]
    outs: Sequence[Layout | None]

    def array(self, i: int) -> View:
        """Return an input that must be an array."""
        x = self.inputs[i]
        if not isinstance(x, Layout):
            raise Unsupported(f"{self.op}: {self.names[i]} is a {x.__name__}, and must be an array.")
        return View(i, x)

    def views(self) -> list[View | None]:
        return [View(i, x) if isinstance(x, Layout) else None for i, x in enumerate(self.inputs)]

    def common(self, first: int = 0) -> E:
        return result_type(self.inputs[first:])

    def job(self, op: str, element: E | None = None, inputs: Sequence[View | None] | None = None) -> Job:
        """Return the usual job: `op` on all the inputs, in their common type."""
        element = element or self.common()
        kernel = kernel_for(self.op, op, element)
        inputs = self.views() if inputs is None else inputs
        arrays = [view for view in inputs if view]
        # An array of rank 0 does not widen the result, but its value is kept as a number's is.
        if kernel.op not in _DISCERNING | _MOVING and any(
            not x.layout.shape and x.layout.element is not element for x in arrays
        ):
            kernel = in_float32(kernel)
        like = arrays or [view for view in self.views() if view]
        return Job(kernel, inputs, like, _adjust(self.op, kernel, element))


def _adjust(name: str, kernel: Kernel, element: E) -> Adjust | None:
    """Return what the numbers need, beyond what those of any op do, if the arrays' common type is `element`."""
    op = kernel.op
    if kernel.element in INTEGRAL - {E.Bool}:
        truncates = op in _MOVING or op in ("hardtanh", "threshold")  # as in PyTorch
        return whole(name, kernel.element, wraps=op in _MODULAR, truncates=truncates)
    if element in FLOATING and op in _MOVING:
        return partial(within, name, element)
    return (
        partial(rounded, name, element) if element in FLOATING and bits_of(element) < 32 and op in _DISCERNING else None
    )


def in_float32(kernel: Kernel) -> Kernel:
    """Return a kernel on 16-bit floats as one that does not round its inputs to them."""
    wide = native(kernel.op, E.F32) if kernel.element in (E.F16, E.Bf16) else None
    return wide._replace(outputs=kernel.outputs, constants=kernel.constants) if wide else kernel


Choose = Callable[..., Job | None]
"""Takes the Given and the call's options. None returns the first input itself."""


def define(name: str, inputs: str, choose: Choose | str = "", parameters: str = "", outputs: int = 1) -> Function:
    """Return the Function that is called on its inputs, then its parameters, then an `out` or None for each result.

    `choose` may be the name of an op, which by default is the function's own.
    """
    outs = ["out"] if outputs == 1 else [f"out[{i}]" for i in range(outputs)]
    names = (*inputs.split(), *parameters.split(), *outs)
    chooser = (lambda given: given.job(choose or name)) if isinstance(choose, str) else choose
    prepare = partial(_prepare, names, len(inputs.split()), len(names) - outputs, chooser)
    return Function(name, names, prepare, len(names) - outputs, takes_numbers=True, in_place=True)


def _prepare(
    names: Sequence[str], inputs: int, first_out: int, choose: Choose, op: str, operands: list[Any], *options: Any
) -> Bound | None:
    for i, x in enumerate(operands[:first_out]):
        if x is None or (i >= inputs and isinstance(x, Layout)):
            needed = "an array or a number" if i < inputs else "a number"
            raise Unsupported(f"{op}: {names[i]} is {'an array' if x else None}, and must be {needed}.")
    given = Given(op, names, operands[:inputs], operands[inputs:first_out], operands[first_out:])
    if not any(given.views()):
        raise Unsupported(f"{op}: no input is an array. Make one so, as with baracuda.asarray.")
    for name, x in zip(names, operands, strict=True):
        if isinstance(x, Layout) and x.element not in REAL | COMPLEX:
            raise Unsupported(f"{op}: {name} has the dtype {name_of(x.element)}. Convert it with baracuda.cast.")
    job = choose(given, *options)
    if job is None:
        return None
    shape = _common_shape(given, job.like)
    ordering = [view.to(shape).layout for view in job.like]
    outputs, fresh = [], {}
    for i, (out, element) in enumerate(zip(given.outs, job.kernel.outputs, strict=True), first_out):
        if out:
            _check_out(f"{op}: {names[i]}", out, shape, element)
        else:
            fresh[i] = out = dense_like(ordering, element)
        outputs.append(View(i, out))
    kinds = {name: x for name, x in zip(names, operands[:first_out], strict=False) if isinstance(x, type)}
    return _bind(op, job, [*(view and view.to(shape) for view in job.inputs), *outputs], kinds, fresh)


def _common_shape(given: Given, views: Sequence[View]) -> Shape:
    shape = common_shape([view.layout.shape for view in views])
    if shape is None:
        shapes = " and ".join(f"{given.names[view.operand]} {view.layout.shape}" for view in views)
        raise InvalidProblem(
            f"{given.op}: the shapes of {shapes} do not broadcast. Counting from the last axis, extents must be "
            "equal or 1."
        )
    return shape


def _check_out(subject: str, out: Layout, shape: Shape, element: E) -> None:
    if sort_of(out.element) < sort_of(element):
        raise Unsupported(
            f"{subject} has the dtype {name_of(out.element)}, which cannot hold a result of {name_of(element)}. "
            "Omit it, and cast the result."
        )
    if out.shape != shape:
        raise InvalidProblem(
            f"{subject} has the shape {out.shape}, but the result has {shape}. Pass an array of that shape, or omit it."
        )


def _bind(op: str, job: Job, views: list[View | None], kinds: dict[str, type], fresh: dict[int, Layout]) -> Bound:
    kernel, inputs = job.kernel, len(job.inputs)
    slots = in_slots(views, inputs)
    folded = _fold(op, [view and view.layout for view in slots])
    layouts = filter(None, folded.layouts)
    views = [view and view._replace(layout=next(layouts)) for view in views]
    # The plan has zeros for the call's numbers, which come afresh each time.
    count = job.inputs.count(None) + kernel.parameters - len(kernel.constants)
    numbers = iter([*[0] * count, *kernel.constants])
    elements = [view.layout.element if view else next(numbers) for view in views[:inputs]]
    outputs = [view.layout for view in views[inputs:] if view]
    descriptor = ElementwiseDescriptor(
        kernel.op, outputs[0].shape, kernel.element, [*numbers], elements, [y.element for y in outputs]
    )
    launch = ElementwisePlan(descriptor, op=op).bind_views(views, takes_numbers=count > 0)
    if not count:
        return Bound(fresh, launch, folded, None)
    names = [*kinds][:count]
    pack = encoder(op, kernel.element, [*(kinds[n] for n in names), *map(type, kernel.constants)], job.adjust, names)
    if count == len(kinds) and not kernel.constants:
        return Bound(fresh, launch, folded, pack)
    return Bound(fresh, launch, folded, lambda *numbers: pack(*numbers[:count], *kernel.constants))


def _fold(op: str, layouts: list[Layout | None]) -> Folded:
    """Axes merge only with their neighbours, so beyond the plans' rank they are first put in memory order."""
    arrays = [layout for layout in layouts if layout]
    if len(arrays[0].shape) > MAX_RANK:
        order = memory_order(arrays[::-1])[::-1]
        layouts = [
            x and x._replace(shape=tuple(x.shape[a] for a in order), strides=tuple(x.strides[a] for a in order))
            for x in layouts
        ]
    return fold(op, layouts, ())


class Unary(Protocol):
    def __call__(self, input: Any, *, out: Any = None, stream: Any = None) -> Any: ...


class Binary(Protocol):
    def __call__(self, input: Any, other: Any, *, out: Any = None, stream: Any = None) -> Any: ...


def public[F: Callable[..., Any]](function: F, name: str, result: str) -> F:
    """Name a function from a factory as the attribute of baracuda that it will be, and say what it returns."""
    function.__module__, function.__name__, function.__qualname__ = "baracuda", name, name
    function.__code__ = function.__code__.replace(co_name=name)
    function.__doc__ = f"Return {result}."
    return function


def unary(name: str, result: str, choose: Choose | str = "") -> Unary:
    defined = define(name, "input", choose)

    def function(input: Any, *, out: Any = None, stream: Any = None) -> Any:
        return call(defined, (input, out), (), stream)[0]

    return public(function, name, result)


def binary(name: str, result: str, choose: Choose | str = "") -> Binary:
    defined = define(name, "input other", choose)

    def function(input: Any, other: Any, *, out: Any = None, stream: Any = None) -> Any:
        return call(defined, (input, other, out), (), stream)[0]

    return public(function, name, result)


def with_constants(job: Job, *constants: float) -> Job:
    return job._replace(kernel=job.kernel._replace(constants=constants))


def against(op: str, number: float) -> Choose:
    """Return the choice of a binary op whose second operand is a constant. Integers become float32."""

    def choose(given: Given) -> Job:
        element = result_type([*given.inputs, float])
        return with_constants(given.job(op, element, [given.array(0), None]), number)

    return choose
