"""What is particular to Java: layouts, the build, styles of answers, and kits."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from grader.common.folders import SOLUTIONS
from grader.languages.java import javac, jdk, kit
from grader.languages.toolchains import Wanted
from grader.runner import limits
from tests.helpers import (
    flat,
    grade,
    model_files,
    run,
    shown_answers,
    snapshot,
    statuses,
    write,
)

pytestmark = pytest.mark.toolchain

MODEL = model_files("java")
PART1_ONLY = {"Part1.java": MODEL["Part1.java"]}
POM = "<project><properties><java.version>21</java.version></properties></project>"
ONE_FILE = """
import java.util.*;

class Helper { static final String RANKS = "23456789TJQKA"; } // class Part2 { }

public class Mine {
    enum Kind { HIGHCARD, PAIR, TWO_PAIRS, THREE_OF_A_KIND, BOAT("full house"), FOUR_OF_A_KIND,
        FIVE_OF_A_KIND { public String toString() { return "all the same"; } };
        private final String label;
        Kind() { this("no name"); }
        Kind(String label) { this.label = label; }
    }
    static class Bad extends IllegalArgumentException { }

    Kind handType(String hand) {
        if (!hand.matches("[2-9TJQKA]{5}")) throw new Bad();
        int same = 0;
        for (char a : hand.toCharArray()) for (char b : hand.toCharArray()) if (a == b) same++;
        return Kind.values()[List.of(5, 7, 9, 11, 13, 17, 25).indexOf(same)];
    }
    private static int compare(int a, int b) { return Integer.signum(a - b); }
    Integer compare(String a, String b) {
        int sign = compare(handType(a).ordinal(), handType(b).ordinal());
        for (int i = 0; i < 5 && sign == 0; i++)
            sign = compare(Helper.RANKS.indexOf(a.charAt(i)), Helper.RANKS.indexOf(b.charAt(i)));
        return sign;
    }
    String[] rankHands(List<String> hands) {
        hands.forEach(this::handType);
        return hands.stream().sorted(this::compare).toArray(String[]::new);
    }
}
"""


@pytest.fixture
def java(need_tools):
    need_tools("java")


def moved(files, folder, package):
    return {folder + n: text.replace("package kata;", package) for n, text in files.items()}


def test_one_file_with_its_own_style(java, tmp_path):
    write(tmp_path, {"my answer.java": ("// café\r\n" + ONE_FILE).encode("cp1252")})
    report = grade(tmp_path / "my answer.java", "part1", "part2", "ranking", "tests")
    assert list(statuses(report).values()) == ["passed", "not_started", "passed", "not_started"]
    assert (report["max_score"], report["ranking"]["reuse"]["verdict"]) == (56, "reused")


def test_a_gradle_project_with_tests_build_output_and_a_broken_extra(java, tmp_path):
    files = moved(MODEL, "it/src/main/java/a/b/", "package a.b;") | {
        "it/build.gradle": "throw new Error()",
        "it/NOTES.md": "mine",
        "it/build/generated/Game.java": "class Game { }",
        "it/src/main/java/module-info.java": "module it { requires org.slf4j; }",
        "it/src/main/java/Extra.java": "import lombok.Data; class Extra { }",
        "it/src/test/java/GameTest.java": "import org.junit.Test; class Game { }",
    }
    report = grade(write(tmp_path, files), "holdem")
    assert (report["passed"], report["folder"], report["notes"]) == (True, "it", "mine")


def test_one_file_brings_the_classes_that_it_uses(java, tmp_path):
    write(tmp_path, moved(MODEL, "", "") | {"Other.java": "broken"})
    assert grade(tmp_path / "Ranking.java", "ranking")["passed"]


def test_a_library_is_named_as_the_cause(java, tmp_path):
    card = MODEL["Card.java"].replace("package kata;", "package kata; import lombok.Data;")
    stage = grade(write(tmp_path, MODEL | {"Card.java": card}), "holdem")["holdem"]
    assert (stage["status"], "needs Lombok" in stage["diagnosis"]) == ("error", True)
    assert stage["examples"][0]["trace"][0]["file"] == "Card.java"


def test_calls_and_values_are_shown_as_java(java, tmp_path):
    files = MODEL | {
        "Winnings.java": MODEL["Winnings.java"].replace("long total = 0", "int total = 0"),
        "Part2.java": MODEL["Part2.java"].replace("extremes(partial, Part1.ORDER)", "null"),
        "Game.java": MODEL["Game.java"].replace("cards.addAll", "List.<Card>of().addAll"),
    }
    stages = ["--stage=part2", "--stage=winnings", "--stage=holdem"]
    text = flat(run("grade", write(tmp_path, files), *stages, "--also", tmp_path / "a.html").output)
    for phrase in [
        'expected new Extremes("22222", "five of a kind", "22222", "five of a kind") actual null',
        "expected throws IllegalArgumentException",
        "4294967296L actual ",
        "Game throws UnsupportedOperationException",
        "var game = Game.create(); game.add(List.of(",
    ]:
        assert phrase in text
    assert '<span class="kd">static</span>' in (tmp_path / "a.html").read_text()


def test_javac_that_is_too_slow_is_no_verdict(java, tmp_path, scratch, monkeypatch):
    monkeypatch.setattr(limits, "PER_BUILD", 0.01)
    result = run("grade", write(tmp_path, PART1_ONLY))
    assert (result.exit_code, "javac did not finish" in result.stderr) == (2, True)


def test_the_driver_is_kept_and_made_again_if_it_is_damaged(java, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    work = write(tmp_path / "work", PART1_ONLY)
    assert grade(work, "part1")["passed"]
    driver = max((tmp_path / "cache/handkata").iterdir(), key=lambda path: path.stat().st_size)
    whole = driver.read_bytes()
    driver.write_bytes(whole.replace(b"cafebabe", b"00000000"))
    assert grade(work, "part1")["passed"]
    assert json.loads(driver.read_bytes()) == json.loads(whole)


def test_no_cache_is_needed(java, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(write(tmp_path, {"cache": "a file"}) / "cache"))
    assert grade(write(tmp_path / "work", PART1_ONLY), "part1")["passed"]


def test_a_jdk_that_compiles_nothing_is_not_their_error(java, tmp_path, monkeypatch):
    grade(write(tmp_path, PART1_ONLY), "part1")  # so that the driver is in the cache
    monkeypatch.setattr(javac.Javac, "run", without_java_util(javac.Javac.run))
    result = run("grade", tmp_path, "--stage", "part1")
    assert (result.exit_code, "outside the submission" in result.stderr) == (2, True)


def without_java_util(run_javac):
    def damaged(self, files, *options):
        files = {
            name: data.replace(b"import java.util.", b"import java.lost.")
            for name, data in files.items()
        }
        return run_javac(self, files, *options)

    return damaged


def test_an_unknown_name_comes_with_the_version(java, tmp_path):
    code = ONE_FILE.replace("List.of(5,", "List.ofTomorrow(5,")
    diagnosis = grade(write(tmp_path, {"Mine.java": code}), "part1")["part1"]["diagnosis"]
    assert re.search(r"cannot find symbol.*standard library of JDK \d+", diagnosis)


def test_newer_java_gets_a_newer_jdk(java, tmp_path):
    """Without such a JDK, the work must not be graded."""
    code = ONE_FILE.replace("public class Mine {", "void main() { }").rstrip().removesuffix("}")
    code = code.replace("Kind.values()[", "List.of(Kind.values()).reversed().reversed().get(")
    write(
        tmp_path, {"Part1.java": code.replace("indexOf(same)]", "indexOf(same))"), "pom.xml": POM}
    )
    result = run("grade", tmp_path, "--stage", "part1")
    if jdk.JDKS.choose(Wanted()).version >= (25,):
        assert result.exit_code == 0, result.output
    else:
        assert (result.exit_code, "asks for JDK 25" in flat(result.stderr)) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
@pytest.mark.parametrize(("version", "said"), [(None, "none was found"), ("1.8.0", "is version 8")])
def test_without_a_jdk(version, said, tmp_path, monkeypatch):
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "shims"))
    if version:
        shim = f"#!/bin/sh\necho '    java.home = {tmp_path}/jdk' >&2\n"
        write(tmp_path, {"shims/javac": shim, "jdk/release": f'JAVA_VERSION="{version}"'})
        (tmp_path / "shims/javac").chmod(0o755)
    result = run("grade", write(tmp_path / "work", PART1_ONLY))
    assert (result.exit_code, said in result.stderr, "JAVA_HOME" in result.stderr) == (
        2,
        True,
        True,
    )
    text = flat(run("languages").output)
    assert "python works" in text and "java missing" in text


def test_languages_tries_each_one(java):
    assert "java works JDK" in flat(run("languages").output)


def test_a_kit_keeps_its_language_and_gives_nothing_away(tmp_path):
    run("start", tmp_path, "--language", "java", "--stage", "part1", "--stage", "tests")
    run("start", tmp_path)
    files = {name: data.decode() for name, data in snapshot(tmp_path).items()}
    assert "Showdown.java" in files["README.md"] and '"tests"' in files["kata.toml"]
    assert 'assertEquals(1, Part1.compare("' in files["tests.md"]
    text = "".join(files.values())
    assert [
        word for word in ("handkata", ".py", "ValueError", "hand_type", "pytest") if word in text
    ] == []
    assert "is a kit for java" in run("start", tmp_path, "--language", "python").stderr


@pytest.mark.slow
def test_maven_runs_the_examples(java, need, tmp_path):
    need(maven := shutil.which("mvn"), "Maven")

    def examples():
        return subprocess.run(
            [maven, "-B", "test"], cwd=tmp_path, capture_output=True, text=True
        ).stdout

    run("start", tmp_path, "--language", "java")
    assert "UnsupportedOperation" in examples()
    write(tmp_path / kit.MAIN, shown_answers("java"))
    for path in (SOLUTIONS / "java").glob("*Test.java"):
        shutil.copy(path, tmp_path / kit.TEST)
    assert "Failures: 0, Errors: 0, Skipped: 0\n[INFO] \n" in (said := examples()), said
    report = grade(tmp_path, options=["--time-scale", 4])
    assert (report["score"], {flag["kind"] for flag in report["flags"]}) == (120, {"copy"})


def test_state_that_is_shared_between_stages_or_kept_for_a_list_is_found(java, tmp_path):
    with_jokers = "java.util.Comparator.comparing(hand -> Part1.score(typeOf(hand), hand, RANKS))"
    edits = {
        "Part1.java": ("static final Comparator", "static Comparator"),
        "Jokers.java": ("return Winnings.", f"Part1.ORDER = {with_jokers}; return Winnings."),
        "Ranking.java": (
            "return hands.stream()",
            "if (hands != last) kept = sorted(hands); last = hands; return kept; }"
            "static List<String> last, kept;"
            "static List<String> sorted(List<String> hands) { return hands.stream()",
        ),
    }
    files = MODEL | {name: MODEL[name].replace(*edit) for name, edit in edits.items()}
    report = grade(write(tmp_path, files), "ranking", "jokers")
    assert "which was edited in between" in report["ranking"]["diagnosis"]
    assert report["jokers"]["diagnosis"].startswith("compare is right by itself, but wrong once")


def test_strings_that_are_compared_with_the_operator_are_found(java, tmp_path):
    wrong = "return hand1 == hand2 ? 0 : ORDER.compare(hand1, hand2) > 0 ? 1 : -1;"
    code = MODEL["Part1.java"].replace("return Integer.signum(ORDER.compare(hand1, hand2));", wrong)
    finding, *_ = grade(write(tmp_path, {"Part1.java": code}), "part1")["part1"]["findings"]
    assert finding["sentence"].startswith("identical hands do not tie")
