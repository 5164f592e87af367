"""The plans of binary ops."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...dtypes import python_number
from ...enums import ElementKind as E
from ...enums import OpCategory
from ...errors import InvalidProblem
from ...plan import Args
from .kernels import Kernel, kernel_for
from .kind_plan import KindPlan
from .kinds import BinaryCmpKind, BinaryKind

_BINARY = {*BinaryKind} - {BinaryKind.Lerp}


@dataclass(frozen=True)
class _Binary:
    kind: BinaryKind
    shape: Sequence[int]
    element: E


@dataclass(frozen=True)
class BinaryDescriptor(_Binary):
    alpha: complex = 1
    """Multiplies `b` in Add and Sub."""
    output_element: E | None = None
    """The type of `y`, if it is not `element`."""


@dataclass(frozen=True, eq=False)
class BinaryArgs(Args):
    """`a` and `b` broadcast."""

    a: Any
    b: Any
    y: Any


class BinaryPlan(KindPlan[BinaryDescriptor, BinaryArgs]):
    """Applies a function of two arguments."""

    _descriptor_type, _args_type, _broadcasts = BinaryDescriptor, BinaryArgs, True
    _category, _kinds = OpCategory.BinaryElementwise, _BINARY

    def _find_kernel(self) -> Kernel:
        kernel, alpha = super()._find_kernel(), self.descriptor.alpha
        if alpha == 1:
            return kernel
        if self._name not in ("add", "sub"):
            raise InvalidProblem(f"{self._op}: alpha is {alpha!r}, but only Add and Sub take one.")
        return kernel_for(self._op, "add_scaled", self._element)

    def _scalars(self) -> Sequence[Any]:
        alpha = python_number(self.descriptor.alpha, f"{self._op}: alpha")
        return (-alpha if self._name == "sub" else alpha,)


class BinaryBackwardDescriptor(_Binary):
    pass


@dataclass(frozen=True, eq=False)
class BinaryBackwardArgs(Args):
    """Add and Sub need neither `a` nor `b`. All have the full shape: nothing is summed over broadcast axes."""

    dy: Any
    a: Any
    b: Any
    da: Any
    db: Any


class BinaryBackwardPlan(KindPlan[BinaryBackwardDescriptor, BinaryBackwardArgs]):
    """Writes the gradients of a BinaryPlan's inputs."""

    _descriptor_type, _args_type, _backward = BinaryBackwardDescriptor, BinaryBackwardArgs, True
    _category, _kinds = OpCategory.BinaryElementwise, _BINARY


@dataclass(frozen=True)
class _BinaryParam(_Binary):
    param: complex
    """The weight of Lerp."""


class BinaryParamDescriptor(_BinaryParam):
    pass


class BinaryParamBackwardDescriptor(_BinaryParam):
    pass


@dataclass(frozen=True, eq=False)
class BinaryParamArgs(Args):
    a: Any
    b: Any
    y: Any


@dataclass(frozen=True, eq=False)
class BinaryParamBackwardArgs(Args):
    dy: Any
    da: Any
    db: Any


class _BinaryParamPlan[D, A: Args](KindPlan[D, A]):
    _category, _kinds = OpCategory.BinaryElementwise, {BinaryKind.Lerp}

    def _scalars(self) -> Sequence[Any]:
        return (self.descriptor.param,)  # type: ignore[attr-defined]


class BinaryParamPlan(_BinaryParamPlan[BinaryParamDescriptor, BinaryParamArgs]):
    """Applies Lerp."""

    _descriptor_type, _args_type = BinaryParamDescriptor, BinaryParamArgs


class BinaryParamBackwardPlan(_BinaryParamPlan[BinaryParamBackwardDescriptor, BinaryParamBackwardArgs]):
    """Writes the gradients of a BinaryParamPlan's inputs."""

    _descriptor_type, _args_type, _backward = BinaryParamBackwardDescriptor, BinaryParamBackwardArgs, True


@dataclass(frozen=True)
class BinaryCmpDescriptor:
    kind: BinaryCmpKind
    shape: Sequence[int]
    element: E
    """That of the inputs."""


class BinaryCmpArgs(BinaryArgs):
    """`a` and `b` broadcast. `y` is of uint8 or bool."""


class BinaryCmpPlan(KindPlan[BinaryCmpDescriptor, BinaryCmpArgs]):
    """Writes 1 where a comparison holds, and 0 elsewhere."""

    _descriptor_type, _args_type, _broadcasts = BinaryCmpDescriptor, BinaryCmpArgs, True
    _category, _kinds = OpCategory.BinaryElementwise, {*BinaryCmpKind}

    def _result(self) -> E:
        return E.Bool
