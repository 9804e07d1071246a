"""`start --live`, and the prompt that goes with it."""

import re
import zipfile

import pytest

from grader.kata.rules import STANDARD
from grader.kata.stages import PART1, PART2
from grader.languages.registry import LANGUAGES
from tests.helpers import (
    CHECKOUT,
    flat,
    grade,
    model_files,
    run,
    snapshot,
    solutions,
    statuses,
    write,
)

GIVEAWAYS = re.compile(
    r"(?i)handkata|(?<!README)\.md\b|example\w*\.?test|\bleft\b|straight|\bsuits?\b|any number"
    r"|invalid|ValueError|IllegalArgument|RangeError|completion|Extremes|best_?type|tuple"
    r"|(?-i:[2-9TJQKA])\?"
)
OPEN_RESULTS = {  # a candidate may leave the type of the result as the skeleton has it
    "java": ("Extremes bestAndWorst(", "Object bestAndWorst("),
    "typescript": (
        "bestAndWorst(partial: string): Extremes",
        "bestAndWorst(partial: string): unknown",
    ),
    "go": ("BestAndWorst(partial string) (Extremes,", "BestAndWorst(partial string) (any,"),
}


def started(folder, *options):
    result = run("start", folder, *options)
    assert result.exit_code == 0, result.output
    return {name: data.decode() for name, data in snapshot(folder).items()}


def giveaways(files):
    return [(name, word) for name in files for word in GIVEAWAYS.findall(f"{name} {files[name]}")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_live_kit_gives_no_open_point_away(tmp_path, language):
    files = started(tmp_path / "live", "--live", "--language", language)
    assert 'stages = ["part1", "part2"]' in files["kata.toml"]
    assert giveaways(files) == []
    assert started(tmp_path / "live") == files
    more = started(tmp_path / "live", "--through", "jokers")
    assert "jokers" in more["kata.toml"]
    assert giveaways(more) == []


def test_the_prompt_has_the_format_and_no_open_point():
    guide = (CHECKOUT / "docs" / "interviewing.md").read_text(encoding="utf-8")
    prompt = " ".join(re.findall(r"(?m)^> (.*)", guide))
    names = [function.name for stage in (PART1, PART2) for function in stage.functions]
    assert [w for w in (*names, *STANDARD.types, " ".join(STANDARD.ranks)) if w not in prompt] == []
    assert run("explain", re.search(r"such as `(.*?)`", prompt)[1]).stdout.startswith("KK723 is")
    assert GIVEAWAYS.findall(prompt) == []


def test_work_in_a_live_kit_has_no_false_flag_or_notes(tmp_path):
    started(tmp_path, "--live")
    assert "part1.md" not in run("grade", tmp_path).output
    report = grade(write(tmp_path, solutions("part1", "part2")))
    assert statuses(report) == {"part1": "passed", "part2": "passed"}
    assert ([f for f in report["flags"] if f["kind"] != "copy"], report["notes"]) == ([], "")


@pytest.mark.slow
@pytest.mark.toolchain
@pytest.mark.parametrize("language", OPEN_RESULTS)
def test_a_live_kit_builds_and_can_be_solved(tmp_path, language, need_tools):
    need_tools(language)
    files = started(tmp_path, "--live", "--language", language)
    report = grade(tmp_path)
    assert (set(statuses(report).values()), report["flags"]) == ({"not_started"}, [])
    folder = next(name for name in files if "part1." in name.lower()).rpartition("/")[0]
    code = {
        n: t for n, t in model_files(language).items() if n.lower().startswith(("part", "extremes"))
    }
    (part2,) = (name for name in code if name.lower().startswith("part2."))
    old, new = OPEN_RESULTS[language]
    assert old in code[part2]
    write(tmp_path / folder, code | {part2: code[part2].replace(old, new)})
    report = grade(tmp_path)
    assert statuses(report) == {"part1": "passed", "part2": "passed"}
    assert ([f for f in report["flags"] if f["kind"] != "copy"], report["notes"]) == ([], "")


def test_a_zip_with_house_rules(tmp_path):
    result = run("start", tmp_path / "kit.zip", "--live", "--rules", "ranks=A23456789TJQK")
    assert "Say these changes with the prompt" in flat(result.output)
    with zipfile.ZipFile(tmp_path / "kit.zip") as archive:
        assert "kit/part1.md" not in archive.namelist()
        assert b"`A 2 3 4 5 6 7 8 9 T J Q K`" in archive.read("kit/README.md")


def test_what_cannot_be_live(tmp_path):
    before = started(tmp_path / "usual", "--stage", "part1")
    for folder, options, cause in [
        ("usual", [], "has the statements already"),
        ("new", ["--time-limit", "1h"], "for a take-home"),
    ]:
        result = run("start", tmp_path / folder, "--live", *options)
        assert (result.exit_code, cause in flat(result.output)) == (2, True)
    assert len(snapshot(tmp_path)) == len(before)


def test_a_twist_stays_live(tmp_path):
    work, call = tmp_path / "work", tmp_path / "call"
    files = started(work, "--live")
    write(work, solutions("part1"))
    run("twist", work, "--out", call, "--rules", "swap=high-card:one-pair")
    sent = snapshot(call)
    assert {*sent} == {*files, "CHANGE.md"}
    assert b"one pair, high card" in sent["README.md"]
    assert b"statements" not in sent["CHANGE.md"]
    report = grade(call)
    assert statuses(report) == {"part1": "failed"}
    assert [flag for flag in report["flags"] if flag["kind"] != "copy"] == []
