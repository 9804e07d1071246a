"""Kits, grades and rounds under house rules."""

import csv
import json
import re
import subprocess
import sys

import pytest

from grader.grading.grader import with_examples_as_sent
from grader.grading.kit import kit_files
from grader.grading.kit_settings import KitSettings
from grader.kata.oracle.camel import Oracle
from grader.kata.rules import STANDARD
from grader.kata.shown_hands import ShownHands
from grader.kata.stages import CODING, WITHOUT_SUITS
from grader.languages.registry import LANGUAGES, open_submission
from tests.helpers import (
    CORRECT,
    flat,
    grade,
    house_solution,
    run,
    solution,
    solutions,
    statuses,
    write,
)
from tools.house_rules import COUNT, problems, seeded

SWAP = "swap=full-house:four-of-a-kind"
FOUR_CHANGES = f"{SWAP},ranks=A23456789TJQK,ties=right-to-left,straights"


def solved_kit(folder, spec, through="part1"):
    assert run("start", folder, "--through", through, "--rules", spec).exit_code == 0
    files = {f"{stage.module}.py": "from part1 import *\n" for stage in WITHOUT_SUITS}
    present = {name: text for name, text in files.items() if (folder / name).exists()}
    return write(folder, present | {"part1.py": house_solution(spec)})


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_kit_points_to_the_public_puzzle(language):
    files = kit_files(KitSettings(WITHOUT_SUITS, language, FOUR_CHANGES))
    assert f'rules = "{FOUR_CHANGES}"' in files["kata.toml"]
    assert "`A 2 3 4 5 6 7 8 9 T J Q K`" in files["part1.md"]
    assert "from right to left" in flat(files["part1.md"])
    assert re.findall(r"(?i)advent|camel|wastl|32T3K|KTJJT|6440|5905", str(files)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_a_kit_with_house_rules_says_that_they_stop_before_holdem(language):
    for rules in (FOUR_CHANGES, "standard"):
        files = kit_files(KitSettings(CODING, language, rules))
        for name in ("README.md", "part1.md", "holdem.md", "holdem_showdown.md"):
            assert ("house rules" in files[name]) == (rules != "standard"), name


def test_the_example_of_jokers_shows_that_they_matter():
    for oracle in map(Oracle, map(seeded, range(COUNT))):
        lines = ShownHands(oracle).lines()
        assert oracle.total_winnings(lines) != oracle.total_winnings_with_jokers(lines)


@pytest.mark.parametrize("spec", [FOUR_CHANGES, seeded(1).spec])
def test_a_brute_force_passes_the_examples(tmp_path, spec):
    kit = solved_kit(tmp_path / "kit", spec, "jokers")
    ended = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=kit, capture_output=True)
    assert ended.returncode == 0, ended.stdout.decode()


def test_a_kit_is_graded_by_its_rules_unless_others_are_given(tmp_path):
    kit = solved_kit(tmp_path / "kit", FOUR_CHANGES)
    report = grade(kit)
    assert (report["passed"], report["rules"], report["flags"]) == (True, FOUR_CHANGES, [])
    assert grade(kit / "part1.py", "part1")["passed"]
    result = run("grade", kit, "--rules", "standard")
    assert result.exit_code == 1
    assert f"has the rules {FOUR_CHANGES}. This grade uses standard" in flat(result.stderr)


def test_broken_rules_in_a_kit_are_no_verdict(tmp_path):
    write(tmp_path, solutions("part1") | {"kata.toml": 'stages = ["part1"]\nrules = "flushes"'})
    result = run("grade", tmp_path)
    assert result.exit_code == 2
    assert "kata.toml cannot be used" in result.output
    assert "'flushes' is not a change" in flat(result.output)


def test_a_kit_keeps_its_rules(tmp_path):
    kit = solved_kit(tmp_path / "kit", SWAP)
    assert run("start", kit, "--through", "part2").exit_code == 0
    assert "full house" in (kit / "part2.md").read_text(encoding="utf-8")
    assert run("start", kit, "--rules", "straights").exit_code == 2


def test_the_standard_answers_fail_with_each_change_named(tmp_path):
    write(tmp_path, solutions("part1"))
    result = run("grade", tmp_path, "--stage", "part1", "--rules", FOUR_CHANGES)
    assert result.exit_code == 1
    for sentence in [
        "follows the standard order of types; here, full house beats four of a kind",
        "follows the standard order of ranks; here, A is the lowest rank",
        "breaks ties from the left",
        "has no straights",
    ]:
        assert sentence in flat(result.output)
    assert f"handkata hint part1 --rules {FOUR_CHANGES}\n" in result.output


def test_code_without_straights_has_not_swapped_them():
    report = grade(
        CORRECT / "python", "part1", options=["--rules", "straights,swap=two-pair:three-of-a-kind"]
    )
    named = sorted(report["part1"]["mistakes"])
    assert named == ["part1/standard-no-straights", "part1/standard-types"]


def test_a_shortcut_that_is_no_longer_right_is_named(tmp_path):
    full, four = '    (2, 3): "full house",\n', '    (1, 4): "four of a kind",\n'
    write(
        tmp_path, solutions("part2") | {"part1.py": solution("part1", {full + four: four + full})}
    )
    report = grade(tmp_path, "part1", "part2", options=["--rules", SWAP])
    assert statuses(report) == {"part1": "passed", "part2": "failed"}
    assert report["part2"]["mistakes"] == ["part2/shortcut-best"]


@pytest.mark.slow
def test_the_tests_stage_follows_the_rules(tmp_path):
    kit = solved_kit(tmp_path / "kit", SWAP)
    test = 'from part1 import compare\ndef test_order():\n    assert compare("22233", "AAAAK") == 1'
    tests = grade(write(kit, {"test_mine.py": test}), "part1", "tests")["tests"]["tests"]
    assert "part1/standard-types" in str(tests["caught"])


def test_explain_follows_the_rules():
    assert "straight" in run("explain", "2345?", "--rules", "straights").output
    output = flat(run("explain", "2AAAA", "33332", "--rules", "ties=right-to-left").output)
    assert "2AAAA beats 33332" in output


def test_each_candidate_has_the_rules_of_the_roster(tmp_path):
    for name, spec in {"own": "straights", "usual": SWAP, "mixed": "ties=right-to-left"}.items():
        solved_kit(tmp_path / name, spec)
    write(solved_kit(tmp_path / "edited", SWAP), {"kata.toml": 'stages = ["part1"]'})
    write(tmp_path / "pasted", solutions("part1"))
    lines = ["own,own, Straights", "usual,usual,", "mixed,mixed,", "edited,edited,"]
    lines += ["pasted,pasted,", "typo,usual,straits"]
    write(tmp_path, {"roster.csv": "\n".join(["name,source,House rules", *lines])})
    out = tmp_path / "out"
    run("batch", tmp_path / "roster.csv", "--out", out, "--stage", "part1", "--rules", SWAP)
    text = (out / "results.csv").read_text(encoding="utf-8-sig")
    rows = {row["name"]: row for row in csv.DictReader(text.splitlines())}
    assert {name: row["part1"] for name, row in rows.items()} == {
        **{"own": "passed", "usual": "passed", "edited": "passed"},
        **{"pasted": "failed", "mixed": "", "typo": ""},
    }
    assert (rows["own"]["rules"], rows["usual"]["rules"]) == ("straights", SWAP)
    assert "has the rules ties=right-to-left, but this row" in rows["mixed"]["remark"]
    assert "has the rules standard, but this row" in rows["edited"]["remark"]
    assert "settings differ from those sent" in rows["edited"]["remark"]
    assert "test_changed" not in rows["edited"]["flags"]
    assert "'straits' is not a change" in rows["typo"]["remark"]


@pytest.mark.parametrize("language", ["python", "java", "typescript", "go", "other"])
@pytest.mark.parametrize("line", ["", 'rules = "straights"'])
def test_edited_settings_do_not_make_the_examples_look_changed(language, line, tmp_path):
    run("start", tmp_path, "--language", language, "--stage", "part1", "--rules", FOUR_CHANGES)
    settings = tmp_path / "kata.toml"
    settings.write_text(re.sub("(?m)^rules.*", line, settings.read_text()))
    work = with_examples_as_sent(open_submission(str(tmp_path)), STANDARD)
    assert LANGUAGES[language].flags(work) == []


def test_a_grade_says_that_the_settings_differ_from_the_statements(tmp_path):
    kit = write(solved_kit(tmp_path, SWAP), {"kata.toml": 'stages = ["part1"]'})
    result = run("grade", kit, "--format", "json")
    assert "settings differ from those sent" in flat(result.stderr)
    assert json.loads(result.stdout)["flags"] == []


def test_selftest_follows_the_rules():
    result = run("selftest", "--stage", "real-deck", "--rules", FOUR_CHANGES)
    assert result.exit_code == 0, result.output
    assert "real-deck/shortcut-worst, caught by" in flat(result.output)


@pytest.mark.full
def test_the_oracle_the_grade_and_selftest_hold_for_shuffled_rules(tmp_path):
    assert problems(seeded(1), tmp_path) == []
