"""A candidate's work. It is held in memory, so that grading cannot change the original."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ..common.text import decode_code
from .answers import Frames
from .report import Location


@dataclass(frozen=True)
class Submission:
    source: str
    files: Mapping[str, bytes]  # by relative path, with forward slashes
    language: str
    code_suffixes: tuple[str, ...]
    folder: str = ""  # where in the source the files are
    name: str = ""  # what the candidate's own code may call its folder
    only_file: str | None = None  # the file that was handed in, if it was a single one
    is_model_answer: bool = False
    unread: tuple[str, ...] = ()  # a sentence on each part of the source that could not be read
    data_outside: tuple[str, ...] = ()  # files that the code names, but that lie outside `folder`
    provided: Mapping[str, str] = field(default_factory=dict)
    """The examples of its kit by their file names, if house rules changed them."""

    @cached_property
    def code(self) -> dict[str, str]:
        """The text of each source file."""
        names = sorted(name for name in self.files if name.endswith(self.code_suffixes))
        return {name: decode_code(self.files[name]) for name in names}

    def text_of(self, name: str) -> str:
        """Any file's text. Empty if there is no such file."""
        return decode_code(self.files.get(name, b""))

    def locate(self, frames: Frames) -> tuple[Location, ...]:
        """Each frame with its line of code."""
        found = []
        for file, line in frames:
            if file in self.code:
                text = "".join(self.code[file].split("\n")[line - 1 : line])
                found.append(Location(file, line, text.strip()[:200]))
        return tuple(found)
