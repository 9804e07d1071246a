"""A round's flags are about the stages that it grades."""

import pytest

from grader.kata.stages import CODING, PART1, PART2
from grader.languages.registry import LANGUAGES, open_submission
from grader.rounds.standings.graded import coding_stages, flags_about
from grader.rounds.standings.same_code import fingerprints
from tests.helpers import model_files, solution, solutions, write
from tests.rounds.batches import batch, row


def layout_of(folder, files):
    work = open_submission(str(write(folder, files)))
    return LANGUAGES[work.language].layout(work)


def flagged(layout, stages):
    flags = LANGUAGES[layout.language].flags(layout.submission)
    return {flag.file for flag in flags_about(layout, stages, flags)}


@pytest.mark.parametrize("name", LANGUAGES)
def test_the_code_of_other_stages_is_left_out(name, tmp_path):
    layout = layout_of(tmp_path, model_files(name))

    def named(stages):
        compared = [file for files in fingerprints(layout, stages).values() for file in files]
        return " ".join([*compared, *flagged(layout, stages)]).lower()

    assert "part2" in named(CODING)
    assert "part1" in named([PART1]) and "part2" not in named([PART1])


def test_code_that_a_graded_stage_uses_counts(tmp_path):
    layout = layout_of(tmp_path, solutions("part1", "part2", "holdem"))
    assert flagged(layout, [PART2]) == {"part1.py", "part2.py"}
    assert flagged(layout, coding_stages(["tests"])) == {"part1.py", "part2.py", "holdem.py"}


def test_the_provided_tests_of_other_stages_are_left_out(tmp_path):
    kit = LANGUAGES["python"].kit([PART1, PART2]) | {"test_example_part2.py": ""}
    layout = layout_of(tmp_path, kit)
    assert (flagged(layout, [PART1]), flagged(layout, [PART2])) == (
        set(),
        {"test_example_part2.py"},
    )


def test_a_round_flags_nothing_outside_its_stages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        own = solution("part1").replace("versus", name * 3)
        write(tmp_path / "in" / name, solutions("holdem") | {"part1.py": own})
    batch()
    assert (row("a")["flags"], row("a")["remark"]) == ("", "")
