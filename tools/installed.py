"""Use an installed handkata as its users do. Run this from an empty folder.

With the argument `short`, this tries only what differs between systems.
"""

import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

TOP = Path(__file__).resolve().parent.parent
A_TEST = "from part1 import *\ndef test_it(): assert compare('AAAA2', 'KKKK2') == 1"
TOOLS = {"java": "javac", "typescript": "node", "go": "go", "other": "racket"}


def expect(code: int, text: str, *arguments: object) -> None:
    command = [sys.executable, "-m", "handkata", *map(str, arguments)]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode != code or text not in run.stdout:
        sys.exit(f"{command} exited {run.returncode}:\n{run.stdout}{run.stderr}")
    print("ok: handkata", *arguments)


def what_windows_does_differently() -> None:
    Path("notes").touch()  # as a pattern, ????? would match it
    expect(0, "AAAAA", "explain", "?????")
    quote = '"' if sys.platform == "win32" else "'"
    expect(0, f"handkata watch {quote}R&D kit{quote}", "start", "R&D kit", "--stage", "part1")

    Path("in").mkdir()
    with zipfile.ZipFile("in/odd.zip", "w") as archive:
        archive.write(TOP / "solutions/part1.py", "part1.py")
        archive.writestr("test_why?.py", A_TEST)
        for name in ("why?.txt", "a:b", "con", "aux.py", "end./x", "PART1.py", "Docs", "docs/a"):
            archive.writestr(name, "")
    source = "in/*.zip" if sys.platform == "win32" else "in/odd.zip"
    expect(0, "Score 15/15", "grade", source, "--stage", "part1")
    expect(1, "mistakes caught", "grade", source, "--stage", "tests")

    batch = ("batch", "in", "--out", "odd-round", "--stage", "part1")
    expect(0, "not graded", *batch, "--fetch-only")
    with open("odd-round/results.csv", "rb"):
        expect(0, "results.new-1.csv" if sys.platform == "win32" else "passed", *batch)


def review_serves_its_pages() -> None:
    command = [sys.executable, "-m", "handkata", "review", "odd-round", "--blind"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address, browser = server.stdout.readline().strip(), build_opener(ProxyHandler({}))
            table = browser.open(address, b"reviewer=a").read().decode()
            first = re.findall(r"as/a/\w+", table)[0]
            for page, text in {first: "Your marks", "static/saver.js": "fetch("}.items():
                if text not in browser.open(address + page).read().decode():
                    sys.exit(f"The review's {page} lacks {text!r}")
        finally:
            server.terminate()
    print("ok: handkata review")


def watch_sees_a_save() -> None:
    log = Path("watch.log")
    command = [sys.executable, "-u", "-m", "handkata", "watch", "R&D kit"]
    with log.open("wb") as output, subprocess.Popen(command, stdout=output) as process:
        try:
            wait_for("0 of 1 stages passed", log)
            shutil.copy(TOP / "solutions/part1.py", "R&D kit")
            wait_for("1 of 1 stages passed", log)
        finally:
            process.terminate()
    print("ok: handkata watch")


def wait_for(text: str, log: Path) -> None:
    deadline = time.monotonic() + 120
    while text not in (said := log.read_text(errors="replace")):
        if time.monotonic() > deadline:
            sys.exit(f"handkata watch did not say {text!r}:\n{said}")
        time.sleep(0.1)


def the_package_is_whole() -> None:
    if leaked := [name for name in ("grader", "parts", "solutions") if find_spec(name)]:
        sys.exit(f"Installed at the top level: {leaked}")
    if import_module("handkata.solutions.part1").compare("33332", "2AAAA") != 1:
        sys.exit("handkata.solutions gives a wrong answer")
    expect(0, "Score 100/100", "grade", TOP / "solutions")
    expect(1, "not started", "grade", TOP / "parts")
    expect(0, "new files", "start", "kit")
    expect(1, "<h2>Rubric", "grade", "kit", "--format", "html")
    expect(0, "passed", "batch", TOP / "tests/submissions", "--out", "round", "--stage", "part1")
    expect(0, "9 of 9", "selftest", "--stage", "ranking")
    expect(0, "def compare(", "answer", "part1")
    expect(0, "class Game", "answer", "holdem", "--language", "java")
    expect(0, "full house", "explain", "22233")


def each_language_is_graded() -> None:
    """A kit that the package wrote, and the package's own model answers."""
    answers = Path(import_module("handkata.solutions").__path__[0])
    for language, tool in TOOLS.items():
        kit, work = f"{language}-kit", f"{language}-work"
        expect(0, "new files", "start", kit, "--language", language)
        if shutil.which(tool) or os.environ.get("NEED_PROGRAMS"):
            expect(1, "not started", "grade", kit, "--stage", "ranking")
            shutil.copytree(answers / language, work)
            expect(0, f"{language}, stage ranking", "grade", work, "--stage", "ranking")
        else:
            print(f"skipped: grading {language}, which needs {tool}")


if __name__ == "__main__":
    if sys.argv[1:] != ["short"]:
        the_package_is_whole()
        each_language_is_graded()
    what_windows_does_differently()
    review_serves_its_pages()
    watch_sees_a_save()
