"""The layout plans: random views, gradients, and what they refuse."""

import dataclasses

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import baracuda as b
from baracuda import ElementKind as E

from ..cases import layout as cases
from ..harness import ONE_PER_WIDTH, Placed, assert_same_bits, random_bits
from ..strategies import OUT_VIEWS, random_view, shapes
from .arrays import NIBBLES, PlacedNibbles, as_stored

NAMES = ["flip", "roll", "permute", "repeat", "concat", "split", "triangle", "fill", "write_slice", "write_slice_at"]


def draw_case(draw, name, dtype):
    rng, backward = np.random.default_rng(draw(st.integers(0, 2**32))), draw(st.booleans())
    least = {"concat": 1, "split": 1, "write_slice": 1, "triangle": 2, "write_slice_at": 2}.get(name, 0)
    shape = draw(shapes(least, 4 if name == "repeat" else 8, 300, min_extent=int(rng.random() < 0.8)))
    x, rank, axes = random_view(rng, shape, dtype), len(shape), rng.permutation(len(shape)).tolist()

    def sized(extent):
        return (*shape[: axes[0]], int(extent), *shape[axes[0] + 1 :])

    match name:
        case "flip":
            return cases.flip_case(x, axes[: rng.integers(rank + 1)], backward)
        case "roll":
            return cases.roll_case(x, rng.choice([0, 1, -2, 700, -(2**31), -(2**63)], rank).tolist(), backward)
        case "permute":
            return cases.permute_case(x, axes, backward)
        case "repeat":
            return cases.repeat_case(x, rng.integers(1, 4, rank).tolist())
        case "concat":
            others = [random_view(rng, sized(n), dtype) for n in rng.integers(0, 4, rng.integers(4))]
            return cases.concat_case([x, *others], axes[0])
        case "split":
            cuts = np.sort(rng.integers(0, shape[axes[0]] + 1, rng.integers(4)))
            return cases.split_case(x, axes[0], np.diff([0, *cuts, shape[axes[0]]]).tolist())
        case "triangle":
            return cases.triangle_case(x, rng.choice(["triu", "tril"]), int(rng.integers(-5, 6)), backward)
        case "fill":
            return cases.fill_case(x, 13)
        case "write_slice":
            start, after = rng.integers(0, 2, (2, rank))
            return cases.write_slice_case(x, tuple((start + shape + after).tolist()), tuple(start.tolist()))
    positions = rng.integers(-1, 4, shape[axes[1]])
    return cases.write_slice_at_case(x, sized(shape[axes[0]] + 3), positions, axes[1], axes[0])


@pytest.mark.kernels
@pytest.mark.parametrize("name", NAMES)
@given(st.data())
def test_random_views(backend, name, data):
    case = draw_case(data.draw, name, data.draw(st.sampled_from(ONE_PER_WIDTH)))
    backend.check(case, data.draw(st.integers(0, 1)), data.draw(st.integers(0, 1)), data.draw(OUT_VIEWS))


@pytest.mark.kernels
@pytest.mark.parametrize("name", NAMES[:-2])
@given(st.data())
def test_4_bits(device, name, data):
    case = draw_case(data.draw, name, NIBBLES)
    plan = case.plan.select(None, dataclasses.replace(case.descriptor, element=E.U4))

    def on_a_byte(x, output=False):
        placed = PlacedNibbles(x, device, 0, output)
        return PlacedNibbles(x, device, 1, output) if placed.tensor.starts_inside_a_byte else placed

    outputs = [on_a_byte(data.draw(OUT_VIEWS)(np.empty_like(y)), True) for y in case.expected]
    plan.run(None, None, case.args(*(placed.tensor for placed in [*map(on_a_byte, case.inputs), *outputs])))
    for placed, want in zip(outputs, case.expected, strict=True):
        assert_same_bits(placed.read(), as_stored(want))


def test_only_some_plans_take_a_view_that_starts_inside_a_byte(device):
    x = b.cast(b.asarray(np.arange(8, dtype=np.uint8), device), E.U4)
    y = b.zeros(8, dtype=E.U4, device=device)
    b.WriteSlicePlan(b.WriteSliceDescriptor([7], [3], [(2, 5)], E.S4)).run(None, None, b.WriteSliceArgs(y[1:], x[5:]))
    assert b.cast(y, "int8").numpy().tolist() == [0, 0, 0, 5, 6, 7, 0, 0]
    contiguize = b.ContiguizePlan(b.ContiguizeDescriptor([2], [2], 2, E.U4))
    contiguize.run(None, None, b.ContiguizeArgs(x[1:3], y[:2]))
    assert y.numpy()[0] == 0x53
    for plan, args, name in [
        (contiguize, b.ContiguizeArgs(x[:2], y[1:3]), "dest"),
        (b.FlipPlan(b.FlipDescriptor([2], [True], E.U4)), b.FlipArgs(x[1:3], y[:2]), "x"),
        (b.FillPlan(b.FillDescriptor(2, 1, E.U4)), b.FillArgs(y[1:3]), "output"),
    ]:
        with pytest.raises(b.MisalignedOperand, match=f"{name} starts inside a byte"):
            plan.can_implement(args)


SHAPE = 3, 4, 5


@pytest.mark.parametrize(
    ("name", "field", "forward"),
    [
        ("Flip", [True, False, True], lambda x: x.flip(0, 2)),
        ("Roll", [1, -6, -(2**31)], lambda x: x.roll([1, -6, -(2**31)], [0, 1, 2])),
        ("Permute", [1, 2, 0], lambda x: x.permute(1, 2, 0)),
        ("Triu", 1, lambda x: x.triu(1)),
        ("Tril", -1, lambda x: x.tril(-1)),
    ],
)
def test_gradients_are_autograds(device, name, field, forward):
    plan, descriptor, args = (getattr(b, f"{name}Backward{part}") for part in ("Plan", "Descriptor", "Args"))
    x = torch.zeros(SHAPE, device=device, requires_grad=True)
    y = forward(x)
    dy, dx = torch.arange(1.0, 61, device=device).view(y.shape), torch.empty_like(x)
    selected = plan.select(None, descriptor(SHAPE, field, E.F32))
    selected.run(None, None, args(dy, dx))
    assert torch.equal(dx, *torch.autograd.grad(y, x, dy))
    assert (selected.sku().op, selected.sku().aux_element, selected.workspace_size()) == (
        b.ShapeLayoutKind[name],
        None,
        0,
    )


@pytest.mark.parametrize("lengths", [(1, 3), (0, 4), (2, 0, 1, 5), (1,) * 40], ids=len)
def test_the_gradients_of_cat_are_autograds(device, lengths):
    xs = [torch.zeros(3, n, 5, device=device, requires_grad=True) for n in lengths]
    y = torch.cat(xs, 1)
    dy, dxs = torch.arange(float(y.numel()), device=device).view(y.shape), [torch.empty_like(x) for x in xs]
    if len(xs) == 2:
        plan = b.ConcatBackwardPlan.select(None, b.ConcatBackwardDescriptor(y.shape, 1, lengths[0], E.F32))
        plan.run(None, None, b.ConcatBackwardArgs(dy=dy, da=dxs[0], db=dxs[1]))
    else:
        plan = b.ConcatManyBackwardPlan.select(None, b.ConcatManyBackwardDescriptor([x.shape for x in xs], 1, E.F32))
        plan.run(None, None, b.ConcatManyBackwardArgs(dy=dy, dx=dxs))
    torch.testing.assert_close(dxs, [*torch.autograd.grad(y, xs, dy)], rtol=0, atol=0)


def test_overlap_among_many_outputs_is_found():
    plan = b.ConcatManyBackwardPlan(b.ConcatManyBackwardDescriptor([(2,)] * 40, 0, E.F64))
    dy, memory = np.arange(80.0), np.zeros((2, 40))
    plan.run(None, None, b.ConcatManyBackwardArgs(dy, [*memory.T]))  # interleaved, with no cell in common
    assert np.array_equal(memory.T.ravel(), dy)
    for stray, message in [(memory[0, 7:9], r"dx\[39\] overlaps dx\[7\]"), (dy[70:72], r"dx\[39\] overlaps dy")]:
        with pytest.raises(b.InvalidProblem, match=message):
            plan.can_implement(b.ConcatManyBackwardArgs(dy, [*memory.T[:-1], stray]))


def test_the_descriptors_methods():
    assert b.PermuteDescriptor(input_shape=SHAPE, dims=(1, 2, 0), element=E.F32).output_shape() == (4, 5, 3)
    backward = b.PermuteBackwardDescriptor(input_shape=SHAPE, dims=(1, 2, 0), element=E.F32)
    assert (backward.dy_shape(), backward.inverse_dims()) == ((4, 5, 3), (2, 0, 1))
    assert b.RepeatDescriptor(input_shape=SHAPE, repeats=(2, 1, 3), element=E.F32).output_shape() == (6, 4, 15)
    assert b.ConcatDescriptor(a_shape=SHAPE, b_shape=(3, 2, 5), concat_dim=1, element=E.F32).output_shape() == (3, 6, 5)
    split = b.ConcatBackwardDescriptor(output_shape=SHAPE, concat_dim=2, split_offset=1, element=E.F32)
    assert (split.da_shape(), split.db_shape()) == ((3, 4, 1), (3, 4, 4))
    many = [SHAPE] * 3, 0, E.F32
    assert b.ConcatManyDescriptor(*many).output_shape() == b.ConcatManyBackwardDescriptor(*many).dy_shape() == (9, 4, 5)


@pytest.mark.parametrize(
    ("name", "fields", "error", "message"),
    [
        ("Flip", ([-1], [True], E.Bin), b.InvalidProblem, "negative"),
        ("Flip", ([2, 3], [True], E.F32), b.InvalidProblem, "a bool per axis"),
        ("Flip", ([2, 3, 4], [0, 1, 2], E.F32), b.InvalidProblem, "a bool per axis"),
        ("Flip", ([2], [True], E.Bin), b.Unsupported, "no kernel for packed bits"),
        ("Flip", ([2], [True], E.F32Strict), b.Unsupported, "strict"),
        ("FlipBackward", ([2**40, 2**40], [True, True], E.F32), b.InvalidProblem, r"2\^56"),
        ("Roll", ([2], [1, 1], E.F32), b.InvalidProblem, "differ in length"),
        ("Permute", ([2, 3], [0, 0], E.F32), b.InvalidProblem, "not a permutation"),
        ("PermuteBackward", ([2, 3], [-1, 0], E.F32), b.InvalidProblem, "not a permutation"),
        ("Permute", ([1] * 9, range(9), E.F32), b.Unsupported, "rank is 9"),
        ("Repeat", ([2], [0], E.F32), b.InvalidProblem, "at least 1"),
        ("Repeat", ([2**40], [2**40], E.F32), b.InvalidProblem, "output shape.*64 bits"),
        ("Concat", ([2, 3], [2, 3], 2, E.F32), b.InvalidProblem, "concat_dim is 2"),
        ("Concat", ([2, 3], [2, 3], -1, E.F32), b.InvalidProblem, "concat_dim is -1"),
        ("Concat", ([2, 3], [2, 4], 0, E.F32), b.InvalidProblem, r"b has \(2, 4\).*only on axis 0"),
        ("Concat", ([2, 3], [2], 1, E.F32), b.InvalidProblem, r"b has \(2,\)"),
        ("Concat", ([2**62], [2**62], 0, E.F32), b.InvalidProblem, "joined shape.*64 bits"),
        ("ConcatBackward", ([2, 3], 1, 4, E.F32), b.InvalidProblem, "split_offset is 4.*0 to 3"),
        ("ConcatBackward", ([1] * 9, 1, 1, E.F32), b.Unsupported, "rank is 9"),
        ("ConcatMany", ([], 0, E.F32), b.InvalidProblem, "at least one"),
        ("ConcatMany", ([[2], [-2]], 0, E.F32), b.InvalidProblem, r"shapes\[1\].*negative"),
        ("Triu", ([4], 0, E.F32), b.InvalidProblem, "rank 2 or more"),
        ("TrilBackward", ([1] * 9, 0, E.F32), b.Unsupported, "rank is 9"),
        ("Fill", (-1, 0, E.F32), b.InvalidProblem, "numel is -1"),
        ("Fill", (1, 8, E.S4), b.InvalidProblem, "value is 8.*range of packed int4"),
        ("Fill", (5, 0, E.F32, (2, 2)), b.InvalidProblem, "numel is 5"),
        ("WriteSlice", ([], [], [], E.F32), b.InvalidProblem, "rank is 0"),
        ("WriteSlice", ([4], [2], [(3, 5)], E.F32), b.InvalidProblem, "3:5 on axis 0 is not within"),
        ("WriteSlice", ([4], [2], [(-1, 1)], E.F32), b.InvalidProblem, "not within"),
        ("WriteSlice", ([4], [2], [(0, 3)], E.F32), b.InvalidProblem, "source has 2"),
        ("WriteSlice", ([4], [2], [(0, 2, 1)], E.F32), b.InvalidProblem, "pair"),
        ("WriteSlice", ([4], [2], [(0, 2)], E.Bin), b.Unsupported, "bits"),
        ("WriteSliceAt", ([4, 4], [4, 1], 1, 1, E.F32), b.InvalidProblem, "two axes"),
        ("WriteSliceAt", ([4, 4], [4, 1], 0, 1, E.F32, E.U8), b.Unsupported, "int32 or int64"),
    ],
)
def test_select_refuses(name, fields, error, message):
    with pytest.raises(error, match=f"{name}Plan: .*{message}"):
        getattr(b, f"{name}Plan").select(None, getattr(b, f"{name}Descriptor")(*fields))


@pytest.mark.parametrize("name", ["flip", "roll", "permute", "repeat", "concat", "concat-many", "write-slice"])
def test_an_output_may_not_overlap_an_input(device, name):
    case = cases.LAYOUT_SAMPLES[name](np.float32)
    out = Placed(case.expected[0], device, output=True)
    first = out.tensor.as_strided(case.inputs[0].shape, b.contiguous_stride(case.inputs[0].shape))
    with pytest.raises(b.InvalidProblem, match="overlaps"):
        case.plan.select(None, case.descriptor).run(
            None, None, case.args(first, *(b.asarray(x, device) for x in case.inputs[1:]), out.tensor)
        )
    out.assert_untouched()


def test_a_triangle_plan_works_in_place_only_on_the_same_view(device):
    before = random_bits((9, 9), np.int32)
    x, plan = b.asarray(before.copy(), device), b.TrilPlan(b.TrilDescriptor((9, 9), 1, E.I32))
    with pytest.raises(b.InvalidProblem, match="very same view"):
        plan.run(None, None, b.TrilArgs(input=x, output=x.T))
    plan.run(None, None, b.TrilArgs(input=x, output=x))
    assert_same_bits(x.numpy(), np.tril(before, 1))


def test_fill_honours_any_stride(device):
    memory, plan = b.zeros(7, dtype="int64", device=device), b.FillPlan(b.FillDescriptor(3, -(2**63), E.I64))
    plan.run(None, None, b.FillArgs(memory[6:1:-2]))
    plan.run(None, None, b.FillArgs(output=memory.as_strided([3], [0], 1)))
    assert np.flatnonzero(memory.numpy() == -(2**63)).tolist() == [1, 2, 4, 6]


def test_write_slice_takes_contiguous_arrays_of_any_type_of_the_size():
    descriptor = b.WriteSliceDescriptor(dest_shape=[3], source_shape=[2], ranges=[(1, 3)], element=E.F32)
    plan, dest, source = b.WriteSlicePlan.select(None, descriptor), np.zeros(3, np.int32), np.uint32([7, 8])
    plan.run(None, None, b.WriteSliceArgs(dest, source))
    assert dest.tolist() == [0, 7, 8]
    for args, error, message in [
        ((dest[::-1], source), b.Unsupported, "dest .*must be contiguous"),
        ((dest, source[::-1]), b.Unsupported, "source .*must be contiguous"),
        ((dest, np.zeros(2)), b.Unsupported, "source has the dtype float64"),
        ((dest[:2], source), b.InvalidProblem, r"dest has the shape \(2,\)"),
        ((np.zeros(13, "u1")[1:].view("f4"), source), b.MisalignedOperand, "dest is at"),
    ]:
        with pytest.raises(error, match=message):
            plan.can_implement(b.WriteSliceArgs(*args))
