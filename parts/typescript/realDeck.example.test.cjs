// Provided examples. Leave them as they are; your own tests go in a file of your own.

const assert = require("node:assert/strict");
const { test } = require("node:test");

const { bestAndWorstRealDeck } = require("./realDeck");

test("there is no fifth ace", () => {
  assert.deepEqual(
    { ...bestAndWorstRealDeck("AAAA?") },
    { best: "AAAAK", bestType: "four of a kind", worst: "AAAA2", worstType: "four of a kind" },
  );
});

test("four unknown cards", () => {
  assert.deepEqual(
    { ...bestAndWorstRealDeck("2????") },
    { best: "2AAAA", bestType: "four of a kind", worst: "23456", worstType: "high card" },
  );
});

test("impossible and invalid hands are rejected", () => {
  assert.throws(() => bestAndWorstRealDeck("66666"), RangeError);
  assert.throws(() => bestAndWorstRealDeck("23?"), RangeError);
});
