"""`handkata grade` on right, wrong and ordinary submissions."""

import shutil
import sys
from pathlib import Path

import pytest

from grader.common.folders import PARTS, SOLUTIONS
from grader.kata.stages import CODING
from tests.helpers import (
    SUBMISSIONS,
    SWAP,
    flat,
    grade,
    part,
    run,
    solution,
    solutions,
    statuses,
    write,
)


def test_the_model_answers_pass_on_one_screen():
    result = run("grade", SOLUTIONS)
    assert result.exit_code == 0
    assert "Score 100/100, 10 of 10 stages passed" in result.output
    assert result.output.count("bonus solved") == 4
    assert len(result.output.splitlines()) <= 24
    assert "Flag" not in result.output


def test_the_skeletons_are_not_started():
    report = grade(PARTS, options=["--through", "tests"])
    assert (report["score"], report["max_score"], report["flags"]) == (0, 120, [])
    assert set(statuses(report).values()) == {"not_started"}
    assert "read part1.md and write part1.py" in run("grade", PARTS, "--stage", "part1").output


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["part2", "opponent", "poker-style", "real-deck"])
def test_a_brute_force_passes_within_the_default_limits(stage):
    report = grade(SUBMISSIONS / "brute_force", stage)[stage]
    assert (report["status"], report["points"]) == ("passed", report["max_points"])
    assert report["cost"]["verdict"] == "brute_force"
    assert report["reuse"]["verdict"] == "reused"


@pytest.mark.slow
def test_the_other_slow_stages_pass():
    report = grade(
        SUBMISSIONS / "brute_force", "part1", "ranking", "winnings", "jokers", "holdem", "showdown"
    )
    assert (report["score"], report["flags"]) == (report["max_score"], [])


def test_enums_named_tuples_and_every_import_style_pass():
    report = grade(SUBMISSIONS / "enums", "part1", "part2", "opponent")
    assert (report["score"], report["flags"]) == (38, [])
    assert report["part2"]["checks"][-1]["status"] == "failed"  # the stretch
    assert report["part2"]["reuse"]["verdict"] == report["opponent"]["reuse"]["verdict"] == "reused"
    assert report["part2"]["cost"]["verdict"] == "constant"


def test_one_file_passes_and_only_part_1s_functions_count_as_reuse():
    report = grade(SUBMISSIONS / "one_file.py", "part1", "part2", "ranking", "holdem")
    assert list(statuses(report).values()) == ["passed"] * 3 + ["not_started"]
    assert report["ranking"]["reuse"]["verdict"] == "calls_part1"
    assert report["ranking"]["reuse"]["text"] == "runs Part 1's shape"


@pytest.mark.slow
def test_a_table_built_at_import_passes_and_hides_its_work(tmp_path):
    table = """
from itertools import product
TABLE = {hand: strength(hand) for hand in map("".join, product(RANKS, repeat=5))}
def strength(hand):
    validate(hand)
    return TABLE[hand]
"""
    part2 = solution(
        "part2", {"key=strength": "key=TABLE.get", "import RANKS": "import TABLE, RANKS"}
    )
    stage = grade(
        write(tmp_path, {"part1.py": solution("part1") + table, "part2.py": part2}), "part2"
    )["part2"]
    assert stage["status"] == "passed"
    assert (stage["reuse"]["verdict"], stage["cost"]["verdict"]) == ("calls_part1", "unknown")


def test_a_mistake_is_named_once_with_its_simplest_case(tmp_path):
    later = solutions(
        "part2", "followup_opponent", "followup_ranking", "followup_winnings", "followup_jokers"
    )
    write(
        tmp_path, later | solutions("followup_poker_style") | {"part1.py": solution("part1", SWAP)}
    )
    result = run("grade", tmp_path, "--through", "jokers", "--seed", 3)
    text = flat(result.output)
    assert result.exit_code == 1
    assert text.count("full house and four of a kind are swapped") == 1
    assert "call compare('22223', '22233') expected 1 actual -1" in text
    assert "--stage part1 --seed 3" in text
    assert text.count("because of part1") == 6


def test_a_later_stage_keeps_its_own_mistake(tmp_path):
    ranking = solution("followup_ranking", {"sorted(hands": "sorted(set(hands)"})
    write(tmp_path, {"part1.py": solution("part1", SWAP), "followup_ranking.py": ranking})
    assert grade(tmp_path, "part1", "ranking")["ranking"]["because"] is None


def test_a_stage_graded_alone_still_points_to_the_earlier_one(tmp_path):
    write(tmp_path, solutions("part2") | {"part1.py": solution("part1", SWAP)})
    assert "fix part1" in flat(run("grade", tmp_path, "--stage", "part2").output)


def test_the_showdown_points_to_the_judge(tmp_path):
    holdem = solution("holdem", {"range(10)": "range(9)"})
    report = grade(
        write(tmp_path, solutions("holdem_showdown") | {"holdem.py": holdem}), "holdem", "showdown"
    )
    assert report["holdem"]["diagnosis"] == "the straight A-2-3-4-5 is missed"
    assert report["showdown"]["because"] == "holdem"


def test_a_broken_stage_costs_only_itself_and_its_importers(tmp_path):
    files = solutions("part1", "followup_opponent", "followup_ranking") | {"part2.py": "def ("}
    report = grade(write(tmp_path, files), options=["--through", "ranking"])
    assert list(statuses(report).values()) == [
        "passed",
        "error",
        "error",
        *["not_started"] * 2,
        "passed",
    ]
    assert report["opponent"]["because"] == "part2"


def test_half_a_stage_earns_its_checks(tmp_path):
    stage = grade(
        write(tmp_path, {"part1.py": solution("part1").split("def compare")[0]}), "part1"
    )["part1"]
    assert (stage["status"], stage["points"]) == ("failed", 4)
    assert stage["diagnosis"] == "compare is not written yet"


@pytest.mark.full
def test_only_exhaustive_finds_a_fault_in_one_hand(tmp_path):
    fault = {
        "    validate(hand)\n": "    validate(hand)\n    hand = hand.replace('9J3K5', '22345')\n"
    }
    write(tmp_path, {"part1.py": solution("part1", fault)})
    assert grade(tmp_path, "part1")["passed"]
    stage = grade(tmp_path, "part1", options=["--exhaustive"])["part1"]
    assert stage["examples"][0]["call"] == "hand_type('9J3K5')"
    assert stage["cases"] > 3 * 371_292


def test_the_same_seed_gives_the_same_report(tmp_path):
    write(
        tmp_path, {"part1.py": solution("part1", {"for card in hand]": "for card in set(hand)]"})}
    )
    first, again, other = (
        grade(tmp_path, "part1", options=["--seed", n])["part1"] | {"seconds": 0} for n in (5, 5, 6)
    )
    assert first == again != other


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + solution("part1").encode(),
        solution("part1").replace("\n", "\r\n").encode(),
        ("# coding: latin-1\n# café\n" + solution("part1")).encode("latin-1"),
    ],
    ids=["bom", "crlf", "latin-1"],
)
def test_ordinary_files_in_a_read_only_folder(data, tmp_path, sandbox):
    folder = write(tmp_path / "Zoë's café", {"part1.py": data})
    folder.chmod(0o555)
    assert grade(folder, "part1", options=["--sandbox", sandbox])["passed"]
    folder.chmod(0o755)


def test_a_file_of_any_name_with_the_module_beside_it(tmp_path):
    write(tmp_path, {"my kata.v2.py": "from hélper import *", "hélper.py": solution("part1")})
    assert grade(tmp_path / "my kata.v2.py", "part1")["passed"]


def test_a_folder_may_import_itself_by_its_name(tmp_path):
    ranking = solution("followup_ranking", {"from .part1": "from poker.part1"})
    assert grade(
        write(tmp_path / "poker", solutions("part1") | {"followup_ranking.py": ranking}), "ranking"
    )["passed"]


def test_the_selection_comes_from_the_options_or_else_kata_toml(tmp_path):
    write(tmp_path, {"kata.toml": '\ufeffstages = ["holdem", "part1"]\r\n'})
    assert list(statuses(grade(tmp_path))) == ["part1", "holdem"]
    report = grade(tmp_path, "jokers", options=["--through", "part2"])
    assert (list(statuses(report)), report["max_score"]) == (["part1", "part2", "jokers"], 38)


@pytest.mark.parametrize(
    "text", ["stages = [", "stages = []", 'stages = ["prat1"]', "stages = [1]", "x = 1"]
)
def test_a_bad_kata_toml_is_named(text, tmp_path):
    result = run("grade", write(tmp_path, {"kata.toml": text}))
    assert (result.exit_code, "kata.toml cannot be used" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["nowhere"], "There is no 'nowhere'"),
        ([PARTS / "part1.md"], "Found: part1.md"),
        ([PARTS, "--stage", "pokerstyle"], "Did you mean 'poker-style'?"),
        ([PARTS, "--time-scale", "0"], "above 0"),
        ([PARTS, "--time-scale", "nan"], "above 0"),
        ([PARTS, "--output", "nowhere/report.html"], "there is no folder"),
    ],
)
def test_what_cannot_be_graded_exits_2(args, said):
    result = run("grade", *args)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "body", ["return None", "raise KeyError", "return [['', ''], ['?', '']]", "return ['0']"]
)
def test_nonsense_from_every_function_is_explained(body, tmp_path):
    files = {
        f"{s.module}.py": part(f"{s.module}.py").replace("raise NotImplementedError", body)
        for s in CODING
    }
    stages = grade(write(tmp_path, files))["stages"]
    assert all(stage["status"] == "failed" and stage["examples"] for stage in stages)


@pytest.mark.parametrize("place", ["cli.grade.open_work", "grading.coding.CodingGrader.grade"])
def test_a_bug_in_the_grader_is_no_verdict_and_keeps_its_traceback(place, scratch, monkeypatch):
    monkeypatch.setattr(f"grader.{place}", lambda *_: 1 / 0)
    result = run("grade", PARTS, "--through", "part1" if sys.platform != "linux" else "part2")
    assert (result.exit_code, "a bug in handkata itself" in result.stderr) == (2, True)
    file = Path(result.stderr.partition("the traceback is in ")[2].strip())
    assert "Traceback" in file.read_text() and "1 / 0" in file.read_text()
    for saved in scratch.iterdir():
        saved.unlink()


def test_selftest_names_the_checks_that_catch_each_mistake():
    result = run("selftest", "--stage", "ranking")
    assert result.exit_code == 0
    assert "ranking/single-unchecked, caught by: invalid hands among valid ones" in flat(
        result.output
    )


def test_selftest_fails_when_the_model_answers_do(tmp_path, monkeypatch):
    monkeypatch.setattr("grader.cli.selftest.SOLUTIONS", shutil.copytree(PARTS, tmp_path / "copy"))
    monkeypatch.setattr("grader.kata.rulebook.Rulebook.mistakes", lambda *_: [])
    result = run("selftest", "--stage", "ranking")
    assert (result.exit_code, "FAILED  the model answers score 0/6" in result.output) == (1, True)
