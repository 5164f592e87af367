"""Each op's reference, in NumPy, and how to ask baracuda for the same. There is a module for each family."""

import numpy as np

from ..harness import random_bits
from .count import bincount_case, histc_case, histogram_case, histogramdd_case, naturals
from .elementwise import cast_case, less_case, mask_case, mul_case, where_case
from .layout import LAYOUT_SAMPLES, PAD_MODES, contiguize_case, pad_case, padded
from .search import ascending, isin_case, searchsorted_case
from .sort import (
    argsort_case,
    backward_case,
    extremes,
    kthvalue_case,
    median_case,
    moderate,
    quantile_case,
    sort_case,
    sort_values_case,
    stable_order,
    topk_case,
)
from .spread import interleave_case, small_counts
from .unique import ALL, SLICES, repeating, runs_case, unique_case

__all__ = [
    "BATCH_SAMPLES",
    "PAD_MODES",
    "SAMPLES",
    "argsort_case",
    "backward_case",
    "bincount_case",
    "contiguize_case",
    "extremes",
    "histc_case",
    "histogram_case",
    "histogramdd_case",
    "isin_case",
    "kthvalue_case",
    "median_case",
    "moderate",
    "pad_case",
    "padded",
    "quantile_case",
    "runs_case",
    "searchsorted_case",
    "sort_case",
    "stable_order",
    "topk_case",
    "unique_case",
]

# Cases for the tests that every op shares, given a dtype. Their sizes are odd, so that a 32-bit offset that
# wraps does not land on an identical copy.
# Their functions also take inputs with one more axis in front, as a batch.
BATCH_SAMPLES = {
    "sort": lambda dtype: sort_case(random_bits((7, 33), dtype)),
    "sort-outer-axis": lambda dtype: sort_case(random_bits((9, 5), dtype), 0, True, np.int64),
    "sort-long": lambda dtype: sort_case(random_bits((3, 1501), dtype)),
    "argsort": lambda dtype: argsort_case(random_bits((5, 301), dtype), descending=True),
    "sort-values": lambda dtype: sort_values_case(random_bits((5, 129), dtype), descending=True),
    "topk": lambda dtype: topk_case(random_bits((7, 65), dtype), 5),
    "topk-outer-axis": lambda dtype: topk_case(random_bits((33, 5), dtype), 3, 0, False, np.int64),
    "topk-long": lambda dtype: topk_case(random_bits((3, 9001), dtype), 51),
    "topk-lengths": lambda dtype: topk_case(random_bits((3, 1501), dtype), 9, lengths=np.array([1400, 4, 0])),
    "kthvalue": lambda dtype: kthvalue_case(random_bits((7, 65), dtype), 20),
    "kthvalue-long": lambda dtype: kthvalue_case(random_bits((3, 9001), dtype), 4000),
    "median": lambda dtype: median_case(random_bits((7, 65), dtype)),
    "nanmedian-long": lambda dtype: median_case(random_bits((3, 9001), dtype), skip_nan=True),
    "quantile": lambda dtype: quantile_case(moderate((7, 65), dtype, 0.01), 0.3),
    "nanquantile-long": lambda dtype: quantile_case(moderate((3, 9001), dtype, 0.1), 0.77, skip_nan=True),
    "contiguize": lambda dtype: contiguize_case(random_bits((131, 75), dtype).T),
    "contiguize-gapped": lambda dtype: contiguize_case(random_bits((5, 4099), dtype)[:, ::2]),
    "pad-constant": lambda dtype: pad_case(random_bits((5, 1301), dtype), (1, 3), (1, 1), "constant", 1),
    "pad-reflect": lambda dtype: pad_case(random_bits((45, 67), dtype), (2, 3), (2, 1), "reflect"),
    **LAYOUT_SAMPLES,
    "repeat-interleave": lambda dtype: interleave_case(random_bits((7, 33), dtype), 3, -2),
    "histogram": lambda dtype: histogram_case(moderate((3, 301), dtype, 0.1), 7, (-90, 50), axis=-1, with_edges=False),
    "histogram-weights": lambda dtype: histogram_case(
        moderate((301, 3), dtype), 9, (0, 3), moderate((301, 3), dtype, seed=1), axis=0, with_edges=False
    ),
    "histc": lambda dtype: histc_case(random_bits((3, 1501), dtype), 33, -3, 100, axis=-1),
    "bincount": lambda dtype: bincount_case(naturals((3, 1501), dtype), 37, axis=-1),
    "bincount-weights": lambda dtype: bincount_case(naturals((301, 3), "u1"), 9, moderate((301, 3), dtype), axis=0),
    "searchsorted": lambda dtype: searchsorted_case(ascending((3, 33), dtype), random_bits((3, 301), dtype)),
    "searchsorted-sorter": lambda dtype: searchsorted_case(
        random_bits((3, 65), dtype), random_bits((3, 301), dtype), right=True, sorter=np.int64
    ),
    "isin": lambda dtype: isin_case(random_bits((5, 301), dtype), random_bits((5, 301), dtype)[1, :9].copy()),
    "mul-broadcast": mul_case,
    "lt-transposed": less_case,
    "where": where_case,
    "cast-gapped": cast_case,
    "logical-number": mask_case,
}

SAMPLES = BATCH_SAMPLES | {
    "repeat-interleave-counts": lambda dtype: interleave_case(random_bits((7, 33), dtype).T, small_counts(33), 0),
    "histogram-of-all": lambda dtype: histogram_case(moderate((5, 301), dtype), 7),
    "histogram-edges": lambda dtype: histogram_case(random_bits((5, 301), dtype), np.array([-7, 0, 0.3, 1, 1, 99])),
    "histogramdd": lambda dtype: histogramdd_case(moderate((301, 3), dtype), [3, np.array([-50, 0, 1, 70]), 4]),
    "bucketize": lambda dtype: searchsorted_case(ascending((301,), dtype), random_bits((7, 33), dtype), index=np.int64),
    "unique": lambda dtype: unique_case(repeating((7, 33), dtype), 50, scope=ALL, fill=1),
    "unique-long": lambda dtype: unique_case(repeating((9001,), dtype), 70, scope=ALL, fill=0),
    "unique-slices": lambda dtype: unique_case(repeating((2, 301), dtype, 3), 11, scope=SLICES, fill=1),
    "unique-consecutive": lambda dtype: runs_case(repeating((9001,), dtype, 3), 7001, scope=ALL, fill=1),
    "unique-consecutive-slices": lambda dtype: runs_case(repeating((301, 2), dtype, 2), 299, 0, SLICES, fill=0),
}
