"""The folder that a candidate works in."""

import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

from ..common.errors import UserError
from ..common.templates import fill_template
from ..common.text import decode
from ..kata.spec import read_fixed_spec
from ..kata.stages import PART1, TESTS, select, with_needs
from ..kata.statements import retitled
from ..languages.registry import LANGUAGES
from ..languages.released_examples import as_they_have_it
from .kit_settings import SETTINGS, KitSettings, settings_in, updated
from .live_kit import live_kit

README = "README.md"
WHAT_COUNTS = Path(__file__).with_name("what_counts.md")
HOUSE_RULES = """
## House rules

The game in `part1.md` has house rules, so read it even if you know a game like it. They stop
before Hold'em: the stages `holdem` and `showdown` have the usual order of ranks and hands.
"""
RELEASED_WORDING = {  # sentences of a README, as they were in kits that people still have
    "libraries and plugins in `pom.xml` are not used": "changes to `pom.xml` have no effect there",
    "The checks install no package and run no script from `package.json`": (
        "Changes to `package.json` and `tsconfig.json` have no effect on the checks"
    ),
}


def settings_at(folder: Path) -> KitSettings:
    path = folder / SETTINGS
    data = path.read_bytes() if path.exists() else b""
    return settings_in({SETTINGS: data} if data else {})


def joined(folder: Path, before: KitSettings, wanted: KitSettings) -> KitSettings:
    """The settings of a kit after the wanted stages are added to it."""
    if before.stages and wanted.language != before.language:
        raise UserError(
            f"{folder} is a kit for {before.language}. "
            f"Start the {wanted.language} one in a new folder."
        )
    if before.stages and read_fixed_spec(wanted.rules) != read_fixed_spec(before.rules):
        raise UserError(
            f"{folder} is a kit for the rules {before.rules}. Start another in a new folder, "
            "or use `handkata twist` to give its work new rules."
        )
    if before.stages and wanted.live and not before.live:
        raise UserError(f"{folder} has the statements already. Start the live kit in a new folder.")
    if wanted.language not in LANGUAGES:
        raise UserError(f"{SETTINGS} cannot be used. The languages are {', '.join(LANGUAGES)}.")
    stages = select(stage.id for stage in (*before.stages, *wanted.stages))
    if stages == (TESTS,):
        raise UserError("The tests stage needs code to test. Choose a coding stage too.")
    if not LANGUAGES[wanted.language].grades_tests:
        stages = tuple(stage for stage in stages if stage is not TESTS)
    return wanted._replace(stages=stages)


def kit_files(settings: KitSettings) -> dict[str, str]:
    rules = read_fixed_spec(settings.rules)
    language = LANGUAGES[settings.language]
    if settings.live:
        kit = live_kit(language, settings.stages, rules)
    else:
        kit = language.kit(settings.stages, rules)
        if not rules.is_standard and PART1 in with_needs(settings.stages):
            kit[README] += HOUSE_RULES
        kit[README] += what_counts(settings)
    files = {name: retitled(text, rules) for name, text in kit.items()}
    files[SETTINGS] = updated(files.get(SETTINGS, ""), KitSettings(), settings)
    return files


def kit_files_for(folder: Path, settings: KitSettings) -> dict[str, str]:
    return as_they_have_it(kit_files(settings), (path.name for path in folder.glob("src/*")))


def what_counts(settings: KitSettings) -> str:
    return fill_template(WHAT_COUNTS, kit=settings, has_tests=TESTS in settings.stages)


def is_our_readme(path: Path, settings: KitSettings) -> bool:
    """Whether nobody has edited it. Older ones lack the sections on house rules and what counts."""
    if not (settings.stages and path.is_file()):
        return False
    whole = kit_files_for(path.parent, settings)[README]
    text = path.read_bytes().decode(errors="replace")
    for now, before in RELEASED_WORDING.items():
        text = text.replace(before, now)
    whole, text = whole.replace(HOUSE_RULES, ""), text.replace(HOUSE_RULES, "")
    return text in (whole, whole.removesuffix(what_counts(settings)))


def write_kit(folder: Path, before: KitSettings, settings: KitSettings) -> list[str]:
    """Bring the folder up to these settings, and list the new files. No edit is overwritten."""
    files = kit_files_for(folder, settings)
    whole_settings = files.pop(SETTINGS)
    new = [name for name in files if not (folder / name).exists()]
    outdated = [README] if is_our_readme(folder / README, before) else []
    for name in new + outdated:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name].encode())
    if not before.stages:
        (folder / SETTINGS).write_bytes(whole_settings.encode())
    elif settings != before:
        old = decode((folder / SETTINGS).read_bytes(), SETTINGS)
        (folder / SETTINGS).write_bytes(updated(old, before, settings).encode())
    return new


def write_zip(path: Path, settings: KitSettings) -> None:
    """A new kit, not a copy of a folder, which may hold the interviewer's own solution."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        zip_kit(file, path.stem, settings)


def zip_kit(
    stream: BinaryIO, folder: str, settings: KitSettings, work: Mapping[str, str] = {}
) -> None:
    """`work` has files to add, or to put in place of the kit's."""
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in {**kit_files(settings), **work}.items():
            archive.writestr(f"{folder}/{name}", text)
