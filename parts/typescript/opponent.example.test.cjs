// Provided examples. Leave them as they are; your own tests go in a file of your own.

const assert = require("node:assert/strict");
const { test } = require("node:test");

const { outcome } = require("./opponent");

test("certain results", () => {
  assert.equal(outcome("QQQ??", "K4T82"), "win");
  assert.equal(outcome("2345?", "66666"), "lose");
  assert.equal(outcome("J4J74", "J4J74"), "tie");
});

test("a hand that can tie or win is undecided", () => {
  assert.equal(outcome("2345?", "23456"), "undecided");
});

test("the opponent has no unknown cards", () => {
  assert.throws(() => outcome("2345?", "2345?"), RangeError);
});
