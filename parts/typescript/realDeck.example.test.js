// Provided examples. Leave them as they are; your own tests go in a file of your own.

import assert from "node:assert/strict";
import { test } from "node:test";

import { bestAndWorstRealDeck } from "./realDeck";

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
