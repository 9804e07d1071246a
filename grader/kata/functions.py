"""What candidates write: each signature, with how its answers are read and explained."""

from collections.abc import Callable
from functools import partial

from ..model.signature import Basic, Choice, Class, ListOf, Pairs, Record, Signature
from ..model.stage import Args, Clues, Function
from . import dependencies, reading
from .clues import faults, holdem_faults, traits, variations
from .oracle import holdem
from .oracle.completions import Extremes

TEXT, INTEGER, BIG_INTEGER = Basic.TEXT, Basic.INTEGER, Basic.BIG_INTEGER
TEXTS = ListOf(TEXT)
EXTREMES = Pairs("Extremes", (("best", "best_type"), ("worst", "worst_type")))
KINDS = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
KIND = Choice("Kind", tuple(KINDS.split()), holdem.RANKS, first_value=2)
SUIT = Choice("Suit", ("CLUBS", "DIAMONDS", "HEARTS", "SPADES"), holdem.SUITS)
CARD = Record("Card", {"kind": KIND, "suit": SUIT}, "One card of a 52-card deck.")
HAND = Choice("Hand", holdem.CATEGORIES, first_value=1)
GAME_ERROR = "GameException"

TWO_HANDS = {"hand1": TEXT, "hand2": TEXT}
COMPARE_DOC = "Return 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie."
OUTCOME_DOC = 'Return "win", "lose", "tie" or "undecided".'
TOTAL_DOC = "Return the total winnings of the hands and bids in the text."
EXTREMES_DOC = "Return the best and the worst completion, each with its type."

# The work of a brute force, in hands that it looks at

FIVES_IN_SEVEN = 21


def completing(hand: str, *_: str) -> int:
    return int(13 ** hand.count("?"))


def scoring(text: str) -> int:
    return 50 * text.count("\n")


def scoring_with_jokers(text: str) -> int:
    return scoring(text) + sum(13 ** min(line.count("J"), 5) for line in text.splitlines())


# Answers that are equally right


def canonical_poker_style(args: Args, answer: Extremes) -> object:
    """The known cards must stay in place. The others may come in any order."""
    known = [place for place, card in enumerate(args[0]) if card != "?"]
    return [([hand[i : i + 1] for i in known], sorted(hand), name) for hand, name in answer]


def canonical_five(args: Args, five: list[str]) -> object:
    """Any five of the given cards that are equally strong."""
    if len(five) == 5 == len(set(five) & set(args[0]) & holdem.PLACE.keys()):
        return holdem.strength(sorted(five, key=holdem.PLACE.__getitem__))
    return sorted(five)


# How failures are explained


def pair_clues(variant: str, of_input: Callable[..., set[str]]) -> Clues:
    return Clues(of_input, (partial(faults.of_two_hands, variant),), variations.similar_hands)


def completion_clues(variant: str, of_input: Callable[..., set[str]] = traits.of_partial) -> Clues:
    ends = tuple(partial(faults.of_end, variant, end) for end in ("best", "worst"))
    return Clues(of_input, ends, variations.similar_hands, variations.simpler_partial)


def text_clues(variant: str, of_input: Callable[..., set[str]]) -> Clues:
    fault = partial(faults.of_text, variant)
    return Clues(of_input, (fault,), variations.similar_text, variations.simpler_text)


HAND_TYPE = Function(
    Signature("hand_type", {"hand": TEXT}, TEXT, 'Return the type, such as "two pair".'),
    reading.type_name,
    Clues(traits.of_hand, (faults.of_hand,), variations.similar_hands),
)
COMPARE = Function(
    Signature("compare", TWO_HANDS, INTEGER, COMPARE_DOC),
    reading.sign,
    pair_clues("plain", traits.of_two_hands),
    depends_on=dependencies.of_compare,
)
BEST_AND_WORST = Function(
    Signature("best_and_worst", {"partial": TEXT}, EXTREMES, EXTREMES_DOC),
    reading.extremes,
    completion_clues("plain"),
    work=completing,
    depends_on=dependencies.of_extremes,
)
OUTCOME = Function(
    Signature("outcome", {"partial": TEXT, "opponent": TEXT}, TEXT, OUTCOME_DOC),
    reading.outcome,
    Clues(
        traits.of_matchup,
        (faults.of_matchup,),
        variations.similar_hands,
        variations.simpler_partial,
    ),
    work=completing,
    depends_on=dependencies.of_outcome,
)
COMPARE_POKER_STYLE = Function(
    Signature("compare_poker_style", TWO_HANDS, INTEGER, COMPARE_DOC),
    reading.sign,
    pair_clues("poker-style", traits.of_poker_hands),
    depends_on=dependencies.of_poker_style,
)
BEST_AND_WORST_POKER_STYLE = Function(
    Signature("best_and_worst_poker_style", {"partial": TEXT}, EXTREMES, EXTREMES_DOC),
    reading.extremes,
    completion_clues("poker-style"),
    canonical=canonical_poker_style,
    work=completing,
    depends_on=dependencies.of_poker_style_extremes,
)
BEST_AND_WORST_REAL_DECK = Function(
    Signature("best_and_worst_real_deck", {"partial": TEXT}, EXTREMES, EXTREMES_DOC),
    reading.extremes,
    completion_clues("real-deck", traits.of_real_deck),
    work=completing,
    depends_on=dependencies.of_real_deck,
)
RANK_HANDS = Function(
    Signature("rank_hands", {"hands": TEXTS}, TEXTS, "Return a new list, weakest hand first."),
    reading.list_of(reading.text),
    Clues(traits.of_list, (faults.of_list,), variations.similar_list, variations.simpler_list),
    work=lambda hands: 10 * len(hands),
    depends_on=dependencies.of_ranking,
    returns_new_list=True,
)
TOTAL_WINNINGS = Function(
    Signature("total_winnings", {"text": TEXT}, BIG_INTEGER, TOTAL_DOC),
    reading.integer,
    text_clues("plain", traits.of_text),
    work=scoring,
    depends_on=dependencies.of_winnings,
)
TOTAL_WINNINGS_WITH_JOKERS = Function(
    Signature("total_winnings_with_jokers", {"text": TEXT}, BIG_INTEGER, TOTAL_DOC),
    reading.integer,
    text_clues("jokers", traits.of_joker_text),
    work=scoring_with_jokers,
    depends_on=dependencies.of_jokers,
)
GAME = Function(
    Class(
        "Game",
        Signature("create", {}, None, "Return a new game without cards."),
        (
            Signature("add", {"cards": ListOf(CARD)}, None, "Append cards to the game."),
            Signature("show_hand", {}, HAND, "Return the category of the best five of the seven."),
        ),
        "Collects cards, and shows the hand that they make.",
    ),
    reading.list_of(reading.category),
    Clues(
        traits.of_game, (holdem_faults.of_game,), variations.similar_game, variations.simpler_game
    ),
    error=GAME_ERROR,
    work=lambda steps: FIVES_IN_SEVEN * len(steps),
    depends_on=dependencies.of_game,
)
BEST_FIVE = Function(
    Signature("best_five", {"cards": TEXTS}, TEXTS, "Return the strongest five of the seven."),
    reading.list_of(reading.text),
    Clues(traits.of_seven, (holdem_faults.of_seven,), variations.similar_seven),
    error=GAME_ERROR,
    canonical=canonical_five,
    work=lambda cards: FIVES_IN_SEVEN,
    depends_on=dependencies.of_best_five,
)
WINNERS = Function(
    Signature(
        "winners",
        {"board": TEXTS, "players": ListOf(TEXTS)},
        ListOf(INTEGER),
        "Return the indexes of the winning players, lowest first.",
    ),
    reading.list_of(reading.integer),
    Clues(
        traits.of_deal, (holdem_faults.of_deal,), variations.similar_deal, variations.simpler_deal
    ),
    error=GAME_ERROR,
    work=lambda board, players: FIVES_IN_SEVEN * len(players),
    depends_on=dependencies.of_winners,
)
