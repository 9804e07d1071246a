"""Try house rules from end to end. Give the numbers of some SPECs, or none for all 30.

Each SPEC is seeded by its number. An even one is what `random:NUMBER` gives. An odd one has
shuffled ranks and up to three swaps of any two types.
"""

import re
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path
from random import Random
from runpy import run_path
from typing import Any

from grader.kata.oracle.camel import Oracle
from grader.kata.rules import STANDARD, Rules
from grader.kata.spec import RIGHT_TO_LEFT, STRAIGHTS, read_spec

BRUTE_FORCE = Path(__file__).resolve().parent.parent / "tests/submissions/house_rules.py"
COUNT = 30


def seeded(number: int) -> Rules:
    if number % 2 == 0:
        return read_spec(f"random:{number}")
    rng = Random(number)
    changes = [change for change in (STRAIGHTS, RIGHT_TO_LEFT) if rng.random() < 0.5]
    changes.append("ranks=" + "".join(rng.sample(STANDARD.ranks, 13)))
    types = read_spec(",".join(changes)).types
    changes += ["swap=" + ":".join(rng.sample(types, 2)) for _ in range(rng.randint(1, 3))]
    return read_spec(",".join(changes))


def disagreements(rules: Rules, brute: dict[str, Any]) -> list[str]:
    """The partial hands on which the oracle's best or worst is not that of all completions."""
    oracle, found = Oracle(rules), []
    for unknown in range(1, 6):
        for known in product(rules.ranks, repeat=5 - unknown):
            partial = "".join(known) + "?" * unknown
            if oracle.best_and_worst(partial) != brute["best_and_worst"](partial):
                found.append(partial)
    return found


def handkata(*args: str) -> str:
    """What the command printed, if it did not succeed."""
    ended = subprocess.run([sys.executable, "-m", "grader", *args], capture_output=True, text=True)
    not_ok = re.sub(r"(?m)^ok .*\n( .*\n)*", "", ended.stdout)
    return not_ok + ended.stderr if ended.returncode else ""


def problems(rules: Rules, folder: Path) -> list[str]:
    file = folder / "solution.py"
    code = BRUTE_FORCE.read_text(encoding="utf-8")
    file.write_text(code.replace('"standard"', f'"{rules.spec}"'), encoding="utf-8")
    options = ["--through", "jokers", "--rules", rules.spec]
    found = [
        " ".join(disagreements(rules, run_path(str(file)))[:10]),
        handkata("grade", str(file), *options),
        handkata("selftest", *options),
    ]
    return [problem for problem in found if problem]


def main() -> None:
    failed = False
    for number in map(int, sys.argv[1:] or map(str, range(COUNT))):
        rules = seeded(number)
        with tempfile.TemporaryDirectory() as folder:
            found = problems(rules, Path(folder))
        print("FAILED" if found else "ok", number, rules.spec, *found, flush=True)
        failed = failed or bool(found)
    sys.exit(failed)


if __name__ == "__main__":
    main()
