"""Says what an exception shows: her mistake, something that is missing here, or a wrong start of ours."""

from __future__ import annotations

import ast
import collections
import contextlib
import io
import os
import tokenize
import traceback
from types import FrameType
from typing import Any

from python_tree import names_in

PYTHON_2 = "Python 2"
ONLY_IN_PYTHON_2 = {"xrange", "raw_input", "unicode", "basestring", "unichr", "long", "reload", "cmp", "reduce"}
READERS = {"input", "stdin", "argv"}


def is_python_2(line: str) -> bool:
    """Whether it has `print x`, `<>`, `lambda (a, b)`, `except E, e` or `raise E, m`."""
    tokens: list[tokenize.TokenInfo] = []
    with contextlib.suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(line.strip()).readline):
            tokens.append(token)  # noqa: PERF402
    words = [token.string for token in tokens]
    prints = (
        word == "print" and before in ("", ":", ";") and after not in ("", "(", "=", ".") and after[0].isascii()
        for before, word, after in zip(["", *words], words, words[1:])
    )
    has_pair = "<>" in words or not {("<", ">"), ("lambda", "(")}.isdisjoint(zip(words, words[1:]))
    return any(prints) or has_pair or (words[:1] in (["except"], ["raise"]) and words[2:3] == [","])


def ending_of_syntax(error: Exception, path: str) -> list[object]:
    """`path` is the file whose lines are blamed."""
    line, message = getattr(error, "lineno", None), f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    file = getattr(error, "filename", None) or path
    if file != path:
        line, message = None, f"{os.path.basename(file)}:{line}: {message}"
    if is_python_2(getattr(error, "text", None) or ""):
        return ["end", "needs", line, PYTHON_2]
    return ["end", "compile", line, message[:300]]


def names_on_line(tree: ast.Module, line: int) -> set[str]:
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.expr) and node.lineno == line)
    return {name for node in nodes for name in names_in(node)}


def is_about_input(tree: ast.Module, frame: FrameType, line: int) -> bool:
    """Whether that line reads, or takes apart text that was read."""
    read: set[str] = set()
    variables = {**frame.f_globals, **frame.f_locals}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and names_in(node.value) & (READERS | read):
            read |= {name for target in node.targets for name in names_in(target) if is_text(variables.get(name), node)}
    return bool(names_on_line(tree, line) & (READERS | read))


def is_text(value: object, assignment: ast.Assign) -> bool:
    """Text, or a list that comes straight from the input and so has its length."""
    return isinstance(value, (str, bytes)) or (isinstance(value, list) and bool(names_in(assignment.value) & READERS))


def ending_of(error: Exception, job: dict[str, Any], namespace: dict[str, Any]) -> list[list[object]]:
    path = os.path.join(job["folder"], job["recorded"])
    every_frame = list(traceback.walk_tb(error.__traceback__))
    frames = [(frame, line) for frame, line in every_frame if frame.f_code.co_filename.startswith(job["folder"])]
    lines = [line for frame, line in frames if frame.f_code.co_filename == path]
    line, message = lines[-1] if lines else None, f"{type(error).__name__}: {error}"[:300]
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(job["folder"]):
        return [ending_of_syntax(error, path)]
    if not frames:
        return [["end", "call", None, message]]
    if isinstance(error, RecursionError):
        return [["end", "recursion", collections.Counter(lines or [0]).most_common(1)[0][0] or None, message]]
    if isinstance(error, MemoryError):
        return [["end", "memory", None, ""]]

    frame, failed_line = frames[-1]
    with tokenize.open(frame.f_code.co_filename) as file:
        tree = ast.parse(file.read())
    if frame.f_code.co_filename != path:
        message += f" ({os.path.basename(frame.f_code.co_filename)}:{failed_line})"
    # A library's own kind of error, such as for want of a screen or of room for a thread, is not about her search.
    is_of_library = type(error).__module__ not in ("builtins", frame.f_globals["__name__"], namespace["__name__"])
    is_of_library |= isinstance(error, RuntimeError) and frames[-1] != every_frame[-1]
    unknown = names_on_line(tree, failed_line) - {*frame.f_globals, *frame.f_locals}
    if isinstance(error, NameError) and unknown & ONLY_IN_PYTHON_2:
        return [["end", "needs", line, PYTHON_2]]
    if isinstance(error, (ImportError, OSError)) or is_of_library:
        return [["end", "needs", line, str(getattr(error, "name", None) or error)[:300]]]
    if isinstance(error, AssertionError) and job["size"]:
        return [["end", "call", line, message]]
    is_misread = isinstance(error, (ValueError, LookupError)) and is_about_input(tree, frame, failed_line)
    asks: list[list[object]] = [["read", True]] if isinstance(error, EOFError) or is_misread else []
    return [*asks, ["end", "crashed", line, message]]
