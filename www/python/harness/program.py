"""Runs a student's program on one input, within limits, and with nothing left from the run before."""

import ast
import bisect
import builtins
import collections
import functools
import heapq
import io
import itertools
import math
import queue
import random
import sys
import threading
import time
import typing
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import CodeType, TracebackType
from typing import Any

FILE = "your program"
MOST_OUTPUT = 200_000
# Deeper than a search of the largest board, and shallow enough for an endless recursion to end soon.
DEEPEST = 25_000
LONGEST_SECONDS = 10
# About a twentieth of the usual rate. A loop with a slow line in it is ended by the clock.
SLOWEST_TURNS_A_SECOND = 100_000
METER = 3

# Those of the latest traceback, kept until nothing else holds their frames.
LINKS: list[TracebackType] = []

Namespace = dict[str, Any]


class Stopped(BaseException):
    """A limit has ended the run. Its argument is "stopped" or "flooded"."""


@dataclass
class Outcome:
    end: str = "finished"
    output: str = ""
    printed: str = ""
    error: str = ""
    line: int | None = None
    turns: int = 0
    reads: bool = False
    missing: str | None = None


class Input(io.BytesIO):
    is_read = False

    def _noting(method: Callable[..., Any]) -> Callable[..., Any]:
        def noted(self: "Input", *arguments: Any) -> Any:
            self.is_read = True
            return method(self, *arguments)

        return noted

    read, read1 = _noting(io.BytesIO.read), _noting(io.BytesIO.read1)
    readline, readlines = _noting(io.BytesIO.readline), _noting(io.BytesIO.readlines)


class Output(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Stopped("flooded")
        return super().write(data[: MOST_OUTPUT + 1])

    def close(self) -> None:
        """What was printed is still to be read."""


class Meter:
    """Counts calls and turns of loops. Once past a limit, it raises at each, so no `except` can go on."""

    def __init__(self, most: int) -> None:
        self.turns, self.most = 0, most
        self.next_look, self.stride = 1, 1
        self.looked = time.monotonic()
        self.deadline = self.looked + min(most / SLOWEST_TURNS_A_SECOND, LONGEST_SECONDS)

    def turn(self, *_: Any) -> None:
        self.turns += 1
        if self.turns >= self.next_look:
            now = time.monotonic()
            if self.turns > self.most or now > self.deadline:
                raise Stopped("stopped")
            # The clock is slow to read, so it is read less often while turns are quick.
            self.stride = min(2 * self.stride, 512) if now - self.looked < 0.05 else 1
            self.looked, self.next_look = now, self.turns + self.stride


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def metered(tree: ast.Module) -> CodeType:
    code = compile(tree, FILE, "exec", dont_inherit=True)
    events = sys.monitoring.events
    for part in codes_in(code):
        sys.monitoring.set_local_events(METER, part, events.JUMP | events.PY_START)
    return code


def run(task: Callable[[Namespace], None], text: str, most_turns: int, is_call: bool) -> Outcome:
    """`task` runs metered code in the namespace that it is given."""
    given, printed, outcome = Input(text.encode()), Output(), Outcome()
    stdin = io.TextIOWrapper(given, encoding="utf-8")
    stdout = io.TextIOWrapper(printed, encoding="utf-8", errors="replace", write_through=True)

    def open_stream(file: Any, mode: str = "r", *_: Any, **__: Any) -> Any:
        """There are no files, so input.txt is the input, and output.txt the output."""
        if "r" in mode:
            return given if "b" in mode else stdin
        return printed if "b" in mode else stdout

    # A prompt is no part of an answer.
    own = {"open": open_stream, "input": lambda *_: input(), "exit": sys.exit, "quit": sys.exit}
    names = (IMPLICIT if is_call else {}) | vars(builtins) | own
    meter, streams = Meter(most_turns), (sys.stdin, sys.stdout, sys.stderr)
    for event in (sys.monitoring.events.JUMP, sys.monitoring.events.PY_START):
        sys.monitoring.register_callback(METER, event, meter.turn)
    sys.stdin, sys.stdout, sys.stderr = stdin, stdout, io.StringIO()
    random.seed(0)
    LINKS.clear()
    try:
        task({"__name__": "solution" if is_call else "__main__", "__builtins__": names})
    except Stopped as stop:
        outcome.end, outcome.line = stop.args[0], line_of(stop)
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code:
            outcome.end, outcome.line = "crashed", line_of(error)
            outcome.error = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
            outcome.missing = error.name if isinstance(error, ModuleNotFoundError) else None
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
        set_recursion_limit(1000)
    outcome.output = printed.getvalue().decode(errors="replace")
    outcome.turns, outcome.reads = meter.turns, given.is_read
    return outcome


def line_of(error: BaseException) -> int | None:
    """Also takes its traceback apart. Freed as one chain, a deep one overflows the browser's stack."""
    link = error.__traceback__
    while link:
        LINKS.append(link)
        link.tb_next, link = None, link.tb_next
    # The meter raises as a function begins, before any line of it has run.
    own = (it for it in reversed(LINKS) if it.tb_frame.f_code.co_filename == FILE and it.tb_lasti > 2)
    return next((it.tb_lineno for it in own), None)


def _implicit_imports() -> Namespace:
    """What LeetCode imports for a solution."""
    modules = (typing, math, bisect, heapq, functools, itertools, collections)
    names = {name: value for it in modules for name, value in vars(it).items() if name[0] != "_"}
    return names | {module.__name__: module for module in (*modules, sys, random)} | {"bisect": bisect}


IMPLICIT = _implicit_imports()
set_recursion_limit = sys.setrecursionlimit
get_from_queue = queue.Queue.get

sys.monitoring.use_tool_id(METER, "meter")
# A worker has one thread. Scripts start another only for its deeper stack, and nothing can wait.
threading.Thread.start = lambda self: self.run()
threading.Thread.join = threading.stack_size = time.sleep = lambda *_: None
queue.Queue.get = lambda self, *_, **__: get_from_queue(self, block=False)
sys.setrecursionlimit = lambda limit: set_recursion_limit(max(1000, min(limit, DEEPEST)))
