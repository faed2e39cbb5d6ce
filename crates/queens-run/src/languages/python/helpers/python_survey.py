"""Whether a program compiles, and what it must be given in order to run."""

from __future__ import annotations

import ast
import builtins
import sys
from typing import Any

from python_start import IS_OLD, do_job
from python_tree import DEFINITIONS

OF_SITE = {"exit", "quit", "help", "copyright", "credits", "license", "exec", "eval", "__import__"}


def needs_only_library(nodes: list[ast.AST]) -> bool:
    """Whether it runs alike without `site`, which finds the installed packages and defines `exit`."""
    modules = [it.name for node in nodes if isinstance(node, ast.Import) for it in node.names]
    modules += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    library = set(getattr(sys, "stdlib_module_names", ())) - {"site", "importlib", "builtins", "multiprocessing"}
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return all(module.partition(".")[0] in library for module in modules) and names.isdisjoint(OF_SITE)


def has_unbound_names(nodes: list[ast.AST]) -> bool:
    """Outside its annotations, which a call of ours does not evaluate."""
    annotations = [getattr(node, "annotation", None) or getattr(node, "returns", None) for node in nodes]
    unused = {inner for annotation in annotations if annotation for inner in ast.walk(annotation)}
    names = [node for node in nodes if isinstance(node, ast.Name) and node not in unused]
    bound = {getattr(node, "asname", None) or getattr(node, "name", None) or getattr(node, "arg", None) for node in nodes}
    bound |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return any(name.id not in bound and not hasattr(builtins, name.id) for name in names)


def survey(job: dict[str, Any]) -> list[list[object]]:
    try:
        tree = ast.parse(job["source"], job["name"])
        compile(tree, job["name"], "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        from python_errors import ending_of_syntax

        return [["facts", {"may_compile_elsewhere": IS_OLD}], ending_of_syntax(error, job["name"])]
    nodes = list(ast.walk(tree))
    names = {node.name for node in nodes if isinstance(node, (ast.ClassDef, ast.FunctionDef))}
    has_statements = any(not isinstance(node, DEFINITIONS) for node in tree.body)
    is_leetcode = bool(names & {"Solution", *job["entries"]}) and (has_statements or has_unbound_names(nodes))
    for path in job["parts"]:
        try:
            with open(path, encoding="utf-8") as file:
                nodes += ast.walk(ast.parse(file.read()))
        except (SyntaxError, ValueError):
            continue
    facts = {"is_leetcode": is_leetcode, "needs_only_library": needs_only_library(nodes)}
    return [["facts", facts], ["end", "finished", None, ""]]


def main(streams: str) -> None:
    do_job(streams, survey)
