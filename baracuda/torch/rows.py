"""What the table says about an operator."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .schemas import Forms


@dataclass(frozen=True)
class Rule:
    """A function of some of a call's values. Only those that a gradient's rule names are saved for it."""

    needs: Sequence[str]
    function: Callable[..., Any]

    def __call__(self, values: Mapping[str, Any]) -> Any:
        return self.function(*[values[name] for name in self.needs])


def rule(function: Callable[..., Any]) -> Rule:
    """Return the Rule that needs the values which the function's parameters name."""
    return function if isinstance(function, Rule) else Rule([*inspect.signature(function).parameters], function)


Gradients = Mapping[str, Callable[..., Any]]
"""A rule for each argument, or for several at once if the key has their names. Backward raises for any other.

A rule may name the arguments, the results `y` and `y1`, their gradients `g`, `g1` or all as `gs`, the `shape` of the
first tensor or the `shapes` of all, and `y_shape`. What it returns is summed to the argument's shape, and cast to its
dtype.
"""


def tiny(name: str, shape: Sequence[Any]) -> list[int]:
    """Return a shape on which a function gives the dtypes and the refusals that it would on this one."""
    return [n if isinstance(n, int) and n < 2 else 2 for n in shape]


class Row(NamedTuple):
    shapes: Callable[..., Any]
    """A rule for the shape of all the results, or for a list of each one's. Extents may be symbolic."""
    gradients: Gradients | None = {}  # noqa: RUF012
    """None if the results do not depend on the inputs' values."""
    results: int | None = 1
    """None for a list whose length depends on the arguments."""
    pack: Callable[..., Any] | None = None
    """Makes what the function returns from several results."""
    forms: Forms = {}  # noqa: RUF012
    like: Callable[..., Any] | None = None
    """A rule for the operands whose memory order the results take. With none they are row-major."""
    takes_numbers: bool = False
    probe: Callable[[str, Sequence[Any]], list[int]] | None = tiny
    """Shrinks an argument's shape for the call that finds the dtypes. With none they are that of the first tensor."""
    itself: Callable[..., Any] | None = None
    """A rule for whether the function returns its input, which an operator may not."""
