"""A finding says only what further calls could not refute."""

from dataclasses import replace
from itertools import combinations

import pytest

from grader.judge.causes import find_causes
from grader.judge.checks import Failure
from grader.judge.claims import Claim
from grader.judge.conditions import Condition
from grader.judge.evidence import Passed, Piece, wrong_pieces
from grader.judge.examples import nearest
from grader.judge.mistakes import MistakeCaller
from grader.judge.verdict import not_started
from grader.kata import functions as f
from grader.kata.cases.sevens import SHOW, TRY_TO_SHOW, add, simple_game
from grader.kata.clues import faults
from grader.kata.oracle.camel import plays, total
from grader.model.answers import IF_INVALID, Raised
from grader.model.stage import Check, InvalidInput, Mistake
from tests.in_process import (
    DIAGNOSER,
    ORACLE,
    RULEBOOK,
    check,
    diagnosed,
    questions,
    results,
    sentences,
    stage,
)

pytestmark = pytest.mark.mutation(of="grader")

HANDS = ["".join(cards) for cards in combinations("3456789TJQ", 5)]
WITH_TWO = [f"{hand[:4]}2" for hand in HANDS[::8]]
SEVEN = ["2c", "2d", "5h", "7s", "9c", "Jd", "Kh"]


def wrong_if(is_wrong):
    return lambda hand: "one pair" if is_wrong(hand) else ORACLE.hand_type(hand)


def test_a_condition_that_holds_is_said():
    cases = check(f.HAND_TYPE, *HANDS, *WITH_TWO)
    (said,) = sentences(cases, hand_type=wrong_if(lambda hand: "2" in hand))
    assert "only with the rank 2" in said


def test_a_condition_is_refuted_by_another_failing_input_than_the_example():
    def is_wrong(hand):  # no input near the example, 34562, shows the second reason
        return "2" in hand or (hand[0] in "456" and hand[4] == "A")

    (said,) = sentences(check(f.HAND_TYPE, *HANDS, *WITH_TWO), hand_type=wrong_if(is_wrong))
    assert "only with the rank 2, and" not in said


def test_a_condition_is_refuted_by_a_case_of_another_seed():
    seeds = iter([[*HANDS, *WITH_TWO]])
    cases = Check("some", f.HAND_TYPE, lambda _: zip(next(seeds, ["AKAKA"])))
    (said,) = sentences(cases, hand_type=wrong_if(lambda hand: "2" in hand or hand == "AKAKA"))
    assert said == "hand_type gives a wrong type"


def test_nothing_is_claimed_that_could_not_be_tested():
    found = results(check(f.HAND_TYPE, *HANDS, *WITH_TWO), hand_type=wrong_if(lambda h: "2" in h))
    (cause,), _ = find_causes(RULEBOOK, "none", found, questions(work=0))
    assert (cause.claim.condition, cause.claim.always) == (None, False)


def test_work_is_kept_for_the_claims():
    asker = questions(work=4)
    assert asker.ask(f.HAND_TYPE, zip(HANDS)).cases == 4
    for cases in (2, 0):
        asker.top_up()
        assert asker.ask(f.HAND_TYPE, zip(HANDS)).cases == cases


def test_no_call_passes_is_refuted_by_one_that_does():
    seeds = iter([HANDS[:9]])
    cases = Check("some", f.HAND_TYPE, lambda _: zip(next(seeds, ["AKAKA"])))
    (said,) = sentences(cases, hand_type=lambda hand: "full house" if hand == "AKAKA" else "x")
    assert "No call" not in said


def test_a_claim_is_refuted_only_by_calls_that_it_speaks_of():
    wrong = wrong_if(lambda hand: hand[0] in "23")
    own, other, invalid, right = (
        results(check(f.HAND_TYPE, hand), hand_type=wrong)
        for hand in ("23456", "34567", "3", "45678")
    )
    claim = Claim(RULEBOOK, wrong_pieces(own), condition=Condition(("the rank 2", "the rank 3")))
    assert claim.refuted_by(own + other + invalid + right) == [("34567",)]
    either = replace(claim, condition=claim.condition._replace(one_is_enough=True))
    assert either.refuted_by(own + other) == []
    assert replace(claim, always=True).refuted_by(other + right) == [("45678",)]


def test_a_mistake_is_not_named_if_the_code_is_right_where_it_is_wrong(monkeypatch):
    known = Mistake("twos", "part1", "twos", {"hand_type": wrong_if(lambda hand: "2" in hand)})
    monkeypatch.setitem(RULEBOOK.known, "twos", [known])
    cases = check(f.HAND_TYPE, "34567", "34562", "79TJ2")
    assert sentences(cases, stage_id="twos", **known.functions) == ["twos"]
    rival = wrong_if(lambda hand: "2" in hand and not (hand[0] in "689" and hand[4] == "2"))
    assert "twos" not in sentences(cases, stage_id="twos", hand_type=rival)


def test_two_findings_do_not_have_the_same_words():
    def compare(first, second):
        return 0 if first < second else ORACLE.compare(first, second)

    pairs = [("23456", "23457"), ("22345", "23456"), ("23457", "23456"), ("23456", "22345")]
    assert sentences(check(f.COMPARE, *pairs), compare=compare) == [
        "compare calls a tie where one hand wins"
    ]


def test_a_sort_that_moves_nothing_is_not_said_to_sort_by_type():
    lists = check(f.RANK_HANDS, ["22225", "22224"], ["22222", "22233"])
    assert "by type" not in diagnosed(lists, stage_id="ranking", rank_hands=list).diagnosis


def test_opposite_symptoms_give_way_to_what_they_share():
    texts = check(f.TOTAL_WINNINGS, "23456 1\n", "23456 9\n")
    assert sentences(texts, total_winnings=lambda text: 5) == [
        "total_winnings gives a wrong total. No call with valid input passes"
    ]


@pytest.mark.parametrize(
    ("text", "given", "rule"),
    [
        ("23456 4294967296\n", 0, faults.BIDS),
        ("23456 010\n", 8, faults.BIDS),
        ("23456 10000\n", 0, faults.NUMBERS),
        ("23456\t1\n", 0, faults.LAYOUT),
        ("22345 1\n23456 10\n", 21, faults.STRONGER_TYPE),
        ("22345 1\n23456 10\n", 11, faults.NUMBERS),
        ("23456 1\n23456 10\n", 12, faults.SAME_HANDS),
        ("23456 1\n23456 10\n", 10, faults.NUMBERS),
        ("23456\t1\n" * 6, 0, faults.NUMBERS),
    ],
)
def test_a_total_names_a_rule_only_if_it_shows_it(text, given, rule):
    fault = RULEBOOK.fault(f.TOTAL_WINNINGS, (text,), 0, ORACLE.total_winnings(text), given)
    assert fault.rule == rule
    assert ("Yours" in fault.why) == (rule == faults.STRONGER_TYPE)


def test_lost_lines_are_not_explained_by_identical_hands():
    text = "".join(f"{hand} {bid}\n" for bid, hand in enumerate(HANDS[:20] * 2, 1))
    (example,) = diagnosed(
        check(f.TOTAL_WINNINGS, text),
        total_winnings=lambda text: total(plays(text), ORACLE.key) - (text.count("\n") > 12),
    ).examples
    assert example.rule == faults.NUMBERS


def test_a_wrong_order_with_jokers_shows_what_the_jokers_make():
    args = ("22234 1\nAAKQJ 10\n",)
    why = RULEBOOK.fault(f.TOTAL_WINNINGS_WITH_JOKERS, args, 0, 21, 12).why
    assert why.startswith("AAKQJ is three of a kind: its groups are AA K Q J, and the jokers")


def test_a_changed_list_is_told_with_what_changed():
    fault = RULEBOOK.fault(f.RANK_HANDS, (["22222"],), 0, ["22222"], ["", "22222"])
    assert fault.why == "It got 1 hand, and returned 2. '' is extra."


@pytest.mark.parametrize(("hand", "advice"), [("23456", "A crash"), ("2", "A crash" + IF_INVALID)])
def test_only_invalid_input_is_advised_to_give_an_error(hand, advice):
    (result,) = results(check(f.HAND_TYPE, hand), hand_type=lambda _: "x")
    panic = Raised("other", "a panic", advice="A crash" + IF_INVALID)
    result.failures = [result.failures[0]._replace(answer=panic)]
    report = DIAGNOSER.wrong_answers(not_started(stage()), [result], questions(work=0))
    assert report.diagnosis.endswith(advice)


class Careless:
    """Crashes with too few cards, and takes a card twice."""

    create = classmethod(lambda cls: cls())
    cards = ()

    def add(self, cards):
        self.cards += tuple(cards)

    def show_hand(self):
        if len(self.cards) > 7:
            raise InvalidInput
        return self.cards[6] and "PAIR"


def test_a_hand_that_is_shown_too_early_is_invalid_input_and_hides_no_other(monkeypatch):
    early = [([add(SEVEN[:at]), TRY_TO_SHOW, add(SEVEN[at:]), SHOW],) for at in (2, 5)]
    twice = simple_game([*SEVEN[:6], "2c"])
    games = check(f.GAME, *early), check(f.GAME, simple_game(SEVEN[:3]), twice)
    mistake = Mistake("", "holdem", "", {"Game": Careless})
    monkeypatch.setattr("tests.in_process.caller_of", lambda: MistakeCaller(RULEBOOK, mistake))
    crash, accepted = sentences(*games)
    assert crash.startswith("Game raises IndexError instead of GameException")
    assert accepted.startswith("Game does not raise GameException on invalid input")


def test_a_game_that_is_only_rejected_is_no_call_that_works():
    failure = Failure(check(f.GAME), simple_game(SEVEN), ["PAIR"], ["FLUSH"], "")
    rejected = Passed(f.GAME, ([add(SEVEN[:5]), TRY_TO_SHOW],), [f.GAME.error])
    assert nearest(RULEBOOK, Piece(failure, 0, ["PAIR"], ["FLUSH"]), [rejected]) is None


def test_failures_on_valid_input_leave_room_for_invalid_input():
    def hand_type(hand):
        if len(hand) == 5:
            raise (KeyError, IndexError, TypeError, OSError, EOFError)[len(set(hand)) - 1]
        return "x"

    cases = check(f.HAND_TYPE, "22222", "22223", "22234", "22345", "23456", "2")
    said = sentences(cases, hand_type=hand_type)
    assert ["on valid input" in each for each in said] == [True, True, True, False]
