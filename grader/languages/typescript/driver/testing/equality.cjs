// Compares values as Jest and Vitest do.
"use strict";

const { isDeepStrictEqual, types } = require("node:util");

function isObject(value) {
  return typeof value === "object" && value !== null;
}

/**
 * `how` is "equal", which passes over classes and undefined fields; "strict", which does not; or
 * "subset", with which the actual objects may have more fields.
 */
function equals(actual, expected, how = "equal") {
  if (typeof expected?.asymmetricMatch === "function") {
    return expected.asymmetricMatch(actual);
  }
  if (typeof actual?.asymmetricMatch === "function") {
    return actual.asymmetricMatch(expected);
  }
  if (actual === expected || !isObject(actual) || !isObject(expected)) {
    return Object.is(actual, expected);
  }
  if (how === "strict" && Object.getPrototypeOf(actual) !== Object.getPrototypeOf(expected)) {
    return false;
  }
  if (how === "subset" && expected.constructor === Object) {
    const fits = (key) => key in actual && equals(actual[key], expected[key], how);
    return Object.keys(expected).every(fits);
  }
  return kindOf(actual) === kindOf(expected) && haveEqualContents(actual, expected, how);
}

function kindOf(value) {
  return Object.prototype.toString.call(value);
}

function haveEqualContents(actual, expected, how) {
  if (expected instanceof Error) {
    return actual.name === expected.name && actual.message === expected.message;
  }
  if (types.isDate(expected) || types.isRegExp(expected) || types.isBoxedPrimitive(expected)) {
    return isDeepStrictEqual(actual, expected);
  }
  if (expected instanceof Set || expected instanceof Map) {
    return haveSameMembers([...actual], [...expected], (a, b) => equals(a, b, how));
  }
  if (Array.isArray(expected) && actual.length !== expected.length) {
    return false;
  }
  if (!Array.isArray(expected) && Symbol.iterator in expected && Symbol.iterator in actual) {
    return equals([...actual], [...expected], how);
  }
  const [keys, wanted] = [Object.keys(actual), Object.keys(expected)];
  if (how === "strict" && !haveSameMembers(keys, wanted, Object.is)) {
    return false;
  }
  return [...new Set([...keys, ...wanted])].every((key) => equals(actual[key], expected[key], how));
}

/** Whether the arrays differ only in their order. */
function haveSameMembers(actual, expected, areEqual) {
  const left = [...actual];
  for (const wanted of expected) {
    const at = left.findIndex((item) => areEqual(item, wanted));
    if (at < 0) {
      return false;
    }
    left.splice(at, 1);
  }
  return left.length === 0;
}

module.exports = { equals, haveSameMembers };
