"""Naming a mistake only when the answers are its answers, alone or beside another."""

from itertools import permutations

import pytest

from grader.judge.fit import Fit, can_combine
from grader.judge.mistakes import MistakeCaller
from grader.kata.functions import BEST_AND_WORST, COMPARE, HAND_TYPE, OUTCOME, TOTAL_WINNINGS
from grader.languages.python.exceptions import ADVICE
from grader.model.stage import InvalidInput, Mistake, Unforeseen
from tests.in_process import ORACLE, RULEBOOK, check, diagnosed, having, raising, results, run

pytestmark = pytest.mark.mutation(of="grader")

KNOWN = {mistake.name: mistake for mistake in RULEBOOK.mistakes("part1")}
TYPES = check(HAND_TYPE, "23456", "22345", "22334", "2345J", "22233", "2345", "2345X")
SIGNS = check(
    COMPARE,
    *[("22223", "22233"), ("22233", "22223"), ("23456", "23456"), ("22345", "23456")],
    *[
        ("22334", "AAKQJ"),
        ("A2345", "T2345"),
        ("23457", "23456"),
        ("22233", "22234"),
        ("22334", "22234"),
        ("2345", "23456"),
        ("2345X", "23456"),
    ],
)
SWAP = "swap-full-house-four-of-a-kind"
SWAPPED = KNOWN[SWAP].functions["compare"]
PARTIALS = check(BEST_AND_WORST, "2345?", "KK7??", "AKQJ?", "23456", "AAA2?", "2345")


def fitted(names, in_pairs=True, **functions):
    fit = Fit(RULEBOOK, results(TYPES, SIGNS, **functions))
    fit.explain(fit.unexplained, [KNOWN[name] for name in names], in_pairs=in_pairs)
    assert bool(fit.found) != bool(fit.unexplained)
    return [mistake.name for mistake in fit.found]


def except_on(args, answer, function=ORACLE.compare):
    return lambda *given: answer(*given) if given == args else function(*given)


def test_a_mistake_is_named_by_its_answers():
    assert fitted(["swap-high-card-one-pair", "sign-reversed", SWAP], compare=SWAPPED) == [SWAP]


@pytest.mark.parametrize(
    ("args", "answer"),
    [(("22223", "22233"), 1), (("22223", "22233"), 0), (("22345", "23456"), -1)],
    ids=["one failure fewer", "another wrong answer", "one failure more"],
)
def test_nearly_the_same_answers_are_no_match(args, answer):
    assert fitted([SWAP], compare=except_on(args, lambda *_: answer, SWAPPED)) == []


@pytest.mark.parametrize(
    ("wrong", "name"), [(raising(ValueError), "identical-crash"), (lambda *_: 1, "identical-first")]
)
def test_a_crash_matches_any_exception_but_no_value(wrong, name):
    compare = except_on(("23456",) * 2, wrong)
    assert fitted(["identical-first", "identical-crash"], compare=compare) == [name]


def test_invalid_input_matches_by_what_is_not_rejected():
    def lax(function):
        return lambda *hands: function(*hands) if len(hands[0]) == 5 else raising(KeyError)()

    names = ["any-character", "any-length"]
    assert fitted(names, hand_type=lax(ORACLE.hand_type), compare=lax(ORACLE.compare)) == names[1:]
    assert fitted(names, compare=lax(ORACLE.compare)) == []


def test_a_mistake_must_match_in_every_function_that_it_changes():
    compare = KNOWN["two-pair-as-one-pair"].functions["compare"]
    other = except_on(("22334",), lambda _: "full house", ORACLE.hand_type)
    assert fitted(["two-pair-as-one-pair"], compare=compare, hand_type=other) == []


def test_two_mistakes_are_found_among_many_and_only_if_pairs_are_tried():
    both = having(f"part1/{SWAP}", "part1/characters")
    assert fitted(KNOWN, **both) == [SWAP, "characters"]
    assert fitted(KNOWN, in_pairs=False, **both) == []


@pytest.mark.parametrize("names", [["reversed", "tie-as-win"], ["tie-as-win", "reversed"]])
def test_it_is_found_which_of_two_builds_on_the_other(names):
    cases = check(OUTCOME, ("2345?", "23456"), ("23457", "23456"), ("2345?", "23455"))
    functions = having(*(f"opponent/{name}" for name in names))
    report = diagnosed(cases, stage_id="opponent", **functions)
    assert sorted(report.mistakes) == ["opponent/reversed", "opponent/tie-as-win"]


def test_two_swaps_of_one_type_cannot_be_combined():
    assert not can_combine(KNOWN[SWAP], KNOWN["swap-one-pair-full-house"])
    assert can_combine(KNOWN[SWAP], KNOWN["swap-one-pair-two-pair"])


@pytest.mark.parametrize(("others", "is_named"), [(2, True), (3, False)])
def test_another_cause_may_change_some_of_a_mistakes_answers_but_not_most(others, is_named):
    pairs = [("2222" + rank, "22233") for rank in "34567"][: 2 + others]
    compare = lambda *pair: -1 if pair in pairs[:2] else 0  # noqa: E731
    fit = Fit(RULEBOOK, results(check(COMPARE, *pairs), compare=compare))
    fit.explain(fit.unexplained[:1], [KNOWN[SWAP]], in_pairs=False)
    assert (bool(fit.found), len(fit.unexplained)) == (is_named, others if is_named else 5)


def test_a_known_mistake_is_named_beside_an_unknown_one():
    def best_and_worst(partial):
        best, worst = having("part2/best-aces")["best_and_worst"](partial)
        return best, (worst[0], "high card")

    report = diagnosed(PARTIALS, stage_id="part2", best_and_worst=best_and_worst)
    assert report.mistakes == ("part2/best-aces",)
    known, unknown = report.findings
    assert known.sentence == RULEBOOK.catalogue["part2/best-aces"].sentence
    assert unknown.example.rule == "each completion comes with its own type"
    assert unknown.sentence.startswith("best_and_worst gives a type that is not that of its worst")


def test_a_mistake_that_is_two_at_once_gives_two_findings():
    report = diagnosed(PARTIALS, stage_id="part2", **having("part2/aces-and-twos"))
    assert report.mistakes == ("part2/aces-and-twos",)
    assert [(each.sentence[:9], each.example.rule[:9]) for each in report.findings] == [
        ("the best ", "the best "),
        ("the worst", "the worst"),
    ]


def test_valid_input_comes_first_and_each_example_shows_its_own_mistake():
    cases = [("2345?", "2345"), ("2345?", "23456"), ("2345?", "23455"), ("23456", "23456")]
    ids = ["opponent/never-tie", "opponent/tie-as-win", "opponent/opponent-unchecked"]
    report = diagnosed(check(OUTCOME, *cases), stage_id="opponent", **having(*ids))
    assert sorted(report.mistakes) == sorted(ids)
    assert [(each.expected, each.actual) for each in report.examples] == [
        ("'tie'", "'undecided'"),
        ("'undecided'", "'win'"),
        ("raises ValueError", "'win'"),
    ]


def test_two_mistakes_in_one_answer_are_both_named():
    texts = check(TOTAL_WINNINGS, "23456 1\n", "23456 1\n23456 10\n", "AAAAA 1\n23456 10\n")
    ids = ("winnings/from-zero", "winnings/duplicates-lost")
    report = diagnosed(texts, stage_id="winnings", **having(*ids))
    assert report.mistakes == ids
    assert [each.call for each in report.examples] == [
        r"total_winnings('23456 1\n')",
        r"total_winnings('23456 1\n23456 10\n')",
    ]


def test_a_known_mistake_can_answer_the_checks():
    (result,), _ = run([SIGNS], MistakeCaller(RULEBOOK, KNOWN["identical-crash"]))
    (failure,) = result.failures
    assert (failure.args, repr(failure.answer)) == (("23456", "23456"), "IndexError")
    assert (failure.answer.kind, failure.printed) == ("other", "")


@pytest.mark.parametrize(
    ("given", "passing", "is_close"), [(0, 3, True), (0, 2, False), (None, 3, False)]
)
def test_other_wrong_answers_where_a_rare_mistake_is_wrong_are_its_symptoms(
    given, passing, is_close
):
    last = ("22225", "22233") if given == 0 else ("23457", "23456")
    pairs = [("22223", "22233"), ("22224", "22233"), last, *[("23456", "23456")] * passing]
    fit = Fit(
        RULEBOOK, results(check(COMPARE, *pairs), compare=except_on(last, lambda *_: 0, SWAPPED))
    )
    assert not fit.is_close(fit.unexplained)
    fit.explain(fit.unexplained[:2], [KNOWN[SWAP]], in_pairs=False)
    assert (len(fit.unexplained), fit.is_close(fit.unexplained)) == (1, is_close)


def test_a_known_mistake_keeps_the_advice_on_its_exception():
    def best_and_worst(partial):
        if "?" not in partial and len(partial) == 5:
            raise EOFError
        return ORACLE.best_and_worst(partial)

    report = diagnosed(PARTIALS, stage_id="part2", best_and_worst=best_and_worst)
    assert report.diagnosis == f"a hand without `?` causes an error. {ADVICE['EOFError']}"


def test_a_gap_in_validation_that_raises_another_exception_says_so():
    def best_and_worst(partial):
        return ORACLE.best_and_worst(partial) if len(partial) == 5 else raising(KeyError)()

    cases = check(BEST_AND_WORST, "2345?", "2345", "2345X")
    assert diagnosed(cases, stage_id="part2", best_and_worst=best_and_worst).diagnosis == (
        "best_and_worst raises KeyError instead of ValueError, "
        "so a hand of the wrong length is not rejected"
    )


def test_an_error_that_valid_input_causes_too_is_no_gap_in_validation():
    report = diagnosed(PARTIALS, stage_id="part2", best_and_worst=raising(KeyError))
    assert (len(report.findings), report.mistakes) == (1, ())


def test_calls_that_rest_on_a_wrong_type_do_not_hide_a_mistake_in_the_order():
    def hand_type(hand):
        return "one pair" if hand.count("7") == 3 else ORACLE.hand_type(hand)

    def compare(*hands):
        first, second = ((ORACLE.rules.types.index(hand_type(hand)), hand) for hand in hands)
        return (first > second) - (first < second)

    types = check(HAND_TYPE, "77723", "22234", "88823")
    letters = [(f"{a}2345", f"{b}2345") for a, b in permutations("9TJQKA", 2)]
    signs = check(COMPARE, *letters, ("77723", "22234"), ("T7772", "A8882"))
    report = diagnosed(types, signs, stage_id="part1", hand_type=hand_type, compare=compare)
    assert report.mistakes == ("part1/characters",)
    assert [each.call[:9] for each in report.examples] == ["hand_type", "compare('"]


def guess(compare, exact=False):
    return Mistake("", "part1", "a guess", {"compare": compare}, exact=exact)


def is_named(mistake, compare, count=None):
    fit = Fit(RULEBOOK, results(SIGNS, compare=compare))
    fit.explain(fit.unexplained[:count], [mistake], in_pairs=False)
    return fit.found == [mistake]


@pytest.mark.parametrize("exact", [False, True])
def test_no_other_cause_may_change_an_answer_of_an_exact_guess(exact):
    def reversed_sign(first, second):
        return ORACLE.compare(second, first)

    assert is_named(guess(reversed_sign, exact), reversed_sign, 1)
    nearly = except_on(("23457", "23456"), lambda *_: 0, reversed_sign)
    assert is_named(guess(reversed_sign, exact), nearly, 1) != exact


@pytest.mark.parametrize(
    ("ours", "theirs", "exact", "named"),
    [
        (InvalidInput, ValueError, True, True),
        (InvalidInput, KeyError, True, False),
        (InvalidInput, KeyError, False, True),
        (IndexError, ValueError, True, True),
        (IndexError, KeyError, True, True),
    ],
)
def test_an_exact_guess_that_rejects_does_not_match_a_crash(ours, theirs, exact, named):
    def failing(error):
        return except_on(("23456", "23456"), raising(error))

    assert is_named(guess(failing(ours), exact), failing(theirs)) == named


def test_an_unforeseen_answer_matches_any_but_explains_only_its_own_calls():
    def unsure(first, second):
        return (
            raising(Unforeseen)() if first in ("23456", "23457") else ORACLE.compare(first, second)
        )

    assert is_named(guess(unsure, True), except_on(("23456", "23456"), lambda *_: 1))
    assert not is_named(guess(unsure, True), except_on(("22345", "23456"), lambda *_: 0))


def test_mistakes_together_are_exact_if_one_is():
    assert RULEBOOK.combined([KNOWN[SWAP], KNOWN["summed"]._replace(exact=True)]).exact
    assert not RULEBOOK.combined([KNOWN[SWAP], KNOWN["summed"]]).exact


def test_a_mistake_is_not_named_with_another_that_only_takes_back_its_wrong_answers():
    def wrong_on(name, *hands):
        def hand_type(hand):
            return "two pair" if hand in hands else ORACLE.hand_type(hand)

        return Mistake(name, "part1", name, {"hand_type": hand_type})

    fit = Fit(RULEBOOK, results(TYPES, **wrong_on("theirs", "23456", "22345").functions))
    fit.together = lambda mistakes: mistakes[0]
    first, second, both = (wrong_on("", *h) for h in (["23456"], ["22345"], ["23456", "22345"]))
    assert fit.has_idle_one([first, both], fit.wrong)
    assert not fit.has_idle_one([first, second], fit.wrong)
    assert not fit.has_idle_one([both], fit.wrong)
