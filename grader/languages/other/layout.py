"""Find the kata.toml that names a program's commands, and the files that go with it."""

import codecs
import posixpath
import re
import tomllib
from functools import cached_property
from typing import NamedTuple

from ...common.errors import UserError
from ...common.text import decode, decode_code
from ...kata.stages import CODING
from ...model.submission import Submission
from ...source.files import Files, under
from ...source.names import is_document
from ...source.reading import Source
from ..layout import CHOOSE_ONE, Layout
from ..roots import without_ours
from . import SUFFIXES

LANGUAGE = "other"
SETTINGS = "kata.toml"
TRY = "try.sh"
LANGUAGE_LINE = re.compile(r"""(?m)^\s*language\s*=\s*["'](.*?)["']""")
RUN_LINE = re.compile(r"(?m)^\s*run\s*=")
OUTPUT_FOLDERS = {"target", "compiled", "_build", "dist-newstyle", "CMakeFiles"}


class Commands(NamedTuple):
    build: str
    run: str


class OtherLayout(Layout):
    """The grader does not read the code, so every stage is in the file with the commands."""

    language, suffixes = LANGUAGE, SUFFIXES

    @cached_property
    def holders(self) -> dict[str, list[str]]:
        return {stage.id: [SETTINGS] if self.has_work() else [] for stage in CODING}

    def has_work(self) -> bool | None:
        if not names_commands(SETTINGS, self.submission.files.get(SETTINGS, b"")):
            return None
        return bool(commands_of(self.submission).run)

    def needed_of(self, more: Files) -> Files:
        """Ruby, Dart and OCaml keep their source in bin/."""
        own = [name for name in more if {"build", "out"}.isdisjoint(name.split("/")[:-1])]
        return {name: more[name] for name in own if is_source(name, more[name])}

    @classmethod
    def find(cls, source: Source) -> Submission:
        files = without_ours(source.files, LANGUAGE)
        found = [name for name in sorted(files) if names_commands(name, files[name])]
        folders = [posixpath.dirname(name) for name in found]
        if len(folders) > 1 and posixpath.commonpath(folders) not in folders:
            raise UserError(
                f"{source.label} has several programs: {', '.join(found)}. {CHOOSE_ONE}"
            )
        folder = min(folders, key=len, default="")
        files = {name: data for name, data in under(files, folder).items() if is_source(name, data)}
        code = (posixpath.basename(name) for name in files if not is_document(name) and name != TRY)
        suffixes = tuple(sorted({posixpath.splitext(name)[1] or name for name in code}))
        return Submission(
            source.label,
            files,
            LANGUAGE,
            suffixes,
            folder,
            source.name,
            None,
            source.is_model_answer,
        )


def names_commands(path: str, data: bytes) -> bool:
    """Also true for a kata.toml with a syntax error, which `commands_of` then reports."""
    if posixpath.basename(path) != SETTINGS:
        return False
    text = decode_code(data)
    language = LANGUAGE_LINE.search(text)
    return language[1] == LANGUAGE if language else bool(RUN_LINE.search(text))


def is_source(path: str, data: bytes) -> bool:
    """What an earlier build left is not: the code that a person reads must be the one that runs."""
    is_text = b"\0" not in data or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return is_text and OUTPUT_FOLDERS.isdisjoint(path.split("/")[:-1])


def commands_of(submission: Submission) -> Commands:
    data = submission.files.get(SETTINGS, b"")
    try:
        settings = tomllib.loads(decode(data, SETTINGS))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UserError(f"{SETTINGS} cannot be used. {error}") from error
    build, run = settings.get("build", ""), settings.get("run", "")
    if not (isinstance(build, str) and isinstance(run, str)) or "\0" in build + run:
        raise UserError(
            f'{SETTINGS} cannot be used. Write each command as one text, such as: run = "./main"'
        )
    return Commands(build.strip(), run.strip())
