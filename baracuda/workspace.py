"""Scratch memory for a plan."""

from dataclasses import dataclass
from typing import Any

from .arrays.convert import view_of
from .arrays.layout import Layout
from .errors import InvalidProblem, WorkspaceTooSmall
from .runtime.buffer import Buffer


@dataclass(frozen=True, eq=False)
class Workspace:
    """Memory lent to `Plan.run`: a Buffer, or any writable contiguous array on the arrays' device.

    Its contents mean nothing before or after a call. Where a plan needs none, None will do instead.
    """

    memory: Any

    @classmethod
    def Borrowed(cls, memory: Any) -> "Workspace":
        """The constructor, under the name that the Rust library gives it."""
        return cls(memory)

    def array(self) -> Any:
        """Return the memory, with a Buffer as a Tensor of bytes."""
        return view_of(self.memory, "the workspace") if isinstance(self.memory, Buffer) else self.memory


def checked_size(op: str, layout: Layout | None, needed: int) -> int:
    """Return the bytes of a workspace that will do."""
    if layout and not layout.is_contiguous():
        raise InvalidProblem(f"{op}: the workspace has the strides {layout.strides}, and must be contiguous.")
    got = layout.span()[1] if layout else 0
    if got < needed:
        raise WorkspaceTooSmall(
            f"{op}: the workspace has {got} bytes, and this call needs {needed}. Size it with workspace_size(args).",
            needed,
            got,
        )
    return got
