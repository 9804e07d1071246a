"""Phrases about a call's arguments. Each completes "every failing call has ..."."""

from collections import Counter
from itertools import chain, combinations
from typing import Any

from ..model.signature import Step
from .oracle import holdem
from .oracle.camel import Oracle
from .oracle.holdem import in_words
from .oracle.orders import hand_type

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
INVALID = {"invalid input"}


def true_ones(facts: dict[str, bool]) -> set[str]:
    return {fact for fact, is_true in facts.items() if is_true}


def problems(oracle: Oracle, *hands: str) -> set[str]:
    """What is wrong with the hands, if anything."""
    found = set()
    for hand in hands:
        if len(hand) != 5:
            found |= {"a hand of the wrong length", f"a hand of {len(hand)} characters"}
            found.add("a hand that is too long" if len(hand) > 5 else "a hand that is too short")
        elif strange := set(hand) - set(oracle.rules.ranks):
            found.add("a character that is not a rank")
            found |= {f"the character {character!r} in a hand" for character in strange}
    return found | INVALID if found else found


def of_cards(hand: str) -> set[str]:
    found = set()
    for rank, place in zip(hand, ORDINALS, strict=False):
        if rank != "?":
            found |= {f"the rank {rank}", f"{rank} as a hand's {place} card"}
    return found


def of_hand(oracle: Oracle, hand: str) -> set[str]:
    if wrong := problems(oracle, hand):
        return wrong
    found = of_cards(hand) | {f"a hand of type {hand_type(hand)}"}
    if frozenset(hand) in holdem.RUN_TOPS:
        found.add("five ranks in a row")
    if any(rank * hand.count(rank) not in hand for rank in hand):
        found.add("a group whose cards are not side by side")
    return found


def of_two_hands(oracle: Oracle, first: str, second: str) -> set[str]:
    if wrong := problems(oracle, first, second):
        which = "first" if problems(oracle, first) else "second"
        return wrong | {f"an invalid {which} argument"}
    found = of_hand(oracle, first) | of_hand(oracle, second)
    low, high = sorted(map(hand_type, (first, second)), key=oracle.rules.types.index)
    if low != high:
        return found | {"hands of different types", f"{low} against {high}"}
    found |= {"two hands of the same type", f"two hands of type {low}"}
    for place, a, b in zip(ORDINALS, first, second, strict=False):
        if a != b:
            lower, higher = sorted((a, b), key=oracle.rules.ranks.index)
            found.add(f"hands of one type that first differ in the {place} card")
            found.add(f"hands of one type that first differ by {lower} against {higher}")
            if sorted(first) == sorted(second):
                found.add("the same cards in both hands")
            return found
    return found | {"two identical hands"}


def of_partial(oracle: Oracle, partial: str) -> set[str]:
    if wrong := problems(oracle, partial.replace("?", "2")):
        return wrong
    unknown, known = partial.count("?"), Counter(partial.replace("?", ""))
    found = of_cards(partial) | {f"exactly {unknown} `?`" if unknown else "no `?`"}
    found |= {f"at least {count} `?`" for count in range(1, unknown + 1)}
    sizes = sorted(known.values(), reverse=True)
    if sizes:
        found.add(f"known cards in groups of {'+'.join(map(str, sizes))}")
        found.add("a known rank twice" if sizes[0] > 1 else "no known rank twice")
    if len(sizes) > 1 and sizes[0] == sizes[1]:
        found.add("two largest known groups of the same size")
    return found


def of_matchup(oracle: Oracle, partial: str, opponent: str) -> set[str]:
    found = of_partial(oracle, partial)
    if problems(oracle, opponent):
        return problems(oracle, opponent) | {"an invalid opponent"}
    if not found & INVALID:
        best, worst = oracle.completions.ends(partial)
        for which, hand in [("best", best), ("worst", worst)]:
            if hand == opponent:
                found |= {f"an opponent equal to the {which} completion", "a possible tie"}
            if hand_type(hand) == hand_type(opponent):
                found.add("an opponent of the same type as the best or worst completion")
    return found


def of_list(oracle: Oracle, hands: list[str]) -> set[str]:
    if wrong := problems(oracle, *hands):
        return wrong | ({"a single, invalid hand"} if len(hands) == 1 else set())
    found = {f"{count} or more hands" for count in (2, 3, 10, 100, 10_000) if len(hands) >= count}
    if len(hands) < 2:
        found.add("a single hand" if hands else "no hands")
    if len(set(hands)) < len(hands):
        found.add("the same hand twice")
    if len(set(map(hand_type, hands))) < len(set(hands)):
        found.add("different hands of the same type")
    for hand in set(hands):
        found.add(f"a hand of type {hand_type(hand)}")
        found |= {f"the rank {rank}" for rank in hand}
        found.add(f"a hand with exactly {hand.count('J')} J")
    return found


def of_text(oracle: Oracle, text: str) -> set[str]:
    lines = text.splitlines()
    rows = [line.split() for line in lines if line.strip()]
    bids = [row[1] for row in rows if len(row) > 1]
    facts = {
        "a tab": "\t" in text,
        "several spaces in a row": "  " in text,
        "\\r\\n line ends": "\r" in text,
        "both kinds of line end": 0 < text.count("\r") < text.count("\n"),
        "an empty line": "" in lines,
        "a line of white space": any(line.isspace() for line in lines),
        "a line end after the last line": text.endswith("\n"),
        "no line end after the last line": not text.endswith("\n"),
        "a line without a bid": len(bids) < len(rows),
        "a line with a third field": any(len(row) > 2 for row in rows),
        "letters in a bid": not all(map(str.isdigit, bids)),
        "a bid that starts with 0": any(bid.startswith("0") for bid in bids),
        "a bid of many digits": any(len(bid) > 4 for bid in bids),
        "the same bid twice": len(set(bids)) < len(bids),
    }
    return of_list(oracle, [row[0] for row in rows]) | true_ones(facts)


def card_problems(cards: list[str]) -> set[str]:
    facts = {
        "text that is not a card": not holdem.PLACE.keys() >= set(cards),
        "the same card twice": len(set(cards)) < len(cards),
    }
    return true_ones(facts)


def of_seven(oracle: Oracle, cards: list[str]) -> set[str]:
    if len(cards) != 7:
        return INVALID | {"too many cards" if len(cards) > 7 else "too few cards"}
    if wrong := card_problems(cards):
        return INVALID | wrong
    ranks, suits = Counter(card[0] for card in cards), Counter(card[1] for card in cards)
    five = holdem.best_five(cards)
    name = in_words(holdem.category(cards))
    sizes = "+".join(str(size) for _, size in ranks.most_common() if size > 1)
    found = {f"a best hand of {name}", f"groups of {sizes}" if sizes else "no rank twice"}
    found |= {f"the rank {rank}" for rank in ranks} | {f"the card {card}" for card in cards}
    found |= {f"the rank {card[0]} in the best five" for card in five}
    found |= {f"the {ORDINALS[cards.index(card)]} card in the best five" for card in five}
    suit, count = suits.most_common(1)[0]
    if count >= 5:
        found |= {"five or more of one suit", f"a flush in suit {suit}"}
        found.add(f"{count} cards of one suit")
    if any(ranks.keys() >= set(wrap) for wrap in holdem.WRAPS):
        found.add("five ranks that would wrap around the ace")
    for run in holdem.RUNS:
        if ranks.keys() >= set(run):
            found |= {"five ranks in a row", f"the run {'-'.join(run)}"}
    return found


def of_game(oracle: Oracle, steps: list[Step]) -> set[str]:
    games: dict[int, list[Any]] = {}
    for step in steps:
        games.setdefault(step.target, []).extend(chain(*step.args))
    methods = Counter(step.method for step in steps)
    facts = {
        "two games at once": len(games) > 1,
        "more than one add": methods["add"] > 1,
        "a hand that is shown more than once": methods["show_hand"] > 1,
    }
    return true_ones(facts).union(*(of_seven(oracle, cards) for cards in games.values()))


def of_deal(oracle: Oracle, board: list[str], players: list[list[str]]) -> set[str]:
    wrong = card_problems(board + [card for hole in players for card in hole])
    if len(board) != 5 or any(len(hole) != 2 for hole in players):
        wrong.add("a wrong number of cards")
    if not players:
        wrong.add("no players")
    if wrong:
        return INVALID | wrong
    found = {f"{count} or more players" for count in range(2, len(players) + 1)} or {"one player"}
    if len(holdem.winners(board, players)) > 1:
        found.add("a split pot")
    if any({card[0] for card in board + hole} >= set(holdem.RUNS[0]) for hole in players):
        found.add("a player with A-2-3-4-5")
    strengths = sorted((holdem.best_strength(board + hole) for hole in players), reverse=True)
    found.add(f"a winning hand of {in_words(holdem.CATEGORIES[strengths[0][0]])}")
    for high, low in combinations(strengths, 2):
        a, b = (in_words(holdem.CATEGORIES[index]) for index, _ in (high, low))
        if high == strengths[0]:
            found |= {f"{a} against {b}"} | ({"two hands of one category"} if a == b else set())
    return found
