"""Starts a program where `python FILE` will not do: to call its function, or to see its exception.

Nothing here watches the program or stands in for its streams. It needs Python 3.8.
"""

# Running a program, and catching whatever it raises, is this file's job.
# ruff: noqa: S102, BLE001

from __future__ import annotations
import __future__

import builtins
import json
import os
import sys
import time
from collections.abc import Callable, Iterator

from python_values import as_json, is_hers, plain

# Importing `typing` takes as long as a small search.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SLEEP = time.sleep
IS_OLD = sys.version_info < (3, 10)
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


def skip_pauses() -> None:
    """Those for the eye. One that waits for another thread is kept."""
    import threading

    vars(time)["sleep"] = lambda seconds: SLEEP(seconds if threading.active_count() > 1 else 0)


def load(job: dict[str, Any], namespace: dict[str, Any]) -> None:
    path, program = namespace["__file__"], job["source"]
    if job["alone"]:
        import ast

        from python_tree import definitions_only

        program = definitions_only(ast.parse(program, path))
    # Annotations may be written for a newer Python, or for LeetCode's imports.
    flags = __future__.annotations.compiler_flag if IS_OLD or job["leetcode"] or job["call"] else 0
    exec(compile(program, path, "exec", flags, dont_inherit=True), namespace)


def in_silence(work: Callable[[], None]) -> None:
    output = os.dup(1)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 1)
    try:
        work()
    finally:
        sys.stdout.flush()
        os.dup2(output, 1)
        os.close(output)


def result_of(job: dict[str, Any], namespace: dict[str, Any]) -> object:
    result = eval(job["call"], {**namespace, "N": job["size"], "n": job["size"]})
    most = job["output"] // 100
    if isinstance(result, Iterator):
        # Each is taken as it comes, as a loop that printed them would see it.
        return [plain(item, most) for _, item in zip(range(most), result)]
    return None if is_hers(result) else plain(result, most)


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def new_namespace(job: dict[str, Any]) -> dict[str, Any]:
    name, path = "program" if job["call"] else "__main__", os.path.abspath(job["name"])
    module = sys.modules[name] = type(sys)(name)
    namespace = vars(module)
    namespace.update(__file__=path, __builtins__=builtins)
    if job["leetcode"]:
        namespace["__builtins__"] = dict(vars(builtins))
        exec(LEETCODE, namespace["__builtins__"])
    sys.argv = [job["name"], *job["arguments"]]
    sys.path.insert(0, os.path.dirname(path))
    if job["patient"] or job["lines"]:
        skip_pauses()
    return namespace


def run(job: dict[str, Any], namespace: dict[str, Any], begin: Callable[[], None] = lambda: None) -> list[list[object]]:
    try:
        if job["call"]:
            in_silence(lambda: load(job, namespace))
            begin()
            return [["result", result_of(job, namespace)], ["end", "finished", None, ""]]
        begin()
        load(job, namespace)
    except SystemExit as leaving:
        return [["end", "finished", None, "" if not leaving.code else f"exit status {leaving.code}"[:300]]]
    return [["end", "finished", None, ""]]


def start(job: dict[str, Any], begin: Callable[[], None] = lambda: None) -> list[list[object]]:
    """Runs it, and returns the events that end its recording. `begin` is called where those begin."""
    namespace = new_namespace(job)
    try:
        return run(job, namespace, begin)
    except Exception as error:
        sys.settrace(None)
        if isinstance(error, MemoryError):
            namespace.clear()
        from python_errors import ending_of

        return ending_of(error, job, namespace)


def do_job(streams: str, work: Callable[[dict[str, Any]], list[list[object]]]) -> None:
    """Reads the runner's job, and leaves it the events that `work` returns."""
    with open(os.path.join(streams, "job"), encoding="utf-8") as file:
        events = work(json.load(file))
    with open(os.path.join(streams, "events"), "w", encoding="utf-8") as file:
        file.writelines(as_json(event) + "\n" for event in events)


def main(streams: str) -> None:
    do_job(streams, start)
