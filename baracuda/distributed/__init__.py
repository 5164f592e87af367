"""Ops on an array that is sharded over the ranks of a torch.distributed group.

Every rank calls the function with its own shard, a PyTorch tensor. The array is the shards joined in the order of the
ranks. They may differ in length, and may be empty.
"""

from .counting import bincount, histogram
from .ordering import sort, topk, unique

__all__ = ["bincount", "histogram", "sort", "topk", "unique"]
