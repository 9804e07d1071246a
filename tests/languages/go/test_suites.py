"""A candidate's tests in Go, beyond what tests/languages/test_tests_stage.py asks."""

import pytest

from grader.kata.stages import HOLDEM, PART1, RANKING
from grader.languages.go import switched_build, switches, testfiles, testify, toolchain
from grader.languages.go.language import LANGUAGE as GO
from tests.helpers import flat, grade, model_files, run, write

pytestmark = pytest.mark.toolchain

MODEL = model_files("go")
WEAKEST_FIRST = ["AKQJ9", "KK234", "QQ223", "JJJ23", "TTT22", "99992", "22222"]
TIME = ["--time-scale", 4]


@pytest.fixture
def go(need_tools):
    need_tools("go")


def pair(step):
    """The arguments with which `Compare` gives 1, at one of the six boundaries."""
    return f'"{WEAKEST_FIRST[step + 1]}", "{WEAKEST_FIRST[step]}"'


def beats(step, compare="Compare"):
    return f'if got, _ := {compare}({pair(step)}); got != 1 {{ t.Errorf("got %d", got) }}'


def file(code, *imports, package="kata"):
    return f"package {package}\n" + "".join(f'import "{path}"\n' for path in imports) + code


def graded(folder, files, *stages):
    return grade(write(folder, files), *stages, "tests", options=TIME)["tests"]


def catchers(stage):
    """The test function that catches each of the six swaps, the lowest first."""
    caught = [each for each in stage["tests"]["caught"] if each["essential"]]
    return [each["test"].partition("::")[2].partition("/")[0] for each in caught]


FORMS = {
    "a_test.go": file(
        f"""
var hands []string
func TestMain(m *testing.M) {{ hands = []string{{{pair(0)}}}; os.Exit(m.Run()) }}
func TestSort(t *testing.T) {{
    t.Parallel()
    slices.SortFunc(hands, func(a, b string) int {{ got, _ := Compare(a, b); return got }})
    if hands[0] != "{WEAKEST_FIRST[0]}" {{ t.Fatal(hands) }}
}}
func TestMap(t *testing.T) {{
    for _, pair := range map[int][2]string{{1: {{{pair(1)}}}, 2: {{"33333", "22222"}}}} {{
        pair := pair
        t.Run("", func(t *testing.T) {{ t.Run("inner", func(t *testing.T) {{
            t.Parallel()
            if got, _ := Compare(pair[0], pair[1]); got != 1 {{ panic("wrong") }}
        }}) }})
    }}
}}
func FuzzSeeds(f *testing.F) {{
    f.Fuzz(func(t *testing.T, a, b string) {{
        if got, _ := Compare(a, b); got != 1 {{ t.Fail() }}
    }})
}}
func TestMessage(t *testing.T) {{
    if _, err := HandType("2"); err.Error() != validate("2", ranks).Error() {{ t.Error(err) }}
}}
func TestHelper(t *testing.T) {{ if validate("23456", ranks) != nil {{ t.Fail() }} }}
func TestSkipped(t *testing.T) {{ t.Skip("later") }}
func TestExit(t *testing.T) {{ os.Exit(3) }}""",
        *("os", "slices", "testing"),
    ),
    "testdata/fuzz/FuzzSeeds/one": 'go test fuzz v1\nstring("JJJ23")\nstring("QQ223")\n',
    "outside_test.go": file(
        f"""
func ExampleCompare() {{
    // First a comment.
    fmt.Println(kata.Compare({pair(3)}))
    // Output:
    // 1 <nil>
}}
func Example_never() {{ panic("it has no output") }}""",
        *("fmt", "kata"),
        package="kata_test",
    ),
    "more/more_test.go": file(
        f"""
func TestGoroutine(t *testing.T) {{
    done := make(chan bool)
    go func() {{ defer close(done); {beats(4, "kata.Compare")} }}()
    <-done
}}""",
        *("kata", "testing"),
        package="more",
    ),
    "broken_test.go": file(
        f"""
func helper() string {{ return strings.Repeat(1) }}
func TestWithHelper(t *testing.T) {{ helper() }}
func TestBeside(t *testing.T) {{ {beats(5)} }}""",
        *("strings", "testing"),
    ),
    "syntax_test.go": file("func TestOpen(t *testing.T) { if }", "testing"),
    "library_test.go": file("", "github.com/google/go-cmp/cmp"),
}


def test_tests_count_as_people_write_them(go, tmp_path):
    files = {"part1.go": MODEL["part1.go"], "go.mod": "module kata\ngo 1.21\n", **FORMS}
    stage = graded(tmp_path, files, "part1")
    assert stage["status"] == "passed", stage["diagnosis"]
    assert catchers(stage) == [
        *("TestSort", "TestMap", "FuzzSeeds"),
        *("ExampleCompare", "TestGoroutine", "TestBeside"),
    ]
    reasons = stage["tests"]["reasons"]
    starts = {
        "a_test.go::TestHelper": "it calls no function",
        "a_test.go::TestSkipped": "it is skipped (later)",
        "a_test.go::TestExit": "it ends the process that runs the tests (exit code 3)",
        "broken_test.go::TestWithHelper": "it does not compile (broken_test.go, line 5: not enough",
        "syntax_test.go": "it does not compile (syntax_test.go, line 3: syntax error",
        "library_test.go": "it needs another library (github.com/google/go-cmp/cmp)",
    }
    assert {name: why[: len(starts.get(name, why))] for name, why in reasons.items()} == starts


OWN_STYLE = """package main
type Type int
const ( HighCard Type = iota; OnePair; Pairs )
func (t Type) String() string { return [...]string{"High Card", "One Pair", "Two Pair"}[t] }
func HandType(string) (*Type, error) { panic("not written yet") }
var Compare = func(_, _ string) (int, error) { panic("not written yet") }
func main() {}"""


def test_a_skeleton_in_their_own_style_gets_the_right_answers(go, tmp_path):
    tests = f"""
func TestTypes(t *testing.T) {{
    wanted := map[string]Type{{"23456": HighCard, "22345": OnePair, "22334": Pairs}}
    for hand, want := range wanted {{
        if got, _ := HandType(hand); *got != want {{ t.Error(hand) }}
    }}
    {beats(0)}
}}
func TestWrong(t *testing.T) {{
    if got, _ := Compare({pair(1)}); got != 0 {{ t.Errorf("got %d", got) }}
}}"""
    files = {"part1.go": OWN_STYLE, "a_test.go": file(tests, "testing", package="main")}
    stage = graded(tmp_path, files | {"go.mod": "module main\n"}, "part1")
    (wrong,) = stage["examples"]
    assert catchers(stage) == ["TestTypes"]
    assert (wrong["actual"], wrong["trace"][0]["line"]) == ("fails with an error: got 1", 12)


BY_VALUE = (
    MODEL["holdem.go"]
    .replace("*Game {\n\treturn &Game{}", "Game {\n\treturn Game{}")
    .replace("(g *Game) ShowHand", "(g Game) ShowHand")
)
GAMES = """
func TestGames(t *testing.T) {
    six := []Card{{Two, Clubs}, {Four, Clubs}, {Six, Hearts},
        {Nine, Spades}, {Ten, Clubs}, {Ace, Hearts}}
    first, second := NewGame(), NewGame()
    first.Add(six)
    second.Add(append(six, Card{Ace, Spades}))
    if _, err := first.ShowHand(); err == nil { t.Error("six cards") }
    if got, err := second.ShowHand(); got != Pair { t.Error(got, err) }
}"""


SKELETON = pytest.param(GO.kit([HOLDEM])["holdem.go"], id="skeleton")


@pytest.mark.parametrize(
    "code", [SKELETON, pytest.param(BY_VALUE, id="value", marks=pytest.mark.slow)]
)
def test_games_are_told_apart(go, tmp_path, code):
    files = {"holdem.go": code, "cards.go": MODEL["cards.go"], "a_test.go": file(GAMES, "testing")}
    stage = graded(tmp_path, files, "holdem")
    assert not stage["examples"] and stage["tests"]["caught"] and not stage["tests"]["reasons"]


def test_a_package_that_ends_before_its_tests_is_listed(go, tmp_path):
    tests = f"var none = []int{{}}[len(ranks)-9:]\nfunc TestA(t *testing.T) {{ {beats(0)} }}"
    files = {"part1.go": MODEL["part1.go"], "a_test.go": file(tests, "testing")}
    (reason,) = graded(tmp_path, files, "part1")["tests"]["reasons"].values()
    assert reason.startswith("it cannot be loaded (its package ends before it: a panic: runtime")


def test_code_that_does_not_load_costs_only_its_own_tests(go, tmp_path):
    tests = f"""func TestA(t *testing.T) {{ {beats(0)} }}
func TestB(t *testing.T) {{ RankHands(nil) }}"""
    files = GO.kit([PART1, RANKING]) | {"part1.go": MODEL["part1.go"]}
    files["ranking.go"] += '\nfunc init() { panic("no") }'
    stage = graded(tmp_path, files | {"a_test.go": file(tests, "testing")}, "part1")
    assert catchers(stage) == ["TestA"]
    (reason,) = stage["tests"]["reasons"].values()
    assert reason.startswith("it needs code that does not load (ranking.go, line")


def test_a_fault_of_the_switches_is_never_the_candidates(go, tmp_path, monkeypatch):
    monkeypatch.setattr(switches, "switch_for", lambda *_: "nothing")
    files = {name: MODEL[name] for name in ("part1.go", "part2.go", "extremes.go")}
    write(tmp_path, files | {"a_test.go": file("")})
    part2 = grade(tmp_path, "part2")["part2"]
    assert (part2["status"], part2["cost"]["verdict"]) == ("passed", "unknown")
    result = run("grade", tmp_path, "--stage", "tests")
    assert result.exit_code == 2 and "compiles alone, but not for its tests" in flat(result.output)


def test_a_main_that_does_not_compile_leaves_the_readings_unknown(go, tmp_path, monkeypatch):
    monkeypatch.setattr(switched_build, "MEASURING_MAIN", "nothing")
    files = {name: MODEL[name] for name in ("part1.go", "ranking.go")}
    ranking = grade(write(tmp_path, files), "ranking")["ranking"]
    assert (ranking["status"], ranking["reuse"]["verdict"]) == ("passed", "unknown")


def test_code_that_only_their_tests_use_is_theirs(go, tmp_path):
    files = {"part1.go": MODEL["part1.go"], "check/check.go": "package check\nvar A = b"}
    stage = graded(tmp_path, files | {"a_test.go": file("var _ = check.A", "kata/check")}, "part1")
    assert stage["tests"]["reasons"] == {
        "a_test.go": "it does not compile (check/check.go, line 2: undefined: b)"
    }


# testify

WITH_TESTIFY = """
type Hands struct { suite.Suite; compare func(a, b string) (int, error) }
func (s *Hands) SetupTest() { s.compare = Compare }
func (s *Hands) TestBroken() { s.Nothing() }
func (s *Hands) TestPair() { got, _ := s.compare("KK234", "AKQJ9"); s.Equal(1, got) }
func TestHands(t *testing.T) { suite.Run(t, new(Hands)) }
func TestWrong(t *testing.T) {
    got, err := HandType("22345")
    require.NoError(t, err)
    assert.Equal(t, "two pair", got)
}"""


@pytest.mark.full
def test_testify_is_fetched_once_and_repaired(go, tmp_path, monkeypatch):
    cache = toolchain.ask("go", "env", "GOCACHE").strip()
    monkeypatch.setenv("GOCACHE", cache)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    files = {"part1.go": MODEL["part1.go"], "go.mod": "module kata\nrequire a.b/c v1.0.0\n"}
    libraries = [path for path in testify.PACKAGES if not path.endswith("mock")]
    files["a_test.go"] = file(WITH_TESTIFY, "testing", *libraries)
    for _ in ("fetched", "damaged and offline"):
        stage = graded(tmp_path / "work", files, "part1")
        assert catchers(stage) == ["TestHands"]
        assert list(stage["tests"]["reasons"]) == ["a_test.go::TestBroken"]
        assert 'Not equal: expected: "two pair"' in stage["examples"][0]["actual"]
        next((tmp_path / "cache").rglob("assertions.go")).write_text("damaged")
        monkeypatch.setenv("GOPROXY", "off")


def test_the_library_is_kept_whole_without_fetching_it_again(go, tmp_path, monkeypatch):
    (own := tmp_path / "pinned").mkdir()
    write(own, {"go.mod": "module library\ngo 1.21\n", "go.sum": "", "a.go": "package library\n"})
    monkeypatch.setenv("GOCACHE", toolchain.ask("go", "env", "GOCACHE").strip())
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(testify, "PINNED", own)
    assert "library" in testify.archives(toolchain.GO.usual())
    (own / "a.go").unlink()
    next((tmp_path / "cache").rglob("a.go")).write_text("damaged")
    assert "library" in testify.archives(toolchain.GO.usual())


def test_without_testify_the_work_is_not_graded(go, tmp_path, monkeypatch):
    monkeypatch.setenv("GOCACHE", toolchain.ask("go", "env", "GOCACHE").strip())
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("GOPROXY", "off")
    files = {"part1.go": MODEL["part1.go"], "a_test.go": file("", testify.PACKAGES[0])}
    result = run("grade", write(tmp_path / "work", files), "--stage", "tests")
    assert result.exit_code == 2 and "testify, which the grader cannot get" in flat(result.output)


# Reading code


def test_counters_go_into_bodies_and_into_no_list_or_type():
    text = """package p
type T struct { f func(int) int }
var all = []func(){func() {}}
func (t *T[K]) M(f func() int) struct{ a int } {
    for _, x := range []struct{ a int }{{1}} { for { } }
}"""
    counted = switches.inserted(text, switches.counters(text, "f"))
    assert counted.replace("handkataStep();", "+").replace('handkataEnter("f\\t', "<") == (
        """package p
type T struct { f func(int) int }
var all = []func(){func() {+}}
func (t *T[K]) M(f func() int) struct{ a int } {<T.M");
    for _, x := range []struct{ a int }{{1}} {+ for {+ } }
}"""
    )


@pytest.mark.parametrize(
    ("comments", "call"),
    [
        ("// Output: a\n//\n//\n//  b", '" a\\n\\n b", false)'),
        ("/* Unordered output:\na */", '"\\na", true)'),
        ("// Output: a\n\n// A later comment.", None),
    ],
)
def test_an_example_has_the_output_of_its_last_comment(comments, call):
    found = [text for _, text in testfiles.registrations(f"func Example() {{\n{comments}\n}}")]
    assert found == ([f'Example("Example", Example, {call}'] if call else [])


OWN_LOOP = """package kata
import ("cmp"; "strings")
func place(card byte) int { return strings.IndexByte("23456789TJQKA", card) }
func HandType(string) (string, error) { return "high card", nil }
func NAME(a, b string) (int, error) {
    for at := range a {
        if sign := cmp.Compare(place(a[at]), place(b[at])); sign != 0 { return sign, nil }
    }
    return 0, nil
}"""


def test_a_copy_of_the_loop_in_compare_is_not_read_as_reuse(go, tmp_path):
    copy = OWN_LOOP[OWN_LOOP.index("func NAME") :].replace("NAME", "again")
    ranking = (
        'func RankHands(h []string) ([]string, error) { again("23456", "23457"); return h, nil }'
    )
    files = {
        "part1.go": OWN_LOOP.replace("NAME", "Compare"),
        "ranking.go": file(f"{copy}\n{ranking}", "cmp"),
    }
    stage = grade(write(tmp_path, files), "ranking", options=TIME)["ranking"]
    assert stage["reuse"]["verdict"] == "calls_part1"
