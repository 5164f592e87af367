"""The autograd kernel of an operator, made from its row.

torch.library.register_autograd would do, but that it takes no keyword-only tensor and drops a tangent silently.
"""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.autograd import forward_ad

from ..errors import Unsupported
from ..routing import tensors_among
from .gradients import fitted, zeros
from .rows import Row, Rule, rule

Bind = Callable[[Sequence[Any], dict[str, Any]], dict[str, Any]]
"""Gives all of a call's arguments by name."""
_GRADIENTS = {"g", "g1", "gs"}


def _is_inexact(y: Any) -> bool:
    return bool(y.is_floating_point() or y.is_complex())


def _node(name: str, row: Row) -> Any:
    """Return the autograd.Function, which takes what runs the call, the arguments, and each tensor among them."""
    rules: dict[str, tuple[list[str], Rule]] = {}
    for key, function in (row.gradients or {}).items():
        rules |= dict.fromkeys(key.split(), (key.split(), rule(function)))

    def forward(ctx: Any, run: Callable[[], Any], arguments: dict[str, Any], owners: list[str], *tensors: Any) -> Any:
        result = run()
        results = [result] if row.results == 1 else result
        shapes = [tuple(x.shape) for x in tensors]
        values = {**arguments, "shape": shapes[0], "shapes": shapes, "y": results[0], "y1": [*results, None][1]}
        values["y_shape"] = tuple(results[0].shape)
        wanted = (owner for owner, x in zip(owners, tensors, strict=True) if x.requires_grad and owner in rules)
        kept = {key: values[key] for owner in wanted for key in rules[owner][1].needs if key not in _GRADIENTS}
        ctx.saved = [key for key, value in kept.items() if isinstance(value, torch.Tensor)]
        ctx.save_for_backward(*[kept.pop(key) for key in ctx.saved])
        ctx.kept, ctx.inputs = kept, [*zip(owners, shapes, [x.dtype for x in tensors], strict=True)]
        ctx.results = [tuple(y.shape) if _is_inexact(y) else None for y in results]
        ctx.mark_non_differentiable(*[y for y in results if not _is_inexact(y)])
        ctx.set_materialize_grads(False)  # It would fill a tensor of zeros for the indices.
        return tuple(results)

    def backward(ctx: Any, *given: Any) -> tuple[Any, ...]:
        some = next((g for g in given if g is not None), None)
        if some is None:
            return (None,) * len(ctx.needs_input_grad)
        gs = [
            zeros(some, shape) if g is None and shape is not None else g
            for g, shape in zip(given, ctx.results, strict=True)
        ]
        values = {**ctx.kept, **dict(zip(ctx.saved, ctx.saved_tensors, strict=True))}
        values |= {"g": gs[0], "g1": [*gs, None][1], "gs": gs}
        found: dict[str, Any] = {}
        gradients = []
        for i, ((owner, shape, dtype), wanted) in enumerate(zip(ctx.inputs, ctx.needs_input_grad[3:], strict=True)):
            if wanted and owner not in rules:
                raise Unsupported(
                    f"{name}: a gradient is being differentiated, and that is not implemented for this kernel."
                    if name.startswith("_")
                    else f"{name}: the gradient of {owner} is not implemented. Pass its detach()."
                )
            if wanted and owner not in found:
                names, gradient = rules[owner]
                found.update(zip(names, gradient(values) if len(names) > 1 else [gradient(values)], strict=True))
            gradients.append(
                fitted(found[owner][i] if owner == "tensors" else found[owner], shape, dtype) if wanted else None
            )
        return None, None, None, *gradients

    methods = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
    return type(f"Baracuda{name.title().replace('_', '')}", (torch.autograd.Function,), methods)


def autograd_kernel(name: str, row: Row, op: Any, bind: Bind) -> Callable[..., Any]:
    grad_enabled, any_requires_grad = torch.is_grad_enabled, torch._C._any_requires_grad
    below, after = torch._C._AutoDispatchBelowAutograd, torch._C._after_autograd_keyset
    node = None  # Most are never needed, and each takes a while to make.

    def run(keyset: Any, args: Any, kwargs: Any) -> Any:
        with below():
            return op.redispatch(keyset & after, *args, **kwargs)

    def kernel(keyset: Any, *args: Any, **kwargs: Any) -> Any:
        nonlocal node
        if forward_ad._current_level >= 0:
            for key, x in tensors_among(bind(args, kwargs), torch.Tensor):
                if forward_ad.unpack_dual(x).tangent is not None:
                    raise Unsupported(f"{name}: {key} has a tangent, and forward mode is not implemented.")
        if not (grad_enabled() and any_requires_grad(*args, **kwargs)):
            return run(keyset, args, kwargs)
        if row.results == 0:
            raise Unsupported(f"{name}: a tensor requires grad, but a write has no gradient. Use slice_scatter.")
        if row.gradients is None:
            with torch.no_grad():
                return run(keyset, args, kwargs)
        if torch._C._are_functorch_transforms_active():
            raise Unsupported(f"{name}: the gradient is not implemented under torch.func. Use torch.autograd.grad.")
        node, arguments = node or _node(name, row), bind(args, kwargs)
        owners, tensors = zip(*tensors_among(arguments, torch.Tensor), strict=True)
        results = node.apply(lambda: run(keyset, args, kwargs), arguments, owners, *tensors)
        return results[0] if row.results == 1 else results

    return kernel
