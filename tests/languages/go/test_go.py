"""Go, beyond what tests/languages/test_conformance.py asks of every language."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from grader.common.folders import PARTS, SOLUTIONS
from grader.kata.functions import GAME, WINNERS
from grader.kata.stages import CODING, PART1, PART2
from grader.languages.go import conversation, syntax, toolchain
from grader.languages.go.language import LANGUAGE as GO
from grader.languages.go.notation import GoNotation
from grader.model.signature import Step
from grader.model.submission import Submission
from grader.runner import limits
from tests.helpers import CORRECT, flat, grade, model_files, run, shown_answers, statuses, write

pytestmark = pytest.mark.toolchain

MODEL = model_files("go")
SORT = "slices.SortStableFunc(plays, func(a, b play) int { return by.compare(a.hand, b.hand) })"
OLD_GO = {"GOVERSION": "go1.19.8", "GOROOT": "", "GOTOOLDIR": ""}
COMPARE = "\treturn order(strength)"


@pytest.fixture
def go(need_tools):
    need_tools("go")


def edited(*changes):
    """The correct submission. Each change is a file, a text in it, and the text in its place."""
    files = dict(MODEL)
    for file, old, new in changes:
        assert old in files[file]
        files[file] = files[file].replace(old, new, 1)
    return files


def in_compare(code):
    return "part1.go", COMPARE, f'\tif hand1 == "22222" && hand2 == "33333" {{ {code} }}\n{COMPARE}'


def importing(file, package):
    return file, "package kata\n", f'package kata; import "{package}"\n'


def refusal(*words):
    result = run(*words)
    assert result.exit_code == 2, result.output
    return flat(result.output)


# The kit


def test_go_test_fails_on_the_skeletons_and_passes_on_the_model_answers(go, tmp_path):
    def go_test():
        return subprocess.run(["go", "test"], cwd=tmp_path, capture_output=True, text=True)

    run("start", tmp_path, "--language", "go")
    assert statuses(grade(tmp_path, "part1", "holdem")) == dict.fromkeys(
        ["part1", "holdem"], "not_started"
    )
    tests = sum(text.count("\nfunc Test") for text in GO.kit(CODING).values())
    assert go_test().stdout.count("--- FAIL") == tests
    write(tmp_path, shown_answers("go"))
    assert go_test().returncode == 0


def test_the_statements_have_the_words_of_go():
    files = GO.kit(CODING)
    statements = flat(" ".join(files[f"{stage.module}.md"] for stage in CODING))
    for foreign in ("Exception", "class", "Hand.", "`add`", "HIGHCARD", "raise", "throw", "`null`"):
        assert foreign not in statements
    assert "`ShowHand` returns an `error` unless" in statements


def test_calls_and_values_are_written_as_in_go():
    notation = GoNotation()
    steps = [Step(0, "add", (["Ah", "2c"],)), Step(1, "show_hand"), Step(0, "show_hand")]
    assert notation.call(GAME, (steps,)) == (
        "game := NewGame(); game.Add([]Card{{Ace, Hearts}, {Two, Clubs}}); "
        "other := NewGame(); other.ShowHand(); game.ShowHand()"
    )
    assert notation.value(GAME, ["GameException", "TWO_PAIRS"]) == "an error, then TwoPairs"
    assert notation.call(WINNERS, (["Ah"], [])) == 'Winners([]string{"Ah"}, [][]string{})'
    assert [*map(notation.literal, ([[1]], [None], None))] == ["[][]int{{1}}", "[]any{nil}", "nil"]


def test_answer_shows_the_model_answer():
    assert shown_answers("go")["holdem.go"] in run("answer", "holdem", "--language", "go").output


@pytest.mark.parametrize("name", ["cards.go", "extremes.go"])
def test_the_model_answers_use_the_given_files(name):
    assert (SOLUTIONS / "go" / name).read_bytes() == (PARTS / "go" / name).read_bytes()


# Flags

KIT = GO.kit([PART1, PART2])
TESTS = "part1_example_test.go"
TIE = 'exampleGives(t, 0)(Compare("9Q395", "9Q395"))'


def flags_of(changes):
    files = {name: text.encode() for name, text in (KIT | changes).items() if text is not None}
    return [(flag.kind, flag.file) for flag in GO.flags(Submission("", files, "go", (".go",)))]


@pytest.mark.parametrize(
    ("old", "new", "is_flagged"),
    [
        (TIE, f"{TIE} // why\n\tt.Log(1)", False),
        (TIE, 'exampleGives(t, 0)(Compare(\n\t\t"9Q395",\n\t\t"9Q395",\n\t))', False),
        ("package kata", "package main", False),
        ("\n", "\r\n", False),
        (TIE, f"// {TIE}", True),
        (TIE, TIE.replace("0", "1"), True),
        (TIE, f"t.Skip()\n{TIE}", True),
        ("func TestPart1Identical", "func testPart1Identical", True),
        ("package kata", "//go:build ignore\n\npackage kata", True),
    ],
)
def test_only_a_changed_example_is_flagged(old, new, is_flagged):
    assert old in KIT[TESTS]
    assert flags_of({TESTS: KIT[TESTS].replace(old, new)}) == [("test_changed", TESTS)] * is_flagged


def test_a_removed_example_file_and_a_copy_are_flagged():
    copy = MODEL["part1.go"].replace("package kata", "package main")
    assert flags_of({TESTS: None, "mine.go": copy}) == [
        ("test_removed", TESTS),
        ("copy", "mine.go"),
    ]


# Reading code


def test_only_the_names_of_the_package_are_declared():
    text = """package p
import ( "fmt"; x `a/b` ) // import "no"
const ( A, B = iota, f(
    inner); C
    D )
var ( E = T{
    field: 1 } )
type F struct { member int }
func (f F) Method() { var local = "func Quoted()" }
func G[T any]() {}
func init() {}"""
    assert sorted(syntax.declared_in(text)) == list("ABCDEFG")
    assert syntax.imports_in(text) == {"fmt": 2, "a/b": 2}


# Layouts and styles


def test_package_main_with_a_helper_package_and_other_styles(go, tmp_path):
    files = edited(
        ("part1.go", 'const ranks = "23456789TJQKA"', "const ranks = deck.Ranks"),
        importing("part1.go", "example.com/me/poker/internal/deck"),
        ("part1.go", "(string, error)", "(Type, error)"),
        ("part1.go", 'return "", err', "return 0, err"),
        ("part1.go", "handTypes[priority(hand)].name, nil", "Type(priority(hand)), nil"),
        ("holdem.go", "Add(cards []Card) error", "Add(cards ...Card)"),
        ("holdem.go", "cards...)\n\treturn nil", "cards...)"),
        ("holdem.go", "*Game {\n\treturn &Game{}", "Game {\n\treturn Game{}"),
        ("cards.go", "Two Kind", "KindTwo Kind"),
    )
    names = ["part1.go", "holdem.go", "cards.go"]
    files = {f"poker/{n}": files[n].replace("package kata", "package main") for n in names}
    files |= {
        "poker/go.mod": "module example.com/me/poker\n\ngo 1.21\n\ntoolchain go1.99.0\n",
        "poker/main.go": """package main
            type Type int
            func (t Type) String() string { return handTypes[t].name }
            func main() { panic("never runs") }""",
        "poker/internal/deck/deck.go": 'package deck\nimport "fmt"\nconst Ranks = "23456789TJQKA"\n'
        'func init() { fmt.Println("loading") }\nfunc Compare(a, b int) int { return a - b }',
        "poker/generate.go": "//go:build ignore\n\npackage main\nconst ranks = 1",
        "poker/vendor/x/part1.go": "package x\nfunc Compare() {}",
    }
    report = grade(write(tmp_path, files), "part1", "holdem")
    assert (report["language"], report["passed"]) == ("go", True)


def test_one_file_is_graded_with_the_files_beside_it_that_it_needs(go, tmp_path):
    report = grade(write(tmp_path, MODEL) / "opponent.go", "opponent", "ranking")
    assert statuses(report) == {"opponent": "passed", "ranking": "not_started"}


def test_the_work_of_two_people_is_refused(tmp_path):
    write(tmp_path, {f"{name}/part1.go": MODEL["part1.go"] for name in "ab"})
    assert "in several files: a/part1.go, b/part1.go" in refusal("grade", tmp_path)


# What one stage's fault costs


def test_each_fault_costs_only_its_own_stage(go, tmp_path):
    files = edited(
        ("opponent.go", "var results", "func priority() {}\nvar results"),
        importing("poker_style.go", "github.com/samber/lo"),
        importing("real_deck.go", "C"),
        ("ranking.go", "(hands []string)", "(hands []string, n int)"),
        ("winnings.go", "var total int64", "var total int64 = ;"),
        ("showdown.go", "const kind", "var first = []int{}[len(ranks[:0])]\nconst kind"),
        ("holdem.go", "var sizes", "results := 0; _ = results; var sizes"),
        ("part2.go", "func BestAndWorst(", "func Ends("),
    )
    report = grade(write(tmp_path, files))
    assert {id for id, status in statuses(report).items() if status == "passed"} == {
        "part1",
        "holdem",
    }
    said = {stage["id"]: stage["diagnosis"] for stage in report["stages"]}
    assert report["part2"]["status"] == "not_started"
    assert "priority redeclared in this block; part1.go:" in said["opponent"]
    assert "package github.com/samber/lo is not in the submission" in said["poker-style"]
    assert "needs cgo" in said["real-deck"]
    assert "has other parameters than its skeleton: it is func([]string, int)" in said["ranking"]
    assert said["winnings"].startswith("compiling winnings.go failed: syntax error")
    assert report["jokers"]["because"] == "winnings"
    assert said["showdown"].startswith("loading showdown.go ended with a panic: runtime error")


@pytest.mark.parametrize(
    ("files", "phrase"),
    [
        (
            {"setup.go": "package kata\nfunc init() { handTypes = nil; oops }"},
            "compiling setup.go failed",
        ),
        ({"part1.go": "func Compare() {}"}, "does not start with `package`"),
        (
            {
                "part1.go": 'package kata\nimport _ "kata/a"',
                "a/a.go": 'package a\nimport _ "kata/b"',
                "b/b.go": 'package b\nimport _ "kata/a"',
            },
            "import cycle through kata/a at b/b.go, line 2",
        ),
        (
            {
                "go.mod": "module kata\ngo 1.21",
                "part1.go": "package kata\nfunc f() { for range 3 {} }",
            },
            "cannot range over 3",
        ),
        (
            {"part1.go": 'package kata\nimport "slices"\nvar f = slices.Tomorrow'},
            "or in the standard library of Go 1.",
        ),
        (
            {"part1.go": 'package kata\nimport _ "a.b/c"', "vendor/a.b/c/c.go": "package c"},
            "is in vendor/a.b/c/c.go, but a library in vendor/ is not compiled",
        ),
        (
            {"part1.go": "package kata\nvar a = b", "b_plan9.go": "package kata\nvar b = 1"},
            "That name is in b_plan9.go, but its name is for another system",
        ),
        (
            {"part1.go": 'package kata\nimport _ "embed"\n//go:embed .ranks\nvar a string'},
            "Hidden files, compiled files and folders such as node_modules are not read",
        ),
    ],
)
def test_a_build_error_is_named(go, tmp_path, files, phrase):
    stage = grade(write(tmp_path, {"part1.go": MODEL["part1.go"]} | files), "part1")["part1"]
    assert stage["status"] == "error" and phrase in stage["diagnosis"]


# Crashes


@pytest.mark.parametrize(
    ("code", "status", "phrase"),
    [
        ('panic("no")', "failed", "ends with a panic on valid input at part1.go, line 86"),
        ('log.Fatalf("%d", 1)', "failed", "Do not call log.Fatal there"),
        ("return Compare(hand1, hand2)", "failed", "overflow on valid input at part1.go, line 86"),
        ('go panic("no"); select {}', "error", "ended the process (panic: no)"),
        ("syscall.Exit(3)", "error", "ended the process (exit code 3)"),
        pytest.param(
            "fmt.Sprint(len(make([]int, 1e9)))",
            "error",
            "The limit is 2 GiB",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory"),
        ),
    ],
)
def test_a_crash_is_explained(go, tmp_path, code, status, phrase):
    imports = [importing("part1.go", name) for name in ("log", "syscall") if f"{name}." in code]
    files = {"part1.go": edited(in_compare(code), *imports)["part1.go"]}
    stage = grade(write(tmp_path, files), "part1")["part1"]
    assert stage["status"] == status and phrase in stage["diagnosis"]


def test_a_stack_overflow_in_every_call_ends_the_stage(go, tmp_path, monkeypatch):
    monkeypatch.setattr(conversation, "MAX_RESTARTS", 1)
    code = "package kata\nfunc HandType(hand string) (string, error) { return HandType(hand) }"
    stage = grade(write(tmp_path, {"part1.go": code}), "part1")["part1"]
    assert stage["status"] == "error" and "nest deeper" in stage["diagnosis"]


def test_an_exit_while_loading_is_explained(go, tmp_path):
    code = 'package kata\nimport "os"\nfunc init() { os.Exit(0) }'
    assert grade(write(tmp_path, {"part1.go": code}), "part1")["part1"]["diagnosis"].startswith(
        "loading part1.go ended with a call to os.Exit at part1.go, line 3. Do not call"
    )


# Typical mistakes

MISTAKES = {
    "unstable sort": (
        "winnings",
        [
            importing("winnings.go", "sort"),
            ("winnings.go", '\t"slices"\n', ""),
            (
                "winnings.go",
                SORT,
                "sort.Slice(plays, func(i, j int) bool {\n"
                "return by.compare(plays[i].hand, plays[j].hand) < 0 })",
            ),
        ],
        "as in an unstable sort",
    ),
    "32-bit total": (
        "winnings",
        [("winnings.go", "return total, nil", "return int64(int32(total)), nil")],
        "a 32-bit integer",
    ),
    "32-bit bid": (
        "winnings",
        [("winnings.go", "10, 64", "10, 32")],
        "does not fit into a 32-bit integer",
    ),
    "map order": (
        "showdown",
        [
            (
                "showdown.go",
                "for i, hand := range hands {",
                "byPlayer := map[int]madeHand{}\n"
                "for i, hand := range hands { byPlayer[i] = hand }\n"
                "for i, hand := range byPlayer {",
            )
        ],
        "the order in which a map",
    ),
    "sorted in place": (
        "ranking",
        [("ranking.go", "slices.Clone(hands)", "hands")],
        "sorted in place",
    ),
    "panic for an error": (
        "part1",
        [("part1.go", "return fmt.Errorf(", "panic(1); return fmt.Errorf(")],
        "A panic is a crash",
    ),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_typical_mistake_is_caught_and_explained(go, tmp_path, name):
    id, changes, phrase = MISTAKES[name]
    stage = grade(write(tmp_path, edited(*changes)), id)[id]
    (finding,) = stage["findings"]
    example = finding["example"]
    assert stage["status"] == "failed"
    assert phrase in " ".join([finding["sentence"], example["rule"], example["actual"]])
    assert {place["file"] for place in example["trace"]} <= {"part1.go"}


# The tools


def test_no_code_of_a_submission_reaches_the_go_command(go, tmp_path, monkeypatch):
    asked, ask = [], toolchain.ask
    monkeypatch.setattr(toolchain, "ask", lambda *words: asked.append(words[1:]) or ask(*words))
    imports = 'import ("sort"; "-toolexec=x"; "../x"; "all"; "cmd/go"; "a.b/c"; "internal/abi")'
    stage = grade(write(tmp_path, {"part1.go": f"package kata\n{imports}"}), "part1")["part1"]
    assert stage["status"] == "error"
    assert [words[words.index(".") :] for words in asked if words[0] == "list"] == [(".", "sort")]


def test_the_users_settings_do_not_change_the_build(go, tmp_path, monkeypatch):
    for name, value in {"GOOS": "plan9", "GOFLAGS": "-race", "GOTOOLCHAIN": "go1.99.0"}.items():
        monkeypatch.setenv(name, value)
    assert grade(CORRECT / "go", "ranking", options=["--sandbox", "off"])["passed"]


def test_a_missing_or_old_toolchain_is_not_the_candidates_fault(monkeypatch):
    words = ("grade", CORRECT / "go", "--sandbox", "off")
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    assert "Go 1.21 or newer is needed, but none was found" in refusal(*words)
    monkeypatch.setattr(shutil, "which", lambda *_, **__: "no-such-go")
    assert "no-such-go does not start" in refusal(*words)
    monkeypatch.setattr(shutil, "which", lambda *_, **__: sys.executable)
    assert "`go env` failed for a reason outside the submission" in refusal(*words)
    monkeypatch.setattr(toolchain, "ask", lambda *_: json.dumps(OLD_GO))
    assert "is version 1.19. Install a Go" in refusal(*words)


def test_code_for_a_newer_go_that_does_not_compile_is_not_graded(go, tmp_path):
    write(tmp_path, {"go.mod": "module kata\ngo 1.99\n", "part1.go": "package kata\nvar a = b"})
    assert "go.mod asks for Go 1.99" in refusal("grade", tmp_path)


@pytest.mark.full
def test_a_damaged_build_cache_is_repaired(go, tmp_path, monkeypatch):
    monkeypatch.setenv("GOCACHE", str(tmp_path / "cache"))
    work = write(tmp_path / "work", {"part1.go": MODEL["part1.go"]})
    assert grade(work, "part1")["passed"]
    for path in (tmp_path / "cache").glob("*/*-d"):
        path.write_bytes(bytes(os.path.getsize(path)))
    assert grade(work, "part1")["passed"]


def test_a_toolchain_that_compiles_nothing_is_not_their_error(go, tmp_path, monkeypatch):
    archives, empty = toolchain.Toolchain.archives, write(tmp_path, {"a/b/fmt.a": ""}) / "a/b/fmt.a"
    monkeypatch.setattr(toolchain.Toolchain, "archives", lambda *a: archives(*a) | {"fmt": empty})
    work = write(tmp_path / "work", {"part1.go": MODEL["part1.go"]})
    assert "for a reason outside the submission" in refusal("grade", work)


def test_a_build_that_takes_too_long_is_not_graded(go, monkeypatch):
    monkeypatch.setattr(limits, "PER_BUILD", 1e-6)
    assert "Try a higher --time-scale" in refusal("grade", CORRECT / "go")
