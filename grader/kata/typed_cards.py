"""Read cards as people type them."""

import re
from collections.abc import Sequence

from ..common.errors import UserError

SUITS = str.maketrans("♣♦♥♠♧♢♡♤CDHS", "cdhs" * 3)
CARD = re.compile(r"([2-9TJQKA?][cdhs]?)|(.)")


def read_cards(typed: Sequence[str]) -> list[list[str]]:
    """The cards of each word: a rank or `?`, perhaps with a suit. The word "vs" has none."""
    words: list[list[str]] = []
    for word in re.findall(r"""[^\s,;"']+""", " ".join(typed)):
        if word.lower().rstrip(".") in ("v", "vs"):
            words.append([])
        else:
            plain = word.upper().replace("10", "T").replace("\ufe0f", "").translate(SUITS)
            found = CARD.findall(plain)
            if strange := "".join(other for _, other in found):
                raise UserError(
                    f"{word!r} has {strange[0]!r} where a rank should be. The ranks are "
                    "2 to 9, T or 10, J, Q, K and A, and `?` is an unknown card."
                )
            words.append([card for card, _ in found])
    return words


def as_hands(words: list[list[str]]) -> list[str]:
    """One hand or two, without suits. A word is never split, and "vs" ends a hand."""
    hands = [""]
    for word in words:
        if not word or len(hands[-1]) + len(word) > 5:
            hands.append("")
        hands[-1] += "".join(card[0] for card in word)
    hands = [hand for hand in hands if hand] or [""]
    if all(len(word) == 1 for word in words) and len(words) % 5:
        hands = ["".join(hands)]  # nothing shows where one hand ends
    for hand in hands:
        if len(hand) != 5:
            count = "1 card" if len(hand) == 1 else f"{len(hand)} cards"
            raise UserError(
                f"{hand!r} has {count}. Give a hand of five, two such hands, "
                "or seven Hold'em cards with suits."
            )
    if len(hands) > 2:
        raise UserError(f"These are {len(hands)} hands. Give one or two.")
    return hands
