"""The vocabulary that all plans share. Names, order and values are the Rust library's, with ours after them."""

from enum import Enum, IntEnum


class ElementKind(Enum):
    """An element type. Its value is the C `baracuda_dtype`.

    `Complex32` and `Complex64` are named for one part: they are NumPy's complex64 and complex128.
    """

    F16 = 0
    Bf16 = 1
    F32 = 2
    F32Strict = 3
    F64 = 4
    S8 = 5
    U8 = 6
    I32 = 7
    I64 = 8
    Bool = 9
    Fp8E4M3 = 10
    Fp8E5M2 = 11
    S4 = 12
    U4 = 13
    Bin = 14
    Complex32 = 15
    Complex64 = 16
    I16 = 17
    U16 = 18
    U32 = 19
    U64 = 20

    __hash__ = object.__hash__  # Enum's own is written in Python, and every call on a Tensor hashes one.


class ArchSku(Enum):
    """The path that a kernel takes. `Sm80` is also the fallback on later GPUs."""

    Sm80 = 0
    Sm89 = 1
    Sm90a = 2


class BackendKind(Enum):
    """Whose kernel runs. `Bespoke` is the library's own."""

    Bespoke = 0
    Cutlass = 1
    Cublas = 2
    Cudnn = 3
    Cufft = 4
    Cusparse = 5
    Cusolver = 6
    Curand = 7
    Cutensor = 8
    Npp = 9
    Cvcuda = 10
    FlashAttentionV2 = 11
    FlashInfer = 12
    Ozaki = 13


class MathPrecision(Enum):
    """The precision of the arithmetic inside a kernel."""

    F16 = 0
    Bf16 = 1
    Tf32 = 2
    F32 = 3
    F64 = 4
    Int8 = 5
    Fp8E4M3 = 6
    Fp8E5M2 = 7
    Int4 = 8
    Binary = 9


class OpCategory(Enum):
    """The group of ops that a kernel belongs to."""

    Gemm = 0
    UnaryElementwise = 1
    BinaryElementwise = 2
    TernaryElementwise = 3
    GatedActivation = 4
    Reduction = 5
    Scan = 6
    Normalization = 7
    Softmax = 8
    Convolution = 9
    Pooling = 10
    Attention = 11
    Indexing = 12
    Embedding = 13
    ShapeLayout = 14
    Sorting = 15
    Quantization = 16
    Random = 17
    Loss = 18
    SegmentOps = 19
    Image = 20
    Fft = 21
    Linalg = 22
    Moe = 23


class LayoutSku(Enum):
    """The operand layouts of a matrix product."""

    Rcr = 0
    Rrr = 1


class EpilogueKind(Enum):
    """What a matrix product does to its result."""

    Identity = 0
    Bias = 1
    BiasRelu = 2
    BiasGelu = 3
    BiasSilu = 4


class SortKind(IntEnum):
    """The ops of `OpCategory.Sorting`."""

    Sort = 0
    SortBackward = 1
    Argsort = 2
    Msort = 3
    MsortBackward = 4
    Topk = 5
    TopkBackward = 6
    Kthvalue = 7
    KthvalueBackward = 8
    Unique = 9
    UniqueConsecutive = 10
    Histogram = 11
    Histogramdd = 12
    Bincount = 13
    Searchsorted = 14
    Median = 15
    Quantile = 16
    Isin = 17
    Extremes = 18


class ShapeLayoutKind(IntEnum):
    """The ops of `OpCategory.ShapeLayout`."""

    Pad = 0
    Concat = 1
    Permute = 2
    Repeat = 3
    Flip = 4
    Roll = 5
    Meshgrid = 6
    Fill = 7
    WriteSlice = 8
    Contiguize = 9
    Triu = 10
    Tril = 11
    Arange = 12
    Linspace = 13
    RepeatInterleave = 14


class PadMode(IntEnum):
    """What lies outside an axis."""

    Constant = 0
    Reflect = 1
    Replicate = 2
    Circular = 3
    Symmetric = 4


class Interpolation(IntEnum):
    """What a quantile is when its position lies between two ranks."""

    Linear = 0
    Lower = 1
    Higher = 2
    Midpoint = 3
    Nearest = 4


class Scope(IntEnum):
    """What an op takes as one row."""

    Rows = 0
    """Each row along the axis, by itself."""
    All = 1
    """The whole array, in row-major order."""
    Slices = 2
    """One row, whose elements are the whole slices at each coordinate of the axis."""


class Binning(Enum):
    """How a histogram finds a sample's bin."""

    Formula = 0
    """Equal bins, by the formula of `histc`."""
    EqualEdges = 1
    """Equal bins, by the edges that `histogram` returns."""
    GivenEdges = 2
    """By the caller's edges."""
