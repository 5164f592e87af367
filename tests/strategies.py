"""Hypothesis strategies."""

import numpy as np
from hypothesis import strategies as st

from .harness import random_bits

INDEX_DTYPES = st.sampled_from([np.int32, np.int64])
# Each gives an array like its argument in some layout.
LAYOUTS = [
    lambda y: y,
    lambda y: y.copy("F"),
    lambda y: np.flip(y[None])[0, ...],
    lambda y: np.stack([y, y], -1)[..., 0],
]
OUT_VIEWS = st.sampled_from(LAYOUTS)


@st.composite
def shapes(draw, min_rank=0, max_rank=8, max_size=3000, min_extent=0):
    shape, room = [], max_size
    for _ in range(draw(st.integers(min_rank, max_rank))):
        shape.append(draw(st.integers(min_extent, max(min(room, draw(st.sampled_from([3, 9, 70, 1300]))), 1))))
        room //= max(shape[-1], 1)
    return tuple(draw(st.permutations(shape)))


@st.composite
def views(draw, dtypes, **limits):
    """Arrays of random bits whose axes are permuted, stepped, reversed and broadcast."""
    return random_view(np.random.default_rng(draw(st.integers(0, 2**32))), draw(shapes(**limits)), draw(dtypes))


def random_view(rng, shape, dtype):
    rank = len(shape)
    # About one axis is anything but plain, so that long contiguous runs are common too.
    odd = rng.random(rank) < 1 / max(rank, 2)
    steps = np.where(odd, rng.choice([0, -1, -1, 1, 2, -2, 3], rank), 1)
    margins = np.where(odd, rng.choice([0, 1, 5, 16], rank), 0) * (np.array(shape) > 8)
    stored = [
        n * abs(step) + margin if step else min(n, 1) for n, step, margin in zip(shape, steps, margins, strict=True)
    ]
    order = rng.permutation(rank) if rng.random() < 0.7 else np.arange(rank)
    base = random_bits([stored[a] for a in order], dtype, rng.integers(2**32)).transpose(np.argsort(order))
    stepped = base[(*(slice(None, None, step or 1) for step in steps), ...)]
    return np.broadcast_to(stepped[(*map(slice, shape), ...)], shape)


def random_shape(rng, size, max_rank=6):
    """A shape of about `size` elements, whose extents are often powers of two and often odd."""
    shares = rng.dirichlet(np.ones(rng.integers(1, max_rank + 1)))
    powers = rng.random(len(shares)) < rng.choice([0, 0.5, 1])
    bits = shares * np.log2(size)
    return tuple(np.rint(2 ** np.where(powers, np.rint(bits), bits)).astype(int).tolist())
