// Runs the tests of one file, one at a time, and tells the grader as each begins and ends.
"use strict";

const { AssertionError } = require("node:assert");
const { setImmediate } = require("node:timers/promises");

const { describe } = require("../errors.cjs");
const monitor = require("../monitor.cjs");
const { escaped, send } = require("../wire.cjs");
const { Test } = require("./test.cjs");

let isChosen;

/** A test gets the same numbers in each run, whichever tests run before it. */
function seedRandom(unit) {
  let seed = [...unit].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);
  Math.random = () => {
    seed = (seed + 0x9e3779b9) | 0; // SplitMix32
    let mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** A test that is declared while another runs is a subtest. The promise is for its end. */
function declare(parent, options) {
  const test = new Test(parent, options);
  if (parent.isRunning) {
    parent.subtests = parent.subtests.then(() => run(test));
  }
  return parent.subtests;
}

/** Run a suite's body, which declares what it holds, and then those of the suites in it. */
async function collect(suite) {
  if (!suite.isSuite || suite.skip || suite.isCollected) {
    return;
  }
  const outer = Test.current;
  suite.isCollected = true;
  Test.current = suite;
  await suite.attempt(suite.body);
  suite.unloaded ??= suite.errors.find((error) => !(error instanceof AssertionError));
  for (const child of suite.children) {
    await collect(child);
  }
  Test.current = outer;
}

async function runHooks(test, hooks) {
  for (const hook of hooks) {
    await test.attempt(hook);
  }
}

async function runSuite(suite) {
  await collect(suite);
  if (suite.errors.length > 0 || suite.unloaded) {
    return;
  }
  suite.isRunning = true;
  await runHooks(suite, suite.hooks.before);
  const someAreOnly = suite.children.some((child) => child.hasOnly);
  for (const child of suite.errors.length > 0 ? [] : [...suite.children]) {
    if (someAreOnly && !child.hasOnly) {
      child.skip ||= "another test is marked with .only";
    }
    await run(child);
  }
  await suite.subtests;
  await runHooks(suite, suite.hooks.after);
}

async function runTest(test) {
  const inherited = (kind) => test.ancestors.flatMap((each) => each.hooks[kind]);
  test.isRunning = true;
  await runHooks(test, inherited("beforeEach"));
  if (test.errors.length === 0) {
    await test.attempt(test.body);
  }
  await test.subtests;
  await runHooks(test, [...inherited("afterEach").reverse(), ...test.hooks.after]);
}

async function run(test) {
  if (!isChosen(test.unit)) {
    return;
  }
  const [outer, unit, name] = [Test.current, escaped(test.unit), escaped(test.name)];
  Test.current = test;
  monitor.begin();
  send(["begin", escaped(test.file), unit, name].join("\t"));
  if (test.unit !== test.parent?.unit) {
    seedRandom(test.unit);
  }
  if (!test.skip) {
    await (test.isSuite ? runSuite(test) : runTest(test));
    await setImmediate(); // a promise that nobody waits for may still fail it
  }
  const [outcome, error] = test.outcome;
  const fields = outcome === "passed" ? "passed\t\t" : describe(outcome, error);
  send(["end", unit, name, fields].join("\t"));
  Test.current = outer;
}

/** `body` loads the file. `choose` says whether to run a unit. */
function runFile(file, body, choose) {
  isChosen = choose;
  return run(new Test(null, { file, unit: file, name: "", body, isSuite: true }));
}

/** The parts of `test(name, options, body)`. Any may be missing, and a time limit may follow. */
function partsOf(values) {
  const body = values.findLast((value) => typeof value === "function");
  const options = values.find((value) => typeof value === "object") ?? {};
  const title = typeof values[0] === "object" ? body : values[0];
  const name = typeof title === "function" ? title.name : String(title ?? "");
  return { name: name || "(no name)", options, body };
}

/** Call a function that takes a callback, and wait for that. */
function untilDone(start) {
  return new Promise((resolve, reject) => {
    const done = (error) => (error ? reject(error) : resolve());
    Promise.resolve(start(done)).catch(reject);
  });
}

module.exports = { declare, partsOf, runFile, untilDone };
