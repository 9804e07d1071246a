"""The oracle on cases that were worked out from the rules."""

from random import Random

import pytest

from grader.child.calls import play
from grader.kata import oracle
from grader.kata.cases.hands import STRONGEST, WEAKEST
from grader.kata.oracle import camel, holdem
from solutions import test_holdem as model

BOARD = ["2c", "5d", "9h", "Js", "Kc"]


def test_types_and_their_order():
    ladder = [hand for pair in zip(WEAKEST, STRONGEST, strict=True) for hand in pair]
    assert list(map(camel.hand_type, ladder[::2])) == list(camel.TYPES)
    assert camel.rank_hands(Random(0).sample(ladder, 14)) == ladder
    assert [camel.compare("33332", hand) for hand in ("2AAAA", "33332", "33334")] == [1, 0, -1]


def test_an_order_takes_its_three_rules():
    assert camel.order()("2T23A") == (1, bytes([0, 8, 0, 1, 12]))
    assert camel.order(camel.TYPES[::-1], camel.RANKS[::-1], max)("2T23A") == (5, 12)


def test_poker_style():
    pairs = [("2AAAA", "33332"), ("KK723", "32K7K"), ("QQJJ4", "33KK4"), ("A2222", "33332")]
    assert [camel.compare_poker_style(*pair) for pair in pairs] == [1, 0, -1, -1]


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
def test_completions(partial, best, worst, real_best):
    assert camel.best_and_worst(partial) == camel.labelled(best, worst)
    assert camel.best_and_worst_poker_style(partial) == camel.labelled(best, worst)
    assert camel.best_and_worst_real_deck(partial) == camel.labelled(real_best, worst)


def test_extremes_come_with_their_types_and_follow_the_key():
    four = "four of a kind"
    assert camel.extremes(["2AAAA", "33332"], camel.POKER_STYLE) == (
        ("2AAAA", four),
        ("33332", four),
    )
    assert camel.labelled("22345", "23456") == (("22345", "one pair"), ("23456", "high card"))


def test_outcomes():
    matchups = [
        ("3456?", "2AKQJ"),
        ("2345?", "33456"),
        ("23456", "23456"),
        ("2345?", "23456"),
        ("2345?", "23455"),
    ]
    assert [camel.outcome(*m) for m in matchups] == ["win", "lose", "tie", "undecided", "undecided"]
    assert camel.verdict(["2AAAA"], "33332", camel.POKER_STYLE) == "win"
    assert camel.verdict(["33332", "2AAAA", "44445"], "55556", camel.POKER_STYLE) == "undecided"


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
def test_winnings(text, plain, jokers):
    assert (camel.total_winnings(text), camel.total_winnings_with_jokers(text)) == (plain, jokers)


@pytest.mark.parametrize(
    ("function", "bad"),
    [
        *((camel.hand_type, hand) for hand in ("2345", "234567", "2345X", "2345?", "23456\n")),
        *((camel.best_and_worst, hand) for hand in ("234?", "23X??")),
        *((camel.total_winnings, line) for line in ("23456", "23456 1x", "23456 1 2")),
        (camel.best_and_worst_real_deck, "77777"),
    ],
)
def test_bad_input_is_refused(function, bad):
    with pytest.raises(ValueError, match=bad[:2]):
        function(bad)


@pytest.mark.parametrize(
    ("text", "hand"), [*model.CATEGORIES, ("Ts Js Qs Ks As 4h 8c", model.Hand.ROYAL_FLUSH)]
)
def test_categories(text, hand):
    cards = text.split()
    steps = [["add", 0, cards[:2]], ["try", 0, []], ["add", 0, cards[2:]], ["show", 0, []]]
    assert play(oracle.solution(), steps) == ["GameException", hand.name]


@pytest.mark.parametrize("duel", model.DUELS.values(), ids=model.DUELS)
def test_duels(duel):
    board, winner, loser = map(str.split, duel)
    assert holdem.winners(board, [loser, winner]) == [1]


def test_best_five_splits_and_other_keys():
    seven = ["Ah", *BOARD, "3h"]
    assert holdem.best_five(seven) == ["5d", "9h", "Js", "Kc", "Ah"]
    assert holdem.winners(BOARD, [["Ad", "3h"], ["4d", "6d"], ["As", "3c"]]) == [0, 2]
    assert holdem.category(seven, key=lambda five: (int("2c" in five),)) == "PAIR"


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
    with pytest.raises(holdem.GameException, match="2c"):
        holdem.winners(board, players)


def test_an_eighth_card_is_refused_even_if_it_repeats_one():
    with pytest.raises(holdem.GameException):
        holdem.best_five([*BOARD, "Ad", "Ah", "Ah"])


def test_the_solution_has_every_name_and_takes_replacements():
    solution = oracle.solution(outcome=len)
    assert solution.outcome is len
    for name in [
        "hand_type",
        "compare",
        "best_and_worst",
        "outcome",
        "compare_poker_style",
        "rank_hands",
        "best_and_worst_poker_style",
        "best_and_worst_real_deck",
        "total_winnings",
        "total_winnings_with_jokers",
        "best_five",
        "winners",
    ]:
        assert getattr(oracle.solution(), name) is getattr(camel, name, getattr(holdem, name, None))
