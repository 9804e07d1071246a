"""The folder that a candidate works in, and its list of stages."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..common.errors import UserError
from ..common.text import decode
from ..kata.stages import TESTS, select
from ..languages.registry import DEFAULT, LANGUAGES
from ..model.stage import Stage

SETTINGS = "kata.toml"


def settings_in(files: Mapping[str, bytes]) -> tuple[tuple[Stage, ...], str]:
    """The stages and the language in the files' kata.toml. No stages if there is no such file."""
    if SETTINGS not in files:
        return (), DEFAULT.name
    try:
        settings = tomllib.loads(decode(files[SETTINGS], SETTINGS))
        ids = settings.get("stages")
        if not (ids and isinstance(ids, list) and all(isinstance(id, str) for id in ids)):
            raise UserError('It needs a line such as: stages = ["part1", "part2"]')
        return select(ids), str(settings.get("language", DEFAULT.name))
    except (tomllib.TOMLDecodeError, RecursionError, UserError) as error:
        raise UserError(f"{SETTINGS} cannot be used. {error}") from error


def listed_stages(files: Mapping[str, bytes]) -> tuple[Stage, ...]:
    return settings_in(files)[0]


def write_kit(folder: Path, stages: Sequence[Stage], name: str | None) -> list[str]:
    """Add the stages to the folder, and list the new files. Nothing edited is overwritten."""
    settings, guide = folder / SETTINGS, folder / "README.md"
    old = settings.read_bytes() if settings.exists() else b""
    before, its_language = settings_in({SETTINGS: old} if old else {})
    if before and name not in (None, its_language):
        raise UserError(
            f"{folder} is a kit for {its_language}. Start the {name} one in a new folder."
        )
    if not (language := LANGUAGES.get(name or its_language)):
        raise UserError(f"{SETTINGS} cannot be used. The languages are {', '.join(LANGUAGES)}.")
    stages = select(stage.id for stage in (*before, *stages))
    if stages == (TESTS,):
        raise UserError("The tests stage needs code to test. Choose a coding stage too.")
    if not language.grades_tests:
        stages = tuple(stage for stage in stages if stage is not TESTS)
    files = language.kit(stages)
    more_settings = files.pop(SETTINGS, "")
    new = [file for file in files if not (folder / file).exists()]
    outdated = []
    if (
        before
        and guide.is_file()
        and guide.read_bytes() == language.kit(before)[guide.name].encode()
    ):
        outdated = [guide.name]
    for file in new + outdated:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(files[file].encode())
    if stages != before:
        line = "stages = [{}]".format(", ".join(f'"{stage.id}"' for stage in stages))
        text, found = re.subn(r"(?m)^ *stages *= *\[[^\]]*\]", line, decode(old, SETTINGS), count=1)
        text = text if found else f"# The stages that are graded.\n{line}\n"
        if not found and language is not DEFAULT:
            text += f'language = "{language.name}"\n{more_settings}'
        settings.write_bytes(text.encode())
    return new
