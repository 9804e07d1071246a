"""The stages. Each is declared here once. Its checks run from the fastest to the slowest."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from random import Random

from ..common.errors import UserError
from ..model.stage import Args, Check, Function, Grid, Stage
from . import functions as f
from .cases import deals, hands, lists, partials, sevens
from .cases.dealer import Dealer
from .oracle.holdem import CATEGORIES, category, in_words
from .oracle.orders import Typing, group_type
from .rules import STANDARD


def type_grid(types: tuple[str, ...], hand_type: Typing) -> Grid:
    return Grid(types, lambda *pair: tuple(map(hand_type, pair)))


TYPE_GRID = type_grid(STANDARD.types, group_type)  # see Rulebook.checks for other rules
CATEGORY_GRID = Grid(
    tuple(map(in_words, CATEGORIES)),
    lambda board, players: tuple(in_words(category(board + hole)) for hole in players),
)
WHOLE_ORDER = "the order of all hands"
Cases = Callable[[Dealer], Iterable[Args]]


def validation(what: str, function: Function, cases: Cases, salt: str = "malformed") -> Check:
    label = f"invalid {what} among valid ones"
    return Check(label, function, cases, salt=f"{salt} {what} among good ones")


def nearly(what: str, function: Function, cases: Cases) -> Check:
    label = f"{what}, and hands that are almost one"
    return Check(label, function, cases, salt=f"{what}, and what falls short of one")


def completion_checks(function: Function) -> tuple[Check, ...]:
    return (
        Check("a complete hand is its own best and worst", function, partials.no_unknown),
        Check("one unknown card", function, partials.one_unknown),
        Check("two unknown cards", function, partials.two_unknown),
        validation("partial hands", function, partials.invalid_and_valid_partials),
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
        validation("lines", function, lists.invalid_and_valid_texts),
        Check("up to a thousand lines and more", function, lists.several_lines),
    )


def seven_card_checks(function: Function, as_args: Callable[..., Args]) -> tuple[Check, ...]:
    def cases(source: Callable[[Random], Iterable[list[str]]]) -> Cases:
        return lambda rng: (as_args(sevens.mixed(rng, cards)) for cards in source(rng))

    return (
        Check("pairs, threes and fours", function, cases(sevens.groups)),
        nearly("straights", function, cases(sevens.straights)),
        nearly("flushes", function, cases(sevens.flushes)),
        Check("straight flushes and royal flushes", function, cases(sevens.straight_flushes)),
        Check("a straight beside a flush", function, cases(sevens.near_straight_flushes)),
        Check("random cards", function, cases(sevens.random_sevens)),
        Check("every class of seven cards", function, cases(sevens.every_class), "exhaustive"),
    )


PART1 = Stage(
    id="part1",
    title="Part 1: hand types and their order",
    module="part1",
    points=15,
    checks=(
        Check("each type, in every arrangement", f.HAND_TYPE, hands.arrangements),
        Check("the type of every choice of cards", f.HAND_TYPE, hands.every_choice_of_cards),
        validation("hands", f.HAND_TYPE, hands.invalid_and_valid_hands),
        Check("the stronger type wins", f.COMPARE, hands.type_pairs, grid=TYPE_GRID),
        Check("both sides of each type boundary", f.COMPARE, hands.type_boundaries),
        Check("the first difference breaks a tie", f.COMPARE, hands.tie_break_places),
        Check("every rank against every other", f.COMPARE, hands.rank_pairs),
        Check("only identical hands tie", f.COMPARE, hands.same_cards),
        validation("pairs", f.COMPARE, hands.invalid_and_valid_pairs),
        Check("random pairs of hands", f.COMPARE, hands.random_pairs),
        Check("the type of every hand", f.HAND_TYPE, hands.every_hand, "exhaustive"),
        Check(WHOLE_ORDER, f.COMPARE, hands.whole_order, "exhaustive"),
    ),
)
PART2 = Stage(
    id="part2",
    title="Part 2: unknown cards",
    module="part2",
    points=15,
    needs=("part1",),
    checks=completion_checks(f.BEST_AND_WORST),
    reuses="order",
)
OPPONENT = Stage(
    id="opponent",
    title="Follow-up: against an opponent",
    module="followup_opponent",
    points=8,
    needs=("part1", "part2"),
    checks=(
        Check("opponents of every type", f.OUTCOME, partials.other_types),
        Check("opponents that a completion can tie", f.OUTCOME, partials.possible_ties),
        Check("opponents just above and below", f.OUTCOME, partials.near_misses),
        validation("hands", f.OUTCOME, partials.invalid_and_valid_matchups),
        Check("three to five unknown cards", f.OUTCOME, partials.many_unknown_matchups),
        Check("every partial hand", f.OUTCOME, partials.every_matchup, "exhaustive"),
        Check("`?` in any position", f.OUTCOME, partials.scattered_matchups, "stretch"),
    ),
    reuses="order",
)
POKER_STYLE = Stage(
    id="poker-style",
    title="Follow-up: poker-style ties",
    module="followup_poker_style",
    points=8,
    needs=("part1", "part2"),
    checks=(
        Check("the stronger type wins", f.COMPARE_POKER_STYLE, hands.type_pairs, grid=TYPE_GRID),
        Check("groups break a tie", f.COMPARE_POKER_STYLE, hands.poker_style_neighbours),
        Check("position does not break a tie", f.COMPARE_POKER_STYLE, hands.tie_break_places),
        Check("only the same cards tie", f.COMPARE_POKER_STYLE, hands.same_cards_or_nearly),
        validation("hands", f.COMPARE_POKER_STYLE, hands.invalid_and_valid_pairs),
        Check("random pairs of hands", f.COMPARE_POKER_STYLE, hands.random_pairs),
        Check(WHOLE_ORDER, f.COMPARE_POKER_STYLE, hands.whole_poker_style_order, "exhaustive"),
        *completion_checks(f.BEST_AND_WORST_POKER_STYLE),
    ),
    reuses="types",
)
REAL_DECK = Stage(
    id="real-deck",
    title="Follow-up: a real deck",
    module="followup_real_deck",
    points=8,
    needs=("part1", "part2"),
    checks=completion_checks(f.BEST_AND_WORST_REAL_DECK),
    reuses="order",
)
RANKING = Stage(
    id="ranking",
    title="Follow-up: many hands",
    module="followup_ranking",
    points=6,
    needs=("part1",),
    checks=(
        Check("two hands", f.RANK_HANDS, lists.two_hands),
        Check("none, one and several hands", f.RANK_HANDS, lists.few_hands),
        Check("duplicates stay", f.RANK_HANDS, lists.repeated_hands),
        validation("hands", f.RANK_HANDS, lists.invalid_and_valid_lists),
        Check("20,000 hands", f.RANK_HANDS, lists.many_hands),
    ),
    reuses="order",
)
WINNINGS = Stage(
    id="winnings",
    title="Camel Cards: winnings",
    module="followup_winnings",
    points=8,
    needs=("part1",),
    checks=(Check("two lines", f.TOTAL_WINNINGS, lists.two_lines), *text_checks(f.TOTAL_WINNINGS)),
    reuses="order",
)
JOKERS = Stage(
    id="jokers",
    title="Camel Cards: jokers",
    module="followup_jokers",
    points=8,
    needs=("part1", "winnings"),
    checks=(
        Check("two lines", f.TOTAL_WINNINGS_WITH_JOKERS, lists.two_lines_with_few_jokers),
        Check("jokers make the strongest type", f.TOTAL_WINNINGS_WITH_JOKERS, lists.joker_types),
        Check("J is the lowest card in a tie", f.TOTAL_WINNINGS_WITH_JOKERS, lists.joker_ties),
        *text_checks(f.TOTAL_WINNINGS_WITH_JOKERS),
        Check("four and five jokers", f.TOTAL_WINNINGS_WITH_JOKERS, lists.mostly_jokers),
        Check(WHOLE_ORDER, f.TOTAL_WINNINGS_WITH_JOKERS, lists.whole_joker_order, "exhaustive"),
    ),
    reuses="types",
)
HOLDEM = Stage(
    id="holdem",
    title="Texas Hold'em: the judge",
    module="holdem",
    points=12,
    checks=(
        *seven_card_checks(f.GAME, sevens.simple_game),
        Check("several adds, and several shows", f.GAME, sevens.split_games),
        Check("games share nothing", f.GAME, sevens.parallel_games),
        Check("a game needs seven different cards", f.GAME, sevens.illegal_and_legal_games),
    ),
)
SHOWDOWN = Stage(
    id="showdown",
    title="Texas Hold'em: the showdown",
    module="holdem_showdown",
    points=12,
    needs=("holdem",),
    checks=(
        *seven_card_checks(f.BEST_FIVE, lambda cards: (cards,)),
        validation("cards", f.BEST_FIVE, sevens.illegal_and_legal_sevens, salt="bad"),
        Check("the higher category wins", f.WINNERS, deals.category_pairs, grid=CATEGORY_GRID),
        Check("the groups' ranks break a tie", f.WINNERS, deals.group_matchups),
        Check("kickers count, and only within the best five", f.WINNERS, deals.kicker_matchups),
        Check("flush against flush", f.WINNERS, deals.flush_matchups),
        Check("straight against straight", f.WINNERS, deals.run_matchups),
        Check("split pots", f.WINNERS, deals.splits),
        Check("one player, and many", f.WINNERS, deals.tables),
        validation("deals", f.WINNERS, deals.illegal_and_legal_deals, salt="bad"),
    ),
)
TESTS = Stage(id="tests", title="Your tests", module="tests", points=20)

CODING = (
    PART1, PART2, OPPONENT, POKER_STYLE, REAL_DECK, RANKING, WINNINGS, JOKERS, HOLDEM, SHOWDOWN,
)  # fmt: skip
WITHOUT_SUITS = CODING[: CODING.index(HOLDEM)]  # the stages that house rules change
WITH_SUITS = CODING[CODING.index(HOLDEM) :]
STAGES = {stage.id: stage for stage in (*CODING, TESTS)}
FUNCTIONS = {function.name: function for stage in CODING for function in stage.functions}
STAGE_OF = {function.name: stage for stage in CODING for function in stage.functions}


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


def with_needs(stages: Iterable[Stage]) -> tuple[Stage, ...]:
    return select(id for stage in stages for id in (stage.id, *stage.needs))


def growing_function(stage: Stage) -> Function | None:
    """The stage's function whose work can grow with the unknown cards, if it has one."""
    return next((each for each in stage.functions if each.work is f.completing), None)
