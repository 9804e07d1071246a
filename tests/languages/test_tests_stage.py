"""The tests stage has the same rules, points and report in every language that has it.

Each language has a file in `suites/`. A test `file` is its `head`, some `test`s and its `foot`. A
test's BODY is `beats`, `no_call` or `hang`. The `library` is imported below the head's first line.
"""

import posixpath
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest

from grader.common.folders import SOLUTIONS
from grader.kata.stages import CODING, PART1
from grader.languages.registry import LANGUAGES
from grader.runner import limits
from tests.helpers import flat, grade, model_files, run, table, write

FORMS = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).with_name("suites").glob("*.toml"))
}
FORWARDED = [name for name in FORMS if name != "python"]
WEAKEST_FIRST = ["AKQJ9", "KK234", "QQ223", "JJJ23", "TTT22", "99992", "22222"]
BOUNDARIES = list(pairwise(WEAKEST_FIRST))
TIME = ["--time-scale", 4]


def each(languages, *marks):
    rows = [pytest.param(n, marks=[] if n == "python" else marks) for n in languages]
    return pytest.mark.parametrize("language", rows)


def beats(language, pairs):
    """The body of a test for each pair of a weaker and a stronger hand, by the test's name."""
    form = FORMS[language]["beats"]
    return {f"over{low}": form.replace("HIGH", high).replace("LOW", low) for low, high in pairs}


def suite(language, bodies, name="Mine", library=""):
    form = FORMS[language]
    tests = [form["test"].replace("NAME", each).replace("BODY", bodies[each]) for each in bodies]
    head = form["head"].replace("NAME", name).replace("\n", f"\n{library}\n", 1)
    return {form["file"].replace("NAME", name): "\n".join([head, *tests, form.get("foot", "")])}


def work(language, tests):
    part1 = FORMS[language]["part1"]
    code = model_files(language)[posixpath.basename(part1)]
    return LANGUAGES[language].kit([PART1]) | {part1: code} | tests


def graded(folder, language, tests):
    return grade(write(folder, work(language, tests)), "part1", "tests", options=TIME)["tests"]


def test_every_language_with_the_stage_has_its_forms():
    assert {name for name in LANGUAGES if LANGUAGES[name].grades_tests} == set(FORMS)


@pytest.mark.toolchain
def test_a_round_of_four_languages_ranks_by_tests(need_tools, tmp_path):
    for language in FORMS:
        need_tools(language)
        for name, pairs in {"all": BOUNDARIES, "five": BOUNDARIES[:-1]}.items():
            tests = suite(language, beats(language, pairs))
            write(tmp_path / f"in/{name}-{language}", work(language, tests))
        write(tmp_path / f"in/none-{language}", work(language, {}))
    options = ["--stage", "part1", "--stage", "tests", "--rank-by", "score", *TIME]
    assert run("batch", tmp_path / "in", "--out", tmp_path / "out", *options).exit_code == 0
    fields = ("rank", "verdict", "tests", "score")
    found = {(row["name"].split("-")[0], *map(row.get, fields)) for row in table(tmp_path / "out")}
    assert sorted(row[:4] for row in found) == [
        ("all", "1", "passed", "passed"),
        ("five", "5", "failed", "failed"),
        ("none", "9", "failed", "not_started"),
    ]


@each(FORMS, pytest.mark.toolchain)
def test_a_test_that_contradicts_the_statement_fails_the_stage(language, need_tools, tmp_path):
    need_tools(language)
    bodies = beats(language, [*BOUNDARIES, ("33332", "2AAAA")])
    stage = graded(
        tmp_path, language, suite(language, bodies | {"sum": FORMS[language]["no_call"]})
    )
    assert (stage["status"], stage["tests"]["counted"]) == ("failed", 6)
    assert "over33332" in stage["diagnosis"] and "fails on a correct solution" in stage["diagnosis"]
    assert list(stage["tests"]["reasons"].values()) == [
        "it calls no function that a statement names"
    ]


@each(FORMS, pytest.mark.toolchain, pytest.mark.slow)
def test_a_copy_of_the_examples_earns_nothing(language, need_tools, tmp_path):
    need_tools(language)
    kit = LANGUAGES[language].kit([PART1])
    (examples,) = [kit[name] for name in kit if "part1" in name.lower() and "xample" in name]
    copy = examples.replace("Part1ExampleTest", "MineTest").replace("func TestPart1", "func TestMy")
    stage = graded(tmp_path, language, {FORMS[language]["file"].replace("NAME", "Mine"): copy})
    assert (stage["status"], stage["points"], stage["tests"]["counted"]) == ("failed", 0, 0)


@each(FORWARDED, pytest.mark.toolchain)
def test_tests_that_cannot_run_are_listed_and_the_others_count(
    language, need_tools, tmp_path, monkeypatch
):
    need_tools(language)
    monkeypatch.setattr(limits, "PER_TEST", 1)
    form = FORMS[language]
    tests = suite(language, {"endless": form["hang"]} | beats(language, BOUNDARIES))
    tests |= suite(language, {"broken": "1 +* 1"}, "Broken")
    tests |= suite(language, {"foreign": form["no_call"]}, "Foreign", form["library"])
    stage = graded(tmp_path, language, tests)
    assert (stage["status"], stage["tests"]["counted"]) == ("passed", 6)
    listed = " ".join(stage["tests"]["set_aside"]).lower()
    assert [name for name in ("endless", "broken", "foreign") if name not in listed] == []


@pytest.mark.toolchain
def test_a_test_that_fails_in_only_some_runs_is_listed(need_tools, tmp_path):
    need_tools("typescript")
    fails_at_first = "process.env.RUNS ??= ''; assert.ok((process.env.RUNS += 'x').length > 3);"
    bodies = beats("typescript", BOUNDARIES)
    bodies["unsteady"] = bodies["over99992"] + fails_at_first
    tests = graded(tmp_path, "typescript", suite("typescript", bodies))
    assert tests["status"] == "passed"
    assert "from one run to the next" in tests["tests"]["reasons"]["src/Mine.test.ts::unsteady"]


@each(FORWARDED, pytest.mark.toolchain, pytest.mark.slow)
def test_the_model_tests_catch_every_mistake(language, need_tools):
    need_tools(language)
    ids = [stage.id for stage in CODING]
    report = grade(SOLUTIONS, *ids, "tests", options=["--language", language, *TIME])
    assert (report["score"], report["tests"]["tests"]["missed"]) == (120, [])
    assert report["tests"]["tests"]["set_aside"] == []
    assert report["part2"]["reuse"]["verdict"] == "reused"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_kit_has_the_stage_or_start_says_that_it_has_not(language, tmp_path):
    said = flat(run("start", tmp_path, "--language", language, "--through", "tests").output)
    assert (tmp_path / "tests.md").exists() == (language in FORMS)
    assert ("has no stage tests" in said) == (language not in FORMS)
