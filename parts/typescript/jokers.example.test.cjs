// Provided examples. Leave them as they are; your own tests go in a file of your own.

const assert = require("node:assert/strict");
const { test } = require("node:test");

const { totalWinningsWithJokers } = require("./jokers");

test("jokers make the strongest type", () => {
  assert.equal(totalWinningsWithJokers("KTJJT 10\nQQQKK 1\n"), 21);
});

test("a joker is the lowest card", () => {
  assert.equal(totalWinningsWithJokers("28888 10\nJ8882 1\n"), 21);
});

test("five jokers are the best type", () => {
  assert.equal(totalWinningsWithJokers("JJJJJ 10\nTT3TT 1\n"), 21);
});

test("an invalid line is rejected", () => {
  assert.throws(() => totalWinningsWithJokers("J4T8X 1"), RangeError);
});
