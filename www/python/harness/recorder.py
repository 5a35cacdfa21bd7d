"""Records a run: the line of each step, what it bound, and how it changed the program's containers.

Step n is the moment when the nth line has run.
"""

import ast
import queue
import reprlib
import sys
from collections import deque
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NamedTuple

from .cells import Numbers, numbers_of
from .lines import Line, lines_of, recursive_functions
from .program import FILE, Stopped, codes_in
from .track import Track

RECORDER = 4
# Few enough that a number in JSON is exact.
LARGEST = 2**53
CONTAINERS = (list, set, dict, deque)
MOST_PASSED = 20
NO_LINE = Line(0)

brief = reprlib.Repr(maxlevel=2, maxlist=4, maxtuple=4, maxset=4, maxdict=3, maxdeque=4, maxstring=24, maxother=24)


class Entry(NamedTuple):
    """A call of a recursive function, or with no `arguments` its return."""

    step: int
    function: str
    arguments: Numbers | None


class Recorder:
    def __init__(self, tree: ast.Module, side: int, most_steps: int, report: Callable[[int], None]) -> None:
        """`report` hears the count of steps now and then, and more often while they are few."""
        self.lines, self.recursive = lines_of(tree), recursive_functions(tree)
        self.side, self.most_steps, self.report = side, most_steps, report
        self.steps: list[int] = []
        self.printed: list[int] = []
        """A step and the bytes printed by then, for each step that printed."""
        self.tracks: dict[str, Track] = {}
        self.calls: list[Entry] = []
        self.passed: list[tuple[int, Any]] = []
        """The numbers in the first values that were passed to a function, with their steps."""
        self.by_identity: dict[int, Track] = {}
        self.line, self.frame = NO_LINE, None
        self.next_report = 0
        self.output: Any = None

    def attach(self, code: CodeType) -> None:
        """Call it within the run, when `sys.stdout` is the program's."""
        events, self.output = sys.monitoring.events, sys.stdout.buffer
        callbacks = {events.LINE: self.on_line, events.PY_START: self.on_start}
        callbacks |= {events.PY_RETURN: self.on_return, events.PY_YIELD: self.on_return}
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(RECORDER, event, callback)
        # A lambda or a generator expression is part of the line that it stands in.
        for part in codes_in(code):
            if part.co_name not in ("<lambda>", "<genexpr>", "__annotate__"):
                sys.monitoring.set_local_events(RECORDER, part, sum(callbacks))

    def finish(self) -> None:
        """The last line may have raised, and so bound nothing."""
        self.scan(True)
        self.note_output()
        self.frame = None

    def on_line(self, _: CodeType, number: int) -> None:
        frame, last = sys._getframe(1), self.line
        line = self.lines.get(number) or self.lines.setdefault(number, Line(number))
        if frame is self.frame:
            if line is last and line.is_long:
                return
            if last.names and (last.body is None or number in last.body):
                self.bind(last, frame)
        if last.mutates:
            self.scan(last.stores)
        self.step(line, frame)

    def step(self, line: Line, frame: FrameType) -> None:
        self.note_output()
        if len(self.steps) >= self.next_report:
            if len(self.steps) >= self.most_steps:
                self.line = NO_LINE
                raise Stopped("stopped")
            self.next_report = min(len(self.steps) + 1 + len(self.steps) // 16, self.most_steps)
            self.report(len(self.steps))
        self.steps.append(line.number)
        self.line, self.frame = line, frame

    def note_output(self) -> None:
        size = self.output.tell() if self.output else 0
        if size and self.printed[-1:] != [size]:
            self.printed += (len(self.steps), size)

    def on_start(self, code: CodeType, _: int) -> None:
        variables = sys._getframe(1).f_locals
        names = code.co_varnames[: code.co_argcount]
        for name in names:
            value = variables[name]
            if type(value) is not int and id(value) not in self.by_identity:
                self.follow(name, value)
                if len(self.passed) < MOST_PASSED and name != "self":
                    self.passed.append((len(self.steps), numbers_of(value)))
        if code.co_name in self.recursive:
            # The grid and the table are passed along too, and are no part of a cell.
            values = (variables[name] for name in names if name != "self")
            plain = [it for it in values if isinstance(it, (int, tuple)) or isinstance(it, list) and len(it) == 2]
            self.calls.append(Entry(len(self.steps) + 1, code.co_name, numbers_of(tuple(plain))))

    def on_return(self, code: CodeType, _: int, __: Any) -> None:
        frame, last = sys._getframe(1), self.line
        if frame is self.frame and last.names and last.body is None:
            self.bind(last, frame)
        if last.mutates:
            self.scan(last.stores)
        caller = frame.f_back
        while caller and (caller.f_code.co_filename != FILE or caller.f_code.co_name in ("<lambda>", "<genexpr>")):
            caller = caller.f_back
        line = self.lines.get(caller.f_lineno, NO_LINE) if caller else NO_LINE
        is_recursive = code.co_name in self.recursive
        self.line, self.frame = NO_LINE, caller
        # The rest of the caller's line is a step of its own, if there is anything to see.
        if line is not NO_LINE and (line.names or line.mutates or line.prints or is_recursive):
            self.step(line, caller)
        if is_recursive:
            self.calls.append(Entry(len(self.steps), code.co_name, None))

    def bind(self, line: Line, frame: FrameType) -> None:
        variables, values = frame.f_locals, []
        for name in line.names:
            try:
                value = variables[name]
            except KeyError:
                owner, _, attribute = name.partition(".")
                value = variables.get(owner, frame.f_globals.get(owner))
                value = getattr(value, attribute, None) if attribute else value
            values.append(value if type(value) is int and abs(value) < LARGEST else self.kept(name, value))
        line.steps.append(len(self.steps))
        line.values.append(tuple(values))

    def kept(self, name: str, value: Any) -> Numbers | str:
        """A few numbers stay numbers. Anything else is kept as text."""
        kind = type(value)
        if kind is bool or value is None:
            return str(value)
        if (kind is tuple or kind is list) and 1 < len(value) < 5 and all(type(it) is int for it in value):
            if kind is list:
                self.follow(name, value)
            return tuple(value)
        self.follow(name, value)
        # Its own __repr__ is the student's code, which must not run more than it would.
        return kind.__name__ if hasattr(value, "__dict__") and not isinstance(value, CONTAINERS) else brief.repr(value)

    def follow(self, name: str, value: Any) -> None:
        source = value.queue if isinstance(value, queue.Queue) else value
        if not isinstance(source, CONTAINERS):
            return
        known = self.by_identity.get(id(source))
        if known:
            known.aliases += [name] * (name != known.name and name not in known.aliases)
            known.scan(len(self.steps), True)
            return
        track = self.tracks.get(name) or self.tracks.setdefault(name, Track(name, self.side))
        self.by_identity.pop(id(track.source), None)
        self.by_identity[id(source)] = track
        track.bind(source, len(self.steps))

    def scan(self, stores: bool) -> None:
        step = len(self.steps)
        for track in self.tracks.values():
            if track.items is not None and (stores or len(track.source) != len(track.items)):
                track.scan(step, stores)


sys.monitoring.use_tool_id(RECORDER, "recorder")
