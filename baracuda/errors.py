"""The exceptions. Each derives from BaracudaError and from the built-in that fits."""

from typing import Any


class BaracudaError(Exception):
    """The base of all our errors. `status` is the C status that it stands for, if there is one."""

    status: int | None = None


class MisalignedOperand(BaracudaError, ValueError):
    """An address or a stride is not a multiple of the element size."""

    status = 1


class InvalidProblem(BaracudaError, ValueError):
    """A bad size, shape, option or device, or an output that cannot be written."""

    status = 2


class InsideAByte(MisalignedOperand):
    """A 4-bit view starts in the high half of a byte, and the op cannot take that."""


class Overlap(InvalidProblem):
    """An output shares memory with another operand."""


class EarlierFault(InvalidProblem):
    """An earlier call on a GPU met bad data. The call that raises this is not to blame."""


class AxisError(InvalidProblem, IndexError):
    """An axis or an index is out of range."""


class Unsupported(BaracudaError, TypeError, NotImplementedError):
    """No kernel serves this element type, rank or kind of array."""

    status = 3


class _TooSmall(BaracudaError, ValueError):
    def __init__(self, message: str, needed: int, got: int) -> None:
        super().__init__(message)
        self.needed, self.got = needed, got

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.needed, self.got)


class WorkspaceTooSmall(_TooSmall):
    """The workspace has `got` bytes, and the call needs `needed`."""

    status = 4


class BufferTooSmall(_TooSmall):
    """An array's storage has `got` elements, and its strides reach `needed`. Packed types count bytes."""


class InternalError(BaracudaError, RuntimeError):
    """A launch failed, or the library gave a status that we do not know. `status` is that status."""

    def __init__(self, message: str, status: int = 5) -> None:
        super().__init__(message)
        self.status = status


class DriverError(BaracudaError, RuntimeError):
    """CUDA cannot be used, or the driver refused a call. `code` is its CUresult, if it gave one."""

    def __init__(self, message: str, code: int | None = None) -> None:
        super().__init__(message)
        self.code = code


class OutOfMemory(DriverError, MemoryError):
    """The device has no room for an allocation."""


def error_for(status: int, message: str, needed: int = 0, got: int = 0) -> BaracudaError:
    """Return the exception for a C status other than 0. `needed` and `got` are the workspace's bytes."""
    if status == WorkspaceTooSmall.status:
        return WorkspaceTooSmall(message, needed, got)
    for kind in (MisalignedOperand, InvalidProblem, Unsupported):
        if status == kind.status:
            return kind(message)
    return InternalError(message, status)
