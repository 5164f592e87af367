"""unique and unique_consecutive."""

import math
from typing import Any

from ...arrays.layout import Layout, extent
from ...arrays.views import resized
from ...call import Function, Problem, Whole, call
from ...dtypes import INTEGRAL, bits_of, element_of, exactly, python_number
from ...enums import ElementKind, Scope
from ...errors import InvalidProblem
from ...transfer import Site
from ..layout.contiguize import ContiguizeDescriptor, ContiguizePlan, call_densely
from ..sort.base import index_element_for, optional_axis, optional_dim, within_rank
from .plans import UniqueConsecutiveDescriptor, UniqueConsecutivePlan, UniqueDescriptor, UniquePlan, result_shapes

_VALUES, _COUNTS, _FIRST, _INVERSE, _TOTAL = range(5)  # among the plan's outputs
_RETURNED = _VALUES, _INVERSE, _COUNTS, _FIRST, _TOTAL


def _prepare(
    op: str,
    layouts: list[Any],
    wanted: tuple[bool, ...],
    dim: int | None,
    size: int | None,
    index_element: ElementKind | None,
    fill_value: float | None,
    _: str,
) -> Whole:
    x = layouts[0]
    axis = optional_axis(op, dim, x.shape)
    scope = Scope.All if axis is None else Scope.Slices
    if size is None:
        size = x.numel if axis is None else math.prod(x.shape[axis : axis + 1])
        if op == "unique" and axis is None and x.element in INTEGRAL:
            size = min(size, 2 ** bits_of(x.element))
    index = index_element_for(index_element, next(filter(None, layouts[2:]), None))
    shapes = result_shapes(x.shape, scope, axis or 0, size)
    results = [(shape, index if i else x.element) if wanted[i] else None for i, shape in enumerate(shapes)]
    rows = within_rank(x.shape, axis)
    named: dict[str, Any] = {"scope": scope, "fill_value": fill_value}
    if op == "unique":
        return Whole(results, UniquePlan(UniqueDescriptor.along(*rows, size, x.element, index, **named), op=op))
    descriptor = UniqueConsecutiveDescriptor.along(*rows, size, wanted[_COUNTS], x.element, index, **named)
    return Whole(results, UniqueConsecutivePlan(descriptor, op=op))


_OPERANDS = ("input", *(f"the out for the {name}" for name in ("values", "counts", "index", "inverse", "total")))
_UNIQUE = Function("unique", (*_OPERANDS, "", ""), _prepare)
_UNIQUE_CONSECUTIVE = Function("unique_consecutive", _OPERANDS, _prepare)


def _prepare_head(op: str, layouts: list[Any], axis: int, count: int) -> Problem:
    head = layouts[0]._replace(shape=resized(layouts[0].shape, axis, count))

    def plan(folded: Layout, axes: list[int]) -> ContiguizePlan:
        return ContiguizePlan(ContiguizeDescriptor(folded.shape, folded.strides, 0, head.element), op=op)

    return Problem([(head.shape, head.element)], [], plan, head)


_HEAD = Function("unique", ("input", "out"), _prepare_head)


def _head(x: Any, axis: int, count: int, stream: Any) -> Any:
    """Return the first `count` along an axis: a view if that is contiguous and wastes at most half, or else a copy."""
    if axis == 0 and 2 * count >= x.shape[0]:
        return x[:count, ...]
    return call(_HEAD, (x, None), (axis, count), stream)[0]


def _placed(op: str, out: Any, returned: list[int], size: int | None) -> dict[int, Any]:
    """Return each `out` array by its place among the plan's outputs."""
    if size is None:
        raise InvalidProblem(f"{op}: out needs size=, without which the results' shapes depend on the data.")
    arrays = out if isinstance(out, tuple | list) else (out,)
    if len(arrays) != len(returned):
        raise InvalidProblem(f"{op}: out has {len(arrays)} array(s), and this call has {len(returned)} result(s).")
    return dict(zip(returned, arrays, strict=True))


def _runs(
    function: Function,
    input: Any,
    flags: tuple[Any, ...],
    dim: Any,
    size: Any,
    fill_value: Any,
    index_dtype: Any,
    out: Any,
    stream: Any,
) -> Any:
    """`flags` says which results follow the values, in the order that they are returned."""
    op = function.name
    returned = [i for i, flag in zip(_RETURNED, (True, *flags), strict=True) if flag]
    dim, fill, site = optional_dim(op, dim), None, None
    index = None if index_dtype is None else element_of(index_dtype, f"{op}: the index")
    if size is None:
        site = Site(op, input, stream)
        site.refuse_capture("the number of results takes a wait for the GPU", "Pass size= to fix their shapes")
    else:
        size, fill = extent(size, f"{op}: size"), python_number(fill_value, f"{op}: fill_value")
    outs = {} if out is None else _placed(op, out, returned, size)
    arrays = (input, *map(outs.get, range(len(function.operands) - 1)))
    wanted = tuple(i in returned or (i == _TOTAL and size is None) for i in range(len(_RETURNED)))
    results = call_densely(function, arrays, (wanted, dim, size, index, *exactly(fill)), stream)
    if site:
        count = site.read(results[_TOTAL])
        for i, axis in (_VALUES, optional_axis(op, dim, site.layout.shape) or 0), (_COUNTS, 0), (_FIRST, 0):
            if wanted[i]:
                results[i] = _head(results[i], axis, count, stream)
    return tuple(results[i] for i in returned) if len(returned) > 1 else results[_VALUES]


def unique(
    input: Any,
    sorted: bool = True,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
    *,
    return_index: bool = False,
    return_total: bool = False,
    size: int | None = None,
    fill_value: float = 0,
    index_dtype: Any = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Return the distinct elements in ascending order, or with `dim` the distinct slices in lexicographic order.

    They are sorted whatever `sorted` says. -0.0 equals 0.0. Each NaN is distinct, and they come last.

    What is asked for follows the values, in this order: the inverse, which has each element's place in the values;
    the counts; the index, where each value first occurs in the flattened input or along `dim`; and the total, the
    number of distinct elements as an array of rank 0.

    Without `size`, this waits for the GPU. With it, the results have that length and nothing waits. Spare slots have
    `fill_value`, the count 0 and the index -1. If there are too few, the highest values are left out, and the total
    and the inverse go beyond `size`. `out`, which needs `size`, has an array for each result.

    >>> import numpy as np
    >>> x = np.array([7, 3, 7, 5, 3, 7])
    >>> [y.tolist() for y in unique(x, return_inverse=True, return_counts=True, return_index=True)]
    [[3, 5, 7], [2, 0, 2, 1, 0, 2], [2, 1, 3], [1, 3, 0]]
    >>> [y.tolist() for y in unique(x, return_total=True, size=5, fill_value=-1)]
    [[3, 5, 7, -1, -1], 3]
    """
    flags = return_inverse, return_counts, return_index, return_total
    return _runs(_UNIQUE, input, flags, dim, size, fill_value, index_dtype, out, stream)


def unique_consecutive(
    input: Any,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
    *,
    return_index: bool = False,
    return_total: bool = False,
    size: int | None = None,
    fill_value: float = 0,
    index_dtype: Any = None,
    out: Any = None,
    stream: Any = None,
) -> Any:
    """Return the first element of each run of equal neighbours, or with `dim` the first of each run of slices.

    The runs are in the order they come, and each NaN is one. The options are those of `unique`.

    >>> import numpy as np
    >>> [y.tolist() for y in unique_consecutive(np.array([7, 7, 3, 3, 3, 7]), return_counts=True)]
    [[7, 3, 7], [2, 3, 1]]
    """
    flags = return_inverse, return_counts, return_index, return_total
    return _runs(_UNIQUE_CONSECUTIVE, input, flags, dim, size, fill_value, index_dtype, out, stream)
