"""One kata, handed to people who write different languages."""

import pytest

from grader.languages.registry import LANGUAGES, open_submission
from tests.helpers import model_files, run, shown_answers, table, write


@pytest.mark.slow
@pytest.mark.toolchain
def test_one_round_ranks_all_languages_together(need_tools, tmp_path):
    """Each language has a right submission, and one with the same mistake."""
    for name in LANGUAGES:
        need_tools(name)
        right = model_files(name)
        wrong = {file: text.replace("6789TJQKA", "6789AJKQT") for file, text in right.items()}
        write(tmp_path / f"in/right-{name}", right)
        write(tmp_path / f"in/wrong-{name}", wrong)

    options = ("--out", tmp_path / "out", "--stage", "part1", "--time-scale", 4)
    assert run("batch", tmp_path / "in", *options).exit_code == 0

    rows = table(tmp_path / "out")
    assert len(LANGUAGES) >= 5
    for verdict, group in [("passed", rows[: len(LANGUAGES)]), ("failed", rows[len(LANGUAGES) :])]:
        assert sorted(row["language"] for row in group) == sorted(LANGUAGES)
        assert len({(row["rank"], row["score"]) for row in group}) == 1
        assert {row["part1"] for row in group} == {verdict}


@pytest.mark.parametrize("name", LANGUAGES)
def test_a_copy_of_the_model_answers_is_flagged(name, tmp_path):
    submission = open_submission(str(write(tmp_path, shown_answers(name))))
    assert {flag.kind for flag in LANGUAGES[name].flags(submission)} == {"copy"}
