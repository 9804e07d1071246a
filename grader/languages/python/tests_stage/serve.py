"""The child process that runs a candidate's tests."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from ..child import serve
from ..child.loader import Loader


class Libraries(dict[str, str]):
    """Lets a child that sees no site-packages import these names, each from its folder."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [self[name]]) if name in self else None


class TestServer(serve.Server):
    def tests(self, package_name: str, libraries: dict[str, str], **plan: Any) -> object:
        sys.meta_path.append(Libraries(libraries))
        from .steps import Plan, run_tests  # it imports pytest, which only now can be found

        return run_tests(Loader(self.folder, package_name, []), self.monitor, Plan(**plan))


def main(memory: int, file_size: int) -> None:
    serve.main(memory, file_size, TestServer)
