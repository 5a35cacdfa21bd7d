"""What each line of a program can change, so that the recorder looks only after those that can."""

import ast
import builtins
from dataclasses import dataclass, field
from typing import Any

from .functions import mentions


@dataclass(eq=False)
class Line:
    """A statement, or the head of a compound one. A log of what it has bound is kept with it."""

    number: int
    is_long: bool = False
    names: list[str] = field(default_factory=list)
    """What it binds, such as `x` or `self.items`."""
    mutates: bool = False
    stores: bool = False
    """It may change a container and leave its length as it was."""
    prints: bool = False
    body: range | None = None
    """A `for` binds only on the way into these lines."""
    steps: list[int] = field(default_factory=list)
    values: list[tuple[Any, ...]] = field(default_factory=list)


def lines_of(tree: ast.Module) -> dict[int, Line]:
    lines: dict[int, Line] = {}
    definitions = (it for it in ast.walk(tree) if isinstance(it, (ast.FunctionDef, ast.ClassDef)))
    # The program's own functions are recorded from within.
    harmless = {it.name for it in definitions} | set(vars(builtins))
    for statement in (it for it in ast.walk(tree) if isinstance(it, ast.stmt)):
        head = [it for it in ast.iter_child_nodes(statement) if isinstance(it, (ast.expr, ast.withitem))]
        last = max((getattr(it, "end_lineno", 0) for it in head), default=0)
        line = lines.setdefault(statement.lineno, Line(statement.lineno))
        for number in range(statement.lineno + 1, last + 1):
            lines[number], line.is_long = line, True
        if isinstance(statement, ast.For) and statement.body[0].lineno > statement.lineno:
            line.body = range(statement.body[0].lineno, statement.body[-1].end_lineno + 1)
        parts = [it for part in head for it in ast.walk(part)]
        inner = {it for part in parts if isinstance(part, ast.comprehension) for it in ast.walk(part.target)}
        written = [it for it in parts if isinstance(getattr(it, "ctx", None), (ast.Store, ast.Del)) and it not in inner]
        written.sort(key=lambda it: (it.lineno, it.col_offset))
        line.names += [ast.unparse(it) for it in written if is_plain(it) and isinstance(it.ctx, ast.Store)]
        calls = sum(isinstance(it, ast.Call) and getattr(it.func, "id", None) not in harmless for it in parts)
        line.stores |= calls > 1 or any(isinstance(it, ast.Subscript) for it in written)
        line.prints |= any("print" in mentions(part) for part in head)
        line.mutates |= line.stores or calls > 0
    return lines


def is_plain(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) or isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)


def recursive_functions(tree: ast.Module) -> set[str]:
    functions = (it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef))
    return {
        it.name
        for it in functions
        if any(isinstance(call, ast.Call) and it.name in mentions(call.func) for call in ast.walk(it))
    }
