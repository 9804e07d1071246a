// Provided examples. Leave them as they are; your own tests go in a file of your own.

const assert = require("node:assert/strict");
const { test } = require("node:test");

const { totalWinnings } = require("./winnings");

test("the five lines", () => {
  assert.equal(totalWinnings("32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"), 6440);
});

test("the earlier identical hand gets the lower number", () => {
  assert.equal(totalWinnings("K4T82 100\nK4T82 1\n"), 102);
});

test("tabs blank lines and line ends", () => {
  assert.equal(totalWinnings("66666\t10\r\n\r\n  \r\nK4T82   1"), 21);
});

test("no lines", () => {
  assert.ok(totalWinnings("") === 0); // so that -0 is right too
});

test("an invalid line is rejected", () => {
  assert.throws(() => totalWinnings("K4T8 1"), RangeError);
  assert.throws(() => totalWinnings("K4T82"), RangeError);
  assert.throws(() => totalWinnings("K4T82 1x"), RangeError);
  assert.throws(() => totalWinnings("K4T82 1 2"), RangeError);
});
