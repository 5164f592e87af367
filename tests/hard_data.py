"""Rows that send the kernels down their rarer paths."""

import numpy as np

from .harness import FLOATS


def distributions(row_len, dtype):
    """Return one row of each kind that defeats a simple guess at how the values are spread."""
    rng = np.random.default_rng(row_len)
    normal, coin = rng.standard_normal(row_len) * 30, rng.random(row_len) < 0.5
    rows = [normal, np.sort(normal), -np.sort(normal), normal * 0, coin, (normal / 10).round()]
    rows += [np.arange(row_len) % 64, np.where(np.arange(row_len) == row_len // 3, 120, coin)]
    if dtype in FLOATS:
        logits = np.exp(normal / 8)
        rows += [rng.standard_cauchy(row_len) ** 3, logits / logits.sum(), np.maximum(normal, 0)]
        rows += [np.where(coin, special, normal) for special in (-np.inf, np.nan)]
        rows.append(np.where(np.arange(row_len) == 0, -1e4, 1 + normal * 1e-6))
    with np.errstate(over="ignore", invalid="ignore"):
        return np.array(rows).astype(dtype)


def sampled_columns(row_len, samples):
    """Return the columns that native/sort/sampler.cuh chooses with the seed 0."""
    i = np.arange(samples, dtype=np.uint64)
    step = (row_len << 32) // samples
    mixed = (i + 1) * 0x9E3779B1 % 2**32
    mixed = (mixed ^ mixed >> 15) * 0x85EBCA77 % 2**32
    return (i * step >> 32) + (mixed * (step >> 32) >> 32)


def misleading(row_len, dtype, sample_counts, run=1):
    """Return rows whose samples, at those counts and in runs of `run`, are all high, all low, or at both extremes."""
    starts = np.concatenate([sampled_columns(row_len // run, count // run) for count in sample_counts])
    columns = (starts.astype(int)[:, None] * run + np.arange(run)).ravel()
    rng = np.random.default_rng(row_len)
    rows = np.tile(rng.uniform(-50, 50, row_len), (3, 1))
    far = rng.uniform(60, 120, len(columns))
    rows[:, columns] = far, -far, far * rng.choice([-1, 1], len(columns))
    return rows.astype(dtype)


def shared_prefixes(row_len, dtype):
    """Return rows whose keys share prefixes, which gives the network more passes and crowds a block's bins."""
    rng = np.random.default_rng(row_len)
    bits = 8 * dtype.itemsize
    unsigned = np.dtype(f"u{dtype.itemsize}")
    ramp = np.arange(row_len, dtype=unsigned)

    def draw(width, shift=0):
        return rng.integers(0, 2**width, row_len, unsigned) << unsigned.type(shift)

    rows = [ramp, ramp[::-1], ramp * 0, ~(ramp * 0), draw(1), draw(1, bits - 1), draw(20), draw(bits)]
    rows += [draw(3, bits - 4) | draw(low) for low in (1, 4, 9, bits // 2)]  # clusters
    rows.append(sum(draw(1, shift) for shift in range(0, bits, 11)))  # clusters within clusters
    rows.append(sum(draw(1, shift) for shift in range(bits - 1, 0, -7)))
    rows += [(ramp // run << unsigned.type(bits - 11)) | (run - 1 - ramp % run) for run in (2, 3, 5, 8)]  # short runs
    for outlier in (2 ** (bits - 1) - 1, 2 ** (bits - 1), 2**bits - 1):
        rows += [np.where(ramp == row_len // 2, unsigned.type(outlier), low) for low in (ramp[::-1], draw(6))]
    rows = np.array(rows, unsigned)
    return np.concatenate([rows, rng.permuted(rows, axis=1)]).view(dtype)
