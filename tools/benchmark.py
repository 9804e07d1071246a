"""Measure the installed handkata against its targets. Each figure is a ratio within this run.

The two sides take turns, and the medians are compared. Needs Linux, to pin a process to a core.
Name rows to run only those: `python run.py tox -e benchmark -- part1 memory`.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from importlib import import_module
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from urllib.request import ProxyHandler, build_opener

import psutil

SOLUTIONS = Path(__file__).resolve().parent.parent / "solutions"
HANDKATA = [str(Path(sys.executable).with_name("handkata"))]
GRADE = [*HANDKATA, "grade", str(SOLUTIONS)]
SUBMISSIONS = 16
RELEASES = {"1.0.0": ("cbcce41", 1.1), "1.1.0": ("dd17ce4", 1), "1.2.0": ("1022364", 1)}  # targets
BUGS = {  # for each stage: its file, an edit that makes a known mistake, and one that does not
    "part1": (
        "part1.py",
        ('"23456789TJQKA"', '"23456789AJKQT"'),
        ("    return TYPES[", '    return "one pair" if hand.count("7") == 3 else TYPES['),
    ),
    "winnings": (
        "followup_winnings.py",
        ("start=1", "start=0"),
        ("hand, int(bid)", 'hand, int(bid) + hand.startswith("7")'),
    ),
    "holdem": (
        "holdem.py",
        ("for top in range(10)", "for top in range(9)"),
        ("yield Hand.FLUSH,", "yield Hand.FOUR_OF_A_KIND if len(suited) == 6 else Hand.FLUSH,"),
    ),
}
EDITS = {  # something to add that no compiler has in its cache
    ".java": "// {}\n",
    ".ts": "export const edit{} = 0;\n",
    ".go": "func edit{}() {{}}\n",
    ".rkt": "(define edit{} 0)\n",
}
HOUSE_RULES = "swap=two-pair:full-house,ranks=A23456789TJQK,ties=right-to-left,straights"
FEWER_COMPLETIONS = """
def completions(partial):  # Else the solution's own time would hide the grader's.
    form = checked(partial, RANKS + "?").replace("?", "{}")
    choices = combinations_with_replacement(RANKS, partial.count("?"))
    return [form.format(*order) for cards in choices for order in (cards, cards[::-1])]
"""
ROUNDS = "BENCHMARK_ROUNDS"  # a variable: the most rounds, to see quickly that a row works


def run(*command: str, code: int = 0) -> Callable[[], object]:
    def job() -> None:
        ended = subprocess.run(command, stdout=subprocess.DEVNULL).returncode
        if ended != code:
            sys.exit(f"{command} exited {ended}, not {code}")

    return job


def medians(rounds: int, *jobs: Callable[[], object]) -> list[float]:
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(min(rounds, int(os.environ.get(ROUNDS, rounds)))):
        for job, found in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            found.append(time.perf_counter() - start)
    return list(map(median, times))


def show(name: str, seconds: list[float], least: float = 0, most: float = 0) -> None:
    first, second = seconds
    ratio = first / second
    target = f"at most {most:g}" if most else f"at least {least:g}" if least else ""
    met = "" if not target else "met" if least <= ratio <= (most or ratio) else "MISSED"
    print(
        f"{name:<48}{first:9.3g} s /{second:9.3g} s ={ratio:9,.2f}  {target:<15}{met}", flush=True
    )


def small_tests(folder: Path) -> Callable[[], object]:
    tests = "".join(f"def test_{n}():\n    assert {n} + 1 > {n}\n" for n in range(20))
    (folder / "test_small.py").write_text(tests)
    return run(str(Path(sys.executable).with_name("pytest")), "-q", str(folder))


def part1(folder: Path) -> None:
    seconds = medians(31, run(*GRADE, "--stage", "part1"), small_tests(folder))
    show("grade part1 / 20 small tests", seconds, most=1)


def stages(folder: Path) -> None:
    show(
        "grade ten stages / 20 small tests", medians(11, run(*GRADE), small_tests(folder)), most=10
    )


def released(folder: Path) -> None:
    """Both versions grade the older one's model answers. This needs the project's git history."""
    for version, (commit, most) in RELEASES.items():
        code, venv = folder / version, folder / f"venv-{version}"
        run("git", "clone", "--quiet", "--no-checkout", str(SOLUTIONS.parent), str(code))()
        run("git", "-C", str(code), "checkout", "--quiet", commit)()
        run(sys.executable, "-m", "venv", str(venv))()
        run(str(venv / "bin/pip"), "install", "--quiet", str(code))()
        grade = ["grade", str(code / "solutions")]
        new, old = [*HANDKATA, *grade], [str(venv / "bin/handkata"), *grade]
        for name, rounds, options in [("part1", 41, ["--stage", "part1"]), ("ten stages", 11, [])]:
            seconds = medians(rounds, run(*new, *options), run(*old, *options))
            show(f"grade {name} / the same with {version}", seconds, most=most)


def solved_kit(folder: Path, language: str, sources: str = ".") -> Path:
    """A kit that holds the model answers."""
    kit = folder / "kit"
    run(*HANDKATA, "start", str(kit), "--language", language)()
    shutil.copytree(SOLUTIONS / language, kit / sources, dirs_exist_ok=True)
    return kit


def language_rows(name: str, kit: Path, part1: str, *tests: str) -> list[float]:
    """The rows of every language. Gives the seconds of part1, of all stages, and of the tests."""
    (source,) = kit.rglob(part1)

    def after_an_edit(*command: str) -> Callable[[], object]:
        def job() -> None:
            with source.open("a", encoding="utf-8") as file:
                file.write(EDITS[source.suffix].format(time.time_ns()))
            subprocess.run(command, cwd=kit, check=True, stdout=subprocess.DEVNULL)

        return job

    grade = [*HANDKATA, "grade", str(kit)]
    stages = tomllib.loads((kit / "kata.toml").read_text(encoding="utf-8"))["stages"]
    jobs = [after_an_edit(*grade, "--stage", "part1"), after_an_edit(*grade), after_an_edit(*tests)]
    for job in (jobs[0], jobs[2]):  # Fills the caches, such as that of the standard library.
        job()
    one, whole, tested, python = medians(7, *jobs, run(*GRADE, "--through", stages[-1]))
    show(f"grade {name} part1 / the kit's tests", [one, tested], most=2)
    show(f"grade {len(stages)} {name} stages / the same in Python", [whole, python], most=2)
    peak_memory(f"peak memory, {len(stages)} {name} stages", 500, *grade)
    return [one, whole, tested]


def java(folder: Path) -> None:
    kit = solved_kit(folder, "java", "src/main/java/kata")
    maven = ["mvn", "--batch-mode", "--file", str(kit / "pom.xml"), "test"]
    run(*maven)()  # Downloads what Maven needs.
    one, whole, tests = language_rows("Java", kit, "Part1.java", *maven, "--offline")
    show("grade Java part1 / mvn -o test", [one, tests], most=0.5)
    show("grade ten Java stages / mvn -o test", [whole, tests], most=1.5)


def typescript(folder: Path) -> None:
    kit = solved_kit(folder, "typescript", "src")
    subprocess.run(["npm", "install", "--silent"], cwd=kit, check=True)
    language_rows("TypeScript", kit, "src/part1.ts", "npm", "test")


def go(folder: Path) -> None:
    language_rows("Go", solved_kit(folder, "go"), "part1.go", "go", "test", "-count=1")


def other(folder: Path) -> None:
    kit = solved_kit(folder, "other")
    for path in [*kit.glob("examples/holdem.*"), *kit.glob("examples/showdown.*")]:
        path.unlink()  # The example in Racket does not have these stages.
    language_rows("Racket", kit, "part1.rkt", "sh", "try.sh")


def failing(folder: Path) -> None:
    for stage, (file, known, unknown) in BUGS.items():
        right, wrong = (shutil.copytree(SOLUTIONS, folder / stage / name) for name in "ab")
        code = (wrong / file).read_text(encoding="utf-8")
        for old, new in (known, unknown):
            if old not in code:
                sys.exit(f"{file} no longer has {old!r}")
            code = code.replace(old, new)
        (wrong / file).write_text(code, encoding="utf-8")
        grade = [*HANDKATA, "grade", "--stage", stage]
        seconds = medians(11, run(*grade, str(wrong), code=1), run(*grade, str(right)))
        show(f"grade {stage} with two bugs / with none", seconds, most=2)


def house(folder: Path) -> None:
    """One solution, under standard rules and under a change of each kind."""
    code = (SOLUTIONS.parent / "tests/submissions/house_rules.py").read_text(encoding="utf-8")
    commands = []
    for number, spec in enumerate((HOUSE_RULES, "standard")):
        file = folder / f"solution_{number}.py"
        file.write_text(code.replace('"standard"', f'"{spec}"') + FEWER_COMPLETIONS)
        commands.append([*HANDKATA, "grade", str(file), "--rules", spec, "--through"])
    for stage in ("part1", "jokers"):
        seconds = medians(11, *(run(*command, stage) for command in commands))
        show(f"grade through {stage}: house rules / standard", seconds, most=2)


def exhaustive(folder: Path) -> None:
    part1, stages = import_module("handkata.solutions.part1"), import_module("handkata.kata.stages")
    checks = stages.PART1.checks_to_run(exhaustive=True)
    rules = import_module("handkata.kata.rules").STANDARD
    rulebook = import_module("handkata.kata.rulebook").Rulebook(rules)
    calls = [(getattr(part1, c.function.name), rulebook.cases(c, 1)) for c in checks]

    def bare_loop() -> None:
        for function, cases in calls:
            for args in cases:
                try:  # noqa: SIM105 (suppress would slow the loop down)
                    function(*args)
                except ValueError:
                    pass

    graded = run(*GRADE, "--stage", "part1", "--exhaustive")
    show("exhaustive part1 / bare loop", medians(9, graded, bare_loop), most=2)


def batch(folder: Path) -> None:
    for number in range(SUBMISSIONS):
        shutil.copytree(SOLUTIONS, folder / "in" / str(number))
    command = [*HANDKATA, "batch", str(folder / "in"), "--out", str(folder / "out"), "--regrade"]
    first, second, *_ = sorted(os.sched_getaffinity(0))
    one, two = (
        run("taskset", "-c", cores, *command) for cores in (f"{first}", f"{first},{second}")
    )
    show(f"batch of {SUBMISSIONS}: one core / two cores", medians(5, one, two), least=1.7)


def completions(folder: Path) -> None:
    part1, part2 = (import_module(f"handkata.solutions.part{number}") for number in (1, 2))

    def every_completion() -> object:
        keys = list(map(part1.strength, map("".join, product(part1.RANKS, repeat=5))))
        return max(keys), min(keys)

    slow, fast = medians(
        3, every_completion, lambda: [part2.best_and_worst("?????") for _ in range(1000)]
    )
    show("every completion / best_and_worst('?????')", [slow, fast / 1000], least=1000)


def holdem(folder: Path) -> None:
    showdown = import_module("handkata.solutions.holdem_showdown")
    treys, phevaluator = import_module("treys"), import_module("phevaluator")
    rng, evaluate = Random(1), treys.Evaluator().evaluate
    hands = [rng.sample(list(showdown.DECK), 7) for _ in range(20_000)]
    ours, *theirs = medians(
        3,
        lambda: [showdown.strength(cards) for cards in hands],
        lambda: [evaluate(list(map(treys.Card.new, cards)), []) for cards in hands],
        lambda: [phevaluator.evaluate_cards(*cards) for cards in hands],
    )
    for name, seconds in zip(("treys", "phevaluator"), theirs, strict=True):
        show(f"20,000 Hold'em hands: reference / {name}", [ours, seconds])


def own_memory(process: psutil.Process) -> int:
    """In the moment before it runs its program, a new child has its parent's memory, not a copy."""
    memory, parent = process.memory_info(), process.parent()
    return 0 if parent and parent.memory_info() == memory else int(memory.rss)


def peak_of(*command: str) -> int:
    """The largest sum of resident memory over the command and all its children, in MB."""
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(map(own_memory, family)) // 10**6)
        time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak


def peak_memory(name: str, most: int, *command: str) -> None:
    peak = peak_of(*command)
    print(f"{name:<48}{peak:9} MB, under {most} MB: {'met' if peak < most else 'MISSED'}")


def memory(folder: Path) -> None:
    peak_memory("peak memory, default grade", 200, *GRADE)
    peak_memory("peak memory, --exhaustive", 500, *GRADE, "--exhaustive")


def round_of(folder: Path, count: int) -> list[str]:
    """The command that grades part 1 of so many different submissions."""
    code = (SOLUTIONS / "part1.py").read_text(encoding="utf-8")
    for number in range(count):
        work = folder / f"in-{count}" / str(number)
        work.mkdir(parents=True)
        (work / "part1.py").write_text(f"{code}# {number}\n", encoding="utf-8")
    places = [str(folder / f"in-{count}"), "--out", str(folder / f"out-{count}")]
    return [*HANDKATA, "batch", *places, "--stage", "part1"]


def rerun(folder: Path) -> None:
    """With one stage only. More stages make the first run slower, but not the rerun."""
    command = run(*round_of(folder, 200))
    first = medians(1, command)
    show("rerun of 200 unchanged / first run", medians(5, command) + first, most=0.05)
    few, many = (peak_of(*round_of(folder, count)) for count in (30, 300))
    met = "met" if many <= few * 1.1 else "MISSED"
    print(f"{'peak memory, batch of 300 / of 30':<48}{many:9} MB / {few} MB, at most 1.1: {met}")


def reviewed_round(folder: Path, count: int) -> Path:
    """Copies of one graded candidate, of whom two reviewers have finished half."""
    out = folder / f"round-{count}"
    shutil.copytree(SOLUTIONS, folder / "in" / "first", dirs_exist_ok=True)
    run(*HANDKATA, "batch", str(folder / "in"), "--out", str(out))()
    entry = json.loads((out / "record/first/entry.json").read_bytes())
    names = [f"copy-{number}" for number in range(1, count)]
    for name in names:
        copy = shutil.copytree(out / "record/first", out / "record" / name)
        (copy / "entry.json").write_text(json.dumps(entry | {"name": name}))
    marks = {"recommendation": "yes", "finished": True, "work": entry["work"], "notes": "x" * 300}
    (out / "reviews").mkdir()
    for reviewer in "ab":
        saved = {"reviewer": reviewer, "marks": dict.fromkeys(names[::2], marks)}
        (out / f"reviews/{reviewer}.json").write_text(json.dumps(saved))
    run(*HANDKATA, "merge", str(out), "--out", str(out))()
    return out


def review(folder: Path) -> None:
    def read(address: str) -> str:
        with build_opener(ProxyHandler({})).open(address) as reply:
            return str(reply.read().decode())

    with ExitStack() as stack:
        tables = []
        for count in (1000, 100):
            command = [*HANDKATA, "review", str(reviewed_round(folder, count)), "--blind"]
            server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
            stack.callback(server.terminate)
            assert server.stdout
            tables.append(f"{server.stdout.readline().decode().strip()}as/a/")
        time.sleep(10)  # Each server first checks the static pages.
        firsts = [table + re.findall(r"/as/a/(\w+)", read(table))[0] for table in tables]
        for name, pages in {"table": tables, "candidate": firsts}.items():
            seconds = medians(41, *(partial(read, page) for page in pages))
            show(f"review, {name}: 1,000 candidates / 100", seconds, most=3)


ROWS = [
    *(part1, stages, failing, house, released, java, typescript, go, other),
    *(exhaustive, batch, rerun, review, completions, holdem, memory),
]


def main() -> None:
    rows = {row.__name__: row for row in ROWS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(rows))
    chosen = parser.parse_args().rows or list(rows)
    if unknown := [name for name in chosen if name not in rows]:
        parser.error(f"there is no row {unknown[0]!r}; the rows are {', '.join(rows)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # pytest caches its rewritten tests
    for name in chosen:
        with tempfile.TemporaryDirectory() as folder:
            rows[name](Path(folder))


if __name__ == "__main__":
    main()
