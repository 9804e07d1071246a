"""Use an installed handkata as its users do. Run this from an empty folder."""

import shutil
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent


def expect(code: int, text: str, *arguments: object) -> None:
    command = [sys.executable, "-m", "handkata", *map(str, arguments)]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode != code or text not in run.stdout:
        sys.exit(f"{command} exited {run.returncode}:\n{run.stdout}{run.stderr}")
    print("ok: handkata", *arguments)


def main() -> None:
    if leaked := [name for name in ("grader", "parts", "solutions") if find_spec(name)]:
        sys.exit(f"Installed at the top level: {leaked}")
    if import_module("handkata.solutions.part1").compare("33332", "2AAAA") != 1:
        sys.exit("handkata.solutions gives a wrong answer")
    expect(0, "Score 120/120", "grade", TOP / "solutions", "--through", "tests")
    expect(1, "not started", "grade", TOP / "parts")
    expect(0, "new files", "start", "kit")
    expect(1, "<h2>Rubric", "grade", "kit", "--format", "html")
    expect(0, "passed", "batch", TOP / "tests/submissions", "--out", "round", "--stage", "part1")
    expect(0, "9 of 9", "selftest", "--stage", "ranking")
    expect(0, "new files", "start", "java-kit", "--language", "java")
    if shutil.which("javac"):
        expect(0, "Score 15/15", "grade", TOP / "solutions/java", "--stage", "part1")
        expect(1, "not started", "grade", "java-kit", "--stage", "part1")
    else:
        print("skipped: grading Java, which needs a JDK")
    expect(0, "def compare(", "answer", "part1")
    expect(0, "class BestHand", "answer", "holdem", "--language", "java")
    expect(0, "full house", "explain", "22233")


if __name__ == "__main__":
    main()
