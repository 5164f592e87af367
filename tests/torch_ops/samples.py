"""Calls of every operator, written as calls of its function."""

import inspect
from typing import NamedTuple

import torch

import baracuda as b
from baracuda.torch.table import ROWS


class T(NamedTuple):
    """Stands for a tensor of random numbers."""

    shape: tuple
    low: float = -2
    high: float = 2
    whole: bool = False
    grad: bool = True


def ints(*shape, low=0, high=4):
    return T(shape, low, high, whole=True)


class Fixed(NamedTuple):
    """Stands for a tensor of these values, which needs no gradient."""

    values: list


class Sample(NamedTuple):
    name: str
    args: tuple
    kwargs: dict

    def make(self, device, dtype=torch.float64, grad=True, grow=0):
        """Return the tensors, and a function of them that makes the call, by default of our function."""
        generator, tensors = torch.Generator().manual_seed(1), []

        def fill(x):
            if isinstance(x, Fixed):
                tensors.append(torch.tensor(x.values, device=device))
            elif isinstance(x, T):
                parts = torch.rand(2, *x.shape, generator=generator, dtype=torch.float64) * (x.high - x.low) + x.low
                y = parts[0].floor().long() if x.whole else (torch.complex(*parts) if dtype.is_complex else parts[0])
                y = y if x.whole else y.to(dtype)
                tensors.append(y.to(device, copy=True).requires_grad_(grad and x.grad and not x.whole))
            else:
                return [*map(fill, x)] if isinstance(x, list) else x
            return slice(len(tensors) - 1, None)

        args, kwargs = fill([*self.args]), {key: fill(x) for key, x in self.kwargs.items()}

        def call(*given, function=getattr(b, self.name)):  # noqa: B008
            def put(x):
                return given[x.start] if isinstance(x, slice) else [put(y) for y in x] if isinstance(x, list) else x

            return function(*put(args), **{key: put(x) for key, x in kwargs.items()})

        return tensors, call


X, ROW, CUBE, ONE = T((2, 4)), T((4,)), T((2, 3, 4)), T(())
POSITIVE, UNIT, MASK = T((2, 4), 1.2, 3), T((2, 4), 0.1, 0.9), Fixed([True, False, False, True])
CONSTANT = T((4,), 1.2, 3, grad=False)
SAMPLES = []


def add(names, *args, **kwargs):
    SAMPLES.extend(Sample(name, args, kwargs) for name in names.split())


add("acosh cbrt digamma lgamma log log10 log1p log2 rsqrt sqrt", POSITIVE)
add("acos asin atanh erfinv logit", UNIT)
add("logit", UNIT, 0.3)
add("bitwise_not clz ctz popcount", ints(2, 4))
add("bitwise_and bitwise_or bitwise_xor bitwise_left_shift bitwise_right_shift", ints(2, 4), ints(4))
add("gcd lcm mulhi shift_right_logical", ints(2, 4), 3)
add("pow float_power xlogy", POSITIVE, T((4,), 0.5, 2))
add("pow", X, 3)
add("pow", X, 0)
add("pow", POSITIVE, -1.5)
add("pow", 2.5, X)
add("add sub rsub", X, T((3, 1, 1)), alpha=-1.5)
add("add mul div maximum", ints(4, low=1), X)
add("add mul div hypot remainder", X, 0.7)
add("sub div atan2", 0.7, X)
add("mul", X, ONE)
add("div", X, ROW, rounding_mode="floor")
add("igamma igammac zeta", CONSTANT, POSITIVE)
add("igamma", 2, POSITIVE)
add("polygamma", 2, POSITIVE)
add("betainc", CONSTANT, 1.5, UNIT)
add("mvlgamma", POSITIVE, 3)
add("ldexp", X, ints(4))
add("ldexp nextafter heaviside", X, ROW)
add("polar", POSITIVE, ROW)
add("affine", X, 1.5, -1)
add("reduce_precision", X, 11, 50)
add("round", X, decimals=1)
add("cast", X, torch.complex128)
add("cast", X, "int32")
add("threshold", X, 0.2, 5.0)
add("hardtanh", X, -0.5, 1)
add("elu celu leaky_relu softshrink hardshrink", X, 0.3)
add("softplus", X, 2, 1)
add("relu6 hardswish hardsigmoid", T((2, 4), -8, 8))
add("gelu", X)
add("gelu", X, "tanh")
add("prelu", CUBE, T((3,)))
add("prelu", ROW, ONE)
add("prelu", X, 0.2)
add("glu reglu swiglu geglu", X)
add("swiglu", X, 0, gate="first")
add("geglu", X, gate=ROW)
add("clamp", X, T((4,), -1, 0), T((2, 1), 0, 1))
add("clamp", X, -0.5, 0.5)
add("clamp", X, max=ROW)
add("addcmul addcdiv", ROW, X, T((2, 1), 1, 2), value=0.5)
add("lerp", X, ROW, 0.3)
add("lerp fma", X, ROW, T((2, 1)))
add("where", MASK, X, ROW)
add("where", MASK, 1.0, X)
add("masked_fill", X, MASK, ONE)
add("masked_fill", X, MASK, -1)

add("sort sort_values argsort", CUBE, 1, True)
add("sort", X, index_dtype=torch.int32)
add("sort msort", ONE)
add("msort median nanmedian", CUBE)
add("topk kthvalue", CUBE, 2, 1)
add("topk", X, 3, lengths=Fixed([4, 3]))
add("kthvalue", X, 2, keepdim=True)
add("median nanmedian", CUBE, -1)
add("quantile nanquantile", CUBE, [0.2, 0.25, 1.0], 1)
add("quantile", X, 0.4, keepdim=True, interpolation="midpoint")
add("quantile", X, Fixed([0.3, 0.9]), -1, True, interpolation="nearest")
add("unique unique_consecutive", ints(2, 4), return_inverse=True, return_counts=True)
add("unique", ints(5, 2), dim=0, size=6, return_index=True, return_total=True)
add("bincount", ints(9))
add("bincount", ints(2, 4), X._replace(grad=False), dim=1, size=5)
add("histc", X, 5)
add("histogram", CONSTANT, 3, range=(0, 3))
add("histogram", CONSTANT, Fixed([0.0, 2.0, 3.0]), density=True)
add("histogram", X._replace(grad=False), [0, 1, 2], dim=1)
add("histogramdd", T((5, 3), grad=False), [2, 3, 4])
add("histogramdd", T((5, 2), grad=False), [Fixed([-2.0, 0.0, 2.0]), Fixed([0.0, 1.0])])
add("searchsorted", Fixed([1.0, -1.0, 0.0]), X, sorter=Fixed([1, 2, 0]), side="right")
add("searchsorted", Fixed([0, 1]), 0.5)
add("bucketize", X, Fixed([-1.0, 1.0]), out_int32=True)
add("isin", ints(2, 4), ints(3))
add("isin", 2, ints(3))

add("empty_like ones_like zeros_like contiguous fliplr flipud tril diagflat diag_embed", X)
add("fill full_like", X, 2)
add("triu diag", X, 1)
add("diag diagflat", ROW, -1)
add("diag_embed", X, 1, 0, 2)
add("pad", X, (1, -1, 0, 2), value=3)
for mode in ("reflect", "symmetric", "replicate", "circular"):
    add("pad", X, (5, -1, 1, 0), mode)
add("flip", CUBE, (0, -1))
add("flip", X, 1)
add("roll", CUBE, (1, -2), (1, 2))
add("roll", X, 3)
add("rot90", CUBE, 1, (2, 1))
add("permute", CUBE, (-1, 0, 1))
add("repeat", X, 2, 1, 2)
add("tile", X, (2,))
add("pixel_shuffle", T((4, 2, 3)), 2)
add("pixel_unshuffle", T((2, 2, 4)), 2)
add("channel_shuffle", T((1, 6, 2)), 2)
add("cat", [X, T((0,)), T((2, 1)), ints(2, 2)], -1)
add("stack", [X, X], 1)
add("hstack", [ONE, ROW])
add("hstack column_stack", [X, T((2, 3))])
add("column_stack", [T((2,)), X])
add("vstack", [ROW, X])
add("dstack", [X, T((2, 4, 2))])
add("block_diag", X, ROW, ONE)
add("meshgrid", ROW, T((3,)), ONE, indexing="xy")
add("repeat_interleave", X, 2)
add("repeat_interleave", X, 3, 0)
add("repeat_interleave", X, Fixed([2, 1]), 0)
add("repeat_interleave", X, Fixed([2]), -1, output_size=8)
add("repeat_interleave", ints(4))
add("slice_scatter", X, T((2, 2)), 1, 1, None, 2)
add("select_scatter", X, ROW, 0, -1)
add("diagonal_scatter", X, T((2,)), 1)
add("write_slice", X._replace(grad=False), T((1, 2), grad=False), (1, 1))
add("write_slice_at", X._replace(grad=False), T((2, 1), grad=False), Fixed([3, 0]), 1)

# Any other takes one or two arrays of any real numbers. One that needs more fails here until it has a sample.
for name in sorted(ROWS.keys() - {sample.name for sample in SAMPLES}):
    parameters = inspect.signature(getattr(b, name)).parameters.values()
    add(name, *[X, ROW][: sum(p.default is p.empty for p in parameters)])
add("add sub mul div atan2 hypot maximum remainder", X, ROW)


def flat(result):
    return [result] if isinstance(result, torch.Tensor) else [y for x in result for y in flat(x)]
