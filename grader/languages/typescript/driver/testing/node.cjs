// What tests get in place of `node:test`.
"use strict";

const assert = require("node:assert");

const { declare, partsOf, untilDone } = require("./runner.cjs");
const { Test, functionsNamed, ignored, lack, lacking, orLacking } = require("./test.cjs");

const HOOKS = ["before", "after", "beforeEach", "afterEach"];
const ASSERTIONS = Object.keys(assert).filter((name) => /^[a-z]/.test(name));
const PROGRAMS = ["exec", "execFile", "execFileSync", "execSync", "fork", "spawn", "spawnSync"];
const mock = orLacking("mock.", ignored(["reset", "restoreAll"]));

/** A function of the candidate's gets the test's context, and a callback if it takes one. */
function withContext(body) {
  return (test) => {
    test.context ??= contextOf(test);
    const start = (...done) => body.call(test.context, test.context, ...done);
    return body.length > 1 ? untilDone(start) : start();
  };
}

/** `only` has no effect, as without the option --test-only. */
function declarer(parentOf, isSuite) {
  function add(values, marked) {
    const { name, options, body = () => {} } = partsOf(values);
    const skip = marked || options.skip || options.todo;
    const fails = Boolean(options.expectFailure);
    return declare(parentOf(), { name, body: withContext(body), isSuite, skip, fails });
  }
  const [plain, skip] = [(...values) => add(values), (...values) => add(values, true)];
  return Object.assign(plain, { skip, todo: skip, only: (...values) => add(values) });
}

function hooksOf(testOf) {
  return functionsNamed(HOOKS, (kind) => (body) => {
    const [test, hook] = [testOf(), withContext(body)];
    if (kind === "before" && test.isRunning) {
      test.subtests = test.subtests.then(() => hook(test)).catch((error) => test.stop(error));
    } else {
      test.hooks[kind].push(hook);
    }
  });
}

function contextOf(test) {
  const skip = (reason) => {
    test.skip = reason || true;
  };
  const counted = (name) => {
    return (...values) => {
      test.assertions++;
      return assert[name](...values);
    };
  };
  const plan = (count) => {
    const check = () => assert.equal(test.assertions + test.children.length, count, "wrong plan");
    test.hooks.after.push(check);
  };
  const known = {
    name: test.name.split(" > ").at(-1),
    fullName: test.name,
    signal: new AbortController().signal,
    test: declarer(() => test, false),
    assert: orLacking("t.assert.", functionsNamed(ASSERTIONS, counted)),
    ...{ mock, plan, skip, todo: skip },
    ...hooksOf(() => test),
    ...ignored(["diagnostic", "runOnly"]),
  };
  return orLacking("t.", known);
}

const [test, describe] = [false, true].map((isSuite) => declarer(() => Test.current, isSuite));
Object.assign(test, { test, it: test, describe, suite: describe, mock }, lacking(["run"]));
Object.assign(
  test,
  hooksOf(() => Test.current),
  { snapshot: orLacking("snapshot.", {}) },
);

// Another process would run the candidate's own code, and without their tools.
const programs = functionsNamed(PROGRAMS, () => () => lack("another process"));

module.exports = {
  libraries: { "node:test": test, "node:child_process": programs, child_process: programs },
};
