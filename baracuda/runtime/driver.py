"""The CUDA driver and our two libraries: loading them, and saying why that failed."""

import functools
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import baracuda_sys

from ..errors import DriverError, InvalidProblem, OutOfMemory, Unsupported

HOST = -1  # Inside the package a device is an int: this, or a CUDA ordinal.
_OLDEST_CUDA = 13000
_OLDEST_DRIVER = "580.65.06"
_OUT_OF_MEMORY, _NOT_INITIALIZED, _NO_DEVICE = 2, 3, 100
_WITHOUT = 'Host arrays and device="cpu" work without one.'
_AFTER_FORK = (
    'CUDA cannot be used in a process that was forked after it started. Start processes with the method "spawn" or '
    '"forkserver", or fork before the first use of a GPU. Host arrays still work.'
)

forked = False
"""Whether this process was forked from one in which we had used a GPU."""


def checked(result: tuple[Any, ...]) -> Any:
    """Raise the error that a cuda-python call returned, or else return its value."""
    error = result[0]
    if error:
        kind = OutOfMemory if error == _OUT_OF_MEMORY else DriverError
        raise kind(f"The CUDA driver reports {error.name}.", int(error))
    return result[1] if len(result) > 1 else None


@functools.cache
def api() -> Any:
    """Return cuda-python's driver module, initialised."""
    if forked:
        raise DriverError(_AFTER_FORK, _NOT_INITIALIZED)
    from cuda.bindings import driver

    try:
        version = checked(driver.cuDriverGetVersion())
    except RuntimeError as error:
        raise DriverError(
            f"No NVIDIA driver was found. Install version {_OLDEST_DRIVER} or later, or in a container "
            f"pass the GPU through. {_WITHOUT}"
        ) from error
    if version < _OLDEST_CUDA:
        raise DriverError(
            f"The NVIDIA driver is too old: it supports CUDA {version // 1000}.{version % 1000 // 10}, and "
            f"baracuda needs CUDA 13. Upgrade it to {_OLDEST_DRIVER} or later."
        )
    result = driver.cuInit(0)
    if result[0] == _NO_DEVICE:
        raise DriverError(f"The NVIDIA driver sees no GPU. Check CUDA_VISIBLE_DEVICES. {_WITHOUT}", _NO_DEVICE)
    if result[0] == _NOT_INITIALIZED:  # The parent had only counted the GPUs, or another library had started CUDA.
        raise DriverError(f"The CUDA driver reports {result[0].name}. {_AFTER_FORK}", _NOT_INITIALIZED)
    checked(result)
    return driver


def device_count() -> int:
    """Return the number of GPUs, which is 0 when there is no usable driver."""
    try:
        return int(checked(api().cuDeviceGetCount()))
    except DriverError:
        return 0


def cuda_is_available() -> bool:
    """Return whether kernels can run on the current GPU. `python -m baracuda` says why not."""
    try:
        library(parse_device("cuda"))
    except DriverError:
        return False
    return True


def parse_device(device: Any) -> int:
    """Turn "cpu", "cuda" (the current GPU), "cuda:1" or a torch.device into an int."""
    match = re.fullmatch(r"cpu|cuda(?::(\d+))?", str(device))
    if not match:
        raise InvalidProblem(f'The device is {device!r}. Give "cpu", "cuda" or a numbered GPU such as "cuda:1".')
    if match[0] == "cpu":
        return HOST
    driver = api()
    if match[1] is None:
        error, current = driver.cuCtxGetDevice()
        return 0 if error else int(current)
    if int(match[1]) >= device_count():
        raise DriverError(f"There is no {device}: the driver sees {device_count()} GPU(s).")
    return int(match[1])


def device_name(device: int) -> str:
    return "cpu" if device == HOST else f"cuda:{device}"


def describe_gpu(device: int) -> tuple[str, int]:
    """Return a GPU's product name, and its compute capability written as 90 for 9.0."""
    driver = api()
    name = checked(driver.cuDeviceGetName(256, device)).split(b"\0")[0].decode()
    major, minor = (
        checked(driver.cuDeviceGetAttribute(attribute, device))
        for attribute in (
            driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
            driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
        )
    )
    return name, 10 * major + minor


@functools.cache
def _primary_context(device: int) -> Any:
    return checked(api().cuDevicePrimaryCtxRetain(device))


@contextmanager
def on(device: int) -> Iterator[Any]:
    """Make a GPU's primary context, which the frameworks share, current for a while. Yields the driver."""
    driver = api()
    checked(driver.cuCtxPushCurrent(_primary_context(device)))
    try:
        yield driver
    finally:
        driver.cuCtxPopCurrent()


@contextmanager
def beside_any_capture() -> Iterator[None]:
    """Let this thread query events, allocate and free, which would otherwise abort a graph capture."""
    driver = api()
    mode = checked(driver.cuThreadExchangeStreamCaptureMode(driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED))
    try:
        yield
    finally:
        driver.cuThreadExchangeStreamCaptureMode(mode)


def text(string: Any) -> str:
    """Decode a C string from one of our libraries."""
    return str(baracuda_sys.ffi.string(string), "utf-8")


@functools.cache
def kernel_arch(device: int) -> int:
    """Return the architecture of the code that runs on a device, or 0 for the host."""
    if device == HOST:
        return 0
    name, capability = describe_gpu(device)
    gpu = f"{device_name(device)}, {name} (sm_{capability})"
    if capability < 80:
        raise DriverError(f"{gpu} is too old: baracuda needs sm_80 (Ampere) or later.")
    rebuild = f"Reinstall from source with CUDA_ARCHS={capability}."
    if not baracuda_sys.PATHS["cuda"].exists():
        raise DriverError(f"This baracuda was built without CUDA, so it cannot use {gpu}. {rebuild}")
    cuda = baracuda_sys.cuda
    with on(device):
        arch: int = cuda.baracuda_kernels_kernel_arch()
    if arch > 0:
        return arch
    reason = text(cuda.baracuda_kernels_last_error())
    if reason.startswith(("cudaErrorNoKernelImageForDevice", "cudaErrorInvalidDeviceFunction")):
        built = text(cuda.baracuda_kernels_architectures())
        raise DriverError(f"This baracuda was built for {built}, and not for {gpu}. {rebuild}")
    raise DriverError(f"The kernels could not be loaded on {gpu}: {reason}.")


def library(device: int) -> Any:
    """Return the library that serves a device."""
    return baracuda_sys.cuda if kernel_arch(device) else baracuda_sys.cpu


def symbol(library: Any, name: str, op: str) -> Any:
    """Return a C function, or say which family the build left out."""
    try:
        return getattr(library, name)
    except baracuda_sys.ffi.error:
        headers = baracuda_sys.INCLUDE.glob("baracuda_kernels/*.h")
        family = next(header.stem for header in headers if f"{name}(" in header.read_text())
        raise Unsupported(
            f'{op}: this baracuda was built without the family "{family}". Reinstall it from source with that '
            "among FAMILIES, or with FAMILIES unset."
        ) from None


def _forget_the_parents_gpus() -> None:
    global forked
    forked |= bool(_primary_context.cache_info().currsize)
    for cached in (api, kernel_arch):
        cached.cache_clear()


os.register_at_fork(after_in_child=_forget_the_parents_gpus)
