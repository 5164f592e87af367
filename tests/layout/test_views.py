"""Every function on random views of every width, against NumPy and bit for bit."""

from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import basic_indices

import baracuda as b

from ..cases.layout import PAD_MODES, masked, padded, written_at
from ..harness import assert_same_bits
from .arrays import NIBBLES, Trial, as_stored, assert_holds

pytestmark = pytest.mark.kernels


def on_random_views(test):
    """Give a test a Trial for each example, on each device."""

    @given(st.data())
    def each(device, data):
        test(Trial(data, device))

    return each


def with_extent(shape, axis, extent):
    shape = list(shape)
    shape[axis] = extent
    return shape


@on_random_views
def test_contiguous(t):
    x = t.view(max_rank=8)
    assert_holds(b.contiguous(t.place(x).tensor), x)
    out = t.place(np.empty(x.shape, x.dtype), output=True)
    b.contiguous(t.place(x).tensor, out=out.tensor)
    assert_same_bits(out.read(), as_stored(x))


@on_random_views
def test_flip(t):
    x = t.view(max_rank=8)
    dims = [axis - t.integer(0, 1) * x.ndim for axis in range(x.ndim) if t.integer(0, 1)]
    t.check(partial(b.flip, dims=dims), [x], np.flip(x[None], [dim % x.ndim + 1 for dim in dims])[0, ...])


@on_random_views
def test_roll(t):
    x = t.view(min_rank=1, max_rank=8)
    dims = [t.axis(x.ndim) for _ in range(t.integer(1, 4))]
    shifts = [t.integer(-2000, 2000) for _ in dims]
    t.check(partial(b.roll, shifts=shifts, dims=dims), [x], np.roll(x, shifts, dims))


@on_random_views
def test_roll_of_the_flattened_array(t):
    x, shift = t.view(), t.integer(-2000, 2000)
    t.check(partial(b.roll, shifts=shift), [x], np.roll(x, shift))


@on_random_views
def test_permute(t):
    x = t.view(max_rank=8)
    dims = t.draw(st.permutations(range(x.ndim)))
    t.check(partial(b.permute, dims=dims), [x], x.transpose(dims))


@on_random_views
def test_rot90(t):
    x, k = t.view(min_rank=2), t.integer(-5, 5)
    dims = t.draw(st.permutations(range(-x.ndim, 0)))[:2]
    t.check(partial(b.rot90, k=k, dims=dims), [x], np.rot90(x, k, dims))


@on_random_views
def test_tile(t):
    x = t.view(max_size=100)
    repeats = [t.draw(st.sampled_from([2, 1, 3, 1, 2, 5, 0])) for _ in range(t.integer(0, 5))]
    t.check(partial(b.tile, dims=repeats), [x], np.tile(x, repeats))


@on_random_views
def test_repeat_interleave(t):
    x, times = t.view(min_rank=1, max_size=100), t.integer(0, 3)
    dim = t.axis(x.ndim)
    t.check(partial(b.repeat_interleave, repeats=times, dim=dim), [x], np.repeat(x, times, dim))


@on_random_views
def test_pad(t):
    mode = t.draw(st.sampled_from(list(PAD_MODES)))
    x = t.view(max_rank=4, max_size=100, min_extent=int(mode != "constant"))
    low = [t.integer(min(1 - n, 0), 5) for n in x.shape]
    high = [t.integer(min(1 - n - min(a, 0), 0), 5) for n, a in zip(x.shape, low, strict=True)]
    widths, value = np.transpose([low, high])[::-1].ravel().astype(int).tolist(), 9 * (mode == "constant")
    if mode == "circular":  # It crops first.
        kept = padded(x, *(np.minimum(side, 0) for side in (low, high)), "constant") if x.ndim else x
        want = padded(kept, *([max(n, 0) for n in side] for side in (low, high)), mode)
    else:
        want = padded(x, low, high, mode, value)
    t.check(partial(b.pad, pad=widths, mode=mode, value=value), [x], want)


@on_random_views
def test_cat(t):
    shape = t.shape(min_rank=1, max_rank=8, max_size=60)
    dim = t.axis(len(shape))
    xs = [t.view(with_extent(shape, dim, t.integer(0, 9))) for _ in range(t.integer(1, 6))]
    t.check(lambda *xs, out=None: b.cat(xs, dim, out=out), xs, np.concatenate(xs, dim))


@on_random_views
def test_stack(t):
    shape = t.shape(max_rank=7, max_size=100)
    dim, xs = t.axis(len(shape) + 1), [t.view(shape) for _ in range(t.integer(1, 5))]
    t.check(lambda *xs, out=None: b.stack(xs, dim, out=out), xs, np.stack(xs, dim))


@on_random_views
def test_triangles(t):
    x, side = t.view(min_rank=2), t.draw(st.sampled_from(["triu", "tril"]))
    diagonal = t.draw(st.integers(-6, 6) | st.sampled_from([-(2**63), -300, 300, 2**63 - 1]))
    want = masked(x, side, diagonal)
    t.check(partial(getattr(b, side), diagonal=diagonal), [x], want)
    itself = t.holding(x)
    assert getattr(b, side)(itself.tensor, diagonal, out=itself.tensor) is itself.tensor
    assert_same_bits(itself.read(), as_stored(want))


@on_random_views
def test_diagonals(t):
    x, offset = t.view(min_rank=1, max_rank=2, max_size=40), t.integer(-5, 5)
    t.check(partial(b.diag, diagonal=offset), [x], np.diag(x, offset))
    t.check(partial(b.diagflat, offset=offset), [x], np.diagflat(x, offset))


@on_random_views
def test_meshgrid(t):
    xs, indexing = (
        [t.view(max_rank=1, max_size=7) for _ in range(t.integer(1, 4))],
        t.draw(st.sampled_from(["ij", "xy"])),
    )
    grids = b.meshgrid([t.place(x).tensor for x in xs], indexing=indexing)
    for grid, want in zip(grids, np.meshgrid(*xs, indexing=indexing), strict=True):
        assert_holds(grid, want)


@on_random_views
def test_full_and_eye(t):
    shape, value = t.shape(max_rank=8), t.integer(0, 15)
    out = t.place(t.out(shape), output=True)
    assert b.full(shape, value, out=out.tensor) is out.tensor
    assert_same_bits(out.read(), np.full(shape, value, t.dtype))
    assert_holds(b.full_like(t.place(t.view(shape)).tensor, value), np.full(shape, value, t.dtype))
    n, m = t.integer(0, 9), t.integer(0, 9)
    out = t.place(t.out((n, m)), output=True)
    b.eye(n, m, out=out.tensor)
    assert_same_bits(out.read(), np.eye(n, m, dtype=t.dtype))


@on_random_views
def test_write_slice(t):
    source = t.view(max_size=100)
    start = [t.integer(0, 3) for _ in source.shape]
    want = t.view(first + n + t.integer(0, 2) for first, n in zip(start, source.shape, strict=True)).copy()
    dest = t.holding(want)
    assert b.write_slice(dest.tensor, t.place(source).tensor, start) is dest.tensor
    want[(*(slice(first, first + n) for first, n in zip(start, source.shape, strict=True)), ...)] = source
    assert_same_bits(dest.read(), as_stored(want))


@on_random_views
def test_write_slice_at(t):
    source = t.view(min_rank=2, max_size=100)
    rows, along = t.draw(st.permutations(range(source.ndim)))[:2]
    count, length, paged = source.shape[rows], source.shape[along], t.integer(0, 1)
    rng = np.random.default_rng(t.integer(0, 99))
    room = max(count, 1) * length + 2 if paged else length + t.integer(0, 5)
    positions = rng.permutation(count) * length + 1 if paged else rng.integers(0, room - length + 1, count)
    positions = np.where(rng.random(count) < 0.2, -rng.integers(1, 9, count), positions).astype(
        rng.choice(["i4", "i8"])
    )
    shape = with_extent(with_extent(source.shape, along, room), rows, 1 if paged else count + t.integer(0, 1))
    before = t.view(shape).copy()
    dest, gapped = t.holding(before), np.stack([positions] * 2, -1)[:, 0]
    b.write_slice_at(dest.tensor, t.place(source).tensor, t.place(gapped).tensor, along, row_dim=rows)
    assert_same_bits(dest.read(), as_stored(written_at(before, source, positions, rows, along)))


@on_random_views
def test_slice_scatter(t):
    x = t.view(min_rank=1)
    dim, (start, end), step = (
        t.axis(x.ndim),
        [t.draw(st.none() | st.integers(-9, 9)) for _ in range(2)],
        t.integer(1, 3),
    )
    want = x.copy()
    part = want[(*[slice(None)] * (dim % x.ndim), slice(start, end, step))]
    part[...] = src = t.view(part.shape)
    t.check(partial(b.slice_scatter, dim=dim, start=start, end=end, step=step), [x, src], want)


@on_random_views
def test_assigning_a_number_or_an_array(t):
    want = t.view().copy()
    x, key = t.holding(want), t.draw(basic_indices(want.shape, allow_newaxis=True))
    x.tensor[key] = want[key] = t.integer(0, 15)
    assert_same_bits(x.read(), as_stored(want))
    shape = want[key].shape
    value = t.view([n if t.integer(0, 3) else 1 for n in shape[t.integer(0, len(shape)) :]])
    x.tensor[key], want[key] = t.place(value).tensor, value
    assert_same_bits(x.read(), as_stored(want))


@on_random_views
def test_assigning_from_the_same_array(t):
    want = t.view(min_rank=1, min_extent=1).copy()
    x, lengths = t.holding(want), [t.integer(max(n - 3, 1), n) for n in want.shape]

    def window():
        starts = [t.integer(0, n - length) for n, length in zip(want.shape, lengths, strict=True)]
        return tuple(slice(first, first + length) for first, length in zip(starts, lengths, strict=True))

    into, source, step = window(), window(), t.draw(st.sampled_from([1, -1]))
    x.tensor[into] = x.tensor[source][::step]
    want[into] = want[source][::step].copy()
    assert_same_bits(x.read(), as_stored(want))


@on_random_views
def test_casting_4_bits_from_any_start(t):
    t.dtype = NIBBLES
    x = t.view()
    assert_holds(b.cast(t.place(x).tensor, "int32"), np.asarray(x & 15).astype(np.int32))
