"""Finds a search's table, its queue and its present cell, from what its variables do and never from their names."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from .cells import SAMPLE, Board, Cell, Fit, Lens, Numbers, best_lens, numbers_of
from .recorder import Recorder
from .track import Kind, Track

# No variable can have this name.
RECURSION = "the recursion"
LEAST_SHARE = 0.6
# A recursion is also called for walls, and for cells off the board.
LEAST_SHARE_OF_CALLS = 0.3

Keys = list[tuple[int, Numbers]]


@dataclass
class Roles:
    lenses: dict[str, Lens] = field(default_factory=dict)
    """For each variable that holds cells."""
    tables: list[str] = field(default_factory=list)
    queues: list[str] = field(default_factory=list)
    """Those that could be chosen, the likeliest first."""
    table: str | None = None
    queue: str | None = None
    function: str | None = None
    """The recursive one that takes a cell."""
    taking_line: int | None = None
    """It binds the present cell, where nothing is removed from the queue."""
    levels: list[str] = field(default_factory=list)
    """The other variables that the queue is handed on to, a level at a time."""
    looking: list[str] = field(default_factory=list)
    """The neighbour in hand: one variable, or its two numbers in the order of the queue's items."""
    score: float = 0


def joined(track: Track) -> Keys:
    """Each item that has been in it, with its step."""
    keys: Keys = []
    for step, kind, key, value in track.events:
        if kind is Kind.ADD:
            keys.append((step, key))
        elif kind is Kind.RESET and len(keys) < 50 * SAMPLE:
            keys += ((step, numbers_of(item)) for item in value[:SAMPLE])
    return keys


def keys_of(track: Track, *kinds: Kind, since: int = 0) -> Keys:
    return [(event.step, event.key) for event in track.events if event.kind in kinds and event.step >= since]


def fit_of(keys: Keys, board: Board) -> Fit:
    return best_lens((key for _, key in keys), [key for step, key in keys[:SAMPLE] if step == keys[0][0]], board)


def find_roles(recorder: Recorder, board: Board, table: str | None, queue: str | None) -> Roles:
    """`table` and `queue` are the student's own choices, which hold if they can."""
    roles = Roles()
    choose_queue(roles, recorder, board, queue)
    choose_table(roles, recorder, board, table)
    # A list that only grows and is never read from is the visited cells.
    if roles.queue and not roles.table and not roles.taking_line and not is_emptied(roles, recorder):
        roles.table, roles.queue = roles.queue, None
    if roles.queue in recorder.tracks:
        roles.looking = looking_names(recorder, roles)
    return roles


def is_emptied(roles: Roles, recorder: Recorder) -> bool:
    return roles.queue == RECURSION or bool(keys_of(recorder.tracks[roles.queue], Kind.REMOVE))


def choose_queue(roles: Roles, recorder: Recorder, board: Board, wanted: str | None) -> None:
    found: dict[str, tuple[int, Fit]] = {}
    for function in recorder.recursive:
        calls = [(step, given) for step, name, given in recorder.calls if name == function and given is not None]
        fit = fit_of(calls, board)
        if fit.share >= LEAST_SHARE_OF_CALLS and fit.cells > found.get(RECURSION, (0, fit._replace(cells=1)))[1].cells:
            found[RECURSION], roles.function = (5, fit), function
    for name, track in recorder.tracks.items():
        kinds = [event.kind for event in track.events]
        fit = fit_of(joined(track), board) if not isinstance(track.source, dict) else None
        if fit and fit.share >= LEAST_SHARE and (fit.cells > 1 or Kind.REMOVE in kinds):
            is_list, is_refilled = not isinstance(track.source, set), kinds.count(Kind.RESET) > 1
            if Kind.REMOVE in kinds:
                found[name] = (3 + is_list, fit)
            elif Kind.ADD in kinds or is_refilled:
                found[name] = (2 if is_refilled and Kind.ADD in kinds else int(is_list and not is_refilled), fit)
    most = max((fit.cells for _, fit in found.values()), default=0)
    rank = {name: (2 * fit.cells >= most, kind, fit.cells) for name, (kind, fit) in found.items()}
    roles.queues = sorted(found, key=rank.get, reverse=True)
    roles.lenses = {name: fit.lens for name, (_, fit) in found.items()}
    roles.queue = wanted if wanted in found else next(iter(roles.queues), None)
    if roles.queue:
        roles.score += found[roles.queue][1].cells * found[roles.queue][1].share ** 4
        if not is_emptied(roles, recorder):
            roles.taking_line = taking_line(recorder, roles, board)
            roles.levels = recorder.tracks[roles.queue].aliases


def taking_line(recorder: Recorder, roles: Roles, board: Board) -> int | None:
    """The line that binds the most cells, each of which has been in the queue before."""
    lens, since = roles.lenses[roles.queue], {}
    for step, key in joined(recorder.tracks[roles.queue]):
        since.setdefault(lens.cell(key, board), step)

    def taken(number: int) -> int:
        line = recorder.lines[number]
        bound = [(step, lens.cell(numbers_of(values), board)) for step, values in zip(line.steps[:SAMPLE], line.values)]
        known = [cell for step, cell in bound if cell and since.get(cell, step) < step]
        # The start may have come from another list.
        return len(set(known)) if len(known) + 1 >= 0.9 * len(bound) else 0

    best = max(sorted(recorder.lines), key=taken)
    return best if taken(best) else None


def takes(recorder: Recorder, roles: Roles) -> Keys:
    """When each cell becomes the present one, by the queue's own numbers."""
    if roles.queue == RECURSION:
        return [(step, given) for step, name, given in recorder.calls if name == roles.function and given is not None]
    if roles.taking_line:
        line = recorder.lines[roles.taking_line]
        return [(step, numbers_of(values)) for step, values in zip(line.steps, line.values)]
    return keys_of(recorder.tracks[roles.queue], Kind.REMOVE) if roles.queue in recorder.tracks else []


def choose_table(roles: Roles, recorder: Recorder, board: Board, wanted: str | None) -> None:
    # What was written before the search began is the making of the table.
    since = next((step for step, _ in takes(recorder, roles)), 0)
    found: dict[str, Fit] = {}
    for name, track in recorder.tracks.items():
        keys = keys_of(track, Kind.STORE, since=since) or keys_of(track, Kind.ADD, since=since)
        # The start's own mark tells the row from the column best.
        before = [it for it in keys_of(track, Kind.STORE, Kind.ADD) if it[0] < since][-SAMPLE:]
        keys = [it for it in before if it[0] == before[-1][0]] + keys if keys or len(before) < SAMPLE else keys
        fit = fit_of(keys, board)
        if keys and fit.share >= LEAST_SHARE and (name != roles.queue or name == wanted):
            found[name] = fit
    most = max((fit.cells for fit in found.values()), default=0)

    def rank(name: str) -> tuple[bool, ...]:
        track = recorder.tracks[name]
        values = {value for _, kind, _, value in track.events if kind is Kind.STORE and type(value) is int}
        is_distances = len(values) > 2 and min(abs(value - 1) for value in values) <= 1
        is_list = name in roles.queues and not isinstance(track.source, set)
        return found[name].cells >= LEAST_SHARE * most, is_distances, not is_list, found[name].cells + 1 >= most

    roles.tables = sorted(found, key=rank, reverse=True)
    roles.lenses = {name: fit.lens for name, fit in found.items()} | roles.lenses
    # A route that is gathered afterwards has far fewer cells than the queue has had.
    queued = fit_of(takes(recorder, roles), board).cells
    likely = [name for name in roles.tables if 2 * found[name].cells >= queued]
    roles.table = wanted if wanted in found else next(iter(likely), None)
    roles.score += found[roles.table].cells * found[roles.table].share ** 4 if roles.table else 0


def history(recorder: Recorder, name: str) -> list[tuple[int, Any]]:
    """Each value that the variable was given, with its step."""
    lines = {line for line in recorder.lines.values() if name in line.names}
    bound = [(step, it[line.names.index(name)]) for line in lines for step, it in zip(line.steps, line.values)]
    return sorted(bound, key=lambda it: it[0])


def looking_names(recorder: Recorder, roles: Roles) -> list[str]:
    """The variables that hold a cell's numbers whenever it joins the queue."""
    lens = roles.lenses[roles.queue]
    places = sorted({lens.row, lens.col})
    pushes = [it for it in keys_of(recorder.tracks[roles.queue], Kind.ADD)[1:40] if len(it[1]) > places[-1]]
    names = dict.fromkeys(name for line in recorder.lines.values() for name in line.names)
    held: dict[str, list[Any]] = {}
    for name in names if len(pushes) > 2 else ():
        values = history(recorder, name)
        latest = (bisect_right(values, step, key=lambda it: it[0]) for step, _ in pushes)
        held[name] = [values[count - 1][1] if count else None for count in latest]

    def holders(wanted: list[Any]) -> Iterator[str]:
        return (name for name, values in held.items() if values == wanted)

    apart = [next(holders([key[place] for _, key in pushes]), None) for place in places]
    together = next(holders([tuple(key[place] for place in places) for _, key in pushes]), None)
    return apart if None not in apart else [together] if together else []


def looks(recorder: Recorder, roles: Roles, board: Board) -> Iterator[tuple[int, Cell]]:
    if not roles.looking:
        return
    lens = roles.lenses[roles.queue]
    lens = lens._replace(row=int(lens.row > lens.col), col=int(lens.col > lens.row))
    bound = sorted((step, at, value) for at, name in enumerate(roles.looking) for step, value in history(recorder, name))
    values: list[Any] = [None] * len(roles.looking)
    for (step, at, value), (following, other, _) in zip(bound, [*bound[1:], (0, 0, 0)]):
        values[at] = value
        # The two numbers may be set on two lines.
        if other == at or not step <= following <= step + 1:
            numbers = value if type(value) is tuple else tuple(values)
            if all(type(it) is int and it >= 0 for it in numbers) and (cell := lens.cell(numbers, board)):
                yield step, cell
