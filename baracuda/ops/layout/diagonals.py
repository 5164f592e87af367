"""The functions of a matrix's diagonals and triangles."""

import functools
from typing import Any

from ...arrays.layout import distinct_axes, extent, integer
from ...arrays.views import Shape, View
from ...enums import ElementKind
from ...errors import InvalidProblem
from .create import output
from .staging import run
from .steps import Steps, define
from .triangle_plans import TrilDescriptor, TrilPlan, TriuDescriptor, TriuPlan


def _triangle(plan: Any, descriptor: Any, steps: Steps, diagonal: int) -> None:
    x, op = steps.input(2), steps.op
    rank, element = len(x.shape), x.layout.element
    views = [x, steps.result(x.shape)]
    steps.add(views, [rank - 2, rank - 1], lambda shapes, _: plan(descriptor(shapes[0], diagonal, element), op=op))


_TRIU = define("triu", functools.partial(_triangle, TriuPlan, TriuDescriptor), in_place=True)
_TRIL = define("tril", functools.partial(_triangle, TrilPlan, TrilDescriptor), in_place=True)


def triu(input: Any, diagonal: int = 0, *, out: Any = None, stream: Any = None) -> Any:
    """Zero what is below a diagonal of the last two axes. A positive one is above the main one. `out` may be `input`.

    >>> import numpy as np
    >>> triu(np.ones((2, 3), int), 1).tolist()
    [[0, 1, 1], [0, 0, 1]]
    """
    return run(_TRIU, (input, out), (integer(diagonal, "triu: diagonal"),), stream)


def tril(input: Any, diagonal: int = 0, *, out: Any = None, stream: Any = None) -> Any:
    """Zero what is above a diagonal of the last two axes. The rest is as in `triu`."""
    return run(_TRIL, (input, out), (integer(diagonal, "tril: diagonal"),), stream)


def _eye(steps: Steps, shape: Shape, element: ElementKind | None) -> None:
    assert steps.outs[0]
    y = steps.result(shape, element or steps.outs[0].element)
    steps.fill(y, 0)
    steps.fill(y.diagonal(0, 0, 1), 1)


_EYE = define("eye", _eye, [])


def eye(
    n: int, m: int | None = None, *, dtype: Any = None, device: Any = None, out: Any = None, stream: Any = None
) -> Any:
    """Return the identity matrix of `n` rows and `m` or `n` columns: a Tensor of float32 on the GPU, by default."""
    shape = extent(n, "eye: n"), extent(n if m is None else m, "eye: m")
    out, element = output("eye", shape, dtype, ElementKind.F32, device, out, stream)
    return run(_EYE, (out,), (shape, element), stream)


def _new_diagonal(steps: Steps, shape: Shape, offset: int, dims: tuple[int, int] = (-2, -1)) -> View:
    """Make the result matrices of zeros, and return their diagonal, which has this shape."""
    axes = distinct_axes(dims, len(shape) + 1, f"{steps.op}: (dim1, dim2)")
    whole = list(shape[:-1])
    for axis in sorted(axes):
        whole.insert(axis, shape[-1] + abs(offset))
    y = steps.result(whole)
    steps.fill(y, 0)
    return y.diagonal(offset, *axes)


def _diag(steps: Steps, offset: int) -> None:
    (x,) = steps.inputs
    if len(x.shape) not in (1, 2):
        raise InvalidProblem(f"diag: input has the shape {x.shape}, and must be a vector or a matrix.")
    if len(x.shape) == 1:
        steps.copy(x, _new_diagonal(steps, x.shape, offset))
    else:
        steps.copy(x := x.diagonal(offset, 0, 1), steps.result(x.shape))


def _diag_embed(steps: Steps, offset: int, dims: tuple[int, int]) -> None:
    x = steps.input(1)
    steps.copy(x, _new_diagonal(steps, x.shape, offset, dims))


def _diagflat(steps: Steps, offset: int) -> None:
    (x,) = steps.inputs
    steps.copy(x, _new_diagonal(steps, (x.layout.numel,), offset).split(0, x.shape))


_DIAG, _DIAG_EMBED, _DIAGFLAT = define("diag", _diag), define("diag_embed", _diag_embed), define("diagflat", _diagflat)


def diag(input: Any, diagonal: int = 0, *, out: Any = None, stream: Any = None) -> Any:
    """Return the matrix with a vector on one of its diagonals, or a copy of that diagonal of a matrix.

    >>> import numpy as np
    >>> y = diag(np.array([4, 5]), 1)
    >>> y.tolist(), diag(y, 1).tolist()
    ([[0, 4, 0], [0, 0, 5], [0, 0, 0]], [4, 5])
    """
    return run(_DIAG, (input, out), (integer(diagonal, "diag: diagonal"),), stream)


def diag_embed(
    input: Any, offset: int = 0, dim1: int = -2, dim2: int = -1, *, out: Any = None, stream: Any = None
) -> Any:
    """Return matrices in the axes `dim1` and `dim2`, each with a row of the last axis of `input` on a diagonal."""
    dims = integer(dim1, "diag_embed: dim1"), integer(dim2, "diag_embed: dim2")
    return run(_DIAG_EMBED, (input, out), (integer(offset, "diag_embed: offset"), dims), stream)


def diagflat(input: Any, offset: int = 0, *, out: Any = None, stream: Any = None) -> Any:
    """Return the matrix with the flattened input on one of its diagonals."""
    return run(_DIAGFLAT, (input, out), (integer(offset, "diagflat: offset"),), stream)
