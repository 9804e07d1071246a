"""The tests stage, reuse and cost in Java. What all languages share is tested above this folder."""

import sys

import pytest

from grader.common.errors import UserError
from grader.kata.stages import HOLDEM, PART1, PART2
from grader.languages.java import javac, libraries, switched
from grader.languages.java.kit import KIT, MAIN, TEST
from grader.languages.java.left_out import FilesOfTests
from tests.helpers import grade, model_files, run, write

MODEL = model_files("java")
TIME = ["--time-scale", 4]
EXITS = "it ends the process that runs the tests (exit code 3)"
OWN_STYLE = """import java.util.*;
public class Mine {
    enum Kind { HIGHCARD, PAIR, TWO_PAIRS, THREE_OF_A_KIND, FULL_HOUSE, FOUR_OF_A_KIND,
        FIVE_OF_A_KIND }
    static final String RANKS = "23456789TJQKA";
    static final Kind BEST = new Mine().handType("AAAAA");
    static class Bad extends IllegalArgumentException { }
    static class Reversed implements Comparator<String> {
        public int compare(String a, String b) { return b.compareTo(a); }
    }

    static int equalPairs(String hand) {
        int same = 0;
        for (char a : hand.toCharArray()) for (char b : hand.toCharArray()) if (a == b) same++;
        return same;
    }
    Kind handType(final String hand) {
        if (!hand.matches("[2-9TJQKA]{5}")) throw new Bad();
        return Kind.values()[List.of(5, 7, 9, 11, 13, 17, 25).indexOf(equalPairs(hand))];
    }
    private static int compare(int a, int b) { return Integer.signum(a - b); }
    Integer compare(String a, String b) {
        int sign = compare(handType(a).ordinal(), handType(b).ordinal()), at = 0;
        do if (sign == 0) sign = compare(RANKS.indexOf(a.charAt(at)), RANKS.indexOf(b.charAt(at)));
        while (++at < 5);
        return sign;
    }
    String[] rankHands(List<String> hands) {
        hands.forEach(this::handType);
        return hands.stream().sorted(this::compare).toArray(String[]::new);
    }
}
"""
JUNIT_5 = """import static org.junit.jupiter.api.Assertions.*;
import java.time.Duration;
import java.util.*;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;
import org.mockito.Mockito;
class Checks {
    static int runs;
    Mine mine = new Mine();
    @ParameterizedTest @CsvFileSource(resources = "/pairs.csv")
    void fromAFile(String low, String high) { assertEquals(1, mine.compare(high, low)); }
    @TestFactory Stream<DynamicTest> dynamic() {
        return Stream.of(DynamicTest.dynamicTest("at " + System.nanoTime(),
                () -> assertEquals(1, mine.compare("22234", "AAKKQ"))));
    }
    @Nested class Inner {
        @RepeatedTest(2) void repeated() { assert mine.compare("22233", "AAAKQ") == 1; }
    }
    @Test void inTime() {
        assertEquals(1, ++runs);
        assertEquals(1, assertTimeoutPreemptively(Duration.ofMinutes(1),
                () -> mine.compare("22223", "AAAKK")));
    }
    @Test void handType() {
        SoftAssertions.assertSoftly(it -> it.assertThat(mine.handType("22345"))
                .isEqualTo(Mine.Kind.PAIR));
        assertThrows(Mine.Bad.class, () -> mine.handType("2345"));
    }
    @Test void helpers() {
        assertEquals(Mine.Kind.FIVE_OF_A_KIND, Mine.BEST);
        assertTrue(new Mine.Reversed().compare("a", "b") > 0);
    }
    @Test void typo() { mine.compore("", ""); }
    @Test void mocks() { Mockito.mock(Mine.class); }
    @ParameterizedTest @MethodSource("lost") void noSource(String hand) { mine.handType(hand); }
    @Disabled @Test void off() { fail(); }
}
"""
JUNIT_4 = """import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.arrayContaining;
import java.util.*;
import org.junit.runners.Parameterized;
@org.junit.runner.RunWith(Parameterized.class)
public class Old {
    @Parameterized.Parameters public static Object[] rows() { return new Object[] {"AAAAK"}; }
    @Parameterized.Parameter public String four;
    @org.junit.Test public void sorts() {
        String[] hands = {"22222", four};
        Arrays.sort(hands, new Mine()::compare);
        assertThat(hands, arrayContaining(four, "22222"));
        assertThat(new Mine().rankHands(Arrays.asList("22222", four)), arrayContaining(hands));
    }
}
"""
ON_SKELETONS = """package kata;
import static org.junit.jupiter.api.Assertions.*;
import java.util.List;
import org.junit.jupiter.api.Test;
class MineTest {
    String type = Part1.handType("22222");
    @Test void exits() { System.exit(3); }
    @Test void fourOfAKind() throws GameException {
        Game game = Game.create();
        for (Card.Suit suit : Card.Suit.values()) game.add(List.of(new Card(Card.Kind.TWO, suit)));
        assertThrows(GameException.class, game::showHand);
        game.add(List.of(new Card(Card.Kind.SIX, Card.Suit.CLUBS),
                new Card(Card.Kind.SIX, Card.Suit.HEARTS),
                new Card(Card.Kind.ACE, Card.Suit.CLUBS)));
        assertEquals(Hand.FOUR_OF_A_KIND, game.showHand());
    }
    @Test void extremes() { assertEquals("23455", Part2.bestAndWorst("2345?").best()); }
}
"""
ORDER_IN_COMPARE = """package kata;
import java.util.List;
class Part1 {
    static int valueOf(char rank) { return "23456789TJQKA".indexOf(rank); }
    static int typeOf(String hand) {
        int same = 0, at = 0;
        do for (char b : hand.toCharArray()) if (hand.charAt(at) == b) same++;
        while (++at < 5);
        return List.of(5, 7, 9, 11, 13, 17, 25).indexOf(same);
    }
    static String handType(String hand) {
        return List.of("high card", "one pair", "two pair", "three of a kind", "full house",
                "four of a kind", "five of a kind").get(typeOf(hand));
    }
    static int compare(String a, String b) {
        int sign = typeOf(a) - typeOf(b);
        for (int at = 0; at < 5 && sign == 0; at++) {
            sign = valueOf(a.charAt(at)) - valueOf(b.charAt(at));
        }
        return Integer.signum(sign);
    }
}
"""
BRUTE_FORCE = """package kata;
class Part2 {
    static final String RANKS = "23456789TJQKA";
    static long strength(String hand) {
        long strength = Part1.typeOf(hand);
        for (char rank : hand.toCharArray()) strength = 13 * strength + Part1.valueOf(rank);
        return strength;
    }
    static String pick(String hand, int sign) {
        if (!hand.contains("?")) return hand;
        String best = null;
        for (char rank : RANKS.toCharArray()) {
            int at = hand.indexOf('?');
            String next = pick(hand.substring(0, at) + rank + hand.substring(at + 1), sign);
            if (best == null || sign * strength(next) > sign * strength(best)) best = next;
        }
        return best;
    }
    static Extremes bestAndWorst(String partial) {
        if (!partial.matches("[2-9TJQKA?]{5}")) throw new IllegalArgumentException();
        String best = pick(partial, 1), worst = pick(partial, -1);
        return new Extremes(best, Part1.handType(best), worst, Part1.handType(worst));
    }
}
"""


@pytest.fixture
def java(need_tools):
    need_tools("java")


@pytest.mark.toolchain
def test_tests_count_as_people_write_them(java, tmp_path):
    files = {"Mine.java": OWN_STYLE, "Checks.java": JUNIT_5, "old/Old.java": JUNIT_4}
    files["pairs.csv"] = "AKQJT,22345\nAAKQJ,22334\n"
    stage = grade(write(tmp_path, files), "part1", "tests", options=TIME)["tests"]
    reasons = stage["tests"]["reasons"]
    assert (stage["status"], stage["tests"]["counted"]) == ("passed", 8), stage
    assert reasons.pop("Checks.java::noSource").startswith("it cannot be loaded")
    assert reasons.pop("Checks.java::typo").startswith("it does not compile (line 36: cannot find")
    assert reasons == {
        "Checks.java::helpers": "it calls no function that a statement names",
        "Checks.java::mocks": "it needs another library (org.mockito)",
        "Checks.java::off": "it is skipped",
    }


@pytest.mark.toolchain
def test_tests_may_come_before_the_code(java, tmp_path):
    files = KIT.files([PART1, PART2, HOLDEM]) | {f"{TEST}/MineTest.java": ON_SKELETONS}
    tests = grade(write(tmp_path, files), "part2", "holdem", "tests", options=TIME)["tests"][
        "tests"
    ]
    assert (tests["counted"], tests["reasons"]) == (2, {f"{TEST}/MineTest.java::exits": EXITS})
    assert {catch["stage"] for catch in tests["caught"]} == {"part2", "holdem"}


@pytest.mark.toolchain
@pytest.mark.slow
def test_examples_that_do_not_fit_their_enum_are_no_contradiction(java, tmp_path):
    code = OWN_STYLE.replace("import", "package kata; import", 1).replace("Mine", "Part1")
    code = code.replace("this::", "Part1::")
    for method in ("Kind handType(", "Integer compare("):
        code = code.replace(method, f"static {method}")
    mine = "package kata; class MineTest { @org.junit.Test void unseen() { } }"
    files = KIT.files([PART1]) | {f"{MAIN}/Part1.java": code, f"{TEST}/MineTest.java": mine}
    report = grade(write(tmp_path, files), "part1", "tests", options=TIME)
    assert report["part1"]["status"] == "passed" and "ExampleTest" not in str(report["tests"])


@pytest.mark.toolchain
def test_a_brute_force_with_its_own_order(java, tmp_path):
    files = {"Part1.java": ORDER_IN_COMPARE, "Extremes.java": MODEL["Extremes.java"]}
    stage = grade(write(tmp_path, files | {"Part2.java": BRUTE_FORCE}), "part2")["part2"]
    assert (stage["reuse"]["verdict"], stage["cost"]["verdict"]) == ("calls_part1", "brute_force")


@pytest.mark.toolchain
@pytest.mark.parametrize("fault", ["counters", "driver"])
def test_a_second_build_that_fails_changes_no_verdict(fault, java, tmp_path, monkeypatch):
    def no_driver(*folders):
        raise UserError("javac did not finish")

    if fault == "counters":
        monkeypatch.setattr(switched, "with_counters", lambda name, text: "no Java")
    else:
        monkeypatch.setattr(javac.Javac, "with_driver", no_driver)
    files = {name: MODEL[name] for name in ("Part1.java", "Part2.java", "Extremes.java")}
    stage = grade(write(tmp_path, files), "part2")["part2"]
    assert (stage["status"], stage["reuse"]["verdict"]) == ("passed", "unknown")


@pytest.mark.toolchain
def test_switches_that_do_not_compile_are_not_their_error(java, tmp_path, monkeypatch):
    monkeypatch.setattr(switched, "with_switches", lambda layout, file, text: "no Java")
    write(tmp_path, {"Part1.java": MODEL["Part1.java"], "src/test/A.java": "class A { }"})
    result = run("grade", tmp_path, "--stage", "tests")
    assert (result.exit_code, "outside the submission" in result.stderr) == (2, True)


def test_an_error_that_is_in_no_test_leaves_out_the_file_for_its_first_error():
    text = "class A {\n@Test void one() { x(); }\n@BeforeEach void prepare() { y(); }\n}"
    tests = FilesOfTests({"A.java": text}, [text])
    tests.take_out("A.java", [(2, "no x"), (3, "no y")])
    assert (tests.code, tests.left_out) == ({}, {"A.java": "it does not compile (line 2: no x)"})


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
@pytest.mark.parametrize(
    ("script", "said"),
    [
        (None, "Put mvn on PATH"),
        ("echo no route", "could not get .*no route"),
        ("exec /bin/sleep 9", "no answer in"),
        ("echo other > hamcrest-3.0.jar", "wrong checksum"),
    ],
)
def test_libraries_that_cannot_be_got(script, said, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(libraries, "DOWNLOAD_SECONDS", 0.1 if "answer" in said else 60)
    if script:
        (write(tmp_path, {"mvn": f"#!/bin/sh\n{script}\n"}) / "mvn").chmod(0o755)
    with pytest.raises(UserError, match=said):
        libraries.installed()
