"""searchsorted and isin."""

import numpy as np

import baracuda as b

from ..harness import Case, kind, numbers, random_bits
from .sort import stable_order


def ascending(shape, dtype, seed=1):
    """Rows of random bits, sorted."""
    x = random_bits(shape, dtype, seed)
    return np.take_along_axis(x, stable_order(x, -1, False), -1)


def searchsorted_case(table, values, right=False, index=np.int32, sorter=None):
    """With `sorter`, an index dtype, the table may be in any order. The two dtypes must promote as in NumPy."""
    order = stable_order(table, -1, False)
    rows, y = numbers(np.take_along_axis(table, order, -1) if sorter else table), np.empty(values.shape, index)
    for i in np.ndindex(table.shape[:-1]):
        y[(*i, ...)] = np.searchsorted(rows[i], numbers(values)[(*i, ...)], "right" if right else "left")
    sorters = [order.astype(sorter)] if sorter else []
    descriptor = b.SearchsortedDescriptor(
        values.size,
        table.shape[-1],
        right,
        kind(table),
        kind(y),
        shape=values.shape,
        batch_shape=table.shape[:-1],
        values_element=kind(values),
        sorter_element=kind(sorters[0]) if sorter else None,
    )
    return Case(
        b.SearchsortedPlan,
        descriptor,
        lambda table, values, *rest: b.SearchsortedArgs(table, values, *rest[::-1]),
        [table, values, *sorters],
        [y],
        lambda table, values, sorter=None: (
            b.searchsorted(table, values, right=right, out_int32=y.itemsize == 4, sorter=sorter),
        ),
    )


def isin_case(x, test, invert=False):
    members = set(numbers(test).ravel().tolist())  # Python compares numbers exactly, and these NaNs with nothing.
    y = np.array([(v in members) != invert for v in numbers(x).ravel().tolist()], bool).reshape(x.shape)
    descriptor = b.IsinDescriptor(x.shape, test.shape, invert, kind(x), kind(test))
    return Case(b.IsinPlan, descriptor, b.IsinArgs, [x, test], [y], lambda x, test: (b.isin(x, test, invert=invert),))
