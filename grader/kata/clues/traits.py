"""Phrases about a call's arguments. Each completes "this happens only with ...".

Of invalid input they say only what is wrong with it.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, filterfalse

from ...model.signature import Step
from ..cases.invalid import INHERITED
from ..explain import ORDINALS
from ..oracle import holdem
from ..oracle.camel import Oracle
from ..oracle.holdem import in_words
from ..oracle.orders import HAND
from .variations import cards_of

SIZES = (2, 3, 10, 30, 100, 250, 500, 1000, 10_000)


def true_ones(facts: dict[str, bool]) -> set[str]:
    return {fact for fact, is_true in facts.items() if is_true}


def oddities(text: str, what: str, valid: str) -> set[str]:
    """What an invalid text has that a loose check may miss. `valid` is a pattern."""
    facts = {
        f"a character outside ASCII in {what}": not text.isascii(),
        f"{what} with a line end in it": "\n" in text,
        f"{what} with more text before or after it": bool(re.search(valid, text)),
        f"the name of a JavaScript property in place of {what}": text in INHERITED,
    }
    return true_ones(facts)


def problems(oracle: Oracle, *hands: str) -> set[str]:
    """What is wrong with the hands, if anything."""
    found = set()
    for hand in filterfalse(HAND.fullmatch, hands):
        found |= oddities(hand, "a hand", HAND.pattern)
        if len(hand) != 5:
            found |= {"a hand of the wrong length", f"a hand of length {len(hand)}"}
            found.add("a hand that is too long" if len(hand) > 5 else "a hand that is too short")
        else:
            strange = set(hand) - set(oracle.rules.ranks)
            found.add("a character that is not a rank")
            found |= {f"the character {character!r} in a hand" for character in strange}
    return found


def of_cards(hand: str) -> set[str]:
    found = set()
    for rank, place in zip(hand, ORDINALS, strict=False):
        if rank != "?":
            found |= {f"the rank {rank}", f"{rank} as a hand's {place} card"}
    return found


def of_hand(oracle: Oracle, hand: str) -> set[str]:
    if wrong := problems(oracle, hand):
        return wrong
    found = of_cards(hand) | {f"a hand of type {oracle.hand_type(hand)}"}
    if set(hand) in map(set, holdem.RUNS if oracle.rules.is_standard else oracle.rules.runs):
        found.add("five ranks in a row")
    if any(rank * hand.count(rank) not in hand for rank in hand):
        found.add("a group whose cards are not side by side")
    return found


def of_two_hands(oracle: Oracle, first: str, second: str) -> set[str]:
    if wrong := problems(oracle, first, second):
        which = "first" if problems(oracle, first) else "second"
        same = {"two identical invalid hands"} if first == second else set()
        return wrong | same | {f"an invalid {which} argument"}
    found = of_hand(oracle, first) | of_hand(oracle, second)
    low, high = sorted(map(oracle.hand_type, (first, second)), key=oracle.rules.types.index)
    if low != high:
        return found | {"hands of different types", f"{low} against {high}"}
    found |= {"two hands of the same type", f"two hands of type {low}"}
    read, side = oracle.rules.as_read, " from the right" if oracle.rules.from_right else ""
    for place, a, b in zip(ORDINALS, read(first), read(second), strict=False):
        if a != b:
            lower, higher = sorted((a, b), key=oracle.rules.ranks.index)
            found.add(f"hands of one type that first differ in the {place} card{side}")
            found.add(f"hands of one type that first differ by {lower} against {higher}")
            if sorted(first) == sorted(second):
                found.add("the same cards in both hands")
            return found
    return found | {"two identical hands"}


def first_difference(first: Sequence[object], second: Sequence[object]) -> int:
    return next(at for at, (a, b) in enumerate(zip(first, second, strict=True)) if a != b)


def of_poker_hands(oracle: Oracle, first: str, second: str) -> set[str]:
    found = {trait for trait in of_two_hands(oracle, first, second) if "first differ" not in trait}
    if "two hands of the same type" in found and sorted(first) != sorted(second):
        a, b = oracle.in_groups(first), oracle.in_groups(second)
        at = first_difference(a, b)
        what = "a single card" if a.count(a[at]) == 1 else "a group of two or more"
        found |= {
            f"a tie that {what} decides",
            f"a tie between {min(a[at], b[at])} and {max(a[at], b[at])}",
        }
        found.add(f"a tie that the {ORDINALS[len(set(a[:at]))]} group decides")
    return found


def of_partial(oracle: Oracle, partial: str) -> set[str]:
    if wrong := problems(oracle, partial.replace("?", "2")):
        return wrong
    unknown, known = partial.count("?"), Counter(partial.replace("?", ""))
    found = of_cards(partial) | {f"exactly {unknown} `?`" if unknown else "no `?`"}
    found |= {f"at least {count} `?`" for count in range(1, unknown + 1)}
    sizes = sorted(known.values(), reverse=True)
    if sizes:
        found.add(f"known cards in groups of {'+'.join(map(str, sizes))}")
        found.add("a known rank at least twice" if sizes[0] > 1 else "no known rank twice")
        found |= {f"{count} or more known cards of one rank" for count in range(3, sizes[0] + 1)}
    if len(sizes) > 1 and sizes[0] == sizes[1]:
        found.add("two largest known groups of the same size")
    return found


def of_real_deck(oracle: Oracle, partial: str) -> set[str]:
    if partial in [rank * 5 for rank in oracle.rules.ranks]:
        return {"five cards of one rank"}
    return of_partial(oracle, partial)


def of_matchup(oracle: Oracle, partial: str, opponent: str) -> set[str]:
    if wrong := problems(oracle, partial.replace("?", "2")):
        return wrong | {"an invalid partial hand"}
    if wrong := problems(oracle, opponent):
        return wrong | {
            "an invalid opponent",
            f"an invalid opponent beside {partial.count('?')} `?`",
        }
    found = of_partial(oracle, partial) | {f"an opponent of type {oracle.hand_type(opponent)}"}
    for which, hand in zip(("best", "worst"), oracle.completions.ends(partial), strict=True):
        if hand == opponent:
            found |= {f"an opponent equal to the {which} completion", "a possible tie"}
        if oracle.hand_type(hand) == oracle.hand_type(opponent):
            found.add(f"an opponent of the same type as the {which} completion")
            found.add("an opponent of the same type as the best or the worst completion")
    return found


def order_of(oracle: Oracle, hands: list[str]) -> list[str]:
    """How a long list is ordered, if it is. The most exact phrase comes last."""
    if len(hands) < 10:
        return []
    if len(set(hands)) == 1:
        return ["all the same hand"]
    some = hands[:: len(hands) // 10]
    for name, step in (("weakest first", 1), ("strongest first", -1)):
        if all(part[::step] == oracle.rank_hands(part) for part in (some, hands)):
            return ["already in order, from either end", f"already in order, {name}"]
    return ["in mixed order"]


def of_list(oracle: Oracle, hands: list[str]) -> set[str]:
    if wrong := problems(oracle, *hands):
        return wrong | ({"a single, invalid hand"} if len(hands) == 1 else set())
    found = {f"{count:,} or more hands" for count in SIZES if len(hands) >= count}
    found |= {f"hands that are {order}" for order in order_of(oracle, hands)}
    if len(hands) < 2:
        found.add("a single hand" if hands else "no hands")
    if len(set(hands)) < len(hands):
        found.add("the same hand twice")
    types = set(map(oracle.hand_type, set(hands)))
    if len(types) < len(set(hands)):
        found.add("different hands of the same type")
    if len(hands) == 2:
        found |= of_two_hands(oracle, *hands)
    found |= {f"a hand of type {name}" for name in types}
    found |= {f"the rank {rank}" for rank in set("".join(hands))}
    for jacks in {hand.count("J") for hand in hands if "J" in hand}:
        found |= {f"a hand with {count} or more J" for count in range(1, jacks + 1)}
        found.add(f"a hand with exactly {jacks} J")
    return found


def of_text(oracle: Oracle, text: str) -> set[str]:
    lines = text.splitlines()
    rows = [line.split() for line in lines if line.strip()]
    bids = [row[1] for row in rows if len(row) == 2]
    faults = {
        "a line without a bid": any(len(row) == 1 for row in rows),
        "a line with a third field": any(len(row) > 2 for row in rows),
        "a bid with letters in it": any(map(str.isalpha, "".join(bids))),
    }
    hands = [row[0] for row in rows if len(row) == 2]  # elsewhere it is not clear what the hand is
    if wrong := true_ones(faults) | problems(oracle, *hands):
        wrong |= {"an invalid hand"} if problems(oracle, *hands) else set()
        wrong |= true_ones({"an empty line": "" in lines, "the bid 0": "0" in bids})
        return wrong | {"only one line" if len(rows) == 1 else "more than one line"}
    facts = {
        "a tab": "\t" in text,
        "several spaces in a row": "  " in text,
        "\\r\\n line ends": "\r" in text,
        "both kinds of line end": 0 < text.count("\r") < text.count("\n"),
        "an empty line": "" in lines,
        "a line of white space": any(line.isspace() for line in lines),
        "a line end after the last line": text.endswith("\n"),
        "no line end after the last line": not text.endswith("\n"),
        "a bid of 0": any(int(bid) == 0 for bid in bids),
        "a bid that starts with 0": any(bid.startswith("0") for bid in bids),
        **{
            f"a bid of {n} or more digits": any(bid[n - 1 :] for bid in bids)
            for n in (2, 4, 5, 10, 15)
        },
        "the same bid twice": len(set(bids)) < len(bids),
    }
    return of_list(oracle, hands) | true_ones(facts)


def of_joker_text(oracle: Oracle, text: str) -> set[str]:
    """What is said of types and ties in a plain text is not true where there are jokers."""
    found = of_text(oracle, text)
    if "a hand with 1 or more J" not in found:
        return found
    found = {trait for trait in found if not re.search("type|against", trait)}
    for hand in (line[:5] for line in text.splitlines() if "J" in line):
        found.add(f"jokers that make {oracle.joker_type(hand)}")
    return found


def card_problems(cards: list[str]) -> set[str]:
    facts = {
        "text that is not a card": not holdem.PLACE.keys() >= set(cards),
        "the same card twice": len(set(cards)) < len(cards),
    }
    found = true_ones(facts)
    for text in set(cards) - holdem.PLACE.keys():
        found |= {f"the text {text!r} for a card"} | oddities(text, "a card", holdem.CARD)
    return found


def of_seven(oracle: Oracle, cards: list[str]) -> set[str]:
    if len(cards) != 7:
        return {"too many cards" if len(cards) > 7 else "too few cards"} | card_problems(cards)
    if wrong := card_problems(cards):
        return wrong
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
        found.add("exactly five cards of one suit" if count == 5 else "six or seven of one suit")
    if any(ranks.keys() >= set(wrap) for wrap in holdem.WRAPS):
        found.add("five ranks that would wrap around the ace")
    for run in holdem.RUNS:
        if ranks.keys() >= set(run):
            found |= {"five ranks in a row", f"the run {'-'.join(run)}"}
            if any(ranks[rank] > 1 for rank in run):
                found.add("a repeated rank inside a run")
    return found


def of_game(oracle: Oracle, steps: list[Step]) -> set[str]:
    games = cards_of(steps)
    adds = [step.args[0] for step in steps if step.args and not step.target]
    methods = Counter(step.method for step in steps)
    facts = {
        "the same card in two adds": any(set(a) & set(b) for a, b in combinations(adds, 2)),
        "a show before all the cards are there": bool(
            adds and len(adds[0]) < 7 and not steps[1].args
        ),
        "two games at once": len(games) > 1,
        "more than one add": methods["add"] > 1,
        "a hand that is shown more than once": methods["show_hand"] > 1,
    }
    return true_ones(facts).union(*(of_seven(oracle, cards) for cards in games.values()))


def of_deal(oracle: Oracle, board: list[str], players: list[list[str]]) -> set[str]:
    wrong = card_problems(board + [card for hole in players for card in hole])
    held = [card for hole in players for card in set(hole)]
    faults = {
        "a board that is not five cards": len(board) != 5,
        "a player who does not hold two cards": any(len(hole) != 2 for hole in players),
        "a card that two players hold": len(set(held)) < len(held),
        "a card that is on the board and with a player": bool(set(held) & set(board)),
        "no players": not players,
    }
    if wrong := wrong | true_ones(faults):
        return wrong
    found = {f"{count} or more players" for count in range(2, len(players) + 1)} or {"one player"}
    if any({card[0] for card in board + hole} >= set(holdem.RUNS[0]) for hole in players):
        found.add("a player with A-2-3-4-5")
    strengths = sorted((holdem.best_strength(board + hole) for hole in players), reverse=True)
    if holdem.strength(board) == strengths[0]:
        found.add("a board whose own five cards nobody can beat")
    found.add(f"a winning hand of {in_words(holdem.CATEGORIES[strengths[0][0]])}")
    for high, low in combinations(strengths, 2):
        a, b = (in_words(holdem.CATEGORIES[index]) for index, _ in (high, low))
        if high != strengths[0]:
            break
        found.add(f"{a} against {b}")
        if high == low:
            found.add("a split pot")
        elif a == b:
            found.add("a loser of the winner's category")
            found.add(f"a tie that the {ORDINALS[first_difference(high[1], low[1])]} card decides")
    for hole in players:
        found |= {
            f"a player with {trait}"
            for trait in of_seven(oracle, board + hole)
            if trait.startswith(("groups", "six ", "five "))
        }
    return found
