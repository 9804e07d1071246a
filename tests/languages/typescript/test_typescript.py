"""What only TypeScript and JavaScript have. test_conformance.py has what all languages share."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from grader.common.errors import UserError
from grader.kata.functions import BEST_AND_WORST, GAME
from grader.kata.stages import CODING
from grader.languages.registry import open_submission
from grader.languages.typescript import compiler, node
from grader.languages.typescript.language import LANGUAGE as TYPESCRIPT
from grader.runner import limits
from grader.runner.sandbox import Sandbox
from tests.helpers import CORRECT, grade, model_files, run, shown_answers, solution, statuses, write

pytestmark = pytest.mark.toolchain

MODEL, KIT = model_files("typescript"), TYPESCRIPT.kit(CODING)
EXAMPLE = "src/part1.example.test.cjs"
ORDER = """const RANKS = "23456789TJQKA";
function key(hand) {
  if (!/^[2-9TJQKA]{5}$/.test(hand)) throw new RangeError(hand);
  const cards = [...hand], pairs = cards.reduce((sum, card) => sum + hand.split(card).length, 0);
  return cards.reduce((sum, card) => sum * 13 + RANKS.indexOf(card), pairs);
}
"""
RANK = "(hands) => hands.map((h) => [key(h), h]).sort((a, b) => a[0] - b[0]).map((x) => x[1]);\n"
COMMON_ORDER, MODULE_ORDER = ORDER + "module.exports = { key };", ORDER + "export { key };"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script")


@pytest.fixture
def tools(need_tools):
    need_tools("typescript")


def edited(file, old, new):
    assert old in MODEL[file]
    return MODEL | {file: MODEL[file].replace(old, new, 1)}


def graded(folder, files, stage):
    return grade(write(folder, files), stage, options=["--time-scale", 4])[stage]


def on_path(monkeypatch, folder, **scripts):
    for name, text in scripts.items():
        write(folder, {name: f"#!/bin/sh\n{text}\n"})
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


# Ways to write it

JAVASCRIPT = {
    "CommonJS": {
        "lib/order/index.js": COMMON_ORDER,
        "ranking.js": f'const {{ key }} = require("./lib/order");\nexports.rankHands = {RANK}'
        "if (require.main === module) process.exit(1);",
    },
    "ES modules that mix with CommonJS": {
        "order.mjs": MODULE_ORDER + "await null;",
        "middle.cjs": 'module.exports = require("./order.mjs");',
        "ranking.js": f'import {{ key }} from "./middle";\nexport const rankHands = {RANK}',
    },
    "a script without exports": {
        "kata.js": f"#!/usr/bin/env node\n{ORDER}const rankHands = {RANK}"
    },
    "beside the kit's skeletons": KIT
    | {"src/ranking.js": f"{ORDER}export const rankHands = {RANK}"},
}


@pytest.mark.parametrize("name", JAVASCRIPT)
def test_plain_javascript_needs_no_compiler(tools, name, tmp_path, monkeypatch):
    monkeypatch.delattr(compiler, "installed")
    assert graded(tmp_path, JAVASCRIPT[name], "ranking")["status"] == "passed"


def test_typescript_has_every_kind_of_import_and_runs_no_script(tools, tmp_path, sandbox):
    mark = tmp_path / "ran"
    script = f"require('fs').writeFileSync({json.dumps(str(mark))}, '')"
    files = {
        "package.json": json.dumps({"scripts": {"preinstall": "node s.js", "build": "node s.js"}}),
        "s.js": script,
        "node_modules/typescript/index.js": script,
        "dist/ranking.js": "export function rankHands() { return []; }",
        "src/order.js": MODULE_ORDER,
        "src/types.ts": "export type Hand = string; export namespace N { export const one = 1; }",
        "src/data.json": "[1]",
        "src/all.ts": 'export { key } from "@/order"; export { Hand, N } from "./types.js";',
        "src/ranking.ts": 'import type { A } from "left-pad";\nimport { B } from "lodash";\n'
        'import data from "./data.json";\nimport { key, N } from "./all.ts";\n'
        'import { strictEqual } from "assert";\nstrictEqual(data[0], N.one);\n'
        f"const wrong: B = import.meta.url;\nexport const rankHands: A = {RANK}",
    }
    report = grade(write(tmp_path / "work", files), "ranking", options=["--sandbox", sandbox])
    assert (report["language"], report["passed"], mark.exists()) == ("typescript", True, False)


def test_an_enum_may_stand_for_a_type(tools, tmp_path):
    members = "HighCard, OnePair, TwoPair, ThreeOfAKind, FullHouse, FourOfAKind, FiveOfAKind"
    text = MODEL["part1.ts"].replace("function handType", "function typeName")
    text = text.replace("score(handType", "score(typeName")
    text += f"enum Other {{ A, B }}\nconst enum Type {{ {members} }}\n"
    text += "export const handType = (hand: string): Type => PRIORITIES.indexOf(typeName(hand));"
    assert graded(tmp_path, {"part1.ts": text}, "part1")["status"] == "passed"


def test_a_game_and_a_syntax_error_in_another_stage(tools, tmp_path):
    files = MODEL | {"part1.ts": MODEL["part1.ts"] + "const broken = ;"}
    report = grade(write(tmp_path, files), "part1", "part2", "holdem")
    assert statuses(report) == {"part1": "error", "part2": "error", "holdem": "passed"}
    assert report["part2"]["because"] == "part1"


# What goes wrong


@pytest.mark.parametrize(
    ("code", "phrase"),
    [
        ('\nconst _ = require("lodash");', "the package lodash"),
        ('\nimport _ from "@scope/name";', "the package @scope/name"),
        ('\nimport { x } from "./lost";', "there is no ./lost"),
        ('\nimport { lost } from "node:fs";', "export named 'lost'"),
        ('\nimport "./cards.min.js";', "a .min.js file is taken for a library"),
        ("\nObject.tomorrow();", "in the standard library of Node 2"),
        ("export {};\nconst x = ;", "Unexpected token"),
        ("\nconst x = ;", "Unexpected token"),
    ],
)
def test_an_error_at_loading_is_named_with_its_line(tools, code, phrase, tmp_path):
    files = {"ranking.js": f"{code}\nfunction rankHands() {{}}", "cards.min.js": ""}
    stage = graded(tmp_path, files, "ranking")
    assert stage["status"] == "error"
    assert phrase in stage["diagnosis"] and "ranking.js, line 2" in stage["diagnosis"]


@pytest.mark.parametrize(
    ("body", "phrase"),
    [
        ('return "1"', 'the string \\"1\\"'),
        ("return NaN", "the number NaN"),
        ("return Promise.resolve(1)", "a Promise"),
        ("return Math.max(...Array(500_000).fill(1))", "too many arguments"),
    ],
)
def test_a_wrong_form_is_named(tools, body, phrase, tmp_path):
    code = f"exports.totalWinnings = (text) => {{ if (!text) {body}; }};"
    work = open_submission(str(write(tmp_path, {"a.js": code})))
    program = TYPESCRIPT.build(TYPESCRIPT.layout(work), Sandbox(), 4)
    (stage,) = [stage for stage in CODING if stage.id == "winnings"]
    with program.start(stage) as session:
        session.wait_until_loaded()
        session.send(stage.functions[0], [("",)])
        assert phrase in json.dumps(repr(session.receive()[0]))


def test_a_full_heap_is_explained(tools, tmp_path, monkeypatch):
    options = ["--experimental-vm-modules", "--max-old-space-size=32"]
    monkeypatch.setattr("grader.languages.typescript.program.OPTIONS", options)
    code = "const all = []; while (all.length < 1e7) all.push([1]);\nfunction rankHands() {}"
    stage = graded(tmp_path, {"ranking.js": code}, "ranking")
    assert stage["status"] == "error" and "data that keeps growing" in stage["diagnosis"]


SORTED_SCORES = """const byScore = new Map(hands.map((hand) => [strength(hand), hand]));
  return hands.map(strength).sort().map((score) => byScore.get(score)); hands\n"""
SORTED_RANKS = """strength(hand);
  return strength([...hand].map((card) => RANKS.indexOf(card) + 2).sort().reverse()
    .map((n) => RANKS[n - 2]).sort((a, b) => count(hand, b) - count(hand, a)).join(""));"""
DIGITS = "(\\d+)$/.exec(line.trim());\n  if (!match)"
PARSED = "(\\S+)$/.exec(line.trim());\n  if (!match || isNaN(match[2] = {}(match[2])))"
TYPICAL = {
    "sort() on scores": ("ranking", "return hands\n", SORTED_SCORES, "sorted as text"),
    "sort() on ranks": ("poker-style", "return strength(", SORTED_RANKS + "(", "sorted as text"),
    "parseInt": ("winnings", DIGITS, PARSED.format("parseInt"), "up to its first letter"),
    "Number": ("winnings", DIGITS, PARSED.format("Number"), "0x10 and Infinity count as bids"),
    "|0": ("winnings", "* bid, 0)", "* bid | 0, 0)", "the total overflows: it is kept in a 32-bit"),
}


@pytest.mark.parametrize("name", TYPICAL)
def test_a_typical_mistake_is_explained(tools, name, tmp_path):
    id, old, new, phrase = TYPICAL[name]
    stage = graded(tmp_path, edited(f"{id.replace('-s', 'S')}.ts", old, new), id)
    (finding,) = stage["findings"]
    assert stage["status"] == "failed" and phrase in finding["sentence"]


# Finding the work


def test_a_script_beside_python_is_no_work(tmp_path):
    files = {"part1.py": solution("part1"), "docs/sort.js": "function compare(a, b) { a < b }"}
    assert open_submission(str(write(tmp_path, files))).language == "python"


def test_one_file_comes_with_those_that_it_imports():
    submission = open_submission(str(CORRECT / "typescript/jokers.ts"))
    assert sorted(submission.files) == ["jokers.ts", "part1.ts", "winnings.ts"]


# The kit


def flags_of(folder, files):
    submission = open_submission(str(write(folder, files)))
    return [(flag.kind, flag.file) for flag in TYPESCRIPT.flags(submission)]


@pytest.mark.parametrize(
    ("old", "new", "flagged"),
    [
        ('"', "'", False),
        (";", "", False),
        ("\n});", ";\n  assert.ok(true); // more\n});", False),
        ('"high card"', '"one pair"', True),
        ('test("identical', 'test.skip("identical', True),
        ('tie", ()', 'tie", { skip: true }, ()', True),
        ('tie", () => {', 'tie", () => { return;', True),
        ("  assert.throws", "  // assert.throws", True),
    ],
)
def test_only_a_real_change_to_the_examples_is_flagged(old, new, flagged, tmp_path):
    assert old in KIT[EXAMPLE]
    flags = flags_of(tmp_path, KIT | {EXAMPLE: KIT[EXAMPLE].replace(old, new)})
    assert flags == [("test_changed", EXAMPLE)] * flagged


def test_a_copy_of_a_model_answer_is_flagged(tmp_path):
    assert flags_of(tmp_path, {"mine.ts": MODEL["part1.ts"]}) == [("copy", "mine.ts")]


def test_calls_and_values_are_in_its_syntax():
    notation, ends = TYPESCRIPT.notation, (("AAAAA", "x"), ("23456", "y"))
    shown = '{ best: "AAAAA", bestType: "x", worst: "23456", worstType: "y" }'
    assert notation.value(BEST_AND_WORST, ends) == shown
    assert (notation.literal([None, 1]), notation.error(GAME)) == (
        "[undefined, 1]",
        "GameException",
    )
    assert "function bestFive" in run("answer", "showdown", "--language", "typescript").output


@pytest.mark.slow
def test_npm_test_fails_on_the_skeletons_and_passes_on_the_model_answers(tools, tmp_path):
    def npm(*words):
        words = [shutil.which("npm"), *words]
        return subprocess.run(words, cwd=tmp_path, capture_output=True, encoding="utf-8")

    run("start", tmp_path, "--language", "typescript")
    assert npm("install", "--ignore-scripts").returncode == 0
    assert re.search(r"pass 0\n.*fail 6\n", npm("test", "--", EXAMPLE).stdout)
    write(tmp_path / "src", shown_answers("typescript"))
    passed = npm("test")
    count = sum(text.count("\ntest(") for text in KIT.values())
    assert passed.returncode == 0 and f"pass {count}\n" in passed.stdout


# The tools


@posix_only
@pytest.mark.parametrize(
    ("scripts", "phrase"),
    [({}, "none was found"), ({"node": "echo v18.1.0 /old/node"}, "node is version 18")],
)
def test_a_missing_node_is_not_graded(scripts, phrase, tmp_path, monkeypatch):
    on_path(monkeypatch, tmp_path, **scripts)
    result = run("grade", CORRECT / "typescript", "--sandbox", "off")
    assert result.exit_code == 2 and phrase in " ".join(result.stderr.split())


@posix_only
@pytest.mark.parametrize(
    ("scripts", "phrase"),
    [
        ({}, "needs npm once"),
        ({"npm": "echo no network >&2"}, "could not get .*no network"),
        ({"npm": f"echo other > typescript-{compiler.VERSION}.tgz"}, "wrong checksum"),
    ],
)
def test_only_the_pinned_compiler_is_kept(scripts, phrase, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    on_path(monkeypatch, tmp_path, **scripts)
    with pytest.raises(UserError, match=phrase):
        compiler.installed()
    assert not list(tmp_path.rglob("*.cjs"))


def test_the_compiler_is_fetched_once_and_again_if_it_is_damaged(
    tools, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    first = transpiled(MODEL)
    assert transpiled(MODEL) == first
    assert capsys.readouterr().err.count(f"Getting {compiler.PACKAGE} with npm") == 1
    for path in [*tmp_path.rglob("*.cjs"), *tmp_path.rglob("*.bin")]:
        path.write_bytes(path.read_bytes()[:100_000])
    assert transpiled(MODEL) == first


def transpiled(code, time_scale=4):
    return compiler.transpile(node.NODES.usual(), code, {}, Sandbox(), time_scale)


def test_a_failure_of_the_compiler_is_not_the_candidates(tools, monkeypatch):
    monkeypatch.setattr(compiler, "installed", lambda: b"throw new Error('damaged')")
    with pytest.raises(UserError, match="outside the submission"):
        transpiled({})
    monkeypatch.setattr(compiler, "installed", lambda: b"for (;;) {}")
    monkeypatch.setattr(limits, "PER_BUILD", 0.1)
    with pytest.raises(UserError, match="did not finish"):
        transpiled({}, time_scale=1)
