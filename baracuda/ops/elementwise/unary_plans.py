"""The plans of unary ops."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...dtypes import FLOATING
from ...enums import ElementKind as E
from ...enums import OpCategory
from ...errors import InvalidProblem
from ...plan import Args
from .kernels import SELU, Kernel, kernel_for
from .kind_plan import KindPlan
from .kinds import UnaryKind

_DEFAULT_SCALARS: dict[str, tuple[float, ...]] = {
    "Logit": (-1,),
    "Softplus": (1, 20),
    "Relu6": (0, 6),
    "Hardtanh": (-1, 1),
    "Selu": SELU,
    "LeakyRelu": (0.01,),
    "Elu": (1, 1, 1),
    "Hardshrink": (0.5,),
    "Softshrink": (0.5,),
}
SAVES_OUTPUT = frozenset({"sqrt", "rsqrt", "cbrt", "exp", "exp2", "expm1", "tanh", "erfinv", "sigmoid"})
_FLAT = frozenset({"sign", "step", "floor", "ceil", "round", "trunc"})  # whose gradient is 0

_UNARY_PARAM = {UnaryKind.Threshold, UnaryKind.PowI}
_UNARY = {*UnaryKind} - _UNARY_PARAM - {UnaryKind.PReLU, UnaryKind.Cast, UnaryKind.Affine}


@dataclass(frozen=True)
class _Unary:
    kind: UnaryKind
    shape: Sequence[int]
    element: E


@dataclass(frozen=True)
class UnaryDescriptor(_Unary):
    scalars: Sequence[float] = ()
    """The op's first parameters, in place of the usual ones: a slope, the bounds, alpha, lambd, beta or eps."""
    output_element: E | None = None
    """The type of `y`, if it is not `element`."""


@dataclass(frozen=True)
class UnaryBackwardDescriptor(_Unary):
    scalars: Sequence[float] = ()
    """The forward's."""


@dataclass(frozen=True, eq=False)
class UnaryArgs(Args):
    x: Any
    y: Any


@dataclass(frozen=True, eq=False)
class UnaryBackwardArgs(Args):
    """`y` is needed for the roots, the exponentials, Tanh, Erfinv and Sigmoid, and otherwise `x`."""

    dy: Any
    x: Any
    y: Any
    dx: Any


class _UnaryPlan[D, A: Args](KindPlan[D, A]):
    _category, _kinds = OpCategory.UnaryElementwise, _UNARY

    def _scalars(self) -> Sequence[Any]:
        d: Any = self.descriptor
        defaults = _DEFAULT_SCALARS.get(d.kind.name, ())
        if not isinstance(d.scalars, Sequence) or len(d.scalars) > len(defaults):
            raise InvalidProblem(
                f"{self._op}: scalars is {d.scalars!r}, and {d.kind.name} takes up to {len(defaults)}."
            )
        return *d.scalars, *defaults[len(d.scalars) :]


class UnaryPlan(_UnaryPlan[UnaryDescriptor, UnaryArgs]):
    """Applies a function of one argument."""

    _descriptor_type, _args_type = UnaryDescriptor, UnaryArgs


class UnaryBackwardPlan(_UnaryPlan[UnaryBackwardDescriptor, UnaryBackwardArgs]):
    """Writes the gradient of a UnaryPlan's input."""

    _descriptor_type, _args_type, _elements, _backward = UnaryBackwardDescriptor, UnaryBackwardArgs, FLOATING, True

    def _find_kernel(self) -> Kernel:
        if self._name == "neg":
            return kernel_for(self._op, "neg", self._element)
        if self._name == "frac" or self._name in _FLAT:  # a copy of dy, or of 0
            return kernel_for(self._op, "cast", self._element)._replace(constants=(0,) * (1 + (self._name in _FLAT)))
        return super()._find_kernel()

    def _used_inputs(self) -> Sequence[int | None]:
        if len(self._kernel.inputs) == 1:
            return [None if self._name in _FLAT else 0]
        return [0, 2 if self._name in SAVES_OUTPUT else 1]


@dataclass(frozen=True)
class _UnaryParam(_Unary):
    params: Sequence[float]
    """The threshold and the value for Threshold. The exponent, and a number that is ignored, for PowI."""


class UnaryParamDescriptor(_UnaryParam):
    pass


class UnaryParamBackwardDescriptor(_UnaryParam):
    pass


class UnaryParamArgs(UnaryArgs):
    pass


@dataclass(frozen=True, eq=False)
class UnaryParamBackwardArgs(Args):
    dy: Any
    x: Any
    dx: Any


class _UnaryParamPlan[D, A: Args](KindPlan[D, A]):
    _category, _kinds = OpCategory.UnaryElementwise, _UNARY_PARAM

    def _scalars(self) -> Sequence[Any]:
        params = self.descriptor.params  # type: ignore[attr-defined]
        if not hasattr(params, "__len__") or len(params) != 2:
            raise InvalidProblem(f"{self._op}: params is {params!r}, and must be two numbers.")
        return tuple(params)


class UnaryParamPlan(_UnaryParamPlan[UnaryParamDescriptor, UnaryParamArgs]):
    """Applies Threshold or PowI."""

    _descriptor_type, _args_type = UnaryParamDescriptor, UnaryParamArgs


class UnaryParamBackwardPlan(_UnaryParamPlan[UnaryParamBackwardDescriptor, UnaryParamBackwardArgs]):
    """Writes the gradient of a UnaryParamPlan's input."""

    _descriptor_type, _args_type, _backward = UnaryParamBackwardDescriptor, UnaryParamBackwardArgs, True
