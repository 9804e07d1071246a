"""Writing and reading round.toml, and the rules that it gives."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from grader.common.errors import UserError
from grader.kata.spec import equally_hard_specs, read_spec
from grader.rounds.planning.invitations import Invitation, Invitations
from grader.rounds.planning.plan import Plan, read_plan
from grader.rounds.planning.rules import rules_for
from tests.helpers import flat, run, snapshot, write

ROUND, FILE = Path("round"), Path("round/round.toml")
STAGES = 'stages = ["part1"]\n'


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def plan(*options, code=0):
    result = run("plan", ROUND, *options)
    assert result.exit_code == code, result.output
    return flat(result.output)


def read(text):
    return read_plan(write(ROUND, {"round.toml": text}))


def test_each_option_is_kept():
    plan("tests", "--through", "part2", "--time-limit", "90m", "--rules", "Random")
    plan("--rank-by", "marks", "--language", "Go", "--language", "java", "--no-exhaustive")
    plan("--portal", "https://example.com/kata/", "--sender", '"Hiring, Zoë" <a@example.com>')
    plan("--seed", 0, "--time-scale", 2, "--sandbox", "off", "--grade-as", "go")
    assert read_plan(ROUND) == Plan(
        stages=("part1", "part2", "tests"),
        time_limit="90m",
        rules="random",
        rank_by="marks",
        languages=("java", "go"),
        grade_as="go",
        exhaustive=False,
        seed=0,
        time_scale=2,
        sandbox="off",
        portal="https://example.com/kata",
        sender='"Hiring, Zoë" <a@example.com>',
    )
    plan("--time-limit", "none", "--portal", "none")
    assert (read_plan(ROUND).limit, read_plan(ROUND).portal) == (None, "")


def test_a_change_keeps_comments_and_mends_a_bad_value():
    write(ROUND, {"round.toml": f'# ours\n{STAGES}Time-Limit = "soon"  # ask Sam\n'})
    plan("--time-limit", "2h")
    assert FILE.read_text() == f'# ours\n{STAGES}Time-Limit = "2h"  # ask Sam\n'


def test_the_built_in_wording_is_copied_once():
    plan("--copy", "letters", "--copy", "rubric")
    FILE.write_text(FILE.read_text("utf-8").replace("Your coding exercise", "Ours"), "utf-8")
    plan("--copy", "letters", "--seed", 7)
    found = read_plan(ROUND)
    assert (found.letters["invitation"].subject, found.seed) == ("Ours", 7)
    assert len(found.rubric["reuse"].levels) == 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it(encoding):
    text = 'Stages = "Part2, part1"\r\nRANK-BY = "Score"\r\nsender = "Zoë <z@example.com>"\r\n'
    wanted = Plan(("part1", "part2"), rank_by="score", sender="Zoë <z@example.com>")
    assert read(text.encode(encoding)) == wanted


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "it has no stages"),
        ("stages = []", "stages: the list is empty"),
        ('stages = ["prat1"]', "Did you mean 'part1'"),
        (STAGES + "time_limit = 3h\n", "'time_limit = 3h'. Write each key once"),
        (STAGES + 'rules = "random', """'rules = "random'"""),
        (STAGES + "time_limit = 3", "time_limit: '3' is not a duration"),
        (STAGES + 'limit = "3h"', "there is no key 'limit'"),
        (STAGES + "seed = 1\nSeed = 2", "seed is given twice"),
        (STAGES + 'seed = "x"', "seed: Expected `int`"),
        (STAGES + "time_scale = nan", "time_scale: nan is not a number above 0"),
        (STAGES + "rules = 3", "rules: 3 must be a text in quotes"),
        (STAGES + 'rules = "flushes"', "'flushes' is not a change"),
        (STAGES + 'languages = ["cobol"]', "languages: 'cobol' is not one of python"),
        (STAGES + 'portal = "example.com"', "portal: 'example.com' is not an address"),
        (STAGES + 'sender = "a@example.com\\nBcc: b@example.com"', "is not one address"),
        (STAGES + '[letters.invitation]\nsubject = ""\ntext = ""\nseed = 2', "move it above"),
        pytest.param("#" * 300_000, "larger than 200 kB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(text, said):
    with pytest.raises(UserError) as refused:
        read(text)
    assert said in str(refused.value) and "round.toml" in str(refused.value)


def test_a_bad_option_changes_nothing():
    assert "rank_by: 'luck' is not one of" in plan("--rank-by", "luck", code=2)
    assert not ROUND.exists()
    plan("part1")
    before = snapshot(ROUND)
    plan("--seed", 2, "--sender", "nobody", code=2)
    assert snapshot(ROUND) == before


def test_a_change_says_what_it_means_for_the_invited():
    plan("part1", "--time-limit", "1h")
    now, hour = datetime(2026, 1, 1, tzinfo=UTC), timedelta(hours=1)
    Invitations(ROUND).add(Invitation("Ann", "ann@example.com", "s", now, "standard", hour))
    assert "Already invited: 1. They keep the limit" in plan("--time-limit", "2h")
    assert "Already invited" not in plan("part1", "--time-limit", "2h", "--seed", 2)


def test_random_rules_are_each_candidates_own_and_of_the_same_kinds():
    random, taken = Plan(("part1",), rules="random"), []
    for number in range(len(equally_hard_specs())):
        taken.append(rules_for(random, str(number), taken))
    assert len(set(map(read_spec, taken))) == len(taken) > 100
    kinds = {tuple(change.partition("=")[0] for change in spec.split(",")) for spec in taken}
    assert kinds == {("swap", "ranks")}
    assert rules_for(random, "one more", [*taken, *taken[1:]]) == taken[0]
    assert rules_for(Plan(("part1",), rules="straights"), "0", ["straights"]) == "straights"
