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
from .ops.select.kthvalue import KthvalueArgs, KthvalueDescriptor, KthvaluePlan, kthvalue
from .ops.select.topk import TopkArgs, TopkDescriptor, TopkPlan, topk
from .ops.sort.backward import (
    KthvalueBackwardArgs,
    KthvalueBackwardDescriptor,
    KthvalueBackwardPlan,
    MsortBackwardArgs,
    MsortBackwardDescriptor,
    MsortBackwardPlan,
    SortBackwardArgs,
    SortBackwardDescriptor,
    SortBackwardPlan,
    TopkBackwardArgs,
    TopkBackwardDescriptor,
    TopkBackwardPlan,
)
from .ops.sort.functions import Sorted, argsort, msort, sort, sort_values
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
    "KthvalueArgs",
    "KthvalueBackwardArgs",
    "KthvalueBackwardDescriptor",
    "KthvalueBackwardPlan",
    "KthvalueDescriptor",
    "KthvaluePlan",
    "LayoutSku",
    "MathPrecision",
    "MisalignedOperand",
    "MsortArgs",
    "MsortBackwardArgs",
    "MsortBackwardDescriptor",
    "MsortBackwardPlan",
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
    "SortBackwardArgs",
    "SortBackwardDescriptor",
    "SortBackwardPlan",
    "SortDescriptor",
    "SortKind",
    "SortPlan",
    "Sorted",
    "Stream",
    "Tensor",
    "TopkArgs",
    "TopkBackwardArgs",
    "TopkBackwardDescriptor",
    "TopkBackwardPlan",
    "TopkDescriptor",
    "TopkPlan",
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
    "kthvalue",
    "msort",
    "pad",
    "release_memory",
    "sort",
    "sort_values",
    "topk",
]
