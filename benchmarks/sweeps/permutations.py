"""The sweep of random permutations. The rule of the draw was fixed before any case was timed.

- The width, the rank and the permutation are each uniform, but that the permutation is never the identity.
- The size is uniform from LEAST_BYTES to twice that.
- Every extent is odd and 3 or more. What is left of the size's logarithm is cut at uniform places into one share for
  each axis, so most shapes mix short extents with long ones, and any axis may be the short one.
- The longest extent is then set to reach the size.
"""

import itertools
import math
import random
from typing import NamedTuple

SEED, COUNT = 0, 200
DTYPES = {1: "u8", 2: "i16", 4: "i32", 8: "i64", 16: "c128"}
WIDTHS = tuple(DTYPES)
RANKS = range(2, 9)
LEAST_BYTES = 2**26
LEAST_EXTENT = 3


class Permutation(NamedTuple):
    width: int
    """Of an element, in bytes."""
    shape: tuple[int, ...]
    """Of the input, which is dense."""
    dims: tuple[int, ...]

    def case(self) -> str:
        return f"permute {DTYPES[self.width]} {'x'.join(map(str, self.shape))} dims={','.join(map(str, self.dims))}"


def _shape(rng: random.Random, rank: int, numel: float) -> tuple[int, ...]:
    cuts = [0, *sorted(rng.random() for _ in range(rank - 1)), 1]
    spare = numel / LEAST_EXTENT**rank
    shape = [int(LEAST_EXTENT * spare ** (end - start)) | 1 for start, end in itertools.pairwise(cuts)]
    longest = shape.index(max(shape))
    shape[longest] = max(math.ceil(numel * shape[longest] / math.prod(shape)) | 1, LEAST_EXTENT)
    return tuple(shape)


def _one(rng: random.Random) -> Permutation:
    """Python promises the sequence of `random()` alone, so no other method is used."""
    width, rank = (choices[int(rng.random() * len(choices))] for choices in (WIDTHS, RANKS))
    shape = _shape(rng, rank, LEAST_BYTES * (1 + rng.random()) / width)
    dims = identity = tuple(range(rank))
    while dims == identity:
        dims = tuple(sorted(identity, key=lambda _: rng.random()))
    return Permutation(width, shape, dims)


def draw(seed: int = SEED, count: int = COUNT) -> list[Permutation]:
    """Return the cases. A smaller count gives the first of them."""
    rng = random.Random(seed)
    return [_one(rng) for _ in range(count)]
