"""Finds the function that a Python file means to be called with N.

A wrong guess would get a right program accused, so it names one only when it is sure.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

SIZE = re.compile(r"(?i)_?([na]|num|number|size|dim|dimension|n_?queens|(num|number|no|count)_?(of_?)?queens|\w+_?size)")
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def definitions_only(tree: ast.Module) -> ast.Module:
    """Without the lines that try the functions out."""
    return ast.Module([it for it in tree.body if isinstance(it, DEFINITIONS)], [])


def names_in(node: ast.AST) -> set[str]:
    names = {it.id for it in ast.walk(node) if isinstance(it, ast.Name)}
    return names | {it.attr for it in ast.walk(node) if isinstance(it, ast.Attribute)}


def arguments(function: ast.FunctionDef | None, is_method: bool, known: list[str]) -> str | None:
    """"N" if it takes the size, "" if it needs nothing, and otherwise None."""
    if function is None:
        return ""
    is_static = any("staticmethod" in names_in(it) for it in function.decorator_list)
    names = [it.arg for it in function.args.args][int(is_method and not is_static) :]
    required = len(names) - len(function.args.defaults)
    if names and required <= 1 and (SIZE.fullmatch(names[0]) or function.name in known):
        return "N"
    return "" if required <= 0 else None


def calls(tree: ast.Module, known: list[str]) -> Iterator[tuple[str, list[ast.FunctionDef]]]:
    """Each call that could be made, and the functions that it starts."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and (given := arguments(node, False, known)) is not None:
            yield f"{node.name}({given})", [node]
        elif isinstance(node, ast.FunctionDef) and node.name in known and "self" not in names_in(node):
            # A method that was copied without its class.
            yield f"{node.name}(None, N)", [node]
        elif isinstance(node, ast.ClassDef):
            methods = {it.name: it for it in node.body if isinstance(it, ast.FunctionDef)}
            init = methods.pop("__init__", None)
            made, first = arguments(init, True, known), [init] if init else []
            if made == "N":
                yield f"{node.name}(N)", first
            for name, method in methods.items():
                if len(method.args.args) == 1 and SIZE.fullmatch(method.args.args[0].arg):
                    # It has no `self`, so an object would be taken for the size.
                    yield f"{node.name}.{name}(N)", [method]
                elif made is not None and (given := arguments(method, True, known)) is not None:
                    yield f"{node.name}({made}).{name}({given})", [*first, method]


def find_entry(tree: ast.Module, known: list[str]) -> tuple[str, bool] | None:
    """The call, and whether it works alone: with no global variable, and no fixed size.

    `known` names the functions that are sure to start it, the likeliest first.
    """
    functions = [it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)]
    uses = {it: names_in(it) for it in functions}
    classes = {it.name for it in ast.walk(tree) if isinstance(it, ast.ClassDef)}
    for names in uses.values():
        names |= {"__init__"} if names & classes else set()

    def reach(start: list[ast.FunctionDef]) -> list[ast.FunctionDef]:
        found = list(start)
        for function in found:
            found += [it for it in functions if it.name in uses[function] and it not in found]
        return found

    recursive = {it for it in functions if any(it.name in uses[other] for other in reach([it]))}
    choices = []
    for call, start in calls(tree, known):
        reached, name = reach(start), start[-1].name
        searches = bool(recursive & set(reached)) if recursive else 2 * len(reached) > len(functions)
        # A method that the constructor has already run would give each answer twice.
        repeats = len(start) == 2 and start[1] in reach(start[:1])
        if name in known or (searches and not repeats):
            rank = (name == known[0], name in known, "N)" in call, len(reached))
            choices.append((rank, call, reached))
    if not choices:
        return None
    _, call, reached = max(choices, key=lambda choice: choice[0])

    inside = [it for function in reached for statement in function.body for it in ast.walk(statement)]
    outside = [it for node in tree.body if not isinstance(node, DEFINITIONS) for it in ast.walk(node)]
    assigned = {it.id for it in outside if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    own = {it.id for it in inside if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    own |= {it.arg for function in reached for it in ast.walk(function) if isinstance(it, ast.arg)}
    read = {it.id for it in inside if isinstance(it, ast.Name)}
    shares = assigned & (read - own) or any(isinstance(it, ast.Global) for it in inside)
    is_fixed = any(isinstance(it, ast.Constant) and it.value in (4, 7, 8, 9, 15) for it in inside)
    is_known = any(name in call for name in known)
    is_alone = "N)" in call and not shares and (is_known or not is_fixed)
    is_called = any(function.name in names_in(it) for function in reached for it in outside)
    return (call, is_alone) if is_alone or not is_called else None
