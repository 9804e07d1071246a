"""Calls that show how a candidate's functions write their answers."""

from ..kata.cases.dealer import first_hand
from ..kata.oracle.camel import Oracle
from ..kata.stages import FUNCTIONS
from ..model.stage import Args

PAIRS: list[Args] = [("23456", "22345"), ("22345", "23456"), ("23456", "23456")]
CARDS = ["2c", "4d", "7h", "9s", "Jc", "Kd", "Ah"]
SAMPLES: dict[str, list[Args]] = {
    **{name: PAIRS for name in FUNCTIONS if name.startswith("compare")},
    "outcome": [*PAIRS, ("2345?", "23456")],
    "rank_hands": [(["23456"],)],
    "best_five": [(CARDS,)],
    "winners": [(CARDS[:5], [CARDS[5:]])],
}


def samples(oracle: Oracle, name: str) -> list[Args]:
    """Calls whose answers show every word and container."""
    if name.startswith(("hand_type", "best_and_worst")):
        return [(first_hand(oracle, each, oracle.rules.ranks),) for each in oracle.rules.types]
    return SAMPLES.get(name, [])
