"""Symbols called by the names that the headers give their parameters, and the typed elementwise ones."""

import re
from typing import NamedTuple

import ml_dtypes
import numpy as np

import baracuda
import baracuda_sys

from ..harness import Placed, call
from .symbols import Out, strides

DTYPES = {"bf16": ml_dtypes.bfloat16, "fp8e4m3": ml_dtypes.float8_e4m3fn, "fp8e5m2": ml_dtypes.float8_e5m2}
DTYPES |= {
    f"{kind}{8 * width}": f"{kind}{width}" for kind in "fiu" for width in (1, 2, 4, 8) if (kind, width) != ("f", 1)
}
DTYPES = {name: np.dtype(dtype) for name, dtype in (DTYPES | {"bool": bool}).items()}


def parameters_in(family):
    """Return the C type of each parameter of each symbol."""
    header = (baracuda_sys.INCLUDE / f"baracuda_kernels/{family}.h").read_text()
    return {
        name: {parameter: kind.strip() for kind, parameter in re.findall(r"([^,]*[\s*])(\w+)", listed)}
        for name, listed in re.findall(r"baracuda_kernels_(\w+)\((.*?)\);", header, re.DOTALL)
    }


PARAMETERS, LAYOUT = parameters_in("elementwise"), parameters_in("layout")


def call_by_name(device, symbol, given):
    """Pass what `given` has of the symbol's parameters. The rest are null, or 0."""
    wanted = PARAMETERS.get(symbol) or LAYOUT[symbol]
    return call(device, symbol, *(given.get(name, None if "*" in kind else 0) for name, kind in wanted.items()))


class Typed(NamedTuple):
    name: str
    op: str
    dtype: str
    strided: str

    @property
    def parameters(self):
        return PARAMETERS[f"{self.name}_run"]

    def named(self, *kinds):
        """Return the parameters of these C types, less those of the context."""
        return [name for name, kind in list(self.parameters.items())[:-3] if " ".join(kind.split()) in kinds]

    def call(self, device, suffix, given):
        return call_by_name(device, f"{self.name}_{suffix}", given)

    def run(self, device, **given):
        """Run on arrays and Outs, and return the latter. An output that names an input is written over it.

        The count, the shape and the strides are by default those of the arrays.
        """
        placed, shared = {}, {name: x for name, x in given.items() if isinstance(x, str)}
        for name, x in given.items():
            if isinstance(x, Out):
                placed[name] = Placed(x.like, device, output=True)
            elif isinstance(x, np.ndarray):
                placed[name] = Placed(x, device)
        first = given[next(iter(placed))]
        sizes = {"numel": first.size, "rank": first.ndim, "shape": first.shape}
        sizes |= {f"stride_{name}": strides(given[shared.get(name, name)]) for name in [*placed, *shared]}
        placed |= {name: placed[over] for name, over in shared.items()}
        baracuda.current_stream(device).synchronize()
        assert self.call(device, "can_implement", sizes | given | dict.fromkeys(placed)) == 0
        assert self.call(device, "run", sizes | given | placed) == 0
        written = [name for name in self.named("void *") if name in placed]
        for x in set(placed.values()).difference(map(placed.get, written)):
            x.assert_untouched()
        return [placed[name].read() for name in written]


TYPED = {
    found[1]: Typed(*found.groups(""))
    for name in PARAMETERS
    if (found := re.fullmatch(rf"((\w+)_({'|'.join(DTYPES)}|s4|u4)(_strided)?)_run", name))
}
