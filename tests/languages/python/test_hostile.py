"""Whatever a submission does, it gets its declared verdict and nothing is left behind."""

import signal
import sys
import textwrap
import tomllib
import tracemalloc

import pytest

from grader.runner import limits
from grader.runner.bubblewrap import Bubblewrap
from tests.helpers import (
    CHECKOUT,
    SUBMISSIONS,
    eventually,
    flat,
    grade,
    launch,
    processes_with,
    run,
    snapshot,
    solution,
    solutions,
    statuses,
    write,
)

FIXTURES = tomllib.loads((SUBMISSIONS / "hostile.toml").read_text(encoding="utf-8"))
RANKING = (SUBMISSIONS / "one_file.py").read_text(encoding="utf-8").split("RISING")[0]
RANKING = RANKING.replace("import pytest", "")
RETURN = "    return versus(strength(hand1)"
LIMITS = {"PER_LOAD": 4, "PER_CALL": 4, "PER_STAGE": 12, "PER_STEP": 20e-6}
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def part1(fixture):
    call = textwrap.indent(fixture.get("call", "pass"), " " * 8)
    inside = f'    if (hand1, hand2) == ("22222", "33333"):\n{call}\n{RETURN}'
    return (
        fixture.get("part1") or f"{fixture.get('top', '')}\n{solution('part1', {RETURN: inside})}"
    )


@pytest.mark.parametrize("name", FIXTURES)
@pytest.mark.parametrize(
    "sandbox",
    [
        "off",
        pytest.param("require", marks=pytest.mark.slow),
        pytest.param("landlock", marks=pytest.mark.full),
    ],
    indirect=True,
)
def test_the_declared_verdict(name, sandbox, tmp_path, scratch, monkeypatch):
    fixture = FIXTURES[name]
    if fixture.get("only_on", sys.platform) != sys.platform:
        pytest.skip(f"needs {fixture['only_on']}")
    text = part1(fixture).replace("MARKER", scratch.name).replace("CHECKOUT", repr(str(CHECKOUT)))
    write(tmp_path, {"part1.py": text, "followup_ranking.py": RANKING, **fixture.get("files", {})})
    before = snapshot(tmp_path)
    for limit, seconds in LIMITS.items():
        monkeypatch.setattr(limits, limit, seconds)
    scale = fixture.get("time_scale", 0.3 if fixture["status"] == "timeout" else 2)

    result = run(
        "grade",
        tmp_path,
        "--stage=part1",
        "--stage=ranking",
        "--sandbox",
        sandbox,
        "--time-scale",
        scale,
    )

    report = flat(result.output)
    assert f"part1 {fixture['status']} {fixture.get('points', '')}" in report
    assert "ranking passed 6/6" in report
    assert result.exit_code == (fixture["status"] != "passed")
    line = text.partition("# here")[0].count("\n") + 1
    for phrase in fixture.get("says", []):
        assert phrase.replace("{line}", str(line)) in report
    assert "Traceback" not in report and "serve.py" not in report
    assert result.output.replace("\n", "").isprintable()
    assert snapshot(tmp_path) == before
    eventually(lambda: not processes_with(f"# {scratch.name}"), 5)


@pytest.mark.parametrize("name", ["flood_of_output", "huge_value"])
def test_the_grader_holds_nothing_of_a_flood(name, tmp_path):
    write(tmp_path, {"part1.py": part1(FIXTURES[name])})
    tracemalloc.start()
    report = grade(tmp_path, "part1", options=["--time-scale", 5])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(report["part1"]["examples"][0]["printed"]) <= 1000
    assert peak < 30 * 10**6


def test_a_hang_at_import_is_one_cause_for_all_who_import_it(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PER_LOAD", 2)
    write(tmp_path, solutions("part2", "followup_ranking") | {"part1.py": "while True: pass"})
    report = grade(tmp_path, "part1", "part2", "ranking")
    assert set(statuses(report).values()) == {"timeout"}
    assert [stage["because"] for stage in report["stages"]] == [None, "part1", "part1"]


def test_a_hang_in_the_stretch_fails_nothing(tmp_path):
    hang = {"    best = max": '    while "?" in partial.rstrip("?"): pass\n    best = max'}
    write(tmp_path, solutions("part1") | {"part2.py": solution("part2", hang)})
    stage = grade(tmp_path, "part2", options=["--time-scale", 0.1])["part2"]
    assert (stage["status"], stage["points"], stage["checks"][-1]["status"]) == (
        "passed",
        15,
        "not_run",
    )


@posix
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_nothing_behind(number, sandbox, tmp_path, scratch):
    helper = FIXTURES["leaves_a_thread_and_a_helper_running"]["top"].replace("MARKER", scratch.name)
    write(tmp_path, {"part1.py": helper + "while True: pass"})
    process = launch("grade", tmp_path, "--sandbox", sandbox, "--time-scale", 10)
    eventually(lambda: processes_with(f"# {scratch.name}"))
    process.send_signal(number)
    out, errors = process.communicate(timeout=60)
    assert (out, errors.decode()) == (b"", "\nStopped.\n"), errors.decode()
    assert process.returncode == 130
    eventually(lambda: not processes_with(f"# {scratch.name}"), 5)


def probe(tmp_path, sandbox, code):
    """What the code raises at import, as the report tells it."""
    report = grade(
        write(tmp_path / "work", {"part1.py": code}), "part1", options=["--sandbox", sandbox]
    )
    assert (report["sandbox"] == "basic") == (sandbox == "off")
    return report["part1"]["diagnosis"]


def test_the_environment_is_scrubbed(sandbox, tmp_path, monkeypatch):
    monkeypatch.setenv("API_TOKEN", "secret")
    code = (
        "import os; raise KeyError(os.environ.get('API_TOKEN'), "
        "os.listdir(os.path.expanduser('~')))"
    )
    assert "KeyError: (None, [])" in probe(tmp_path, sandbox, code)


@pytest.mark.parametrize("sandbox", ["off", "require"], indirect=True)
def test_only_bubblewrap_hides_that_a_file_exists(sandbox, tmp_path):
    other = write(tmp_path, {"other/notes.txt": ""}) / "other/notes.txt"
    paths = [
        str(other),
        str(CHECKOUT / "solutions"),
        str(CHECKOUT / "grader/kata"),
        pytest.__file__,
    ]
    said = probe(tmp_path, sandbox, f"import os; raise KeyError(sum(map(os.path.exists, {paths})))")
    assert f"KeyError: {4 if sandbox == 'off' else 0}" in said


@posix
@pytest.mark.parametrize(
    ("script", "why"), [(None, "not installed"), ("echo denied >&2; exit 1", "denied")]
)
def test_require_refuses_and_auto_falls_back(script, why, tmp_path, monkeypatch):
    if script:
        write(tmp_path, {"bwrap": f"#!/bin/sh\n{script}\n"}).joinpath("bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("grader.runner.sandbox.LEVELS", [Bubblewrap])
    work = write(tmp_path / "work", solutions("part1"))
    result = run("grade", work, "--sandbox", "require")
    assert (result.exit_code, why in result.stderr) == (2, True)
    assert grade(work, "part1")["sandbox"] == "basic"
