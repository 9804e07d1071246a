"""Which of a candidate's lines count as notes."""

import textwrap
import zipfile

import pytest

from grader.grading.kit import kit_files
from grader.grading.kit_settings import KitSettings
from grader.grading.notes import joined_notes, without_kit_lines
from grader.kata.stages import select
from grader.languages.registry import LANGUAGES, open_submission
from tests.helpers import CHECKOUT, part, solution, write

MINE = "## Notes\n\nRun it:\n\n```sh\nmake\n\n```\n\n| a | b |\n|---|---|\n| 1 | 2 |"


def notes_of(folder, files):
    return joined_notes(open_submission(str(write(folder, files))))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("settings", [{}, {"time_limit": "3 hours", "rank_by": "score"}])
def test_only_lines_added_to_the_kits_readme_count(language, settings):
    stages = select(["part2", "tests"] if LANGUAGES[language].grades_tests else ["part2"])
    readme = kit_files(KitSettings(stages, language, **settings))["README.md"]
    assert without_kit_lines(readme) == ""
    assert without_kit_lines(f"{readme}\n{MINE}\n") == MINE
    assert without_kit_lines(readme.replace("- Write", "- Aces are high.\n* Write")) == (
        "- Aces are high."
    )
    start = readme.index("The examples are only")
    paragraph = readme[start : readme.index("\n\n", start)]
    assert without_kit_lines(readme.replace(paragraph, textwrap.fill(paragraph, 60))) == ""


def test_no_released_readme_counts():
    readmes = []
    for path in (CHECKOUT / "tests/released").glob("*.zip"):
        with zipfile.ZipFile(path) as archive:
            readmes += [archive.read(n).decode() for n in archive.namelist() if "README" in n]
    assert len(readmes) >= 8 and set(map(without_kit_lines, readmes)) == {""}


@pytest.mark.parametrize(
    ("files", "notes"),
    [
        ({"README.md": "Mine\n\npython -m pytest -q"}, "Mine\n\npython -m pytest -q"),
        ({"kata/notes.md": "One", "kata/Readme": "Two"}, "One\n\nTwo"),
        ({"kata/NOTES.md": part("NOTES.md"), "kata/readme.txt": "Mine"}, "Mine"),
        ({"kata/NOTES.md": part("NOTES.md"), "kata/lib/README.md": "No"}, part("NOTES.md")),
        ({"README.md": "Ours", "grader/kata/rules.py": ""}, ""),
    ],
)
def test_notes_are_found_beside_or_above_the_work(tmp_path, files, notes):
    assert notes_of(tmp_path, files | {"kata/part1.py": solution("part1")}) == notes
