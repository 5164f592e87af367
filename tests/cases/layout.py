"""Shape and layout. The functions count axes from the last, so that they also take a batch."""

import numpy as np

import baracuda as b

from ..harness import POISON, Case, kind, random_bits

PAD_MODES = {
    "constant": "constant",
    "reflect": "reflect",
    "replicate": "edge",
    "circular": "wrap",
    "symmetric": "symmetric",
}


def contiguize_case(x):
    descriptor = b.ContiguizeDescriptor(x.shape, [s // x.itemsize for s in x.strides], 0, kind(x))
    return Case(b.ContiguizePlan, descriptor, b.ContiguizeArgs, [x], [x.copy()], lambda x: (b.contiguous(x),))


def padded(x, low, high, mode, value=0):
    """numpy.pad on the raw elements, with negative widths cropping afterwards."""
    widths = [(max(a, 0), max(z, 0)) for a, z in zip(low, high, strict=True)]
    if mode == "constant":
        y = np.full([n + a + z for n, (a, z) in zip(x.shape, widths, strict=True)], value, x.dtype)
        y[tuple(slice(a, a + n) for n, (a, _) in zip(x.shape, widths, strict=True))] = x
    else:
        y = x
        for axis, width in enumerate(widths):
            y = y.take(np.pad(np.arange(x.shape[axis]), width, PAD_MODES[mode]), axis)
    crops = (slice(-min(a, 0), n + min(z, 0)) for n, a, z in zip(y.shape, low, high, strict=True))
    return y[(*crops, ...)]


def pad_case(x, low, high, mode, value=0):
    value = value if mode == "constant" else 0
    descriptor = b.PadDescriptor(b.PadMode[mode.title()], x.shape, low, high, value, kind(x), crop=True)
    widths = [width for pair in reversed(list(zip(low, high, strict=True))) for width in pair]
    expected = [padded(x, low, high, mode, value)]
    return Case(b.PadPlan, descriptor, b.PadArgs, [x], expected, lambda x: (b.pad(x, widths, mode, value),))


def _case(name, fields, inputs, expected, function, args=None):
    plan, descriptor, args_type = (getattr(b, name + part) for part in ("Plan", "Descriptor", "Args"))
    return Case(plan, descriptor(*fields, kind(inputs[0])), args or args_type, inputs, expected, function)


def flip_case(x, axes, backward=False):
    mask, dims = [axis in axes for axis in range(x.ndim)], [axis - x.ndim for axis in axes]
    want = x[(*(slice(None, None, -1 if flag else 1) for flag in mask), ...)].copy()
    return _case("Flip" + "Backward" * backward, (x.shape, mask), [x], [want], lambda x: (b.flip(x, dims),))


def roll_case(x, shifts, backward=False):
    """`shifts` has one for each axis."""
    moves, dims = [-shift if backward else shift for shift in shifts], [*range(-x.ndim, 0)]
    want = x.copy()
    for axis, (shift, n) in enumerate(zip(moves, x.shape, strict=True)):
        want = np.roll(want, shift % (n or 1), axis)
    name = "Roll" + "Backward" * backward
    return _case(name, (x.shape, shifts), [x], [want], lambda x: (b.roll(x, moves or 0, dims),))


def permute_case(x, dims, backward=False):
    """For a backward, `x` is the gradient of the forward op's output."""
    order = np.argsort(dims).tolist() if backward else dims
    want = x.transpose(order).copy()

    def function(x):
        batch = x.ndim - len(order)
        return (b.permute(x, [*range(batch), *(batch + axis for axis in order)]),)

    return _case("Permute" + "Backward" * backward, ((want if backward else x).shape, dims), [x], [want], function)


def repeat_case(x, repeats):
    return _case("Repeat", (x.shape, repeats), [x], [np.tile(x, repeats).copy()], lambda x: (b.tile(x, repeats),))


def concat_case(xs, axis):
    """Two arrays go through ConcatPlan, and any other number through ConcatManyPlan."""
    want, shapes = [np.concatenate(xs, axis)], [x.shape for x in xs]

    def function(*xs):
        return (b.cat(xs, axis - len(shapes[0])),)

    if len(xs) == 2:
        return _case("Concat", (*shapes, axis), xs, want, function)
    return _case("ConcatMany", (shapes, axis), xs, want, function, lambda *xs: b.ConcatManyArgs(xs[:-1], xs[-1]))


def split_case(dy, axis, lengths):
    """The backward of concat_case. It has no function."""
    want = [part.copy() for part in np.split(dy, np.cumsum(lengths[:-1], dtype=int), axis)]
    if len(lengths) == 2:
        return _case("ConcatBackward", (dy.shape, axis, lengths[0]), [dy], want, None)
    fields = [dx.shape for dx in want], axis
    return _case("ConcatManyBackward", fields, [dy], want, None, lambda dy, *dx: b.ConcatManyBackwardArgs(dy, dx))


def masked(x, side, diagonal):
    rows, columns = np.indices(x.shape[-2:])
    y = x.copy()
    y[..., columns - rows < diagonal if side == "triu" else columns - rows > diagonal] = np.zeros((), x.dtype)
    return y


def triangle_case(x, side, diagonal, backward=False):
    name, want = side.title() + "Backward" * backward, masked(x, side, diagonal)
    return _case(name, (x.shape, diagonal), [x], [want], lambda x: (getattr(b, side)(x, diagonal),))


def fill_case(x, value):
    """Only the function looks at `x`."""
    descriptor, want = b.FillDescriptor(x.size, value, kind(x), x.shape), np.full(x.shape, value, x.dtype)
    return Case(b.FillPlan, descriptor, lambda x, y: b.FillArgs(y), [x], [want], lambda x: (b.full_like(x, value),))


def _untouched(shape, dtype):
    """What an output holds before a plan runs. A function is given it as an input, to copy and write to."""
    return np.full((*shape, dtype.itemsize), POISON, np.uint8).view(dtype)[..., 0]


def write_slice_case(source, dest_shape, start):
    ranges = [(first, first + n) for first, n in zip(start, source.shape, strict=True)]
    before, want = _untouched(dest_shape, source.dtype), _untouched(dest_shape, source.dtype)
    want[tuple(slice(*pair) for pair in ranges)] = source
    return Case(
        b.WriteSlicePlan,
        b.WriteSliceDescriptor(dest_shape, source.shape, ranges, kind(source), strided=True),
        lambda source, _, dest: b.WriteSliceArgs(dest, source),
        [source, before],
        [want],
        lambda source, before: (b.write_slice(b.flip(before, ()), source, (0,) * (source.ndim - len(start)) + start),),
    )


def written_at(dest, source, positions, row_axis, axis):
    """Write to `dest` itself, and return it."""
    into, rows = (np.moveaxis(x, (row_axis, axis), (0, 1)) for x in (dest, source))
    for row, position in enumerate(positions):
        if 0 <= position <= into.shape[1] - rows.shape[1]:
            into[row % len(into), position : position + rows.shape[1]] = rows[row]
    return dest


def write_slice_at_case(source, dest_shape, positions, row_axis, axis):
    def function(source, positions, before):
        dest, rank = b.flip(before, ()), len(dest_shape)
        positions = positions[0] if positions.ndim > 1 else positions
        return (b.write_slice_at(dest, source, positions, axis - rank, row_dim=row_axis - rank),)

    return Case(
        b.WriteSliceAtPlan,
        b.WriteSliceAtDescriptor(dest_shape, source.shape, row_axis, axis, kind(source), kind(positions)),
        lambda source, positions, _, dest: b.WriteSliceAtArgs(dest, source, positions),
        [source, positions, _untouched(dest_shape, source.dtype)],
        [written_at(_untouched(dest_shape, source.dtype), source, positions, row_axis, axis)],
        function,
    )


LAYOUT_SAMPLES = {
    "pad-symmetric": lambda dtype: pad_case(random_bits((15, 67), dtype), (2, 70), (1, 0), "symmetric"),
    "flip": lambda dtype: flip_case(random_bits((5, 7, 131), dtype), [0, 2]),
    "flip-backward": lambda dtype: flip_case(random_bits((67, 45), dtype).T, [1], backward=True),
    "roll": lambda dtype: roll_case(random_bits((5, 7, 131), dtype), [0, -9, 50]),
    "roll-backward": lambda dtype: roll_case(random_bits((45, 67), dtype), [3, -1], backward=True),
    "permute": lambda dtype: permute_case(random_bits((9, 7, 65), dtype), [2, 0, 1]),
    "permute-backward": lambda dtype: permute_case(random_bits((9, 7, 65), dtype), [2, 0, 1], backward=True),
    "repeat": lambda dtype: repeat_case(random_bits((15, 67), dtype), (1, 3)),
    "concat": lambda dtype: concat_case([random_bits((45, 65), dtype), random_bits((3, 45), dtype, 1).T], 1),
    "concat-many": lambda dtype: concat_case([random_bits((3, n, 33), dtype, n) for n in (21, 1, 8, 2, 5)], 1),
    "triu": lambda dtype: triangle_case(random_bits((3, 33, 45), dtype), "triu", 2),
    "tril-backward": lambda dtype: triangle_case(random_bits((67, 45), dtype).T, "tril", -3, backward=True),
    "fill": lambda dtype: fill_case(random_bits((5, 1301), dtype), 1),
    "write-slice": lambda dtype: write_slice_case(random_bits((41, 61), dtype), (45, 67), (3, 5)),
    "write-slice-at": lambda dtype: write_slice_at_case(
        random_bits((3, 5, 2, 33), dtype), (3, 5, 9, 33), np.array([7, -1, 2], np.int32), 0, 2
    ),
}
