"""Fast CUDA kernels for ML ops, on NumPy, PyTorch and CuPy arrays or with no framework at all."""

import importlib

__version__ = "0.1.0"


def _read_stub() -> dict[str, str]:
    """Return the module of each name that __init__.pyi imports. Splitting its text is far quicker than parsing it."""
    with open(__file__ + "i") as stub:
        statements = stub.read().partition("\n__version__")[0].split("\nfrom ")[1:]
    pairs = (statement.split(" import ") for statement in statements)
    return {name: module for module, names in pairs for name in names.strip("()\n").replace(",", " ").split()}


_MODULES = _read_stub()
__all__ = sorted(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    thing = getattr(importlib.import_module(_MODULES[name], __name__), name)
    if _MODULES[name].startswith(".ops."):
        from .routing import door, takes_arrays

        thing = door(thing) if takes_arrays(thing) else thing
    return globals().setdefault(name, thing)


def __dir__() -> list[str]:
    return __all__.copy()
