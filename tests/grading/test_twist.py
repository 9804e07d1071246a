"""The follow-up call: `twist`, and `grade --since`."""

import subprocess
import sys

import pytest

from grader.grading.since import MAX_COMPARED, MAX_SHOWN, change_in
from grader.kata.briefing import expectations
from grader.kata.rules import STANDARD
from grader.kata.spec import read_spec
from grader.kata.stages import JOKERS, PART2, POKER_STYLE, RANKING
from grader.languages.registry import LANGUAGES
from tests.helpers import (
    SWAP,
    flat,
    grade,
    house_solution,
    model_files,
    run,
    snapshot,
    solution,
    solutions,
    statuses,
    write,
    zipped,
)
from tests.reviewing import Reviewer

RULES = "swap=full-house:four-of-a-kind"
MODULES = ("part1", "part2", "followup_ranking")


@pytest.fixture
def work(tmp_path):
    run("start", tmp_path / "work", "--stage", "part2", "--stage", "ranking")
    return write(tmp_path / "work", solutions(*MODULES))


def twisted(work, *options):
    result = run("twist", work, "--out", work.parent / "call", *options)
    assert result.exit_code == 0, result.output
    return work.parent / "call", flat(result.output)


def test_a_call_from_the_request_to_the_verdict(work, tmp_path):
    before = snapshot(work)
    call, briefing = twisted(work, "--rules", RULES)
    assert snapshot(work) == before
    sent = snapshot(call)
    assert all(sent[f"{module}.py"] == before[f"{module}.py"] for module in MODULES)
    assert b"Full house beats four of a kind." in sent["CHANGE.md"]
    assert [name for name in sent if b"hortcut" in sent[name] or b"handkata" in sent[name]] == []
    assert "ranking Should follow without an edit" in briefing
    assert "A shortcut stops being right: the best completion puts all unknown" in briefing

    def examples_pass():
        command = [sys.executable, "-m", "pytest", "-q", "test_example_part1.py"]
        return subprocess.run(command, cwd=call, capture_output=True).returncode == 0

    assert not examples_pass()
    write(call, {"part1.py": solution("part1", SWAP)})
    assert examples_pass()
    page = tmp_path / "call.html"
    report = grade(call, options=["--since", work, "--also", page])
    assert statuses(report) == {"part1": "passed", "part2": "failed", "ranking": "passed"}
    assert (report["rules"], {flag["kind"] for flag in report["flags"]}) == (RULES, {"copy"})
    ((change,), followed) = report["since"]["files"], report["since"]["followed"]
    assert (change["file"], change["added"], change["removed"]) == ("part1.py", 1, 1)
    assert followed == ["ranking"]
    assert "Passed without an edit to their own code: ranking." in page.read_text(encoding="utf-8")
    text = run("grade", call, "--since", work, "--stage", "part1").output
    assert "part1.py (+1 -1)" in text
    assert '+    (1, 4): "four of a kind",' in text


def test_in_one_file_a_stage_follows_if_its_own_part_is_the_same(tmp_path):
    code = house_solution("standard")
    edited = house_solution(RULES).replace("{line!r}", "{line}")  # in a helper of winnings
    write(tmp_path, {"old/all.py": code, "new/all.py": edited})
    options = ["--since", tmp_path / "old", "--rules", RULES]
    report = grade(tmp_path / "new", "part1", "ranking", "winnings", options=options)
    assert report["passed"]
    assert report["since"]["followed"] == ["ranking"]


ONE_FILE = """
import math
from collections import Counter
ORDER = "a"
def compare(a, b): key = "b"; return Counter(ORDER), key
def key(hand): return "c", math.pi
def unused(): return "d"
def total_winnings(text): return "g"
@wrap("e")
def rank_hands(hands): return compare, key
TABLE["f"] = 1
"""


@pytest.mark.parametrize(
    ("old", "new", "is_own"),
    [
        *((f'"{letter}"', '"x"', letter in "cdef") for letter in "abcdefg"),
        ("import math", "import cmath as math", True),
        ("from collections", "from cards", False),
        ("def unused():", "def unused(:", True),
    ],
)
def test_what_is_a_stages_own_code(old, new, is_own):
    own_code = LANGUAGES["python"].own_code
    before, after = (own_code(text, RANKING) for text in (ONE_FILE, ONE_FILE.replace(old, new)))
    assert (before != after) == is_own


@pytest.mark.slow
@pytest.mark.toolchain
@pytest.mark.parametrize("language", LANGUAGES)
def test_without_rules_it_picks_a_change_that_their_code_fails(tmp_path, language, need_tools):
    need_tools(language)
    work = write(tmp_path / "work", model_files(language))
    call, _ = twisted(work, "--stage", "part1")
    report = grade(call, options=["--since", work])
    assert (statuses(report), report["language"]) == ({"part1": "failed"}, language)
    assert report["part1"]["mistakes"][0].startswith("part1/standard-")
    assert "," not in report["rules"]
    assert report["since"]["files"] == []
    assert [flag for flag in report["flags"] if flag["kind"] != "copy"] == []


def only_part1(spec):
    return house_solution(spec).partition("def best_and_worst")[0]


def test_it_does_not_lead_back_to_rules_that_they_have_had(tmp_path):
    had = f"straights,ties=right-to-left,ranks=A23456789TJQK,{RULES}"
    only_new = f"{had},swap=high-card:one-pair,swap=two-pair:three-of-a-kind"
    fewer = only_new.replace("ties=right-to-left,", "")
    work = write(tmp_path / "work", {"all.py": only_part1(only_new)})
    call, _ = twisted(work, "--old-rules", only_new, "--rules", fewer, "--stage", "part1")
    write(call, {"all.py": only_part1(fewer)})
    result = run("twist", call, "--out", tmp_path / "again")
    assert (result.exit_code, "new to them" in flat(result.output)) == (2, True)


def test_tests_that_they_added_to_the_examples_are_kept(work):
    examples = work / "test_example_part1.py"
    text = examples.read_text(encoding="utf-8") + "\n\ndef test_mine():\n    assert True\n"
    call, _ = twisted(write(work, {examples.name: text}), "--rules", RULES, "--stage", "part1")
    assert (call / f"{examples.name}.before.txt").read_text(encoding="utf-8") == text


def test_twist_refuses_what_would_harm_or_change_nothing(work, tmp_path):
    run("start", tmp_path / "empty", "--stage", "part1")
    for source, out, options, cause in [
        (work, work, [], "is not empty"),
        (work, work / "call", [], "must stay as it is"),
        (work, tmp_path / "call", ["--rules", "standard"], "for these rules already"),
        (tmp_path / "empty", tmp_path / "call", [], "has no work on part1"),
    ]:
        result = run("twist", source, "--out", out, *options)
        assert (result.exit_code, cause in flat(result.output)) == (2, True)
    assert not (tmp_path / "call").exists()


def test_a_call_joins_the_round_and_changes_no_verdict(work, tmp_path):
    archive, out = tmp_path / "in" / "first.zip", tmp_path / "round"
    archive.parent.mkdir()
    zipped(archive, snapshot(work))
    run("batch", archive.parent, "--out", out, "--stage", "part1")
    results = (out / "results.csv").read_bytes()
    call, _ = twisted(work, "--rules", RULES, "--stage", "part1")
    assert "needs --since" in run("grade", call, "--round", out).output
    write(call, {"part1.py": solution("part1", SWAP)})
    assert "Nobody in" in run("grade", call, "--since", call, "--round", out).output
    assert "Added to the row of first" in run("grade", call, "--since", work, "--round", out).output
    run("batch", archive.parent, "--out", out, "--stage", "part1", "--regrade")
    assert (out / "results.csv").read_bytes() == results
    assert "part1.py (+1 -1)" in (out / "first.html").read_text(encoding="utf-8")
    page = Reviewer(out, "one", blind=True).page("first")
    assert "Full house beats four of a kind." in page
    assert "part1.py (+1 -1)" in page
    assert str(tmp_path) not in page


def test_a_roster_may_list_the_folder_of_the_call_with_its_rules(work, tmp_path):
    roster, out = tmp_path / "roster.csv", tmp_path / "round"
    call, _ = twisted(work, "--rules", RULES, "--stage", "part1")
    write(call, {"part1.py": solution("part1", SWAP)})
    for row in ("first,work,", f"first,call,{RULES}"):
        write(tmp_path, {roster.name: f"name,source,rules\n{row}\n"})
        assert run("batch", roster, "--out", out, "--stage", "part1").exit_code == 0
    assert "part1.py (+1 -1)" in (out / "first.html").read_text(encoding="utf-8")


def test_since_needs_the_same_language(work, tmp_path):
    result = run("grade", work, "--since", write(tmp_path / "go", model_files("go")))
    assert (result.exit_code, "two versions of the same work" in flat(result.output)) == (2, True)


def test_a_long_diff_is_cut_and_still_counted():
    change = change_in("a", "", "x\n" * 500)
    assert (change.added, len(change.diff.splitlines())) == (500, MAX_SHOWN + 1)
    change = change_in("a", "x\ny\n", "x\n" * (MAX_COMPARED + 1))
    assert (change.added, change.removed) == (MAX_COMPARED, 1)


@pytest.mark.parametrize(
    ("stage", "spec", "sentence"),
    [
        (PART2, "ranks=A23456789TJQK", "Should follow without an edit, if it takes its types"),
        (PART2, "ties=right-to-left", "puts the lowest on the left"),
        (PART2, "straights", "and tries every completion."),
        (PART2, "straights", "; the right one is "),
        (POKER_STYLE, "ties=right-to-left", "Its ties do not change"),
        (JOKERS, "ties=right-to-left", "Its tie-break needs an edit"),
        (JOKERS, "ranks=A23456789TJQK", "Its own order of ranks needs an edit"),
        (JOKERS, "straights", "that gives one pair; the right type is straight."),
    ],
)
def test_what_to_expect(stage, spec, sentence):
    assert sentence in " ".join(expectations(stage, STANDARD, read_spec(spec)))
