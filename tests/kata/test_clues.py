"""The words about cards in a finding, and the rules that are worked out from answers."""

from contextlib import nullcontext
from random import Random

import pytest

from grader.judge.checks import run_checks
from grader.judge.mistakes import MistakeCaller, answer_of
from grader.judge.questions import Questions
from grader.judge.verdict import not_started
from grader.kata import functions as f
from grader.kata.cases.sevens import simple_game
from grader.kata.oracle.camel import plays, total
from grader.kata.oracle.orders import group_type as hand_type
from grader.kata.stages import CODING, FUNCTIONS
from grader.model.stage import InvalidInput
from tests.in_process import DIAGNOSER, ORACLE, RULEBOOK, check, questions, run, sentences

TYPES, RANKS = ORACLE.rules.types, ORACLE.rules.ranks
PAIRS = [("T2345", "J2345"), ("22345", "22334"), ("22234", "22334"), ("2277J", "AAAKQ")]
PAIRS += [
    ("23456", "24356"),
    ("23456", "23457"),
    ("23456", "23756"),
    ("22345", "22234"),
    ("57JJJ", "AAAAK"),
]
WHEEL = ["Ah", "2h", "3h", "4h", "5h", "6c", "Kd"]
BOARD = ["2c", "7d", "9h", "Js", "Kc"]
PLAYERS = [["Ac", "4d"], ["Ad", "3h"], ["Qd", "3s"], ["2d", "5s"]]


def key(types=TYPES, ranks=RANKS, places=range(5), classify=hand_type):
    return lambda hand: (types.index(classify(hand)), [ranks.find(hand[at]) for at in places])


def t_as_j(hand):
    return ORACLE.key(hand)[0], [RANKS.index(card) for card in hand.replace("T", "J")]


def bumped(hand):
    return TYPES[min(TYPES.index(hand_type(hand)) + hand.count("J"), 6)]


def findings(stage, order):
    if stage == "part1":
        compare = lambda a, b: (order(a) > order(b)) - (order(a) < order(b))  # noqa: E731
        return sentences(check(f.COMPARE, *PAIRS), stage_id=stage, compare=compare)
    if stage == "ranking":
        lists = check(f.RANK_HANDS, *([b, a] for a, b in PAIRS))
        return sentences(lists, stage_id=stage, rank_hands=lambda hands: sorted(hands, key=order))
    function = f.TOTAL_WINNINGS if stage == "winnings" else f.TOTAL_WINNINGS_WITH_JOKERS
    texts = check(function, *(f"{b} 1\n{a} 10\n" for a, b in PAIRS))
    wrong = {function.name: lambda text: total(plays(text), order)}
    return sentences(texts, stage_id=stage, **wrong)


@pytest.mark.parametrize("stage", ["part1", "ranking", "winnings"])
@pytest.mark.parametrize(
    ("order", "said"),
    [
        (t_as_j, "T and J count as equal"),
        (key(places=[0, 1, 3, 4]), "in a tie, the third card is never read"),
        (
            key(types=(TYPES[0], TYPES[2], TYPES[3], TYPES[1], *TYPES[4:])),
            "your order of types is high card < two pair < three of a kind < one pair < full",
        ),
    ],
)
def test_their_order_is_worked_out(stage, order, said):
    (sentence,) = findings(stage, order)
    assert sentence.startswith(said)


def test_their_jokers_are_worked_out():
    (sentence,) = findings("jokers", key(ranks=ORACLE.rules.joker_ranks, classify=bumped))
    assert "with one joker, a hand like 5577J counts as three of a kind, not full house" in sentence


@pytest.mark.parametrize("stage", CODING, ids=lambda stage: stage.id)
def test_each_listed_rule_is_wrong_somewhere(stage):
    """Each is tried until its first failure, on the checks that found the last ones first."""
    checks = [each for each in stage.checks if each.kind == "graded"]
    borrowed = {known.sentence for known in RULEBOOK.catalogue.values()}
    guesses = RULEBOOK.guesses(stage.id, questions().values)
    for guess in (guess for guess in guesses if guess.sentence not in borrowed):
        caller, own = (
            MistakeCaller(RULEBOOK, guess),
            (c for c in checks if c.function.name in guess.functions),
        )
        found = next((c for c in own if run_checks(RULEBOOK, [c], caller, 1)[0][0].failed), None)
        assert found, guess.sentence
        checks.sort(key=lambda each: each is not found)


@pytest.mark.parametrize(
    ("function", "args", "given", "symptom", "why"),
    [
        (f.BEST_AND_WORST, ("25JA?",), [("25JAJ", "one pair")], "ranks are too low", "A beats J"),
        (
            f.BEST_AND_WORST,
            ("2234?",),
            [("2234A", "one pair")],
            "weaker type",
            "three of a kind beats",
        ),
        (
            f.BEST_AND_WORST_REAL_DECK,
            ("222??",),
            [("2222A", "four of a kind")],
            "wrong gaps",
            "fourth",
        ),
        (
            f.BEST_AND_WORST_REAL_DECK,
            ("2222?",),
            [("22222", "five of a kind")],
            "five cards",
            "2222A",
        ),
        (f.OUTCOME, ("2345?", "23456"), "win", "says 'win' where", "At worst, 23456 ties"),
        (
            f.RANK_HANDS,
            (["23456", "23456"],),
            ["23456"],
            "loses hands",
            "got 2 hands, and returned 1",
        ),
        (
            f.RANK_HANDS,
            (["23456", "22345"],),
            ["22345", "23456"],
            "stronger hand before",
            "22345 first",
        ),
        (
            f.TOTAL_WINNINGS,
            ("23456 1\n23456 10\n",),
            12,
            "unstable sort",
            "The total is 1 * 1 + 2 * 10",
        ),
        (f.TOTAL_WINNINGS, ("AAAAA 1\n23456 10\n",), 1, "too low", "is 1 * 10 + 2 * 1"),
        (
            f.GAME,
            simple_game(WHEEL),
            ["FLUSH"],
            "shows a straight flush as flush",
            "5h 4h 3h 2h Ah",
        ),
        (f.GAME, simple_game(WHEEL), ["UNKNOWN"], "no Hand", "(straight flush)"),
        (
            f.BEST_FIVE,
            (WHEEL,),
            WHEEL[1:6],
            "lower category",
            "Yours are 6c 5h 4h 3h 2h (straight)",
        ),
        (f.BEST_FIVE, (WHEEL,), WHEEL, "five different cards", "The best five are"),
        (f.BEST_FIVE, (BOARD + PLAYERS[0],), [*BOARD[1:], "4d"], "not its strongest", "A beats K"),
        (f.WINNERS, (BOARD, PLAYERS[:2]), [1, 0], "out of order", "[0, 1]"),
        (f.WINNERS, (BOARD, PLAYERS[:2]), [1], "leaves out", "Player 0 is as strong"),
        (f.WINNERS, (BOARD, PLAYERS[:2]), [1, 2], "no player has", "Player 0 has Ac Kc Js 9h 7d"),
        (
            f.WINNERS,
            (BOARD, PLAYERS[1:3]),
            [0, 1],
            "share the pot",
            "first card decides: A beats K",
        ),
        (
            f.WINNERS,
            (BOARD, PLAYERS[2:]),
            [0],
            "weaker hand win",
            "Player 1 has 2d 2c Kc Js 9h (pair)",
        ),
    ],
)
def test_a_fault_says_what_happens_and_why_that_is_wrong(function, args, given, symptom, why):
    fault = RULEBOOK.fault(function, args, 0, RULEBOOK.solution(function)(*args), given)
    assert symptom in fault.symptoms[0]
    assert why in fault.why


@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_every_case_has_words_and_similar_cases_are_valid(function):
    solution = RULEBOOK.solution(function)
    checks = [c for s in CODING for c in s.checks if c.function is function and c.kind == "graded"]
    for args in (args for each in checks for args in RULEBOOK.cases(each, 1)[:400:23]):
        assert RULEBOOK.traits(function, args)
        for simpler in RULEBOOK.simpler(function, args):
            assert function.work(*simpler) <= function.work(*args) + 50
        try:
            assert RULEBOOK.fault(function, args, 0, solution(*args), None).rule
        except InvalidInput:
            continue
        for similar in list(RULEBOOK.similar(function, args))[::5]:
            assert RULEBOOK.traits(function, similar)
            if (
                function is not f.BEST_AND_WORST_REAL_DECK
            ):  # where a fifth card of a rank is invalid
                solution(*similar)


def spoiled(value, rng):
    """The value with one thing changed, as a bug might."""
    if isinstance(value, list | tuple) and value:
        at = rng.randrange(len(value))
        changed = [*value[:at], spoiled(value[at], rng), *value[at + 1 :]]
        return rng.choice([changed, changed, value[::-1], value[1:], [*value, value[at]]])
    if isinstance(value, int):
        return rng.choice([-value, value + 1, 0, 10**30])
    return rng.choice(
        ["", "22222", "As", "FLUSH", "GameException", "win", "pair", value[::-1], None]
    )


@pytest.mark.parametrize("stage", CODING, ids=lambda stage: stage.id)
def test_any_wrong_answers_get_findings_with_a_rule(stage):
    def wrong(function):
        def answer(*args):
            rng, right = Random(repr(args)), RULEBOOK.solution(function)(*args)
            return spoiled(right, rng) if rng.random() < 0.4 else right

        return answer

    class Caller(MistakeCaller):
        def send(self, function, calls):
            self.answers = [answer_of(wrong(function), args) for args in calls]

    graded, caller = (c for c in stage.checks if c.kind == "graded"), Caller(RULEBOOK, None)
    checks = [check(c.function, *RULEBOOK.cases(c, 1)[:300:15], label=c.label) for c in graded]
    asker = Questions(RULEBOOK, lambda: nullcontext(caller), 10**5)
    report = DIAGNOSER.wrong_answers(not_started(stage), run(checks, caller)[0], asker)
    assert report.findings
    assert all(each.sentence and each.example.rule for each in report.findings)
