"""Elementwise ops and their backwards."""

import functools
from collections.abc import Callable
from typing import Any

import torch

import baracuda
from baracuda.ops.elementwise.kernels import native

from ..cases import DTYPES, FAMILIES, FUNCTORS
from ..checks import close
from ..views import LAYOUTS
from . import activations, formulas
from .op import Op, Planned, Run, as_nibbles, current_stream, jnp, kind_of, planned, poisoned, widened

# A rounding can move their results far: at a step, or through a saved output.
_TOUCHY = ("round_away", "round_decimals", "floor_divide", "trunc_divide", "divmod", "isclose")
_BY_FORMAT = ("nextafter", "spacing")  # whose reference cannot be wider
_UNREAD = {"fma": 2, "addcmul": 0, "addcdiv": 0}  # by the backward, so its bytes must not count
_ODD_INPUTS: dict[tuple[str, int], Run] = {
    ("where", 0): lambda x: x > 0,
    ("ldexp", 1): lambda x: (3 * x).int(),
    ("ldexp_real", 1): lambda x: (3 * x).round(),
    ("polygamma", 0): lambda x: torch.full_like(x, 2),
}
_DTYPE_OF = {kind_of(torch.empty(0, dtype=getattr(torch, name))): getattr(torch, name) for name in DTYPES.values()}


def _planned(op: str, dtype: Any, inputs: list[Any], scalars: tuple[float, ...]) -> Planned:
    """The outputs have the first input's order in memory, as in PyTorch."""
    element, arrays = kind_of(torch.empty(0, dtype=dtype)), [x for x in inputs if isinstance(x, torch.Tensor)]
    kernel, like = native(op, element), torch.broadcast_tensors(*arrays)[0]
    if not kernel:
        raise AssertionError(f"{op} does not compute in {dtype}")
    outputs = [torch.empty_like(like, dtype=_DTYPE_OF[y]) for y in kernel.outputs]
    kinds = [kind_of(x) if isinstance(x, torch.Tensor) else x for x in inputs]
    descriptor = baracuda.ElementwiseDescriptor(op, like.shape, element, scalars, kinds)
    return baracuda.ElementwisePlan.select(None, descriptor), baracuda.ElementwiseArgs(arrays, outputs), outputs


def forward(op: str, layout: str = "dense", other: str | None = None, number: float | None = None) -> Op:
    """The last input may have the dtype `other`, or be a `number`."""
    count = len(FUNCTORS[op].get("of", "x").split())
    views, scalars = [LAYOUTS[layout][k > 0] for k in range(count)], formulas.SCALARS.get(op, ())

    def operands(x: Any, draw: Run) -> tuple[Any, ...]:
        shapes = [view.stored(tuple(x.shape)) for view in views]
        inputs = [x if k == 0 and shape == x.shape else draw(shape) for k, shape in enumerate(shapes)]
        inputs = [_ODD_INPUTS.get((op, k), lambda x: x)(x) for k, x in enumerate(inputs)]
        last = inputs[-1].to(getattr(torch, DTYPES[other])) if other else inputs[-1]
        return *inputs[:-1], last if number is None else number

    def viewed(*operands: Any) -> list[Any]:
        return [view.of(x) for view, x in zip(views, operands, strict=True)]

    def on_views(function: Run | None) -> Run | None:
        return function and (lambda *operands: function(*viewed(*operands), *scalars))

    def plan(*operands: Any) -> Planned:
        dtype = torch.result_type(operands[0], operands[-1]) if op != "where" else operands[1].dtype
        return _planned(op, dtype, viewed(*operands), scalars)

    in_torch, common = on_views(formulas.in_torch(op)), op in formulas.JAX
    check = close(1, 0.02 if op in _TOUCHY else 0 if common else 1e-4)
    return Op(
        torch=in_torch,
        cupy=on_views((formulas.CUPY | formulas.CUPY_SPECIAL).get(op)),
        jax=on_views((formulas.JAX | formulas.JAX_SPECIAL).get(op)),
        function=on_views(getattr(baracuda, op)) if common or op in formulas.JAX_SPECIAL else None,
        plan=plan,
        reference=None if op in _BY_FORMAT else widened(in_torch or formulas.betainc),
        check=check,
        check_peer=close(8, 0.02),
        operands=operands,
    )


def backward(op: str) -> Op:
    """The operands are dy and what is saved, and then a list of the forward's inputs, for PyTorch's autograd."""
    saves, scalars, ahead = FUNCTORS[op]["backward"], formulas.SCALARS.get(op, ()), forward(op)

    def operands(x: Any, draw: Run) -> tuple[Any, ...]:
        assert ahead.torch
        inputs = list(ahead.operands(x, draw))
        saved = (
            [ahead.torch(*inputs)] if saves == "output" else {"inputs": inputs, "condition": inputs[:1]}.get(saves, [])
        )
        saved = [0.0 if _UNREAD.get(op) == k else x for k, x in enumerate(saved)]
        return draw(tuple(x.shape)), *saved, inputs

    def graph(dy: Any, *inputs: Any) -> tuple[Any, ...]:
        assert ahead.torch
        leaves = [x.detach().requires_grad_(x.is_floating_point()) for x in inputs]
        return dy, ahead.torch(*leaves), [x for x in leaves if x.requires_grad]

    def by_autograd(dy: Any, y: Any, leaves: list[Any]) -> list[Any]:
        gradients = torch.autograd.grad(y, leaves, dy, retain_graph=True)
        return [dx.clone() if dx.data_ptr() == dy.data_ptr() else dx for dx in gradients]  # Ours writes each.

    reference = widened(lambda *operands: by_autograd(*graph(*operands)))
    return Op(
        torch=by_autograd,
        cupy=None,
        jax=None,
        function=None,
        plan=lambda *operands: _planned(f"{op}_backward", operands[0].dtype, list(operands[:-1]), scalars),
        compiles=False,
        waits=("torch",),  # Autograd keeps to the forward's stream, so it cannot be captured.
        reference=lambda dy, *rest: reference(dy, *rest[-1]),
        check=close(8, 0.02) if saves == "output" else close(1, 0.005),  # PyTorch cancels near poles.
        check_peer=close(8, 0.05),
        operands=operands,
        torch_operands=lambda dy, *rest: graph(dy, *rest[-1]),
    )


def gelu_backward() -> Op:
    return Op(
        torch=lambda dy, x: torch.ops.aten.gelu_backward(dy, x),
        cupy=formulas.CUPY["gelu_backward"],
        jax=formulas.JAX["gelu_backward"],
        function=None,
        plan=lambda dy, x: _planned("gelu_backward", x.dtype, [dy, x], ()),
        reference=widened(torch.ops.aten.gelu_backward),
        check=close(1),
        check_peer=close(8, 0.02),
        operands=lambda x, draw: (draw(tuple(x.shape)), x),
    )


def _to_s4() -> Op:
    """For an even number of elements. The results are compared as bytes."""

    def in_torch(x: Any) -> Any:
        nibbles = x.flatten().round().clamp(-8, 7).to(torch.int8).view(torch.uint8)
        return nibbles[::2] & 15 | nibbles[1::2] << 4

    def with_output(x: Any) -> tuple[Any, ...]:
        y = poisoned(x.new_empty(x.numel() // 2, dtype=torch.uint8))
        return baracuda.asarray(x), as_nibbles(y, x.shape), y

    def function(x: Any, out: Any, y: Any) -> Any:
        baracuda.cast(x, out.dtype, out=out, stream=current_stream(y))
        return y

    def plan(x: Any) -> Planned:
        _, out, y = with_output(x.flatten())
        return planned("CastSubByte", (x.numel(), kind_of(x), out.dtype), [x.flatten(), out], [y])

    return Op(in_torch, None, None, function, plan, function_operands=with_output)


def cast(to: str) -> Op:
    if to == "s4":
        return _to_s4()
    name = DTYPES[to]
    dtype = getattr(torch, name)
    return Op(
        torch=lambda x: x.to(dtype),
        cupy=None if "float8" in name else lambda x: x.astype(name),
        jax=lambda x: x.astype(jnp.dtype(name)),
        function=lambda x: baracuda.cast(x, dtype),
        plan=lambda x: _planned("cast", dtype, [x], (1,)),
    )


OPS: dict[str, Callable[..., Op]] = {
    op: functools.partial(forward, op) if op in FUNCTORS else functools.partial(backward, op.removesuffix("_backward"))
    for op in FAMILIES["elementwise"]
}
OPS |= {"gelu_backward": gelu_backward, "cast": cast, **activations.OPS}
