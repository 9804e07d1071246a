"""Small checks and stages, run in this process on whatever functions a test hands in."""

from grader.judge.checks import Local, run_checks
from grader.kata import oracle
from grader.kata.model import Check, Stage
from grader.source.submission import Submission

SUBMISSION = Submission("work", {"part1.py": b"first\n  second  \n"})


def check(function, *cases, kind="graded", label="some cases", grid=None):
    calls = [case if isinstance(case, tuple) else (case,) for case in cases]
    return Check(label, function, lambda rng: calls, kind, grid)


def stage(*checks):
    return Stage("part1", "part1", 15, (), checks)


def results(*checks, **functions):
    found, stop = run_checks(checks, Local(oracle.solution(**functions)), seed=1)
    assert stop is None
    return found


def raising(error):
    def function(*args):
        raise error

    return function


class Scripted:
    """A caller that gives the replies in turn, and raises those that are exceptions."""

    def __init__(self, *replies):
        self.replies, self.sent = list(replies), []

    def send(self, function, calls):
        self.sent.append((function.name, list(calls)))

    def receive(self):
        if isinstance(reply := self.replies.pop(0), Exception):
            raise reply
        return reply


def raised(*classes, message="", frames=()):
    """An exception as a child sends it."""
    return {"raised": {"classes": list(classes), "message": message, "frames": list(frames)}}
