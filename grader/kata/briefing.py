"""What an interviewer can expect of each stage when the rules change, and what to ask."""

from collections.abc import Callable

from ..model.stage import Function, Mistake, Stage
from .applying import shown_by
from .mistakes.house import SHORTCUT, shortcuts
from .mistakes.tools import mistake
from .rulebook import Rulebook, rulebook_for
from .rules import Rules
from .stages import JOKERS, OPPONENT, PART1, POKER_STYLE

FOLLOWS = "Should follow without an edit, if it"


def expectations(stage: Stage, old: Rules, new: Rules) -> list[str]:
    if stage is PART1:
        found = ["Needs a small edit for each change, if each rule is written in one place."]
        if new.has_straights != old.has_straights:
            found.append("Straights change both the test of a hand's type and the order of types.")
        return found
    if stage is OPPONENT:
        return [f"{FOLLOWS} calls part2, once that is right."]
    before, now = wrong_shortcuts(stage, old), wrong_shortcuts(stage, new)
    needs = "takes its types and ranks from part1"
    if before or now:
        needs += f", and tries every {'rank for a joker' if stage is JOKERS else 'completion'}"
    broken = [f"A shortcut stops being right: {now[name]}" for name in now if name not in before]
    return [*(own_rules(stage, old, new) or [f"{FOLLOWS} {needs}."]), *broken]


def own_rules(stage: Stage, old: Rules, new: Rules) -> list[str]:
    """Two stages have an order of their own."""
    found, ties_turn = [], new.from_right != old.from_right
    if stage is POKER_STYLE and ties_turn:
        found.append("Its ties do not change, so code that leaves them to part1 goes wrong.")
    if stage is JOKERS and new.joker_ranks != old.joker_ranks:
        found.append("Its own order of ranks needs an edit, unless it is made from that of part1.")
    if stage is JOKERS and ties_turn:
        found.append("Its tie-break needs an edit, unless it shares that of part1.")
    return found


def wrong_shortcuts(stage: Stage, rules: Rules) -> dict[str, str]:
    """By name: what the shortcut is, and a call on which it is wrong."""
    rulebook, found = rulebook_for(rules), {}
    for name, what, changes, _ in shortcuts(rulebook.oracle, stage.id):
        wrong = mistake(rulebook.oracle, stage.id, name, what, changes)
        if not (shown := shown_by(rulebook, wrong)):
            continue
        function, (text, *_) = shown
        if stage is JOKERS:
            example = wrong_type(rulebook, changes["classify"](None), text)
        else:
            example = wrong_end(rulebook, function, wrong, text)
        found[name] = f"{what}. {example}"
    if f"{SHORTCUT}worst" in found:  # then it does not matter from which side it is filled
        found.pop(f"{SHORTCUT}worst-from-left", None)
    return found


def wrong_type(rulebook: Rulebook, classify: Callable[[str], str], lines: str) -> str:
    right = rulebook.oracle.joker_type
    hands = (line.split()[0] for line in lines.splitlines() if line.strip())
    hand = next(hand for hand in hands if classify(hand) != right(hand))
    return f"For {hand} that gives {classify(hand)}; the right type is {right(hand)}."


def wrong_end(rulebook: Rulebook, function: Function, wrong: Mistake, partial: str) -> str:
    end = 0 if wrong.id.endswith("best") else 1
    given, right = (rulebook.solution(function, each)(partial)[end] for each in (wrong, None))
    return f"For {partial} that gives {', '.join(given)}; the right one is {', '.join(right)}."


def questions(has_shortcut: bool) -> list[str]:
    found = [
        "Before you edit: which lines will change, and which stages will follow by themselves?",
        "Which of your own tests should fail now? Do they?",
    ]
    if has_shortcut:
        found.append("Does your code skip any completion? Why was that safe, and is it still?")
    return [*found, "If you wrote it again, what would make this change smaller?"]
