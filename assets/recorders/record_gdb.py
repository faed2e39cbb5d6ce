"""Runs a compiled program inside gdb and writes what it does, as docs/recordings.md describes.

Every line has a breakpoint that looks and lets the program go on, which is three times as quick as stepping.
"""

from __future__ import annotations

import codecs
import collections
import contextlib
import json
import os
import struct
import sys
from typing import Any, BinaryIO, TextIO

import gdb

STREAMS = os.environ["QUEENS_STREAMS"]
with open(os.path.join(STREAMS, "job"), encoding="utf-8") as job_file:
    JOB = json.load(job_file)
FILE: str = os.path.basename(JOB["recorded"])
PRINTED = os.path.relpath(os.path.join(STREAMS, "printed")).replace(os.sep, "/")
# Arrays are often far larger than the board: a list is cut to the first, a table to the second.
LONGEST_LIST = 70
LONGEST_SIDE: int = (JOB["size"] or 12) + 2
DEEPEST = 200
LINES_A_SECOND = 800
FORMATS = {1: "b", 2: "h", 4: "i", 8: "q"}
NUMBERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_RANGE, gdb.TYPE_CODE_ENUM)
TABLES = (gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_STRUCT)


def memory(address: int, length: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, length)) if length > 0 else b""


def items(address: int, kind: gdb.Type, count: int, most: int) -> Any:
    """`count` values of one type, side by side in memory."""
    kind = kind.strip_typedefs()
    if count < 0 or count > 10**7:
        raise ValueError("not yet constructed")
    if kind.code in NUMBERS:
        count = min(count, most)
        numbers = struct.unpack(f"{count}{FORMATS[kind.sizeof]}", memory(address, count * kind.sizeof))
        if kind.code == gdb.TYPE_CODE_BOOL:
            return [bool(it) for it in numbers]
        is_text = kind.sizeof == 1 and numbers and numbers[0] >= 32
        return "".join(chr(it) if it >= 32 else " " for it in numbers).rstrip() if is_text else list(numbers)
    first = gdb.Value(address).cast(kind.pointer())
    rows = []
    for index in range(min(count, LONGEST_SIDE)):
        try:
            rows.append(plain(first[index], LONGEST_SIDE))
        except gdb.MemoryError:
            break
    return rows


def container(value: gdb.Value, name: str, most: int) -> Any:
    """A container of libstdc++. The first two are read directly, which is far quicker than printing them."""
    if name.startswith("std::vector<") and not name.startswith("std::vector<bool"):
        start, finish = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
        kind, count = start.type.strip_typedefs().target(), int(finish - start)
        is_long = 0 < LONGEST_SIDE < count <= 10**7 and kind.strip_typedefs().code not in NUMBERS
        return {"length": count} if is_long else items(int(start), kind, count, most)
    if "basic_string<" in name.split(",")[0]:
        length = min(int(value["_M_string_length"]), most)
        return memory(int(value["_M_dataplus"]["_M_p"]), length).decode(errors="replace")
    if name.startswith("std::vector<bool"):
        start, finish = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
        count = min(most, 8 * (int(finish["_M_p"]) - int(start["_M_p"])) + int(finish["_M_offset"]))
        bits = int.from_bytes(memory(int(start["_M_p"]), (count + 7) // 8), "little")
        return [bool(bits >> index & 1) for index in range(count)]
    if name.startswith("std::array<"):
        return plain(value["_M_elems"], most)
    if name.startswith("std::pair<"):
        return [plain(value["first"], most), plain(value["second"], most)]
    return {"text": name.split("<")[0]}


def fields(kind: gdb.Type) -> list[gdb.Field]:
    return [it for it in kind.fields() if it.name and hasattr(it, "bitpos") and not it.artificial and not it.is_base_class]


def plain(value: gdb.Value, most: int, depth: int = 0) -> Any:
    """A value as JSON."""
    kind = value.type.strip_typedefs()
    if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        return plain(value.referenced_value(), most)
    if kind.code in NUMBERS:
        return bool(int(value)) if kind.code == gdb.TYPE_CODE_BOOL else int(value)
    if kind.code == gdb.TYPE_CODE_ARRAY and value.address is not None:
        low, high = kind.range()
        found = items(int(value.address), kind.target(), high - low + 1, most)
        return {"from": low, "items": found} if low != 0 and isinstance(found, list) else found
    if kind.code == gdb.TYPE_CODE_PTR and kind.target().strip_typedefs().code in NUMBERS + TABLES[:2]:
        return items(int(value), kind.target(), 2 * LONGEST_SIDE, most)
    if kind.code == gdb.TYPE_CODE_STRUCT and (kind.tag or "").startswith("std::"):
        return container(value, kind.tag or "", most)
    if kind.code == gdb.TYPE_CODE_STRUCT:
        return [plain(value[it], most) for it in fields(kind)]
    return {"text": "…"}


def is_hers(frame: gdb.Frame) -> bool:
    table = frame.find_sal().symtab
    return table is not None and os.path.basename(table.filename) == FILE


def table_of_file() -> gdb.Symtab:
    """From version 16 on, gdb knows only the lines that have code."""
    for line in range(1, 10_000):
        with contextlib.suppress(gdb.error):
            return gdb.decode_line(f"'{FILE}':{line}")[1][0].symtab  # type: ignore[index]
    raise gdb.error(FILE)


class Recorder:
    def __init__(self, events: TextIO, output: BinaryIO) -> None:
        self.events, self.output = events, output
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        # A count, and not a time, so that a busy machine records the same lines.
        self.lines_left: int = min(JOB["lines"], LINES_A_SECOND * JOB["seconds"])
        self.calls: list[gdb.Frame] = []
        # Each variable as last recorded: the globals, then each call's own.
        self.seen: list[dict[str, object]] = [{}]
        self.globals: list[gdb.Symbol] = []
        self.locals: dict[int, list[gdb.Symbol]] = {}
        self.last = (0, 0)
        self.signal = ""

    def emit(self, *event: object) -> None:
        self.events.write(json.dumps(event, separators=(",", ":")) + "\n")

    def take_output(self) -> None:
        printed = self.decoder.decode(self.output.read(JOB["output"]))
        if printed:
            self.emit("out", printed.replace("\r\n", "\n"))

    def note(self, event: str, seen: dict[str, object], name: str, value: gdb.Value) -> None:
        """Records a variable if it has changed. An object's fields are variables of their own."""
        try:
            kind = value.type.strip_typedefs()
            is_followed = kind.code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF) and name.count(".") < 2
            if is_followed and kind.target().strip_typedefs().code == gdb.TYPE_CODE_STRUCT:
                value, kind = value.referenced_value(), kind.target().strip_typedefs()
            if kind.code == gdb.TYPE_CODE_STRUCT and not (kind.tag or "").startswith("std::"):
                for field in fields(kind):
                    inner = str(field.name).lstrip("_")
                    self.note(event, seen, inner if name == "this" else f"{name}.{inner}", value[field])
                return
            now = plain(value, LONGEST_LIST)
        except (gdb.error, ValueError, KeyError, OverflowError):
            return
        if seen.get(name) != now:
            seen[name] = now
            self.emit(event, name, now)

    def variables(self, frame: gdb.Frame, line: int) -> list[gdb.Symbol]:
        """Those that have been declared by that line, and a `for`'s own."""
        found: dict[str, gdb.Symbol] = {}
        block: gdb.Block | None = frame.block()
        while block is not None:
            for symbol in block:
                is_declared = symbol.line < line or (symbol.line == line and block.function is None)
                is_own = symbol.name[:2] not in ("__", "$r") and symbol.name != "parentfp"
                if is_own and (symbol.is_argument or (symbol.is_variable and is_declared)):
                    found.setdefault(symbol.name, symbol)
            block = None if block.function else block.superblock
        return list(found.values())

    def look(self, address: int, line: int, starts: str | None) -> None:
        frame = gdb.newest_frame()
        running: gdb.Frame | None = frame.older() if starts else frame
        while running is not None and running not in self.calls:
            running = running.older()
        while self.calls and self.calls[-1] != running:
            self.emit("return")
            self.calls.pop()
            self.seen.pop()
            self.last = (0, 0)
        if starts:
            self.emit("call", starts)
            self.calls.append(frame)
            self.seen.append({})
            self.last = (0, 0)
            return
        # One line is often several stretches of code. A jump back is another turn of a loop.
        is_same_turn, self.last = line == self.last[0] and address > self.last[1], (line, address)
        if is_same_turn or not self.calls:
            return
        self.take_output()
        for symbol in self.globals:
            self.note("global", self.seen[0], symbol.name, symbol.value())
        if address not in self.locals:
            self.locals[address] = self.variables(frame, line)
        for symbol in self.locals[address]:
            self.note("set", self.seen[-1], symbol.name, symbol.value(frame))
        self.events.write(f"{line}\n")
        self.lines_left -= 1
        if len(self.calls) > DEEPEST:
            self.lines_left = 0

    def watch_every_line(self) -> None:
        table = table_of_file()
        symbols = [*table.global_block(), *table.static_block()]
        self.globals = [it for it in symbols if it.is_variable and it.symtab and it.symtab.fullname() == table.fullname()]
        lines = {entry.pc: entry.line for entry in table.linetable() if entry.line > 0}
        for address, line in lines.items():
            block = gdb.block_for_pc(address)
            while block is not None and block.function is None:
                block = block.superblock
            if block is None or block.function is None or "_GLOBAL__" in block.function.name:
                continue
            name = block.function.name
            name = "lambda" if "operator()" in name else name.split("(")[0].split("::")[-1]
            if not name.startswith(("__static_init", "~")):
                Line(self, address, line, name if block.start == address else None)

    def stopped(self, event: object) -> None:
        self.signal = getattr(event, "stop_signal", "")

    def crash(self) -> None:
        lines: list[int] = []
        frame: gdb.Frame | None = gdb.newest_frame()
        while frame is not None and len(lines) < 2 * DEEPEST:
            lines += [frame.find_sal().line] if is_hers(frame) else []
            frame = frame.older()
        if len(lines) == 2 * DEEPEST:
            self.emit("end", "recursion", collections.Counter(lines).most_common(1)[0][0], self.signal)
        else:
            self.emit("end", "crashed", lines[0] if lines else None, self.signal)

    def run(self) -> None:
        for setting in ("confirm off", "breakpoint always-inserted on", "print thread-events off"):
            gdb.execute(f"set {setting}")
        # Its helper for threads reads kilobytes at every stop, which is slow for a gdb that is confined.
        if sys.platform == "linux":
            gdb.execute("set libthread-db-search-path /none")
        gdb.events.stop.connect(self.stopped)
        # Addresses are final only once the program is loaded.
        gdb.execute(f"starti {' '.join(JOB['arguments'])} > \"{PRINTED}\"")
        self.signal = ""
        self.watch_every_line()
        gdb.execute("continue")
        if self.lines_left == 0:
            self.emit("cut")
            gdb.execute("delete")
            if not JOB["stops"] and not self.signal:
                gdb.execute("continue")
        self.take_output()
        if self.signal:
            self.crash()
        else:
            self.emit("end", "finished", None, "")


class Line(gdb.Breakpoint):
    """`starts` is the function's name, at its first instruction."""

    def __init__(self, recorder: Recorder, address: int, line: int, starts: str | None) -> None:
        super().__init__(f"*{address:#x}")
        self.recorder, self.place = recorder, (address, line, starts)

    def stop(self) -> bool:
        self.recorder.look(*self.place)
        return self.recorder.lines_left == 0


with open(os.path.join(STREAMS, "events"), "w", 1, "utf-8") as events_file, open(PRINTED, "w+b") as output_file:
    Recorder(events_file, output_file).run()
