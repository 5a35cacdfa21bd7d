"""Finds the answer among what a program prints in its own words."""

import re
from collections import Counter

from .cells import Cell

PAIR = re.compile(r"[(\[]\s*(\d+)\s*,\s*(\d+)\s*[)\]]")
WHOLE_NUMBER = re.compile(r"(?<![\d.])-?\d+(?!\d|\.\d)")


def printed_moves(output: str, start: Cell, finish: Cell) -> list[int]:
    """Each number that may be its count of moves, and last the length of a path from start to finish."""
    lines = PAIR.sub("", output).splitlines()
    # Lines that differ only in their numbers are a log, and a line of many numbers is a row of a table.
    wordings = Counter(WHOLE_NUMBER.sub("", line) for line in lines)
    found = (WHOLE_NUMBER.findall(line) for line in lines if wordings[WHOLE_NUMBER.sub("", line)] == 1)
    numbers = [int(number) for line in found if len(line) < 3 for number in line]
    cells = [(int(first), int(second)) for first, second in PAIR.findall(output)]
    for ends in ((start, finish), (finish, start), (start[::-1], finish[::-1])):
        places = [at for at, cell in enumerate(cells) if cell in ends]
        lengths = [last - first for first, last in zip(places, places[1:]) if (cells[first], cells[last]) == ends]
        # The two ends alone may only be named.
        if lengths and (lengths[-1] > 1 or not numbers):
            return [*numbers, lengths[-1]]
    return numbers
