"""The stages. Each is declared here once; its checks run from the cheapest to the costliest."""

from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from random import Random

from ..errors import UserError
from . import functions as f
from .cases import deals, hands, lists, partials, sevens
from .model import Args, Call, Check, Function, Grid, Reuse, Stage
from .oracle import camel, holdem
from .traits import words

TYPE_GRID = Grid(camel.TYPES, lambda *pair: tuple(map(camel.hand_type, pair)))
CATEGORY_GRID = Grid(
    tuple(map(words, holdem.CATEGORIES)),
    lambda board, players: tuple(words(holdem.category(board + hole)) for hole in players),
)

_RISING = ("3K5T7", "K2468", "4A4J6", "4A4Q6", "T3T38", "68666", "Q6QQQ")
_ORDER = {"comparison": "compare", "ladder": [(hand, camel.hand_type(hand)) for hand in _RISING]}
REUSES_ORDER = Reuse(
    "part1", "order", _ORDER | {"classifier": None, "change": (camel.RANKS, camel.RANKS[::-1])}
)
REUSES_TYPES = Reuse(
    "part1", "types", _ORDER | {"classifier": "hand_type", "change": (camel.RANKS, "2" * 13)}
)


def growth(function: Function, *rest: str) -> tuple[Call, ...]:
    known = ("8642", "9753", "975", "97", "9", "")
    return tuple((function.name, (partials.padded(cards), *rest)) for cards in known)


def completion_checks(function: Function) -> tuple[Check, ...]:
    return (
        Check("a complete hand is its own best and worst", function, partials.no_unknown),
        Check("one unknown card", function, partials.one_unknown),
        Check("two unknown cards", function, partials.two_unknown),
        Check("malformed partial hands among good ones", function, partials.bad_and_good_partials),
        Check("three unknown cards", function, partials.three_unknown),
        Check("four and five unknown cards", function, partials.four_or_five_unknown),
        Check("every partial hand", function, partials.every_partial, "exhaustive"),
        Check("`?` in any position", function, partials.scattered, "stretch"),
    )


def text_checks(function: Function) -> tuple[Check, ...]:
    return (
        Check("identical hands keep their order", function, lists.repeated_lines),
        Check("gaps, line ends and blank lines", function, lists.layouts),
        Check("small and large bids", function, lists.bids),
        Check("malformed lines among good ones", function, lists.bad_and_good_texts),
        Check("up to a thousand lines and more", function, lists.several_lines),
    )


def seven_card_checks(
    function: Function, as_args: Callable[[list[str]], Args]
) -> tuple[Check, ...]:
    def cases(
        source: Callable[[Random], Iterable[list[str]]],
    ) -> Callable[[Random], Iterator[Args]]:
        return lambda rng: (as_args(sevens.mixed(rng, cards)) for cards in source(rng))

    return (
        Check("pairs, threes and fours", function, cases(sevens.groups)),
        Check("straights, and what falls short of one", function, cases(sevens.straights)),
        Check("flushes, and what falls short of one", function, cases(sevens.flushes)),
        Check("straight flushes and royal flushes", function, cases(sevens.straight_flushes)),
        Check("a straight beside a flush", function, cases(sevens.near_straight_flushes)),
        Check("random cards", function, cases(sevens.random_sevens)),
        Check("every class of seven cards", function, cases(sevens.every_class), "exhaustive"),
    )


PART1 = Stage(
    id="part1",
    module="part1",
    points=15,
    hints=(
        "Shuffle a hand's cards in your head. Does its type change? What is left that matters?",
        "Count each rank, and sort the counts: every type has its own list.",
        "What key would make `sorted` put hands in order? Tuples compare from the left.",
    ),
    checks=(
        Check("each type, in every arrangement", f.HAND_TYPE, hands.arrangements),
        Check("the type of every choice of cards", f.HAND_TYPE, hands.every_choice_of_cards),
        Check("malformed hands among good ones", f.HAND_TYPE, hands.bad_and_good_hands),
        Check("the stronger type wins", f.COMPARE, hands.type_pairs, grid=TYPE_GRID),
        Check("both sides of each type boundary", f.COMPARE, hands.type_boundaries),
        Check("the first difference breaks a tie", f.COMPARE, hands.tie_break_places),
        Check("every rank against every other", f.COMPARE, hands.rank_pairs),
        Check("only identical hands tie", f.COMPARE, hands.same_cards),
        Check("malformed pairs among good ones", f.COMPARE, hands.bad_and_good_pairs),
        Check("random pairs of hands", f.COMPARE, hands.random_pairs),
        Check("the type of every hand", f.HAND_TYPE, hands.every_hand, "exhaustive"),
        Check("the order of all hands", f.COMPARE, hands.whole_order, "exhaustive"),
    ),
    question="A new type goes between two others. Which lines change, and which test notices?",
)
PART2 = Stage(
    id="part2",
    module="part2",
    points=15,
    needs=("part1",),
    hints=(
        "How many completions does `?????` have? Is that too many to try?",
        "Part 1 already knows which of two hands is stronger. Call it; do not write it again.",
        "Which rank helps a hand most? Which ranks help it least, and in what order?",
    ),
    checks=completion_checks(f.BEST_AND_WORST),
    reuse=REUSES_ORDER,
    growth=growth(f.BEST_AND_WORST),
    question="Why can no completion that you skip be better than the one you return?",
)
OPPONENT = Stage(
    id="opponent",
    module="followup_opponent",
    points=8,
    needs=("part1", "part2"),
    hints=(
        "If one completion wins and another only ties, is anything certain?",
        "All completions lie between two that you can already find.",
    ),
    checks=(
        Check("opponents of every type", f.OUTCOME, partials.other_types),
        Check("opponents that a completion can tie", f.OUTCOME, partials.possible_ties),
        Check("opponents just above and below", f.OUTCOME, partials.near_misses),
        Check("malformed hands among good ones", f.OUTCOME, partials.bad_and_good_matchups),
        Check("three to five unknown cards", f.OUTCOME, partials.many_unknown_matchups),
        Check(
            "every partial hand against its best and worst",
            f.OUTCOME,
            partials.every_partial_against_its_extremes,
            "exhaustive",
        ),
        Check("`?` in any position", f.OUTCOME, partials.scattered_matchups, "stretch"),
    ),
    reuse=REUSES_ORDER,
    growth=growth(f.OUTCOME, "23456"),
    question="What changes if the opponent has unknown cards too?",
)
POKER_STYLE = Stage(
    id="poker-style",
    module="followup_poker_style",
    points=8,
    needs=("part1", "part2"),
    hints=(
        "Only the tie-break changes. How much of Parts 1 and 2 can stay as it is?",
        "Could you rearrange a hand so that reading it from the left gives the new tie-break?",
        "Sort the cards by the size of their group, then by rank, both falling.",
    ),
    checks=(
        Check("the stronger type wins", f.COMPARE_POKER_STYLE, hands.type_pairs, grid=TYPE_GRID),
        Check("groups break a tie", f.COMPARE_POKER_STYLE, hands.poker_style_neighbours),
        Check("position does not break a tie", f.COMPARE_POKER_STYLE, hands.tie_break_places),
        Check("only the same cards tie", f.COMPARE_POKER_STYLE, hands.same_cards_or_nearly),
        Check("malformed hands among good ones", f.COMPARE_POKER_STYLE, hands.bad_and_good_pairs),
        Check("random pairs of hands", f.COMPARE_POKER_STYLE, hands.random_pairs),
        Check(
            "the order of all hands",
            f.COMPARE_POKER_STYLE,
            hands.whole_poker_style_order,
            "exhaustive",
        ),
        *completion_checks(f.BEST_AND_WORST_POKER_STYLE),
    ),
    reuse=REUSES_TYPES,
    growth=growth(f.BEST_AND_WORST_POKER_STYLE),
    question="How would you let the caller choose the tie-break, without a second copy?",
)
REAL_DECK = Stage(
    id="real-deck",
    module="followup_real_deck",
    points=8,
    needs=("part1", "part2"),
    hints=(
        "Which of Part 2's answers are no longer allowed? Is the worst ever among them?",
        "The best is now often four of a kind. Which four, and where does the odd card go?",
        "An unknown card helps by joining a known rank or by being high. Few ranks are left.",
    ),
    checks=completion_checks(f.BEST_AND_WORST_REAL_DECK),
    reuse=REUSES_ORDER,
    growth=growth(f.BEST_AND_WORST_REAL_DECK),
    question="What changes if some cards are known to be gone from the deck?",
)
RANKING = Stage(
    id="ranking",
    module="followup_ranking",
    points=6,
    needs=("part1",),
    hints=(
        "The standard library sorts. What does it need from you?",
        "A sort never compares the only hand in a list. Where is that hand validated?",
    ),
    checks=(
        Check("two hands", f.RANK_HANDS, lists.two_hands),
        Check("none, one and several hands", f.RANK_HANDS, lists.few_hands),
        Check("duplicates stay", f.RANK_HANDS, lists.repeated_hands),
        Check("malformed hands among good ones", f.RANK_HANDS, lists.bad_and_good_lists),
        Check("20,000 hands", f.RANK_HANDS, lists.many_hands),
    ),
    reuse=REUSES_ORDER,
    question="How would you rank a billion hands, given that only 371,293 are different?",
)
WINNINGS = Stage(
    id="winnings",
    module="followup_winnings",
    points=8,
    needs=("part1",),
    hints=(
        "Keep reading the text apart from scoring it. What should reading give you?",
        "What happens to two identical hands in a dict, or in a sort of (hand, bid) pairs?",
        "Python's sort is stable. Sort by the hand's strength alone.",
    ),
    checks=(Check("two lines", f.TOTAL_WINNINGS, lists.two_lines), *text_checks(f.TOTAL_WINNINGS)),
    reuse=REUSES_ORDER,
    question="Lines now arrive one at a time. How would you keep the total up to date?",
)
JOKERS = Stage(
    id="jokers",
    module="followup_jokers",
    points=8,
    needs=("part1", "winnings"),
    hints=(
        "A joker plays two parts, one for the type and one for the tie-break. Keep them apart.",
        "Is it ever better for two jokers to become different ranks?",
        "Let them join the largest other group. What if there is none?",
    ),
    checks=(
        Check("two lines", f.TOTAL_WINNINGS_WITH_JOKERS, lists.two_lines_with_few_jokers),
        Check("jokers make the strongest type", f.TOTAL_WINNINGS_WITH_JOKERS, lists.joker_types),
        Check("J is the lowest card in a tie", f.TOTAL_WINNINGS_WITH_JOKERS, lists.joker_ties),
        *text_checks(f.TOTAL_WINNINGS_WITH_JOKERS),
        Check("four and five jokers", f.TOTAL_WINNINGS_WITH_JOKERS, lists.mostly_jokers),
        Check(
            "the order of all hands",
            f.TOTAL_WINNINGS_WITH_JOKERS,
            lists.whole_joker_order,
            "exhaustive",
        ),
    ),
    reuse=REUSES_TYPES,
    question="Which types can a hand with a joker never have, and why?",
)
HOLDEM = Stage(
    id="holdem",
    module="holdem",
    points=12,
    hints=(
        "Five cards are easier to judge than seven. How many ways are there to choose them?",
        "Look at groups, runs and suits one at a time. Where does the ace go in a run?",
        "A straight and a flush in seven cards need not be the same five cards.",
    ),
    checks=(
        *seven_card_checks(f.GAME, f.shown),
        Check("several adds, and several shows", f.GAME, sevens.split_games),
        Check("games share nothing", f.GAME, sevens.parallel_games),
        Check("a game needs seven different cards", f.GAME, sevens.illegal_and_legal_games),
    ),
    question="How would you convince yourself that all 133 million hands are judged right?",
)
SHOWDOWN = Stage(
    id="showdown",
    module="holdem_showdown",
    points=12,
    needs=("holdem",),
    hints=(
        "Can one value hold both the category and everything that breaks a tie?",
        "List the five ranks in the order in which they count. Mind the ace-low straight.",
        "With such a key, the best five are a `max`, and the winners are all who reach it.",
    ),
    checks=(
        *seven_card_checks(f.BEST_FIVE, lambda cards: (cards,)),
        Check("bad cards among good ones", f.BEST_FIVE, sevens.illegal_and_legal_sevens),
        Check("the higher category wins", f.WINNERS, deals.category_pairs, grid=CATEGORY_GRID),
        Check("the groups' ranks break a tie", f.WINNERS, deals.group_duels),
        Check("kickers count, and only within the best five", f.WINNERS, deals.kicker_duels),
        Check("flush against flush", f.WINNERS, deals.flush_duels),
        Check("straight against straight", f.WINNERS, deals.run_duels),
        Check("split pots", f.WINNERS, deals.splits),
        Check("one player, and many", f.WINNERS, deals.tables),
        Check("bad deals among good ones", f.WINNERS, deals.illegal_and_legal_deals),
    ),
    question="How would you estimate each player's chance of winning before the last card?",
)
TESTS = Stage(
    id="tests",
    module="tests",
    points=20,
    hints=(
        "Exchange two types in your own code. Does a test turn red?",
        "Give the weaker type the higher cards, so that only the type can decide.",
        "Read each statement again: every rule and every assumption can be broken.",
    ),
    question="Which bug would still get past your tests?",
)

CODING = (
    PART1, PART2, OPPONENT, POKER_STYLE, REAL_DECK, RANKING, WINNINGS, JOKERS, HOLDEM, SHOWDOWN,
)  # fmt: skip
STAGES = {stage.id: stage for stage in (*CODING, TESTS)}
OWNERS = {function.name: (stage, function) for stage in CODING for function in stage.functions}


def find(stage_id: str) -> Stage:
    if stage_id in STAGES:
        return STAGES[stage_id]
    spellings = {name: stage.id for stage in STAGES.values() for name in (stage.module, stage.id)}
    close = get_close_matches(stage_id.lower(), spellings, n=1)
    guess = f" Did you mean {spellings[close[0]]!r}?" if close else ""
    raise UserError(f"There is no stage {stage_id!r}.{guess} The stages are {', '.join(STAGES)}.")


def select(ids: Iterable[str], through: str | None = None) -> tuple[Stage, ...]:
    """The named stages and those up to `through`, in the kata's order."""
    chosen = set(map(find, ids))
    ordered = list(STAGES.values())
    if through is not None:
        chosen.update(ordered[: ordered.index(find(through)) + 1])
    return tuple(stage for stage in ordered if stage in chosen)
