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

import cupy
import jax
import torch

import baracuda

from . import timing
from .cases import DTYPES, Case
from .ops import OPS, Op

ROTATED_BYTES = 200e6  # four times an H100's L2
MAX_SETS = 64

jax.config.update("jax_enable_x64", True)


def make_input(case: Case, data: str) -> Any:
    dtype = getattr(torch, DTYPES[case.dtype])
    if data == "normal" and not dtype.is_floating_point:
        return torch.randint(min(torch.iinfo(dtype).max, 2**62), case.shape, device="cuda").to(dtype)
    x = torch.randn(case.shape, device="cuda", dtype=torch.float64 if case.dtype == "f64" else torch.float32)
    if data == "ties":
        x = (3 * x).round()
    elif data == "outlier":  # Close values and a far one, so that most keys share a prefix.
        x = 1 + x * 1e-4
        x[..., 0] = -1e4
    elif data != "normal":
        raise ValueError(f"data is {data!r}. Choose normal, ties or outlier.")
    return x.to(dtype)


def check(results: Any, reference: Any) -> None:
    results, reference = (r if isinstance(r, tuple | list) else [r] for r in (results, reference))
    for got, want in zip(results, reference, strict=True):
        got = got if isinstance(got, torch.Tensor) else torch.from_dlpack(got)
        torch.cuda.synchronize()
        if not torch.equal(got.to(want.dtype).contiguous().view(torch.uint8), want.view(torch.uint8)):
            raise AssertionError("the result differs from PyTorch's")


def through_plan(op: Op, x: Any) -> dict[str, Callable[[], Any]]:
    """Return our call through a plan, and through the C symbol with its arguments ready. Each gives its outputs."""
    plan, args, outputs = op.plan(x)
    scratch = x.new_empty(plan.preferred_workspace_size(args), dtype=torch.uint8)
    workspace = baracuda.Workspace(scratch)
    checked = plan._check(args)
    symbol = functools.partial(checked.launch.run, *checked.operands.addresses, scratch.data_ptr(), scratch.numel())
    stream, device = torch._C._cuda_getCurrentRawStream, x.get_device()
    return {
        "c": lambda keep=(scratch, checked): symbol(stream(device)) or outputs,  # type: ignore[misc]
        "plan": lambda: plan.run(None, workspace, args) or outputs,
    }


def through_cub(library: Any, case: Case, by_size: bool, x: Any) -> Callable[[], Any]:
    row_len = x.shape[-1]
    columns = torch.arange(row_len, dtype=torch.int32, device="cuda").expand(x.shape).contiguous()
    starts = torch.arange(0, x.numel() + 1, row_len, dtype=torch.int32, device="cuda")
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


def measure(text: str, peers: list[str], cub: str | None) -> dict[str, Any]:
    case = Case.parse(text)
    options = dict(case.options)
    data = options.pop("data", "normal")
    op = OPS[case.op](**options)
    torch.manual_seed(0)
    inputs = [make_input(case, data)]
    inputs += [make_input(case, data) for _ in range(min(max(int(ROTATED_BYTES // inputs[0].nbytes), 1), MAX_SETS - 1))]
    reference = op.torch(inputs[0])

    def timed(make: Callable[[Any], Callable[[], Any]], method: Callable[[timing.Calls], float]) -> float:
        calls = [make(x) for x in inputs]
        check(calls[0](), reference)
        return round(method(calls), 2)

    def on(function: Callable[[Any], Any], convert: Callable[[Any], Any] = lambda x: x) -> Callable[[Any], Any]:
        return lambda x: functools.partial(function, convert(x))

    def with_cub() -> float:
        library = ctypes.CDLL(cub)
        radix = timed(functools.partial(through_cub, library, case, False), timing.in_graph)
        if case.shape[-1] > 2**16:  # The other sort gives each long row to one block.
            return radix
        return min(radix, timed(functools.partial(through_cub, library, case, True), timing.kernels_only))

    def jax_call() -> Callable[[Any], Any]:
        jitted = jax.jit(op.jax)
        return lambda x: jax.block_until_ready(jitted(x))

    torch.compiler.reset()
    contenders: dict[str, Callable[[], float]] = {
        "torch": lambda: timed(on(op.torch), timing.in_graph),
        "torch.compile": lambda: timed(on(torch.compile(op.torch, dynamic=False)), timing.in_graph),
        "cupy": lambda: timed(on(op.cupy, cupy.from_dlpack), timing.kernels_only),
        "jax": lambda: timed(on(jax_call(), jax.numpy.from_dlpack), timing.kernels_only),
    } | ({"cub": with_cub} if op.has_cub and cub else {})
    result: dict[str, Any] = {
        "case": text,
        "bytes": inputs[0].nbytes + sum(y.nbytes for y in op.plan(inputs[0])[2]),
        "ours": {
            "c": timed(lambda x: through_plan(op, x)["c"], timing.in_graph),
            "plan": timed(lambda x: through_plan(op, x)["plan"], timing.in_graph),
            "function": timed(on(op.function), timing.in_graph),
        },
        "peers": {},
        "peers_failed": {},
    }
    for name in filter(contenders.__contains__, peers):
        try:
            result["peers"][name] = contenders[name]()
        except Exception as error:  # A peer may lack the dtype, or disagree with PyTorch.
            result["peers_failed"][name] = f"{type(error).__name__}: {error}"[:200]
    cupy.get_default_memory_pool().free_all_blocks()
    return result


def machine() -> dict[str, Any]:
    """Describe the GPU and the peers, and measure the copy speed, counting bytes read and bytes written."""
    pairs = torch.randn(2, 2, 2**28, device="cuda")
    microseconds = timing.in_graph([functools.partial(torch.mul, x, 1, out=y) for x, y in pairs])
    microseconds = min(microseconds, timing.in_graph([functools.partial(y.copy_, x) for x, y in pairs]))
    return {
        "gpu": torch.cuda.get_device_name(),
        "copy_gb_per_s": round(pairs[0].nbytes / microseconds / 1000),
        "versions": {"torch": version("torch"), "cupy": cupy.__version__, "jax": version("jax")},
    }


def host_times() -> dict[str, Any]:
    """Time calls on a small tensor, and what importing baracuda adds to importing NumPy."""
    x = torch.randn(2, 4, 16, device="cuda")
    transposed, stream = x.transpose(1, 2), baracuda.current_stream()
    calls = {
        "sort": (OPS["sort"](), lambda: baracuda.sort(x), lambda: torch.sort(x)),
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
    program = "import numpy, time; t = time.perf_counter(); import baracuda; print(time.perf_counter() - t)"
    with tempfile.TemporaryDirectory() as cache:  # An installed package has its bytecode cached.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, "-c", program]
        imports = sorted(float(subprocess.check_output(command, env=environment)) for _ in range(timing.ROUNDS))
    return {"calls": rows, "import_ms": round(1000 * imports[len(imports) // 2], 1)}
