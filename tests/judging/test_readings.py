"""The readings of reuse and cost."""

import pytest

from grader.kata.functions import BEST_AND_WORST
from grader.languages.python import readings
from grader.model.report import Reading

from .tools import ORACLE, check, results

PRUNED = "grows far less than 13 times per unknown card: skips completions"
BRUTE = "grows 13 times per unknown card: tries every completion"


@pytest.mark.parametrize(
    ("steps", "complete", "table", "verdict", "text"),
    [
        ([10, 100, 1000], False, True, "brute_force", BRUTE),
        ([500, 600, 7000, 90000], False, False, "brute_force", BRUTE),
        ([10, 130], False, False, "unknown", "could not tell: too many steps with 3 `?`"),
        (
            [9] * 5,
            True,
            True,
            "unknown",
            "could not tell: a table that is built in advance hides the work",
        ),
        ([10, 12, 20, 16, 5], True, False, "constant", "does not grow with the unknown cards"),
        (
            [13, 91, 455, 1820, 61880],
            True,
            False,
            "pruned",
            PRUNED,
        ),
        (
            [10, 25, 25, 25, 25],
            True,
            False,
            "pruned",
            PRUNED,
        ),
    ],
)
def test_cost(steps, complete, table, verdict, text):
    assert readings.cost_reading(steps, complete, table) == Reading(verdict, text, tuple(steps))


@pytest.mark.parametrize(
    ("found", "changed", "table", "verdict", "text"),
    [
        (True, True, True, "reused", "uses the order of part1"),
        (
            True,
            False,
            False,
            "copied",
            "does not use the order of part1",
        ),
        (
            True,
            False,
            True,
            "unknown",
            "could not tell: a table that is built in advance hides what the answers depend on",
        ),
        (
            False,
            False,
            False,
            "unknown",
            "could not tell: no function that makes the order of part1 was recognised",
        ),
    ],
)
def test_reuse(found, changed, table, verdict, text):
    assert readings.reuse_reading("order", found, changed, table) == Reading(verdict, text)


def test_only_cheap_legal_and_right_calls_are_repeated():
    def wrong(partial):
        return None if partial == "2345?" else ORACLE.best_and_worst(partial)

    (result,) = results(
        check(BEST_AND_WORST, "KK7??", "2345?", "23???", "234?", "AAAA?"), best_and_worst=wrong
    )
    assert readings.samples(result) == [("KK7??",), ("AAAA?",)]
    (many,) = results(check(BEST_AND_WORST, *["23456"] * 90))
    assert len(readings.samples(many)) == 30
