// The everyday part of Vitest's `assert`, which is Chai's.
"use strict";

const node = require("node:assert");

const { haveSameMembers } = require("./equality.cjs");
const { expect } = require("./expect.cjs");
const { lack, orLacking } = require("./test.cjs");

/** An assertion that takes a value, what the matcher expects, and a message. */
function like(matcher) {
  return (actual, expected, message) => expect(actual, message)[matcher](expected);
}

function is(expected) {
  return (actual, message) => expect(actual, message).toBe(expected);
}

/** A class, a text or a pattern may follow the function, or a class and one of the others. */
function throws(action, first, second) {
  let thrown;
  const once = () => {
    try {
      action();
    } catch (error) {
      thrown = error;
      throw error;
    }
  };
  expect(once).toThrow(first ?? undefined);
  if (second && typeof first !== "string" && !(first instanceof RegExp)) {
    expect(thrown.message).toMatch(second);
  }
  return thrown;
}

function include(actual, part, message) {
  if (!actual?.[Symbol.iterator]) {
    lack("assert.include for objects");
  }
  expect(actual, message).toContain(part);
}

const ok = (actual, message) => expect(actual, message).toBeTruthy();
const notOk = (actual, message) => expect(actual, message).toBeFalsy();
const assert = Object.assign((actual, message) => ok(actual, message), {
  ...{ ok, isOk: ok, notOk, isNotOk: notOk, include, throws, throw: throws, fail: node.fail },
  ...{ equal: node.equal, notEqual: node.notEqual },
  strictEqual: (actual, expected, message) =>
    actual === expected || node.strictEqual(actual, expected, message),
  notStrictEqual: (actual, expected, message) => ok(actual !== expected, message),
  deepEqual: like("toEqual"),
  deepStrictEqual: like("toEqual"),
  notDeepEqual: (actual, expected, message) => expect(actual, message).not.toEqual(expected),
  isTrue: is(true),
  isFalse: is(false),
  isNull: is(null),
  isUndefined: is(undefined),
  isDefined: (actual, message) => expect(actual, message).toBeDefined(),
  isAbove: like("toBeGreaterThan"),
  isAtLeast: like("toBeGreaterThanOrEqual"),
  isBelow: like("toBeLessThan"),
  isAtMost: like("toBeLessThanOrEqual"),
  instanceOf: like("toBeInstanceOf"),
  lengthOf: like("toHaveLength"),
  match: like("toMatch"),
  oneOf: like("toBeOneOf"),
  sameMembers: (actual, expected, message) =>
    ok(haveSameMembers(actual, expected, Object.is), message),
  doesNotThrow: (action) => expect(action).not.toThrow(),
});

module.exports = { assert: orLacking("assert.", assert) };
