// Sends a call to the grader, and does what the reply says.
"use strict";

const { isA } = require("../errors.cjs");
const wire = require("../wire.cjs");
const { classNamed, fieldsOf, readField } = require("./values.cjs");

const lines = wire.requests();

/** `mode` is "own", "ask" or "test". In a test, the candidate's code forwards nothing in turn. */
const state = { mode: "own", games: 0, onStop() {}, onOwn() {} };

/** Run the candidate's own code. */
function inside(work) {
  const { mode } = state;
  state.mode = mode === "test" ? "own" : mode;
  try {
    return work();
  } finally {
    state.mode = mode;
  }
}

/** What the candidate's own code returns or throws. */
function tried(work) {
  try {
    return { value: inside(work) };
  } catch (error) {
    return { error };
  }
}

/**
 * The answer to a call, whose `fields` name the function. `own` makes the same call of the
 * candidate's code, and `convert` gives a forwarded value its type.
 */
function forward(form, fields, values, own, convert) {
  if (state.mode === "own") {
    return own();
  }
  wire.send(["call", ...fields, ...values.map((value) => fieldsOf(value))].join("\t"));
  const [kind, ...reply] = wire.read(lines.next().value, readField);
  if ((kind === "same" || kind === "changed") && !form.factory) {
    values[0].splice(0, Infinity, ...reply[0]);
  }
  switch (kind) {
    case "own":
      return inside(own);
    case "same":
      return values[0];
    case "ok":
    case "changed":
      return convert(reply.at(-1));
    case "invalid":
      throw rejection(form, own);
    case "stop":
      throw stop();
    default:
      throw new TypeError(`${form.name} failed`);
  }
}

function rejection(form, own) {
  const { error } = tried(own);
  if (isA(error, form.rejection)) {
    return error;
  }
  const Rejection = globalThis[form.rejection] ?? classNamed(form.rejection) ?? Error;
  return new Rejection("invalid input");
}

function stop() {
  const error = new Error("the grader stopped this test");
  state.onStop(error);
  return error;
}

module.exports = { forward, lines, state, tried };
