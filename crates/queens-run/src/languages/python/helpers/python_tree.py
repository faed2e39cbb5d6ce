"""What the other helpers ask of a syntax tree."""

from __future__ import annotations

import ast

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def definitions_only(tree: ast.Module) -> ast.Module:
    """Without the lines that try the functions out."""
    return ast.Module([it for it in tree.body if isinstance(it, DEFINITIONS)], [])


def names_in(node: ast.AST) -> set[str]:
    names = {it.id for it in ast.walk(node) if isinstance(it, ast.Name)}
    return names | {it.attr for it in ast.walk(node) if isinstance(it, ast.Attribute)}
