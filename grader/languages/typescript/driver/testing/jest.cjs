// What tests get in place of Jest and Vitest, as imports or as globals.
"use strict";

const { assert } = require("./chai.cjs");
const { expect } = require("./expect.cjs");
const { declare, partsOf, untilDone } = require("./runner.cjs");
const { rowsOf, titleOf } = require("./tables.cjs");
const { Test, functionsNamed, ignored, lacking, orLacking } = require("./test.cjs");

const MARKS = {
  skip: { skip: true },
  todo: { skip: true },
  only: { only: true },
  fails: { fails: true },
  failing: { fails: true },
  concurrent: {},
  sequential: {},
  shuffle: {},
};
const HOOKS = {
  beforeAll: "before",
  afterAll: "after",
  beforeEach: "beforeEach",
  afterEach: "afterEach",
};
const HARMLESS = [
  ...["clearAllMocks", "resetAllMocks", "restoreAllMocks"],
  ...["retryTimes", "setConfig", "setTimeout", "useRealTimers"],
];
// Jest passes a callback, and Vitest a context. With globals, only the name tells which is meant.
const TAKES_CALLBACK = /^(async\s*)?(function\s*\w*\s*)?\(?\s*(done|cb|callback)\b/;

function onTestFinished(hook) {
  Test.current.hooks.after.push(() => hook());
}

function contextOf(test) {
  function skip(condition = true, reason = condition) {
    if (condition) {
      test.skip = reason;
      throw new Error("skipped");
    }
  }
  test.context ??= { expect, onTestFinished, skip, task: { name: test.name.split(" > ").at(-1) } };
  return test.context;
}

function withContext(body) {
  const self = orLacking("this.", ignored(["timeout", "slow"]));
  return (test) => {
    const start = (value) => body.call(self, value);
    return TAKES_CALLBACK.test(body) ? untilDone(start) : start(contextOf(test));
  };
}

/** `it` or `describe`, with the marks that were chained so far. */
function declarer(marks) {
  function add(...values) {
    const { name, options, body } = partsOf(values);
    const marked = Object.keys(MARKS).filter((mark) => options[mark]);
    const all = Object.assign({ skip: !body }, marks, ...marked.map((mark) => MARKS[mark]));
    declare(Test.current, { ...all, name, body: withContext(body) });
  }

  /** `call` gives a row to the candidate's function. */
  function forTable(call) {
    return (...table) =>
      (title, ...values) => {
        const { options, body } = partsOf([title, ...values]);
        for (const [index, row] of rowsOf(...table).entries()) {
          add(titleOf(title, row, index), options, (context) => call(body, row, context));
        }
      };
  }

  for (const [mark, more] of Object.entries(MARKS)) {
    Object.defineProperty(add, mark, { get: () => declarer({ ...marks, ...more }) });
  }
  return Object.assign(add, lacking(["extend"]), {
    each: forTable(spread),
    for: forTable((body, row, context) => body(row, context)),
    skipIf: (condition) => (condition ? add.skip : add),
    runIf: (condition) => (condition ? add : add.skip),
  });
}

function spread(body, row) {
  const values = Array.isArray(row) ? row : [row];
  const takesCallback = body.length > values.length && /\bdone\s*\)/.test(body);
  return takesCallback ? untilDone((done) => body(...values, done)) : body(...values);
}

/** In Vitest, a hook that prepares may return a function that cleans up. */
function hookOf(name) {
  return (body) => {
    Test.current.hooks[HOOKS[name]].push(async (test) => {
      const cleanUp = await withContext(body)(test);
      if (typeof cleanUp === "function" && cleanUp.length === 0) {
        test.hooks.after.push(() => cleanUp());
      }
    });
  };
}

const [test, describe] = [declarer({}), declarer({ isSuite: true })];
const globals = {
  ...{ assert, describe, expect, it: test, onTestFinished, suite: describe, test },
  ...{ fdescribe: describe.only, fit: test.only },
  ...{ xdescribe: describe.skip, xit: test.skip, xtest: test.skip },
  ...functionsNamed(Object.keys(HOOKS), hookOf),
  ...functionsNamed(["jest", "vi", "vitest"], (name) => orLacking(`${name}.`, ignored(HARMLESS))),
  ...lacking(["assertType", "bench", "expectTypeOf", "onTestFailed"]),
};

module.exports = { globals, libraries: { vitest: globals, "@jest/globals": globals } };
