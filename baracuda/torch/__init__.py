"""PyTorch's view of baracuda. Importing this registers the operators `torch.ops.baracuda.*`."""

from . import operators as operators
from .switch import Calls, Enabled, disable, enable

__all__ = ["Calls", "Enabled", "disable", "enable"]
