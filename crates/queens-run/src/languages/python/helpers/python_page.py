"""Makes a trial in the web page, where one Python serves them all and files stand for its streams."""

from __future__ import annotations

import contextlib
import gc
import io
import json
import os
import sys
from collections.abc import Callable
from typing import Any

from python_record import Recorder
from python_survey import survey
from python_values import as_json

FOLDER = "/tmp/work"
# Some helpers are imported only when they are needed, from another folder.
sys.path.append(os.path.dirname(os.path.abspath(__file__)))


class Stop(BaseException):
    """Ends the program, which has no process of its own to end."""


def stop() -> None:
    raise Stop


class HeldInput(io.FileIO):
    """Where a keyboard would keep the program waiting, this ends it."""

    def __init__(self, recorder: Recorder) -> None:
        super().__init__(0, closefd=False)
        self.recorder = recorder

    def readinto(self, buffer: Any) -> int:
        count = super().readinto(buffer)
        if not count:
            self.readall()
        return count or 0

    def readall(self) -> bytes:
        self.recorder.emit("read", True)
        self.recorder.stop("finished")
        return b""


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def record(job_text: str, send: Callable[[str], object]) -> None:
    job = {**json.loads(job_text), "folder": FOLDER, "parts": [], "name": "program.py", "recorded": "program.py"}
    os.makedirs(FOLDER, exist_ok=True)
    os.chdir(FOLDER)
    for path, text in [(job["name"], job["source"]), ("../input", job["input"]), ("../output", "")]:
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)
    findings = survey(job)
    if job["surveys"]:
        send("".join(as_json(event) + "\n" for event in findings))
        return
    facts: Any = findings[0][1]
    job.update(leetcode=facts.get("is_leetcode"), patient=True)

    # The last program's own streams may close these descriptors as they go.
    for name in ("__main__", "program"):
        sys.modules.pop(name, None)
    sys.stdin = sys.stdout = io.StringIO()
    gc.collect()
    redirect(0, "../input", os.O_RDONLY)
    redirect(1, "../output", os.O_WRONLY)
    with open("../output", "rb", buffering=0) as output:
        recorder = Recorder(job, output, send, stop, keeps_limits=True)
        keys = HeldInput(recorder) if job["holds_input"] else io.FileIO(0, closefd=False)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(keys), encoding="utf-8")
        sys.stdout = io.TextIOWrapper(io.FileIO(1, "w", closefd=False), encoding="utf-8", write_through=True)
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout)
        sys.setrecursionlimit(1000)
        with contextlib.suppress(Stop):
            recorder.run()
    with contextlib.suppress(OSError):
        if not recorder.has_asked and os.lseek(0, 0, os.SEEK_CUR) > 0:
            send('["read",false]\n')
