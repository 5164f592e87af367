"""Our own array, for programs that use no framework."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from ..dtypes import COMPLEX, NIBBLES, REAL, bits_of, element_of, name_of, numpy_dtype
from ..enums import ElementKind
from ..errors import AxisError, BufferTooSmall, InvalidProblem, Unsupported
from ..runtime.buffer import Buffer
from ..runtime.driver import HOST
from . import dlpack
from .layout import Layout, contiguous_stride, extents, integer, integers, numpy_at, one_or_more, permutation, sized
from .operators import Operators


def check_reach(subject: str, address: int, layout: Layout, span: tuple[int, int], bounds: tuple[int, int]) -> None:
    """Refuse a view that leaves its storage. Sizes count storage elements from `address`."""
    bits = bits_of(layout.element)
    width = max(bits // 8, 1)
    if span[0] == span[1]:
        return
    if address + span[1] > bounds[1]:
        side, needed, got = "from", span[1] // width, max(bounds[1] - address, 0) // width
    elif address + span[0] < bounds[0]:
        side, needed, got = "before", -span[0] // width, max(address - bounds[0], 0) // width
    else:
        return
    unit = "elements" if bits >= 8 else "bytes"
    raise BufferTooSmall(
        f"{subject} reaches {needed} {unit} {side} its start, but its storage has only {got} there.",
        needed,
        got,
    )


class Tensor(Operators):
    """A shape, strides and an element type over a `Buffer`. Its operators are baracuda's elementwise functions.

    `strides` and `offset` count elements, and for the packed types nibbles or bits.
    `baracuda.asarray` and `baracuda.empty` are the usual ways to get one.

    >>> from baracuda import asarray
    >>> asarray([[1, 2, 3], [4, 5, 6]])[:, ::-2].T.numpy().tolist()
    [[3, 6], [1, 4]]
    """

    __slots__ = ("__weakref__", "_address", "_buffer", "_layout")

    def __init__(
        self,
        buffer: Buffer,
        shape: Iterable[int],
        dtype: Any,
        strides: Iterable[int] | None = None,
        offset: int = 0,
    ) -> None:
        if not isinstance(buffer, Buffer):
            raise Unsupported(f"Tensor: buffer is a {type(buffer).__name__}. For an array, use baracuda.asarray.")
        shape = extents(shape, "Tensor: shape")
        strides = contiguous_stride(shape) if strides is None else integers(strides, "Tensor: strides")
        layout = Layout(shape, strides, element_of(dtype, "Tensor: the tensor"), buffer.ordinal)
        self._place(buffer, buffer.address, layout, integer(offset, "Tensor: offset"))

    @classmethod
    def at(cls, buffer: Buffer, address: int, layout: Layout) -> "Tensor":
        """Make a tensor that is known to lie inside its buffer."""
        self = cls.__new__(cls)
        self._buffer, self._address, self._layout = buffer, address, layout
        return self

    def _place(self, buffer: Buffer, address: int, layout: Layout, offset: int) -> None:
        if len(layout.strides) != len(layout.shape):
            raise InvalidProblem(f"Tensor: the shape {layout.shape} and strides {layout.strides} differ in length.")
        bits = bits_of(layout.element)
        whole, part = divmod((layout.start + offset) * bits, 8)
        if part and layout.element not in NIBBLES:
            raise Unsupported(f"Tensor: a view of {name_of(layout.element)} must start on a byte.")
        bounds = buffer.address, buffer.address + buffer.nbytes
        check_reach("Tensor: the view", address, layout, layout.span(offset), bounds)
        self._buffer, self._address = buffer, address + whole
        self._layout = layout._replace(start=part // bits if layout.numel else 0)

    @property
    def buffer(self) -> Buffer:
        return self._buffer

    @property
    def address(self) -> int:
        """The address of coordinate 0, or of the byte that holds it."""
        return self._address

    @property
    def starts_inside_a_byte(self) -> bool:
        """Whether coordinate 0 is a 4-bit element in the high half of its byte."""
        return bool(self._layout.start)

    @property
    def shape(self) -> tuple[int, ...]:
        return self._layout.shape

    @property
    def strides(self) -> tuple[int, ...]:
        """In elements."""
        return self._layout.strides

    @property
    def dtype(self) -> ElementKind:
        return self._layout.element

    @property
    def device(self) -> str:
        return self._buffer.device

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def T(self) -> "Tensor":
        """The view with the axes reversed."""
        return self.permute(*reversed(range(self.ndim)))

    def numel(self) -> int:
        return self._layout.numel

    def is_contiguous(self) -> bool:
        return self._layout.is_contiguous()

    def __repr__(self) -> str:
        return f"Tensor(shape={self.shape}, strides={self.strides}, dtype={self.dtype.name}, device={self.device!r})"

    def as_strided(self, shape: Iterable[int], strides: Iterable[int], offset: int = 0) -> "Tensor":
        """Return any view of the same buffer. `offset` counts from this tensor's first element."""
        layout = self._layout._replace(
            shape=extents(shape, "as_strided: shape"), strides=integers(strides, "as_strided: strides")
        )
        view = Tensor.__new__(Tensor)
        view._place(self._buffer, self._address, layout, integer(offset, "as_strided: offset"))
        return view

    def permute(self, *dims: int) -> "Tensor":
        """Return the view whose axis d is this tensor's axis `dims[d]`."""
        axes = permutation(dims, self.ndim, "permute: dims")
        return self.as_strided([self.shape[a] for a in axes], [self.strides[a] for a in axes])

    def reshape(self, *shape: int) -> "Tensor":
        """Return a view of a contiguous tensor in another shape. One extent may be -1."""
        known = math.prod(n for n in integers(shape, "reshape: shape") if n != -1)
        full = tuple(self.numel() // known if n == -1 and known else n for n in shape)
        if shape.count(-1) > 1 or math.prod(extents(full, "reshape: shape")) != self.numel():
            raise InvalidProblem(f"reshape: the shape {self.shape} cannot become {shape}.")
        if not self.is_contiguous():
            raise InvalidProblem("reshape: the tensor is not contiguous. Use baracuda.contiguous first.")
        return self.as_strided(full, contiguous_stride(full))

    def __getitem__(self, key: Any) -> "Tensor":
        """Return a view, by NumPy's rules for integers, slices, `...` and None."""
        key = key if isinstance(key, tuple) else (key,)
        for item in key:
            if isinstance(item, bool) or not isinstance(item, int | np.integer | slice | type(...) | None):
                raise Unsupported(f"Tensor: an index is a {type(item).__name__}. Use integers, slices, ... or None.")
        # NumPy works out the view of a stand-in with one byte per element. The ... keeps it from reading.
        whole = numpy_at(2**62, self._layout._replace(element=ElementKind.U8))
        try:
            part = whole[key if ... in key else (*key, ...)]
        except IndexError as error:
            raise AxisError(f"Tensor: {error}") from None
        return self.as_strided(part.shape, part.strides, part.ctypes.data - 2**62 if part.size else 0)

    def __setitem__(self, key: Any, value: Any) -> None:
        """Write a number or an array, broadcast and converted, to the view `self[key]`, which it may overlap."""
        from ..ops.layout.assign import assign

        assign(self[key], value)

    def __bool__(self) -> bool:
        """Wait for a tensor of one element, and return whether that is nonzero."""
        if self.numel() != 1:
            raise InvalidProblem(f"Tensor: only one element is true or false, and the shape is {self.shape}.")
        return bool(self.numpy())

    def numpy(self) -> np.ndarray[Any, Any]:
        """Return a NumPy view of a host tensor, or wait for a GPU tensor and return a copy.

        The packed types come back as their bytes, flattened. An odd number of 4-bit elements ends in a 0.
        """
        from .convert import asarray, contiguous_bytes

        if bits_of(self.dtype) < 8:
            return contiguous_bytes(self).numpy()
        host = asarray(self, device="cpu")
        raw = numpy_at(host.address, host._layout, host, host.buffer.readonly)
        return raw.view(numpy_dtype(self.dtype))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray[Any, Any]:
        if self._buffer.ordinal != HOST or bits_of(self.dtype) < 8:
            raise Unsupported(f"NumPy cannot view {self!r}. Call its numpy() to get a copy.")
        return np.array(self.numpy(), dtype, copy=copy)

    def __dlpack_device__(self) -> tuple[int, int]:
        return dlpack.device_pair(self._buffer.ordinal)

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        if copy or dl_device not in (None, self.__dlpack_device__()):
            raise BufferError("A Tensor exports only its own memory. Copy it with baracuda.asarray first.")
        capsule = dlpack.export(self._address, self._layout, self, self._buffer.readonly, max_version)
        if self._buffer.ordinal != HOST:
            self._buffer.share(None if stream == -1 else 0 if stream in (None, 1) else stream)
        return capsule

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        dtype = numpy_dtype(self.dtype) if self.dtype in REAL | COMPLEX else None
        if self._buffer.ordinal == HOST or dtype is None or dtype.isbuiltin != 1:
            raise AttributeError("Only a GPU tensor of one of NumPy's own dtypes has this interface.")
        self._buffer.share(None)
        return {
            "version": 3,
            "shape": self.shape,
            "typestr": dtype.str,
            "strides": None if self.is_contiguous() else tuple(s * dtype.itemsize for s in self.strides),
            "data": (self._address if self.numel() else 0, self._buffer.readonly),
            "stream": self._buffer.last_writer.handle or 1,
        }


def empty(shape: Iterable[int] | int, dtype: Any, device: Any = "cuda", *, stream: Any = None) -> Tensor:
    """Return a new contiguous tensor whose contents are not set."""
    shape = sized(one_or_more(shape, "empty: shape"), "empty: shape")
    element = element_of(dtype, "empty: the tensor")
    nbytes = Layout.dense(shape, element, HOST).span()[1]
    return Tensor(Buffer(nbytes, device, stream=stream), shape, element)
