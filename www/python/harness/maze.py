"""Finds the maze that a program has in its own text, and the ends between which it searches."""

import ast
from collections import Counter
from contextlib import suppress
from typing import Any

from .cells import Board, Cell, pair_of
from .recorder import Recorder
from .roles import Roles, find_roles, takes
from .search import Counting, Search

MOST_SYMBOLS = 7


def is_maze(rows: list[Any]) -> bool:
    if len(rows) < 2 or len({len(row) for row in rows}) > 1 or len(rows[0]) < 2:
        return False
    symbols = [symbol for row in rows for symbol in row]
    if not all(isinstance(symbol, (int, str)) for symbol in symbols):
        return False
    # A list of directions or of cells has pairs for rows.
    is_pairs = len(rows[0]) == 2 and not isinstance(symbols[0], str) and set(symbols) - {0, 1}
    return 1 < len(set(symbols)) <= MOST_SYMBOLS and not is_pairs


def written_sides(tree: ast.Module) -> set[int]:
    """The sides of each maze that is written out in the program."""
    sides = set()
    for node in (it for it in ast.walk(tree) if isinstance(it, ast.List)):
        with suppress(ValueError, TypeError):
            rows = ast.literal_eval(node)
            sides |= {len(rows), len(rows[0])} if is_maze(rows) else set()
    return sides


def own_maze(recorder: Recorder, table: str | None, queue: str | None) -> tuple[Board, Roles, bool] | None:
    """Also tells whether the program names the finish. Floor is the symbol under which the run fits best."""
    found = []
    for track in [track for track in recorder.tracks.values() if is_maze(track.first_rows)][:3]:
        symbols = {(r, c): symbol for r, row in enumerate(track.first_rows) for c, symbol in enumerate(row)}
        counts = Counter(symbols.values())
        for floor, _ in counts.most_common(2):
            # Of more than two symbols, those that stand once are the ends.
            ends = {cell for cell, it in symbols.items() if counts[it] == 1 and len(counts) > 2 and it not in ("X", "#", 1)}
            cells = {cell for cell, symbol in symbols.items() if symbol == floor} | ends
            board = Board(len(track.first_rows), len(track.first_rows[0]), cells)
            found.append((board, find_roles(recorder, board, table, queue), ends))
    board, roles, ends = max(found, key=lambda it: it[1].score, default=(None, Roles(), set()))
    search = roles.score and Search(recorder, roles, board, Counting())
    start = search and (search.first or next(iter(search.marks), None))
    if start not in (board.floor if board else ()):
        return None
    named = [*sorted(ends), *named_cells(recorder, roles, board)]
    finish = next((cell for cell in named if cell != start and cell in board.floor), None)
    # A search that stops with cells still waiting has found what it was looking for.
    last = search.present if any(search.waiting.values()) and search.present != start else None
    board.start, board.finish = start, finish or last or max(board.floor - {start}, default=None)
    return (board, roles, bool(finish)) if board.finish else None


def named_cells(recorder: Recorder, roles: Roles, board: Board) -> list[Cell | None]:
    """The pairs that were bound or passed before the search began, the latest first."""
    since = next((step for step, _ in takes(recorder, roles)), len(recorder.steps))
    once = [line for line in set(recorder.lines.values()) if len(line.steps) == 1 and line.steps[0] <= since]
    bound = [(line.steps[0], value) for line in once for value in (*line.values[0], line.values[0][-2:])]
    pairs = [pair for step, it in sorted(bound + recorder.passed, key=lambda it: -it[0]) if step <= since and (pair := pair_of(it))]
    lens = roles.lenses.get(roles.queue or roles.table)
    lens = lens._replace(row=int(lens.row > lens.col), col=int(lens.row <= lens.col))
    return [lens.cell(pair, board) for pair in pairs if min(pair) >= 0]
