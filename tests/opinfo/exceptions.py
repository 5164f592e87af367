"""Every way in which our functions are not held to what PyTorch's OpInfo entries give, with its reason.

A function that is in none of these tables must take all the samples, give PyTorch's results, and refuse all the error
inputs. The keys are our names.
"""

import numpy as np
import torch
from torch.utils._pytree import tree_map_only

NOT_SHARED = {
    "They are not ops.": "asarray contiguous_stride cuda_is_available current_stream device_count release_memory",
    "PyTorch has no entry of the name.": """
        affine betainc cast cbrt clz ctz cube divmod fma geglu iscomplex modf mulhi popcount reduce_precision reglu
        round_away shift_right_logical sort_values spacing step swiglu write_slice write_slice_at
    """,
}


def _stably(function):
    return lambda x, dim=-1, descending=False, stable=True: function(x, dim=dim, descending=descending, stable=True)


def _topk(x, k, dim=-1, largest=True, sorted=True):
    values, order = torch.topk(x, k, dim, largest).values, torch.argsort(x, dim=dim, descending=largest, stable=True)
    return values, order.narrow(dim, 0, k) if x.ndim else order


def _kthvalue(x, k, dim=-1, keepdim=False):
    values = torch.kthvalue(x, k, dim, keepdim).values
    order = torch.argsort(x, dim=dim, stable=True)
    return values, order.select(dim, k - 1).reshape(values.shape) if x.ndim else order


def _histc(x, **options):
    return torch.histc(x.to(torch.promote_types(x.dtype, torch.float32)), **options).long()


def _by_numpy(name):
    def reference(x, bins, weight=None, density=False):
        points = x.flatten(0, -2) if name == "histogramdd" else x.flatten()
        weights = None if weight is None else weight.double().flatten().numpy()
        with np.errstate(all="ignore"):
            bins = tree_map_only(torch.Tensor, torch.Tensor.numpy, bins)
            hist, edges = getattr(np, name)(points.numpy(), bins, weights=weights, density=density)
        dtype = torch.float64 if density else torch.int64 if weight is None else weight.dtype
        return torch.tensor(hist).to(dtype), tree_map_only(np.ndarray, torch.tensor, edges)

    return reference


def _wider(function, for_bfloat16=torch.float32):
    wider = {torch.bfloat16: for_bfloat16, torch.complex64: torch.complex128}

    def reference(*args, **kwargs):
        widened = tree_map_only(torch.Tensor, lambda x: x.to(wider.get(x.dtype, x.dtype)), args)
        return function(*widened, **kwargs).to(function(*args, **kwargs).dtype)

    return reference


def _polygamma(x, n):
    return torch.polygamma(n, x.double()).to(torch.polygamma(n, x).dtype)


def _linspace(*args, dtype=torch.float32, **options):
    return torch.linspace(*args, dtype=torch.float32 if dtype is torch.bfloat16 else dtype, **options).to(dtype)


_TIES = "PyTorch leaves the order of ties open, and ours is that of its stable sort."
_ROUNDING = "PyTorch rounds its intermediate results to the dtype, and so is further from the true one."
_OVERFLOW = "PyTorch gives NaN where the quotient overflows float32."
_EDGES = "The edges are NumPy's, which differ from PyTorch's in the last bit, and counts are int64."

# What takes the place of PyTorch's function, and why.
REFERENCES = {
    "sort": (_stably(torch.sort), _TIES),
    "argsort": (_stably(torch.argsort), _TIES),
    "topk": (_topk, _TIES),
    "kthvalue": (_kthvalue, _TIES),
    "histc": (_histc, "Counts are int64, and 16-bit samples are binned in float32."),
    "histogram": (_by_numpy("histogram"), _EDGES),
    "histogramdd": (_by_numpy("histogramdd"), _EDGES),
    **{name: (_wider(getattr(torch, name)), _ROUNDING) for name in ("add", "sub", "rsub", "div", "logit", "pow")},
    **{name: (_wider(getattr(torch, name), torch.float64), _OVERFLOW) for name in ("fmod", "remainder")},
    "linspace": (_linspace, _ROUNDING),
    "polygamma": (_polygamma, _ROUNDING),
    "tanhshrink": (_wider(torch.nn.functional.tanhshrink), _ROUNDING),
}


def _rising(x, bins, **options):
    return (x, tree_map_only(torch.Tensor, torch.msort, bins)), options


# What is done to a sample before either side gets it, and why.
REPAIRS = dict.fromkeys(
    ["histogram", "histogramdd"], (_rising, "The samples' edges do not rise, which PyTorch does not check and we do.")
)

# The entries of these pass the first two arguments in the other order.
EXCHANGED = {"where", "polygamma"}


def _of_quantiles(dtype):
    return {"rtol": 0, "atol": 16 * torch.finfo(dtype).eps}


_INTERPOLATION = _of_quantiles, "We interpolate in float64. PyTorch rounds a difference of elements within 9 of 0."
EXACT = {"rtol": 0, "atol": 0}

# The tolerance for a dtype, and why. Otherwise the elementwise functions have PyTorch's default, and the others none.
TOLERANCES = {
    "quantile": _INTERPOLATION,
    "nanquantile": _INTERPOLATION,
    **dict.fromkeys(
        ["histogram", "histogramdd"],
        (lambda dtype: {"rtol": 1e-10, "atol": 0}, "Weights are summed exactly, and by NumPy in float64."),
    ),
    "arange": (lambda dtype: {}, "We compute in float64 and round once."),
    "linspace": (
        lambda dtype: {} if dtype.is_floating_point or dtype.is_complex else {"rtol": 0, "atol": 1},
        "We compute in float64, and truncate the exact value to an integer where PyTorch truncates a rounded one.",
    ),
}
UNSET = {"empty", "empty_like"}  # Their values mean nothing.

# Keywords of the samples that we lack, and why. They are left out on both sides.
KEYWORDS = {
    "requires_grad": ("empty eye", "A function with no input makes a baracuda.Tensor."),
    "device": ("empty_like full_like ones_like zeros_like", "A `_like` form stays on its input's device."),
}

# Samples that we must refuse, and why.
REFUSED = {
    **dict.fromkeys(
        ["ldexp", "logaddexp", "nan_to_num", "silu", "sinc", "softsign", "tanhshrink"],
        (lambda x, *args, **kwargs: x.is_complex(), "There is no kernel for complex numbers."),
    ),
    "rrelu": (lambda x, training=False, **kwargs: training, "There are no random numbers."),
    "full_like": (
        lambda x, value, dtype=None: (dtype or x.dtype) is torch.uint8 and value < 0,
        "A value outside the dtype's range is an error, where PyTorch wraps it.",
    ),
}

# Error inputs that we take, by the start of the message that they expect, and why.
NUMBER_FOR_A_TENSOR = "Any operand of an elementwise function may be a number, if one is an array."  # as if of rank 0
ACCEPTED = {
    "complex": {
        "Expected both inputs to be Half, Float or Double": "Operands are promoted.",
        "Expected object of scalar type Float": "Operands are promoted.",
        "Expected object of scalar type ComplexDouble": "An out may have any dtype of the result's sort.",
    },
    "masked_fill": {"only supports a 0-dimensional value": "The value broadcasts."},
}
