"""Random views of every width, 4 bits included, on a device and with guards."""

import numpy as np
from hypothesis import strategies as st

import baracuda as b

from ..harness import ONE_PER_WIDTH, Placed, assert_same_bits, random_bits
from ..strategies import OUT_VIEWS, random_view, shapes

NIBBLES = np.dtype(np.int8)
"""In these tests, an array of this type stands for one of U4, in the low half of each byte."""
DTYPES = st.sampled_from([NIBBLES, *ONE_PER_WIDTH, np.dtype(np.complex64), NIBBLES])


def packed(nibbles):
    even = np.append(nibbles.ravel(), np.zeros(nibbles.size % 2, np.uint8))
    return even[::2] | even[1::2] << 4


class PlacedNibbles:
    """What Placed is, for 4-bit elements. The lowest of them has `lead` others before it, and all others are random."""

    def __init__(self, view, device, lead=0, output=False):
        low, high = np.lib.array_utils.byte_bounds(view) if view.size else (view.ctypes.data,) * 2
        self._view, self._start = view, 16 + lead + view.ctypes.data - low
        self._before = random_bits(2 * (17 + (high - low) // 2), np.uint8, lead) & 15
        if not output:
            self._within(self._before)[...] = view & 15
        self._bytes = b.asarray(packed(self._before), device)
        self.tensor = b.Tensor(self._bytes.buffer, view.shape, b.ElementKind.U4, view.strides, self._start)

    def _within(self, memory):
        view = self._view
        return np.ndarray(view.shape, NIBBLES, memory, self._start, view.strides) if view.size else view.copy()

    def read(self):
        raw = self._bytes.numpy()
        after = np.stack([raw & 15, raw >> 4], -1).ravel()
        contents = self._within(after).copy()
        self._within(after)[...] = self._within(self._before)
        assert np.array_equal(after, self._before), "the kernel wrote outside its output"
        return contents


def place(view, device, shift=0, output=False):
    if view.dtype == NIBBLES:
        return PlacedNibbles(view, device, shift, output)
    return Placed(view, device, shift * view.itemsize, output)


def as_stored(x):
    return x & 15 if x.dtype == NIBBLES else x


def assert_holds(tensor, want):
    assert tensor.shape == want.shape
    assert_same_bits(tensor.numpy(), packed(want.view(np.uint8) & 15) if want.dtype == NIBBLES else want)


class Trial:
    """Draws the arrays of one example, all of one dtype, and checks a function on them."""

    def __init__(self, data, device):
        self.draw, self._device, self.dtype = data.draw, device, data.draw(DTYPES)

    def integer(self, least, most):
        return self.draw(st.integers(least, most))

    def axis(self, rank):
        """From either end."""
        return self.integer(-rank, rank - 1)

    def shape(self, min_rank=0, max_rank=5, **limits):
        # Most extents are above 0, or few examples would have an element.
        limits = {"max_size": 400, "min_extent": int(self.integer(0, 5) < 5)} | limits
        return self.draw(shapes(min_rank, max_rank, **limits))

    def view(self, shape=None, **limits):
        shape = self.shape(**limits) if shape is None else tuple(shape)
        return random_view(np.random.default_rng(self.integer(0, 2**32)), shape, self.dtype)

    def place(self, view, output=False):
        return place(view, self._device, self.integer(0, 3), output)

    def out(self, shape):
        return self.draw(OUT_VIEWS)(np.empty(shape, self.dtype))

    def holding(self, x):
        """Return a copy that may be written, in any layout."""
        copy = self.out(x.shape)
        copy[...] = x
        return self.place(copy)

    def check(self, function, inputs, want):
        """Compare a new result, and one written to a guarded `out` of any layout."""
        tensors, want = [self.place(x).tensor for x in inputs], np.asarray(want)
        result = function(*tensors)
        assert result.is_contiguous()
        assert_holds(result, want)
        out = self.place(self.out(want.shape), output=True)
        assert function(*tensors, out=out.tensor) is out.tensor
        assert_same_bits(out.read(), as_stored(want))
