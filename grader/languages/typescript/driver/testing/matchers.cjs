// The everyday matchers of Jest and Vitest. Each says whether the actual value fits.
"use strict";

const { equals } = require("./equality.cjs");

function matches(text, pattern) {
  return typeof pattern === "string" ? text.includes(pattern) : new RegExp(pattern).test(text);
}

function isClose(actual, expected, digits = 2) {
  return actual === expected || Math.abs(actual - expected) < 10 ** -digits / 2;
}

function hasProperty(actual, path, ...expected) {
  const keys = Array.isArray(path) ? path : String(path).match(/[^.[\]]+/g);
  const owner = keys.slice(0, -1).reduce((object, key) => object?.[key], actual);
  const isThere = keys.at(-1) in Object(owner);
  return isThere && expected.every((value) => equals(owner[keys.at(-1)], value));
}

/** `expected` is a class, a part of the message, a pattern, an error, or missing. */
function throws(action, expected) {
  if (typeof action !== "function") {
    throw new TypeError("toThrow needs a function");
  }
  try {
    action();
  } catch (error) {
    return expected === undefined || isError(error, expected);
  }
  return false;
}

function isError(error, expected) {
  if (typeof expected === "function") {
    return error instanceof expected;
  }
  if (typeof expected === "string" || expected instanceof RegExp) {
    return matches(String(error?.message ?? error), expected);
  }
  return expected instanceof Error ? error?.message === expected.message : equals(error, expected);
}

/** Comparing anything else is an error, with `.not` too. */
function ofNumbers(compare) {
  return (actual, expected) => {
    if (![actual, expected].every((each) => ["number", "bigint"].includes(typeof each))) {
      throw new TypeError("only numbers can be compared");
    }
    return compare(actual, expected);
  };
}

const MATCHERS = {
  toBe: Object.is,
  toEqual: (actual, expected) => equals(actual, expected),
  toStrictEqual: (actual, expected) => equals(actual, expected, "strict"),
  toMatchObject: (actual, expected) => equals(actual, expected, "subset"),
  toBeTruthy: (actual) => Boolean(actual),
  toBeFalsy: (actual) => !actual,
  toBeNull: (actual) => actual === null,
  toBeUndefined: (actual) => actual === undefined,
  toBeDefined: (actual) => actual !== undefined,
  toBeNaN: Number.isNaN,
  toBeGreaterThan: ofNumbers((actual, expected) => actual > expected),
  toBeGreaterThanOrEqual: ofNumbers((actual, expected) => actual >= expected),
  toBeLessThan: ofNumbers((actual, expected) => actual < expected),
  toBeLessThanOrEqual: ofNumbers((actual, expected) => actual <= expected),
  toBeCloseTo: isClose,
  toBeInstanceOf: (actual, Class) => actual instanceof Class,
  toBeTypeOf: (actual, type) => typeof actual === type,
  toBeOneOf: (actual, choices) => [...choices].some((choice) => equals(actual, choice)),
  toContain: (actual, item) => (typeof actual === "string" ? actual : [...actual]).includes(item),
  toContainEqual: (actual, item) => [...actual].some((each) => equals(each, item)),
  toHaveLength: (actual, length) => (actual.length ?? actual.size) === length,
  toHaveProperty: hasProperty,
  toMatch: matches,
  toSatisfy: (actual, holds) => Boolean(holds(actual)),
  toThrow: throws,
  toThrowError: throws,
};

/** These stand inside an expected value, as `expect.any(String)` does. */
const ASYMMETRIC = {
  anything: (actual) => actual !== null && actual !== undefined,
  any: (actual, Class) =>
    Class === Object ? typeof actual === "object" : Object(actual) instanceof Class,
  arrayContaining: (actual, items) =>
    Array.isArray(actual) && items.every((item) => MATCHERS.toContainEqual(actual, item)),
  objectContaining: (actual, fields) =>
    Object.entries(fields).every(([key, value]) => hasProperty(actual, [key], value)),
  stringContaining: (actual, part) => typeof actual === "string" && actual.includes(part),
  stringMatching: (actual, pattern) =>
    typeof actual === "string" && matches(actual, RegExp(pattern)),
  closeTo: isClose,
  toBeOneOf: MATCHERS.toBeOneOf,
  toSatisfy: MATCHERS.toSatisfy,
};

module.exports = { ASYMMETRIC, MATCHERS };
