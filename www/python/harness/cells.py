"""From a program's own way to name a cell, such as (x, y, steps) or a Node, to its row and column."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

Cell = tuple[int, int]
Numbers = tuple[int, ...]
MOST_NUMBERS = 5
SAMPLE = 200


@dataclass
class Board:
    rows: int
    cols: int
    floor: set[Cell]
    start: Cell | None = None
    finish: Cell | None = None


def numbers_of(item: Any, depth: int = 3) -> Numbers:
    """The first whole numbers in it. A path stands for its last cell."""
    kind = type(item)
    if kind is int:
        return (item,)
    if kind is str:
        return tuple(map(int, re.findall(r"-?\d{1,9}", item[:20])))
    if isinstance(item, (tuple, list)):
        if kind is list and item and pair_of(item[0]) and pair_of(item[-1]):
            return tuple(item[-1])
        parts = item[:MOST_NUMBERS]
    elif hasattr(item, "__dict__") and not callable(item):
        parts = list(vars(item).values())
    else:
        return ()
    return tuple(n for part in parts for n in numbers_of(part, depth - 1))[:MOST_NUMBERS] if depth else ()


def pair_of(item: Any) -> Cell | None:
    is_pair = isinstance(item, (tuple, list)) and len(item) == 2 and type(item[0]) is type(item[1]) is int
    return (item[0], item[1]) if is_pair else None


class Lens(NamedTuple):
    """Which of an item's numbers are the row and the column, and from where they count.

    If both are the same one, that is row * cols + col.
    """

    row: int
    col: int
    base: int

    def cell(self, numbers: Numbers, board: Board) -> Cell | None:
        if len(numbers) <= max(self.row, self.col):
            return None
        row, col = numbers[self.row] - self.base, numbers[self.col] - self.base
        if self.row == self.col:
            row, col = divmod(row, board.cols)
        # As in Python, a negative index counts from the end.
        is_inside = -board.rows <= row < board.rows and -board.cols <= col < board.cols
        return (row % board.rows, col % board.cols) if is_inside and (not self.base or min(row, col) >= 0) else None


LENSES = [
    *(Lens(*pair, base) for base in range(3) for at in range(3) for pair in ((at, at + 1), (at + 1, at))),
    Lens(0, 0, 0),
    Lens(1, 1, 0),
]


class Fit(NamedTuple):
    lens: Lens
    cells: int
    """How many different floor cells the items name."""
    share: float
    """How many of the items name one."""


def best_lens(items: Iterable[Numbers], first: list[Numbers], board: Board) -> Fit:
    """`first` are the items that came first, among which a search has one of its ends."""
    sample = list(dict.fromkeys(items))[:SAMPLE]

    def judged(lens: Lens) -> tuple[int, Fit]:
        named = {item[min(lens[:2]) : max(lens[:2]) + 1]: item for item in sample}
        on_floor = [cell for item in named.values() if (cell := lens.cell(item, board)) in board.floor]
        origins = {lens.cell(item, board) for item in first} - {None}
        bonus = 8 * (board.start in origins) + 4 * (board.finish in origins)
        fit = Fit(lens, len(set(on_floor)), len(on_floor) / max(len(named), 1))
        return fit.cells + bonus - (len(named) - len(on_floor)) // 2, fit

    return max(map(judged, LENSES), key=lambda it: it[0])[1]
