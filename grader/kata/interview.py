"""What a report means for the interview: the rubric, and questions to ask."""

import tomllib
from pathlib import Path

from ..common.folders import PARTS
from ..model.report import Reading, Report, StageReport
from .rules import STANDARD, Rules
from .stages import PART1, PART2, TESTS

HINTS = tomllib.loads(Path(__file__).with_name("hints.toml").read_text(encoding="utf-8"))
OTHER_TYPES = HINTS.pop("other_types")
BUT_STRAIGHTS = "except that a straight shares the high card's. What tells those two apart"
RUBRIC = tomllib.loads(Path(__file__).with_name("rubric.toml").read_text(encoding="utf-8"))
MAX_QUESTIONS = 6
NOT_MEASURED = "not measured"


def hints_for(stage_id: str, rules: Rules) -> list[str]:
    hints: list[str] = HINTS[stage_id]["hints"]
    if rules.types != STANDARD.types:
        hints = OTHER_TYPES.get(stage_id, hints)
    if rules.has_straights:
        hints = [hint.replace("its own list.", f"its own list, {BUT_STRAIGHTS}?") for hint in hints]
    return [
        hint.replace("reading it from the left", f"reading it from the {rules.side}")
        for hint in hints
    ]


def own_lines(notes: str) -> int:
    """How many lines are neither empty nor in the kit's NOTES.md."""
    given = (PARTS / "NOTES.md").read_text(encoding="utf-8").split("\n")
    return sum(line.strip() not in given for line in notes.split("\n"))


def measured(report: Report) -> dict[str, str]:
    """What the grader found, for the lines of the rubric on which it found something."""
    stages = {stage.id: stage for stage in report.stages}
    part2, tests = stages.get(PART2.id), stages.get(TESTS.id)

    def reading(found: Reading | None) -> str:
        return f"part2: {found.text}" if found and found.verdict != "not_measured" else NOT_MEASURED

    def checks(*ids: str) -> str:
        run = [c for id in ids if id in stages for c in stages[id].checks if c.kind != "stretch"]
        passed = sum(check.status == "passed" for check in run)
        return f"{passed} of {len(run)} checks of Parts 1 and 2 passed" if run else NOT_MEASURED

    swaps = NOT_MEASURED
    if tests and tests.tests:
        caught = sum(catch.essential for catch in tests.tests.caught)
        total = caught + sum(catch.essential for catch in tests.tests.missed)
        swaps = f"their tests catch {caught} of the {total} swaps" if total else NOT_MEASURED
    notes = f"lines of their own in NOTES.md or a README: {own_lines(report.notes)}"
    reuse, cost = map(reading, (part2.reuse, part2.cost) if part2 else (None, None))
    found = {"reuse": reuse, "tests": swaps, "edge_cases": checks(PART1.id, PART2.id)}
    found |= {"cost": cost, "assumptions": notes}
    return {id: text for id, text in found.items() if text != NOT_MEASURED}


def questions(report: Report) -> list[str]:
    """First about the weak points, and then about the last stages that were passed."""
    found = []
    for stage in report.stages:
        made_a_call = stage.examples and not stage.stopped_at_start
        if made_a_call and not stage.because and len(call := stage.examples[0].call) < 200:
            found.append(f"In {stage.id}, what should {call} do, and what does it do? Why?")
        if stage.tests and stage.tests.missed:
            missed = max(stage.tests.missed, key=lambda catch: catch.essential)
            bug = f'Suppose that {missed.stage} had this bug: "{missed.sentence}".'
            found.append(f"{bug} Which test would catch it?")
        if stage.tests and stage.tests.notes:
            found.append("One test checks many answers at once. If it fails, which rule is broken?")
    for stage in report.stages:
        if stage.cost and stage.cost.verdict == "brute_force":
            found.append(f"In {stage.id}, a `?` multiplies the work. What could you skip, and why?")
            break
    for stage in report.stages:
        if stage.reuse and stage.reuse.verdict in ("copied", "calls_part1"):
            found.append(f"If Part 1's rules changed, what would you have to edit in {stage.id}?")
            break
    found += [question_on(stage) for stage in reversed(report.stages) if stage.status == "passed"]
    return found[:MAX_QUESTIONS] or ["Where did you get stuck, and what did you try?"]


def question_on(stage: StageReport) -> str:
    """Only code that was seen to skip completions is asked about them."""
    hints = HINTS[stage.id]
    skips = stage.cost and stage.cost.verdict in ("pruned", "constant")
    question = hints["if_it_skips"] if skips and "if_it_skips" in hints else hints["question"]
    return f"{stage.id}: {question}"
