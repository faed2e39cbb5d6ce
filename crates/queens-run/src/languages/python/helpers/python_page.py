"""Makes a trial in the web page, where one Python serves them all and files stand for its streams."""

from __future__ import annotations

import contextlib
import gc
import importlib
import io
import json
import os
import shutil
import sys
from collections.abc import Callable
from typing import Any

from python_record import Recorder
from python_screen import screen
from python_start import redirect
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


class WatchedOutput(io.FileIO):
    """A plain run is not traced. The page ends one that is stuck, and this sends on its output in time."""

    def __init__(self, recorder: Recorder) -> None:
        super().__init__(1, "w", closefd=False)
        self.recorder = recorder

    def write(self, data: Any) -> int:
        count = super().write(data)
        if not self.recorder.job["lines"] and (b"\n" in bytes(data) or self.tell() > self.recorder.job["output"]):
            self.recorder.check_limits()
        return count


def lay_out(job: dict[str, Any]) -> dict[str, Any]:
    """Writes her files in the place of the last program's, and returns the job with their paths."""
    os.chdir("/tmp")
    shutil.rmtree(FOLDER, ignore_errors=True)
    sys.path[:] = [folder for folder in sys.path if not folder.startswith(FOLDER)]
    sys.dont_write_bytecode = True
    for name, module in list(sys.modules.items()):
        if name in ("__main__", "program") or str(getattr(module, "__file__", "")).startswith(FOLDER):
            del sys.modules[name]
    files = [(name, text) for name, text, _ in job["others"]] + [(job["name"], job["source"])]
    for name, text in [*files, ("../input", job["input"]), ("../output", "")]:
        path = os.path.normpath(os.path.join(FOLDER, name))
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)
    importlib.invalidate_caches()
    folder, name = os.path.split(os.path.join(FOLDER, job["name"]))
    os.chdir(folder)
    parts = [os.path.join(FOLDER, part) for part, _, is_part in job["others"] if is_part]
    return {**job, "folder": FOLDER, "parts": parts, "name": name}


def record(job_text: str, send: Callable[[str], object]) -> None:
    job = lay_out(json.loads(job_text))
    findings = survey(job)
    if job["surveys"]:
        send("".join(as_json(event) + "\n" for event in findings))
        return
    facts: Any = findings[0][1]
    job.update(leetcode=facts.get("is_leetcode"), patient=True)

    # The last program's own streams may close these descriptors as they go.
    sys.stdin = sys.stdout = io.StringIO()
    gc.collect()
    if job["screening"]:
        screen(job, "/tmp", send)
        return
    redirect(0, "/tmp/input", os.O_RDONLY)
    redirect(1, "/tmp/output", os.O_WRONLY)
    with open("/tmp/output", "rb", buffering=0) as output:
        recorder = Recorder(job, output, send, stop, keeps_limits=True)
        keys = HeldInput(recorder) if job["holds_input"] else io.FileIO(0, closefd=False)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(keys), encoding="utf-8")
        sys.stdout = io.TextIOWrapper(WatchedOutput(recorder), encoding="utf-8", write_through=True)
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout)
        sys.setrecursionlimit(1000)
        with contextlib.suppress(Stop):
            recorder.run()
    with contextlib.suppress(OSError):
        if not recorder.has_asked and os.lseek(0, 0, os.SEEK_CUR) > 0:
            send('["read",false]\n')
