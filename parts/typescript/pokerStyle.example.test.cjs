// Provided examples. Leave them as they are; your own tests go in a file of your own.

const assert = require("node:assert/strict");
const { test } = require("node:test");

const { bestAndWorstPokerStyle, comparePokerStyle } = require("./pokerStyle");

test("the stronger type still wins", () => {
  assert.equal(comparePokerStyle("K4T82", "8A868"), -1);
});

test("the larger group counts first", () => {
  assert.equal(comparePokerStyle("2AAAA", "33332"), 1);
});

test("the higher of two pairs counts first", () => {
  assert.equal(comparePokerStyle("33KK4", "QQJJ4"), 1);
});

test("the same cards tie", () => {
  assert.ok(comparePokerStyle("KK723", "32K7K") === 0); // so that -0 is right too
});

test("known cards stay in place", () => {
  assert.deepEqual(
    { ...bestAndWorstPokerStyle("2345?") },
    { best: "23455", bestType: "one pair", worst: "23456", worstType: "high card" },
  );
});

test("invalid input is rejected", () => {
  assert.throws(() => comparePokerStyle("2345", "23456"), RangeError);
  assert.throws(() => bestAndWorstPokerStyle("23X??"), RangeError);
});
