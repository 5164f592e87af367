"""enable and disable, which put the overrides into PyTorch's dispatcher and take them out."""

import collections
import os
import threading
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple, Self

import torch
from torch.autograd import forward_ad

from ..errors import BaracudaError, DriverError, EarlierFault, InternalError, OutOfMemory
from .frames import never_trace
from .overrides import OVERRIDES, Override


class Calls(NamedTuple):
    """How many calls of an operator ran on our kernels, and how many were handed back."""

    baracuda: int
    pytorch: int


_lock = threading.RLock()
_open: list["Enabled"] = []
_libraries: dict[str, Any] = {}  # by dispatch key
_retired: collections.deque[list[Any]] = collections.deque(maxlen=64)
_any_size = False
_unusable: set[int] = set()  # GPUs that our library cannot run on
_counts = {name: [0, 0] for name in OVERRIDES}
_has_names = getattr(torch.Tensor, "has_names", None)  # Later versions have no named tensors.


def _ours(override: Override, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Return the operator's results, or None to hand the call back."""
    x = args[0]
    if forward_ad._current_level >= 0 or (override.alerts and torch.are_deterministic_algorithms_enabled()):
        return None
    if not x.numel() or (_unusable and x.get_device() in _unusable):
        return None
    for i, y in enumerate(args):
        if isinstance(y, torch.Tensor):
            if _has_names and _has_names(y):  # PyTorch refuses to pass one through Python, and we would drop them.
                return None
            if y.requires_grad:  # Autograd is above us, and has recorded the call.
                args = (*args[:i], y.detach(), *args[i + 1 :])
    try:
        return override.run(*args, **kwargs)
    except (EarlierFault, InternalError):
        raise
    except (OutOfMemory, torch.OutOfMemoryError):  # PyTorch may need less scratch.
        return None
    except DriverError as error:
        _unusable.add(x.get_device())
        warnings.warn(f"baracuda leaves the calls on {x.device} to PyTorch: {error}", RuntimeWarning, stacklevel=3)
        return None
    except BaracudaError:  # PyTorch gives the result, or its own error.
        return None


def _kernel(override: Override, theirs: Callable[..., Any], counts: list[int]) -> Callable[..., Any]:
    wins = override.wins

    def kernel(keys: Any, /, *args: Any, **kwargs: Any) -> Any:
        if (_any_size or wins(*args, **kwargs)) and (results := _ours(override, args, kwargs)) is not None:
            counts[0] += 1
            return results
        counts[1] += 1
        return theirs(keys, *args, **kwargs)

    return never_trace(kernel)


def _install(key: str) -> None:
    originals = {name: torch.library.get_kernel(f"aten::{name}", key) for name in OVERRIDES}
    _libraries[key] = library = torch.library.Library("aten", "IMPL")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "(?s).*Overriding a previously registered kernel")
        for name, override in OVERRIDES.items():
            kernel = _kernel(override, originals[name].call_boxed, _counts[name])
            library.impl(name, kernel, key, with_keyset=True, allow_override=True)


def _remove(key: str) -> None:
    # Another thread may have entered a kernel and be waiting for the GIL, so the kernels must outlive this.
    _retired.append([torch.library.get_kernel(f"aten::{name}", key) for name in OVERRIDES])
    _libraries.pop(key)._destroy()


def _forget_routes() -> None:
    """torch.compile's dispatcher remembers which kernels an operator has, and would crash on one that has gone."""
    for name in OVERRIDES:
        packet, _, overload = name.partition(".")
        getattr(getattr(torch.ops.aten, packet), overload or "default")._dispatch_cache.clear()


def _update() -> None:
    """Make the dispatcher do what any of the open switches asks."""
    global _any_size
    _any_size = any(switch._any_size for switch in _open)
    wanted = {key for switch in _open for key in switch._keys}
    for key in _libraries.keys() - wanted:
        _remove(key)
    for key in wanted - _libraries.keys():
        _install(key)
    _forget_routes()


def _totals() -> dict[str, Calls]:
    return {name: Calls(*counts) for name, counts in _counts.items()}


class Enabled:
    """What `enable` returns. It is on until its `with` block ends or it is disabled, even if it is dropped."""

    def __init__(self, cpu: bool, any_size: bool) -> None:
        self._keys = ["CUDA"] * torch.backends.cuda.is_built() + ["CPU"] * cpu
        self._any_size = any_size
        self._start = _totals()
        self._end: dict[str, Calls] | None = None

    def __enter__(self) -> Self:
        if self._end is not None:
            raise RuntimeError("This enable() has been disabled. Call enable() again.")
        return self

    def __exit__(self, *_: object) -> None:
        self.disable()

    def disable(self) -> None:
        """Undo this call of `enable`. Any others stay on."""
        with _lock:
            if self in _open:
                _open.remove(self)
                self._end = _totals()
                _update()

    def report(self) -> dict[str, Calls]:
        """Return where the calls on all threads ran while this was on, by the name of the ATen operator."""
        start, end = self._start, self._end or _totals()
        calls = {name: Calls(*(b - a for a, b in zip(start[name], end[name], strict=True))) for name in end}
        return {name: counts for name, counts in calls.items() if any(counts)}


def enable(*, cpu: bool = False, any_size: bool = False) -> Enabled:
    """Make PyTorch's own functions run our kernels where those are faster, on all threads.

    Results have PyTorch's dtypes, shapes and strides, and errors are its own. It applies to CUDA tensors, and with
    `cpu` to the CPU's too. `any_size` also takes the calls that PyTorch is as fast at. Both are for testing.

    >>> with enable(cpu=True) as enabled:
    ...     torch.tensor([2, 7, 5]).topk(2).indices.tolist()
    [1, 2]
    >>> enabled.report()
    {'topk': Calls(baracuda=1, pytorch=0)}
    """
    with _lock:
        _open.append(switch := Enabled(bool(cpu), bool(any_size)))
        try:
            _update()
        except BaseException:
            switch.disable()
            raise
    return switch


def disable() -> None:
    """Undo every `enable`."""
    with _lock:
        for switch in _open.copy():
            switch.disable()


def _start_afresh() -> None:
    """A forked child lacks the thread that may have held the lock."""
    global _lock
    _lock = threading.RLock()


os.register_at_fork(after_in_child=_start_afresh)
