"""Run `batch` on Part 1 in the current folder, and read the round that it writes."""

from pathlib import Path

from tests.helpers import SWAP, flat, run, solution, table

RIGHT, WRONG = solution("part1"), solution("part1", SWAP)
QUICK = ["--stage", "part1", "--sandbox", "off"]
OUT = Path("round")


def batch(source="in", *options, out=OUT, code=0):
    """What the run said."""
    result = run("batch", source, "--out", out, *QUICK, *options)
    assert result.exit_code == code, result.output
    return flat(result.output)


def verdicts(out=OUT):
    return {row["name"]: row["verdict"] for row in table(out)}


def row(name, out=OUT):
    return next(row for row in table(out) if row["name"] == name)


def tables(out):
    return [(Path(out) / name).read_bytes() for name in ("results.csv", "index.html")]
