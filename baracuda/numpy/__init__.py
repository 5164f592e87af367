"""baracuda's ops with the names, arguments, dtypes and results of NumPy and the array API, on any kind of array.

>>> import baracuda.numpy as bnp
>>> bnp.percentile([[1, 2, 3], [4, 6, 8]], 75, axis=1).tolist()
[2.5, 7.0]
"""

# fmt: off
# ruff: noqa: F401, I001
from typing import TYPE_CHECKING, Any

from ._elementwise import (
    OF_ONE_ARRAY, UNIVERSAL, angle, around, clip, isclose, nan_to_num, round, where,
)
from ._layout import (
    append, arange, asarray, ascontiguousarray, astype, column_stack, concat, concatenate, copy, diag, diagflat, dstack,
    empty, empty_like, eye, flip, fliplr, flipud, full, full_like, hstack, identity, linspace, meshgrid, moveaxis, ones,
    ones_like, pad, permute_dims, ravel, repeat, reshape, roll, rot90, stack, swapaxes, tile, transpose, tril, triu,
    vstack, zeros, zeros_like,
)
from ._sets import (
    bincount, digitize, histogram, histogram2d, histogram_bin_edges, histogramdd, intersect1d, isin, searchsorted,
    setdiff1d, setxor1d, union1d, unique, unique_all, unique_counts, unique_inverse, unique_values,
)
from ._sorting import (
    argpartition, argsort, lexsort, median, nanmedian, nanpercentile, nanquantile, partition, percentile, quantile,
    sort,
)

globals().update(UNIVERSAL | OF_ONE_ARRAY)
__all__ = sorted(name for name, x in globals().items() if getattr(x, "__module__", "").startswith(__name__))

if TYPE_CHECKING:
    def __getattr__(name: str) -> Any: ...
