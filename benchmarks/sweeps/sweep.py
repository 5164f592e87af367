"""What a sweep is made of."""

from typing import NamedTuple


class Line(NamedTuple):
    """Cases that differ along one axis, keyed by their place on it."""

    op: str
    axis: str
    name: str
    points: dict[int, str]


class Sweep(NamedTuple):
    prefix: str
    """Of its markers and of its chart's name."""
    lines: list[Line]
    hard: dict[tuple[str, str], list[str]]
    """The cases for each kind of data and each op."""
    loose: tuple[str, ...] = ()
    """Cases that are on no line."""

    def shapes(self) -> list[str]:
        return list(dict.fromkeys([*(text for line in self.lines for text in line.points.values()), *self.loose]))

    def hard_data(self) -> list[str]:
        return [text for texts in self.hard.values() for text in texts]
