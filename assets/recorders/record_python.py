"""Runs a Python program and writes what it does, as docs/recordings.md describes.

It draws no conclusions. The same file runs in CPython 3.8 or later, and in the web page.
"""

# Running a program, and catching whatever it raises, is this file's job.
# ruff: noqa: S102, BLE001

from __future__ import annotations

import ast
import builtins
import collections
import io
import json
import marshal
import os
import random
import re
import site
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from types import FrameType, TracebackType
from typing import Any

from entry_point import definitions_only, find_entry

FILE = "program.py"
SCALARS = (int, bool, str, float, type(None))
# A larger value is recorded only by its length.
MOST_ITEMS = 200
MOST_BYTES = 20_000
DEEPEST = 200
PYTHON_2 = re.compile(r"""(?m)^\s*print\s+[\w"']|\b(xrange|raw_input)\(""")
# What LeetCode imports on a solution's behalf.
LEETCODE = """
from typing import *
from collections import *
from copy import *
from functools import *
from itertools import *
from math import *
from builtins import pow
import bisect, collections, copy, functools, heapq, itertools, math, operator, re, string, sys
"""


class Stop(BaseException):
    """Ends the program where there is no process of its own to end."""


def is_hers(value: object) -> bool:
    """Whether it is an object of a class that the program defines."""
    return type(value).__module__ in ("__main__", "program") and hasattr(value, "__dict__")


def plain(value: Any, most: int, depth: int = 0) -> Any:
    """A value as JSON, with no list longer than `most`."""
    if isinstance(value, str):
        return value[: 100 * most]
    if isinstance(value, (int, float)):
        return value if abs(value) < 2**63 else {"text": "…"}
    if value is None:
        return None
    if is_hers(value) and not isinstance(value, (list, tuple)):
        value = list(vars(value).values())
    elif hasattr(type(value), "tolist"):
        return plain(value.tolist(), most, depth)
    if not isinstance(value, (list, tuple, set, frozenset, dict, collections.deque, bytearray)):
        return {"text": type(value).__name__}
    if len(value) > most or depth > 4:
        return {"length": len(value)}
    if isinstance(value, dict):
        return {"map": [plain(item, most, depth + 1) for item in value.items()]}
    items = [plain(item, most, depth + 1) for item in value]
    return {"set": items} if isinstance(value, (set, frozenset)) else items


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class Output(io.RawIOBase):
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.recorder.print(bytes(data).decode(errors="replace"))
        return len(data)


class Input(io.BytesIO):
    """Notes that it has been read."""

    def __init__(self, recorder: Recorder) -> None:
        super().__init__(recorder.job["input"].encode())
        self.recorder = recorder

    def note_reading(self) -> None:
        if self.tell() == 0:
            self.recorder.emit("read", False)

    def read(self, size: int | None = -1) -> bytes:
        self.note_reading()
        return super().read(size)

    def read1(self, size: int | None = -1) -> bytes:
        return self.read(size)

    def readline(self, size: int | None = -1) -> bytes:
        self.note_reading()
        return super().readline(size)


class Recorder:
    def __init__(self, job: dict[str, Any], send: Callable[[str], object], leave: Callable[[], None]):
        self.job, self.send, self.leave = job, send, leave
        self.events: list[str] = []
        self.lines_left: int = job["lines"]
        self.deadline = time.monotonic() + job["seconds"]
        self.output_left: int = job["output"]
        self.is_muted = self.has_ended = self.wants_input = False
        self.namespace: dict[str, Any] = {}
        self.global_names: list[str] = []
        # The fingerprint of each variable as last recorded: the globals, then each call's own.
        self.seen: list[dict[str, object]] = [{}]
        self.encoded: dict[object, str] = {}
        self.large: set[str] = set()

    def emit(self, *event: object) -> None:
        self.events.append(as_json(event))
        self.flush()

    def flush(self) -> None:
        if self.events and not self.has_ended:
            self.send("\n".join(self.events) + "\n")
        self.events.clear()

    def end(self, how: str, line: int | None = None, message: str = "") -> None:
        self.emit("end", how, line, message[:300])
        self.has_ended = True

    def stop(self, how: str) -> None:
        self.end(how)
        self.leave()

    def print(self, text: str) -> None:
        if not self.is_muted and text:
            self.emit("out", text)
            self.output_left -= len(text)
            if self.output_left < 0:
                self.stop("output")

    def ask(self, prompt: object = "") -> str:
        """Stands for `input`. Past the end it is as if Enter were pressed."""
        self.print(f"{prompt}\n" if prompt else "")
        line = sys.stdin.readline()
        if not line and not self.wants_input:
            self.wants_input = True
            self.emit("read", True)
        return line.rstrip("\n")

    def note(self, kind: str, seen: dict[str, object], name: str, value: Any, depth: int = 0) -> None:
        """Records a variable if it has changed. An object's fields are variables of their own."""
        fingerprint: object
        if type(value) in SCALARS:
            fingerprint = (type(value), value)
        elif callable(value) or isinstance(value, type(sys)) or name.startswith((".", "__")):
            return
        elif is_hers(value) and depth < 2 and not isinstance(value, (list, tuple)):
            for field, inner in {**vars(type(value)), **vars(value)}.items():
                if field[:2] != "__" and not isinstance(inner, (staticmethod, classmethod, property)):
                    self.note(kind, seen, f"{name}.{field}", inner, depth + 1)
            return
        elif name in self.large and isinstance(value, (list, set, dict)) and len(value) > 32:
            fingerprint = (name, len(value))
        else:
            try:
                # Version 2 does not depend on how objects are shared.
                fingerprint = marshal.dumps(value, 2)
            except ValueError:
                fingerprint = as_json(plain(value, MOST_ITEMS)).encode()
            if len(fingerprint) > MOST_BYTES:
                self.large.add(name)
        if seen.get(name) != fingerprint:
            seen[name] = fingerprint
            text = self.encoded.get(fingerprint)
            if text is None:
                if len(self.encoded) > 10_000:
                    self.encoded.clear()
                text = as_json(plain(value, 32 if name in self.large else MOST_ITEMS))
                self.encoded[fingerprint] = text
            self.events.append(f'["{kind}","{name}",{text}]')

    def step(self, frame: FrameType) -> None:
        namespace, seen = self.namespace, self.seen
        for name in self.global_names:
            if name in namespace:
                self.note("global", seen[0], name, namespace[name])
        if len(seen) > 1:
            for name, value in frame.f_locals.items():
                self.note("set", seen[-1], name, value)
        self.events.append(str(frame.f_lineno))
        self.lines_left -= 1
        if self.lines_left == 0 or len(seen) > DEEPEST:
            self.lines_left = 0
            self.emit("cut")
            if self.job["stops"]:
                self.stop("time")
            if not self.job["watched"]:
                sys.settrace(None)
        elif len(self.events) > 2000:
            self.flush()

    def trace(self, frame: FrameType, event: str, returned: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE:
            return None
        if time.monotonic() > self.deadline:
            self.stop("time")
        is_module = code.co_name == "<module>"
        is_function = code.co_flags & 1 and code.co_name[0] != "<"
        if self.lines_left == 0 or self.is_muted or not (is_module or is_function):
            return self.trace if self.job["watched"] else None
        if event == "call" and is_function:
            self.events.append(as_json(["call", code.co_name]))
            self.seen.append({})
        elif event == "return" and is_function and returned is not None:
            self.note("set", self.seen[-1], "return", returned)
        if event == "line" or event == "return" or (event == "call" and is_function):
            self.step(frame)
        if event == "return" and is_function:
            self.events.append('["return"]')
            self.seen.pop()
        return self.trace

    def run(self) -> None:
        source, call = self.job["source"], self.job["call"]
        try:
            tree = ast.parse(source, FILE)
            entry = find_entry(tree, self.job["entries"])
            code = compile(definitions_only(tree) if self.job["alone"] else tree, FILE, "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            is_old = "Missing parentheses in call" in message or PYTHON_2.search(source)
            how = "needs" if is_old else "compile"
            return self.end(how, getattr(error, "lineno", None), "Python 2" if how == "needs" else message)
        if entry:
            self.emit("entry", *entry)
        # Finding the installed packages can take longer than the run, so Python is started without.
        if sys.flags.no_site and imported_by(tree) - set(getattr(sys, "stdlib_module_names", ())):
            site.main()
        stores = (it for it in ast.walk(tree) if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store))
        self.global_names = list(dict.fromkeys(it.id for it in stores))
        name = "program" if call else "__main__"
        module = sys.modules[name] = type(sys)(name)
        self.namespace = vars(module)
        self.namespace["__file__"] = FILE
        known = self.namespace["__builtins__"] = {**vars(builtins), "input": self.ask, "exit": sys.exit, "quit": sys.exit}
        if "class Solution" in source or "NQueens(self" in source:
            exec(LEETCODE, known)
        self.is_muted = bool(call)
        try:
            sys.settrace(self.trace if self.lines_left or self.job["watched"] else None)
            exec(code, self.namespace)
            if call:
                self.is_muted = False
                self.call(call)
        except (SystemExit, Stop):
            pass
        except BaseException as error:
            sys.settrace(None)
            self.namespace.clear()
            return self.crash(error)
        finally:
            sys.settrace(None)
        self.end("finished")

    def call(self, expression: str) -> None:
        size = self.job["size"]
        result = eval(expression, {**self.namespace, "N": size, "n": size})
        most = self.job["output"] // 100
        if isinstance(result, Iterator):
            # Each is taken as it comes, as a loop that printed them would see it.
            result = [plain(item, most) for _, item in zip(range(most), result)]
        elif is_hers(result):
            result = None
        else:
            result = plain(result, most)
        self.emit("result", result)

    def crash(self, error: BaseException) -> None:
        lines = lines_of(error.__traceback__)
        message = f"{type(error).__name__}: {error}"
        if not lines:
            self.end("call", None, message)
        elif isinstance(error, RecursionError):
            self.end("recursion", collections.Counter(lines).most_common(1)[0][0], message)
        elif isinstance(error, MemoryError):
            self.end("memory", lines[-1])
        elif isinstance(error, (ImportError, OSError)) or type(error).__name__ == "TclError":
            self.end("needs", lines[-1], str(getattr(error, "name", None) or error))
        elif isinstance(error, NameError) and any(f"'{it}'" in message for it in ("xrange", "raw_input")):
            self.end("needs", lines[-1], "Python 2")
        else:
            self.end("crashed", lines[-1], message)


def imported_by(tree: ast.Module) -> set[str]:
    names = [it.name for node in ast.walk(tree) if isinstance(node, ast.Import) for it in node.names]
    names += [node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    return {name.partition(".")[0] for name in names}


def lines_of(calls: TracebackType | None) -> list[int]:
    return [line for frame, line in traceback.walk_tb(calls) if frame.f_code.co_filename == FILE]


def give_up() -> None:
    raise Stop


def record(job_text: str, send: Callable[[str], object], leave: Callable[[], None] = give_up) -> None:
    job = json.loads(job_text)
    recorder = Recorder(job, send, leave)
    sys.argv = [FILE, *job["arguments"]]
    sys.stdin = io.TextIOWrapper(Input(recorder), encoding="utf-8")
    output: Any = Output(recorder)
    sys.stdout = io.TextIOWrapper(output, encoding="utf-8", errors="replace", newline="\n", write_through=True)
    # Every run must go the same way, and pauses for the eye only use up the time allowed.
    random.seed(1)
    vars(time)["sleep"] = lambda seconds: None
    sys.setrecursionlimit(1000)
    recorder.run()


if __name__ == "__main__":
    with open("job.json", encoding="utf-8") as job_file, open("events", "wb", buffering=0) as events:
        # This module must outlive its place in `sys.modules`, which the program takes.
        this_module = sys.modules["__main__"]
        record(job_file.read(), lambda text: events.write(text.encode()), lambda: os._exit(0))
    os._exit(0)
