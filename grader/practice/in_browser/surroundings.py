"""What a process of its own would have to itself: modules, streams and a working folder."""

import builtins
import io
import os
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib.machinery import BuiltinImporter, FrozenImporter, PathFinder
from pathlib import Path
from types import ModuleType
from typing import IO

from ...common.folders import GRADER


class Surroundings:
    """The code sees only the standard library, and the grader does not see what it changes."""

    def __init__(self, folder: Path, files: Collection[str], output: IO[str]) -> None:
        self.folder = str(folder)
        own_names = {Path(file).parts[0].removesuffix(".py") for file in files}
        self.shared = sys.stdlib_module_names - own_names
        self.modules = {name: ModuleType(name) for name in ("__main__", "_handkata")}
        self.modules["_handkata"].__path__ = [str(GRADER)]
        self.settings: dict[str, object] = {
            "path": [path for path in sys.path if is_standard(path)],
            "path_importer_cache": dict(sys.path_importer_cache),
            "meta_path": [BuiltinImporter, FrozenImporter, PathFinder],
            "argv": [],
            "stdin": io.TextIOWrapper(io.BytesIO()),
            "stdout": output,
            "stderr": output,
        }
        self.builtins = dict(vars(builtins))
        self.depth = sys.getrecursionlimit()

    @contextmanager
    def entered(self) -> Iterator[None]:
        self.exchange()
        try:
            yield
        finally:
            self.exchange()

    def exchange(self) -> None:
        """Put these in place, and keep what was there."""
        names = builtins.__dict__  # first, and with no built-in function: the code may break them
        before = names.copy()
        names.update(self.builtins)
        self.builtins = before

        own = [name for name in sys.modules if name.partition(".")[0] not in self.shared]
        modules = {name: sys.modules.pop(name) for name in own}
        sys.modules.update(self.modules)
        self.modules = modules

        settings = {name: getattr(sys, name) for name in self.settings}
        vars(sys).update(self.settings)
        self.settings = settings

        folder, depth = os.getcwd(), sys.getrecursionlimit()
        os.chdir(self.folder)
        sys.setrecursionlimit(self.depth)
        self.folder, self.depth = folder, depth


def is_standard(path: str) -> bool:
    return path.startswith(sys.base_prefix) and "-packages" not in path
