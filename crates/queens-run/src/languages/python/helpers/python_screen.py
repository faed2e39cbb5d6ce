"""Runs the variants of a program one after another, each until it ends or has no fuel left."""

# Whatever a variant raises only ends that variant.
# ruff: noqa: BLE001

from __future__ import annotations

import builtins
import contextlib
import itertools
import json
import os
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any

from python_start import new_namespace, redirect, run, skip_pauses
from python_values import as_json


class NoFuel(BaseException):
    """Her `except Exception` does not catch it, and after any other her next loop raises it again."""


def exhausted() -> bool:
    raise NoFuel


def run_variant(job: dict[str, Any], text: str) -> list[list[object]]:
    fuel = itertools.chain(itertools.repeat(True, job["screening"]["fuel"]), iter(exhausted, None))
    vars(builtins).update(queens_fuel=fuel, queens_turn=fuel.__next__, queens_turns=itertools.compress)
    path = os.path.join(job["folder"], job["recorded"])
    if job["screening"]["is_main"]:
        job = {**job, "source": text}
    else:
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)
    try:
        events = run(job, new_namespace(job))
        for thread in threading.enumerate()[1:]:
            thread.join(1)
    except NoFuel:
        return [["end", "time", None, ""]]
    except EOFError:
        return [["read", True], ["end", "crashed", None, ""]]
    except (Exception, KeyboardInterrupt) as error:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
        return [["end", "compile" if isinstance(error, SyntaxError) else "crashed", lines[-1] if lines else None, ""]]
    return events


def screen(job: dict[str, Any], folder: str, send: Callable[[str], object]) -> None:
    """`folder` has the file `input`, and takes each variant's output."""
    path, library, output = list(sys.path), set(sys.modules), os.path.join(folder, "variant")
    set_limit = sys.setrecursionlimit
    # An endless recursion must fail soon, and no search of a small board is deep.
    vars(sys)["setrecursionlimit"] = lambda _: None
    set_limit(300)
    skip_pauses()
    try:
        for place, text in enumerate(job["screening"]["texts"]):
            send(f'["variant",{place}]\n')
            redirect(0, os.path.join(folder, "input"), os.O_RDONLY)
            redirect(1, output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
            with contextlib.suppress(OSError, ValueError), open(0, encoding="utf-8", closefd=False) as sys.stdin, open(1, "w", encoding="utf-8", closefd=False) as sys.stdout:
                events = run_variant({**job, "patient": False}, text)
                sys.stdout.flush()
                with open(output, encoding="utf-8", errors="replace") as printed:
                    send("".join(as_json(event) + "\n" for event in [["out", printed.read(job["output"])], *events]))
            sys.path[:] = path
            for name in set(sys.modules) - library:
                if str(getattr(sys.modules[name], "__file__", "")).startswith(job["folder"]):
                    del sys.modules[name]
    finally:
        vars(sys)["setrecursionlimit"] = set_limit
        set_limit(1000)


def main(streams: str) -> None:
    with open(os.path.join(streams, "job"), encoding="utf-8") as file:
        job = json.load(file)
    with open(os.path.join(streams, "events"), "wb", buffering=0) as events:
        screen(job, streams, lambda text: events.write(text.encode()))
    os._exit(0)
