import csv
import json
import os
import subprocess
import sys
import time
import zipfile
from functools import cache
from pathlib import Path

import psutil
from click.testing import CliRunner

from grader.cli import main
from grader.common.folders import PARTS, SOLUTIONS
from grader.languages.registry import LANGUAGES, SANDBOX_TRIAL
from grader.runner.sandbox import choose

CHECKOUT = Path(__file__).resolve().parent.parent
SUBMISSIONS = CHECKOUT / "tests" / "submissions"
CORRECT = SUBMISSIONS / "correct"  # a folder for each language; tests may depend on its text
COMMAND = [sys.executable, "-m", "grader"]
SWAP = {
    '(2, 3): "full house",\n    (1, 4): "four of a kind",': (
        '(1, 4): "four of a kind",\n    (2, 3): "full house",'
    )
}


def run(*args, **options):
    return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False, **options)


def launch(*args, env=(), **options):
    """The command as a process of its own."""
    env = os.environ | {"PYTHONPATH": str(CHECKOUT)} | dict(env)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.Popen([*COMMAND, *map(str, args)], env=env, **pipes)


def grade(source, *stages, options=()):
    """The JSON report, with its stages by id."""
    chosen = [word for stage in stages for word in ("--stage", stage)]
    result = run("grade", source, *chosen, *options, "--format", "json")
    assert result.exit_code in (0, 1), result.output
    report = json.loads(result.stdout)
    assert result.exit_code == (not report["passed"])
    return report | {stage["id"]: stage for stage in report["stages"]}


def statuses(report):
    return {stage["id"]: stage["status"] for stage in report["stages"]}


def table(out):
    with (out / "results.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def repository(folder, files):
    """Commit the files, and give the repository's URL."""
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
    ]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Work"]):
        subprocess.run([*git, *command], cwd=write(folder, files), check=True, capture_output=True)
    return folder.as_uri()


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def solution(module, edits=()):
    """A module of the correct submission in Python, with some of its text replaced."""
    text = (CORRECT / "python" / f"{module}.py").read_text(encoding="utf-8")
    for old, new in dict(edits).items():
        assert old in text
        text = text.replace(old, new)
    return text


def house_solution(spec):
    """A brute force of the eight stages without suits, under these rules."""
    text = (SUBMISSIONS / "house_rules.py").read_text(encoding="utf-8")
    return text.replace('SPEC = "standard"', f'SPEC = "{spec}"')


def solutions(*modules):
    return {f"{module}.py": solution(module) for module in modules}


def model_files(language):
    """The code of a language's correct submission, without its tests."""
    return code_in(CORRECT / language, language)


def shown_answers(language):
    """The code of a language's model answers. No test may depend on how they are written."""
    return code_in(SOLUTIONS if language == "python" else SOLUTIONS / language, language)


def code_in(folder, language):
    suffixes = LANGUAGES[language].suffixes or (".rkt", ".toml")
    paths = [p for p in folder.iterdir() if p.suffix in suffixes]
    code = [
        p
        for p in paths
        if not p.name.startswith("test_") and not p.stem.endswith(("Test", ".test"))
    ]
    return {p.name: p.read_text(encoding="utf-8") for p in code}


def part(name):
    return (PARTS / name).read_text(encoding="utf-8")


def flat(text):
    """The text without its line wrapping."""
    return " ".join(text.split())


@cache
def has_bubblewrap():
    return choose("auto", SANDBOX_TRIAL).level == "bubblewrap"


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def processes_with(marker):
    found = psutil.process_iter(["cmdline"])
    return [process for process in found if marker in " ".join(process.info["cmdline"] or ())]
