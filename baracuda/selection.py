"""What a caller may ask of a plan's kernel, and what the plan says about the one it chose."""

from dataclasses import dataclass

from .enums import ArchSku, BackendKind, ElementKind, EpilogueKind, LayoutSku, MathPrecision, OpCategory


@dataclass(frozen=True)
class PlanPreference:
    max_workspace_bytes: int = 2**64 - 1
    """Consider only kernels whose workspace fits."""
    allow_sm90a: bool = True
    """False forces the sm_80 path on any GPU."""
    prefer_backend: BackendKind | None = None
    """Force a backend. `select` raises Unsupported if it has no kernel for the problem."""


@dataclass(frozen=True)
class PrecisionGuarantee:
    math_precision: MathPrecision
    accumulator: ElementKind
    bit_stable_on_same_hardware: bool = True
    """The same inputs on the same hardware give the same bits."""
    deterministic: bool = True
    """Nothing inside the kernel, such as the order of a sum, varies between runs."""


@dataclass(frozen=True)
class KernelSku:
    category: OpCategory
    op: int
    """A member of the category's own enum, such as SortKind."""
    element: ElementKind
    aux_element: ElementKind | None
    """The type of the indices, the bias or the output, where there is one."""
    layout: LayoutSku | None
    epilogue: EpilogueKind | None
    arch: ArchSku
    backend: BackendKind
    precision_guarantee: PrecisionGuarantee
