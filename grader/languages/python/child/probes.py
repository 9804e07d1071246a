"""Watch a submission at work: which of its functions run, and how many of its lines."""

import gc
import os
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FrameType, ModuleType
from typing import Any

MAX_STEPS = 1_000_000
TABLE_SIZE = 1000
PROCESSES = {"multiprocessing", "subprocess"}


class Watcher:
    """Sees this thread, and the threads that start after it was made."""

    def __init__(self, folder: str) -> None:
        self.prefix = folder + os.sep
        self.ran: set[tuple[str, str]] = set()
        self.steps = 0
        threading.settrace(self.on_call)

    @contextmanager
    def watching(self) -> Iterator[dict[str, object]]:
        """Fills a dict with the named functions that ran, the lines (None: too many), the time."""
        seen: dict[str, object] = {}
        self.ran, self.steps = set(), 0
        gc.freeze()  # so that no time goes into looking at old objects
        previous, start = sys.gettrace(), time.thread_time()
        sys.settrace(self.on_call)
        yield seen
        sys.settrace(previous)
        seen["seconds"] = time.thread_time() - start
        seen["steps"] = self.steps if self.steps <= MAX_STEPS else None
        seen["ran"] = [
            (file.removeprefix(self.prefix).replace(os.sep, "/"), name)
            for file, name in self.ran.copy()
            if "<" not in name
        ]

    def on_call(self, frame: FrameType, event: str, arg: object) -> Any:
        code = frame.f_code
        if not code.co_filename.startswith(self.prefix):
            return None
        self.ran.add((code.co_filename, code.co_qualname))
        return self.on_line

    def on_line(self, frame: FrameType, event: str, arg: object) -> Any:
        self.steps += event == "line"
        if self.steps > MAX_STEPS:
            sys.settrace(None)  # let the call end at full speed
        return self.on_line


def hiding_place(modules: Iterable[ModuleType]) -> str | None:
    """Where work may be done that no Watcher sees."""
    if PROCESSES & sys.modules.keys():
        return "process"
    values = [value for module in modules for value in vars(module).values()]
    tables = [value for value in values if isinstance(value, dict | list | tuple | set)]
    return "table" if any(len(table) > TABLE_SIZE for table in tables) else None
