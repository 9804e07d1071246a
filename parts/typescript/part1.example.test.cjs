// Provided examples. Leave them as they are; your own tests go in a file of your own.

const assert = require("node:assert/strict");
const { test } = require("node:test");

const { compare, handType } = require("./part1");

test("the seven types", () => {
  assert.equal(handType("K4T82"), "high card");
  assert.equal(handType("9Q395"), "one pair");
  assert.equal(handType("J4J74"), "two pair");
  assert.equal(handType("8A868"), "three of a kind");
  assert.equal(handType("5Q55Q"), "full house");
  assert.equal(handType("TT3TT"), "four of a kind");
  assert.equal(handType("66666"), "five of a kind");
});

test("a run is high card", () => {
  assert.equal(handType("23456"), "high card");
});

test("the stronger type wins", () => {
  assert.equal(compare("8A868", "K4T82"), 1);
});

test("the first difference decides", () => {
  assert.equal(compare("2AAAA", "33332"), -1);
  assert.equal(compare("5A234", "5K234"), 1);
});

test("identical hands tie", () => {
  assert.ok(compare("9Q395", "9Q395") === 0); // so that -0 is right too
});

test("an invalid hand is rejected", () => {
  assert.throws(() => handType("2345"), RangeError);
  assert.throws(() => compare("23456", "2345?"), RangeError);
});
