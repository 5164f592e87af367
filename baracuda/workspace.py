"""Scratch memory for a plan."""

from dataclasses import dataclass
from typing import Any

from .arrays.layout import Layout
from .errors import InvalidProblem, WorkspaceTooSmall


@dataclass(frozen=True, eq=False)
class Workspace:
    """Memory lent to `Plan.run`: a Buffer, or any writable contiguous array on the arrays' device.

    Its contents mean nothing before or after a call. Where a plan needs none, pass None instead.
    """

    memory: Any

    @classmethod
    def Borrowed(cls, memory: Any) -> "Workspace":
        """The constructor, under the name that the Rust library gives it."""
        return cls(memory)


def check_workspace(op: str, layout: Layout | None, needed: int) -> None:
    if layout and not layout.is_contiguous():
        raise InvalidProblem(f"{op}: the workspace has the strides {layout.strides}, and must be contiguous.")
    got = layout.span()[1] if layout else 0
    if got < needed:
        raise WorkspaceTooSmall(
            f"{op}: the workspace has {got} bytes, and this call needs {needed}. Size it with workspace_size(args).",
            needed,
            got,
        )
