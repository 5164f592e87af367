"""Keeping torch.compile out of the code that runs kernels."""

from collections.abc import Callable
from typing import Any

from torch._C._dynamo import eval_frame


def never_trace[F: Callable[..., Any]](function: F) -> F:
    """After a graph break, torch.compile would trace this and all that it calls. Its decorator costs on every call."""
    skip = eval_frame._FrameAction.SKIP
    eval_frame.set_code_exec_strategy(function.__code__, eval_frame._FrameExecStrategy(skip, skip))
    return function
