// Runs the files of tests, each from a fresh start.
"use strict";

const { libraries, load, unload } = require("../modules.cjs");
const { modules, notMain, tests } = require("../settings.json");
const { state } = require("../switched/forward.cjs");
const { loadStagesFor } = require("../switched/switches.cjs");
const jest = require("./jest.cjs");
const node = require("./node.cjs");
const { runFile } = require("./runner.cjs");
const { Test } = require("./test.cjs");

const SLOW_MICROSECONDS = 200_000;
let loadsSlowly = false;

for (const [name, library] of Object.entries({ ...node.libraries, ...jest.libraries })) {
  libraries.set(name, library);
}
Object.assign(globalThis, jest.globals);
process.on("uncaughtException", (error) => Test.current?.interrupt(error));
state.onStop = (error) => Test.current?.stop(error);

async function loadFile(file) {
  const before = process.cpuUsage();
  await loadStagesFor(file);
  loadsSlowly ||= process.cpuUsage(before).user > SLOW_MICROSECONDS;
  state.mode = "test";
  await load(file);
}

/** A unit's id starts with that of the file or the suite that holds it. */
function chooser(request, units) {
  if (request === "all") {
    return (unit) => !units.includes(unit);
  }
  return (unit) => units.some((each) => each === unit || each.startsWith(`${unit}#`));
}

async function answer(request, units) {
  const isChosen = chooser(request, units);
  state.games = 0;
  for (const file of tests.filter(isChosen)) {
    // There is no time to build a large table in each of hundreds of runs.
    unload(loadsSlowly && request === "only" ? notMain : Object.keys(modules));
    await runFile(file, () => loadFile(file), isChosen);
  }
  return "done";
}

module.exports = { answer };
