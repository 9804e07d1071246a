"""Text that is no hand, line or card, made from the ways in which validation goes wrong.

It stays invalid for code that changes the letter case or trims the ends, which the statements
allow. Java's `trim` also takes control characters. There is no NUL, because a program in C
could not read the request, and no line end but \\n, because languages disagree about the others.
"""

from collections.abc import Callable, Iterator
from itertools import cycle, product
from string import ascii_uppercase, punctuation

from .dealer import Dealer

NOT_RANKS = "10X#-? \t\n²٣"  # tried in every place; other characters in one place
OTHERS = punctuation + ascii_uppercase + "bx\x12\x7f"  # \x12 is 2 without the bit for lower case
INHERITED = ("constructor", "__proto__", "toString", "valueOf")  # every JS object has them
WIDE = "\U00020441"  # four bytes, or two UTF-16 units that each end in the byte of A
TWO_BYTES = "\u02b2"  # they are J and 2 if each is cut to 7 bits

NOT_CARDS = [
    *("", "T", "h", "1h", "0s", "Xc", "Tx", "10h", "Thh", "hT", "TT", "??", "Th9h", "T♥"),
    *("J|", "|c", "J,", ",c", "-c", "Bc", "Je", ":c", "@d", "Jr"),  # in a pattern, or its ranges
    *("23h", "TJs", "4cd", "5hs"),  # parts of "23456789TJQKA" and of "cdhs"
    *("02h", "+3d", "11c", "14s", "٣h"),  # a parser of numbers reads the rank
    *("6 h", "7\n", WIDE, TWO_BYTES, *INHERITED),
]

BIDS_WITH_LETTERS = (
    *("x", "A", "ff", "12a", "a12", "1a2", "12é", "9" * 20 + "x", "null", "true"),
    *("1e3", "1E3", "0x10", "0b11", "0o17", "5L", "5n", "5f", "5d"),  # numbers in some language
    *("inf", "nan", "NaN", "Infinity"),
)


def put(text: str, place: int, character: str) -> str:
    return text[:place] + character + text[place + 1 :]


def disguises(character: str) -> str:
    """Others that become this one when cut to 7, 8 or 16 bits, and its full-width form."""
    return "".join(chr(ord(character) + more) for more in (0x80, 0x100, 0x10000, 0xFEE0))


def spoiled(valid: Callable[[], str]) -> Iterator[str]:
    """Valid texts with a disguised character, or with more text that a loose pattern ignores."""
    for place, kind in product(range(len(valid())), range(4)):
        text = valid()
        yield put(text, place, disguises(text[place])[kind])
    for form in ("X{}", "{}X", "X{}X", "X\n{}", "{}\nX", "{}\n{}", "{} X", "X {}", "{},{}"):
        yield form.format(valid(), valid())


def five_in_other_units(valid: Callable[[], str]) -> Iterator[str]:
    """Too few characters, but five bytes or five UTF-16 units."""
    text = valid()
    two_bytes = disguises(text[0])[1]
    yield from (two_bytes + text[2:], text[:3] + two_bytes, TWO_BYTES + text[2:])
    yield from (text[0] + WIDE, WIDE + text[2:], text[:3] + WIDE)


def not_hands(dealer: Dealer) -> Iterator[str]:
    yield from ("", "2", "AA", "234", "2345", "AAAA", "234567", "AAAAAA", "2233445", "102345")
    yield from ("10234", "XXXXX", "11111", "?????", "AAAAAKKKKK", "23456X", "X23456", "23456?")
    yield from ("2e345", "0x234", "23.45", "023456", "23456" * 52 + "2", *INHERITED)  # 256 + 5
    others = (c for c in OTHERS if c not in dealer.ranks + NOT_RANKS)
    for place, character in [*product(range(5), NOT_RANKS), *zip(cycle(range(5)), others)]:
        yield put(dealer.any_hand(), place, character)
    for name, gap in zip(dealer.types, cycle("- \n")):
        hand = dealer.hand_of(name)
        yield from (hand[:4], hand + hand[0], hand.replace(hand[0], "X"))
        yield hand[:2] + gap + hand[2:]
    yield from spoiled(dealer.any_hand)
    yield from five_in_other_units(dealer.any_hand)


def not_partials(dealer: Dealer) -> Iterator[str]:
    """Also invalid for code that takes `?` in any place."""

    def valid() -> str:
        return dealer.any_hand()[: dealer.choice((3, 4))].ljust(5, "?")

    yield from (hand for hand in not_hands(dealer) if len(hand) != 5 or "?" not in hand)
    yield from ("?", "????", "234?", "23??", "2345??", "AAAAA?", "AAAA???", "X????")
    yield from ("234?X", "23?X?", "23??1", "234?\n", "2345*", "2345.", "2345_", "234?" + WIDE)
    for place, character in product(range(4), NOT_RANKS.replace("?", "")):
        yield put(valid(), place, character)
    yield from spoiled(valid)
    yield from five_in_other_units(valid)


def not_lines(dealer: Dealer) -> Iterator[str]:
    """Some hold a line end. Few have many Js: a brute force is slow on jokers."""
    yield from (f"{hand} 5" for hand in not_hands(dealer) if hand.count("J") < 3)
    yield from (f"{hand} 5" for hand in ("JJJJ", "JJJJX", "XJJJJ", "JJJJ?", "JJJJJJ"))
    yield from ("5", " 5", "5 23456", "2345X 0", "# 23456 5", "#", "23456 5 34567\n6")
    for hand in ("23456", "KK677", "KTJJT"):
        yield from (f"{hand} {bid}" for bid in BIDS_WITH_LETTERS)
        yield from (hand + no_bid for no_bid in ("", " ", "\t", "12", ",12", "\n12"))
        yield from (hand + more for more in (" 1 2", " 1 x", " 1 #", "\t1\t2", f" 1 {hand} 2"))


def not_cards(card: str) -> list[str]:
    """Some are near this card. Keep it out of the call, or they are rejected as its double."""
    return [*NOT_CARDS, *spoiled(lambda: card)]
