"""Work on which the page and the command must agree: files, stages, rules and a seed."""

from grader.common.folders import SOLUTIONS
from grader.kata.stages import STAGES
from tests.helpers import SWAP, grade, house_solution, run, solution, solutions, write

PART1 = solutions("part1")
ONE_TEST = "from part1 import *\ndef test_it():\n    assert compare('22223', 'AAAKK') == 1\n"
REMEMBERS = """
seen, right = {}, compare
def compare(a, b):
    return seen.setdefault((hand_type(a), a[0], b), right(a, b))
"""
HOUSE = "straights,ties=right-to-left"


def sample(files, ids, rules="standard", seed=1):
    return {"files": files, "ids": ids.split(), "rules": rules, "seed": seed}


def changed(module, edits):
    return PART1 | {f"{module}.py": solution(module, edits)}


MODEL = sample(
    {path.name: path.read_text("utf-8") for path in SOLUTIONS.glob("[a-z]*.py")}, " ".join(STAGES)
)
SAMPLES = {
    "skeletons": sample({}, "part1 tests"),
    "types swapped": sample(changed("part1", SWAP) | solutions("part2"), "part2", seed=7),
    "syntax error": sample(changed("part1", {"-> None:": "-> None"}), "part1"),
    "prints and crashes": sample(
        changed("part1", {"    validate(hand)\n": "    print(hand)\n"}), "part1"
    ),
    "remembers answers": sample({"part1.py": solution("part1") + REMEMBERS}, "part1"),
    "imports the grader's own": sample(
        {"part1.py": "import jinja2\n" + solution("part1")}, "part1"
    ),
    "a module with a standard name": sample(
        {
            "part1.py": "from token import CARDS\n"
            + solution("part1", {'"23456789TJQKA"': "CARDS"}),
            "token.py": "CARDS = '23456789JTQKA'",
        },
        "part1",
    ),
    "kings for five unknown": sample(changed("part2", {'"AAAAA"': '"KKKKK"'}), "part2"),
    "same list": sample(
        changed("followup_ranking", {"sorted(hands, key=strength)": "hands"}), "ranking"
    ),
    "places from 0": sample(changed("followup_winnings", {"start=1": "start=0"}), "winnings"),
    "a run of four": sample(changed("holdem", {", Card.Kind.ACE]": "]"}), "holdem"),
    "one test": sample(PART1 | {"test_mine.py": ONE_TEST}, "tests"),
    "standard code, house rules": sample(PART1, "part1", HOUSE),
    "house rules": sample({"all.py": house_solution(HOUSE)}, "part1", HOUSE),
}


def from_the_command(folder, files, ids, rules, seed):
    run("start", folder, "--rules", rules)
    return comparable(grade(write(folder, files), *ids, options=["--seed", seed]))


def comparable(report):
    left_out = {"seconds": 0, "reuse": None, "cost": None}
    return [stage | left_out for stage in report["stages"]]
