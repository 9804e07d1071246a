"""The folder that a candidate works in, and its list of stages."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..common.errors import UserError
from ..common.text import decode
from ..kata.stages import TESTS, select
from ..languages.interface import Language
from ..model.stage import Stage

SETTINGS = "kata.toml"


def listed_stages(files: Mapping[str, bytes]) -> tuple[Stage, ...]:
    """The stages in the files' kata.toml; none if there is no such file."""
    if SETTINGS not in files:
        return ()
    try:
        ids = tomllib.loads(decode(files[SETTINGS], SETTINGS)).get("stages")
        if not (ids and isinstance(ids, list) and all(isinstance(id, str) for id in ids)):
            raise UserError('It needs a line such as: stages = ["part1", "part2"]')
        return select(ids)
    except (tomllib.TOMLDecodeError, RecursionError, UserError) as error:
        raise UserError(f"{SETTINGS} cannot be used. {error}") from error


def write_kit(folder: Path, stages: Sequence[Stage], language: Language) -> list[str]:
    """Add the stages to the folder, and list the new files. Nothing edited is overwritten."""
    settings, guide = folder / SETTINGS, folder / "README.md"
    old = settings.read_bytes() if settings.exists() else b""
    before = listed_stages({SETTINGS: old} if old else {})
    stages = select(stage.id for stage in (*before, *stages))
    if stages == (TESTS,):
        raise UserError("The tests stage needs code to test. Choose a coding stage too.")
    files = language.kit(stages)
    new = [name for name in files if not (folder / name).exists()]
    outdated = []
    if (
        before
        and guide.is_file()
        and guide.read_bytes() == language.kit(before)[guide.name].encode()
    ):
        outdated = [guide.name]
    for name in new + outdated:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name].encode())
    if stages != before:
        line = "stages = [{}]".format(", ".join(f'"{stage.id}"' for stage in stages))
        text, found = re.subn(r"(?m)^ *stages *= *\[[^\]]*\]", line, decode(old, SETTINGS), count=1)
        text = text if found else f"# The stages that are graded.\n{line}\n"
        settings.write_bytes(text.encode())
    return new
