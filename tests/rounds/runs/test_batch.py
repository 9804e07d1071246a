"""A hiring round."""

import json
import signal
import sys

import pytest

from tests.helpers import (
    SWAP,
    eventually,
    launch,
    repository,
    run,
    solution,
    solutions,
    table,
    write,
    zipped,
)

RIGHT = solutions("part1")
HANG = {"part1.py": solution("part1", {"    validate(hand)\n": "    while True: pass\n"})}


def mixed_round(folder, count):
    """A roster of every kind of submission, and each one's verdict and status for part1."""
    kinds = [
        (lambda path: write(path, RIGHT), "passed", "passed"),
        (lambda path: write(path, {"part1.py": solution("part1", SWAP)}), "failed", "failed"),
        (lambda path: write(path, HANG), "failed", "timeout"),
        (lambda path: write(path, {"part1.py": "def ("}), "failed", "error"),
        (
            lambda path: zipped(path.with_suffix(".zip"), {"w/part1.py": solution("part1")}),
            "passed",
            "passed",
        ),
        (lambda path: repository(path, {"parts/part1.py": solution("part1")}), "passed", "passed"),
        (lambda path: write(path, RIGHT) / "part1.py", "passed", "passed"),
        (lambda path: write(path, {"kata.toml": 'stages = ["holdem"]'}), "failed", "not_started"),
        (lambda path: zipped(path.with_suffix(".zip"), {"../x": ""}), "not graded", ""),
        (lambda path: path, "not graded", ""),
    ]
    lines, expected = ["name,source"], {}
    for number in range(count):
        make, *expected[f"c{number}"] = kinds[number % len(kinds)]
        lines.append(f"c{number},{make(folder / f'c{number}')}")
    return write(folder, {"roster.csv": "\n".join(lines)}) / "roster.csv", expected


@pytest.mark.parametrize("count", [10, pytest.param(100, marks=pytest.mark.full)])
def test_every_kind_of_submission_gets_the_right_row(count, tmp_path, scratch):
    roster, expected = mixed_round(tmp_path, count)
    out = tmp_path / "out"
    assert (
        run(
            "batch", roster, "--out", out, "--stage", "part1", "--seed", 9, "--time-scale", 0.2
        ).exit_code
        == 0
    )
    rows = table(out)
    assert {row["name"]: [row["verdict"], row["part1"]] for row in rows} == expected
    for row in rows:
        if row["part1"]:
            assert json.loads((out / f"{row['name']}.json").read_text())["seed"] == 9
            assert f'href="{row["scorecard"]}"' in (out / "index.html").read_text()


def test_the_time_limit_and_the_ranking(tmp_path):
    roster = "name,source,sent,submitted\n" + "".join(
        f"{name},{source},2026-03-04 09:00,{end and '2026-03-04 ' + end}\n"
        for name, source, end in [
            ("late", "w", "12:01"),
            ("just", "w", "12:00"),
            ("=quick", "w", "10:00"),
            ("untimed", "w", ""),
            ("none", "", ""),
        ]
    )
    write(tmp_path, {"roster.csv": roster, "w/part1.py": solution("part1")})
    run(
        "batch",
        tmp_path / "roster.csv",
        "--out",
        tmp_path / "out",
        "--stage",
        "part1",
        "--time-limit",
        "3h",
    )
    rows = table(tmp_path / "out")
    assert [(row["rank"], row["name"], row["verdict"]) for row in rows] == [
        ("1", "'=quick", "passed"),
        ("2", "just", "passed"),
        ("3", "untimed", "passed"),
        ("4", "late", "late"),
        ("5", "none", "not graded"),
    ]
    assert "was not checked" in rows[2]["remark"] and rows[0]["flags"] == "copy same_code"
    assert "the limit is 3h00m" in (tmp_path / "out/late.html").read_text()


def test_a_folder_of_submissions_twice_into_itself(tmp_path):
    write(
        tmp_path,
        {
            "a/part1.py": solution("part1"),
            "b.py": "from a.part1 import *",
            "c.tar": "",
            ".DS_Store": "",
        },
    )
    for _ in range(2):
        run("batch", tmp_path, "--out", tmp_path / "out", "--stage", "part1")
        assert [(row["name"], row["verdict"]) for row in table(tmp_path / "out")] == [
            ("a", "passed"),
            ("b", "failed"),
            ("c", "not graded"),
        ]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
def test_a_worker_that_is_killed_costs_one_row(tmp_path):
    killer = (  # it removes its own scratch folder, since a killed worker cannot
        "import os, pathlib, shutil\n"
        "shutil.rmtree(next(p for p in pathlib.Path.cwd().parents if p.match('handkata-*')))\n"
        "os.kill(os.getppid(), 9)\n"
    )
    write(tmp_path / "in", {"a/part1.py": killer, "b/part1.py": solution("part1")})
    run("batch", tmp_path / "in", "--out", tmp_path / "out", "--stage", "part1", "--sandbox", "off")
    assert [row["verdict"] for row in table(tmp_path / "out")] == ["passed", "not graded"]
    assert "died (SIGKILL)" in table(tmp_path / "out")[1]["remark"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
def test_an_interrupted_round_keeps_what_it_finished(tmp_path, scratch):
    write(tmp_path / "in", {"a/part1.py": solution("part1"), "b/part1.py": "while True: pass"})
    out = tmp_path / "out"
    process = launch("batch", tmp_path / "in", "--out", out, "--stage", "part1", "--jobs", 1)
    eventually(lambda: (out / "a.html").exists() and list(scratch.glob("*/*/parts/part1.py")))
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=60)[1], process.returncode) == (b"\nStopped.\n", 130)
    assert sorted(path.name for path in out.iterdir()) == [
        "a.html",
        "a.json",
        "feedback",
        "index.html",
        "record",
        "results.csv",
    ]
    assert [row["remark"][:15] for row in table(out)] == ["", "The run stopped"]
    assert "1 of 2 submissions" in (out / "index.html").read_text()


@pytest.mark.parametrize(
    ("files", "said"), [({}, "no submissions"), ({"a.py": ""}, "needs a roster")]
)
def test_a_round_that_cannot_start(files, said, tmp_path):
    result = run("batch", write(tmp_path, files), "--out", tmp_path / "out", "--time-limit", "3h")
    assert (result.exit_code, said in result.stderr) == (2, True)
