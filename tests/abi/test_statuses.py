"""Every status that the symbols can give. No call here reaches a kernel, so the pointers are only numbers."""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import baracuda as b
import baracuda_sys
from baracuda.errors import error_for
from baracuda_sys import ffi

from ..harness import call

P, ODD = ffi.cast("void *", 0x1000), ffi.cast("void *", 0x1001)
F32, I32, I64, S4, BIN, COMPLEX = (b.ElementKind[n].value for n in ("F32", "I32", "I64", "S4", "Bin", "Complex32"))
TAIL = {"workspace": None, "bytes": 0, "stream": None}

# For each symbol: the parameters of a valid `_run`, and those of them that `_can_implement` takes.
ROWS = {"batch": 2, "row_len": 3}
TYPED_COPY = {"dest": P, "source": P, "shape": [2, 3], "strides": [1, 2], "offset": 0, "rank": 2}
TYPED_PAD = {"numel": 4, "rank": 1, "input": [2], "output": [4], "low": [1], "sx": [1], "sy": [1], "x": P, "y": P}
SORT = {"dtype": F32, "index": I32, "outputs": 3, "rank": 2, "shape": [2, 3], "axis": 1, "descending": 0}
SORT |= {"sx": None, "sv": None, "si": None, "sm90": 1}
COPY = {"dtype": F32, "rank": 2, "shape": [2, 3], "strides": [1, 2], "offset": 0, "dest_strides": None, "sm90": 1}
PAD = {"dtype": F32, "mode": 1, "rank": 1, "input": [2], "output": [4], "low": [1], "sx": None, "sy": None}
PAD |= {"value": None, "sm90": 1}
ALONG = {"rank": 2, "shape": [2, 3], "axis": 1}
RESULTS = {"dtype": F32, "index": I32, "outputs": 3} | ALONG
STRIDES = {"sx": None, "sv": None, "si": None, "sm90": 1}
TOPK = RESULTS | {"k": 2, "largest": 1, "sorted": 1, "ragged": 1, "length": I64, "sx": None, "sl": None} | STRIDES
BACKWARD = {"dtype": F32, "index": I32} | ALONG | {"k": 2} | STRIDES
QUANTILE = {"dtype": F32} | ALONG | {"count": 1, "given": [0.5], "q_dtype": F32, "sq": 1, "way": 0, "skip_nan": 0}
QUANTILE |= {"sx": None, "sy": None, "sm90": 1}
SELECTED = {"x": P, "values": P, "indices": P} | TAIL
SCATTERED = {"dy": P, "indices": P, "dx": P} | TAIL
VALID = {
    "topk_f32": (ROWS | {"k": 2, "largest": 1}, SELECTED),
    "kthvalue_f64": (ROWS | {"k": 2}, SELECTED),
    "topk": (TOPK, {"x": P, "lengths": P} | SELECTED),
    "kthvalue": (RESULTS | {"k": 2} | STRIDES, SELECTED),
    "median": (RESULTS | {"skip_nan": 0} | STRIDES, SELECTED),
    "quantile": (QUANTILE, {"x": P, "q": None, "y": P} | TAIL),
    "msort_backward_f32": (ROWS, SCATTERED),
    "topk_backward_f64": ({"batch": 2, "k": 2, "row_len": 3}, SCATTERED),
    "sort_backward": (BACKWARD, SCATTERED),
    "sort_f32": (ROWS, {"descending": 0, "x": P, "values": P, "indices": P} | TAIL),
    "argsort_f32_big": (ROWS, {"descending": 0, "x": P, "indices": P} | TAIL),
    "sort": (SORT, {"x": P, "values": P, "indices": P} | TAIL),
    "contiguize_b4": (TYPED_COPY, {"stream": None}),
    "contiguize_nibble": (TYPED_COPY, {"stream": None}),
    "contiguize": (COPY, {"source": P, "dest": P} | TAIL),
    "pad_reflect_f32": (TYPED_PAD, TAIL),
    "pad": (PAD, {"x": P, "y": P} | TAIL),
}
POINTERS = {"x", "y", "values", "indices", "source", "dest", "lengths", "q", "dy", "dx", "workspace", "bytes"}
VAST = [2**31 - 1] * 3

CALLS = [
    ("sort_f32", {"batch": -1}, 2, "negative"),
    ("sort_f32", {"batch": 0, "row_len": -1}, 2, "negative"),
    ("sort_f32", {"batch": 0, "row_len": 5000, "x": None}, 0, ""),
    ("sort_f32", {"row_len": 0, "x": None}, 0, ""),
    ("sort_f32", {"row_len": 5000, "x": None}, 2, "x is null"),
    ("sort_f32", {"x": ODD}, 2, "not a multiple"),
    ("sort_f32", {"row_len": 1025}, 4, "has 0 bytes"),
    ("sort_f32", {"row_len": 1025, "bytes": 2**30}, 4, "has 0 bytes"),
    ("sort_f32", {"row_len": 1025, "workspace": P, "bytes": 100}, 4, "has 100 bytes"),
    ("argsort_f32_big", {"row_len": 5000, "indices": None}, 2, "y_idx is null"),
    ("sort", {"values": ODD}, 1, "y_vals is at 0x1001"),
    ("sort", {"indices": None}, 2, "y_idx is null"),
    ("sort", {"rank": 9, "shape": [1] * 9}, 2, "rank 9"),
    ("sort", {"shape": None}, 2, "null"),
    ("sort", {"axis": 2}, 2, "axis 2"),
    ("sort", {"axis": -1}, 2, "axis -1"),
    ("sort", {"outputs": 4}, 2, "outputs 4"),
    ("sort", {"shape": [2**40, 2**40]}, 2, "2^56"),
    ("sort", {"sx": [-(2**63), 1]}, 2, "reach"),
    ("sort", {"shape": [1, 2**31 + 1]}, 2, "int32 cannot"),
    ("sort", {"shape": [1, 2**32], "index": I64}, 3, "limit"),
    ("sort", {"dtype": COMPLEX}, 3, "dtype 15"),
    ("sort", {"dtype": 99}, 3, "dtype 99"),
    ("sort", {"index": F32}, 3, "index_dtype"),
    ("sort", {"axis": 0}, 4, "workspace"),
    ("topk_f32", {"batch": -1}, 2, "negative"),
    ("topk_f32", {"k": -1}, 2, "k is -1"),
    ("topk_f32", {"batch": 0, "k": 4}, 2, "k is 4"),
    ("topk_f32", {"batch": 0, "x": None}, 0, ""),
    ("topk_f32", {"row_len": 5000, "k": 0, "x": None, "values": None}, 0, ""),
    ("topk_f32", {"row_len": 0, "k": 0}, 0, ""),
    ("topk_f32", {"row_len": 5000, "x": None}, 2, "x is null"),
    ("topk_f32", {"values": None}, 2, "y_vals is null"),
    ("topk_f32", {"indices": None}, 2, "y_idx is null"),
    ("topk_f32", {"indices": ODD}, 2, "not a multiple"),
    ("topk_f32", {"row_len": 1025, "workspace": P, "bytes": 100}, 4, "has 100 bytes"),
    ("kthvalue_f64", {"k": 3}, 2, "counts from 0"),
    ("kthvalue_f64", {"k": -1}, 2, "k is -1"),
    ("kthvalue_f64", {"batch": 0, "row_len": 0, "k": 0}, 2, "k is 0"),
    ("kthvalue_f64", {"batch": 0, "x": None}, 0, ""),
    ("kthvalue_f64", {"k": 0, "values": None}, 2, "y_vals is null"),
    ("kthvalue_f64", {"row_len": 1025}, 4, "has 0 bytes"),
    ("topk", {"lengths": None}, 2, "lengths is null"),
    ("topk", {"lengths": ODD}, 1, "lengths is at"),
    ("topk", {"length": F32}, 3, "length_dtype"),
    ("topk", {"sl": [2, 0]}, 4, "workspace"),
    ("topk", {"sv": [2**62, 1]}, 2, "y_vals reach"),
    ("topk", {"dtype": COMPLEX}, 3, "dtype 15"),
    ("topk", {"axis": 2}, 2, "axis 2"),
    ("topk", {"shape": [1, 2**31 + 1]}, 2, "int32 cannot"),
    ("topk", {"outputs": 0}, 0, ""),
    ("kthvalue", {"rank": 0, "axis": 0, "k": 1}, 2, "k is 1"),
    ("kthvalue", {"index": F32}, 3, "index_dtype"),
    ("kthvalue", {"axis": 0, "k": 1}, 4, "workspace"),
    ("median", {}, 4, "workspace"),
    ("median", {"shape": [2, 0]}, 2, "no median"),
    ("median", {"shape": [2, 0], "outputs": 1, "dtype": I32}, 2, "no median"),
    ("median", {"shape": [2, 0], "outputs": 1, "values": None}, 2, "y_vals is null"),
    ("median", {"shape": [0, 3], "x": None}, 0, ""),
    ("median", {"dtype": S4}, 3, "dtype 12"),
    ("quantile", {}, 4, "workspace"),
    ("quantile", {"count": 2, "given": [0, 1.25]}, 2, "a q is 1.25"),
    ("quantile", {"given": [float("nan")]}, 2, "a q is nan"),
    ("quantile", {"count": -1}, 2, "q_count"),
    ("quantile", {"count": 0, "given": None, "y": None}, 0, ""),
    ("quantile", {"given": None, "q": None}, 2, "q is null"),
    ("quantile", {"given": None, "q": ODD}, 1, "q is at"),
    ("quantile", {"given": None, "q_dtype": I32}, 3, "q_dtype"),
    ("quantile", {"given": None, "count": 3, "sq": 2**62}, 2, "reach"),
    ("quantile", {"way": 5}, 2, "interpolation 5"),
    ("quantile", {"shape": [2, 0]}, 2, "no quantile"),
    ("quantile", {"dtype": COMPLEX}, 3, "dtype 15"),
    ("quantile", {"y": None}, 2, "y is null"),
    ("msort_backward_f32", {"row_len": -1}, 2, "dx has the negative"),
    ("msort_backward_f32", {"batch": 0, "dx": None}, 0, ""),
    ("msort_backward_f32", {"dy": None}, 2, "dy is null"),
    ("topk_backward_f64", {"batch": 0, "k": -1}, 2, "k is -1"),
    ("topk_backward_f64", {"row_len": 0, "dy": None, "dx": None}, 0, ""),
    ("topk_backward_f64", {"k": 0, "dx": None}, 2, "dx is null"),
    ("topk_backward_f64", {"k": 9, "indices": None}, 2, "indices is null"),
    ("sort_backward", {"dx": ODD}, 1, "dx is at"),
    ("sort_backward", {"dtype": I32}, 3, "floating-point"),
    ("sort_backward", {"index": F32}, 3, "index_dtype"),
    ("sort_backward", {"k": 2**60}, 2, "2^56"),
    ("sort_backward", {"axis": 0}, 4, "workspace"),
    ("contiguize_b4", {"shape": None}, 2, "null"),
    ("contiguize_b4", {"strides": None}, 2, "null"),
    ("contiguize_b4", {"rank": 9}, 2, "rank 9"),
    ("contiguize_b4", {"rank": -1}, 2, "rank -1"),
    ("contiguize_b4", {"shape": [0, -3]}, 2, "negative"),
    ("contiguize_b4", {"rank": 3, "shape": VAST, "strides": [0] * 3}, 2, "2^56"),
    ("contiguize_b4", {"offset": -(2**63)}, 2, "source_offset"),
    ("contiguize_b4", {"source": None}, 2, "source is null"),
    ("contiguize_b4", {"dest": None}, 2, "dest is null"),
    ("contiguize_b4", {"shape": [2, 0], "source": None, "dest": None}, 0, ""),
    ("contiguize_nibble", {"rank": 0}, 2, "rank 0"),
    ("contiguize", {"dtype": BIN}, 3, "dtype 14"),
    ("contiguize", {"dtype": S4, "dest_strides": [1, 2]}, 3, "dense"),
    ("pad_reflect_f32", {"numel": -4}, 2, "output_numel"),
    ("pad_reflect_f32", {"numel": 5}, 2, "output_numel"),
    ("pad_reflect_f32", {"numel": 0, "rank": -1, "input": None, "x": None}, 0, ""),
    ("pad_reflect_f32", {"rank": 9}, 2, "rank 9"),
    ("pad_reflect_f32", {"low": None}, 2, "pad_low"),
    ("pad_reflect_f32", {"sy": None}, 2, "stride_y"),
    ("pad_reflect_f32", {"input": [-2]}, 2, "negative"),
    ("pad_reflect_f32", {"input": [0]}, 2, "empty"),
    ("pad_reflect_f32", {"y": None}, 2, "y is null"),
    ("pad", {"x": ODD}, 1, "x is at"),
    ("pad", {"mode": 5}, 2, "mode 5"),
    ("pad", {"low": [-(2**63)]}, 2, "pad_low"),
    ("pad", {"dtype": 14}, 3, "dtype 14"),
]


def last_error(library):
    return ffi.string(call(library, "last_error")).decode()


@pytest.mark.parametrize(("symbol", "changes", "status", "reason"), CALLS)
def test_statuses(built, symbol, changes, status, reason):
    problem, rest = VALID[symbol]
    arguments = problem | rest | changes
    assert call(built, f"{symbol}_run", *arguments.values()) == status
    assert reason in last_error(built)
    # Validation alone sees all but the pointers and the workspace.
    unseen = status == 4 or changes.keys() & POINTERS
    assert call(built, f"{symbol}_can_implement", *(arguments[name] for name in problem)) == (0 if unseen else status)


def test_an_invalid_or_empty_problem_needs_no_workspace(built):
    sizes = [
        call(built, "argsort_i64_big_workspace_size", *rows) for rows in [(-1, 5000), (5, -1), (0, 5000), (9, 1024)]
    ]
    assert sizes == [0] * 4
    for problem in [(0, 5000, 3), (5, 5000, 0), (5, 5000, 5001), (5, 5000, -1), (9, 1024, 1024)]:
        assert call(built, "topk_f64_workspace_size", *problem) == 0
    assert call(built, "sort_f32_workspace_size", 9, 1025) == call("cpu", "sort_f32_workspace_size", 9, 1025) > 0


def test_each_thread_has_its_own_last_error(built):
    call(built, "sort_f32_can_implement", -11, 1)
    with ThreadPoolExecutor(1) as pool:
        assert (
            "-22" in pool.submit(lambda: call(built, "sort_f32_can_implement", -22, 1) and last_error(built)).result()
        )
    assert "-11" in last_error(built)


def test_a_launch_that_fails_gives_5():
    if not baracuda_sys.PATHS["cuda"].exists():
        pytest.skip("the CUDA library is not built; set CUDA_ARCHS to build it")
    program = """
from baracuda_sys import cuda, ffi
p, q, null = ffi.cast("void *", 4096), ffi.cast("void *", 8192), ffi.NULL
print(cuda.baracuda_kernels_sort_f32_run(1, 4, 0, p, p, p, null, 0, null),
      cuda.baracuda_kernels_sort_f32_run(1, 4000, 0, p, p, p, p, 2**30, null),
      cuda.baracuda_kernels_contiguize_b1_run(p, q, [4], [2], 0, 1, null),
      cuda.baracuda_kernels_pad_reflect_f32_run(4, 1, [2], [4], [1], [1], [1], p, q, null, 0, null),
      cuda.baracuda_kernels_kernel_arch(), ffi.string(cuda.baracuda_kernels_last_error())[:9].decode())
"""
    hidden = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    assert subprocess.check_output([sys.executable, "-c", program], env=hidden, text=True) == "5 5 5 5 -1 cudaError\n"


@pytest.mark.parametrize(
    ("status", "kind", "builtin"),
    [
        (1, b.MisalignedOperand, ValueError),
        (2, b.InvalidProblem, ValueError),
        (3, b.Unsupported, NotImplementedError),
        (4, b.WorkspaceTooSmall, ValueError),
        (5, b.InternalError, RuntimeError),
        (77, b.InternalError, RuntimeError),
    ],
)
def test_every_status_has_its_exception(status, kind, builtin):
    error = pickle.loads(pickle.dumps(error_for(status, "why", 9, 1)))
    assert (type(error), error.status, str(error)) == (kind, status, "why")
    assert isinstance(error, b.BaracudaError)
    assert isinstance(error, builtin)
