import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import baracuda as b

from .cases import backward_case
from .harness import FLOATS, Placed, assert_same_bits, call, random_bits
from .strategies import INDEX_DTYPES, OUT_VIEWS, views

pytestmark = pytest.mark.kernels


def distinct_indices(shape, row_len, axis=-1, dtype=np.int32):
    full = list(shape)
    full[axis] = row_len
    return (
        np.argsort(np.random.default_rng(row_len).random(full), axis).take(np.arange(shape[axis]), axis).astype(dtype)
    )


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize(("op", "k"), [("Sort", 301), ("Msort", 301), ("Topk", 17), ("Topk", 0), ("Kthvalue", 1)])
def test_every_plan_and_dtype(backend, dtype, op, k):
    case = backward_case(random_bits((5, k), dtype), distinct_indices((5, k), 301), 301, op=op)
    backend.check(case, shift=1, out_shift=3)


@pytest.mark.parametrize(("batch", "row_len", "k"), [(70001, 3, 3), (9, 4099, 4099), (2, 70001, 70001), (3, 70001, 50)])
def test_many_rows_and_long_rows(backend, batch, row_len, k):
    backend.check(backward_case(random_bits((batch, k), np.float32), distinct_indices((batch, k), row_len), row_len))


@given(st.data())
def test_any_axis_of_any_view(backend, data):
    dy = data.draw(views(st.sampled_from(FLOATS), min_rank=1, max_size=1000))
    axis = data.draw(st.integers(-dy.ndim, dy.ndim - 1))
    row_len = dy.shape[axis] + data.draw(st.sampled_from([0, 1, 30]))
    indices = data.draw(OUT_VIEWS)(distinct_indices(dy.shape, row_len, axis, data.draw(INDEX_DTYPES)))
    backend.check(backward_case(dy, indices, row_len, axis), out_view=data.draw(OUT_VIEWS))


@pytest.mark.parametrize("row_len", [6, 70001])
@pytest.mark.parametrize("op", ["Sort", "Topk"])
def test_an_index_outside_the_row_is_skipped(backend, op, row_len):
    shape = 2, row_len if op == "Sort" else 6
    for dtype, outside in [(np.int32, [-1, row_len, -(2**31), 2**31 - 1]), (np.int64, [-1, row_len, 2**32, -(2**32)])]:
        indices = distinct_indices(shape, row_len, dtype=dtype)
        indices[:, :4] = outside
        backend.check(backward_case(np.ones(shape, np.float32), indices, row_len, op=op))


def test_a_repeated_index_gets_one_value_and_k_may_exceed_the_row(device):
    dy, indices = np.array([[1, 2, 4, 8]], np.float32), np.array([[2, 2, 0, 2]], np.int32)
    inputs, dx = [Placed(y, device) for y in (dy, indices)], Placed(np.empty(3, np.float32), device, output=True)
    assert call(device, "topk_backward_f32_run", 1, 4, 3, *inputs, dx, None, 0, None) == 0
    assert dx.read().tolist() in ([4, 0, 1], [4, 0, 2], [4, 0, 8])


@pytest.mark.parametrize(("name", "dtype"), [("f32", np.float32), ("f64", np.float64)])
@pytest.mark.parametrize("op", ["sort", "msort", "topk"])
def test_typed_symbols(device, name, dtype, op):
    sizes = (3, 70, 1100) if op == "topk" else (3, 1100)
    case = backward_case(random_bits(sizes[:2], dtype), distinct_indices(sizes[:2], 1100), 1100)
    inputs, dx = [Placed(y, device) for y in case.inputs], Placed(case.expected[0], device, output=True)
    assert call(device, f"{op}_backward_{name}_can_implement", *sizes) == 0
    assert call(device, f"{op}_backward_{name}_run", *sizes, *inputs, dx, None, 0, None) == 0
    assert_same_bits(dx.read(), case.expected[0])


@pytest.mark.parametrize(
    ("op", "forward", "fields", "named"),
    [
        ("Sort", lambda x: x.sort(1, True), (), {}),
        ("Topk", lambda x: x.topk(3, 1), (3,), {}),
        ("Kthvalue", lambda x: x.kthvalue(2, 1), (), {}),
        ("Kthvalue", lambda x: x.median(1, True), (), {"keepdim": True}),
    ],
    ids=["sort", "topk", "kthvalue", "median"],
)
def test_the_gradient_is_pytorchs(device, op, forward, fields, named):
    x = torch.randn(4, 9, 5, generator=torch.Generator().manual_seed(0)).to(device).requires_grad_()
    values, indices = forward(x)
    dy, dx = values.detach() + 1, torch.empty_like(x)
    values.backward(dy)
    plan_type, descriptor, args_type = (getattr(b, f"{op}Backward{part}") for part in ("Plan", "Descriptor", "Args"))
    plan = plan_type.select(None, descriptor.along(x.shape, 1, *fields, b.ElementKind.F32, b.ElementKind.I64, **named))
    args = args_type(dy, indices, dx)
    plan.run(None, b.Workspace(torch.empty(plan.workspace_size(args), dtype=torch.uint8, device=device)), args)
    assert torch.equal(dx, x.grad)
    assert plan.sku().op == b.SortKind[f"{op}Backward"]
