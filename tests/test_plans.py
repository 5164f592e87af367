"""The life cycle of a plan."""

import copy
import dataclasses
import pickle
import weakref

import numpy as np
import pytest
import torch

import baracuda as b
from baracuda import ElementKind as E
from baracuda.arrays.frameworks import framework_of

from .cases import SAMPLES, sort_case
from .harness import ONE_PER_KEY_WIDTH, Placed, assert_same_bits, random_bits

CONSTANT = b.PadMode.Constant
SORT = b.SortDescriptor(3, 4, False, E.F32)


def sort_args(shape=(3, 4), device="cpu"):
    x = torch.randn(shape, device=device)
    return b.SortArgs(x, torch.empty_like(x), torch.empty_like(x, dtype=torch.int32))


@pytest.mark.kernels
@pytest.mark.parametrize("name", SAMPLES)
def test_every_plan_stays_within_its_outputs_and_workspace(backend, name):
    for dtype in ONE_PER_KEY_WIDTH:
        backend.check(SAMPLES[name](dtype), shift=1, out_shift=3)


@pytest.mark.parametrize("name", ["Sort", "Msort", "Argsort"])
def test_the_rust_life_cycle(device, name):
    plan_type, descriptor, args_type = (getattr(b, name + part) for part in ("Plan", "Descriptor", "Args"))
    stream = b.Stream(device)
    plan = plan_type.select(
        stream, descriptor(batch=2, row_len=1500, descending=True, element=E.I64), b.PlanPreference()
    )
    case = sort_case(random_bits((2, 1500), np.int64), descending=True)
    outputs = {"values": b.empty((2, 1500), E.I64, device), "indices": b.empty((2, 1500), E.I32, device)}
    expected = dict(zip(outputs, case.expected, strict=True))
    if name == "Argsort":
        del outputs["values"]
    args = args_type(input=b.asarray(case.inputs[0], device), **outputs)
    plan.can_implement(args)
    assert plan.workspace_size() == plan.workspace_size(args) == plan.preferred_workspace_size() > 0
    plan.run(stream, b.Workspace.Borrowed(b.Buffer(plan.workspace_size(), device)), args)
    for field, tensor in outputs.items():
        assert_same_bits(tensor.numpy(), expected[field])
    sku = plan.sku()
    assert (sku.category, sku.op, sku.element, sku.aux_element) == (
        b.OpCategory.Sorting,
        b.SortKind[name],
        E.I64,
        E.I32,
    )
    assert sku.precision_guarantee == b.PrecisionGuarantee(b.MathPrecision.F32, E.I64, True, True)


@pytest.mark.parametrize(
    ("name", "fields"),
    [("Topk", (3, True)), ("Kthvalue", (3,)), ("TopkBackward", (3,)), ("KthvalueBackward", ()), ("MsortBackward", ())],
)
def test_short_rows_need_no_workspace(name, fields):
    plan = getattr(b, f"{name}Plan").select(None, getattr(b, f"{name}Descriptor")(7, 1024, *fields, E.F64))
    assert plan.workspace_size() == 0
    assert (plan.sku().op, plan.sku().element, plan.sku().aux_element) == (b.SortKind[name], E.F64, E.I32)


@pytest.mark.parametrize(
    ("name", "fields", "element", "accumulator"),
    [
        ("UniqueConsecutive", (7, 10**6, 9, True), E.F64, E.F64),
        ("Unique", (7, 1024, 9), E.F32, E.F32),
        ("Histogram", (10**8, 10**5, 0, 1), E.F64, E.I32),
        ("Histogramdd", (10**8, 2, [300, 300], [0, 0], [1, 1]), E.F32, E.I32),
        ("Bincount", (10**8, 10**6), E.I64, E.I32),
        ("Searchsorted", (10**8, 10**7, False), E.F64, E.I32),
    ],
)
def test_counting_and_searching_need_no_workspace(name, fields, element, accumulator):
    descriptor = getattr(b, f"{name}Descriptor")(*fields, element)
    plan = getattr(b, f"{name}Plan").select(None, descriptor, b.PlanPreference(max_workspace_bytes=0))
    assert plan.workspace_size() == plan.preferred_workspace_size() == 0
    sku, precision = plan.sku(), b.MathPrecision.F64 if element is E.F64 else b.MathPrecision.F32
    assert (sku.category, sku.op, sku.element, sku.aux_element) == (
        b.OpCategory.Sorting,
        b.SortKind[name],
        element,
        E.I32,
    )
    assert sku.precision_guarantee == b.PrecisionGuarantee(precision, accumulator, True, True)


def test_the_kernel_gets_the_workspace_that_is_given_up_to_the_preference(monkeypatch):
    descriptor, given = b.UniqueConsecutiveDescriptor(1, 10**5, 1, True, E.I32), []
    args = b.UniqueConsecutiveArgs(np.zeros((1, 10**5), np.int32), None, None, np.zeros(1, np.int32))
    bind = b.UniqueConsecutivePlan.bind

    def spy(plan, layouts):
        launch = bind(plan, layouts)
        launch.run = lambda *arguments, run=launch.run: given.append(arguments[-2]) or run(*arguments)
        return launch

    monkeypatch.setattr(b.UniqueConsecutivePlan, "bind", spy)
    plan = b.UniqueConsecutivePlan.select(None, descriptor)
    best = plan.preferred_workspace_size()
    assert plan.workspace_size() == 0 < best
    for size in (None, best - 1, best, best + 1):
        plan.run(None, size and b.Workspace(b.Buffer(size, "cpu")), args)
    limited = b.UniqueConsecutivePlan.select(None, descriptor, b.PlanPreference(max_workspace_bytes=best - 1))
    limited.run(None, b.Workspace(b.Buffer(best, "cpu")), args)
    assert limited.preferred_workspace_size() == 0
    monkeypatch.setattr(b.call, "_cache", {})
    b.unique_consecutive(args.input, size=1, return_total=True)
    assert given == [0, best - 1, best, best + 1, best - 1, best]


def test_a_plan_with_optional_operands_pickles():
    plan = pickle.loads(pickle.dumps(b.BincountPlan(b.BincountDescriptor(2, 2, E.I32))))
    args = b.BincountArgs(np.ones(2, np.int32), np.ones(2, np.int32))
    plan.run(None, None, args)
    assert (plan.workspace_size(), args.output.tolist()) == (0, [0, 2])


def test_args_must_agree_with_the_descriptor_on_what_is_there():
    x, y = np.zeros(4, np.int32), np.zeros(4, np.int32)
    for plan, args, message in [
        (b.BincountPlan(b.BincountDescriptor(4, 4, E.I32)), b.BincountArgs(x, y, x), "have weights.*no use"),
        (b.HistogramPlan(b.HistogramDescriptor(4, 4, 0, 1, E.I32)), b.HistogramArgs(x, y, edges=x), "have edges"),
        (
            b.SearchsortedPlan(b.SearchsortedDescriptor(4, 4, False, E.I32, sorter_element=E.I32)),
            b.SearchsortedArgs(x, x, y),
            "sorter is None",
        ),
        (b.UniquePlan(b.UniqueDescriptor(1, 4, 4, E.I32)), b.UniqueArgs(x[None], y[None], *[None] * 4), "or neither"),
    ]:
        with pytest.raises(b.InvalidProblem, match=message):
            plan.can_implement(args)


def test_q_comes_from_the_descriptor_or_the_args():
    x, y, q = np.zeros((1, 4)), np.zeros(1), np.array(0.5)
    for given, args, message in [(0.5, b.QuantileArgs(x, y, q), "both"), (None, b.QuantileArgs(x, y), "q is None")]:
        with pytest.raises(b.InvalidProblem, match=message):
            b.QuantilePlan.select(None, b.QuantileDescriptor(1, 4, given, E.F64)).can_implement(args)


def test_skus_are_values():
    pad = b.PadPlan.select(b.Stream("cpu"), b.PadDescriptor(CONSTANT, [2], [1], [0], 0, E.F64))
    guarantee = b.PrecisionGuarantee(b.MathPrecision.F32, E.F32, True, True)
    want = b.KernelSku(
        b.OpCategory.ShapeLayout, 0, E.F64, None, None, None, b.ArchSku.Sm80, b.BackendKind.Bespoke, guarantee
    )
    assert {pad.sku()} == {want}
    assert b.ContiguizePlan.select(None, b.ContiguizeDescriptor([2], [1], 0, E.U4)).sku().op == 9
    doubles = b.SortPlan.select(None, dataclasses.replace(SORT, element=E.F64))
    assert doubles.precision_guarantee().math_precision is b.MathPrecision.F64


@pytest.mark.gpu
def test_sku_names_the_path_that_runs():
    built_for_hopper = b.runtime.driver.kernel_arch(0) >= 90
    for allow in (True, False):
        arch = b.SortPlan.select(b.Stream("cuda:0"), SORT, b.PlanPreference(allow_sm90a=allow)).sku().arch
        assert arch is (b.ArchSku.Sm90a if allow and built_for_hopper else b.ArchSku.Sm80)


@pytest.mark.parametrize(
    ("plan", "descriptor", "error", "message"),
    [
        (b.SortPlan, b.SortDescriptor(-1, 4, False, E.Complex32), b.InvalidProblem, "negative"),
        (b.SortPlan, b.SortDescriptor(1, 4, False, E.Complex32), b.Unsupported, "complex64"),
        (b.SortPlan, b.SortDescriptor(1, 4, False, E.F32Strict), b.Unsupported, "strict"),
        (b.SortPlan, b.SortDescriptor(2, 4, False, E.F32, shape=(4, 2)), b.InvalidProblem, "2 rows of 4"),
        (b.SortPlan, b.SortDescriptor(1, 2**31 + 1, False, E.U8), b.InvalidProblem, "use int64 indices"),
        (b.SortPlan, b.SortDescriptor(1, 2**32, False, E.U8, E.I64), b.Unsupported, r"limit is 2\^32 - 1"),
        (b.SortPlan, b.SortDescriptor(2**40, 2**30, False, E.U8), b.InvalidProblem, r"2\^56"),
        (b.SortPlan, b.SortDescriptor(2**64, 1, False, E.U8), b.InvalidProblem, "64 bits"),
        (b.ArgsortPlan, SORT, b.Unsupported, "must be ArgsortDescriptor"),
        (b.TopkPlan, b.TopkDescriptor(0, 4, 5, True, E.Complex32), b.InvalidProblem, "k is 5"),
        (b.TopkPlan, b.TopkDescriptor(1, 4, 2, True, E.Complex32), b.Unsupported, "complex64"),
        (b.KthvaluePlan, b.KthvalueDescriptor(1, 4, 4, E.F32), b.InvalidProblem, "k is 4.*from 0 to 3"),
        (b.MedianPlan, b.MedianDescriptor(1, 0, E.F32), b.InvalidProblem, "empty"),
        (b.QuantilePlan, b.QuantileDescriptor(1, 4, [0.5, 2], E.F32), b.InvalidProblem, "a q is 2"),
        (b.QuantilePlan, b.QuantileDescriptor(1, 4, 0.5, E.F32, "lower"), b.InvalidProblem, "an Interpolation"),
        (b.QuantilePlan, b.QuantileDescriptor(1, 4, None, E.F32, q_shape=(2, 2)), b.InvalidProblem, "rank 0 or 1"),
        (b.SortBackwardPlan, b.SortBackwardDescriptor(1, 4, E.I32), b.Unsupported, "no kernel for int32"),
        (b.SortBackwardPlan, b.MsortBackwardDescriptor(1, 4, E.F32), b.Unsupported, "must be SortBackwardDescriptor"),
        (b.TopkBackwardPlan, b.TopkBackwardDescriptor(1, 4, -1, E.F32), b.InvalidProblem, "k is -1"),
        (b.KthvalueBackwardPlan, b.KthvalueBackwardDescriptor.along([1] * 9, 0, E.F32), b.Unsupported, "rank is 9"),
        (b.UniquePlan, b.UniqueDescriptor(1, 4, -1, E.Complex32), b.InvalidProblem, "max_unique is -1"),
        (b.UniquePlan, b.UniqueDescriptor(1, 4, 2, E.Complex32), b.Unsupported, "complex64"),
        (b.UniquePlan, b.UniqueDescriptor(1, 4, 2, E.F32, scope=1), b.InvalidProblem, "must be a Scope"),
        (b.UniqueConsecutivePlan, b.UniqueConsecutiveDescriptor(1, -4, 2, True, E.F32), b.InvalidProblem, "negative"),
        (b.HistogramPlan, b.HistogramDescriptor(-1, 4, 0, 1, E.F32), b.InvalidProblem, "numel is -1"),
        (b.HistogramPlan, b.HistogramDescriptor(0, 4, 1, 1, E.Complex32), b.InvalidProblem, "must rise"),
        (b.HistogramPlan, b.HistogramDescriptor(1, 4, 1, 1 + 1e-9, E.F32), b.InvalidProblem, "does not rise"),
        (b.HistogramPlan, b.HistogramDescriptor(1, 4, 0, 1, E.Complex32), b.Unsupported, "complex64"),
        (b.HistogramPlan, b.HistogramDescriptor(1, 4, 0, 1, E.F32, density=True), b.InvalidProblem, "EqualEdges"),
        (b.HistogramPlan, b.HistogramDescriptor(5, 4, 0, 1, E.F32, shape=(2, 2)), b.InvalidProblem, "numel is 5"),
        (b.HistogramddPlan, b.HistogramddDescriptor(1, 0, [], [], [], E.F32), b.InvalidProblem, "ndim is 0"),
        (b.HistogramddPlan, b.HistogramddDescriptor(1, 2, [2], [0, 0], [1, 1], E.F32), b.InvalidProblem, "2 entries"),
        (b.HistogramddPlan, b.HistogramddDescriptor(0, 2, [2, 2], [0, 1], [1, 0], E.F32), b.InvalidProblem, "rise"),
        (b.BincountPlan, b.BincountDescriptor(1, -1, E.F32), b.InvalidProblem, "num_bins is -1"),
        (b.BincountPlan, b.BincountDescriptor(1, 4, E.F32), b.Unsupported, "no kernel for float32"),
        (b.BincountPlan, b.BincountDescriptor(2**31, 4, E.I32), b.InvalidProblem, "use int64 counts"),
        (b.SearchsortedPlan, b.SearchsortedDescriptor(1, -1, False, E.Complex32), b.InvalidProblem, "len_sorted"),
        (b.SearchsortedPlan, b.SearchsortedDescriptor(1, 4, False, E.Complex32), b.Unsupported, "complex64"),
        (b.IsinPlan, b.IsinDescriptor((), (), False, E.F32, value=1, test_value=1), b.InvalidProblem, "both"),
        (b.ExtremesPlan, b.ExtremesDescriptor((0,), E.F32), b.InvalidProblem, "empty"),
        (b.PadPlan, b.PadDescriptor(CONSTANT, [2], [-1], [0], 0, E.F32), b.InvalidProblem, "pad_low"),
        (b.PadPlan, b.PadDescriptor(CONSTANT, [2], [1], [0, 0], 0, E.F32), b.InvalidProblem, "differ in length"),
        (b.PadPlan, b.PadDescriptor(CONSTANT, [1] * 9, [0] * 9, [0] * 9, 0, E.F32), b.Unsupported, "rank is 9"),
        (b.PadPlan, b.PadDescriptor(b.PadMode.Circular, [0], [1], [0], 0, E.F32), b.InvalidProblem, "empty"),
        (b.PadPlan, b.PadDescriptor(CONSTANT, [2], [1], [0], 0, E.Bin), b.Unsupported, "bits"),
        (b.ContiguizePlan, b.ContiguizeDescriptor([2], [1], 0, E.Bin), b.Unsupported, "bits"),
        (b.ContiguizePlan, b.ContiguizeDescriptor([2], [], 0, E.U8), b.InvalidProblem, "differ in length"),
        (b.ContiguizePlan, b.ContiguizeDescriptor([3], [2**62], 0, E.U8), b.InvalidProblem, "reach"),
    ],
)
def test_select_refuses(plan, descriptor, error, message):
    with pytest.raises(error, match=message):
        plan.select(None, descriptor)


def test_preferences_are_honoured():
    long = b.SortDescriptor(1, 5000, False, E.F32)
    needed = b.SortPlan.select(None, long).workspace_size()
    b.SortPlan.select(None, long, b.PlanPreference(max_workspace_bytes=needed, prefer_backend=b.BackendKind.Bespoke))
    with pytest.raises(b.Unsupported, match="max_workspace_bytes"):
        b.SortPlan.select(None, long, b.PlanPreference(max_workspace_bytes=needed - 1))
    with pytest.raises(b.Unsupported, match="Cublas"):
        b.SortPlan.select(None, SORT, b.PlanPreference(prefer_backend=b.BackendKind.Cublas))


@pytest.mark.parametrize(
    ("field", "array", "error", "message"),
    [
        ("input", np.zeros((4, 3), "f4"), b.InvalidProblem, r"SortPlan: input has the shape \(4, 3\)"),
        ("values", np.zeros((3, 4), "i4"), b.Unsupported, "values has the dtype int32, but this call needs float32"),
        ("indices", np.zeros((3, 4), "i8"), b.Unsupported, "needs int32"),
        ("values", np.zeros(49, "u1")[1:].view("f4").reshape(3, 4), b.MisalignedOperand, "values is at"),
    ],
)
def test_can_implement_and_run_refuse_alike(field, array, error, message):
    plan, args = b.SortPlan.select(None, SORT), dataclasses.replace(sort_args(), **{field: array})
    with pytest.raises(error, match=message):
        plan.can_implement(args)
    with pytest.raises(error, match=message):
        plan.run(None, None, args)


def test_the_workspace_is_checked(device):
    plan = b.SortPlan.select(None, SORT)
    memory = b.empty(4096, E.F32, device)
    values = Placed(np.empty((3, 4), np.float32), device, output=True)
    args = b.SortArgs(memory[:12].reshape(4, 3).T, values.tensor, None)
    needed = plan.workspace_size(args)
    assert needed > plan.workspace_size() == 0
    for workspace, got in [(None, 0), (b.Workspace(b.Buffer(needed - 1, device)), needed - 1)]:
        with pytest.raises(b.WorkspaceTooSmall, match=r"workspace_size\(args\)") as caught:
            plan.run(None, workspace, args)
        assert (caught.value.needed, caught.value.got) == (needed, got)
    for workspace, message in [(memory, "workspace overlaps input"), (memory[12::2], "must be contiguous")]:
        with pytest.raises(b.InvalidProblem, match=message):
            plan.run(None, b.Workspace(workspace), args)
    values.assert_untouched()


def test_contiguize_goes_by_its_descriptor(device):
    memory = b.asarray(np.arange(10, dtype=np.int32), device)
    dest = b.empty((2, 2), E.F32, device)  # Only the size of an element has to match.

    def run(strides, offset, dest=dest):
        plan = b.ContiguizePlan.select(None, b.ContiguizeDescriptor((2, 2), strides, offset, E.I32))
        plan.run(None, None, b.ContiguizeArgs(memory[:4].reshape(2, 2), dest))

    run((-5, 2), 7)
    assert dest.numpy().view(np.int32).tolist() == [[7, 9], [2, 4]]
    with pytest.raises(b.BufferTooSmall) as caught:
        run((-5, 2), 8)
    assert (caught.value.needed, caught.value.got) == (11, 10)
    with pytest.raises(b.BufferTooSmall, match="before"):
        run((-5, 2), 4)
    with pytest.raises(b.InvalidProblem, match="must be contiguous"):
        run((2, 1), 0, dest.T)


def test_pad_rounds_its_value():
    y = np.zeros(1, np.float16)
    b.PadPlan.select(None, b.PadDescriptor(CONSTANT, [0], [1], [0], np.float32(-1e10), E.F16)).run(
        None, None, b.PadArgs(y[:0], y)
    )
    assert y[0] == -np.inf


def test_args_notice_arrays_that_change_in_place(device):
    plan, args = b.SortPlan.select(None, b.SortDescriptor(4, 4, False, E.F32)), sort_args((4, 4), device)
    workspace = b.Workspace(torch.empty(4096, device=device))
    for change in [lambda x: x, lambda x: x.set_(torch.randn_like(x)), lambda x: x.t_()]:
        change(args.input)
        plan.run(None, workspace, args)
        assert torch.equal(args.values, args.input.sort().values)
    args.input.requires_grad_()
    with pytest.raises(b.Unsupported, match="requires grad"):
        plan.run(None, workspace, args)
    args.input.requires_grad_(False)
    plan.run(None, workspace, args)
    args.values.untyped_storage().resize_(8)
    with pytest.raises(b.BufferTooSmall):
        plan.run(None, workspace, args)


@pytest.mark.parametrize("guards", [True, False])
@pytest.mark.parametrize(
    ("change", "error"),
    [
        (lambda x: x.unsqueeze_(0), "shape"),
        (lambda x: x.resize_(3, 3), "shape"),
        (lambda x: x.as_strided_((3, 4), (0, 1)), "overlap one another"),
        (lambda x: setattr(x, "data", x.view(torch.int32)), "dtype"),
        (lambda x: setattr(x, "data", x._neg_view()), "negated"),
        (lambda x: x.requires_grad_(), "requires grad"),
    ],
)
def test_a_remembered_check_does_not_outlast_a_change(monkeypatch, guards, change, error):
    if not guards:
        monkeypatch.setattr(framework_of(torch.Tensor), "_guards", None)
    plan, args = b.SortPlan.select(None, SORT), sort_args()
    args = dataclasses.replace(args, indices=args.indices.numpy())  # two frameworks
    plan.run(None, None, args)
    remembered, version = args._checked, args.values._version
    plan.run(None, None, args)
    assert args._checked is remembered
    assert args.values._version > version
    change(args.values)
    with pytest.raises(b.BaracudaError, match=error):
        plan.run(None, None, args)


def test_a_check_under_no_grad_does_not_outlast_it():
    plan, args = b.SortPlan.select(None, SORT), sort_args()
    args.input.requires_grad_()
    with torch.no_grad():
        plan.run(None, None, args)
    with pytest.raises(b.Unsupported, match="requires grad"):
        plan.run(None, None, args)


def test_a_repeated_workspace_is_watched_and_not_kept_alive():
    plan, args = b.SortPlan.select(None, SORT), dataclasses.replace(sort_args(), input=torch.randn(4, 3).T)
    workspace = b.Workspace(torch.empty(4096))
    plan.run(None, workspace, args)
    remembered = args._checked
    plan.run(None, workspace, args)
    assert args._checked is remembered
    del remembered
    workspace.memory.resize_(1)
    with pytest.raises(b.WorkspaceTooSmall):
        plan.run(None, workspace, args)
    plan.run(None, workspace := b.Workspace(b.Buffer(4096, "cpu")), args)
    with pytest.raises(b.WorkspaceTooSmall):
        plan.run(None, None, args)
    alive = weakref.ref(workspace.memory)
    del workspace
    assert alive() is None
    with pytest.raises(b.WorkspaceTooSmall):
        plan.run(None, None, args)


def test_args_serve_several_plans_and_plans_keep_no_arrays():
    args = sort_args()
    plans = [b.SortPlan.select(None, dataclasses.replace(SORT, descending=d)) for d in (False, True, False)]
    for plan in plans:
        plan.run(None, None, args)
        assert torch.equal(args.values, args.input.sort(descending=plan.descriptor.descending).values)
    for twin in (copy.deepcopy(args), pickle.loads(pickle.dumps(args))):
        twin.values.zero_()
        pickle.loads(pickle.dumps(plans[-1])).run(None, None, twin)
        assert torch.equal(twin.values, args.values)
    with pytest.raises(dataclasses.FrozenInstanceError):
        args.input = None
    alive = weakref.ref(args.input)
    del args
    assert alive() is None
