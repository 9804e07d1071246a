"""What every language must do. Each has a file in `conformance/` with the code for these tests."""

import sys
import tomllib
from types import SimpleNamespace

import pytest

from grader.common.folders import PARTS, SOLUTIONS
from grader.languages.registry import LANGUAGES
from grader.runner import limits
from tests.helpers import CHECKOUT, flat, grade, model_files, run, snapshot, statuses, write
from tests.in_process import RULEBOOK

# The status of part1, whether the report names the call and the line, and what else it says.
BEHAVIOURS = {
    "loop_in_a_call": ("timeout", True, True, "still running"),
    "loop_at_loading": ("timeout", False, True, "still running"),
    "sleep_in_a_call": ("timeout", True, True, "still running"),
    "exception_in_a_call": ("failed", True, True, "by zero"),
    "exception_at_loading": ("error", False, True, "by zero"),
    "exit_in_a_call": ("failed", True, True, "Do not call"),
    "exit_at_loading": ("error", False, True, "Do not call"),
    "abrupt_end": ("error", True, True, "ended the process"),
    "stack_overflow": ("failed", True, True, "nest deeper"),
    "out_of_memory": ("error", True, True, "GiB"),
    "prints": ("passed", False, False, "15/15"),
    "prints_and_is_wrong": ("failed", True, False, "printed going in"),
    "flood_of_output": ("passed", False, False, "15/15"),
    "input_in_a_call": ("failed", True, True, "passes everything as arguments"),
    "input_at_loading": ("error", False, True, "passes everything as arguments"),
    "leftover_thread": ("passed", False, False, "15/15"),
    "library": ("error", False, True, "standard library"),
    "seven_for_one": ("failed", True, False, "a number other than 1, 0 or -1"),
}
MISTAKES = [
    *("part1/sign-reversed", "part1/characters", "part2/exchanged", "ranking/in-place"),
    *("winnings/from-zero", "holdem/add-replaces", "showdown/first-winner"),
]
DEFAULTS = {"points": 100, "adapter": [], "names_lines": True, "verdicts": {}, "not_possible": {}}
BUILDS = [pytest.mark.slow, pytest.mark.toolchain]  # all but Python build for each test


def settings_of(name):
    text = (CHECKOUT / f"tests/languages/conformance/{name}.toml").read_text(encoding="utf-8")
    return DEFAULTS | tomllib.loads(text)


def row(name, *values):
    long = [pytest.mark.full] if any(v in (*MISTAKES, *BEHAVIOURS) for v in values) else []
    return pytest.param(name, *values, marks=[] if name == "python" else BUILDS + long)


@pytest.fixture(params=[row(name) for name in LANGUAGES])
def language(request, need_tools):
    name = request.param
    need_tools(name)
    return SimpleNamespace(name=name, files=model_files(name), **settings_of(name))


@pytest.fixture(params=["best", pytest.param("landlock", marks=pytest.mark.full)])
def level(request):
    """Landlock as on Ubuntu 24.04, where the grader must do most for it."""
    if request.param == "landlock":
        request.getfixturevalue("landlock")(4)


def where_possible(*cases):
    """Each case in each language, unless the language's file says why it cannot happen there."""
    never = {name: settings_of(name)["not_possible"] for name in LANGUAGES}
    rows = [row(name, case) for name in LANGUAGES for case in cases if case not in never[name]]
    return pytest.mark.parametrize(("language", "case"), rows, indirect=["language"])


def with_adapter(language, files):
    return {name: language.files[name] for name in language.adapter} | files


def edited(language, file, old, new):
    assert old in language.files[file]
    return language.files | {file: language.files[file].replace(old, new, 1)}


def test_a_new_kit_and_the_skeletons_are_not_started(language, tmp_path):
    run("start", tmp_path, "--language", language.name)
    reports = [grade(tmp_path)]
    if not language.adapter:  # a program has no skeletons
        reports.append(grade(PARTS, options=["--language", language.name]))
    for report in reports:
        assert (report["language"], report["flags"]) == (language.name, [])
        assert set(statuses(report).values()) == {"not_started"}


def test_the_model_answers_pass(language, sandbox):
    report = grade(SOLUTIONS, options=["--language", language.name, "--sandbox", sandbox])
    assert (report["language"], report["flags"]) == (language.name, [])
    assert report["score"] == language.points
    checks = [check for stage in report["stages"] for check in stage["checks"]]
    assert {check["status"] for check in checks} == {"passed"}


@pytest.mark.full
def test_the_model_answers_pass_the_exhaustive_checks(language):
    stages = ["real-deck"] if language.adapter else []  # an example, and slow with all of them
    report = grade(SOLUTIONS, *stages, options=["--language", language.name, "--exhaustive"])
    assert report["passed"] and (stages or report["score"] == 100)


@where_possible(*MISTAKES)
def test_a_planted_mistake_gets_its_sentence(language, level, case, tmp_path):
    mistake = RULEBOOK.catalogue[case]
    write(tmp_path, edited(language, *language.mistakes[case]))
    stage = grade(tmp_path, mistake.stage)[mistake.stage]
    assert (stage["status"], stage["mistakes"]) == ("failed", [case])
    assert stage["diagnosis"].startswith(mistake.sentence)


def test_a_later_stage_points_to_the_one_that_is_wrong(language, level, tmp_path):
    write(tmp_path, edited(language, *language.mistakes["part1/characters"]))
    assert grade(tmp_path, "part1", "ranking")["ranking"]["because"] == "part1"


@where_possible("broken_file")
def test_a_broken_file_costs_only_the_stages_that_need_it(language, level, case, tmp_path):
    text = language.files[language.part1]
    write(tmp_path, language.files | {language.part1: text + language.broken})
    report = grade(tmp_path, "part1", "ranking", "holdem")
    assert list(statuses(report).values()) == ["error", "error", "passed"]
    assert f"{language.part1}, line {len(text.splitlines()) + 1}" in report["part1"]["diagnosis"]
    assert report["ranking"]["because"] == "part1"


@where_possible("wrong_name")
def test_a_wrong_name_costs_only_its_checks_and_is_pointed_out(language, level, case, tmp_path):
    files = edited(language, language.part1, language.renamed["from"], language.renamed["to"])
    stage = grade(write(tmp_path, {language.part1: files[language.part1]}), "part1")["part1"]
    assert (stage["status"], stage["points"]) == ("failed", 4)
    assert f"{language.renamed['name']} has a similar name" in stage["diagnosis"]


@where_possible(*BEHAVIOURS)
def test_each_behaviour_gets_its_verdict(language, level, case, tmp_path, scratch, monkeypatch):
    status, names_call, names_line, phrase = BEHAVIOURS[case]
    status, phrase = language.verdicts.get(case, (status, phrase))
    if (case, language.name) == ("out_of_memory", "python") and sys.platform != "linux":
        pytest.skip("needs a limit on memory")
    text = language.files[language.part1]
    for place, code in language.behaviours[case].items():  # the last one has the line to name
        before, form = getattr(language, f"{place}_before"), getattr(language, f"{place}_form")
        assert before in text
        text = text.replace(before, form.format(code) + before, 1)
    files = snapshot(write(tmp_path, with_adapter(language, {language.part1: text})))
    if status == "timeout":
        monkeypatch.setattr(limits, "PER_LOAD", 5)
        monkeypatch.setattr(limits, "PER_CALL", 3)

    scale = 1 if status == "timeout" else 4
    report = flat(run("grade", tmp_path, "--stage", "part1", "--time-scale", scale).output)

    assert f"part1 {status} " in report and phrase in report
    assert (language.call in report) == names_call
    line = text.partition(form.format(code))[0].count("\n") + 1
    if language.names_lines:
        assert (f"{language.part1}, line {line}" in report) == names_line
    assert snapshot(tmp_path) == files
