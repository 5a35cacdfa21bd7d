"""The ways in which a function may take a board, and what its result says."""

import ast
import itertools
import sys
from collections.abc import Iterator
from typing import Any, TypedDict

from .cells import Cell, pair_of
from .functions import Function
from .printout import printed_moves

# g is the grid, h and w its sides, s and f the ends as pairs, and 1 to 4 the ends' own numbers.
ORDERS = ["g", "gs", "gsf", "sfg", "ghw", "hwg", "sgf", "g1234", "ghwsf", "hwgsf", "gsfhw", "1234g", "g12", "ghw1234"]
WORDS = "u d l r n s w e up down left right north south west east".split()
STEPS = dict(zip(WORDS, [(-1, 0), (1, 0), (0, -1), (0, 1)] * 4))
FAR = 10**6


class Call(TypedDict):
    """`protocol.ts` says what each field means."""

    name: str
    signature: str
    order: str
    symbols: list[Any]
    hasStringRows: bool
    hasListCells: bool
    isColumnFirst: bool
    countsCells: bool
    measuresRows: bool


def alphabets(tree: ast.Module) -> list[list[Any]]:
    """Each has floor and wall, and may have the start and the finish. Letters come from the program's text."""
    texts = [it.value for it in ast.walk(tree) if isinstance(it, ast.Constant) and isinstance(it.value, str)]
    own = {text for text in texts if len(text) == 1}
    drawn = {mark for text in texts if len(text) > 2 and len(set(text)) < 6 for mark in text}

    def among(usual: str, most: int) -> list[str]:
        return [mark for marks in (own, drawn - own) for mark in usual if mark in marks][:most]

    letters = []
    for wall, floor in itertools.product(among("#Xx1W*@+█B0%", 2) or "#", among(". 0O1-_oP", 2) or "."):
        pairs = itertools.product(among("SAs*OP@", 2), among("FEGBTDXefgt#", 2))
        letters += [[floor, wall, *ends] for ends in (*pairs, ()) if len({floor, wall, *ends}) == 2 + len(ends)]
    numbers: list[list[Any]] = [[0, 1], [1, 0], [0, -1]]
    return letters + numbers if own & set("#X.") else numbers + (letters if own else [])


def calls_of(function: Function, tree: ast.Module) -> Iterator[Call]:
    """The most usual come first."""
    orders = [order for order in ORDERS if len(order) in function.arities]
    lengths = (it.args for it in ast.walk(tree) if isinstance(it, ast.Call) and getattr(it.func, "id", "") == "len")
    measures_rows = any(isinstance(measured, ast.Subscript) for given in lengths for measured in given)
    ways = itertools.product((False, True), (False, True), orders, alphabets(tree))
    for has_list_cells, has_string_rows, order, symbols in ways:
        has_start, has_finish = bool(set(order) & set("s1")), bool(set(order) & set("f3"))
        if (
            (has_string_rows and not isinstance(symbols[0], str))
            or (has_list_cells and "s" not in order)
            or (has_start and not has_finish and len(symbols) < 4)
        ):
            continue
        yield Call(
            name=function.name,
            signature=f"{function.name}({', '.join(function.parameters[: len(order)])})",
            order=order,
            symbols=symbols,
            hasStringRows=has_string_rows,
            hasListCells=has_list_cells,
            isColumnFirst=False,
            countsCells=False,
            measuresRows=measures_rows,
        )


def answer(function: Any, call: Call, text: str, is_printed: bool) -> str:
    """Calls it with the board of a `single` input. The answer is as `Format::Call` wants it."""
    rows = text.split()[2:]
    start, finish = (divmod("".join(rows).index(end), len(rows[0])) for end in "SF")
    floor, wall, *ends = call["symbols"]
    symbols = dict(zip(".XSF", [floor, wall, *(ends or [floor, floor])]))
    grid = [[symbols[mark] for mark in row] for row in rows]
    way = -1 if call["isColumnFirst"] else 1
    pair = list if call["hasListCells"] else tuple
    values = dict(zip("1234", start[::way] + finish[::way])) | {
        "g": ["".join(row) for row in grid] if call["hasStringRows"] else grid,
        "h": len(rows),
        "w": len(rows[0]),
        "s": pair(start[::way]),
        "f": pair(finish[::way]),
    }
    result = function(*(values[role] for role in call["order"]))
    if is_printed:
        printed = sys.stdout.buffer.getvalue().decode(errors="replace")
        result = (*reversed(printed_moves(printed, start[::way], finish[::way])), -1)
    elif isinstance(result, dict) and all(isinstance(key, str) for key in result):
        result = tuple(result.values())
    is_path = path_in(result, way, start) is not None
    parts = result if isinstance(result, (tuple, list)) and not is_path else [result]
    paths = [path for part in parts if (path := path_in(part, way, start))]
    # The result may also hold all visited cells, which are at least as many.
    path = min((it for it in paths if finish in (it[0], it[-1])), key=len, default=None)
    numbers = [part for part in parts if isinstance(part, (int, float)) and not isinstance(part, bool)]
    if not path and paths and len(parts) == 1:
        path = paths[0]
    if path:
        path = path if start in (path[0], path[-1]) else [start, *path]
        return " ".join([str(len(path) - 1), *(f"{row},{col}" for row, col in path)])
    if result is True or isinstance(result, (dict, set)):
        return "True" if result is True else type(result).__name__
    # No route is told by -1, 0, infinity, None, an empty list or a sentence, whatever stands beside it.
    has_route = numbers and 0 < numbers[0] < FAR and not any(part is None or part is False or part == [] for part in parts)
    return str(int(numbers[0]) - call["countsCells"]) if has_route else "-1"


def path_in(value: Any, way: int, start: Cell) -> list[Cell] | None:
    """A list of cells, letters such as RRD, or words such as "up"."""
    if not value or not (isinstance(value, (str, tuple, list)) or type(value).__name__ == "deque"):
        return None
    if all(isinstance(letter, str) and letter.lower() in STEPS for letter in value):
        steps = (STEPS[letter.lower()] for letter in value)
        return list(itertools.accumulate(steps, lambda at, by: (at[0] + by[0], at[1] + by[1]), initial=start))
    cells = [pair_of(item) for item in value]
    return [cell[::way] for cell in cells] if None not in cells else None


def queens_answer(function: Any, text: str) -> tuple[str, bool]:
    """What it returns for a side, as text, and whether that is a list of all solutions."""
    side = int(text)
    result = function(side)
    if isinstance(result, tuple) and len(result) == 2:
        result = next((part for part in result if isinstance(part, list)), result)
    if not isinstance(result, (list, tuple)):
        return ("" if result is None or isinstance(result, bool) else str(result)), False

    def is_placement(value: Any) -> bool:
        first = value[0]
        is_row = isinstance(first, (list, tuple)) and len(first) == side and not isinstance(first[0], (list, tuple))
        is_marks = is_row and all(len(str(mark)) == 1 or isinstance(mark, bool) for mark in first)
        return not isinstance(first, (list, tuple)) or pair_of(first) is not None or (is_marks and len(set(first)) < 3)

    def written(placement: Any) -> str:
        if isinstance(placement[0], int) or pair_of(placement[0]):
            return str(list(placement))
        return "\n".join(" ".join(str(int(it) if isinstance(it, bool) else it) for it in row) for row in placement)

    if result and is_placement(result):
        return written(result), False
    return "\n\n".join(written(it) if it else "[]" for it in result), True
