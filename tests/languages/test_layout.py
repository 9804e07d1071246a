"""Which file holds a stage. No toolchain is needed, so the code is only hinted at."""

import pytest

from grader.kata.stages import CODING, HOLDEM, OPPONENT, PART1, RANKING, TESTS
from grader.languages.registry import LANGUAGES
from grader.languages.toolchains import Wanted
from grader.source.reading import Source

pytestmark = pytest.mark.mutation(of="grader")

TYPE, COMPARE = "function handType(h) { a }\n", "function compare(a, b) { a }\n"
BOTH, OUTCOME = TYPE + COMPARE, "function outcome(a, b) { a }\n"
KIT = LANGUAGES["typescript"].kit(CODING)
SKELETON = KIT["src/part1.ts"]
GO_TYPE, GO_COMPARE = "package a\nfunc HandType() {}", "package a\nfunc Compare() {}"
GO = f"{GO_TYPE}\nfunc Compare() {{}}"
JAVA = "class Part1 { String handType(String hand) { return Cards.A; } }"


def layout_of(files, language="typescript", **source):
    data = {name: text.encode() for name, text in files.items()}
    layout = LANGUAGES[language].layout
    return layout(layout.find(Source("work", "mine", data, **source)))


@pytest.mark.parametrize(
    ("files", "stage", "file"),
    [
        ({"src/part1.ts": BOTH, "lib/part1.js": BOTH}, PART1, "src/part1.ts"),
        ({"src/part1.js": BOTH, "src/part1.ts": BOTH, "NOTES.md": ""}, PART1, "src/part1.ts"),
        (KIT | {"src/all.ts": BOTH}, PART1, "src/all.ts"),
        (KIT | {"part1.js": BOTH}, PART1, "part1.js"),
        (KIT | {"old/part1.ts": BOTH, "src/all.ts": BOTH}, PART1, "src/all.ts"),
        (KIT | {"src/sort.ts": COMPARE}, PART1, "src/part1.ts"),
        ({"all.ts": SKELETON, "sort.ts": COMPARE}, PART1, "all.ts"),
        ({"part1.ts": "let a;", "sort.ts": COMPARE}, PART1, "part1.ts"),
        ({"Part-1.ts": 'export * from "./a";', "a.ts": BOTH}, PART1, "Part-1.ts"),
        ({"part1.ts": "let a;", "a.ts": BOTH}, PART1, "a.ts"),
        ({"part1.ts": COMPARE, "a.ts": BOTH}, PART1, "part1.ts"),
        ({"a.ts": TYPE, "b.ts": BOTH}, PART1, "b.ts"),
        ({"a.ts": COMPARE}, PART1, "a.ts"),
        ({"a.ts": COMPARE, "b.ts": COMPARE}, PART1, None),
        ({"part1.ts": BOTH, "old/one/part1.ts": BOTH}, PART1, "part1.ts"),
        ({"a.ts": OUTCOME, "b.ts": BOTH + OUTCOME}, OPPONENT, "b.ts"),
        (KIT | {"src/a.ts": OUTCOME}, OPPONENT, "src/a.ts"),
        ({"a.ts": "class Deck { add(card) { a } showHand() { a } }"}, HOLDEM, None),
        ({"a.ts": "class Game { add(card) { a } showHand() { a } }"}, HOLDEM, "a.ts"),
        ({"part1.spec.ts": BOTH}, PART1, None),
    ],
)
def test_the_file_of_a_stage(files, stage, file):
    layout = layout_of(files)
    assert (layout.file_of(stage), layout.why_not_graded(stage)) == (file, "")


def test_only_the_stage_that_is_in_two_files_is_refused():
    layout = layout_of({"a.ts": BOTH, "b.ts": BOTH, "ranking.ts": "function rankHands() { a }"})
    assert (layout.file_of(PART1), layout.file_of(RANKING)) == (None, "ranking.ts")
    assert "work has the stage part1 in several files: a.ts, b.ts." in layout.why_not_graded(PART1)
    assert layout.why_not_graded(RANKING) == layout.why_not_graded(TESTS) == ""


def test_a_go_package_is_one_scope():
    assert layout_of({"a.go": GO, "b.go": GO}, "go").file_of(PART1) == "a.go"
    assert layout_of({"a/a.go": GO, "b/b.go": GO}, "go").file_of(PART1) is None
    assert layout_of({"a.go": GO_TYPE, "x/part1.go": GO}, "go").file_of(PART1) == "a.go"
    assert layout_of({"go.mod": "", "testdata/a.go": GO}, "go").file_of(PART1) is None


def test_a_stage_in_an_ignored_file_is_refused_with_the_rule():
    said = layout_of({"_part1.go": GO}, "go").why_not_graded(PART1)
    assert said.startswith("work has the stage part1 only in _part1.go, but Go leaves out a file")
    assert layout_of({"_a.go": GO, "a.go": GO}, "go").why_not_graded(PART1) == ""
    assert layout_of({"_a.go": GO_COMPARE}, "go").why_not_graded(PART1) == ""


@pytest.mark.parametrize(
    ("files", "has_work"),
    [
        ({"a.ts": "let a;"}, None),
        (KIT, False),
        ({"a.ts": COMPARE}, False),
        ({"a.ts": COMPARE, "b.ts": COMPARE}, False),
        ({"part1.ts": " "}, False),
        ({"part1.ts": "let a;"}, True),
        ({"a.ts": TYPE}, True),
    ],
)
def test_whether_there_is_work(files, has_work):
    assert layout_of(files).has_work() is has_work


def test_the_code_is_what_lies_in_the_project_and_what_that_uses():
    inside = {"src/main/java/Part1.java": JAVA, "src/main/java/Main.java": "class Main { }"}
    used = {"extra/Cards.java": "class Cards { Deck deck; }", "extra/Deck.java": "class Deck { }"}
    others = {"extra/Try.java": "class Try { }", "src/test/java/A.java": "class A { }"}
    layout = layout_of(inside | used | others, "java")
    assert layout.code == inside | used
    assert layout.files_used("src/main/java/Part1.java") == ["src/main/java/Part1.java", *used]


def test_a_skeleton_gives_way_to_work_elsewhere():
    layout = layout_of({"part1.ts": SKELETON, "all.ts": BOTH, "a.test.ts": "", "util.ts": ""})
    assert sorted(layout.code) == ["all.ts", "util.ts"]
    assert (layout.names_in("all.ts"), layout.names_in("part1.ts")) == (
        {"handType", "compare"},
        set(),
    )


def test_a_further_file_is_needed_only_if_it_is_used():
    layout = layout_of({"part1.ts": f'import "./build/a";\n{BOTH}'})
    assert layout.needed_of({"build/a.ts": b"1", "build/part1.ts": b"2"}) == {"build/a.ts": b"1"}


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"part1.TS": BOTH, "part1.ts": SKELETON}, {"part1.ts": BOTH}),
        ({"part1.ts": BOTH, "SORT.TS": COMPARE}, {"part1.ts": BOTH, "SORT.ts": COMPARE}),
        ({"part1.ts": BOTH, "OLD.TS": BOTH}, {"part1.ts": BOTH}),
        ({"a.ts": COMPARE, "a.TS": OUTCOME}, {"a.ts": COMPARE}),
    ],
)
def test_a_suffix_in_upper_case(files, code):
    assert layout_of(files).submission.code == code


def test_the_work_is_the_project_around_the_code():
    work = layout_of({"a/package.json": "", "a/src/part1.ts": ""}, is_model_answer=True).submission
    assert (work.source, work.name, work.folder) == ("work", "mine", "a")
    assert (work.is_model_answer, sorted(work.files)) == (True, ["package.json", "src/part1.ts"])
    checkout = {"parts/typescript/part1.ts": "", "solutions/typescript/part1.ts": BOTH}
    assert layout_of(checkout).submission.folder == "parts/typescript"


def test_the_kits_settings_and_notes_may_lie_above_the_project():
    above = {"kata.toml": "outer", "NOTES.md": "outer", "README.md": ""}
    work = layout_of(
        above | {"a/package.json": "", "a/NOTES.md": "own", "a/part1.ts": ""}
    ).submission
    assert (work.folder, work.text_of("kata.toml"), work.text_of("NOTES.md")) == (
        "a",
        "outer",
        "own",
    )


def test_a_single_file_brings_what_it_uses_and_its_project():
    beside = {"a.ts": b'import "./b";', "b.ts": b"", "c.ts": b"", "package.json": b"{}"}

    def read(stem, suffix):
        return {name: data for name, data in beside.items() if name == stem + suffix}

    layout = layout_of({"part1.ts": 'import "./a";'}, only_file="part1.ts", beside=read)
    assert sorted(layout.submission.files) == ["a.ts", "b.ts", "package.json", "part1.ts"]


def test_the_newest_version_of_the_projects_around_a_stage_counts():
    asks = '{{"engines": {{"node": "{}"}}}}'.format
    files = {"package.json": asks(22), "a/package.json": asks(20), "b/package.json": asks(24)}
    layout = layout_of(files | {"a/part1.ts": BOTH, "b/tool.ts": ""})
    assert layout.wanted_version() == Wanted((22,), "package.json")
    assert layout_of({"part1.ts": BOTH}).wanted_version() == Wanted()
