"""The ranks of one call: how they pass tensors, and how they fail together."""

import json
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import torch
import torch.distributed as dist

from .. import errors
from ..errors import BaracudaError, InvalidProblem, Unsupported
from ..ops.layout.contiguize import contiguous
from ..runtime import streams

_LENGTH = struct.Struct("<I")
_USUAL_BYTES = 256  # A longer message takes a second collective.


@dataclass(slots=True)
class Step:
    """Local work that may fail. It ends with one short message from each rank to all."""

    settings: dict[str, Any] = field(default_factory=dict)
    """What must be the same on every rank, as text."""
    mine: int = 0
    everyone: list[int] = field(default_factory=list)
    """After the step, `mine` of each rank."""


@contextmanager
def _ordinary_tensors() -> Iterator[None]:
    """Not every PyTorch passes inference mode on to gloo's threads, which then cannot write to its tensors."""
    with torch.inference_mode(False):
        yield


def _bytes_of(x: Any) -> Any:
    """View a contiguous tensor as what every backend can send. A short axis may have any stride, which view minds."""
    return x.as_strided((x.numel(),), (1,)).view(torch.uint8)


def _failure(error: Exception) -> tuple[str, str]:
    """Return the class that the other ranks raise, and the reason. A class whose fields they lack will not do."""
    for kind in (errors.AxisError, InvalidProblem, Unsupported, errors.DriverError):
        if isinstance(error, kind):
            return kind.__name__, str(error)
    return BaracudaError.__name__, f"{type(error).__name__}: {error}"


class Team:
    def __init__(self, op: str, input: Any, group: Any) -> None:
        self.op, self._group, self._input = f"distributed.{op}", group, input
        if not (dist.is_available() and dist.is_initialized()):
            raise InvalidProblem(f"{self.op}: there is no process group. Call torch.distributed.init_process_group.")
        self.rank: int = dist.get_rank(group)
        if self.rank < 0:
            raise InvalidProblem(f"{self.op}: this process is not in the group. Call it only on the group's ranks.")
        self.size: int = dist.get_world_size(group)
        self._served = [pair.partition(":")[0] for pair in dist.get_backend_config(group).split(",")]
        self._gpu = input.device if isinstance(input, torch.Tensor) and input.is_cuda else None
        # A rank with no usable input has to say so too.
        self._post = "cpu" if "cpu" in self._served else self._gpu or self._served[0]
        if self._gpu and self._stream().is_capturing():
            raise InvalidProblem(f"{self.op}: the ranks' checks wait for the GPU, so a CUDA graph cannot capture it.")

    def _stream(self) -> streams.Stream:
        return streams.as_stream(torch.cuda.current_stream(self._gpu).cuda_stream, self._input.get_device(), self.op)

    def check(self, x: Any, name: str) -> None:
        if not isinstance(x, torch.Tensor):
            raise Unsupported(f"{self.op}: {name} is a {type(x).__name__}, and must be a PyTorch tensor.")
        if x.device.type not in self._served:
            served = " or ".join(self._served)
            raise Unsupported(f"{self.op}: {name} is on {x.device}, and the group sends only {served} tensors.")
        dual = torch.autograd.forward_ad.unpack_dual(x).tangent is not None
        if dual or (x.requires_grad and torch.is_grad_enabled()):
            raise Unsupported(f"{self.op}: {name} has a gradient, which would be lost. Pass its detach().")

    @contextmanager
    def step(self) -> Iterator[Step]:
        """Raise on every rank if the body raises on any, or if their settings differ. It must hold no collective."""
        step = Step()
        try:
            self.check(self._input, "input")
        except Exception as error:
            self._announce(error)
            raise
        step.settings |= {"the function": self.op, "dtype": self._input.dtype, "device": self._input.device.type}
        try:
            yield step
            if self._gpu:  # A fault, even an earlier call's, would otherwise be raised later, and by this rank alone.
                self._stream().synchronize()
        except Exception as error:
            self._announce(error)
            raise
        messages = self._share([None, {name: str(value) for name, value in step.settings.items()}, step.mine])
        for rank, (failure, _, _) in enumerate(messages):
            if failure:
                raise getattr(errors, failure[0])(f"{self.op}: rank {rank} failed. {failure[1]}")
        for rank, (_, settings, _) in enumerate(messages):
            for name, first in messages[0][1].items():
                if settings.get(name) != first:
                    raise InvalidProblem(
                        f"{self.op}: the ranks must agree on {name}, which is {first} on rank 0 and "
                        f"{settings.get(name)} on rank {rank}."
                    )
        step.everyone = [mine for _, _, mine in messages]

    def _announce(self, error: Exception) -> None:
        self._share([_failure(error), {}, 0])

    def _share(self, message: Any, room: int = _USUAL_BYTES) -> list[Any]:
        """Return every rank's message. all_gather_object would unpickle them, and always takes two collectives."""
        text = json.dumps(message).encode()
        slot = bytearray(_LENGTH.pack(len(text)) + text[:room].ljust(room))
        mine = torch.frombuffer(slot, dtype=torch.uint8).to(self._post)
        slots = [row.tobytes() for row in self.gather(mine[None], [1] * self.size).cpu().numpy()]
        longest = max(_LENGTH.unpack_from(slot)[0] for slot in slots)
        return self._share(message, longest) if longest > room else [json.loads(s[_LENGTH.size :]) for s in slots]

    @_ordinary_tensors()
    def gather(self, x: Any, counts: Sequence[int]) -> Any:
        """Return the ranks' tensors joined along the first axis, on which they have the extents `counts`."""
        x, joined = contiguous(x), x.new_empty((sum(counts), *x.shape[1:]))
        if not joined.numel():
            return joined
        parts = joined.split(list(counts))
        if len(set(counts)) == 1:
            dist.all_gather([_bytes_of(part) for part in parts], _bytes_of(x), group=self._group)
            return joined
        # Padding them to one size could take as many times the memory as there are ranks.
        contiguous(x, out=parts[self.rank])
        for rank, part in enumerate(parts):
            if counts[rank]:
                dist.broadcast(_bytes_of(part), group=self._group, group_src=rank)
        return joined

    @_ordinary_tensors()
    def exchange(self, x: Any, sent: Sequence[int], received: Sequence[int]) -> Any:
        """Send each rank its run of a contiguous row, and return the runs that come, in the order of the ranks."""
        runs = x.new_empty(sum(received))
        splits = ([count * x.element_size() for count in counts] for counts in (received, sent))
        dist.all_to_all_single(_bytes_of(runs), _bytes_of(x), *splits, group=self._group)
        return runs

    def counts_received(self, sent: Sequence[int]) -> list[int]:
        ones = [1] * self.size
        return list(self.exchange(torch.tensor(sent, dtype=torch.int64, device=self._post), ones, ones).tolist())

    @_ordinary_tensors()
    def total(self, x: Any) -> Any:
        """Return the sum over the ranks of a new tensor, which may be used for it."""
        x = contiguous(x, out=torch.empty_like(x)) if x.is_inference() else x
        if x.numel():
            dist.all_reduce(x, group=self._group)
        return x
