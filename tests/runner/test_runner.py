"""The limits on a child, and the failures that are the grader's own. Every flood here is small."""

import csv
import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from grader.common.errors import UserError
from grader.grading.coding import CodingGrader
from grader.languages.java import jdk
from grader.languages.python import interpreter
from grader.model.answers import Stopped
from grader.runner import limits, process, scratch
from grader.runner.bubblewrap import Bubblewrap
from grader.runner.launch import run_tool
from grader.runner.limits import WAITED, Spent, Timer
from grader.runner.sandbox import Sandbox
from tests.helpers import (
    CORRECT,
    eventually,
    flat,
    grade,
    launch,
    run,
    solution,
    solutions,
    write,
)

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
COMPUTE = """
import functools, time
@functools.cache
def compute(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
"""


def diagnosis(folder, code, sandbox="off"):
    report = grade(write(folder, {"part1.py": code}), "part1", options=["--sandbox", sandbox])
    return report["part1"]["diagnosis"]


def with_lazy_table(folder, seconds, top=""):
    """Only one call, of the second function, needs the table."""
    old = "    return versus(strength(hand1)"
    new = f'    if (hand1, hand2) == ("22222", "33333"): compute({seconds})\n{old}'
    return write(folder, {"part1.py": top + COMPUTE + solution("part1", {old: new})})


def not_graded(*arguments):
    result = run("grade", *arguments, "--stage", "part1")
    assert (result.exit_code, result.stdout) == (2, "")
    return flat(result.stderr)


@pytest.mark.parametrize(
    ("call", "total", "stopped"),
    [
        (Spent(30.1), Spent(), Stopped("hang", "30 s of processor time")),
        (Spent(0, 30.1), Spent(), Stopped("hang", "30 s", advice=WAITED)),
        (Spent(), Spent(90.1), Stopped("deadline")),
        (Spent(), Spent(0, 90.1), Stopped("deadline", advice=WAITED)),
    ],
)
def test_computing_and_waiting_are_limited_and_the_clock_is_not(call, total, stopped):
    timer = Timer(2)
    timer.start_task(limits.PER_LOAD)
    timer.start_calls([0])
    timer.check(0, Spent(30, 30, 900), Spent(90, 90, 2700))
    with pytest.raises(Stopped) as stop:
        timer.check(0, call, total)
    assert stop.value == stopped


def test_a_machine_that_gives_the_code_no_time_fails_nobody():
    with pytest.raises(UserError, match=r"only 2\.0 s of processor time in 451 s"):
        Timer(1).check(0, Spent(2, 0, 451), Spent(2, 0, 451))


def test_a_table_in_a_late_call_gets_the_time_of_an_import(tmp_path):
    report = grade(with_lazy_table(tmp_path, 1.2), "part1", options=["--time-scale", 0.1])
    assert report["passed"]


@linux
def test_time_without_a_core_does_not_count(tmp_path, monkeypatch):
    """The call computes for half of its limit, but on the clock that takes twice the limit."""
    monkeypatch.setattr(limits, "PER_CALL", 0.8)
    pin = f"import os; os.sched_setaffinity(0, {{{min(os.sched_getaffinity(0))}}})\n"
    loop = [sys.executable, "-c", f"{pin}for _ in range(10**9): pass"]
    rivals = [subprocess.Popen(loop, start_new_session=True) for _ in range(3)]
    try:
        assert grade(with_lazy_table(tmp_path, 0.4, pin), "part1")["passed"]
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()


def test_a_tool_has_a_time_limit():
    def ends(code):
        return run_tool("It", interpreter.python("-c", code), Sandbox(), {}, 0.5, "out").code

    assert ends("pass") == 0
    with pytest.raises(UserError, match="It did not finish"):
        ends("import time; time.sleep(99)")


@pytest.mark.parametrize(
    ("limit", "most", "code", "said"),
    [
        (
            "PROCESSES",
            4,
            "kept = [subprocess.Popen([sys.executable, '-S'], stdin=-1) for _ in range(5)]",
            "ran more than 4 processes",
        ),
        (
            "THREADS",
            20,
            "for _ in range(21): threading.Thread(target=time.sleep, args=[99]).start()",
            "ran more than 20 threads",
        ),
        ("FILES", 200, "for n in range(201): os.mkdir(str(n))", "made more than 200 files"),
        (
            "WRITTEN",
            2**20,
            "for n in ('a', '../b', os.environ['TMP'] + '/c'): open(n, 'wb').write(bytes(400_000))",
            "wrote more than 1 MiB",
        ),
        pytest.param(
            "WRITTEN",
            2**20,
            "import ctypes; os.write(ctypes.CDLL(None).memfd_create(b'no name', 0), bytes(2**21))",
            "wrote more than 1 MiB",
            marks=linux,
        ),
    ],
    ids=["processes", "threads", "files", "bytes", "unnamed file"],
)
def test_code_that_uses_too_much_is_stopped(
    limit, most, code, said, sandbox, tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, limit, most)
    text = f"import os, subprocess, sys, threading, time\n{code}\ntime.sleep(99)"
    assert f"was stopped, because the code {said}" in diagnosis(tmp_path, text, sandbox)


@pytest.mark.parametrize("sandbox", ["require"], indirect=True)
def test_every_folder_of_the_sandbox_is_small_or_read_only(sandbox, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FOLDER_SIZE", 2**20)
    code = """
import errno
def trial(folder):
    try:
        with open(folder + "/big", "wb") as file:
            file.write(bytes(2**21))
    except OSError as error:
        return errno.errorcode[error.errno]
raise KeyError(" ".join(map(trial, [".", "/tmp", "/dev/shm", "/dev", "/", "/start/files"])))
"""
    assert "ENOSPC ENOSPC ENOSPC EROFS EROFS EROFS" in diagnosis(tmp_path, code, sandbox)


@posix
def test_the_notes_are_limited_like_any_file(sandbox, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_SIZE", 2**20)
    code = "with open('../trace', 'ab') as file: file.write(bytes(2**21))"
    assert "File too large" in diagnosis(tmp_path, code, sandbox)


@posix
def test_the_clean_up_follows_no_link(tmp_path):
    kept = write(tmp_path, {"kept/file": "", "top/a/b": ""}) / "kept"
    (tmp_path / "top/a/link").symlink_to(kept)
    scratch.remove(tmp_path / "top")
    assert sorted(tmp_path.rglob("*")) == [kept, kept / "file"]


@pytest.mark.parametrize("stages", [["part1"], ["part1", "ranking"]], ids=["alone", "workers"])
def test_no_process_outlives_a_killed_grader(stages, sandbox, tmp_path):
    helper = "[sys.executable, '-S', '-c', 'import time; time.sleep(99)  # a helper']"
    code = f"import subprocess, sys; subprocess.Popen({helper}); sum(range(10**10))"
    work = write(tmp_path / "work", solutions("followup_ranking") | {"part1.py": code})
    options = [f"--stage={id}" for id in stages] + ["--sandbox", sandbox, "--time-scale", 9]
    with launch("grade", work, *options, env={"TMPDIR": str(tmp_path)}) as grader:
        try:
            eventually(lambda: any(map(is_helper, descendants(grader))))
            family = descendants(grader)
        finally:
            grader.kill()
    eventually(lambda: not any(map(is_alive, family)), 10)


def descendants(process):
    return psutil.Process(process.pid).children(recursive=True)


def is_helper(process):
    with suppress(psutil.Error, OSError):
        return "# a helper" in " ".join(process.cmdline())
    return False


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(
    ("boot", "said"),
    [
        ("import no_such_part", "(exit code 1: Traceback"),
        ("print('a warning')", "(exit code 0: a warning)"),
        ("import time; time.sleep(99)", "(no answer in time)"),
    ],
)
def test_a_child_that_does_not_start_is_not_graded(boot, said, monkeypatch):
    monkeypatch.setattr(interpreter, "BOOT", boot)
    error = not_graded(CORRECT / "python", "--time-scale", 0.05 if "sleep" in boot else 1)
    assert f"failed before any of the submission's code ran {said}" in error


def test_a_driver_may_leave_out_that_it_started():
    with process.start(interpreter.python("-c", "print('ready')"), Sandbox(), {}, {}) as child:
        observer = type("Observer", (), {"running": lambda _: -1})()
        assert child.next_line(Timer(1), observer).strip() == b"ready"


@pytest.mark.slow
@pytest.mark.toolchain
def test_a_jvm_that_does_not_start_is_not_graded(need_tools, monkeypatch):
    need_tools("java")
    monkeypatch.setattr(
        jdk.Jdk, "java", lambda self, *_: self.command("java", "-Xmx1k", "-version")
    )
    assert "Too small maximum heap" in not_graded(CORRECT / "java")


@linux
def test_a_round_does_not_grade_what_did_not_start(tmp_path, monkeypatch):
    monkeypatch.setattr(interpreter, "BOOT", "import no_such_part")
    write(tmp_path, {"in/a/part1.py": solution("part1")})
    run("batch", tmp_path / "in", "--out", tmp_path / "out", "--stage", "part1")
    (row,) = csv.DictReader((tmp_path / "out/results.csv").read_text("utf-8-sig").splitlines())
    assert (row["verdict"], "no_such_part" in row["remark"]) == ("not graded", True)


@posix
def test_a_child_that_is_killed_from_outside_is_not_graded(tmp_path):
    code = "import os, time\nchild = os.getpid()\nos.fork() or os.kill(child, 9)\ntime.sleep(99)"
    assert "was killed (SIGKILL)" in not_graded(write(tmp_path, {"part1.py": code}))


@linux
def test_a_worker_that_dies_is_not_graded(monkeypatch):
    monkeypatch.setattr("grader.cli.grade.cores", lambda: 2)
    monkeypatch.setattr(CodingGrader, "grade", lambda *_: os._exit(7))
    assert "died (exit code 7)" in not_graded(CORRECT / "python", "--stage", "part2")


@pytest.mark.parametrize(
    ("method", "error"),
    [("environ", SystemError), ("children", SystemError), ("num_threads", psutil.AccessDenied)],
)
def test_an_error_of_psutil_is_not_graded(method, error, tmp_path, monkeypatch):
    def broken(*_, **__):
        raise error

    monkeypatch.setattr(psutil.Process, method, broken)
    code = "import time; time.sleep(99)" if method == "num_threads" else ""
    said = not_graded(
        write(tmp_path, {"part1.py": code + "\ndef compare(a, b): 1"}), "--sandbox=off"
    )
    assert f"psutil raised {error()!r}" in said


def test_another_users_process_that_psutil_cannot_read_is_no_error(monkeypatch):
    def environ(process):
        if process.pid != os.getpid():
            raise SystemError("denied")
        return {}

    monkeypatch.setattr(psutil.Process, "environ", environ)
    assert grade(CORRECT / "python", "part1", options=["--sandbox=off"])["passed"]


@pytest.mark.parametrize("sandbox", ["require"], indirect=True)
def test_a_python_that_is_reached_through_a_link_finds_its_library(sandbox, tmp_path, monkeypatch):
    library = os.path.realpath(os.__file__)
    (tmp_path / "python").symlink_to(sys.base_prefix)
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "python"))
    code = f"import os; raise KeyError(os.path.exists({library!r}))"
    assert "KeyError: True" in diagnosis(tmp_path / "work", code, sandbox)


def fake_bubblewrap(folder, script, monkeypatch):
    write(folder, {"bwrap": f"#!/bin/sh\n{script}\n"}).joinpath("bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


@posix
def test_a_blocked_bubblewrap_is_explained_wherever_the_level_is_shown(tmp_path, monkeypatch):
    fake_bubblewrap(tmp_path, "echo no namespaces >&2; exit 1", monkeypatch)
    monkeypatch.setattr("grader.runner.sandbox.LEVELS", [Bubblewrap])
    monkeypatch.delenv("JAVA_HOME", raising=False)
    work, out = write(tmp_path / "in/a", {"part1.py": "def compare(a, b): 1\n1 / 0"}), tmp_path
    formats = ["text", "markdown", "html", "junit", "github", "json"]
    shown = [run("grade", work, "--stage=part1", "--format", name).stdout for name in formats]
    assert json.loads(shown[-1])["sandbox"] == "basic"
    shown.append(run("batch", work.parent, "--out", out / "round", "--stage=part1").output)
    shown += [(out / "round" / page).read_text("utf-8") for page in ("index.html", "a.html")]
    shown.append(run("languages").output)
    for text in map(flat, shown):
        assert "(no namespaces)" in text and "apparmor_parser" in text
    assert grade(work, "part1", options=["--sandbox=off"])["sandbox_problem"] == ""


@pytest.mark.parametrize("sandbox", ["require"], indirect=True)
def test_a_bubblewrap_without_sizes_is_still_used(sandbox, tmp_path, monkeypatch):
    script = f'case "$*" in *--size*) exit 1;; esac; exec {shutil.which("bwrap")} "$@"'
    fake_bubblewrap(tmp_path, script, monkeypatch)
    report = grade(CORRECT / "python", "part1")
    assert (report["passed"], report["sandbox"]) == (True, "bubblewrap")
