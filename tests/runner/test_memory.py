"""The grader's own count of memory. The limit here is small, and each hoard has an end."""

import ctypes
import struct
import sys
from types import SimpleNamespace

import psutil
import pytest

from grader.languages.python import interpreter
from grader.languages.python.child.monitor import limit_resources
from grader.runner import limits, memory, process
from tests.helpers import grade, solution, write

MIB = 2**20
AS_ON_MACOS = """
import resource
def setrlimit(kind, limit, real=resource.setrlimit):
    if kind == resource.RLIMIT_AS:
        raise ValueError("current limit exceeds maximum limit")
    real(kind, limit)
resource.setrlimit = setrlimit
"""
HOARD = "hoard = [b'x' * 2**20 for _ in range(200)]; import time; time.sleep(9)"


@pytest.fixture
def small_limit(monkeypatch):
    monkeypatch.setattr(limits, "MEMORY", 100 * MIB)
    if sys.platform != "win32":
        monkeypatch.setattr(interpreter, "BOOT", AS_ON_MACOS + interpreter.BOOT)


def part1(folder, code, sandbox="off"):
    work = write(folder, {"part1.py": code})
    return grade(work, "part1", options=["--sandbox", sandbox])["part1"]


def hoarding_in_one_call():
    old = "    return versus(strength(hand1)"
    return solution("part1", {old: f'    if (hand1, hand2) == ("22222", "33333"): {HOARD}\n{old}'})


def test_a_runaway_list_is_stopped_and_its_call_is_named(small_limit, sandbox, tmp_path):
    stage = part1(tmp_path, hoarding_in_one_call(), sandbox)
    said = stage["diagnosis"].replace('"', "'")
    assert stage["status"] == "error"
    assert "compare('22222', '33333') was stopped, because the code used too much memory" in said
    assert "look for data that keeps growing" in said


def test_memory_is_also_counted_between_two_looks(small_limit, tmp_path, monkeypatch):
    monkeypatch.setattr(process.Child, "look", lambda child, *_: child.meter.find_processes())
    assert "importing part1.py was stopped" in part1(tmp_path, HOARD)["diagnosis"]


def test_a_process_that_the_code_starts_is_counted(small_limit, tmp_path):
    code = f"import subprocess, sys; subprocess.run([sys.executable, '-S', '-c', {HOARD!r}])"
    assert "used too much memory" in part1(tmp_path, code)["diagnosis"]


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_workers_that_share_a_table_do_not_add_up(small_limit, tmp_path):
    pool = """
import multiprocessing, time
table = b'x' * 80 * 2**20
with multiprocessing.get_context("fork").Pool(4) as pool:
    pool.map(time.sleep, [0.4] * 4)
"""
    assert part1(tmp_path, solution("part1") + pool)["status"] == "passed"


def test_a_process_that_has_ended_uses_nothing():
    with psutil.Popen([sys.executable, "-S", "-c", ""]) as ended:
        ended.wait()
    assert not memory.any_uses_too_much([ended])


@pytest.mark.parametrize(("system", "used"), [("darwin", 8), ("win32", 5), ("linux", 3)])
def test_pages_that_the_system_moved_away_count(system, used, monkeypatch):
    def proc_pid_rusage(pid, version, usage):
        """After a UUID come ten numbers, and the footprint is the eighth."""
        struct.pack_into("16s10Q", usage, 0, b"", *range(1, 11))

    info = SimpleNamespace(rss=3, **({"private": 5} if system == "win32" else {}))
    monkeypatch.setattr(memory, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(ctypes, "CDLL", lambda _: SimpleNamespace(proc_pid_rusage=proc_pid_rusage))
    assert memory.in_use(SimpleNamespace(pid=1, memory_info=lambda: info)) == used


def test_the_child_keeps_a_lower_limit_and_hides_no_other_refusal(monkeypatch):
    resource, wanted = pytest.importorskip("resource"), {}
    monkeypatch.setattr(resource, "getrlimit", lambda _: (5, 7))
    monkeypatch.setattr(resource, "setrlimit", wanted.__setitem__)
    limit_resources(9, 6)
    assert (wanted[resource.RLIMIT_AS], wanted[resource.RLIMIT_FSIZE]) == ((7, 7), (6, 6))

    def refuse(*_):
        raise ValueError("refused")

    monkeypatch.setattr(resource, "setrlimit", refuse)
    with pytest.raises(ValueError, match="refused"):
        limit_resources(9, 6)
