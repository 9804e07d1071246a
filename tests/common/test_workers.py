"""Jobs in other processes."""

import multiprocessing
import os
import signal
import time
from contextlib import closing

import pytest

from grader.common.errors import UserError
from grader.common.workers import in_parallel


def process_id(job):
    if job == "die":
        os._exit(3)
    if job == "fail":
        raise UserError("no good")
    if job == "ignore signals":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if job == "slow":
        time.sleep(2)
    return os.getpid()


@pytest.mark.parametrize(("reuse", "processes"), [(False, 5), (True, 2)])
def test_each_job_is_done_once(reuse, processes):
    results = list(in_parallel(process_id, range(5), 2, reuse=reuse))
    assert sorted(job for job, _ in results) == [0, 1, 2, 3, 4]
    assert len({pid for _, pid in results}) == processes
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("reuse", [False, True])
def test_a_dead_process_costs_only_its_job(reuse):
    results = dict(in_parallel(process_id, ["a", "die", "b"], 1, lambda _, said: said, reuse))
    assert "died (exit code 3)" in results["die"]
    assert results["a"] != results["b"]


@pytest.mark.parametrize(("job", "said"), [("die", "died"), ("fail", "no good")])
def test_an_error_ends_all_processes(job, said):
    with pytest.raises(UserError, match=said):
        list(in_parallel(process_id, ["slow", "a", job, "b"], 2, reuse=True))
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("first", ["a", "ignore signals"])
def test_closing_ends_the_process_even_if_it_misses_the_signal(first):
    with closing(in_parallel(process_id, [first, "b", "c"], 1, reuse=True)) as results:
        next(results)
    assert multiprocessing.active_children() == []
