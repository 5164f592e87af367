"""The C interface as it is: `ffi`, and the libraries `cuda` and `cpu`, each loaded on first use.

Nothing here checks anything. Most programs want the `baracuda` package instead.
"""

from pathlib import Path
from typing import Any

from ._ffi import ffi

__all__ = ["INCLUDE", "LIB", "PATHS", "cpu", "cuda", "ffi"]

LIB = Path(__file__).parent
PATHS = {"cuda": LIB / "libbaracuda_kernels.so", "cpu": LIB / "libbaracuda_kernels_cpu.so"}
# A wheel has the headers in this package, and a checkout beside it.
INCLUDE = LIB / "include" if (LIB / "include").is_dir() else LIB.parent / "include"

cuda: Any
cpu: Any


def __getattr__(name: str) -> Any:
    if name not in PATHS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return globals().setdefault(name, ffi.dlopen(str(PATHS[name]), ffi.RTLD_LOCAL | ffi.RTLD_NOW))
