"""Start the child that runs a candidate's tests, and score what it saw."""

import re
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from ....common.folders import PARTS
from ....judge.verdict import not_started
from ....kata.rulebook import Rulebook
from ....kata.stages import CODING, STAGES, TESTS
from ....model.answers import Stopped
from ....model.report import StageReport
from ....model.stage import Stage
from ....runner.limits import ALL_TESTS, PER_TEST, Timer
from ....suites.score import ReportOn, scope_of
from ...evidence import provided_text
from ...interface import Program
from ..connection import Connection, StartChild
from ..examples import example_file, provided_tests, untouched_files, written_tests
from ..layout import test_files
from .score import score

SIGN_OF_TESTS = re.compile(r"assert|pytest|unittest|>>>")  # settings can give tests any name
NEEDS = ["kata", "model", "suites", "common/errors.py"]
NEEDS += ["languages/python/answers.py", "languages/python/tests_stage"]
PYTEST = ["pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments", "colorama"]


def grade_tests(
    program: Program,
    start: StartChild,
    rulebook: Rulebook,
    report_on: ReportOn,
    selection: Sequence[Stage],
) -> StageReport:
    submission, sandbox = program.submission, program.sandbox
    untouched = untouched_files(submission)
    code = {file: text for file, text in submission.code.items() if file not in untouched}
    files = [file for file in test_files(submission) if file in code]
    if not files and not any(map(SIGN_OF_TESTS.search, code.values())):
        return not_started(TESTS)
    scope, coding = scope_of(report_on, selection), list(map(report_on, CODING))
    libraries = pytest_libraries()
    try:
        with start("tests_stage", NEEDS, list(libraries.values())) as child:
            timer = Timer(program.time_scale, ALL_TESTS - PER_TEST)  # `ask` adds PER_TEST
            data = Connection(child, submission, timer).ask(
                "tests",
                PER_TEST,
                package_name=submission.name,
                libraries={n: sandbox.place(p.parent, "/libraries") for n, p in libraries.items()},
                rules=rulebook.rules.spec,
                files=files,
                untouched=untouched,
                provided={file: provided_tests(submission, file) for file in code},
                folders=helper_folders(code),
                modules={report.id: module_plan(program, report) for report in coding},
                scope=scope,
            )
        passing = [report.id for report in coding if report.passed]
        return score(rulebook, data, scope, passing, submission, written_tests(submission))
    except Stopped as stopped:
        stopped.during = "running your tests"
        raise


def module_plan(program: Program, report: StageReport) -> dict[str, object]:
    """A stage's file if it can be imported, its given files, and whether its code runs."""
    stage = STAGES[report.id]
    imports = bool(report.checks) or report.status == "not_started"
    return {
        "file": program.file_of(stage) if imports else None,
        "skeleton": (PARTS / f"{stage.module}.py").read_text(encoding="utf-8"),
        "examples": provided_text(program.submission, example_file(stage)),
        "runs": report.status in ("passed", "failed"),
    }


def helper_folders(files: Iterable[str]) -> list[str]:
    """pytest lets a test import the modules beside it, or beside its package."""
    tests = [PurePosixPath(file) for file in files if "test" in file]
    return sorted({str(folder) for test in tests for folder in test.parents} - {"."})


def pytest_libraries() -> dict[str, Path]:
    """The installed files and folders that make up pytest."""
    found = {}
    for name in PYTEST:
        if (spec := find_spec(name)) and spec.origin:
            path = Path(spec.origin)
            found[name] = path.parent if spec.submodule_search_locations else path
    return found
