"""Compare the installed handkata with what a user would run instead.

The two sides take turns, and their medians are compared. The limits are guides, and fail nothing.
Name rows to run only those: `python run.py tox -e benchmark -- part1 memory`.
"""

import argparse
import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from playwright.sync_api import sync_playwright
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

TOP = Path(__file__).resolve().parent.parent
CORRECT = TOP / "tests/submissions/correct"
HANDKATA, PYTEST = (Path(sys.executable).with_name(name) for name in ("handkata", "pytest"))
ROUNDS = int(os.environ.get("BENCHMARK_ROUNDS", 11))  # 1 shows quickly that a row works
CANDIDATES = 200
MAX_MB = 500
PAUSE = 6  # seconds in which a person edits, and the practice page starts its next worker
EDITS = {  # something to add that no compiler has in its cache
    ".java": "// {}\n",
    ".ts": "export const edit{} = 0;\n",
    ".go": "func edit{}() {{}}\n",
    ".rkt": "(define edit{} 0)\n",
}

Job = Callable[[], object]


def run(*command: str | Path, cwd: Path | None = None) -> None:
    subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.DEVNULL)


def seconds_of(job: Job) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def compare(
    name: str, ours: Job, theirs: Job, most: float, clock: Callable[[Job], float] = seconds_of
) -> None:
    ours()  # Each side first fills its caches.
    theirs()
    times = [(clock(ours), clock(theirs)) for _ in range(ROUNDS)]
    our_time, their_time = map(median, zip(*times, strict=True))
    show_ratio(name, our_time, their_time, most)


def show_ratio(name: str, ours: float, theirs: float, most: float) -> None:
    show(name, f"{ours:.2f} s / {theirs:.2f} s = {ours / theirs:.3f}", ours / theirs, most)


def show(name: str, text: str, figure: float, most: float) -> None:
    verdict = "met" if figure <= most else "MISSED"
    print(f"{name:<40}{text:>28}  at most {most:g}: {verdict}", flush=True)


def against_pytest(name: str, folder: Path, *options: str, most: float) -> None:
    tests = "".join(f"def test_{n}():\n    assert {n} + 1 > {n}\n" for n in range(20))
    (folder / "test_small.py").write_text(tests, encoding="utf-8")
    compare(
        f"{name} / pytest on 20 tests",
        lambda: run(HANDKATA, "grade", CORRECT / "python", *options),
        lambda: run(PYTEST, "-q", folder),
        most,
    )


def part1(folder: Path) -> None:
    against_pytest("Python part1", folder, "--stage", "part1", most=1)


def stages(folder: Path) -> None:
    against_pytest("ten stages", folder, most=10)


def solve_kit(kit: Path, language: str, sources: str = ".") -> None:
    run(HANDKATA, "start", kit, "--language", language, "--through", "showdown")
    shutil.copytree(CORRECT / language, kit / sources, dirs_exist_ok=True)


def against_own_tests(name: str, kit: Path, part1: str, *test_command: str) -> None:
    """Both sides run after an edit, as they would for a candidate."""
    source = kit / part1

    def after_an_edit(*command: str | Path) -> None:
        with source.open("a", encoding="utf-8") as file:
            file.write(EDITS[source.suffix].format(time.time_ns()))
        run(*command, cwd=kit)

    compare(
        f"{name} part1 / the kit's tests",
        lambda: after_an_edit(HANDKATA, "grade", kit, "--stage", "part1"),
        lambda: after_an_edit(*test_command),
        most=2,
    )
    peak_memory(f"all stages in {name}", HANDKATA, "grade", kit)


def tests_stage(language: str, kit: Path, *test_command: str) -> None:
    """First with 20 assertions on Part 1, and then the model tests of all stages."""
    form = tomllib.loads((TOP / f"tests/languages/suites/{language}.toml").read_text("utf-8"))
    hands = ["AKQJ9", "KK234", "QQ223", "JJJ23", "TTT22", "99992", "22222"]
    lines = [form["head"].replace("NAME", "Mine")]
    for low, high in [pair for pair in combinations(hands, 2) if pair != (hands[0], hands[-1])]:
        body = form["beats"].replace("HIGH", high).replace("LOW", low)
        lines.append(form["test"].replace("NAME", f"case{high}{low}").replace("BODY", body))
    file = kit / form["file"].replace("NAME", "Mine")
    file.write_text("\n".join([*lines, form.get("foot", "")]), encoding="utf-8")
    compare(
        f"{language} tests stage / the kit's tests",
        lambda: run(HANDKATA, "grade", kit, "--stage", "part1", "--stage", "tests"),
        lambda: run(*test_command, cwd=kit),
        most=5,
    )
    grade: list[str | Path] = [
        HANDKATA,
        "grade",
        TOP / "solutions" / language,
        "--through",
        "tests",
    ]
    seconds = seconds_of(lambda: peak_memory(f"{language} model tests", *grade, most=1000))
    show(f"{language} model tests", f"{seconds:.0f} s", seconds, most=60)


def java(kit: Path) -> None:
    solve_kit(kit, "java", "src/main/java/kata")
    maven = ["mvn", "--batch-mode", "test"]
    run(*maven, cwd=kit)  # Downloads what Maven needs.
    against_own_tests("Java", kit, "src/main/java/kata/Part1.java", *maven, "--offline")
    tests_stage("java", kit, *maven, "--offline")


def typescript(kit: Path) -> None:
    solve_kit(kit, "typescript", "src")
    run("npm", "install", "--silent", cwd=kit)
    against_own_tests("TypeScript", kit, "src/part1.ts", "npm", "test")
    tests_stage("typescript", kit, "npm", "test")


def go(kit: Path) -> None:
    solve_kit(kit, "go")
    against_own_tests("Go", kit, "part1.go", "go", "test", "-count=1")
    tests_stage("go", kit, "go", "test", "-count=1")


def other(kit: Path) -> None:
    solve_kit(kit, "other")
    for path in [*kit.glob("examples/holdem.*"), *kit.glob("examples/showdown.*")]:
        path.unlink()  # The program in Racket does not have these stages.
    against_own_tests("Racket", kit, "part1.rkt", "sh", "try.sh")


def rerun(folder: Path) -> None:
    """With one stage only. More stages make the first run slower, but not the rerun."""
    code = (CORRECT / "python/part1.py").read_text(encoding="utf-8")
    for number in range(CANDIDATES):
        work = folder / "in" / str(number)
        work.mkdir(parents=True)
        (work / "part1.py").write_text(f"{code}# {number}\n", encoding="utf-8")

    def batch() -> None:
        run(HANDKATA, "batch", "in", "--out", "round", "--stage", "part1", cwd=folder)

    first = seconds_of(batch)
    again = median(seconds_of(batch) for _ in range(ROUNDS))
    show_ratio(f"rerun of {CANDIDATES} / their first run", again, first, most=0.05)


def post(address: str, **fields: str | FileStorage) -> str:
    boundary, body = encode_multipart(fields)
    request = Request(address, body, {"Content-Type": f"multipart/form-data; boundary={boundary}"})
    with build_opener(ProxyHandler({})).open(request) as response:
        return str(response.read().decode())


def work_of(number: int) -> bytes:
    """All ten stages, and a megabyte such as a .git folder would add."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in CORRECT.glob("python/*.py"):
            archive.writestr(path.name, path.read_bytes() + f"# {number}\n".encode())
        archive.writestr(".git/pack", os.urandom(10**6))
    return stream.getvalue()


def portal(folder: Path) -> None:
    """All upload at once. The portal is killed after the last receipt."""
    out, roster = folder / "round", folder / "roster.csv"
    rows = "".join(f"Candidate {n},c{n}@example.com\n" for n in range(CANDIDATES))
    roster.write_text(f"name,email\n{rows}", encoding="utf-8")
    run(HANDKATA, "plan", out, "--time-limit", "3h", "--portal", "https://example.com")
    run(HANDKATA, "invite", out, "--roster", roster)
    letters = "\n".join(path.read_text(encoding="utf-8") for path in out.glob("outbox/*.txt"))
    secrets = re.findall(r"https://example\.com/(\S+)", letters)
    zips = [work_of(number) for number in range(CANDIDATES)]

    def upload(link: str, data: bytes) -> str:
        return post(f"{link}/upload", work=FileStorage(io.BytesIO(data), "work.zip"))

    command: list[str | Path] = [HANDKATA, "portal", out, "--port", "0"]
    server = psutil.Popen(command, stdout=subprocess.PIPE, text=True)
    try:
        address = server.stdout.readline().strip()
        links = [address + secret for secret in secrets]
        for link in links:
            post(f"{link}/start", language="python")
        with ThreadPoolExecutor(CANDIDATES) as pool:
            seconds = seconds_of(lambda: list(pool.map(upload, links, zips)))
    finally:
        server.kill()
        server.communicate()
    receipts = out.glob("invitations/*/upload-1.json")
    lost = len(set(zips) - {path.with_suffix(".zip").read_bytes() for path in receipts})
    show(f"{CANDIDATES} uploads at once, lost", str(lost), lost, most=0)
    show(f"{CANDIDATES} uploads at once, last receipt", f"{seconds:.1f} s", seconds, most=60)


def own_memory(process: psutil.Process) -> int:
    """In the moment before it runs its program, a new child has its parent's memory, not a copy."""
    memory, parent = process.memory_info(), process.parent()
    return 0 if parent and parent.memory_info() == memory else int(memory.rss)


def peak_memory(name: str, *command: str | Path, most: int = MAX_MB) -> None:
    """The largest sum of resident memory over the command and all its children."""
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(map(own_memory, family)) // 10**6)
        time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    show(f"peak memory, {name}", f"{peak} MB", peak, most)


def memory(folder: Path) -> None:
    grade: list[str | Path] = [HANDKATA, "grade", CORRECT / "python"]
    peak_memory("all stages in Python", *grade)
    peak_memory("--exhaustive", *grade, "--exhaustive")


def processor_seconds(job: Job) -> float:
    """Of the processes that the job starts and waits for."""
    start = os.times()
    job()
    return sum(os.times()[2:4]) - sum(start[2:4])


def landlock(folder: Path) -> None:
    """With an empty PATH there is no bubblewrap, so `require` means Landlock."""
    grade: list[str | Path] = ["env", f"PATH={folder}", HANDKATA, "grade", CORRECT / "python"]
    for name, options in {"part1": ["--stage", "part1"], "ten stages": []}.items():
        ours, theirs = (partial(run, *grade, *options, "--sandbox", m) for m in ("require", "off"))
        compare(f"{name}, landlock / basic", ours, theirs, most=1.2)
        compare("  in processor time", ours, theirs, most=1.2, clock=processor_seconds)


def practice(folder: Path) -> None:
    """A grade on a loaded page, from the key to the verdict."""
    run(HANDKATA, "practice", "--out", folder)
    megabytes = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 10**6
    show("the site, with no help from the host", f"{megabytes:.1f} MB", megabytes, most=15)
    command: list[str | Path] = [HANDKATA, "practice", "--port", "0"]
    with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as p:
        try:
            page = p.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server.stdout.readline().strip())
            page.fill(".cm-content", (CORRECT / "python/part1.py").read_text(encoding="utf-8"))

            def in_the_page() -> None:
                page.keyboard.press("Control+Enter")
                page.wait_for_selector("#findings .passed")

            def after_a_pause(job: Job) -> float:
                time.sleep(PAUSE)
                return seconds_of(job)

            theirs = partial(run, HANDKATA, "grade", CORRECT / "python", "--stage", "part1")
            compare("part1 in the page / the command", in_the_page, theirs, 5, after_a_pause)
            longest = max(seconds_of(in_the_page) for _ in range(ROUNDS))
            print(f"  the longest, with no pause between grades: {longest:.2f} s")
        finally:
            server.terminate()


ROWS = [part1, stages, java, typescript, go, other, rerun, portal, memory, landlock, practice]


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
