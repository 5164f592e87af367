"""One entry per op: how each contender does the same work. Keyword arguments are a case's options."""

from collections.abc import Callable

from . import elementwise, histogram, joins, layout, search, select, sort, unique
from .op import Op

OPS: dict[str, Callable[..., Op]] = {
    "sort": sort.sort,
    "sort_values": sort.sort_values,
    "sort_backward": sort.sort_backward,
    "topk": select.topk,
    "kthvalue": select.kthvalue,
    "median": select.median,
    "quantile": select.quantile,
    "topk_backward": select.topk_backward,
    "unique": unique.unique,
    "unique_consecutive": unique.unique_consecutive,
    "histogram": histogram.histogram,
    "numpy_histogram": histogram.numpy_histogram,
    "histogramdd": histogram.histogramdd,
    "bincount": histogram.bincount,
    "searchsorted": search.searchsorted,
    "isin": search.isin,
    **layout.OPS,
    **joins.OPS,
    **elementwise.OPS,
}
