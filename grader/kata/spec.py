"""Read a SPEC, which is a list of changes to the standard rules."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from ..common.errors import UserError
from .rules import STANDARD, STRAIGHT, WITH_STRAIGHT, Rules

RIGHT_TO_LEFT, STRAIGHTS = "ties=right-to-left", "straights"
MAX_LENGTH = 500
VALID = (
    "A SPEC is standard, random, random:SEED, or changes with commas between them: "
    f"swap=TYPE:TYPE, ranks=A23456789TJQK (all 13, from low to high), {RIGHT_TO_LEFT}, {STRAIGHTS}."
)
TYPES = {name.replace(" ", "-"): name for name in WITH_STRAIGHT}


def read_spec(text: str) -> Rules:
    """Letter case and spaces do not matter. Raises UserError."""
    if len(text) > MAX_LENGTH:
        raise UserError(f"The rules are longer than {MAX_LENGTH} characters. {VALID}")
    spec = re.sub(r"\s*([=:])\s*", r"\1", text.strip().lower())
    if seed := re.fullmatch(r"random(?::([\w.@-]+))?", spec):
        return read_spec(random_spec(Random(seed[1])))
    parts = [part.strip() for part in re.split("[,;]", spec) if part.strip()]
    try:
        return STANDARD if parts == [STANDARD.spec] else changed_by(list(map(plain_change, parts)))
    except ValueError as error:
        raise UserError(f"The rules cannot be used: {error}. {VALID}") from error


def read_fixed_spec(text: str) -> Rules:
    """For a file, which must give the same rules each time that it is read."""
    if text.strip().lower() == "random":
        raise UserError("The rules cannot be 'random' here. Write random:SEED, or the changes.")
    return read_spec(text)


def plain_change(part: str) -> str:
    """One change, as a SPEC is printed."""
    name, _, value = part.partition("=")
    if name == "ranks":
        return f"ranks={read_ranks(part, value)}"
    change = re.sub(r"[\s_]+", "-", part)
    if name == "swap":
        pair = change.removeprefix("swap=").split(":")
        if len(set(pair)) != 2 or len(pair) != 2:
            raise ValueError(f"{part!r} needs two different types, with a colon between them")
        for each in pair:
            if each not in TYPES:
                raise ValueError(f"{each!r} in {part!r} is not one of the types {', '.join(TYPES)}")
    elif name.startswith((STANDARD.spec, "random")):
        raise ValueError(f"{part!r} must stand alone, with only a seed after random")
    elif change not in (RIGHT_TO_LEFT, STRAIGHTS):
        raise ValueError(f"{part!r} is not a change")
    return change


def read_ranks(part: str, value: str) -> str:
    ranks = "".join(value.upper().replace("10", "T").split())
    given, wanted = Counter(ranks), Counter(STANDARD.ranks)
    problems = [f"lacks {' '.join(wanted - given)}"] if wanted - given else []
    if extra := given - wanted:
        problems.append(f"has {' '.join(extra)} too many")
    if problems:
        raise ValueError(f"{part!r} {' and '.join(problems)}")
    return ranks


def changed_by(changes: Sequence[str]) -> Rules:
    """Straights come before any swap, wherever the SPEC has them."""
    if not changes:
        raise ValueError("they are empty")
    orders = {change.removeprefix("ranks=") for change in changes if change.startswith("ranks=")}
    if len(orders) > 1:
        raise ValueError("'ranks' is given twice")
    types = list(WITH_STRAIGHT if STRAIGHTS in changes else STANDARD.types)
    for change in changes:
        if change.startswith("swap="):
            pair = [TYPES[name] for name in change.removeprefix("swap=").split(":")]
            if STRAIGHT in pair and STRAIGHT not in types:
                raise ValueError(f"{change!r} needs the change {STRAIGHTS} too")
            first, second = map(types.index, pair)
            types[first], types[second] = types[second], types[first]
    ranks = orders.pop() if orders else STANDARD.ranks
    rules = Rules(tuple(types), ranks, RIGHT_TO_LEFT in changes, ",".join(changes))
    return STANDARD if rules.is_standard else rules


def small_changes(rules: Rules, rng: Random) -> list[str]:
    """One change of each kind that these rules can take and a sentence can say, in random order."""
    low, high = rng.choice([pair for pair in pairwise(rules.types) if STRAIGHT not in pair])
    moved = rng.choice(rules.ranks[1:-1])
    others = rules.ranks.replace(moved, "")
    ranks = rng.choice([rules.ranks[-1] + rules.ranks[:-1], moved + others, others + moved])
    found = [f"swap={low}:{high}".replace(" ", "-"), f"ranks={ranks}"]
    if not rules.from_right:
        found.append(RIGHT_TO_LEFT)
    if not rules.has_straights:
        found.append(STRAIGHTS)
    return rng.sample(found, len(found))


def random_spec(rng: Random) -> str:
    return ",".join(small_changes(STANDARD, rng)[: rng.choice((2, 3))])


def equally_hard_specs() -> list[str]:
    """Each swaps two neighbouring types, and moves one rank to an end of the order."""
    orders = []
    for moved in STANDARD.ranks[2:-2]:
        others = STANDARD.ranks.replace(moved, "")
        orders += [moved + others, others + moved]
    swaps = [f"swap={low}:{high}".replace(" ", "-") for low, high in pairwise(STANDARD.types)]
    return [f"{swap},ranks={order}" for swap in swaps for order in orders]


def with_change(rules: Rules, change: str) -> Rules:
    """A new order of the ranks replaces the one before it."""
    changes = [] if rules.is_standard else rules.spec.split(",")
    if change.startswith("ranks="):
        changes = [each for each in changes if not each.startswith("ranks=")]
    return changed_by([*changes, change])
