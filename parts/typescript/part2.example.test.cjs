// Provided examples. Leave them as they are; your own tests go in a file of your own.

const assert = require("node:assert/strict");
const { test } = require("node:test");

const { bestAndWorst } = require("./part2");

test("one unknown card", () => {
  assert.deepEqual(
    { ...bestAndWorst("2345?") },
    { best: "23455", bestType: "one pair", worst: "23456", worstType: "high card" },
  );
});

test("two unknown cards", () => {
  assert.deepEqual(
    { ...bestAndWorst("KK7??") },
    { best: "KK7KK", bestType: "four of a kind", worst: "KK723", worstType: "one pair" },
  );
});

test("a rank may appear five times", () => {
  assert.deepEqual(
    { ...bestAndWorst("8888?") },
    { best: "88888", bestType: "five of a kind", worst: "88882", worstType: "four of a kind" },
  );
});

test("a complete hand is both", () => {
  assert.deepEqual(
    { ...bestAndWorst("J4J74") },
    { best: "J4J74", bestType: "two pair", worst: "J4J74", worstType: "two pair" },
  );
});

test("an invalid partial hand is rejected", () => {
  assert.throws(() => bestAndWorst("23X??"), RangeError);
});
