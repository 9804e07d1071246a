"""The oracle on cases that were worked out from the rules."""

from random import Random

import pytest

from grader.kata.cases.dealer import Dealer
from grader.kata.cases.sevens import SHOW, TRY_TO_SHOW, add
from grader.kata.functions import GAME, RANK_HANDS
from grader.kata.oracle import holdem, orders
from grader.kata.oracle.camel import Oracle, certain_result
from grader.kata.rulebook import Rulebook
from grader.kata.rules import STANDARD, Rules
from grader.kata.spec import read_spec
from grader.kata.stages import PART1, TYPE_GRID
from grader.model.answers import CHANGED_LIST, SAME_LIST
from grader.model.stage import InvalidInput
from tests.in_process import RULEBOOK
from tests.submissions.correct.python import test_holdem as model

pytestmark = pytest.mark.mutation(of="grader")

with_types = RULEBOOK.oracle.completions.with_types
BOARD = ["2c", "5d", "9h", "Js", "Kc"]


@pytest.fixture
def oracle():
    return Oracle(STANDARD)


def test_types_and_their_order(oracle):
    dealer = Dealer("", oracle)
    assert (dealer.weakest[2], dealer.strongest[2]) == ("22334", "AAKKQ")
    ladder = [hand for pair in zip(dealer.weakest, dealer.strongest, strict=True) for hand in pair]
    assert list(map(oracle.hand_type, ladder[::2])) == list(STANDARD.types)
    assert oracle.rank_hands(Random(0).sample(ladder, 14)) == ladder
    assert [oracle.compare("33332", hand) for hand in ("2AAAA", "33332", "33334")] == [1, 0, -1]


def test_an_order_takes_its_three_rules():
    turned = Rules(STANDARD.types[::-1], STANDARD.ranks[::-1])
    assert orders.order(STANDARD, orders.group_type)("2T23A") == (1, bytes([0, 8, 0, 1, 12]))
    assert orders.order(turned, orders.group_type, max)("2T23A") == (5, 12)


def test_ties_from_the_right_leave_poker_style_alone():
    oracle = Oracle(Rules(from_right=True))
    assert oracle.key("2T23A") == (1, bytes([12, 1, 0, 8, 0]))
    assert oracle.best_and_worst("KK7??")[1] == ("KK732", "one pair")
    assert oracle.compare_poker_style("KK723", "32K7K") == 0
    assert oracle.total_winnings_with_jokers("AAAAJ 10\nJAAAA 1") == 12


def test_straights_follow_the_order_of_the_ranks_and_do_not_wrap():
    oracle = Oracle(read_spec("straights,ranks=A23456789TJQK"))
    types = [oracle.hand_type(hand) for hand in ("3A542", "TJQKA", "KA234", "23455")]
    assert types == ["straight", "high card", "high card", "one pair"]
    assert oracle.best_and_worst("2345?") == (("23456", "straight"), ("23457", "high card"))
    assert oracle.best_and_worst_real_deck("2345?")[0] == ("23456", "straight")
    assert oracle.best_and_worst_poker_style("2345?")[0] == ("23456", "straight")
    assert [oracle.joker_type(hand) for hand in ("9TJQK", "23J56")] == ["straight"] * 2
    with pytest.raises(InvalidInput):
        oracle.hand_type("234566")


def test_the_grid_of_types_has_the_types_of_the_rules():
    rulebook = Rulebook(read_spec("straights"))
    grids = [check.grid for check in rulebook.checks(PART1) if check.grid]
    assert rulebook.grid in grids and TYPE_GRID not in grids
    assert len(rulebook.checks(PART1, exhaustive=True)) > len(rulebook.checks(PART1))


def test_poker_style(oracle):
    pairs = [("2AAAA", "33332"), ("KK723", "32K7K"), ("QQJJ4", "33KK4"), ("A2222", "33332")]
    assert [oracle.compare_poker_style(*pair) for pair in pairs] == [1, 0, -1, -1]


@pytest.mark.parametrize(
    ("partial", "best", "worst", "real_best"),
    [
        ("2345?", "23455", "23456", "23455"),
        ("KK7??", "KK7KK", "KK723", "KK7KK"),
        ("23???", "23333", "23456", "23333"),
        ("?????", "AAAAA", "23456", "AAAAK"),
        ("AAAA?", "AAAAA", "AAAA2", "AAAAK"),
        ("2????", "22222", "23456", "2AAAA"),
        ("?K?K7", "KKKK7", "2K3K7", "KKKK7"),
    ],
)
def test_completions(partial, best, worst, real_best, oracle):
    assert oracle.best_and_worst(partial) == with_types(best, worst)
    assert oracle.best_and_worst_poker_style(partial) == with_types(best, worst)
    assert oracle.best_and_worst_real_deck(partial) == with_types(real_best, worst)


def test_completions_follow_the_order_and_come_with_their_types(oracle):
    assert with_types("22345", "23456") == (("22345", "one pair"), ("23456", "high card"))
    assert oracle.best_and_worst_poker_style("3322?")[0] == ("33223", "full house")
    assert oracle.best_and_worst("J4J74") == with_types("J4J74", "J4J74")
    backwards = Oracle(Rules(STANDARD.types[::-1], STANDARD.ranks[::-1]))
    assert backwards.completions.ends("23???") == ("23456", "23333")
    assert (oracle.in_groups("3K2K3"), oracle.without_jokers("KJ2J3")) == ("KK332", "KK2K3")


def test_outcomes(oracle):
    matchups = [
        ("3456?", "2AKQJ"),
        ("2345?", "33456"),
        ("23456", "23456"),
        ("2345?", "23456"),
        ("2345?", "23455"),
    ]
    assert [oracle.outcome(*m) for m in matchups] == [
        "win",
        "lose",
        "tie",
        "undecided",
        "undecided",
    ]
    assert certain_result(["2AAAA"], "33332", oracle.poker_key) == "win"
    assert certain_result(["33332", "2AAAA", "44445"], "55556", oracle.poker_key) == "undecided"


@pytest.mark.parametrize(
    ("text", "plain", "jokers"),
    [
        ("32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483", 6440, 5905),
        ("\n23456\t10\r\n \n23456  1\n", 12, 12),
        ("JJJJJ 10\n22222 100\nAAAAK 1", 231, 321),
        ("JJ234 10\nAAKKQ 1", 12, 21),
        ("", 0, 0),
    ],
)
def test_winnings(text, plain, jokers, oracle):
    assert (oracle.total_winnings(text), oracle.total_winnings_with_jokers(text)) == (plain, jokers)


@pytest.mark.parametrize(
    ("function", "bad"),
    [
        *(("hand_type", hand) for hand in ("2345", "234567", "2345X", "2345?", "23456\n")),
        *(("best_and_worst", hand) for hand in ("234?", "23X??")),
        *(("total_winnings", line) for line in ("23456", "23456 1x", "23456 1 2")),
        ("best_and_worst_real_deck", "77777"),
        ("joker_type", "2345?"),
    ],
)
def test_bad_input_is_refused(function, bad, oracle):
    with pytest.raises(InvalidInput, match=bad[:2]):
        getattr(oracle, function)(bad)


@pytest.mark.parametrize(
    ("text", "hand"), [*model.CATEGORIES, ("Ts Js Qs Ks As 4h 8c", model.Hand.ROYAL_FLUSH)]
)
def test_categories(text, hand):
    cards = text.split()
    steps = [add(cards[:2]), TRY_TO_SHOW, add(cards[2:]), SHOW]
    assert RULEBOOK.solution(GAME)(steps) == ["GameException", hand.name]


@pytest.mark.parametrize("matchup", model.MATCHUPS.values(), ids=model.MATCHUPS)
def test_matchups(matchup):
    board, winner, loser = map(str.split, matchup)
    assert holdem.winners(board, [loser, winner]) == [1]


def test_best_five_splits_and_other_keys():
    seven = ["Ah", *BOARD, "3h"]
    assert holdem.best_five(seven) == ["5d", "9h", "Js", "Kc", "Ah"]
    assert holdem.winners(BOARD, [["Ad", "3h"], ["4d", "6d"], ["As", "3c"]]) == [0, 2]
    assert holdem.best_strength(seven, key=lambda five: "2c" in five) is True
    assert [holdem.in_words(name) for name in ("HIGHCARD", "TWO_PAIRS")] == [
        "high card",
        "two pairs",
    ]


@pytest.mark.parametrize(
    ("board", "players"),
    [
        (BOARD, []),
        (BOARD[:4], [["Ad", "Ah"]]),
        (BOARD, [["Ad"], ["Ah", "As", "Ac"]]),
        (BOARD, [["Ad", "3h"], ["Ad", "4h"]]),
        (BOARD, [["Ad", "Xx"]]),
    ],
)
def test_bad_deals_are_refused(board, players):
    with pytest.raises(InvalidInput, match="2c"):
        holdem.winners(board, players)


def test_an_eighth_card_is_refused_even_if_it_repeats_one():
    with pytest.raises(InvalidInput):
        holdem.best_five([*BOARD, "Ad", "Ah", "Ah"])


def test_a_list_that_is_changed_or_returned_breaks_a_rule():
    in_place = RULEBOOK.solution(RANK_HANDS, RULEBOOK.catalogue["ranking/in-place"])
    assert [in_place(["22345", "23456"]), in_place(["23456"])] == [CHANGED_LIST, SAME_LIST]
