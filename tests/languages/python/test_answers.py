"""The way from a candidate's value, through JSON, to the judge."""

import json
from collections import namedtuple
from enum import Enum, IntEnum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.judge.checks import normalised
from grader.kata.stages import FUNCTIONS
from grader.languages.python.answers import decode_value
from grader.languages.python.child.plain import TOO_LARGE, encode, encode_error
from grader.languages.python.connection import decode_reply
from grader.languages.python.exceptions import ADVICE, GUARD, decode_error
from grader.model.answers import CHANGED_LIST, SAME_LIST, Member, Other, Raised, Stopped
from tests.in_process import raised

pytestmark = pytest.mark.mutation(of="grader")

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
    return decode_value(json.loads(json.dumps(encode(value, ROOM))), ROOM)


@given(plain)
def test_plain_values_arrive_as_they_are(value):
    assert repr(sent(value)) in (repr(value), TOO_LARGE)
    assert repr(sent(value)) == repr(value) or "[" * 2 in repr(value)


@given(anything)
def test_whatever_is_returned_can_be_judged(value):
    answer = sent(value)
    for function in FUNCTIONS.values():
        assert normalised(function, ("23456",), answer) is not None


@given(any_json)
def test_any_data_is_decoded_within_bounds_or_refused(data):
    try:
        answer, printed = decode_reply(data, (), "ValueError")
    except Stopped as stopped:
        assert stopped.cause == "bad_reply"
    else:
        assert len(repr(answer)) < 30 * ROOM and len(printed) <= ROOM


@given(any_json, any_json, any_json)
def test_a_forged_exception_is_well_formed_or_refused(classes, message, frames):
    try:
        error = decode_error({"classes": classes, "message": message, "frames": frames})
    except Stopped as stopped:
        assert stopped.cause == "bad_reply"
    else:
        assert isinstance(error, Raised) and repr(error).startswith(error.name)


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


def test_a_value_may_fill_its_room_and_depth_but_not_pass_them():
    member = {"enum": "E", "name": "AB", "value": "c"}
    assert decode_value(["ab", [[[[[1]]]]]], 10) == ["ab", [[[[[1]]]]]]
    assert decode_value(member, 5) == Member("E", "AB", "c")
    for data, room in [(["ab", 1], 4), ([[[[[[[1]]]]]]], 99), (member, 4), (1.5, 9)]:
        with pytest.raises(Stopped) as error:
            decode_value(data, room)
        assert error.value.cause == "bad_reply"


@pytest.mark.parametrize(
    ("classes", "importing", "kind", "advice"),
    [
        (["BadHand", "ValueError"], False, "rejected", ""),
        (["NotImplementedError"], False, "not_written", ""),
        (["KeyError"], True, "other", f"Fix that line. {GUARD}"),
        (["TabError", "SyntaxError"], True, "other", ADVICE["SyntaxError"]),
        (["SystemExit"], False, "other", ADVICE["SystemExit"]),
        (["SystemExit"], True, "other", f"{ADVICE['SystemExit']}. {GUARD}"),
    ],
)
def test_an_exception_gets_its_kind_and_advice(classes, importing, kind, advice):
    data = raised(*classes, message="why", frames=[["a.py", 3]])["raised"]
    error = Raised(kind, classes[0], "why", (("a.py", 3),), advice)
    assert decode_error(data, "ValueError", importing) == error


@pytest.mark.parametrize("data", [{}, raised("KeyError", frames=[["a.py"]])["raised"]])
def test_a_damaged_exception_is_a_bad_reply(data):
    with pytest.raises(Stopped) as error:
        decode_error(data)
    assert error.value.cause == "bad_reply"


def test_broken_rules():
    answers = [decode_reply({"broken": rule}, (), "")[0] for rule in ("changed", "same")]
    assert answers == [CHANGED_LIST, SAME_LIST]
