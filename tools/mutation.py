"""The mutation gates: `python tools/mutation.py solutions` or `grader`.

mutmut exits 0 whatever survives, so this reads its results. It works in a copy of the project,
since the two runs need different settings and a leftover `mutants/` confuses other tools.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
FOLDERS = ("grader", "parts", "solutions", "tests")
LEAST = 0.90
KILLED = {1, 3, 24, -24, 36, 152, 255}  # mutmut's codes for a failed test, and for a timeout
QUICK_START = [
    *("--tb=no", "--assert=plain", "--disable-plugin-autoload", "-p", "no:cacheprovider"),
    *("-p", "no:unraisableexception"),  # its search for garbage takes longer than the tests
]
REASONS = ("equivalent: ", "message only")

PYTHON = ["answers", "exceptions", "flags", "examples", "tests_stage/score"]
MUTATED = {
    "solutions": [f"solutions/{path.name}" for path in sorted(TOP.glob("parts/[!t]*.py"))],
    "grader": [
        *("grader/kata/oracle", "grader/kata/reading.py", "grader/kata/rulebook.py"),
        *(
            "grader/runner/wire.py",
            "grader/runner/protocol.py",
            "grader/languages/java/examples.py",
        ),
        *("grader/judge", "grader/rounds/standings/ranking.py", "grader/languages/evidence.py"),
        *(
            "grader/languages/copies.py",
            "grader/languages/layout.py",
            "grader/languages/readings.py",
            "grader/suites/score.py",
        ),
        *(f"grader/languages/python/{name}.py" for name in PYTHON),
    ],
}


def marked_tests(target: str) -> list[str]:
    """The marker and the files that have it. Each mutant's process is slower with all files."""
    marker = ["-m", f"mutation(of='{target}')"]
    command = [sys.executable, "-m", "pytest", "--collect-only", "-qq", *marker, "tests"]
    listing = subprocess.check_output(command, cwd=TOP, encoding="utf-8")
    return [*marker, *re.findall(r"(?m)^(\S+\.py): \d+$", listing)]


def mutate(target: str, folder: Path) -> dict[str, int | None]:
    """Each mutant's exit code."""
    for name in FOLDERS:
        shutil.copytree(TOP / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    settings = {
        "source_paths": sorted({path.split("/")[0] for path in MUTATED[target]}),
        "only_mutate": [path if path.endswith(".py") else f"{path}/*" for path in MUTATED[target]],
        "also_copy": [name for name in FOLDERS if name != target],
        "pytest_add_cli_args_test_selection": marked_tests(target),
        "pytest_add_cli_args": QUICK_START,
        "process_isolation": "forkserver",
    }
    table = "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
    project = (TOP / "pyproject.toml").read_text(encoding="utf-8")
    (folder / "pyproject.toml").write_text(f"{project}\n[tool.mutmut]\n{table}", encoding="utf-8")
    if (run := mutmut(folder, "run")).returncode:
        sys.exit(run.stdout[-5000:] + run.stderr)
    return {
        mutant: code
        for meta in folder.glob("mutants/**/*.meta")
        for mutant, code in json.loads(meta.read_text())["exit_code_by_key"].items()
    }


def mutmut(folder: Path, *arguments: str) -> "subprocess.CompletedProcess[str]":
    command = [sys.executable, "-m", "mutmut", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def change(folder: Path, mutant: str) -> str:
    """The function and its new text, which unlike the mutant's number outlasts other edits."""
    added = re.findall(r"(?m)^\+(?!\+\+) *(.*)", mutmut(folder, "show", mutant).stdout)
    return f"{mutant.partition('__mutmut_')[0].replace('.x_', '.')}: {' '.join(added)}"


def faults(killed: int, total: int, survivors: list[str], listed: dict[str, str]) -> list[str]:
    """Why the gate fails, if it does."""
    found = [f"unlisted survivor: {name}" for name in survivors if name not in listed]
    found += [f"stale entry: {name}" for name in listed if name not in survivors]
    found += [f"no reason: {name}" for name, why in listed.items() if not why.startswith(REASONS)]
    if not total or killed / total < LEAST:
        found.append(f"the score is below {LEAST:.0%}")
    return found


def main(target: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        codes = mutate(target, Path(name))
        alive = [mutant for mutant, code in codes.items() if code not in KILLED]
        survivors, listed = [], {}
        if target == "solutions":
            survivors = [change(Path(name), mutant) for mutant in alive]
            listed = tomllib.loads((TOP / "tools/survivors.toml").read_text(encoding="utf-8"))
    for function, count in Counter(mutant.partition("__mutmut_")[0] for mutant in alive).items():
        print(f"{count:4} alive in {function}")
    killed = len(codes) - len(alive)
    print(f"{target}: {killed} of {len(codes)} mutants killed, {killed / max(len(codes), 1):.1%}")
    sys.exit("\n".join(faults(killed, len(codes), survivors, listed)) or 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
