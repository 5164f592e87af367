# The public names. __init__.py reads this file, and imports each name when it is first used.
# fmt: off
# ruff: noqa: I001, RUF022

from .arrays.convert import asarray
from .arrays.layout import contiguous_stride
from .arrays.tensor import Tensor, empty
from .enums import (
    ArchSku, BackendKind, Binning, ElementKind, EpilogueKind, Interpolation, LayoutSku, MathPrecision, OpCategory,
    PadMode, Scope, ShapeLayoutKind, SortKind,
)
from .errors import (
    AxisError, BaracudaError, BufferTooSmall, DriverError, InternalError, InvalidProblem, MisalignedOperand,
    OutOfMemory, Unsupported, WorkspaceTooSmall,
)
from .ops.count.bincount import BincountArgs, BincountDescriptor, BincountPlan, bincount
from .ops.count.extremes import ExtremesArgs, ExtremesDescriptor, ExtremesPlan
from .ops.count.histogram import Histogram, histc, histogram, histogramdd
from .ops.count.histogram_plans import (
    HistogramArgs, HistogramddArgs, HistogramddDescriptor, HistogramddPlan, HistogramDescriptor, HistogramPlan,
)
from .ops.elementwise.activations import (
    celu, elu, geglu, gelu, glu, hardshrink, hardsigmoid, hardswish, hardtanh, leaky_relu, logsigmoid, mish, prelu,
    reglu, relu, relu6, rrelu, selu, sigmoid, silu, softplus, softshrink, softsign, swiglu, tanhshrink, threshold,
)
from .ops.elementwise.base import ElementwiseArgs, ElementwiseDescriptor, ElementwisePlan
from .ops.elementwise.binary import (
    add, arctan2, atan2, bitwise_and, bitwise_left_shift, bitwise_or, bitwise_right_shift, bitwise_xor, copysign, div,
    divide, divmod, float_power, floor_divide, fmax, fmin, fmod, gcd, heaviside, hypot, igamma, igammac, lcm, ldexp,
    logaddexp, logaddexp2, maximum, minimum, mul, mulhi, multiply, nextafter, polygamma, pow, remainder, rsub,
    shift_right_logical, sub, subtract, true_divide, xlogy, zeta,
)
from .ops.elementwise.binary_plans import (
    BinaryArgs, BinaryBackwardArgs, BinaryBackwardDescriptor, BinaryBackwardPlan, BinaryCmpArgs, BinaryCmpDescriptor,
    BinaryCmpPlan, BinaryDescriptor, BinaryParamArgs, BinaryParamBackwardArgs, BinaryParamBackwardDescriptor,
    BinaryParamBackwardPlan, BinaryParamDescriptor, BinaryParamPlan, BinaryPlan,
)
from .ops.elementwise.casts import cast, clone, positive
from .ops.elementwise.compare import (
    eq, ge, greater, greater_equal, gt, isclose, isfinite, isinf, isnan, isneginf, isposinf, le, less, less_equal,
    logical_and, logical_not, logical_or, logical_xor, lt, ne, not_equal, signbit,
)
from .ops.elementwise.complexes import angle, complex, conj, conj_physical, imag, iscomplex, isreal, polar, real
from .ops.elementwise.flat_plans import (
    AffineArgs, AffineDescriptor, AffinePlan, CastArgs, CastDescriptor, CastPlan, CastSubByteArgs,
    CastSubByteDescriptor, CastSubBytePlan,
)
from .ops.elementwise.gated_plans import (
    GatedActivationArgs, GatedActivationBackwardArgs, GatedActivationBackwardDescriptor, GatedActivationBackwardPlan,
    GatedActivationDescriptor, GatedActivationPlan,
)
from .ops.elementwise.kinds import BinaryCmpKind, BinaryKind, GatedActivationKind, TernaryKind, UnaryKind
from .ops.elementwise.prelu_plans import (
    PReluArgs, PReluBackwardArgs, PReluBackwardDescriptor, PReluBackwardPlan, PReluDescriptor, PReluPlan,
)
from .ops.elementwise.ternary import (
    addcdiv, addcmul, affine, betainc, clamp, clamp_max, clamp_min, clip, fma, lerp, masked_fill, where,
)
from .ops.elementwise.ternary_plans import (
    TernaryArgs, TernaryBackwardArgs, TernaryBackwardDescriptor, TernaryBackwardPlan, TernaryDescriptor, TernaryPlan,
    WhereArgs, WhereBackwardArgs, WhereBackwardDescriptor, WhereBackwardPlan, WhereDescriptor, WherePlan,
)
from .ops.elementwise.unary import (
    Frexp, abs, absolute, acos, acosh, arccos, arccosh, arcsin, arcsinh, arctan, arctanh, asin, asinh, atan, atanh,
    bitwise_not, cbrt, ceil, clz, cos, cosh, ctz, cube, deg2rad, digamma, erf, erfc, erfinv, exp, exp2, expm1, fix,
    floor, frac, frexp, i0, i0e, i1e, lgamma, log, log10, log1p, log2, logit, modf, mvlgamma, nan_to_num, neg, negative,
    popcount, rad2deg, reciprocal, reduce_precision, round, round_away, rsqrt, sgn, sign, sin, sinc, sinh, spacing,
    sqrt, square, step, tan, tanh, trunc,
)
from .ops.elementwise.unary_plans import (
    UnaryArgs, UnaryBackwardArgs, UnaryBackwardDescriptor, UnaryBackwardPlan, UnaryDescriptor, UnaryParamArgs,
    UnaryParamBackwardArgs, UnaryParamBackwardDescriptor, UnaryParamBackwardPlan, UnaryParamDescriptor, UnaryParamPlan,
    UnaryPlan,
)
from .ops.layout.concat_plans import (
    ConcatArgs, ConcatBackwardArgs, ConcatBackwardDescriptor, ConcatBackwardPlan, ConcatDescriptor, ConcatManyArgs,
    ConcatManyBackwardArgs, ConcatManyBackwardDescriptor, ConcatManyBackwardPlan, ConcatManyDescriptor, ConcatManyPlan,
    ConcatPlan,
)
from .ops.layout.contiguize import ContiguizeArgs, ContiguizeDescriptor, ContiguizePlan, contiguous
from .ops.layout.diagonals import diag, diag_embed, diagflat, eye, tril, triu
from .ops.layout.fill import empty_like, fill, full, full_like, ones, ones_like, zeros, zeros_like
from .ops.layout.fill_plan import FillArgs, FillDescriptor, FillPlan
from .ops.layout.interleave import (
    RepeatInterleaveArgs, RepeatInterleaveDescriptor, RepeatInterleavePlan, repeat_interleave,
)
from .ops.layout.join import (
    block_diag, cat, column_stack, concat, concatenate, dstack, hstack, meshgrid, row_stack, stack, vstack,
)
from .ops.layout.pad import PadArgs, PadDescriptor, PadPlan, pad
from .ops.layout.ramp import (
    ArangeArgs, ArangeDescriptor, ArangePlan, LinspaceArgs, LinspaceDescriptor, LinspacePlan, arange, linspace,
)
from .ops.layout.remap import (
    channel_shuffle, flip, fliplr, flipud, permute, pixel_shuffle, pixel_unshuffle, repeat, roll, rot90, tile,
)
from .ops.layout.remap_plans import (
    FlipArgs, FlipBackwardArgs, FlipBackwardDescriptor, FlipBackwardPlan, FlipDescriptor, FlipPlan, PermuteArgs,
    PermuteBackwardArgs, PermuteBackwardDescriptor, PermuteBackwardPlan, PermuteDescriptor, PermutePlan, RepeatArgs,
    RepeatDescriptor, RepeatPlan, RollArgs, RollBackwardArgs, RollBackwardDescriptor, RollBackwardPlan, RollDescriptor,
    RollPlan,
)
from .ops.layout.sums import (
    PadBackwardArgs, PadBackwardDescriptor, PadBackwardPlan, RepeatBackwardArgs, RepeatBackwardDescriptor,
    RepeatBackwardPlan,
)
from .ops.layout.triangle_plans import (
    TrilArgs, TrilBackwardArgs, TrilBackwardDescriptor, TrilBackwardPlan, TrilDescriptor, TrilPlan, TriuArgs,
    TriuBackwardArgs, TriuBackwardDescriptor, TriuBackwardPlan, TriuDescriptor, TriuPlan,
)
from .ops.layout.write_slice import diagonal_scatter, select_scatter, slice_scatter, write_slice, write_slice_at
from .ops.layout.write_slice_plans import (
    WriteSliceArgs, WriteSliceAtArgs, WriteSliceAtDescriptor, WriteSliceAtPlan, WriteSliceDescriptor, WriteSlicePlan,
)
from .ops.search.isin import IsinArgs, IsinDescriptor, IsinPlan, isin
from .ops.search.searchsorted import SearchsortedArgs, SearchsortedDescriptor, SearchsortedPlan, bucketize, searchsorted
from .ops.select.kthvalue import KthvalueArgs, KthvalueDescriptor, KthvaluePlan, kthvalue
from .ops.select.median import MedianArgs, MedianDescriptor, MedianPlan, median, nanmedian
from .ops.select.quantile import QuantileArgs, QuantileDescriptor, QuantilePlan, nanquantile, quantile
from .ops.select.topk import TopkArgs, TopkDescriptor, TopkPlan, topk
from .ops.sort.backward import (
    KthvalueBackwardArgs, KthvalueBackwardDescriptor, KthvalueBackwardPlan, MsortBackwardArgs, MsortBackwardDescriptor,
    MsortBackwardPlan, SortBackwardArgs, SortBackwardDescriptor, SortBackwardPlan, TopkBackwardArgs,
    TopkBackwardDescriptor, TopkBackwardPlan,
)
from .ops.sort.functions import Sorted, argsort, msort, sort, sort_values
from .ops.sort.plans import (
    ArgsortArgs, ArgsortDescriptor, ArgsortPlan, MsortArgs, MsortDescriptor, MsortPlan, SortArgs, SortDescriptor,
    SortPlan,
)
from .ops.unique.functions import unique, unique_consecutive
from .ops.unique.plans import (
    UniqueArgs, UniqueConsecutiveArgs, UniqueConsecutiveDescriptor, UniqueConsecutivePlan, UniqueDescriptor, UniquePlan,
)
from .plan import Plan
from .runtime.buffer import Buffer, release_memory
from .runtime.driver import cuda_is_available, device_count
from .runtime.streams import Event, Stream, current_stream
from .selection import KernelSku, PlanPreference, PrecisionGuarantee
from .workspace import Workspace

__version__: str

__all__ = [
    "AffineArgs", "AffineDescriptor", "AffinePlan", "ArangeArgs", "ArangeDescriptor", "ArangePlan", "ArchSku",
    "ArgsortArgs", "ArgsortDescriptor", "ArgsortPlan", "AxisError", "BackendKind", "BaracudaError", "BinaryArgs",
    "BinaryBackwardArgs", "BinaryBackwardDescriptor", "BinaryBackwardPlan", "BinaryCmpArgs", "BinaryCmpDescriptor",
    "BinaryCmpKind", "BinaryCmpPlan", "BinaryDescriptor", "BinaryKind", "BinaryParamArgs", "BinaryParamBackwardArgs",
    "BinaryParamBackwardDescriptor", "BinaryParamBackwardPlan", "BinaryParamDescriptor", "BinaryParamPlan",
    "BinaryPlan", "BincountArgs", "BincountDescriptor", "BincountPlan", "Binning", "Buffer", "BufferTooSmall",
    "CastArgs", "CastDescriptor", "CastPlan", "CastSubByteArgs", "CastSubByteDescriptor", "CastSubBytePlan",
    "ConcatArgs", "ConcatBackwardArgs", "ConcatBackwardDescriptor", "ConcatBackwardPlan", "ConcatDescriptor",
    "ConcatManyArgs", "ConcatManyBackwardArgs", "ConcatManyBackwardDescriptor", "ConcatManyBackwardPlan",
    "ConcatManyDescriptor", "ConcatManyPlan", "ConcatPlan", "ContiguizeArgs", "ContiguizeDescriptor", "ContiguizePlan",
    "DriverError", "ElementKind", "ElementwiseArgs", "ElementwiseDescriptor", "ElementwisePlan", "EpilogueKind",
    "Event", "ExtremesArgs", "ExtremesDescriptor", "ExtremesPlan", "FillArgs", "FillDescriptor", "FillPlan", "FlipArgs",
    "FlipBackwardArgs", "FlipBackwardDescriptor", "FlipBackwardPlan", "FlipDescriptor", "FlipPlan", "Frexp",
    "GatedActivationArgs", "GatedActivationBackwardArgs", "GatedActivationBackwardDescriptor",
    "GatedActivationBackwardPlan", "GatedActivationDescriptor", "GatedActivationKind", "GatedActivationPlan",
    "Histogram", "HistogramArgs", "HistogramDescriptor", "HistogramPlan", "HistogramddArgs", "HistogramddDescriptor",
    "HistogramddPlan", "InternalError", "Interpolation", "InvalidProblem", "IsinArgs", "IsinDescriptor", "IsinPlan",
    "KernelSku", "KthvalueArgs", "KthvalueBackwardArgs", "KthvalueBackwardDescriptor", "KthvalueBackwardPlan",
    "KthvalueDescriptor", "KthvaluePlan", "LayoutSku", "LinspaceArgs", "LinspaceDescriptor", "LinspacePlan",
    "MathPrecision", "MedianArgs", "MedianDescriptor", "MedianPlan", "MisalignedOperand", "MsortArgs",
    "MsortBackwardArgs", "MsortBackwardDescriptor", "MsortBackwardPlan", "MsortDescriptor", "MsortPlan", "OpCategory",
    "OutOfMemory", "PReluArgs", "PReluBackwardArgs", "PReluBackwardDescriptor", "PReluBackwardPlan", "PReluDescriptor",
    "PReluPlan", "PadArgs", "PadBackwardArgs", "PadBackwardDescriptor", "PadBackwardPlan", "PadDescriptor", "PadMode",
    "PadPlan", "PermuteArgs", "PermuteBackwardArgs", "PermuteBackwardDescriptor", "PermuteBackwardPlan",
    "PermuteDescriptor", "PermutePlan", "Plan", "PlanPreference", "PrecisionGuarantee", "QuantileArgs",
    "QuantileDescriptor", "QuantilePlan", "RepeatArgs", "RepeatBackwardArgs", "RepeatBackwardDescriptor",
    "RepeatBackwardPlan", "RepeatDescriptor", "RepeatInterleaveArgs", "RepeatInterleaveDescriptor",
    "RepeatInterleavePlan", "RepeatPlan", "RollArgs", "RollBackwardArgs", "RollBackwardDescriptor", "RollBackwardPlan",
    "RollDescriptor", "RollPlan", "Scope", "SearchsortedArgs", "SearchsortedDescriptor", "SearchsortedPlan",
    "ShapeLayoutKind", "SortArgs", "SortBackwardArgs", "SortBackwardDescriptor", "SortBackwardPlan", "SortDescriptor",
    "SortKind", "SortPlan", "Sorted", "Stream", "Tensor", "TernaryArgs", "TernaryBackwardArgs",
    "TernaryBackwardDescriptor", "TernaryBackwardPlan", "TernaryDescriptor", "TernaryKind", "TernaryPlan", "TopkArgs",
    "TopkBackwardArgs", "TopkBackwardDescriptor", "TopkBackwardPlan", "TopkDescriptor", "TopkPlan", "TrilArgs",
    "TrilBackwardArgs", "TrilBackwardDescriptor", "TrilBackwardPlan", "TrilDescriptor", "TrilPlan", "TriuArgs",
    "TriuBackwardArgs", "TriuBackwardDescriptor", "TriuBackwardPlan", "TriuDescriptor", "TriuPlan", "UnaryArgs",
    "UnaryBackwardArgs", "UnaryBackwardDescriptor", "UnaryBackwardPlan", "UnaryDescriptor", "UnaryKind",
    "UnaryParamArgs", "UnaryParamBackwardArgs", "UnaryParamBackwardDescriptor", "UnaryParamBackwardPlan",
    "UnaryParamDescriptor", "UnaryParamPlan", "UnaryPlan", "UniqueArgs", "UniqueConsecutiveArgs",
    "UniqueConsecutiveDescriptor", "UniqueConsecutivePlan", "UniqueDescriptor", "UniquePlan", "Unsupported",
    "WhereArgs", "WhereBackwardArgs", "WhereBackwardDescriptor", "WhereBackwardPlan", "WhereDescriptor", "WherePlan",
    "Workspace", "WorkspaceTooSmall", "WriteSliceArgs", "WriteSliceAtArgs", "WriteSliceAtDescriptor",
    "WriteSliceAtPlan", "WriteSliceDescriptor", "WriteSlicePlan", "abs", "absolute", "acos", "acosh", "add", "addcdiv",
    "addcmul", "affine", "angle", "arange", "arccos", "arccosh", "arcsin", "arcsinh", "arctan", "arctan2", "arctanh",
    "argsort", "asarray", "asin", "asinh", "atan", "atan2", "atanh", "betainc", "bincount", "bitwise_and",
    "bitwise_left_shift", "bitwise_not", "bitwise_or", "bitwise_right_shift", "bitwise_xor", "block_diag", "bucketize",
    "cast", "cat", "cbrt", "ceil", "celu", "channel_shuffle", "clamp", "clamp_max", "clamp_min", "clip", "clone", "clz",
    "column_stack", "complex", "concat", "concatenate", "conj", "conj_physical", "contiguous", "contiguous_stride",
    "copysign", "cos", "cosh", "ctz", "cube", "cuda_is_available", "current_stream", "deg2rad", "device_count", "diag",
    "diag_embed", "diagflat", "diagonal_scatter", "digamma", "div", "divide", "divmod", "dstack", "elu", "empty",
    "empty_like", "eq", "erf", "erfc", "erfinv", "exp", "exp2", "expm1", "eye", "fill", "fix", "flip", "fliplr",
    "flipud", "float_power", "floor", "floor_divide", "fma", "fmax", "fmin", "fmod", "frac", "frexp", "full",
    "full_like", "gcd", "ge", "geglu", "gelu", "glu", "greater", "greater_equal", "gt", "hardshrink", "hardsigmoid",
    "hardswish", "hardtanh", "heaviside", "histc", "histogram", "histogramdd", "hstack", "hypot", "i0", "i0e", "i1e",
    "igamma", "igammac", "imag", "isclose", "iscomplex", "isfinite", "isin", "isinf", "isnan", "isneginf", "isposinf",
    "isreal", "kthvalue", "lcm", "ldexp", "le", "leaky_relu", "lerp", "less", "less_equal", "lgamma", "linspace", "log",
    "log10", "log1p", "log2", "logaddexp", "logaddexp2", "logical_and", "logical_not", "logical_or", "logical_xor",
    "logit", "logsigmoid", "lt", "masked_fill", "maximum", "median", "meshgrid", "minimum", "mish", "modf", "msort",
    "mul", "mulhi", "multiply", "mvlgamma", "nan_to_num", "nanmedian", "nanquantile", "ne", "neg", "negative",
    "nextafter", "not_equal", "ones", "ones_like", "pad", "permute", "pixel_shuffle", "pixel_unshuffle", "polar",
    "polygamma", "popcount", "positive", "pow", "prelu", "quantile", "rad2deg", "real", "reciprocal",
    "reduce_precision", "reglu", "release_memory", "relu", "relu6", "remainder", "repeat", "repeat_interleave", "roll",
    "rot90", "round", "round_away", "row_stack", "rrelu", "rsqrt", "rsub", "searchsorted", "select_scatter", "selu",
    "sgn", "shift_right_logical", "sigmoid", "sign", "signbit", "silu", "sin", "sinc", "sinh", "slice_scatter",
    "softplus", "softshrink", "softsign", "sort", "sort_values", "spacing", "sqrt", "square", "stack", "step", "sub",
    "subtract", "swiglu", "tan", "tanh", "tanhshrink", "threshold", "tile", "topk", "tril", "triu", "true_divide",
    "trunc", "unique", "unique_consecutive", "vstack", "where", "write_slice", "write_slice_at", "xlogy", "zeros",
    "zeros_like", "zeta",
]
