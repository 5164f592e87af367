"""Which native op serves a name for a type. The C library says what each op takes, so none of that is repeated here."""

import functools
from typing import NamedTuple

import baracuda_sys
from baracuda_sys import ffi

from ...dtypes import COMPLEX, FLOATING, INTEGRAL, REAL, bits_of, name_of
from ...enums import ElementKind as E
from ...errors import Unsupported
from ...runtime import driver

MAX_INPUTS, MAX_OUTPUTS = 4, 3
FP8 = frozenset(element for element in FLOATING if bits_of(element) == 8)
SELU = 1.6732632423543772, 1.0507009873554805, 1.0
"""The parameters with which the op elu is selu."""
CODES: dict[str, int] = {
    name.removeprefix("BARACUDA_OP_").lower(): code
    for name, code in ffi.typeof("enum baracuda_op").relements.items()
    if name != "BARACUDA_OP_COUNT"
}

# Ops that are another on the types that they lack. A cast to the same type is a copy.
_ON_BOOL = dict.fromkeys(("add", "maximum", "fmax"), "bitwise_or") | dict.fromkeys(
    ("mul", "minimum", "fmin"), "bitwise_and"
)
_ON_INTEGERS = {"fmax": "maximum", "fmin": "minimum"}
_WHOLE = ("floor", "ceil", "trunc", "round", "round_away", "nan_to_num")
_COPIES = {"conj": REAL, "sign": {E.Bool}, "abs": {E.Bool}} | dict.fromkeys(_WHOLE, INTEGRAL)
# Their results depend on the format itself.
_NOT_FOR_FP8 = frozenset({"nextafter", "spacing"})


class Kernel(NamedTuple):
    op: str
    element: E
    """The type that it computes in."""
    inputs: tuple[E, ...]
    outputs: tuple[E, ...]
    parameters: int
    constants: tuple[float, ...] = ()
    """The last of its numbers, which the caller does not give."""

    def giving(self, element: E) -> "Kernel":
        """Return it with its results stored as `element` where they were of the type that it computes in."""
        return self._replace(outputs=tuple(element if y is self.element else y for y in self.outputs))


@functools.cache
def native(op: str, element: E) -> Kernel | None:
    """Return the op of that name as it computes in `element`, or None if it cannot."""
    counts, dtypes = ffi.new("int32_t[3]"), ffi.new("int32_t[]", MAX_INPUTS + MAX_OUTPUTS)
    if op not in CODES or element not in REAL | COMPLEX:
        return None
    signature = driver.symbol(baracuda_sys.cpu, "baracuda_kernels_elementwise_signature", op)
    if signature(CODES[op], element.value, counts, dtypes):
        return None
    inputs, outputs, parameters = counts
    elements = tuple(map(E, dtypes[0 : inputs + outputs]))
    return Kernel(op, element, elements[:inputs], elements[inputs:], parameters)


def _find(op: str, element: E) -> Kernel | None:
    if kernel := native(op, element):
        return kernel
    if element not in REAL | COMPLEX:
        return None
    if op.startswith("logical_"):
        return native(op.replace("logical", "bitwise"), E.Bool)
    if element in _COPIES.get(op, ()):
        return kernel_for("", "cast", element)._replace(constants=(0,))
    if element is E.Bool and op in _ON_BOOL:
        return native(_ON_BOOL[op], element)
    if element in INTEGRAL and op in _ON_INTEGERS:
        return native(_ON_INTEGERS[op], element)
    if element is E.Bool and op == "heaviside":
        return kernel_for("", op, E.U8).giving(element)
    if element in FP8 and op not in _NOT_FOR_FP8:
        return (kernel := native(op, E.F32)) and kernel.giving(element)
    # As in PyTorch, an op that only floating types have gives float32 for the others.
    if element in INTEGRAL and not native(op, E.I32) and op not in _NOT_FOR_FP8 and not op.endswith("_backward"):
        return native(op, E.F64 if op == "isclose" else E.F32)
    return None


def kernel_for(subject: str, op: str, element: E) -> Kernel:
    """Return what computes `op` on operands whose common type is `element`. `subject` opens the message if none."""
    if kernel := _find(op, element):
        return kernel
    served = ", ".join(sorted(name_of(other) for other in E if _find(op, other)))
    raise Unsupported(f"{subject}: there is no kernel for {name_of(element)}, only for {served}.")
