"""Scratch memory for a plan."""

from dataclasses import dataclass
from typing import Any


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
