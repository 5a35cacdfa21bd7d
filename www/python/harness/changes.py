"""What a run does to the board, in the form that `src/lesson/recording.rs` reads."""

from enum import IntEnum

from .cells import Cell

Deed = IntEnum("Deed", "MARK UNMARK PUSH DEQUEUE POP TAKE LOOK PLACE LIFT", start=0)
UNKNOWN = -1
MOST_MOVES = 2**31 - 1


class Changes:
    def __init__(self, cols: int) -> None:
        self.cols = cols
        self.numbers: list[int] = []

    def add(self, step: int, deed: Deed, cell: Cell, moves: int = UNKNOWN) -> None:
        self.numbers += (step, deed.value, cell[0] * self.cols + cell[1], max(UNKNOWN, min(moves, MOST_MOVES)))
