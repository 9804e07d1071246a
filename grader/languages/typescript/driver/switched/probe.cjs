// Measures a call of the candidate's code, with the counters that V8 keeps for coverage.
"use strict";

const { Session } = require("node:inspector");
const { inspect } = require("node:util");
const { setFlagsFromString } = require("node:v8");

const { PREFIX } = require("../errors.cjs");
const { functions } = require("../settings.json");
const { escaped } = require("../wire.cjs");
const { state, tried } = require("./forward.cjs");
const { callOwn, loadStagesFor } = require("./switches.cjs");

const ONCE_FOR_EACH_HAND = 2;
const NOT_THEIRS = /^(get|__\w+|HandkataEval|\W.*|)$/; // what a compiler adds, or has no name

// V8 leaves a function out of its counts once it has optimized it.
setFlagsFromString("--no-opt");
setFlagsFromString("--no-maglev");

const session = new Session();
session.connect();
session.post("Profiler.enable");
session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });

/** Each function of the submission that ran since the last look. */
function functionsThatRan() {
  let scripts = [];
  session.post("Profiler.takePreciseCoverage", (_error, { result }) => {
    scripts = result.filter(({ url }) => url.startsWith(PREFIX));
  });
  const all = scripts.flatMap((script) =>
    script.functions.map(({ functionName, ranges }) => ({
      file: script.url.slice(PREFIX.length),
      name: functionName.split(".").at(-1),
      steps: stepsIn(ranges),
      ranges,
    })),
  );
  return all.filter(({ steps }) => steps > 0);
}

/** The first range is the function. One that ran more often than the one around it is a loop. */
function stepsIn(ranges) {
  const isEntry = (range, at) => {
    const around = ranges.slice(0, at).findLast((other) => other.endOffset >= range.endOffset);
    return range.count > (around?.count ?? 0);
  };
  return ranges.filter(isEntry).reduce((sum, range) => sum + range.count, 0);
}

/** The probed function once more, with `*` after its name, if a loop ran in it. */
function loopsOf(name, ran) {
  const hasLoop = ({ file, ranges: [whole] }) => {
    const isInside = (range) =>
      whole.startOffset <= range.startOffset && range.endOffset <= whole.endOffset;
    const ranges = ran.filter((each) => each.file === file).flatMap((each) => each.ranges);
    return ranges.some((range) => isInside(range) && range.count > ONCE_FOR_EACH_HAND);
  };
  const found = ran.filter((each) => each.name === name && hasLoop(each));
  return found.map(({ file }) => ({ file, name: `${name}*` }));
}

/** The clock also runs while the machine is busy, and processor time also counts other threads. */
function timed(work) {
  const [clock, processor] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(processor);
  return { ...result, seconds: Math.min((performance.now() - clock) / 1e3, (user + system) / 1e6) };
}

async function answer(_request, mode, id, ...values) {
  const form = functions[id];
  if (form) {
    await loadStagesFor(form.file);
  }
  const named = new Set(); // a stage may define these in another file, or under another name
  Object.assign(state, { mode, onOwn: (each) => named.add(each) });
  const { value, error, seconds } = timed(() => tried(() => callOwn(form, values)));
  const ran = functionsThatRan();
  const steps = ran.reduce((sum, each) => sum + each.steps, 0);
  const result = escaped(error ? String(error.name) : inspect(value, { maxArrayLength: null }));
  const theirs = [...named, ...ran.filter(({ name }) => !NOT_THEIRS.test(name))];
  theirs.push(...loopsOf(form?.name, ran));
  const names = theirs.flatMap(({ file, name }) => [escaped(file), escaped(name)]);
  return ["measured", steps, seconds, error ? "error" : "ok", result, "[", ...names, "]"].join(
    "\t",
  );
}

module.exports = { answer };
