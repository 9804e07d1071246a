"""The grader's end of the protocol, against a driver that gives scripted lines."""

import pytest

from grader.judge.names import similar_name
from grader.kata.cases.sevens import TRY_TO_SHOW, add
from grader.kata.functions import BEST_AND_WORST, COMPARE, GAME, HAND_TYPE, RANK_HANDS, WINNERS
from grader.model.answers import CHANGED_LIST, SAME_LIST, Member, Other, Raised, Stopped
from grader.runner import wire
from grader.runner.limits import Timer
from grader.runner.protocol import Conversation

pytestmark = pytest.mark.mutation(of="grader")


class Driver:
    def __init__(self, lines):
        self.lines, self.sent = [line.replace("|", "\t").encode() for line in lines], b""

    def send(self, request):
        self.sent += request

    def next_line(self, timer, observer):
        if not self.lines:
            raise Stopped("hang", "", observer.stuck_at(), observer.printed(), observer.running())
        return self.lines.pop(0)


def talk(*lines):
    return Conversation(
        Driver(lines), Timer(1), {"k/A.x": "src/A.x"}, {"Deep: very": "Go less deep"}
    )


def answers(function, *lines, calls=1):
    conversation = talk(*lines)
    conversation.send(function, [(["2c"],) * len(function.signature.parameters)] * calls)
    return [conversation.decode(reply, ()) for reply in conversation.receive()]


@pytest.mark.parametrize(
    ("function", "args", "line"),
    [
        (COMPARE, ("a\tb\r\n", "\\"), r"compare|a\tb\r\n|\\"),
        (RANK_HANDS, (["", "[", "]", "[]"],), r"rank_hands|[||\[|\]|[]|]"),
        (WINNERS, (["2c"], [["3d"], []]), "winners|[|2c|]|[|[|3d|]|[|]|]"),
        (
            GAME,
            ([add(["Th"], 1), TRY_TO_SHOW],),
            "Game|[|[|1|do|add|[|[|Card|TEN|HEARTS|]|]|]|[|0|try|show_hand|]|]",
        ),
    ],
)
def test_requests(function, args, line):
    assert wire.request(function, args) == line.replace("|", "\t") + "\n"


@pytest.mark.parametrize(
    ("function", "line", "answer"),
    [
        (HAND_TYPE, "ok|two pair\r", "two pair"),
        (HAND_TYPE, "ok|22", "22"),
        (HAND_TYPE, r"ok|a\tb\\n\[", "a\tb\\n["),
        (HAND_TYPE, r"ok|BOAT\=full\nhouse", Member("", "BOAT", "full\nhouse")),
        (COMPARE, "ok|-1", -1),
        (COMPARE, "ok|1.0", "1.0"),
        (COMPARE, r"ok|\0", None),
        (WINNERS, "ok|[|0|2|]", [0, 2]),
        (BEST_AND_WORST, "ok|[|a|b|c|d|]", [["a", "b"], ["c", "d"]]),
        (BEST_AND_WORST, "ok|[|a|b|]", ["a", "b"]),
        (RANK_HANDS, "ok|[|[|[|[|]|]|]|]", [[[[]]]]),
        (RANK_HANDS, "changed", CHANGED_LIST),
        (RANK_HANDS, "same", SAME_LIST),
        (COMPARE, r"other|a\tset", Other("a\tset")),
        (COMPARE, "invalid|Bad|why|k/A.x:2", Raised("rejected", "Bad", "why", (("src/A.x", 2),))),
        (COMPARE, "missing|No|where", Raised("not_written", "No", "where")),
        (
            COMPARE,
            "error|Deep|very much|B.x:1|k/A.x:x",
            Raised("other", "Deep", "very much", (), "Go less deep"),
        ),
    ],
)
def test_replies(function, line, answer):
    assert answers(function, line) == [(answer, "")]


@pytest.mark.parametrize(
    "line", ["", "hello", "ok", "ok|1|2", "ok|[|1", "ok|1|]", "ok|[|[|[|[|[|]|]|]|]|]"]
)
def test_a_bad_reply_names_its_call(line):
    with pytest.raises(Stopped) as stop:
        answers(COMPARE, "ok|1", line, calls=2)
    assert (stop.value.cause, stop.value.index) == ("bad_reply", 1)


def test_what_is_printed_belongs_to_one_call():
    assert answers(COMPARE, r"printed|a\n", "ok|1", "ok|0", calls=2) == [(1, "a\n"), (0, "")]


def test_a_hang_is_placed_where_the_samples_begin_to_differ():
    samples = ["at", "at|k/A.x:1|k/A.x:6|k/A.x:9", "printed|hi", "at|k/A.x:1|k/A.x:5|k/A.x:9"]
    with pytest.raises(Stopped) as stop:
        answers(COMPARE, "at|k/A.x:3", "ok|1", *samples, calls=2)
    assert stop.value == Stopped("hang", "", (("src/A.x", 1), ("src/A.x", 5)), "hi", 1)


def test_loading():
    assert talk("ready").wait_until_loaded() == ["src/A.x"]
    error = Raised("other", "Full", "heap", (("src/A.x", 2),))
    for lines, stopped in [
        (
            ["printed|hi", "fatal|Full|heap|k/A.x:2"],
            Stopped(error, "", error.frames, "hi", -1, "loading src/A.x"),
        ),
        (["hello"], Stopped("bad_reply", during="loading src/A.x")),
    ]:
        with pytest.raises(Stopped) as stop:
            talk(*lines).wait_until_loaded()
        assert stop.value == stopped


def test_the_last_place_before_an_end():
    conversation = talk("at|k/A.x:1", "at|k/A.x:2")
    assert conversation.ended_at() == ("", ())
    with pytest.raises(Stopped):
        conversation.wait_until_loaded()
    assert conversation.ended_at() == ("", (("src/A.x", 2),))


def test_similar_names():
    written = ["compare_two_hands", "compare_hands", "HandType", "rank_hand", "best"]
    wanted = ["compare", "hand_type", "rank_hands", "best_five"]
    assert [similar_name(name, written) for name in wanted] == [
        "compare_hands",
        "HandType",
        "rank_hand",
        None,
    ]
