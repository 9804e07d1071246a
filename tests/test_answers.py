"""The way from a candidate's value, through JSON, to the judge."""

import json
from collections import namedtuple
from enum import Enum, IntEnum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.answers import Member, Other, Raised, Stopped, decode
from grader.child.plain import TOO_LARGE, encode, encode_error
from grader.judge.checks import gist
from grader.kata.stages import OWNERS

ROOM = 1000
KEYS = "printed answer raised classes message frames enum name value other"
scalars = (
    st.none() | st.booleans() | st.integers(-(10**30), 10**30) | st.text("aé\0\ud800", max_size=8)
)
plain = st.recursive(scalars, lambda inner: st.lists(inner, max_size=4), max_leaves=8)
any_json = st.recursive(
    scalars | st.floats() | st.just("x" * 990),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(KEYS.split()), inner),
    max_leaves=6,
)
anything = st.recursive(
    scalars | st.floats() | st.binary() | st.builds(object) | st.sets(st.integers()),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)


def sent(value):
    return decode(json.loads(json.dumps(encode(value, ROOM))), ROOM)[0]


@given(plain)
def test_plain_values_arrive_as_they_are(value):
    assert repr(sent(value)) in (repr(value), TOO_LARGE)
    assert repr(sent(value)) == repr(value) or "[" * 2 in repr(value)


@given(anything)
def test_whatever_is_returned_can_be_judged(value):
    answer = sent(value)
    for _, function in OWNERS.values():
        assert gist(function, ("23456",), answer) is not None


@given(any_json)
def test_any_data_is_decoded_within_bounds_or_refused(data):
    try:
        answer, printed = decode(data, ROOM)
    except Stopped as stopped:
        assert stopped.cause == "garbled"
    else:
        assert len(repr(answer)) < 30 * ROOM and len(printed) <= ROOM


@given(any_json, any_json, any_json)
def test_a_forged_exception_is_well_formed_or_refused(classes, message, frames):
    try:
        error, _ = decode(
            {"raised": {"classes": classes, "message": message, "frames": frames}}, ROOM
        )
    except Stopped as stopped:
        assert stopped.cause == "garbled"
    else:
        assert isinstance(error, Raised) and repr(error).startswith(error.classes[0])


class Touchy:
    def __eq__(self, other):
        return self.value == other.value


@pytest.mark.parametrize(
    ("value", "answer"),
    [
        (namedtuple("Pair", "a b")(1, "x"), [1, "x"]),
        (IntEnum("Sign", "MORE").MORE, Member("Sign", "MORE", 1)),
        (Enum("Sign", "MORE").MORE, Member("Sign", "MORE", None)),
        (Enum("Kind", {"BOAT": "full house"}).BOAT, Member("Kind", "BOAT", "full house")),
        (1.0, Other("the float 1.0")),
        (10**200, Other(TOO_LARGE)),
        (Touchy(), Other("an object of class Touchy")),
    ],
    ids=lambda value: type(value).__name__,
)
def test_other_values(value, answer):
    assert sent(value) == answer


def test_an_exception_cannot_pose_as_a_built_in_one():
    impostor = type("ValueError", (Exception,), {"__str__": lambda self: 1 / 0})
    assert encode_error(impostor(), "")["classes"][0] == "your own ValueError"
