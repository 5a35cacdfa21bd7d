"""Tells a recorded search as changes on the board."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .cells import Board, Cell, Numbers, numbers_of
from .changes import UNKNOWN, Changes, Deed
from .recorder import Recorder
from .roles import RECURSION, Roles, looks, takes
from .track import Kind

# What stands for a set's item, which has no value.
MEMBER = object()
NEVER = (False, -1, float("inf"))

Action = tuple[int, int, Callable[..., None], tuple[Any, ...]]


@dataclass
class Counting:
    """Where the program keeps its own count of moves, and what that is at the start."""

    in_table: int | None = None
    in_queue: int | None = None
    place: int = 0
    """Which of the numbers of a queue's item it is."""


class Search:
    """A cell that has no count of its own is one move further than the cell that found it."""

    def __init__(self, recorder: Recorder, roles: Roles, board: Board, counting: Counting) -> None:
        self.recorder, self.roles, self.board, self.counting = recorder, roles, board, counting
        self.changes = Changes(board.cols)
        self.moves: list[int] = []
        """From the present cell to each new one: rows down, then columns right."""
        self.first: Cell | None = None
        self.present: Cell | None = None
        self.depth = UNKNOWN
        self.marks: dict[Cell, int] = {}
        self.waiting: defaultdict[Cell, deque[int]] = defaultdict(deque)
        self.calls: list[tuple[Cell | None, int, Numbers, Cell | None]] = []
        """For each open call: the present cell, depth and item before it, and the cell that it entered."""
        self.written: list[tuple[Cell, Any, Cell | None]] = []
        self.queued: list[tuple[Numbers, Numbers]] = []
        """These two have each write and each item with the present one, for `own_counting`."""
        self.item: Numbers = ()
        self.newest: tuple[Cell, Cell | None] | None = None
        """The cell last marked without a number, which its item may yet bring, and the one that found it."""
        actions = self.queue_actions() + self.table_actions()
        actions += [(step, 3, self.look, (cell,)) for step, cell in looks(recorder, roles, board)]
        for step, _, act, arguments in sorted(actions, key=lambda action: action[:2]):
            act(step, *arguments)

    def cell(self, name: str, key: Numbers) -> Cell | None:
        return self.roles.lenses[name].cell(key, self.board)

    def queue_actions(self) -> list[Action]:
        recorder, roles = self.recorder, self.roles
        if roles.queue == RECURSION:
            calls = (it for it in recorder.calls if it.function == roles.function)
            return [(step, 0, self.leave, ()) if given is None else (step, 0, self.enter, (given,)) for step, _, given in calls]
        events = recorder.tracks[roles.queue].events if roles.queue in recorder.tracks else []
        ends = Counter(event.value for event in events if event.kind is Kind.REMOVE)
        actions: list[Action] = [(step, 0, self.take, (key, ends[True] > ends[False])) for step, key in takes(recorder, roles)]
        for step, kind, key, value in events:
            if kind is Kind.ADD:
                actions.append((step, 2, self.push, (key,)))
            elif kind is Kind.RESET:
                actions += [(step, 2, self.clear, ())] * (not roles.taking_line)
                actions += [(step, 2, self.push, (numbers_of(item),)) for item in value]
        return actions

    def table_actions(self) -> list[Action]:
        name = self.roles.table
        track = self.recorder.tracks.get(name)
        if not track:
            return []
        since = next((step for step, _ in takes(self.recorder, self.roles)), 0)
        blank = self.blank(since)
        actions: list[Action] = []
        for step, kind, key, value in track.events:
            if kind is Kind.RESET:
                is_table = bool(track.rows) or any(event.kind is Kind.STORE for event in track.events[-9:])
                is_keyed = isinstance(track.source, dict) and len(value) == 1
                keys = map(numbers_of, value) if is_keyed or not is_table else ()
                actions.append((step, 1, self.reset, ([self.cell(name, key) for key in keys],)))
            elif kind is not Kind.BASE and (cell := self.cell(name, key)):
                is_blank = kind is Kind.REMOVE or kind is Kind.STORE and any(is_same(value, it) for it in blank)
                # A table may begin with its walls marked.
                if step >= since or cell in self.board.floor:
                    value = least_of(value) if kind is Kind.STORE else MEMBER
                    actions.append((step, 1, self.unmark, (cell,)) if is_blank else (step, 1, self.mark, (cell, value)))
        return actions

    def blank(self, since: int) -> list[Any]:
        """What most floor cells hold as the search begins."""
        name, entries = self.roles.table, {}
        for step, kind, key, value in self.recorder.tracks[name].events:
            if kind is Kind.BASE and (not entries or step < since):
                entries = dict(value)
            elif kind is Kind.STORE and step < since:
                entries[key] = value
        values = [value for key, value in entries.items() if self.cell(name, key) in self.board.floor]
        if 2 * len(values) < len(self.board.floor) or len(values) < 2:
            return list(NEVER)
        counts = Counter(map(repr, values))
        most = max(counts.values())
        usual = [value for value in values if counts[repr(value)] == most]
        # On a tiny board, the start's mark may be as frequent.
        return [next((it for it in usual if it in NEVER or it == "."), usual[-1])]

    def implied(self, cell: Cell) -> int:
        if cell == self.present:
            return self.depth
        if self.present:
            return self.depth + 1
        return 0 if cell == (self.first or cell) else UNKNOWN

    def mark(self, step: int, cell: Cell, value: Any) -> None:
        self.written.append((cell, value, self.present))
        self.first = self.first or (self.board.start if self.board.start == cell else None)
        base = self.counting.in_table
        if base is not None and type(value) is int:
            self.set_mark(step, cell, 0 if cell == self.board.start and not self.present else value - base)
        elif cell not in self.marks:
            self.set_mark(step, cell, self.implied(cell) if self.roles.queue else UNKNOWN)
            self.newest = cell, self.present

    def set_mark(self, step: int, cell: Cell, moves: int) -> None:
        self.marks[cell] = moves
        self.changes.add(step, Deed.MARK, cell, moves)

    def unmark(self, step: int, cell: Cell) -> None:
        if self.marks.pop(cell, None) is not None:
            self.changes.add(step, Deed.UNMARK, cell)

    def reset(self, step: int, cells: list[Cell | None]) -> None:
        for cell in self.marks.keys() - set(cells):
            self.unmark(step, cell)
        for cell in filter(None, cells):
            self.mark(step, cell, MEMBER)

    def own_moves(self, item: Numbers, cell: Cell) -> int:
        base, place = self.counting.in_queue, self.counting.place
        if self.counting.in_table is not None and cell in self.marks and self.roles.queue != RECURSION:
            return self.marks[cell]
        return item[place] - base if base is not None and place < len(item) else self.implied(cell)

    def push(self, step: int, item: Numbers) -> int | None:
        cell = self.cell(self.roles.queue, item)
        if not cell:
            return None
        self.first = self.first or cell
        self.queued.append((item, self.item))
        moves = self.own_moves(item, cell)
        is_fresh = self.newest == (cell, self.present) and not self.waiting[cell]
        if is_fresh and self.marks.get(cell, moves) != moves or not self.roles.table and cell not in self.marks:
            self.set_mark(step, cell, moves)
        self.waiting[cell].append(moves)
        self.changes.add(step, Deed.PUSH, cell, moves)
        if self.present and cell != self.present and min(item + self.item) >= 0:
            self.moves += (cell[0] - self.present[0], cell[1] - self.present[1])
        return moves

    def take(self, step: int, item: Numbers, is_back: bool) -> None:
        cell = self.cell(self.roles.queue, item)
        if not cell:
            return
        self.first, entries = self.first or cell, self.waiting[cell]
        if entries:
            depth = entries.pop() if is_back else entries.popleft()
            self.changes.add(step, Deed.POP if is_back else Deed.DEQUEUE, cell)
        else:
            depth = self.marks.get(cell, 0)
        self.present, self.depth, self.item = cell, max(depth, 0), item
        self.changes.add(step, Deed.TAKE, cell)

    def clear(self, step: int) -> None:
        for cell, entries in self.waiting.items():
            while entries:
                entries.pop()
                self.changes.add(step, Deed.DEQUEUE, cell)
        self.present = None

    def look(self, step: int, cell: Cell) -> None:
        self.changes.add(step, Deed.LOOK, cell)

    def enter(self, step: int, arguments: Numbers) -> None:
        cell = self.cell(RECURSION, arguments)
        # A call for a wall, or for a cell on the way here, only looks at it.
        is_entered = cell in self.board.floor and not self.waiting[cell] and min(arguments) >= 0
        self.calls.append((self.present, self.depth, self.item, cell if is_entered else None))
        if cell and min(arguments) >= 0:
            self.look(step, cell)
        if is_entered:
            self.present, self.depth, self.item = cell, self.push(step, arguments), arguments
            self.changes.add(step, Deed.TAKE, cell)

    def leave(self, step: int) -> None:
        if not self.calls:
            return
        self.present, self.depth, self.item, left = self.calls.pop()
        if left:
            self.waiting[left].pop()
            self.changes.add(step, Deed.POP, left)
            if self.present:
                self.changes.add(step, Deed.TAKE, self.present)

    def own_counting(self) -> Counting:
        """A count begins at 0 or 1, varies, and hardly ever falls from a cell to one that it finds."""
        counting, values, pairs = Counting(), {}, []
        numbers = [it for it in self.written if type(it[1]) is int]
        for (cell, value, parent), (_, previous, _) in zip(numbers, numbers[:1] + numbers):
            pairs.append((value, values.get(parent, 0) if parent else previous))
            values[cell] = value
        if is_count(pairs) and len(numbers) + 1 >= len(self.written):
            base = next((value - 1 for cell, value, _ in numbers if cell != self.first), None)
            counting.in_table = base if base in (0, 1) else None
        lens = self.roles.lenses.get(self.roles.queue)
        first = self.queued[0][0] if self.queued else ()
        for place in reversed(range(len(first))):
            pairs = [(item[place], parent[place]) for item, parent in self.queued if min(len(item), len(parent)) > place]
            if place not in (lens.row, lens.col) and first[place] in (0, 1) and is_count(pairs, rises=True):
                counting.in_queue, counting.place = first[place], place
        return counting


def is_count(pairs: list[tuple[int, int]], rises: bool = False) -> bool:
    """Each pair is a value and that of the cell that found it."""
    keeps_up = sum(value >= parent + rises for value, parent in pairs)
    return len({value for value, _ in pairs}) > 1 and keeps_up >= 0.9 * len(pairs)


def least_of(value: Any) -> Any:
    """A cell may have a distance for each direction."""
    is_distances = type(value) is list and len(value) > 3 and all(type(it) in (int, float) for it in value)
    return min((it for it in value if it >= 0), default=value) if is_distances else value


def is_same(one: Any, other: Any) -> bool:
    """In Python, False equals 0, which is a distance."""
    return isinstance(one, bool) == isinstance(other, bool) and one == other
