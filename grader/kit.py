"""The folder that a candidate works in, and its list of stages."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from .errors import UserError
from .folders import GRADER, PARTS
from .kata.model import Stage
from .kata.stages import TESTS, select
from .source.provided import example_file
from .textfile import decoded

SETTINGS = "kata.toml"
TEMPLATES = GRADER / "templates"


def listed_stages(files: Mapping[str, bytes]) -> tuple[Stage, ...]:
    """The stages in the files' kata.toml; none if there is no such file."""
    if SETTINGS not in files:
        return ()
    import tomllib

    try:
        ids = tomllib.loads(decoded(files[SETTINGS], SETTINGS)).get("stages")
        if not (ids and isinstance(ids, list) and all(isinstance(id, str) for id in ids)):
            raise UserError('It needs a line such as: stages = ["part1", "part2"]')
        return select(ids)
    except (tomllib.TOMLDecodeError, RecursionError, UserError) as error:
        raise UserError(f"{SETTINGS} cannot be used. {error}") from error


def with_needs(stages: Sequence[Stage]) -> tuple[Stage, ...]:
    return select(id for stage in stages for id in (stage.id, *stage.needs))


def readme(stages: Sequence[Stage]) -> str:
    rows = [
        f"| {stage.id}{'' if stage in stages else ' (not graded; later stages build on it)'} "
        f"| [{stage.module}.md]({stage.module}.md) "
        f"| `{'test_*' if stage is TESTS else stage.module}.py` |"
        for stage in with_needs(stages)
    ]
    first = example_file(with_needs(stages)[0]) if stages else ""
    return template("README.md").format(stages="\n".join(rows), first=first)


def template(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def contents(stages: Sequence[Stage]) -> dict[str, str]:
    names = ["NOTES.md"]
    for stage in with_needs(stages):
        names.append(f"{stage.module}.md")
        names += [] if stage is TESTS else [f"{stage.module}.py", example_file(stage)]
    return {name: (PARTS / name).read_text(encoding="utf-8") for name in names} | {
        "README.md": readme(stages),
        ".github/workflows/examples.yml": template("examples.yml"),
        ".gitignore": "__pycache__/\n.pytest_cache/\n.venv/\n",
    }


def write_kit(folder: Path, stages: Sequence[Stage]) -> list[str]:
    """Add the stages to the folder, and list the new files. Nothing edited is overwritten."""
    settings, guide = folder / SETTINGS, folder / "README.md"
    old = settings.read_bytes() if settings.exists() else b""
    before = listed_stages({SETTINGS: old} if old else {})
    stages = select(stage.id for stage in (*before, *stages))
    if stages == (TESTS,):
        raise UserError("The tests stage needs code to test. Choose a coding stage too.")
    files = contents(stages)
    new = [name for name in files if not (folder / name).exists()]
    untouched = guide.is_file() and guide.read_bytes() == readme(before).encode()
    for name in [*new, *["README.md"] * untouched]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name].encode())
    if stages != before:
        line = "stages = [{}]".format(", ".join(f'"{stage.id}"' for stage in stages))
        text, found = re.subn(
            r"(?m)^ *stages *= *\[[^\]]*\]", line, decoded(old, SETTINGS), count=1
        )
        text = text if found else f"# The stages that are graded.\n{line}\n"
        settings.write_bytes(text.encode())
    return new
