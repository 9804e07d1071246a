// Provided examples. Leave them as they are; your own tests go in a file of your own.

const assert = require("node:assert/strict");
const { test } = require("node:test");

const { rankHands } = require("./ranking");

test("weakest first", () => {
  assert.deepEqual(rankHands(["66666", "K4T82", "J4J74"]), ["K4T82", "J4J74", "66666"]);
});

test("duplicates stay", () => {
  assert.deepEqual(rankHands(["9Q395", "K4T82", "9Q395"]), ["K4T82", "9Q395", "9Q395"]);
});

test("no hands", () => {
  assert.deepEqual(rankHands([]), []);
});

test("a single invalid hand is rejected", () => {
  assert.throws(() => rankHands(["2345"]), RangeError);
});
