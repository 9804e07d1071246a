// Answers the grader's requests with the candidate's code. It knows no rule of the kata.
"use strict";

const { Missing, call, refilled, runSteps } = require("./calls.cjs");
const { describe, isA } = require("./errors.cjs");
const { load } = require("./modules.cjs");
const monitor = require("./monitor.cjs");
const { WrongForm, encode } = require("./results.cjs");
const { first, functions, notWritten } = require("./settings.json");
const wire = require("./wire.cjs");

let emptied = []; // the last result

function answer(form, values, room) {
  try {
    const given = form.factory ? values : values.map(refilled);
    const result = form.factory ? runSteps(form, values[0]) : call(form, given);
    const reply = `ok\t${encode(result, form, room)}`;
    return form.newList ? checkList(values[0], given[0], result, reply) : reply;
  } catch (error) {
    if (error instanceof WrongForm) {
      return `other\t${wire.escaped(error.message)}`;
    }
    if (error?.loadingAt) {
      throw error;
    }
    if (error instanceof Missing || error?.message === notWritten) {
      return describe("missing", error);
    }
    return describe(isA(error, form.rejection) ? "invalid" : "error", error);
  }
}

/** The result must be a new array, and the argument must stay as it was. */
function checkList(before, argument, result, reply) {
  if (before.length !== argument.length || before.some((item, at) => item !== argument[at])) {
    return "changed";
  }
  if (result === argument) {
    return "same";
  }
  if (emptied.length) {
    emptied = [];
    return "reused";
  }
  if (Array.isArray(result) && !Object.isSealed(result)) {
    emptied = result;
    result.length = 0; // the caller may empty a new array; a cached one would stay empty
  }
  return reply;
}

async function main() {
  monitor.begin();
  for (const file of first) {
    await load(file);
  }
  monitor.reply("ready");
  const loaded = new Set(first);
  for (const request of wire.requests()) {
    const [name, ...values] = wire.read(request);
    const form = functions[name];
    monitor.begin();
    if (!loaded.has(form.file)) {
      loaded.add(form.file);
      await load(form.file);
    }
    monitor.reply(answer(form, values, 1000 + 2 * request.length));
  }
  monitor.exit(0);
}

monitor.start();
wire.send("started");
main().catch(monitor.fatal);
