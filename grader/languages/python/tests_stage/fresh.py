"""Undo what a run of the tests has changed, so that the next one starts as the first did.

A new process for each of several hundred runs would take minutes, and Windows cannot fork.
"""

import builtins
import os
import random
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from ..child.loader import PACKAGE

MAX_RESTORED = 10_000  # items; a larger table of the code is left as it is
MAX_IMPORT = 0.15  # seconds of processor time; what takes longer is not imported for each run
LONG_AGO = 10**18  # nanoseconds; as a file's time, it shows that nothing has written to the file


class Modules:
    """Gives each run the submission's modules as they are after their import.

    - Files that hold tests, and their helpers, are imported again.
    - conftest.py and its helpers run again in place, because pytest holds on to them.
    - The code, and files that are slow to import, are kept. Their variables are put back.
    """

    def __init__(self, folder: str, import_code: Callable[[], None]) -> None:
        self.folder, self.import_code = folder + os.sep, import_code
        self.others = {*sys.modules, PACKAGE}  # names that are not the submission's
        self.kept: dict[ModuleType, list[tuple[Any, Any]]] = {}
        self.in_place: list[ModuleType] = []
        self.renews_code = False
        import_code()
        self.keep_new()

    def own(self) -> dict[str, ModuleType]:
        """In the order in which their imports ended."""
        found = {}
        for name in [name for name in sys.modules if name not in self.others]:
            module = sys.modules[name]
            places = [getattr(module, "__file__", None), *getattr(module, "__path__", ())]
            if any(os.path.abspath(place).startswith(self.folder) for place in places if place):
                found[name] = module
            else:
                self.others.add(name)
        return found

    def new(self) -> dict[str, ModuleType]:
        old = {*self.kept, *self.in_place}
        return {name: module for name, module in self.own().items() if module not in old}

    def keep_new(self) -> None:
        for module in self.new().values():
            self.kept[module] = [(container, container.copy()) for container in containers(module)]

    def forget_new(self) -> None:
        new = self.new()
        for name, module in new.items():
            del sys.modules[name]
            parent, _, last = name.rpartition(".")
            if getattr(sys.modules.get(parent), last, None) is module:
                delattr(sys.modules[parent], last)
        for module in new.values():
            vars(module).clear()  # pytest still refers to it, and it may be large

    def start(self, test_files: list[Path], load: Callable[[Path], object]) -> None:
        """Call this when pytest has loaded its plugins, and no test file yet."""
        self.in_place = list(dict.fromkeys(self.new().values()))
        if any(Path(getattr(module, "__file__", None) or "") in test_files for module in self.kept):
            self.kept.clear()
            self.renews_code = not self.keep_if_slow(self.import_code)
        for file in [] if self.renews_code else test_files:
            with suppress(BaseException):  # the first run meets it again, and reports it
                self.keep_if_slow(partial(load, file))

    def keep_if_slow(self, load: Callable[[], object]) -> bool:
        """The first import does not tell, because it also loads the standard library."""
        for _ in range(2):
            self.forget_new()
            start = time.thread_time()
            load()
            if time.thread_time() - start < MAX_IMPORT:
                return False
        self.keep_new()
        return True

    def reset(self) -> None:
        self.forget_new()
        for variables in self.kept.values():
            for container, contents in variables:
                put_back(container, contents)
        if self.renews_code:
            self.import_code()
        for module in self.in_place:
            if path := getattr(module, "__file__", None):
                with suppress(Exception):  # it has worked once, so a wrong answer is the cause
                    exec(compiled(Path(path).read_bytes(), path), vars(module))


def containers(module: ModuleType) -> Iterator[Any]:
    yield vars(module)
    for name, value in vars(module).items():
        if isinstance(value, FunctionType):
            yield vars(value)
        elif type(value) in (list, dict, set) and name[:2] != "__" and len(value) <= MAX_RESTORED:
            yield value


def put_back(container: Any, contents: Any) -> None:
    if isinstance(container, list):
        container[:] = contents
        return
    if isinstance(container, set):
        container.clear()
    else:
        for key in container.keys() - contents.keys():
            del container[key]
    container.update(contents)


class Surroundings:
    """The working folder, the temporary folders, and what a test can set for the whole process."""

    def __init__(self, folder: str, temporary: list[str]) -> None:
        self.folder = folder
        self.temporary = {path: set(os.listdir(path)) for path in temporary}
        self.folders = {entry.path for entry in entries(folder) if entry.is_dir()}
        self.files = {e.path: Path(e).read_bytes() for e in entries(folder) if e.is_file()}
        for path in self.files:
            os.utime(path, ns=(LONG_AGO, LONG_AGO))
        self.environment, self.path = dict(os.environ), sys.path.copy()
        self.namespaces = [(vars(module), vars(module).copy()) for module in (builtins, sys)]

    def reset(self) -> None:
        os.chdir(self.folder)
        for path, names in self.temporary.items():
            os.makedirs(path, exist_ok=True)
            for name in set(os.listdir(path)) - names:
                remove(os.path.join(path, name))
        self.reset_files()
        if os.environ != self.environment:
            put_back(os.environ, self.environment)
        for namespace, contents in self.namespaces:
            put_back(namespace, contents)
        sys.path[:] = self.path
        random.seed(0)

    def reset_files(self) -> None:
        unchanged = set()
        for entry in list(entries(self.folder)):
            if entry.path in self.files and entry.stat().st_mtime_ns == LONG_AGO:
                unchanged.add(entry.path)
            elif entry.path not in self.folders:
                remove(entry.path)
        for path in self.files.keys() - unchanged:
            with suppress(OSError):  # Windows refuses while a test has left the file open
                os.makedirs(os.path.dirname(path), exist_ok=True)
                Path(path).write_bytes(self.files[path])
                os.utime(path, ns=(LONG_AGO, LONG_AGO))


def temporary_folder(folder: str) -> str:
    """A new one beside the working folder. Only that one is safe to empty between runs."""
    path = tempfile.tempdir = tempfile.mkdtemp(dir=os.path.dirname(folder))
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), path))
    return path


def entries(folder: str) -> Iterator[os.DirEntry[str]]:
    for entry in list(os.scandir(folder)):
        yield entry
        if entry.is_dir(follow_symlinks=False):
            yield from entries(entry.path)


def remove(path: str) -> None:
    try:
        os.unlink(path)
    except OSError:
        shutil.rmtree(path, ignore_errors=True)


@cache
def compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


def prepare() -> None:
    """Compile each file only once, and let a generator without a seed repeat its numbers."""
    seed = random.Random.seed

    def steady_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, random.getrandbits(64) if a is None else a, version)

    def source_to_code(self: object, source: bytes, path: str, *_: Any, **__: Any) -> CodeType:
        return compiled(source, path)

    random.Random.seed = steady_seed  # type: ignore[method-assign]
    random.seed = random.seed.__self__.seed  # type: ignore[attr-defined]
    SourceFileLoader.source_to_code = source_to_code  # type: ignore[assignment]
