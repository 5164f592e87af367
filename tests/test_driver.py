"""What a user is told when CUDA cannot be used, on a stand-in for the driver."""

import contextlib
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from cuda import bindings
from cuda.bindings.driver import CUdevice_attribute, CUresult

import baracuda
import baracuda_sys
from baracuda.__main__ import report
from baracuda.runtime import driver

OK = CUresult.CUDA_SUCCESS


def no_library():
    raise RuntimeError("libcuda.so.1 not found")


def capability(major):
    wanted = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
    return lambda attribute, device: (OK, major if attribute == wanted else 0)


def c_string(text):
    string = baracuda_sys.ffi.new("char[]", text)
    return lambda: string


@pytest.fixture
def fake(monkeypatch):
    """A machine with one sm_120 GPU and a library that has no code for it."""
    cuda = SimpleNamespace(
        CUdevice_attribute=CUdevice_attribute,
        cuDriverGetVersion=lambda: (OK, 13000),
        cuInit=lambda flags: (OK,),
        cuCtxGetDevice=lambda: (OK, 0),
        cuDeviceGetCount=lambda: (OK, 1),
        cuDeviceGetName=lambda size, device: (OK, b"Some GPU\0\0"),
        cuDeviceGetAttribute=capability(12),
    )
    library = SimpleNamespace(
        baracuda_kernels_kernel_arch=lambda: -1,
        baracuda_kernels_last_error=c_string(b"cudaErrorNoKernelImageForDevice: no kernel image"),
        baracuda_kernels_architectures=c_string(b"sm_90"),
        baracuda_kernels_version=c_string(b"0"),
    )
    monkeypatch.setattr(bindings, "driver", cuda)
    monkeypatch.setitem(vars(baracuda_sys), "cuda", library)
    monkeypatch.setitem(baracuda_sys.PATHS, "cuda", baracuda_sys.PATHS["cpu"])
    monkeypatch.setattr(driver, "on", lambda device: contextlib.nullcontext())
    for cached in ("api", "kernel_arch"):
        monkeypatch.setattr(driver, cached, getattr(driver, cached).__wrapped__)
    return cuda


def assert_told(message):
    with pytest.raises(baracuda.DriverError, match=message) as caught:
        driver.library(driver.parse_device("cuda"))
    assert not baracuda.cuda_is_available()
    assert str(caught.value) in report()


@pytest.mark.parametrize(
    ("name", "replacement", "message"),
    [
        ("cuDriverGetVersion", no_library, "No NVIDIA driver was found. Install version 580"),
        ("cuDriverGetVersion", lambda: (OK, 12040), "too old: it supports CUDA 12.4.*Upgrade it to 580"),
        ("cuInit", lambda flags: (CUresult.CUDA_ERROR_NO_DEVICE,), "sees no GPU.*CUDA_VISIBLE_DEVICES"),
        ("cuInit", lambda flags: (CUresult.CUDA_ERROR_NOT_INITIALIZED,), 'forked after it started.*"spawn"'),
        ("cuDeviceGetAttribute", capability(7), r"Some GPU \(sm_70\) is too old"),
        ("cuDeviceGetAttribute", capability(12), r"built for sm_90, and not for .*sm_120.*CUDA_ARCHS=120"),
    ],
)
def test_the_message_says_which_and_what_to_do(fake, name, replacement, message):
    setattr(fake, name, replacement)
    assert_told(message)


def test_a_build_without_cuda(fake, monkeypatch, tmp_path):
    monkeypatch.setitem(baracuda_sys.PATHS, "cuda", tmp_path / "absent.so")
    assert_told("built without CUDA.*CUDA_ARCHS=120")


def test_import_loads_no_driver_library_or_framework():
    program = "import sys, baracuda; print(*sys.modules); print(open('/proc/self/maps').read())"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert not {"cuda.bindings", "torch", "cupy", "ml_dtypes", "pycparser"} & set(loaded.split())
    assert "libcuda" not in loaded
    assert "libbaracuda" not in loaded


def test_every_public_name_loads_by_itself():
    """Names load on first use, so none may rely on another's module having been imported."""
    program = "import baracuda, sys; assert 'baracuda.plan' not in sys.modules; getattr(baracuda, sys.argv[1])"
    one_per_module = {module: name for name, module in baracuda._MODULES.items()}
    for name in one_per_module.values():
        subprocess.run([sys.executable, "-c", program, name], check=True, cwd=Path(baracuda.__file__).parent.parent)
