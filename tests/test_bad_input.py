"""Bad input raises an error that names the cause, before anything is written."""

import ml_dtypes
import numpy as np
import pytest
import torch
from numpy.lib.stride_tricks import as_strided

import baracuda as b

from .harness import Placed

X = np.arange(12, dtype=np.float32).reshape(3, 4)


def zeros(dtype, n=3):
    return np.zeros(n, dtype)


def misaligned():
    return np.zeros(13, np.uint8)[1:].view(np.float32)


def shrunk():
    x = torch.zeros(100)
    x.untyped_storage().resize_(40)
    return x


REFUSALS = {
    "complex": (lambda: b.sort(zeros(np.complex64)), b.Unsupported, "sort: there is no kernel for complex64"),
    "strings": (lambda: b.sort(np.array(["a"])), TypeError, "sort: input has the dtype <U1"),
    "byte-order": (lambda: b.sort(zeros(">f4")), b.Unsupported, "dtype >f4"),
    "unpacked-int4": (lambda: b.contiguous(zeros(ml_dtypes.int4)), b.Unsupported, "dtype int4"),
    "list": (lambda: b.sort([2, 1]), b.Unsupported, "input is a list.*asarray"),
    "none": (lambda: b.pad(None, (1, 1)), b.Unsupported, "input is a NoneType"),
    "masked": (lambda: b.sort(np.ma.array([2, 1], mask=[1, 0])), b.Unsupported, "mask"),
    "dim": (lambda: b.sort(X, 2), IndexError, "dim is 2, but at rank 2 it must be from -2 to 1"),
    "float-dim": (lambda: (b.sort(X, 1), b.sort(X, 1.0)), b.InvalidProblem, "dim must be an integer"),
    "index-dtype": (lambda: b.argsort(X, index_dtype=np.int16), b.Unsupported, "int16.*int32 or int64"),
    "out-not-a-pair": (lambda: b.sort(X, out=X.copy()), ValueError, "pair"),
    "k-too-large": (lambda: b.topk(X, 5), b.InvalidProblem, "topk: k is 5, but in rows of 4 .* from 0 to 4"),
    "k-negative": (lambda: b.topk(X, -1), b.InvalidProblem, "k is -1"),
    "k-float": (lambda: (b.topk(X, 2), b.topk(X, 2.0)), b.InvalidProblem, "k must be an integer"),
    "k-at-rank-0": (lambda: b.topk(X[0, 0, ...], 0), b.InvalidProblem, "from 1 to 1"),
    "k-from-one": (lambda: b.kthvalue(X, 0), b.InvalidProblem, "kthvalue: k is 0.*from 1 to 4"),
    "k-of-nothing": (lambda: b.kthvalue(X[:, :0], 1), b.InvalidProblem, "rows of 0 elements there is none"),
    "topk-complex": (lambda: b.topk(zeros(np.complex64), 1), b.Unsupported, "topk: there is no kernel for complex64"),
    "topk-out": (lambda: b.topk(X, 2, out=(X.copy(), None)), b.InvalidProblem, r"out\[0\].*needs \(3, 2\)"),
    "lengths-shape": (lambda: b.topk(X, 2, lengths=zeros("i4", 4)), b.InvalidProblem, r"lengths.*needs \(3,\)"),
    "lengths-dtype": (lambda: b.topk(X, 2, lengths=zeros("u4")), b.Unsupported, "uint32.*int32 or int64"),
    "lengths-list": (lambda: b.topk(X, 2, lengths=[1, 2, 3]), b.Unsupported, "lengths is a list"),
    "median-of-an-empty-axis": (lambda: b.median(X[:, :0], 1), IndexError, "median: dim 1.*empty"),
    "median-of-no-integers": (lambda: b.nanmedian(zeros("i4", 0)), b.InvalidProblem, "nanmedian: .*empty"),
    "median-out-pair": (lambda: b.median(X, 1, out=zeros("f4")), b.InvalidProblem, "pair"),
    "median-complex": (lambda: b.median(zeros(np.complex64)), b.Unsupported, "median: .*complex64"),
    "q-above-one": (lambda: b.quantile(X, 50), b.InvalidProblem, "quantile: a q is 50, .*from 0 to 1"),
    "q-nan": (lambda: b.nanquantile(X, float("nan")), b.InvalidProblem, "nanquantile: a q is nan"),
    "q-in-a-tensor": (lambda: b.quantile(X, torch.tensor([0.5, -1])), b.InvalidProblem, "a q is -1.0"),
    "q-matrix": (lambda: b.quantile(X, np.zeros((2, 2))), b.InvalidProblem, r"a q is \[0.0, 0.0\].*a number"),
    "q-text": (lambda: b.quantile(X, "0.5"), b.InvalidProblem, "must be a number"),
    "q-none": (lambda: b.quantile(X, None), b.InvalidProblem, "a q is None"),
    "interpolation": (lambda: b.quantile(X, 0.5, interpolation="cubic"), b.InvalidProblem, "'cubic'.*nearest"),
    "quantile-of-nothing": (lambda: b.quantile(X[:0], 0.5), b.InvalidProblem, "empty"),
    "quantile-complex": (lambda: b.quantile(zeros(np.complex64), 0.5), b.Unsupported, "complex64"),
    "quantile-out": (lambda: b.quantile(zeros("i4"), [0.5], out=zeros("i4", 1)), b.Unsupported, "needs float64"),
    "odd-widths": (lambda: b.pad(X, (1, 1, 1)), b.InvalidProblem, "3 entries"),
    "too-many-widths": (lambda: b.pad(X, (1,) * 6), b.InvalidProblem, "up to 2 axes"),
    "float-width": (lambda: (b.pad(X, (1, 1)), b.pad(X, (1.0, 1))), b.InvalidProblem, r"pad\[0\] must be an integer"),
    "one-width": (lambda: b.pad(X, 1), b.InvalidProblem, "sequence"),
    "crop-too-much": (lambda: b.pad(X, (-3, -3)), b.InvalidProblem, r"padded shape is \(3, -2\)"),
    "vast": (lambda: b.pad(X, (2**61, 0)), b.InvalidProblem, r"more than 2\^56"),
    "mode": (lambda: b.pad(X, (1, 1), "wrap"), b.InvalidProblem, "'wrap'.*circular"),
    "value-and-mode": (lambda: b.pad(X, (1, 1), "reflect", 2), b.InvalidProblem, "only the constant mode"),
    "reflect-nothing": (lambda: b.pad(X[:, :0], (1, 1), "reflect"), b.InvalidProblem, "empty"),
    "value-text": (lambda: b.pad(X, (1, 1), value="1"), b.InvalidProblem, "must be a number"),
    "value-complex": (lambda: b.pad(X, (1, 1), value=1j), b.InvalidProblem, "float32"),
    "value-u8": (lambda: b.pad(zeros("u1"), (1, 1), value=-1), b.InvalidProblem, "range of uint8"),
    "value-nan-int": (lambda: b.pad(zeros("i4"), (1, 1), value=np.nan), b.InvalidProblem, "range of int32"),
    "value-f16": (lambda: b.pad(zeros("f2"), (1, 1), value=1e10), b.InvalidProblem, "range of float16"),
    "value-fp8": (lambda: b.pad(zeros(ml_dtypes.float8_e4m3fn), (1, 1), value=470), b.InvalidProblem, "range"),
    "unique-complex": (lambda: b.unique(zeros(np.complex64)), b.Unsupported, "unique: .*complex64"),
    "unique-dim": (lambda: b.unique(X, dim=2), IndexError, "unique: dim is 2"),
    "unique-size": (lambda: b.unique_consecutive(X, size=-1), b.InvalidProblem, "size is -1.*at least 0"),
    "unique-fill": (lambda: b.unique(zeros("u1"), size=4, fill_value=-1), b.InvalidProblem, "fill_value.*uint8"),
    "unique-index": (lambda: b.unique(X, index_dtype="int8"), b.Unsupported, "int32 or int64"),
    "unique-out": (lambda: b.unique(X, out=zeros("f4", 12)), b.InvalidProblem, "out needs size="),
    "unique-outs": (lambda: b.unique(X, size=3, out=[None] * 2), b.InvalidProblem, "2 array.*1 result"),
    "no-bins": (lambda: b.histogram(X, 0), b.InvalidProblem, "histogram: bins is 0.*at least 1"),
    "bins-by-name": (lambda: b.histogram(X, "auto"), b.InvalidProblem, "bins must be an integer"),
    "bins-float": (lambda: (b.histc(X, 2), b.histc(X, 2.0)), b.InvalidProblem, "bins must be an integer"),
    "bins-vast": (lambda: b.histogramdd(X, 1000), b.Unsupported, r"more bins than the limit, 2\^31 - 1"),
    "range-reversed": (lambda: b.histogram(X, range=(2, 1)), b.InvalidProblem, "from 2.0 to 1.0, and must rise"),
    "range-infinite": (lambda: b.histogram(X, range=(0, np.inf)), b.InvalidProblem, "to inf, and must be finite"),
    "range-nan": (lambda: b.histogramdd(X[:, :1], 2, range=(np.nan, 1)), b.InvalidProblem, "nan.*finite"),
    "range-beyond-dtype": (lambda: b.histogram(X, range=(0, 1e300)), b.InvalidProblem, "not finite in the edges'"),
    "range-of-one": (lambda: b.histogram(X, range=5), b.InvalidProblem, "must be a pair"),
    "range-and-edges": (lambda: b.histogram(X, [0, 1], range=(0, 1)), b.InvalidProblem, "both edges and a range"),
    "histc-reversed": (lambda: b.histc(X, 3, 2, 1), b.InvalidProblem, "histc: .*must rise"),
    "histc-infinite": (lambda: b.histc(X, 3, -np.inf, 1), b.InvalidProblem, "histc: .*not finite"),
    "histc-nan": (lambda: b.histc(X, 3, 0, np.nan), b.InvalidProblem, "histc: .*to nan"),
    "edges-falling": (lambda: b.histogram(X, [0, 2, 1]), b.InvalidProblem, "must rise, and edge 2"),
    "edges-nan": (lambda: b.histogram(X, [np.nan, 1]), b.InvalidProblem, "must rise, and edge 0"),
    "edges-complex": (lambda: b.histogram(X, [0, 1j]), b.InvalidProblem, "an edge is 1j"),
    "edges-one": (lambda: b.histogram(X, [0]), b.InvalidProblem, r"shape \(1,\).*at least 2"),
    "edges-matrix": (lambda: b.histogram(X, X), b.InvalidProblem, r"edges have the shape \(3, 4\)"),
    "edges-out": (lambda: b.histogram(X, X[0], out=(None, X[1])), b.InvalidProblem, r"out\[1\] must be None"),
    "weight-shape": (lambda: b.histogram(X, weight=X.T), b.InvalidProblem, r"\(4, 3\), but the samples have \(3, 4"),
    "weight-complex": (lambda: b.histogram(X, weight=X * 1j), b.Unsupported, "weight has the dtype complex64"),
    "density-out": (lambda: b.histogram(X, 3, density=True, out=(zeros("i8"), None)), b.Unsupported, "density"),
    "counts-out": (lambda: b.histc(X, 3, out=zeros("u1")), b.Unsupported, "output has the dtype uint8"),
    "dd-rank": (lambda: b.histogramdd(X[0], 2), b.InvalidProblem, "axis of points and one of coordinates"),
    "dd-bins": (lambda: b.histogramdd(X, [2, 2]), b.InvalidProblem, "bins is for 2 .* samples have 4"),
    "dd-range": (lambda: b.histogramdd(X, 2, range=[0, 1]), b.InvalidProblem, "range is for 1 .* samples have 4"),
    "bincount-floats": (lambda: b.bincount(X), b.Unsupported, "bincount: input has the dtype float32"),
    "bincount-no-floats": (lambda: b.bincount(X[:0]), b.Unsupported, "bincount: .*float32"),
    "bincount-minlength": (lambda: b.bincount(zeros("i4"), minlength=-1), b.InvalidProblem, "minlength is -1"),
    "bincount-vast": (lambda: b.bincount(~zeros("u8")), b.InvalidProblem, "18446744073709551615.*size="),
    "side": (lambda: b.searchsorted(X, X, side="up"), b.InvalidProblem, "side is 'up'"),
    "side-and-right": (lambda: b.searchsorted(X, X, side="left", right=True), b.InvalidProblem, "only one"),
    "table-rank-0": (lambda: b.searchsorted(X[0, 0, ...], X), b.InvalidProblem, "must have an axis"),
    "table-batch": (lambda: b.searchsorted(X, X.T), b.InvalidProblem, r"leading axes \(3,\).*shape \(4, 3\)"),
    "tables-and-a-number": (lambda: b.searchsorted(X, 1), b.InvalidProblem, "leading axes"),
    "values-none": (lambda: b.searchsorted(X[0], None), b.InvalidProblem, "values is None"),
    "values-list": (lambda: b.searchsorted(X[0], [1]), b.Unsupported, "values is a list"),
    "values-complex": (lambda: b.searchsorted(X[0], 1j), b.InvalidProblem, "1j.*real number"),
    "sorter-shape": (lambda: b.searchsorted(X[0], X, sorter=zeros("i8")), b.InvalidProblem, "sorter has the shape"),
    "sorter-dtype": (lambda: b.searchsorted(X, X, sorter=X), b.Unsupported, "sorter has the dtype float32"),
    "out-int32": (lambda: b.bucketize(X[0], X[0], out_int32=True, out=zeros("i8", 4)), b.Unsupported, "needs int32"),
    "boundaries": (lambda: b.bucketize(X, X), b.InvalidProblem, "boundaries .*must have rank 1"),
    "isin-numbers": (lambda: b.isin(1, 2), b.Unsupported, "test_elements is a int, not an array"),
    "isin-complex": (lambda: b.isin(X, X * 1j), b.Unsupported, "isin: .*complex64"),
    "strided-out-at-rank-9": (
        lambda: b.isin(np.zeros((2,) * 9), X, out=np.zeros((2,) * 9, bool).T),
        b.Unsupported,
        "out must be contiguous",
    ),
    "misaligned": (lambda: b.sort(misaligned()), b.MisalignedOperand, "not a multiple of its 4-byte"),
    "field": (lambda: b.sort(zeros("u1,f4")["f1"]), b.MisalignedOperand, r"byte strides \(5,\)"),
    "overrun": (lambda: b.sort(as_strided(zeros("f4", 5), (4,), (8,))), b.BufferTooSmall, "reaches 7.*only 5"),
    "underrun": (lambda: b.sort(as_strided(zeros("f4", 5), (2,), (-4,))), b.BufferTooSmall, "before its start"),
    "shrunk-storage": (lambda: (b.sort(torch.zeros(100)), b.sort(shrunk())), b.BufferTooSmall, "100.*only 10"),
    "grad": (lambda: b.asarray(torch.zeros(3, requires_grad=True)), b.Unsupported, "requires grad.*detach"),
    "grad-out": (
        lambda: b.msort(torch.zeros(3), out=torch.zeros(3, requires_grad=True)),
        b.Unsupported,
        "out requires",
    ),
    "neg": (lambda: b.sort(torch.ones(3, dtype=torch.cfloat).conj().imag), b.Unsupported, "resolve_neg"),
    "conj": (lambda: b.contiguous(torch.ones(3, dtype=torch.cfloat).conj()), b.Unsupported, "resolve_conj"),
    "sparse": (lambda: b.sort(torch.eye(3).to_sparse()), b.Unsupported, "not a plain strided array"),
    "no-memory": (lambda: b.sort(torch._efficientzerotensor(7)), b.Unsupported, "no memory"),
    "meta": (lambda: b.sort(torch.zeros(3, device="meta")), b.Unsupported, "meta"),
    "gpu-stream": (lambda: b.sort(X, stream=0x1234), b.InvalidProblem, "stream is on a GPU.*arrays are on cpu"),
    "not-a-stream": (lambda: b.sort(X, stream="fast"), b.InvalidProblem, "stream is 'fast'"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refusals(name):
    attempt, error, message = REFUSALS[name]
    with pytest.raises(error, match=message) as caught:
        attempt()
    assert isinstance(caught.value, b.BaracudaError)


@pytest.mark.parametrize(
    ("indices", "error", "message"),
    [
        (np.empty((4, 3), np.int64), b.InvalidProblem, r"out\[1\] has the shape \(4, 3\).*needs \(3, 4\)"),
        (np.empty((3, 4), np.float64), b.Unsupported, "float64"),
        (np.broadcast_to(np.empty(4, np.int64), (3, 4)), b.InvalidProblem, "overlap one another"),
        (as_strided(np.empty(6, np.int64), (3, 4), (8, 8)), b.InvalidProblem, "overlap one another"),
    ],
    ids=["shape", "dtype", "broadcast", "windows"],
)
def test_one_bad_output_leaves_all_untouched(device, indices, error, message):
    outputs = Placed(X, device, output=True), Placed(indices, device, output=True)
    with pytest.raises(error, match=message):
        b.sort(b.asarray(X, device), out=[placed.tensor for placed in outputs])
    for placed in outputs:
        placed.assert_untouched()


def test_a_refused_selection_leaves_its_outputs_untouched(device):
    x = b.asarray(np.zeros((2, 2000), np.float32), device)
    outputs = [Placed(np.empty(2, dtype), device, output=True) for dtype in (np.float32, np.int32)]
    out = [placed.tensor for placed in outputs]
    with pytest.raises(b.InvalidProblem, match="k is 2001"):
        b.kthvalue(x, 2001, out=out)
    with pytest.raises(b.InvalidProblem, match="a q is 2"):
        b.quantile(x, [0.5, 2], out=out[0])
    with pytest.raises(b.InvalidProblem, match="overlaps lengths"):
        b.topk(x, 1, lengths=out[1], out=[y.reshape(2, 1) for y in out])
    f32 = b.ElementKind.F32
    for plan, args in [
        (b.TopkPlan(b.TopkDescriptor(2, 2000, 1, True, f32)), b.TopkArgs(x, *(y.reshape(2, 1) for y in out))),
        (b.KthvaluePlan(b.KthvalueDescriptor(2, 2000, 7, f32)), b.KthvalueArgs(x, *out)),
        (b.MedianPlan(b.MedianDescriptor(2, 2000, f32)), b.MedianArgs(x, *out)),
        (b.QuantilePlan(b.QuantileDescriptor(2, 2000, 0.5, f32)), b.QuantileArgs(x, out[0])),
    ]:
        with pytest.raises(b.WorkspaceTooSmall):
            plan.run(None, b.Workspace(b.Buffer(plan.workspace_size() - 1, device)), args)
    for placed in outputs:
        placed.assert_untouched()


def test_a_read_only_output():
    out = X.copy()
    b.msort(X, out=out)
    out.flags.writeable = False
    for readonly in (out, b.asarray(out)):
        with pytest.raises(b.InvalidProblem, match="out is read-only"):
            b.msort(-X, out=readonly)
    assert np.array_equal(out, X)


def test_overlap_is_refused_exactly(device):
    memory = b.asarray(np.arange(20, 0, -1, dtype=np.int32), device)
    b.msort(memory[:8], out=b.empty(8, np.int32, device))  # the same call, already in the cache
    for attempt in [
        lambda: b.msort(memory[:8], out=memory[:8]),
        lambda: b.msort(memory[:8], out=memory[7:15]),
        lambda: b.sort(memory[:4], out=(memory[4:8], memory[7:11])),
        lambda: b.contiguous(memory[:16].reshape(4, 4).T, out=memory[:16].reshape(4, 4)),
        lambda: b.pad(memory[1:5], (1, 1), out=memory[:6]),
    ]:
        with pytest.raises(b.InvalidProblem, match="overlaps"):
            attempt()
    assert memory.numpy().tolist() == list(range(20, 0, -1))
    b.msort(memory[::2], out=memory[1::2])  # interleaved, but with no cell in common
    assert memory.numpy()[1::2].tolist() == list(range(2, 21, 2))


@pytest.mark.gpu
def test_mixed_devices():
    with pytest.raises(b.InvalidProblem, match=r"out is on cpu but input is on cuda:0.*asarray"):
        b.msort(b.asarray(X, "cuda"), out=X.copy())
    with pytest.raises(b.InvalidProblem, match="stream is on cuda:0 but the arrays are on cpu"):
        b.msort(X, stream=b.Stream("cuda"))
    with pytest.raises(b.InvalidProblem, match="lengths is on cpu but input is on cuda:0"):
        b.topk(b.asarray(X, "cuda"), 1, lengths=zeros("i4"))
    with pytest.raises(b.InvalidProblem, match="q is on cuda:0 but input is on cpu"):
        b.quantile(X, b.asarray(zeros("f4"), "cuda"))


def test_no_gradient_is_lost_silently():
    weight = torch.tensor([2.0, 1.0], requires_grad=True)
    with torch.no_grad():
        assert b.msort(weight).tolist() == [1, 2]
    assert b.msort(weight).requires_grad
    with torch.autograd.forward_ad.dual_level(), pytest.raises(b.Unsupported, match="tangent"):
        b.msort(torch.autograd.forward_ad.make_dual(torch.ones(2), torch.ones(2)))
    for wrap in (lambda x: x, b.asarray):
        saved = torch.ones(2)
        product = (weight * saved).sum()
        b.msort(torch.zeros(2), out=wrap(saved))
        with pytest.raises(RuntimeError, match="modified by an inplace operation"):
            product.backward()
