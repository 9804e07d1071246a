"""What the page can ask for. Each request and each reply is JSON."""

import json
import sys
import time
import traceback
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any

from ...common.errors import UserError
from ...common.folders import SOLUTIONS
from ...grading.grader import Grader, with_examples_as_sent
from ...grading.kit_settings import SETTINGS
from ...grading.options import Options
from ...kata.differences import differences
from ...kata.explain import explain
from ...kata.interview import hints_for
from ...kata.oracle.camel import Oracle
from ...kata.rules import STANDARD, Rules
from ...kata.spec import read_spec
from ...kata.stages import PART1, STAGES, TESTS, select
from ...languages.python.examples import example_file
from ...languages.registry import DEFAULT, LANGUAGES
from ...model.stage import Stage
from ...render import render, words
from . import running, views, work
from .program import PageProgram, require_no_fault_of_the_browser

PYTHON = LANGUAGES[DEFAULT]
OWN_TESTS = "test_mine.py"


class Requests:
    """Each public method is a request. `say` gets news of a grade, or "" as a sign of life."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self.say = say

    def __call__(self, request: str) -> str:
        method, arguments = json.loads(request)
        try:
            if "rules" in arguments:
                arguments["rules"] = read_spec(arguments["rules"])
            return json.dumps({"result": getattr(self, method)(**arguments)})
        except UserError as error:
            return json.dumps({"error": str(error)})
        except Exception as error:
            said = f"This is a bug in handkata itself: {error!r}. The console has the traceback."
            return json.dumps({"error": said, "traceback": traceback.format_exc()})

    def kit(self, rules: Rules) -> object:
        files = work.kit_for(rules)
        del files[SETTINGS]  # the page's own settings take its place
        return {
            "rules": rules.spec,
            "changes": differences(STANDARD, rules),
            "files": files | {OWN_TESTS: ""},
            "stages": [about(stage, rules, files) for stage in STAGES.values()],
        }

    def grade(
        self, files: work.Texts, rules: Rules, ids: list[str], seed: int, time_scale: float = 1.0
    ) -> object:
        """Without `ids`, all stages that are started."""
        submission = with_examples_as_sent(work.submission_of(files, rules), rules)
        program = PageProgram(PYTHON.layout(submission), time_scale, lambda: self.say(""))
        grader = Grader(program, Options(program.sandbox, seed, False, time_scale, rules))
        chosen, started = select(ids), []
        for stage in chosen if chosen and TESTS not in chosen else STAGES.values():
            self.say(f"Grading {stage.id}")
            is_wanted = stage in chosen or not chosen
            program.keeps_next_output = is_wanted and stage is not TESTS
            graded = grader.stage(stage, chosen)
            if is_wanted:
                require_no_fault_of_the_browser(graded)
            if graded.status != "not_started":
                started.append(stage)
        stages = chosen or started or [PART1]
        report = grader.report(stages)
        return {
            "verdict": words.verdict(report),
            "html": views.result(report, submission, program.printed()),
            "report": json.loads(render(report, "json")),
        }

    def run(self, files: work.Texts, rules: Rules, name: str) -> str:
        self.say(f"Running {name}")
        return running.output_of(name, work.submission_of(files, rules).files)

    def explain(self, cards: str, variant: str, rules: Rules) -> str:
        return views.explanation(explain(Oracle(rules), [cards], variant))

    def download(self, files: work.Texts, rules: Rules) -> str:
        return b64encode(work.zipped(files, rules)).decode()

    def load(self, name: str, data: str) -> object:
        files, rules, not_text = work.loaded(name, b64decode(data))
        return {"files": files, "rules": rules and rules.spec, "notText": not_text}


def about(stage: Stage, rules: Rules, files: work.Texts) -> dict[str, Any]:
    name = PYTHON.file_name(stage)
    answers = {path.name: path.read_text("utf-8") for path in sorted(SOLUTIONS.glob(name))}
    return {
        "id": stage.id,
        "statement": views.statement(files[f"{stage.module}.md"]),
        "files": [OWN_TESTS] if stage is TESTS else [name, example_file(stage)],
        "hints": hints_for(stage.id, rules),
        "answers": answers,
    }


def prepare() -> None:
    """Once, in the worker."""
    sys.dont_write_bytecode = False  # each child imports its server again
    time.thread_time = time.monotonic  # Pyodide lacks it, and has only this thread
