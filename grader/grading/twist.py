"""Prepare a follow-up call: a copy of the candidate's work, with a request to change its rules."""

import posixpath
import re
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..common.errors import UserError
from ..common.templates import fill_template
from ..common.text import decode_code
from ..kata.differences import differences
from ..kata.rules import Rules
from ..kata.spec import small_changes, with_change
from ..kata.stages import CODING, PART1, STAGES, WITHOUT_SUITS, with_needs
from ..languages.evidence import is_example
from ..languages.interface import Program
from ..languages.registry import LANGUAGES
from ..languages.released_examples import as_they_have_it
from ..model.report import Report
from ..model.stage import Stage
from .grader import Grader
from .kit import README, kit_files
from .kit_settings import SETTINGS, KitSettings, settings_in, updated
from .options import Options

REQUEST = "CHANGE.md"
PACKAGE = re.compile(r"(?m)^package [\w.]+;?")


class Twist(NamedTuple):
    program: Program
    old: Rules
    new: Rules
    stages: tuple[Stage, ...]  # those to grade after the call
    before: Report  # their present code, under the old rules


def plan(
    program: Program, options: Options, new: Rules | None, stages: Sequence[Stage], jobs: int
) -> Twist:
    """`options` has the old rules. Without `stages`, those without suits that they worked on."""
    work, old = program.submission, options.rules
    if new == old:
        raise UserError(f"{work.source} was written for these rules already. Give others.")
    before = Grader(program, options).report(WITHOUT_SUITS, jobs)
    started = [STAGES[stage.id] for stage in before.stages if stage.status != "not_started"]
    if PART1 not in started:
        raise UserError(f"{work.source} has no work on {PART1.id}, whose rules a twist changes.")
    return Twist(
        program, old, new or failed_change(program, options), (*(stages or started),), before
    )


def failed_change(program: Program, options: Options) -> Rules:
    """One more change, which their Part 1 fails. The same code always gets the same."""
    rng = Random(ascii(sorted(program.submission.code.values())))
    for change in small_changes(options.rules, rng):
        rules = with_change(options.rules, change)
        if not Grader(program, options._replace(rules=rules)).stage(PART1, ()).passed:
            return rules
    raise UserError("Their code passes under every change that was tried. Choose with --rules.")


def files_of(twist: Twist) -> dict[str, bytes]:
    """Their files, with the kit's statements and examples in place of the old ones."""
    work = twist.program.submission
    files, places = dict(work.files), {posixpath.basename(name): name for name in work.files}
    given = [stage for stage in WITHOUT_SUITS if f"{stage.module}.md" in places]
    # A stage's file without its examples would be flagged, as if they had removed them.
    present = [*given, *(stage for stage in CODING if f"{stage.module}.py" in places)]
    settings = KitSettings(with_needs([*twist.stages, *present]), work.language)
    old_kit, new_kit = (kit_files(settings._replace(rules=r.spec)) for r in (twist.old, twist.new))
    old_kit, new_kit = as_they_have_it(old_kit, files), as_they_have_it(new_kit, files)
    statements = {f"{stage.module}.md" for stage in WITHOUT_SUITS}
    for name, text in new_kit.items():
        place = places.get(posixpath.basename(name), name)
        if place in files and text == old_kit.get(name):
            continue
        if name in statements:
            files[place] = text.encode()
        elif is_example(name) and not name.startswith("."):
            if place in files and not is_same_text(files[place], old_kit[name]):
                files[f"{place}.before.txt"] = files[place]  # they may have added to it
            files[place] = fitted(text, twist.program).encode()
        elif not name.endswith((*LANGUAGES[work.language].suffixes, README, SETTINGS)):
            files.setdefault(place, text.encode())
    files[SETTINGS] = new_settings(twist).encode()
    changes = differences(twist.old, twist.new)
    request = fill_template(Path(__file__).with_name(REQUEST), changes=changes, stages=twist.stages)
    return files | {REQUEST: request.encode()}


def is_same_text(data: bytes, text: str) -> bool:
    return decode_code(data).split() == text.split()


def fitted(example: str, program: Program) -> str:
    """An example that finds their code, if that is in another package or file than the kit's."""
    code = program.submission.code
    if package := PACKAGE.search(code.get(program.file_of(PART1) or "", "")):
        example = PACKAGE.sub(package[0], example)
    for stage in WITHOUT_SUITS:
        module = (program.file_of(stage) or "").removesuffix(".py")
        if module.isidentifier():
            example = example.replace(f"\nfrom {stage.module} import", f"\nfrom {module} import")
    return example


def new_settings(twist: Twist) -> str:
    work = twist.program.submission
    text = decode_code(work.files.get(SETTINGS, b""))
    try:
        before = settings_in(work.files)
    except UserError:  # such as one that has only the commands of a program
        before = KitSettings(language=work.language, rules=twist.old.spec)
    now = before._replace(stages=twist.stages, language=work.language, rules=twist.new.spec)
    return updated(text, before, now)


def require_room(folder: Path, source: str) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise UserError(f"{folder} is not empty. Give --out a new folder.")
    if Path(source).is_dir() and folder.resolve().is_relative_to(Path(source).resolve()):
        raise UserError(f"{folder} is inside {source}, which must stay as it is. Choose another.")


def write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
