"""A candidate's work, held in memory so that grading cannot change the original."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from ..answers import Frames
from ..errors import UserError
from ..kata.model import Stage
from ..report import Location
from .syntax import defines, has_tests, imported_words, text_of


@dataclass(frozen=True)
class Submission:
    source: str
    files: Mapping[str, bytes]
    """By relative path, with forward slashes."""
    folder: str = ""
    """Where in the source the files are."""
    package_names: tuple[str, ...] = ()
    """What the candidate's own imports may call their folder."""
    only_file: str | None = None
    is_reference: bool = False

    @cached_property
    def code(self) -> dict[str, str]:
        """The text of each Python file."""
        return {
            name: text_of(data) for name, data in sorted(self.files.items()) if name.endswith(".py")
        }

    def file_of(self, stage: Stage) -> str | None:
        """The file that has the stage's name, or else the one that defines its functions."""
        if self.only_file:
            return self.only_file
        for name in (f"{stage.module}/__init__.py", f"{stage.module}.py"):
            if name in self.files:
                return name
        choices = [
            name
            for name, text in self.code.items()
            if "/" not in name and solves(name, text, stage)
        ]
        if len(choices) > 1:
            raise UserError(
                f"{self.source} has no {stage.module}.py, and several files define its functions: "
                f"{', '.join(choices)}. Grade one of those files, or rename it."
            )
        return choices[0] if choices else None

    @cached_property
    def test_files(self) -> list[str]:
        """The test files here and under tests/, and the other files here that hold tests."""
        return [
            name
            for name, text in self.code.items()
            if ("/" not in name or name.startswith(("tests/", "test/")))
            and (is_test_file(name) or (has_tests(text) and not name.endswith("conftest.py")))
        ]

    @cached_property
    def mixes_code_and_tests(self) -> bool:
        """Whether the code itself cannot be imported without pytest, for the sake of its tests."""
        return any(
            "pytest" in imported_words(self.code[name])
            for name in self.test_files
            if name == self.only_file or not is_test_file(name)
        )

    def locate(self, frames: Frames) -> tuple[Location, ...]:
        """Each frame with its line of code."""
        return tuple(
            Location(
                file, line, "".join(self.code[file].split("\n")[line - 1 : line]).strip()[:200]
            )
            for file, line in frames
            if file in self.code
        )


def is_test_file(name: str) -> bool:
    return PurePosixPath(name).name.startswith("test_")


def solves(name: str, text: str, stage: Stage) -> bool:
    return not is_test_file(name) and any(defines(text, f.name) for f in stage.functions)
