"""Checks and times one case. This runs in a worker process, so that a hung kernel costs only its own case."""

import functools
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import torch

import baracuda
from baracuda.runtime import driver
from baracuda_sys import ffi

from . import cub, data, operators, timing
from .cases import DTYPES, FAMILY_OF, Case
from .checks import Check, same_bits
from .enable import hand_back_times
from .ops import OPS, layout
from .ops.op import Op, Planned, Run, cupy, current_stream, jax, jnp, poisoned
from .report import PATHS
from .sweeps import permutations
from .worker import announce

ROTATED_BYTES = 200e6  # four times an H100's L2

Operands = tuple[Any, ...]
Call = Callable[[], Any]
Method = Callable[[timing.Calls, timing.Effort], float]


def _bytes(operands: Operands) -> int:
    return sum(x.nbytes for x in operands if isinstance(x, torch.Tensor))


def _planned(op: Op, operands: Operands) -> Planned:
    plan, args, outputs = op.plan(*operands)
    return plan, args, [*map(poisoned, outputs)]


def _through_symbol(symbol: Callable[[int], int], outputs: list[Any], keep: Any) -> Call:
    """`symbol` takes the stream, and has only the addresses of what is in `keep`."""

    def call(keep: Any = keep) -> Any:
        if status := symbol(current_stream(outputs[0])):
            raise RuntimeError(f"the C symbol gave the status {status}")
        return outputs

    return call


def through_plan(op: Op, operands: Operands) -> dict[str, Call]:
    """Return our call through a plan, and through the C symbol with its arguments ready. Each gives its outputs."""
    plan, args, outputs = _planned(op, operands)
    scratch = operands[0].new_empty(plan.preferred_workspace_size(args), dtype=torch.uint8)
    workspace = baracuda.Workspace(scratch)
    checked = plan._check(args, scratch)
    return {
        "c": _through_symbol(checked.queue, outputs, checked),
        "plan": lambda: plan.run(current_stream(scratch), workspace, args) or outputs,
    }


def without_workspace(op: Op, symbol: Any, operands: Operands) -> Call:
    """Return our call through an inherited symbol, as the Rust library's callers make it."""
    assert op.inherited
    outputs = _planned(op, operands)[2]
    given = op.inherited(*operands, *outputs)
    arguments = [ffi.cast("void *", x.data_ptr()) if isinstance(x, torch.Tensor) else x for x in given]
    return _through_symbol(lambda stream: symbol(*arguments, ffi.NULL, 0, ffi.cast("void *", stream)), outputs, given)


def _exported(from_dlpack: Run) -> Run:
    return lambda *operands: [from_dlpack(x) if isinstance(x, torch.Tensor) else x for x in operands]


class Trial:
    """A case's sets of operands, and the reference for the first of them."""

    def __init__(self, case: Case, logits: str | None, effort: timing.Effort) -> None:
        self.case, self.effort = case, effort
        self.op = op = OPS[case.op](**case.options)

        def draw(shape: tuple[int, ...] = case.shape) -> Any:
            return data.make_input(case._replace(shape=shape), logits)

        torch.manual_seed(0)
        x = draw()
        shared, first = op.shared(x), op.operands(x, draw)
        more = min(max(int(ROTATED_BYTES // max(x.nbytes, _bytes(first))), 1), effort.max_sets - 1)
        self.sets = [(*own, *shared) for own in (first, *(op.operands(draw(), draw) for _ in range(more)))]
        announce("the reference")
        self._undo_updates()
        if op.reference:
            self.reference = op.reference(*self.sets[0])
        else:
            self.reference = op.torch and op.torch(*op.torch_operands(*self.sets[0]))
        if op.updates is not None:
            self.reference = self.reference.clone()
        torch.cuda.synchronize()

    def _undo_updates(self) -> None:
        if self.op.updates is not None:
            poisoned(self.sets[0][self.op.updates])
            torch.cuda.synchronize()  # A peer may have a stream of its own.

    def calls(self, function: Run, convert: Run = lambda *operands: operands) -> list[Call]:
        return [functools.partial(function, *convert(*operands)) for operands in self.sets]

    def time(self, calls: list[Call], check: Check, method: Method) -> float:
        self._undo_updates()
        check(calls[0](), self.reference)
        return round(method(calls, self.effort), 2)

    def ours(self, path: str) -> float | None:
        """Time one of PATHS, if the op has it."""
        op = self.op
        if path == "function":
            calls = self.calls(op.function, op.function_operands) if op.function else []
        elif path == "no workspace":
            library = driver.library(self.sets[0][0].get_device())
            symbol = op.inherited and getattr(library, f"baracuda_kernels_{self.case.op}_{self.case.dtype}_run", None)
            calls = [without_workspace(op, symbol, operands) for operands in self.sets] if symbol else []
        else:
            calls = [through_plan(op, operands)[path] for operands in self.sets]
        return self.time(calls, op.check, timing.in_graph) if calls else None

    def peer(self, name: str, cub_path: str | None) -> float | None:
        """Time a peer, if it has the op."""
        op = self.op

        def time(calls: list[Call], method: Method) -> float:
            return self.time(calls, op.check_peer, timing.back_to_back if name in op.waits else method)

        if name == "torch" and op.torch:
            return time(self.calls(op.torch, op.torch_operands), timing.in_graph)
        if name == "torch.compile" and op.torch and op.compiles:
            torch.compiler.reset()
            return time(self.calls(torch.compile(op.torch, dynamic=False), op.torch_operands), timing.in_graph)
        if name == "cupy" and op.cupy:
            try:
                return time(self.calls(op.cupy, _exported(cupy.from_dlpack)), timing.kernels_only)
            finally:
                cupy.get_default_memory_pool().free_all_blocks()
        if name == "jax" and op.jax:
            jax.config.update("jax_enable_x64", True)
            constants = [i for i, x in enumerate(self.sets[0]) if not isinstance(x, torch.Tensor)]
            jitted = jax.jit(op.jax, static_argnums=constants)
            calls = self.calls(lambda *operands: jax.block_until_ready(jitted(*operands)), _exported(jnp.from_dlpack))
            return time(calls, timing.kernels_only)
        if name == "cub" and op.cub and cub_path:
            times = []
            for ways in zip(*(op.cub(*operands) for operands in self.sets), strict=True):
                calls = [cub.bind(cub_path, self.case.dtype, way) for way in ways]
                times.append(time(calls, timing.kernels_only if ways[0].waits else timing.in_graph))
            return min(times, default=None)
        return None

    def bytes(self) -> int:
        """Return the fewest bytes that the op must move."""
        op, operands = self.op, self.sets[0]
        if op.moved:
            return op.moved(*operands)
        return _bytes((*operands, *op.plan(*operands)[2]))

    def row(self, text: str, paths: list[str], peers: list[str], cub_path: str | None) -> dict[str, Any]:
        row: dict[str, Any] = {"case": text, "bytes": self.bytes(), "ours": {}, "peers": {}, "peers_failed": {}}
        for path in paths:
            announce(f"baracuda ({path})")
            if time := self.ours(path):
                row["ours"][path] = time
        for name in peers:
            announce(name)
            try:
                if time := self.peer(name, cub_path):
                    row["peers"][name] = time
            except Exception as error:  # A peer may lack the dtype, or disagree with the reference.
                row["peers_failed"][name] = f"{type(error).__name__}: {error}"[:200]
                torch.cuda.synchronize()  # This raises if the peer has spoiled the context.
        return row


def measure(text: str, logits: str | None, peers: list[str], cub_path: str | None, brief: bool) -> dict[str, Any]:
    """A brief trial, which is for the sweep, times only the plan of ours."""
    case = Case.parse(text)
    quick = timing.UNCAPTURED if FAMILY_OF[case.op] == "elementwise" else timing.QUICK
    effort, paths = (quick, ["plan"]) if brief else (timing.FULL, list(PATHS))
    return Trial(case, logits, effort).row(text, paths, peers, cub_path)


@functools.cache
def _slots() -> tuple[Any, Any]:
    """Return the inputs' memory and the outputs', each with a slot for every set."""
    torch.manual_seed(0)
    shape = timing.UNCAPTURED.max_sets, 3 * permutations.LEAST_BYTES
    sources = torch.randint(256, shape, dtype=torch.uint8, device=data.DEVICE)
    return sources, torch.empty_like(sources)


def permutation(text: str) -> dict[str, Any]:
    """Time a case of the sweep of permutations, through the function. Making each its own data would take longest."""
    case = Case.parse(text)
    dtype, dims = getattr(torch, DTYPES[case.dtype]), case.options["dims"]
    size = math.prod(case.shape) * dtype.itemsize
    sources, outputs = ([slot[:size].view(dtype) for slot in slots] for slots in _slots())
    views = [x.view(case.shape).permute(dims) for x in sources]
    ours = [
        functools.partial(baracuda.permute, x.view(case.shape), dims, out=y.view(views[0].shape))
        for x, y in zip(sources, outputs, strict=True)
    ]
    theirs = [x.contiguous for x in views]
    announce("baracuda (function)")
    poisoned(outputs[0])
    for call, reference in zip(ours, theirs, strict=True):
        same_bits(call(), reference())
    our_time, their_time = (round(timing.in_graph(calls, timing.UNCAPTURED), 2) for calls in (ours, theirs))
    times = {"ours": {"function": our_time}, "peers": {"torch": their_time}, "peers_failed": {}}
    return {"case": text, "bytes": 2 * size} | times


def machine(peers: list[str]) -> dict[str, Any]:
    """Describe the GPU and the peers, and measure the copy speed, counting bytes read and bytes written."""
    libraries = {"cupy": cupy, "jax": jax}
    pairs = torch.randn(2, 2, 2**28, device=data.DEVICE)
    microseconds = timing.in_graph([functools.partial(torch.mul, x, 1, out=y) for x, y in pairs])
    microseconds = min(microseconds, timing.in_graph([functools.partial(y.copy_, x) for x, y in pairs]))
    return {
        "gpu": torch.cuda.get_device_name(),
        "copy_gb_per_s": round(pairs[0].nbytes / microseconds / 1000),
        "versions": {"torch": version("torch")}
        | {name: libraries[name].__version__ for name in libraries if name in peers},
    }


def host_times() -> dict[str, Any]:
    """Time calls on a small tensor, and what importing baracuda adds to importing NumPy."""
    x = torch.randn(2, 4, 16, device=data.DEVICE)
    transposed, stream = x.transpose(1, 2), baracuda.current_stream()
    other, out = torch.randn_like(x), torch.empty_like(x)
    append = OPS["append"](1, 8)
    appended = append.operands(x, None)
    assert append.function
    assert append.torch
    calls = {
        "add, with `out`": (
            OPS["add"](),
            lambda: baracuda.add(x, other, out=out),
            lambda: torch.add(x, other, out=out),
        ),
        "add": (OPS["add"](), lambda: baracuda.add(x, other), lambda: torch.add(x, other)),
        "sort": (OPS["sort"](), lambda: baracuda.sort(x), lambda: torch.sort(x)),
        "topk": (OPS["topk"](4), lambda: baracuda.topk(x, 4), lambda: torch.topk(x, 4)),
        "pad": (OPS["pad"](), lambda: baracuda.pad(x, (1, 1, 1, 1)), lambda: torch.nn.functional.pad(x, (1, 1, 1, 1))),
        "pad, reflect": (
            OPS["pad"]("reflect"),
            lambda: baracuda.pad(x, (1, 1, 1, 1), "reflect"),
            lambda: torch.nn.functional.pad(x, (1, 1, 1, 1), "reflect"),
        ),
        "contiguous": (
            layout.contiguize(lambda x: x.transpose(1, 2)),
            lambda: baracuda.contiguous(transposed),
            transposed.contiguous,
        ),
        "flip": (OPS["flip"]((2,)), lambda: baracuda.flip(x, (2,)), lambda: torch.flip(x, (2,))),
        "cat of two": (OPS["concat"](1), lambda: baracuda.cat([x, other], 1), lambda: torch.cat([x, other], 1)),
        "append to a KV cache": (
            append,
            functools.partial(append.function, *appended),
            functools.partial(append.torch, *appended),
        ),
    }
    rows = {}
    for name, (op, function, theirs) in calls.items():
        plan, args, _ = _planned(op, op.operands(x, lambda shape: other))
        contenders = {
            "c": functools.partial(plan._check(args).queue, stream.handle),
            "plan": functools.partial(plan.run, stream, None, args),
            "function": function,
            "torch": theirs,
        }
        rows[name] = timing.on_host(contenders)
    program = (
        "import numpy, time; t = time.perf_counter(); import baracuda; baracuda.sort; print(time.perf_counter() - t)"
    )
    with tempfile.TemporaryDirectory() as cache:  # An installed package has its bytecode cached.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, "-c", program]
        imports = sorted(float(subprocess.check_output(command, env=environment)) for _ in range(timing.FULL.rounds))
    return {
        "calls": rows,
        "handed_back": hand_back_times(data.DEVICE),
        "operators": operators.times(data.DEVICE),
        "import_ms": round(1000 * imports[len(imports) // 2], 1),
    }
