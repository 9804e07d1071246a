"""The self-test fails if a finding does not hold on fresh calls."""

import pytest

from grader.grading import selftest
from grader.judge.conditions import Condition
from grader.judge.descriptions import Cause
from grader.kata.rules import STANDARD
from tests.in_process import RULEBOOK

TIE = "part1/identical-crash"


@pytest.fixture(autouse=True)
def all_unknown(monkeypatch):
    monkeypatch.setattr(selftest, "UNKNOWN_SHARE", 1)


def test_what_is_said_of_an_unknown_mistake_holds():
    assert selftest.prove(TIE, 1, STANDARD).passed


def test_a_false_condition_fails_the_proof(monkeypatch):
    monkeypatch.setattr("grader.judge.conditions.condition", lambda *_: Condition(("the rank 2",)))
    monkeypatch.setattr("grader.judge.claims.Claim.challenge", untested)
    proof = selftest.prove(TIE, 1, STANDARD)
    assert (proof.passed, proof.named_as) == (False, [TIE])
    assert proof.untrue[0].startswith("only with the rank 2, but see")


def untested(claim, questions):
    return questions.ask(claim.pieces[0].function, [("23456", "23457")])


def test_a_mistake_that_is_wrongly_named_is_refuted():
    tie, other = (selftest.known_as(RULEBOOK, id) for id in (TIE, "part1/sign-reversed"))
    fresh = selftest.fresh_results(RULEBOOK, tie, selftest.results_of(RULEBOOK, tie, 1), 2)
    (untrue,) = selftest.refuted(RULEBOOK, tie, [Cause([], None, other)], fresh)
    assert untrue.startswith(other.sentence)
