"""Prepare a follow-up call: a copy of the candidate's work, with a request to change its rules."""

import posixpath
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..common.errors import UserError
from ..common.templates import fill_template
from ..common.text import decode_code
from ..kata.differences import differences
from ..kata.new_changes import new_changes
from ..kata.rules import Rules
from ..kata.spec import read_fixed_spec, with_change
from ..kata.stages import CODING, PART1, STAGES, WITHOUT_SUITS, with_needs
from ..languages.evidence import is_example
from ..languages.interface import Program
from ..languages.registry import LANGUAGES
from ..languages.released_examples import as_they_have_it
from ..model.report import Report
from ..model.stage import Stage
from ..model.submission import Submission
from .grader import Grader
from .kit import README, kit_files
from .kit_settings import SETTINGS, KitSettings, claimed_settings, updated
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
    """A change that is new to them, and that their Part 1 fails. The same code gets the same."""
    rng = Random(ascii(sorted(program.submission.code.values())))
    had = earlier_rules(program.submission)
    for change in new_changes(options.rules, rng):
        rules = with_change(options.rules, change)
        if rules in had:
            continue
        if not Grader(program, options._replace(rules=rules)).stage(PART1, ()).passed:
            return rules
    raise UserError("No change was found that is new to them and fails. Choose one with --rules.")


def earlier_rules(work: Submission) -> list[Rules]:
    found = []
    for spec in claimed_settings(work.files).earlier_rules.split():
        with suppress(UserError):  # they may have edited the line
            found.append(read_fixed_spec(spec))
    return found


def files_of(twist: Twist) -> dict[str, bytes]:
    """Their files, with the kit's statements and examples in place of the old ones."""
    work = twist.program.submission
    files, places = dict(work.files), {posixpath.basename(name): name for name in work.files}
    given = [stage for stage in WITHOUT_SUITS if f"{stage.module}.md" in places]
    # A stage's file without its examples would be flagged, as if they had removed them.
    present = [*given, *(stage for stage in CODING if f"{stage.module}.py" in places)]
    live = claimed_settings(work.files).live
    settings = KitSettings(with_needs([*twist.stages, *present]), work.language, live=live)
    old_kit, new_kit = (kit_files(settings._replace(rules=r.spec)) for r in (twist.old, twist.new))
    old_kit, new_kit = as_they_have_it(old_kit, files), as_they_have_it(new_kit, files)
    statements = {f"{stage.module}.md" for stage in WITHOUT_SUITS}
    for name, text in new_kit.items():
        place = places.get(posixpath.basename(name), name)
        if place in files and text == old_kit.get(name):
            continue
        if name in statements:
            files[place] = text.encode()
        elif live and name == README and is_same_text(files.get(place, b""), old_kit[name]):
            files[place] = text.encode()  # it lists the ranks and the types
        elif is_example(name) and not name.startswith("."):
            if place in files and not is_same_text(files[place], old_kit[name]):
                files[f"{place}.before.txt"] = files[place]  # they may have added to it
            files[place] = fitted(text, twist.program).encode()
        elif not name.endswith((*LANGUAGES[work.language].suffixes, README, SETTINGS)):
            files.setdefault(place, text.encode())
    files[SETTINGS] = new_settings(twist).encode()
    changes = differences(twist.old, twist.new)
    template = Path(__file__).with_name(REQUEST)
    request = fill_template(template, changes=changes, stages=twist.stages, live=live)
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
    before = claimed_settings(work.files)
    now = before._replace(stages=twist.stages, language=work.language, rules=twist.new.spec)
    had = " ".join(rules.spec for rules in [*earlier_rules(work), twist.old])
    # The rules that they had may not be those in the file, so that line is always written.
    return updated(text, before._replace(rules=""), now._replace(earlier_rules=had))


def require_room(folder: Path, source: str) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise UserError(f"{folder} is not empty. Give --out a new folder.")
    if Path(source).is_dir() and folder.resolve().is_relative_to(Path(source).resolve()):
        raise UserError(f"{folder} is inside {source}, which must stay as it is. Choose another.")


def write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
