// Provided examples. Leave them as they are; your own tests go in a file of your own.

import assert from "node:assert/strict";
import { test } from "node:test";

import { outcome } from "./opponent";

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
