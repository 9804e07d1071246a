"""Small checks and stages, run in this process on whatever functions a test hands in."""

from contextlib import nullcontext
from dataclasses import replace

from grader.judge import verdict
from grader.judge.checks import run_checks
from grader.judge.diagnosis import Diagnoser
from grader.judge.questions import Questions
from grader.kata.rulebook import Rulebook
from grader.kata.rules import STANDARD
from grader.kata.stages import FUNCTIONS
from grader.languages.python.child.calls import attempt, bind
from grader.languages.python.connection import decode_reply
from grader.languages.python.notation import PythonNotation
from grader.languages.python.plans import plan_for
from grader.model.stage import Check, Stage
from grader.model.submission import Submission

RULEBOOK = Rulebook(STANDARD)
ORACLE = RULEBOOK.oracle
NOTATION = PythonNotation()


def submission(files):
    return Submission("work", files, "python", (".py",))


SUBMISSION = submission({"part1.py": b"first\n  second  \n"})
DIAGNOSER = Diagnoser(RULEBOOK, NOTATION, SUBMISSION)


def check(function, *cases, kind="graded", label="some cases", grid=None):
    calls = [case if isinstance(case, tuple) else (case,) for case in cases]
    return Check(label, function, lambda dealer: calls, kind, grid)


def stage(*checks):
    return Stage("part1", "Part 1", "part1", 15, checks)


def run(checks, caller, *others):
    return run_checks(RULEBOOK, checks, caller, 1, *others)


def caller_of(**functions):
    """The oracle's functions, with some replaced."""
    return InProcess(
        type("Module", (), {name: RULEBOOK.code(name) for name in FUNCTIONS} | functions)
    )


def results(*checks, **functions):
    found, stop = run(checks, caller_of(**functions))
    assert stop is None
    return found


def questions(start=dict, work=10**6):
    """`start` gives the replaced functions of a new process."""
    return Questions(RULEBOOK, lambda: nullcontext(caller_of(**start())), work)


def diagnosed(*checks, stage_id="none", start=None, **functions):
    """The report on these checks. Without a stage, there are no mistakes to fit."""
    start = start or (lambda: functions)
    found = results(*checks, **start())
    report = replace(verdict.score(stage(*checks), found), id=stage_id)
    return DIAGNOSER.wrong_answers(report, verdict.to_explain(found), questions(start))


def sentences(*checks, **options):
    return [finding.sentence for finding in diagnosed(*checks, **options).findings]


def having(*ids):
    """The functions of a solution with these known mistakes."""
    known = {mistake.id: mistake for mistake in RULEBOOK.mistakes(ids[0].partition("/")[0])}
    return RULEBOOK.combined([known[id] for id in ids]).functions


def raising(error):
    def function(*args):
        raise error

    return function


class Scripted:
    """A Python child that gives the replies in turn, and raises those that are exceptions."""

    def __init__(self, *replies):
        self.replies, self.sent = list(replies), []

    def send(self, function, calls):
        self.function = function
        self.sent.append((function.name, list(calls)))

    def receive(self):
        if isinstance(reply := self.replies.pop(0), Exception):
            raise reply
        return reply

    def decode(self, reply, args):
        return decode_reply(reply, args, NOTATION.error(self.function))


class InProcess(Scripted):
    """Calls a module's functions as a Python child would."""

    def __init__(self, module):
        super().__init__()
        self.module = module

    def send(self, function, calls):
        super().send(function, calls)
        bound = bind(self.module, plan_for(function))
        self.replies.append([attempt(bound, args, "") for args in calls])


def raised(*classes, message="", frames=()):
    """An exception as a child sends it."""
    return {"raised": {"classes": list(classes), "message": message, "frames": list(frames)}}
