"""Flags on Java's example tests and model answers."""

import pytest

from grader.kata.stages import PART1, PART2
from grader.languages.java import kit
from grader.languages.java.language import LANGUAGE
from grader.model.report import Flag
from grader.model.submission import Submission
from tests.helpers import model_files

pytestmark = pytest.mark.mutation(of="grader")

KIT = LANGUAGE.kit([PART1, PART2])
NAME = f"{kit.TEST}/Part1ExampleTest.java"
TESTS = KIT[NAME]
TIE = 'assertEquals(0, Part1.compare("9Q395", "9Q395"));'
TIE_TEST = "@Test\n    void identicalHandsTie"


def flags_of(changes):
    files = {name: text.encode() for name, text in (KIT | changes).items() if text}
    return LANGUAGE.flags(Submission("work", files, "java", (".java",)))


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (TESTS, []),
        (TESTS.replace("\n", " // fine\r\n").replace("    ", "\t"), []),
        (TESTS.replace("package kata;", "package mine;").replace("void", "public void"), []),
        (TESTS.replace(TIE, TIE + TIE.replace("9", "8")), []),
        (TESTS.replace(TIE_TEST, "@Test @Disabled void mine() { return; }" + TIE_TEST), []),
        (TESTS.replace(TIE, TIE.replace("0", "1")), ["test_changed"]),
        (TESTS.replace(TIE, "// " + TIE), ["test_changed"]),
        (TESTS.replace(TIE, "if (true) return;" + TIE), ["test_changed"]),
        (TESTS.replace(TIE_TEST, "@Disabled " + TIE_TEST), ["test_changed"]),
        (TESTS.replace(TIE_TEST, "void identicalHandsTie"), ["test_changed"]),
        (TESTS.replace("class Part1", "@Disabled class Part1"), ["test_changed"]),
        (None, ["test_removed"]),
    ],
    ids=range(12),
)
def test_flags_on_the_examples(text, kinds):
    assert [flag.kind for flag in flags_of({NAME: text})] == kinds


def test_what_the_flags_say():
    model = model_files("java")
    changes = {
        NAME: TESTS.replace("assertEquals(1", "assertEquals(2"),
        f"{kit.TEST}/Part2ExampleTest.java": None,
        "Mine.java": model["Part1.java"].replace("package kata;", "// mine").replace("    ", " "),
        "Renamed.java": model["Part2.java"].replace("joining", "some"),
        "Short.java": model["Ranking.java"],
    }
    lost = "theStrongerTypeWins, theFirstDifferenceDecides"
    assert flags_of(changes) == [
        Flag("test_changed", f"provided tests were changed, switched off or removed: {lost}", NAME),
        Flag("test_removed", "this file of provided tests is missing", "Part2ExampleTest.java"),
        Flag("copy", "is an exact copy of the model answer Part1.java", "Mine.java"),
    ]
