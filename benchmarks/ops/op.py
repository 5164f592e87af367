"""What the benchmark must know of an op."""

import importlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

import baracuda
from baracuda.dtypes import element_of

from ..checks import Check, same_bits
from ..cub import Way

Run = Callable[..., Any]
Planned = tuple[Any, Any, list[Any]]


class OnFirstUse:
    """A module that is slow to import, and that a run with PyTorch as its only peer never needs."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(importlib.import_module(self._name), attribute)


cupy, jax, jnp = map(OnFirstUse, ("cupy", "jax", "jax.numpy"))


class Op(NamedTuple):
    """Every contender takes the operands, and returns one result or several."""

    torch: Run | None
    cupy: Run | None
    jax: Run | None
    function: Run | None
    plan: Callable[..., Planned]
    """Returns a plan, its Args with new outputs, and those outputs."""
    inherited: Callable[..., tuple[Any, ...]] | None = None
    """Takes the plan's outputs too. Returns the arguments, up to the workspace, of the symbol for the op and dtype."""
    cub: Callable[..., list[Way]] | None = None
    compiles: bool = True
    """False if torch.compile would only fall back to eager, could not be captured, or would take minutes."""
    waits: tuple[str, ...] = ()
    """The peers that wait for the GPU."""
    reference: Run | None = None
    """If it is not `torch`."""
    check: Check = same_bits
    check_peer: Check = same_bits
    operands: Run = lambda x, draw: (x,)
    """Makes the operands from a case's data, before any timing. `draw(shape)` gives more data of the same kind.

    Operands that are not arrays are constants.
    """
    shared: Run = lambda x: ()
    """Makes from the first set's data more operands, which end every set."""
    torch_operands: Run = lambda *operands: operands
    """Makes from all those the operands that PyTorch wants."""
    function_operands: Run = lambda *operands: operands
    """The same for our function."""
    updates: int | None = None
    """The operand that every contender writes part of, and returns."""
    moved: Callable[..., int] | None = None
    """Returns the fewest bytes that the op must move, if those are not the operands' and the plan's outputs'."""


def kind_of(x: Any) -> baracuda.ElementKind:
    return element_of(x.dtype, "benchmark")


def current_stream(x: Any) -> int:
    """Return PyTorch's, which a baracuda.Tensor would not choose."""
    return int(torch._C._cuda_getCurrentRawStream(x.get_device()))


def poisoned(y: Any) -> Any:
    """Memory may still hold another contender's results."""
    y.untyped_storage().fill_(0xA5)
    return y


def as_nibbles(x: Any, shape: Sequence[int]) -> baracuda.Tensor:
    """Return a view of a whole PyTorch storage as S4."""
    return baracuda.Tensor(baracuda.asarray(x).buffer, shape, baracuda.ElementKind.S4)


def planned(name: str, fields: Sequence[Any], arrays: Sequence[Any], outputs: Sequence[Any] = ()) -> Planned:
    """For the plan of that name, whose Args are `arrays`. By default its output is the last of them."""
    plan, descriptor, args = (getattr(baracuda, name + part) for part in ("Plan", "Descriptor", "Args"))
    return plan.select(None, descriptor(*fields)), args(*arrays), list(outputs or arrays[-1:])


def widened(function: Run) -> Run:
    """Return the function with its narrow floating operands in float32."""

    def wide(x: Any) -> Any:
        return x.float() if hasattr(x, "dtype") and x.is_floating_point() and x.itemsize < 4 else x

    return lambda *operands: function(*map(wide, operands))
