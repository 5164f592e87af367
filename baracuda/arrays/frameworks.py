"""One adapter per kind of array that we both read and allocate."""

import functools
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import numpy as np

from ..dtypes import element_of, name_of, numpy_dtype
from ..errors import InvalidProblem, Unsupported
from ..runtime.buffer import Buffer
from ..runtime.driver import HOST
from ..runtime.streams import Stream, current_on
from .layout import Layout
from .tensor import Tensor

Allocator = Callable[[], Any]
Watch = Callable[[], bool]
Notice = Callable[[Any, int], None]


class Framework(ABC):
    """The methods without a `subject` run on every call, so they do as little as they can."""

    @abstractmethod
    def inspect(self, x: Any) -> tuple[int, Hashable]:
        """Return the address, and a signature of all else that `layout` and `is_readonly` look at."""

    @abstractmethod
    def layout(self, x: Any, subject: str) -> Layout:
        """Describe the array, or refuse one that we cannot use."""

    @abstractmethod
    def address(self, x: Any) -> int: ...

    @abstractmethod
    def bounds(self, x: Any) -> tuple[int, int]:
        """Return the addresses between which the array's storage lies."""

    @abstractmethod
    def allocator(self, layout: Layout) -> Allocator:
        """Return what makes an array of a layout that has no gaps, for use on the current stream."""

    def watch(self, arrays: Sequence[Any]) -> Watch | None:
        """Return a test of whether any of the arrays has been changed in place, other than in its contents."""
        inspect, states = self.inspect, [*map(self.inspect, arrays)]
        return lambda: [*map(inspect, arrays)] != states

    def is_readonly(self, x: Any) -> bool:
        return False

    def current_stream(self, device: int) -> Any:
        return 0

    def using(self, stream: Stream) -> AbstractContextManager[Any]:
        """Make a GPU stream the current one for a while."""
        return nullcontext()

    def notice(self, inputs: Sequence[Any], outputs: Sequence[Any]) -> Notice | None:
        """Return what must be told, given the stream and its handle, before a kernel uses the arrays."""
        return None


def _permuting(row_major: Callable[[tuple[int, ...]], Any], layout: Layout) -> Allocator:
    """Return an allocator for a framework that takes no strides, given what makes an array of a shape."""
    if layout.is_contiguous():
        return functools.partial(row_major, layout.shape)
    order = sorted(range(len(layout.shape)), key=lambda axis: -layout.strides[axis])
    stored, back = tuple(layout.shape[axis] for axis in order), tuple(map(order.index, range(len(order))))
    return lambda: row_major(stored).transpose(back)


class _NumPy(Framework):
    def inspect(self, x: Any) -> tuple[int, Hashable]:
        return x.ctypes.data, (x.shape, x.strides, x.dtype, x.flags.writeable, x.__class__)

    def layout(self, x: Any, subject: str) -> Layout:
        if hasattr(x, "mask"):
            raise Unsupported(f"{subject} is a masked array, whose mask would be lost. Pass its filled().")
        return Layout.from_bytes(x.shape, x.strides, element_of(x.dtype, subject), HOST, subject)

    def address(self, x: Any) -> int:
        return int(x.ctypes.data)

    def bounds(self, x: Any) -> tuple[int, int]:
        # as_strided puts an object that is no array between a view and what it came from.
        owner = x
        while (x := getattr(x, "base", None)) is not None:
            if isinstance(x, np.ndarray):
                owner = x
        return np.lib.array_utils.byte_bounds(owner)

    def allocator(self, layout: Layout) -> Allocator:
        return _permuting(functools.partial(np.empty, dtype=numpy_dtype(layout.element)), layout)

    def is_readonly(self, x: Any) -> bool:
        return not x.flags.writeable


def is_recording() -> bool:
    """Return whether torch.jit.trace or make_fx is at work, which see only operators even on real tensors."""
    state = sys.modules["torch"]._C
    proxy = state._len_torch_dispatch_stack() and state._get_dispatch_mode(state._TorchDispatchModeKey.PROXY)
    return bool(proxy or state._is_tracing())


class Torch(Framework):
    def __init__(self) -> None:
        import torch

        self._torch = torch
        self._grad_enabled = torch.is_grad_enabled
        self._forward_ad = torch.autograd.forward_ad
        # These are what PyTorch's own compiled code calls. Their public forms cost a good part of a launch.
        self._guards = getattr(torch._C._dynamo.guards, "TensorGuards", None)
        self._modes = torch._C._len_torch_dispatch_stack  # which those guards do not see
        self._bump_version = torch._C._increment_version
        self._raw_stream: Any = getattr(torch._C, "_cuda_getCurrentRawStream", None)  # not in a CPU build

    def inspect(self, x: Any) -> tuple[int, Hashable]:
        if is_recording():
            raise Unsupported("PyTorch is tracing, and would record a result as a constant. Call a baracuda function.")
        grad = x.requires_grad and self._grad_enabled()
        return x.data_ptr(), (x.shape, x.stride(), x.dtype, x.device, grad, x.is_neg(), x.is_conj())

    def guard(self, tensors: Sequence[Any]) -> Callable[..., bool]:
        """Return a test of whether its arguments have these types, shapes, strides, dtypes, devices and flags.

        It fails if it is given a tensor twice.
        """
        assert self._guards
        return self._guards(*tensors, dynamic_dims_sizes=None, dynamic_dims_strides=None).check  # type: ignore[no-any-return]

    def watch(self, arrays: Sequence[Any]) -> Watch | None:
        if self._guards is None:
            return super().watch(arrays)
        tensors = tuple({id(x): x for x in arrays}.values())
        same, modes = self.guard(tensors), self._modes
        addresses = [(x.data_ptr, x.data_ptr()) for x in tensors]
        needs_no_grad, grad_enabled = any(x.requires_grad for x in tensors), self._grad_enabled

        def changed() -> bool:
            if not same(*tensors) or modes():
                return True
            for data_ptr, address in addresses:
                if data_ptr() != address:
                    return True
            return needs_no_grad and grad_enabled()

        return changed

    def layout(self, x: Any, subject: str) -> Layout:
        if x.requires_grad and self._grad_enabled():
            raise Unsupported(
                f"{subject} requires grad, and its gradient would be lost. Pass its detach(), or call under "
                "torch.no_grad()."
            )
        if x.is_neg() or x.is_conj():
            raise Unsupported(f"{subject} is a negated or conjugated view. Pass its resolve_neg().resolve_conj().")
        if x.device.type not in ("cpu", "cuda"):
            raise Unsupported(f"{subject} is on the device {x.device}. Move it to the CPU or a CUDA GPU.")
        if x.numel() and not x.data_ptr():
            raise Unsupported(f"{subject} has no memory of its own. Pass a plain tensor.")
        return Layout(tuple(x.shape), x.stride(), element_of(x.dtype, subject), x.get_device())

    def address(self, x: Any) -> int:
        return x.data_ptr()  # type: ignore[no-any-return]

    def bounds(self, x: Any) -> tuple[int, int]:
        # A forward-mode tangent belongs to the tensor, not its signature, so it is looked for on every call.
        forward = self._forward_ad
        if forward._current_level >= 0 and forward.unpack_dual(x).tangent is not None:
            raise Unsupported("A tensor has a forward-mode tangent, which would be lost. Pass its detach().")
        storage = x.untyped_storage()
        start = storage.data_ptr()
        return start, start + storage.nbytes()

    def allocator(self, layout: Layout) -> Allocator:
        torch, on_host = self._torch, layout.device == HOST
        shape, strides = (tuple(map(int, numbers)) for numbers in (layout.shape, layout.strides))
        dtype = getattr(torch, name_of(layout.element))
        # This takes half the time of the public form. It allocates on the current device.
        direct = getattr(torch._C._dynamo.guards, "_empty_strided_cpu" if on_host else "_empty_strided_cuda", None)
        if direct and (on_host or torch.cuda.device_count() == 1):
            return functools.partial(direct, shape, strides, dtype)
        device = torch.device("cpu") if on_host else torch.device("cuda", layout.device)
        return functools.partial(torch.empty_strided, shape, strides, dtype=dtype, device=device)

    def current_stream(self, device: int) -> Any:
        return 0 if device == HOST else self._raw_stream(device)

    def using(self, stream: Stream) -> AbstractContextManager[Any]:
        cuda = self._torch.cuda
        theirs = (
            cuda.ExternalStream(stream.handle, stream.ordinal) if stream.handle else cuda.default_stream(stream.ordinal)
        )
        return cuda.stream(theirs)  # type: ignore[no-any-return]

    def notice(self, inputs: Sequence[Any], outputs: Sequence[Any]) -> Notice | None:
        # Autograd must learn of a write, or a tensor that it saved would give a wrong gradient.
        bump = self._bump_version
        return (lambda stream, handle: bump(outputs)) if outputs else None


def has_own_dispatch(kind: Any) -> bool:
    """Return whether a type of tensor takes over PyTorch's operators, as the fake ones of a trace do."""
    return kind.__torch_dispatch__ is not sys.modules["torch"].Tensor.__torch_dispatch__


class _TorchSubclass(Torch):
    """Its memory, if it has any, need not be what it stands for."""

    def inspect(self, x: Any) -> tuple[int, Hashable]:
        raise RuntimeError(f"a {type(x).__name__} has its own __torch_dispatch__")


class _CuPy(Framework):
    def __init__(self) -> None:
        import cupy

        self._cupy = cupy

    def inspect(self, x: Any) -> tuple[int, Hashable]:
        data = x.data
        return data.ptr, (x.shape, x.strides, x.dtype, data.device_id)

    def layout(self, x: Any, subject: str) -> Layout:
        return Layout.from_bytes(x.shape, x.strides, element_of(x.dtype, subject), x.data.device_id, subject)

    def address(self, x: Any) -> int:
        return x.data.ptr  # type: ignore[no-any-return]

    def bounds(self, x: Any) -> tuple[int, int]:
        memory = x.data.mem
        if isinstance(memory, self._cupy.cuda.memory.PooledMemory):
            return memory.ptr, memory.ptr + memory.size
        # Memory from elsewhere may not know its size, so only what its first array covers is trusted.
        owner = x if x.base is None else x.base
        first, end = self.layout(owner, "An array").span()
        return owner.data.ptr + first, owner.data.ptr + end

    def allocator(self, layout: Layout) -> Allocator:
        cupy, dtype = self._cupy, numpy_dtype(layout.element)

        def allocate(shape: tuple[int, ...]) -> Any:
            with cupy.cuda.Device(layout.device):
                return cupy.ndarray(shape, dtype)

        return _permuting(allocate, layout)

    def current_stream(self, device: int) -> Any:
        return self._cupy.cuda.get_current_stream(device)

    def using(self, stream: Stream) -> AbstractContextManager[Any]:
        return self._cupy.cuda.Stream.from_external(stream)  # type: ignore[no-any-return]


class _Own(Framework):
    def inspect(self, x: Any) -> tuple[int, Hashable]:
        return x._address, (x._layout, x._buffer.readonly)

    def layout(self, x: Any, subject: str) -> Layout:
        return x._layout  # type: ignore[no-any-return]

    def address(self, x: Any) -> int:
        return x._address  # type: ignore[no-any-return]

    def bounds(self, x: Any) -> tuple[int, int]:
        buffer = x._buffer
        return buffer.address, buffer.address + buffer.nbytes

    def allocator(self, layout: Layout) -> Allocator:
        nbytes = layout.span()[1]

        def allocate() -> Tensor:
            buffer = Buffer.on_stream(nbytes, current_on(layout.device))
            return Tensor.at(buffer, buffer.address, layout)

        return allocate

    def is_readonly(self, x: Any) -> bool:
        return bool(x._buffer.readonly)

    def current_stream(self, device: int) -> Any:
        return current_on(device)

    def using(self, stream: Stream) -> AbstractContextManager[Any]:
        return stream

    def watch(self, arrays: Sequence[Any]) -> Watch | None:
        return None  # A Tensor never changes.

    def notice(self, inputs: Sequence[Any], outputs: Sequence[Any]) -> Notice | None:
        def tell(stream: Any, handle: int) -> None:
            for x in inputs:
                x._buffer.use(stream, False, handle)
            for x in outputs:
                x._buffer.use(stream, True, handle)

        return tell


OWN = _Own()
_ADAPTERS: dict[tuple[str, str], Callable[[], Framework]] = {
    ("numpy", "ndarray"): _NumPy,
    ("torch", "Tensor"): Torch,
    ("cupy", "ndarray"): _CuPy,
}


@functools.lru_cache(maxsize=256)
def framework_of(kind: type) -> Framework | None:
    """Return the adapter for a type of array, or None. This imports no framework."""
    if issubclass(kind, Tensor):
        return OWN
    for (module, name), adapter in _ADAPTERS.items():
        if sys.modules.get(module) and issubclass(kind, getattr(sys.modules[module], name)):
            return _TorchSubclass() if adapter is Torch and has_own_dispatch(kind) else adapter()
    return None


def not_plain(subject: str, error: RuntimeError) -> Unsupported:
    """Return the refusal of an array, such as a sparse one, on which `Framework.inspect` failed."""
    return Unsupported(f"{subject} is not a plain strided array ({error}). Convert it to one.")


def require_writable(framework: Framework, x: Any, subject: str) -> None:
    if framework.is_readonly(x):
        raise InvalidProblem(f"{subject} is read-only. Pass an array that may be written.")


def require_own_cells(layout: Layout, subject: str) -> None:
    if layout.may_repeat_cells():
        raise InvalidProblem(
            f"{subject} has the shape {layout.shape} and strides {layout.strides}, so its elements may overlap "
            "one another. Pass an array in which each has its own memory."
        )
