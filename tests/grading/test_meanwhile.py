"""Cases that are made during a build."""

import sys
import threading

from grader.grading.meanwhile import making_cases
from grader.judge.checks import kept_batches
from grader.kata.rulebook import Rulebook
from grader.kata.rules import STANDARD
from grader.kata.stages import PART1
from tests.helpers import eventually


def test_they_are_kept_and_the_thread_leaves_no_trace():
    rulebook, before = Rulebook(STANDARD), (set(threading.enumerate()), sys.getswitchinterval())
    with making_cases(rulebook, [PART1], seed=1):
        eventually(lambda: set(threading.enumerate()) <= before[0])
    assert sys.getswitchinterval() == before[1]
    last = kept_batches(rulebook, rulebook.checks(PART1)[-1], 1)[-1]
    assert "expected" in vars(last)
