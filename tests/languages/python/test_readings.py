"""The readings of reuse and cost."""

import pytest

from grader.kata.functions import BEST_AND_WORST
from grader.languages import readings
from grader.languages.python.measure import decode_seen
from grader.languages.python.repeats import pieces
from grader.languages.readings import Seen
from grader.model.answers import Stopped
from grader.model.report import Reading
from tests.in_process import check, results

pytestmark = pytest.mark.mutation(of="grader")

IN_C = "most of the work is done inside the standard library"


def seen(*steps, seconds=0.0):
    return [Seen(set(), count, seconds, False) for count in steps]


def names(text, file="part1.py"):
    return {(file, name) for name in text.split()}


@pytest.mark.parametrize(
    ("steps", "verdict", "words"),
    [
        ((5, 10, 100, 1000), "brute_force", ": the last two each multiply the work"),
        ((5, 500, 600, 7000, 400_000), "brute_force", ": the last two each multiply the work"),
        ((5, 10, 100, 999, 9990, 9991), "pruned", ": the work grows"),
        ((300, 269, 270, 271, 272, 273), "pruned", ": the work grows"),
        ((5, 100, 111, 100, 100, 371_292), "pruned", ""),
        ((5, 100, 111, 100, 100, 100), "pruned", ""),
        ((5, 10, 11, 9, 9, 9), "constant", ""),
        ((500, 100, 50, 50, 50, 50), "constant", ""),
        ((0, 0, 0, 0, 0, 0), "constant", ""),
    ],
)
def test_cost_gives_the_counts(steps, verdict, words):
    text = f"runs {str(steps)[1:-1]} lines for 0 to {len(steps) - 1} `?`{words}"
    assert readings.cost_reading(seen(*steps), None) == Reading(verdict, text, steps[1:])


@pytest.mark.parametrize(
    ("calls", "hidden_in", "why", "steps"),
    [
        (seen(None), None, "too many lines run with 0 `?`", ()),
        (seen(1, 2, None), "table", "too many lines run with 2 `?`", (2,)),
        (seen(1, 13**5), None, "too many lines run with 1 `?`", (13**5,)),
        (seen(1, 2), "table", "a table that is built in advance may hold the work", (2,)),
        (seen(1, 2), "process", "work may be done in other processes", (2,)),
        (seen(2000, 1000, seconds=0.071), None, IN_C, (1000,)),
        (seen(0, 0, seconds=0.02001), None, IN_C, (0,)),
        ([*seen(1), Seen(set(), 2, 0.0, True)], None, "a call raised an exception", ()),
    ],
)
def test_cost_that_cannot_be_told(calls, hidden_in, why, steps):
    reading = Reading("unknown", f"could not tell: {why}", steps)
    assert readings.cost_reading(calls, hidden_in) == reading


def test_time_that_the_lines_explain_hides_nothing():
    for calls in (seen(1000, 1000, seconds=0.069), seen(0, 0, seconds=0.02)):
        assert readings.why_not_counted(calls, None, "lines") == ""


def test_counting_stops_once_the_work_multiplies_or_is_too_much():
    tried = [(1, 10, 100), (1, 1, 10, 100), (1, 1, 10, 99), (1, 1, None), (0, 0, 0, 0)]
    stops = [readings.is_enough(seen(*steps)) for steps in tried]
    assert stops == [False, True, False, True, False]


@pytest.mark.parametrize(
    ("types_suffice", "ran", "ordering", "whole"),
    [
        (False, names("compare"), "compare key", True),
        (False, names("compare", "part2.py"), "compare key", False),
        (False, names("key check hand_type"), "compare key check hand_type", True),
        (False, names("key"), "compare key check", False),
        (False, names("check hand_type"), "compare check hand_type", False),
        (True, names("hand_type"), "compare key", True),
        (True, names("check"), "compare key check", False),
    ],
)
def test_whether_the_rules_themselves_ran(types_suffice, ran, ordering, whole):
    typing = names("hand_type check")
    assert readings.runs_the_rules(types_suffice, ran, typing, names(ordering)) is whole


RUNS, REPEATS = "runs Part 1's check, key", "repeats code of Part 1's key in part2.py"
NEITHER = "could not tell: no function of Part 1 was seen to run, and no copy of its code was found"


@pytest.mark.parametrize(
    ("shared", "whole", "piece", "verdict", "text"),
    [
        ("key check", True, "new", "reused", RUNS),
        ("key check", True, "b", "reused", f"{RUNS}; {REPEATS}"),
        ("key check", False, "new", "calls_part1", RUNS),
        ("key check", False, "b", "copied", f"{RUNS}; {REPEATS}"),
        ("", False, "b", "copied", REPEATS),
        ("", False, "new", "unknown", NEITHER),
    ],
)
def test_reuse(shared, whole, piece, verdict, text):
    part1 = {("part1.py", "key"): {"a", "b"}, ("part1.py", "check"): {"c"}}
    own = {("part2.py", "order"): {piece, "d"}}
    assert readings.reuse_reading(names(shared), whole, part1, own) == Reading(verdict, text)


def test_a_list_of_names_stays_short():
    lists = [readings.listed(each) for each in ("edcbaa", "fedcba", ["x" * 99])]
    assert lists == ["a, b, c, d, e", "a, b, c, d, e and 1 more", "x" * 60]


def test_a_reply_is_checked():
    reply = {"ran": [["a.py", "f"]], "steps": 3, "seconds": 0.5, "raised": False}
    assert decode_seen(reply) == Seen({("a.py", "f")}, 3, 0.5, False)
    assert decode_seen(reply | {"steps": None}).steps is None
    for damage in ({"ran": ["ab"]}, {"ran": [["a", 1]]}, {"steps": "3"}, {"seconds": None}):
        with pytest.raises(Stopped) as error:
            decode_seen(reply | damage)
        assert error.value.cause == "bad_reply"


def test_only_a_few_cheap_and_valid_calls_are_repeated():
    (result,) = results(check(BEST_AND_WORST, "KK7??", "23???", "234?", "AAAA?"))
    assert readings.samples(result) == [("KK7??",), ("AAAA?",)]
    (many,) = results(check(BEST_AND_WORST, *["23456"] * 20))
    assert len(readings.samples(many)) == 7


KEY = """def key(hand):
    kind = TYPES.index(hand_type(hand))
    return kind, [RANKS.index(card) for card in hand]
"""


@pytest.mark.parametrize(
    ("other", "twice"),
    [
        (KEY.replace("kind", "k").replace("card", "c").replace("key", "order"), True),
        (KEY.replace("    return", "    'Why.'  # note\n\n    return"), True),
        ("class A:\n  def f(hand):\n   if hand:\n    print()" + KEY.partition(":")[2], True),
        (KEY.replace("RANKS", "JOKER_RANKS"), False),
        (KEY.replace("return kind", "return hand"), False),
        (KEY.replace("TYPES.index", "int"), False),
        ("def (", False),
    ],
)
def test_code_stands_twice_apart_from_layout_and_local_names(other, twice):
    runs = set().union(*pieces(other.encode()).values())
    assert bool(pieces(KEY.encode())["key"] & runs) is twice


def test_a_short_idiom_is_no_copy_and_a_table_is():
    code = b"def sign(a, b): return (a > b) - (a < b)\nA = 1\nT: dict = {%s}" % (b"1: 2," * 7)
    assert {name for name, runs in pieces(code).items() if runs} == {"T"}
