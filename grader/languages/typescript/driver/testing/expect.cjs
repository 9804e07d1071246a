// The `expect` of Jest and Vitest.
"use strict";

const { AssertionError, fail } = require("node:assert");
const { inspect } = require("node:util");

const { equals } = require("./equality.cjs");
const { ASYMMETRIC, MATCHERS } = require("./matchers.cjs");
const { Test, functionsNamed, lack, orLacking } = require("./test.cjs");

const matchers = new Map(Object.entries(MATCHERS));

function shown(value) {
  return typeof value === "function" ? value.name || "a call" : inspect(value, { compact: true });
}

/** `how` may have `message`, `isNot`, `isSoft`, and `settles`: "resolves" or "rejects". */
function expectation(actual, how) {
  const get = (_, name) => {
    if (name === "not") {
      return expectation(actual, { ...how, isNot: !how.isNot });
    }
    if (name === "resolves" || name === "rejects") {
      return expectation(actual, { ...how, settles: name });
    }
    if (matchers.has(name)) {
      return (...expected) => (how.settles ? checkLater : check)(actual, name, expected, how);
    }
    return typeof name === "symbol" || name === "then" ? undefined : lack(`expect().${name}`);
  };
  return new Proxy({}, { get });
}

function check(actual, name, expected, { message, isNot = false, isSoft }) {
  Test.current.assertions++;
  if (matchers.get(name).call({ isNot }, actual, ...expected) !== isNot) {
    return;
  }
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const parts = [message && `${message}:`, "expected", shown(actual), isNot && "not", words];
  const text = [...parts.filter(Boolean), ...expected.map(shown)].join(" ");
  const error = new AssertionError({ message: text });
  if (!isSoft) {
    throw error;
  }
  Test.current.errors.push(error);
}

async function checkLater(actual, name, expected, how) {
  const promise = typeof actual === "function" ? actual() : actual;
  const [{ status, value, reason }] = await Promise.allSettled([promise]);
  if ((status === "rejected") !== (how.settles === "rejects")) {
    fail(`expected a promise that ${how.settles}, but it was ${status}`);
  }
  const again = () => {
    if (status === "rejected") {
      throw reason;
    }
  };
  check(name.startsWith("toThrow") ? again : (reason ?? value), name, expected, how);
}

function asymmetric(isNot) {
  return functionsNamed(Object.keys(ASYMMETRIC), (name) => (...expected) => ({
    asymmetricMatch: (actual) => ASYMMETRIC[name](actual, ...expected) !== isNot,
    [inspect.custom]: () => `${isNot ? "not." : ""}${name}(${expected.map(shown).join(", ")})`,
  }));
}

/** Adds matchers of the candidate's own. */
function extend(more) {
  for (const [name, matcher] of Object.entries(more)) {
    matchers.set(name, function (...values) {
      const result = matcher.apply(orLacking("this.", { ...this, equals }), values);
      return result instanceof Promise ? lack("an async matcher") : Boolean(result.pass);
    });
  }
}

function planAssertions(isRight) {
  const test = Test.current;
  test.hooks.after.push(
    () => isRight(test.assertions) || fail(`${test.assertions} assertions ran`),
  );
}

const expect = Object.assign((actual, message) => expectation(actual, { message }), {
  ...asymmetric(false),
  not: orLacking("expect.not.", asymmetric(true)),
  soft: (actual, message) => expectation(actual, { message, isSoft: true }),
  assertions: (count) => planAssertions((made) => made === count),
  hasAssertions: () => planAssertions((made) => made > 0),
  unreachable: (message) => fail(message),
  fail: (message) => fail(message),
  extend,
});

module.exports = { expect: orLacking("expect.", expect) };
