"""Make chosen installed packages importable in a child that sees no site-packages."""

import sys
from importlib.machinery import ModuleSpec, PathFinder


def expose(libraries: dict[str, str]) -> None:
    """Let each of these top-level names be imported from its folder."""

    class Finder:
        def find_spec(
            self, name: str, path: object = None, target: object = None
        ) -> ModuleSpec | None:
            return PathFinder.find_spec(name, [libraries[name]]) if name in libraries else None

    sys.meta_path.append(Finder())
