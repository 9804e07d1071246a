"""The grader's default checks on the model answers, in this process. Mutmut runs only these."""

import sys
from importlib import import_module

import pytest

from grader.judge.checks import prepare
from grader.kata.stages import CODING
from tests.in_process import RULEBOOK, InProcess, run

pytestmark = pytest.mark.mutation(of="solutions")

CHECKS = [(stage, check) for stage in CODING for check in stage.checks_to_run()]


@pytest.mark.parametrize(
    ("stage", "check"), CHECKS, ids=[f"{s.id}-{n}" for n, (s, _) in enumerate(CHECKS)]
)
def test_the_model_answer_passes(stage, check):
    (result,), _ = run([check], InProcess(import_module(f"solutions.{stage.module}")))
    assert result.cases and result.failures[:1] == []


if "mutmut" in sys.modules:  # once, and not again for each mutant
    prepare(RULEBOOK, [check for _, check in CHECKS], 1)
