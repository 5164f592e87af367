"""sort, argsort and msort."""

from typing import Any, NamedTuple

from ...arrays.layout import Layout, axis_of, integer
from ...call import Function, Problem, call
from ...dtypes import element_of
from ...enums import ElementKind
from ...errors import InvalidProblem
from .plans import SortDescriptor, SortPlan


class Sorted(NamedTuple):
    values: Any
    indices: Any


def _prepare(op: str, layouts: list[Any], dim: int, descending: bool, index_element: ElementKind | None) -> Problem:
    x, _, out_indices = layouts
    axis = axis_of(dim, len(x.shape), f"{op}: dim")
    index = index_element or (out_indices.element if out_indices else ElementKind.I64)

    def plan(folded: Layout, axes: list[int]) -> SortPlan:
        along = axes.index(axis) if axes else 0
        return SortPlan(SortDescriptor.along(folded.shape, along, descending, x.element, index), op=op)

    results = [None if op == "argsort" else (x.shape, x.element), None if op == "msort" else (x.shape, index)]
    return Problem(results, [axis], plan)


_SORT = Function("sort", ("input", "out[0]", "out[1]"), _prepare)
_ARGSORT = Function("argsort", ("input", "", "out"), _prepare)
_MSORT = Function("msort", ("input", "out", ""), _prepare)


def _options(op: str, dim: Any, descending: Any, index_dtype: Any) -> tuple[Any, ...]:
    return (
        dim if dim.__class__ is int else integer(dim, f"{op}: dim"),
        bool(descending),
        None if index_dtype is None else element_of(index_dtype, f"{op}: the index"),
    )


def sort(
    input: Any,
    dim: int = -1,
    descending: bool = False,
    stable: bool = True,
    *,
    index_dtype: Any = None,
    out: tuple[Any, Any] | None = None,
    stream: Any = None,
) -> Sorted:
    """Sort along `dim`, and return the values and the indices that they came from.

    The sort is stable in both directions, whatever `stable` says. -0.0 ties with 0.0, and NaN is greater than
    everything. The indices are int64, unless `index_dtype` or the `out` for them is int32.

    >>> import numpy as np
    >>> values, indices = sort(np.array([2.0, np.nan, -1.0, 2.0]))
    >>> values.tolist(), indices.tolist()
    ([-1.0, 2.0, 2.0, nan], [2, 0, 3, 1])
    """
    if out is None:
        out = None, None
    elif not isinstance(out, tuple | list) or len(out) != 2:
        raise InvalidProblem(f"sort: out is a {type(out).__name__}, and must be a pair (values, indices).")
    return Sorted(*call(_SORT, (input, *out), _options("sort", dim, descending, index_dtype), stream))


def argsort(
    input: Any,
    dim: int = -1,
    descending: bool = False,
    stable: bool = True,
    *,
    index_dtype: Any = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Return the indices of `sort` alone.

    >>> import numpy as np
    >>> argsort(np.array([4, 9, 4, 9, 1]), descending=True).tolist()
    [1, 3, 0, 2, 4]
    """
    return call(_ARGSORT, (input, None, out), _options("argsort", dim, descending, index_dtype), stream)[1]


def msort(input: Any, *, out: Any = None, stream: Any = None) -> Any:
    """Return the values of `sort` along the first axis, ascending.

    >>> import numpy as np
    >>> msort(np.array([[3, 1], [2, 5]])).tolist()
    [[2, 1], [3, 5]]
    """
    return call(_MSORT, (input, out, None), (0, False, None), stream)[0]
