"""The host time that `torch.ops.baracuda` adds to a function: `python -m benchmarks.operators [cpu|cuda]`."""

import functools
import sys
from typing import Any

import torch

import baracuda
from baracuda.torch.calls import OPERATORS
from baracuda.torch.operators import register

from . import timing
from .report import operator_table


def times(device: str) -> dict[str, dict[str, float]]:
    """An empty operator has the same schema and the same kernels around one that returns a result made earlier."""
    x, other = torch.randn(2, 2, 4, 16, device=device)
    calls: dict[str, tuple[Any, ...]] = {
        "add": (other,),
        "gelu": (),
        "sort": (),
        "topk": (4,),
        "pad": ([1, 1, 1, 1],),
        "flip": ([2],),
        "cat": (1,),
    }
    library, leaf, rows = torch.library.Library("baracuda_empty", "DEF"), x.clone().requires_grad_(), {}
    for name, rest in calls.items():
        function, operator = getattr(baracuda, name), OPERATORS[name]
        first, with_grad = ([y, other] if name == "cat" else y for y in (x, leaf))
        (op, parameters), result = operator.overloads[0], function(first, *rest)
        empty = register(library, name, "default", operator.row, parameters, lambda *args, result=result: result)
        contenders = {"function": function, "empty": empty, "operator": op}
        timed = {key: functools.partial(call, first, *rest) for key, call in contenders.items()}
        rows[name] = timing.on_host(timed | {"grad": functools.partial(function, with_grad, *rest)})
    library._destroy()
    return rows


if __name__ == "__main__":
    print(operator_table(times(sys.argv[1] if sys.argv[1:] else "cuda" if torch.cuda.is_available() else "cpu")))
