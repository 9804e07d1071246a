"""Import a submission's modules, however they import each other.

The submission is the package `parts`. Its modules' other names (`part1`, or
`<its folder>.part1`) are aliases, so that each file is loaded once.
"""

import importlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from types import ModuleType
from typing import Any

PACKAGE = "parts"


class Loader:
    """Finds and loads the modules in one folder, and is the import hook for their aliases."""

    def __init__(self, folder: str, package_name: str, hung: list[str]) -> None:
        self.folder = folder
        self.package_name = package_name
        self.hung = {os.path.join(folder, *file.split("/")): file for file in hung}
        self.specs: dict[str, ModuleSpec | None] = {}

    def install(self) -> None:
        package = module_from_spec(ModuleSpec(PACKAGE, None, is_package=True))
        package.__path__.append(self.folder)
        sys.modules[PACKAGE] = package
        sys.meta_path.insert(0, self)

    def load(self, file: str) -> ModuleType:
        """The module in this file, which is relative to the folder."""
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
        top, dot, rest = name.partition(".")
        if top == PACKAGE:
            spec = PathFinder.find_spec(name, path)
            if spec and spec.origin in self.hung:
                raise KnownToHang(self.hung[spec.origin])
            return spec
        own = PathFinder.find_spec(top, [self.folder])
        if own and (own.origin or top not in sys.stdlib_module_names):
            real = f"{PACKAGE}.{name}"
        elif top == self.package_name and top not in sys.stdlib_module_names:
            real = PACKAGE + dot + rest
        else:
            return None
        if dot and not PathFinder.find_spec(real, path):
            return None
        return ModuleSpec(name, self, loader_state=real)  # type: ignore[arg-type]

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
