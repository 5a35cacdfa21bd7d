"""Finds where an N-Queens program keeps its queens, and tells its run as changes on the board."""

import ast
from bisect import bisect_right
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from .cells import Cell, numbers_of, pair_of
from .changes import Changes, Deed
from .recorder import Recorder
from .track import Kind, Track

LONGEST_SIDE = 30

States = Iterator[tuple[int, set[Cell]]]


class Watched(NamedTuple):
    changes: list[int]
    names: list[str]
    """The variables that could be shown, and the one that is."""
    name: str | None
    clash: tuple[int, Cell, Cell] | None
    """The first call that goes deeper with two queens in line."""


def choice_line(recorder: Recorder, tree: ast.Module) -> tuple[str, int, int] | None:
    """The recursive function, its line that picks a column, and which of that line's names has it."""
    found = []
    for function in (it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef) and it.name in recorder.recursive):
        calls = sum(call.function == function.name for call in recorder.calls)
        for number in range(function.lineno, function.end_lineno + 1):
            line = recorder.lines.get(number)
            for at in range(len(line.names) if line else 0):
                values = {it[at] for it in line.values}
                is_bits = len(values) > 2 and all(type(it) is int and it.bit_count() == 1 for it in values)
                if is_bits or line.body and len(values) > 1 and all(type(it) is int for it in values):
                    found.append((calls, -number, function.name, at))
    _, number, name, at = max(found, default=(0, 0, "", 0))
    return (name, -number, at) if name else None


def own_side(recorder: Recorder, tree: ast.Module) -> int | None:
    """As many as the columns that it tries. A wrong bound may leave one out, so a constant near that wins."""
    choice = choice_line(recorder, tree)
    if not choice:
        return None
    tried = len({values[choice[2]] for values in recorder.lines[choice[1]].values})
    constants = {it.value for it in ast.walk(tree) if isinstance(it, ast.Constant) and type(it.value) is int}
    side = next((side for side in (tried, tried + 1) if side in constants and side > 2), tried)
    return side if side <= LONGEST_SIDE else None


def by_loop(recorder: Recorder, choice: tuple[str, int, int], side: int) -> States:
    """Each call that has called deeper has a queen in its row, where its loop variable stands."""
    function, number, at = choice
    line = recorder.lines[number]
    tried = sorted({values[at] for values in line.values})
    columns = {value: value for value in tried} if set(tried) <= set(range(side)) else dict(zip(tried, range(side)))
    picks = [(step, 1, values[at]) for step, values in zip(line.steps, line.values)]
    calls = [(step, 0, given is not None) for step, name, given in recorder.calls if name == function]
    chosen: list[int | None] = []
    for step, is_pick, value in sorted(picks + calls, key=lambda it: it[:2]):
        if is_pick:
            chosen[-1:] = [columns.get(value)]
        else:
            chosen = [*chosen, None] if value else chosen[:-1]
            yield step, {(row, col) for row, col in enumerate(chosen[:-1][:side]) if col is not None}


def by_square(track: Track, side: int) -> States:
    entries, blank = {}, None
    for step, kind, key, value in track.events:
        if kind is Kind.BASE:
            entries, blank = {}, value.get((0, 0))
        elif kind is Kind.STORE:
            entries[key] = value
            yield step, {cell for cell, it in entries.items() if it != blank and max(cell) < side}


def by_list(track: Track, recorder: Recorder, function: str | None, side: int) -> States:
    """Entries past the depth of the recursion are left from earlier tries."""
    calls = [(step, None, given is not None, None) for step, name, given in recorder.calls if name == function]
    is_fixed = any(event.kind is Kind.STORE for event in track.events)
    values = {it for event in track.events for it in ((event.value,) if is_fixed else event.key) if type(it) is int}
    base = int(side in values and 0 not in values)
    first = int(is_fixed and len(track.source) > side and all(event.key != (0,) for event in track.events))
    items: list[object] = []
    depth = length = 0
    for step, kind, key, value in sorted([*calls, *track.events], key=lambda it: it[0]):
        if kind is None:
            depth += 1 if key else -1
            length = depth - 1 if is_fixed else length
        elif kind is Kind.RESET:
            items, length = list(value), 0 if is_fixed else side
        elif kind is Kind.STORE and key[0] < len(items):
            items[key[0]] = value
            length = key[0] + 1 - first
        elif kind is Kind.ADD:
            items.append(key if len(key) == 2 else next(iter(key), None))
        elif kind is Kind.REMOVE:
            items[-1:] = []
        live = items[first:][: max(length, 0)]
        cells = (pair_of(it) or (row, it - base if type(it) is int else -1) for row, it in enumerate(live))
        yield step, {cell for cell in cells if 0 <= min(cell) and max(cell) < side}


def holds_queens(track: Track, side: int, calls: int) -> bool:
    stores = [event for event in track.events if event.kind is Kind.STORE]
    if stores and len(stores[0].key) == 2:
        # A table of attacked cells has far more marks.
        most = max(len(cells) for _, cells in by_square(track, side + 1))
        return most > 1 and (most <= side or len(stores) <= calls)
    if type(track.source) is not list:
        return False
    added = [event.key for event in track.events if event.kind is Kind.ADD]
    passed = [event.value for event in track.events if event.kind is Kind.RESET]
    numbers = [event.value for event in stores] or [n for key in added for n in key]
    if not numbers and len({len(items) for items in passed}) > 2:
        numbers = [n for items in passed for n in numbers_of(items[-1:])]
    is_columns = all(type(it) is int and -1 <= it <= side for it in numbers) and all(len(key) < 3 for key in added)
    return is_columns and len(set(numbers)) >= min(side, 3) and len(track.source) <= 2 * side + 100


def watch_queens(recorder: Recorder, tree: ast.Module, side: int, wanted: str | None) -> Watched:
    choice = choice_line(recorder, tree)
    names = [name for name, track in recorder.tracks.items() if holds_queens(track, side, len(recorder.calls))]
    names.sort(key=lambda name: -len(recorder.tracks[name].events))
    names += [recorder.lines[choice[1]].names[choice[2]]] if choice else []
    name = wanted if wanted in names else next(iter(names), None)
    track = recorder.tracks.get(name)
    if not track:
        states = by_loop(recorder, choice, side) if choice else ()
    elif any(event.kind is Kind.STORE and len(event.key) == 2 for event in track.events):
        states = by_square(track, side)
    else:
        states = by_list(track, recorder, choice and choice[0], side)
    changes, standing, states = Changes(side), set(), list(states)
    for step, queens in states:
        for deed, cells in ((Deed.LIFT, standing - queens), (Deed.PLACE, queens - standing)):
            for cell in sorted(cells):
                changes.add(step, deed, cell)
        standing = queens
    deeper = [step for step, function, given in recorder.calls if choice and function == choice[0] and given is not None]
    return Watched(changes.numbers, names, name, first_clash(states, deeper))


def first_clash(states: list[tuple[int, set[Cell]]], steps: list[int]) -> tuple[int, Cell, Cell] | None:
    for step in steps:
        count = bisect_right(states, step, key=lambda state: state[0])
        for one, other in combinations(sorted(states[count - 1][1]) if count else (), 2):
            down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
            if down == across or not down * across:
                return step - 1, one, other
    return None
