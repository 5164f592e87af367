"""Checks and times one case. This runs in a worker process, so that a hung kernel costs only its own case."""

import ctypes
import functools
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import torch

import baracuda

from . import data, timing
from .cases import Case
from .checks import Check
from .ops import OPS, Op, Run, cupy, jax, jnp

ROTATED_BYTES = 200e6  # four times an H100's L2

Operands = tuple[Any, ...]
Prepare = Callable[[Operands], Callable[[], Any]]


def through_plan(op: Op, operands: Operands) -> dict[str, Callable[[], Any]]:
    """Return our call through a plan, and through the C symbol with its arguments ready. Each gives its outputs."""
    x = operands[0]
    plan, args, outputs = op.plan(*operands)
    for y in outputs:  # New memory may still hold another contender's results.
        y.view(-1).view(torch.uint8).fill_(0xA5)
    scratch = x.new_empty(plan.preferred_workspace_size(args), dtype=torch.uint8)
    workspace = baracuda.Workspace(scratch)
    checked = plan._check(args)
    symbol = functools.partial(checked.launch.run, *checked.operands.addresses, scratch.data_ptr(), scratch.numel())
    stream, device = torch._C._cuda_getCurrentRawStream, x.get_device()
    return {
        "c": lambda keep=(scratch, checked): symbol(stream(device)) or outputs,  # type: ignore[misc]
        "plan": lambda: plan.run(None, workspace, args) or outputs,
    }


def through_cub(library: Any, case: Case, by_size: bool, operands: Operands) -> Callable[[], Any]:
    (x,) = operands
    row_len = x.shape[-1]
    columns = torch.arange(row_len, dtype=torch.int32, device=x.device).expand(x.shape).contiguous()
    starts = torch.arange(0, x.numel() + 1, row_len, dtype=torch.int32, device=x.device)
    arrays = x, torch.empty_like(x), columns, torch.empty_like(columns), starts
    size = ctypes.c_size_t()

    def run(scratch: Any) -> Any:
        pointers = [ctypes.c_void_p(None if a is None else a.data_ptr()) for a in (*arrays, scratch)]
        stream = ctypes.c_void_p(torch.cuda.current_stream().cuda_stream)
        problem = case.dtype.encode(), by_size, x.numel() // row_len, row_len
        if error := library.cub_sort(*problem, *pointers, ctypes.byref(size), stream):
            raise RuntimeError(f"CUB gave {error}")
        return arrays[1], arrays[3]

    run(None)
    return functools.partial(run, x.new_empty(size.value, dtype=torch.uint8))


def _on(function: Run, convert: Run = lambda *operands: operands) -> Prepare:
    return lambda operands: functools.partial(function, *convert(*operands))


def _exported(from_dlpack: Run) -> Run:
    return lambda *operands: [from_dlpack(x) if isinstance(x, torch.Tensor) else x for x in operands]


class Trial:
    """A case's sets of operands, and the reference for the first of them."""

    def __init__(self, case: Case, logits: str | None, effort: timing.Effort) -> None:
        self.case, self.effort = case, effort
        self.op = op = OPS[case.op](**case.options)
        torch.manual_seed(0)
        first = data.make_input(case, logits)
        more = min(max(int(ROTATED_BYTES // first.nbytes), 1), effort.max_sets - 1)
        self.sets = [op.operands(x) for x in (first, *(data.make_input(case, logits) for _ in range(more)))]
        self.reference = op.reference(*self.sets[0]) if op.reference else op.torch(*op.torch_operands(*self.sets[0]))

    def time(self, prepare: Prepare, check: Check, method: Callable[[timing.Calls, timing.Effort], float]) -> float:
        calls = [prepare(operands) for operands in self.sets]
        check(calls[0](), self.reference)
        return round(method(calls, self.effort), 2)

    def ours(self, path: str) -> float | None:
        """Time "c", "plan" or "function", if the op has it."""
        op = self.op
        if path == "function":
            return self.time(_on(op.function), op.check, timing.in_graph) if op.function else None
        return self.time(lambda x: through_plan(op, x)[path], op.check, timing.in_graph)

    def peer(self, name: str) -> float:
        op = self.op
        if name == "torch":
            return self.time(_on(op.torch, op.torch_operands), op.check_peer, timing.in_graph)
        if name == "torch.compile":
            torch.compiler.reset()
            compiled = torch.compile(op.torch, dynamic=False)
            return self.time(_on(compiled, op.torch_operands), op.check_peer, timing.in_graph)
        if name == "cupy":
            try:
                return self.time(_on(op.cupy, _exported(cupy.from_dlpack)), op.check_peer, timing.kernels_only)
            finally:
                cupy.get_default_memory_pool().free_all_blocks()
        jax.config.update("jax_enable_x64", True)
        constants = [i for i, x in enumerate(self.sets[0]) if not isinstance(x, torch.Tensor)]
        jitted = jax.jit(op.jax, static_argnums=constants)
        prepare = _on(lambda *operands: jax.block_until_ready(jitted(*operands)), _exported(jnp.from_dlpack))
        return self.time(prepare, op.check_peer, timing.kernels_only)

    def cub(self, path: str) -> float:
        through = functools.partial(through_cub, ctypes.CDLL(path), self.case)
        radix = self.time(functools.partial(through, False), self.op.check_peer, timing.in_graph)
        if self.case.shape[-1] > 2**16:  # The other sort gives each long row to one block.
            return radix
        return min(radix, self.time(functools.partial(through, True), self.op.check_peer, timing.kernels_only))

    def bytes(self) -> int:
        """Return the fewest bytes that the op must move."""
        operands = self.sets[0]
        return sum(x.nbytes for x in (*operands, *self.op.plan(*operands)[2]) if isinstance(x, torch.Tensor))

    def row(self, text: str, paths: list[str], peers: list[str], cub: str | None) -> dict[str, Any]:
        ours = {path: time for path in paths if (time := self.ours(path))}
        row: dict[str, Any] = {"case": text, "bytes": self.bytes(), "ours": ours, "peers": {}, "peers_failed": {}}
        for name in peers:
            try:
                if name != "cub":
                    row["peers"][name] = self.peer(name)
                elif cub and self.op.has_cub:
                    row["peers"][name] = self.cub(cub)
            except Exception as error:  # A peer may lack the dtype, or disagree with the reference.
                row["peers_failed"][name] = f"{type(error).__name__}: {error}"[:200]
        return row


def measure(text: str, logits: str | None, peers: list[str], cub: str | None) -> dict[str, Any]:
    return Trial(Case.parse(text), logits, timing.FULL).row(text, ["c", "plan", "function"], peers, cub)


def measure_point(text: str, logits: str | None) -> dict[str, Any]:
    """Time a point of the sweep: the plan and PyTorch, briefly."""
    return Trial(Case.parse(text), logits, timing.QUICK).row(text, ["plan"], ["torch"], None)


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
    calls = {
        "sort": (OPS["sort"](), lambda: baracuda.sort(x), lambda: torch.sort(x)),
        "topk": (OPS["topk"](4), lambda: baracuda.topk(x, 4), lambda: torch.topk(x, 4)),
        "pad": (OPS["pad"](), lambda: baracuda.pad(x, (1, 1, 1, 1)), lambda: torch.nn.functional.pad(x, (1, 1, 1, 1))),
        "pad, reflect": (
            OPS["pad"]("reflect"),
            lambda: baracuda.pad(x, (1, 1, 1, 1), "reflect"),
            lambda: torch.nn.functional.pad(x, (1, 1, 1, 1), "reflect"),
        ),
        "contiguous": (OPS["permute"]((0, 2, 1)), lambda: baracuda.contiguous(transposed), transposed.contiguous),
    }
    rows = {}
    for name, (op, function, theirs) in calls.items():
        plan, args, _ = op.plan(x)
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
    return {"calls": rows, "import_ms": round(1000 * imports[len(imports) // 2], 1)}
