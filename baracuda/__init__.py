"""Fast CUDA kernels for ML ops, on NumPy, PyTorch and CuPy arrays or with no framework at all."""

import lazy_loader

__version__ = "0.1.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
