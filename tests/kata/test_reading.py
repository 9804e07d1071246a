"""What the grader accepts in an answer, and how it says why not."""

import pytest

from grader.kata import reading
from grader.model.answers import Member, Other
from grader.model.stage import Unreadable

pytestmark = pytest.mark.mutation(of="grader")


@pytest.mark.parametrize(
    ("answer", "meaning"),
    [
        ("Full_House", "full house"),
        ("three-of-a-kind", "three of a kind"),
        (Member("Kind", "TWO_PAIRS", 3), "two pair"),
        (Member("Kind", "BOAT", "full house"), "full house"),
        (Member("Kind", "BOAT", None), "BOAT"),
        ("Straight", "straight"),
        ("Flush", "Flush"),
    ],
)
def test_type_names(answer, meaning):
    assert reading.type_name(answer) == meaning


def test_a_reader_of_words_takes_any_spelling_and_aliases():
    read = reading.one_of(["One Pair"], pair="One Pair")
    assert [
        read(word) for word in ("ONE_PAIR", "onepair", "Pair", Member("E", "X", "pair"), "x y")
    ] == ["One Pair"] * 4 + ["x y"]
    assert [read(Member("E", "PAIR", 1)), read(Member("E", "X", "y"))] == ["One Pair", "X"]


def test_numbers_lists_and_pairs():
    assert [reading.sign(answer) for answer in (1, 0, Member("Sign", "LESS", -1))] == [1, 0, -1]
    assert reading.list_of(reading.integer)([7, Member("E", "X", 2)]) == [7, 2]
    assert reading.extremes([["22345", "PAIR"], ["23456", "HIGHCARD"]]) == (
        ("22345", "one pair"),
        ("23456", "high card"),
    )


@pytest.mark.parametrize(
    ("read", "answer", "why"),
    [
        (reading.sign, True, "a boolean instead of an integer"),
        (reading.sign, 2, "a number other than 1, 0 or -1"),
        (reading.sign, "1", "a string instead of an integer"),
        (reading.sign, None, "no value instead of an integer"),
        (
            reading.sign,
            Member("Sign", "MORE", None),
            "the enum member Sign.MORE instead of an integer",
        ),
        (reading.text, Other("the float 1.0"), "the float 1.0 instead of a string"),
        (reading.one_of([]), 3, "a number instead of a name (a string or an enum member)"),
        (reading.list_of(reading.text), "23456", "a string instead of a list"),
        (reading.extremes, [1, 2, 3], "a sequence of 3 instead of ((best, type), (worst, type))"),
        (reading.extremes, ["ab", "cd"], "a string instead of (hand, type)"),
    ],
)
def test_why_an_answer_is_unreadable(read, answer, why):
    with pytest.raises(Unreadable) as error:
        read(answer)
    assert str(error.value) == why
