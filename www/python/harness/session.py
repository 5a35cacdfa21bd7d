"""One program, as `harness.ts` sees it. Arguments and results are plain data."""

import ast
import json
from collections.abc import Callable
from functools import cache
from types import CodeType
from typing import Any

from . import calls, maze, queens
from .cells import Board
from .functions import closure, functions_of, without_demo
from .printout import printed_moves
from .program import FILE, Namespace, Outcome, metered, run
from .recorder import Recorder
from .roles import Roles, find_roles
from .search import Counting, Search

# A comprehension, or a loop on one line, makes many turns in a step.
TURNS_FOR_A_STEP = 6
LEAST_RECORDED_TURNS = 200_000
# A table may have a border, or count from 1.
MARGIN = 4

Json = dict[str, Any]


class Session:
    def __init__(self, source: str, report: Callable[[int], None]) -> None:
        self.source, self.report = source, report
        self.code = cache(self.compiled)
        self.lists_all = False
        self.surveyed: tuple[Roles, Counting] = (Roles(), Counting())

    def ask(self, method: str, arguments: str) -> str:
        return json.dumps(getattr(self, method)(*json.loads(arguments)), check_circular=False)

    def parse(self) -> Json | None:
        """What is wrong with the text, if anything is. Call it first."""
        try:
            self.tree = ast.parse(self.source, FILE)
            self.functions = {it.name: it for it in functions_of(self.tree)}
            self.code(None)
        except (SyntaxError, ValueError, RecursionError) as error:
            return {"line": getattr(error, "lineno", None), "error": f"{type(error).__name__}: {getattr(error, 'msg', error)}"}
        return None

    def compiled(self, name: str | None) -> CodeType:
        return metered(without_demo(self.tree, self.functions[name]) if name else self.tree)

    def calls(self) -> list[calls.Call]:
        return [call for function in self.functions.values() for call in calls.calls_of(function, self.tree)]

    def sized(self) -> list[Json]:
        """The functions that could take the side of a chessboard."""
        found = (it for it in self.functions.values() if 1 in it.arities)
        return [{"name": it.name, "signature": f"{it.name}({it.parameters[0]})"} for it in found]

    def is_tied(self, name: str) -> bool:
        """Whether a function reads the program's own maze, or its size, from outside."""
        function, values = self.functions[name], {}
        run(lambda namespace: exec(self.code(name), namespace) or values.update(namespace), "", 100_000, True)
        mazes = [it for it in values.values() if isinstance(it, list) and all(isinstance(row, (list, str)) for row in it)]
        mazes = [it for it in mazes if maze.is_maze(it)]
        sides = {side for it in mazes for side in (len(it), len(it[0]))} | maze.written_sides(self.tree)
        own = {it.arg for other in self.functions.values() for it in ast.walk(other.node) if isinstance(it, ast.arg)}
        own |= {it.id for other in self.functions.values() for it in ast.walk(other.node) if isinstance(getattr(it, "ctx", None), ast.Store) and isinstance(it, ast.Name)}
        used = closure(self.tree, function.owner or function.node.name, of_callers=False) - own
        return any(any(value is it for it in mazes) or type(value) is int and value in sides for value in map(values.get, used))

    def execute(self, call: Json | None, text: str, most_turns: int, recorder: Recorder | None = None) -> Outcome:
        """Without a `call`, it runs as a script. A function's `output` is its answer, if it returns one."""
        name, answers = call and call["name"], []
        code = self.compiled(name) if recorder else self.code(name)

        def task(namespace: Namespace) -> None:
            if recorder:
                recorder.attach(code)
            exec(code, namespace)
            if call and "order" in call:
                function = self.functions[name]
                answers.append(calls.answer(function.find(namespace), call, text, not function.returns))
            elif call:
                answer, self.lists_all = calls.queens_answer(self.functions[name].find(namespace), text)
                answers.extend([answer] * (bool(answer) or self.lists_all))

        self.lists_all = False
        outcome = run(task, "" if call else text, most_turns, bool(call))
        if recorder:
            recorder.finish()
        outcome.printed, outcome.output = outcome.output, answers[0] if answers else outcome.output * (not call or "order" not in call)
        return outcome

    def run(self, call: Json | None, text: str, most_turns: int) -> Json:
        outcome = self.execute(call, text, most_turns)
        return vars(outcome) | {"printed": "", "listsAll": self.lists_all}

    def record(self, call: Json | None, text: str, side: int, most_steps: int) -> Json:
        """Records a run, which the methods below then read."""
        self.recorder = recorder = Recorder(self.tree, side + MARGIN, most_steps, self.report)
        self.outcome = self.execute(call, text, max(TURNS_FOR_A_STEP * most_steps, LEAST_RECORDED_TURNS), recorder)
        return vars(self.outcome) | {"listsAll": self.lists_all}

    def steps(self) -> Json:
        recorder, printed = self.recorder, self.outcome.printed.encode()
        lines = (line for line in set(recorder.lines.values()) if line.steps)
        ends = recorder.printed[1::2]
        return {
            "lines": recorder.steps,
            "bindings": [{"line": it.number, "names": it.names, "steps": it.steps, "values": it.values} for it in lines],
            "prints": [[step, printed[start:end].decode(errors="replace")] for step, start, end in zip(recorder.printed[::2], [0, *ends], ends)],
        }

    def survey(self, board: Json, table: str | None, queue: str | None) -> list[int]:
        """Learns the variables' roles from the recorded run. Gives the moves that it made."""
        return self.learn(read_board(board), None, table, queue)

    def learn(self, board: Board, roles: Roles | None, table: str | None, queue: str | None) -> list[int]:
        roles = roles or find_roles(self.recorder, board, table, queue)
        search = Search(self.recorder, roles, board, Counting())
        self.surveyed = roles, search.own_counting()
        return search.moves[:2000]

    def maze(self, table: str | None, queue: str | None) -> Json | None:
        """Does as `survey` for a program with its own maze."""
        found = maze.own_maze(self.recorder, table, queue)
        if not found:
            return None
        board, roles, names_finish = found
        cells = [int((row, col) not in board.floor) for row in range(board.rows) for col in range(board.cols)]
        return {
            "board": {"rows": board.rows, "cols": board.cols, "cells": cells, "start": board.start, "finish": board.finish},
            "moves": self.learn(board, roles, table, queue),
            "namesFinish": names_finish,
            "answers": printed_moves(self.outcome.output, board.start, board.finish),
        }

    def search(self, board: Json, table: str | None, queue: str | None) -> Json:
        """The recorded run on the board, by the roles of the survey."""
        own = read_board(board)
        if not (self.surveyed[0].table or self.surveyed[0].queue):
            self.learn(own, None, table, queue)
        roles, counting = self.surveyed
        return {
            "changes": Search(self.recorder, roles, own, counting).changes.numbers,
            "variables": {
                "table": roles.table,
                "queue": roles.queue and ", ".join([*roles.levels, roles.queue]),
                "tables": roles.tables,
                "queues": roles.queues,
                "base": counting.in_table,
            },
        }

    def side(self) -> int | None:
        return queens.own_side(self.recorder, self.tree)

    def queens(self, side: int, table: str | None) -> Json:
        changes, names, name, clash = queens.watch_queens(self.recorder, self.tree, side, table)
        return {"changes": changes, "clash": clash, "variables": {"table": name, "queue": None, "tables": names, "queues": [], "base": None}}


def read_board(board: Json) -> Board:
    floor = {divmod(index, board["cols"]) for index, is_wall in enumerate(board["cells"]) if not is_wall}
    return Board(board["rows"], board["cols"], floor, tuple(board["start"]), tuple(board["finish"]))
