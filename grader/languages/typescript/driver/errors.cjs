// Describes errors, and says where in the candidate's files they are.
"use strict";

const { SourceMap } = require("node:module");

const { modules } = require("./settings.json");
const { escaped } = require("./wire.cjs");

const PREFIX = "submission:"; // before the names of the candidate's files in a stack trace
const FRAME = /^ +at .*?submission:(.*):(\d+):(\d+)\)?$/gm;
const OVERFLOW = "Maximum call stack size exceeded";
const [MAX_FRAMES, MAX_MESSAGE, MAX_STACK] = [6, 300, 50];
const maps = new Map();

Error.stackTraceLimit = MAX_STACK;

/** An error of the driver's own. With a place, it is about loading, and ends the stage. */
function problem(name, message, place) {
  return Object.assign(new Error(message), { name, loadingAt: place });
}

/** The place in the file as it was written, which for TypeScript is not the file that runs. */
function placeIn(file, line, column) {
  const map = modules[file]?.map;
  if (!map) {
    return `${file}:${line}`;
  }
  if (!maps.has(file)) {
    maps.set(file, new SourceMap(map));
  }
  return `${file}:${(maps.get(file).findEntry(line - 1, column - 1).originalLine ?? 0) + 1}`;
}

/** The last different lines of the candidate's code, the innermost last. */
function places(error) {
  if (error.loadingAt) {
    return [placeIn(error.loadingAt.file, error.loadingAt.line, Infinity)];
  }
  const frames = [...String(error.stack).matchAll(FRAME)];
  const all = frames.map(([, file, line, column]) => placeIn(file, line, column));
  return [...new Set(all)].slice(0, MAX_FRAMES).reverse();
}

function isOverflow(error) {
  return error instanceof RangeError && error.message === OVERFLOW;
}

/** Whether the error is of the class with this name. A stack overflow only looks like it. */
function isA(error, name) {
  for (let type = error; type instanceof Object; type = Object.getPrototypeOf(type)) {
    if (type.constructor?.name === name) {
      return !isOverflow(error);
    }
  }
  return false;
}

function describe(kind, error) {
  if (!(error instanceof Error)) {
    const shown = require("node:util").inspect(error).slice(0, MAX_MESSAGE);
    return [kind, "a value that is not an Error", escaped(shown)].join("\t");
  }
  const name = error.name === "Error" ? error.constructor.name : String(error.name);
  let message = String(error.message).slice(0, MAX_MESSAGE);
  if (isOverflow(error) && String(error.stack).split("\n").length < MAX_STACK) {
    message = `too many arguments in one call, as with ...array (${OVERFLOW})`;
  }
  return [kind, escaped(name), escaped(message), ...places(error)].join("\t");
}

module.exports = { PREFIX, describe, isA, places, problem };
