"""What the plans whose descriptor names a kind share."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import Any, ClassVar

from ...arrays.layout import extents
from ...arrays.views import View
from ...dtypes import element_of
from ...enums import ElementKind as E
from ...errors import Unsupported
from ...plan import Args, Expected
from .base import MapPlan
from .kernels import CODES, Kernel, kernel_for

# An op is named as its kind is, but for these.
_OPS = {
    "Relu6": "hardtanh",
    "Selu": "elu",
    "PowI": "powi",
    "Ldexp": "ldexp_real",
    "ReGlu": "reglu",
    "SwiGlu": "swiglu",
    "GeGlu": "geglu",
}


class KindPlan[D, A: Args](MapPlan[D, A]):
    """The fields of its Args are the op's inputs and then its outputs."""

    _kinds: ClassVar[set[Any]]
    _backward: ClassVar[bool] = False

    def _expect(self) -> Sequence[Expected]:
        d: Any = self.descriptor
        self._shape = extents(d.shape, f"{self._op}: shape")
        self._choose()
        names, element = self._fields(), self._element
        if getattr(d, "output_element", None) is None:
            self._require_result(result := self._result())
        else:
            result = element_of(d.output_element, f"{self._op}: the output")
        self._inputs = len(names) - len(self._kernel.outputs)
        self._aux_element = None if result is element else result
        expected = self._operands(names[: self._inputs], element) + self._operands(names[self._inputs :], result)
        self._used = self._used_inputs()
        return [x._replace(optional=i < self._inputs and i not in self._used) for i, x in enumerate(expected)]

    def _choose(self) -> None:
        """Find the kernel and its scalars."""
        d: Any = self.descriptor
        enum = type(next(iter(self._kinds)))
        if not isinstance(d.kind, enum):
            raise Unsupported(f"{self._op}: kind is {d.kind!r}, and must be a {enum.__name__}.")
        kind: IntEnum = d.kind
        if kind not in self._kinds:
            raise Unsupported(f"{self._op}: the kind {kind.name} has another plan.")
        self._kind, self._element = kind, element_of(d.element, f"{self._op}: the descriptor")
        self._name = _OPS.get(kind.name) or re.sub("(?<=.)(?=[A-Z])", "_", kind.name).lower()
        self._subject = f"{self._op}, for {kind.name}"
        self._kernel = kernel = self._find_kernel()
        self._numbers = self._scalars()[: 0 if kernel.constants else kernel.parameters]

    def _find_kernel(self) -> Kernel:
        op = self._name + "_backward" * self._backward
        if self._backward and op not in CODES:
            raise Unsupported(f"{self._subject}: this op has no backward.")
        return kernel_for(self._subject, op, self._element)

    def _scalars(self) -> Sequence[Any]:
        return ()

    def _result(self) -> E:
        return self._element

    def _used_inputs(self) -> Sequence[int | None]:
        """Return the place in the Args of each of the kernel's inputs, or None for a number."""
        return range(len(self._kernel.inputs))

    def _views(self, operands: list[View | None]) -> Sequence[View | None]:
        return [*(None if i is None else operands[i] for i in self._used), *operands[self._inputs :]]
