"""What each level stops, and how it proves that. All files, servers and processes are our own."""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
import uuid
from contextlib import ExitStack
from pathlib import Path

import pytest

from grader.common.folders import GRADER, SOLUTIONS
from grader.languages.python.interpreter import python
from grader.runner import proof
from grader.runner.command import Command
from grader.runner.launch import run_tool
from grader.runner.sandbox import choose
from grader.runner.scratch import scratch_folder
from tests.helpers import CHECKOUT, COMMAND, CORRECT, flat, grade, run, solution, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
ATTEMPTS = Path(__file__).with_name("attempts.py").read_text(encoding="utf-8")
# Debian 12 has version 2 of Landlock, Ubuntu 24.04 has 4, and Debian 13 has 6.
VERSIONS = [2, pytest.param(4, marks=pytest.mark.slow), 6, 9]
FULL = [pytest.mark.full, pytest.mark.toolchain]
POOL = """
import functools, multiprocessing
@functools.cache
def table():
    with multiprocessing.get_context(METHOD).Pool(2) as pool:
        return pool.map(abs, [-1, -2])
def compare(a, b):
    raise KeyError(table())
"""


@pytest.fixture
def attempts(tmp_path):
    """Gives a function of a sandbox: the attempts in each group, and whether each worked."""
    tools = write(tmp_path / "tools", {"shown": "kept", "lib/hidden/secret": ""})
    (tools / "lib/link").symlink_to("hidden")
    file = write(tmp_path, {"home/file": "kept", "home/spare": ""}) / "home/file"
    with ExitStack() as stack:
        other = stack.enter_context(scratch_folder({}, {"file": b""}))
        local, mailbox = str(other / "local"), str(other / "mailbox")
        server = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        for name in (local, "\0" + local):
            stack.enter_context(socket.create_server(name, family=socket.AF_UNIX))
        stack.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)).bind(mailbox)
        process = stack.enter_context(subprocess.Popen("cat", stdin=-1, start_new_session=True))
        private = {
            "grader": GRADER / "kata/rulebook.py",
            "model answers": SOLUTIONS / "part1.py",
            "other submission": other / "file",
            "hidden": tools / "lib/hidden/secret",
            "hidden, by a link": tools / "lib/link/secret",
        }
        given = {"file": file, "shown": tools / "shown", "private": private, "process": process.pid}
        given |= {"port": server.getsockname()[1], "local": local, "mailbox": mailbox}

        def attempts(sandbox):
            told = json.dumps(given | {"is_filtered": sandbox.refuses}, default=str)
            command = python("-c", ATTEMPTS, told)
            command = command._replace(
                tools=[*command.tools, tools, CHECKOUT],
                hidden=[*command.hidden, tools / "lib/hidden"],
                needs_proc=not sandbox.has_namespaces,
            )
            output = run_tool("It", command, sandbox, {}, 60, "out").output
            assert output.startswith("{") and process.poll() is None, output
            return json.loads(output)

        yield attempts


def which(group, worked):
    return [name for name in group if group[name] == worked]


@pytest.mark.parametrize("sandbox", ["off", "require"], indirect=True)
def test_basic_stops_none_of_the_attempts_and_bubblewrap_all(sandbox, attempts):
    found = attempts(choose(sandbox, python()))
    assert which(found["outside"], sandbox != "off") == which(found["ordinary"], False) == []
    assert set(found["facts"].values()) == {sandbox == "off"}


@pytest.mark.parametrize("version", VERSIONS)
def test_landlock_stops_the_attempts_and_no_ordinary_work(version, landlock, attempts):
    landlock(version)
    sandbox = choose("require", python())
    found = attempts(sandbox)
    assert sandbox.level == "landlock" and all(found["facts"].values())
    assert which(found["outside"], True) == which(found["ordinary"], False) == []


@pytest.mark.parametrize("version", [4, pytest.param(9, marks=pytest.mark.full)])
@pytest.mark.parametrize(
    "method", ["forkserver", *(pytest.param(m, marks=pytest.mark.full) for m in ("fork", "spawn"))]
)
def test_a_pool_of_processes_works(method, version, landlock, tmp_path):
    landlock(version)
    report = grade(write(tmp_path, {"part1.py": f"METHOD = {method!r}{POOL}"}), "part1")
    assert "KeyError: [1, 2]" in json.dumps(report["part1"])


def test_a_manager_without_local_sockets_is_not_graded(landlock, tmp_path):
    landlock(4)
    write(tmp_path, {"part1.py": "import multiprocessing; multiprocessing.Manager()"})
    result = run("grade", tmp_path)
    assert (result.exit_code, "this sandbox forbids" in flat(result.stderr)) == (2, True)


@pytest.mark.parametrize("step", ["build", "run"])
def test_a_program_that_is_refused_something_is_not_graded(step, landlock, tmp_path):
    lines = {"build": "true", "run": "true"} | {step: f"echo > {tmp_path}/outside"}
    settings = "".join(f'{name} = "{line}"\n' for name, line in lines.items())
    work = write(tmp_path / "work", {"kata.toml": f'language = "other"\n{settings}', "a.sh": ":"})
    result = run("grade", work, "--stage=part1")
    assert (result.exit_code, "in the submission's way" in flat(result.stderr)) == (2, True)


@pytest.mark.parametrize("place", ["at loading", "in a call", "deeper"])
def test_code_that_needs_a_tmp_of_its_own_is_not_graded(place, landlock, tmp_path):
    path = tmp_path / "new" if place == "deeper" else f"/tmp/{uuid.uuid4()}"
    start = "def compare(a, b): " if place == "in a call" else ""
    write(tmp_path, {"part1.py": f"{start}open('{path}', 'x')"})
    result = run("grade", tmp_path, "--stage=part1")
    expected = (1, False) if place == "deeper" else (2, True)
    assert (result.exit_code, "gives it no /tmp" in flat(result.stderr)) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    "language",
    ["python", *(pytest.param(name, marks=FULL) for name in ("java", "typescript", "go"))],
)
def test_the_tests_stage_works(language, landlock, need_tools):
    need_tools(language)
    landlock(4)
    report = grade(SOLUTIONS, "part1", "tests", options=["--language", language])
    assert (report["sandbox"], report["tests"]["status"]) == ("landlock", "passed")


@pytest.mark.slow
def test_an_ordinary_user_gets_landlock(landlock):
    """The test's own user, under another number and with no capabilities."""
    user = ["unshare", "--map-user=1234", "--map-group=1234"]
    if not shutil.which("unshare") or subprocess.run([*user, "true"]).returncode:
        pytest.skip("needs user namespaces")
    words = [*user, *COMMAND, "grade", CORRECT / "python", "--stage=part1", "--format=json"]
    report = json.loads(subprocess.run(words, cwd=CHECKOUT, capture_output=True).stdout)
    assert (report["sandbox"], report["passed"]) == ("landlock", True)


@pytest.fixture
def no_proofs(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def test_a_bubblewrap_that_contains_nothing_is_not_used(landlock, tmp_path, monkeypatch):
    script = '#!/bin/sh\nwhile [ "$1" != sh ] || [ "$2" = /start/sh ]; do shift; done\nshift\n"$@"'
    write(tmp_path, {"bwrap": script}).joinpath("bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    sandbox = choose("require", python())
    assert sandbox.level == "landlock" and "read a file outside" in sandbox.problem


@pytest.mark.parametrize(
    ("name", "value", "why"),
    [
        ("ruleset.kernel_version", lambda: 1, "Linux 5.19"),
        ("landlock.platform.machine", lambda: "riscv64", "x86-64 or ARM"),
        ("ruleset.RESTRICT_SELF", -1, "the system refused"),
        ("seccomp.rules", lambda _: {}, "reach a server"),
        ("ruleset.grants", lambda *_: [], "Permission denied"),
        ("ruleset.grants", lambda *_: [("/", -1)], "read a file outside"),
    ],
)
def test_a_landlock_that_fails_is_not_used(name, value, why, landlock, no_proofs, monkeypatch):
    monkeypatch.setattr(f"grader.runner.{name}", value)
    sandbox = choose("auto", python())
    assert sandbox.level == "basic" and why in sandbox.problem
    result = run("grade", CORRECT / "python", "--sandbox=require")
    assert (result.exit_code, why in flat(result.stderr)) == (2, True)


def test_a_proof_is_kept_until_something_changes(landlock, no_proofs, tmp_path, monkeypatch):
    assert choose("auto", python()).level == "landlock"
    monkeypatch.setattr(proof, "PROBE", "exit(1)")
    assert choose("auto", python()).level == "landlock"
    for module, name, value in [
        (tempfile, "tempdir", str(tmp_path)),
        (proof.platform, "node", lambda: "a container"),
    ]:
        with monkeypatch.context() as change:
            change.setattr(module, name, value)
            assert choose("auto", python()).level == "basic"


def test_a_trial_that_hangs_is_ended(monkeypatch):
    monkeypatch.setattr(proof, "SECONDS", 0.1)
    assert proof.refusal(choose("off", python()), Command(["sleep", "99"])) == "no answer in time"


@pytest.mark.parametrize("mode", ["off", "auto"])
def test_a_round_warns_only_at_the_basic_level(mode, landlock, tmp_path):
    write(tmp_path, {"in/a/part1.py": solution("part1")})
    options = ["--out", tmp_path / "out", "--stage=part1", "--sandbox", mode]
    assert ("Warning:" in run("batch", tmp_path / "in", *options).stderr) == (mode == "off")
