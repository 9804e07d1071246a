"""Import a submission's modules, however they import each other.

The submission is the package `parts`. Its modules' other names (`part1`, or
`<its folder>.part1`, or `cards` for src/cards) are aliases, so that each file is loaded once.
"""

import importlib
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location, spec_from_loader
from types import ModuleType
from typing import Any

from .roots import import_roots

PACKAGE = "parts"
INIT = f"{PACKAGE}.__init__"


class Loader:
    """Finds and loads the modules in one folder, and is the import hook for their aliases."""

    def __init__(self, folder: str, package_name: str, hung: list[str]) -> None:
        self.folder = folder
        self.package_name = package_name
        self.hung = {os.path.join(folder, *file.split("/")): file for file in hung}
        self.specs: dict[str, ModuleSpec | None] = {}

    def install(self) -> None:
        init = os.path.join(self.folder, "__init__.py")
        spec = spec_from_file_location(PACKAGE, init)  # with it, importlib.resources works
        assert spec
        package = sys.modules[PACKAGE] = module_from_spec(spec)
        sys.meta_path.insert(0, self)
        self.has_init = os.path.isfile(init)
        if self.has_init:
            vars(package)["__getattr__"] = self.from_init

    def from_init(self, name: str) -> object:
        """Their __init__.py is loaded as a module, so that it is listed and reset like them."""
        if name.startswith("__") and name != "__version__":
            raise AttributeError(name)
        if INIT not in sys.modules and PathFinder.find_spec(name, [self.folder]):
            raise AttributeError(name)
        return getattr(importlib.import_module(INIT), name)

    def load(self, file: str) -> ModuleType:
        """The module in this file, which is relative to the folder."""
        if self.has_init:
            with suppress(Exception, SystemExit, KnownToHang):  # only code that needs it fails
                importlib.import_module(INIT)
        stem = file.removesuffix("/__init__.py").removesuffix(".py")
        if file.endswith(".py") and "." not in stem:
            return importlib.import_module(f"{PACKAGE}.{stem.replace('/', '.')}")
        name = f"{PACKAGE}.{stem.replace('.', '_')}"  # an import statement cannot name this file
        if name not in sys.modules:
            source = SourceFileLoader(name, os.path.join(self.folder, file))
            spec = spec_from_loader(name, source)
            assert spec
            sys.modules[name] = module_from_spec(spec)
            source.exec_module(sys.modules[name])
        return sys.modules[name]

    def modules(self) -> dict[str, ModuleType]:
        """The submission's modules that are loaded so far, by file."""
        prefix = self.folder + os.sep
        return {
            file.removeprefix(prefix).replace(os.sep, "/"): module
            for name, module in list(sys.modules.items())
            if name.startswith(PACKAGE + ".")
            and (file := getattr(module, "__file__", None) or "").startswith(prefix)
        }

    def forget(self) -> None:
        """Drop the submission's modules, under all their names."""
        own = [module for name, module in sys.modules.items() if name.split(".")[0] == PACKAGE]
        for name in [name for name, module in sys.modules.items() if module in own]:
            del sys.modules[name]
        sys.meta_path.remove(self)
        self.install()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        top, dot, _ = name.partition(".")
        if top == PACKAGE:
            spec = PathFinder.find_spec(name, path)
            if spec and spec.origin in self.hung:
                raise KnownToHang(self.hung[spec.origin])
            return spec
        real = self.real_name(name.split("."))
        if not real or (dot and real != PACKAGE and not PathFinder.find_spec(real, path)):
            return None
        return ModuleSpec(name, self, loader_state=real)  # type: ignore[arg-type]

    def real_name(self, steps: list[str]) -> str | None:
        """The name in the package `parts`, if the module may be one of the submission's."""
        top = steps[0]
        own = PathFinder.find_spec(top, [self.folder])
        if own and own.origin:
            return ".".join([PACKAGE, *steps])
        if top in sys.stdlib_module_names:
            return None
        for ends in ((f"{top}.py", f"{top}/__init__.py"), (f"{top}/",)):  # a bare folder comes last
            for root in self.roots:
                starts = tuple(root + end for end in ends)
                if any(file.startswith(starts) and file.endswith(".py") for file in self.files):
                    return f"{PACKAGE}.{root.replace('/', '.')}{'.'.join(steps)}"
        if own:
            return ".".join([PACKAGE, *steps])
        for outside in (["src", self.package_name], ["src"], [self.package_name]):
            if steps[: len(outside)] == outside:
                return ".".join([PACKAGE, *steps[len(outside) :]])
        return None

    @cached_property
    def files(self) -> list[str]:
        paths = [os.path.join(at, name) for at, _, names in os.walk(self.folder) for name in names]
        return [os.path.relpath(path, self.folder).replace(os.sep, "/") for path in paths]

    @cached_property
    def roots(self) -> list[str]:
        """How the paths start in each folder from which modules can be imported."""

        def read(name: str) -> bytes:
            with open(os.path.join(self.folder, name), "rb") as stream:
                return stream.read()

        return ["", *(f"{root}/" for root in import_roots(self.files, read))]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module = importlib.import_module(spec.loader_state)
        self.specs[module.__name__] = module.__spec__
        return module

    def exec_module(self, module: ModuleType) -> None:
        module.__spec__ = self.specs[module.__name__]  # the import system put the alias's there


class KnownToHang(BaseException):
    """A file is imported that is already known to hang. The argument is its name."""


class FakePytest:
    """Replaces pytest while a file that holds both code and tests is graded as code."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: object, **kwargs: object) -> Any:
        return self


def forbid_other_code(folder: str) -> None:
    """Refuse to open Python files that are neither in the folder nor in the standard library."""
    allowed = [
        os.path.abspath(path) + os.sep for path in [folder, os.path.dirname(__file__), *sys.path]
    ]

    def audit(event: str, args: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(args[0], int):
            return
        if not (name := os.fsdecode(args[0])).endswith((".py", ".pyc")):
            return
        path = os.path.abspath(name)
        if not any(
            path.startswith(top) and "-packages" not in path.removeprefix(top) for top in allowed
        ):
            raise PermissionError(f"{os.path.basename(path)} is outside the submission")

    sys.addaudithook(audit)
