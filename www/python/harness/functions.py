"""The functions of a program that could be called from outside."""

import ast
from dataclasses import dataclass
from typing import Any

Definition = ast.FunctionDef | ast.ClassDef


@dataclass
class Function:
    """A method's `owner` is its class."""

    node: ast.FunctionDef
    owner: str | None

    @property
    def name(self) -> str:
        return f"{self.owner}().{self.node.name}" if self.owner else self.node.name

    @property
    def parameters(self) -> list[str]:
        names = [it.arg for it in self.node.args.posonlyargs + self.node.args.args]
        is_static = any(getattr(it, "id", "") == "staticmethod" for it in self.node.decorator_list)
        return names[1:] if self.owner and not is_static else names

    @property
    def arities(self) -> range:
        return range(len(self.parameters) - len(self.node.args.defaults), len(self.parameters) + 1)

    @property
    def returns(self) -> bool:
        """Whether it gives a value anywhere. If not, it may print its answer."""
        return any(isinstance(it, ast.Return) and it.value for it in ast.walk(self.node))

    def find(self, namespace: dict[str, Any]) -> Any:
        return getattr(namespace[self.owner](), self.node.name) if self.owner else namespace[self.node.name]


def mentions(node: ast.AST) -> set[str]:
    parts = (it for it in ast.walk(node) if isinstance(it, (ast.Name, ast.Attribute)))
    return {it.id if isinstance(it, ast.Name) else it.attr for it in parts}


def functions_of(tree: ast.Module) -> list[Function]:
    """Those that no other function calls come first, and of two alike the later one."""
    found = []
    for node in tree.body:
        owner, members = (node.name, node.body) if isinstance(node, ast.ClassDef) else (None, [node])
        found += [Function(it, owner) for it in members if isinstance(it, ast.FunctionDef)]
    found = [it for it in found if it.parameters and not it.node.name.startswith("__")]
    called = {name for it in found for name in mentions(it.node) - {it.node.name}}
    return sorted(reversed(found), key=lambda it: it.node.name in called)


def closure(tree: ast.Module, name: str, *, of_callers: bool) -> set[str]:
    """The name, and those of the definitions that lead to it, or else all that it leads to."""
    uses = {it.name: mentions(it) for it in tree.body if isinstance(it, Definition)}
    names = {name}
    for _ in uses:
        for user, used in uses.items():
            if of_callers and used & names:
                names.add(user)
            elif not of_callers and user in names:
                names |= used
    return names


def without_demo(tree: ast.Module, function: Function) -> ast.Module:
    """Leaves out the program's own input and its own use of the function, and the statements after them."""
    leads = closure(tree, function.owner or function.node.name, of_callers=True)
    body, is_demo = [], False
    for node in tree.body:
        is_kept = isinstance(node, (Definition, ast.Import, ast.ImportFrom))
        is_demo |= not is_kept and bool(mentions(node) & (leads | {"input", "stdin"})) and not is_guard(node)
        if is_kept or not is_demo:
            body.append(node)
    return ast.Module(body, [])


def is_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__name__" in mentions(node.test)
