"""The invalid input: fair to every right solution, and enough for each gap in validation."""

import re
from contextlib import suppress

import pytest

from grader.kata.mistakes import validation
from grader.kata.mistakes.tools import mistake
from grader.kata.stages import CODING, FUNCTIONS, STAGE_OF, STAGES
from grader.model.stage import InvalidInput
from tests.in_process import ORACLE, RULEBOOK, sentences

CHECKS = [check for stage in CODING for check in stage.checks if check.label.startswith("invalid")]
EACH_CHECK = pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.function.name)
TRIMMED = "".join(map(chr, range(33))) + "\x85\xa0\u200b\ufeff"  # by one language or another


def accepts(function, args, wrong=None):
    with suppress(InvalidInput):
        RULEBOOK.solution(function, wrong)(*args)
        return True
    return False


def invalid_cases(check, seed=1):
    return [args for args in RULEBOOK.cases(check, seed) if not accepts(check.function, args)]


def texts_in(value):
    return [value] if isinstance(value, str) else [t for each in value for t in texts_in(each)]


def tidy(function, text):
    """What a solution may do, since the statements leave it open."""
    if "winnings" in function.name:
        lines = (line.strip(TRIMMED).upper() for line in text.splitlines())
        return "\n".join(re.sub(r"\s+[-+]?\d[\d_.,]*$", " 1", line) for line in lines)
    text = text.strip().strip(TRIMMED).casefold()
    return text.capitalize() if function.error else text.upper()


@EACH_CHECK
@pytest.mark.parametrize("seed", [1, 2])
def test_no_invalid_input_is_one_that_the_statements_leave_open(check, seed):
    for args in invalid_cases(check, seed):
        tidied = validation.repaired("part1", lambda text: tidy(check.function, text), args)
        assert not accepts(check.function, tidied), args


@EACH_CHECK
def test_a_simple_adapter_can_read_every_character(check):
    characters = set("".join(texts_in(invalid_cases(check))))
    assert "\0" not in characters
    assert {each for each in characters if each.isspace()} <= set(" \t\r\n")


@EACH_CHECK
def test_the_reason_that_is_shown_is_a_fault_of_the_input(check):
    no_faults = {"an empty line", "only one line", "more than one line"}
    for args in invalid_cases(check):
        assert min(RULEBOOK.traits(check.function, args)) not in no_faults, args


@pytest.mark.parametrize(
    ("name", "argument", "reason"),
    [
        ("hand_type", "ŁAAAA", "a character outside ASCII in a hand"),
        ("hand_type", "X\nAAAAA", "a hand of length 7"),
        ("total_winnings", "234 1", "a hand of length 3"),
        ("total_winnings", "\n23456 5L", "a bid with letters in it"),
        ("total_winnings", "23 456 5", "a line with a third field"),
        ("total_winnings", "23456\n12", "a line without a bid"),
    ],
)
def test_the_reason_says_what_is_wrong(name, argument, reason):
    assert min(RULEBOOK.traits(FUNCTIONS[name], (argument,))) == reason


@EACH_CHECK
def test_each_gap_is_caught_in_each_argument(check):
    function, cases = check.function, invalid_cases(check)
    stage = STAGE_OF[function.name].id
    for sentence, repair in validation.repairs(stage):
        for at in range(len(cases[0])):
            repaired = (
                (*args[:at], validation.repaired(stage, repair, args[at]), *args[at + 1 :])
                for args in cases
            )
            assert any(accepts(function, args) for args in repaired), (sentence, at)


@pytest.mark.parametrize("stage", ["part1", "part2", "ranking"])
def test_each_gap_is_named(stage):
    checks = [check for check in CHECKS if check in STAGES[stage].checks][:1]
    for sentence, changes in validation.gaps(stage):
        wrong = mistake(ORACLE, stage, "", sentence, changes)
        assert sentences(*checks, stage_id=stage, **wrong.functions) == [sentence]
