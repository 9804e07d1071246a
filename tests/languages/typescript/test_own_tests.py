"""The tests stage, reuse and cost: the ways to write them that only JavaScript has."""

import pytest

from grader.kata.stages import CODING
from grader.languages.registry import open_submission
from grader.languages.typescript import compiler
from grader.languages.typescript.language import LANGUAGE as TYPESCRIPT
from grader.languages.typescript.layout import TypeScriptLayout
from tests.helpers import grade, write

pytestmark = [pytest.mark.toolchain, pytest.mark.usefixtures("tools")]

KIT = TYPESCRIPT.kit(CODING)
ORDER = """const RANKS = "23456789TJQKA";
const TYPES = { 5: "high card", 7: "one pair", 9: "two pair", 11: "three of a kind",
  13: "full house", 17: "four of a kind", 25: "five of a kind" };
function pairs(hand) {
  if (!/^[2-9TJQKA]{5}$/.test(hand)) throw new RangeError(`bad hand ${hand}`);
  return [...hand].reduce((sum, card) => sum + hand.split(card).length - 1, 0);
}
function key(hand) {
  return [...hand].reduce((sum, card) => sum * 13 + RANKS.indexOf(card), pairs(hand));
}
"""
TYPE, SIGN = (
    "(hand) { return TYPES[pairs(hand)]; }",
    "(a, b) { return Math.sign(key(a) - key(b)); }",
)
PART1 = f"{ORDER}export function handType{TYPE}\nexport function compare{SIGN}\nexport {{ key }};"
NODE_TEST = 'import assert from "node:assert/strict";\nimport { describe, it } from "node:test";\n'
SWAP = 'assert.equal(compare("22345", "AKQJT"), 1)'


@pytest.fixture
def tools(need_tools):
    need_tools("typescript")


def graded(folder, files, *stages):
    return grade(write(folder, files), *stages, options=["--time-scale", 4])


def own_tests(folder, files, stage="part1"):
    """The stage's report, and the reason for each test that does not count, by its own name."""
    report = graded(folder, files, stage, "tests")["tests"]
    reasons = report["tests"]["reasons"]
    return report, {name.rpartition("::")[2]: why for name, why in reasons.items()}


@pytest.mark.parametrize(
    ("file", "text", "expected"),
    [
        ("src/part1.spec.ts", "", True),
        ("src/checks.js", 'import { test } from "node:test";', True),
        ("test/part1.js", 'describe("compare", () => {});', True),
        ("tests/order.js", "assert.equal(1, 1);", True),
        ("test/cases.js", "export const CASES = [];", False),
        ("src/order.js", "assert.ok(pattern.test(hand));", False),
        ("test/part1.js", NODE_TEST + PART1, False),
    ],
)
def test_a_test_is_known_by_its_name_or_by_what_it_does(file, text, expected, tmp_path):
    files = {file: text, "package.json": "{}", "ranking.js": "function rankHands() {}"}
    layout = TypeScriptLayout(open_submission(str(write(tmp_path, files)), "typescript"))
    assert layout.is_test(file) == expected


NODE_TESTS = """
import { HANDS } from "./hands.js";
import { compare, handType, key } from "../src/part1.js";
describe("order", () => {
  it("has subtests", async (t) => {
    let hands;
    t.beforeEach(() => { hands = [...HANDS].reverse(); });
    await t.test("sorts", (t) => t.assert.deepEqual(hands.sort(compare), HANDS));
  });
  it("calls back", (t, done) => setTimeout(() => { assert.ok(handType("22222")); done(); }));
  it("has their message", () => assert.throws(() => handType("x"), /bad hand x/));
  it("helper", () => assert.ok(key("22222") > key("23456")));
  it("mocks", (t) => assert.throws(() => t.mock.fn(compare)));
  it("todo", { todo: true }, () => assert.equal(compare("22222", "22222"), 1));
});
"""
HANDS = """import assert from "node:assert";
export const HANDS = "AKQJT 22345 22334 22234 22233 22223 22222".split(" ");
assert.ok(HANDS.length);"""


def test_plain_javascript_with_node_test_needs_no_compiler(tmp_path, monkeypatch):
    monkeypatch.delattr(compiler, "installed")
    files = KIT | {"src/part1.js": PART1, "test/order.js": NODE_TEST + NODE_TESTS}
    files["test/hands.js"] = HANDS
    files["test/cut.test.js"] = "it('is cut off', () => {"
    files["test/fast.test.js"] = 'import fc from "fast-check";'
    report, reasons = own_tests(tmp_path, files)
    assert (report["status"], report["tests"]["counted"]) == ("passed", 3)
    assert len(reasons) == 5
    assert "calls no function" in reasons["order > helper"]
    assert "needs mock.fn" in reasons["order > mocks"]
    assert "skipped" in reasons["order > todo"]
    assert "SyntaxError" in reasons["test/cut.test.js"]
    assert "fast-check" in reasons["test/fast.test.js"]


JEST_TESTS = """
import { assert, expect, vi } from "vitest";
import { compare, handType } from "./part1.js";
afterEach(() => vi.restoreAllMocks());
describe.each([[1]])("table %i", (sign) => {
  it.concurrent.each`
    high       | low
    ${"22345"} | ${"AKQJT"}
    ${"22334"} | ${"AAKQJ"}
  `("$high beats $low", ({ high, low }) => expect.soft(compare(high, low), "why").toBe(sign));
});
it("has matchers", async () => {
  const type = handType("22222");
  expect.assertions(8);
  expect({ type, more: undefined }).toEqual({ type: expect.stringMatching(/^five/) });
  expect({ type, more: undefined }).not.toStrictEqual({ type });
  expect({ all: [{ type, size: 5 }] }).toMatchObject({ all: [{ size: expect.any(Number) }] });
  expect(new Set([type, 1])).toEqual(new Set([1, type]));
  expect([type, 0]).not.toEqual([type, -0]);
  expect(() => handType("")).toThrow(RangeError);
  await expect(async () => handType("")).rejects.toThrow("bad hand");
  assert.sameMembers([type, 1], [1, type]);
});
it("calls back", (done) => { expect(handType("23456")).toContain("high"); done(); });
it.fails("is known to fail", () => expect(compare("2AAAA", "33332")).toBe(1));
it("snapshot", () => expect(handType("22222")).toMatchInlineSnapshot());
it.each([["2AAAA", "33332"]])("%s beats %s", (a, b) => expect(compare(a, b)).toBeGreaterThan(0));
"""


def test_jest_and_vitest(tmp_path):
    report, reasons = own_tests(tmp_path, {"part1.js": PART1, "part1.spec.js": JEST_TESTS})
    (wrong,) = report["examples"]
    assert wrong["call"] == "part1.spec.js::2AAAA beats 33332"
    assert wrong["actual"].endswith("expected -1 to be greater than 0")
    assert report["tests"]["counted"] == 5
    assert list(reasons) == ["snapshot"]
    catchers = {catch["test"] for catch in report["tests"]["caught"]}
    assert "part1.spec.js::table 1 > 22334 beats AAKQJ" in catchers


IMPORT = 'import { compare } from "./part1";'
DECLARED = {
    "constants behind a barrel": (
        {
            "part1.ts": 'export * from "./core";',
            "core.ts": f"{ORDER}export const handType = function {TYPE};\n"
            f"export const compare = function {SIGN};",
        },
        'import { compare } from "./core";',
    ),
    "an alias": (
        {
            "part1.js": f"{ORDER}export function handType{TYPE}\n"
            f"const order = (function {SIGN}).bind(null);\nexport {{ order as compare }};"
        },
        IMPORT,
    ),
    "frozen CommonJS": (
        {
            "part1.js": f"{ORDER}module.exports = "
            f"Object.freeze({{ handType{TYPE}, compare{SIGN} }});"
        },
        IMPORT,
    ),
    "a default export": (
        {
            "part1.js": f"{ORDER}export default class "
            f"{{ static handType{TYPE} static compare{SIGN} }}"
        },
        'import Rules from "./part1"; const { compare } = Rules;',
    ),
    "through a helper": (
        {"part1.js": f"{PART1}\nexport const judge = (a, b) => compare(a, b);"},
        'import { judge as compare } from "./part1";',
    ),
    "a skeleton": ({"part1.ts": KIT["src/part1.ts"]}, IMPORT),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", DECLARED)
def test_a_function_is_switched_however_it_is_declared(name, tmp_path):
    files, imports = DECLARED[name]
    test = f"{NODE_TEST}{imports}\nit('beats', () => {SWAP});"
    report, reasons = own_tests(tmp_path, files | {"part1.test.js": test})
    assert report["tests"]["caught"]
    assert not reasons


OWN_FORMS = """
import { Card, Game, GameException, Hand } from "./holdem";
import { handType, Type } from "./part1";
import { totalWinnings } from "./winnings";
it("enum", () => assert.equal(handType("22222"), Type.FIVE_OF_A_KIND));
it("bigint", () => assert.equal(totalWinnings("23456 7"), 7n));
it("game", () => {
  const game = new Game();
  game.add([2, 3, 4, 5, 7, 8].map((kind) => new Card(kind, Card.Suit.CLUBS)));
  assert.throws(() => game.showHand(), GameException);
  game.add([new Card(Card.Kind.ACE, Card.Suit.HEARTS)]);
  assert.equal(game.showHand(), Hand.FLUSH);
});
"""
ENUM = """export enum Type { HIGH_CARD, ONE_PAIR, TWO_PAIR, THREE_OF_A_KIND, FULL_HOUSE,
  FOUR_OF_A_KIND, FIVE_OF_A_KIND }
export const handType = (hand: string): Type => Object.keys(TYPES).indexOf(String(pairs(hand)));
export const compare = (a: string, b: string) => Math.sign(key(a) - key(b));"""


@pytest.mark.slow
def test_answers_come_in_their_own_forms_and_a_skeleton_of_game_will_do(tmp_path):
    files = {
        "part1.ts": ORDER + ENUM,
        "winnings.ts": "export function totalWinnings(text: string) { return 0n; }",
        "holdem.ts": KIT["src/holdem.ts"],
        "forms.test.ts": NODE_TEST + OWN_FORMS,
    }
    report, reasons = own_tests(tmp_path, files)
    assert (report["tests"]["counted"], report["examples"], reasons) == (3, [], {})


BRUTE_FORCE = """
function completions(hand, ranks) {
  if (!/^[2-9TJQKA?]{5}$/.test(hand)) throw new RangeError(hand);
  if (!hand.includes("?")) return [hand];
  return [...ranks].flatMap((rank) => completions(hand.replace("?", rank), ranks));
}
export function bestAndWorst(partial) {
  const few = new Set("23456A" + partial.replaceAll("?", "")); // or this test would take minutes
  const all = completions(partial, partial.split("?").length > 4 ? few : "23456789TJQKA");
  const best = all.reduce((a, b) => (order(a, b) > 0 ? a : b));
  const worst = all.reduce((a, b) => (order(a, b) < 0 ? a : b));
  return { best, bestType: handType(best), worst, worstType: handType(worst) };
}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "reuse"),
    [
        ('import { compare as order, handType } from "./part1.js";', "reused"),
        (f'import {{ handType }} from "./part1.js";\n{ORDER}function order{SIGN}', "calls_part1"),
        (f"{ORDER}function order{SIGN}\nfunction handType{TYPE}", "unknown"),
    ],
    ids=["its order", "a copied order", "all copied"],
)
def test_reuse_and_cost_of_a_brute_force(start, reuse, tmp_path):
    files = {"part1.js": PART1, "part2.js": start + BRUTE_FORCE}
    report = graded(tmp_path, files, "part2")["part2"]
    assert (report["reuse"]["verdict"], report["cost"]["verdict"]) == (reuse, "brute_force")


CARD_BY_CARD = """(a, b) {
  if (pairs(a) !== pairs(b)) return Math.sign(pairs(a) - pairs(b));
  for (let i = 0; i < 5; i++) if (a[i] !== b[i]) return Math.sign(value(a[i]) - value(b[i]));
  return 0;
}"""


@pytest.mark.slow
def test_a_copy_of_compare_that_shares_its_helpers_is_not_reuse(tmp_path):
    files = {
        "part1.js": PART1.replace(SIGN, CARD_BY_CARD)
        + "export const value = (card) => RANKS.indexOf(card); export { pairs };",
        "ranking.js": f'import {{ pairs, value }} from "./part1.js";\nfunction order{CARD_BY_CARD}'
        "export const rankHands = (hands) => hands.filter(pairs).sort(order);",
    }
    assert graded(tmp_path, files, "ranking")["ranking"]["reuse"]["verdict"] == "calls_part1"
