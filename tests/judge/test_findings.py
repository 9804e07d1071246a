"""Findings for failures that no known mistake explains."""

from contextlib import nullcontext
from itertools import combinations, pairwise

import pytest

from grader.judge import conditions, verdict
from grader.judge.evidence import distance, spread
from grader.judge.findings import ONLY_ARGUMENTS, VARIES
from grader.judge.questions import Questions
from grader.judge.together import LABEL, run_in_turn
from grader.kata import functions as f
from grader.kata.cases.sevens import simple_game
from grader.kata.stages import PART1, WINNINGS
from grader.languages.python.exceptions import ADVICE
from grader.model.answers import NEW_LIST, TOO_DEEP, Stopped
from grader.model.report import Example, Finding, Location
from tests.in_process import (
    DIAGNOSER,
    ORACLE,
    RULEBOOK,
    Scripted,
    caller_of,
    check,
    diagnosed,
    questions,
    raised,
    raising,
    results,
    run,
    sentences,
    stage,
)

pytestmark = pytest.mark.mutation(of="grader")

HANDS = ["".join(cards) for cards in combinations("23456789TJ", 5)]
PAIRS = [hand[:4] + hand[0] for hand in HANDS[::9]]
TYPES = check(f.HAND_TYPE, *HANDS[::5], *PAIRS, "22334", "2345", "2345X", label="types")
TIES = [("23457", "23456"), ("23456", "23457"), ("33456", "22456")]
DIFFERENT = [("22345", "23456"), ("23456", "22234")]
SIGNS = check(f.COMPARE, *TIES, *DIFFERENT, ("23456", "23456"), label="signs")


def taking(real, given):
    return lambda hand: given if ORACLE.hand_type(hand) == real else ORACLE.hand_type(hand)


def test_a_finding_has_the_symptom_its_condition_the_rule_the_reason_and_a_contrast():
    assert diagnosed(TYPES, hand_type=taking("one pair", "two pair")).findings == (
        Finding(
            "hand_type takes one pair for two pair. "
            "In the calls that were examined, this happens only with a hand of type one pair",
            Example(
                "types",
                "hand_type('23452')",
                "'one pair'",
                "'two pair'",
                rule="a hand's type depends only on the sizes of its groups",
                why="23452 is one pair: its groups are 22 3 4 5.",
                contrast="hand_type('A3452') gives 'high card'",
            ),
        ),
    )


def test_nothing_is_claimed_from_a_few_failures():
    assert sentences(TYPES, hand_type=taking("two pair", "one pair")) == [
        "hand_type takes two pair for one pair"
    ]


def test_a_claim_is_tried_on_new_calls():
    def hand_type(hand):  # every failing case has a 2, but that is an accident
        return "two pair" if hand[0] == hand[4] else ORACLE.hand_type(hand)

    cases = check(f.HAND_TYPE, *HANDS[126::3], *(f"2{hand[1:4]}2" for hand in HANDS[126::9]))
    (sentence,) = sentences(cases, hand_type=hand_type)
    assert sentence.endswith("only with a group whose cards are not side by side")


@pytest.mark.parametrize(
    ("wrong", "valid", "invalid"),
    [
        (
            lambda _: "x",
            "gives a name that is no type",
            "does not raise ValueError on invalid input",
        ),
        (
            lambda _: 7,
            "returns a number instead of a name (a string or an enum member)",
            "does not",
        ),
        (
            lambda hand: raising(KeyError(len(hand)))(),
            "raises KeyError on valid input",
            "raises KeyError instead of ValueError",
        ),
    ],
)
def test_what_the_failing_calls_do(wrong, valid, invalid):
    first, second = sentences(
        check(f.HAND_TYPE, "2345", "23456", "22345", "22334", "22234"), hand_type=wrong
    )
    assert first == f"hand_type {valid}. No call with valid input passes"
    assert second.startswith(f"hand_type {invalid}")
    assert second.endswith(". No call with invalid input passes")


def test_invalid_input_is_explained_beside_one_that_is_rejected():
    def hand_type(hand):
        return ORACLE.hand_type(hand.replace("X", "2"))

    (example,) = diagnosed(TYPES, hand_type=hand_type).examples
    assert example == Example(
        "types",
        "hand_type('2345X')",
        "raises ValueError",
        "'one pair'",
        rule="invalid input raises ValueError",
        why="The input has a character that is not a rank.",
        contrast="hand_type('2345') raises ValueError",
    )


def test_a_crash_is_told_with_its_line_its_output_and_advice():
    frames = [["part1.py", 1], ["part1.py", 2]]
    error = {"printed": "hi", "answer": raised("EOFError", message="m", frames=frames)}
    found, _ = run([check(f.HAND_TYPE, "23456", "22345")], Scripted([error, "one pair"]))
    report = DIAGNOSER.wrong_answers(verdict.not_started(stage()), found, questions(work=0))
    assert report.diagnosis == (
        f"hand_type raises EOFError on valid input at part1.py, line 2. {ADVICE['EOFError']}"
    )
    (example,) = report.examples
    assert (example.actual, example.printed) == ("raises EOFError: m", "hi")
    assert example.trace == (Location("part1.py", 1, "first"), Location("part1.py", 2, "second"))
    assert example.rule == "valid input gets an answer"


@pytest.mark.parametrize(("name", "count"), [("KeyError", 2), ("RecursionError", 1)])
def test_crashes_at_two_lines_have_two_causes_unless_the_stack_is_full(name, count):
    errors = [raised(name, frames=[["part1.py", 1], ["part1.py", line]]) for line in (1, 2)]
    found, _ = run([check(f.HAND_TYPE, "23456", "22345")], Scripted(errors))
    report = verdict.not_started(WINNINGS)
    assert len(DIAGNOSER.wrong_answers(report, found, questions(work=0)).findings) == count


def test_two_broken_rules_are_two_findings_in_the_order_of_the_checks():
    def compare(first, second):
        if first == second:
            return 1
        return ORACLE.compare(first, second) * (
            first[:4] != second[:4] or len(set(first + second)) < 6
        )

    same = check(f.COMPARE, ("22345", "22345"), label="same")
    fine = check(f.COMPARE, *zip(HANDS[:100:9], HANDS[150::9], strict=True))
    report = diagnosed(same, SIGNS, fine, compare=compare)
    assert [(each.check, each.rule) for each in report.examples] == [
        ("same", "identical hands tie"),
        ("signs", "within a type, the first card that differs decides"),
    ]
    assert report.diagnosis.startswith("compare lets the first hand win a tie")
    assert ". Also, compare calls a tie where one hand wins" in report.diagnosis
    assert report.examples[1].why == (
        "23457 beats 23456: both are high card, and read from the left, the fifth card decides: "
        "7 beats 6. Yours says they tie."
    )


def test_one_function_that_breaks_every_rule_gets_one_finding():
    assert sentences(SIGNS, compare=lambda *pair: -ORACLE.compare(*pair) or 1) == [
        "compare lets the weaker hand win. No call with valid input passes"
    ]


def test_failures_of_two_rules_that_share_a_rare_trait_are_one_finding():
    def compare(first, second):
        return 0 if "A" in first else ORACLE.compare(first, second)

    fine = list(pairwise(HANDS[:40]))
    aces = [(hand[:4] + "A", other) for hand in HANDS[:70:10] for other in ("22345", "23456")]
    assert sentences(check(f.COMPARE, *fine, *aces), compare=compare) == [
        "compare calls a tie where one hand wins. In the calls that were examined, "
        "this happens only with the rank A"
    ]


def test_a_symptom_of_an_earlier_function_is_not_listed():
    def lax(hand):
        return ORACLE.hand_type(hand.replace("X", "2"))

    def compare(first, second):
        return ORACLE.compare(first.replace("X", "2"), second)

    pairs = check(f.COMPARE, ("2345X", "23456"))
    assert len(sentences(TYPES, pairs, hand_type=lax, compare=compare)) == 1
    assert len(sentences(TYPES, pairs, hand_type=taking("two pair", "x"), compare=compare)) == 2


def test_a_function_that_is_missing_or_misnamed_comes_last():
    functions = {"hand_type": raising(NotImplementedError), "compare": lambda *_: None}
    assert sentences(TYPES, SIGNS, **functions)[1:] == ["hand_type is not written yet"]
    found = results(TYPES, hand_type=raising(NotImplementedError))
    report = DIAGNOSER.wrong_answers(verdict.not_started(PART1), found, None, {f.HAND_TYPE: "kind"})
    assert report.diagnosis.startswith("hand_type has no code, but kind has a similar name")
    assert report.examples[0].call == "hand_type('23456')"


def test_an_example_is_shrunk_and_keeps_its_check():
    def total(text):
        return ORACLE.total_winnings(text) + ("77777" in text)

    text = "".join(f"{hand}\t 500\r\n" for hand in [*HANDS[:20], "77777", *HANDS[20:30]])
    (example,) = diagnosed(
        check(f.TOTAL_WINNINGS, text, label="long"), total_winnings=total
    ).examples
    assert (example.check, example.call) == ("long", r"total_winnings('77777 1\n')")
    assert example.why == "The total is 1 * 1, for 77777."
    assert example.contrast == r"total_winnings('87777 1\n') gives 1"


def test_groups_that_shrink_to_the_same_rule_are_one_finding():
    texts = check(f.TOTAL_WINNINGS, "77777 1\n23456 007\n", "23456 3\n\n77777 1\n", "23456 3\n")
    wrong = lambda text: ORACLE.total_winnings(text) + ("77777" in text)  # noqa: E731
    assert sentences(texts, total_winnings=wrong) == [
        "total_winnings gives a total that is too high"
    ]


def test_a_long_input_is_summed_up_beside_the_longest_that_passes():
    def rank_hands(hands):
        if len(hands) > 70 and hands == ORACLE.rank_hands(hands):
            raise RecursionError
        return ORACLE.rank_hands(hands)

    (finding,) = diagnosed(check(f.RANK_HANDS, HANDS[:100]), rank_hands=rank_hands).findings
    assert finding.sentence == (
        "rank_hands raises RecursionError on valid input. The smallest failing input that was "
        f"found has 75 hands, already in order, weakest first. {TOO_DEEP}"
    )
    assert finding.example.contrast == "an input of 100 hands, already in order, strongest first"


def test_games_and_broken_rules_are_shown_in_the_languages_notation():
    game = check(f.GAME, simple_game(["2c", "2d", "5h", "7s", "9c", "Jd", "Kh"]))
    found, _ = run([game], Scripted([["FLUSH"]]))
    report = DIAGNOSER.wrong_answers(verdict.not_started(stage()), found, questions(work=0))
    (example,) = report.examples
    assert example.call.startswith("game = Game.create(); game.add([Card(Card.Kind.TWO, Card.Suit.")
    assert example.call.endswith("Card(Card.Kind.KING, Card.Suit.HEARTS)]); game.show_hand()")
    assert (example.expected, example.actual) == ("Hand.PAIR", "Hand.FLUSH")
    (example,) = diagnosed(check(f.RANK_HANDS, ["23456"]), rank_hands=lambda hands: hands).examples
    assert (example.actual, example.rule) == (
        "returns the list that it is given, not a new one",
        NEW_LIST,
    )
    assert diagnosed(SIGNS, compare=lambda *_: True).examples[0].actual == "True"


@pytest.mark.parametrize(
    ("failing", "passing", "told"),
    [
        (["a b", "a c"] * 15, ["b", "c"], "a"),
        (["a", "b"] * 15, ["c"] * 10, "a, or b"),
        (["a", "b"] * 15, ["c"] * 9, ""),
        (["a", "b", "c"] * 3, ["e"] * 10, "a, or b, or c"),
        (["a", "b", "c", "d"] * 3, ["e"] * 10, ""),
        (["a"] * 4 + ["b"] * 2, ["c"] * 10, ""),
        (["a x", "bb x", "bb x"] * 9, ["x", "c", "d", "e"] * 3, "bb, or a"),
        (["a x", "b x"] * 9, ["c", "d", "e"], "x"),
        (["a", "b"] * 15, ["a"] * 10, ""),
        (["a b"] * 30, ["a b", "a", "a", "b", "b", "b", "b", "c", "c"], "a, and b"),
        (
            ["a b c"] * 30,
            ["a b c", *["a b", "a c", "b c", "a", "b", "c"] * 3, *["d"] * 9],
            "a, and b",
        ),
        (["a b c"] * 30, ["a", "b", "b", "c", "c", "c", *["d"] * 9], "a, and c"),
        (["a"] * 30, ["a", "a", "b", "b"], "a"),
        (["a"] * 30, ["a", "a", "b"], ""),
        (["aa b c"] * 30, ["d"], "b"),
        (["a"] * 30, [], ""),
        (["a"] * 7, ["b"], "a"),
        (["a"] * 6, ["b"], ""),
        (["a c"] * 7, ["b"], ""),
    ],
)
def test_a_condition_is_what_sets_the_failures_apart(failing, passing, told):
    sets = ([set(words.split()) for words in calls] for calls in (failing, passing))
    assert str(conditions.condition(*sets, len(failing)) or "") == told


def test_failures_that_were_made_from_others_prove_nothing():
    assert conditions.condition([{"a"}, {"b"}] * 9, [{"c"}] * 10, 5) is None
    assert conditions.condition([{"a"}] * 9, [{"c"}], 6) is None


def test_distance_and_spread():
    pairs = [("23456", "23456"), ("23456", "23756"), ("23456", "33457"), ("222", "2222")]
    assert [distance((a,), (b,)) for a, b in pairs] == [0, 1, 5, 1]
    assert [spread(list(range(count)), 3) for count in (0, 3, 4, 7)] == [
        [],
        [0, 1, 2],
        [0, 2],
        [0, 3, 6],
    ]


def test_questions_share_a_process_and_an_amount_of_work():
    started = []
    asker = questions(lambda: started.append(1) or {"hand_type": taking("one pair", 7)}, work=16)
    assert asker.values(f.HAND_TYPE, [("23456",), ("22345",), ("2",)]) == ["high card", None, None]
    found = asker.values(f.BEST_AND_WORST, [("234??",), ("2345?",), ("23456",)])
    assert (found, started) == ([None, ORACLE.best_and_worst("2345?"), None], [1])


def test_no_question_follows_a_hang():
    caller = Scripted(Stopped("hang"))
    asker = Questions(RULEBOOK, lambda: nullcontext(caller), 100)
    assert [asker.ask(f.HAND_TYPE, [("23456",)]).is_all_right for _ in range(2)] == [False, False]
    assert len(caller.sent) == 1


def in_turn(**functions):
    texts = check(f.TOTAL_WINNINGS, "23456 1\n", "2 1\n", "22345 1\n" * 9)
    bonus = check(f.TOTAL_WINNINGS, "AAAAA 1\n", kind="stretch")
    caller = caller_of(**functions)
    found, stop = run_in_turn(RULEBOOK, results(texts, bonus), PART1.functions, caller)
    assert stop is None
    return found, caller.sent


def test_a_stage_and_the_earlier_ones_are_called_in_turn_on_the_same_cards():
    found, (old, between, new) = in_turn()
    assert (found, old) == (None, ("total_winnings", [("23456 1\n",)]))
    assert (new[0], len(new[1])) == ("total_winnings", 2)
    assert between == ("hand_type", [(text[:5],) for (text,) in old[1] + new[1]])
    assert in_turn(hand_type=raising(NotImplementedError))[0] is None


def test_a_call_that_is_wrong_only_in_turn_says_so():
    for name, after in [
        ("hand_type", "total_winnings has been loaded and called"),
        ("total_winnings", "other functions have run on the same cards"),
    ]:
        result, _ = in_turn(**{name: lambda _: None})
        report = DIAGNOSER.mixed_up(verdict.not_started(WINNINGS), WINNINGS, result.failures[0])
        assert report.diagnosis.startswith(
            f"{name} is right by itself, but wrong once {after}. One"
        )
        assert (report.examples[0].check, report.examples[0].rule) == (LABEL, ONLY_ARGUMENTS)
        unproven = DIAGNOSER.varies(verdict.not_started(WINNINGS), result.failures[0])
        assert (unproven.diagnosis, unproven.examples) == (f"{name} {VARIES}", report.examples)


def test_the_kinds_of_invalid_input_that_get_through_are_listed():
    def hand_type(hand):
        return ORACLE.hand_type(hand.replace("0", "2").replace("1", "2"))

    assert sentences(
        check(f.HAND_TYPE, "0234A", "1234A", "1235A", "X234A"), hand_type=hand_type
    ) == [
        "hand_type does not raise ValueError on invalid input. This happens, for example, "
        "with the character '0' in a hand, or the character '1' in a hand"
    ]


def test_the_first_kind_is_that_of_the_example_or_none_is_listed():
    failing, passing = [{"a"}, {"a"}, {"b"}, {"c"}, {"d", "e"}], [{"e"}]
    assert conditions.kinds({"d", "e"}, failing, passing) == "d, or a, or b"
    assert conditions.kinds({"e"}, failing, passing) == ""


def test_one_rule_that_both_completions_break_is_one_finding():
    wrong = lambda partial: ORACLE.best_and_worst("".join(sorted(partial)))  # noqa: E731
    (sentence,) = sentences(check(f.BEST_AND_WORST, "65432", "23456"), best_and_worst=wrong)
    assert "a best hand that is not the known cards" in sentence
    assert "a worst hand that is not the known cards" in sentence


def test_a_long_input_does_not_hide_what_the_short_ones_share():
    def total(text):
        return ORACLE.total_winnings(text) + ("A" in text)

    short = [f"{hand[:4]}{last} 1\n" for hand in HANDS[::20] for last in "AK"]
    cases = check(f.TOTAL_WINNINGS, *short, "2345A 1\n" * 200)
    (sentence,) = sentences(cases, total_winnings=total)
    assert sentence.endswith("only with the rank A")
