"""Runs a Python program and writes what it does, as docs/recordings.md describes. It draws no conclusions."""

from __future__ import annotations

import ast
import codecs
import contextlib
import json
import marshal
import os
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, BinaryIO

from python_start import start
from python_values import as_json, is_hers, plain

SCALARS = (int, bool, str, float, type(None))
# A larger value is recorded only by its length.
MOST_ITEMS = 200
MOST_BYTES = 20_000
DEEPEST = 200


class Recorder:
    """`output` reads the file that it prints to, and `leave` ends it. With `keeps_limits` nobody else will."""

    def __init__(
        self,
        job: dict[str, Any],
        output: BinaryIO,
        send: Callable[[str], object],
        leave: Callable[[], None],
        keeps_limits: bool = False,
    ) -> None:
        self.job, self.output, self.send, self.leave, self.keeps_limits = job, output, send, leave, keeps_limits
        self.path = os.path.join(job["folder"], job["recorded"])
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.events: list[str] = []
        self.lines_left: int = job["lines"]
        self.deadline = time.monotonic() + job["seconds"]
        self.unrecorded = 0
        self.has_ended = self.has_asked = False
        with open(self.path, encoding="utf-8") as file:
            nodes = ast.walk(ast.parse(file.read()))
        stores = (it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store))
        self.global_names = list(dict.fromkeys(stores))
        # The fingerprint of each variable as last recorded: the globals, then each call's own.
        self.seen: list[dict[str, object]] = [{}]
        self.encoded: dict[object, str] = {}
        self.large: set[str] = set()

    def emit(self, *event: object) -> None:
        self.has_asked |= event[0] == "read"
        self.events.append(as_json(event))
        self.flush()

    def flush(self) -> None:
        if self.events and not self.has_ended:
            self.send("\n".join(self.events) + "\n")
        self.events.clear()

    def take_output(self) -> None:
        # Some C libraries read nothing more, once they have met the end, until they seek.
        self.output.seek(0, os.SEEK_CUR)
        while printed := self.output.read(1 << 16):
            self.emit("out", self.decoder.decode(printed).replace("\r\n", "\n"))

    def stop(self, how: str) -> None:
        self.take_output()
        self.emit("end", how, None, "")
        self.has_ended = True
        self.leave()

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
        self.take_output()
        namespace, seen = frame.f_globals, self.seen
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
            if not self.keeps_limits:
                sys.settrace(None)
        elif len(self.events) > 2000:
            self.flush()

    def keep_limits(self) -> None:
        self.unrecorded += 1
        if self.unrecorded % 256 == 0:
            self.check_limits()

    def check_limits(self) -> None:
        self.take_output()
        if self.output.tell() > self.job["output"]:
            self.stop("output")
        if time.monotonic() > self.deadline:
            self.stop("time")

    def trace(self, frame: FrameType, event: str, returned: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.path:
            return None
        if self.keeps_limits:
            self.keep_limits()
        is_module = code.co_name == "<module>"
        is_function = code.co_flags & 1 and code.co_name[0] != "<"
        if self.lines_left == 0 or not (is_module or is_function):
            return self.trace if self.keeps_limits else None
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
        # A recording has one stack, so a thread runs where it is started.
        setattr(threading.Thread, "start", lambda thread: thread.run())  # noqa: B010
        setattr(threading.Thread, "join", lambda thread, timeout=None: None)  # noqa: B010
        try:
            ending = start(self.job, lambda: sys.settrace(self.trace if self.lines_left else None))
            was_replaced = self.lines_left > 0 and sys.gettrace() is None and ending[-1][1] == "finished"
        finally:
            sys.settrace(None)
        with contextlib.suppress(ValueError, AttributeError):
            sys.stdout.flush()
        self.take_output()
        if was_replaced:
            self.emit("cut")
        for event in ending:
            self.emit(*event)


def main(streams: str) -> None:
    with open(os.path.join(streams, "job"), encoding="utf-8") as file:
        job = json.load(file)
    output, events = os.path.join(streams, "output"), os.path.join(streams, "events")
    with open(output, "rb", buffering=0) as printed, open(events, "wb", buffering=0) as file:
        Recorder(job, printed, lambda text: file.write(text.encode()), lambda: os._exit(0)).run()
