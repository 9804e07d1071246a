"""What is particular to Java: layouts, the build, styles of answers, and kits."""

import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from grader.languages.java import javac, jdk, kit
from grader.runner import limits
from tests.helpers import (
    flat,
    grade,
    model_files,
    run,
    shown_answers,
    snapshot,
    solutions,
    statuses,
    table,
    write,
)

pytestmark = pytest.mark.toolchain

MODEL = model_files("java")
PART1_ONLY = {"Part1.java": MODEL["Part1.java"]}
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
    assert list(statuses(report).values()) == ["passed", "not_started", "passed", "not_measured"]
    assert (report["max_score"], report["ranking"]["reuse"]["text"]) == (36, "not measured")


def test_a_gradle_project_with_tests_build_output_and_a_broken_extra(java, tmp_path):
    files = moved(MODEL, "it/src/main/java/a/b/", "package a.b;") | {
        "it/build.gradle": "throw new Error()",
        "it/NOTES.md": "mine",
        "it/build/generated/Game.java": "class Game { }",
        "it/src/main/java/module-info.java": "module it { requires org.slf4j; }",
        "it/src/main/java/Extra.java": "import lombok.Data; class Extra { }",
        "it/src/test/java/GameTest.java": "import org.junit.Test; class Game { }",
    }
    report = grade(write(tmp_path, files), "holdem", "tests")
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


def test_a_round_in_two_languages(java, tmp_path):
    weak = {"test_mine.py": "def test_nothing():\n    assert True"}
    write(tmp_path / "in/a", solutions("part1") | weak)
    write(tmp_path / "in/b", PART1_ONLY)
    run("batch", tmp_path / "in", "--out", tmp_path / "out", "--stage=part1", "--stage=tests")
    fields = ("rank", "language", "verdict", "score", "tests")
    assert [[row[field] for field in fields] for row in table(tmp_path / "out")] == [
        ["1", "python", "passed", "15", "failed"],
        ["1", "java", "passed", "15", "not_measured"],
    ]


def test_javac_that_is_too_slow_is_no_verdict(java, tmp_path, scratch, monkeypatch):
    monkeypatch.setattr(limits, "PER_BUILD", 0.01)
    result = run("grade", write(tmp_path, PART1_ONLY))
    assert (result.exit_code, "javac did not finish" in result.stderr) == (2, True)


@pytest.fixture
def compiled(monkeypatch, tmp_path):
    """For each run of javac, whose code it compiled. The cache starts empty."""
    runs, run_tool = [], javac.run_tool

    def noted(command, sandbox, files, *others):
        runs.append("driver" if "Driver.java" in files else "submission")
        return run_tool(command, sandbox, files, *others)

    monkeypatch.setattr(javac, "run_tool", noted)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return runs


def test_the_driver_is_compiled_once_and_again_if_it_is_damaged(java, compiled, sandbox, tmp_path):
    work = write(tmp_path / "work", PART1_ONLY)

    def compiled_by_a_grade():
        compiled.clear()
        assert grade(work, "part1", options=["--sandbox", sandbox])["passed"]
        return compiled

    assert compiled_by_a_grade()[0] == "driver"
    (driver,) = (tmp_path / "cache").rglob("*.zip")
    with ZipFile(driver) as archive:
        assert all(name.startswith("handkata/") for name in archive.namelist())
    driver.with_suffix(".jsa").write_bytes(b"not an archive")
    assert compiled_by_a_grade() == ["submission"]
    driver.write_bytes(driver.read_bytes()[:1000])
    assert compiled_by_a_grade()[0] == "driver"


def test_no_cache_and_no_archive_of_classes_is_needed(java, compiled, tmp_path, monkeypatch):
    def without_archives(self, *words):
        return self.command("javac", *(w.replace("ArchiveClassesAtExit", "No") for w in words))

    monkeypatch.setattr(jdk.Jdk, "javac", without_archives)
    write(tmp_path, {"cache": "a file, so that no folder can be made here"})
    assert grade(write(tmp_path / "work", PART1_ONLY), "part1")["passed"]
    assert compiled == ["driver", "driver", "submission"]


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
    assert (result.exit_code, said in result.stderr, jdk.HOW_TO_GET in result.stderr) == (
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
    assert "Showdown.java" in files["README.md"] and '"tests"' not in files["kata.toml"]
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
    assert "Failures: 0, Errors: 0, Skipped: 0\n[INFO] \n" in (said := examples()), said
    report = grade(tmp_path)
    assert (report["score"], {flag["kind"] for flag in report["flags"]}) == (100, {"copy"})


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
