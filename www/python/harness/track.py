"""The history of the container that one variable holds."""

from collections import Counter
from enum import Enum
from typing import Any, NamedTuple

from .cells import Numbers, numbers_of

# A longer container is no table or queue of a board that can be watched.
LONGEST = 60_000
# A longer queue is not compared whole at each change.
LONG = 300


class Kind(Enum):
    RESET = "the variable holds another container, whose items are the value"
    BASE = "the entries before the first store, as a dict"
    STORE = "an entry has a new value"
    ADD = "an item joins, or a key"
    REMOVE = "an item leaves; the value tells whether from the back, and is None if either end may be meant"


class Event(NamedTuple):
    step: int
    kind: Kind
    key: Numbers = ()
    value: Any = None


class Track:
    def __init__(self, name: str, side: int) -> None:
        """Of a table, only the first `side` rows and columns are followed."""
        self.name, self.side = name, side
        self.aliases: list[str] = []
        self.events: list[Event] = []
        self.source: Any = None
        self.items: Any = None
        self.rows: list[Any] | None = None
        self.has_base = False
        self.first_rows: list[Any] = []
        """Its tallest table before any store, which may be a maze."""

    def bind(self, source: Any, step: int) -> None:
        self.source, self.items = source, None
        if len(source) <= LONGEST:
            self.copy()
            self.events.append(Event(step, Kind.RESET, value=list(source)))

    def copy(self) -> None:
        source = self.source
        self.items = next((kind for kind in (set, dict) if isinstance(source, kind)), list)(source)
        is_table = type(source) is list and source and isinstance(source[0], (list, str, bytearray))
        self.rows = [self.part_of(row) for row in source[: self.side]] if is_table else None
        self.has_base = False
        if self.rows and len(self.rows) > len(self.first_rows):
            self.first_rows = self.rows[:]

    def part_of(self, row: Any) -> Any:
        part = row[: self.side]
        # A third index, such as a direction.
        return [entry[:] for entry in part] if part and type(part[0]) is list else part

    def scan(self, step: int, stores: bool) -> None:
        """Without `stores`, it has changed only if its length has."""
        source, items = self.source, self.items
        if items is None:
            return
        try:
            if len(source) > LONGEST:
                self.items = None
            elif isinstance(source, dict):
                if len(source) != len(items) or stores and source != items:
                    self.scan_dict(step)
            elif len(source) != len(items):
                self.scan_set(step) if type(source) is set else self.scan_list(step)
            elif not stores:
                return
            elif self.rows:
                self.scan_rows(step)
            elif type(source) is list and source != items and isinstance(items[0], (int, float, str, type(None))):
                self.scan_entries(step)
            elif type(source) is not set and items and (source[0] is not items[0] or source[-1] is not items[-1]):
                self.scan_list(step)
        except Exception:
            # Its items refuse to be compared, or are not all of one kind.
            self.items = None

    def store(self, step: int, key: Numbers, value: Any) -> None:
        if not self.has_base:
            self.has_base = True
            self.events.append(Event(step, Kind.BASE, value=self.entries()))
        self.events.append(Event(step, Kind.STORE, key, value))

    def entries(self) -> dict[Numbers, Any]:
        if self.rows:
            return {(i, j): value for i, row in enumerate(self.rows) for j, value in enumerate(row)}
        if isinstance(self.items, dict):
            return {numbers_of(key): value for key, value in self.items.items()}
        return {(i,): value for i, value in enumerate(self.items)}

    def scan_rows(self, step: int) -> None:
        if self.source == self.rows:
            return
        for i, (row, old) in enumerate(zip(self.source, self.rows)):
            if row == old or (new := self.part_of(row)) == old:
                continue
            if len(new) != len(old):
                return self.copy()
            for j, (value, before) in enumerate(zip(new, old)):
                if value is not before and value != before:
                    self.store(step, (i, j), value)
            self.rows[i] = new

    def scan_entries(self, step: int) -> None:
        for i, (value, before) in enumerate(zip(self.source, self.items)):
            if value is not before and value != before:
                self.store(step, (i,), value)
        self.items = self.source[:]

    def scan_dict(self, step: int) -> None:
        source, items = self.source, self.items
        if len(source) == len(items) + 1 and (newest := next(reversed(source))) not in items:
            changed = [newest]
        else:
            changed = [key for key, value in source.items() if key not in items or items[key] != value]
            for key in [key for key in items if key not in source]:
                del items[key]
                self.events.append(Event(step, Kind.REMOVE, numbers_of(key)))
        for key in changed:
            self.store(step, numbers_of(key), source[key])
            items[key] = source[key]

    def scan_set(self, step: int) -> None:
        added = self.source - self.items
        self.items |= added
        gone = self.items - self.source if len(self.items) > len(self.source) else set()
        self.items -= gone
        self.note(step, added, gone, None)

    def scan_list(self, step: int) -> None:
        if min(len(self.source), len(self.items)) > LONG and self.scan_ends(step):
            return
        old, new = self.items, list(self.source)
        count = abs(len(new) - len(old))
        if len(new) > len(old) and new[: len(old)] == old:
            self.note(step, new[len(old) :], (), None)
        elif len(new) < len(old) and (is_front := new == old[count:]) | (is_back := new == old[: len(new)]):
            self.note(step, (), old[len(new) :][::-1] if is_back else old[:count], None if is_front == is_back else is_back)
        else:
            # A heap, or a deque that grows at its front.
            before, after = Counter(map(id, old)), Counter(map(id, new))
            added, gone = after - before, before - after
            self.note(step, [it for it in new if id(it) in added], [it for it in old if id(it) in gone], False)
        self.copy()

    def scan_ends(self, step: int) -> bool:
        """Whether a queue has changed at one end only, as far as its ends show."""
        source, items = self.source, self.items
        count, keeps_front = len(source) - len(items), source[0] is items[0]
        if count > 0 and keeps_front and source[-count - 1] is items[-1]:
            items += (source[at] for at in range(-count, 0))
            self.note(step, items[-count:], (), None)
        elif count < 0 and keeps_front and source[-1] is items[count - 1]:
            self.note(step, (), items[count:][::-1], True)
            del items[count:]
        elif count < 0 and source[0] is items[-count] and source[-1] is items[-1]:
            self.note(step, (), items[:-count], False)
            del items[:-count]
        else:
            return False
        self.rows = None
        return True

    def note(self, step: int, added: Any, gone: Any, is_back: bool | None) -> None:
        self.events += (Event(step, Kind.REMOVE, numbers_of(item), is_back) for item in gone)
        self.events += (Event(step, Kind.ADD, numbers_of(item)) for item in added)
