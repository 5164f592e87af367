"""HistogramPlan and HistogramddPlan."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...arrays.layout import Layout, extent
from ...dtypes import FLOATING, REAL, bits_of, element_of, real_number
from ...enums import Binning, ElementKind, SortKind
from ...errors import InvalidProblem
from ...launch import Launch
from ...plan import Args, Expected
from ..sort.base import Shape, checked_element, strides_of
from .base import CountPlan

_IN_RANGE, _OVER_DATA, _BETWEEN_EDGES = range(3)  # baracuda_bin_source


@dataclass(frozen=True)
class HistogramDescriptor:
    """How many of `numel` samples are in each of `num_bins` bins from `lo` to `hi`.

    With None for both bounds, the range is that of the samples, or of the given edges.
    """

    numel: int
    num_bins: int
    lo: float | None
    hi: float | None
    element: ElementKind
    output_element: ElementKind = ElementKind.I32
    """This and the next three are as in BincountDescriptor."""
    shape: Shape | None = None
    axis: int | None = None
    weights_element: ElementKind | None = None
    binning: Binning = Binning.Formula
    """The formula takes no weights, edges or density."""
    edges_element: ElementKind | None = None
    """By default that of the edges that the function `histogram` returns."""
    density: bool = False
    """Divides each bin by its width and its row's total. The output must be floating."""
    allow_infinite: bool = True
    """Lets the formula take an infinite range, all of which is then in bin 0."""


@dataclass(frozen=True)
class HistogramddDescriptor:
    """A histogram of `numel` samples of `ndim` coordinates. The bins are the flattened row-major grid.

    The fields are those of HistogramDescriptor, with an entry for each coordinate in the sequences. `shape` leaves
    out the input's last axis. Either all the coordinates go by the formula, or none.
    """

    numel: int
    ndim: int
    num_bins: Sequence[int]
    lo: Sequence[float | None]
    hi: Sequence[float | None]
    element: ElementKind
    output_element: ElementKind = ElementKind.I32
    shape: Shape | None = None
    axis: int | None = None
    weights_element: ElementKind | None = None
    binning: Sequence[Binning] | None = None
    edges_element: Sequence[ElementKind | None] | None = None
    density: bool = False
    allow_infinite: bool = True


@dataclass(frozen=True, eq=False)
class HistogramArgs(Args):
    input: Any
    output: Any
    weights: Any = None
    edges: Any = None
    """`num_bins` + 1 elements. GivenEdges reads them, and EqualEdges writes them unless this is None."""


@dataclass(frozen=True, eq=False)
class HistogramddArgs(Args):
    input: Any
    output: Any
    weights: Any = None
    edges: Sequence[Any] = ()
    """Those of each coordinate, as in HistogramArgs."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "edges", tuple(self.edges))  # A list could change after it was checked.

    def _by_name(self) -> dict[str, Any]:
        return super()._by_name() | {"edges": None} | {f"edges[{i}]": x for i, x in enumerate(self.edges)}


def edges_element_for(samples: ElementKind) -> ElementKind:
    """Return NumPy's type for the edges of equal bins, or float32 for the types that it lacks."""
    if samples not in FLOATING:
        return ElementKind.F64
    return ElementKind.F32 if samples is ElementKind.Bf16 or bits_of(samples) == 8 else samples


class _Coordinate(NamedTuple):
    bins: int
    source: int
    lo: float
    hi: float
    edges: Expected | None
    """None for the formula."""


class _HistogramPlan[H: HistogramDescriptor | HistogramddDescriptor, A: Args](CountPlan[H, A]):
    _edges_symbol: str

    def _read_coordinate(self, name: str, bins: Any, lo: Any, hi: Any, binning: Any, element: Any) -> _Coordinate:
        op = self._op
        if not isinstance(binning, Binning):
            raise InvalidProblem(f"{op}: binning is {binning!r}, and must be a Binning.")
        bins = extent(bins, f"{op}: the number of bins", least=binning is not Binning.Formula)
        given = binning is Binning.GivenEdges
        if lo is None and hi is None:
            source, lo, hi = _BETWEEN_EDGES if given else _OVER_DATA, 0.0, 0.0
        elif given:
            raise InvalidProblem(f"{op}: there are both edges and a range. Give only one of them.")
        else:
            source, lo, hi = (
                _IN_RANGE,
                real_number(lo, f"{op}: the lower bound"),
                real_number(hi, f"{op}: the upper bound"),
            )
            if binning is Binning.EqualEdges and not (math.isfinite(lo) and math.isfinite(hi)):
                raise InvalidProblem(f"{op}: the range is from {lo} to {hi}, and must be finite.")
            if not (lo < hi or (lo == hi and binning is Binning.EqualEdges)):
                raise InvalidProblem(f"{op}: the range is from {lo} to {hi}, and must rise.")
        if binning is Binning.Formula:
            return _Coordinate(bins, source, lo, hi, None)
        element = element or edges_element_for(element_of(self.descriptor.element, f"{op}: the descriptor"))
        element = checked_element(element, REAL if given else FLOATING, f"{op}: an edge")
        return _Coordinate(bins, source, lo, hi, Expected(name, (bins + 1,), element, optional=not given))

    def _read_grid(self, grid: list[_Coordinate], coordinates: Shape) -> Sequence[Expected]:
        """Expect the input, the weights, the edges that are read, those that are written, and the output."""
        d, op = self.descriptor, self._op
        self._grid = grid
        x, weights, output = self._read_samples(math.prod(c.bins for c in grid), coordinates)
        self._may_fault = any(c.edges or c.source != _IN_RANGE for c in grid)
        if all(c.edges for c in grid):
            self._symbol = self._edges_symbol
            self._order = sorted(range(len(grid)), key=lambda i: grid[i].source != _BETWEEN_EDGES)
            self._inputs = 2 + sum(c.source == _BETWEEN_EDGES for c in grid)
            return x, weights, *filter(None, (grid[i].edges for i in self._order)), output
        if any(c.edges or c.source != grid[0].source for c in grid):
            raise InvalidProblem(f"{op}: Binning.Formula takes all the coordinates, and all their ranges or none.")
        if d.weights_element is not None or d.density:
            raise InvalidProblem(f"{op}: Binning.Formula takes neither weights nor density. Use Binning.EqualEdges.")
        self._symbol = "histc"
        return x, output

    def _problem(self, layouts: Sequence[Layout | None]) -> tuple[Any, ...]:
        x, y = layouts[0], layouts[-1]
        assert x
        assert y
        bins, sources, lo, hi, _ = zip(*self._grid, strict=True)
        # With one coordinate, the C symbols' input has no axis for it.
        x_strides = x.strides[: len(self._shape) + (len(bins) > 1)]
        if self._symbol == "histc":
            ranges = sources[0], lo, hi, bool(self.descriptor.allow_infinite)
            return *self._samples(), len(bins), bins, *ranges, x_strides, y.strides
        elements = [c.edges.element.value for c in self._grid if c.edges]
        steps = [edges.strides[0] if edges else 1 for edges in self._by_coordinate(layouts[2:-1])]
        grid = bins, sources, lo, hi, elements, steps
        options = bool(self.descriptor.density), *self._weights(layouts[1])
        return (
            *self._samples(),
            *([entries[0] for entries in grid] if self._symbol == "histogram" else [len(bins), *grid]),
            *options,
            x_strides,
            *strides_of([layouts[1], y]),
        )

    def _by_coordinate(self, edges: Sequence[Any]) -> list[Any]:
        return [edges[self._order.index(i)] for i in range(len(edges))]


class HistogramPlan(_HistogramPlan[HistogramDescriptor, HistogramArgs]):
    """Writes what the function `histc` returns, or with another Binning, `histogram`."""

    _edges_symbol = "histogram"
    _descriptor_type, _args_type, _kind = HistogramDescriptor, HistogramArgs, SortKind.Histogram

    def _expect(self) -> Sequence[Expected]:
        d = self.descriptor
        return self._read_grid([self._read_coordinate("edges", d.num_bins, d.lo, d.hi, d.binning, d.edges_element)], ())


class HistogramddPlan(_HistogramPlan[HistogramddDescriptor, HistogramddArgs]):
    """Bins each coordinate as HistogramPlan does, and drops a sample that has any in no bin."""

    _edges_symbol = "histogramdd"
    _descriptor_type, _args_type, _kind = HistogramddDescriptor, HistogramddArgs, SortKind.Histogramdd

    def _expect(self) -> Sequence[Expected]:
        d, op = self.descriptor, self._op
        ndim = extent(d.ndim, f"{op}: ndim", least=1)
        fields: list[list[Any]] = []
        for name, default in (
            ("num_bins", None),
            ("lo", None),
            ("hi", None),
            ("binning", Binning.Formula),
            ("edges_element", None),
        ):
            value = getattr(d, name)
            fields.append([default] * ndim if value is None else list(value) if isinstance(value, Iterable) else [])
            if len(fields[-1]) != ndim:
                raise InvalidProblem(f"{op}: {name} is {value!r}, and must have ndim = {ndim} entries.")
        grid = [self._read_coordinate(f"edges[{i}]", *entries) for i, entries in enumerate(zip(*fields, strict=True))]
        return self._read_grid(grid, (ndim,))

    def bind(self, layouts: Sequence[Layout | None]) -> Launch:
        launch = super().bind(layouts)
        if self._symbol == self._edges_symbol:  # It takes the edges' addresses as one array.
            run, places = launch.run, self._by_coordinate(range(2, 2 + len(self._grid)))
            launch.run = lambda *a: run(a[0], a[1], [a[place] for place in places], *a[-4:])
        return launch
