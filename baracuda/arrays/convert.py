"""Turning any array into a Tensor, and moving tensors between devices."""

from typing import Any

import numpy as np

from ..dtypes import NIBBLES, element_of
from ..enums import ElementKind
from ..errors import Unsupported
from ..runtime import streams
from ..runtime.buffer import Buffer
from ..runtime.driver import HOST, api, checked, on, parse_device
from . import dlpack
from .frameworks import framework_of, not_plain
from .layout import Layout
from .tensor import Tensor, check_reach
from .tracers import Traced, is_jax, is_tracer


def _from_cuda_interface(x: Any, subject: str) -> tuple[dlpack.Imported, int | None]:
    """Return the array, and the producer's stream if it has work pending."""
    interface = x.__cuda_array_interface__
    if interface.get("mask") is not None:
        raise Unsupported(f"{subject} has a mask, which would be lost. Pass a plain array.")
    address, readonly = interface["data"]
    driver = api()
    ordinal = driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    device = int(checked(driver.cuPointerGetAttribute(ordinal, address))) if address else parse_device("cuda")
    shape, element = tuple(interface["shape"]), element_of(np.dtype(interface["typestr"]), subject)
    if interface.get("strides") is None:
        layout = Layout.dense(shape, element, device)
    else:
        layout = Layout.from_bytes(shape, interface["strides"], element, device, subject)
    return dlpack.Imported(x, address, layout, readonly), interface.get("stream")


def is_foreign_array(x: Any) -> bool:
    """NumPy's scalars have DLPack too, but are numbers."""
    return (hasattr(x, "__dlpack__") or hasattr(x, "__cuda_array_interface__")) and not isinstance(x, np.generic)


def view_of(x: Any, subject: str) -> Tensor:
    """Return a Tensor over the memory of any array."""
    if isinstance(x, Tensor):
        return x
    if isinstance(x, Buffer):
        return Tensor(x, (x.nbytes,), ElementKind.U8)
    if framework := framework_of(x.__class__):
        try:
            address, _ = framework.inspect(x)
        except RuntimeError as error:
            raise not_plain(subject, error) from error
        layout, bounds = framework.layout(x, subject), framework.bounds(x)
        check_reach(subject, address, layout, layout.span(), bounds)
        producer = streams.as_stream(framework.current_stream(layout.device), layout.device, subject)
        buffer = Buffer.borrowed(x, bounds, framework.is_readonly(x), producer)
        buffer.on_write = framework.notice((), (x,))
        return Tensor.at(buffer, address, layout)
    if is_tracer(x):
        raise Traced(f"{subject} is a JAX tracer, which has no memory. Only baracuda's functions take one.")
    handle = None
    if hasattr(x, "__dlpack__"):
        producer = streams.current_on(dlpack.device_of(x, subject))
        array = dlpack.borrow(x, producer.ordinal, producer.handle, subject)
    elif hasattr(x, "__cuda_array_interface__"):
        array, handle = _from_cuda_interface(x, subject)
        device = array.layout.device
        producer = streams.current_on(device) if handle is None else streams.as_stream(handle, device, subject)
    else:
        raise Unsupported(
            f"{subject} is a {type(x).__name__}, not an array. Pass a NumPy, PyTorch, CuPy, DLPack or "
            "CUDA-array-interface array, or convert it with baracuda.asarray."
        )
    first, end = array.layout.span()
    # A JAX array is immutable, whatever its capsule says.
    readonly = array.readonly or is_jax(x)
    buffer = Buffer.borrowed(array.owner, (array.address + first, array.address + end), readonly, producer)
    buffer.lender = None if handle is None else producer
    return Tensor.at(buffer, array.address, array.layout)


def contiguous_bytes(tensor: Tensor, stream: Any = None) -> Tensor:
    """Return the elements in row-major order as a flat tensor of bytes, copying only if they are not so."""
    from ..ops.layout.contiguize import dense_copy

    shares_a_byte = tensor.dtype in NIBBLES and (tensor.starts_inside_a_byte or tensor.numel() % 2)
    dense = tensor if tensor.is_contiguous() and not shares_a_byte else dense_copy(tensor, stream)
    nbytes = Layout.dense(dense.shape, dense.dtype, HOST).span()[1]
    return Tensor.at(dense.buffer, dense.address, Layout.dense((nbytes,), ElementKind.U8, dense.buffer.ordinal))


def asarray(x: Any, device: Any = None, *, stream: Any = None) -> Tensor:
    """Return `x` as a Tensor: a view if it is already on `device` or that is None, and otherwise a copy.

    `x` is any array, or what `numpy.asarray` takes. `stream` orders a copy, on the GPU that it goes to or,
    for a copy to the host, comes from. A copy to or from the host has finished when this returns.
    """
    subject = "asarray: x"
    is_array = isinstance(x, Buffer) or framework_of(x.__class__) or is_foreign_array(x)
    tensor = view_of(x if is_array else np.asarray(x), subject)
    source = tensor.buffer.ordinal
    target = source if device is None else parse_device(device)
    if target == source:
        return tensor
    gpu = source if target == HOST else target
    queue = streams.current_on(gpu) if stream is None else streams.as_stream(stream, gpu, "asarray")
    source_queue = queue if source == gpu else streams.current_on(source)
    data = contiguous_bytes(tensor, source_queue)
    buffer = Buffer.on_stream(data.numel(), queue if target == gpu else streams.current_on(HOST))
    data.buffer.use(source_queue, False, source_queue.handle)
    # Each way waits, because the source may be changed or freed as soon as we return.
    if HOST in (source, target):
        from ..runtime import pinned

        pinned.copy(buffer.address, data.address, buffer.nbytes, queue, to_gpu=source == HOST)
    else:
        queue.wait(source_queue)
        if buffer.nbytes:
            with on(gpu) as driver:
                checked(driver.cuMemcpyAsync(buffer.address, data.address, buffer.nbytes, queue.handle))
        queue.synchronize()
    return Tensor(buffer, tensor.shape, tensor.dtype)
