"""Causes that are named by what the answers show, for bugs as other languages invite them."""

import re
from contextlib import nullcontext
from itertools import combinations

import pytest

from grader.judge.causes import find_causes
from grader.judge.checks import run_checks
from grader.judge.mistakes import MistakeCaller
from grader.judge.questions import Questions
from grader.kata.oracle import holdem
from grader.kata.oracle.camel import plays, total
from grader.kata.rulebook import Rulebook
from grader.kata.rules import STANDARD, Rules
from grader.kata.stages import FUNCTIONS, STAGE_OF
from grader.model.stage import InvalidInput, Mistake
from tests.in_process import ORACLE, RULEBOOK, raising

TYPES, RANKS = STANDARD.types, STANDARD.ranks


def named(name, code, rulebook=RULEBOOK, cases=25):
    """A sentence for each cause on a few cases of each check. None if it has no name."""
    stage = STAGE_OF[name]
    caller = MistakeCaller(rulebook, Mistake("", stage.id, "", {name: code}))

    def fewer(check):
        every = rulebook.cases(check, 1)
        return check._replace(cases=lambda _: every[:: len(every) // cases + 1] + every[-1:])

    own = [c for c in stage.checks if c.kind == "graded" and c.function is FUNCTIONS[name]]
    checks = [fewer(check) for check in own if "20,000" not in check.label]
    results, _ = run_checks(rulebook, checks, caller, 1, keep=False)
    questions = Questions(rulebook, lambda: nullcontext(caller), 10**6)
    causes, _ = find_causes(rulebook, stage.id, results, questions)
    return [cause.mistake and cause.mistake.sentence for cause in causes]


def validated(name, wrong):
    def function(*args):
        RULEBOOK.code(name)(*args)
        return wrong(*args)

    return function


def game(show):
    class Game(holdem.Game):
        def show_hand(self):
            super().show_hand()
            return show(self.cards)

    return Game


def category(cards, key=holdem.strength):
    return holdem.CATEGORIES[max(map(key, combinations(cards, 5)))[0]]


def first_ids(text):
    kept = set(sorted(dict(plays(text)), key=ORACLE.key)[:128])
    return total([play for play in plays(text) if play[0] in kept], ORACLE.key)


def joining_in_map_order(text):
    def key(hand):
        rank = min(hand.replace("J", "") or "A", key=lambda card: ord(card) % 16)
        return ORACLE.key(hand.replace("J", rank))[0], ORACLE.jack_low_key(hand)[1]

    return total(plays(text), key)


def empty_lines_count(text):
    empty = [("", 0) for line in text.split("\n") if not line.strip()]
    return total([*empty, *plays(text)], lambda hand: ORACLE.key(hand) if hand else (-1,))


def digits_first(hand):
    return int(hand) if hand.isdigit() else 10**9, ORACLE.key(hand)


def singles_as_text(cards):
    index, values = holdem.best_strength(cards)
    if holdem.CATEGORIES[index] in ("HIGHCARD", "FLUSH"):
        return index, tuple(sorted(values, key=lambda value: str(value + 2), reverse=True))
    return index, values


def never_cleared(board, players):
    hands = [holdem.best_strength(board + hole) for hole in players]
    return [at for at, hand in enumerate(hands) if hand >= max(hands[: at + 1])]


def any_higher_card(a, b):
    higher = any(RANKS.index(x) > RANKS.index(y) for x, y in zip(a, b, strict=True))
    return 1 if higher and ORACLE.hand_type(a) == ORACLE.hand_type(b) else ORACLE.compare(a, b)


BUGS = {
    "always 0 instead of -1": ("compare", lambda a, b: int(ORACLE.compare(a, b) > 0)),
    "of one type, the first always wins": (
        "compare",
        lambda a, b: 1 if ORACLE.hand_type(a) == ORACLE.hand_type(b) else ORACLE.compare(a, b),
    ),
    "higher card in any place": ("compare", any_higher_card),
    "always 'win', whatever the cards are": ("outcome", lambda *_: "win"),
    "best completion is also given as the worst": (
        "best_and_worst",
        lambda hand: ORACLE.best_and_worst(hand)[:1] * 2,
    ),
    "still have their `?`": (
        "best_and_worst_real_deck",
        lambda hand: [(hand, name) for _, name in ORACLE.best_and_worst_real_deck(hand)],
    ),
    "in the order in which they were given": ("rank_hands", list),
    "as many empty items": ("rank_hands", lambda all: [""] * len(all) + ORACLE.rank_hands(all)),
    "last given hand is left out": ("rank_hands", lambda hands: ORACLE.rank_hands(hands[:-1])),
    "numbered as they are given": ("total_winnings", lambda text: total(plays(text), len)),
    "first line is left out": ("total_winnings", lambda text: total(plays(text)[1:], ORACLE.key)),
    "have only digits": ("total_winnings", lambda text: total(plays(text), digits_first)),
    "only the 128 weakest different hands": ("total_winnings", first_ids),
    "stops at the largest": ("total_winnings", lambda t: min(ORACLE.total_winnings(t), 2**31 - 1)),
    "has a line end after the last line, or a blank line": ("total_winnings", empty_lines_count),
    "once the text has \\r\\n line ends": (
        "total_winnings",
        lambda text: ORACLE.total_winnings(re.sub(r"[0-9]+\r", "0", text)),
    ),
    "KKK3J counts as full house, though 333KJ": (
        "total_winnings_with_jokers",
        joining_in_map_order,
    ),
    "as if they held the same cards": ("winners", lambda _, holes: list(range(len(holes)))),
    "the first player always wins": ("winners", lambda *_: [0]),
    "stays a winner": ("winners", never_cleared),
    "flushes and high cards are read in the wrong order": (
        "winners",
        lambda *deal: holdem.winners(*deal, singles_as_text),
    ),
    "only the first five cards are used": ("best_five", lambda cards: cards[:5]),
}


@pytest.mark.parametrize("said", BUGS)
def test_a_bug_gets_one_sentence(said):
    name, wrong = BUGS[said]
    (sentence,) = named(name, validated(name, wrong))
    assert said in sentence


def test_a_card_that_a_game_leaves_out_is_named():
    assert named("Game", game(lambda cards: category(cards[:6]))) == ["the last card is left out"]


def test_a_game_that_keeps_no_cards_is_named():
    (sentence,) = named("Game", type("Game", (holdem.Game,), {"add": lambda *_: None}))
    assert sentence.endswith("as if the game kept none of them")


@pytest.mark.parametrize(
    "code",
    [
        game(raising(KeyError())),
        type("Game", (holdem.Game,), {"add": raising(KeyError())}),
        type("Game", (holdem.Game,), {"add": raising(InvalidInput())}),
    ],
)
def test_a_game_that_fails_in_another_way_is_not_said_to_keep_no_cards(code):
    assert set(named("Game", code)) == {None}


def test_a_wrong_order_is_not_blamed_on_the_layout():
    def wrong(text):
        return total(plays(text), lambda hand: (ORACLE.key(hand)[0] * 3 % 7, hand[2:]))

    assert not any("the text has" in (each or "") for each in named("total_winnings", wrong))


def test_holdem_with_the_houses_order_of_ranks_is_named():
    ranks = "23456789TQJKA"[::-1]

    def house(five):
        return holdem.strength([RANKS[ranks.index(card[0])] + card[1] for card in five])

    rulebook = Rulebook(Rules(ranks=ranks))
    said = ["the house rules are used, but they stop before Hold'em"]
    assert named("Game", game(lambda cards: category(cards, house)), rulebook) == said


def test_a_showdown_with_the_houses_order_of_types_is_named():
    def house(five):
        index, values = holdem.strength(five)
        return {1: 3, 3: 1, 6: 7, 7: 6}.get(index, index), values

    def rate(cards):
        return holdem.best_strength(cards, house)

    types = tuple(TYPES[at] for at in (0, 3, 2, 1, 5, 4, 6))
    (sentence,) = named(
        "winners", lambda *deal: holdem.winners(*deal, rate), Rulebook(Rules(types)), 200
    )
    assert "house rules" in sentence


def test_a_ranking_that_checks_no_hand_gets_one_sentence():
    def unchecked(hands):
        valid = [hand for hand in hands if re.fullmatch(f"[{RANKS}]{{5}}", hand)]
        return ORACLE.rank_hands(valid)

    assert named("rank_hands", unchecked) == ["an invalid hand is not rejected"]
