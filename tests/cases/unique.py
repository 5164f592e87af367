"""unique and unique_consecutive."""

import functools

import numpy as np

import baracuda as b

from ..harness import FLOATS, POISON, Case, kind, numbers, random_bits
from .sort import stable_order

ROWS, ALL, SLICES = b.Scope
OUTPUTS = ("values", "inverse", "counts", "first", "counter")  # in the order that the functions return them


def repeating(shape, dtype, kinds=60, seed=0):
    """Draws from a few random elements, and in a floating type from the zeros and NaN too if `kinds` is above 3."""
    choices = random_bits((kinds,), dtype, seed).copy()
    if choices.dtype in FLOATS and kinds > 3:
        choices[:3] = 0.0, -0.0, np.nan
    return np.asarray(np.random.default_rng(seed).choice(choices, shape), dtype)


def slice_order(items):
    """The stable lexicographic order of the rows of a matrix, in which nothing after a NaN counts."""
    keys = numbers(items)
    keys = np.where(np.logical_or.accumulate(keys != keys, 1), np.nan, keys) if items.dtype in FLOATS else keys
    return np.lexsort(keys.T[::-1]) if keys.shape[1] else np.arange(len(keys))


def runs_of(items, capacity, index, fill, sort):
    """The results for one row, whose elements lie along the first axis of `items`."""
    flat = items.reshape(len(items), np.prod(items.shape[1:], dtype=int))
    order = slice_order(flat) if sort else np.arange(len(flat))
    keys = numbers(flat[order])
    heads = np.concatenate([np.ones(min(len(keys), 1), bool), (keys[1:] != keys[:-1]).any(1)])
    starts, inverse = np.flatnonzero(heads), np.empty(len(flat), index)
    inverse[order] = np.cumsum(heads) - 1

    def padded(y, dtype, value):
        full = np.empty((capacity, *y.shape[1:]), dtype)
        full.view(np.uint8)[...] = POISON
        if fill is not None:
            full[...] = value
        full[: len(y)] = y[:capacity]
        return full

    return {
        "values": padded(items[order[starts]], items.dtype, fill),
        "inverse": inverse,
        "counts": padded(np.diff(starts, append=len(flat)), index, 0),
        "first": padded(order[starts], index, -1),
        "counter": np.array(len(starts), index),
    }


def _results(x, capacity, axis, scope, *options):
    if scope is ALL:
        results = runs_of(x.ravel(), capacity, *options)
        return results | {"inverse": results["inverse"].reshape(x.shape)}
    if scope is SLICES:
        results = runs_of(np.moveaxis(x, axis, 0), capacity, *options)
        return results | {"values": np.moveaxis(results["values"], 0, axis)}
    rows = np.moveaxis(x, axis, -1)
    like = runs_of(np.zeros(rows.shape[-1], x.dtype), capacity, *options)
    results = {name: np.empty(rows.shape[:-1] + y.shape, y.dtype) for name, y in like.items()}
    for i in np.ndindex(rows.shape[:-1]):
        for name, y in runs_of(rows[i], capacity, *options).items():
            results[name][(*i, ...)] = y
    return {name: y if name == "counter" else np.moveaxis(y, -1, axis) for name, y in results.items()}


def _one_zero_and_one_nan(results):
    values = results[0].copy()
    values[numbers(values) == 0], values[np.isnan(numbers(values))] = 0, np.nan
    return [values, *results[1:]]


def runs_case(x, capacity, axis=-1, scope=ROWS, index=np.int32, fill=None, outputs=OUTPUTS, sort=False, scratch=False):
    """unique_consecutive, or with `sort` unique, whose `scratch` asks for the sort's results too."""
    results = _results(x, capacity, axis, scope, index, fill, sort)
    results = {name: results[name] for name in OUTPUTS if name in outputs}
    if scratch:
        whole, along = (x.ravel(), 0) if scope is ALL else (x, axis)
        order = stable_order(whole, along, False)
        results["sorted_scratch"] = np.take_along_axis(whole, order, along).reshape(x.shape)
        results["sorted_idx_scratch"] = order.astype(index).reshape(x.shape)
    op, unused = ("Unique", ()) if sort else ("UniqueConsecutive", (True,))
    plan, descriptor, args = (getattr(b, op + part) for part in ("Plan", "Descriptor", "Args"))
    nothing = dict.fromkeys(OUTPUTS + ("sorted_scratch", "sorted_idx_scratch") * sort)
    open_bits = sort and x.dtype in FLOATS and "values" in results and set(results) <= {"values", "counts", "counter"}
    arrange = _one_zero_and_one_nan if open_bits else list

    def function(x):
        names = "return_inverse", "return_counts", "return_index", "return_total"
        flags = {flag: name in outputs for flag, name in zip(names, OUTPUTS[1:], strict=True)}
        named = {"dim": axis if scope is SLICES else None, "size": capacity, "fill_value": fill, "index_dtype": index}
        returned = (b.unique if sort else b.unique_consecutive)(x, **flags, **named)
        return returned if any(flags.values()) else (returned,)

    fields = capacity, *unused, kind(x), kind(np.empty(0, index))
    return Case(
        plan,
        descriptor.along(x.shape, axis, *fields, scope=scope, fill_value=fill),
        lambda x, *arrays: args(input=x, **nothing | dict(zip(results, arrays, strict=True))),
        [x],
        arrange(list(results.values())),
        None if scope is ROWS or fill is None or scratch or "values" not in outputs else function,
        arrange,
    )


unique_case = functools.partial(runs_case, sort=True)
