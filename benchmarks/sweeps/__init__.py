"""The points of the sweeps, which look for shapes and data on which PyTorch is the faster."""

from . import count, sort

SWEEPS = (sort.SWEEP, count.SWEEP)
SHAPES = [text for sweep in SWEEPS for text in sweep.shapes()]
HARD_DATA = [text for sweep in SWEEPS for text in sweep.hard_data()]
