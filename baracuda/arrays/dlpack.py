"""Reading and making DLPack capsules."""

import ctypes as c
from typing import Any, NamedTuple

from ..dtypes import FACTS, name_of
from ..errors import Unsupported
from ..runtime.driver import HOST
from .layout import Layout, contiguous_stride, numpy_at

_CPU, _CUDA, _CUDA_PINNED, _CUDA_MANAGED = 1, 2, 3, 13
_READ_ONLY = 1
_ELEMENTS = {(facts.dlpack_code, facts.bits): element for element, facts in FACTS.items()}


class _DLTensor(c.Structure):
    _fields_ = (
        ("data", c.c_uint64),
        ("device_type", c.c_int32),
        ("device_id", c.c_int32),
        ("ndim", c.c_int32),
        ("code", c.c_uint8),
        ("bits", c.c_uint8),
        ("lanes", c.c_uint16),
        ("shape", c.POINTER(c.c_int64)),
        ("strides", c.POINTER(c.c_int64)),
        ("byte_offset", c.c_uint64),
    )


class _Versioned(c.Structure):
    _fields_ = (
        ("version", c.c_uint32 * 2),
        ("context", c.c_void_p),
        ("deleter", c.c_void_p),
        ("flags", c.c_uint64),
        ("tensor", _DLTensor),
    )


_capsule_name = c.PYFUNCTYPE(c.c_char_p, c.py_object)(("PyCapsule_GetName", c.pythonapi))
_capsule_pointer = c.PYFUNCTYPE(c.c_void_p, c.py_object, c.c_char_p)(("PyCapsule_GetPointer", c.pythonapi))


def _open(capsule: Any) -> tuple[_DLTensor, bool]:
    """Return a capsule's tensor and whether it is read-only. An old capsule cannot say, so it counts as that."""
    name = _capsule_name(capsule)
    pointer = _capsule_pointer(capsule, name)
    if name == b"dltensor":
        return _DLTensor.from_address(pointer), True
    versioned = _Versioned.from_address(pointer)
    if name != b"dltensor_versioned" or versioned.version[0] != 1:
        raise Unsupported("The array's DLPack capsule is used up, or is not of version 0 or 1.")
    return versioned.tensor, bool(versioned.flags & _READ_ONLY)


def device_pair(device: int) -> tuple[int, int]:
    return (_CPU, 0) if device == HOST else (_CUDA, device)


def device_of(producer: Any, subject: str) -> int:
    kind, ordinal = producer.__dlpack_device__()
    if kind not in (_CPU, _CUDA_PINNED, _CUDA, _CUDA_MANAGED):
        raise Unsupported(f"{subject} is on DLPack device type {int(kind)}. Move it to the host or a CUDA GPU.")
    return HOST if kind in (_CPU, _CUDA_PINNED) else int(ordinal)


class Imported(NamedTuple):
    owner: Any
    address: int
    layout: Layout
    readonly: bool


def borrow(producer: Any, device: int, stream: int, subject: str) -> Imported:
    """Take a producer's array, ready for work on `stream`. The capsule, left unconsumed, owns the memory."""
    ordering = None if device == HOST else stream or 1  # DLPack writes the default stream as 1.
    try:
        capsule = producer.__dlpack__(stream=ordering, max_version=(1, 1))
    except TypeError:  # a producer from before version 1
        capsule = producer.__dlpack__(stream=ordering)
    tensor, readonly = _open(capsule)
    element = _ELEMENTS.get((tensor.code, tensor.bits))
    if element is None or tensor.lanes != 1:
        raise Unsupported(
            f"{subject} has the DLPack type code {tensor.code} with {tensor.lanes} x {tensor.bits} bits, "
            "which we lack. Convert it to another dtype."
        )
    shape = tuple(tensor.shape[: tensor.ndim])
    strides = tuple(tensor.strides[: tensor.ndim]) if tensor.strides else contiguous_stride(shape)
    return Imported(capsule, tensor.data + tensor.byte_offset, Layout(shape, strides, element, device), readonly)


def export(address: int, layout: Layout, owner: Any, readonly: bool, max_version: tuple[int, int] | None) -> Any:
    """Return a capsule that keeps `owner` alive.

    NumPy makes it and we correct its type and device, because a deleter must be C code: it may run during
    an exception or after the interpreter has shut down.
    """
    code = FACTS[layout.element].dlpack_code
    if code is None:
        raise BufferError(f"A tensor of {name_of(layout.element)} cannot be exported.")
    if any(stride < 0 and n > 1 for n, stride in zip(layout.shape, layout.strides, strict=True)):
        # PyTorch would abort the process.
        raise BufferError("A view with negative strides cannot be exported. Use baracuda.contiguous first.")
    layout = layout._replace(strides=tuple(map(abs, layout.strides)))
    capsule = numpy_at(address, layout, owner, readonly).__dlpack__(max_version=max_version)
    tensor, _ = _open(capsule)
    tensor.data, tensor.code = address, code
    tensor.device_type, tensor.device_id = device_pair(layout.device)
    return capsule
