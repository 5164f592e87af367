"""Fast CUDA kernels for ML ops, on NumPy, PyTorch and CuPy arrays or with no framework at all."""

from .arrays.convert import asarray
from .arrays.layout import contiguous_stride
from .arrays.tensor import Tensor, empty
from .enums import (
    ArchSku,
    BackendKind,
    ElementKind,
    EpilogueKind,
    LayoutSku,
    MathPrecision,
    OpCategory,
    PadMode,
    ShapeLayoutKind,
    SortKind,
)
from .errors import (
    AxisError,
    BaracudaError,
    BufferTooSmall,
    DriverError,
    InternalError,
    InvalidProblem,
    MisalignedOperand,
    OutOfMemory,
    Unsupported,
    WorkspaceTooSmall,
)
from .ops.layout.contiguize import ContiguizeArgs, ContiguizeDescriptor, ContiguizePlan, contiguous
from .ops.layout.pad import PadArgs, PadDescriptor, PadPlan, pad
from .ops.sort.functions import Sorted, argsort, msort, sort
from .ops.sort.plans import (
    ArgsortArgs,
    ArgsortDescriptor,
    ArgsortPlan,
    MsortArgs,
    MsortDescriptor,
    MsortPlan,
    SortArgs,
    SortDescriptor,
    SortPlan,
)
from .plan import Plan
from .runtime.buffer import Buffer, release_memory
from .runtime.driver import cuda_is_available, device_count
from .runtime.streams import Event, Stream, current_stream
from .selection import KernelSku, PlanPreference, PrecisionGuarantee
from .workspace import Workspace

__version__ = "0.1.0"

__all__ = [
    "ArchSku",
    "ArgsortArgs",
    "ArgsortDescriptor",
    "ArgsortPlan",
    "AxisError",
    "BackendKind",
    "BaracudaError",
    "Buffer",
    "BufferTooSmall",
    "ContiguizeArgs",
    "ContiguizeDescriptor",
    "ContiguizePlan",
    "DriverError",
    "ElementKind",
    "EpilogueKind",
    "Event",
    "InternalError",
    "InvalidProblem",
    "KernelSku",
    "LayoutSku",
    "MathPrecision",
    "MisalignedOperand",
    "MsortArgs",
    "MsortDescriptor",
    "MsortPlan",
    "OpCategory",
    "OutOfMemory",
    "PadArgs",
    "PadDescriptor",
    "PadMode",
    "PadPlan",
    "Plan",
    "PlanPreference",
    "PrecisionGuarantee",
    "ShapeLayoutKind",
    "SortArgs",
    "SortDescriptor",
    "SortKind",
    "SortPlan",
    "Sorted",
    "Stream",
    "Tensor",
    "Unsupported",
    "Workspace",
    "WorkspaceTooSmall",
    "argsort",
    "asarray",
    "contiguous",
    "contiguous_stride",
    "cuda_is_available",
    "current_stream",
    "device_count",
    "empty",
    "msort",
    "pad",
    "release_memory",
    "sort",
]
